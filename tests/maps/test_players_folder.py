"""The folder of a family's own maps: what is put in it, what is listed, and what each map is offered for."""

import os
import shutil
from pathlib import Path

import pytest

from game.island.setup import Options
from maps import FOLDER, MapError
from maps.island.adventures import boxed_chapters, island_setup
from maps.tiled.tilesets import game_tiles
from maps.user import user_maps
from maps.user.listing import Listing, scan
from maps.user.user_maps import adopt, inspect, prepare
from sprites import BAKED
from sprites.sceneries import sceneries
from tests.maps import ways
from tests.maps.ways import DECK, ISLAND, MAT, RESAVED, changed, load, put

ALL = (1, 2, 3, 4, 5, 6, 7)
TEMPLATES = {"island": "island-template.tmx", "mat": "mat-template.tmx", "deck": "deck-template.tsx"}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _file: None)  # a hundred of them for each test would be most of the time
    prepare(tmp_path / "Nos cartes d’été")
    return tmp_path / "Nos cartes d’été"


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def names(folder):
    return [report.name for report in scan(folder)]


def needed_by(path):
    """Every file that Tiled would open for this one."""
    references = [element.get(key) for element in load(path).iter() for key in ("source", "template")]
    files = {(path.parent / reference).resolve() for reference in references if reference}
    return files.union(*(needed_by(file) for file in files if file.suffix != ".png"))


def assert_tiled_finds_everything(path, folder):
    needed = needed_by(path)
    assert any(file.suffix == ".png" for file in needed)
    assert [file for file in needed if not (file.is_file() and file.is_relative_to(folder.resolve()))] == []


@pytest.mark.parametrize("kind", TEMPLATES)
def test_a_template_can_be_played_and_has_all_that_tiled_needs_beside_it(folder, kind):
    report = inspect(folder / TEMPLATES[kind])
    assert (report.kind, report.problems, report.notes) == (kind, (), ())
    assert_tiled_finds_everything(report.path, folder)


def test_the_template_island_serves_every_adventure(folder):
    assert inspect(folder / TEMPLATES["island"]).serves == {2: ALL, 3: ALL, 4: ALL}


def test_every_picture_and_scenery_that_a_map_may_name_can_be_drawn():
    assert [picture for picture in game_tiles() if not (BAKED / f"{picture}.png").is_file()] == []
    assert {tile["scenery"] for tile in game_tiles().values() if "scenery" in tile} == set(sceneries())


def test_preparing_again_restores_what_is_missing_and_keeps_what_was_edited(folder):
    (folder / TEMPLATES["mat"]).write_text("a week's work", encoding="utf-8")
    before = contents(folder)
    (folder / TEMPLATES["island"]).unlink()
    shutil.rmtree(folder / "tilesets" / "pictures" / "ground")
    prepare(folder)
    assert contents(folder) == before


def test_only_a_familys_own_work_is_listed(folder):
    assert scan(folder) == scan(folder / "absent") == []
    shutil.copy(folder / TEMPLATES["island"], folder / "Zoé.tmx")
    changed(folder / TEMPLATES["mat"], folder / TEMPLATES["mat"], put("Ground", 0, 0))
    changed(MAT, folder / "Dad" / "big.TMX", ways.object_templates, ways.own_copies_of_the_tilesets)
    shutil.copy(RESAVED / "json" / "standard.tsj", folder / "Dad" / "cards.json")
    for clutter in ("notes.txt", "._Zoé.tmx", "maps.tiled-session"):
        (folder / clutter).write_bytes(b"\0")
    assert [(report.name, report.kind, report.problems) for report in scan(folder)] == [
        ("big", "mat", ()),
        ("cards", "deck", ()),
        ("mat-template", "mat", ()),
        ("Zoé", "island", ()),
    ]


@pytest.mark.parametrize(
    "copy",
    ["Zoé (conflicted copy 2026-12-25)", "Zoé.sync-conflict-20261225-101500-ABCDEFG", "Zoé-LAPTOP", "Zoé - Copy"],
)
def test_a_copy_is_listed_only_once_it_differs(folder, copy):
    for name in ("Zoé", "Zoé2", copy):
        shutil.copy(ISLAND, folder / f"{name}.tmx")
    assert names(folder) == ["Zoé", "Zoé2"]
    changed(ISLAND, folder / f"{copy}.tmx", put("Marks", 2, 0))
    assert names(folder) == ["Zoé", copy, "Zoé2"]


