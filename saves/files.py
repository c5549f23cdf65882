"""Where players' files live, and how one is replaced without ever being half written."""

import contextlib
import hashlib
import os
import re
import secrets
import shutil
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

if sys.platform == "darwin":
    import fcntl

_RETRY_DELAYS = (0.01, 0.02, 0.05, 0.1, 0.2)  # seconds between tries at a file that is in use
_TEMPORARY = re.compile(r".+\.(json|tmx)\.[0-9a-f]{8}\.tmp")
_STALE_SECONDS = 3600
_PROFILE_ID = re.compile(r"[0-9a-f]{20}")


@dataclass(frozen=True)
class DataDir:
    root: Path

    @property
    def saves(self) -> Path:
        return self.root / "saves"

    @property
    def profiles(self) -> Path:
        return self.root / "profiles"

    @property
    def maps(self) -> Path:
        return self.root / "maps"

    @property
    def logs(self) -> Path:
        return self.root / "logs"

    @property
    def settings(self) -> Path:
        return self.root / "settings.json"


def profile_home(profiles: Path, profile_id: str) -> Path | None:
    """None for a profile that was removed, or is on another computer. An id comes from a save, and may be any text."""
    return profiles / profile_id if _PROFILE_ID.fullmatch(profile_id) and exists(profiles / profile_id) else None


def name_for(game_id: str) -> str:
    """A safe file name for a game's id, which comes from a save and may be any text."""
    return hashlib.sha256(game_id.encode()).hexdigest()[:20] + ".json"


def previous(path: Path) -> Path:
    return path.with_name(path.name + ".previous")


def exists(path: Path) -> bool:
    """Never raises, not even in a folder that may not be read."""
    return os.path.lexists(path)


def replace(path: Path, text: str, *, keep_previous: bool = False) -> None:
    """An atomic write: whenever the power fails, the file or its `previous` holds a whole version."""
    path.parent.mkdir(parents=True, exist_ok=True)
    new, old = _temporary(path), _temporary(path)
    try:
        with new.open("wb") as file:
            file.write(text.encode("utf-8"))
            file.flush()
            sync(file.fileno())
        if kept := keep_previous and path.is_file():
            _keep_old_version(path, old)
        rename(new, path)
        if kept:
            with contextlib.suppress(OSError):  # the new version is safe, and an older `previous` is still a good one
                rename(old, previous(path))
        sync_folder(path.parent)
    finally:
        for temporary in (new, old):
            with contextlib.suppress(OSError):
                temporary.unlink()


def rename(old: Path, new: Path) -> None:
    _with_retries(lambda: old.replace(new))


def copy(source: Path, target: Path) -> None:
    """Copy a file with its date, and flush it to the disk."""
    _with_retries(lambda: shutil.copyfile(source, target))
    with target.open("rb+") as file:
        sync(file.fileno())
    dates = source.stat()
    with contextlib.suppress(OSError):  # some shared folders refuse
        os.utime(target, ns=(dates.st_atime_ns, dates.st_mtime_ns))


def _with_retries(attempt: Callable[[], object]) -> None:
    """Windows refuses while a virus scanner or another copy of the game has a file open, which is never long."""
    for seconds in _RETRY_DELAYS:
        try:
            attempt()
        except PermissionError:
            time.sleep(seconds)
        else:
            return
    attempt()


def sync(descriptor: int) -> None:
    """Make what was written outlast a power cut."""
    os.fsync(descriptor)
    if sys.platform == "darwin":  # where fsync stops at the drive's cache
        with contextlib.suppress(OSError):  # not every file system can do more
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def sync_folder(folder: Path) -> None:
    """Make a rename outlast a power cut. Windows cannot open a folder, and some file systems cannot sync one."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            sync(descriptor)
        finally:
            os.close(descriptor)


def set_aside(path: Path) -> None:
    """Rename a damaged file, so that it is kept when a new one takes its name."""
    rename(path, path.with_name(f"{path.name}.damaged-{time.strftime('%Y%m%d')}-{secrets.token_hex(3)}"))


def listing(folder: Path) -> list[Path]:
    """Empty for a folder that is missing or may not be read."""
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []


def sweep(folder: Path) -> None:
    """Remove the temporary files of writes that were killed. A recent one may be another running copy's."""
    for file in listing(folder):
        with contextlib.suppress(OSError):
            if _TEMPORARY.fullmatch(file.name) and time.time() - file.stat().st_mtime > _STALE_SECONDS:
                file.unlink()


def _temporary(path: Path) -> Path:
    return path.with_name(f"{path.name}.{secrets.token_hex(4)}.tmp")


def _keep_old_version(path: Path, spare: Path) -> None:
    """Keep the old version under a second name, so that `path` is never missing."""
    if sys.platform != "win32":  # which cannot remove a link while a program has the file open under any name
        with contextlib.suppress(OSError):  # FAT has no links
            spare.hardlink_to(path)
            return
    copy(path, spare)
