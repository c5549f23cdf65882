"""The album's stickers, from stickers.toml."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from game.serialization import read
from maps import read_table


@dataclass(frozen=True)
class Sticker:
    page: Literal["island", "caverns", "more"]
    name: str
    text: str
    signs: tuple[str, ...]


@cache
def stickers() -> dict[str, Sticker]:
    found: dict[str, Sticker] = read(dict[str, Sticker], read_table("collectibles/stickers"), "stickers")
    return found
