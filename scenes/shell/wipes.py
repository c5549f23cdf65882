"""How the last screen's picture gives way to the next.

Each paints the frame with `old` over it, as its progress goes from `before` to `now`, and returns where it has painted.
"""

import math
from collections.abc import Callable

import pygame
from pygame import FRect, Rect, Surface, Vector2

from scenes.ui import shapes
from scenes.ui.canvas import Canvas
from scenes.ui.dirty_rects import OPAQUE
from scenes.ui.layout import TOP, around, point_in
from scenes.ui.tween import arch, mix
from sprites.cache import size_of
from sprites.palette import INK, ORANGE

Wipe = Callable[[Canvas, Surface, float, float], list[Rect]]

_SURF, _YARN = "wipes/surf", "wipes/yarn"
_HOLE = (255, 0, 254)
_MOST_ALPHA = 254  # SDL takes ten times as long at 255
_STRIP = 256  # pixels
# The right half of a cat's head, in units of half its height.
_CHEEK = 1.2
_EAR = ((0.2, -0.9), (1.02, -1.5), (1.12, -0.25))
_WHISKERS = (-8, 5, 18)  # degrees below the horizontal
YARN_DELAY, _BOUNCE_SECONDS, _SPIN_STEPS = 0.2, 0.5, 18


def fade(canvas: Canvas, old: Surface, _before: float, now: float) -> list[Rect]:
    whole = old.get_rect()
    canvas.paint(also=[whole])
    old.set_alpha(round(_MOST_ALPHA * (1 - now)))
    canvas.page.surface.blit(old)
    return [whole]


def surf(canvas: Canvas, old: Surface, _before: float, now: float) -> list[Rect]:
    """A wave washes across from the left. What is ahead of it is in strips, of which only the first has changed."""
    bounds, (width, height) = canvas.bounds, size_of(_SURF)
    x = mix(bounds.left - width / 2, bounds.right + width / 2, now)
    edge = canvas.to_pixels((x, 0))[0]
    for start in range(0, old.width, _STRIP):
        left, right = max(edge, start), min(old.width, start + _STRIP)
        if left < right:
            strip = left, 0, right - left, old.height
            canvas.page.stamps.append((old, strip, strip, OPAQUE))
    step = canvas.pixels(height) / canvas.scale  # whole pixels, or the tiles would show a seam
    for n in range(math.ceil(bounds.height / step)):
        canvas.picture(_SURF, (x, bounds.top + n * step), anchor=TOP)
    return canvas.paint()


def prepare(canvas: Canvas, wipe: Wipe) -> None:
    """Load what a wipe draws, along with the new scene's pictures."""
    if wipe is surf:
        canvas.picture(_SURF, canvas.bounds.center)


def _face(old: Surface, progress: float) -> FRect:
    radius = progress**1.5 * math.hypot(old.width / _CHEEK, old.height) / 2  # slowly while the ears can be seen
    return around(old.get_rect().center, 2 * radius * _CHEEK, 2 * radius)


def _outside(face: FRect, old: Surface) -> list[Rect]:
    """All but a box that fits in the hole, which soon is most of the window."""
    return shapes.bands_around(Rect(face.scale_by(0.68)), old.size)


def cat_head(canvas: Canvas, old: Surface, before: float, now: float) -> list[Rect]:
    """A hole with ears and whiskers opens. It is cut into `old`, which works as each frame's covers the last's."""
    face, ink = _face(old, now), canvas.pixels(5)
    centre, radius = Vector2(face.center), face.height / 2
    ears = [[centre + Vector2(side * x, y) * radius for x, y in _EAR] for side in (-1, 1)]
    for angle in _WHISKERS:
        for way in (Vector2(1, 0).rotate(angle), Vector2(-1, 0).rotate(-angle)):
            pygame.draw.line(old, INK, centre + way * radius, centre + way * (radius * 1.6 + 7 * ink), 2 * ink)
    for colour, rim in ((INK, 6 * ink), (ORANGE.base, 5 * ink)):
        pygame.draw.ellipse(old, colour, face.inflate(2 * rim, 2 * rim), rim + 2)
        for ear in ears:
            pygame.draw.lines(old, colour, False, ear, 2 * rim)
            pygame.draw.circle(old, colour, ear[1], rim * 0.9)
    for ear in ears:
        pygame.draw.polygon(old, _HOLE, ear)
    bands = _outside(face, old)
    for band in bands:
        old.set_clip(band)
        pygame.draw.ellipse(old, _HOLE, face)
    old.set_clip(None)
    head = Rect(around(face.center, 3.2 * radius, 3 * radius)).inflate(18 * ink, 18 * ink)
    painted = canvas.paint(also=[band.clip(head) for band in _outside(_face(old, before), old)])
    old.set_colorkey(_HOLE)
    covered = [area.clip(band) for area in painted for band in bands]
    canvas.page.surface.blits([(old, area, area) for area in covered if area], doreturn=False)
    return painted


def draw_waiting(canvas: Canvas, old: Surface, seconds: float) -> list[Rect]:
    """A ball of yarn bounces on the old picture while the new one takes a while to load."""
    ball, bounces = size_of(_YARN)[1], (seconds - YARN_DELAY) / _BOUNCE_SECONDS
    plate = around(canvas.bounds.center, 2.2 * ball, 2.2 * ball)
    x, y = point_in(plate, (0.5, 0.6))
    turn = int(bounces * _SPIN_STEPS / 2) % _SPIN_STEPS * math.degrees(math.tau) / _SPIN_STEPS
    canvas.page.begin_with(old)
    canvas.panel(plate, radius=plate.width / 2)
    canvas.pill(around((x, y + ball * 0.42), ball * 0.8, ball / 5), INK, opacity=0.2)
    canvas.picture(_YARN, (x, y - ball / 2 * arch(bounces % 1)), turn=turn)
    return canvas.page.paint()
