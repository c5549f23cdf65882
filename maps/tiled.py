"""Read a Tiled map through pytmx. It accepts much nonsense in silence, so the file is checked before it sees it."""

import base64
import struct
import zlib
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from xml.etree import ElementTree

from game.grid import Grid
from game.language import _
from maps import FOLDER, MapError

MAX_BYTES = 4_000_000
MAX_SIDE = 32

Tile = dict[str, str]  # its custom properties


@dataclass(frozen=True)
class Painting:
    """The tiles on each square of a map, from the lowest visible layer to the highest."""

    grid: Grid
    stacks: tuple[tuple[Tile, ...], ...]


def read_painting(path: Path) -> Painting:
    root = _read_xml(path)
    grid = _read_grid(path, root)
    _find_tilesets(path, root)
    _drop_hidden(root)
    _keep_plain_layers(path, root, grid)
    try:
        stacks = _read_stacks(path, root, grid)
    except Exception as error:  # pytmx raises at least nine kinds, one of them with no message
        cause = str(error) or type(error).__name__
        raise MapError(path, _("its tiles cannot be read ({cause})").format(cause=cause)) from error
    if strange := [square for square in grid.squares if not all(stacks[square])]:
        raise MapError(
            path, _("{square} holds a tile that is not one of the game's").format(square=grid.name(strange[0]))
        )
    return Painting(grid, stacks)


def _read_xml(path: Path) -> ElementTree.Element:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise MapError(path, _("it cannot be opened ({cause})").format(cause=error.strerror)) from error
    if len(data) > MAX_BYTES:
        raise MapError(path, _("it is larger than {size} MB").format(size=MAX_BYTES // 1_000_000))
    if b"<!ENTITY" in data.replace(b"\0", b""):  # in UTF-16 too
        raise MapError(path, _("it defines XML entities, which Tiled never writes"))
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise MapError(path, _("it is not a Tiled map in the TMX format ({cause})").format(cause=error)) from error
    if root.tag != "map":
        raise MapError(path, _("it is not a Tiled map in the TMX format ({cause})").format(cause=f"<{root.tag}>"))
    return root


def _read_grid(path: Path, root: ElementTree.Element) -> Grid:
    if root.get("orientation") != "orthogonal":
        raise MapError(path, _("set Orientation to Orthogonal in Tiled's Map Properties"))
    if root.get("infinite") == "1":
        raise MapError(path, _("untick Infinite in Tiled's Map Properties"))
    sides = [root.get(side, "") for side in ("width", "height")]
    if not all(side in map(str, range(1, MAX_SIDE + 1)) for side in sides):
        raise MapError(path, _("a map is from 1 to {most} squares wide and high").format(most=MAX_SIDE))
    return Grid(*map(int, sides))


def _find_tilesets(path: Path, root: ElementTree.Element) -> None:
    """A map that was copied away from the game's tilesets still finds them, by file name."""
    for tileset in root.iterfind("tileset[@source]"):
        name = PureWindowsPath(tileset.attrib["source"]).name  # which splits at both kinds of slash
        ours = FOLDER / "tilesets" / name
        if ours not in (FOLDER / "tilesets").iterdir():
            raise MapError(path, _("the tileset {name} is not one of the game's").format(name=name))
        tileset.set("source", str(ours))


def _drop_hidden(root: ElementTree.Element) -> None:
    """pytmx would show the children of a hidden group."""
    for parent in list(root.iter()):
        for child in parent.findall("*[@visible='0']"):
            parent.remove(child)


def _keep_plain_layers(path: Path, root: ElementTree.Element, grid: Grid) -> None:
    """Leave only tilesets and CSV layers, in their order: groups, offsets, images and properties all upset pytmx."""
    if root.find(".//objectgroup/object[@gid]") is not None:
        raise MapError(path, _("it has tiles on an Object Layer; paint them on a Tile Layer"))
    layers = list(root.iter("layer"))
    root[:] = root.findall("tileset")
    for layer in layers:
        name, cells = layer.get("name", ""), _read_cells(path, layer, grid)
        if len(cells) != len(grid.squares):
            raise MapError(path, _("the layer {name} is not the size of the map").format(name=name))
        plain = ElementTree.SubElement(root, "layer", name=name, width=str(grid.width), height=str(grid.height))
        ElementTree.SubElement(plain, "data", encoding="csv").text = ",".join(map(str, cells))


def _read_cells(path: Path, layer: ElementTree.Element, grid: Grid) -> list[int]:
    data = layer.find("data")
    if data is None:
        return []
    if data.get("compression", "") not in ("", "gzip", "zlib"):
        raise MapError(path, _("set Tile Layer Format to CSV in Tiled's Map Properties"))
    try:
        if data.get("encoding") is None:
            return [int(tile.get("gid", 0)) for tile in data]
        if data.get("encoding") == "csv":
            return [int(cell) for cell in (data.text or "").split(",")]
        packed = base64.b64decode(data.text or "")
        if data.get("compression"):  # either header; one cell too many is enough to refuse it
            packed = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, 4 * (len(grid.squares) + 1))
        return [cell for (cell,) in struct.iter_unpack("<I", packed)]
    except (ValueError, zlib.error, struct.error) as error:
        raise MapError(path, _("its tiles cannot be read ({cause})").format(cause=error)) from error


def _read_stacks(path: Path, root: ElementTree.Element, grid: Grid) -> tuple[tuple[Tile, ...], ...]:
    import pytmx  # here, because it imports pygame, which `--help` has no need of

    tiled_map = pytmx.TiledMap()
    tiled_map.filename = str(path)
    tiled_map.parse_xml(root)
    layers = [layer for layer in tiled_map.layers if isinstance(layer, pytmx.TiledTileLayer)]
    return tuple(
        tuple(tiled_map.tile_properties.get(layer.data[y][x], {}) for layer in layers if layer.data[y][x])
        for x, y in map(grid.xy, grid.squares)
    )
