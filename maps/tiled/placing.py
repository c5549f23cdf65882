"""Where each tile and object of a map lies, layer by layer."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from xml.etree.ElementTree import Element

from game.language import _
from maps.tiled.layers import Cells, Layer, layers_of
from maps.tiled.limits import MAX_LAYERS, MAX_SIDE
from maps.tiled.objects import Objects
from maps.tiled.sources import Sources
from maps.tiled.strays import Cell
from maps.tiled.tilesets import Palette, Stencil
from maps.tiled.values import UnreadableError, is_on, number, shown, whole


@dataclass(frozen=True)
class Hidden:
    """What is on hidden layers. It is never played, but may explain why something is missing."""

    cause: str
    marks: frozenset[str]
    ground: frozenset[Cell]


class Placer:
    def __init__(self, sources: Sources, palette: Palette, root: Element) -> None:
        if root.get("orientation") != "orthogonal":
            raise UnreadableError(_("set Orientation to Orthogonal in Tiled's Map Properties"))
        size = None if is_on(root, "infinite", False) else (whole(root, "width"), whole(root, "height"))
        if size and min(size) < 1:
            raise too_large()
        self._square = number(root, "tilewidth"), number(root, "tileheight")
        if min(self._square) < 1:
            raise UnreadableError(_("set Tile Width to 240 and Tile Height to 192 in Tiled's Map Properties"))
        self._stencil, self._layers = cache(palette.stencil), list(layers_of(root))
        self._cells, self._objects = Cells(size), Objects(sources, palette, self._square)

    def visible(self) -> Iterator[tuple[Cell, Stencil]]:
        """From the lowest layer up."""
        layers = [layer for layer in self._layers if not layer.hidden]
        if len(layers) > MAX_LAYERS:
            raise UnreadableError(_("it has more than {most} visible layers").format(most=MAX_LAYERS))
        for layer in layers:
            yield from self._on(layer)

    def hidden(self) -> list[Hidden]:
        """Call it after `visible`: it reads only as much as the limits still allow. Never raises."""
        found = []
        for layer in self._layers[: 2 * MAX_LAYERS]:
            name = shown(layer.element.get("name", ""))
            cause = layer.hidden or _("objects on the layer {name} are hidden: show them in Tiled").format(name=name)
            marks, ground = set(), set()
            with contextlib.suppress(UnreadableError):
                for cell, stencil in self._on(layer) if layer.hidden else self._objects.hidden.get(layer.element, ()):
                    if "mark" in stencil.tile:
                        marks.add(stencil.tile["mark"])
                    if "scenery" in stencil.tile or "terrain" in stencil.tile:
                        ground.add(cell)
            if marks or ground:
                found.append(Hidden(cause, frozenset(marks), frozenset(ground)))
        return found

    def _on(self, layer: Layer) -> Iterator[tuple[Cell, Stencil]]:
        if layer.element.tag == "objectgroup":
            yield from self._objects.placed(layer.element, layer.offset)
            return
        across = round(layer.offset[0] / self._square[0]) + whole(layer.element, "x")
        down = round(layer.offset[1] / self._square[1]) + whole(layer.element, "y")
        for x, y, gid in self._cells.painted(layer.element):
            yield (x + across, y + down), self._stencil(gid)


def too_large() -> UnreadableError:
    return UnreadableError(
        _("a map is from 1 to {most} squares wide and high; use Resize Map in Tiled").format(most=MAX_SIDE)
    )
