"""The stack of scenes, and the transitions between them: an overlay fades in, and a full screen comes by a wipe."""

from abc import ABC, abstractmethod

import pygame

from game.seats import Seat
from scenes.shell import wipes
from scenes.ui.focus import Focus
from scenes.ui.input import Intent
from scenes.ui.tween import ease
from scenes.ui.widgets import Ui
from sprites.bank import Tune
from sprites.cache import NotReadyError

_WIPE_SECONDS, _FADE_SECONDS = 0.45, 0.16
_LONGEST_WAIT = 2.0  # for a new scene's pictures, after which they are made in one go
_UNDERGROUND: tuple[Tune, ...] = ("caverns", "boss")  # where no wave comes


class BaseScene(ABC):
    """All that the stack and the app use of a scene. Screens subclass `Scene`, which also holds the app."""

    veil: float | None = None  # an overlay shows the scene below it, frozen and dimmed by this much
    blurs = True  # and out of focus
    answers_below = False  # an overlay that is part of the question which the scene below is asking
    in_game = False
    pauses = False
    tune: Tune = "menu"  # an overlay leaves the music alone

    def __init__(self) -> None:
        self.age = 0.0
        self.focus = Focus()

    @property
    def decider(self) -> Seat | None:
        """The seat that is being asked, for which no other seat's pad may answer."""
        return None

    @property
    def shows_a_secret(self) -> bool:
        """If so it is left with no transition, which would keep its picture on the screen."""
        return False

    @property
    def busy(self) -> bool:
        """Whether something moves fast enough to deserve the full frame rate."""
        return self.age < 1

    def update(self, seconds: float) -> None:
        self.age += seconds

    @abstractmethod
    def draw(self, ui: Ui) -> None:
        """Draw, and declare the controls."""

    def draw_beside_pause(self, ui: Ui) -> None:  # noqa: B027
        """What the pause screen should show of this scene's game."""

    def resume(self) -> None:  # noqa: B027
        """Called when the scene above has closed."""

    def handle(self, intent: Intent) -> None:  # noqa: B027 - most scenes need nothing beyond their controls
        """Input that no control has taken."""

    def put_away(self) -> bool:
        """The window is about to close. Returns whether all that this scene keeps by itself is on the disk."""
        return True

    def cheer(self, figure: str | None) -> bool:
        """The pad of this figure's seat, or else the cheering key, was pressed. Returns whether that was a cheer."""
        return False

    @abstractmethod
    def turn_away(self, seat: Seat) -> None:
        """A pad has tried to answer for a seat that is not its own."""


