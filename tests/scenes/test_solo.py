"""“On my own”, through the screens."""

import json
import threading
from dataclasses import replace
from datetime import date
from pathlib import Path

import pygame
import pytest

from game.caverns.score import score
from game.looks import Coat
from maps import seeds
from saves import looks_store, shelf, solo_player
from saves.runs import Runs
from scenes.caverns.ending import EndingScene
from scenes.parts import looks
from scenes.profile.family import FamilyScene
from scenes.registry import open_game
from scenes.solo.history import RunsScene
from scenes.solo.hub import SoloScene
from scenes.table.replay import Replay
from scenes.ui.canvas import Canvas
from tests.saves.games import play
from tests.scenes.steering import Keys, Pads
from tests.solo.test_seeds import from_the_command_line


def is_the_same(game, seed, options):
    other = from_the_command_line(seed, *options.split()).match
    return (game.match.seed, game.match.position.setup, game.match.events) == (
        other.seed,
        other.position.setup,
        other.events,
    )


def reach_the_mat(couch):
    couch.settle()


def finish(couch):
    game, autosave = couch.app.session.open
    couch.app.session.leave()
    autosave.path.unlink()
    open_game(couch.app, play(game, level="easy"))
    couch.app.frame(0)
    assert isinstance(couch.scene, EndingScene)
    return game


def test_the_daily_dungeon_is_the_command_lines_with_its_words(sit, monkeypatch):
    monkeypatch.setattr("scenes.parts.seed_words.today", lambda: date(2027, 1, 1))
    couch, seed = sit(), seeds.daily(date(2027, 1, 1))
    couch.click("solo", "daily")
    assert {"The dungeon of 2027-01-01", *seed.split("-")} <= set(couch.words)
    couch.click("next")
    assert is_the_same(couch.app.session.open.game, seed, "--seats human --mode advanced")
    reach_the_mat(couch)
    assert set(seed.split("-")) <= set(couch.words)


def test_words_are_typed_mended_and_played_with_any_choices(sit):
    couch = sit()
    couch.click("solo", "words")
    assert couch.app.controls.typing and couch.app.controls.typing_at  # or the system sends no letters
    couch.type("Frög-stra yarnn")
    couch.key(pygame.K_BACKSPACE)
    assert "“stra” is not one of the words. Did you mean “star”?" in couch.words
    assert "next" not in couch.controls
    couch.click("word-star", "next", "cat-rogue", "level-2", "mat-short", "boss-bath", "hand", "next")
    options = "--seats human:rogue --challenge 2 --map short --boss bath --helping-hand 1"
    assert is_the_same(couch.app.session.open.game, "frog star yarn", options)


def test_enter_goes_on_once_three_words_are_typed(sit):
    couch = sit(kind=Keys)
    couch.click("solo", "words", "word-bat")
    couch.type("owl yarn")
    couch.key(pygame.K_RETURN)
    assert {"bat", "owl", "yarn", "Start"} <= set(couch.words)


def test_words_are_picked_with_a_pad(sit):
    couch = sit(kind=Pads)
    couch.click("solo", "words", "word-bat", "word-bell", "erase", "word-bat", "word-anchor", "next", "next")
    assert couch.app.session.open.game.match.seed == "bat-bat-anchor"


def test_who_plays_is_asked_once(sit):
    zoe = sit().app.profiles.create("Zoé", "faces/panda")
    couch = sit()
    couch.click("solo")
    couch.wait(lambda: isinstance(couch.scene, FamilyScene))
    couch.click("pick-0")
    couch = sit()
    couch.click("solo")
    couch.app.frame(1)
    assert isinstance(couch.scene, SoloScene)
    couch.click("ladder", "rung-5", "next")
    game = couch.app.session.open.game
    assert (game.seats[0].profile, game.seats[0].name, len(game.match.position.setup.challenges)) == (zoe.id, "Zoé", 5)
    reach_the_mat(couch)
    assert {"Challenge 5", "Grudges", "Best friend"} <= set(couch.words)


def test_a_run_is_scored_listed_watched_and_played_again_even_without_its_save(sit):
    couch = sit()
    couch.click("solo", "words", "deal", "next", "level-1", "mat-short", "next")
    first = finish(couch)
    (run,) = couch.app.session.runs.of(None).runs
    assert {str(run.score), "Challenge 1", *run.seed.split("-")} <= set(couch.words)
    assert "odds" in [it.topic for it in run.findings]
    couch.click("same")
    assert finish(couch).match.events == first.match.events
    couch.click("menu", "solo", "runs", "watch-0")
    assert isinstance(couch.scene.table, Replay)
    for path in shelf.paths(couch.app.data.saves, "finished"):
        shelf.delete(path)
    couch.click("leave")
    assert isinstance(couch.scene, RunsScene)
    assert [name for name in couch.controls if name.startswith(("watch", "again"))] == ["again-0", "again-1"]
    couch.click("again-1")
    assert finish(couch).match.events == first.match.events


