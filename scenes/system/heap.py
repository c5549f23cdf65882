"""Windows and macOS take back large blocks of memory when they are freed. glibc must be told to."""

import ctypes
import sys
from functools import cache

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_OWN_BLOCK = 4 << 20  # bytes: anything larger is taken from the system, and goes back to it


@cache
def _glibc() -> ctypes.CDLL | None:
    library = ctypes.CDLL(None) if sys.platform == "linux" else None
    return library if hasattr(library, "malloc_trim") else None


def keep_lean() -> None:
    """Left alone, it learns to keep blocks as large as any that it has seen, a set of them for each thread."""
    if glibc := _glibc():
        glibc.mallopt(_M_MMAP_THRESHOLD, _OWN_BLOCK)
        glibc.mallopt(_M_TRIM_THRESHOLD, 4 * _OWN_BLOCK)
        glibc.mallopt(_M_ARENA_MAX, 1)


def trim() -> None:
    """Give back the gaps that dropped surfaces have left. Filling them again is slow, so do it seldom."""
    if glibc := _glibc():
        glibc.malloc_trim(0)
