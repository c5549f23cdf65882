"""A surface that takes a whole frame's pictures first, and then repaints only where they differ from the last's."""

from typing import Any

import pygame
from pygame import Rect, Surface

# As `Surface.blits` takes them: a picture, its place, None for all of it, and its blending.
# A picture must never be changed once it has been stamped.
Stamp = tuple[Surface, tuple[int, int, int, int], Any, int]

_OPAQUE = 0
_MOST_CHANGES = 200  # beyond which it is quicker to repaint everything


class Page:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.stamps: list[Stamp] = []
        self._shown: list[Stamp] = []

    def stamp(self, image: Surface, x: int, y: int) -> None:
        self.stamps.append((image, (x, y, *image.size), None, pygame.BLEND_PREMULTIPLIED))

    def begin_with(self, background: Surface) -> None:
        self.stamps[:] = [(background, (0, 0, *background.size), None, _OPAQUE)]

    def bare(self) -> Surface:
        """The surface with all that has been stamped so far, to be read or drawn on directly."""
        self.surface.blits(self.stamps, doreturn=False)
        self.stamps, self._shown = [], []
        return self.surface

    def paint(self) -> bool:
        """Bring the surface up to date. Returns whether it may have changed."""
        stamps, areas = self.stamps, self._changed_areas()
        places = [stamp[1] for stamp in stamps]
        for area in areas:
            self.surface.set_clip(area)
            self.surface.blits([stamps[n] for n in area.collidelistall(places)], doreturn=False)
        self.surface.set_clip(None)
        self.stamps, self._shown = [], stamps
        return bool(areas)

    def _changed_areas(self) -> list[Rect]:
        old, new, whole = self._shown, self.stamps, self.surface.get_rect()
        if not new or new[0][3] != _OPAQUE or old[:1] != new[:1]:
            return [whole]
        changes = set(old) ^ set(new)
        if len(changes) > _MOST_CHANGES:
            return [whole]
        if [stamp for stamp in old if stamp not in changes] != [stamp for stamp in new if stamp not in changes]:
            return [whole]  # the same pictures in another order
        areas: list[Rect] = []
        for stamp in changes:
            area = whole.clip(stamp[1])
            while (touched := area.collidelist(areas)) >= 0:
                area.union_ip(areas.pop(touched))
            if area:
                areas.append(area)
        return areas
