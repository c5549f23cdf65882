"""A file that cannot be used is refused in a parent's words, with the square."""

import base64
import json
import os
import zlib

import pytest

from maps import MapError
from maps.caverns.decks import read_deck
from maps.caverns.mats import read_mat
from maps.island.boards import read_island
from maps.tiled import limits
from maps.user import user_maps
from maps.user.user_maps import Problem, inspect
from tests.maps import ways
from tests.maps.ways import DECK, ISLAND, MAT, RESAVED, changed, put

TMX = ISLAND.read_text(encoding="utf-8")
TMJ = json.loads((RESAVED / "json" / "island-template.tmj").read_bytes())
BUSH, CAVE, BASKET = 41, 3, 8


def with_more(text):
    return TMX.replace("</map>", f"{text}</map>")


def with_layer(data, settings='encoding="csv"'):
    return with_more(f'<layer name="Extra" width="8" height="8"><data {settings}>{data}</data></layer>')


def zipped(data, cut=0):
    packed = zlib.compress(data)
    return with_layer(base64.b64encode(packed[: len(packed) - cut]).decode(), 'encoding="base64" compression="zlib"')


def chunk(x, side, cells):
    return f'<chunk x="{x}" y="0" width="{side}" height="{side}">{cells}</chunk>'


def declaring(what):
    return TMX.replace("<map ", f"<!DOCTYPE map [{what}]><map ")


