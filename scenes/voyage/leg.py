"""One leg of a voyage in progress, presented as a game of its own, so that each game's screens can play it."""

from typing import Literal

from game.core import OVER, Action, Event, Position
from game.luck import Luck
from game.match import Match
from game.seats import Seat
from game.voyage.events import in_the_caverns, on_the_islands
from game.voyage.position import VoyagePosition
from saves.format import Game
from saves.voyage import cat_seats

LegName = Literal["island", "caverns"]


class LegMatch:
    """A `MatchLike` that passes every move to the voyage's match, and shows only this leg's position and events."""

    def __init__(self, voyage: Game, name: LegName) -> None:
        self._voyage, self._in_caverns = voyage, name == "caverns"
        self._own_events = in_the_caverns if self._in_caverns else on_the_islands
        self._events: list[Event] = []
        self._events_at = 0, 0  # the voyage's number of events and of decisions when `_events` was made

    @property
    def _match(self) -> Match[VoyagePosition]:
        """Looked up each time, because a hand-over replaces it."""
        return self._voyage.match

    @property
    def seed(self) -> str:
        return self._match.seed

    @property
    def position(self) -> Position:
        voyage = self._match.position
        leg = voyage.caverns if self._in_caverns else voyage.island
        assert leg is not None, "the party has not gone down to the caverns yet"
        return leg

    @property
    def over(self) -> bool:
        return self.position.to_act == OVER

    @property
    def decisions(self) -> int:
        voyage = self._match.position
        return voyage.caverns_decisions if self._in_caverns else voyage.island_decisions

    @property
    def events(self) -> list[Event]:
        history = self._match.events
        if self._events_at != (moment := (len(history), self._match.decisions)):
            self._events_at, self._events = moment, self._own_events(history)
        return self._events

    @property
    def can_undo(self) -> bool:
        return self._match.can_undo

    def play(self, seat: int, action: Action, *, follows: bool = False) -> tuple[Event, ...]:
        return tuple(self._own_events(self._match.play(seat, action, follows=follows)))

    def interrupt(self, action: Action) -> tuple[Event, ...]:
        return tuple(self._own_events(self._match.interrupt(action)))

    def undo(self) -> None:
        self._match.undo()
        self._events_at, self._events = (0, 0), []

    def forget_undo(self) -> None:
        self._match.forget_undo()

    def bot_luck(self) -> Luck:
        return self._match.bot_luck()


class Leg:
    """A `GameLike`. In the caverns each seat's figure is its cat."""

    def __init__(self, voyage: Game, name: LegName) -> None:
        self.match = LegMatch(voyage, name)
        self._voyage, self._name = voyage, name
        self._seats_from: tuple[Seat, ...] = ()  # the voyage's seats when `_seats` was made
        self._seats: tuple[Seat, ...] = ()

    @property
    def seats(self) -> tuple[Seat, ...]:
        if self._seats_from is not self._voyage.seats:
            self._seats_from = self._voyage.seats
            self._seats = cat_seats(self._voyage) if self._name == "caverns" else self._voyage.seats
        return self._seats
