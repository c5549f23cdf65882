"""The pages of the island's notebook, from notebook.toml and masters.toml."""

from dataclasses import dataclass
from functools import cache

from maps import read_entries, read_whole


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
    text: str
    notes: tuple[Note, ...]
    board: tuple[str, ...] = ()
    play: tuple[str, ...] = ()


@dataclass(frozen=True)
class Script:
    board: tuple[str, ...]
    play: tuple[str, ...] = ()


@dataclass(frozen=True)
class MastersPages:
    spells: dict[str, Script]
    strikes: dict[str, Script]
    bump: Page
    pit: Page
    plain: Script


@dataclass(frozen=True)
class Spread:
    goal: Page
    rule: Page


@cache
def spreads() -> dict[int, Spread]:
    """By adventure."""
    return {int(number): spread for number, spread in read_entries("help/notebook", Spread).items()}


@cache
def masters_pages() -> MastersPages:
    return read_whole("help/masters", MastersPages)
