"""Which running copy of the game has a save open. The system holds the lock, so it ends with a killed process."""

import contextlib
import errno
import os
import sys
import threading
from collections import Counter
from pathlib import Path

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

_guard = threading.Lock()
_descriptors: dict[Path, int] = {}
_holders: Counter[Path] = Counter()


class InUseError(Exception):
    """Another running copy has the file open."""


class Lock:
    """Shared within one process. Raises InUseError, or OSError where the folder allows no lock."""

    def __init__(self, path: Path) -> None:
        # Not on the save itself, which every write replaces.
        self._file = Path(os.path.realpath(path.parent)) / "locks" / f"{path.name}.lock"
        with _guard:
            if self._file not in _descriptors:
                _descriptors[self._file] = _take(self._file)
            _holders[self._file] += 1

    def release(self) -> None:
        with _guard:
            _holders[self._file] -= 1
            if not _holders[self._file]:
                del _holders[self._file]
                _give_up(self._file, _descriptors.pop(self._file))


def _take(file: Path) -> int:
    file.parent.mkdir(parents=True, exist_ok=True)
    while True:
        with contextlib.ExitStack() as unless_taken:
            descriptor = os.open(file, os.O_RDWR | os.O_CREAT, 0o666)
            unless_taken.callback(os.close, descriptor)
            _lock(descriptor)
            if os.fstat(descriptor).st_nlink:  # or its last holder has removed it since it was opened
                unless_taken.pop_all()
                return descriptor


def _lock(descriptor: int) -> None:
    try:
        if sys.platform == "win32":
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        if error.errno in (errno.EACCES, errno.EAGAIN):
            raise InUseError from error
        raise


def _give_up(file: Path, descriptor: int) -> None:
    if sys.platform == "win32":  # which removes no open file, and so none that another copy has just locked
        with contextlib.suppress(OSError):
            msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)
        os.close(descriptor)
    with contextlib.suppress(OSError):
        file.unlink()
    if sys.platform != "win32":
        os.close(descriptor)
