"""The few surfaces that are as large as the window. They are painted over, since fresh memory is slow to get."""

from collections import OrderedDict
from collections.abc import Hashable, Sequence

import pygame
from pygame import Surface

from scenes.ui.dirty_rects import OPAQUE, Stamp

# Among a still's stamps: all that came before it is out of focus.
BLUR: Stamp = (Surface((0, 0)), (0, 0, 0, 0), None, OPAQUE)

_ROOM = 16_000_000  # pixels
_FEWEST, _MOST = 2, 3  # the third keeps the last screen's still, to go back to


class Stills:
    def __init__(self, size: tuple[int, int], blurred_size: tuple[int, int]) -> None:
        self._size, self._blurred_size = size, blurred_size
        self._count = _MOST if _MOST * size[0] * size[1] <= _ROOM else _FEWEST
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()
        self._spare: list[Surface] = []
        self._lent = 0

    def find(self, key: Hashable) -> Surface | None:
        if key in self._kept:
            self._kept.move_to_end(key)
        return self._kept.get(key)

    def paint(self, key: Hashable, stamps: Sequence[Stamp]) -> Surface:
        still = self._kept[key] = self._free_surface()
        if not stamps or stamps[0][3] != OPAQUE:
            still.fill("black")
        for stamp in stamps:
            if stamp is BLUR:
                small = pygame.transform.smoothscale(still, self._blurred_size)
                pygame.transform.smoothscale(pygame.transform.box_blur(small, 2), self._size, still)
            else:
                still.blit(*stamp)
        return still

    def lend(self) -> Surface:
        surface = self._free_surface()
        self._lent += 1
        return surface

    def take_back(self, surface: Surface) -> None:
        self._lent -= 1
        if len(self._kept) + len(self._spare) < self._count:
            self._spare.append(surface)

    def _free_surface(self) -> Surface:
        """Never the still that was used last, which the frame in hand may have begun with."""
        if self._spare:
            used = self._spare.pop()
        elif len(self._kept) > 1 and len(self._kept) + self._lent >= self._count:
            used = self._kept.popitem(last=False)[1]
        else:
            used = Surface(self._size)  # not like the window, whose alpha on macOS would spoil a fade
        # A new object on the same pixels, since a page tells pictures apart by identity.
        return used.get_abs_parent().subsurface((0, 0), self._size)
