"""What pointing at a square would do, or why it would do nothing."""

from typing import get_args

import pytest

from game.island import attacks, plans
from game.island.actions import Cast, PickUp
from tests.island.rulebook import HIT, PIECE, playing


def plan_for(game, square, spell=None, piece="W"):
    return plans.plans(game.adventure, PIECE[piece], spell).get(game.square(square))


def path(game, plan):
    return " ".join(map(game.grid.name, plan.path))


def test_a_walk_goes_round_obstacles_as_far_as_the_mp():
    game = playing(1, """
        W  #  .  .
        .  .  .  X
    """)  # fmt: skip
    assert game.names(plans.plans(game.adventure, PIECE["W"])) == "A2 B2 C2"
    assert path(game, plan_for(game, "C2")) == "A2 B2 C2"


@pytest.mark.parametrize(
    ("picture", "way"), [("W . X \n . . . \n . . .", "A2 B2"), ("W . . \n . . . \n X . .", "B1 B2")]
)
def test_of_two_equal_ways_the_one_past_no_enemy_is_taken(picture, way):
    game = playing(2, picture)
    plan = plan_for(game, "B2")
    assert (path(game, plan), plan.locks) == (way, 0)


def test_a_safe_way_is_taken_even_if_it_is_longer():
    game = playing(2, """
        .  X  .
        W  .  .
        .  .  .
    """)  # fmt: skip
    assert (path(game, plan_for(game, "C2")), plan_for(game, "C2").locks) == ("B2 C2", 1)
    game.adventure.mp = 4
    assert (path(game, plan_for(game, "C2")), plan_for(game, "C2").locks) == ("A3 B3 C3 C2", 0)


def test_every_lock_roll_on_the_way_is_counted():
    game = playing(2, """
        X  Y  .
        W  .  .
        #  Z  .
    """)  # fmt: skip
    assert [plan_for(game, square).locks for square in ("B2", "C2", "C1")] == [1, 3, 3]


def test_a_catch_ends_the_walk():
    game = playing(1, "W x . X w")
    assert game.names(plans.plans(game.adventure, PIECE["W"])) == "B1"


def test_a_finish_square_ends_the_walk_of_a_hero_who_has_his_pets():
    game = playing(4, """
        W    @4  .  X
        [w4] [y] .  .
    """)  # fmt: skip
    assert game.names(plans.plans(game.adventure, PIECE["W"])) == "B1 C1 A2 B2 C2"
    game.give_pets(W="w w3 w4")
    assert game.names(plans.plans(game.adventure, PIECE["W"])) == "B1 A2"


def test_a_kama_is_picked_up_at_the_end_of_the_walk_if_there_is_ap():
    game = playing(3, "W$ $ $ . X")
    assert plan_for(game, "A1").actions == [PickUp(PIECE["W"])]
    for square in ("A1", "B1"):
        for action in plan_for(game, square).actions:
            game.do(action)
    assert (game.purse("W"), plan_for(game, "C1").then) == (2, None)


@pytest.mark.parametrize(
    ("picture", "ap", "purse", "picks_up"),
    [
        ("W &$ . . . . X", 1, 2, False),
        ("W $ . & . . X", 1, 2, False),
        ("W &$ . . . . X", 6, 2, False),  # a pet and an attack take all six
        ("W &$ . . . . X", 2, 2, True),
        ("W &$ . . . . X", 1, 1, True),
        ("W $ . . & . X", 1, 2, True),
    ],
)
def test_a_walk_leaves_a_kama_whose_pick_up_would_cost_a_pet(picture, ap, purse, picks_up):
    game = playing(7, picture)
    game.adventure.kamas, game.adventure.ap, game.adventure.purses[0] = (1,), ap, purse
    assert (plan_for(game, "B1").then is not None) == picks_up


def test_pointing_at_an_enemy_walks_up_and_punches():
    game = playing(5, "W . . . x x3 x4 X")
    *steps, punch = plan_for(game, "E1").actions
    for step in steps:
        game.do(step)
    game.do(punch, dice=HIT)
    assert (game.where("W"), game.injuries("x")) == ("D1", 1)


