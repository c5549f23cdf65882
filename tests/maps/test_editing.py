"""The editor's stamps, and its files."""

import os
import random
import shutil
import subprocess
from dataclasses import replace

import pygame
import pytest

from game.grid import Grid
from maps import FOLDER, MapError
from maps.caverns.mats import read_mat, shipped_mat
from maps.editing.drafts import IslandDraft, MatDraft, sceneries
from maps.editing.opening import open_map
from maps.editing.strokes import MIN_SIDE, STAMPS, Brush, Stroke
from maps.editing.survey import survey
from maps.editing.tmx import layers_of, to_tmx
from maps.island.adventures import chapters
from maps.island.boards import read_island, shipped_island
from maps.tiled import MAX_SIDE
from maps.tiled.sources import PICTURES
from maps.user import user_maps

BLANK = IslandDraft.blank(Grid(8, 8), "beach")
COVE = IslandDraft.of(shipped_island("cove"))
MAT = MatDraft.of(shipped_mat("standard"))


def stroke(draft, stamp, *cells, **brush):
    made = Stroke(draft, Brush(stamp, **brush))
    for cell in cells:
        made.reach(cell)
    return made


def cells(draft, mark):
    return {draft.grid.xy(square) for square in draft.board.marked(mark)}


def scribbled(draft, chance):
    def anywhere():
        return chance.randint(-1, draft.grid.width), chance.randint(-1, draft.grid.height)

    tray = "mat" if draft.kind == "mat" else chance.choice(("island", "rumble", "raid"))
    brush = Brush(chance.choice(STAMPS[tray]), chance.random() < 0.3, chance.randint(2, 4), tray)
    made = Stroke(draft, brush)
    if draft.kind == "island" and chance.random() < 0.1:
        made.resize(tuple(chance.sample((-1, 0, 0, 0), 4)))
        return made.draft.in_scenery(chance.choice(sceneries()))
    for _ in range(chance.randint(1, 3)):
        made.reach(anywhere())
    return made.draft


def written(draft, path):
    path.write_text(to_tmx(draft), encoding="utf-8")
    return path


@pytest.mark.parametrize("draft", [BLANK, COVE, MAT], ids=["blank", "cove", "mat"])
def test_after_any_stroke_the_file_reloads_to_the_same_board_and_the_wand_makes_it_playable(draft, tmp_path):
    chance, path, needed = random.Random(draft.kind + str(draft is COVE)), tmp_path / "a.tmx", 0
    for _ in range(20):
        draft = scribbled(draft, chance)
        opened = open_map(written(draft, path))
        assert (opened.draft, opened.lossless) == (draft, True)
        adventure, seats = chance.choice(list(chapters())), chance.randint(2, 4)
        found = survey(draft, adventure, seats)
        needed += not found.playable
        report = user_maps.inspect(written(found.mended, path))
        assert report.problems == ()
        assert draft.kind == "mat" or adventure in report.serves[seats]
        assert replace((read_mat if draft.kind == "mat" else read_island)(path), name="") == found.mended.board
    assert needed >= 3


def test_a_quick_drag_leaves_no_gap():
    drawn = cells(stroke(BLANK, "bush", (0, 0), (5, 2)).draft, "bush")
    assert len(drawn) == 8
    assert all({(x + 1, y), (x, y + 1)} & drawn for x, y in drawn - {(5, 2)})


def test_the_mirror_paints_the_same_for_everybody():
    assert cells(stroke(BLANK, "coin", (1, 2), mirror=True).draft, "kama-always") == {(1, 2), (6, 2), (1, 5), (6, 5)}
    assert cells(stroke(COVE, "start", (0, 2), mirror=True).draft, "start-2") == {(0, 2), (7, 5)}
    assert cells(stroke(COVE, "start", (0, 0), mirror=True, seats=4).draft, "start-4") == {
        (0, 0),
        (7, 0),
        (0, 7),
        (7, 7),
    }
    assert stroke(MAT, "eraser", (1, 5), mirror=True).draft.board.rows()[-1] == ".cccc."


def test_one_start_or_cage_too_many_moves_the_nearest():
    assert cells(stroke(COVE, "start", (3, 0), (4, 0)).draft, "start-2") == {(4, 0), (0, 6)}
    caged = stroke(BLANK, "cage", (0, 0), (7, 0), (7, 7)).draft
    assert len(cells(caged, "cage")) == 12
    assert {(0, 0), (7, 7)} <= cells(caged, "cage")


def test_building_on_a_start_of_another_number_of_players_spoils_nothing():
    assert (4, 3) in cells(COVE, "start-3")
    for stamp in ("bush", "cage", "eraser"):
        assert 1 in survey(stroke(COVE, stamp, (4, 3)).draft, 1, 3).served


