"""Finding, putting away, deleting and restoring games."""

import os
from dataclasses import replace
from pathlib import Path

import pytest

from game.island.actions import Step
from saves import files, shelf
from saves.autosave import Autosave
from saves.errors import DamagedSaveError, MissingSaveError, SaveError, TooNewSaveError
from saves.format import load
from saves.order import Order
from tests.saves.games import DAMAGED, TOO_NEW, edited


@pytest.fixture
def shelve(tmp_path, game):
    """Put files on the shelf, oldest first. Where the text is None it is a good save with the file's name as seed."""

    def put(texts):
        for age, (name, text) in enumerate(texts.items(), 1):
            files.replace(tmp_path / name, edited(game, "seed", name) if text is None else text)
            os.utime(tmp_path / name, (age * 1000, age * 1000))

    return put


def test_an_empty_or_absent_shelf_has_no_game_and_no_error(tmp_path, unwritable):
    assert shelf.latest(tmp_path) == shelf.latest(tmp_path / "absent") == shelf.latest(unwritable) == shelf.Found()


def test_the_latest_game_is_the_one_played_last_whatever_its_name(tmp_path, shelve):
    shelve({"c.json": None, "a.json": None, "b.json": None, "notes.txt": "milk", "d.json.123.tmp": "{"})
    found = shelf.latest(tmp_path)
    assert (found.game.match.seed, replace(found, game=None)) == (
        "b.json",
        shelf.Found(path=tmp_path / "b.json"),
    )


def test_a_file_that_vanishes_does_not_hide_the_others(tmp_path, shelve, monkeypatch):
    shelve({"a.json": None})
    monkeypatch.setattr(Path, "iterdir", lambda folder: iter([folder / "b.json.123.tmp", folder / "a.json"]))
    assert shelf.latest(tmp_path).path == tmp_path / "a.json"


def test_new_games_never_share_a_file(tmp_path):
    assert len({shelf.new_path(tmp_path) for _ in range(5)}) == 5


def test_a_finished_game_is_put_away_and_the_one_before_is_offered(tmp_path, shelve):
    shelve({"a.json": None, "b.json.previous": None, "b.json": None})
    shelf.finish(tmp_path / "b.json")
    assert shelf.latest(tmp_path).path == tmp_path / "a.json"
    assert load(tmp_path / "finished" / "b.json").match.seed == "b.json"


def play_on(found):
    autosave = Autosave(found.game, found.path)
    for square in (1, 2):
        found.game.match.play(0, Step(0, square))
        autosave.save()
        autosave.flush()


@pytest.mark.parametrize(("text", "error"), [(DAMAGED, DamagedSaveError), (TOO_NEW, TooNewSaveError)])
def test_a_file_that_cannot_be_opened_is_reported_and_never_overwritten(tmp_path, shelve, text, error):
    shelve({"bad.json": text})
    assert (shelf.latest(tmp_path).game, type(shelf.latest(tmp_path).error)) == (None, error)
    shelve({"good.json": None, "bad.json": text})
    found = shelf.latest(tmp_path)
    assert (found.path.name, type(found.error)) == ("good.json", error)
    play_on(found)
    assert (tmp_path / "bad.json").read_text(encoding="utf-8") == text


def test_a_too_new_game_is_not_rolled_back_to_its_previous_version(tmp_path, shelve):
    shelve({"a.json.previous": None, "a.json": TOO_NEW})
    found = shelf.latest(tmp_path)
    assert (found.game, type(found.error)) == (None, TooNewSaveError)


def test_a_damaged_game_goes_on_from_its_previous_version_in_another_file(tmp_path, shelve):
    shelve({"a.json.previous": None, "a.json": DAMAGED})
    found = shelf.latest(tmp_path)
    assert (found.game.match.seed, found.recovered) == ("a.json.previous", True)
    play_on(found)
    again = shelf.latest(tmp_path)
    assert (again.path, again.recovered, again.error, again.game.match.decisions) == (found.path, False, None, 2)
    assert (tmp_path / "a.json").read_text(encoding="utf-8") == DAMAGED


def test_a_recovered_game_is_not_offered_again_once_it_is_finished(tmp_path, shelve):
    shelve({"a.json.previous": None, "a.json": DAMAGED})
    found = shelf.latest(tmp_path)
    play_on(found)
    shelf.finish(found.path)
    assert shelf.latest(tmp_path) == shelf.Found()


