"""The cards, classes, rules and numbers, from their TOML tables. A key or a trait that is out of place is refused."""

from dataclasses import replace
from functools import cache
from typing import Any, TypeVar

from game.caverns.cards import Boss, Card, CatClass, Challenge, EventCard, HouseRule, Monster
from game.caverns.setup import MODES, MOST_CATS, Mode, Numbers, Zone
from game.caverns.traits.check import check_option, check_traits
from game.caverns.traits.shapes import STATS, Modifier, OwnerKind, Trigger, Use
from game.serialization import from_plain_strictly, read, require
from maps import entry_of, read_table

T = TypeVar("T", Card, Monster, Boss, CatClass, Challenge, HouseRule)
Row = dict[str, Any]

_SHAPES = {"modify": Modifier.kind, "on": Trigger.kind, "use": Use.kind}  # by the key that only that shape has


@cache
def table(name: str) -> Row:
    return read_table(f"caverns/{name}")


def _trait(row: Row) -> Row:
    """As a save would hold it."""
    shapes = [shape for key, shape in _SHAPES.items() if key in row]
    require(len(shapes) == 1, f"a trait needs exactly one of the keys {', '.join(_SHAPES)}")
    return row | {"kind": shapes[0]} | ({"when": [row["when"]]} if isinstance(row.get("when"), str) else {})


def _entry(shape: type[T], owner: OwnerKind | None, key: str, row: Row) -> T:
    """A card is its own kind of owner."""
    found = from_plain_strictly(shape, row | {"id": key, "traits": [*map(_trait, row.get("traits", ()))]})
    check_traits(owner or row["type"], found.traits, table("monsters"))
    return found


def _entries(shape: type[T], owner: OwnerKind, name: str) -> dict[str, T]:
    found = {}
    for key, row in table(name).items():
        with entry_of(name, key):
            found[key] = _entry(shape, owner, key, row)
    return found


def _without(row: Row, *keys: str) -> Row:
    """Those keys are for the loader, not for the value."""
    return {key: value for key, value in row.items() if key not in keys}


@cache
def cards() -> dict[str, Card]:
    found = {}
    for key, row in table("cards").items():
        with entry_of("cards", key):
            card = found[key] = _entry(Card, None, key, _without(row, "count"))
            require(read(int, row.get("count"), "count") >= 0, "count cannot be below 0")
            carried = card.type in ("weapon", "companion")
            require(carried or not (card.bonus or card.reach), f"a {card.type} cannot have a bonus or reach")
            require(carried or card.traits, f"a {card.type} with no trait does nothing")
    return found


@cache
def copies(*types: str) -> tuple[str, ...]:
    """An id for each copy of the cards of these types."""
    return tuple(
        key for key, card in cards().items() if card.type in types for _ in range(table("cards")[key]["count"])
    )


@cache
def monsters() -> dict[str, Monster]:
    return _entries(Monster, "monster", "monsters")


@cache
def events() -> dict[str, EventCard]:
    found = {}
    for key, row in table("events").items():
        with entry_of("events", key):
            found[key] = from_plain_strictly(EventCard, row | {"id": key})
            for option in found[key].options:
                check_option(option.effects)
    return found


@cache
def classes(mode: Mode = "advanced") -> dict[str, CatClass]:
    found = _entries(CatClass, "class", "classes")
    return found if mode == "advanced" else {key: replace(row, traits=()) for key, row in found.items()}


@cache
def challenges() -> tuple[Challenge, ...]:
    """From the lowest rung up."""
    return tuple(_entries(Challenge, "rung", "challenges").values())


@cache
def rules(mode: Mode) -> tuple[HouseRule, ...]:
    found = []
    for key, row in table("rules").items():
        with entry_of("rules", key):
            rule = _entry(HouseRule, "rule", key, _without(row, "modes"))
            found += [rule] * (mode in read(tuple[Mode, ...], row.get("modes", [*MODES]), "modes"))
    return tuple(found)


def _size(squares: int) -> Row:
    rows: list[Row] = table("numbers")["sizes"]
    return [row for row in rows if row["squares"] <= squares][-1]


@cache
def bosses(mode: Mode = "kid", seats: int = 1, squares: int = 36) -> dict[str, Boss]:
    """As they meet this party on a mat of this size."""
    harder, limit, found = _size(squares)["harder"][mode][seats - 1], table("numbers")[mode]["limits"][seats - 1], {}
    for key, row in table("bosses").items():
        with entry_of("bosses", key):
            by_party = read(list[tuple[int, int, int]], row.get(mode), mode)
            require(len(by_party) == MOST_CATS, f"{mode} needs numbers for 1 to {MOST_CATS} cats")
            needs = dict(zip(STATS, by_party[seats - 1], strict=True))
            for _ in range(harder):
                needs[min(STATS, key=needs.__getitem__)] += 1
            for _ in range(-harder):
                needs[max(STATS, key=needs.__getitem__)] -= 1
            require(row.keys().isdisjoint(("needs", "limit")), "needs and limit are worked out, not given")
            found[key] = _entry(Boss, "boss", key, _without(row, *MODES) | {"needs": needs, "limit": limit})
    return found


@cache
def numbers(mode: Mode, squares: int) -> Numbers:
    with entry_of("numbers", mode):
        usual = from_plain_strictly(Numbers, table("numbers")["numbers"] | _without(table("numbers")[mode], "limits"))
    return replace(usual, candles=usual.candles + _size(squares)["candles"])


@cache
def zones(mode: Mode) -> tuple[Zone, ...]:
    with entry_of("numbers", "zones"):
        found = [from_plain_strictly(Zone, row) for row in table("numbers")["zones"]]
    return tuple(zone if mode == "advanced" else replace(zone, monster_bonus=0) for zone in found)
