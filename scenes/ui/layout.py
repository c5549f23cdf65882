"""Dividing a rectangle among things whose number the data decides."""

from math import ceil

from pygame import FRect

from scenes.ui.input import Point
from scenes.ui.signboard import spread


def grid(area: FRect, count: int, largest: Point, gap: float) -> list[FRect]:
    """Equal cells, row by row and centred, in as many rows as makes their shorter side longest."""

    def size(rows: int) -> Point:
        width, height = (area.width + gap) / ceil(count / rows) - gap, (area.height + gap) / rows - gap
        return min(width, largest[0]), min(height, largest[1])

    rows = max(range(1, count + 1), key=lambda it: min(size(it)[0] / largest[0], size(it)[1] / largest[1]))
    (width, height), across, cells = size(rows), ceil(count / rows), list[FRect]()
    for row in range(rows):
        y = area.centery + (row - (rows - 1) / 2) * (height + gap)
        cells += spread(min(across, count - len(cells)), width, height, (area.centerx, y), gap)
    return cells
