"""Ordinary things to do in Tiled, each as a change to a plain map's elements that must leave its board alone."""

import base64
import gzip
import math
import struct
import zlib
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from maps import FOLDER

RESAVED = Path(__file__).parent / "resaved"
ISLAND, MAT, DECK = (RESAVED / "source" / name for name in ("island-template.tmx", "large.tmx", "standard.tsx"))
WIDE, HIGH = 240, 192

WAYS = {}


def way(change):
    WAYS[change.__name__] = change
    return change


def load(path):
    return ElementTree.parse(path).getroot()


def save(root, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    ElementTree.ElementTree(root).write(path, encoding="UTF-8", xml_declaration=True)
    return path


def changed(source, path, *changes):
    root = load(source)
    path.parent.mkdir(parents=True, exist_ok=True)
    for change in changes:
        change(root, path.parent)
    return save(root, path)


def cells(block):
    return [int(cell) for cell in block.text.split(",")]


def paint(block, gids):
    block.text = ",".join(map(str, gids))


def put(layer, square, gid):
    """A change that paints one square."""

    def change(root, _folder):
        data = root.find(f"layer[@name='{layer}']/data")
        paint(data, [gid if n == square else old for n, old in enumerate(cells(data))])

    return change


def game_tileset(reference):
    return load(FOLDER / "tilesets" / Path(reference.get("source")).name)


def tiles_by_gid(root):
    return {
        int(reference.get("firstgid")) + int(tile.get("id")): (tile, reference)
        for reference in root.findall("tileset")
        for tile in game_tileset(reference).findall("tile")
    }


def class_of(tile):
    """The class that stands for a tile's meaning. Island ground has none."""
    found = {entry.get("name"): entry.get("value") for entry in tile.iter("property")}
    return found.get("mark") or found.get("terrain") or ("zone" in found and f"zone-{found['zone']}")


def blocks(root):
    """Each element that holds cells, with the data element that says how."""
    return [(data, block) for data in root.iter("data") for block in data.findall("chunk") or [data]]


def as_base64(compression, compress):
    def change(root, _folder):
        for data, block in blocks(root):
            gids = cells(block)
            block.text = "\n " + base64.b64encode(compress(struct.pack(f"<{len(gids)}I", *gids))).decode() + "\n"
            data.attrib = {"encoding": "base64"} | ({"compression": compression} if compression else {})

    return change


WAYS |= {
    "base64": as_base64("", bytes),
    "gzip": as_base64("gzip", gzip.compress),
    "zlib": as_base64("zlib", zlib.compress),
}


@way
def xml_layer_data(root, _folder):
    for data, block in blocks(root):
        block.extend([Element("tile", {"gid": str(gid)} if gid else {}) for gid in cells(block)])
        block.text, data.attrib = None, {}


@way
def embedded_tilesets(root, _folder):
    for reference in root.findall("tileset"):
        tileset = game_tileset(reference)
        reference.attrib = tileset.attrib | {"firstgid": reference.get("firstgid")}
        reference.extend(tileset)


@way
def own_copies_of_the_tilesets(root, folder):
    for number, reference in enumerate(root.findall("tileset")):
        save(game_tileset(reference), folder / "sets" / f"Zoé & Max {number}.tsx")
        reference.set("source", f"sets/Zoé & Max {number}.tsx")


@way
def backslashes_in_paths(root, folder):
    own_copies_of_the_tilesets(root, folder)
    for reference in root.findall("tileset"):
        reference.set("source", reference.get("source").replace("/", "\\"))


@way
def tilesets_on_another_computer(root, _folder):
    for reference in root.findall("tileset"):
        reference.set("source", "C:\\Games\\" + Path(reference.get("source")).stem.title() + ".TSJ")


@way
def a_lost_tileset_that_nothing_uses(root, _folder):
    root.insert(len(root.findall("tileset")), Element("tileset", firstgid="900", source="castles.tsx"))


@way
def infinite(root, _folder):
    """Across the origin, so in four chunks, three of them at negative coordinates."""
    width = int(root.get("width"))
    root.attrib |= {"infinite": "1", "width": "100", "height": "100"}
    for data in root.iter("data"):
        gids = {(n % width - 3, n // width - 2): gid for n, gid in enumerate(cells(data))}
        data.text = None
        for left, top in ((-16, -16), (0, -16), (-16, 0), (0, 0)):
            chunk = SubElement(data, "chunk", x=str(left), y=str(top), width="16", height="16")
            paint(chunk, [gids.get((left + n % 16, top + n // 16), 0) for n in range(256)])


@way
def infinite_with_an_empty_layer(root, folder):
    infinite(root, folder)
    SubElement(SubElement(root, "layer", name="Later", width="100", height="100"), "data", encoding="csv")


@way
def infinite_and_compressed(root, folder):
    infinite(root, folder)
    WAYS["zlib"](root, folder)


@way
def infinite_with_xml_layer_data(root, folder):
    infinite(root, folder)
    xml_layer_data(root, folder)


@way
def in_the_middle_of_a_larger_map(root, _folder):
    width = int(root.get("width"))
    for element in (root, *root.iter("layer")):
        element.attrib |= {"width": "30", "height": "20"}
    for data in root.iter("data"):
        gids = {(n % width + 5, n // width + 4): gid for n, gid in enumerate(cells(data))}
        paint(data, [gids.get((n % 30, n // 30), 0) for n in range(600)])


@way
def groups(root, _folder):
    """The lowest layers go deepest, which a reader that takes one depth at a time would put on top."""
    layers = [child for child in root if child.tag != "tileset"]
    outer = Element("group", name="Most")
    SubElement(outer, "group", name="Low").append(layers[0])
    outer.extend(layers[1:-1])
    root[:] = [*root.findall("tileset"), outer, layers[-1]]


def scribble(root, **settings):
    layer = Element("layer", settings, name="Old", width=root.get("width"), height=root.get("height"))
    paint(SubElement(layer, "data", encoding="csv"), [3] * int(root.get("width")) * int(root.get("height")))
    return layer


@way
def hidden_layer(root, _folder):
    root.append(scribble(root, visible="0"))


@way
def transparent_layer(root, _folder):
    root.append(scribble(root, opacity="0"))


@way
def hidden_group(root, _folder):
    SubElement(SubElement(root, "group", name="Ideas", visible="0"), "group").append(scribble(root))


@way
def hidden_object(root, _folder):
    SubElement(SubElement(root, "objectgroup"), "object", gid="3", x="0", y=str(HIGH), visible="0")


@way
def flipped_and_turned_tiles(root, _folder):
    for _data, block in blocks(root):
        paint(block, [gid and gid | n % 16 << 28 for n, gid in enumerate(cells(block))])


def as_objects(root, describe):
    """Turn each layer above the ground into objects. `describe` gives the attributes of each."""
    tiles, width = tiles_by_gid(root), int(root.get("width"))
    for layer in root.findall("layer")[1:]:
        gids = cells(layer.find("data"))
        layer.tag, layer.attrib, layer[:] = "objectgroup", {"name": layer.get("name")}, []
        for n, gid in enumerate(gids):
            if gid:
                settings = describe(gid, *tiles[gid], n % width * WIDE, n // width * HIGH)
                SubElement(layer, "object", {key: str(value) for key, value in settings.items()})


def tile_object(gid, tile, _reference, left, top):
    size = {side: tile.find("image").get(side) for side in ("width", "height")}
    return {"gid": gid, "x": left, "y": top + HIGH} | size


@way
def tile_objects(root, _folder):
    as_objects(root, tile_object)


@way
def tile_objects_off_the_grid(root, folder):
    tile_objects(root, folder)
    for n, element in enumerate(root.iter("object")):
        for axis, slip in (("x", 31.5 * (n % 3 - 1)), ("y", -20.25 * (n % 2 * 2 - 1))):
            element.set(axis, str(int(element.get(axis)) + slip))


@way
def rotated_tile_objects(root, _folder):
    """Tiled turns an object about its middle, and stores where that leaves its bottom left corner."""

    def turned(gid, _tile, _reference, left, top):
        degrees = (90, 180, -90, 30)[(left // WIDE + top // HIGH) % 4]
        sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
        x = left + WIDE / 2 - WIDE / 2 * cos - HIGH / 2 * sin
        y = top + HIGH / 2 - WIDE / 2 * sin + HIGH / 2 * cos
        return {"gid": gid | 1 << 31, "x": x, "y": y, "width": WIDE, "height": HIGH, "rotation": degrees}

    as_objects(root, turned)


@way
def objects_aligned_at_the_top_right(root, folder):
    tile_objects(root, folder)
    embedded_tilesets(root, folder)
    for tileset in root.findall("tileset"):
        tileset.set("objectalignment", "topright")
    for element in root.iter("object"):
        x, y, width, height = (int(element.get(key)) for key in ("x", "y", "width", "height"))
        element.attrib |= {"x": str(x + width), "y": str(y - height)}


def shapes(key):
    def change(root, _folder):
        box = {"width": WIDE, "height": HIGH}
        as_objects(root, lambda _gid, tile, _reference, x, y: {key: class_of(tile), "x": x, "y": y} | box)

    return change


WAYS |= {"rectangles_with_a_type": shapes("type"), "rectangles_with_a_class": shapes("class")}


def outlines(tag, points, rotation=0):
    """The first point, which is the object's place, lies on the next square."""

    def change(root, _folder):
        as_objects(root, lambda _gid, tile, _reference, x, y: {"type": class_of(tile), "x": x + 250, "y": y + 10})
        for element in root.iter("object"):
            element.set("rotation", str(rotation))
            SubElement(element, tag, points=points)

    return change


WAYS |= {
    "polygons_with_a_type": outlines("polygon", "0,0 -200,20 -200,160 -40,160"),
    "turned_polylines_with_a_type": outlines("polyline", "0,0 150,60 100,220", 90),
}


@way
def ellipses_with_a_type(root, folder):
    shapes("type")(root, folder)
    for element in root.iter("object"):
        SubElement(element, "ellipse")


@way
def things_that_cannot_be_seen(root, _folder):
    layer = SubElement(root, "objectgroup")
    for unseen in ({"opacity": "0"}, {"visible": "0"}):
        SubElement(layer, "object", unseen, type="bush", x="500", y="9")
    SubElement(SubElement(root, "objectgroup", tintcolor="#00ffffff"), "object", type="bush", x="500", y="9")


@way
def a_layer_placed_by_its_x_and_dragged_back(root, _folder):
    root.findall("layer")[-1].attrib |= {"x": "1", "offsetx": str(-WIDE)}


def on_a_map_of(side, left=6, top=6):
    def change(root, _folder):
        width, height = int(root.get("width")), int(root.get("height"))
        for layer in root.findall("layer"):
            old, squares = cells(layer.find("data")), ((x - left, y - top) for y in range(side) for x in range(side))
            paint(
                layer.find("data"),
                [old[y * width + x] if 0 <= x < width and 0 <= y < height else 0 for x, y in squares],
            )
        for element in (root, *root.findall("layer")):
            element.attrib |= {"width": str(side), "height": str(side)}

    return change


WAYS["in_the_middle_of_a_map_that_is_too_large_to_fill"] = on_a_map_of(40)


@way
def a_class_inherited_from_the_tile(root, folder):
    tile_objects(root, folder)
    embedded_tilesets(root, folder)
    for tile in root.iterfind("tileset/tile"):
        if name := class_of(tile):
            tile.set("class", name.title())
            tile[:] = [Element("image", tile.find("image").attrib, source="drawn by Zoé.png")]


@way
def tilesets_of_the_games_pictures_with_no_properties(root, folder):
    embedded_tilesets(root, folder)
    for tile in root.iterfind("tileset/tile"):
        tile.remove(tile.find("properties"))


@way
def object_templates(root, folder):
    def instance(gid, tile, reference, left, top):
        template = Element("template")
        SubElement(template, "tileset", firstgid="1", source=f"../{reference.get('source')}")
        size = {side: tile.find("image").get(side) for side in ("width", "height")}
        SubElement(template, "object", size, gid=str(int(tile.get("id")) + 1))
        save(template, folder / "stamps" / f"{gid}.tx")
        return {"template": f"stamps/{gid}.tx", "x": left, "y": top + HIGH}

    as_objects(root, instance)


@way
def templates_with_a_class(root, folder):
    def instance(_gid, tile, _reference, left, top):
        template = Element("template")
        SubElement(SubElement(template, "object", name="Pin", type=class_of(tile)), "point")
        save(template, folder / f"{class_of(tile)}.tx")
        return {"template": f"{class_of(tile)}.tx", "x": left + 100, "y": top + 100}

    as_objects(root, instance)


@way
def collision_shapes_in_an_embedded_tileset(root, folder):
    embedded_tilesets(root, folder)
    for tile in root.iterfind("tileset/tile"):
        SubElement(SubElement(tile, "objectgroup"), "object", type="bush", x="9", y="9", width="99", height="99")


@way
def images_with_no_size(root, folder):
    tile_objects(root, folder)
    embedded_tilesets(root, folder)
    for element in (*root.iter("image"), *root.iter("object")):
        del element.attrib["width"], element.attrib["height"]


@way
def an_empty_image_layer(root, _folder):
    SubElement(root, "imagelayer", name="Sketch")


@way
def a_note(root, _folder):
    note = SubElement(SubElement(root, "objectgroup"), "object", name="cage", x="-900.5", y="2", width="900")
    SubElement(note, "text").text = "For Zoé"


@way
def a_fractional_layer_offset(root, _folder):
    root.findall("layer")[-1].attrib |= {"offsetx": "-12.5", "offsety": "0.25"}


@way
def a_layer_dragged_back_by_its_group(root, _folder):
    layer = root.findall("layer")[-1]
    layer.set("offsetx", str(WIDE))
    root.remove(layer)
    SubElement(root, "group", offsetx=str(-WIDE)).append(layer)


def add_awkward_properties(element):
    if (entries := element.find("properties")) is None:
        element.insert(0, entries := Element("properties"))
    entries.extend([Element("property", name=name, value="Mine") for name in ("name", "type", "width", "source")])
    inner = Element("properties")
    inner.extend([Element("property", name="mark", value="totem"), Element("property", name="count", value="7")])
    SubElement(entries, "property", name="look", type="class", propertytype="Look").append(inner)
    SubElement(SubElement(entries, "property", name="authors", type="list"), "item", value="Zoé")


@way
def awkward_custom_properties(root, folder):
    embedded_tilesets(root, folder)
    for element in (root, *root.findall("layer"), *root.findall("tileset"), *root.findall("tileset/tile")):
        add_awkward_properties(element)
