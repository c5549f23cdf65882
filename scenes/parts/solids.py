"""The true shapes of dice, from d4 to d12."""

import math
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product

from pygame import Vector3

_PHI = (1 + math.sqrt(5)) / 2
_FLAT = 1e-6


@dataclass(frozen=True)
class Side:
    """One face. `right`, `down` and `normal` are the axes of its picture."""

    corners: tuple[Vector3, ...]
    centre: Vector3
    right: Vector3
    down: Vector3
    normal: Vector3
    inradius: float


def _vertices(sides: int) -> list[Vector3]:
    cube = [Vector3(corner) for corner in product((-1, 1), repeat=3)]
    if sides == 4:
        return [corner for corner in cube if corner.x * corner.y * corner.z > 0]
    if sides == 8:
        return [Vector3([sign * (axis == n) for n in range(3)]) for axis in range(3) for sign in (-1, 1)]
    if sides == 10:
        # The one height of the zigzag at which each kite is flat.
        zigzag = (1 - math.cos(math.pi / 5)) / (1 + math.cos(math.pi / 5))
        ring = [Vector3(1, 0, zigzag * (-1) ** n).rotate_z(36 * n) for n in range(10)]
        return [*ring, Vector3(0, 0, 1), Vector3(0, 0, -1)]
    if sides == 12:
        planes = [(0, a / _PHI, b * _PHI) for a, b in product((-1, 1), repeat=2)]
        return cube + [Vector3(point[n:] + point[:n]) for point in planes for n in range(3)]
    return cube


@cache
def solid(sides: int) -> tuple[Side, ...]:
    """The faces of a die whose corners lie within a sphere of radius 1."""
    vertices = _vertices(sides)
    radius = max(vertex.length() for vertex in vertices)
    vertices = [vertex / radius for vertex in vertices]
    faces: dict[tuple[int, ...], Vector3] = {}
    for a, b, c in combinations(vertices, 3):
        normal = (b - a).cross(c - a).normalize()
        normal *= math.copysign(1, normal.dot(a))
        level = normal.dot(a)
        if max(map(normal.dot, vertices)) < level + _FLAT:
            faces[tuple(n for n, vertex in enumerate(vertices) if normal.dot(vertex) > level - _FLAT)] = normal
    return tuple(_side([vertices[n] for n in face], normal, sides == 6) for face, normal in faces.items())


def _side(corners: list[Vector3], normal: Vector3, square: bool) -> Side:
    centre = sum(corners, Vector3()) / len(corners)
    tip = max(corners, key=lambda corner: round(corner.distance_to(centre), 5))
    down = (centre - tip).normalize()  # a number points at a corner; a cube's picture, at an edge
    if square:
        down = down.rotate(45, normal)
    right = down.cross(normal)
    corners.sort(key=lambda corner: math.atan2((corner - centre).dot(down), (corner - centre).dot(right)))
    edges = zip(corners, corners[1:] + corners[:1], strict=True)
    inradius = min((centre - a).cross((b - a).normalize()).length() for a, b in edges)
    return Side(tuple(corners), centre, right, down, normal, inradius)
