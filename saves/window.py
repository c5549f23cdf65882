"""Where the window was. It is a file of its own, so that quitting never rewrites the settings."""

import contextlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path

from game.serialization import read
from saves import document, files
from saves.files import DataDir
from saves.settings import LARGEST_WINDOW, SMALLEST_WINDOW

_FARTHEST = 100_000


@dataclass(frozen=True)
class Placement:
    """The inside of the window when it is neither maximised nor full screen."""

    x: int
    y: int
    width: int
    height: int
    maximised: bool = False


def load(data: DataDir) -> Placement | None:
    """None if the file is missing or bad, which costs nothing but the usual window."""
    try:
        stored = document.parse(document.read_bytes(_path(data), document.SMALL_FILE), document.SMALL_FILE)
        x, y, width, height = (read(int, stored.get(name), name) for name in ("x", "y", "width", "height"))
    except (OSError, ValueError):
        return None
    fits = SMALLEST_WINDOW[0] <= width <= LARGEST_WINDOW[0] and SMALLEST_WINDOW[1] <= height <= LARGEST_WINDOW[1]
    near = max(abs(x), abs(y)) <= _FARTHEST
    return Placement(x, y, width, height, stored.get("maximised") is True) if fits and near else None


def store(data: DataDir, placement: Placement) -> None:
    with contextlib.suppress(OSError):
        files.replace(_path(data), json.dumps(asdict(placement), indent=2) + "\n")


def _path(data: DataDir) -> Path:
    return data.root / "window.json"
