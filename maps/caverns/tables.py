"""The cards, classes, rules and numbers, from their TOML tables. A key or a trait that is out of place is refused."""

from dataclasses import replace
from functools import cache
from typing import Any, TypeVar

from game.caverns.cards import Boss, Card, CatClass, Challenge, EventCard, HouseRule, Monster, Omen, Pack, Place
from game.caverns.mat import place_of
from game.caverns.setup import MODES, MOST_CATS, Mode, Numbers, Zone
from game.caverns.traits.check import check_moves, check_option, check_traits
from game.caverns.traits.shapes import STATS, Modifier, OwnerKind, Stat, Trigger, Use
from game.serialization import from_plain_strictly, read, require
from maps import entry_of, read_table

T = TypeVar("T", Card, Monster, Boss, CatClass, Challenge, HouseRule, Omen, Place)
Row = dict[str, Any]

KID_ANSWERS = 2  # to each of the boss's moves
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


def _is_in(mode: Mode, row: Row) -> bool:
    return mode == "advanced" or not read(bool, row.get("advanced", False), "advanced")


def _check_pack(pack: str) -> None:
    require(pack in ("", *table("packs")), f"there is no pack {pack!r:.40}")


@cache
def cards(mode: Mode = "advanced") -> dict[str, Card]:
    """Loot and companions."""
    found = {}
    for key, row in table("cards").items():
        with entry_of("cards", key):
            more = row.get("advanced_traits", ()) if mode == "advanced" else ()
            traits = {"traits": [*row.get("traits", ()), *more]}
            card = _entry(Card, None, key, _without(row, "count", "advanced", "advanced_traits") | traits)
            require(read(int, row.get("count"), "count") >= 0, "count cannot be below 0")
            require(card.type != "knack" and not card.cat, "a knack belongs in knacks.toml")
            carried = card.type in ("weapon", "companion")
            require(carried or not (card.bonus or card.reach), f"a {card.type} cannot have a bonus or reach")
            require(carried or card.traits, f"a {card.type} with no trait does nothing")
            require(card.type != "companion" or not card.rare, "a companion cannot be rare")
            _check_pack(card.pack)
            if _is_in(mode, row):
                found[key] = card
    return found


@cache
def knacks(mode: Mode = "advanced") -> dict[str, Card]:
    found = {}
    for key, row in table("knacks").items() if mode == "advanced" else ():
        with entry_of("knacks", key):
            require(row.keys() <= {"name", "cat", "traits"}, "a knack has only a name, a cat and traits")
            found[key] = _entry(Card, "knack", key, row | {"type": "knack"})
            require(found[key].cat in table("classes"), f"there is no class {found[key].cat!r:.40}")
            require(key not in table("cards"), "a card has the same id")
    return found


@cache
def cards_for(mode: Mode, seats: int) -> dict[str, Card]:
    """At the prices for a party of this size."""
    less = table("numbers")["cheaper_companions"][seats - 1]
    return {
        key: replace(it, price=it.price - less) if it.type == "companion" else it for key, it in cards(mode).items()
    }


@cache
def copies(*types: str, mode: Mode = "advanced", rare: bool = False) -> tuple[str, ...]:
    """An id for each copy of the cards of these types."""
    wanted = [key for key, card in cards(mode).items() if card.type in types and card.rare == rare]
    return tuple(key for key in wanted for _ in range(table("cards")[key]["count"]))


@cache
def monsters() -> dict[str, Monster]:
    found = _entries(Monster, "monster", "monsters")
    for key, monster in found.items():
        with entry_of("monsters", key):
            _check_pack(monster.pack)
    return found


@cache
def events(mode: Mode = "advanced") -> dict[str, EventCard]:
    found = {}
    for key, row in table("events").items():
        with entry_of("events", key):
            event = from_plain_strictly(EventCard, _without(row, "advanced") | {"id": key})
            _check_pack(event.pack)
            for option in event.options:
                check_option(option.effects)
            if _is_in(mode, row):
                found[key] = event
    return found


@cache
def packs() -> dict[str, Pack]:
    found = {}
    for key, row in table("packs").items():
        with entry_of("packs", key):
            found[key] = from_plain_strictly(Pack, row | {"id": key})
    return found


