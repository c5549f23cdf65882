"""L1-L4, A1-A5 and the option "free aim"."""

from collections import Counter
from fractions import Fraction

import pytest

from game.core import CHANCE
from game.island import die
from game.island.actions import Cast, Step
from tests.island.rulebook import CRITICAL, HIT, MISS, PIECE, playing


def chances(position, action, measure):
    """The exact odds of each value of `measure(adventure)`, over every way that the dice can fall."""
    position = position.copy()
    position.apply(action)
    if position.to_act != CHANCE:
        return Counter({measure(position.adventure): Fraction(1)})
    odds, outcomes = Counter(), position.chance_outcomes()
    for outcome, weight in outcomes:
        for value, share in chances(position, outcome, measure).items():
            odds[value] += share * weight / sum(weight for _, weight in outcomes)
    return odds


@pytest.mark.parametrize(
    ("dice", "ends_on"),
    [
        *((face, "A1") for face in ("critical", "armour", "dodge", "critical-or-dodge")),
        *((f"lock {face}", "A1") for face in ("dodge", "critical-or-dodge", "dofus")),
        *((f"lock {face}", "B1") for face in ("critical", "armour", "lock")),
        ("dofus armour", "B1"),
    ],
)
def test_L1_a_lock_holds_a_hero_unless_he_dodges(dice, ends_on):
    game = playing(2, ". W X")
    game.walk("W", "A1", dice)
    assert game.where("W") == ends_on


def test_L1_there_are_no_locks_in_adventure_1():
    game = playing(1, ". W X")
    game.walk("W", "A1")
    assert game.where("W") == "A1"


def test_L1_the_roll_comes_at_every_step_off_a_neighbouring_square_and_no_other():
    game = playing(2, """
        W  .  .
        .  X  .
    """)  # fmt: skip
    game.walk("W", "B1")
    game.walk("W", "C1", dice="lock dodge")
    game.walk("W", "C2")
    game.pass_to("W")
    game.walk("W", "C1", dice="armour")
    game.walk("W", "B1")
    game.walk("W", "A1", dice="lock lock")
    assert game.where("W") == "B1"


@pytest.mark.parametrize(("dice", "chest"), [("lock armour", ""), ("lock dodge", "x")])
def test_L1_the_catching_step_can_be_locked(dice, chest):
    game = playing(2, "x W X w")
    game.walk("W", "A1", dice)
    assert game.chest("W") == chest


@pytest.mark.parametrize(
    ("dice", "ends_on"),
    [
        ("armour   armour", "B2"),
        ("lock dodge   lock dodge", "B2"),
        ("lock dodge   lock armour", "B1"),
        ("armour   lock armour", "B1"),
        ("lock armour", "B1"),
    ],
)
def test_L2_each_enemy_rolls_and_is_dodged_separately(dice, ends_on):
    game = playing(2, """
        X  W  Y
        .  .  .
    """)  # fmt: skip
    game.walk("W", "B2", dice)
    assert game.where("W") == ends_on


@pytest.mark.parametrize(("row", "enemies", "odds"), [("X W .", 1, Fraction(1, 6)), ("X W Y", 2, Fraction(11, 36))])
def test_L2_one_enemy_stops_the_mover_1_time_in_6_and_two_11_in_36(row, enemies, odds):
    game = playing(2, f"{row} \n . . .")
    ends = chances(game.position, Step(PIECE["W"], game.square("B2")), lambda adventure: adventure.at[PIECE["W"]])
    assert ends[game.square("B1")] == die.lock_odds(enemies) == odds


def test_L2_three_enemies_roll_three_times():
    game = playing(2, ". Z . \n X W Y \n . . .")
    game.walk("W", "B3", dice="armour armour lock armour")
    assert [event.locker for event in game.seen("lock-rolled")] == [PIECE["X"], PIECE["Y"], PIECE["Z"]]
    assert game.where("W") == "B2"


def test_L3_a_locked_hero_loses_his_mp_and_ap():
    game = playing(6, ". W$ X")
    game.walk("W", "A1", dice="lock armour")
    assert (game.where("W"), game.movers) == ("B1", "X")


def test_L3_his_pets_still_play():
    game = playing(5, ". W X w .")
    game.walk("W", "A1", dice="lock armour")
    assert (game.movers, game.points) == ("w", (2, 5))


def test_L3_a_dodge_costs_nothing():
    game = playing(6, ". W X $")
    game.walk("W", "A1", dice="lock dodge")
    assert game.points == (2, 6)


@pytest.mark.parametrize("number", [2, 5, 7])
def test_L4_pets_neither_lock_nor_are_locked(number):
    game = playing(number, ". W x X w .")
    game.walk("W", "A1")
    game.done("W")
    game.walk("w", "F1")
    assert (game.where("W"), game.where("w")) == ("A1", "F1")


@pytest.mark.parametrize(
    ("number", "targets"), [(1, ""), (2, ""), (3, ""), (4, ""), (5, "A1 C1"), (6, "A1 C1"), (7, "A1 C1")]
)
def test_A1_enemy_heroes_and_pets_can_be_punched_from_adventure_5(number, targets):
    assert playing(number, "X W x x3").may("punch", "W") == targets


