"""The stack of scenes, and the transitions between them: an overlay fades in, and a full screen comes by a wipe."""

import math
from abc import ABC, abstractmethod

import pygame

from game.seats import Seat
from scenes.shell import background_task, wipes
from scenes.system import heap
from scenes.ui.allowance import Allowance
from scenes.ui.focus import Focus
from scenes.ui.input import Intent
from scenes.ui.tween import ease
from scenes.ui.widgets import Ui
from sprites.bank import Tune

_WIPE_SECONDS, _FADE_SECONDS = 0.45, 0.16
_LONGEST_WAIT = 2.0  # for a new scene's pictures, after which they are made in one go
_UNSEEN_PATIENCE = (2.5, 2.5, 2.5, 2.5, 4, 8)  # times as much, in each try: one that needs many does with fewer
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
        self._starting: float | None = None  # the length of a transition that has yet to begin
        self._ui: Ui | None = None  # on which the last frame was drawn
        self._yarn: wipes.Yarn | None = None
        self._length = self._elapsed = self._waited = self._progress = 0.0
        self._wipe: wipes.Wipe = wipes.surf
        self._secret_on_screen = False
        self._stalled = False  # the new scene gets no further until its still has been painted
        self._patience = iter(_UNSEEN_PATIENCE)
        self.loading = False  # the top scene has not been shown yet, and does not run
        self.lacking = False  # the last frame left something to the next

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
        return self._starting is not None or self.loading or self._elapsed < self._length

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
        self.top.update(seconds)

    def draw(self, ui: Ui, patience: float | None = None) -> list[pygame.Rect]:
        """Returns where the picture changed. A frame spends about `patience` seconds on making pictures.

        A new scene is drawn unseen, frame after frame, until it lacks none. The window keeps the old picture meanwhile.
        """
        ui.page.stamps.clear()  # of a frame that failed
        ui.controls.focus, ui.fleeting = self.top.focus, patience is not None
        if ui is not self._ui or (self._starting is not None and self._secret_on_screen):  # no picture to keep
            _leave_backstage(ui, shown=False)
            # At launch the large pictures may follow. Otherwise they were on the screen, and would blink.
            patience = math.inf if self._ui is None and patience is not None else None
            self._ui, self._starting, self._yarn, self._length, self.loading = ui, None, None, 0, False
        self._secret_on_screen |= self.top.shows_a_secret  # even if the drawing fails half way
        if self._starting is not None:
            self._begin_transition(ui, _FADE_SECONDS if ui.calm else self._starting)
            if patience is not None and self._length == _WIPE_SECONDS:  # making the scene has used this frame up
                return []
        if self.loading:
            return self._load(ui, patience if self._waited < _LONGEST_WAIT else None)
        self._draw_top(ui, allowance := Allowance(patience))
        self.lacking = bool(allowance.missed)
        painted = ui.paint()
        if (new := ui.page.backstage) is None:
            return painted
        if self._elapsed >= self._length:
            _leave_backstage(ui, shown=True)
            heap.trim()  # of the last screen's pictures
        elif (progress := ease(self._elapsed / self._length)) > 0:
            self._wipe(ui, new, self._progress, progress)
            self._progress = progress
        return [new.get_rect()]

    def _begin_transition(self, ui: Ui, length: float) -> None:
        _leave_backstage(ui, shown=False)
        self._length, self._starting, self._elapsed, self._waited, self.loading = length, None, 0, 0, True
        wipe = wipes.cat_head if self.tune in _UNDERGROUND else wipes.surf
        self._wipe, self._progress = wipes.fade if length == _FADE_SECONDS else wipe, 0
        self._stalled, self._patience = False, iter(_UNSEEN_PATIENCE)
        ui.cache.forget_expected()

    def _load(self, ui: Ui, patience: float | None) -> list[pygame.Rect]:
        # Drawing beside the loading threads would only fight them for Python's lock. A backdrop hardly needs it.
        waits = not background_task.all_done() or ui.cache.busy or (self._stalled and ui.stills.busy)
        if patience is None or not waits:
            allowance = Allowance(patience and patience * next(self._patience, _UNSEEN_PATIENCE[-1]), unseen=True)
            self._draw_top(ui, allowance)
            self._stalled = not allowance.used_up
            if not allowance.missed and not allowance.used_up:  # painting all of it gets a frame of its own
                return self._finish_loading(ui)
            ui.discard()
        ui.begin_frame()  # nothing can be clicked or read yet
        if self._length == _WIPE_SECONDS and self._waited > wipes.YARN_DELAY:
            self._yarn = self._yarn or wipes.Yarn(ui)
        return [self._yarn.draw(ui, self._waited)] if self._yarn else []

    def _finish_loading(self, ui: Ui) -> list[pygame.Rect]:
        ui.page.go_backstage(ui.stills.lend())
        ui.paint()
        yarn, self._yarn, self.loading = self._yarn, None, False
        return [yarn.put_away(ui)] if yarn else []

    def _draw_top(self, ui: Ui, allowance: Allowance) -> None:
        ui.allowance = allowance
        try:
            self._draw_scene(ui, len(self.scenes) - 1)
            ui.end_frame()
            if self.loading:
                wipes.prepare(ui, self._wipe)
        finally:
            ui.allowance = Allowance()
        self._secret_on_screen = self.top.shows_a_secret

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
                ui.dim(veil)

            ui.still(("below", depth, self._changes), paint_below)
        scene.draw(ui)


def _leave_backstage(ui: Ui, shown: bool) -> None:
    if backstage := ui.page.backstage:
        ui.stills.take_back(backstage)
    ui.page.leave_backstage(shown)