@cache
def omens(mode: Mode = "advanced") -> dict[str, Omen]:
    return _entries(Omen, "omen", "omens") if mode == "advanced" else {}


@cache
def places(mode: Mode = "advanced", seats: int = 1) -> dict[str, Place]:
    found = {}
    for key, row in table("places").items():
        with entry_of("places", key):
            prize = {"prize": row["kid_prize"]} if mode == "kid" and "kid_prize" in row else {}
            place = _entry(Place, "place", key, _without(row, "kid_prize") | prize)
            found[key] = replace(
                place, lasts=place.lasts and place.lasts + table("numbers")["longer_rumours"][seats - 1]
            )
            check_option(found[key].prize)
            require(place_of(key) == key, "a place cannot be called after a symbol, a wall, a door or a blank")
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
def rules(mode: Mode, book: bool = False) -> tuple[HouseRule, ...]:
    found = []
    for key, row in table("rules").items():
        with entry_of("rules", key):
            rule = _entry(HouseRule, "rule", key, _without(row, "advanced", "book"))
            found += [rule] * (_is_in(mode, row) and (book or not read(bool, row.get("book", False), "book")))
    return tuple(found)


def _size(squares: int) -> Row:
    rows: list[Row] = table("numbers")["sizes"]
    return [row for row in rows if row["squares"] <= squares][-1]


def toughened(needs: dict[Stat, int], points: int) -> dict[Stat, int]:
    """With so many points added to the lowest numbers, or taken off the highest."""
    needs = dict(needs)
    for _ in range(points):
        needs[min(STATS, key=needs.__getitem__)] += 1
    for _ in range(-points):
        needs[max(STATS, key=needs.__getitem__)] -= 1
    return needs


def _move(boss: str, row: Row, mode: Mode) -> Row:
    """An answer's id is its place."""
    answers = [
        answer | {"id": f"{boss}/{row.get('id')}/{place}", "traits": [*map(_trait, answer.get("traits", ()))]}
        for place, answer in enumerate(row.get("answers", ()))
    ]
    return row | {"answers": answers[: KID_ANSWERS if mode == "kid" else None]}


@cache
def bosses(mode: Mode = "kid", seats: int = 1, squares: int = 36, book: bool = False) -> dict[str, Boss]:
    """As they meet this party on a mat of this size."""
    harder, limit, found = _size(squares)["harder"][mode][seats - 1], table("numbers")[mode]["limits"][seats - 1], {}
    for key, row in table("bosses").items():
        with entry_of("bosses", key):
            by_party = read(list[tuple[int, int, int]], row.get(mode), mode)
            by_book = read(dict[Mode, list[int]], row.get("book"), "book").get(mode, ())
            require(len(by_party) == len(by_book) == MOST_CATS, f"{mode} needs numbers for 1 to {MOST_CATS} cats")
            points = harder + book * by_book[seats - 1]
            needs = toughened(dict(zip(STATS, by_party[seats - 1], strict=True)), points)
            require(row.keys().isdisjoint(("needs", "limit")), "needs and limit are worked out, not given")
            given = {"needs": needs, "limit": limit, "moves": [_move(key, it, mode) for it in row.get("moves", ())]}
            found[key] = _entry(Boss, "boss", key, _without(row, *MODES, "book") | given)
            check_moves(found[key].moves, table("monsters"))
    return found


@cache
def numbers(mode: Mode, squares: int, seats: int = 1) -> Numbers:
    with entry_of("numbers", mode):
        row = table("numbers")["numbers"] | _without(table("numbers")[mode], "limits")
        usual = from_plain_strictly(Numbers, row | {"levels": row["levels"][seats - 1]})
    return replace(usual, candles=usual.candles + _size(squares)["candles"])


@cache
def zones(mode: Mode) -> tuple[Zone, ...]:
    with entry_of("numbers", "zones"):
        found = [from_plain_strictly(Zone, row) for row in table("numbers")["zones"]]
    return tuple(zone if mode == "advanced" else replace(zone, monster_bonus=0) for zone in found)
