"""Tuning glibc's allocator for a program that makes and drops large pictures in most frames.

Memory that is fresh from the system takes several times as long to draw on, so what is freed is kept for the next
picture. Windows and macOS have no such settings.
"""

import ctypes
import sys
from functools import cache

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_OWN_BLOCK = float(
    __import__("os").environ.get("OB", 0.4)
)  # of the window: anything larger is taken from the system, and goes back to it
_LARGEST_THRESHOLD = 32 << 20  # that glibc accepts


@cache
def _glibc() -> ctypes.CDLL | None:
    library = ctypes.CDLL(None) if sys.platform == "linux" else None
    return library if hasattr(library, "malloc_trim") else None


def share_between_threads() -> None:
    """Left alone, it keeps a set of freed blocks for each thread."""
    if glibc := _glibc():
        glibc.mallopt(_M_ARENA_MAX, 1)


def suit_to(window: tuple[int, int]) -> None:
    if glibc := _glibc():
        own_block = min(_LARGEST_THRESHOLD, round(_OWN_BLOCK * 4 * window[0] * window[1]))
        glibc.mallopt(_M_MMAP_THRESHOLD, own_block)
        glibc.mallopt(_M_TRIM_THRESHOLD, 4 * own_block)


def trim() -> None:
    """Give back the gaps that dropped surfaces have left."""
    if glibc := _glibc():
        glibc.malloc_trim(0)
