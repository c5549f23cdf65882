"""Tuning glibc's allocator for a program that makes and drops large pictures in most frames."""

import ctypes
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_MEGABYTE = 1 << 20


def reuse_freed_memory() -> None:
    """Memory that is fresh from the system takes several times as long to draw on. All threads share what is freed."""
    library = ctypes.CDLL(None) if sys.platform == "linux" else None
    if library and hasattr(library, "malloc_trim"):  # or it is another C library
        library.mallopt(_M_MMAP_THRESHOLD, int(__import__("os").environ.get("OWN", 24)) * _MEGABYTE)
        library.mallopt(_M_TRIM_THRESHOLD, 32 * _MEGABYTE)
        library.mallopt(_M_ARENA_MAX, 1)
