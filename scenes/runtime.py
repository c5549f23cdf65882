"""Setting Python up for a window. It imports nothing heavy, so that `head_start` can run before the rest is loaded."""

import contextlib
import gc
import sys

from sprites.cache import read_ahead

# The dearest pictures of the menu's first frame, in the order in which it wants them.
MENU_PICTURES = (
    "title/island", "posters/warrior-base", "posters/warrior-cheer", "posters/warrior-pet-idle", "posters/panda-base",
    "posters/panda-idle", "posters/panda-pet-idle", "posters/cat-mage-base", "posters/cat-mage-idle",
    "posters/cat-barbarian-base", "posters/cat-barbarian-idle", "postcards/beach", "postcards/caverns",
)  # fmt: skip
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8  # of glibc's `mallopt`
_MEGABYTE = 1 << 20


def head_start() -> None:
    """Decode the menu's pictures on another core while the game is imported. `settle` must follow."""
    gc.disable()  # importing makes next to no garbage
    _share_fairly()
    read_ahead(*MENU_PICTURES)


def settle() -> None:
    """Once everything is imported."""
    _share_fairly()
    gc.freeze()  # or each full collection walks all of the code, for the length of two frames
    gc.enable()


def _share_fairly() -> None:
    sys.setswitchinterval(0.001)  # the threads that save and decode need Python's lock often, but only for a moment
    if sys.platform == "linux":
        import ctypes

        # Once it has seen a large block freed, glibc keeps such blocks for itself, a set of them for each thread.
        with contextlib.suppress(OSError, AttributeError):  # another C library
            mallopt = ctypes.CDLL(None).mallopt
            mallopt(_M_MMAP_THRESHOLD, 4 * _MEGABYTE)
            mallopt(_M_TRIM_THRESHOLD, 6 * _MEGABYTE)
            mallopt(_M_ARENA_MAX, 1)
