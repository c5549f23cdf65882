"""Showing only the parts of a window that have changed. SDL can, but pygame's `Window` has no method for it."""

import ctypes
import sys
from collections.abc import Sequence
from functools import cache

import pygame


def flip(window: pygame.Window, areas: Sequence[pygame.Rect]) -> None:
    if any(area.size == window.get_surface().size for area in areas) or not _flip_areas(window, areas):
        window.flip()


def _flip_areas(window: pygame.Window, areas: Sequence[pygame.Rect]) -> bool:
    if (sdl := _sdl()) is None or not (handle := sdl.SDL_GetWindowFromID(window.id)):
        return False
    numbers = (ctypes.c_int * (4 * len(areas)))(*[number for area in areas for number in area])
    return not sdl.SDL_UpdateWindowSurfaceRects(handle, numbers, len(areas))


@cache
def _sdl() -> ctypes.CDLL | None:
    """Outside Windows its file's name varies, but a symbol is also looked for in all that a module links to."""
    try:
        # Python's lock is kept, or the frame would end only when a loading thread had given it back.
        sdl = ctypes.PyDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        sdl.SDL_GetWindowFromID.argtypes, sdl.SDL_GetWindowFromID.restype = (ctypes.c_uint32,), ctypes.c_void_p
        sdl.SDL_UpdateWindowSurfaceRects.argtypes = (ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int)
    except (OSError, AttributeError):
        return None
    return sdl
