"""A feat belongs to whoever played it, whoever holds the seat at the end."""

import json

import pytest

from game.album import ids
from saves.errors import DamagedSaveError
from saves.files import DataDir
from saves.format import Encoder, decode
from saves.profiles import Profiles
from saves.runs import Runs
from saves.voyage import parts
from tests.album.test_keeping import credit, seated
from tests.saves.games import caverns_game, edited, island_game, play
from tests.voyage.voyages import new_voyage, sail


@pytest.fixture
def profiles(tmp_path):
    return Profiles(tmp_path / "profiles")


@pytest.fixture
def zoe(profiles):
    return profiles.create("Zoé", "faces/panda").id


def reloaded(game):
    return decode(Encoder(game).encode())


def play_adventures(game, count):
    while len(game.match.position.results) < count:
        play(game, 1)


def test_a_win_stays_the_persons_when_a_bot_takes_the_seat_afterwards(profiles, zoe):
    game = seated(play(island_game(["human", "random"], (1,))), zoe)
    game.hand_over(0, "easy")
    assert {"ahoy", "gotcha", "champion"} <= ids(credit(profiles, reloaded(game)), "sticker")
    assert profiles.record(zoe).island_wins == 1


def test_whoever_takes_over_gets_nothing_of_what_the_bot_did(profiles, zoe):
    game = seated(island_game(["human", "random"], (1,)), zoe)
    game.hand_over(0, "normal")
    play(game).hand_over(0, "human")
    assert game.match.position.places()[0] == 1
    assert credit(profiles, reloaded(game)) == set()
    assert profiles.record(zoe).island_games == 0


@pytest.mark.parametrize(
    ("first", "then", "expected"), [("human", "normal", {"gotcha"}), ("normal", "human", {"rescuer", "champion"})]
)
def test_each_adventure_goes_to_its_player_and_the_game_to_who_played_most(profiles, zoe, first, then, expected):
    game = seated(island_game([first, "random"], (1, 3, 4)), zoe)
    play_adventures(game, 1)
    game.hand_over(0, then)
    assert ids(credit(profiles, play(game)), "sticker") & {"gotcha", "rescuer", "champion"} == expected


def test_a_master_who_sat_down_after_the_game_was_not_beaten(profiles, zoe):
    game = seated(play(island_game(["human", "random"], (1,))), zoe)
    game.hand_over(1, "hard")
    assert ids(credit(profiles, game), "sticker") & {"champion", "robot-beater"} == {"champion"}


def test_the_last_moves_of_a_bots_dungeon_make_no_run_and_beat_no_boss(tmp_path, profiles, zoe):
    games = (play(caverns_game(["normal"], seed=seed)) for seed in "abcdefgh")
    won = next(game.match for game in games if game.match.position.dungeon.won)
    game = seated(play(caverns_game(["normal"], seed=won.seed), won.decisions - 1), zoe)
    game.hand_over(0, "human")
    assert ids(credit(profiles, play(game)), "boss") == set()
    assert game.match.position.dungeon.won
    assert (Runs(DataDir(tmp_path), profiles).of(zoe).runs, profiles.record(zoe).caverns_games) == ([], 0)


def test_each_leg_of_a_voyage_knows_who_played_it():
    game = sail(new_voyage("easy,easy"), "camp cat")
    game.hand_over(0, "human")
    assert [part.tenure.main_player(0) for part in parts(reloaded(sail(game)))] == ["easy", "human"]


def test_a_save_without_handovers_opens_and_impossible_ones_are_refused():
    game = play(island_game(["human", "easy"], (1,)), 9)
    for player in ("easy", "hard", "normal"):
        game.hand_over(0, player)
    older = json.loads(Encoder(game).encode()) | {"version": 2}
    assert older.pop("handovers") == [{"seat": 0, "events": len(game.match.events), "former": "human"}]
    assert decode(json.dumps(older)).handovers == ()
    for place, value in (("seat", 2), ("events", -1), ("former", "\0")):
        with pytest.raises(DamagedSaveError, match="handovers"):
            decode(edited(game, f"handovers.0.{place}", value))
