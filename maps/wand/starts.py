"""The wand's start squares: as many as can stay do, and new ones stand evenly round the middle."""

from collections.abc import Sequence
from itertools import combinations

from game.grid import Grid
from game.island.map_checks import START_GAP
from maps.editing.drafts import STARTS, IslandDraft

_MOST_COMPARED = 12  # of the flags that are there, when there are far too many
_TURNS = {2: -1 + 0j, 3: -0.5 + 0.866j, 4: 1j}  # multiplying by one turns a point by a player's share of the circle


def with_starts(draft: IslandDraft, seats: int) -> IslandDraft | None:
    """None if the island is too small to keep so many apart."""
    grid, mark, present = draft.grid, STARTS[seats], draft.board.starts(seats)
    compared = _farthest_first(grid, present)
    for count in range(min(seats, len(present)), -1, -1):
        for kept in combinations(compared, count):
            apart = all(grid.distance(*pair) >= START_GAP for pair in combinations(kept, 2))
            if apart and (starts := _completed(draft, kept, seats)):
                for square in set(present) - set(starts):
                    draft = draft.take(square, mark)
                for square in starts:
                    draft = draft.put(square, mark)
                return draft
    return None


def _farthest_first(grid: Grid, squares: Sequence[int]) -> list[int]:
    found: list[int] = []
    gaps = dict.fromkeys(squares, len(grid.squares))
    while gaps and len(found) < _MOST_COMPARED:
        found.append(last := max(gaps, key=gaps.__getitem__))
        gaps = {square: min(gap, grid.distance(square, last)) for square, gap in gaps.items() if square != last}
    return found


def _completed(draft: IslandDraft, starts: tuple[int, ...], seats: int) -> tuple[int, ...] | None:
    if len(starts) == seats:
        return starts
    grid, target = draft.grid, _next_target(draft.grid, starts, seats)
    near = {square for start in starts for square in grid.within(start, START_GAP - 1)}

    def order(square: int) -> tuple[bool, float]:
        return not draft.has_room(square, STARTS[seats]), _norm(_point(grid, square) - target)

    choices = sorted((square for square in grid.squares if square not in near), key=order)
    return next(filter(None, (_completed(draft, (*starts, square), seats) for square in choices)), None)


def _next_target(grid: Grid, starts: tuple[int, ...], seats: int) -> complex:
    """Of the places at even turns from the first start, the one that is farthest from any start."""
    points = [_point(grid, start) for start in starts]
    if not points:
        return -1 - 1j
    targets = [points[0]]
    for _seat in range(1, seats):
        targets.append(targets[-1] * _TURNS[seats])
    return max(targets, key=lambda target: min(_norm(target - point) for point in points))


def _point(grid: Grid, square: int) -> complex:
    """From -1 to 1 both ways, so that a quarter turn takes a corner to a corner on any board."""
    x, y = grid.xy(square)
    return complex((2 * x + 1) / grid.width - 1, (2 * y + 1) / grid.height - 1)


def _norm(point: complex) -> float:
    return point.real * point.real + point.imag * point.imag