def test_pointing_at_a_cage_walks_up_and_punches():
    game = playing(4, "W . [x] X")
    plan = plan_for(game, "C1")
    assert (path(game, plan), plan.then) == ("B1", Cast(PIECE["W"], "punch", game.square("C1")))


@pytest.mark.parametrize(
    ("picture", "spell", "way", "attack"),
    [
        ("W . . X", None, "", "fireball"),
        ("W . . X", "punch", "B1 C1", "punch"),
        (". . W X", None, "", "punch"),
        (". . W X", "fireball", "", "fireball"),
        (". . . X \n W . . .", None, "A1", "fireball"),
    ],
)
def test_the_attack_that_needs_the_least_walking_is_chosen_unless_one_is_asked_for(picture, spell, way, attack):
    game = playing(6, picture)
    plan = plan_for(game, "D1", spell)
    assert (path(game, plan), plan.then.spell) == (way, attack)


def test_an_attack_is_made_from_the_safest_square_not_the_nearest():
    game = playing(7, """
        .  Y  .
        W  .  .
        .  .  .
        #  #  X
    """)  # fmt: skip
    plan = plan_for(game, "C4")
    assert (path(game, plan), plan.locks) == ("A3 B3 C3", 0)


def test_a_hero_does_not_hide_a_target_from_where_he_plans_to_stand():
    game = playing(6, ". W . X")
    assert [cast.square for cast in attacks.casts(game.adventure, PIECE["W"], game.square("A1"))] == [game.square("D1")]


def test_a_waiting_pet_has_plans_of_its_own():
    game = playing(7, "W w . . X")
    game.done("W")
    plan = plan_for(game, "E1", piece="w")
    assert (path(game, plan), plan.then) == ("C1 D1", Cast(PIECE["w"], "punch", game.square("E1")))


def spend_mp(game):
    game.walk("W", "B1 A1 B1")


def spend_ap(game):
    game.punch("W", "B1", dice=HIT)


def call_the_pet(game):
    game.done("W")


REFUSALS = [
    ("bush", 1, "W # X", None, "B1"),
    ("totem", 1, "W T X", None, "B1"),
    ("friend", 7, "W w X", None, "B1"),
    ("taken", 4, "W X", None, "B1"),
    ("pets-cannot-catch", 1, "W w x X", call_the_pet, "C1"),
    ("no-mp", 1, "W . . X", spend_mp, "C1"),
    ("too-far", 1, "W . . . . X", None, "E1"),
    ("too-far", 1, "W . . . x X", None, "E1"),
    ("no-way", 1, "W # . X", None, "C1"),
    ("no-ap", 6, "W X $", spend_ap, "B1"),
    ("out-of-reach", 4, "W . . . . [w] X", None, "F1"),
    ("out-of-reach", 5, "W . . . . X", None, "F1"),
    ("out-of-reach", 6, "W # . . . . X", None, "G1"),
    ("out-of-reach", 7, "W w # X", call_the_pet, "D1"),
    ("not-in-line", 6, "W # \n # X", None, "B2"),
    ("totem-hides", 6, "W T X", None, "C1"),
    ("figure-hides", 6, "W Y X", None, "C1"),
]


@pytest.mark.parametrize(("reason", "number", "picture", "before", "square"), REFUSALS)
def test_a_square_with_no_plan_has_a_reason(reason, number, picture, before, square):
    game = playing(number, picture)
    if before:
        before(game)
    assert plan_for(game, square, piece=game.movers) is None
    assert plans.refusal(game.adventure, PIECE[game.movers], game.square(square)) == reason


def test_a_punch_that_was_asked_for_is_refused_as_a_punch():
    game = playing(6, "W # X")
    assert plan_for(game, "C1", "punch") is None
    assert plans.refusal(game.adventure, PIECE["W"], game.square("C1"), "punch") == "out-of-reach"


def test_every_refusal_has_a_case():
    assert {reason for reason, *_ in REFUSALS} == set(get_args(plans.Refusal))
