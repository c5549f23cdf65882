"""The score, and the history of runs."""

import json
import shutil
from dataclasses import replace
from datetime import date
from functools import cache
from pathlib import Path

import pytest

from game.caverns.review import findings
from game.caverns.score import score
from maps import seeds
from maps.caverns import caverns_setup, tables
from saves import shelf
from saves.errors import SaveError
from saves.files import DataDir
from saves.format import Encoder, decode
from saves.profiles import Profiles
from saves.runs import VERSION, Runs
from saves.session import Session
from tests.saves.games import caverns_game, island_game, play

V1 = Path(__file__).parents[1] / "saves" / "fixtures" / "v1"
SAVE = Path("some-game.json")


@cache
def _finished(seed):
    return Encoder(play(caverns_game(["human"], "advanced", seed=seed), level="easy")).encode()


def finished(id="one", seed="frog-star-yarn", **seat):
    game = decode(_finished(seed))
    return replace(game, id=id, seats=(replace(game.seats[0], **seat),))


def runs_in(folder):
    return Runs(DataDir(folder), Profiles(folder / "profiles"))


@pytest.mark.parametrize(
    ("mode", "challenge", "won", "points"),
    [("kid", 0, False, 57), ("advanced", 3, False, 57), ("kid", 0, True, 177), ("advanced", 3, True, 377)],
)
def test_the_score_is_stars_and_fish_and_for_a_win_the_boss_candles_and_level(mode, challenge, won, points):
    dungeon = finished().match.position.dungeon
    dungeon.setup, dungeon.won, dungeon.candles = caverns_setup(["mage"], mode, challenge=challenge), won, 2
    dungeon.cats[0].xp, dungeon.cats[0].fish = 10, 7
    assert score(dungeon) == points


def test_a_run_is_kept_once_for_its_player_and_two_copies_add_up(tmp_path):
    zoe = Profiles(tmp_path / "profiles").create("Zoé", "faces/panda").id
    one, other = runs_in(tmp_path), runs_in(tmp_path)
    one.note(finished("a", profile=zoe), SAVE, 100)
    other.note(finished("a", profile=zoe), SAVE, 300)
    other.note(finished("../b", profile=zoe), SAVE, 200, date(2026, 12, 25))
    other.note(finished("c"), SAVE, 400)
    assert [(run.game, run.finished, run.daily) for run in one.of(zoe).runs] == [
        ("../b", 200, "2026-12-25"),
        ("a", 100, None),
    ]
    (run,), dungeon = one.of(None).runs, finished().match.position.dungeon
    assert (run.cat, run.boss, run.won, run.score) == ("mage", dungeon.boss_id, dungeon.won, score(dungeon))
    assert one.start_of(None, run) == ("frog-star-yarn", dungeon.setup)


def test_a_run_keeps_its_build_and_findings_in_a_file_that_the_first_version_still_opens(tmp_path):
    game = finished()
    runs_in(tmp_path).note(game, SAVE, 1)
    runs_in(tmp_path).add_findings(game, findings(game.match.position.dungeon, game.match.events))
    (run,), dungeon = runs_in(tmp_path).of(None).runs, game.match.position.dungeon
    assert (run.build.knacks, run.findings) == (dungeon.cats[0].knacks, findings(dungeon, game.match.events))
    (file,) = (tmp_path / "runs").glob("*.json")
    stored, added = json.loads(file.read_bytes()), ("by_the_book", "gave_up", "build", "findings")
    assert stored["version"] == 1 and run.findings
    file.write_text(json.dumps({key: value for key, value in stored.items() if key not in added}), "utf-8")
    assert runs_in(tmp_path).of(None) == ([replace(run, build=None, findings=())], [])


def test_a_run_is_noted_without_waiting_for_the_boss_odds_which_are_added_later(tmp_path, monkeypatch):
    game, runs = finished(), runs_in(tmp_path)
    whole = findings(game.match.position.dungeon, game.match.events)
    runs.add_findings(game, whole)
    assert runs.of(None) == ([], [])
    monkeypatch.delattr("game.caverns.boss_odds.chance_of")
    runs.note(game, SAVE, 1)
    assert runs.of(None).runs[0].findings
    runs.add_findings(game, whole)
    assert "odds" in [it.topic for it in runs.of(None).runs[0].findings]


