"""Adventures 1, 2, 3 and 6."""

import pytest

from game.island.actions import PickUp, Place, Step
from tests.island.rulebook import HIT, new_game, playing


@pytest.mark.parametrize("number", [1, 2])
def test_1a_each_player_puts_one_pet_beside_his_hero_right_after_him(number):
    game = new_game([number], """
        .  #   .  .  .
        .  @2  .  .  @2
        .  T   .  .  .
    """, seats=2)  # fmt: skip
    game.begin(dice="dofus lock")
    game.place(W="B2")
    assert (game.movers, game.may(Place, "w")) == ("w", "A2 C2")
    game.place(w="C2")
    assert (game.where("X"), game.movers) == ("E2", "x")
    game.place(x="E1")
    game.done("W")
    assert (game.movers, game.points) == ("w", (2, 0))


def test_1b_a_hero_catches_an_enemy_pet_by_stepping_onto_it():
    game = playing(1, "W . x . w X y Y")
    game.walk("W", "B1 C1")
    assert (game.chest("W"), game.where("x"), game.where("W")) == ("x", None, None)


def test_1b_the_catch_needs_an_mp():
    game = playing(1, "W . . . x X w")
    game.walk("W", "B1 C1 D1")
    assert game.may(Step, "W") == ""


def test_1b_nobody_catches_his_own_pet_and_pets_catch_nothing():
    game = playing(1, "W w x X")
    assert game.may(Step, "W") == ""
    game.done("W")
    assert game.may(Step, "w") == ""


def test_1b_the_pet_of_a_finished_hero_goes_on_fleeing():
    game = playing(1, "W x . w . X y Y")
    game.walk("W", "B1")
    game.walk("w", "C1 B1")
    game.pass_to("W")
    game.walk("w", "A1")
    assert game.where("w") == "A1"


def test_1b_losing_a_pet_costs_no_rank():
    game = playing(1, "W x . X y w Y")
    game.walk("W", "B1")
    game.pass_to("X")
    game.walk("X", "E1")
    game.stop()
    assert game.glory == (3, 2, 1)


@pytest.mark.parametrize("number", [1, 2])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_1c_after_round_20_those_with_no_catch_rank_third_for_1_gg(number, seats):
    game = playing(number, " ".join(["W w", "X x", "Y y", "Z z"][:seats]))
    game.pass_rounds(19)
    assert not game.over
    game.pass_rounds(1)
    assert (game.ranks, game.glory) == ((3,) * seats, (1,) * seats)


def test_1c_an_earlier_catch_keeps_its_award():
    game = playing(1, "W x X w Y y Z z")
    game.walk("W", "B1")
    game.pass_rounds(20)
    assert (game.ranks, game.glory) == ((1, 3, 3, 3), (3, 1, 1, 1))


@pytest.mark.parametrize(("number", "limit"), [(1, 20), (2, 20), (3, 5), (4, 40), (5, 25), (6, 5), (7, 16)])
def test_every_round_says_how_near_the_limit_is_so_that_it_can_be_announced(number, limit):
    game = playing(number, "W . $ . X")
    game.pass_rounds(limit - 1)
    assert [event.rounds_left for event in game.seen("round-began")] == list(range(limit, 0, -1))
    assert game.adventure.stage.numbers.warning_rounds == 3


@pytest.mark.parametrize(("number", "ap"), [(3, 2), (6, 6), (7, 6)])
def test_3a_picking_up_the_kama_under_the_hero_costs_1_ap(number, ap):
    game = playing(number, "W $ $ . X")
    assert not game.allowed(PickUp, "W")
    game.walk("W", "B1")
    game.pick_up("W")
    assert (game.purse("W"), game.kamas, game.points) == (1, "C1", (2, ap - 1))
    assert not game.allowed(PickUp, "W")


def test_3a_no_ap_no_kama():
    game = playing(3, "W$ $ $ . X")
    for square in ("B1", "C1"):
        game.pick_up("W")
        game.walk("W", square)
    assert not game.allowed(PickUp, "W")


@pytest.mark.parametrize("number", [3, 6])
def test_3a_there_are_no_pets(number):
    game = new_game([number], "@2 . $ o @2", seats=2)
    game.begin(dice="dofus lock")
    game.place(W="A1")
    game.done("W")
    game.done("X")
    assert (game.movers, game.adventure.round) == ("W", 2)


@pytest.mark.parametrize("number", [3, 6])
def test_3b_the_last_kama_ends_it_and_the_fullest_chest_wins(number):
    game = playing(number, "W$ $ . X$")
    game.pick_up("W")
    game.walk("W", "B1")
    game.pick_up("W")
    game.done("W")
    game.pick_up("X")
    assert (game.over, game.ranks) == (True, (1, 2))


@pytest.mark.parametrize("number", [3, 6])
def test_3b_five_whole_rounds_with_no_pick_up_end_it(number):
    game = playing(number, "W . $ X$")
    game.pass_rounds(4)
    game.done("W")
    game.pick_up("X")
    game.done("X")
    game.pass_rounds(4)
    assert not game.over
    game.pass_rounds(1)
    assert (game.over, game.adventure.round, game.ranks) == (True, 10, (2, 1))


def test_6a_a_knocked_out_hero_keeps_his_kamas_and_ranks_by_them():
    game = playing(6, "W . X . Y$")
    game.give_kamas(W=2, X=5)
    game.wound(X=1)
    game.fireball("W", "C1", dice=HIT)
    game.done("W")
    game.pick_up("Y")
    assert (game.purse("X"), game.ranks) == (5, (2, 1, 3))


@pytest.mark.parametrize(("saved", "ranks"), [(2, (1, 2)), (3, (1, 1)), (4, (2, 1))])
def test_6a_the_last_hero_standing_is_given_the_kamas_that_remain(saved, ranks):
    game = playing(6, "W X $ $ $")
    game.give_kamas(X=saved)
    game.wound(X=1)
    game.punch("W", "B1", dice=HIT)
    assert (game.purse("W"), game.kamas, game.ranks) == (3, "", ranks)
