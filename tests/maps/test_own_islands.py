"""A parent's own island: whichever way Tiled saved it, it is the same board or gets a refusal that names the cause."""

import base64
import gzip
import re
import struct
import zlib
from xml.etree import ElementTree

import pytest

from game.island.setup import Options
from maps import FOLDER, MapError
from maps.adventures import island_setup
from maps.islands import read_island
from maps.tiled import MAX_BYTES

FIRST_IDS = {"island-ground": 1, "island-things": 1001, "island-marks": 2001}


def tile(value):
    """The id of the first of the game's tiles with a property of that value."""
    return next(
        first + int(tile.get("id"))
        for name, first in FIRST_IDS.items()
        for tile in ElementTree.parse(FOLDER / "tilesets" / f"{name}.tsx").iter("tile")
        if tile.find(f"properties/property[@value='{value}']") is not None
    )


SAND, BUSH, TOTEM, START = map(tile, ["beach", "bush", "totem", "start-2"])
GROUND = [SAND] * 8
THINGS = [
    START, BUSH, TOTEM, 0,
    0,     0,    0,     START,
]  # fmt: skip


def as_csv(cells):
    return f'<data encoding="csv">\n{",".join(map(str, cells))}\n</data>'


def as_xml(cells):
    return "<data>" + "".join(f'<tile gid="{cell}"/>' if cell else "<tile/>" for cell in cells) + "</data>"


def as_base64(compression="", compress=bytes):
    def encode(cells):
        text = base64.b64encode(compress(struct.pack(f"<{len(cells)}I", *cells))).decode()
        setting = f' compression="{compression}"' if compression else ""
        return f'<data encoding="base64"{setting}>\n {text}\n</data>'

    return encode


def layer(cells, encode=as_csv):
    return f'<layer name="Paint" width="4" height="2">{encode(cells)}</layer>\n'


def tmx(ground=GROUND, things=THINGS, encode=as_csv, extra=""):
    tilesets = [f'<tileset firstgid="{first}" source="../tilesets/{name}.tsx"/>' for name, first in FIRST_IDS.items()]
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        '<map version="1.8" orientation="orthogonal" width="4" height="2" tilewidth="9" tileheight="9" infinite="0">\n'
        f"{''.join(tilesets)}\n{layer(ground, encode)}{layer(things, encode)}{extra}</map>"
    )


def with_embedded_ground():
    tileset = (FOLDER / "tilesets" / "island-ground.tsx").read_text(encoding="utf-8").partition("?>")[2]
    return re.sub('<tileset firstgid="1" .*?>', tileset.replace("<tileset ", '<tileset firstgid="1" '), tmx())


@pytest.fixture
def saved(tmp_path):
    def save(text):
        path = tmp_path / "Île de Zoé.tmx"
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path

    return save


def test_a_map_copied_away_from_the_tilesets_is_read_as_painted(saved):
    island = read_island(saved(tmx()))
    assert (island.name, island.scenery, island.grid.width, island.grid.height) == ("Île de Zoé", "beach", 4, 2)
    assert island.marks == {"bush": (1,), "totem": (2,), "start-2": (0, 7)}


SAME_BOARD = {
    "base64": tmx(encode=as_base64()),
    "gzip": tmx(encode=as_base64("gzip", gzip.compress)),
    "zlib": tmx(encode=as_base64("zlib", zlib.compress)),
    "xml": tmx(encode=as_xml),
    "bom and crlf": "\ufeff" + tmx().replace("\n", "\r\n"),
    "backslashes": tmx().replace("../tilesets/", "C:\\Games\\tilesets\\"),
    "embedded tileset": with_embedded_ground(),
    "flipped tiles": tmx(things=[cell and cell | 0xA000_0000 for cell in THINGS]),
    "group": tmx(things=[0] * 8, extra=f'<group name="All">{layer(THINGS)}</group>'),
    "ground in a group": tmx(ground=[tile("jungle")] * 8, extra=f"<group>{layer(GROUND)}</group>{layer([0] * 8)}"),
    "hidden layer": tmx(extra=layer([BUSH] * 8).replace("<layer ", '<layer visible="0" ')),
    "hidden group": tmx(extra=f'<group name="Old" visible="0">{layer([BUSH] * 8)}</group>'),
    "empty image layer": tmx(extra='<imagelayer name="Sketch"/>'),
    "note": tmx(extra='<objectgroup><object x="1.5" y="2"><text>For Zoé</text></object></objectgroup>'),
    "layer offset": tmx().replace("<layer ", '<layer offsetx="0.5" '),
    "property called name": tmx(extra='<properties><property name="name" value="Mine"/></properties>'),
}