def note_run(couch, name, seed, challenge, won):
    game = play(from_the_command_line(seed, "--seats", "human", "--challenge", str(challenge)), level="easy")
    game.match.position.dungeon.won = won
    couch.app.session.runs.note(replace(game, id=name), Path(f"{name}.json"), 0)
    return next(run for run in couch.app.session.runs.of(None).runs if run.game == name)


def test_the_history_reviews_a_run_from_its_own_file_or_else_from_its_saved_game(sit):
    couch = sit()
    couch.click("solo", "change", "mat-short", "next")
    finish(couch)
    (odds,) = (words for words in couch.words if words.startswith("about "))
    (file,) = (couch.app.data.root / "runs").glob("*.json")
    stored, unknown = json.loads(file.read_bytes()), {"level": 2, "knacks": ["new"], "omen": "new", "packs": ["new"]}
    newer = {"build": unknown, "findings": [{"topic": "new"}, {"topic": "last-card", "ids": ["new"]}]}
    for change in ({}, {"build": None, "findings": []}, newer):
        file.write_text(json.dumps(stored | change), "utf-8")
        couch = sit()
        couch.click("solo", "runs", "review-0")
        assert "How it went" in couch.words and ({odds, "Best weapons"} <= set(couch.words)) == (change != newer)


def test_the_cards_show_todays_best_score_and_a_crown_for_each_rung_that_was_won(sit, monkeypatch):
    monkeypatch.setattr("scenes.parts.seed_words.today", lambda: date(2027, 1, 1))
    couch = sit()
    today = note_run(couch, "today", seeds.daily(date(2027, 1, 1)), 1, won=False)
    best = note_run(couch, "best", "frog-star-yarn", 3, won=True)
    couch.click("solo")
    assert today.score < best.score and {str(today.score), str(best.score)} <= set(couch.words)
    (crowns,) = (row for row, _rect in couch.app.ui._rows if len(row) == 5 and row[0].name == "crown")
    assert [not crown.grey for crown in crowns] == [False, False, True, False, False]


@pytest.mark.parametrize("way", [("solo",), ("solo", "runs"), ("solo", "ladder")])
def test_frames_go_on_while_the_runs_are_read(sit, monkeypatch, way):
    couch, disk, read = sit(), threading.Event(), Runs.of
    run = note_run(couch, "one", "frog-star-yarn", 1, won=True)
    couch.click(*way[:-1])

    def slowly(runs, profile):
        assert threading.current_thread() is not threading.main_thread()
        disk.wait()
        return read(runs, profile)

    monkeypatch.setattr(Runs, "of", slowly)
    couch.app.update(1.3)
    couch.press(couch.point(way[-1]))
    try:
        for _frame in range(20):
            couch.app.frame(0.01, patience=0.007)
            assert couch.app.stack.loading
    finally:
        disk.set()
    couch.app.frame(0)
    assert str(run.score) in couch.words


def test_a_game_from_before_there_were_runs_appears_by_itself(sit):
    couch = sit()
    game = play(from_the_command_line("frog-star-yarn", "--seats", "human"), level="easy")
    couch.app.session.begin(game, None)
    couch.app.session.put_away()
    couch.click("solo")
    couch.app.frame(0)
    couch.app.frame(0)
    assert str(score(game.match.position.dungeon)) in couch.words


def pictures_drawn(couch, monkeypatch):
    """Where each is first drawn."""
    drawn, picture = {}, Canvas.picture

    def note(canvas, name, at, *more, **options):
        drawn.setdefault(name, at)
        picture(canvas, name, at, *more, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Canvas, "picture", note)
        couch.app.ui.drawn_before = {}
        couch.app.draw()
    return drawn


def test_the_ladder_shows_the_best_win_of_a_rung_and_points_at_the_next(sit, monkeypatch):
    couch = sit()
    note_run(couch, "one", "frog-star-yarn", 2, won=True)
    couch.click("solo", "ladder")
    x, _y = pictures_drawn(couch, monkeypatch)["effects/pointer"]
    assert x == couch.controls["rung-3"].rect.centerx
    assert couch.app.controls.suggested == "rung-3"
    assert "Your best win" in tip_at(couch, couch.controls["rung-2"].rect.move(-40, 6).topright)


def tip_at(couch, at):
    couch.post(pygame.MOUSEMOTION, pos=couch.app.ui.to_pixels(at), rel=(0, 0), buttons=(0, 0, 0))
    couch.app.frame(0)
    return couch.words


def test_a_run_shows_the_cat_as_its_player_painted_it(sit, monkeypatch):
    couch = sit()
    zoe, coat = couch.app.profiles.create("Zoé", "faces/panda"), Coat("rogue", "cherry")
    looks_store.store(couch.app.profiles, zoe.id, coat)
    solo_player.store(couch.app.data, zoe.id)
    couch.click("solo", "words", "deal", "next", "cat-rogue", "mat-short", "next")
    finish(couch)
    couch.app.frame(3)
    couch.click("stickers")
    couch.app.frame(20)
    couch.click("next", "menu", "solo", "runs")
    assert looks.in_coat("faces/cat-rogue", coat) in pictures_drawn(couch, monkeypatch)
