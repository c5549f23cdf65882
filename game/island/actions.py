"""What a seat may choose, one step at a time, and the deal that chance makes."""

from dataclasses import dataclass

from game.core import Action, Outcome


@dataclass(frozen=True, slots=True)
class Begin(Action):
    """Start the next adventure. Until then a game waits, and can be saved, at the score pad."""


@dataclass(frozen=True, slots=True)
class Place(Action):
    piece: int
    square: int


@dataclass(frozen=True, slots=True)
class PieceAction(Action):
    """Part of one piece's turn. Where several pets have yet to play, the first action chooses among them."""

    piece: int


@dataclass(frozen=True, slots=True)
class Step(PieceAction):
    square: int


@dataclass(frozen=True, slots=True)
class Cast(PieceAction):
    spell: str  # its id
    square: int


@dataclass(frozen=True, slots=True)
class PickUp(PieceAction):
    pass


@dataclass(frozen=True, slots=True)
class Buy(PieceAction):
    pet: int
    square: int


@dataclass(frozen=True, slots=True)
class Done(PieceAction):
    """The piece's turn is over, and its unspent points are lost."""


@dataclass(frozen=True, slots=True)
class PlayOn(Action):
    """Try to finish although the awards are settled (G8)."""


@dataclass(frozen=True, slots=True)
class Stop(Action):
    """Decline to play on, or give it up."""


@dataclass(frozen=True, slots=True)
class FinishNow(Action):
    """The whole table ends the adventure where it stands. It is no seat's move, so no bot is offered it."""


@dataclass(frozen=True, slots=True)
class Deal(Outcome):
    """This pet goes onto the next cage square."""

    stream = "deal"
    pet: int


@dataclass(frozen=True, slots=True)
class Draw(Outcome):
    """Where the moonlight will go next, or where this kind of raider will land."""

    stream = "masters"
    square: int
    raider: str = ""
