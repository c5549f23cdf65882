"""Content: Tiled maps and TOML tables, and the loaders that turn them into frozen game values."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from game.problem import Problem
from game.serialization import ShapeError

FOLDER = Path(__file__).parent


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
    """Gives whatever is wrong inside it the file's name and the entry's."""
    try:
        yield
    except ShapeError as error:
        raise ContentError(f"{table}.toml, [{entry}]: {error}") from None
