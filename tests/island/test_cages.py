"""Adventure 4 and the option "open cages"."""

import pytest

from game.island.actions import Begin, Deal, Step
from game.island.pieces import PETS
from game.luck import Luck
from tests.island.rulebook import NAMES, new_game, playing, seat

TWELVE = """
    o  o  o  o  o  o
    o  o  o  o  o  o
"""
DEAL = "z4 w x y  w3 x3 y3 z3  w4 x4 y4 z"


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_4a_twelve_cages_hold_every_colours_pets_whoever_plays(seats):
    game = new_game([4], TWELVE, seats)
    game.begin(deal=DEAL, dice="dofus" + " lock" * (seats - 1))
    assert [NAMES[game.adventure.cages[square].pet] for square in range(12)] == DEAL.split()
    assert game.knows("W") == game.knows(None) == {}
    assert not game.seen("placed")


def test_4a_the_shuffle_is_fair():
    position = new_game([4], TWELVE, 2).position
    position.apply(Begin())
    for dealt, pet in enumerate(PETS):
        assert list(position.chance_outcomes()) == [(Deal(other), 1) for other in PETS[dealt:]]
        position.apply(Deal(pet))


def test_4b_a_punch_adds_one_injury_with_no_dice_and_only_the_puncher_sees_inside():
    game = playing(4, "W [w3] X")
    game.punch("W", "B1")
    assert (game.cages, game.chest("W"), game.points) == ("B1", "", (3, 1))
    assert (game.knows("W"), game.knows("X"), game.knows(None)) == ({"B1": "w3"}, {}, {})


def test_4b_injuries_are_public_and_add_up_across_players():
    game = playing(4, "W [x] X")
    game.punch("W", "B1")
    assert game.position.view(seat("X")).known.adventure.cages[1].injuries == 1
    game.done("W")
    game.punch("X", "B1")
    assert game.chest("X") == "x"


def test_4c_the_puncher_takes_his_own_pet_at_once_and_the_cage_goes():
    game = playing(4, "W [w] . X")
    game.punch("W", "B1")
    game.pass_to("W")
    game.punch("W", "B1")
    assert (game.chest("W"), game.cages, game.where("w"), game.may(Step, "W")) == ("w", "", None, "B1")


def test_4c_anothers_pet_waits_hidden_and_in_the_way_until_its_owner_punches():
    game = playing(4, "W [x] X")
    for _ in range(3):
        game.punch("W", "B1")
        game.pass_to("W")
    assert (game.cages, game.chest("W"), game.chest("X"), game.may(Step, "W")) == ("B1", "", "", "")
    assert (game.knows("X"), game.adventure.cages[1].injuries) == ({}, 2)
    game.done("W")
    game.punch("X", "B1")
    assert (game.cages, game.chest("X")) == ("", "x")


@pytest.mark.parametrize(("punches", "could_belong_to"), [(1, "wxyz"), (2, "xyz")])
def test_4c_everybody_can_tell_that_a_pet_left_in_a_broken_cage_is_not_the_punchers(punches, could_belong_to):
    game = playing(4, "W [y] X")
    for _ in range(punches):
        game.punch("W", "B1")
        game.pass_to("W")
    view, luck = game.position.view(seat("X")), Luck("seed", "guess")
    assert {NAMES[view.sample(luck).adventure.cages[1].pet][0] for _ in range(60)} == set(could_belong_to)


def test_4c_a_decoy_never_leaves():
    game = playing(4, "W [z] X")
    for hero in "WXWX":
        game.punch(hero, "B1")
        game.done(hero)
    assert (game.cages, game.chest("W"), game.chest("X")) == ("B1", "", "")


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_4d_a_hero_with_his_three_pets_finishes_on_a_four_player_start(seats):
    game = playing(4, "W @2 @3 @4 . X", seats)
    game.give_pets(W="w w3 w4")
    game.walk("W", "B1 C1")
    assert game.where("W") == "C1"
    game.walk("W", "D1")
    assert (game.where("W"), game.adventure.finishers) == (None, (seat("W"),))


def test_4d_two_pets_are_not_enough():
    game = playing(4, "W @4 . [w] X")
    game.give_pets(W="w3 w4")
    game.walk("W", "B1")
    assert game.where("W") == "B1"


def test_4d_freeing_the_third_pet_from_a_start_square_finishes_at_once():
    game = playing(4, "W@4 [w] [x] X")
    game.give_pets(W="w3 w4")
    game.punch("W", "B1")
    game.pass_to("W")
    game.punch("W", "B1")
    game.stop()
    assert game.glory == (3, 2)


def test_4e_the_game_remembers_what_each_player_has_seen():
    game = playing(4, "[y] W [z] X [w]")
    for hero, square in [("W", "A1"), ("X", "E1"), ("W", "C1")]:
        game.punch(hero, square)
        game.done(hero)
    game.pass_rounds(3)
    assert (game.knows("W"), game.knows("X"), game.knows(None)) == ({"A1": "y", "C1": "z"}, {"E1": "w"}, {})


@pytest.mark.parametrize(("open_cages", "known"), [(False, [True, False, False]), (True, [True, True, True])])
def test_4e_the_event_of_a_look_names_its_audience(open_cages, known):
    game = playing(4, "W [y] X", open_cages=open_cages)
    game.punch("W", "B1")
    (look,) = game.seen("looked")
    assert [look.known_to(viewer) for viewer in (seat("W"), seat("X"), None)] == known


def test_open_cages_shows_every_look_to_all_but_no_other_cage():
    game = playing(4, "W [y] X [z]", open_cages=True)
    game.punch("W", "B1")
    assert game.knows("W") == game.knows("X") == game.knows(None) == {"B1": "y"}


def test_4f_after_round_40_the_rest_rank_by_pets_freed():
    game = playing(4, "W @4 . X . Y . Z")
    game.give_pets(W="w w3 w4", X="x", Y="y y3 y4", Z="z")
    game.walk("W", "B1")
    game.pass_rounds(39)
    assert not game.over
    game.pass_rounds(1)
    assert (game.ranks, game.glory) == ((1, 3, 2, 3), (3, 1, 2, 1))


def test_4f_with_no_finisher_the_most_pets_freed_comes_first():
    game = playing(4, "W . X")
    game.give_pets(X="x")
    game.pass_rounds(40)
    assert game.glory == (2, 3)