def test_A1_a_neighbouring_cage_can_be_punched_in_adventure_4():
    assert playing(4, "X W [x] [w]").may("punch", "W") == "C1"


def test_A1_a_punch_costs_5_ap_and_does_1_damage():
    game = playing(6, "W X $")
    game.punch("W", "B1", dice=HIT)
    assert (game.injuries("X"), game.points) == (1, (3, 1))
    assert game.may("punch", "W") == game.may("fireball", "W") == ""


@pytest.mark.parametrize(("pick_ups", "targets"), [(1, "C1"), (2, "")])
def test_A1_a_punch_needs_all_5_ap(pick_ups, targets):
    game = playing(6, "W$ $ X $")
    game.pick_up("W")
    game.walk("W", "B1")
    if pick_ups == 2:
        game.pick_up("W")
    assert game.may("punch", "W") == game.may("fireball", "W") == targets


@pytest.mark.parametrize(
    ("dice", "injuries"),
    [
        ("dodge lock", 1),
        ("critical dodge", 2),
        ("lock armour", 0),
        ("critical armour", 1),
        ("armour critical", 1),  # neither symbol helps the other side
        ("critical-or-dodge critical-or-dodge", 2),
        ("dofus dofus", 1),
    ],
)
def test_A2_a_critical_adds_an_injury_and_armour_takes_one_away(dice, injuries):
    game = playing(6, "W X $")
    game.punch("W", "B1", dice)
    assert game.injuries("X") == injuries


@pytest.mark.parametrize("attack", ["punch", "fireball"])
def test_A2_the_odds_of_0_1_and_2_injuries(attack):
    odds = chances(playing(6, "W X $").position, Cast(PIECE["W"], attack, 1), lambda adventure: sum(adventure.injuries))
    assert dict(odds) == die.injury_odds(1) == {0: Fraction(1, 6), 1: Fraction(1, 2), 2: Fraction(1, 3)}


def test_A2_pets_roll_too():
    game = playing(7, "W w x4 X")
    game.done("W")
    game.punch("w", "C1", dice=CRITICAL)
    assert game.may("punch", "w") == ""
    game.pass_to("X")
    game.done("X")
    game.punch("x4", "B1", dice=MISS)
    assert (game.injuries("x4"), game.injuries("w")) == (2, 0)


@pytest.mark.parametrize(
    ("number", "target", "hp"), [(5, "x", 2), (5, "x3", 3), (5, "x4", 4), (5, "X", 6), (7, "X", 8)]
)
def test_A3_a_piece_leaves_when_its_injuries_reach_its_hp(number, target, hp):
    game = playing(number, f"W {target} $ y y3 y4 Y")
    for _ in range(hp):
        assert game.where(target) == "B1"
        game.punch("W", "B1", dice=HIT)
        game.pass_to("W")
    assert game.where(target) is None


def test_A3_more_injuries_than_hp_are_one_knock_out():
    game = playing(5, "W x x3 x4 X")
    game.wound(x=1)
    game.punch("W", "B1", dice=CRITICAL)
    assert (game.where("x"), game.chest("W")) == (None, "x")


def test_A4_nobody_attacks_their_own():
    game = playing(7, "W w w3 . X \n . . . . . \n w4 . . . .")
    assert game.may("punch", "W") == game.may("fireball", "W") == ""
    game.done("W")
    assert game.may("punch", "w") == ""


@pytest.mark.parametrize(("number", "targets"), [(4, ""), (5, ""), (6, "C1"), (7, "C1")])
def test_A5_fireball_comes_with_adventure_6(number, targets):
    assert playing(number, "W . X").may("fireball", "W") == targets


@pytest.mark.parametrize("joiner", [" ", "\n"], ids=["row", "column"])
@pytest.mark.parametrize(("steps", "reaches"), [(1, True), (2, True), (5, True), (6, False)])
def test_A5_fireball_reaches_1_to_5_squares(joiner, steps, reaches):
    game = playing(6, joiner.join(["X", *"." * (steps - 1), "W"]))
    assert game.may("fireball", "W") == ("A1" if reaches else "")


def test_A5_fireball_costs_5_ap_and_does_1_damage_to_its_target_alone():
    game = playing(7, "W . x3 X")
    game.fireball("W", "C1", dice=HIT)
    assert (game.injuries("x3"), game.injuries("X"), game.points) == (1, 0, (3, 1))


def test_A5_pets_have_no_fireball():
    game = playing(7, "W w . X")
    game.done("W")
    assert game.may("fireball", "w") == ""


AIMS = """
    W  .  .  X  .
    .  Y  .  .  .
    .  .  Z  .  x
"""


def test_A5_fireball_goes_along_a_row_or_column_only():
    assert playing(7, AIMS).may("fireball", "W") == "D1"


def test_free_aim_lifts_the_line_but_keeps_range_and_sight():
    assert playing(7, AIMS, free_aim=True).may("fireball", "W") == "D1 B2"
