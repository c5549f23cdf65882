"""A game in progress: it feeds people's and bots' actions to the match, saves, and plays the events back in order."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, Protocol, TypeVar

from game.bots import Bot, Thinking
from game.core import Action, Event, Position
from game.match import MatchLike
from game.seats import Seat, people
from saves.autosave import Autosave
from scenes.shell.thinking import think_for_a_frame
from scenes.table import fallback
from scenes.ui.tween import Animation, Clock

P = TypeVar("P", bound=Position)

_HURRY = 6


class GameLike(Protocol):
    """What a table needs of a game: a `saves.format.Game`, or one leg of a voyage."""

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The same tuple until a seat changes hands, which is how the table notices that."""

    @property
    def match(self) -> MatchLike[Any]: ...


class Presenter(Protocol):
    """The scene that is showing the game."""

    def animate(self, event: Event) -> Animation:
        """Show one event."""

    def catch_up(self) -> None:
        """Every event has been shown, or some were undone: show the position as it is."""

    def obvious_action(self) -> Action | None:
        """What the person to act would surely choose, so that nobody need be asked."""

    def report(self, error: Exception) -> None:
        """A bot has failed, and a simpler one is taking its place."""


class Table(Generic[P]):
    def __init__(self, game: GameLike, autosave: Autosave | None, bots: Mapping[str, Bot]) -> None:
        self._game = game
        self._seated = game.seats
        self.autosave = autosave
        self.people = people(game.seats)
        self._onlookers = set(self.people)  # whoever has handed a seat to a bot may still be on the couch
        self.clock = Clock()
        self.hurried = False
        self.questions = 0  # how often a person has been asked, which an undo does afresh
        self.bot_is_acting = False  # what is being played back is a bot's doing
        self.forked_at = self.match.decisions  # when the autosave moved to a file of its own, if it has
        self._bots = bots
        # In a new game, what chance did before the first decision is still to be played back.
        self._events: deque[Event] = deque(() if self.match.decisions else self.match.events)
        self._animation: Animation | None = None
        self._plan: deque[Action] = deque()
        self._planner = 0
        self._last_action: Action | None = None
        self._thinking: Thinking | None = None
        self._asking = False
        self._interrupted = False  # since the last decision
        self.lingering: int | None = None  # a person whose move the rules have ended, and who has yet to press Done
        self.thrower: int | None = None  # a person whose dice wait to be thrown
        self.skipping = False  # the playback runs as fast as it can, until `relax` is called or a person is needed

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self._game.seats

    @property
    def match(self) -> MatchLike[P]:
        return self._game.match

    @property
    def viewer(self) -> int | None:
        """Secrets are shown openly only to a person who is alone at the screen."""
        return self.people[0] if len(self._onlookers) == len(self.people) == 1 else None

    @property
    def position(self) -> P:
        return self.match.position

    @property
    def asking(self) -> int | None:
        """The person whose decision the table is waiting for."""
        return self.position.to_act if self._asking else None

    @property
    def awaited(self) -> int | None:
        """The person without whom nothing more will happen."""
        return next((seat for seat in (self.thrower, self.lingering) if seat is not None), self.asking)

    @property
    def can_undo(self) -> bool:
        return self.awaited is not None and self.thrower is None and self.match.can_undo

    @property
    def played_back(self) -> bool:
        """Whether every event has been shown."""
        return not self._events and not self._animation

    @property
    def next_event(self) -> Event | None:
        return self._events[0] if self._events else None

    def may_see(self, event: Event) -> bool:
        return event.known_to(self.viewer)

    def shown_events(self) -> list[Event]:
        """The history so far, without secrets and without what has yet to be played back or thrown."""
        shown = self.match.events[: len(self.match.events) - len(self._events) - (self.thrower is not None)]
        return [event for event in shown if self.may_see(event)]

    def play(self, actions: Iterable[Action]) -> None:
        """Play actions one at a time, for as long as they stay legal. A run of one kind undoes as one."""
        self._notice_hand_over()
        self._plan, self._planner = deque(actions), self.position.to_act
        self._play(self._plan.popleft())

    def interrupt(self, action: Action) -> None:
        """Play one of the position's `table_actions`. Planned actions are dropped; pending events are still shown."""
        self._plan.clear()
        self._asking, self._thinking, self.lingering, self.hurried = False, None, None, bool(self._events)
        self._interrupted = True
        self._events += self.match.interrupt(action)
        self._save()

    def linger(self, seat: int) -> Animation:
        """Hold the playback until `move_on`, so that a click which was meant for this move cannot land in the next."""
        if seat in self.people and not (self.match.over or self._interrupted):
            self.lingering = seat
            self.relax()
            while self.lingering in self.people:  # or until a bot has taken the seat
                yield
            self.lingering = None

    def await_throw(self, seat: int, waiting: Callable[[], bool]) -> Animation:
        """Hold the playback while a person's dice are `waiting`."""
        self.thrower = seat
        self.relax()
        while seat in self.people and not self._interrupted and waiting():
            yield
        self.thrower = None

    def move_on(self) -> None:
        if self.position.to_act != self.lingering:
            self.match.forget_undo()  # the last action was no mere pass, so it is not the next player's to take back
        self.lingering = None

    def undo(self, presenter: Presenter) -> None:
        self.match.undo()
        self._events.clear()
        self._plan.clear()
        self._animation = self.lingering = None
        self.questions += 1
        self._save()
        presenter.catch_up()

    def hurry(self) -> None:
        """Speed the playback up until a person is needed."""
        self.hurried = self.awaited is None

    def relax(self) -> None:
        self.hurried = self.skipping = False

    def skip(self) -> None:
        self.hurried = self.skipping = self.awaited is None

    def update(self, seconds: float, presenter: Presenter) -> None:
        self._advance_clock(seconds)
        self._notice_hand_over()
        if self._animation or self._events:
            self._play_back(presenter)
        # Nothing is decided until the last action is on the disk, so that at most one can be lost.
        elif not self._asking and not self.match.over and not (self.autosave and self.autosave.busy):
            self._decide(presenter)
            if self._events:
                self._play_back(presenter)

    def _notice_hand_over(self) -> None:
        """If a seat has changed hands, its decision starts afresh."""
        if self._seated is not self.seats:
            self._seated, self.people = self.seats, people(self.seats)
            self._onlookers.update(self.people)
            self._asking, self._thinking = False, None
            self._plan.clear()

    def _advance_clock(self, seconds: float) -> None:
        self.clock.advance(seconds * (_HURRY if self.hurried else 1))

    def _save(self) -> None:
        if self.autosave:
            self.forked_at = self.forked_at if self.autosave.forked else self.match.decisions
            self.autosave.save()

    def _play_back(self, presenter: Presenter) -> None:
        while self._animation or self._events:
            self._animation = self._animation or presenter.animate(self._events.popleft())
            if next(self._animation, True) is None:
                return
            self._animation = None

    def _decide(self, presenter: Presenter) -> None:
        seat = self.position.to_act
        if self._thinking is None:
            presenter.catch_up()
        if self._plan and seat == self._planner and self._plan[0] in self.position.legal_actions():
            planned = self._plan.popleft()
            self._play(planned, follows=type(planned) is type(self._last_action))
            return
        self._plan.clear()
        if seat not in self.people:
            self._think(seat, presenter)
        elif (action := presenter.obvious_action()) is not None:
            self._play(action, follows=True)
        else:
            self._asking = True
            self.relax()
            self.questions += 1

    def consult(self, level: str, presenter: Presenter) -> Thinking:
        """What a bot would do for the seat that is to act."""
        return fallback.think(self.match, self._bots, level, presenter.report)

    def _think(self, seat: int, presenter: Presenter) -> None:
        self._thinking = self._thinking or self.consult(self.seats[seat].player, presenter)
        if (action := think_for_a_frame(self._thinking)) is not None:
            self._thinking = None
            self._play(action)

    def _play(self, action: Action, follows: bool = False) -> None:
        self._asking, self._interrupted, self._last_action = False, False, action
        self.bot_is_acting = self.position.to_act not in self.people
        self._events += self.match.play(self.position.to_act, action, follows=follows)
        self._save()