EMPTY_LAYER = '<layer><data encoding="csv">' + "0," * 63 + "0</data></layer>"
REFUSED = {
    "empty": ("", "not a Tiled map (the file is empty)"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0", "it is a picture"),
    "a note": ("milk, eggs", "neither XML nor JSON"),
    "cut short": (TMX[:300], "cut short at line 4"),
    "json cut short": ('{"type":\n"map"', "cut short at line 2"),
    "other xml": ("<rss/>", "<rss>"),
    "other json": ('{"volume": 3}', "some other JSON"),
    "json of another shape": (json.dumps(TMJ | {"layers": [7]}), "“layers” is not as Tiled writes it"),
    "entity": (declaring('<!ENTITY name "Mine">'), "XML entities"),
    "entity in utf-16": (declaring('<!ENTITY name "Mine">').encode("utf-16"), "XML entities"),
    "default attributes": (declaring('<!ATTLIST layer visible CDATA "0">'), "XML entities"),
    "isometric": (TMX.replace("orthogonal", "isometric"), "set Orientation to Orthogonal"),
    "hexagonal json": (json.dumps(TMJ | {"orientation": "hexagonal"}), "set Orientation to Orthogonal"),
    "zstd": (with_layer("KLUv", 'encoding="base64" compression="zstd"'), "set Tile Layer Format to CSV"),
    "no height": (TMX.replace('height="8"', 'height="0"'), "from 1 to 32 squares"),
    "no tile size": (TMX.replace('tilewidth="240"', 'tilewidth="0"'), "set Tile Width to 240"),
    "a word for a number": (TMX.replace('width="8"', 'width="eight"'), "the width of its map cannot be “eight”"),
    "not a number": (with_more('<group offsetx="nan"/>'), "the offsetx of its group cannot be “nan”"),
    "words for cells": (with_layer("bush," * 64), "layer Extra is damaged"),
    "negative cells": (with_layer("-1," * 64), "layer Extra is damaged"),
    "zipped and cut short": (zipped(bytes(256), cut=2), "layer Extra is damaged"),
    "too few cells": (with_layer("0,0"), "layer Extra is not the size of the map"),
    "too many cells": (with_layer("0," * 99), "layer Extra is not the size of the map"),
    "all hidden": (TMX.replace("<layer ", '<layer visible="0" '), "the layer Ground is hidden"),
    "no layers": (TMX.replace("layer", "spare"), "nothing is painted"),
    "a wide shape": (
        with_more('<objectgroup><object name="Hedge" type="bush" width="720" height="192"/></objectgroup>'),
        "object Hedge covers several squares",
    ),
    "a lost template": (with_more('<objectgroup><object template="pin.tx"/></objectgroup>'), "pin.tx is missing"),
    "itself as a tileset": (TMX.replace("../tilesets/island-marks.tsx", "mine.tmx"), "cannot be read: it is a map"),
    # Each limit.
    "bytes": (TMX + " " * limits.MAX_BYTES, "larger than 4 MB"),
    "parts": (with_more("<a/>" * limits.MAX_PARTS), "more than 100000 parts"),
    "json parts": (json.dumps(TMJ | {"more": [[]] * limits.MAX_PARTS}), "more than 100000 parts"),
    "values": (with_more('<a b="" c="" d=""/>' * (limits.MAX_VALUES // 3)), "200000 settings"),
    "depth": (with_more("<a>" * 64 + "</a>" * 64), "nested more than 64 deep"),
    "json depth": ('{"a":' + "[" * 64 + "]" * 64 + "}", "nested more than 64 deep"),
    "json depth past python's": ('{"a":' + "[" * 90_000, "nested more than 64 deep"),
    "groups": (with_more("<group>" * 17 + "</group>" * 17), "nested more than 16 deep"),
    "side": (TMX.replace('width="8"', 'width="2000000000"'), "more than 262144 cells"),
    "painted area": (with_layer(chunk(0, 33, "1," * 33**2)), "from 1 to 32 squares"),
    "points": (
        with_more(f'<objectgroup><object type="bush"><polygon points="{"0,0 " * 50_001}"/></object></objectgroup>'),
        "more than 50000 points",
    ),
    "a stray tile": (with_layer(chunk(32, 1, 1)), "a stray tile where Tiled shows 32, 0"),
    "layers": (with_more(EMPTY_LAYER * 59), "more than 64 visible layers"),
    "cells": (with_layer(chunk(0, 60_000, 0)), "more than 262144 cells"),
    "unzipped size": (zipped(bytes(5_000_000)), "not the size of the map"),
    "objects": (with_more(f"<objectgroup>{'<object/>' * 4097}</objectgroup>"), "more than 4096 objects"),
    "tilesets": (with_more("".join(f'<tileset firstgid="{n}"/>' for n in range(99, 161))), "more than 64 tilesets"),
    "tiles": (with_more(f'<tileset firstgid="53">{"<tile/>" * 1001}</tileset>'), "at most 1000 tiles"),
}


@pytest.mark.parametrize("fault", REFUSED)
def test_a_bad_map_is_refused_with_its_name_and_the_cause(tmp_path, fault):
    text, cause = REFUSED[fault]
    path = tmp_path / "mine.tmx"
    path.write_bytes(text.encode() if isinstance(text, str) else text)
    with pytest.raises(MapError, match=r"mine\.tmx: ") as refused:
        read_island(path)
    assert cause in refused.value.problems[0]
    assert cause.removeprefix("not a Tiled map") in inspect(path).problems[0].text


def test_a_map_at_the_limits_is_read(tmp_path):
    text = with_more("<group>" * 16 + EMPTY_LAYER * 58 + "</group>" * 16 + "<a>" * 63 + "</a>" * 63)
    (tmp_path / "mine.tmx").write_text(text.ljust(limits.MAX_BYTES - 50_000), encoding="utf-8")
    assert inspect(tmp_path / "mine.tmx").board == inspect(ISLAND).board


def test_a_map_and_its_tilesets_share_one_limit(tmp_path):
    path = changed(MAT, tmp_path / "mine.tmx", ways.own_copies_of_the_tilesets)
    for tileset in (tmp_path / "sets").iterdir():
        tileset.write_bytes(tileset.read_bytes() + b" " * (limits.MAX_BYTES // 2))
    assert "larger than 4 MB, counting its tilesets" in inspect(path).problems[0].text


def test_what_is_not_a_file_is_refused(tmp_path):
    paths = [tmp_path / "absent.tmx", tmp_path, tmp_path / "a\0b.tmx"]
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe.tmx")
        paths.append(tmp_path / "pipe.tmx")
    for path in paths:
        assert "cannot be opened" in inspect(path).problems[0].text


def test_a_fault_in_the_reader_is_a_problem_of_that_file(monkeypatch):
    monkeypatch.setattr(user_maps, "paint", lambda *_arguments: 1 / 0)
    assert inspect(ISLAND).problems == (Problem("the game could not read it (ZeroDivisionError)"),)


def test_one_kind_of_file_is_not_taken_for_another():
    for read, path, words in (
        (read_island, MAT, "it is a mat"),
        (read_mat, ISLAND, "it is an island"),
        (read_mat, DECK, "it is a tileset"),
        (read_deck, MAT, "it is a map"),
    ):
        with pytest.raises(MapError, match=words):
            read(path)


def retyped(name, old, new):
    def change(root, folder):
        ways.embedded_tilesets(root, folder)
        root.find(f".//property[@name='{name}'][@value='{old}']").set("value", new)

    return change


def with_tileset(name):
    return lambda root, _folder: root.insert(0, root.makeelement("tileset", {"firstgid": "901", "source": name}))


def walled_in(square):
    return [put("Bushes and totems", square + step, BUSH) for step in (-8, -1, 1, 8)] + [
        put("Marks", square + step, 0) for step in (-8, -1, 1, 8)
    ]


MISTAKES = {
    "two starts for three": (
        ISLAND, [put("Starts for 3", 60, 0)], "the 3-player game needs 3 start squares; this island has 2", "H1 A2"
    ),
    "walled in": (ISLAND, walled_in(26), "C4 cannot be reached", "C4"),
    "a bush on a cage": (ISLAND, [put("Bushes and totems", 2, BUSH)], "cannot share a square are on C1", "C1"),
    "a hole": (ISLAND, [put("Ground", 11, 0), put("Ground", 12, 0)], "there is no ground on D2, E2", "D2 E2"),
    "an unknown tile": (ISLAND, [put("Ground", 2, 999)], "the tile on C1 is not one of the game's", "C1"),
    "a lost tileset": (ISLAND, [with_tileset("{castles}.tsx"), put("Marks", 1, 901)], "{castles}.tsx is missing", "B1"),
    "an unknown mark": (ISLAND, [retyped("mark", "totem", "{moat}")], "F3, C6 has the mark “(moat)”", "F3 C6"),
    "an unknown picture": (ISLAND, [retyped("picture", "things/beach-bush-1", "../x")], "picture “../x”", "F6"),
    "an unknown scenery": (
        ISLAND, [put("Ground", 9, 11), retyped("scenery", "jungle", "mars")], "B2 has the scenery “mars”", "B2"
    ),
    "a mat's tile": (ISLAND, [with_tileset("caverns-ground.tsx"), put("Marks", 1, 901)], "belongs on a mat", "B1"),
    "an island's tile": (MAT, [with_tileset("island-things.tsx"), put("Start", 3, 901)], "belongs on an island", "D1"),
    "a split mat": (MAT, [put("Ground", 46, 0), put("Ground", 47, 0)], "A6, B7, C7 cannot be reached", "A6 B7 C7"),
    "two baskets": (MAT, [put("Start", 2, BASKET)], "this one has them on C1, E1", "C1 E1"),
    "a basket in a cave": (MAT, [put("Ground", 4, CAVE)], "the start mark on E1 must be on a surface square", "E1"),
}  # fmt: skip


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_is_named_with_its_squares_and_the_map_can_still_be_shown(tmp_path, mistake):
    source, changes, words, squares = MISTAKES[mistake]
    report = inspect(changed(source, tmp_path / "mine.tmx", *changes))
    (problem,) = report.problems
    assert words in problem.text
    assert " ".join(map(report.grid.name, problem.squares)) == squares
    assert (report.kind, report.grid, report.serves) == (inspect(source).kind, inspect(source).grid, {})
    assert len(report.pictures) == len(report.grid.squares)
    assert report.pictures[-2] == inspect(source).pictures[-2] != ()


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("count", "100", "tile 1: set its property count to a whole number from 0 to 99"),
        ("count", "1.5", "tile 1: set its property count"),
        ("count", "9" * 5000, "tile 1: set its property count"),
        ("wall", "perhaps", "tile 1: set its property wall to true or false"),
    ],
)
def test_a_decks_values_are_checked(tmp_path, name, value, words):
    def change(root, _folder):
        root.find(f"tile[@id='1']//property[@name='{name}']").set("value", value)

    report = inspect(changed(DECK, tmp_path / "mine.tsx", change))
    assert (report.kind, len(report.problems)) == ("deck", 1)
    assert words in report.problems[0].text


def test_a_deck_has_a_limit_of_tiles(tmp_path):
    def change(root, _folder):
        for count in root.iterfind(".//property[@name='count']"):
            count.set("value", "50")

    assert inspect(changed(DECK, tmp_path / "mine.tsx", change)).problems == (Problem("a deck has at most 999 tiles"),)


@pytest.mark.parametrize("route", ["relative", "absolute", "link"])
def test_no_file_is_read_outside_the_maps_own_folder(tmp_path, route):
    outside = changed(MAT, tmp_path / "private" / "mine.tmx", ways.own_copies_of_the_tilesets).parent / "sets"
    assert inspect(outside.parent / "mine.tmx").problems == ()
    root = ways.load(outside.parent / "mine.tmx")
    (tmp_path / "maps").mkdir()
    if route == "link":
        try:
            (tmp_path / "maps" / "sets").symlink_to(outside)
        except OSError:
            pytest.skip("this account may not make links")
    for reference in root.findall("tileset"):
        prefix = {"relative": "../private/", "absolute": f"{outside.parent}/", "link": ""}[route]
        reference.set("source", prefix + reference.get("source"))
    assert "Zoé & Max 0.tsx is missing" in inspect(ways.save(root, tmp_path / "maps" / "mine.tmx")).problems[0].text


def test_a_files_own_words_are_made_safe_to_show(tmp_path):
    layer = {"type": "tilelayer", "name": "\x1b[2J\ud800" + "x" * 9000, "data": [0]}
    (tmp_path / "mine.tmj").write_text(json.dumps(TMJ | {"layers": [layer]}), encoding="utf-8")
    (problem,) = inspect(tmp_path / "mine.tmj").problems
    assert problem.text.isprintable()
    assert len(problem.text) < 120
