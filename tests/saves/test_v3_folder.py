"""A data folder that version 3 really wrote. It is never regenerated: if this fails, the code must change."""

import json
import shutil
from pathlib import Path

import pytest

from game.looks import Coat, Dice, Look, Outfit
from game.seats import Seat
from game.serialization import to_plain
from maps.collectibles.stickers import stickers
from maps.editing.opening import open_map
from maps.user.folder import is_untouched_template
from maps.user.user_maps import inspect
from saves import albums, last_table, looks_store, settings, shelf, solo_player, window
from saves.files import DataDir
from saves.format import Encoder, load, replayable
from saves.played import PlayedAdventures
from saves.profiles import Profiles, Record
from saves.raids import SoloRaids, Win
from saves.runs import Runs
from tests.saves.games import holds, vet, watch

FOLDER = Path(__file__).parent / "fixtures" / "v3-folder"
MAPS = FOLDER / "maps"
ZOE = "18f641252214fccdbdef"


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return DataDir(shutil.copytree(FOLDER, tmp_path_factory.mktemp("v3") / "data"))


@pytest.fixture
def profiles(data):
    return Profiles(data.profiles)


def stored(file):
    return {key: value for key, value in json.loads(file.read_bytes()).items() if key != "version"}


def test_the_family_and_its_record_are_read_whole(data, profiles):
    cards = [(it.name, it.face, it.colour, it.read_to) for it in (*profiles.all(), *profiles.removed())]
    assert cards == [("Zoé", "panda-pet", "pink", True), ("Max", "cat-rogue", "blue", False)]
    assert profiles.record(ZOE) == Record(3, 3, 9, 1, 1, ("firework",))
    assert (solo_player.recall(data), profiles.problems) == (ZOE, [])


def test_a_painted_hero_cat_and_dice_are_read_whole(profiles):
    assert looks_store.look_of(profiles, ZOE) == Look(
        (Coat("mage", "sea", "snow", "cherry", "apple"),),
        Dice("grape", "stars", "dots"),
        (Outfit("warrior", "sea", "toffee", "lemon", "gold", "grape", "cream"),),
    )


def test_the_album_is_read_whole_with_the_masters_stickers(data, profiles):
    album = albums.open_album(profiles, ZOE)
    names = {file.name for file in (FOLDER / "profiles" / ZOE / "album").iterdir()}
    assert {"-".join(entry) for entry in album} == names - {"record-read"}
    earned = {name for kind, name in album if kind == "sticker"}
    assert {"moon-master", "team-spirit", "pitfall", "guardian", "not-a-scratch", "own-goal"} <= earned <= {*stickers()}


def test_the_adventures_played_and_the_best_raid_are_known(data, profiles):
    zoe = Seat("Zoé", "warrior", "human", ZOE)
    assert PlayedAdventures(data, profiles).new_to_anybody([7, 8, 9], [zoe]) == [7]
    assert SoloRaids(data).best(ZOE) == {"gentle": Win(hearts=9, rounds=4)}


def test_a_run_is_read_whole_and_can_be_played_again(data, profiles):
    runs = Runs(data, profiles)
    (run,), (file,) = runs.of(ZOE).runs, (data.profiles / ZOE / "runs").glob("*.json")
    assert holds(to_plain(run), stored(file)) and run.build.knacks and run.findings
    assert runs.start_of(ZOE, run) == ("fixture-1", load(runs.saves()[run.save]).match.position.setup)


def test_the_finished_games_are_read_whole_and_can_be_watched(data):
    paths = shelf.paths(data.saves, "finished")
    assert len(paths) == 4
    for path in paths:
        game = load(path, vet)
        assert holds(json.loads(Encoder(game).encode()), stored(path))
        assert replayable(game) == game.match.events
        watch(game)


def test_the_settings_the_last_table_and_the_window_are_read_whole(data):
    chosen, problem = settings.load(data.settings)
    assert holds(to_plain(chosen), stored(data.settings)) and problem is None
    assert holds(to_plain(last_table.load(data)), stored(data.root / "last-table.json"))
    assert window.load(data) == window.Placement(40, 60, 1280, 720, maximised=True)


def test_the_editors_island_keeps_every_mark():
    report, opened = inspect(MAPS / "Isle_9.tmx"), open_map(MAPS / "Isle_9.tmx")
    assert (opened.name, opened.draft.scenery, opened.lossless) == ("Isle/9", "village", True)
    assert report.serves[2] == tuple(range(1, 10))
    assert report.board == [
        "..c.... 6....4. ....... ...L..L",
        ".bcc... ....... ....... .....m.",
        "......c ....... ....... ..BoB..",
        ".c...c. ....... ....... ...B...",
        "c..T... ....... ..S.... ....B..",
        "...ccc. 4...... ....... .m.....",
        ".c..c.. ......6 ....... L..L...",
    ]


def test_so_does_its_mat_and_a_deck_keeps_every_tile():
    mat, deck = inspect(MAPS / "Den.tmx"), inspect(MAPS / "Deck.tsx")
    assert (mat.board, mat.problems, deck.problems) == (["11S11", "11111", "bbbbb", ".cc.."], (), ())
    assert open_map(MAPS / "Den.tmx").lossless
    assert {pile: len(tiles) for pile, tiles in deck.deck.items()} == {"surface": 21, "cave": 34, "rumours": 9}


@pytest.mark.parametrize("name", ["island-template.tmx", "mat-template.tmx", "deck-template.tsx"])
def test_a_template_is_not_taken_for_the_familys_own_map(name):
    """After a change to it, this copy's hash belongs in `_FORMER_TEMPLATES`."""
    assert is_untouched_template(MAPS / name)
