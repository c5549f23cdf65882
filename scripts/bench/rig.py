"""The real app, run by its own loop, with its frames timed and a script in place of a player."""

import contextlib
import tempfile
import time
from array import array
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import pygame

import main
from game.bots import conclude
from game.registry import GAMES
from game.simulate import play_out
from saves.files import DataDir
from saves.format import Game
from scenes.caverns.ending import EndingScene
from scenes.island.masters.raid_ending import RaidEndingScene
from scenes.island.podium import PodiumScene
from scenes.launch import new_app, open_window
from scenes.registry import open_game
from scenes.shell.app import App
from scenes.shell.startup import read_the_tables, settle
from scenes.table.scene import TableScene
from scenes.table.table import Table
from scenes.ui.input import Key
from scenes.voyage.finale import FinaleScene

_LAST_SCREENS = PodiumScene, RaidEndingScene, EndingScene, FinaleScene
_WAYS_ON = ("go", "next", "stop", "close", "peek", "hide")
_GLANCE_SECONDS, _READING_SECONDS = 0.15, 1.3
_MOST_TRIES = 30

# Resumed once a frame, off the stopwatch. What it yields is done at the start of the frame, on the stopwatch.
Script = Iterator[Callable[[], object] | None]


class Frame(NamedTuple):
    wall: float
    cpu: float  # of the loop's own thread
    slept: float  # before it
    screen: str
    loading: bool


def new_game(command: str, decisions: int = 0) -> Game:
    """As `play COMMAND` would start it, and then played on by `normal` for some decisions."""
    game = next(main.new_games(main.build_parser().parse_args(["play", *command.split()]), 1, recording=True))
    if decisions:
        play_out(game.match, [GAMES[game.kind].bots["normal"]] * len(game.seats), decisions)
    return game


class Rig:
    def __init__(self, app: App) -> None:
        self.app = app
        self.impatient = False  # whether the stand-in hurries every animation

    def run(self, script: Script, real_time: bool = False, step: float | None = None) -> list[Frame]:
        """Unless in real time, the game is told that each frame was on time (or took `step`), and nothing sleeps."""
        app, clock = self.app, self.app.tick
        # In columns: an object for each frame would be ours, but would slow the game's garbage collections.
        walls, cpus, sleeps, screens, loadings = array("d"), array("d"), array("d"), list[str](), list[bool]()
        started: tuple[float, float] | None = None
        finished = False

        def tick(rate: int) -> float:
            nonlocal started, finished
            if started:
                walls.append(time.perf_counter() - started[0])
                cpus.append(time.thread_time() - started[1])
                screens.append(type(app.stack.top).__name__)
                loadings.append(app.stack.loading)
            try:
                deed = next(script)
            except StopIteration:
                deed, app.running, finished = None, False, True
            # Other threads need real time; spinning through empty frames meanwhile would flatter every figure.
            waits = real_time or app.stack.loading or (app.session.open and app.session.open.autosave.busy)
            dozed, passed = time.perf_counter(), clock(rate if waits else 0)
            started = time.perf_counter(), time.thread_time()
            sleeps.append(started[0] - dozed)
            if deed:
                deed()
            return passed if real_time else 1000 * (step if step and not waits else 1 / rate)

        app.tick, app.running = tick, True
        try:
            app.run()
        finally:
            app.tick = clock
        if not finished:
            raise SystemExit("the window was closed, so there are no figures")
        return list(map(Frame, walls, cpus, sleeps, screens, loadings))

    @property
    def table(self) -> Table[Any] | None:
        return self.app.stack.top.table if isinstance(self.app.stack.top, TableScene) else None

    def wait(self, seconds: float) -> Script:
        until = self.app.controls.time + seconds
        while self.app.controls.time < until or self.app.stack.loading:
            yield None

    def open(self, game: Game) -> Script:
        yield partial(open_game, self.app, game)

    def go_home(self) -> Script:
        yield self.app.go_home
        yield from self.wait(1)

    def named(self, prefix: str) -> list[str]:
        return [name for name in self.app.controls.all if name.startswith(prefix)]

    def click(self, *names: str) -> Script:
        """Point at each control, press it, and look at what comes of that."""
        for name in names:
            if (at := self.point(name)) is None:
                raise RuntimeError(f"{type(self.app.stack.top).__name__} has no {name!r}, but {self.named('')}")
            yield from self.wait(_GLANCE_SECONDS)
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                pygame.event.post(pygame.Event(kind, pos=at, button=pygame.BUTTON_LEFT))
            yield from self.wait(_READING_SECONDS)

    def play(self, game: Game, until: Callable[[], bool] = lambda: False) -> Script:
        """To the last screen of the game. A person's seat points at a square, then does what `normal` would."""
        adviser, tries = GAMES[game.kind].bots["normal"], 0
        while not isinstance(self.app.stack.top, _LAST_SCREENS) or not game.match.over:
            if until():
                return
            if (table := self.table) is None:
                if (tries := tries + 1) > _MOST_TRIES:
                    raise RuntimeError(f"the stand-in cannot get past {type(self.app.stack.top).__name__}")
                yield from self._go_on(tries)
                continue
            tries = 0
            if table.lingering is not None:
                yield from self.wait(_GLANCE_SECONDS)
                yield table.move_on
            if table.thrower is not None:
                yield from self.wait(_GLANCE_SECONDS)
                yield partial(self.app.controls.press, Key.CONFIRM)
            if table.asking is None:
                if self.impatient:
                    table.hurry()
                yield None
                continue
            action = conclude(adviser(game.match.position.view(table.asking), game.match.bot_luck()))
            yield None
            self.point(f"square-{getattr(action, 'square', '')}")
            yield from self.wait(_GLANCE_SECONDS)
            if self.table is table and table.asking is not None:
                yield partial(table.play, [action])

    def _go_on(self, tries: int) -> Script:
        yield from self.wait(_READING_SECONDS)
        if self.table is None:
            if at := next(filter(None, map(self.point, _WAYS_ON)), None):
                pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=pygame.BUTTON_LEFT))
            else:
                key = pygame.K_RETURN if tries % 2 else pygame.K_ESCAPE
                pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=0))
            yield None

    def point(self, name: str) -> tuple[float, float] | None:
        if name not in self.app.controls.all:
            return None
        x, y = self.app.ui.to_pixels(self.app.controls.all[name].rect.center)
        at = x / self.app.density, y / self.app.density
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0)))
        return at


@contextlib.contextmanager
def rigged(size: tuple[int, int]) -> Iterator[Rig]:
    """At the menu, with a data folder of its own."""
    settle()
    with tempfile.TemporaryDirectory() as folder:
        app = new_app(open_window(size), DataDir(Path(folder)))
        try:
            for _piece in read_the_tables():  # as the menu does in its first second
                pass
            app.go_home()
            app.frame(0)
            if app.ui.size != size:
                raise RuntimeError(f"the window is {app.ui.size}, not {size}: use a larger screen, or none")
            yield Rig(app)
        finally:
            app.close()
            app.window.destroy()
