"""Loads baked pictures and scales each once for each size. All alpha is premultiplied, or light edges turn dark."""

import json
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple
from weakref import ref

import pygame
from pygame import Rect, Surface

from sprites import BAKED, BAKED_SCALE, BAKED_SIZES, indexed, repaint

Size = tuple[int, int]

_SOURCE_PIXELS = 1_000_000
_QUICK_PIXELS, _HUGE_PIXELS = 40_000, 1_000_000  # a frame can afford to decode the one; the other is scaled in bands
_DECODING, _MOST_WORTH = 3, 60  # what a pixel costs to decode, and to make at most, beside scaling one
_SLACK = 0.03  # of the budget is freed besides, so that not every new surface has the cache sorted
_RESERVE = 0.1  # of the budget stays with the dearest surfaces, even while those in use fill all of it

# SDL decodes and scales without holding Python's lock, so frames go on meanwhile.
_loader = ThreadPoolExecutor(2, "pictures")
_read_ahead: dict[tuple[str, Size], Future[Surface]] = {}


@cache
def size_of(name: str) -> tuple[float, float]:
    """A picture's size at 1080p."""
    if (size := _baked_sizes().get(repaint.original(name))) is None:
        raise FileNotFoundError(f"no picture is baked as {name!r}")
    return size[0] / BAKED_SCALE, size[1] / BAKED_SCALE


@cache
def _baked_sizes() -> dict[str, list[int]]:
    sizes: dict[str, list[int]] = json.loads(BAKED_SIZES.read_bytes())
    return sizes


def load(name: str) -> Surface:
    return pygame.image.load(_path(name))


def is_quick(name: str) -> bool:
    """Whether a frame can afford to load it."""
    return _pixels_of(name) <= _QUICK_PIXELS and "@" not in name


def read_ahead(name: str, size: Size) -> None:
    """Begin on a picture before there is a cache for it. The next cache to be made takes it over."""
    _read_ahead[name, size] = _loader.submit(_scaled, name, size)


def draw_onto(name: str, target: Surface, area: Rect) -> None:
    """Straight from its file, without keeping it."""
    source = _read(name)
    if isinstance(source, indexed.IndexedPicture) and "@" not in name:
        source.draw_onto(target, area)
    else:
        image = pygame.transform.smoothscale(_decoded(name, source), area.size)
        target.blit(image, area, special_flags=pygame.BLEND_PREMULTIPLIED)


def stream(name: str, target: Surface, area: Rect) -> Future[None]:
    """`draw_onto` on a thread. Nothing else may touch the target meanwhile."""
    return _loader.submit(draw_onto, name, target, area)


class _Job(NamedTuple):
    future: Future[Surface]
    worth: float


