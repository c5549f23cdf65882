"""What every scene with a game on it shares: the pace, the corner buttons, the prompt, and undo."""

from abc import abstractmethod
from typing import Generic

from pygame import FRect

from game.core import Action, Event
from game.language import _
from game.seats import Seat
from scenes.app import App
from scenes.stack import Scene
from scenes.table.effects import Effects
from scenes.table.pause import draw_pause_button
from scenes.table.replay import Replay
from scenes.table.table import P, Table
from scenes.table.toast import Toast
from scenes.ui.canvas import around
from scenes.ui.input import Click, Intent, Key
from scenes.ui.tween import Animation, clamp, wave
from scenes.ui.widgets import Icon, Row, Ui, spread
from sprites.palette import CREAM, ORANGE, RED, TEAMS, WHITE

_SPEEDS = {"slow": 0.65, "normal": 1.0, "fast": 2.2}
_COMPLAINT_SECONDS = 3
_NOTICE_DECISIONS = 12


def whose_turn(seat: Seat) -> Row:
    return [Icon(f"faces/{seat.figure}"), _("{name}’s turn").format(name=seat.name)]


class TableScene(Scene, Generic[P]):
    def __init__(self, app: App, table: Table[P]) -> None:
        super().__init__(app)
        self.table = table
        self.clock = table.clock
        self.effects = Effects(table.clock)
        self.toast = Toast(table.clock)
        self._complaint: Row = ()
        self._complained_at = 0.0

    @abstractmethod
    def animate(self, event: Event) -> Animation: ...

    @abstractmethod
    def catch_up(self) -> None: ...

    @abstractmethod
    def obvious_action(self) -> Action | None: ...

    @abstractmethod
    def open_notebook(self) -> None: ...

    @abstractmethod
    def open_log(self) -> None: ...

    @property
    def busy(self) -> bool:
        return self.table.asking is None or self.effects.active

    @property
    def replaying(self) -> bool:
        return isinstance(self.table, Replay)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.table.update(seconds * _SPEEDS[self.app.settings.speed], self)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Click) or intent == Key.CONFIRM:
            self.table.hurry()

    def play(self, *actions: Action) -> None:
        self._complaint = ()
        self.table.play(actions)

    def complain(self, row: Row) -> None:
        """Say why a click did nothing."""
        self._complaint, self._complained_at = row, self.age

    def hand_over(self, seat: int) -> Animation:
        """A new turn begins. People who share the mouse are told loudly whose it is."""
        self.app.controls.beware()
        player = self.table.seats[seat]
        if player.is_person or not self.table.people:
            self.table.relax()
        if player.is_person and len(self.table.people) > 1:
            yield from self.toast.show(whose_turn(player), TEAMS[player.figure], 0.9)
        else:
            yield from self.clock.wait(0.3)

    def draw_prompt(self, ui: Ui, row: Row, centre: tuple[float, float] = (960, 1030), widest: float = 1080) -> None:
        """What can be done now, or what is happening."""
        since = self.age - self._complained_at
        refused = bool(self._complaint) and since < _COMPLAINT_SECONDS
        row = self._complaint if refused else row
        if row:
            shake = 12 * wave(since, 0.12) * clamp(1 - since / 0.4) if refused else 0
            if self.table.asking is None and not refused and not self.replaying:
                row = [*row, Icon("speed-fast" if self.table.hurried else "skip")]  # a click anywhere hurries
            rect = around((centre[0] + shake, centre[1]), min(ui.row_width(row, 34) + 70, widest), 72)
            ui.panel(rect, RED if refused else CREAM, 34, drop=6)
            if refused:
                ui.row(row, rect.inflate(-60, 0).move(0, -3), 34, WHITE, outlined=True)
            else:
                ui.row(row, rect.inflate(-60, 0).move(0, -3), 34)

    def draw_corner(self, ui: Ui) -> None:
        log, notebook = spread(2, 100, 84, (1657, 62), 22)
        ui.button("log", log, self.open_log, "log", tip=_("What has happened"))
        ui.button("notebook", notebook, self.open_notebook, "book", tip=_("Notebook"))
        draw_pause_button(ui, self.app)
        ui.controls.hurrying = self.table.asking is None
        if isinstance(self.table, Replay):
            self.table.draw_controls(ui, self.app.go_home)
        if warning := self._warning():
            rect = around((960, 130), 900, 50)
            ui.panel(rect, ORANGE, 26, drop=4)
            ui.row([Icon("warning"), warning], rect.inflate(-40, 0).move(0, -2), 28)

    def _warning(self) -> str:
        autosave = self.table.autosave
        if autosave and autosave.problem:
            return _("This game cannot be saved: {cause}").format(cause=autosave.problem)
        if autosave and autosave.forked and self.table.match.decisions < self.table.forked_at + _NOTICE_DECISIONS:
            return _("This game is open twice, so this window saves a copy of its own")
        return ""

    def draw_undo(self, ui: Ui, rect: FRect) -> None:
        action = self._undo if self.table.can_undo else None
        ui.button("undo", rect, action, "undo", material=ORANGE, key=Key.UNDO, tip=_("Undo"))

    def _undo(self) -> None:
        self._complaint = ()
        self.table.undo(self)