def test_with_no_time_to_spare_a_listing_reads_one_file_a_frame_and_gets_to_the_end(folder):
    for n in range(5):
        shutil.copy(MAT, folder / f"{n}.tmx")
    listing = Listing(folder)
    counts = [len(listing.follow(frame / 60, 0)) for frame in range(40) for _card in range(7)][::7]
    assert (sorted(set(counts)), listing.complete) == ([0, 1, 2, 3, 4, 5], True)
    (folder / "0.tmx").write_bytes(b"spoiled")
    (folder / "1.tmx").unlink()
    assert [(it.name, not it.problems) for it in listing.checked()][:2] == [("0", False), ("2", True)]


def test_an_archive_or_a_map_saved_as_text_is_not_passed_over(folder):
    shutil.make_archive(folder / "friend", "zip", ISLAND.parent, ISLAND.name)
    shutil.copy(ISLAND, folder / "mailed.tmx.txt")
    archive, mailed = scan(folder)
    assert ("unpack it" in archive.problems[0].text, mailed.kind) == (True, "island")


def test_accents_as_a_mac_writes_them_are_shown_on_their_letters_and_still_find_a_tileset(folder):
    path = changed(MAT, folder / "E\u0301te\u0301.tmx", ways.own_copies_of_the_tilesets)
    path.write_text(path.read_text(encoding="utf-8").replace("\u00e9", "e\u0301"), encoding="utf-8")
    assert [(report.name, report.problems) for report in scan(folder)] == [("\u00c9t\u00e9", ())]


def test_one_bad_file_never_stops_the_others(folder):
    shutil.copy(ISLAND, folder / "b.tmx")
    (folder / "a.tmx").write_bytes(b"<map")
    (folder / "c.tsj").write_bytes(b"\xff" * 99)
    (folder / "d.tmx").mkdir()
    (folder / "tilesets" / "island-ground.tsx").write_bytes(b"")
    usable = {report.name: not report.problems for report in scan(folder)}
    assert usable == {"a": False, "b": True, "c": False, "island-ground": False}


def test_a_map_in_a_sub_folder_may_use_a_tileset_anywhere_in_the_players_folder(folder):
    root = load(changed(MAT, folder / "Mum" / "hers.tmx", ways.own_copies_of_the_tilesets))
    for reference in root.findall("tileset"):
        reference.set("source", f"../Mum/{reference.get('source')}")
    assert inspect(ways.save(root, folder / "Dad" / "his.tmx")).board == inspect(MAT).board


def test_a_scan_reads_again_only_what_changed_or_lost_or_found_a_tileset(folder, monkeypatch):
    changed(MAT, folder / "mat.tmx", ways.own_copies_of_the_tilesets)
    shutil.copy(ISLAND, folder / "island.tmx")
    scan(folder)
    read, paint = [], user_maps.paint
    monkeypatch.setattr(
        user_maps, "paint", lambda sources, root: read.append(sources.path.stem) or paint(sources, root)
    )

    def usable():
        return [report.name for report in scan(folder) if not report.problems]

    assert (usable(), read) == (["island", "mat"], [])
    (folder / "sets").rename(folder / "away")
    assert (usable(), read) == (["island"], ["mat"])
    (folder / "away").rename(folder / "sets")
    changed(ISLAND, folder / "island.tmx", put("Ground", 0, 0))
    assert (usable(), read) == (["mat"], ["mat", "island", "mat"])
    (folder / "island.tmx").unlink()
    assert names(folder) == ["mat"]


@pytest.mark.parametrize(
    "way", ["tilesets_on_another_computer", "backslashes_in_paths", "object_templates", "embedded_tilesets"]
)
def test_a_dropped_map_comes_with_all_that_it_needs_and_only_once(tmp_path, folder, way):
    dropped = changed(ISLAND, tmp_path / "stick" / "Zoé.tmx", ways.WAYS[way])
    before = contents(tmp_path / "stick")
    copy = adopt(dropped, folder)
    after = contents(folder)
    assert adopt(dropped, folder) == adopt(copy, folder) == copy == folder / "Zoé.tmx"
    assert (contents(folder), contents(tmp_path / "stick")) == (after, before)
    shutil.rmtree(tmp_path / "stick")
    assert [(report.name, report.board) for report in scan(folder)] == [("Zoé", inspect(ISLAND).board)]
    assert_tiled_finds_everything(copy, folder)


@pytest.mark.parametrize("source", [DECK, RESAVED / "json" / "standard.tsj", RESAVED / "json" / "large.templates.tmj"])
def test_a_deck_or_a_json_map_can_be_dropped_on_a_new_folder(tmp_path, source):
    copy = adopt(source, tmp_path / "new")
    assert [(report.path, report.board) for report in scan(tmp_path / "new")] == [(copy, inspect(source).board)]


