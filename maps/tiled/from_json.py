"""Tiled's JSON formats as the elements of its XML ones, so that one reader serves both."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game import filetypes
from game.language import _
from maps.tiled.limits import MAX_CELLS
from maps.tiled.values import NotTiledError, UnreadableError

Record = dict[str, Any]

_LAYERS = {"tilelayer": "layer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}


def from_json(data: Record) -> Element:
    if data.get("type") == "map" or ("layers" in data and "tilesets" in data):
        root = _element("map", data)
        root.extend([*map(_tileset, _records(data, "tilesets")), *map(_layer, _records(data, "layers"))])
        return root
    if data.get("type") == "tileset" or "tilecount" in data:
        return _tileset(data)
    if data.get("type") == "template":
        root = Element("template")
        root.extend(
            read(data[key]) for key, read in (("tileset", _tileset), ("object", _object)) if type(data.get(key)) is dict
        )
        return root
    if filetypes.is_saved_game(data):
        raise NotTiledError(_("it is a saved game, which belongs in the folder “saves”"))
    raise NotTiledError(filetypes.of_json(data) or _("it is some other JSON"))


def _damaged(key: str) -> UnreadableError:
    return UnreadableError(_("it is damaged: its “{key}” is not as Tiled writes it").format(key=key))


def _records(data: Record, key: str) -> list[Record]:
    records = data.get(key, [])
    if not isinstance(records, list) or not all(isinstance(record, dict) for record in records):
        raise _damaged(key)
    return records


def _text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _element(tag: str, data: Record) -> Element:
    element = Element(tag, {key: _text(value) for key, value in data.items() if isinstance(value, str | int | float)})
    if tag != "property" and (entries := _properties(data)):
        SubElement(element, "properties").extend([_element("property", entry) for entry in entries])
    return element


def _properties(data: Record) -> list[Record]:
    """Until Tiled 1.2, and still with its json1 plugin, properties are an object and not a list."""
    if isinstance(old := data.get("properties"), dict):
        return [{"name": name, "value": value} for name, value in old.items()]
    return _records(data, "properties")


def _tiles(data: Record) -> list[Record]:
    """Until Tiled 1.2 the tiles are an object by id, and their properties are stored apart."""
    tiles, properties = data.get("tiles", {}), data.get("tileproperties", {})
    if not isinstance(tiles, dict):
        return _records(data, "tiles")
    if not isinstance(properties, dict) or not all(isinstance(tile, dict) for tile in tiles.values()):
        raise _damaged("tiles")
    return [tiles.get(key, {}) | {"id": key, "properties": properties.get(key, {})} for key in tiles | properties]


def _object(data: Record) -> Element:
    element = _element("object", data)
    for shape in ("polygon", "polyline"):
        if points := _records(data, shape):
            SubElement(element, shape, points=" ".join(f"{point.get('x')},{point.get('y')}" for point in points))
    return element


def _tileset(data: Record) -> Element:
    tileset = _element("tileset", data)
    for record in _tiles(data):
        tileset.append(tile := _element("tile", record))
        names = {"source": "image", "width": "imagewidth", "height": "imageheight"}
        SubElement(tile, "image", {name: tile.attrib[key] for name, key in names.items() if key in tile.attrib})
    return tileset


def _layer(data: Record) -> Element:
    if (tag := _LAYERS.get(str(data.get("type")))) is None:
        raise _damaged("layers")
    layer = _element(tag, data)
    layer.extend([_layer(record) for record in _records(data, "layers")])
    layer.extend([_object(record) for record in _records(data, "objects")])
    if tag == "layer":
        cells = SubElement(layer, "data", encoding=layer.get("encoding", "csv"))
        cells.set("compression", layer.get("compression", ""))
        cells.text = _cells(data)
        for record in _records(data, "chunks"):
            cells.append(chunk := _element("chunk", record))
            chunk.text = _cells(record)
    return layer


def _cells(data: Record) -> str:
    cells = data.get("data", "")
    if isinstance(cells, list):
        return ",".join(str(cell).removesuffix(".0") for cell in cells[: MAX_CELLS + 1])
    if not isinstance(cells, str):
        raise _damaged("data")
    return cells
