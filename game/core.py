"""The interface that every game offers to the referee, the bots and the table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Self

from game.luck import Luck
from game.serialization import Plain

# What `Position.to_act` holds when it is no seat's decision.
CHANCE = -1
OVER = -2


class Action:
    """One step that a seat may choose."""

    __slots__ = ()


class Outcome:
    """One thing that chance may do."""

    __slots__ = ()
    stream: ClassVar[str]  # dice and decks are drawn apart, so that one more roll never changes a deal


class Event:
    """Something that happened. Saves store it under its `kind`, which must therefore never change."""

    __slots__ = ()
    kind: ClassVar[str]
    final: ClassVar[bool] = False  # a reveal or an ending: nothing before it can be undone

    @property
    def audience(self) -> tuple[int, ...] | None:
        """The seats that may know of it; None for everybody."""
        return None

    def known_to(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience


Log = list[Event] | None
Chance = Callable[[str, int], int]  # given an outcome's stream and a bound, a number from 0 to the bound - 1


class Position(ABC):
    """A game at one moment. It holds no history and no random number generator."""

    setup: Any  # what was agreed before play; everybody knows it

    @property
    @abstractmethod
    def to_act(self) -> int:
        """A seat, CHANCE or OVER. Not always the seat whose turn it is."""

    @abstractmethod
    def legal_actions(self) -> Sequence[Action]:
        """In stable order, and never empty while a seat is to act."""

    def table_actions(self) -> Sequence[Action]:
        """What the people at the table may agree to do now, whoever is to act."""
        return ()

    @property
    def stands_off(self) -> bool:
        """Whether a game that no rule ends has gone on so long that bots should give it up."""
        return False

    @abstractmethod
    def chance_outcomes(self) -> Sequence[tuple[Outcome, int]]:
        """What chance may do now, each with its weight."""

    @abstractmethod
    def apply(self, move: Action | Outcome, log: Log = None) -> None:
        """Make a move in place, unchecked. Events are built only when there is a log to put them in."""

    def settle(self, chance: Chance, log: Log = None) -> None:
        """Let chance move until a seat is to act or the game is over. A game may have a quicker way to the same end."""
        while self.to_act == CHANCE:
            outcomes = self.chance_outcomes()
            lots = [outcome for outcome, weight in outcomes for _ in range(weight)]
            self.apply(lots[chance(lots[0].stream, len(lots))], log)

    @abstractmethod
    def copy(self) -> Self:
        """An independent position that shares the board and the cards."""

    @abstractmethod
    def view(self, seat: int | None) -> "View":
        """What a seat knows; for None, what everybody knows."""

    @abstractmethod
    def scores(self) -> tuple[int, ...]:
        """One for each seat."""

    @abstractmethod
    def snapshot(self) -> Plain:
        """Everything that changes during play, as JSON values."""


class View(ABC):
    """A position with one seat's knowledge and no more."""

    __slots__ = ()

    @abstractmethod
    def legal_actions(self) -> Sequence[Action]:
        """The choices of the seat that is to act."""

    @abstractmethod
    def sample(self, luck: Luck) -> Position:
        """A whole position that agrees with everything that the seat knows."""
