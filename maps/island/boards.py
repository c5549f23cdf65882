"""Islands, from Tiled maps. A tile's meaning comes from its tileset, so it counts on whichever layer it is painted."""

from collections import Counter
from functools import cache
from pathlib import Path
from typing import get_args

from game.island.board import Island, Mark
from game.language import _
from game.problem import Problem, on_squares
from maps import FOLDER, MapError
from maps.tiled import Painting, read_painting
from maps.tiled.painting import is_of_mat
from maps.tiled.strays import area_of, strays_among
from maps.tiled.tilesets import usual_picture

_USUAL_SCENERY = "beach"


@cache
def shipped_island(name: str) -> Island:
    return read_island(FOLDER / "island" / f"{name}.tmx")


def read_island(path: Path) -> Island:
    painting = read_painting(path)
    if painting.kind == "mat":
        raise MapError(path, _("it is a mat for the caverns, not an island"))
    if problems := painting_problems(painting):
        raise MapError(path, *problems)
    return island_of(painting)


def hidden_marks(path: Path) -> list[Problem]:
    """For an island that lacks something: the hidden layers that have it."""
    return read_painting(path).hidden_marks()


def painting_problems(painting: Painting) -> list[Problem]:
    """What keeps an island from being drawn. Whether it can be played is for `map_checks` to say."""
    grid, stacks = painting.grid, painting.stacks
    explained = {square for problem in painting.problems for square in problem.squares}
    strays, meant = _strays(painting, explained)
    bare = {square for square in meant if not any("scenery" in tile for tile in stacks[square])} - explained
    hidden = painting.hidden_ground(bare)
    bare.difference_update(*(problem.squares for problem in hidden))
    foreign = (square for square in grid.squares if any(map(is_of_mat, stacks[square])))
    return [
        *painting.problems,
        *painting.stray_problems(strays),
        *hidden,
        *on_squares(grid, bare, _("there is no ground on {squares}")),
        *on_squares(grid, foreign, _("the tile on {squares} belongs on a mat, not on an island")),
    ]


def _strays(painting: Painting, unreadable: set[int]) -> tuple[list[int], list[int]]:
    """The squares that were painted by a slip, and those of the island that was meant."""
    grid = painting.grid
    painted = {grid.xy(square) for square in grid.squares if painting.stacks[square] or square in unreadable}
    # With no ground at all, marks are scattered by design.
    grounded = 2 * sum(any("scenery" in tile for tile in stack) for stack in painting.stacks) > len(painted)
    strays = strays_among(painted) if grounded else set()
    columns, rows = area_of(painted - strays)
    return [grid.square(*cell) for cell in strays], [grid.square(x, y) for y in rows for x in columns]


def island_of(painting: Painting) -> Island:
    stacks = painting.stacks
    floors = [next((tile for tile in reversed(stack) if "scenery" in tile), {}) for stack in stacks]
    sceneries = Counter(floor["scenery"] for floor in floors if floor)
    scenery = max(sceneries, key=sceneries.__getitem__, default=_USUAL_SCENERY)
    return Island(
        name=painting.name,
        grid=painting.grid,
        marks={mark: squares for mark in get_args(Mark) if (squares := painting.squares_with("mark", mark))},
        scenery=scenery,
        ground=tuple(usual_picture("scenery", {"scenery": scenery} | floor, scenery) for floor in floors),
        things={
            square: usual_picture("mark", tile, floors[square].get("scenery", scenery))
            for square, stack in enumerate(stacks)
            for tile in stack
            if tile.get("mark") in ("bush", "totem")
        },
    )
