"""How the last screen's picture gives way to the next.

The window still holds the old picture, and the new one is painted backstage. Each wipe copies a little more of that
over in every frame, as its progress goes from `before` to `now`, and covers whatever it drew the last time.
"""

import math
from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2

from scenes.ui.canvas import Canvas
from scenes.ui.dirty_rects import OPAQUE
from scenes.ui.layout import TOP, around, point_in
from scenes.ui.tween import arch, clamp, mix
from sprites.cache import size_of
from sprites.palette import INK, ORANGE

Wipe = Callable[[Canvas, Surface, float, float], None]

YARN_DELAY = 0.2

_SURF, _YARN = "wipes/surf", "wipes/yarn"
_MOST_ALPHA = 254  # SDL takes ten times as long at 255
# The right half of a cat's head, in units of half its height. The ear's feet lie on the ellipse.
_CHEEK = 1.2
_EAR = Vector2(0.295, -0.969), Vector2(1.02, -1.5), Vector2(1.11, -0.38)
_WHISKERS = (-8, 5, 18)  # degrees below the horizontal
_BOUNCE_SECONDS, _SPIN_STEPS = 0.5, 18


def fade(canvas: Canvas, new: Surface, before: float, now: float) -> None:
    if now > before:
        new.set_alpha(round(_MOST_ALPHA * (now - before) / (1 - before)))
        canvas.page.surface.blit(new)
        new.set_alpha(None)


def surf(canvas: Canvas, new: Surface, _before: float, now: float) -> None:
    """A wave washes across from the left."""
    bounds, (width, height) = canvas.bounds, size_of(_SURF)
    x = mix(bounds.left - width / 2, bounds.right + width / 2, now)
    canvas.page.surface.blit(new, (0, 0), (0, 0, max(0, canvas.to_pixels((x, 0))[0]), new.height))
    step = canvas.pixels(height) / canvas.scale  # whole pixels, or the tiles would show a seam
    for n in range(math.ceil(bounds.height / step)):
        canvas.picture(_SURF, (x, bounds.top + n * step), anchor=TOP)
    canvas.page.lay_over()


def prepare(canvas: Canvas, wipe: Wipe) -> None:
    """Load what a wipe draws, along with the new scene's pictures."""
    if wipe is surf:
        canvas.affords(_SURF)


def cat_head(canvas: Canvas, new: Surface, _before: float, now: float) -> None:
    """A hole with ears and whiskers opens. It is copied in slabs, whose steps its rim hides."""
    window, centre, ink = canvas.page.surface, Vector2(new.get_rect().center), canvas.pixels(5)
    radius = max(1, now**1.5 * math.hypot(new.width / _CHEEK, new.height) / 2)  # slowly while the ears can be seen
    for angle in _WHISKERS:
        for way in (Vector2(1, 0).rotate(angle), Vector2(-1, 0).rotate(-angle)):
            pygame.draw.line(window, INK, centre + way * radius, centre + way * (radius * 1.6 + 7 * ink), 2 * ink)
    window.blits([(new, slab, slab) for slab in _slabs(new.get_rect(), radius, 3 * ink)], doreturn=False)
    edge = [(centre + point * radius, outwards * ink) for point, outwards in _outline()]
    seen = window.get_rect().inflate(24 * ink, 24 * ink)
    for colour, inner, outer in ((INK, 4, 6), (ORANGE.base, -0.5, 5)):
        for (at, out), (to, on) in pairwise(edge):  # as one polygon, every row would be tried against every side
            piece = at + out * inner, at + out * outer, to + on * outer, to + on * inner
            if seen.clipline(at, to):
                pygame.draw.polygon(window, colour, piece)


def _slabs(window: Rect, radius: float, height: int) -> Iterator[Rect]:
    """Rectangles that cover the head, and stand out of it by less than their height."""
    left_foot, tip, right_foot = _EAR
    for top in range(0, window.height, height):
        upper, lower = ((y - window.centery) / radius for y in (top, top + height))
        spans = []
        if (nearest := max(upper, min(lower, 0))) ** 2 < 1:
            spans.append((0.0, _CHEEK * math.sqrt(1 - nearest**2)))
        if lower > tip.y and upper < right_foot.y:
            left, right = (mix(tip.x, it.x, clamp((lower - tip.y) / (it.y - tip.y))) for it in (left_foot, right_foot))
            spans.append((left, right))
        for left, right in spans:
            for start in (left, -right):
                yield window.clip(window.centerx + start * radius, top, (right - left) * radius + 2, height)


@cache
def _outline() -> list[tuple[Vector2, Vector2]]:
    """Round the head and back to the start: each point, and the way outwards from it."""

    def arc(start: float, end: float, steps: int) -> list[Vector2]:
        turned = (Vector2(1, 0).rotate(mix(start, end, n / steps)) for n in range(steps + 1))
        return [Vector2(_CHEEK * it.x, it.y) for it in turned]

    left_foot, tip, right_foot = _EAR
    first, second = (Vector2(it.x / _CHEEK, it.y).as_polar()[1] for it in (left_foot, right_foot))
    points, half = [*arc(-90, first, 2), tip, *arc(second, 90, 28)], [(Vector2(0, -1), Vector2(0, -1))]
    for last, point, following in zip(points, points[1:], points[2:], strict=False):
        one, other = (point - last).normalize().rotate(-90), (following - point).normalize().rotate(-90)
        if point is tip:
            half += [(point, one.slerp(other, n / 5)) for n in range(6)]
        else:
            half.append((point, (one + other) / (1 + one.dot(other))))
    half.append((Vector2(0, 1), Vector2(0, 1)))
    return half + [(Vector2(-point.x, point.y), Vector2(-way.x, way.y)) for point, way in reversed(half)]


class Yarn:
    """A ball that bounces on the old picture while the new one takes a while to load."""

    def __init__(self, canvas: Canvas) -> None:
        self._plate = around(canvas.bounds.center, *[2.2 * size_of(_YARN)[1]] * 2)
        self._area = canvas.area_of(self._plate.scale_by(1.2)).clip(canvas.page.surface.get_rect())
        self._under = canvas.page.surface.subsurface(self._area).copy()

    def draw(self, canvas: Canvas, seconds: float) -> Rect:
        ball, bounces = size_of(_YARN)[1], (seconds - YARN_DELAY) / _BOUNCE_SECONDS
        x, y = point_in(self._plate, (0.5, 0.6))
        turn = int(bounces * _SPIN_STEPS / 2) % _SPIN_STEPS * math.degrees(math.tau) / _SPIN_STEPS
        canvas.page.stamp(self._under, *self._area.topleft, OPAQUE)
        canvas.panel(self._plate, radius=self._plate.width / 2)
        canvas.pill(around((x, y + ball * 0.42), ball * 0.8, ball / 5), INK, opacity=0.2)
        canvas.picture(_YARN, (x, y - ball / 2 * arch(bounces % 1)), turn=turn)
        canvas.page.lay_over()
        return self._area

    def put_away(self, canvas: Canvas) -> Rect:
        return canvas.page.surface.blit(self._under, self._area)
