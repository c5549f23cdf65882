"""The order in which games were played, which file dates and the clock cannot tell once a folder has been copied.

Opening a game leaves a mark: an empty file named `NUMBER-SECONDS-SAVE.played`, numbered one above the highest.
With nothing inside, a mark cannot be damaged, and two computers that share the folder never write the same one.
"""

import contextlib
import re
import time
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from saves import copies, files

_MARK = re.compile(r"([0-9]{1,12})-([0-9]{1,10})-(.+)\.played")
_COPYING_SECONDS = 2  # nobody gets from one game's last move to another's sooner


class _Mark(NamedTuple):
    number: int
    seconds: int  # as `time.time` counts; it is shown, and orders only marks of one number
    save: str


class Order:
    """The marks of a folder of saves, as they are now."""

    def __init__(self, saves: Path) -> None:
        self._folder = saves / "order"
        found = (_MARK.fullmatch(file.name) for file in files.listing(self._folder))
        self._marks = sorted(_Mark(int(it[1]), int(it[2]), it[3]) for it in found if it)
        self._newest = {mark.save: mark for mark in self._marks}

    def newest_first(self, paths: Iterable[Path]) -> list[Path]:
        """A game with no mark comes first, since it arrived after the last game was opened."""
        marks = {path: self._mark_of(path) for path in paths}
        marked = sorted((mark, path) for path, mark in marks.items() if mark)
        return [*(path for _mark, path in marked), *_by_dates(path for path in marks if not marks[path])][::-1]

    def played_at(self, path: Path) -> float:
        mark = self._mark_of(path)
        return mark.seconds if mark else _file_date(path)

    def put_first(self, path: Path, others: Iterable[Path]) -> None:
        """Mark a game as the last played. Any others without a mark get one too, to fix their order. Never raises."""
        unmarked = _by_dates(it for it in others if it.name != path.name and not self._mark_of(it))
        dated = [*((_file_date(it), it.name) for it in unmarked), (time.time(), path.name)]
        highest = self._marks[-1].number if self._marks else 0
        with contextlib.suppress(OSError):  # where a mark is refused, so is the save, and that is reported
            self._folder.mkdir(parents=True, exist_ok=True)
            for number, (seconds, save) in enumerate(dated, highest + 1):
                self._file(_Mark(number, min(max(0, int(seconds)), 10**10 - 1), save)).touch()
            for mark in self._marks:
                if mark.save == path.name:
                    self._file(mark).unlink()

    def _mark_of(self, path: Path) -> _Mark | None:
        return self._newest.get(path.name) or self._newest.get(copies.original_name(path.name))

    def _file(self, mark: _Mark) -> Path:
        return self._folder / f"{mark.number}-{mark.seconds}-{mark.save}.played"


def _by_dates(paths: Iterable[Path]) -> list[Path]:
    """Oldest first. Files dated in one burst were copied, and go by their names, which say when each game began."""
    bursts: list[list[Path]] = []
    last = float("-inf")
    for date, path in sorted((_file_date(path), path) for path in paths):
        if date - last > _COPYING_SECONDS:
            bursts.append([])
        bursts[-1].append(path)
        last = date
    return [path for burst in bursts for path in sorted(burst, key=lambda path: copies.original_name(path.name))]


def _file_date(path: Path) -> float:
    for file in (path, files.previous(path)):
        with contextlib.suppress(OSError, ValueError):
            return file.stat().st_mtime
    return 0.0
