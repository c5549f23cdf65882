"""Making a map in the game, and playing it."""

import errno
from functools import partial

import pygame
import pytest

from game.bots.island.fairness import FairnessCheck
from game.grid import Grid
from maps.caverns.mats import shipped_mat
from maps.editing.drafts import IslandDraft, MatDraft
from maps.editing.opening import open_map
from maps.editing.tmx import to_tmx
from maps.tiled import MAX_SIDE
from saves import last_table
from saves.last_table import LastSeat
from scenes.editor.document import Document
from tests.scenes.couch import Couch
from tests.scenes.steering import Keys, Pads


def drag(couch, first, *rest):
    """From a square, through squares or points of the stage."""
    couch.app.update(1.3)
    couch.post(pygame.MOUSEBUTTONDOWN, pos=(at := couch.point(first)), button=pygame.BUTTON_LEFT)
    for to in rest:
        couch.app.frame(0)
        at = couch.app.ui.to_pixels(couch.controls[to].rect.center if isinstance(to, str) else to)
        couch.post(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(1, 0, 0))
    couch.post(pygame.MOUSEBUTTONUP, pos=at, button=pygame.BUTTON_LEFT)
    couch.app.frame(0)


def on_disk(editor):
    editor.document.file.flush()
    return open_map(editor.document.file.path)


def named(board, mark):
    return {board.grid.name(square) for square in board.marked(mark)}


def dropped(couch, path, draft):
    path.write_text(to_tmx(draft), encoding="utf-8")
    couch.post(pygame.DROPFILE, file=str(path))
    couch.app.frame(1)


def test_an_island_is_made_and_played_with_the_mouse_alone_in_25_clicks(sit):
    couch, clicks = sit(), []
    post = couch.post
    couch.post = lambda kind, **more: (clicks.append(kind), post(kind, **more))
    couch.click("maps", "new", "island-empty")
    editor, edge = couch.scene, couch.controls["square-F3"].rect
    drag(couch, "square-F3", edge.move(edge.width, 0).center)
    couch.click("scenery-jungle", "mirror", "bush")
    drag(couch, "square-B2", "square-C2")
    couch.click("start", "square-A1", "coin", "square-C3", "adventure-3")
    assert "Ready to play!" in couch.words
    couch.click("play", "go")
    couch.settle()
    island = couch.scene.stage.island
    assert (island.name, island.scenery, island.grid, couch.scene.stage.rules.number) == (
        "My island",
        "jungle",
        Grid(7, 6),
        3,
    )
    assert named(island, "bush") == {"B2", "C2", "E2", "F2", "B5", "C5", "E5", "F5"}
    assert named(island, "start-2") == {"A1", "G6"}
    assert island.rows() == on_disk(editor).draft.board.rows()
    before = couch.scene.table.match.decisions
    couch.click(f"square-{island.exits[couch.scene.table.position.adventure.at[0]][0]}")
    couch.settle()
    assert couch.scene.table.match.decisions > before
    couch.click("pause", "menu")
    assert couch.scene is editor
    assert clicks.count(pygame.MOUSEBUTTONDOWN) <= 25
    assert {"tile", "place", "turn", "coin", "success"} <= set(couch.heard)
    couch.click("back")
    assert "My island" in couch.words
    couch.click("back", "island")


class Finger(Couch):
    click = Couch.tap


@pytest.mark.parametrize("kind", [Pads, Keys, Finger])
def test_an_island_is_made_and_played_with_anything_else_alone(sit, kind):
    couch = sit(kind=kind)
    couch.click(
        "maps", "new", "island-empty", "plus-right", "totem", "square-B2", "square-C2", "undo", "adventure-5", "wand"
    )
    editor = couch.scene
    couch.click("play", "go")
    couch.settle()
    island = couch.scene.stage.island
    assert (island.grid, named(island, "totem"), len(island.marked("cage"))) == (Grid(7, 6), {"B2"}, 12)
    couch.click("pause", "menu")
    assert couch.scene is editor


def test_the_wand_is_one_step_and_every_step_is_saved(sit):
    couch = sit()
    couch.click("maps", "new", "island-beach", "adventure-4")
    editor, before = couch.scene, couch.scene.document.draft
    assert editor.document.file.path is None
    assert "0/12" in couch.words
    couch.click("wand")
    mended = on_disk(editor).draft
    assert len(mended.board.marked("cage")) == 12
    assert "wand" not in couch.controls
    couch.key(pygame.K_z)
    assert on_disk(editor).draft == before
    couch.click("redo", "name")
    couch.type("Zoé/2")
    couch.click("back")
    assert (on_disk(editor).draft, on_disk(editor).name) == (mended, "Zoé/2")
    couch.click("delete-1", "delete")
    assert "Zoé/2" not in couch.words
    couch.click("deleted", "restore-0", "kept", "map-1")
    assert couch.scene.document.draft == mended


def test_a_mat_is_mended_and_played_by_the_last_table_in_one_press(sit):
    couch = sit()
    last_table.amend(couch.app.data, seats=(LastSeat(name="Kit"), LastSeat("hard")), mode="advanced")
    couch.click("maps", "new", "mat-empty", "cave", "square-E4", "zone-3", "square-E4", "play")
    game = couch.app.session.open.game
    assert [(seat.player, seat.name == "Kit") for seat in game.seats] == [("human", True), ("hard", False)]
    assert game.match.position.setup.mode == "advanced"
    rows = game.match.position.setup.mat.rows()
    assert (rows[:2], len(rows), rows[-1]) == (["1S1", "aaa"], 4, ".c.")


