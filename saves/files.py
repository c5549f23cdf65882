"""Where players' files live, and how one is replaced without ever being half written."""

import os
from dataclasses import dataclass
from pathlib import Path

import platformdirs


@dataclass(frozen=True)
class DataDir:
    root: Path

    @staticmethod
    def default() -> "DataDir":
        return DataDir(platformdirs.user_data_path("tails-and-totems", appauthor=False))

    @property
    def saves(self) -> Path:
        return self.root / "saves"

    @property
    def logs(self) -> Path:
        return self.root / "logs"

    @property
    def settings(self) -> Path:
        return self.root / "settings.json"


def previous(path: Path) -> Path:
    return path.with_name(path.name + ".previous")


def replace(path: Path, text: str, *, keep_previous: bool = False) -> None:
    """Whenever the power fails, the file or its `previous` holds a whole version."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(text.encode("utf-8"))
            file.flush()
            os.fsync(file.fileno())
        if keep_previous and path.is_file():
            path.replace(previous(path))
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)
