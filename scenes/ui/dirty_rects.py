"""A surface that takes a whole frame's pictures first, and then repaints only where they differ from the last's."""

from collections import Counter
from itertools import accumulate, compress, filterfalse
from operator import ne
from typing import Any

import pygame
from pygame import Rect, Surface

# As `Surface.blits` takes them: a picture, its place, the part of it or None for all, and its blending.
# A picture must never be changed once it has been stamped.
Stamp = tuple[Surface, tuple[int, int, int, int], Any, int]

OPAQUE = 0
_GAP = Surface((0, 0))
_MOST_CHANGES = 400  # beyond which it is quicker to repaint everything
_CHEAP_PIXELS = 5000  # cost as much to repaint as an area more
_BANDS = 12  # frames over which an underlay is first painted
_SAME_PLACE = 0.5  # the share of both that two pictures must have in common


class Page:
    def __init__(self, surface: Surface, is_for_a_still: bool = False) -> None:
        self.surface = surface
        self.is_for_a_still = is_for_a_still  # then its stamps are only collected
        self.backstage: Surface | None = None  # painted in the surface's place, while that shows a transition
        self.stamps: list[Stamp] = []
        self._shown: list[Stamp] = []
        self._spoilt = True  # the surface holds something other than what was last painted
        self._has_gaps = False
        self._ground: list[Stamp] = []
        self._underlay: _Underlay | None = None

    def stamp(self, image: Surface, x: int, y: int, blending: int = pygame.BLEND_PREMULTIPLIED) -> None:
        self.stamps.append((image, (x, y, *image.size), None, blending))

    def leave_gap(self, x: int, y: int, width: int, height: int) -> None:
        """For a picture that is on its way. The one that it replaces stays until then, so that nothing blinks."""
        self.stamps.append((_GAP, (x, y, width, height), None, OPAQUE))
        self._has_gaps = True

    def begin_with(self, background: Surface) -> None:
        self.stamps[:] = [(background, (0, 0, *background.size), None, OPAQUE)]

    def end_ground(self) -> None:
        """All that has been stamped so far lies many layers deep, and seldom changes."""
        self._ground = self.stamps[:]

    def bare(self) -> Surface:
        """The surface with all that has been stamped so far, to be read or drawn on directly."""
        self.lay_over()
        self._spoilt = True
        return self.surface

    def lay_over(self) -> None:
        """Put what has been stamped straight onto the surface, while the frames themselves go backstage."""
        self.surface.blits(self.stamps, doreturn=False)
        self.stamps = []

    def go_backstage(self, backstage: Surface) -> None:
        self.backstage, self._spoilt = backstage, True

    def leave_backstage(self, shown: bool) -> None:
        """If it is not to be `shown`, the surface keeps its picture until it is next painted."""
        if self.backstage and shown:
            self.surface.blit(self.backstage)
        self.backstage = None
        if not shown:
            self._shown = []

    def paint(self, spare: Surface | None = None) -> list[Rect]:
        """Bring the surface up to date. Returns where it has painted.

        The ground is kept as one picture on a `spare` surface, for as long as the same one is given.
        """
        stamps, target = self._with_gaps_filled() if self._has_gaps else self.stamps, self.backstage or self.surface
        self.stamps, self._has_gaps = [], False
        whole = self.surface.get_rect()
        areas = [whole] if self._spoilt else _changed_areas(self._shown, stamps, whole)
        _paint(target, self._flattened(stamps, spare), areas)
        self._shown, self._spoilt = stamps, False
        return areas

    def _flattened(self, stamps: list[Stamp], spare: Surface | None) -> list[Stamp]:
        ground, self._ground = self._ground, []
        if not (spare and ground and stamps[: len(ground)] == ground):
            self._underlay = None
            return stamps
        if not self._underlay or self._underlay.surface is not spare:
            self._underlay = _Underlay(spare, ground)
        if not self._underlay.catch_up(ground):
            return stamps
        return [(spare, (0, 0, *spare.size), None, OPAQUE), *stamps[len(ground) :]]

    def _with_gaps_filled(self) -> list[Stamp]:
        in_use = {stamp[0] for stamp in self.stamps}
        gone, filled = [stamp for stamp in reversed(self._shown) if stamp[0] not in in_use and not stamp[2]], []
        for stamp in self.stamps:
            if stamp[0] is not _GAP:
                filled.append(stamp)
            elif last := next((it for it in gone if _in_the_same_place(Rect(it[1]), Rect(stamp[1]))), None):
                x, y, width, height = last[0].get_rect(midbottom=Rect(stamp[1]).midbottom)
                filled.append((last[0], (x, y, width, height), None, last[3]))
        return filled


class _Underlay:
    def __init__(self, surface: Surface, ground: list[Stamp]) -> None:
        self.surface, self._ground = surface, ground
        self._painted = Rect(0, 0, surface.width, 0)

    def catch_up(self, ground: list[Stamp]) -> bool:
        """Returns whether all of the ground is on it by now."""
        whole, painted = self.surface.get_rect(), self._painted
        changed = _changed_areas(self._ground, ground, whole) if ground != self._ground else []
        band = whole.clip(0, painted.bottom, whole.width, whole.height // _BANDS + 1)
        _paint(self.surface, ground, [area for area in (*map(painted.clip, changed), band) if area])
        painted.height += band.height
        self._ground = ground
        return painted == whole


def _paint(target: Surface, stamps: list[Stamp], areas: list[Rect]) -> None:
    places = [stamp[1] for stamp in stamps] if areas else []
    for area in areas:
        target.set_clip(area)
        target.blits([stamps[n] for n in area.collidelistall(places)], doreturn=False)
    target.set_clip(None)


def _changed_areas(old: list[Stamp], new: list[Stamp], whole: Rect) -> list[Rect]:
    if not new or new[0][3] != OPAQUE or old[:1] != new[:1]:
        return [whole]
    changes = _changes(old, new)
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


def _changes(old: list[Stamp], new: list[Stamp]) -> set[Stamp]:
    """The stamps that have come, gone, or changed places in the pile."""
    if len(old) == len(new):  # as a rule a few have taken the places of others, which needs no hashing of the rest
        differ = [*map(ne, old, new)]
        gone, come = set(compress(old, differ)), set(compress(new, differ))
        if gone.isdisjoint(come):
            return gone | come
    changes = set(old) ^ set(new)
    was, now = ([*filterfalse(changes.__contains__, stamps)] for stamps in (old, new))
    return changes if was == now else changes | _moved(was, now)


def _moved(old: list[Stamp], new: list[Stamp]) -> set[Stamp]:
    """Few enough that the rest are in the same order in both. Any that are there twice count as moved."""
    moved = {stamp for stamps in (old, new) for stamp, count in Counter(stamps).items() if count > 1}
    places = {stamp: n for n, stamp in enumerate(old)}
    order = [places[stamp] for stamp in new if stamp not in moved]
    raised = {n for n, highest in zip(order, accumulate(order, max), strict=True) if n < highest}
    lowered = {n for n, lowest in zip(order[::-1], accumulate(order[::-1], min), strict=True) if n > lowest}
    return moved | {old[n] for n in min(raised, lowered, key=len)}


def _in_the_same_place(one: Rect, other: Rect) -> bool:
    common = one.clip(other)
    return common.w * common.h > _SAME_PLACE * max(one.w * one.h, other.w * other.h)
