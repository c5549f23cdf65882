"""Replacing a file, and saving after every action."""

import contextlib
import errno
import os
import stat
import tempfile
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.island.actions import Step
from saves import autosave as autosave_module
from saves import files, shelf
from saves.autosave import Autosave
from saves.format import Encoder, load
from tests.saves.games import caverns_game, play
from tests.saves.waiting import wait_until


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


def test_the_folder_is_synced_once_the_file_is_in_place(tmp_path, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda it: synced.append((stat.S_ISDIR(os.fstat(it).st_mode), contents(tmp_path))))
    files.replace(tmp_path / "game.json", "new")
    assert synced[1:] == ([] if os.name == "nt" else [(True, {"game.json": "new"})])


def test_the_file_is_never_missing_and_never_one_with_its_previous_version(tmp_path, monkeypatch):
    path, rename, seen = tmp_path / "game.json", Path.replace, []
    for text in ("first", "second"):
        files.replace(path, text, keep_previous=True)

    def watched(old, new):
        rename(old, new)
        seen.append((contents(tmp_path)["game.json"], contents(tmp_path)["game.json.previous"]))

    monkeypatch.setattr(Path, "replace", watched)
    files.replace(path, "third", keep_previous=True)
    assert seen == [("third", "first"), ("third", "second")]


def test_without_hard_links_the_previous_version_is_a_copy_with_its_date(tmp_path, monkeypatch):
    files.replace(path := tmp_path / "game.json", "first")
    os.utime(path, (10**9, 10**9))
    monkeypatch.setattr(Path, "hardlink_to", disk_full)
    files.replace(path, "second", keep_previous=True)
    assert contents(tmp_path) == {"game.json": "second", "game.json.previous": "first"}
    assert files.previous(path).stat().st_mtime == 10**9


def test_a_game_of_which_only_the_previous_version_is_left_goes_on_under_its_own_name(tmp_path, game):
    path = tmp_path / "game.json"
    files.replace(files.previous(path), Encoder(game).encode())
    found = shelf.latest(tmp_path)
    assert (found.game.seats, found.path, found.recovered) == (game.seats, path, False)


def test_a_save_that_another_program_holds_open_leaves_no_temporary_file(tmp_path):
    files.replace(path := tmp_path / "game.json", "old")
    with path.open("rb"), contextlib.suppress(PermissionError):  # Windows refuses
        files.replace(path, "new", keep_previous=True)
    assert contents(tmp_path) in ({"game.json": "old"}, {"game.json": "new", "game.json.previous": "old"})


@pytest.mark.parametrize("supported", [True, False])
def test_on_a_mac_the_drive_is_told_to_empty_its_cache_before_the_rename(tmp_path, monkeypatch, supported):
    asked = []

    def fcntl(_descriptor, command):
        asked.append((command, list(contents(tmp_path).values()), (tmp_path / "game.json").exists()))
        if not supported:
            raise OSError(errno.ENOTSUP, "Operation not supported")

    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(files, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"), raising=False)
    files.replace(tmp_path / "game.json", "new")
    assert (asked[0], contents(tmp_path)) == (("full", ["new"], False), {"game.json": "new"})


def test_a_file_that_is_briefly_open_elsewhere_is_replaced_all_the_same(tmp_path, monkeypatch):
    rename, refusals = Path.replace, [PermissionError(errno.EACCES, "Access is denied")] * 2

    def as_on_windows(old, new):
        if refusals:
            raise refusals.pop()
        rename(old, new)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    files.replace(tmp_path / "game.json", "new")
    assert (refusals, contents(tmp_path)) == ([], {"game.json": "new"})


def test_only_old_temporary_files_of_our_own_are_swept_away(tmp_path, game):
    stale, young, theirs = (tmp_path / name for name in ("a.json.0123abcd.tmp", "b.json.0123abcd.tmp", "notes.tmp"))
    for file in (stale, young, theirs):
        file.touch()
    for file in (stale, theirs):
        os.utime(file, (0, 0))
    Autosave(game, tmp_path / "game.json").close()
    assert set(tmp_path.glob("*.tmp")) == {young, theirs}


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


def test_it_is_busy_until_the_action_is_on_the_disk_but_not_for_ever(tmp_path, monkeypatch, game):
    disk_ready = threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: disk_ready.wait(10))
    monkeypatch.setattr(autosave_module, "SLOW_SECONDS", 60)
    autosave = Autosave(game, tmp_path / "game.json")
    assert not autosave.busy
    autosave.save()
    assert (autosave.busy, autosave.problem) == (True, None)
    monkeypatch.setattr(autosave_module, "SLOW_SECONDS", 0)
    assert (autosave.busy, autosave.problem) == (False, "the disk is very slow")
    monkeypatch.setattr(autosave_module, "SLOW_SECONDS", 60)
    disk_ready.set()
    wait_until(lambda: not autosave.busy)
    assert (load(autosave.path).id, autosave.problem) == (game.id, None)