def test_a_dropped_map_overwrites_neither_a_map_nor_a_tileset_of_the_same_name(tmp_path, folder):
    sources = [ISLAND, MAT]
    dropped = [changed(path, tmp_path / path.stem / "Zoé.tmx", ways.own_copies_of_the_tilesets) for path in sources]
    copies = [adopt(path, folder) for path in dropped * 2]
    assert [copy.name for copy in copies] == ["Zoé.tmx", "Zoé 2.tmx"] * 2
    assert [inspect(copy).board for copy in copies[:2]] == [inspect(source).board for source in sources]


@pytest.mark.parametrize("name", [TEMPLATES["island"], "island.tmx.txt", ".island.tmx"])
def test_a_dropped_map_is_listed_whatever_its_name(tmp_path, folder, name):
    copy = adopt(Path(shutil.copy(folder / TEMPLATES["island"], tmp_path / name)), folder)
    assert [report.path for report in scan(folder)] == [copy]


def test_a_dropped_map_with_a_mistake_is_taken_so_that_it_can_be_shown(tmp_path, folder):
    copy = adopt(changed(ISLAND, tmp_path / "hole.tmx", put("Ground", 9, 0)), folder)
    assert inspect(copy).problems[0].squares == (9,)


def test_what_is_no_map_or_deck_is_not_taken(tmp_path, folder):
    before = contents(folder)
    for path, words in ((BAKED / "mat" / "start.png", "not a Tiled"), (FOLDER / "tilesets/island-marks.tsx", "paint")):
        with pytest.raises(MapError, match=words):
            adopt(path, folder)
    assert contents(folder) == before


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "taken").write_bytes(b"")
    with pytest.raises(MapError, match=r"cannot be copied to .*taken"):
        adopt(ISLAND, tmp_path / "taken")


def test_an_island_that_only_lacks_things_is_usable_with_notes(tmp_path):
    no_starts_for_three = [put("Starts for 3", square, 0) for square in (7, 8, 60)]
    report = inspect(changed(ISLAND, tmp_path / "mine.tmx", put("Marks", 2, 0), *no_starts_for_three))
    assert (report.problems, report.serves) == ((), {2: (1, 2, 3, 6, 7), 3: (), 4: (1, 2, 3, 6, 7)})
    assert [note.text for note in report.notes] == [
        "adventure 4 needs 12 cage squares; this island has 11",
        "adventure 5 needs 12 cage squares; this island has 11",
        "the 3-player game needs 3 start squares; this island has 0",
    ]


def test_a_deck_with_an_empty_pile_is_usable_with_a_note():
    report = inspect(RESAVED / "source" / "first.tsx")
    assert (report.problems, len(report.deck["surface"]), report.deck["cave"]) == ((), 7, ())
    assert [note.text for note in report.notes] == ["the cave pile is empty, so every cave square will be blank"]
    assert "surface loot 2" in report.board


def test_a_preview_has_each_squares_pictures_from_the_lowest():
    assert inspect(ISLAND).pictures[0] == ("ground/beach-main-0", "marks/start-2", "marks/start-4")
    assert inspect(MAT).pictures[4][1:] == ("mat/zone-1", "mat/start")
    assert inspect(MAT).pictures[0] == ()


def test_an_own_map_serves_every_chosen_adventure():
    setup = island_setup(2, [1, 2], Options(), ISLAND)
    assert [chapter.island.name for chapter in setup.chapters] == ["island-template"] * 2


def test_each_adventure_may_have_an_own_map_or_keep_the_games():
    own_maps = {1: RESAVED / "source" / "jungle.tmx", 3: ISLAND, 4: Path("not chosen.tmx")}
    setup = island_setup(2, [3, 2, 1], Options(), own_maps)
    assert [chapter.island.name for chapter in setup.chapters] == [
        "jungle",
        boxed_chapters()[2].island.name,
        ISLAND.stem,
    ]


def test_an_own_map_that_cannot_serve_is_refused_with_each_problem_once(tmp_path):
    path = changed(RESAVED / "source" / "beach.tmx", tmp_path / "mine.tmx", put("Starts for 3", 8, 0))
    with pytest.raises(MapError, match=r"mine\.tmx") as refused:
        island_setup(3, [1, 2, 3, 4], Options(), {1: path, 2: path, 3: path, 4: ISLAND})
    starts, coins = refused.value.problems
    assert "needs 3 start squares" in starts
    assert "adventure 3 needs coin marks" in coins
