"""The three shapes of a trait, and the names of the primitives. Field names are part of the save format.

Each Literal here has one function that says what its members do, who may own them, and how they read. It ends in
`assert_never`, so mypy refuses a new member until it is handled. A price is an effect, with its limit in `uses.means`.
"""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Stat = Literal["dx", "st", "mg"]
STATS: tuple[Stat, ...] = ("dx", "st", "mg")

CardType = Literal["weapon", "trick", "treat", "companion", "knack"]
OwnerKind = Literal[CardType, "class", "monster", "boss", "answer", "place", "omen", "rung", "rule"]
TABLE: tuple[OwnerKind, ...] = ("rule", "rung", "omen")  # their traits hold for every cat
ALLIES: tuple[OwnerKind, ...] = ("companion", "knack")  # theirs hold for one cat, whatever it wields

# quantities.py
Quantity = Literal[
    "roll", "need", "loot", "weapons", "tricks", "speed", "reach", "price", "reroll", "board-bonus", "level-xp",
    "companions",
]  # fmt: skip
# filters.py
Condition = Literal["boss", "monster", "wanderer", "leader", "helper", "calm", "frazzled", "broke", "dark"]
Counter = Literal[
    "fish", "stress", "levels", "helpers", "walls", "companion-bonus", "steps", "tricks", "weapons", "companions",
    "candles", "tokens", "wanderers",
]  # fmt: skip
# hooks.py
Hook = Literal[
    "gained", "rolled", "die-shows", "roll-lost", "won", "helped", "nap", "shop", "wall", "pestered", "meltdown",
    "dark", "straggler",
]  # fmt: skip
# ../effects.py
EffectKind = Literal[
    "fish", "stress", "party-stress", "xp", "candle", "keep-candle", "token", "crack", "loot", "treasure", "knack",
    "lose-weapon",
]  # fmt: skip
# uses.py
Price = Literal["fish", "stress", "candle"]
DieEffectKind = Literal["add", "reroll", "flip", "carry"]


@dataclass(frozen=True, slots=True)
class Effect:
    kind: EffectKind
    amount: int = 1  # signed


@dataclass(frozen=True, slots=True)
class DieEffect:
    kind: DieEffectKind
    amount: int = 1


@dataclass(frozen=True, slots=True)
class Modifier:
    """Changes a number for as long as its conditions hold."""

    kind = "modifier"
    modify: Quantity
    add: int = 0
    to: int | None = None  # in place of `add`, for the quantities that are set outright
    stat: Stat | None = None  # None is all of them
    per: dict[Counter, int] = field(default_factory=dict)  # `add` counts once for every so many of one thing...
    max: int | None = None  # ...but no more often than this
    when: tuple[Condition, ...] = ()
    against: str | None = None  # a monster's id


@dataclass(frozen=True, slots=True)
class Trigger:
    """Has its effects whenever something happens."""

    kind = "trigger"
    on: Hook
    do: tuple[Effect, ...]
    value: int = 0  # the face, for "die-shows"
    when: tuple[Condition, ...] = ()
    against: str | None = None


@dataclass(frozen=True, slots=True)
class Use:
    """A player's choice. A trick is spent by it; any other card asks a price each time, or has to rest."""

    kind = "use"
    use: Literal["after-roll"]
    do: tuple[DieEffect, ...]
    cost: dict[Price, int] = field(default_factory=dict)
    recharge: int = 0  # the monsters that its cat must beat before it can be used again


Trait = Modifier | Trigger | Use


class Owner(NamedTuple):
    kind: OwnerKind
    id: str


class Picture(NamedTuple):
    """An icon's name, in a row of icons and short texts."""

    name: str


Signs = tuple[Picture | str, ...]


def pictures(*names: str) -> Signs:
    return tuple(map(Picture, names))


def signed(amount: int) -> str:
    return f"+{amount}" if amount >= 0 else f"−{-amount}"
