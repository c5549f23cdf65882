"""What can happen on the island. Kinds and field names are part of the save format."""

from dataclasses import dataclass

from game.core import Event
from game.island.die import Face
from game.island.masters.events import MastersEvent
from game.island.results import Result


@dataclass(frozen=True, slots=True)
class AdventureBegan(Event):
    kind = "adventure-began"
    final = True
    number: int
    kamas: tuple[int, ...]
    cages: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class RolledForFirst(Event):
    """One throw by each seat that is still in the running."""

    kind = "rolled-for-first"
    faces: tuple[tuple[int, Face], ...]


@dataclass(frozen=True, slots=True)
class FirstChosen(Event):
    kind = "first-chosen"
    seat: int


@dataclass(frozen=True, slots=True)
class Placed(Event):
    kind = "placed"
    piece: int
    square: int


@dataclass(frozen=True, slots=True)
class RoundBegan(Event):
    """`rounds_left` counts this round and those after it, up to the limit or the volcano; by the book it is None."""

    kind = "round-began"
    round: int
    rounds_left: int | None


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    kind = "turn-began"
    seat: int


@dataclass(frozen=True, slots=True)
class Activated(Event):
    kind = "activated"
    piece: int
    mp: int
    ap: int


@dataclass(frozen=True, slots=True)
class Stepped(Event):
    kind = "stepped"
    piece: int
    origin: int
    square: int


@dataclass(frozen=True, slots=True)
class LockRolled(Event):
    kind = "lock-rolled"
    locker: int
    mover: int
    face: Face


@dataclass(frozen=True, slots=True)
class DodgeRolled(Event):
    kind = "dodge-rolled"
    locker: int
    mover: int
    face: Face


@dataclass(frozen=True, slots=True)
class Locked(Event):
    kind = "locked"
    piece: int


@dataclass(frozen=True, slots=True)
class Caught(Event):
    kind = "caught"
    hero: int
    pet: int


@dataclass(frozen=True, slots=True)
class PickedUp(Event):
    kind = "picked-up"
    hero: int
    square: int


@dataclass(frozen=True, slots=True)
class CagePunched(Event):
    """`injuries` is the cage's total."""

    kind = "cage-punched"
    hero: int
    square: int
    injuries: int
    spell: str = "punch"  # saves before version 3 do not say


@dataclass(frozen=True, slots=True)
class Looked(Event):
    kind = "looked"
    final = True
    square: int
    pet: int
    seats: tuple[int, ...] | None

    @property
    def audience(self) -> tuple[int, ...] | None:
        return self.seats


@dataclass(frozen=True, slots=True)
class Freed(Event):
    kind = "freed"
    hero: int
    square: int
    pet: int


@dataclass(frozen=True, slots=True)
class Attacked(Event):
    kind = "attacked"
    piece: int
    target: int
    fireball: bool
    attack: Face
    defence: Face
    injuries: int
    spell: str = ""

    def __post_init__(self) -> None:
        if not self.spell:  # saves before version 3 have only the flag
            object.__setattr__(self, "spell", "fireball" if self.fireball else "punch")


@dataclass(frozen=True, slots=True)
class KnockedOut(Event):
    """`credit` is the seat whose goal it counts towards, if any."""

    kind = "knocked-out"
    piece: int
    credit: int | None


@dataclass(frozen=True, slots=True)
class Left(Event):
    """A pet follows its fallen hero off the board."""

    kind = "left"
    piece: int


@dataclass(frozen=True, slots=True)
class Bought(Event):
    kind = "bought"
    pet: int
    square: int
    price: int


@dataclass(frozen=True, slots=True)
class Erupted(Event):
    """The volcano gives each of these heroes one injury."""

    kind = "erupted"
    heroes: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class KamasGiven(Event):
    kind = "kamas-given"
    seat: int
    squares: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Finished(Event):
    """The seat has met the goal, and its hero leaves the board."""

    kind = "finished"
    seat: int


@dataclass(frozen=True, slots=True)
class AdventureEnded(Event):
    kind = "adventure-ended"
    final = True
    result: Result


IslandEvent = (
    AdventureBegan
    | RolledForFirst
    | FirstChosen
    | Placed
    | RoundBegan
    | TurnBegan
    | Activated
    | Stepped
    | LockRolled
    | DodgeRolled
    | Locked
    | Caught
    | PickedUp
    | CagePunched
    | Looked
    | Freed
    | Attacked
    | KnockedOut
    | Left
    | Bought
    | Erupted
    | KamasGiven
    | Finished
    | AdventureEnded
    | MastersEvent
)
