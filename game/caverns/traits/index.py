"""The traits of a set-up, sorted once by what they change or wait for, so that the rules never search for them."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any, Generic, NamedTuple, TypeVar

from game.caverns.dungeon import Dungeon
from game.caverns.mat import place_of
from game.caverns.setup import Setup
from game.caverns.traits.shapes import TABLE, Hook, Modifier, Owner, Quantity, Trait, Trigger, Use
from game.caverns.traits.uses import DieChange, change_of
from game.hands import level_of

T = TypeVar("T", Modifier, Trigger)
V = TypeVar("V", int, tuple[Any, ...])


class Held(NamedTuple, Generic[T]):
    owner: Owner
    trait: T


class Holders(Generic[T]):
    """Everybody's traits for one quantity or hook."""

    __slots__ = ("cards", "classes", "others", "table")

    def __init__(self) -> None:
        self.table: tuple[Held[T], ...] = ()  # of house rules, rungs and the omen
        self.classes: dict[str, tuple[Held[T], ...]] = {}
        self.cards: dict[str, tuple[Held[T], ...]] = {}
        self.others: dict[tuple[str, str | None], tuple[Held[T], ...]] = {}  # by Owner

    def add(self, owner: Owner, trait: T) -> None:
        held = (Held(owner, trait),)
        if owner.kind in TABLE:
            self.table += held
        elif owner.kind in ("monster", "boss", "answer", "place"):
            self.others[owner] = self.others.get(owner, ()) + held
        else:
            by_id = self.classes if owner.kind == "class" else self.cards
            by_id[owner.id] = by_id.get(owner.id, ()) + held


class Standing(Generic[V]):
    """What one quantity or hook that takes no filter comes to for one seat, added up by where it comes from."""

    __slots__ = ("allies", "own", "places", "seat")

    def __init__(self, setup: Setup, seat: int, holders: Holders[T], total: Callable[[tuple[Held[T], ...]], V]) -> None:
        self.seat = seat
        self.own: V = total(holders.table + holders.classes.get(setup.classes[seat].id, ()))
        self.allies: dict[str, V] = {card: total(held) for card, held in holders.cards.items()}
        self.places: dict[str | None, V] = {
            name: total(held) for (kind, name), held in holders.others.items() if kind == "place"
        }

    def now(self, dungeon: Dungeon) -> V:
        """With the cat's companions and knacks, and the place that it is in."""
        found, cat = self.own, dungeon.cats[self.seat]
        if self.allies:
            for ally in cat.companions + cat.knacks:
                if ally in self.allies:
                    found += self.allies[ally]
        if self.places and (place := place_of(dungeon.tiles[cat.square])) in self.places:
            found += self.places[place]
        return found


class Index:
    __slots__ = (
        "changes", "dues", "fighting_places", "modifiers", "own_rerolls", "rerolls", "setup", "steady", "triggers",
        "uses",
    )  # fmt: skip

    def __init__(self, setup: Setup, omen: str | None) -> None:
        self.setup = setup
        self.modifiers: dict[Quantity, Holders[Modifier]] = defaultdict(Holders)
        self.triggers: dict[Hook, Holders[Trigger]] = defaultdict(Holders)
        self.uses: dict[str, Use] = {}  # by card
        self.changes: dict[str, DieChange] = {}  # what each of those does to a die
        for owner, traits in owners(setup):
            for trait in traits if owner.kind != "omen" or owner.id == omen else ():
                if isinstance(trait, Modifier):
                    self.modifiers[trait.modify].add(owner, trait)
                elif isinstance(trait, Trigger):
                    self.triggers[trait.on].add(owner, trait)
                else:
                    self.uses[owner.id], self.changes[owner.id] = trait, change_of(trait)
        # For each seat, filled at the first need.
        self.steady: list[dict[Quantity, Standing[int]]] = [{} for _ in setup.classes]
        self.dues: list[dict[Hook, Standing[tuple[Any, ...]]]] = [{} for _ in setup.classes]
        self.fighting_places = {name for kind, name in self.modifiers["roll"].others if kind == "place"}
        # For each cat, the highest miss that it rolls again. A helping hand goes on from where its own trait stops.
        by_level, by_class = (0, *setup.numbers.hand_rerolls), self.modifiers["reroll"].classes
        self.own_rerolls = [sum(it.trait.add for it in by_class.get(cat.id, ())) for cat in setup.classes]
        self.rerolls = [own + by_level[level_of(setup.hands, seat)] for seat, own in enumerate(self.own_rerolls)]


def owners(setup: Setup) -> Iterator[tuple[Owner, tuple[Trait, ...]]]:
    yield from ((Owner("rule", it.id), it.traits) for it in setup.rules)
    yield from ((Owner("rung", it.id), it.traits) for it in setup.challenges)
    yield from ((Owner("omen", it.id), it.traits) for it in setup.omens.values())
    yield from {Owner("class", it.id): it.traits for it in setup.classes}.items()  # two seats may have the same
    yield from ((Owner(it.type, it.id), it.traits) for it in setup.cards.values())
    yield from ((Owner("monster", it.id), it.traits) for it in setup.monsters.values())
    yield from ((Owner("place", it.id), it.traits) for it in setup.places.values())
    for boss in setup.bosses.values():
        yield Owner("boss", boss.id), boss.traits
        yield from ((Owner("answer", it.id), it.traits) for move in boss.moves for it in move.answers)


def index_of(setup: Setup, omen: str | None = None) -> Index:
    """Built at the first need, since a loaded set-up exists before it is checked."""
    if omen not in setup.index:
        setup.index[omen] = Index(setup, omen)
    index: Index = setup.index[omen]
    return index


def traits_of(dungeon: Dungeon) -> Index:
    """With the omen of this run."""
    index: Index = dungeon.setup.index.get(dungeon.omen) or index_of(dungeon.setup, dungeon.omen)
    return index
