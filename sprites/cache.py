"""Loads baked pictures and scales each once for each size. All alpha is premultiplied, or light edges turn dark."""

import contextlib
import struct
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from functools import cache

import pygame

from sprites import BAKED, BAKED_SCALE

_SOURCE_PIXELS = 2_500_000
_LARGE_PIXELS = 1_000_000  # decoding more than this takes most of a frame


class NotReadyError(Exception):
    """Time is up. What has been made so far is kept, so the next try gets further."""


class Deadline:
    """When making surfaces must stop for this frame, if it must."""

    def __init__(self) -> None:
        self._at: float | None = None

    @contextlib.contextmanager
    def within(self, seconds: float | None) -> Iterator[None]:
        self._at = None if seconds is None else time.perf_counter() + seconds
        try:
            yield
        finally:
            self._at = None

    @property
    def seconds_left(self) -> float | None:
        return None if self._at is None else max(0, self._at - time.perf_counter())


@cache
def size_of(name: str) -> tuple[float, float]:
    """A picture's size at 1080p, from its PNG header."""
    with (BAKED / f"{name}.png").open("rb") as file:
        width, height = struct.unpack(">II", file.read(24)[16:])
    return width / BAKED_SCALE, height / BAKED_SCALE


def load(name: str) -> pygame.Surface:
    return pygame.image.load(BAKED / f"{name}.png")


def read_ahead(name: str) -> None:
    """Begin to decode a large picture that is about to be wanted. Only the last one asked for is kept."""
    if name not in _readings:
        _readings.clear()
        _readings[name] = _Reading(name)


class SurfaceCache:
    """Keeps the surfaces that were used last, up to a number of pixels."""

    def __init__(self, budget: int, deadline: Deadline | None = None) -> None:
        self._budget = budget
        self._deadline = deadline or Deadline()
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
        if self._deadline.seconds_left == 0:
            raise NotReadyError
        return surface

    def picture(self, name: str, size: tuple[int, int]) -> pygame.Surface:
        return self.get((name, size), lambda: pygame.transform.smoothscale(self._source(name), size).convert_alpha())

    def _source(self, name: str) -> pygame.Surface:
        """Most pictures are wanted at several sizes, and decoding takes far longer than scaling. Large ones are not."""
        width, height = size_of(name)
        if width * height * BAKED_SCALE**2 <= _LARGE_PIXELS:
            return _sources.get(name, lambda: _decoded(name))
        read_ahead(name)
        _readings[name].join(self._deadline.seconds_left)
        if _readings[name].is_alive():
            raise NotReadyError
        return _readings.pop(name).image or _decoded(name)


class _Reading(threading.Thread):
    """SDL decodes without holding Python's lock, so frames go on meanwhile."""

    def __init__(self, name: str) -> None:
        super().__init__(name=name)
        self.image: pygame.Surface | None = None
        self.start()

    def run(self) -> None:
        with contextlib.suppress(OSError, pygame.error):  # whoever wants it tries again, and is told
            self.image = _decoded(self.name)


def _decoded(name: str) -> pygame.Surface:
    return load(name).premul_alpha_ip()


_sources = SurfaceCache(_SOURCE_PIXELS)
_readings: dict[str, _Reading] = {}
