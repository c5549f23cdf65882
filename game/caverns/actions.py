"""What a seat may choose, one step at a time, and what chance may do."""

from dataclasses import dataclass

from game.caverns.dungeon import Way
from game.caverns.mat import Symbol
from game.caverns.traits.shapes import Stat
from game.core import Action, Outcome


@dataclass(frozen=True, slots=True)
class Step(Action):
    square: int


@dataclass(frozen=True, slots=True)
class Explore(Action):
    square: int


@dataclass(frozen=True, slots=True)
class TakeOn(Action):
    """Fight a wandering monster."""

    monster: str


@dataclass(frozen=True, slots=True)
class CallShop(Action):
    pass


@dataclass(frozen=True, slots=True)
class Nap(Action):
    """End the turn with no action."""


@dataclass(frozen=True, slots=True)
class PlaceDoor(Action):
    square: int


@dataclass(frozen=True, slots=True)
class Resolve(Action):
    """Take this symbol of the tile next."""

    symbol: Symbol


@dataclass(frozen=True, slots=True)
class Choose(Action):
    """An option of the event card, by its place."""

    option: int


@dataclass(frozen=True, slots=True)
class Wield(Action):
    weapon: str | None  # None is bare paws


@dataclass(frozen=True, slots=True)
class AskHelp(Action):
    helper: int


@dataclass(frozen=True, slots=True)
class GoAlone(Action):
    pass


@dataclass(frozen=True, slots=True)
class PlayTrick(Action):
    card: str
    stat: Stat


@dataclass(frozen=True, slots=True)
class KeepRoll(Action):
    pass


@dataclass(frozen=True, slots=True)
class Give(Action):
    """Hand the first card of the spoils to one of the two fighters."""

    seat: int


@dataclass(frozen=True, slots=True)
class Buy(Action):
    card: str


@dataclass(frozen=True, slots=True)
class Sell(Action):
    card: str


@dataclass(frozen=True, slots=True)
class LeaveShop(Action):
    pass


@dataclass(frozen=True, slots=True)
class OpenTrade(Action):
    partner: int


@dataclass(frozen=True, slots=True)
class OfferItem(Action):
    item: str  # a card, or FISH for one fish


@dataclass(frozen=True, slots=True)
class RequestItem(Action):
    item: str


@dataclass(frozen=True, slots=True)
class Propose(Action):
    pass


@dataclass(frozen=True, slots=True)
class Withdraw(Action):
    pass


@dataclass(frozen=True, slots=True)
class Agree(Action):
    """To a trade, or to facing the boss all together."""


@dataclass(frozen=True, slots=True)
class Decline(Action):
    pass


@dataclass(frozen=True, slots=True)
class FaceBoss(Action):
    way: Way


@dataclass(frozen=True, slots=True)
class AnswerMove(Action):
    """An answer to the boss's move, by its place."""

    answer: int


@dataclass(frozen=True, slots=True)
class Learn(Action):
    knack: str


@dataclass(frozen=True, slots=True)
class GiveUp(Action):
    """The whole table's decision, at any time."""


@dataclass(frozen=True, slots=True)
class Roll(Outcome):
    stream = "dice"
    value: int


@dataclass(frozen=True, slots=True)
class Draw(Outcome):
    """A tile, a card or the boss."""

    stream = "draw"
    id: str


@dataclass(frozen=True, slots=True)
class Stroll(Outcome):
    stream = "stroll"
    square: int


@dataclass(frozen=True, slots=True)
class Spot(Outcome):
    """Where a rumour is laid."""

    stream = "rumour"
    square: int
