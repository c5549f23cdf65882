"""The map that is open in the editor: its draft, its name, undo and redo, and the file that follows them."""

import os
from collections import deque
from pathlib import Path

from maps import MapError
from maps.editing.drafts import Draft
from maps.editing.opening import open_map
from maps.editing.tmx import to_tmx
from maps.tiled.sources import TILESETS
from maps.tiled.titles import stem_for
from maps.user.user_maps import inspect
from saves import files
from saves.map_file import MapFile, contents_of

_MOST_UNDOS = 500


class Document:
    """It gets a file at its first change, so that merely looking at a map leaves nothing behind."""

    def __init__(self, maps: Path, draft: Draft, name: str) -> None:
        self.draft, self.name = draft, name
        self.file = MapFile(maps)
        self.is_copy = False  # of a file with something that the editor cannot keep
        self.past: deque[Draft] = deque(maxlen=_MOST_UNDOS)
        self.future: list[Draft] = []
        self._maps = maps
        self._original: Path | None = None
        files.sweep(maps)

    @classmethod
    def open(cls, maps: Path, path: Path) -> "Document":
        """Raises MapError."""
        contents, opened = contents_of(path), open_map(path)
        document = cls(maps, opened.draft, opened.name)
        document._attach(path, contents, opened.lossless)
        return document

    def _attach(self, path: Path, contents: bytes | None, lossless: bool) -> None:
        self.file, self.is_copy = MapFile(path.parent, path if lossless else None, contents), not lossless
        self._original = path

    def change(self, draft: Draft) -> None:
        if self._step_to(draft):
            self.save()

    def _step_to(self, draft: Draft) -> bool:
        if draft == self.draft:
            return False
        self.past.append(self.draft)
        self.draft, self.future = draft, []
        return True

    def undo(self) -> None:
        if self.past:
            self.future.append(self.draft)
            self.draft = self.past.pop()
            self.save()

    def redo(self) -> None:
        if self.future:  # a stroke may have ended since the button was drawn
            self.past.append(self.draft)
            self.draft = self.future.pop()
            self.save()

    def rename(self, name: str) -> None:
        if name and name != self.name:
            self.name = name
            self.save(rename=True)

    def save(self, rename: bool = False) -> None:
        draft, name, folder = self.draft, self.name, self.file.folder
        tilesets = Path(os.path.relpath(self._maps / TILESETS, folder)).as_posix()
        self.file.save(
            lambda stem: to_tmx(draft, "" if stem == name else name, tilesets, folder), stem_for(name), rename
        )

    def saved_path(self) -> Path | None:
        """Of a file that holds just this draft, which is written now if need be. None if that fails."""
        self.file.flush()
        if self.file.path is None and self._original:  # merely playing a file leaves no copy of it behind
            report = inspect(self._original)
            if not report.problems and report.board == self.draft.board.rows():
                return self._original
        if self.file.problem or not self.file.is_intact():
            self.save()
            self.file.flush()
        return None if self.file.problem else self.file.path

    def follow_file(self) -> None:
        """Take in what Tiled has saved meanwhile, as one step that can be undone."""
        if (contents := self.file.changed_elsewhere()) is None or (path := self.file.path) is None:
            return
        try:
            opened = open_map(path)
        except MapError:  # it is left as it is, and the next stroke makes a new file
            return
        if opened.draft.kind == self.draft.kind:
            self._step_to(opened.draft)
            self._attach(path, contents, opened.lossless)
