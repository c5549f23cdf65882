"""The file of a map that is being edited, and the bin for deleted maps. What others wrote is never replaced."""

import os
import unicodedata
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path

from saves import files

BIN = ".deleted"  # in the maps folder, whose list passes hidden folders by

_writer = ThreadPoolExecutor(1, "map")  # Python waits for it before exiting


class MapFile:
    """Writes on a thread, so that no frame waits for the disk. Of the versions that pile up, the last is written."""

    def __init__(self, folder: Path, path: Path | None = None, contents: bytes | None = None) -> None:
        """`path` is replaced only while it holds these `contents`. Otherwise the map gets a new file in `folder`."""
        self.folder, self.path = folder, path
        self.problem: OSError | None = None  # why the last version is not on the disk
        self._contents = contents
        self._version = 0
        self._misnamed = False  # until a new name has reached the disk, however many tries that takes
        self._job: Future[None] | None = None

    @property
    def writing(self) -> bool:
        return self._job is not None and not self._job.done()

    def save(self, text_for: Callable[[str], str], stem: str, rename: bool = False) -> None:
        """`stem` is wished for, in a new file or a new name. `text_for` is given the one that the file gets."""
        self._version = version = self._version + 1

        def write() -> None:
            self._misnamed |= rename
            if version == self._version:
                self._write(text_for, stem)

        self._job = _writer.submit(write)

    def flush(self) -> None:
        if self._job:
            self._job.result()

    def is_intact(self) -> bool:
        return self.path is not None and contents_of(self.path) == self._contents

    def changed_elsewhere(self) -> bytes | None:
        """The file's contents, if they are not those that were last read or written here."""
        if self.path is None or self.writing:
            return None
        return found if (found := contents_of(self.path)) != self._contents else None

    def _write(self, text_for: Callable[[str], str], stem: str) -> None:
        try:
            path = self.path if self.path and self.is_intact() else free_path(self.folder, stem, ".tmx")
            if self._misnamed and path == self.path:
                new = free_path(self.folder, stem, ".tmx", own=path)
                if new.name != path.name:  # Windows finds paths equal that differ only in case
                    files.rename(path, new)
                    self.path = path = new
            self._misnamed = False
            files.replace(path, text := text_for(path.stem))
            self.path, self._contents, self.problem = path, text.encode(), None
        except OSError as error:
            self.problem = error


def contents_of(path: Path) -> bytes | None:
    with suppress(OSError):
        if path.is_file():
            return path.read_bytes()
    return None


def free_path(folder: Path, stem: str, suffix: str, own: Path | None = None) -> Path:
    """One that is free on every system: the folder may be copied to one that ignores case and accents' forms."""

    def plain(name: str) -> str:
        return unicodedata.normalize("NFC", name).casefold()

    taken = {plain(path.name) for path in files.listing(folder) if path != own}
    names = (f"{stem}{suffix}" if n == 1 else f"{stem} ({n}){suffix}" for n in count(1))
    return folder / next(name for name in names if plain(name) not in taken)


def delete(path: Path, maps: Path) -> Path:
    """Into the bin, where it keeps its sub-folder. May raise OSError."""
    return _move(path, maps / BIN / os.path.relpath(path.parent, maps))


def restore(path: Path, maps: Path) -> Path:
    return _move(path, maps / os.path.relpath(path.parent, maps / BIN))


def _move(path: Path, folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    files.rename(path, target := free_path(folder, path.stem, path.suffix))
    files.sync_folder(folder)
    return target
