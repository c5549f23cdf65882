"""What a map shows on each square, through pytmx."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal
from xml.etree.ElementTree import Element, SubElement

from game.grid import Grid
from game.language import _
from game.problem import Problem, on_squares
from maps import MapError
from maps.tiled.limits import MAX_LAYERS, MAX_SIDE
from maps.tiled.placing import Hidden, Placer, too_large
from maps.tiled.sources import Sources, game_pictures
from maps.tiled.strays import Cell, area_of, strays_among
from maps.tiled.tilesets import MEANINGS, Key, Palette, Stencil, Tile, game_tiles, meaning, none_of_ours
from maps.tiled.titles import name_of
from maps.tiled.values import UnreadableError

_Stacks = dict[Cell, dict[Key, None]]
_MOST_PAINTED = (MAX_SIDE + 1) ** 2  # the largest board, and room for strays


@dataclass(frozen=True)
class Painting:
    """The painted part of a map, with the tiles on each square from the lowest visible layer to the highest."""

    name: str
    grid: Grid
    stacks: tuple[tuple[Tile, ...], ...]  # only tiles whose every value is one of the game's
    problems: tuple[Problem, ...]  # about the tiles that were left out
    corner: Cell  # where A1 is in Tiled
    hidden: tuple[Hidden, ...]

    @property
    def kind(self) -> Literal["island", "mat"] | None:
        of_mat = [is_of_mat(tile) for stack in self.stacks for tile in stack]
        return None if not of_mat else "mat" if 2 * sum(of_mat) > len(of_mat) else "island"

    def squares_with(self, key: str, value: str) -> tuple[int, ...]:
        return tuple(n for n, stack in enumerate(self.stacks) if any(tile.get(key) == value for tile in stack))

    def hidden_ground(self, bare: Collection[int]) -> list[Problem]:
        """The layers that would put ground on these squares, if they were shown."""
        cells = {(self.corner[0] + x, self.corner[1] + y): self.grid.square(x, y) for x, y in map(self.grid.xy, bare)}
        covered = ((it.cause, sorted(cells[cell] for cell in it.ground & cells.keys())) for it in self.hidden)
        return [Problem(cause, tuple(squares)) for cause, squares in covered if squares]

    def hidden_marks(self) -> list[Problem]:
        """For each kind of mark that is missing, the hidden layers that have it. Bushes and totems are optional."""
        there = {"bush", "totem", *(tile.get("mark") for stack in self.stacks for tile in stack)}
        return [Problem(cause) for cause in dict.fromkeys(it.cause for it in self.hidden if it.marks - there)]

    def stray_problems(self, strays: Collection[int]) -> list[Problem]:
        return on_squares(self.grid, strays, _("there is a stray tile on {squares}, outside the rest: erase it"))


def is_of_mat(tile: Tile) -> bool:
    return "terrain" in tile or "zone" in tile or tile.get("mark") == "start"


def read_painting(path: Path) -> Painting:
    sources = Sources(path)
    try:
        return paint(sources, sources.root("map"))
    except UnreadableError as error:
        raise MapError(path, str(error)) from error


def paint(sources: Sources, root: Element) -> Painting:
    palette = Palette(sources, sources.path, root)
    try:
        placer = Placer(sources, palette, root)
        stacks, hidden = _stack(placer.visible()), placer.hidden()
        if not stacks:
            raise UnreadableError(hidden[0].cause if hidden else _("nothing is painted on its visible layers"))
        corner, grid, keys = _crop(stacks)
    except UnreadableError as error:
        # No setting would mend another game's map.
        if not any(it.get("template") or meaning(it) for it in root.iter("object")) and (why := palette.why_useless()):
            raise UnreadableError(why) from error
        raise
    faults = {key: _fault(dict(key[0]), key[1]) for key in {key for stack in keys for key in stack}}
    if not any(tile or missing for tile, missing in faults):
        raise UnreadableError(hidden[0].cause if hidden else none_of_ours())
    faulty: dict[str, list[int]] = {}
    for square, stack in enumerate(keys):
        for key in stack:
            if faults[key]:
                faulty.setdefault(faults[key], []).append(square)
    problems = [problem for text, squares in faulty.items() for problem in on_squares(grid, squares, text)]
    sound = [[key for key in stack if not faults[key]] for stack in keys]
    tiles = _through_pytmx(grid, sound)
    return Painting(name_of(sources.path, root), grid, tiles, tuple(problems[:MAX_LAYERS]), corner, tuple(hidden))


def _stack(placements: Iterator[tuple[Cell, Stencil]]) -> _Stacks:
    stacks: _Stacks = {}
    for cell, stencil in placements:
        stack, key = stacks.setdefault(cell, {}), stencil.key
        stack.pop(key, None)  # the same tile twice counts once, where it is highest
        stack[key] = None
        if len(stack) > MAX_LAYERS:
            raise UnreadableError(_("it has more than {most} tiles on one square").format(most=MAX_LAYERS))
        if len(stacks) > _MOST_PAINTED:
            raise too_large()
    return stacks


def _crop(stacks: _Stacks) -> tuple[Cell, Grid, list[list[Key]]]:
    """The board is the painted area, however large the map is."""
    columns, rows = area_of(stacks)
    if max(len(columns), len(rows)) > MAX_SIDE:
        strays = strays_among(stacks)
        if not strays or max(map(len, area_of(stacks.keys() - strays))) > MAX_SIDE:
            raise too_large()
        x, y = min(strays)
        raise UnreadableError(_("there is a stray tile where Tiled shows {x}, {y}: erase it").format(x=x, y=y))
    keys = [list(stacks.get((x, y), ())) for y in rows for x in columns]
    return (columns[0], rows[0]), Grid(len(columns), len(rows)), keys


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


def _through_pytmx(grid: Grid, keys: list[list[Key]]) -> tuple[tuple[Tile, ...], ...]:
    """Hands pytmx the map in the one form that it always reads right: an embedded tileset and plain CSV layers."""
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
