"""Adventures 5 and 7."""

import pytest

from game.island.actions import Buy, PickUp, Step
from tests.island.rulebook import HIT, new_game, playing, seat


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_5a_the_pets_are_dealt_face_up_and_absent_colours_are_removed(seats):
    deal = "z4 w x y  w3 x3 y3 z3  w4 x4 y4 z"
    game = new_game([5], "o o o o o o o o o o o o", seats)
    game.begin(deal=deal, dice="dofus" + " lock" * (seats - 1))
    for column, pet in zip("ABCDEFGHIJKL", deal.split(), strict=True):
        assert game.where(pet) == (f"{column}1" if seat(pet) < seats else None)
    assert game.cages == ""
    assert [event.audience for event in game.seen("placed")] == [None] * 3 * seats


def test_5b_the_third_enemy_pet_meets_the_goal():
    game = playing(5, "y X w w3 w4 \n W x . . Y")
    game.give_pets(W="x3")
    game.wound(x=1, y=1)
    game.punch("W", "B2", dice=HIT)
    assert game.where("W") == "A2"
    game.pass_to("W")
    game.punch("W", "A1", dice=HIT)
    assert (game.where("W"), game.adventure.finishers) == (None, (seat("W"),))


def test_5b_a_hero_can_be_knocked_out_but_does_not_count():
    game = playing(5, "W X x")
    game.give_pets(W="x3 x4")
    game.wound(X=1)
    game.punch("W", "B1", dice=HIT)
    assert (game.where("X"), game.chest("W"), game.adventure.finishers) == (None, "x3 x4", ())


def test_5b_a_knocked_out_heros_pets_play_on_and_can_meet_the_goal():
    game = playing(5, "W X w x x3 x4")
    game.give_pets(X="w3 w4")
    game.wound(X=1, w=1)
    game.punch("W", "B1", dice=HIT)
    game.pass_to("X")
    game.punch("x", "C1", dice=HIT)
    game.stop()
    assert game.glory == (2, 3)


def test_5b_the_last_injury_takes_the_credit():
    game = playing(5, "W y x X y3 y4 Y")
    game.punch("W", "B1", dice=HIT)
    game.pass_to("X")
    game.done("X")
    game.punch("x", "B1", dice=HIT)
    assert (game.chest("W"), game.chest("X")) == ("", "y")


def test_5c_a_finished_players_pets_move_and_are_targets_but_no_longer_attack():
    game = playing(5, """
        W  x  w  X  w3  w4
        .  .  .  .  y   Y
    """)  # fmt: skip
    game.give_pets(W="x3 x4")
    game.wound(x=1, w=1)
    game.punch("W", "B1", dice=HIT)
    for _ in range(2):
        assert (game.may(Step, "w"), game.may("punch", "w")) == ("B1 C2", "")
        game.pass_to("W")
    game.pass_to("X")
    game.punch("X", "C1", dice=HIT)
    assert game.chest("X") == "w"


def test_5c_a_pet_that_meets_the_goal_takes_its_hero_off_and_disarms_the_rest():
    game = playing(5, "W w x w3 X w4 y Y")
    game.give_pets(W="x3 x4")
    game.wound(x=1)
    game.done("W")
    game.punch("w", "C1", dice=HIT)
    game.done("w")
    assert (game.where("W"), game.movers, game.may("punch", "w3")) == (None, "w3 w4", "")


def test_5d_it_ends_when_nobody_left_can_still_reach_three():
    game = playing(5, "W x X Y w")
    game.give_pets(W="x3 x4", X="y", Y="")
    game.wound(x=1)
    game.punch("W", "B1", dice=HIT)
    assert (game.over, game.ranks, game.glory) == (True, (1, 2, 3), (3, 2, 1))


def test_5d_it_goes_on_while_one_player_can():
    game = playing(5, "W x X Y w")
    game.give_pets(W="x3 x4", X="y y3")
    game.wound(x=1)
    game.punch("W", "B1", dice=HIT)
    assert (game.over, game.offered_to_play_on) == (False, None)


def test_5d_a_player_with_no_piece_left_cannot_reach_three():
    game = playing(5, "W x w Y")
    game.give_pets(W="x3 x4", X="y y3")
    game.wound(x=1)
    game.punch("W", "B1", dice=HIT)
    assert (game.over, game.ranks) == (True, (1, 2, 3))


def test_5d_after_round_25_the_rest_rank_by_knock_outs():
    game = playing(5, "W w X x Y y Z z")
    game.give_pets(W="x3", X="w3 w4", Y="z3")
    game.pass_rounds(24)
    assert not game.over
    game.pass_rounds(1)
    assert (game.ranks, game.glory) == ((2, 1, 2, 4), (2, 3, 2, 1))


SHOP = """
    .  .   .  .
    #  W&  .  .
    .  .   .  X
"""


