"""The games' proper names, from names.toml."""

from dataclasses import dataclass
from functools import cache

from game.language import _
from maps import read_whole


@dataclass(frozen=True)
class HeroNames:
    name: str
    short: str
    people: str
    pet: str
    hair: str  # what the paint shop calls these two parts
    skin: str


@dataclass(frozen=True)
class _Names:
    terms: dict[str, str]
    adventures: dict[int, str]
    raiders: dict[str, str]
    heroes: dict[str, HeroNames]


@cache
def _table() -> _Names:
    return read_whole("names", _Names)


def hero_ids() -> tuple[str, ...]:
    return tuple(_table().heroes)


def hero(hero_id: str) -> HeroNames:
    return HeroNames(**{key: _(name) for key, name in vars(_table().heroes[hero_id]).items()})


def adventure(number: int) -> str:
    return _(_table().adventures[number])


def raider_ids() -> tuple[str, ...]:
    return tuple(_table().raiders)


def raider(raider_id: str) -> str:
    return _(_table().raiders[raider_id])


def term(key: str) -> str:
    return _(_table().terms[key])


def fill(message: str, **values: object) -> str:
    """Fill a translated message's braces with the values and the terms. Braces inside a value stay as they are."""
    return message.format(**{key: term(key) for key in _table().terms} | values)
