"""The pages of the island's notebook, from notebook.toml."""

from dataclasses import dataclass
from functools import cache

from game.serialization import read
from maps import read_table


@dataclass(frozen=True)
class Note:
    pictures: tuple[str, ...]
    text: str
    only: str = ""
    unless: str = ""


@dataclass(frozen=True)
class Page:
    icon: str
    title: str
    board: tuple[str, ...]
    play: tuple[str, ...]
    notes: tuple[Note, ...]


@dataclass(frozen=True)
class Spread:
    goal: Page
    rule: Page


@cache
def spreads() -> dict[int, Spread]:
    """By adventure."""
    found: dict[int, Spread] = read(dict[int, Spread], read_table("help/notebook"), "notebook")
    return found