@pytest.mark.parametrize("way", SAME_BOARD)
def test_an_ordinary_way_of_saving_gives_the_same_board(saved, way):
    assert read_island(saved(SAME_BOARD[way])) == read_island(saved(tmx()))


WITH_ENTITY = tmx().replace("<map ", '<!DOCTYPE map [<!ENTITY name "Mine">]><map ')
REFUSED = {
    "empty": ("", "not a Tiled map"),
    "json": ('{"type": "map"}', "TMX format"),
    "cut short": (tmx()[:300], "not a Tiled map"),
    "other xml": ("<html/>", "<html>"),
    "too large": (tmx() + " " * MAX_BYTES, "larger than 4 MB"),
    "entity": (WITH_ENTITY, "XML entities"),
    "entity in utf-16": (WITH_ENTITY.replace("UTF-8", "UTF-16").encode("utf-16"), "XML entities"),
    "isometric": (tmx().replace("orthogonal", "isometric"), "Orientation to Orthogonal"),
    "infinite": (tmx().replace('infinite="0"', 'infinite="1"'), "untick Infinite"),
    "too wide": (tmx().replace('width="4"', 'width="2000000000"'), "1 to 32 squares"),
    "no height": (tmx().replace('height="2"', 'height="0"'), "1 to 32 squares"),
    "zstd": (tmx(encode=as_base64("zstd")), "Tile Layer Format"),
    "broken gzip": (tmx(encode=as_base64("gzip")), "tiles cannot be read"),
    "words for cells": (tmx(things=["bush"] * 8), "tiles cannot be read"),
    "too few cells": (tmx(things=THINGS[:-1]), "layer Paint is not the size of the map"),
    "too many cells": (tmx(things=THINGS * 2), "layer Paint is not the size of the map"),
    "too many zipped": (tmx(things=THINGS * 999, encode=as_base64("zlib", zlib.compress)), "not the size of the map"),
    "other tileset": (tmx().replace("island-marks", "castles"), "castles.tsx is not one of the game's"),
    "long tileset name": (tmx().replace("island-marks", "x" * 300), "is not one of the game's"),
    "unknown tile": (tmx(things=[0, 0, 999, *[0] * 5]), "C1 holds a tile that is not one of the game's"),
    "tile with no picture": (with_embedded_ground().replace('"picture"', '"note"'), "A1 holds a tile"),
    "tile object": (tmx(extra=f'<objectgroup><object gid="{BUSH}" x="0" y="9"/></objectgroup>'), "Tile Layer"),
    "hole": (tmx(ground=[*GROUND[:-1], 0]), "D2 has no ground"),
}


@pytest.mark.parametrize("fault", REFUSED)
def test_a_bad_map_is_refused_with_its_name_and_the_cause(saved, fault):
    text, cause = REFUSED[fault]
    with pytest.raises(MapError, match=f"Île de Zoé.tmx: .*{cause}"):
        read_island(saved(text))


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    for path in (tmp_path / "absent.tmx", tmp_path):
        with pytest.raises(MapError, match="cannot be opened"):
            read_island(path)


def test_an_own_map_serves_every_chosen_adventure(saved):
    setup = island_setup(2, [1, 2], Options(), saved(tmx()))
    assert [chapter.island.name for chapter in setup.chapters] == ["Île de Zoé"] * 2


def test_an_own_map_that_cannot_serve_is_refused_with_each_problem_once(saved):
    with pytest.raises(MapError) as refused:
        island_setup(3, [1, 2, 3], Options(), saved(tmx()))
    starts, coins = refused.value.problems
    assert "needs 3 start squares" in starts
    assert "adventure 3 needs coin marks" in coins
