"""A refusal names what is really the matter, and not what follows from it."""

import json
import shutil
from pathlib import Path
from xml.etree.ElementTree import SubElement

import pytest

from game.island.setup import Options
from maps import MapError
from maps.caverns.decks import read_deck
from maps.caverns.mats import read_mat
from maps.island.adventures import island_setup
from maps.island.boards import read_island
from maps.user.user_maps import adopt, inspect
from saves import shelf, sniff
from sprites import BAKED
from tests.maps import ways
from tests.maps.ways import DECK, ISLAND, MAT, changed, put

INPUTS = Path(__file__).parent / "inputs"
DATA = Path(__file__).parents[1] / "saves" / "fixtures" / "v2-folder"
SAVE = next(DATA.glob("saves/finished/*.json"))
OTHERS = {
    "friend.zip": ("zip", "a zip file: unpack it"),
    "friend.tar.gz": ("gztar", "an archive: unpack it"),
    "friend.tar": ("tar", "an archive: unpack it"),
    "all.world": (INPUTS / "all.world", "a Tiled world"),
    "maps.tiled-project": (b'{"automappingRulesFile": "", "folders": ["."]}', "a Tiled project"),
    "island.png": (BAKED / "mat" / "start.png", "a picture"),
    "photo.tmx": (b"\xff\xd8\xff\xe0" + bytes(6_000_000), "a picture"),
    "island.svg": (b'<?xml version="1.0"?>\n<svg/>', "a picture"),
    "rules.pdf": (b"%PDF-1.7", "a document"),
    "download.tmx": (b"\n<!DOCTYPE html>\n<html><br>", "a web page"),
    "island.tmx.lnk": (b"L\0\0\0\x01\x14\x02\0", "a shortcut"),
    "._island.tmx": (b"\0\x05\x16\x07\0\x02", "a Mac's note"),
    "island.lua": (b'return {\n  version = "1.5",', "an export from Tiled"),
    "island_Ground.csv": (b"0,1,-1\r\n1,0,1\r\n", "an export from Tiled"),
    "settings.json": (DATA / "settings.json", "the game's settings"),
    "profile.json": (next(DATA.glob("profiles/*/profile.json")), "part of a profile"),
    "record.json": (next(DATA.glob("profiles/*/games/*")), "part of a profile"),
    "setup.json": (next(DATA.glob("profiles/*/runs/setups/*")), "part of a profile"),
    "package.json": (b'{"name": "left-pad", "version": "1.0"}', "some other JSON"),
    "notes.txt": (b"milk, eggs", "neither XML nor JSON"),
}


def texts(problems):
    return [problem.text for problem in problems]


@pytest.mark.parametrize("name", OTHERS)
def test_every_reader_says_what_a_file_is_instead(tmp_path, name):
    (source, cause), path = OTHERS[name], tmp_path / name
    if isinstance(source, str):
        shutil.make_archive(tmp_path / "friend", source, ISLAND.parent, ISLAND.name)
    else:
        path.write_bytes(source if isinstance(source, bytes) else source.read_bytes())
    for read in (read_island, read_mat, read_deck, lambda path: adopt(path, tmp_path / "maps")):
        with pytest.raises(MapError, match=cause):
            read(path)
    assert cause in sniff.why_not_a_save(path)
    assert not sniff.is_for_tiled(path)


def test_a_save_and_a_map_are_not_taken_for_each_other(tmp_path):
    assert "it is a saved game" in inspect(SAVE).problems[0].text
    (tmp_path / "pin.json").write_text('{"type": "template", "object": {}}', encoding="utf-8")
    for path in (ISLAND, DECK, INPUTS / "old-tiled-properties.json", tmp_path / "pin.json"):
        assert sniff.is_for_tiled(path)
        assert "it is a map or a tileset" in sniff.why_not_a_save(path)
    assert "not a saved game" in str(shelf.open_entry(tmp_path / "pin.json").error)


@pytest.mark.parametrize(
    "data", [SAVE.read_bytes(), SAVE.read_bytes()[:999], b"", bytes(99), b'{"version": 99}'], ids=len
)
def test_a_save_that_may_be_damaged_or_too_new_is_left_to_its_own_reader(tmp_path, data):
    (tmp_path / "game.json").write_bytes(data)
    assert (sniff.why_not_a_save(tmp_path / "game.json"), sniff.is_for_tiled(tmp_path / "game.json")) == (None, False)


@pytest.mark.parametrize(
    ("name", "cause", "squares"),
    [
        ("house-with-door.tsx", "it is a tileset to paint with, not a deck", 0),
        ("other-game-40x40.tmx", "none of its tiles is the game's: start from a template", 0),
        ("stray-tile.tmx", "there is a stray tile on A14", 1),
        ("hidden-ground.tmx", "the layer Ground is hidden", 64),
    ],
)
def test_there_is_one_problem_and_it_is_the_cause(name, cause, squares):
    (problem,) = inspect(INPUTS / name).problems
    assert (problem.text[: len(cause)], len(problem.squares)) == (cause, squares)


