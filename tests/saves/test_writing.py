"""Replacing a file, saving after every action, and settings."""

import json
import os
import threading
from pathlib import Path

import pytest

from game.island.actions import Step
from saves import files, settings, shelf
from saves.autosave import Autosave
from saves.format import Encoder, load
from saves.settings import Settings


def contents(folder):
    return {file.name: file.read_text(encoding="utf-8") for file in folder.iterdir()}


def disk_full(*_):
    raise OSError(28, "No space left on device")


def test_replace_makes_the_folder_and_leaves_nothing_else(tmp_path):
    for text in ("old", "né"):
        files.replace(tmp_path / "new" / "game.json", text)
    assert contents(tmp_path / "new") == {"game.json": "né"}


def test_the_previous_version_is_kept(tmp_path):
    for text in ("first", "second", "third"):
        files.replace(tmp_path / "game.json", text, keep_previous=True)
    assert contents(tmp_path) == {"game.json": "third", "game.json.previous": "second"}


def test_the_new_text_is_on_the_disk_before_the_old_is_touched(tmp_path, monkeypatch):
    files.replace(tmp_path / "game.json", "old")
    at_sync = []
    monkeypatch.setattr(os, "fsync", lambda _: at_sync.append(contents(tmp_path)))
    files.replace(tmp_path / "game.json", "new", keep_previous=True)
    assert at_sync[0].pop("game.json") == "old"
    assert list(at_sync[0].values()) == ["new"]


def test_a_write_that_fails_leaves_both_versions_as_they_were(tmp_path, monkeypatch):
    for text in ("first", "second"):
        files.replace(tmp_path / "game.json", text, keep_previous=True)
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(OSError, match="No space"):
        files.replace(tmp_path / "game.json", "third", keep_previous=True)
    assert contents(tmp_path) == {"game.json": "second", "game.json.previous": "first"}


def test_a_game_survives_a_failure_between_the_two_renames(tmp_path, monkeypatch, game):
    path, rename = tmp_path / "game.json", Path.replace
    files.replace(path, Encoder(game).encode())
    monkeypatch.setattr(Path, "replace", lambda old, new: disk_full() if new == path else rename(old, new))
    with pytest.raises(OSError, match="No space"):
        files.replace(path, "never arrives", keep_previous=True)
    found = shelf.latest(tmp_path)
    assert (found.game.seats, found.path, found.recovered) == (game.seats, path, False)


def saved_now(autosave):
    autosave.save()
    autosave.flush()
    return load(autosave.path).match


def test_autosave_forgets_what_was_undone(tmp_path, game):
    autosave, match = Autosave(game, tmp_path / "game.json"), game.match
    match.play(0, Step(0, 1))
    match.play(0, Step(0, 2))
    assert saved_now(autosave).events == match.events
    match.undo()
    match.play(0, Step(0, 6))  # as many events as before, but not the same ones
    assert [event.square for event in saved_now(autosave).events] == [1, 6]
    match.undo()
    saved = saved_now(autosave)
    assert (saved.position, saved.events, saved.decisions) == (match.position, match.events, 1)


def test_a_slow_disk_holds_nobody_up_and_gets_the_last_version(tmp_path, monkeypatch, game):
    disk_ready, waits = threading.Event(), []
    monkeypatch.setattr(os, "fsync", lambda _: waits.append(disk_ready.wait(5)))
    autosave = Autosave(game, tmp_path / "game.json")
    for square in (1, 2, 3):
        game.match.play(0, Step(0, square))
        autosave.save()
    disk_ready.set()
    autosave.flush()
    assert all(waits)
    assert load(autosave.path).match.decisions == 3


def test_an_unwritable_folder_is_reported_until_a_write_succeeds(unwritable, game):
    autosave = Autosave(game, unwritable / "game.json")
    autosave.save()
    autosave.flush()
    assert autosave.problem
    unwritable.parent.unlink()
    assert saved_now(autosave).position == game.match.position
    assert autosave.problem is None


def test_a_folder_and_a_name_need_not_be_ascii(tmp_path, game):
    data = files.DataDir(tmp_path / "Données de 小明")
    saved_now(Autosave(game, shelf.new_path(data.saves)))
    assert shelf.latest(data.root / "saves").game.seats[0].name == "Zoé 🐱"


def test_settings_are_kept_between_runs(tmp_path):
    path = files.DataDir(tmp_path / "é").settings
    assert settings.load(path) == (Settings(), None)
    settings.store(path, Settings(speed="fast", full_screen=True))
    assert settings.load(path) == (Settings(speed="fast", full_screen=True), None)


def test_settings_from_another_version_keep_what_is_understood(tmp_path):
    files.replace(tmp_path / "settings.json", json.dumps({"speed": "slow", "not invented yet": 1}))
    assert settings.load(tmp_path / "settings.json") == (Settings(speed="slow"), None)


@pytest.mark.parametrize("data", [b"", b"{", b"[]", b'{"speed": "warp"}', b'{"full_screen": 1}', b"\xff\xfe\xfd"])
def test_bad_settings_give_the_defaults_and_a_cause_and_are_set_aside(tmp_path, data):
    path = tmp_path / "settings.json"
    path.write_bytes(data)
    loaded, cause = settings.load(path)
    assert (loaded, bool(cause)) == (Settings(), True)
    settings.store(path, loaded)
    assert files.previous(path).read_bytes() == data


def test_settings_that_cannot_be_stored_are_no_error(unwritable):
    settings.store(unwritable / "settings.json", Settings(speed="fast"))
    assert settings.load(unwritable / "settings.json") == (Settings(), None)