def test_land_grows_the_island_up_to_the_limit_and_what_is_on_it_stays():
    grown = stroke(COVE, "land", (-1, 3), (-2, 3))
    assert (grown.draft.grid, grown.shift, grown.limit) == (Grid(10, 8), (2, 0), None)
    assert cells(grown.draft, "totem") == {(x + 2, y) for x, y in cells(COVE, "totem")}
    widest = stroke(BLANK, "land", (7, 0), (50, 0))
    assert (widest.draft.grid.width, widest.limit) == (MAX_SIDE, "largest")
    shrunk = Stroke(BLANK, Brush("eraser"))
    for _ in range(8):
        shrunk.resize((0, 0, 0, -1))
    assert (shrunk.draft.grid.height, shrunk.limit) == (MIN_SIDE, "smallest")


def test_the_survey_counts_what_is_missing_and_marks_only_what_is_wrong():
    found = survey(stroke(COVE, "cage", (1, 4)).draft, 5, 2)
    assert (found.served, found.short, found.flawed) == ({1, 2, 3, 6, 7}, {"cage": (1, 12)}, set())
    assert survey(COVE.put(55, "bush").put(62, "bush"), 1, 2).flawed == {63}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("</map>", '<objectgroup id="9" name="Notes"><object id="1" x="0" y="0"/></objectgroup></map>'),
        ("</map>", "<!-- by Papa --></map>"),
        ("</map>", '<properties><property name="author" value="Papa"/></properties></map>'),
        ("</map>", '<tileset firstgid="99" source="mine.tsx"/></map>'),
        ('name="Marks"', 'name="Treasure"'),
        ('name="Marks"', 'name="Marks" visible="0"'),
        ('name="Marks"', 'name="Marks" locked="1"'),
        ('infinite="0"', 'infinite="0" backgroundcolor="#ff0000"'),
        ("\n82,", f"\n{82 + 2**31},"),  # flipped
        ("\n82,", "\n11,"),  # a second ground on one square
    ],
)
def test_a_file_with_anything_more_is_known_not_to_be_kept_whole(old, new, tmp_path):
    path = tmp_path / "a.tmx"
    assert old in to_tmx(COVE)
    path.write_text(to_tmx(COVE).replace(old, new, 1), encoding="utf-8")
    assert not open_map(path).lossless


def test_json_is_edited_as_a_copy_and_a_deck_not_at_all():
    opened = open_map(FOLDER.parent / "tests/maps/resaved/json/cove.tmj")
    assert (opened.draft.kind, opened.lossless) == ("island", False)
    with pytest.raises(MapError, match="not a Tiled map"):
        open_map(FOLDER / "caverns/decks/standard.tsx")


@pytest.mark.skipif(not (shutil.which("tiled") and shutil.which("tmxrasterizer")), reason="needs Tiled")
@pytest.mark.parametrize("draft", [COVE.put(0, "cage").paved(1, "path"), MAT.take(10)], ids=["island", "mat"])
def test_real_tiled_shows_the_same_and_saves_the_same(draft, tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _file: None)
    user_maps.prepare(tmp_path)
    ours, theirs, picture = tmp_path / "ours.tmx", tmp_path / "a_b.tmx", tmp_path / "a.png"
    ours.write_text(to_tmx(draft, "a/b"), encoding="utf-8")
    env = os.environ | {"QT_QPA_PLATFORM": "offscreen", "HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path)}
    subprocess.run(["tiled", "--export-map", "tmx", ours, theirs], check=True, env=env, capture_output=True)
    back = open_map(theirs)
    assert (back.draft, back.name, back.lossless) == (draft, "a/b", True)

    # Each square must be the picture that the editor has there.
    layer = "Ground" if draft.kind == "mat" else "Marks 2"
    command = ["tmxrasterizer", "--scale", "0.25", "--show-layer", "Ground", "--show-layer", layer, ours, picture]
    subprocess.run(command, check=True, env=env, capture_output=True)
    shown, layers = pygame.image.load(picture), layers_of(draft)
    assert shown.size == (draft.grid.width * 60, draft.grid.height * 48)
    for square in draft.grid.squares:
        wanted = pygame.Surface((240, 192), pygame.SRCALPHA)
        for name in filter(None, (layers["Ground"][square], layers[layer][square])):
            wanted.blit(pygame.image.load(PICTURES / f"{name}.png"))
        x, y = draft.grid.xy(square)
        found = pygame.transform.average_color(shown, (x * 60, y * 48, 60, 48))
        assert found == pytest.approx(pygame.transform.average_color(wanted), abs=4)