@pytest.mark.parametrize(("kamas", "for_sale"), [(1, ""), (2, "w"), (3, "w"), (4, "w w3"), (5, "w w3"), (6, "w w3 w4")])
def test_7a_a_hero_is_offered_those_of_his_pets_that_he_can_pay_for(kamas, for_sale):
    game = playing(7, SHOP)
    game.give_kamas(W=kamas)
    assert game.for_sale("W") == for_sale


def test_7a_each_costs_1_ap_and_2_4_or_6_kamas_and_goes_on_a_free_neighbour():
    game = playing(7, SHOP)
    game.give_kamas(W=12)
    for pet, hp, free, purse, ap in [("w3", 3, "B1 C2 B3", 8, 5), ("w", 2, "C2 B3", 6, 4), ("w4", 4, "B3", 0, 3)]:
        assert game.may(Buy, "W") == free
        game.buy(pet, free[:2])
        assert (game.where(pet), game.purse("W"), game.points) == (free[:2], purse, (3, ap))
        assert game.adventure.hearts(game.adventure.bought[-1]) == hp


def test_7a_no_purchase_off_a_demon_square_or_without_ap():
    elsewhere, spent = playing(7, SHOP), playing(7, ". W& . X")
    elsewhere.give_kamas(W=6)
    elsewhere.walk("W", "B1")
    spent.give_kamas(W=6)
    spent.pick_up("W")
    spent.fireball("W", "D1", dice=HIT)
    assert elsewhere.for_sale("W") == spent.for_sale("W") == ""


def test_7a_pets_neither_pick_up_nor_buy():
    game = playing(7, "W w& . X")
    game.give_kamas(W=12)
    game.done("W")
    assert game.allowed(PickUp, "w") == game.allowed(Buy, "w") == []


def test_7a_the_last_kama_ends_nothing():
    game = playing(7, "W$ . X")
    game.pick_up("W")
    assert not game.over


def test_7b_a_bought_pet_plays_in_the_same_turn():
    game = playing(7, SHOP)
    game.give_kamas(W=2)
    game.buy("w", "C2")
    game.done("W")
    game.walk("w", "D2")
    game.punch("w", "D3", dice=HIT)
    assert game.injuries("X") == 1


def test_7b_a_knocked_out_pet_can_be_bought_again_and_comes_back_unhurt():
    game = playing(7, ". W& . X")
    game.give_kamas(W=12)
    game.buy("w", "C1")
    assert game.for_sale("W") == "w3 w4"
    game.wound(w=1)
    game.pass_to("X")
    game.punch("X", "C1", dice=HIT)
    game.pass_to("W")
    assert (game.where("w"), game.for_sale("W")) == (None, "w w3 w4")
    game.buy("w", "A1")
    assert (game.injuries("w"), game.purse("W"), game.for_sale("W")) == (0, 8, "w3 w4")
    game.done("W")
    assert game.movers == "w"


def test_7b_no_free_neighbour_no_purchase():
    game = playing(7, "# W& X")
    game.give_kamas(W=12)
    assert game.for_sale("W") == ""


def test_7c_a_knocked_out_heros_pets_leave_with_him():
    game = playing(7, "W X x x4 y Y")
    game.wound(X=1)
    game.punch("W", "B1", dice=HIT)
    assert [game.where(pet) for pet in ("x", "x4", "y")] == [None, None, "E1"]
    game.done("W")
    assert game.movers == "Y"


@pytest.mark.parametrize(
    ("row", "ranks", "glory"),
    [("W X", (1, 2), (3, 2)), ("W X Y", (1, 3, 2), (3, 1, 2)), ("W Y X Z", (1, 3, 4, 2), (3, 1, 1, 2))],
)
def test_7c_rank_is_the_reverse_order_of_knock_outs(row, ranks, glory):
    game = playing(7, row)
    for hero in row.split()[1:]:
        game.pass_to("W")
        game.wound(**{hero: 1})
        game.fireball("W", game.where(hero), dice=HIT)
    assert (game.ranks, game.glory) == (ranks, glory)


def test_7d_from_the_end_of_round_16_the_volcano_injures_every_hero_with_no_roll():
    game = playing(7, "W w . X")
    game.pass_rounds(15)
    game.pass_to("X")
    assert game.injuries("W") == game.injuries("X") == 0
    game.done("X")
    assert game.injuries("W") == game.injuries("X") == 1
    game.pass_rounds(2)
    assert (game.injuries("W"), game.injuries("X"), game.injuries("w")) == (3, 3, 0)


@pytest.mark.parametrize(
    ("hearts", "last_round", "ranks"),
    [((8, 8), 23, (1, 1)), ((1, 2), 16, (2, 1)), ((2, 2, 1), 17, (1, 1, 3)), ((1, 3, 1, 2), 17, (3, 1, 3, 2))],
)
def test_7d_heroes_that_fall_together_share_a_rank(hearts, last_round, ranks):
    heroes = "WXYZ"[: len(hearts)]
    game = playing(7, " ".join(heroes))
    game.wound(**dict(zip(heroes, hearts, strict=True)))
    game.pass_rounds(last_round)
    assert (game.over, game.ranks) == (True, ranks)
