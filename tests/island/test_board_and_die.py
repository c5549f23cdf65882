"""B1-B6, D1 and D2."""

from fractions import Fraction
from itertools import product

import pytest

from game.island import die
from game.island.actions import Cast, Step
from maps.island.adventures import boxed_chapters
from tests.island.rulebook import HIT, new_game, playing


def test_B1_neighbours_share_an_edge():
    game = playing(5, """
        x  .  x3
        .  W  .
        X  .  x4
    """)  # fmt: skip
    assert game.may(Step, "W") == "B1 A2 C2 B3"
    assert game.may("punch", "W") == ""


def test_B1_the_board_does_not_wrap_round():
    game = playing(5, """
        .  .  W
        X  .  .
    """)  # fmt: skip
    assert game.may(Step, "W") == "B1 C2"
    assert game.may("punch", "W") == ""


def test_B1_range_is_counted_in_steps_through_obstacles():
    game = playing(6, """
        W  #  .  .
        #  #  #  .
        .  .  .  X
        .  .  .  Y
    """, free_aim=True)  # fmt: skip
    assert game.may("fireball", "W") == "D3"


@pytest.mark.parametrize("obstacle", ["#", "[x]", "T", "X", "w", "x"])
def test_B2_bushes_cages_totems_heroes_and_pets_block_movement(obstacle):
    assert playing(4, f". W {obstacle}").may(Step, "W") == "A1"


@pytest.mark.parametrize(
    ("between", "in_sight"),
    [("#", True), ("[x]", True), ("$", True), ("T", False), ("Y", False), ("w", False), ("x", False)],
)
def test_B2_only_totems_heroes_and_pets_block_sight(between, in_sight):
    assert ("C1" in playing(7, f"W {between} X").may("fireball", "W")) == in_sight


def test_B2_a_figure_may_stand_on_a_kama_without_taking_it():
    game = playing(3, "W $ $ . X")
    game.walk("W", "B1 C1")
    game.pass_to("W")
    assert (game.kamas, game.purse("W")) == ("B1 C1", 0)


def test_B2_at_most_one_kama_lies_on_a_square():
    game = playing(3, "W$%& . $ X")
    assert game.kamas == "A1 C1"
    game.pick_up("W")
    assert (game.kamas, game.purse("W")) == ("C1", 1)


@pytest.mark.parametrize("picture", ["W T . \n . . X", "W . . \n . T X", "W . . \n . T . \n . . X"])
def test_B3_a_square_that_the_line_cuts_hides_the_target(picture):
    assert playing(6, picture, free_aim=True).may("fireball", "W") == ""


def test_B3_a_square_beside_the_line_hides_nothing():
    game = playing(6, """
        W  .  T
        T  .  X
    """, free_aim=True)  # fmt: skip
    assert game.may("fireball", "W") == "C2"


def test_B3_touching_a_corner_is_no_cut():
    diagonal = playing(6, """
        W  T
        T  X
    """, free_aim=True)  # fmt: skip
    assert diagonal.may("fireball", "W") == "B2"
    shallow = playing(6, """
        W  .  T  .
        .  T  .  X
    """, free_aim=True)  # fmt: skip
    assert shallow.may("fireball", "W") == "D2"


@pytest.mark.parametrize(("seats", "starts"), [(2, "A1 E3"), (3, "A1 E1 C3"), (4, "A1 E1 A3 E3")])
def test_B4_a_game_uses_the_starts_with_its_own_count(seats, starts):
    game = new_game([3], """
        @2@3@4  .  .   .  @3@4
        .       .  $   .  .
        @4      .  @3  .  @2@4
    """, seats)  # fmt: skip
    game.begin(dice="dofus" + " lock" * (seats - 1))
    assert game.names(action.square for action in game.position.legal_actions()) == starts


@pytest.mark.parametrize("number", [3, 6, 7])
@pytest.mark.parametrize(("seats", "kamas"), [(2, "A1 B1 D1"), (3, "A1 C1 D1"), (4, "A1 B1 D1")])
def test_B5_kama_marks_are_filled_by_player_count(number, seats, kamas):
    assert playing(number, "$ % ^ & W X", seats).kamas == kamas


@pytest.mark.parametrize("number", [1, 2, 4, 5])
def test_B5_kama_marks_stay_empty_in_the_other_adventures(number):
    assert playing(number, "$ % ^ & W X").kamas == ""


def test_B6_seven_adventures_share_four_islands():
    first, again, third, second, second_again, third_again, fourth = (c.island for c in boxed_chapters().values())
    assert (first, second, third) == (again, second_again, third_again)
    assert len({island.name for island in (first, second, third, fourth)}) == 4
    assert len(second.marked("cage")) == 12
    assert third.marked("demon")
    assert fourth.marked("demon")


@pytest.mark.parametrize(("number", "for_sale"), [(3, ""), (6, ""), (7, "w w3 w4")])
def test_B6_demon_squares_sell_pets_in_adventure_7_only(number, for_sale):
    game = playing(number, "W& . $ X")
    game.give_kamas(W=6)
    assert game.for_sale("W") == for_sale


def test_D1_the_die_has_six_faces_each_as_likely():
    position = playing(5, "W X").position
    position.apply(Cast(0, "punch", 1))
    outcomes = {roll.face: weight for roll, weight in position.chance_outcomes()}
    assert outcomes == dict.fromkeys(["critical", "armour", "dodge", "lock", "critical-or-dodge", "dofus"], 1)


@pytest.mark.parametrize(
    ("symbol", "faces", "odds"),
    [
        ("lock", {"lock", "dofus"}, Fraction(1, 3)),
        ("dodge", {"dodge", "critical-or-dodge", "dofus"}, Fraction(1, 2)),
        ("critical", {"critical", "critical-or-dodge", "dofus"}, Fraction(1, 2)),
        ("armour", {"armour", "dofus"}, Fraction(1, 3)),
    ],
)
def test_D2_a_face_with_a_choice_turns_into_the_symbol_needed(symbol, faces, odds):
    assert {face for face in die.FACES if die.shows(face, symbol)} == faces
    assert die.odds(symbol) == odds


def test_D2_the_roller_is_never_asked_and_the_face_is_shown():
    for attack, defence in product(["dofus", "critical-or-dodge"], repeat=2):
        game = playing(5, "W X x x3 x4")
        game.punch("W", "B1", dice=f"{attack} {defence}")
        assert [(event.attack, event.defence) for event in game.seen("attacked")] == [(attack, defence)]
        assert game.movers == "W"


def test_B2_a_knocked_out_figure_no_longer_blocks_anything():
    game = playing(7, "W x X")
    game.wound(x=1)
    game.punch("W", "B1", dice=HIT)
    game.pass_to("W")
    assert (game.may(Step, "W"), game.may("fireball", "W")) == ("B1", "C1")
