"""What the paint shop and the dice bag offer, from paints.toml."""

from dataclasses import dataclass
from functools import cache

from maps import read_whole


@dataclass(frozen=True, kw_only=True)
class Ware:
    name: str
    sticker: str = ""  # the sticker that unlocks it


@dataclass(frozen=True, kw_only=True)
class Paint(Ware):
    tones: tuple[str, str, str]


@dataclass(frozen=True, kw_only=True)
class Numerals(Ware):
    colour: str
    plate: str = ""
    dots: bool = False


@dataclass(frozen=True)
class Wares:
    paints: dict[str, Paint]
    patterns: dict[str, Ware]
    numerals: dict[str, Numerals]


@cache
def wares() -> Wares:
    return read_whole("collectibles/paints", Wares)