@pytest.mark.parametrize("retry", ["by itself", "flush", "close"])
def test_a_failed_write_is_tried_again_with_no_further_action(unwritable, monkeypatch, game, retry):
    monkeypatch.setattr(autosave_module, "RETRY_SECONDS", 0.01 if retry == "by itself" else 60)
    autosave = Autosave(game, unwritable / "game.json")
    autosave.save()
    wait_until(lambda: autosave.problem)
    assert not autosave.busy
    unwritable.parent.unlink()
    wait_until(lambda: not autosave.problem) if retry == "by itself" else getattr(autosave, retry)()
    assert (load(autosave.path).id, autosave.problem) == (game.id, None)


def test_a_disk_that_fills_up_in_the_middle_of_a_write_loses_nothing(tmp_path, game):
    resource = pytest.importorskip("resource")
    autosave, usual = Autosave(game, tmp_path / "game.json"), resource.getrlimit(resource.RLIMIT_FSIZE)
    saved_now(autosave)
    game.match.play(0, Step(0, 1))
    resource.setrlimit(resource.RLIMIT_FSIZE, (500, usual[1]))
    try:
        meanwhile = saved_now(autosave).decisions, autosave.problem, list(tmp_path.glob("*.tmp"))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert meanwhile == (0, os.strerror(errno.EFBIG), [])
    autosave.close()
    assert load(autosave.path).match.decisions == 1


@pytest.mark.skipif(os.name == "nt", reason="a folder's permissions are not set in this way")
def test_a_game_in_a_read_only_folder_opens_and_is_saved_once_it_can_be(game):
    with tempfile.TemporaryDirectory() as name:
        folder, user = Path(name), os.geteuid()
        files.replace(folder / "game.json", Encoder(game).encode())
        (folder / "game.json").chmod(0o444)
        folder.chmod(0o555)
        os.seteuid(user or 65534)  # no folder is read-only to root
        try:
            found = shelf.latest(folder)
            autosave = Autosave(found.game, found.path)
            found.game.match.play(0, Step(0, 1))
            meanwhile = saved_now(autosave).decisions, autosave.problem
        finally:
            os.seteuid(user)
        assert meanwhile == (0, os.strerror(errno.EACCES))
        folder.chmod(0o755)
        autosave.close()
        assert (load(folder / "game.json").match.decisions, autosave.forked) == (1, False)


def test_a_file_damaged_during_play_never_becomes_the_previous_version(tmp_path, game):
    path = tmp_path / "game.json"
    autosave = Autosave(game, path)
    for square in (1, 2):
        game.match.play(0, Step(0, square))
        saved_now(autosave)
    path.write_bytes(b"scribble")
    game.match.play(0, Step(0, 3))
    assert saved_now(autosave).decisions == 3
    assert (path.read_bytes(), load(files.previous(path)).match.decisions) == (b"scribble", 1)
    assert (shelf.paths(tmp_path, "playing"), autosave.forked) == ([autosave.path], False)


def test_a_game_that_could_not_be_opened_again_never_replaces_a_good_save(tmp_path):
    game = play(caverns_game(["easy"]), 5)
    autosave = Autosave(game, tmp_path / "game.json")
    saved_now(autosave)
    game.match.position.dungeon.cat.fish = -1
    assert saved_now(autosave).position.dungeon.cat.fish >= 0
    assert "fish cannot be -1" in autosave.problem
