"""Hints, the danger overlay, and handing a seat over."""

from typing import get_args

import pytest

from game.bots import conclude
from game.bots.caverns import BOTS as CAVERNS_BOTS
from game.bots.caverns import advice as caverns_advice
from game.bots.island import BOTS
from game.bots.island import advice as island_advice
from game.island.danger import threats
from game.simulate import play_out
from scenes.caverns.advice import _reasons as caverns_reasons
from scenes.caverns.ending import EndingScene
from scenes.island.advice import _reasons as island_reasons
from scenes.island.peek import PeekScene
from scenes.island.podium import PodiumScene
from scenes.ui.widgets import Ui
from sprites.cache import size_of
from tests.scenes import caverns_player, island_player


@pytest.mark.parametrize(
    ("worded", "reason"), [(island_reasons, island_advice.Reason), (caverns_reasons, caverns_advice.Reason)]
)
def test_every_reason_has_words_and_a_picture(worded, reason):
    assert set(worded()) == set(get_args(reason))
    assert all(size_of(f"icons/{icon}") for _words, icon in worded().values() if icon.islower() and "{" not in icon)


def hinted(couch):
    """The control that the finger points at."""
    hinter = couch.scene.hinter
    if not hinter.on:
        couch.click("hint")
    couch.wait(lambda: not hinter.thinking, 0)
    return couch.app.controls.suggested


@pytest.mark.parametrize("adventure", [1, 4, 7])
def test_following_the_finger_plays_hards_move_on_the_island(sit, adventure):
    couch = sit(island_player.new_game("human,easy", [adventure]))
    couch.click("go")
    table = couch.scene.table
    for _ in range(14):
        couch.settle()
        if not hasattr(couch.scene, "table"):
            if "close" not in couch.controls:
                break
            couch.click("close")
        expected = table.position.copy()
        action = conclude(BOTS["hard"](expected.view(0), table.match.bot_luck()))
        played, play = [], table.match.play
        table.match.play = lambda seat, it, played=played, play=play, **how: played.append(it) or play(seat, it, **how)
        couch.click(hinted(couch))
        while not played:  # the shop takes three presses
            couch.click(couch.app.controls.suggested)
        del table.match.play
        assert played[0] == action
    assert table.match.decisions > 10


def test_following_the_finger_alone_ends_a_game_in_the_caverns(sit):
    couch, phases = sit(caverns_player.new_game("human,human", "advanced")), set()
    for _ in range(600):
        couch.settle()
        if isinstance(couch.scene, EndingScene):
            break
        if hasattr(couch.scene, "table"):
            phases.add(couch.scene.phase)
            control = hinted(couch)
            assert control in couch.scene.hinter.hint.controls()
            couch.click(control)
        else:
            couch.click("anyway" if "anyway" in couch.controls else "close")
    assert isinstance(couch.scene, EndingScene)
    assert phases >= {"move", "weapon", "help", "option"}


def test_once_a_seat_has_looked_into_a_cage_its_hint_is_for_its_eyes_only_and_never_spoken(sit):
    game = island_player.new_game("human,human", [4])

    def has_looked():
        adventure = game.match.position.adventure
        return adventure and any(game.match.position.to_act in cage.seen_by for cage in adventure.cages.values())

    while not has_looked():
        play_out(game.match, [BOTS["normal"]] * 2, limit=1)
    couch = sit(game)
    couch.app.change_setting("read_aloud", True)
    couch.settle()
    table_scene = couch.scene
    couch.click("hint")
    assert isinstance(couch.scene, PeekScene)
    for _ in range(200):
        couch.app.update(0)
    couch.app.draw()
    reasons = {words for words, _icon in island_reasons().values()}
    assert not reasons & set(couch.words)
    assert "look away" in couch.said[-1]
    said = len(couch.said)
    couch.click("peek")
    assert reasons & set(couch.words)
    assert "say-again" not in couch.controls
    assert len(couch.said) == said
    couch.click("hide")
    assert not table_scene.hinter.on
    assert not reasons & set(couch.words)


def test_the_danger_overlay_marks_the_threatened_squares_and_is_remembered(sit, monkeypatch):
    game, marked = island_player.new_game("human,easy", [6]), []
    while game.match.decisions < 20 or game.match.position.to_act:
        play_out(game.match, [BOTS["normal"]] * 2, limit=1)
    couch = sit(game)
    couch.settle()
    monkeypatch.setattr(Ui, "cover", lambda _ui, name, rect, *_: name == "marks/danger" and marked.append(rect))
    couch.app.draw()
    assert not marked
    couch.click("danger")
    squares = threats(couch.scene.table.position.adventure, 0)
    assert marked == [couch.scene.field.layout.cell(square) for square in squares] != []
    assert sit().app.settings.danger


def test_a_seat_handed_to_a_bot_stays_so_in_the_save_and_the_game_runs_to_its_end(sit):
    couch = sit(island_player.new_game("human,easy", [1]))
    couch.click("go")
    couch.settle()
    couch.click("pause", "seats", "normal-0", "close", "menu")
    couch = sit()
    couch.click("continue")
    assert [seat.player for seat in couch.scene.table.seats] == ["normal", "easy"]
    couch.wait(lambda: isinstance(couch.scene, PodiumScene))


def test_a_person_takes_a_bots_seat_in_the_middle_of_its_turn(sit):
    game = caverns_player.new_game("normal,normal")
    play_out(game.match, [CAVERNS_BOTS["normal"]] * 2, limit=15)
    couch = sit(game)
    couch.app.update(0.1)
    couch.app.draw()
    couch.click("pause", "seats", "human-1", "close", "resume")
    couch.settle()
    assert couch.scene.table.asking == 1
    assert couch.scene.table.position.setup.people == (1,)
    caverns_player.play(couch)
    assert isinstance(couch.scene, EndingScene)
