"""A family's folder holds copies of the tilesets from before the Masters' tiles, perhaps with changes of their own."""

import os
import re
import shutil
from dataclasses import replace

import pytest

from game.grid import Grid
from maps.editing.drafts import IslandDraft
from maps.editing.opening import open_map
from maps.editing.tmx import to_tmx
from maps.island.boards import read_island
from maps.user.user_maps import adopt, prepare
from tests.maps.ways import ISLAND, load

FIRST_COUNTS = {"island-ground": 40, "island-things": 12, "island-marks": 8}
OWN_TILE = ' <tile id="40" type="bush">\n  <image width="9" height="9" source="hedge.png"/>\n </tile>\n'


def tilesets(folder):
    return {name: (folder / "tilesets" / f"{name}.tsx").read_bytes() for name in FIRST_COUNTS}


def rewrite(folder, name, change):
    path = folder / "tilesets" / f"{name}.tsx"
    path.write_bytes(change(path.read_text(encoding="utf-8")).encode())


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", lambda _file: None)
        prepare(folder := tmp_path_factory.mktemp("fresh"))
        yield folder


@pytest.fixture
def folder(fresh, tmp_path):
    shutil.copytree(fresh, folder := tmp_path / "maps", copy_function=os.link)
    for name, count in FIRST_COUNTS.items():
        text = (path := folder / "tilesets" / f"{name}.tsx").read_text(encoding="utf-8")
        text = text[: text.index(f' <tile id="{count}">')] + "</tileset>\n"
        path.unlink()
        path.write_text(re.sub(r'tilecount="\d+"', f'tilecount="{count}"', text), encoding="utf-8", newline="\n")
    shutil.copy(folder / "island-template.tmx", folder / "old.tmx")
    return folder


def saved(folder):
    draft = IslandDraft.blank(Grid(4, 4), "moon").put(1, "totem").put(2, "cage").in_scenery("village").put(5, "bush")
    draft = replace(draft, ground=IslandDraft.blank(Grid(4, 4), "moon").ground)
    (folder / "new.tmx").write_text(to_tmx(draft, folder=folder), encoding="utf-8")
    return draft


def test_a_map_that_was_numbered_for_the_shorter_tilesets_reads_the_same(folder):
    assert [int(it.get("firstgid")) for it in load(folder / "old.tmx").iter("tileset")] == [1, 41, 53]
    before = read_island(folder / "old.tmx")
    prepare(folder)
    assert read_island(folder / "old.tmx") == before == replace(read_island(ISLAND), name="old")


def test_new_tiles_are_read_even_where_the_copies_cannot_be_brought_up_to_date(folder):
    draft = saved(folder)
    assert open_map(folder / "new.tmx").draft == draft


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_untouched_copies_become_the_present_ones(folder, fresh, newline):
    for name in FIRST_COUNTS:
        rewrite(folder, name, lambda text: text.replace("\n", newline))
    prepare(folder)
    assert tilesets(folder) == {
        name: data.replace(b"\r\n", b"\n").replace(b"\n", newline.encode()) for name, data in tilesets(fresh).items()
    }


def test_a_parents_own_tile_keeps_its_number_and_the_new_one_takes_another(folder):
    rewrite(folder, "island-ground", lambda text: text.replace("</tileset>", OWN_TILE + "</tileset>"))
    draft = saved(folder)
    assert "ground/moon-main-0" in draft.ground
    assert open_map(folder / "new.tmx").draft == draft
    prepare(folder)
    assert open_map(folder / "new.tmx").draft == draft
    once = tilesets(folder)
    assert OWN_TILE.encode() in once["island-ground"]
    ids = [int(tile.get("id")) for tile in load(folder / "tilesets" / "island-ground.tsx").iter("tile")]
    assert sorted(ids) == list(range(61))
    prepare(folder)
    assert tilesets(folder) == once


@pytest.mark.parametrize("text", ["", "<tileset", '<tileset name="ours"><image source="sheet.png"/></tileset>'])
def test_a_file_that_only_has_the_name_of_a_tileset_is_left_alone(folder, text):
    rewrite(folder, "island-things", lambda _text: text)
    prepare(folder)
    assert tilesets(folder)["island-things"] == text.encode()


def test_a_map_from_a_friend_with_the_older_game_brings_no_second_set_of_tilesets(folder, fresh, tmp_path):
    shutil.copytree(fresh, ours := tmp_path / "ours", copy_function=os.link)
    assert open_map(adopt(folder / "old.tmx", ours)).lossless
    assert len([*ours.glob("tilesets/*")]) == len([*fresh.glob("tilesets/*")])
