"""Finding stray tiles: one painted by accident, far from the board, makes the board much larger than was meant."""

from collections import Counter
from collections.abc import Collection

Cell = tuple[int, int]

_SPARSE = 4  # an edge of strays is at most a quarter painted, and they are at most a quarter of all


def strays_among(cells: Collection[Cell]) -> set[Cell]:
    """What is left outside, once nearly empty rows and columns have been trimmed from the edges."""
    kept = set(cells)
    while kept:
        counts = [Counter(cell[axis] for cell in kept) for axis in (0, 1)]
        # Against the fullest line and not the area's width, which the strays themselves have stretched.
        fill, axis, line = min(
            (count[edge] / max(count.values()), axis, edge)
            for axis, count in enumerate(counts)
            for edge in (min(count), max(count))
        )
        if fill * _SPARSE > 1:
            break
        kept = {cell for cell in kept if cell[axis] != line}
    return set(cells) - kept if (len(cells) - len(kept)) * _SPARSE <= len(cells) else set()


def area_of(cells: Collection[Cell]) -> tuple[range, range]:
    """The columns and rows that hold them all."""
    columns, rows = zip(*cells, strict=True)
    return range(min(columns), max(columns) + 1), range(min(rows), max(rows) + 1)
