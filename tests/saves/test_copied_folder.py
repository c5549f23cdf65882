"""A data folder that is copied to another computer, or synced."""

import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from game.island.actions import Step
from maps.caverns import tables
from maps.collectibles.stickers import stickers
from maps.island.puzzles import puzzle_entries
from saves import albums, files, shelf
from saves.files import DataDir
from saves.format import Encoder, load
from saves.order import Order
from saves.profiles import Profiles
from saves.runs import Runs
from tests.saves.games import DAMAGED

RELEASED = Path(__file__).parent / "fixtures" / "v2-folder"
FIRST, SECOND, THIRD = (f"2026120{day}-100000-abcdef.json" for day in (1, 2, 3))
COPIES = {
    "Dropbox": "{} (Zoé's conflicted copy 2026-12-25)",
    "Nextcloud": "{} (conflicted copy 2026-12-25 101500)",
    "Syncthing": "{}.sync-conflict-20261225-101500-ABCDEFG",
    "OneDrive": "{}-DESKTOP-4F2K9",
    "OneDrive, in lower case": "{}-laptop",
    "Explorer": "{} - Copy",
    "iCloud": "{} 2",
    "Drive": "Copie de {}",
}
every_copy = pytest.mark.parametrize("wording", COPIES.values(), ids=COPIES)


def copy(path, wording=COPIES["Dropbox"]):
    return Path(shutil.copy(path, path.with_stem(wording.format(path.stem))))


def store(path, game, date=None):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(Encoder(game).encode(), encoding="utf-8")
    if date:
        os.utime(path, (date, date))
    return path


def listed(folder, section="playing"):
    return [path.name for path in shelf.paths(folder, section)]


def test_the_order_outlasts_new_file_dates_and_a_clock_that_runs_backwards(tmp_path, game, monkeypatch):
    for n, name in enumerate((FIRST, THIRD, SECOND, FIRST)):
        monkeypatch.setattr("time.time", lambda n=n: 9000 - n * 1000)
        shelf.note_played(tmp_path, store(tmp_path / name, replace(game, id=name)))
    for n, name in enumerate((FIRST, SECOND, THIRD), 1):
        os.utime(tmp_path / name, (n * 100, n * 100))
    assert listed(tmp_path) == [FIRST, SECOND, THIRD]
    assert (shelf.latest(tmp_path).game.id, Order(tmp_path).played_at(tmp_path / FIRST)) == (FIRST, 6000)
    assert len(files.listing(tmp_path / "order")) == 3


@pytest.mark.parametrize(
    ("dates", "guess"),
    [((9000, 5000, 7000), [FIRST, THIRD, SECOND]), ((9000.2, 9000.1, 8999), [THIRD, SECOND, FIRST])],
    ids=["as played", "as copied"],
)
def test_a_folder_with_no_marks_goes_by_dates_unless_copying_made_them_and_the_guess_is_kept(
    tmp_path, game, dates, guess
):
    for name, date in zip((FIRST, SECOND, THIRD), dates, strict=True):
        store(tmp_path / name, game, date)
    assert listed(tmp_path) == guess
    shelf.note_played(tmp_path, store(tmp_path / "new.json", game))
    os.utime(tmp_path / guess[-1])
    assert listed(tmp_path) == ["new.json", *guess]


def test_a_save_that_is_put_in_the_folder_is_offered_first(tmp_path, game):
    shelf.note_played(tmp_path, store(tmp_path / FIRST, game))
    store(tmp_path / "from Gran.json", game, date=1000)
    assert listed(tmp_path) == ["from Gran.json", FIRST]


def test_a_folder_that_takes_no_marks_still_lists_its_games(tmp_path, game):
    (tmp_path / "order").touch()
    shelf.note_played(tmp_path, store(tmp_path / FIRST, game))
    assert listed(tmp_path) == [FIRST]


