"""The album's stickers, from stickers.toml, and its first sheets."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from game.serialization import read
from maps import entry_of, read_entries, read_table


@dataclass(frozen=True)
class Sticker:
    page: Literal["island", "caverns", "more"]
    name: str
    text: str
    signs: tuple[str, ...]


@cache
def stickers() -> dict[str, Sticker]:
    return read_entries("collectibles/stickers", Sticker)


@cache
def first_sheets() -> frozenset[tuple[str, str]]:
    """The album's entries that sheets.toml keeps together."""
    with entry_of("sheets", "all"):
        lists = read(dict[str, list[str]], read_table("collectibles/sheets"), "sheets")
    return frozenset((kind, name) for kind, names in lists.items() for name in names)
