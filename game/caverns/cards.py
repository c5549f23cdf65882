"""What is printed on the cards. Names and texts are English message ids; what a card does is in its traits."""

from dataclasses import dataclass, field
from typing import Literal

from game.caverns.traits.shapes import CardType, Effect, Price, Stat, Trait


@dataclass(frozen=True, slots=True)
class Card:
    """Loot, a companion or a knack. A treat takes effect at once; a trick is kept and played after seeing a roll."""

    id: str
    name: str
    type: CardType
    text: str = ""  # without one, the card shows what its traits say
    price: int = 0  # the shop does not stock a card with no price
    bonus: dict[Stat, int] = field(default_factory=dict)
    reach: int = 0
    traits: tuple[Trait, ...] = ()  # a weapon's count only while it is wielded
    pack: str = ""
    rare: bool = False  # a treasure
    cat: str = ""  # the class that can learn a knack

    def __hash__(self) -> int:
        return hash(self.id)


@dataclass(frozen=True)
class Monster:
    id: str
    name: str
    text: str
    needs: dict[Stat, int]
    loot: int
    traits: tuple[Trait, ...] = ()
    pack: str = ""
    tier: int = 1
    guardian: bool = False  # it is met only in a lair


@dataclass(frozen=True)
class Option:
    text: str
    effects: tuple[Effect, ...]

    @property
    def cost(self) -> int:
        """In fish, which a cat must have to choose it."""
        return sum(-effect.amount for effect in self.effects if effect.kind == "fish" and effect.amount < 0)


@dataclass(frozen=True)
class EventCard:
    """With one option it simply happens."""

    id: str
    name: str
    text: str
    options: tuple[Option, ...]
    pack: str = ""


@dataclass(frozen=True)
class Answer:
    """One way to meet a boss's move. Its traits hold for the roll that follows."""

    id: str
    text: str
    traits: tuple[Trait, ...] = ()
    cost: dict[Price, int] = field(default_factory=dict)
    gives: Literal["weapon", "trick"] | None = None  # the cat's weakest of that type
    count: int = 1  # of those cards

    @property
    def is_free(self) -> bool:
        return not (self.cost or self.gives)


@dataclass(frozen=True)
class Move:
    id: str
    name: str
    answers: tuple[Answer, ...]  # the first is free


@dataclass(frozen=True)
class Boss:
    """With its numbers and its limit of death tokens for one mode, party and mat."""

    id: str
    name: str
    text: str
    needs: dict[Stat, int]
    limit: int
    traits: tuple[Trait, ...] = ()
    moves: tuple[Move, ...] = ()  # one before each roll, in this order


@dataclass(frozen=True)
class CatClass:
    id: str
    name: str
    dice: dict[Stat, int]
    starter: str
    traits: tuple[Trait, ...] = ()  # none in kid mode (V1)

    def __hash__(self) -> int:
        return hash(self.id)


@dataclass(frozen=True)
class Challenge:
    """A rung of the ladder."""

    id: str
    name: str
    text: str
    traits: tuple[Trait, ...]


@dataclass(frozen=True)
class HouseRule:
    id: str
    traits: tuple[Trait, ...]


@dataclass(frozen=True)
class Omen:
    id: str
    name: str
    traits: tuple[Trait, ...]


@dataclass(frozen=True)
class Pack:
    """A family of cards, which name it. A run deals some of the packs."""

    id: str
    name: str
    text: str


@dataclass(frozen=True)
class Place:
    """What a tile is besides its symbols. A rumour is laid face down before anybody explores its square."""

    id: str
    name: str
    text: str
    traits: tuple[Trait, ...] = ()
    rumour: bool = False
    lasts: int = 0  # turns in which a rumour keeps its prize; 0 is for ever
    prize: tuple[Effect, ...] = ()
    shrinks: bool = False  # the prize is given once for each turn that is left
    guarded: bool = False  # its monster is a guardian
