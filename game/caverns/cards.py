"""What is printed on the cards. Names and texts are English message ids; everything else can be shown as icons."""

from dataclasses import dataclass, field
from typing import Literal

Stat = Literal["dx", "st", "mg"]
STATS: tuple[Stat, ...] = ("dx", "st", "mg")
Quirk = Literal["slippery", "show-off"]  # no weapon works; higher numbers against two cats
AbilityKind = Literal["speed", "reach", "hunter", "loot", "fury", "reroll"]


@dataclass(frozen=True)
class Effect:
    """A signed change. `party-stress` is for every cat, and `loot` draws cards."""

    kind: Literal["fish", "stress", "party-stress", "xp", "candle", "token", "loot"]
    amount: int


@dataclass(frozen=True)
class Card:
    """Loot or a companion. A treat takes effect at once; a trick is kept and played after seeing a roll."""

    id: str
    name: str
    text: str
    type: Literal["weapon", "trick", "treat", "companion"]
    price: int = 0  # the shop does not stock a card with no price
    bonus: dict[Stat, int] = field(default_factory=dict)
    reach: int = 0
    favourite: str | None = None  # a monster against which...
    favourite_bonus: dict[Stat, int] = field(default_factory=dict)  # ...this counts instead (C7)
    effects: tuple[Effect, ...] = ()
    reroll: bool = False
    plus: int = 0

    def __hash__(self) -> int:
        return hash(self.id)


@dataclass(frozen=True)
class Monster:
    id: str
    name: str
    text: str
    needs: dict[Stat, int]
    loot: int
    quirk: Quirk | None = None
    penalty: tuple[Effect, ...] = ()  # for the cat that began a fight and lost it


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


@dataclass(frozen=True)
class Twist:
    """`swallow`: a failed roll costs each fighter its weapon. `calm`: `amount` for a fighter with no stress.
    `friends`: companions count double. `greedy`: +1 for every `per` fish of a fighter's, up to `amount`."""

    kind: Literal["swallow", "calm", "friends", "greedy"]
    amount: int = 0
    per: int = 1


@dataclass(frozen=True)
class Boss:
    """With its numbers and its limit of death tokens for one mode, party and mat."""

    id: str
    name: str
    text: str
    needs: dict[Stat, int]
    twist: Twist
    limit: int


@dataclass(frozen=True)
class CatClass:
    id: str
    name: str
    text: str  # describes the abilities
    dice: dict[Stat, int]
    starter: str
    abilities: dict[AbilityKind, int] = field(default_factory=dict)  # none in kid mode (V1)

    def __hash__(self) -> int:
        return hash(self.id)
