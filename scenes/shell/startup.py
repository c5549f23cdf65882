"""Setting Python up for a window. It imports nothing heavy, so that `head_start` can run before the rest is loaded."""

import gc
import importlib
import sys
from collections.abc import Iterator

from sprites import heap
from sprites.cache import read_ahead

# The pictures of the menu's first frame that are slowest to decode, in the order in which it draws them.
MENU_PICTURES = (
    "title/island", "posters/warrior-base", "posters/warrior-cheer", "posters/warrior-pet-idle", "posters/panda-base",
    "posters/panda-idle", "posters/panda-pet-idle", "posters/cat-mage-base", "posters/cat-mage-idle",
    "posters/cat-barbarian-base", "posters/cat-barbarian-idle", "postcards/beach", "postcards/voyage",
    "postcards/caverns",
)  # fmt: skip
# Steps towards `scenes.menus.routes`, of about a frame or two each.
_THE_REST = (
    "game.island.events", "game.island.position", "game.caverns.events", "game.caverns.actions",
    "game.caverns.position", "game.bots.island", "game.bots.caverns", "saves.format", "saves.profiles",
    "maps.user.user_maps", "scenes.island.flow", "scenes.caverns.flow", "scenes.voyage.flow", "scenes.menus.routes",
)  # fmt: skip


def head_start() -> None:
    """Decode the menu's pictures on another core while the game is imported. `settle` must follow."""
    gc.disable()  # importing makes next to no garbage
    _prepare_for_threads()
    read_ahead(*MENU_PICTURES)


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
