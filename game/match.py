"""The referee: the only door through which a position changes during a game."""

from collections.abc import Collection, Iterable, Mapping
from typing import Generic, NamedTuple, TypeVar

from game.core import CHANCE, OVER, Action, Event, Log, Outcome, Position
from game.luck import Luck, draw

P = TypeVar("P", bound=Position)


class IllegalActionError(ValueError):
    pass


class _Before(NamedTuple, Generic[P]):
    position: P
    decisions: int
    events: int


class Match(Generic[P]):
    """Checks an action, applies it, rolls whatever follows, and records the events."""

    def __init__(
        self,
        position: P,
        seed: str,
        *,
        people: Collection[int] = (),
        draws: Mapping[str, int] | None = None,
        decisions: int = 0,
        events: Iterable[Event] = (),
        recording: bool = True,
    ) -> None:
        self.position = position
        self.seed = seed
        self.people = people  # only they can undo, so nobody else pays for the copies
        self.draws = dict(draws or {})  # how many outcomes each stream has given
        self.decisions = decisions
        self.events = list(events)
        self._recording = recording
        self._undo: list[_Before[P]] = []
        self._undo_seat = OVER
        self._settle(self.events if recording else None)

    @property
    def over(self) -> bool:
        return self.position.to_act == OVER

    def play(self, seat: int, action: Action, *, follows: bool = False) -> tuple[Event, ...]:
        """Play one action. One that `follows` the last, as the steps of a path do, is undone together with it."""
        position = self.position
        if seat != position.to_act or action not in position.legal_actions():
            raise IllegalActionError(f"seat {seat} cannot play {action} now")
        if seat != self._undo_seat:
            self._undo.clear()
            self._undo_seat = seat
        if seat in self.people and not follows:
            self._undo.append(_Before(position.copy(), self.decisions, len(self.events)))
        log: Log = [] if self._recording or self._undo else None
        position.apply(action, log)
        self.decisions += 1
        self._settle(log)
        if not log:
            return ()
        if any(event.final for event in log):
            self._undo.clear()
        self.events += log
        return tuple(log)

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    def undo(self) -> None:
        if not self._undo:
            raise IllegalActionError("there is nothing to undo")
        self.position, self.decisions, events = self._undo.pop()
        del self.events[events:]

    def bot_luck(self) -> Luck:
        """A stream for this decision alone, so that a resumed game equals an unbroken one."""
        return Luck(self.seed, f"bot {self.decisions}")

    def _settle(self, log: Log) -> None:
        while self.position.to_act == CHANCE:
            self._undo.clear()
            self.position.apply(self._draw(), log)

    def _draw(self) -> Outcome:
        outcomes = self.position.chance_outcomes()
        stream = outcomes[0][0].stream
        n = self.draws.get(stream, 0)
        self.draws[stream] = n + 1
        ticket = draw(self.seed, stream, n, sum(weight for _, weight in outcomes))
        for outcome, weight in outcomes[:-1]:
            ticket -= weight
            if ticket < 0:
                return outcome
        return outcomes[-1][0]