class SurfaceCache:
    """Keeps surfaces up to a number of pixels, the longer the dearer they are to make (the GreedyDual rule).

    Each use gives a surface credit for its worth, on top of that of the last one to be dropped. The least goes first.
    """

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._limit: float = budget  # higher while too much is in use to get under the budget
        self._pixels = 0
        self._floor = 0.0
        self._kept: dict[Hashable, tuple[float, Surface]] = {}
        self._coming: dict[Hashable, _Job] = {key: _Job(job, _worth(*key)) for key, job in _read_ahead.items()}
        _read_ahead.clear()
        self._ordered: dict[Hashable, tuple[Callable[[], Surface], float]] = {}
        self._expected: dict[tuple[str, Size], None] = {}

    def find(self, key: Hashable, worth: float = 1) -> Surface | None:
        if (kept := self._kept.pop(key, None)) is None:
            return None
        self._kept[key] = self._floor + worth, kept[1]
        return kept[1]

    def keep(self, key: Hashable, surface: Surface, worth: float = 1) -> Surface:
        if key in self._kept:
            self._pixels -= _area(self._kept.pop(key)[1])
        self._pixels += _area(surface)
        if self._pixels > self._limit:
            self._make_room(_area(surface))
            self._limit = max(self._budget, self._pixels + _SLACK * self._budget)
        self._kept[key] = self._floor + worth, surface
        return surface

    def get(self, key: Hashable, make: Callable[[], Surface], worth: float = 1) -> Surface:
        return self.find(key, worth) or self.keep(key, make(), worth)

    def picture(self, name: str, size: Size) -> Surface:
        """Loaded at once if need be."""
        return self.get((name, size), lambda: self._fetch(name, size), _worth(name, size))

    def has(self, name: str, size: Size) -> bool:
        return (key := (name, size)) in self._kept or (key in self._coming and self._coming[key].future.done())

    @property
    def busy(self) -> bool:
        return not all(job.future.done() for job in self._coming.values())

    def is_better_streamed(self, name: str, size: Size) -> bool:
        """For a picture that is wanted only once: it would push much else out, and is not here anyway."""
        key = name, size
        return size[0] * size[1] > _HUGE_PIXELS and key not in self._kept and key not in self._coming

    def is_loading(self, name: str, size: Size) -> bool:
        return (name, size) in self._coming and self._coming[name, size].future.running()

    def send_for(self, name: str, size: Size) -> None:
        self.order((name, size), partial(_scaled, name, size), _worth(name, size))

    def order(self, key: Hashable, make: Callable[[], Surface], worth: float) -> None:
        """Have it made on a thread, from the next `start_jobs` on."""
        self._ordered[key] = make, worth

    def start_jobs(self, or_expected: bool = True) -> None:
        """Best when a frame is done, since the threads often need Python's lock."""
        while or_expected and self._expected and not (self._coming or self._ordered):
            del self._expected[picture := next(iter(self._expected))]
            if not self.has(*picture):
                self.send_for(*picture)
        for key, (make, worth) in self._ordered.items():
            if key not in self._coming and key not in self._kept:
                self._coming[key] = _Job(_loader.submit(make), worth)
        self._ordered.clear()

    def collect(self, key: Hashable) -> Surface | None:
        """What was ordered, if it is done."""
        if (job := self._coming.get(key)) and job.future.done():
            del self._coming[key]
            return self.keep(key, job.future.result(), job.worth)
        return None

    def expect(self, name: str, size: Size) -> None:
        """Load a picture when nothing more pressing is on its way, unless that is quick anyway."""
        if not is_quick(name) and not self.find((name, size), _worth(name, size)):
            self._expected[name, size] = None

    def forget_expected(self) -> None:
        self._expected.clear()

    def take_in(self) -> list[Surface]:
        """What has been loaded meanwhile, which now comes under the budget."""
        return [*filter(None, map(self.collect, list(self._coming)))]

    def _fetch(self, name: str, size: Size) -> Surface:
        if (job := self._coming.pop((name, size), None)) and not job.future.cancel():
            return job.future.result()
        if is_quick(name):  # most of these are wanted at several sizes, and decoding takes far longer than scaling
            return pygame.transform.smoothscale(_sources.get(name, lambda: _decoded(name)), size)
        return _scaled(name, size)

    def _make_room(self, newcomer: int) -> None:
        """What is still in use, as on the screen, stays: dropping it would free nothing."""
        dearer = self._pixels - newcomer
        for key in sorted(self._kept, key=lambda key: self._kept[key][0]):
            if dearer <= _RESERVE * self._budget:
                break
            credit, pixels, weakly = self._kept[key][0], _area(self._kept[key][1]), ref(self._kept.pop(key)[1])
            dearer -= pixels
            if in_use := weakly():
                self._kept[key] = credit, in_use
                continue
            self._floor = max(self._floor, credit)
            self._pixels -= pixels
            if self._pixels <= (1 - _SLACK) * self._budget:
                break


_sources = SurfaceCache(_SOURCE_PIXELS)


def _area(surface: Surface) -> int:
    return surface.width * surface.height


@cache
def _pixels_of(name: str) -> float:
    width, height = size_of(name)
    return width * height * BAKED_SCALE**2


def _worth(name: str, size: Size) -> float:
    """Icons, and large pictures drawn small, are cheap to keep and dear to make again."""
    return min(_MOST_WORTH, _DECODING * _pixels_of(name) / (size[0] * size[1]))


def _path(name: str) -> Path:
    return BAKED / f"{repaint.original(name)}.png"


def _read(name: str) -> Surface | indexed.IndexedPicture:
    return indexed.read(_path(name)) or load(name)


def _decoded(name: str, source: Surface | indexed.IndexedPicture | None = None) -> Surface:
    source = source or _read(name)
    image = source.convert_alpha().premul_alpha_ip() if isinstance(source, Surface) else source.rows(0, source.size[1])
    return repaint.apply(name, image)


def _scaled(name: str, size: Size) -> Surface:
    if _pixels_of(name) <= _HUGE_PIXELS:
        return pygame.transform.smoothscale(_decoded(name), size)
    image = Surface(size, pygame.SRCALPHA)
    draw_onto(name, image, image.get_rect())
    return image
