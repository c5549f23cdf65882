"""Opening the window, and keeping it open through an unexpected error.

The app is imported only once there is a window, while another core loads the first picture at that window's size.
"""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.language import _
from maps import names
from saves import first_launch
from saves import window as window_file
from saves.files import DataDir
from saves.settings import SMALLEST_WINDOW
from saves.window import Placement
from scenes.shell import languages, placement, startup
from scenes.system.stderr import silenced_stderr
from sprites import cache

if TYPE_CHECKING:
    from saves.format import Game
    from scenes.audio.mixer import Mixer
    from scenes.audio.voice import Voice
    from scenes.shell.app import App
    from scenes.shell.scene import Scene

_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


class NoDisplayError(Exception):
    pass


def launch(data: DataDir, size: tuple[int, int] | None, lang: str | None, game: "Game | None", watch: bool) -> int:
    """Run until the players quit. Returns the exit status."""
    last = None if size else window_file.load(data)
    window = open_window(size, last)
    if game is None:
        startup.head_start(window.get_surface().size)
    else:
        for _piece in startup.import_the_rest():
            pass
    app = new_app(window, data, maximised=bool(last and last.maximised))
    if lang:
        if not languages.known(lang):
            print(_("There is no translation for {code!r}; playing in English.").format(code=lang), file=sys.stderr)
        app.set_language(lang)
    try:
        return run_guarded(app, game, watch)
    finally:
        app.close()
        if not size:  # --size holds for one run only
            window_file.store(data, app.tracker.placement)
        pygame.quit()


def new_app(
    window: pygame.Window,
    data: DataDir,
    mixer: "Mixer | None" = None,
    voice: "Voice | None" = None,
    maximised: bool = False,
) -> "App":
    from scenes.audio.mixer import Mixer
    from scenes.audio.voice import Voice
    from scenes.menus.menu import MenuScene
    from scenes.shell.app import App, Screens

    screens = Screens(MenuScene, _pause, _ask_before_quitting, _take_dropped_file, _play_again)
    return App(window, data, screens, mixer or Mixer(), voice or Voice(), maximised)


# Each of these is imported when it is wanted, so that the menu opens without the rules.


def _pause(app: "App") -> "Scene":
    from scenes.table.pause import PauseScene

    return PauseScene(app)


def _ask_before_quitting(app: "App") -> "Scene":
    from scenes.menus.errors import ask_before_quitting

    return ask_before_quitting(app)


def _play_again(app: "App", same_seed: bool) -> None:
    from scenes.registry import play_again

    play_again(app, same_seed)


def _take_dropped_file(app: "App", path: Path) -> None:
    from scenes.menus.our_maps import take_dropped_file

    take_dropped_file(app, path)


def _begin(app: "App", game: "Game | None", watch: bool) -> None:
    if game:
        from scenes.registry import open_game, watch_game

        (watch_game if watch else open_game)(app, game)
    elif first_launch.is_first(app.data):
        from scenes.menus.welcome import WelcomeScene

        app.stack.reset(WelcomeScene(app))
    else:
        from scenes.menus.menu import MenuScene

        app.stack.reset(MenuScene(app, at_launch=True))


def run_guarded(app: "App", game: "Game | None", watch: bool = False) -> int:
    while app.running:
        try:
            if not app.stack.scenes:
                _begin(app, game, watch)
            app.run()
        except Exception as error:
            from scenes.menus.errors import ErrorScene

            log = app.failures.write(error)
            print(_("Something went wrong. The details are in {log}").format(log=log), file=sys.stderr)
            if app.stack.scenes and isinstance(app.stack.top, ErrorScene):
                return 1  # not even the error screen can be drawn
            app.controls.all.clear()
            app.stack.reset(ErrorScene(app, log))
    return 0


def open_window(size: tuple[int, int] | None, last: Placement | None = None) -> pygame.Window:
    """It opens where it was last time, if that is still on a screen."""
    os.environ.setdefault("SDL_ENABLE_SCREEN_KEYBOARD", "0")  # or Steam's opens over ours
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or an input method lists no candidates on Windows
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # or Windows blurs a scaled-up window
    try:
        with silenced_stderr():
            pygame.display.init()
        # With no screen SDL falls back, without a word, to a driver that shows nothing.
        if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplayError(_("no screen was found"))
        window = _new_window(size, last)
        window.get_surface()
    except pygame.error as error:
        raise NoDisplayError(error) from error
    window.set_icon(cache.load("icons/app"))
    return window


def _new_window(size: tuple[int, int] | None, last: Placement | None) -> pygame.Window:
    rect = placement.fitted(last, placement.screens()) if last else None
    size, place = (rect.size, rect.topleft) if rect else (size or placement.usual_size(), pygame.WINDOWPOS_UNDEFINED)
    window = pygame.Window(names.term("title"), size, place, resizable=True, allow_high_dpi=True)
    window.minimum_size = SMALLEST_WINDOW
    if rect:
        window.position = rect.topleft  # again, or on X11 it would creep down by its title bar at every launch
    return window
