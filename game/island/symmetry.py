"""Turning and mirroring an island. A symmetry is a tuple that holds, for each square, the square that it goes to."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from game.grid import Grid
from game.island.board import Island

Symmetry = tuple[int, ...]


@cache
def symmetries(grid: Grid) -> dict[str, Symmetry]:
    """All that map the grid onto itself: four, or eight if it is square."""
    right, bottom = grid.width - 1, grid.height - 1
    cells = [grid.xy(square) for square in grid.squares]
    moved = {
        "none": cells,
        "left-right": [(right - x, y) for x, y in cells],
        "half-turn": [(right - x, bottom - y) for x, y in cells],
        "top-bottom": [(x, bottom - y) for x, y in cells],
    }
    if right == bottom:
        moved |= {
            "quarter-turn": [(right - y, x) for x, y in cells],
            "diagonal": [(y, x) for x, y in cells],
            "quarter-turn-back": [(y, right - x) for x, y in cells],
            "other-diagonal": [(right - y, right - x) for x, y in cells],
        }
    return {name: tuple(grid.square(x, y) for x, y in places) for name, places in moved.items()}


def images(squares: Iterable[int], group: Iterable[Symmetry]) -> frozenset[int]:
    """Wherever any of the symmetries takes any of the squares."""
    group = list(group)
    return frozenset(symmetry[square] for square in squares for symmetry in group)


def keeping(grid: Grid, *patterns: Iterable[int]) -> list[Symmetry]:
    """The symmetries that leave each set of squares as it is."""
    sets = [frozenset(pattern) for pattern in patterns]
    return [symmetry for symmetry in symmetries(grid).values() if all(images(it, [symmetry]) == it for it in sets)]


def transformed(island: Island, symmetry: Symmetry) -> Island:
    """Only what the rules read: it has no pictures."""
    marks = {mark: tuple(sorted(images(squares, [symmetry]))) for mark, squares in island.marks.items()}
    return Island(island.name, island.grid, marks)


def turned(island: Island, symmetry: Symmetry) -> Island:
    """With its pictures."""
    ground = tuple(island.ground[symmetry.index(square)] for square in range(len(island.ground)))
    things = {symmetry[square]: picture for square, picture in island.things.items()}
    return replace(island, marks=transformed(island, symmetry).marks, ground=ground, things=things)
