"""The stated limits of size and nesting, and the cost below them."""

import json
import os
from functools import partial

import pytest

from game.caverns import validation as caverns
from game.island import validation as island
from maps.caverns import decks, mats
from maps.tiled import limits as tiled
from saves import document, format, settings
from saves.format import Encoder, SaveError, decode, load, replayable
from saves.profiles import Profiles
from scripts.bench_saves import bad_files, megabytes, refuse
from tests.saves.games import caverns_game, edited, play


@pytest.fixture
def finished():
    return play(caverns_game(["easy", "easy"], mat="standard"))


def test_the_dearest_bad_files_are_refused_within_200_mb(tmp_path, finished):
    path = tmp_path / "bad.json"
    for name, data in bad_files(Encoder(finished).encode().encode()):
        path.write_bytes(data)
        refuse(path)
        if name in ("too many lists", "ten times too large"):  # tracing the others takes long
            assert megabytes(partial(refuse, path)) < 200, name


def test_the_limits_are_where_the_docs_say(game):
    def nested(levels):
        return edited(game, "extra", json.loads("[" * (levels - 1) + '"]}\\"[["' + "]" * (levels - 1)))

    assert decode(nested(16)).id == decode(nested(2).ljust(5_000_000)).id == game.id
    with pytest.raises(SaveError, match="more than 16 levels"):
        decode(nested(17))
    with pytest.raises(SaveError, match="larger than 5000 kB"):
        decode(nested(2).ljust(5_000_001))


@pytest.mark.parametrize(
    ("text", "cause"),
    [("{}".ljust(document.SMALL_FILE + 1), "larger than 100 kB"), ("[" * 50_000, "levels deep")],
    ids=len,
)
def test_settings_and_profiles_have_limits_too(tmp_path, text, cause):
    profiles = Profiles(tmp_path)
    file = tmp_path / profiles.create("Zoé", "faces/panda").id / "profile.json"
    file.write_text(text, encoding="utf-8")
    profiles.all()
    assert cause in profiles.problems[0]
    assert cause in settings.load(file)[1]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="there are no named pipes")
def test_a_pipe_is_refused_and_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "game.json")
    with pytest.raises(SaveError, match="not a file"):
        load(tmp_path / "game.json")


def test_a_game_too_long_to_record_still_saves_and_replays_its_beginning(monkeypatch):
    monkeypatch.setattr(format, "HISTORY_BYTES", 3000)
    game, unbroken = (caverns_game(["easy", "easy"], mat="standard") for _twin in range(2))
    game = decode(Encoder(play(game, 40)).encode())
    recorded = game.match.events.copy()
    game = decode(Encoder(play(game)).encode())
    assert game.match.position == play(unbroken).match.position
    assert replayable(game) == game.match.events == recorded == unbroken.match.events[: len(recorded)]
    assert 20 < len(recorded) < 80


def test_every_map_that_can_be_played_can_be_saved():
    assert tiled.MAX_SIDE <= island.LONGEST_SIDE
    assert (mats.WIDEST <= caverns.WIDEST, mats.HIGHEST <= caverns.HIGHEST) == (True, True)
    assert decks.MOST_TILES <= caverns.LARGEST_PILE
