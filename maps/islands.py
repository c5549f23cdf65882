"""Islands, from Tiled maps. A tile's meaning comes from its tileset, so it counts on whichever layer it is painted."""

from collections import Counter
from functools import cache
from pathlib import Path
from typing import get_args

from game.island.board import Island, Mark
from game.language import _
from maps import FOLDER, MapError
from maps.tiled import read_painting


@cache
def shipped_island(name: str) -> Island:
    return read_island(FOLDER / "islands" / f"{name}.tmx")


def read_island(path: Path) -> Island:
    painting = read_painting(path)
    grid, stacks = painting.grid, painting.stacks
    floors = [[tile for tile in stack if "scenery" in tile] for stack in stacks]
    if bare := [square for square in grid.squares if not floors[square]]:
        raise MapError(path, _("{square} has no ground").format(square=grid.name(bare[0])))
    tiles = [(square, tile) for square in grid.squares for tile in stacks[square]]
    if foreign := [square for square, tile in tiles if "picture" not in tile]:
        message = _("{square} holds a tile that is not one of the game's")
        raise MapError(path, message.format(square=grid.name(foreign[0])))
    return Island(
        name=path.stem,
        grid=grid,
        marks={
            mark: squares
            for mark in get_args(Mark)
            if (squares := tuple(square for square, tile in tiles if tile.get("mark") == mark))
        },
        scenery=Counter(floor[-1]["scenery"] for floor in floors).most_common(1)[0][0],
        ground=tuple(floor[-1]["picture"] for floor in floors),
        things={square: tile["picture"] for square, tile in tiles if tile.get("mark") in ("bush", "totem")},
    )
