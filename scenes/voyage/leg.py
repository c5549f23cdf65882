"""One leg of a voyage in progress, looking like a game of its own, so that each game's screens can play it."""

from typing import Any

from game.core import Action, Event
from game.luck import Luck
from game.match import Match
from game.seats import Seat
from game.voyage.events import in_the_caverns, on_the_islands
from game.voyage.position import VoyagePosition
from saves.format import Game
from saves.voyage import cat_seats


class _LegMatch(Match[Any]):
    """It keeps nothing: the voyage's match, which a hand-over replaces, referees and records."""

    def __init__(self, whole: Game, below: bool) -> None:
        self._whole, self._below = whole, below
        self._own = in_the_caverns if below else on_the_islands
        self._sifted: tuple[tuple[int, int], list[Event]] = (0, 0), []

    @property
    def _match(self) -> Match[VoyagePosition]:
        return self._whole.match

    @property
    def seed(self) -> str:  # type: ignore[override]
        return self._match.seed

    @property
    def position(self) -> Any:
        return self._match.position.caverns if self._below else self._match.position.island

    @property
    def decisions(self) -> int:  # type: ignore[override]
        voyage = self._match.position
        return voyage.caverns_decisions if self._below else voyage.island_decisions

    @property
    def events(self) -> list[Event]:  # type: ignore[override]
        history = self._match.events
        if self._sifted[0] != (moment := (len(history), self._match.decisions)):
            self._sifted = moment, self._own(history)
        return self._sifted[1]

    @property
    def can_undo(self) -> bool:
        return self._match.can_undo

    def play(self, seat: int, action: Action, *, follows: bool = False) -> tuple[Event, ...]:
        return tuple(self._own(self._match.play(seat, action, follows=follows)))

    def interrupt(self, action: Action) -> tuple[Event, ...]:
        return tuple(self._own(self._match.interrupt(action)))

    def undo(self) -> None:
        self._match.undo()
        self._sifted = (0, 0), []

    def forget_undo(self) -> None:
        self._match.forget_undo()

    def bot_luck(self) -> Luck:
        return self._match.bot_luck()


class Leg(Game):
    def __init__(self, whole: Game, kind: str) -> None:
        self.kind, self.id, self.match = kind, whole.id, _LegMatch(whole, kind == "caverns")
        self._whole = whole
        self._seated: tuple[tuple[Seat, ...], tuple[Seat, ...]] = (), ()

    @property
    def seats(self) -> tuple[Seat, ...]:  # type: ignore[override]
        """The same tuple until a seat changes hands, which is how a table notices that."""
        if self._seated[0] is not (seats := self._whole.seats):
            self._seated = seats, cat_seats(self._whole) if self.kind == "caverns" else seats
        return self._seated[1]

    def hand_over(self, seat: int, player: str) -> None:
        self._whole.hand_over(seat, player)
