"""The games' proper names, from names.toml."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from game.language import _
from maps import read_table


@dataclass(frozen=True)
class HeroNames:
    name: str
    short: str
    people: str
    pet: str


@cache
def _table() -> dict[str, Any]:
    return read_table("names")


def hero_ids() -> tuple[str, ...]:
    return tuple(_table()["heroes"])


def hero(hero_id: str) -> HeroNames:
    return HeroNames(**{key: _(name) for key, name in _table()["heroes"][hero_id].items()})


def adventure(number: int) -> str:
    return _(_table()["adventures"][str(number)])


def term(key: str) -> str:
    return _(_table()["terms"][key])


def fill(message: str, **values: object) -> str:
    """Fill a translated message's braces with the values and the terms. Braces inside a value stay as they are."""
    return message.format(**{key: term(key) for key in _table()["terms"]} | values)
