"""The screens around the games, each walked by clicks from the menu and back."""

from collections.abc import Callable, Iterator
from itertools import chain

import pygame

from maps.collectibles.stickers import stickers
from saves import albums, solo_player
from scripts.bench.frames import smoothness
from scripts.bench.peak import peak_row
from scripts.bench.rig import Rig, Script, rigged
from scripts.bench.rows import Row
from scripts.bench.run import Run

_STROKES, _STROKE_SQUARES = 6, 12


def measure(run: Run) -> Iterator[Row]:
    with rigged(run.size) as rig:
        settle_in(rig)
        for name in run.each(WALKS):
            yield from smoothness(run, name, rig.run(chain(WALKS[name](rig), rig.go_home())))
    yield peak_row(run, "these screens")


def settle_in(rig: Rig) -> None:
    """A player with a full album, which is the most to draw, and opens every paint."""
    app = rig.app
    player = app.profiles.create("Robin", "faces/panda")
    solo_player.store(app.data, player.id)
    albums.add(app.profiles, player.id, {("sticker", name) for name in stickers()})


def _setting_up(rig: Rig) -> Script:
    for game in ("island", "caverns", "voyage"):
        yield from rig.click(game, "deal", "deal", "next", "back", "back")
    yield from rig.click("games", "back", "settings")


def _editor(rig: Rig) -> Script:
    yield from rig.click("maps", "new", "island-surprise", "surprise")
    yield from _paint(rig)
    yield from rig.click(*rig.named("scenery-")[:3], "undo", "redo")
    yield from rig.click(*rig.named("wand"))  # if the strokes have spoilt the island
    yield from rig.click("scales")
    yield from rig.wait(2)
    yield from rig.click("close", "back", "new", "mat-surprise")
    yield from _paint(rig)
    yield from rig.click("undo", "back")


def _paint(rig: Rig) -> Script:
    """Drags across the board, a square every third frame."""
    for stroke in range(_STROKES):
        squares = rig.named("square-")
        first, *others = squares[stroke * len(squares) // _STROKES :][:_STROKE_SQUARES]
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=rig.point(first), button=pygame.BUTTON_LEFT))
        for square in others:
            yield from rig.wait(0.05)
            rig.point(square)
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, pos=rig.point(square), button=pygame.BUTTON_LEFT))
        yield from rig.wait(0.5)


def _solo(rig: Rig) -> Script:
    yield from rig.click("solo", "daily", "back", "words", "deal", "back", "ladder", "back", "runs", "back")
    yield from rig.click("raid", "deal", "back", "puzzles", "puzzle-0", "hint", "again", "puzzles")


def _paint_shop(rig: Rig) -> Script:
    yield from rig.click("family", "paint-0")
    for figure in ("cat-mage", "warrior"):
        yield from rig.click(figure, "surprise", "tickle")
        yield from rig.click(*rig.named("pick-")[1:4], rig.named("tab-")[1], "surprise", "undo")
    yield from rig.click("done", "dice-0", "surprise", "throw", "tab-pattern", "surprise", "throw", "done")


def _album(rig: Rig) -> Script:
    yield from rig.click("family", "album-0")
    yield from rig.click(*rig.named("sticker-")[:3])
    for page in rig.named("page-"):
        yield from rig.click(page)
        yield from rig.click(*rig.named("sheet-")[1:2])


WALKS: dict[str, Callable[[Rig], Script]] = {
    "setting a game up": _setting_up,
    "the editor": _editor,
    "the solo screens": _solo,
    "the paint shop and the dice bag": _paint_shop,
    "the album": _album,
}
