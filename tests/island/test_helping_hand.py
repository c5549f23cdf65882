"""The helping hand on the islands."""

from dataclasses import astuple, replace
from itertools import pairwise

import pytest

from game.bots import conclude
from game.bots.island import BOTS
from game.hands import HANDS
from game.island.actions import Step
from game.island.danger import threats
from game.island.setup import Gift
from game.luck import Luck
from maps.island.adventures import boxed_chapters
from tests.island.rulebook import CRITICAL, HIT, PIECE, playing

CHASE = """
    W  w  .  .  .  .  .
    .  .  .  .  .  x  X
"""


def points_by_round(game, hero, rounds):
    found = []
    for _ in range(rounds):
        game.pass_to(hero)
        found.append((game.adventure.mp, game.adventure.ap))
        game.done(hero)
    return found


def test_extra_steps_last_for_their_rounds_and_are_the_heros_alone():
    game = playing(1, CHASE, gifts={"X": Gift(mp=1, rounds=2)})
    assert game.adventure.mp == 3
    assert points_by_round(game, "X", 1) == [(4, 0)]
    assert (game.adventure.movers, game.adventure.mp) == ((PIECE["x"],), 2)
    assert points_by_round(game, "X", 2) == [(4, 0), (3, 0)]


def test_a_gift_with_no_rounds_lasts_for_the_whole_adventure():
    game = playing(1, CHASE, gifts={"X": Gift(mp=1)})
    assert points_by_round(game, "X", 12) == [(4, 0)] * 12


def test_fair_start_still_takes_a_step_from_a_helped_first_player():
    game = playing(1, CHASE, gifts={"W": Gift(mp=1, rounds=1)}, fair_start=True)
    assert game.adventure.mp == 3


def test_extra_ap_open_a_cage_in_one_turn():
    game = playing(4, "W [w] [x] X", gifts={"W": Gift(ap=4, rounds=1)})
    game.punch("W", "B1")
    game.punch("W", "B1")
    assert game.adventure.trophies[0] == (PIECE["w"],)
    game.done("W")
    game.punch("X", "C1")
    assert not game.may("punch", "X")


def test_extra_hearts_put_off_the_knock_out_of_a_hero_and_of_his_pets():
    game = playing(5, "x W X w\nx3 . . x4", gifts={"X": Gift(hp=2, pet_hp=1)})
    assert [game.adventure.hearts(PIECE[name]) for name in ("W", "w", "X", "x", "x3", "x4")] == [6, 2, 8, 3, 4, 5]
    game.punch("W", "A1", CRITICAL)
    assert game.where("x") == "A1"
    game.done("W")
    game.pass_to("W")
    game.adventure.injuries[PIECE["X"]] = 6
    game.punch("W", "C1", HIT)
    assert game.where("X") == "C1"


@pytest.mark.parametrize(("hunter", "pet", "rounds", "reach"), [("X", "w", 1, 4), ("W", "x", 1, 3), ("W", "x", 2, 4)])
def test_the_danger_is_that_of_the_hunters_next_turn(hunter, pet, rounds, reach):
    """W's first turn has begun, so his next is in round 2."""
    game = playing(1, "W . . . . . w x . . . . . X", gifts={hunter: Gift(mp=1, rounds=rounds)})
    assert len(threats(game.adventure, PIECE[pet])) == reach


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bots_pet_runs_out_of_a_helped_hunters_reach(level):
    game = playing(1, "W # . . w . . X # x", gifts={"X": Gift(mp=1)})
    game.done("W")
    while game.position.to_act == 0:
        game.do(conclude(BOTS[level](game.position.view(0), Luck("flee", "bot"))))
    assert game.where("w") == "C1"


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_helped_bot_uses_its_extra_step(level):
    game = playing(1, "w W . . . x . X", gifts={"W": Gift(mp=1, rounds=1)})
    for _ in range(4):
        action = conclude(BOTS[level](game.position.view(0), Luck("catch", "bot")))
        assert isinstance(action, Step)
        game.do(action)
    assert game.adventure.finishers == (0,)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_helped_bot_uses_its_second_punch(level):
    game = playing(4, "@4 W [w] . [x] X\n. . . . . .", gifts={"W": Gift(ap=4, rounds=1)})
    while game.position.to_act == 0:
        game.do(conclude(BOTS[level](game.position.view(0), Luck("punch", "bot"))))
    assert game.adventure.trophies[0] == (PIECE["w"],)


@pytest.mark.parametrize("number", range(1, 8))
def test_each_level_gives_something_that_counts_and_never_less_of_a_thing_than_the_one_below(number):
    rules = boxed_chapters()[number].rules
    assert len(rules.gifts) == len(HANDS) - 1
    sizes = [
        (0,) * 5,
        *(astuple(replace(gift, rounds=gift.rounds or 99 * bool(gift.mp or gift.ap))) for gift in rules.gifts),
    ]
    assert sizes[0] != sizes[1] != sizes[-1]
    for less, more in pairwise(sizes):
        assert all(one <= other for one, other in zip(less, more, strict=True) if other)
    assert "fight" in rules.skills or not any(gift.hp or gift.pet_hp for gift in rules.gifts)
