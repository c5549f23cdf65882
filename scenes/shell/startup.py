"""Setting Python up for a window, and getting the games ready while the menu waits for its first click."""

import gc
import importlib
import sys
from collections.abc import Iterator
from functools import cache

from scenes.shell.collector import put_off_full_collections
from scenes.system import heap
from sprites.cache import read_ahead, size_of

_STAGE = 1920, 1080
_FIRST_PICTURE = "title/island"  # behind the menu and the welcome, and by far their slowest to decode
# Steps towards `scenes.menus.routes`, of about a frame or two each.
_THE_REST = (
    "game.island.events", "game.island.position", "game.caverns.events", "game.caverns.actions",
    "game.caverns.position", "game.bots.island", "game.bots.caverns", "saves.format", "saves.profiles",
    "maps.user.user_maps", "scenes.island.flow", "scenes.caverns.flow", "scenes.voyage.flow", "scenes.menus.routes",
)  # fmt: skip


def head_start(window: tuple[int, int]) -> None:
    scale = min(side / usual for side, usual in zip(window, _STAGE, strict=True))
    width, height = size_of(_FIRST_PICTURE)
    read_ahead(_FIRST_PICTURE, (round(width * scale), round(height * scale)))


def settle() -> None:
    """Call it before the window opens. It turns garbage collection back on."""
    sys.setswitchinterval(0.001)  # the threads that save and decode need the GIL often, but only for a moment
    heap.keep_lean()
    gc.freeze()  # or each full collection walks all of the code, for the length of two frames
    put_off_full_collections()
    gc.enable()


def import_the_rest() -> Iterator[None]:
    """Import the games, yielding after each module, so that the menu can go on drawing."""
    for module in _THE_REST:
        importlib.import_module(module)
        gc.freeze()
        yield


def read_the_tables() -> Iterator[None]:
    """The same for the game's own tables and maps."""
    from maps.preloading import preload

    yield from preload()
    _freeze_the_tables()


@cache
def _freeze_the_tables() -> None:
    """Only once, since what is frozen is never collected, and later that would be a game."""
    gc.collect()
    gc.freeze()
