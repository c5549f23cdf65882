"""Loads baked pictures and scales each once for each size. All alpha is premultiplied, or light edges turn dark."""

import struct
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import cache

import pygame

from sprites import BAKED, BAKED_SCALE

_SOURCE_PIXELS = 8_000_000


@cache
def size_of(name: str) -> tuple[float, float]:
    """A picture's size at 1080p, from its PNG header."""
    with (BAKED / f"{name}.png").open("rb") as file:
        width, height = struct.unpack(">II", file.read(24)[16:])
    return width / BAKED_SCALE, height / BAKED_SCALE


def load(name: str) -> pygame.Surface:
    return pygame.image.load(BAKED / f"{name}.png").convert_alpha()


class SurfaceCache:
    """Keeps the surfaces that were used last, up to a number of pixels."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._pixels = 0
        self._surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if (surface := self._surfaces.get(key)) is not None:
            self._surfaces.move_to_end(key)
            return surface
        surface = self._surfaces[key] = make()
        self._pixels += surface.width * surface.height
        while self._pixels > self._budget and len(self._surfaces) > 1:
            _, oldest = self._surfaces.popitem(last=False)
            self._pixels -= oldest.width * oldest.height
        return surface

    def picture(self, name: str, size: tuple[int, int]) -> pygame.Surface:
        return self.get((name, size), lambda: pygame.transform.smoothscale(_source(name), size))


_sources = SurfaceCache(_SOURCE_PIXELS)


def _source(name: str) -> pygame.Surface:
    """Most pictures are wanted at several sizes, and decoding takes far longer than scaling. Backdrops are not."""
    width, height = size_of(name)
    if width * height * BAKED_SCALE**2 > _SOURCE_PIXELS / 8:
        return load(name).premul_alpha()
    return _sources.get(name, lambda: load(name).premul_alpha())
