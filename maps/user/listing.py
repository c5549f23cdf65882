"""What there is to play with in the players' maps folder, read a file at a time so that a window can go on drawing."""

import math
import os
import time
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from game.filetypes import ARCHIVES
from game.language import catalogue
from maps.user.folder import SUFFIXES, is_untouched_template
from maps.user.user_maps import Reading, Report, read

_LISTED = (*SUFFIXES, *ARCHIVES, ".tmx.txt", ".tsx.txt")  # Notepad and mail programs add the last
_LOOK_AGAIN_SECONDS = 1


class Listing:
    """Polls the folder, and reads only the files that have changed."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._readings: dict[Path, Reading] = {}
        self._reports: list[Report] | None = None
        self._round: Iterator[None] | None = None
        self._rested_since = self._worked_at = -math.inf
        self._language = catalogue()
        self.complete = False  # the whole folder has been read once

    @property
    def reports(self) -> list[Report]:
        """By name, as far as they have been read."""
        if self._reports is None:
            self._reports = _without_copies([it.report for it in self._readings.values() if not it.is_part])
        return self._reports

    def follow(self, now: float, seconds: float | None) -> list[Report]:
        """Go on reading for about so many seconds, at most once for each `now`. With None, read to the end."""
        if self._language is not catalogue() or not (
            self._round or 0 <= now - self._rested_since <= _LOOK_AGAIN_SECONDS
        ):
            self._round, self._language = self._go_round(), catalogue()
        if self._round and (seconds is None or now != self._worked_at):
            self._worked_at, until = now, time.perf_counter() + (math.inf if seconds is None else seconds)
            for _step in self._round:
                if time.perf_counter() >= until:
                    break
            else:
                self._round, self._rested_since = None, now
        return self.reports

    def checked(self) -> list[Report]:
        """The reports, each brought up to date now. New files are left to the next `follow`."""
        for path in list(self._readings):
            self.report_on(path) if os.path.lexists(path) else self._forget(path)
        self._round = self._go_round()
        return self.reports

    def report_on(self, path: Path) -> Report:
        """One file of the folder, as it is at this moment."""
        reading = self._readings.get(path)
        if reading is None or reading.is_stale():
            reading = read(path)
            if path.parent == self._folder and is_untouched_template(path):
                reading = replace(reading, is_part=True)
            self._readings[path], self._reports = reading, None
        return reading.report

    def _forget(self, path: Path) -> None:
        del self._readings[path]
        self._reports = None

    def _go_round(self) -> Iterator[None]:
        paths: list[Path] = []
        for parent, folders, names in os.walk(self._folder):
            folders[:] = [name for name in folders if not name.startswith(".")]
            paths += (Path(parent, name) for name in names if name.lower().endswith(_LISTED) and name[0] != ".")
            yield
        for path in self._readings.keys() - set(paths):
            self._forget(path)
        for path in sorted(paths, key=_by_name):
            self.report_on(path)
            yield
        self.complete = True


@cache
def listing_of(folder: Path) -> Listing:
    return Listing(folder)


def scan(folder: Path) -> list[Report]:
    """Everything in the folder and below it, however long that takes."""
    listing = listing_of(folder)
    listing.checked()
    return listing.follow(-math.inf, None)


def _by_name(path: Path) -> tuple[str, str]:
    return unicodedata.normalize("NFD", path.stem).casefold(), str(path)  # so that É sorts with E


def _without_copies(reports: list[Report]) -> list[Report]:
    """A sync or a file manager adds words to a copy's name. One that differs in any way is a map of its own."""
    kept: dict[tuple[str, str], Report] = {}
    for report in sorted(reports, key=lambda report: _by_name(report.path)):
        folder, name = os.path.split(report.path)
        shorter = (kept.get((folder, name[:n] + report.path.suffix)) for n, it in enumerate(name) if it in " ._-(")
        if not any(it and replace(it, path=report.path, name=report.name) == report for it in shorter):
            kept[folder, name] = report
    return list(kept.values())