def test_only_a_lone_persons_finished_dungeon_is_a_run(tmp_path):
    lesson = finished()
    lesson.match.position.dungeon.setup = lesson.match.position.setup = replace(
        lesson.match.position.setup, stacked=True
    )
    party = play(caverns_game(["human", "easy"]), level="easy")
    others = (finished(player="hard"), finished(profile="0" * 20), finished(profile="../.."), caverns_game(["human"]))
    for game in (*others, lesson, party, island_game(["human", "easy"], (3,))):
        runs_in(tmp_path).note(game, SAVE, 1)
    assert list(tmp_path.rglob("*")) == []


@pytest.mark.parametrize(
    "damage",
    [
        "",
        "[" * 999,
        {"version": VERSION + 1},
        {"finished": 10**15},
        {"daily": "soon"},
        {"mode": 3},
        {"hand": 9},
        {"findings": [{"topic": "odds", "count": -1}]},
    ],
)
def test_damage_costs_one_run_and_the_file_is_kept(tmp_path, damage):
    runs_in(tmp_path).note(finished("hurt"), SAVE, 1)
    (file,) = (tmp_path / "runs").glob("*.json")
    text = damage if isinstance(damage, str) else json.dumps(json.loads(file.read_bytes()) | damage)
    file.write_text(text, "utf-8")
    runs = runs_in(tmp_path)
    runs.note(finished("hurt"), SAVE, 2)
    runs.note(finished("well"), SAVE, 3)
    history = runs.of(None)
    assert ([run.game for run in history.runs], len(history.problems)) == (["well"], 1)
    assert file.read_text("utf-8") == text


def test_a_damaged_setup_costs_only_playing_again(tmp_path):
    runs = runs_in(tmp_path)
    runs.note(finished(), SAVE, 1)
    (file,) = (tmp_path / "runs" / "setups").iterdir()
    file.write_text(file.read_text("utf-8").replace('"speed_die": 4', '"speed_die": 0'), "utf-8")
    with pytest.raises(SaveError, match="speed_die"):
        runs.start_of(None, runs.of(None).runs[0])


def test_a_run_that_cannot_be_written_is_tried_again_and_knows_its_day_and_its_save(tmp_path):
    session, today = Session(tmp_path / "saves", Profiles(tmp_path / "profiles"), seeds.day_of), date.today()
    session.begin(finished(seed=seeds.daily(today)), None)
    (tmp_path / "runs").touch()
    assert not session.credit()
    (tmp_path / "runs").unlink()
    assert session.credit()
    session.put_away()
    (run,) = session.runs.of(None).runs
    assert run.daily == today.isoformat()
    shelf.delete(session.runs.saves()[run.save])
    assert (session.runs.saves(), session.runs.of(None).runs) == ({}, [run])


def test_games_that_were_finished_before_there_was_a_history_are_adopted_once(tmp_path):
    folder = tmp_path / "saves" / "finished"
    folder.mkdir(parents=True)
    for name in ("caverns-won", "caverns-lost", "island-over"):
        shutil.copy(V1 / "saves" / f"{name}.json", folder)
    (released,) = (V1.with_name("v2-folder") / "saves" / "finished").glob("*.json")
    old = json.loads(released.read_bytes()) | {"version": 1, "id": "old", "seed": "3fa9"}
    old["seats"][0]["profile"] = None
    del old["setup"]["challenges"], old["setup"]["numbers"]["grudge"], old["setup"]["numbers"]["butterfingers"]
    (folder / "old.json").write_text(json.dumps(old), "utf-8")
    (folder / "damaged.json").write_text("{", "utf-8")
    runs = runs_in(tmp_path)
    assert len(list(runs.adopt_older_games())) == 5
    assert [(run.seed, run.save) for run in runs.of(None).runs if run.game == "old"] == [("3fa9", "old.json")]
    assert list(runs.adopt_older_games()) == []
    assert {run.boss for run in runs.of(None).runs} <= set(tables.bosses())
