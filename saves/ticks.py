"""Things that each profile has ticked off, such as tips or puzzles.

A tick is an empty file, so two running copies need no lock, and nothing can be damaged.
"""

import contextlib
from pathlib import Path

from saves import files
from saves.files import DataDir


class Ticks:
    """Guests share one list. A tick that cannot be written still holds until the program ends."""

    def __init__(self, data: DataDir, subject: str) -> None:
        self._data = data
        self._subject = subject
        self._ticked: dict[str | None, set[str]] = {}

    def of(self, profile: str | None) -> set[str]:
        if profile not in self._ticked:
            self._ticked[profile] = {file.name for file in files.listing(self._folder(profile))}
        return self._ticked[profile]

    def add(self, profile: str | None, name: str) -> None:
        self.of(profile).add(name)
        folder = self._folder(profile)
        with contextlib.suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            (folder / name).touch()

    def _folder(self, profile: str | None) -> Path:
        return (files.profile_home(self._data.profiles, profile or "") or self._data.root) / self._subject
