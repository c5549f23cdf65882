"""Giving up and starting again from Pause, and the hub's New run and Continue."""

from dataclasses import replace

import pygame
import pytest

from game.album import ids
from game.caverns.position import CavernsPosition
from game.match import Match
from maps.caverns import first_dungeon
from saves import albums, shelf, solo_player
from saves.format import load, replayable
from scenes.caverns.ending import EndingScene
from scenes.registry import open_game, watch_game
from scenes.voyage.finale import FinaleScene
from tests.saves.games import caverns_game, play
from tests.voyage.voyages import new_voyage, sail


def under_way(couch, seats=1, decisions=12):
    """Zoé has the first seat. Returns her id and the game."""
    zoe = couch.app.profiles.create("Zoé", "faces/panda").id
    solo_player.store(couch.app.data, zoe)
    game = play(caverns_game(["human"] * seats, "advanced", seed="frog-star-yarn"), decisions, "easy")
    game.seats = (replace(game.seats[0], profile=zoe), *game.seats[1:])
    open_game(couch.app, game)
    couch.app.frame(0)
    return zoe, game


def shelved(couch):
    couch.app.session.flush()
    return [len(shelf.paths(couch.app.data.saves, section)) for section in ("playing", "finished", "deleted")]


def past_the_stickers(couch):
    couch.app.frame(20)
    couch.click(*{"next"} & set(couch.controls))


@pytest.mark.parametrize("button", ["give-up", "restart"])
def test_it_asks_first_and_escape_changes_nothing(sit, button):
    couch = sit()
    _zoe, game = under_way(couch)
    couch.click("pause", button)
    couch.key(pygame.K_ESCAPE)
    couch.click("resume")
    assert not game.match.over and couch.app.session.open.game is game


@pytest.mark.parametrize("seats", [1, 3])
def test_giving_up_is_one_loss_that_keeps_its_finds_but_earns_no_sticker_for_finishing(sit, seats):
    couch = sit()
    zoe, game = under_way(couch, seats)
    couch.click("pause", "give-up", "anyway")
    assert isinstance(couch.scene, EndingScene) and "Another day, then!" in couch.words
    (path,) = shelf.paths(couch.app.data.saves, "finished")
    assert replayable(load(path)) == game.match.events
    open_game(couch.app, load(path), path)
    record, album = couch.app.profiles.record(zoe), albums.open_album(couch.app.profiles, zoe)
    assert (record.caverns_games, record.caverns_wins, shelved(couch)) == (1, 0, [0, 1, 0])
    assert ids(album, "omen") == {game.match.position.dungeon.omen} and "lantern" not in ids(album, "sticker")
    assert [run.gave_up for run in couch.app.session.runs.of(zoe).runs] == [True] * (seats == 1)


@pytest.mark.parametrize(("seats", "answer"), [(1, "same"), (1, "anyway"), (2, "anyway")])
def test_a_restart_counts_the_old_dungeon_once_and_keeps_the_table(sit, seats, answer):
    couch = sit()
    zoe, old = under_way(couch, seats)
    couch.click("pause", "restart")
    assert ("same" in couch.controls) == (seats == 1)
    couch.click(answer)
    past_the_stickers(couch)
    new = couch.app.session.open.game
    assert (new.seats, new.match.decisions, new.match.seed == old.match.seed) == (old.seats, 0, answer == "same")
    assert new.id != old.id and (couch.app.profiles.record(zoe).caverns_games, shelved(couch)) == (1, [1, 1, 0])


def test_restarting_before_any_exploring_goes_on_no_record(sit):
    couch = sit()
    zoe, _old = under_way(couch, decisions=0)
    couch.key(pygame.K_ESCAPE)
    couch.click("restart", "anyway")
    assert (couch.app.profiles.record(zoe).caverns_games, shelved(couch)) == (0, [1, 0, 1])


def test_a_voyages_dungeon_can_only_be_given_up_and_then_tried_again(sit):
    couch = sit(game := sail(new_voyage("human,human"), "caverns weapon"))
    couch.click("pause")
    assert "restart" not in couch.controls
    couch.click("give-up", "anyway")
    assert isinstance(couch.scene, FinaleScene) and game.match.over and "retry" in couch.controls
    couch.click("review", "cat-1")
    assert game.seats[1].name in couch.words


def test_a_replay_a_lesson_and_the_camp_offer_neither(sit):
    couch, game = sit(), play(caverns_game(["human"]), 12, "easy")
    lesson = replace(game, match=Match(CavernsPosition(first_dungeon("mage")), "lesson"))
    for show, shown in (
        (watch_game, game),
        (open_game, lesson),
        (open_game, sail(new_voyage("human,human"), "camp shop")),
    ):
        show(couch.app, shown)
        couch.app.pause()
        couch.app.frame(0)
        assert "resume" in couch.controls and not {"restart", "give-up"} & set(couch.controls)


def test_continue_is_this_players_last_solo_run_whatever_was_played_since(sit):
    couch = sit()
    _zoe, hers = under_way(couch)
    open_game(couch.app, caverns_game(["human"]))
    open_game(
        couch.app, replace(caverns_game(["human"] * 2), seats=(*hers.seats, replace(hers.seats[0], figure="cat-rogue")))
    )
    couch = sit()
    couch.click("solo", "continue")
    game = couch.app.session.open.game
    assert (game.id, game.match.decisions) == (hers.id, hers.match.decisions)


def test_new_run_is_one_press_with_new_words_and_the_last_choices(sit):
    couch = sit()
    couch.click("solo")
    assert "continue" not in couch.controls
    couch.click("change", "cat-rogue", "mat-short", "by_the_book", "next")
    first = couch.app.session.open.game
    couch.app.session.leave()
    open_game(couch.app, play(first, level="easy"))
    couch.app.frame(0)
    assert "By the book" in couch.words
    couch.click("menu", "solo", "new")
    second = couch.app.session.open.game
    assert second.match.position.setup == first.match.position.setup and second.match.seed != first.match.seed
    assert second.match.position.setup.by_the_book


def test_drumming_on_restart_does_not_answer_its_question(sit):
    couch = sit()
    _zoe, game = under_way(couch)
    couch.click("pause")
    spot = couch.controls["restart"].rect.center
    at = couch.point("restart")
    for _press in range(4):
        couch.app.frame(0.6)
        couch.press(at)
        couch.app.frame(0)
    assert not game.match.over and couch.controls["anyway"].rect.collidepoint(spot)
