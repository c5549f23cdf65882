"""The album's stickers, from stickers.toml."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from game.plain import read
from maps import read_table


@dataclass(frozen=True)
class Sticker:
    page: Literal["island", "caverns", "more"]
    name: str
    text: str
    signs: tuple[str, ...]


@cache
def stickers() -> dict[str, Sticker]:
    found: dict[str, Sticker] = read(dict[str, Sticker], read_table("stickers"), "stickers")
    return found
