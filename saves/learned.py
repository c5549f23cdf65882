"""Which tips each profile has been shown: an empty file for each, so that two running copies need no lock."""

import contextlib
from pathlib import Path

from saves import files
from saves.files import DataDir


class Learned:
    """Guests share one list. Where the disk refuses, a tip is still not shown twice in one run."""

    def __init__(self, data: DataDir) -> None:
        self._data = data
        self._rules: dict[str | None, set[str]] = {}

    def of(self, profile: str | None) -> set[str]:
        if profile not in self._rules:
            self._rules[profile] = {file.name for file in files.listing(self._folder(profile))}
        return self._rules[profile]

    def add(self, profile: str | None, rule: str) -> None:
        self.of(profile).add(rule)
        folder = self._folder(profile)
        with contextlib.suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            (folder / rule).touch()

    def _folder(self, profile: str | None) -> Path:
        # An id comes from a save, and may be any text, so it is looked for and never made into a path.
        homes = [home for home in files.listing(self._data.profiles) if home.name == profile]
        return (homes[0] if homes else self._data.root) / "tips"
