"""Mats, from Tiled maps. A square with no ground is outside the mat, and one with no zone mark is in zone 1."""

from functools import cache
from pathlib import Path

from game.caverns.mat import Mat, Terrain
from game.language import _
from maps import FOLDER, MapError
from maps.tiled import read_painting

MATS = ("short", "standard", "large")
WIDEST, HIGHEST = 9, 7  # what the table can show
_TERRAINS: dict[str, Terrain] = {"surface": "surface", "cave": "cave"}


@cache
def shipped_mat(name: str) -> Mat:
    return read_mat(FOLDER / "caverns" / "mats" / f"{name}.tmx")


def read_mat(path: Path) -> Mat:
    painting = read_painting(path)
    grid = painting.grid
    # On each square the highest layer wins.
    squares = [{key: value for tile in stack for key, value in tile.items()} for stack in painting.stacks]
    terrain = tuple(_TERRAINS.get(square.get("terrain", "")) for square in squares)
    starts = [square for square in grid.squares if squares[square].get("mark") == "start"]
    if not any(terrain):
        raise MapError(path, _("it has no surface or cave squares"))
    if grid.width > WIDEST or grid.height > HIGHEST:
        raise MapError(
            path, _("a mat is at most {wide} squares wide and {high} high").format(wide=WIDEST, high=HIGHEST)
        )
    if len(starts) != 1 or terrain[starts[0]] != "surface":
        raise MapError(path, _("it needs exactly one start mark, on a surface square"))
    zones = tuple(_zone(square) if ground else 0 for square, ground in zip(squares, terrain, strict=True))
    pictures = tuple(square.get("picture") if ground else None for square, ground in zip(squares, terrain, strict=True))
    mat = Mat(path.stem, grid, terrain, zones, starts[0], pictures)
    if not mat.is_whole():
        raise MapError(path, _("it needs two or more squares, all joined edge to edge"))
    return mat


def _zone(square: dict[str, str]) -> int:
    return {"2": 2, "3": 3}.get(square.get("zone", ""), 1)
