"""Loads baked pictures and scales each once for each size. All alpha is premultiplied, or light edges turn dark."""

import contextlib
import struct
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import cache

import pygame
from pygame import Surface

from sprites import BAKED, BAKED_SCALE, heap, repaint

Size = tuple[int, int]

_SOURCE_PIXELS = 1_500_000
_SMALL_PIXELS, _LARGE_PIXELS = 250_000, 1_000_000  # decoding takes about a fifth of a frame, and most of one

_MINIATURE = 20  # times fewer pixels than the baked picture has
_ICON_SHARE, _MOST_MINIATURES = 0.001, 350  # of the budget; how many are kept outside it

# SDL decodes and scales without holding Python's lock, so frames go on meanwhile.
_loader = ThreadPoolExecutor(1, "pictures")
_read_ahead: dict[str, Future[Surface]] = {}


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
    with (BAKED / f"{repaint.original(name)}.png").open("rb") as file:
        width, height = struct.unpack(">II", file.read(24)[16:])
    return width / BAKED_SCALE, height / BAKED_SCALE


def load(name: str) -> Surface:
    return pygame.image.load(BAKED / f"{repaint.original(name)}.png")


def read_ahead(*names: str) -> None:
    """Begin to decode pictures before there is a window to give them a size. Each is held until it is used."""
    _read_ahead.update({name: _loader.submit(_decoded, name) for name in names})


class SurfaceCache:
    """Keeps the surfaces that were used last, up to a number of pixels."""

    def __init__(self, budget: int, deadline: Deadline | None = None) -> None:
        self._budget = budget
        self._deadline = deadline or Deadline()
        self._pixels = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        # Icons, and large pictures drawn small: cheap to keep, and dear to make again.
        self._miniatures: OrderedDict[tuple[str, Size], Surface] = OrderedDict()
        self._coming: dict[tuple[str, Size], Future[Surface]] = {}

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if (surface := self._surfaces.get(key)) is not None:
            self._surfaces.move_to_end(key)
            return surface
        surface = make()
        self._keep(key, surface)
        if self._deadline.seconds_left == 0:
            raise NotReadyError
        return surface

    def picture(self, name: str, size: Size) -> Surface:
        if (key := (name, size)) in self._miniatures:
            self._miniatures.move_to_end(key)
            return self._miniatures[key]
        image = self.get(key, lambda: self._fetch(name, size).convert_alpha())
        pixels = size[0] * size[1]
        if pixels < _ICON_SHARE * self._budget or _pixels_of(name) > max(_LARGE_PIXELS, _MINIATURE * pixels):
            self._miniatures[key] = image
            self._drop(key)
            if len(self._miniatures) > _MOST_MINIATURES:
                self._miniatures.popitem(last=False)
        return image

    def expect(self, name: str, size: Size) -> None:
        """Begin on a picture that may soon be wanted, if it is large enough to hold up a frame."""
        if _pixels_of(name) > _SMALL_PIXELS:
            self.at_hand(name, size)

    def at_hand(self, name: str, size: Size) -> bool:
        """Whether a picture is loaded. If not, it is sent for."""
        if (key := (name, size)) in self._surfaces:
            self._surfaces.move_to_end(key)
        elif key not in self._miniatures:
            if key not in self._coming:
                self._coming[key] = _loader.submit(_scaled, name, size)
            return False
        return True

    def take_in(self) -> None:
        """What has been loaded meanwhile comes under the budget."""
        for key, job in list(self._coming.items()):
            if job.done():
                del self._coming[key]
                if not job.cancelled():
                    self._keep(key, job.result().convert_alpha())

    def make_room(self, pixels: int) -> None:
        while self._surfaces and self._pixels + pixels > self._budget:
            self._drop(next(iter(self._surfaces)))

    def clear(self) -> None:
        self.drop_larger_than(0)

    def drop_larger_than(self, pixels: float) -> None:
        for key in [key for key, surface in self._surfaces.items() if surface.width * surface.height > pixels]:
            self._drop(key)

    def _fetch(self, name: str, size: Size) -> Surface:
        if name in _read_ahead:
            return pygame.transform.smoothscale(_read_ahead.pop(name).result(), size)
        job = self._coming.get((name, size))
        if _pixels_of(name) <= _LARGE_PIXELS and (job is None or job.cancel()):
            # Most of these are wanted at several sizes, and decoding takes far longer than scaling.
            return pygame.transform.smoothscale(_sources.get(name, lambda: _decoded(name)), size)
        if job is None or job.cancelled():
            for other in self._coming.values():
                other.cancel()  # what is needed goes before what is expected
            job = self._coming[name, size] = _loader.submit(_scaled, name, size)
        if not wait([job], self._deadline.seconds_left).done:
            raise NotReadyError
        return self._coming.pop((name, size)).result()

    def _keep(self, key: Hashable, surface: Surface) -> None:
        if key in self._surfaces:
            self._drop(key)
        self.make_room(surface.width * surface.height)
        self._surfaces[key] = surface
        self._pixels += surface.width * surface.height

    def _drop(self, key: Hashable) -> None:
        surface = self._surfaces.pop(key)
        self._pixels -= surface.width * surface.height


_sources = SurfaceCache(_SOURCE_PIXELS)


def _pixels_of(name: str) -> float:
    width, height = size_of(name)
    return width * height * BAKED_SCALE**2


def _decoded(name: str) -> Surface:
    return repaint.apply(name, load(name).premul_alpha_ip())


def _scaled(name: str, size: Size) -> Surface:
    """One way at a time, as `smoothscale` itself does, but letting go of the original in between."""
    if _pixels_of(name) > 2 * _LARGE_PIXELS:
        heap.trim()  # this is when memory peaks
    image = _decoded(name)
    image = pygame.transform.smoothscale(image, (size[0], image.height))
    return pygame.transform.smoothscale(image, size)
