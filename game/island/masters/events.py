"""What can happen only in the rumble and the raid. Kinds and field names are part of the save format."""

from dataclasses import dataclass
from typing import Literal

from game.core import Event
from game.grid import Offset

Movement = Literal["push", "pull", "throw", "lure", "leap", "dash"]
Harm = Literal["spell", "bump", "fall", "boat"]
Scoring = Literal["light", "alone", "knock-out", "head-start"]


@dataclass(frozen=True, slots=True)
class SpellCast(Event):
    """By a hero or a raider; its effects follow. A spell that rolls dice is `Attacked` instead.

    `square` is None for a raider that has been turned towards the sea.
    """

    kind = "spell-cast"
    piece: int
    spell: str
    square: int | None


@dataclass(frozen=True, slots=True)
class Moved(Event):
    kind = "moved"
    piece: int
    origin: int
    square: int
    how: Movement


@dataclass(frozen=True, slots=True)
class Swapped(Event):
    kind = "swapped"
    piece: int
    other: int


@dataclass(frozen=True, slots=True)
class Bumped(Event):
    """`other` is the piece in the way; None for a bush, a totem or the island's edge."""

    kind = "bumped"
    piece: int
    towards: Offset
    other: int | None


@dataclass(frozen=True, slots=True)
class Fell(Event):
    kind = "fell"
    piece: int
    square: int


@dataclass(frozen=True, slots=True)
class Hurt(Event):
    """A pet's injuries come off the hearts that the pets share."""

    kind = "hurt"
    piece: int
    injuries: int
    cause: Harm


@dataclass(frozen=True, slots=True)
class Dug(Event):
    """`filled` is the digger's oldest pit, if he had too many."""

    kind = "dug"
    piece: int
    square: int
    filled: int | None


@dataclass(frozen=True, slots=True)
class BarrelStopped(Event):
    kind = "barrel-stopped"
    piece: int
    square: int


@dataclass(frozen=True, slots=True)
class StepsGained(Event):
    kind = "steps-gained"
    piece: int
    mp: int


@dataclass(frozen=True, slots=True)
class Returned(Event):
    """A knocked-out hero is back, with all his hearts."""

    kind = "returned"
    piece: int
    square: int


@dataclass(frozen=True, slots=True)
class Scored(Event):
    kind = "scored"
    seat: int
    stars: int
    cause: Scoring


@dataclass(frozen=True, slots=True)
class MoonMoved(Event):
    """The moonlight stays on `square` for so many turns, and then goes to `next_square`."""

    kind = "moon-moved"
    square: int
    next_square: int
    turns: int


@dataclass(frozen=True, slots=True)
class MoonWaned(Event):
    kind = "moon-waned"
    turns: int


@dataclass(frozen=True, slots=True)
class BoatSighted(Event):
    kind = "boat-sighted"
    raider: str
    square: int
    wave: int


@dataclass(frozen=True, slots=True)
class BoatHeldUp(Event):
    """It runs into the piece on its landing, and tries again a round later."""

    kind = "boat-held-up"
    square: int
    piece: int


@dataclass(frozen=True, slots=True)
class Landed(Event):
    kind = "landed"
    piece: int
    raider: str
    square: int


@dataclass(frozen=True, slots=True)
class RaidersStrike(Event):
    """The heroes have all played. Each raider's `SpellCast` follows."""

    kind = "raiders-strike"
    final = True


@dataclass(frozen=True, slots=True)
class RaiderAimed(Event):
    """It walks this path, perhaps of no steps, and shows its next strike, if it has one."""

    kind = "raider-aimed"
    piece: int
    path: tuple[int, ...]
    intent: Offset | None


@dataclass(frozen=True, slots=True)
class PetsLostHeart(Event):
    """One, because this hero was knocked out."""

    kind = "pets-lost-heart"
    hero: int


MastersEvent = (
    SpellCast
    | Moved
    | Swapped
    | Bumped
    | Fell
    | Hurt
    | Dug
    | BarrelStopped
    | StepsGained
    | Returned
    | Scored
    | MoonMoved
    | MoonWaned
    | BoatSighted
    | BoatHeldUp
    | Landed
    | RaidersStrike
    | RaiderAimed
    | PetsLostHeart
)
