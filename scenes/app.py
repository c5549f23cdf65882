"""The window and its loop."""

import math
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import pygame

from maps import own
from saves import settings
from saves.files import DataDir
from saves.profiles import Profiles
from scenes.keeper import Keeper
from scenes.pace import BUSY_RATE, HIDDEN_RATE, Pace
from scenes.stack import Scene, Stack
from scenes.ui.controls import Controls
from scenes.ui.input import Click, Dropped, Hover, Intent, Key, Point, intent_of
from scenes.ui.widgets import Ui

_LOOK_AGAIN_SECONDS = 1
_LONGEST_STEP = 0.1  # a stall must not make an animation skip
_LOADING_SECONDS = 0.01  # of each frame, until a new scene has all its pictures
_SPOILING = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWSHOWN, pygame.WINDOWDISPLAYCHANGED)


class Screens(NamedTuple):
    """Those that the app itself calls up. They import it, so it is handed them."""

    menu: Callable[["App"], Scene]
    ask_before_quitting: Callable[["App"], Scene]
    take_dropped_file: Callable[["App", Path], None]


class App:
    def __init__(self, window: pygame.Window, data: DataDir, screens: Screens) -> None:
        self.window = window
        self.data = data
        self.settings, self.settings_problem = settings.load(data.settings)
        self.profiles = Profiles(data.profiles)
        self.stack = Stack()
        self.controls = Controls()
        self.ui = Ui(window.get_surface(), self.controls)
        self.keeper = Keeper(data.saves, self.profiles)
        self.running = True
        self._screens = screens
        self._last_warning: Scene | None = None
        self._maps: list[own.Report] = []
        self._maps_seen_at = -math.inf
        self._hidden = False
        self._last_input = 0.0
        self.tick: Callable[[int], float] = pygame.Clock().tick  # waits for the next frame, and gives milliseconds
        if self.settings.full_screen:
            window.set_fullscreen(desktop=True)

    def run(self) -> None:
        pace = Pace()
        while self.running:
            lively = self.stack.top.busy or self.stack.in_transition or self.controls.time - self._last_input < 0.5
            rate = HIDDEN_RATE if self._hidden else BUSY_RATE if lively else pace.idle_rate
            seconds, started = self.tick(rate) / 1000, time.perf_counter()
            self.frame(min(seconds, _LONGEST_STEP), _LOADING_SECONDS)
            if not lively:
                pace.note(time.perf_counter() - started)

    def frame(self, seconds: float, patience: float | None = None) -> None:
        self.update(seconds)
        if not self._hidden:
            self.draw(patience)

    def update(self, seconds: float) -> None:
        self.controls.time += seconds
        for event in pygame.event.get():
            if event.type == pygame.QUIT:  # which SDL also sends when the window is closed
                self.quit()
            elif event.type == pygame.WINDOWMINIMIZED:
                self._hidden = True
            elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWFOCUSGAINED):
                self._hidden = False
                self.ui.page.bare()
            elif event.type in _SPOILING:
                self.ui.page.bare()  # what the window held may be gone
            elif (intent := intent_of(event)) is not None:
                self._last_input = self.controls.time
                self._dispatch(intent)
        if not self._hidden:
            top = self.stack.top
            self.stack.update(seconds)
            if self.stack.top is not top:
                self.controls.all.clear()

    def draw(self, patience: float | None = None) -> None:
        surface = self.window.get_surface()
        if surface.size != self.ui.size or surface is not self.ui.page.surface:
            self.ui = Ui(surface, self.controls)
        self.ui.begin_frame()
        if self.stack.draw(self.ui, patience):
            self.window.flip()

    def go_home(self) -> None:
        self.keeper.leave()
        self.stack.reset(self._screens.menu(self))

    def quit(self) -> None:
        """If that would lose moves it asks first, unless it is asking already."""
        self.keeper.flush()
        at_risk = self.keeper.unsaved() or (self.keeper.open and self.keeper.open.autosave.problem)
        if at_risk and self.stack.top is not self._last_warning:
            self._last_warning = self._screens.ask_before_quitting(self)
            self.stack.push(self._last_warning)
        else:
            self.running = False

    def own_maps(self, now: bool = False) -> list[own.Report]:
        """What is in the players' maps folder, which they may be changing while we look."""
        if now or self.controls.time - self._maps_seen_at > _LOOK_AGAIN_SECONDS:
            self._maps, self._maps_seen_at = own.scan(self.data.maps), self.controls.time
        return self._maps

    def set_speed(self, speed: settings.Speed) -> None:
        self.settings.speed = speed
        self.store_settings()

    def store_settings(self) -> None:
        failure = settings.store(self.data.settings, self.settings)
        self.settings_problem = failure or settings.load(self.data.settings)[1]

    def toggle_full_screen(self) -> None:
        self.settings.full_screen = not self.settings.full_screen
        if self.settings.full_screen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
        self.store_settings()

    def _dispatch(self, intent: Intent) -> None:
        taken = False
        match intent:
            case Hover(at):
                self.controls.pointer = None if at is None else self._to_stage(at)
            case Click(at):
                self.controls.pointer = self._to_stage(at)
                taken = self.controls.press(self.controls.pointer)
            case Dropped(path):
                self.controls.all.clear()
                self._screens.take_dropped_file(self, path)
            case Key.FULL_SCREEN:
                self.toggle_full_screen()
            case Key():
                taken = self.controls.press(intent)
        if not taken:
            self.stack.top.handle(intent)

    def _to_stage(self, at: Point) -> Point:
        """On a dense screen the pointer is reported in points, while the surface is in pixels."""
        density = self.ui.size[0] / max(1, self.window.size[0])
        return self.ui.to_stage((at[0] * density, at[1] * density))
