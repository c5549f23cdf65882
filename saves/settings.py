"""Settings that are kept between runs."""

import contextlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from game.plain import from_plain, to_plain
from saves import files

Speed = Literal["slow", "normal", "fast"]


@dataclass
class Settings:
    speed: Speed = "normal"
    full_screen: bool = False
    guided: bool = False  # the guided dungeon has been played or skipped


def load(path: Path) -> tuple[Settings, str | None]:
    """The settings, and if they had to be the defaults because the file is bad, the cause."""
    try:
        return from_plain(Settings, json.loads(path.read_bytes())), None
    except (FileNotFoundError, NotADirectoryError):
        return Settings(), None
    except (OSError, ValueError, RecursionError) as error:
        return Settings(), str(error)


def store(path: Path, settings: Settings) -> None:
    with contextlib.suppress(OSError):  # the setting still holds for this run
        files.replace(path, json.dumps(to_plain(settings), indent=2) + "\n", keep_previous=True)
