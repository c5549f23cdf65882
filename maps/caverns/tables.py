"""The cards, classes and numbers, from their TOML tables."""

from dataclasses import replace
from functools import cache
from typing import Any, TypeVar

from game.caverns.cards import STATS, Boss, Card, CatClass, EventCard, Monster
from game.caverns.setup import Challenge, Mode, Numbers, Zone
from game.plain import from_plain
from maps import read_table

T = TypeVar("T")


@cache
def table(name: str) -> dict[str, Any]:
    return read_table(f"caverns/{name}")


def _by_id(shape: type[T], name: str) -> dict[str, T]:
    return {key: from_plain(shape, row | {"id": key}) for key, row in table(name).items()}


@cache
def cards() -> dict[str, Card]:
    return _by_id(Card, "cards")


@cache
def copies(*types: str) -> tuple[str, ...]:
    """An id for each copy of the cards of these types."""
    return tuple(key for key, row in table("cards").items() if row["type"] in types for _ in range(row["count"]))


@cache
def monsters() -> dict[str, Monster]:
    return _by_id(Monster, "monsters")


@cache
def events() -> dict[str, EventCard]:
    return _by_id(EventCard, "events")


@cache
def classes(mode: Mode = "advanced") -> dict[str, CatClass]:
    found = _by_id(CatClass, "classes")
    return found if mode == "advanced" else {key: replace(row, abilities={}) for key, row in found.items()}


@cache
def challenges() -> tuple[Challenge, ...]:
    """From the lowest rung up."""
    return tuple(_by_id(Challenge, "challenges").values())


def _size(squares: int) -> dict[str, Any]:
    rows: list[dict[str, Any]] = table("numbers")["sizes"]
    return [row for row in rows if row["squares"] <= squares][-1]


@cache
def bosses(mode: Mode = "kid", seats: int = 1, squares: int = 36) -> dict[str, Boss]:
    """As they meet this party on a mat of this size."""
    size, limit, found = _size(squares), table("numbers")[mode]["limits"][seats - 1], {}
    for key, row in table("bosses").items():
        needs = dict(zip(STATS, row[mode][seats - 1], strict=True))
        for _ in range(size["harder"][mode][seats - 1]):
            needs[min(STATS, key=needs.__getitem__)] += 1
        for _ in range(-size["harder"][mode][seats - 1]):
            needs[max(STATS, key=needs.__getitem__)] -= 1
        found[key] = from_plain(Boss, row | {"id": key, "needs": needs, "limit": limit})
    return found


@cache
def numbers(mode: Mode, squares: int) -> Numbers:
    usual = from_plain(Numbers, table("numbers")["numbers"] | table("numbers")[mode])
    return replace(usual, candles=usual.candles + _size(squares)["candles"])


@cache
def zones(mode: Mode) -> tuple[Zone, ...]:
    found = [from_plain(Zone, row) for row in table("numbers")["zones"]]
    return tuple(zone if mode == "advanced" else replace(zone, monster_bonus=0) for zone in found)
