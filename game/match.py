"""The referee: the only door through which a position changes during a game."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from game.core import OVER, Action, Event, Log, Position, View
from game.luck import Luck, draw

P = TypeVar("P", bound=Position)


class IllegalActionError(ValueError):
    pass


class _Before(NamedTuple, Generic[P]):
    position: P
    decisions: int
    events: int


class Question(View):
    """A seat's view for the length of one decision, with the actions that the referee has listed.

    The copy with the secrets taken out is made only if the bot looks at it, which it must do before it answers.
    """

    __slots__ = ("_actions", "_position", "_view", "seat")

    def __init__(self, position: Position, seat: int, actions: tuple[Action, ...]) -> None:
        self.seat = seat
        self._position: Any = position
        self._actions = actions
        self._view: Any = None

    def legal_actions(self) -> Sequence[Action]:
        return self._actions

    def sample(self, luck: Luck) -> Position:
        world: Position = self._look().sample(luck)
        return world

    @property
    def setup(self) -> Any:
        return self._position.setup

    @property
    def known(self) -> Any:
        return self._look().known

    def _look(self) -> Any:
        if self._view is None:
            self._view = self._position.view(self.seat)
        return self._view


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
        self._asked: tuple[int, Sequence[Action]] | None = None  # the seat and actions of the open question
        position.settle(self._roll, self.events if recording else None)

    @property
    def over(self) -> bool:
        return self.position.to_act == OVER

    def ask(self) -> Question | None:
        """None once the game is over. The next `play` is checked against the same list, so it is made only once."""
        position = self.position
        seat = position.to_act
        if seat == OVER:
            return None
        actions = tuple(position.legal_actions())
        self._asked = seat, actions
        return Question(position, seat, actions)

    def play(self, seat: int, action: Action, *, follows: bool = False) -> tuple[Event, ...]:
        """Play one action. One that `follows` the last, as the steps of a path do, is undone together with it."""
        position = self.position
        to_act, actions = self._asked or (position.to_act, position.legal_actions())
        self._asked = None
        if seat != to_act or not _is_among(action, actions):
            raise IllegalActionError(f"seat {seat} cannot play {action} now")
        if seat != self._undo_seat:
            self._undo.clear()
            self._undo_seat = seat
        if seat in self.people and not follows:
            self._undo.append(_Before(position.copy(), self.decisions, len(self.events)))
        log: Log = [] if self._recording or self._undo else None
        position.apply(action, log)
        self.decisions += 1
        position.settle(self._roll, log)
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
        self._asked = None

    def bot_luck(self) -> Luck:
        """A stream for this decision alone, so that a resumed game equals an unbroken one."""
        return Luck(self.seed, f"bot {self.decisions}")

    def _roll(self, stream: str, bound: int) -> int:
        self._undo.clear()
        n = self.draws.get(stream, 0)
        self.draws[stream] = n + 1
        return draw(self.seed, stream, n, bound)


def _is_among(action: Action, actions: Sequence[Action]) -> bool:
    """It is usually one of the very objects listed, and comparing by value is slow."""
    for listed in actions:
        if listed is action:
            return True
    return action in actions
