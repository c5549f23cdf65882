"""A data folder that version 2 really wrote. It is never regenerated: if this fails, the code must change."""

import shutil
from pathlib import Path

import pytest

from saves import albums, looks_store, settings, solo_player
from saves.files import DataDir
from saves.format import load, replayable
from saves.profiles import Profiles
from saves.runs import Runs
from saves.ticks import Ticks
from tests.saves.games import vet

FOLDER = Path(__file__).parent / "fixtures" / "v2-folder"


@pytest.fixture
def data(tmp_path):
    return DataDir(shutil.copytree(FOLDER, tmp_path / "data"))


def test_a_profiles_looks_album_tips_and_puzzles_are_read_whole(data):
    profiles = Profiles(data.profiles)
    (zoe,) = profiles.all()
    look = looks_store.look_of(profiles, zoe.id)
    assert ([coat.fur for coat in look.coats], look.dice.colour) == (["sea"] * 4, "sea")
    stored = {file.name for file in (data.profiles / zoe.id / "album").iterdir()} - {"record-read"}
    assert {"-".join(entry) for entry in albums.open_album(profiles, zoe.id)} == stored
    assert (Ticks(data, "tips").of(zoe.id), Ticks(data, "puzzles").of(zoe.id)) == ({"lock"}, {"first-catch"})
    assert (solo_player.recall(data), profiles.problems) == (zoe.id, [])


def test_a_run_can_be_listed_watched_and_played_again(data):
    profiles = Profiles(data.profiles)
    runs, zoe = Runs(data, profiles), profiles.all()[0].id
    (run,) = runs.of(zoe).runs
    assert (run.score, run.cat, run.boss, run.daily) == (208, "ranger", "vacuum", "2026-12-25")
    game = load(runs.saves()[run.save], vet)
    assert replayable(game) == game.match.events
    assert game.seats[0].look.coat("ranger").fur == "sea"
    assert runs.start_of(zoe, run) == ("ship-magpie-turtle", game.match.position.setup)


def test_the_settings_are_read_whole(data):
    chosen = {"bot_speed": "fast", "text_size": 125, "reduced_motion": True, "music_volume": 30, "read_aloud": True}
    assert settings.load(data.settings) == (settings.Settings(**chosen, language="fr", danger=True, tips=False), None)
