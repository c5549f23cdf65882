"""A surface that takes a whole frame's pictures first, and then repaints only where they differ from the last's."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

import pygame
from pygame import Rect, Surface

# As `Surface.blits` takes them: a picture, its place, None for all of it, and its blending.
# A picture must never be changed once it has been stamped.
Stamp = tuple[Surface, tuple[int, int, int, int], Any, int]

OPAQUE = 0
_GAP = Surface((0, 0))
_MOST_CHANGES = 400  # beyond which it is quicker to repaint everything
_CHEAP_PIXELS = 5000  # cost as much to repaint as an area more
_SAME_PLACE = 0.5  # the share of both that two pictures must have in common


class Page:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.stamps: list[Stamp] = []
        self._shown: list[Stamp] = []
        self._shown_set: set[Stamp] = set()
        self._spoilt = True  # the surface holds something other than what was last painted
        self._has_gaps = False

    def stamp(self, image: Surface, x: int, y: int, blending: int = pygame.BLEND_PREMULTIPLIED) -> None:
        self.stamps.append((image, (x, y, *image.size), None, blending))

    def leave_gap(self, x: int, y: int, width: int, height: int) -> None:
        """For a picture that is on its way. The one that it replaces stays until then, so that nothing blinks."""
        self.stamps.append((_GAP, (x, y, width, height), None, OPAQUE))
        self._has_gaps = True

    def begin_with(self, background: Surface) -> None:
        self.stamps[:] = [(background, (0, 0, *background.size), None, OPAQUE)]

    def bare(self) -> Surface:
        """The surface with all that has been stamped so far, to be read or drawn on directly."""
        self.surface.blits(self.stamps, doreturn=False)
        self.stamps, self._spoilt = [], True
        return self.surface

    def paint(self, also: Sequence[Rect] = ()) -> list[Rect]:
        """Bring the surface up to date, `also` where something else was drawn on it. Returns where it has painted."""
        stamps = self._with_gaps_filled() if self._has_gaps else self.stamps
        self.stamps, self._has_gaps = [], False
        if stamps == self._shown and not self._spoilt and not also:
            return []
        stamp_set, places = set(stamps), [stamp[1] for stamp in stamps]
        areas = self._changed_areas(stamps, stamp_set ^ self._shown_set)
        areas = [it for it in areas if not any(other.contains(it) for other in also)]
        areas += [it for it in also if it and not any(other.contains(it) for other in areas)]
        for area in areas:
            self.surface.set_clip(area)
            self.surface.blits([stamps[n] for n in area.collidelistall(places)], doreturn=False)
        self.surface.set_clip(None)
        self._shown, self._shown_set, self._spoilt = stamps, stamp_set, False
        return areas

    def _with_gaps_filled(self) -> list[Stamp]:
        in_use = {stamp[0] for stamp in self.stamps}
        gone, filled = [stamp for stamp in reversed(self._shown) if stamp[0] not in in_use], []
        for stamp in self.stamps:
            if stamp[0] is not _GAP:
                filled.append(stamp)
            elif last := next((it for it in gone if _in_the_same_place(Rect(it[1]), Rect(stamp[1]))), None):
                x, y, width, height = last[0].get_rect(midbottom=Rect(stamp[1]).midbottom)
                filled.append((last[0], (x, y, width, height), None, last[3]))
        return filled

    def _changed_areas(self, new: list[Stamp], changes: set[Stamp]) -> list[Rect]:
        old, whole = self._shown, self.surface.get_rect()
        if self._spoilt or not new or new[0][3] != OPAQUE or old[:1] != new[:1]:
            return [whole]
        was, now = ([stamp for stamp in stamps if stamp not in changes] for stamps in (old, new))
        if was != now:  # the same pictures in another order
            changes.update(it for pair in zip_longest(was, now) if pair[0] != pair[1] for it in pair if it)
        if len(changes) > _MOST_CHANGES:
            return [whole]
        areas: list[Rect] = []
        for stamp in sorted(changes, key=lambda it: it[1][2] * it[1][3], reverse=True):
            area = whole.clip(stamp[1])
            for n in reversed(area.collidelistall(areas)):
                both = area.union(other := areas[n])
                if both.w * both.h <= area.w * area.h + other.w * other.h + _CHEAP_PIXELS:
                    area = both
                    del areas[n]
            if area:
                areas.append(area)
        return areas if sum(it.w * it.h for it in areas) < whole.w * whole.h else [whole]


def _in_the_same_place(one: Rect, other: Rect) -> bool:
    common = one.clip(other)
    return common.w * common.h > _SAME_PLACE * max(one.w * one.h, other.w * other.h)
