"""The layers of a map in their order, and the cells of a tile layer."""

import base64
import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.language import _
from maps.tiled.limits import MAX_CELLS, MAX_GROUP_DEPTH
from maps.tiled.values import UnreadableError, is_on, number, shown, whole

Point = tuple[float, float]


class Layer(NamedTuple):
    element: Element
    offset: Point  # how far it and its groups have been dragged, in pixels
    hidden: str  # why Tiled does not show it, or nothing


def layers_of(parent: Element, offset: Point = (0, 0), hidden: str = "", depth: int = 0) -> Iterator[Layer]:
    """The layers from the lowest up. Mistakes in a hidden layer are ignored."""
    if depth > MAX_GROUP_DEPTH:
        raise UnreadableError(_("its groups of layers are nested more than {most} deep").format(most=MAX_GROUP_DEPTH))
    for layer in parent:
        if layer.tag in ("group", "layer", "objectgroup"):
            why = hidden or _why_hidden(layer)
            try:
                moved = offset[0] + number(layer, "offsetx"), offset[1] + number(layer, "offsety")
                yield from (
                    layers_of(layer, moved, why, depth + 1) if layer.tag == "group" else [Layer(layer, moved, why)]
                )
            except UnreadableError:
                if not why:
                    raise


def _why_hidden(layer: Element) -> str:
    tint = layer.get("tintcolor", "")
    if not is_on(layer, "visible", True):
        message = _("the layer {name} is hidden: show it in Tiled")
    elif number(layer, "opacity", 1) <= 0 or (len(tint) == len("#aarrggbb") and tint.startswith("#00")):
        message = _("the layer {name} is see-through: raise its Opacity, or clear its Tint Color, in Tiled")
    else:
        return ""
    return message.format(name=shown(layer.get("name") or layer.get("id", "?")))


class Cells:
    """Reads a map's tile layers. `size` is None for an infinite map, whose layers come in chunks."""

    def __init__(self, size: tuple[int, int] | None) -> None:
        self._size = size
        self._read = 0

    def painted(self, layer: Element) -> Iterator[tuple[int, int, int]]:
        """The column, row and tile number of every cell that is not empty."""
        name, data = shown(layer.get("name", "")), layer.find("data")
        if data is None:
            raise _damaged(name)
        if data.get("compression", "") not in ("", "gzip", "zlib"):
            raise UnreadableError(_("set Tile Layer Format to CSV in Tiled's Map Properties"))
        for block, left, top, width, height in self._blocks(layer, data):
            if min(width, height) < 1:
                raise _damaged(name)
            self._read += width * height
            if self._read > MAX_CELLS:
                message = _("its layers have more than {most} cells in all; use Crop to Selection in Tiled")
                raise UnreadableError(message.format(most=MAX_CELLS))
            try:
                gids = _decode(data, block, width * height)
            except (ValueError, zlib.error, struct.error) as error:
                raise _damaged(name) from error
            if len(gids) != width * height:
                raise UnreadableError(_("the layer {name} is not the size of the map").format(name=name))
            if min(gids) < 0 or max(gids) >= 2**32:
                raise _damaged(name)
            yield from ((left + n % width, top + n // width, gid) for n, gid in enumerate(gids) if gid)

    def _blocks(self, layer: Element, data: Element) -> Iterator[tuple[Element, int, int, int, int]]:
        if chunks := data.findall("chunk"):
            for chunk in chunks:
                yield chunk, whole(chunk, "x"), whole(chunk, "y"), whole(chunk, "width"), whole(chunk, "height")
        elif self._size:
            yield data, 0, 0, *self._size
        elif len(data) or (data.text or "").strip():
            yield data, 0, 0, whole(layer, "width"), whole(layer, "height")


def _damaged(name: str) -> UnreadableError:
    return UnreadableError(_("the layer {name} is damaged: its tiles cannot be read").format(name=name))


def _decode(data: Element, block: Element, count: int) -> list[int]:
    """Stops one cell past `count`, which is enough to refuse the layer."""
    encoding, text = data.get("encoding"), (block.text or "").strip()
    if encoding is None:
        return [int(tile.get("gid", 0)) for tile in block[: count + 1]]
    if encoding == "csv":
        return [int(cell) for cell in text.removesuffix(",").split(",", count + 1)[: count + 1]]
    if encoding != "base64":
        raise ValueError(encoding)
    packed, most = base64.b64decode(text), 4 * (count + 1)
    if data.get("compression"):
        unpacker = zlib.decompressobj(zlib.MAX_WBITS | 32)  # either header
        packed = unpacker.decompress(packed, most)
        if len(packed) < most and not unpacker.eof:  # its checksum was never reached
            raise ValueError(encoding)
    return [gid for (gid,) in struct.iter_unpack("<I", packed[:most])]
