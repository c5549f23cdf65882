"""Copies that a sync or a file manager leaves beside a file, such as `NAME (conflicted copy).json`.

Each program has its own wording, in every language, so a copy is known by the game's own name inside its name.
None is ever moved or removed.
"""

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from saves.errors import SaveError

T = TypeVar("T")

_OWN_NAME = re.compile(r"\d{8}-\d{6}-[0-9a-f]{6}|[0-9a-f]{20}")  # from `shelf.new_path` and `files.name_for`


def original_name(name: str) -> str:
    found = _OWN_NAME.search(name)
    return f"{found[0]}.json" if found else name


def grouped(paths: Iterable[Path]) -> dict[str, list[Path]]:
    """The JSON files by their original's name, the original first. Names with a dot in front are the system's."""
    groups: dict[str, list[Path]] = {}
    for path in sorted(paths, key=lambda path: (len(path.name), path.name)):
        if path.name.endswith(".json") and not path.name.startswith("."):
            groups.setdefault(original_name(path.name), []).append(path)
    return groups


def read_any(group: list[Path], read: Callable[[Path], T]) -> T:
    """The contents of the first file that can be read. If none can, raises the first one's SaveError."""
    errors = []
    for path in group:
        try:
            return read(path)
        except SaveError as error:
            errors.append(error)
    raise errors[0]
