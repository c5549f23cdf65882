"""The patterns on dice, as polygons on a face whose inscribed circle has radius 1."""

import math
from collections.abc import Callable, Sequence
from functools import cache, partial

from pygame import Vector2

from scenes.parts.solids import solid

Polygon = list[Vector2]


def _disc(x: float, y: float, radius: float, steps: int = 10) -> Polygon:
    return [Vector2(x, y) + Vector2(radius, 0).rotate(360 * n / steps) for n in range(steps)]


def _shape(*points: tuple[float, float]) -> Polygon:
    return [Vector2(point) for point in points]


def _mirrored(*half: tuple[float, float]) -> Polygon:
    return _shape(*half, *((-x, y) for x, y in reversed(half) if x))


_STAR = [Vector2(0, -0.55 if n % 2 else -1.15).rotate(36 * n) for n in range(10)]
_HEART = _mirrored(
    (0, -0.45), (0.2, -0.78), (0.5, -0.88), (0.82, -0.76), (1, -0.45), (0.96, -0.05), (0.62, 0.45), (0, 1)
)
_FISH = _shape((-1.1, 0), (-0.6, -0.55), (0, -0.55), (0.55, -0.15), (1.1, -0.6), (1.1, 0.6), (0.55, 0.15), (0, 0.55))
_FISH.append(Vector2(-0.6, 0.55))
_PAW = [_disc(0, 0.42, 0.6, 14), _disc(-0.8, -0.3, 0.33, 9), _disc(0, -0.72, 0.33, 9), _disc(0.8, -0.3, 0.33, 9)]
_MOTIFS = {"spots": [_disc(0, 0, 0.85, 16)], "hearts": [_HEART], "stars": [_STAR], "paws": _PAW, "fish": [_FISH]}


def _in_corners(motif: Sequence[Polygon], corners: Polygon) -> list[Polygon]:
    """Where the number leaves room, and as large as the corner allows."""
    found = []
    for corner in corners:
        reach = corner.length()
        size = 0.32 if reach > 1.3 else 0.25
        centre = corner * (1 - 1.15 * size)
        found += [[centre + point * size for point in part] for part in motif]
    return found


def _stripes(_corners: Polygon) -> list[Polygon]:
    bands = (_shape((-3, y), (3, y), (3, y + 0.32), (-3, y + 0.32)) for y in (0.64 * n - 0.16 for n in range(-3, 4)))
    return [[point.rotate(-35) for point in band] for band in bands]


def _checks(_corners: Polygon) -> list[Polygon]:
    square = _shape((-1, -1), (1, -1), (1, 1), (-1, 1))
    cells = [Vector2(x, y) for x in range(-3, 4) for y in range(-3, 4) if (x + y) % 2]
    return [[(2 * cell + point) / 3 for point in square] for cell in cells]


def _rays(_corners: Polygon) -> list[Polygon]:
    return [[Vector2(), Vector2(4, 0).rotate(45 * n - 11), Vector2(4, 0).rotate(45 * n + 11)] for n in range(8)]


def _confetti(_corners: Polygon) -> list[Polygon]:
    scrap = _shape((-0.17, -0.09), (0.17, -0.09), (0.17, 0.09), (-0.17, 0.09))
    spots = (Vector2(0.3 * math.sqrt(n), 0).rotate(137.5 * n) for n in range(4, 34))  # a golden-angle spiral
    return [[spot + point.rotate(71 * n) for point in scrap] for n, spot in enumerate(spots)]


PATTERNS: dict[str, Callable[[Polygon], list[Polygon]]] = {
    "plain": lambda _corners: [],
    "stripes": _stripes,
    "checks": _checks,
    "rays": _rays,
    "confetti": _confetti,
    **{name: partial(_in_corners, motif) for name, motif in _MOTIFS.items()},
}


@cache
def pattern_on(sides: int, pattern: str) -> tuple[Polygon, ...]:
    """Along a face's `right` and `down`, in the units of its solid. All the faces of a die are alike."""
    side = solid(sides)[0]
    arms = [(corner - side.centre) / side.inradius for corner in side.corners]
    corners = [Vector2(arm.dot(side.right), arm.dot(side.down)) for arm in arms]
    pieces = (_clipped(piece, corners) for piece in PATTERNS[pattern](corners))
    return tuple([point * side.inradius for point in piece] for piece in pieces if len(piece) > 2)


def sample(pattern: str) -> list[Polygon]:
    """For a square swatch from -1 to 1. What goes in the corners is also shown large, where the number would be."""
    square = _shape((1, 1), (-1, 1), (-1, -1), (1, -1))
    centrepiece = [[point * 0.52 for point in part] for part in _MOTIFS.get(pattern, ())]
    return [clipped for piece in PATTERNS[pattern](square) if len(clipped := _clipped(piece, square)) > 2] + centrepiece


def _clipped(piece: Polygon, corners: Polygon) -> Polygon:
    """Sutherland-Hodgman clipping: cut along each edge of the face in turn."""
    for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
        kept = []
        for one, other in zip(piece, piece[1:] + piece[:1], strict=True):
            here, there = (end - start).cross(one - start), (end - start).cross(other - start)
            if here >= 0:
                kept.append(one)
            if (here >= 0) != (there >= 0):
                kept.append(one.lerp(other, here / (here - there)))
        piece = kept
    return piece