def sections(folder):
    return [[path.name for path in shelf.paths(folder, name)] for name in ("playing", "finished", "deleted")]


def test_bad_files_are_listed_and_an_entry_never_raises(tmp_path, shelve):
    shelve({"old.json": None, "bad.json": DAMAGED, "new.json": TOO_NEW, "._old.json": "a Mac's"})
    (tmp_path / "folder.json").mkdir()
    found = [shelf.open_entry(path) for path in shelf.paths(tmp_path, "playing")]
    assert [(it.path.name, type(it.error), Order(tmp_path).played_at(it.path)) for it in found[1:]] == [
        ("new.json", TooNewSaveError, 3000),
        ("bad.json", DamagedSaveError, 2000),
        ("old.json", type(None), 1000),
    ]
    assert isinstance(found[0].error, MissingSaveError)


def test_a_deleted_game_comes_back_to_where_it_was(tmp_path, shelve):
    shelve({"a.json.previous": None, "a.json": None, "finished/b.json": None, "c.json": None})
    for path in (tmp_path / "a.json", tmp_path / "finished" / "b.json"):
        shelf.delete(path)
    assert sections(tmp_path) == [["c.json"], [], ["b.json", "a.json"]]
    for path in shelf.paths(tmp_path, "deleted"):
        shelf.restore(path)
    assert sections(tmp_path) == [["c.json", "a.json"], ["b.json"], []]
    assert load(tmp_path / "a.json.previous").match.seed == "a.json.previous"


@pytest.mark.parametrize(
    ("move", "moved", "section"),
    [
        (shelf.finish, "a.json", "finished"),
        (shelf.delete, "a.json", "deleted"),
        (shelf.restore, "deleted/a.json", "playing"),
    ],
)
def test_a_move_never_overwrites_a_game_of_the_same_name(tmp_path, shelve, move, moved, section):
    shelve({"a.json": None, "finished/a.json": None, "deleted/a.json": None})
    move(tmp_path / moved)
    seeds = {load(path).match.seed for path in shelf.paths(tmp_path, section)}
    assert seeds == {moved, "a.json" if section == "playing" else f"{section}/a.json"}


def test_damaged_and_recovered_games_can_be_deleted_and_restored_as_they_are(tmp_path, shelve):
    shelve({"a.json.previous": None, "a.json": DAMAGED, "b.json": DAMAGED})
    for path in shelf.paths(tmp_path, "playing"):
        shelf.delete(shelf.open_entry(path).path)
    assert sections(tmp_path) == [[], [], ["b.json", "a.json"]]
    for path in shelf.paths(tmp_path, "deleted"):
        shelf.restore(shelf.open_entry(path).path)
    assert shelf.latest(tmp_path).recovered
    assert [(tmp_path / name).read_text(encoding="utf-8") for name in ("a.json", "b.json")] == [DAMAGED] * 2


def test_a_move_that_fails_says_why_and_leaves_the_game(tmp_path, shelve):
    shelve({"a.json": None, "deleted": "a file in the way"})
    with pytest.raises(SaveError, match="cannot be moved"):
        shelf.delete(tmp_path / "a.json")
    with pytest.raises(SaveError, match="no such"):
        shelf.delete(tmp_path / "b.json")
    assert sections(tmp_path) == [["a.json"], [], []]


def test_a_game_that_the_vet_refuses_is_passed_over(tmp_path, shelve):
    shelve({"a.json": None, "b.json": None})
    found = shelf.latest(tmp_path, vet=lambda game: ["no teapot"] * (game.match.seed == "b.json"))
    assert (found.path.name, "no teapot" in str(found.error)) == ("a.json", True)


@pytest.mark.parametrize(("other", "listed"), [(None, 1), ("another game", 2)])
def test_a_move_that_was_killed_half_way_is_completed_and_leaves_no_twin(tmp_path, game, shelve, other, listed):
    left_behind = edited(game, "id", other or game.id)
    shelve({"finished/a.json.previous": left_behind, "a.json.previous": None, "a.json": None})
    shelf.finish(tmp_path / "a.json")
    found = [shelf.open_entry(path).game for path in shelf.paths(tmp_path, "finished")]
    assert (len(found), {it.id for it in found}) == (listed, {game.id, other or game.id})
    assert (found[0].match.seed, shelf.paths(tmp_path, "playing")) == ("a.json", [])
