"""Content: Tiled maps and TOML tables, and the loaders that turn them into frozen game values."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from game.problem import Problem
from game.serialization import ShapeError, from_plain_strictly

FOLDER = Path(__file__).parent

T = TypeVar("T")


class MapError(Exception):
    """A map that cannot be used, with each reason in a parent's words."""

    def __init__(self, path: Path, *problems: str | Problem) -> None:
        self.problems = tuple(problem if isinstance(problem, str) else problem.text for problem in problems)
        super().__init__(f"{path}: {'; '.join(self.problems)}")


class ContentError(Exception):
    """A mistake in one of the game's own tables, with its file and entry."""


def read_table(name: str) -> dict[str, Any]:
    return tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


@contextmanager
def entry_of(table: str, entry: object) -> Iterator[None]:
    """Turns a ShapeError raised inside it into a ContentError that names the file and the entry."""
    try:
        yield
    except ShapeError as error:
        raise ContentError(f"{table}.toml, [{entry}]: {error}") from None


def read_entries(table: str, shape: type[T]) -> dict[str, T]:
    """A table whose every entry is one dataclass, by key. An unknown key in any of them is a ContentError."""
    entries = {}
    for key, row in read_table(table).items():
        with entry_of(table, key):
            entries[key] = from_plain_strictly(shape, row)
    return entries


def read_whole(table: str, shape: type[T]) -> T:
    """A table that is one dataclass. An unknown key anywhere in it is a ContentError, with the path to that key."""
    try:
        return from_plain_strictly(shape, read_table(table))
    except ShapeError as error:
        raise ContentError(f"{table}.toml: {error}") from None
