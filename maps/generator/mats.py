"""A new mat: a garden over a mirrored cave with pools and side rooms, as large as the standard mat."""

from itertools import accumulate

from game.caverns.mat import Mat, Terrain
from game.grid import Grid
from game.luck import Luck
from maps.caverns.mats import HIGHEST, WIDEST
from maps.editing.drafts import MatDraft

# The bosses are fitted to the standard mat, which has 36 squares and a third of them in each zone.
_SQUARES = range(34, 39)
_ZONE_SQUARES = range(9, 16)
_TERRAINS: tuple[Terrain | None, ...] = (None, "surface", "cave", "cave")  # by zone
_GARDEN = 2  # rows
_MOST_BOTTLENECKS = 4  # squares that alone join two parts; a wall can never come up on one


def generate_mat(seed: str) -> Mat:
    luck = Luck(seed, "mat")
    while (mat := _attempt(luck)) is None:
        pass
    return MatDraft.of(mat).board


def _attempt(luck: Luck) -> Mat | None:
    grid = Grid(WIDEST - luck.pick((0, 0, 0, 1, 1, 1, 2, 2, 3)), luck.pick(range(HIGHEST - 2, HIGHEST + 1)))
    rows = _outline(luck, grid)
    totals = list(accumulate(map(sum, rows)))
    has_gap = any(not all(row[row.index(True) : -row.index(True) or None]) for row in rows)
    if totals[-1] not in _SQUARES or not has_gap:
        return None
    deep = min(range(_GARDEN + 1, grid.height), key=lambda y: abs(2 * totals[y - 1] - totals[_GARDEN - 1] - totals[-1]))
    zones = tuple(inside * (1 + (y >= _GARDEN) + (y >= deep)) for y, row in enumerate(rows) for inside in row)
    mat = Mat("", grid, tuple(_TERRAINS[zone] for zone in zones), zones, start=(grid.width - 1) // 2)
    if any(zones.count(zone) not in _ZONE_SQUARES for zone in range(1, len(_TERRAINS))) or not mat.is_whole():
        return None
    bottlenecks = sum(not mat.is_whole([square]) for square in mat.squares if square != mat.start)
    return mat if bottlenecks <= _MOST_BOTTLENECKS else None


def _outline(luck: Luck, grid: Grid) -> list[list[bool]]:
    """Row by row, whether each square is on the mat. The garden is a mound; the cave's sides wander in and out."""
    half, rows, margin = (grid.width + 1) // 2, [], luck.below((grid.width - 1) // 2)
    for y in range(grid.height):
        if y:
            margin = min(half - 2, max(0, margin + luck.pick((-1, 0) if y < _GARDEN else (-2, -1, -1, 0, 1, 1, 2))))
        left = [x >= margin for x in range(half)]
        if y >= _GARDEN and luck.below(2):
            gap = luck.pick(range(margin + 1, half))
            for x in range(gap, min(half, gap + luck.pick((1, 1, 2)))):
                left[x] = False
        rows.append(left + left[: grid.width // 2][::-1])
    return rows
