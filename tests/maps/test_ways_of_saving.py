"""However Tiled saved a map or a deck, it is the same board."""

import json
from dataclasses import replace
from xml.etree.ElementTree import SubElement

import pytest

from maps.caverns.decks import read_deck
from maps.caverns.mats import read_mat
from maps.island.boards import read_island
from maps.user.user_maps import inspect
from tests.maps import ways
from tests.maps.ways import DECK, ISLAND, MAT, RESAVED, WAYS, changed, load, save

READERS = {"island": read_island, "mat": read_mat, "deck": read_deck}
EVERY_KIND = pytest.mark.parametrize("source", [ISLAND, MAT, DECK], ids=READERS)


def board(path):
    """What `check` shows, and what the game is given."""
    report = inspect(path)
    assert report.problems == ()
    value = READERS[report.kind](path)
    return report.board, report.serves, value if report.kind == "deck" else replace(value, name="")


def without_looks(path):
    """For objects that say only what they are, and so leave the choice of a picture to the game."""
    rows, serves, value = board(path)
    return rows, serves, replace(value, things=sorted(value.things)) if serves else replace(value, ground=())


@pytest.mark.parametrize("source", [ISLAND, MAT], ids=["island", "mat"])
@pytest.mark.parametrize("way", WAYS)
def test_an_ordinary_way_of_saving_gives_the_same_board(tmp_path, source, way):
    path = changed(source, tmp_path / "Cartes d’été" / "Île de Zoé.tmx", WAYS[way])
    if "class" in way or "type" in way:
        assert without_looks(path) == without_looks(source)
    else:
        assert board(path) == board(source)
        assert inspect(path).pictures == inspect(source).pictures


@pytest.mark.parametrize("path", sorted(RESAVED.glob("[tj]*/*.t[ms][xj]")), ids=lambda path: path.name)
def test_a_file_saved_again_by_real_tiled_gives_the_same_board(path):
    source = RESAVED / "source" / f"{path.name.partition('.')[0]}{path.suffix[:-1]}x"
    assert board(path) == board(source)


def test_real_tiled_saved_every_source_in_both_formats():
    sources = {path.name[:-1] for path in (RESAVED / "source").iterdir()}
    assert len(sources) == 11
    for folder in ("tmx", "json"):
        assert sources < {path.name[:-1] for path in (RESAVED / folder).iterdir()}


TEXTS = {
    "bom and crlf": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "windows code page": lambda text: text.replace("Ground", "Rez-de-chaussée").encode("cp1252"),
    "blank lines first": lambda text: b"\n\n" + text.encode(),
}


@EVERY_KIND
@pytest.mark.parametrize("form", ["tmx", "json"])
@pytest.mark.parametrize("way", TEXTS)
def test_a_file_that_went_through_a_text_editor_gives_the_same_board(tmp_path, source, form, way):
    (saved,) = (RESAVED / form).glob(source.name[:-1] + "?")
    path = tmp_path / ("mine.json" if form == "json" else "mine.xml")
    path.write_bytes(TEXTS[way](saved.read_text(encoding="utf-8")))
    assert board(path) == board(source)


def test_a_json_map_may_use_json_templates_and_tilesets(tmp_path):
    tileset = {"type": "tileset", "tiles": [{"id": 4, "type": "start", "image": "basket.png"}]}
    template = {"type": "template", "tileset": {"firstgid": 1, "source": "own.tsj"}, "object": {"gid": 5}}
    mat = json.loads((RESAVED / "json" / "large.tmj").read_bytes())
    mat["layers"][-1] = {"type": "objectgroup", "objects": [{"template": "basket.tj", "x": 4 * 240, "y": 192}]}
    for name, data in {"own.tsj": tileset, "basket.tj": template, "mine.tmj": mat}.items():
        (tmp_path / name).write_text(json.dumps(data), encoding="utf-8")
    assert board(tmp_path / "mine.tmj") == board(MAT)


def test_whole_numbers_in_json_may_have_a_point(tmp_path):
    mat = json.loads((RESAVED / "json" / "large.tmj").read_bytes(), parse_int=float)
    (tmp_path / "mine.tmj").write_text(json.dumps(mat), encoding="utf-8")
    assert board(tmp_path / "mine.tmj") == board(MAT)


def test_an_object_overrides_its_template_and_its_tile(tmp_path):
    def fell_a_totem(root, _folder):
        root.findall("objectgroup")[-1].findall("object")[1].set("class", "bush")

    island = read_island(changed(ISLAND, tmp_path / "mine.tmx", ways.object_templates, fell_a_totem))
    assert inspect(ISLAND).board[2].startswith("c.bccT.c")
    assert island.rows()[2].startswith("c.bccb.c")
    assert island.things[21] == "things/beach-bush-0"


def test_the_highest_ground_wins_whatever_the_groups(tmp_path):
    def cover(root, _folder):
        SubElement(root, "group").append(ways.scribble(root))
        root.append(top := ways.scribble(root))
        ways.paint(top.find("data"), [11] * 64)

    assert read_island(changed(ISLAND, tmp_path / "mine.tmx", cover)).scenery == "jungle"


def test_a_layer_dragged_by_a_whole_square_counts_where_tiled_shows_it(tmp_path):
    path = changed(MAT, tmp_path / "mine.tmx", lambda root, _folder: root[-1].set("offsetx", "-240"))
    assert (inspect(MAT).board[0], inspect(path).board[0]) == ("..11S11..", "..1S111..")


def pile_as_class(tile):
    pile = tile.find("properties/property[@name='pile']")
    tile.set("class", pile.get("value"))
    tile.find("properties").remove(pile)
    tile.remove(tile.find("image"))


def typed_by_hand(tile):
    for entry in tile.iter("property"):
        entry.attrib = {"name": entry.get("name").title(), "value": f" {entry.get('value').upper()}"}


def unticked_boxes(tile):
    for name in {"monster", "event", "loot", "wall", "door"} - {entry.get("name") for entry in tile.iter("property")}:
        SubElement(tile.find("properties"), "property", name=name, type="bool", value="false")


def only_a_picture_and_a_count(tile):
    tile.find("properties")[:] = tile.findall("properties/property[@name='count']")


def a_collision_shape(tile):
    SubElement(SubElement(tile, "objectgroup"), "object", x="1", y="1")


def an_image_with_no_size(tile):
    tile.find("image").attrib = {"source": "C:\\Pictures\\mine.png"}


@pytest.mark.parametrize(
    "change",
    [
        pile_as_class,
        typed_by_hand,
        unticked_boxes,
        only_a_picture_and_a_count,
        a_collision_shape,
        an_image_with_no_size,
        ways.add_awkward_properties,
    ],
)
def test_an_ordinary_way_of_making_a_deck_gives_the_same_deck(tmp_path, change):
    root = load(DECK)
    for tile in root.findall("tile"):
        change(tile)
    root[:] = reversed(root)  # Tiled lets tiles be rearranged
    assert board(save(root, tmp_path / "mine.tsx")) == board(DECK)
