"""The log files of unexpected errors."""

import platform
import tempfile
import time
import traceback
from pathlib import Path

from saves.files import DataDir


class FailureLog:
    def __init__(self, data: DataDir, libraries: str) -> None:
        self._data = data
        self._libraries = libraries  # their names and versions
        self._logged: set[object] = set()

    def note(self, error: Exception) -> None:
        """Log an error that does not stop play, once for each place in the code: a broken bot fails every time."""
        place = type(error), *((frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__))
        if place not in self._logged:
            self._logged.add(place)
            self.write(error)

    def write(self, error: BaseException) -> Path | None:
        """Returns where the log is: with the saves if possible, else in the temporary folder."""
        versions = f"Python {platform.python_version()}, {self._libraries}, {platform.platform()}"
        report = f"{versions}\n\n{''.join(traceback.format_exception(error))}\n"
        for folder in (self._data.logs, Path(tempfile.gettempdir())):
            path = folder / f"tails-and-totems-{time.strftime('%Y%m%d-%H%M%S')}.log"
            try:
                folder.mkdir(parents=True, exist_ok=True)
                with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
                    file.write(report)
            except OSError:
                continue
            return path
        return None
