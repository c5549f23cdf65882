"""Mats, from Tiled maps. A square with no ground is outside the mat, and one with no zone mark is in zone 1."""

from functools import cache
from pathlib import Path

from game.caverns.mat import Mat, Terrain
from game.language import _
from game.problem import Problem, on_squares
from maps import FOLDER, MapError
from maps.tiled import Painting, read_painting
from maps.tiled.painting import is_of_mat
from maps.tiled.strays import area_of
from maps.tiled.tilesets import Tile, usual_picture

MATS = ("short", "standard", "large")
WIDEST, HIGHEST = 9, 7  # what the table can show
_TERRAINS: dict[str, Terrain] = {"surface": "surface", "cave": "cave"}
_NO_START = -1


@cache
def shipped_mat(name: str) -> Mat:
    return read_mat(FOLDER / "caverns" / "mats" / f"{name}.tmx")


def read_mat(path: Path) -> Mat:
    painting = read_painting(path)
    if painting.kind == "island":
        raise MapError(path, _("it is an island, not a mat for the caverns"))
    mat = mat_of(painting)
    if problems := mat_problems(painting, mat):
        raise MapError(path, *problems)
    return mat


def mat_of(painting: Painting) -> Mat:
    """On each square the highest ground and the highest zone win."""
    floors = [_highest("terrain", stack) for stack in painting.stacks]
    zones = [int(_highest("zone", stack).get("zone", 1)) for stack in painting.stacks]
    return Mat(
        painting.name,
        painting.grid,
        terrain=tuple(_TERRAINS[floor["terrain"]] if floor else None for floor in floors),
        zones=tuple(zone if floor else 0 for zone, floor in zip(zones, floors, strict=True)),
        start=next(iter(painting.squares_with("mark", "start")), _NO_START),
        ground=tuple(usual_picture("terrain", floor) if floor else None for floor in floors),
    )


def _highest(key: str, stack: tuple[Tile, ...]) -> Tile:
    return next((tile for tile in reversed(stack) if key in tile), {})


def mat_problems(painting: Painting, mat: Mat) -> list[Problem]:
    grid = mat.grid
    foreign = (square for square in grid.squares if not all(map(is_of_mat, painting.stacks[square])))
    message = _("the tile on {squares} belongs on an island, not on a mat")
    if strange := [*painting.problems, *on_squares(grid, foreign, message)]:
        return strange
    if not mat.squares:
        return painting.hidden_ground(grid.squares) or [Problem(_("it has no surface or cave squares"))]
    starts = painting.squares_with("mark", "start")
    found = ([] if starts else painting.hidden_marks()) + _start_problems(mat, starts)
    if grid.width > WIDEST or grid.height > HIGHEST:
        if strays := _strays(painting, mat):
            return painting.stray_problems(strays)
        message = _("a mat is at most {wide} squares wide and {high} high; this one is {width} by {height}")
        beyond = (square for square in grid.squares if grid.xy(square)[0] >= WIDEST or grid.xy(square)[1] >= HIGHEST)
        found.append(
            Problem(message.format(wide=WIDEST, high=HIGHEST, width=grid.width, height=grid.height), tuple(beyond))
        )
    found += _shape_problems(mat)
    holes = [square for square in grid.squares if square not in mat.squares]
    return painting.hidden_ground(holes) + found if _cut_off(mat) or (starts and starts[0] in holes) else found


def layout_problems(mat: Mat) -> list[Problem]:
    """Of a mat that is not too large, and has a square."""
    return _start_problems(mat, () if mat.start == _NO_START else (mat.start,)) + _shape_problems(mat)


def _shape_problems(mat: Mat) -> list[Problem]:
    found = [Problem(_("a mat needs two or more squares"), mat.squares)] if len(mat.squares) == 1 else []
    message = _("{squares} cannot be reached: a mat's squares must all be joined edge to edge")
    return found + on_squares(mat.grid, _cut_off(mat), message)


def _strays(painting: Painting, mat: Mat) -> list[int]:
    """What lies outside a mat that would otherwise be small enough."""
    grid, joined = mat.grid, set(mat.squares) - _cut_off(mat)
    columns, rows = area_of([grid.xy(square) for square in joined])
    inside = {grid.square(x, y) for x in columns for y in rows}
    outside = [square for square in grid.squares if painting.stacks[square] and square not in inside]
    return outside if len(columns) <= WIDEST and len(rows) <= HIGHEST and len(outside) < len(joined) else []


def _start_problems(mat: Mat, starts: tuple[int, ...]) -> list[Problem]:
    if not starts:
        return [Problem(_("a mat needs exactly one start mark; this one has none"))]
    if len(starts) > 1:
        return on_squares(mat.grid, starts, _("a mat needs exactly one start mark; this one has them on {squares}"))
    misplaced = starts if mat.terrain[mat.start] != "surface" else ()
    return on_squares(mat.grid, misplaced, _("the start mark on {squares} must be on a surface square"))


def _cut_off(mat: Mat) -> set[int]:
    reached = [mat.start if mat.start in mat.squares else mat.squares[0]]
    rest = set(mat.squares) - set(reached)
    for square in reached:
        reached += rest.intersection(mat.neighbours[square])
        rest.difference_update(mat.neighbours[square])
    return rest
