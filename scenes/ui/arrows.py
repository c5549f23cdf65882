"""Inked arrows, straight or lobbed."""

from itertools import pairwise

import pygame
from pygame import Surface, Vector2

from scenes.ui import shapes
from scenes.ui.canvas import Canvas, remembered
from scenes.ui.input import Point
from scenes.ui.tween import between
from sprites.palette import INK, WHITE

_SUPERSAMPLE, _PIECES = 2, 12
_HEAD_LENGTH, _HEAD_WIDTH = 2.2, 1.55  # in widths of the shaft


@remembered
def draw_arrow(canvas: Canvas, start: Point, end: Point, colour: str, width: float, bow: float = 0) -> None:
    """`bow` is how far its middle stands out from the straight line: upwards, or else to one side."""
    way, scale = Vector2(end) - start, canvas.scale
    if way.length() < width:
        return
    look = round(way.x * scale), round(way.y * scale), colour, canvas.pixels(width), round(bow * scale)
    canvas.put(canvas.made(("arrow", look), lambda: _arrow(*look)), between(start, end, 0.5))


def _outline(way: Vector2, width: float, bow: float) -> list[Vector2]:
    """About the middle of the straight line."""
    side = (way or Vector2(1, 0)).normalize().rotate(90)
    side = -side if (round(side.y, 3), side.x) > (0, 0) else side

    def spine(t: float) -> Vector2:
        return way * (t - 0.5) + side * (4 * bow * t * (1 - t))

    neck = max(0.1, 1 - _HEAD_LENGTH * width / max(1, way.length() + 2 * abs(bow)))
    points = [*(spine(neck * n / _PIECES) for n in range(_PIECES + 1)), spine(1)]
    across = [((to - at) or side).normalize().rotate(90) * width for at, to in pairwise(points)]
    left, right = ([at + sign * it / 2 for at, it in zip(points, across, strict=False)] for sign in (1, -1))
    head = across[-1] * _HEAD_WIDTH
    return [*left, points[-2] + head, points[-1], points[-2] - head, *reversed(right)]


def _arrow(x: int, y: int, colour: str, width: int, bow: int) -> Surface:
    corners, rim = _outline(Vector2(x, y), width, bow), width / 2
    size = [2 * round(max(abs(it[axis]) for it in corners) + rim + 2) for axis in (0, 1)]
    big = shapes.blank((size[0] * _SUPERSAMPLE, size[1] * _SUPERSAMPLE))
    corners = [it * _SUPERSAMPLE + big.get_rect().center for it in corners]
    for paint, grown in ((WHITE, rim), (INK, 0.6 * rim)):
        for turn in range(0, 360, 30):
            shift = Vector2(grown * _SUPERSAMPLE, 0).rotate(turn)
            pygame.draw.polygon(big, paint, [it + shift for it in corners])
    pygame.draw.polygon(big, colour, corners)
    return pygame.transform.smoothscale(big, size)
