"""Take the manual's screenshots, in docs/pictures: `python -m scripts.pictures`. It needs no screen."""

import os

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

from collections.abc import Callable
from pathlib import Path
from typing import Any

import pygame
from PIL import Image

from game.registry import GAMES
from game.simulate import play_out
from scenes.registry import open_game
from scenes.shell.app import App
from scripts.bench.rig import new_game, rigged
from scripts.bench.run import FULL_HD

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
_SIZE, _FILM_SIZE = (1280, 720), (720, 405)
_FILM_RATE, _FILM_SECONDS, _THROWN_AFTER = 12.5, 6, 0.8


def _wait(app: App, seconds: float = 3) -> None:
    for _step in range(round(seconds * 4)):
        app.session.flush()
        app.update(0.25)
    app.draw()


def _press(app: App, *controls: str) -> None:
    for name in controls:
        app.controls.all[name].action()
        app.draw()
        _wait(app)


def _open(app: App, command: str, decisions: int = 0, until: Callable[[Any], bool] = lambda _position: True) -> None:
    """A game that has been played on to a decision of the first seat's."""
    game = new_game(f"{command} --seed pictures", decisions)
    while game.match.position.to_act or not until(game.match.position):
        if not play_out(game.match, [GAMES[game.kind].bots["normal"]] * len(game.seats), 1):
            raise RuntimeError(f"'{command}' ended before the moment that was wanted")
    open_game(app, game)
    app.draw()
    _wait(app)


def _at_the_start_of_a_turn(position: Any) -> bool:
    return position.adventure.phase == "play" and not position.adventure.cast and not position.adventure.trail


def _take(app: App, name: str) -> None:
    pygame.image.save(pygame.transform.smoothscale(app.window.get_surface(), _SIZE), FOLDER / f"{name}.png")
    print(name)


def _film(app: App, name: str) -> None:
    """From dice that wait, through their throw, to what comes of it."""
    frames = []
    for n in range(round(_FILM_RATE * _FILM_SECONDS)):
        if n % round(_THROWN_AFTER * _FILM_RATE) == 0 and n and "throw" in app.controls.all:
            app.controls.all["throw"].action()
        app.session.flush()
        app.frame(1 / _FILM_RATE)
        small = pygame.transform.smoothscale(app.window.get_surface(), _FILM_SIZE)
        frames.append(Image.frombytes("RGB", _FILM_SIZE, pygame.image.tobytes(small, "RGB")))
    # With one palette, whatever stands still is stored once.
    palette = frames[0].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(FOLDER / f"{name}.gif", save_all=True, append_images=rest, duration=1000 / _FILM_RATE, loop=0)
    print(name)


def main() -> None:
    four = "--seats human,normal,easy,hard"
    with rigged(FULL_HD) as rig:
        app = rig.app
        app.set_language("en")
        app.settings.tips = False
        _wait(app)
        _take(app, "menu")
        app.profiles.create("Kit", "faces/cat-mage")
        _press(app, "family", "paint-0", "pick-sea")
        _take(app, "paint-shop")
        app.go_home()
        _wait(app)
        _press(app, "maps", "new", "island-cove", "adventure-5", "cage", "square-C3", "square-F5", "square-B6", "cage")
        _take(app, "editor")
        _press(app, "back", "back")
        _press(app, "solo", "pick-0")
        _take(app, "solo")
        _open(app, f"island --adventures 6 {four}", 30, lambda position: position.adventure.mp == 3)
        _take(app, "island")
        _press(app, "danger", "hint")
        while getattr(app.stack.top, "busy", False):
            _wait(app, 0.25)
        _take(app, "hint")
        _press(app, "danger")
        _open(app, f"island --adventures 8 {four}", 40, _at_the_start_of_a_turn)
        _take(app, "rumble")
        _open(app, f"island --adventures 9 {four}", 20, _at_the_start_of_a_turn)
        _take(app, "raid")
        _open(app, f"caverns {four}", 90, lambda position: position.dungeon.phase == "move")
        _take(app, "caverns")
        _open(app, f"caverns {four}", 90, lambda position: position.dungeon.phase == "weapon")
        _take(app, "fight")
        _press(app, next(name for name in app.controls.all if name.startswith("wield-")))
        while "throw" not in app.controls.all:
            _press(app, "alone") if "alone" in app.controls.all else _wait(app, 0.25)
        _film(app, "throw")
        _open(app, f"voyage {four}")
        _press(app, "skip")
        _take(app, "voyage")


if __name__ == "__main__":
    main()