def test_a_friends_file_is_played_from_the_drop_and_the_largest_island_says_so(sit, tmp_path):
    couch = sit()
    draft = IslandDraft.blank(Grid(MAX_SIDE, 4), "cove").put(0, "start-2").put(MAX_SIDE - 1, "start-2")
    dropped(couch, tmp_path / "Gift.tmx", draft)
    couch.click("play")
    assert couch.app.session.open.game.match.position.stage.island.rows() == draft.board.rows()
    couch.click("pause", "menu", "plus-left")
    assert "A map cannot be any bigger." in couch.words
    assert couch.scene.document.draft == draft


def test_a_surprise_is_ready_and_kept(sit):
    couch = sit()
    couch.click("maps", "new", "island-surprise")
    first = on_disk(couch.scene).draft
    couch.click("surprise")
    assert "Ready to play!" in couch.words
    assert first != on_disk(couch.scene).draft == couch.scene.document.draft
    couch.click("plus-top")
    assert "surprise" not in couch.controls  # it would throw her work away


def test_the_scales_crown_the_start_beside_the_coins(sit, tmp_path, monkeypatch):
    monkeypatch.setattr("scenes.editor.scales.FairnessCheck", partial(FairnessCheck, work=2500))
    couch, draft = sit(), IslandDraft.blank(Grid(9, 4), "cove").put(0, "start-2").put(35, "start-2")
    dropped(couch, tmp_path / "Mine.tmx", draft.put(1, "kama-always").put(9, "kama-always").put(10, "kama-always"))
    couch.click("edit", "adventure-3", "scales")
    couch.wait(lambda: couch.scene.check.done)
    assert tuple(couch.scene.check.favoured) == (0,)
    assert "A start with a crown wins more often." in couch.words


def test_a_full_disk_is_told_and_the_map_is_saved_once_there_is_room(sit, monkeypatch):
    def full(*_arguments):
        raise OSError(errno.ENOSPC, "No space left")

    couch = sit()
    couch.click("maps", "new", "island-empty", "bush")
    editor = couch.scene
    with monkeypatch.context() as patch:
        patch.setattr("saves.files.sync", full)
        couch.click("square-A1", "back", "stay")
        editor.document.file.flush()
        assert "This map could not be saved: No space left" in couch.words
        couch.app.quit()
        couch.app.frame(0)
        assert couch.app.running
        couch.click("stay")
    couch.app.frame(2)
    assert named(on_disk(editor).draft.board, "bush") == {"A1"}


def test_the_double_click_that_opens_the_editor_paints_nothing(sit):
    couch = sit()
    couch.click("maps", "new", "island-cove")
    couch.press(couch.point("square-E1"))
    couch.app.frame(0.1)
    assert not couch.scene.document.past
    couch.click("square-E1")
    assert couch.scene.document.past


def test_redo_while_somebody_else_holds_a_stroke_keeps_that_stroke(sit):
    couch = sit()
    couch.click("maps", "new", "island-empty", "bush", "square-A1", "undo")
    couch.app.update(1.3)
    couch.post(pygame.MOUSEBUTTONDOWN, pos=couch.point("square-C3"), button=pygame.BUTTON_LEFT)
    couch.app.frame(0)
    couch.key(pygame.K_UP)
    couch.scene.focus.name = "redo"
    couch.key(pygame.K_SPACE)
    assert couch.scene.easel.stroke is None
    assert named(couch.scene.document.draft.board, "bush") == {"C3"}


def test_the_tray_follows_the_adventure_and_a_raid_is_made_and_played(sit):
    couch = sit()
    last_table.amend(couch.app.data, difficulty="gentle")
    couch.click("maps", "new", "island-empty", "coin")
    assert {"pit", "moon", "bed", "landing"}.isdisjoint(couch.controls)
    couch.click("adventure-9")
    assert {"coin", "cage", "shop", "moon"}.isdisjoint(couch.controls)
    couch.click("pit", "square-B4", "bed", "square-C3", "landing", "square-D2", "scales")
    assert "You all play together, so there is nothing to weigh." in couch.words
    couch.click("play")
    stage = couch.app.session.open.game.match.position.setup.stages[0]
    assert (stage.goal, named(stage.island, "pit"), len(stage.island.marked("bed"))) == ("raid", {"B4"}, 4)
    assert stage.arena.numbers.raid.difficulty == "gentle"
    assert "C3" in named(stage.island, "bed") and "D1" in named(stage.island, "landing")


def test_the_rumbles_island_opens_on_the_rumble_and_can_be_weighed(sit, monkeypatch):
    monkeypatch.setattr("scenes.editor.scales.FairnessCheck", partial(FairnessCheck, work=1000))
    couch = sit()
    couch.click("maps", "new", "island-moon")
    assert (couch.scene.adventure, "moon" in couch.controls) == (8, True)
    couch.click("scales")
    couch.wait(lambda: couch.scene.check.done)
    assert couch.scene.check.games > 0


def test_playing_a_mat_that_the_editor_cannot_keep_leaves_no_copy_until_it_is_changed(tmp_path):
    path = tmp_path / "Dad.tmx"
    path.write_text(to_tmx(MatDraft.of(shipped_mat("standard"))) + "<!-- by Dad -->", encoding="utf-8")
    document = Document.open(tmp_path, path)
    assert (document.is_copy, document.saved_path(), [*tmp_path.iterdir()]) == (True, path, [path])
    document.change(document.draft.take(document.draft.squares[-1]))
    assert document.saved_path() == tmp_path / "Dad (2).tmx"
