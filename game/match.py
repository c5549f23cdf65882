"""The referee. During a game every change to a position goes through a `Match`."""

from collections.abc import Callable, Collection, Generator, Iterable, Mapping, Sequence
from itertools import count, islice
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from game.core import OVER, Action, Event, Log, Position, View
from game.luck import Luck, Streams

P = TypeVar("P", bound=Position)
P_co = TypeVar("P_co", bound=Position, covariant=True)
_Bot = Callable[[Any, Luck], Generator[None, None, Action]]

_LOOK_FOR_A_STAND_OFF = 16  # every so many decisions, as it would slow quick games down


class IllegalActionError(ValueError):
    pass


class _Before(NamedTuple, Generic[P]):
    position: P
    decisions: int
    events: int


class Question(View):
    """The view of the seat that is to act, with the actions that the referee has listed. It lasts until the answer.

    The copy with the secrets taken out is made only if the bot looks at it.
    """

    __slots__ = ("_actions", "_position", "_view", "seat", "setup")

    def __init__(self, position: Position) -> None:
        self.seat, self.setup = position.to_act, position.setup
        self._position, self._actions = position, tuple(position.legal_actions())
        self._view: Any = None

    def legal_actions(self) -> Sequence[Action]:
        return self._actions

    def sample(self, luck: Luck) -> Position:
        world: Position = self._look().sample(luck)
        return world

    @property
    def known(self) -> Any:
        return self._look().known

    def _look(self) -> Any:
        if self._view is None:
            self._view = self._position.view(self.seat)
        return self._view


class MatchLike(Protocol[P_co]):
    """What the screens use of a `Match`. One leg of a voyage offers the same, without being a match of its own."""

    @property
    def position(self) -> P_co: ...
    @property
    def seed(self) -> str: ...
    @property
    def decisions(self) -> int: ...
    @property
    def events(self) -> list[Event]: ...
    @property
    def over(self) -> bool: ...
    @property
    def can_undo(self) -> bool: ...
    def play(self, seat: int, action: Action, *, follows: bool = False) -> tuple[Event, ...]: ...
    def interrupt(self, action: Action) -> tuple[Event, ...]: ...
    def undo(self) -> None: ...
    def forget_undo(self) -> None: ...
    def bot_luck(self) -> Luck: ...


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
        streams = Streams(seed, draws or {})
        self._roll, self.draws = streams.below, streams.drawn
        self.decisions = decisions
        self.events = list(events)
        self._recording = recording
        self._undo: list[_Before[P]] = []
        self._undo_seat = OVER
        position.settle(self._roll, self.events if recording else None)

    @property
    def over(self) -> bool:
        return self.position.to_act == OVER

    def ask(self) -> Question | None:
        """None once the game is over."""
        return None if self.over else Question(self.position)

    def play(self, seat: int, action: Action, follows: bool = False) -> tuple[Event, ...]:
        """Play one action. One that `follows` the last, as the steps of a path do, is undone together with it."""
        if seat != self.position.to_act or action not in self.position.legal_actions():
            raise IllegalActionError(f"seat {seat} cannot play {action} now")
        return self._play_and_record(seat, action, follows)

    def play_bots(self, bots: Sequence[_Bot], limit: int | None = None) -> Generator[None, None, None]:
        """`ask`, `bot_luck` and `play` in one loop, until the end, a stand-off or `limit` more decisions.

        Each decision's actions are listed only once, and one question and one luck serve for all.
        """
        position, roll, question, luck = self.position, self._roll, Question(self.position), self.bot_luck()
        keeps_track = self._recording or self.people or self._undo
        for made in islice(count(), limit):
            seat = question.seat = position.to_act
            if seat == OVER or (not made % _LOOK_FOR_A_STAND_OFF and position.stands_off):
                return
            actions = question._actions = tuple(position.legal_actions())
            question._view = None
            action = yield from bots[seat](question, luck.restart(f"bot {self.decisions}"))
            for listed in actions:
                if listed is action:  # as is usual, and comparing by value is slow
                    break
            else:
                if action not in actions:
                    raise IllegalActionError(f"seat {seat} cannot play {action} now")
            if keeps_track:
                self._play_and_record(seat, action, False)
            else:
                position.apply(action, None)
                self.decisions += 1
                position.settle(roll, None)

    def _play_and_record(self, seat: int, action: Action, follows: bool) -> tuple[Event, ...]:
        position = self.position
        if seat != self._undo_seat:
            self._undo.clear()
            self._undo_seat = seat
        if seat in self.people and not follows:
            self._undo.append(_Before(position.copy(), self.decisions, len(self.events)))
        log: Log = [] if self._recording or self._undo else None
        position.apply(action, log)
        self.decisions += 1
        drawn = self.draws.copy()
        position.settle(self._roll, log)
        if self.draws != drawn:
            self._undo.clear()
        if self._undo and position.to_act != seat:
            del self._undo[:-1]  # once another seat is to act, only the last action can be undone
        if not log:
            return ()
        if any(event.final for event in log):
            self._undo.clear()
        self.events += log
        return tuple(log)

    def interrupt(self, action: Action) -> tuple[Event, ...]:
        """Play one of the position's `table_actions`. Nothing before it can be undone."""
        if action not in self.position.table_actions():
            raise IllegalActionError(f"the table cannot play {action} now")
        log: list[Event] = []
        self._undo.clear()
        self.position.apply(action, log)
        self.decisions += 1
        self.position.settle(self._roll, log)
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

    def forget_undo(self) -> None:
        self._undo.clear()

    def bot_luck(self) -> Luck:
        """A stream for this decision alone, so that a resumed game equals an unbroken one."""
        return Luck(self.seed, f"bot {self.decisions}")
