"""The log of the faults that a game has played on through."""

import traceback

from saves.files import DataDir
from scenes.trouble import write_log


class FailureLog:
    def __init__(self, data: DataDir) -> None:
        self._data = data
        self._logged: set[object] = set()

    def note(self, error: Exception) -> None:
        """Once for each place in the code, since a broken bot fails at every decision."""
        place = type(error), *((frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__))
        if place not in self._logged:
            self._logged.add(place)
            write_log(self._data, error)