class Stack:
    """Only the top scene runs, so anything pushed on a game pauses it."""

    def __init__(self) -> None:
        self.scenes: list[BaseScene] = []
        self._changes = 0
        self._starting: float | None = None  # the length of a transition that has yet to take its picture
        self._old: pygame.Surface | None = None
        self._snapshot_buffer: pygame.Surface | None = None  # reused, as fresh memory is slow to get
        self._length = self._elapsed = self._waited = 0.0
        self._wipe: wipes.Wipe = wipes.surf
        self._secret_on_screen = False
        self.loading = False  # the top scene has not been shown yet, and does not run

    @property
    def top(self) -> BaseScene:
        return self.scenes[-1]

    @property
    def decider(self) -> Seat | None:
        return next((scene.decider for scene in reversed(self.scenes) if not scene.answers_below), None)

    @property
    def tune(self) -> Tune | None:
        return next((scene.tune for scene in reversed(self.scenes) if scene.veil is None), None)

    @property
    def in_transition(self) -> bool:
        return self._old is not None or self._starting is not None

    def push(self, scene: BaseScene) -> None:
        self._change([*self.scenes, scene], scene.veil is None)

    def pop(self) -> None:
        self._change(self.scenes[:-1], self.top.veil is None)
        while self.top.answers_below and (seat := self.decider) and not seat.is_person:  # a bot has taken over
            self.scenes.pop()
        self.top.resume()

    def reset(self, scene: BaseScene, wipe: bool = True) -> None:
        self._change([scene], wipe)

    def restore(self, scenes: list[BaseScene]) -> None:
        """Go back to how the stack once stood."""
        self._change(scenes, wipe=True)
        self.top.resume()

    def refresh(self) -> None:
        """The top scene shows something quite new: fade over to it once its pictures are made."""
        self._change(self.scenes, wipe=False)

    def _change(self, scenes: list[BaseScene], wipe: bool) -> None:
        if self.scenes:
            self._starting = _WIPE_SECONDS if wipe else _FADE_SECONDS
        self.scenes = scenes
        self._changes += 1

    def update(self, seconds: float) -> None:
        if self.loading:
            self._waited += seconds
            return
        self._elapsed += seconds
        if self._elapsed >= self._length:
            self._old = None
        self.top.update(seconds)

    def draw(self, ui: Ui, patience: float | None = None) -> bool:
        """Returns whether the picture changed. A new scene gets `patience` seconds a frame to make its pictures."""
        ui.page.stamps.clear()  # of a frame that was given up
        ui.controls.focus = self.top.focus
        if self._starting is not None and self._secret_on_screen:
            self._starting = self._old = None
        self._secret_on_screen |= self.top.shows_a_secret  # even if the drawing fails half way
        if self._starting is not None:
            self._starting = _FADE_SECONDS if ui.calm else self._starting
            self._old, self._length, self._starting = self._snapshot(ui.surface), self._starting, None
            self._elapsed, self._waited, self.loading = 0, 0, True
            self._wipe = wipes.cat_head if self.tune in _UNDERGROUND else wipes.surf
            if patience is not None and self._length == _WIPE_SECONDS:  # making the scene has used this frame up
                self._draw_transition(ui, self._old, 0)
                return True
        old = self._old if self._old is not None and self._old.size == ui.size else None
        may_wait, self.loading = self.loading and old is not None and self._waited < _LONGEST_WAIT, False
        ui.fleeting = patience is not None and not may_wait
        try:
            with ui.deadline.within(patience if may_wait else None):
                self._draw_scene(ui, len(self.scenes) - 1)
                ui.end_frame()
        except NotReadyError:
            self.loading = True
            ui.page.stamps.clear()
            ui.begin_frame()
        changed = ui.paint()
        self._secret_on_screen = self.top.shows_a_secret
        if old is not None:
            self._draw_transition(ui, old, ease(self._elapsed / self._length))
        return changed or old is not None

    def _snapshot(self, surface: pygame.Surface) -> pygame.Surface:
        if self._snapshot_buffer is None or self._snapshot_buffer.size != surface.size:
            self._snapshot_buffer = pygame.Surface(
                surface.size
            )  # not like the window, whose alpha on macOS would spoil a fade
        self._snapshot_buffer.set_alpha(None)
        self._snapshot_buffer.set_colorkey(None)
        self._snapshot_buffer.blit(surface)
        return self._snapshot_buffer

    def _draw_scene(self, ui: Ui, depth: int) -> None:
        scene = self.scenes[depth]
        if (veil := scene.veil) is not None:

            def paint_below() -> None:
                pointer, ui.controls.pointer, ui.controls.hovered = ui.controls.pointer, None, None
                try:
                    self._draw_scene(ui, depth - 1)
                finally:
                    ui.begin_frame()  # nothing below can be clicked or read
                    ui.controls.pointer = pointer
                if scene.blurs:
                    ui.blur()
                ui.veil(veil)

            ui.still(("below", depth, self._changes), paint_below)
        scene.draw(ui)

    def _draw_transition(self, ui: Ui, old: pygame.Surface, progress: float) -> None:
        if not progress:
            wipes.draw_waiting(ui, old, self._waited if self._length == _WIPE_SECONDS else 0)
        elif self._length == _FADE_SECONDS:
            wipes.fade(ui, old, progress)
        else:
            self._wipe(ui, old, progress)