@pytest.mark.parametrize(
    ("old", "new"), [("orthogonal", "isometric"), ('width="40" height="40"', 'width="4" height="4"')]
)
def test_no_setting_is_advised_for_another_games_map(tmp_path, old, new):
    text = (INPUTS / "other-game-40x40.tmx").read_text(encoding="utf-8").replace(old, new)
    (tmp_path / "theirs.tmx").write_text(text.replace("1," * 1584, "") if "4" in new else text, encoding="utf-8")
    assert "none of its tiles" in inspect(tmp_path / "theirs.tmx").problems[0].text


def test_a_tileset_for_painting_mats_is_no_deck(tmp_path):
    tiles = "".join(f'<tile id="{n}" type="{name}"/>' for n, name in enumerate(("surface", "cave", "start")))
    (tmp_path / "mine.tsx").write_text(f"<tileset>{tiles}</tileset>", encoding="utf-8")
    assert inspect(tmp_path / "mine.tsx").kind is None


@pytest.mark.parametrize(
    ("source", "slips", "named"),
    [
        (ISLAND, [("Ground", 8 * 20 + 14, 1)], "I3"),
        (ISLAND, [("Marks", 0, 60), ("Ground", 399, 1), ("Ground", 398, 1)], "A1, S20, T20"),
        (MAT, [("Ground", 399, 1)], "N14"),
    ],
)
def test_stray_tiles_are_named_wherever_they_lie(tmp_path, source, slips, named):
    report = inspect(changed(source, tmp_path / "mine.tmx", ways.on_a_map_of(20), *(put(*slip) for slip in slips)))
    assert texts(report.problems) == [f"there is a stray tile on {named}, outside the rest: erase it"]


def setting(layer, **settings):
    return lambda root, _folder: root.find(f"*[@name='{layer}']").attrib.update(settings)


def ground_in_a_hidden_group(root, _folder):
    root.remove(ground := root.find("layer"))
    SubElement(root, "group", name="Below", visible="0").append(ground)


def hidden_objects(root, folder):
    ways.tile_objects(root, folder)
    for element in root.find("*[@name='Start']"):
        element.set("visible", "0")


@pytest.mark.parametrize(
    ("source", "changes", "cause"),
    [
        (ISLAND, [setting("Ground", opacity="0")], "the layer Ground is see-through"),
        (ISLAND, [setting("Ground", tintcolor="#00ff0000")], "the layer Ground is see-through"),
        (ISLAND, [ground_in_a_hidden_group], "the layer Below is hidden"),
        (ISLAND, [setting(f"Starts for {n}", visible="0") for n in "234"], "the layer Starts for 2 is hidden"),
        (MAT, [setting("Ground", visible="0")], "the layer Ground is hidden"),
        (MAT, [setting("Start", visible="0")], "the layer Start is hidden"),
        (MAT, [hidden_objects], "objects on the layer Start are hidden"),
    ],
)
def test_what_is_lacking_because_it_is_hidden_is_said_to_be(tmp_path, source, changes, cause):
    assert inspect(changed(source, tmp_path / "mine.tmx", *changes)).problems[0].text.startswith(cause)


def test_a_hidden_layer_is_mentioned_only_where_it_is_missed(tmp_path):
    spare = inspect(changed(ISLAND, tmp_path / "a.tmx", setting("Bushes and totems", visible="0"), put("Marks", 2, 0)))
    missed = inspect(changed(ISLAND, tmp_path / "b.tmx", setting("Marks", visible="0")))
    assert ["hidden" in report.notes[0].text for report in (spare, missed)] == [False, True]


def test_a_map_that_cannot_serve_an_adventure_names_the_hidden_layer_too(tmp_path):
    with pytest.raises(MapError, match="the layer Marks is hidden"):
        island_setup(2, [4], Options(), changed(ISLAND, tmp_path / "mine.tmx", setting("Marks", visible="0")))


def test_json_as_tiled_wrote_it_before_1_2_is_read():
    assert inspect(INPUTS / "old-tiled-properties.json").board == inspect(ISLAND).board
    assert inspect(INPUTS / "old-tiled-deck.json").deck == inspect(DECK).deck


def test_a_polygon_in_json_counts_where_it_is_shown(tmp_path):
    data = json.loads((INPUTS / "old-tiled-properties.json").read_bytes())
    points = [{"x": x, "y": y} for x, y in ((0, 0), (-200, 20), (-200, 160))]
    data["layers"] += [{"type": "objectgroup", "objects": [{"type": "bush", "x": 490, "y": 10, "polygon": points}]}]
    (tmp_path / "mine.tmj").write_text(json.dumps(data), encoding="utf-8")
    assert inspect(tmp_path / "mine.tmj").board[0].startswith(".bc")
