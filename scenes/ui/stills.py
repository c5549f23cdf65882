"""The few surfaces that are as large as the window. They are painted over, since fresh memory is slow to get."""

from collections import OrderedDict
from collections.abc import Hashable, Iterator, Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from scenes.ui.allowance import Allowance
from scenes.ui.dirty_rects import OPAQUE, Stamp
from sprites import cache

_NOTHING = Surface((0, 0))
_STREAMED = -1  # in place of a stamp's blending
# Among a still's stamps: all that came before it is out of focus.
BLUR: Stamp = (_NOTHING, (0, 0, 0, 0), None, OPAQUE)

_ROOM = 16_000_000  # pixels
_FEWEST, _MOST = 2, 3  # the third keeps the last screen's still, to go back to


def streamed(name: str, x: int, y: int, size: tuple[int, int]) -> Stamp:
    """Among a still's stamps: a picture that goes straight from its file onto the still, and takes no memory."""
    return _NOTHING, (x, y, *size), name, _STREAMED


@dataclass
class _Painting:
    key: Hashable
    surface: Surface
    steps: Iterator[Future[None] | None]
    begun: bool = False
    job: Future[None] | None = None  # another thread has the surface


class Stills:
    def __init__(self, size: tuple[int, int], blurred_size: tuple[int, int]) -> None:
        self._size, self._blurred_size = size, blurred_size
        self._count = _MOST if _MOST * size[0] * size[1] <= _ROOM else _FEWEST
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()
        self._spare: list[Surface] = []
        self._lent = 0
        self._painting: _Painting | None = None

    @property
    def busy(self) -> bool:
        return bool(self._painting and self._painting.job and not self._painting.job.done())

    def has(self, key: Hashable) -> bool:
        return key in self._kept

    def knows(self, key: Hashable) -> bool:
        return key in self._kept or (self._painting is not None and self._painting.key == key)

    def begin(self, key: Hashable, stamps: Sequence[Stamp]) -> None:
        surface = self._free_surface()
        self._painting = _Painting(key, surface, self._paint(surface, stamps))

    def get(self, key: Hashable, allowance: Allowance) -> Surface | None:
        """One that it `knows`. Only an unseen frame may find it unfinished."""
        while (painting := self._painting) and painting.key == key:
            if allowance.unseen and (self.busy or (allowance.used_up and painting.begun)):
                allowance.missed += 1
                return None
            allowance.spend_on(self._go_on)
        self._kept.move_to_end(key)
        return self._kept[key]

    def forget(self, key: Hashable) -> None:
        if key in self._kept:
            self._spare.append(self._kept.pop(key))
        elif self.knows(key):
            self._spare.append(self._free_surface())

    @property
    def spare(self) -> Surface | None:
        """One that nothing needs for now. After any other use it comes back as another object."""
        return self._spare[0] if self._spare else None

    def reserve(self) -> None:
        """Get one more of the surfaces that will be needed, while nobody minds the wait."""
        if len(self._kept) + len(self._spare) + self._lent + bool(self._painting) < self._count:
            self._spare.append(Surface(self._size))

    def lend(self) -> Surface:
        surface = self._free_surface()
        self._lent += 1
        return surface

    def take_back(self, surface: Surface) -> None:
        self._lent -= 1
        if len(self._kept) + len(self._spare) < self._count:
            self._spare.append(surface)

    def _go_on(self) -> None:
        painting, self._painting = self._painting, None  # if it fails, it is given up
        if painting:
            painting.begun = True
            if painting.job:
                painting.job.result()
            try:
                painting.job, self._painting = next(painting.steps), painting
            except StopIteration:
                self._kept[painting.key] = painting.surface

    def _paint(self, still: Surface, stamps: Sequence[Stamp]) -> Iterator[Future[None] | None]:
        if not stamps or stamps[0][1] != (0, 0, *self._size) or stamps[0][3] != OPAQUE:
            still.fill("black")
        for stamp in stamps:
            if stamp is BLUR:
                small = pygame.transform.smoothscale(still, self._blurred_size)
                pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, 3), self._size, still)
            elif stamp[3] == _STREAMED:
                yield cache.stream(stamp[2], still, Rect(stamp[1]))
            else:
                still.blit(*stamp)
            yield None

    def _free_surface(self) -> Surface:
        """Never the still that was used last, which the frame in hand may have begun with."""
        if unwanted := self._painting:
            wait([unwanted.job] if unwanted.job else [])
            used, self._painting = unwanted.surface, None
        elif self._spare:
            used = self._spare.pop()
        elif len(self._kept) > 1 and len(self._kept) + self._lent >= self._count:
            used = self._kept.popitem(last=False)[1]
        else:
            used = Surface(self._size)  # not like the window, whose alpha on macOS would spoil a fade
        # A new object on the same pixels, since a page tells pictures apart by identity.
        return used.get_abs_parent().subsurface((0, 0), self._size)