@every_copy
def test_a_copy_of_a_game_is_not_listed_as_the_game_goes_on_and_is_put_away(tmp_path, game, wording):
    twin = copy(path := store(tmp_path / FIRST, game), wording)
    assert listed(tmp_path) == [FIRST]
    binned = shelf.delete(path)
    assert (listed(tmp_path), listed(tmp_path, "deleted")) == ([], [FIRST])
    game.match.play(0, Step(0, 1))
    shelf.finish(store(shelf.restore(binned), game))
    assert (listed(tmp_path), listed(tmp_path, "finished"), load(twin).match.decisions) == ([], [FIRST], 0)


def test_a_copy_that_is_ahead_is_the_game_and_keeps_its_place(tmp_path, game):
    for name in (FIRST, SECOND):
        shelf.note_played(tmp_path, store(tmp_path / name, game))
    game.match.play(0, Step(0, 1))
    ahead = store(copy(tmp_path / FIRST), game)
    assert listed(tmp_path) == [SECOND, ahead.name]


def test_copies_that_went_different_ways_are_both_listed(tmp_path, game):
    twin = copy(path := store(tmp_path / FIRST, game))
    for file, squares in ((path, [1, 2]), (twin, [5])):
        played = load(file)
        for square in squares:
            played.match.play(0, Step(0, square))
        store(file, played)
    assert set(listed(tmp_path)) == {FIRST, twin.name}


def test_a_damaged_file_hides_no_copy(tmp_path, game):
    twin = copy(path := store(tmp_path / FIRST, game))
    path.write_text(DAMAGED, encoding="utf-8")
    assert shelf.latest(tmp_path).path == twin


def test_a_folder_copied_over_an_older_one_brings_no_game_back(tmp_path, game):
    for name in (FIRST, f"finished/{FIRST}", SECOND, f"deleted/{SECOND}"):
        store(tmp_path / name, game)
    assert [listed(tmp_path, it) for it in ("playing", "finished", "deleted")] == [[], [FIRST], [SECOND]]
    shelf.restore(tmp_path / "deleted" / SECOND)
    assert listed(tmp_path) == [SECOND]


def test_no_entry_of_an_album_is_taken_for_a_copy_of_another(tmp_path):
    kinds = {"sticker": stickers(), "loot": tables.cards(), "monster": tables.monsters(), "boss": tables.bosses()}
    kinds |= {"knack": tables.knacks(), "omen": tables.omens(), "puzzle": [it.id for it in puzzle_entries()]}
    entries, profiles = {(kind, name) for kind, names in kinds.items() for name in names}, Profiles(tmp_path)
    zoe = profiles.create("Zoé", "faces/panda").id
    albums.add(profiles, zoe, entries)
    assert albums.open_album(profiles, zoe) >= entries


def everything(data):
    profiles = Profiles(data.profiles)
    runs, (zoe,) = Runs(data, profiles), profiles.all()
    history = runs.of(zoe.id)
    start, watched = runs.start_of(zoe.id, history.runs[0]), load(runs.saves()[history.runs[0].save]).id
    games = len(shelf.paths(data.saves, "finished"))
    return (
        zoe,
        profiles.record(zoe.id),
        albums.open_album(profiles, zoe.id),
        history,
        start,
        watched,
        games,
        profiles.problems,
    )


@every_copy
def test_a_copy_of_every_file_counts_nothing_twice_and_stands_in_for_a_lost_original(tmp_path, wording):
    data = DataDir(shutil.copytree(RELEASED, tmp_path / "data"))
    before, originals = everything(data), [path for path in data.root.rglob("*") if path.is_file()]
    for path in originals:
        copy(path, wording)
        for litter in (f"._{path.name}", ".DS_Store"):
            path.with_name(litter).write_bytes(b"\0\5\x16\7")
    (home,) = data.profiles.iterdir()
    shutil.copytree(home, home.with_name(wording.format(home.name)))
    assert everything(data) == before
    for path in originals:
        if path.parent.name in ("games", "runs", "setups", "finished"):
            path.unlink()
    assert everything(data) == before
