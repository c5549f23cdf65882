"""The album's stickers, from stickers.toml."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from maps import read_entries


@dataclass(frozen=True)
class Sticker:
    page: Literal["island", "caverns", "more"]
    name: str
    text: str
    signs: tuple[str, ...]


@cache
def stickers() -> dict[str, Sticker]:
    return read_entries("collectibles/stickers", Sticker)
