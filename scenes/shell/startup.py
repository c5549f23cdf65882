"""Setting Python up for a window. It imports nothing heavy, so that `head_start` can run before the rest is loaded."""

import gc
import importlib
import sys
from collections.abc import Iterator

from sprites import heap
from sprites.cache import read_ahead

FIRST_PICTURE = "title/island"  # behind the menu and the welcome, and by far their slowest to decode
# Steps towards `scenes.menus.routes`, of about a frame or two each.
_THE_REST = (
    "game.island.events", "game.island.position", "game.caverns.events", "game.caverns.actions",
    "game.caverns.position", "game.bots.island", "game.bots.caverns", "saves.format", "saves.profiles",
    "maps.user.user_maps", "scenes.island.flow", "scenes.caverns.flow", "scenes.voyage.flow", "scenes.menus.routes",
)  # fmt: skip


def head_start() -> None:
    """Decode the first picture on another core while the game is imported. `settle` must follow."""
    gc.disable()  # importing makes next to no garbage
    _prepare_for_threads()
    read_ahead(FIRST_PICTURE)


def settle() -> None:
    """Call it once the window's modules are imported: it turns garbage collection back on."""
    _prepare_for_threads()
    gc.freeze()  # or each full collection walks all of the code, for the length of two frames
    gc.enable()


def import_the_rest() -> Iterator[None]:
    """Import the games, yielding after each module, so that the menu can go on drawing."""
    for module in _THE_REST:
        importlib.import_module(module)
        gc.freeze()
        yield


def _prepare_for_threads() -> None:
    sys.setswitchinterval(0.001)  # the threads that save and decode need the GIL often, but only for a moment
    heap.keep_lean()
