"""What a map shows on each square, through pytmx."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal
from xml.etree.ElementTree import Element, SubElement

from game.grid import Grid
from game.language import _
from game.problem import Problem, on_squares
from maps import MapError
from maps.tiled.layers import Cells, visible_layers
from maps.tiled.limits import MAX_LAYERS, MAX_SIDE
from maps.tiled.objects import Objects
from maps.tiled.sources import Sources, game_pictures
from maps.tiled.tilesets import MEANINGS, Palette, Stencil, Tile, game_tiles
from maps.tiled.values import UnreadableError, is_on, number, shown, whole

_Key = tuple[tuple[tuple[str, str], ...], str]  # a tile's properties, and why it is missing
_Stacks = dict[tuple[int, int], dict[_Key, None]]


@dataclass(frozen=True)
class Painting:
    """The painted part of a map, with the tiles on each square from the lowest visible layer to the highest."""

    name: str
    grid: Grid
    stacks: tuple[tuple[Tile, ...], ...]  # only tiles whose every value is one of the game's
    problems: tuple[Problem, ...]  # about the others

    @property
    def kind(self) -> Literal["island", "mat"] | None:
        of_mat = [is_of_mat(tile) for stack in self.stacks for tile in stack]
        return None if not of_mat else "mat" if 2 * sum(of_mat) > len(of_mat) else "island"

    def squares_with(self, key: str, value: str) -> tuple[int, ...]:
        return tuple(n for n, stack in enumerate(self.stacks) if any(tile.get(key) == value for tile in stack))


def is_of_mat(tile: Tile) -> bool:
    return "terrain" in tile or "zone" in tile or tile.get("mark") == "start"


def name_of(path: Path) -> str:
    return shown(path.stem, 255)


def read_painting(path: Path) -> Painting:
    sources = Sources(path)
    try:
        return paint(sources, sources.root("map"))
    except UnreadableError as error:
        raise MapError(path, str(error)) from error


def paint(sources: Sources, root: Element) -> Painting:
    grid, keys = _crop(_stack(_placements(sources, root)))
    faults = {key: _fault(dict(key[0]), key[1]) for key in {key for stack in keys for key in stack}}
    faulty: dict[str, list[int]] = {}
    for square, stack in enumerate(keys):
        for key in stack:
            if faults[key]:
                faulty.setdefault(faults[key], []).append(square)
    problems = [problem for text, squares in faulty.items() for problem in on_squares(grid, squares, text)]
    sound = [[key for key in stack if not faults[key]] for stack in keys]
    return Painting(name_of(sources.path), grid, _through_pytmx(grid, sound), tuple(problems[:MAX_LAYERS]))


def _too_large() -> UnreadableError:
    return UnreadableError(
        _("a map is from 1 to {most} squares wide and high; use Resize Map in Tiled").format(most=MAX_SIDE)
    )


def _placements(sources: Sources, root: Element) -> Iterator[tuple[int, int, _Key]]:
    if root.get("orientation") != "orthogonal":
        raise UnreadableError(_("set Orientation to Orthogonal in Tiled's Map Properties"))
    size = None if is_on(root, "infinite", False) else (whole(root, "width"), whole(root, "height"))
    if size and not all(1 <= side <= MAX_SIDE for side in size):
        raise _too_large()
    square = number(root, "tilewidth"), number(root, "tileheight")
    if min(square) < 1:
        raise UnreadableError(_("set Tile Width to 240 and Tile Height to 192 in Tiled's Map Properties"))
    palette = Palette(sources, sources.path, root)
    cells, objects, keys = Cells(size), Objects(sources, palette, square), dict[int, _Key]()
    for count, (layer, offset) in enumerate(visible_layers(root), 1):
        if count > MAX_LAYERS:
            raise UnreadableError(_("it has more than {most} visible layers").format(most=MAX_LAYERS))
        if layer.tag == "objectgroup":
            yield from ((x, y, _key(stencil)) for x, y, stencil in objects.placed(layer, offset))
            continue
        across, down = round(offset[0] / square[0]), round(offset[1] / square[1])
        for x, y, gid in cells.painted(layer):
            if gid not in keys:
                keys[gid] = _key(palette.stencil(gid))
            yield x + across, y + down, keys[gid]


def _key(stencil: Stencil) -> _Key:
    return tuple(sorted(stencil.tile.items())), stencil.missing


def _stack(placements: Iterator[tuple[int, int, _Key]]) -> _Stacks:
    stacks: _Stacks = {}
    for x, y, key in placements:
        stack = stacks.setdefault((x, y), {})
        stack.pop(key, None)  # the same tile twice counts once, where it is highest
        stack[key] = None
        if len(stack) > MAX_LAYERS:
            raise UnreadableError(_("it has more than {most} tiles on one square").format(most=MAX_LAYERS))
        if len(stacks) > MAX_SIDE**2:
            raise _too_large()
    return stacks


def _crop(stacks: _Stacks) -> tuple[Grid, list[list[_Key]]]:
    """The board is the painted area, whether or not the map is infinite."""
    if not stacks:
        raise UnreadableError(_("nothing is painted on its visible layers"))
    columns, rows = zip(*stacks, strict=True)
    left, top = min(columns), min(rows)
    grid = Grid(max(columns) - left + 1, max(rows) - top + 1)
    if max(grid.width, grid.height) > MAX_SIDE:
        message = _("its tiles spread over {wide} by {high} squares, and {most} is the most; look for a stray one")
        raise UnreadableError(message.format(wide=grid.width, high=grid.height, most=MAX_SIDE))
    return grid, [list(stacks.get((left + x, top + y), ())) for x, y in map(grid.xy, grid.squares)]


@cache
def _known(key: str) -> set[str]:
    return {tile[key] for tile in game_tiles().values() if key in tile}


def _fault(tile: Tile, missing: str) -> str:
    """What keeps a tile from being played and drawn, as a message that awaits its {squares}; or nothing."""
    if missing:
        return missing.replace("{", "{{").replace("}", "}}")
    if tile.keys().isdisjoint(MEANINGS):
        return _("the tile on {squares} is not one of the game's")
    for key, value in tile.items():
        if not (value in game_pictures() if key == "picture" else value in _known(key)):
            message = _("the tile on {squares} has the {key} “{value}”, which the game does not know")
            return message.format(squares="{squares}", key=key, value=value.replace("{", "(").replace("}", ")"))
    return ""


def _through_pytmx(grid: Grid, keys: list[list[_Key]]) -> tuple[tuple[Tile, ...], ...]:
    """As the one form that pytmx always reads right: an embedded tileset and plain CSV layers."""
    import pytmx  # here, because it imports pygame, which `--help` has no need of

    size = {"width": str(grid.width), "height": str(grid.height)}
    root = Element("map", size, orientation="orthogonal")
    tileset = SubElement(root, "tileset", firstgid="1", name="painted")
    gids = {key: gid for gid, key in enumerate(dict.fromkeys(key for stack in keys for key in stack), 1)}
    for (tile, _missing), gid in gids.items():
        entries = SubElement(SubElement(tileset, "tile", id=str(gid - 1)), "properties")
        entries.extend([Element("property", name=name, value=value) for name, value in tile])
    for level in range(max(map(len, keys))):
        data = SubElement(SubElement(root, "layer", size, name=str(level)), "data", encoding="csv")
        data.text = ",".join(str(gids[stack[level]]) if level < len(stack) else "0" for stack in keys)
    tiled_map = pytmx.TiledMap()
    tiled_map.parse_xml(root)
    tiles = {
        gid: {key: found[key] for key in (*MEANINGS, "picture") if key in found}
        for gid, found in tiled_map.tile_properties.items()
    }
    return tuple(
        tuple(tiles[layer.data[y][x]] for layer in tiled_map.layers if layer.data[y][x])
        for x, y in map(grid.xy, grid.squares)
    )
