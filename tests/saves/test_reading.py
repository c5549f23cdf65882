"""Opening a save, and finding the game to continue."""

import json
import os
import re
from dataclasses import replace
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest

from game.island.actions import Step
from saves import files, shelf
from saves.autosave import Autosave
from saves.format import VERSION, DamagedSaveError, Encoder, MissingSaveError, SaveError, TooNewSaveError, decode, load

DAMAGED, TOO_NEW = '{"version": 1, "ga', json.dumps({"version": VERSION + 1})


def edited(game, place, value):
    data = json.loads(Encoder(game).encode())
    *parents, last = (int(key) if key.isdigit() else key for key in place.split("."))
    reduce(getitem, parents, data)[last] = value
    return json.dumps(data)


def test_the_docs_list_the_keys_of_a_save(game):
    page = (Path(__file__).parents[2] / "docs" / "saves.md").read_text(encoding="utf-8")
    assert re.findall(r"^\| `([a-z]+)` \|", page, re.MULTILINE) == list(json.loads(Encoder(game).encode()))


def test_a_game_is_loaded_from_its_snapshot_and_its_own_numbers(game):
    game.match.play(0, Step(0, 1))
    assert decode(edited(game, "events", [])).match.position == game.match.position
    assert decode(edited(game, "setup.numbers.pick_up_cost", 2)).match.position.stage.numbers.pick_up_cost == 2


def test_a_person_can_undo_in_a_reloaded_game(game):
    match = decode(Encoder(game).encode()).match
    match.play(0, Step(0, 1))
    assert match.can_undo


def test_missing_damaged_and_too_new_files_get_different_errors(tmp_path):
    files.replace(tmp_path / "damaged", DAMAGED)
    files.replace(tmp_path / "too new", TOO_NEW)
    errors = {"missing": MissingSaveError, "damaged": DamagedSaveError, "too new": TooNewSaveError}
    for (name, error), words in zip(errors.items(), ["no such", "damaged", "newer version"], strict=True):
        with pytest.raises(SaveError, match=words) as raised:
            load(tmp_path / name)
        assert raised.type is error


@pytest.mark.parametrize("data", [b"", b"null", b"[]", b"{}", b"\xff\xfe\xfd", b"\0" * 64, b"[" * 9999], ids=len)
def test_what_is_no_save_at_all_is_damaged(data):
    with pytest.raises(DamagedSaveError):
        decode(data)


def test_a_save_cut_short_anywhere_is_damaged(game):
    text = Encoder(game).encode().strip()
    for length in range(0, len(text), 37):
        with pytest.raises(DamagedSaveError):
            decode(text[:length])


@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("version", "1"),
        ("game", "chess"),
        ("seats", []),
        ("seed", 7),
        ("draws", {"dice": "many"}),
        ("setup.chapters", []),
        ("setup.chapters.0.island.grid.width", 0),
        ("position", None),
        ("position.adventure.phase", "lunch"),
        ("position.adventure.at", [0]),
        ("position.adventure.at.0", 999),
        ("position.adventure.seat", 3),
        ("position.adventure.piece", 99),
        ("position.adventure.purses", []),
        ("position.adventure.cages", {"1": {"pet": 0}}),
        ("events", [{"kind": "sneezed"}]),
    ],
)
def test_a_save_with_a_wrong_value_is_damaged(game, place, value):
    with pytest.raises(DamagedSaveError):
        decode(edited(game, place, value))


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
        shelf.Found(path=tmp_path / "b.json", played_at=3000),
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
