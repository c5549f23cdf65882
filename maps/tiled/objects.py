"""Tiled's object layers. A tile, or a shape with one of the game's classes, counts on the square under it."""

import contextlib
import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from xml.etree.ElementTree import Element

from game.language import _
from maps.tiled.layers import Point
from maps.tiled.limits import MAX_OBJECTS, MAX_POINTS
from maps.tiled.sources import Sources
from maps.tiled.strays import Cell
from maps.tiled.tilesets import MEANINGS, Palette, Stencil, Tile, meaning
from maps.tiled.values import UnreadableError, is_on, number, shown, whole

_SQUARE = (240, 192)  # in the game's pictures; a taller picture stands on the square at its bottom left
_WIDEST_SHAPE = 1.5  # squares


@dataclass(frozen=True)
class _ObjectTemplate:
    """Everything about an object except its position, as a template gives it."""

    stencil: Stencil | None = None
    tile: Tile = field(default_factory=dict)
    size: Point = (0, 0)
    rotation: float = 0
    visible: bool = True
    opacity: float = 1
    outline: Element | None = None  # of a polygon or a line

    def changed_by(self, element: Element, palette: Palette) -> "_ObjectTemplate":
        gid = whole(element, "gid")
        return _ObjectTemplate(
            palette.stencil(gid) if gid else self.stencil,
            self.tile | meaning(element),
            (number(element, "width", self.size[0]), number(element, "height", self.size[1])),
            number(element, "rotation", self.rotation),
            is_on(element, "visible", self.visible),
            number(element, "opacity", self.opacity),
            next((child for child in element if child.tag in ("polygon", "polyline")), self.outline),
        )


class Objects:
    """Reads a map's object layers. `square` is the size of the map's squares in pixels."""

    def __init__(self, sources: Sources, palette: Palette, square: Point) -> None:
        self._sources, self._palette, self._square = sources, palette, square
        self._templates: dict[str | None, _ObjectTemplate] = {None: _ObjectTemplate()}
        self._read = self._points = 0
        self.hidden: dict[Element, list[tuple[Cell, Stencil]]] = {}  # by layer: those that `placed` has left out

    def placed(self, layer: Element, offset: Point) -> Iterator[tuple[Cell, Stencil]]:
        for element in layer.findall("object"):
            self._read += 1
            if self._read > MAX_OBJECTS:
                raise UnreadableError(_("it has more than {most} objects").format(most=MAX_OBJECTS))
            model = self._template(element.get("template")).changed_by(element, self._palette)
            if model.stencil is None and model.tile.keys().isdisjoint(MEANINGS):
                continue  # a shape that means nothing to the game, such as a note
            if model.visible and model.opacity > 0:
                yield self._place(model, element, offset)
            else:
                with contextlib.suppress(UnreadableError):
                    self.hidden.setdefault(layer, []).append(self._place(model, element, offset))

    def _place(self, model: _ObjectTemplate, element: Element, offset: Point) -> tuple[Cell, Stencil]:
        across, down = _foot(model, model.stencil) if model.stencil else self._middle(model, element)
        sin, cos = math.sin(math.radians(model.rotation)), math.cos(math.radians(model.rotation))
        x = offset[0] + number(element, "x") + across * cos - down * sin
        y = offset[1] + number(element, "y") + across * sin + down * cos
        stencil = model.stencil or Stencil({})
        cell = math.floor(x / self._square[0]), math.floor(y / self._square[1])
        return cell, replace(stencil, tile=stencil.tile | model.tile)

    def _template(self, reference: str | None) -> _ObjectTemplate:
        if reference is not None and reference not in self._templates:
            path, root = self._sources.follow(reference, self._sources.path, "template")
            model, palette = _ObjectTemplate(), Palette(self._sources, path, root)
            for element in root.findall("object")[:1]:
                model = model.changed_by(element, palette)
            self._templates[reference] = model
        return self._templates[reference]

    def _middle(self, model: _ObjectTemplate, element: Element) -> Point:
        middle, size = (model.size[0] / 2, model.size[1] / 2), model.size
        if model.outline is not None:
            self._points += model.outline.get("points", "").count(",")
            if self._points > MAX_POINTS:
                raise UnreadableError(_("its shapes have more than {most} points in all").format(most=MAX_POINTS))
            middle, size = _extent(model.outline)
        if max(size) > _WIDEST_SHAPE * max(self._square):
            message = _("the object {name} covers several squares; give each square its own")
            raise UnreadableError(message.format(name=shown(element.get("name") or element.get("id", "?"))))
        return middle


def _extent(shape: Element) -> tuple[Point, Point]:
    """The middle of its points, which count from the first one, and their width and height."""
    pairs = [pair.partition(",") for pair in shape.get("points", "").split()]
    points = [Element(shape.tag, x=x, y=y) for x, _comma, y in pairs] or [Element(shape.tag)]
    xs, ys = ([number(point, axis) for point in points] for axis in "xy")
    return ((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2), (max(xs) - min(xs), max(ys) - min(ys))


def _foot(model: _ObjectTemplate, stencil: Stencil) -> Point:
    """From a tile object's anchor to the middle of the square that it stands on."""
    image = [side if side >= 1 else usual for side, usual in zip(stencil.size, _SQUARE, strict=True)]
    width, height = model.size[0] or image[0], model.size[1] or image[1]
    alignment = stencil.alignment if stencil.alignment not in ("", "unspecified") else "bottomleft"
    left = 0 if "left" in alignment else -1 if "right" in alignment else -0.5
    bottom = 0 if "bottom" in alignment else 1 if "top" in alignment else 0.5
    return width * (left + min(1, _SQUARE[0] / image[0]) / 2), height * (bottom - min(1, _SQUARE[1] / image[1]) / 2)
