"""G1-G9 and the option "fair start"."""

import pytest

from game.bots import conclude
from game.bots.island import BOTS
from game.core import OVER
from game.island import results
from game.island.actions import Begin, Place, Step, Stop
from game.island.results import Result
from game.island.setup import Options
from game.luck import Luck
from maps.island.adventures import island_setup
from tests.island.rulebook import HIT, new_game, playing

CORNERS = """
    @2@3@4  $  .   .  @3@4
    .       .  .   .  .
    .       .  .   .  .
    @4      .  @3  .  @2@4
"""

# Each hero can catch the next player's pet with one step down.
RACE = {2: "W . X \n x . w", 3: "W . X . Y \n x . y . w", 4: "W . X . Y . Z \n x . y . z . w"}


def race(seats, finishers, number=1):
    game = playing(number, RACE[seats])
    for hero in finishers:
        if game.to_act != hero:
            game.pass_to(hero)
        game.walk(hero, game.where(hero)[0] + "2")
    return game


@pytest.mark.parametrize(("chosen", "played"), [([5], [5]), ([7, 1, 4, 1], [1, 4, 7]), (range(1, 8), range(1, 8))])
def test_G1_the_agreed_adventures_are_played_in_rising_order(chosen, played):
    assert [chapter.rules.number for chapter in island_setup(2, chosen, Options()).chapters] == list(played)


@pytest.mark.parametrize(
    ("seats", "dice", "first"),
    [
        (2, "lock dofus", "X"),
        (2, "critical-or-dodge armour   dofus dodge", "W"),  # no Dofus: everybody again
        (2, "dofus dofus   lock dofus", "X"),
        (3, "dofus lock dofus   lock dofus", "Y"),  # only those who tied roll again
        (4, "lock dofus lock dofus   lock lock   dofus dofus   dofus lock", "X"),
    ],
)
def test_G2_the_first_to_show_a_dofus_starts(seats, dice, first):
    game = new_game([3], CORNERS, seats)
    game.begin(dice)
    assert game.to_act == first


def test_G2_play_goes_clockwise_from_the_first_player():
    game = new_game([3], CORNERS, 4)
    game.begin(dice="lock lock dofus lock")
    game.place(Y="A1")
    for hero in "YZWXYZ":
        game.done(hero)
    assert (game.to_act, game.adventure.round) == ("W", 2)


def test_G2_everybody_rolls_again_before_each_adventure():
    game = new_game([3, 6], CORNERS, 2)
    game.begin(dice="dofus lock")
    game.place(W="A1")
    game.pass_rounds(5)
    game.begin(dice="lock dofus")
    assert game.to_act == "X"


@pytest.mark.parametrize(
    ("seats", "dice", "order", "ring"),
    [
        (2, "lock dofus", "XW", "A1 E4"),
        (3, "lock lock dofus", "YWX", "A1 E1 C4"),
        (4, "lock dofus lock lock", "XYZW", "A1 E1 E4 A4"),
    ],
)
def test_G3_the_first_player_chooses_a_start_and_the_others_get_theirs_clockwise(seats, dice, order, ring):
    ring = ring.split()
    for turn, choice in enumerate(ring):
        game = new_game([3], CORNERS, seats)
        game.begin(dice)
        assert sorted(game.may(Place, order[0]).split()) == sorted(ring)
        game.place(**{order[0]: choice})
        assert [game.where(hero) for hero in order] == ring[turn:] + ring[:turn]
        assert (game.movers, game.points) == (order[0], (3, 2))


def test_G3_starts_in_one_corner_of_a_large_island_run_clockwise_too():
    game = new_game([3], """
        @3 . . @3 . . . . . . . .
        .  . . .  . . . . . . . .
        .  . . .  . . . . . . . .
        @3 . . .  . . . . . . . $
    """, 3)  # fmt: skip
    game.begin(dice="dofus lock lock")
    game.place(W="D1")
    assert (game.where("X"), game.where("Y")) == ("A4", "A1")


def test_G3_a_saved_game_in_which_the_second_player_chose_freely_goes_on_clockwise():
    game = new_game([3], CORNERS, 4)
    game.begin(dice="dofus lock lock lock")
    game.adventure.at[0], game.adventure.at[4], game.adventure.seat = game.square("A1"), game.square("A4"), 2
    game.place(Y="E1")
    assert (game.where("Z"), game.movers) == ("E4", "W")


def test_G4_the_hero_plays_first_and_then_his_pets_in_any_order():
    game = playing(5, """
        W  w  w3  w4  X  x
        .  .  .   .   .  .
    """)  # fmt: skip
    assert game.movers == "W"
    game.done("W")
    assert game.movers == "w w3 w4"
    game.walk("w4", "D2")
    assert game.movers == "w4"  # one is finished before the next begins
    game.done("w4")
    assert (game.movers, game.points) == ("w w3", (2, 5))
    game.done("w")
    game.done("w3")
    assert game.movers == "X"


def test_G4_a_player_keeps_playing_while_he_has_any_piece():
    game = playing(5, "W . x . Z", seats=4)
    game.done("W")
    game.done("x")
    assert game.movers == "Z"


def test_G5_a_step_costs_one_mp():
    game = playing(3, "W . . . . $ X")
    game.walk("W", "B1")
    assert game.points == (2, 2)
    game.walk("W", "C1 D1")
    assert game.may(Step, "W") == ""


def test_G5_unspent_points_are_lost():
    game = playing(6, "W . $ X")
    game.pass_to("W")
    assert game.points == (3, 6)


def test_G5_steps_and_actions_mix_freely():
    game = playing(3, "W $ $ . $ . X")
    game.walk("W", "B1")
    game.pick_up("W")
    game.walk("W", "C1")
    game.pick_up("W")
    game.walk("W", "D1")
    assert (game.purse("W"), game.points) == (2, (0, 0))


def test_G6_chests_injuries_and_pieces_reset_between_adventures():
    game = new_game([6, 7], "@2$ . . @2", 2)
    game.begin(dice="dofus lock")
    game.place(W="A1")
    game.fireball("W", "D1", dice=HIT)
    game.pick_up("W")
    game.begin(dice="dofus lock")
    assert (game.purse("W"), game.injuries("X"), game.where("W"), game.where("X")) == (0, 0, None, None)
    assert (game.kamas, game.glory) == ("A1", (3, 2))


@pytest.mark.parametrize(
    ("number", "mp", "ap", "hp"),
    [(1, 3, 0, 0), (2, 3, 0, 0), (3, 3, 2, 0), (4, 3, 6, 0), (5, 3, 6, 6), (6, 3, 6, 6), (7, 3, 6, 8)],
)
def test_G6_a_hero_has_the_numbers_of_his_adventure(number, mp, ap, hp):
    game = playing(number, "W . X")
    assert (*game.points, game.adventure.hp(0)) == (mp, ap, hp)


@pytest.mark.parametrize("number", range(2, 8))
def test_G6_an_adventure_played_alone_has_the_hero_rules_before_it(number):
    game = playing(number, ". W X $")
    game.walk("W", "A1", dice="lock armour")
    assert game.where("W") == "B1"


@pytest.mark.parametrize("number", [5, 7])
def test_G6_the_goal_of_catching_does_not_carry_over(number):
    assert playing(number, ". W x X").may(Step, "W") == "A1"


def test_G7_a_hero_who_meets_the_goal_leaves_the_board():
    game = race(4, "W")
    assert (game.where("W"), game.over) == (None, False)


@pytest.mark.parametrize(
    ("purses", "ranks", "glory"),
    [
        ((1, 5), (2, 1), (2, 3)),
        ((2, 2), (1, 1), (3, 3)),
        ((5, 3, 4), (1, 3, 2), (3, 1, 2)),
        ((4, 4, 1), (1, 1, 3), (3, 3, 1)),
        ((1, 2, 3, 4), (4, 3, 2, 1), (1, 1, 2, 3)),
        ((5, 2, 2, 0), (1, 2, 2, 4), (3, 2, 2, 1)),
    ],
)
def test_G7_the_awards_are_3_2_1_1_and_equals_share_the_higher(purses, ranks, glory):
    game = playing(3, "W$ . X", len(purses))
    game.give_kamas(**dict(zip("WXYZ", (purses[0] - 1, *purses[1:]), strict=False)))
    game.pick_up("W")
    assert (game.ranks, game.glory) == (ranks, glory)


@pytest.mark.parametrize("number", [1, 2])
@pytest.mark.parametrize(
    ("seats", "finishers", "offered", "ranks", "glory"),
    [
        (2, "X", "W", (2, 1), (2, 3)),
        (3, "XW", "Y", (2, 1, 3), (2, 3, 1)),
        (4, "YW", "XZ", (2, 3, 1, 3), (2, 1, 3, 1)),
    ],
)
def test_G8_play_stops_once_the_awards_are_settled(number, seats, finishers, offered, ranks, glory):
    assert race(seats, finishers[:-1], number).offered_to_play_on is None
    game = race(seats, finishers, number)
    for hero in offered:
        assert game.offered_to_play_on == hero
        game.stop()
    assert (game.over, game.ranks, game.glory) == (True, ranks, glory)


def test_G8_playing_on_changes_neither_rank_nor_glory():
    game = race(4, "WX")
    game.stop()
    game.play_on()
    game.pass_to("Z")
    game.walk("Z", "G2")
    assert (game.over, game.chest("Z")) == (True, "w")
    assert (game.ranks, game.glory) == ((1, 2, 3, 3), (3, 2, 1, 1))


def test_G8_who_plays_on_may_give_up_and_the_round_limit_still_holds():
    gives_up, dawdles = race(2, "W"), race(2, "W")
    gives_up.play_on()
    assert Stop() not in gives_up.position.legal_actions()  # it is the winner's pet that moves
    gives_up.pass_to("X")
    gives_up.stop()
    dawdles.play_on()
    dawdles.pass_rounds(20)
    assert gives_up.glory == dawdles.glory == (3, 2)


def test_G8_nobody_is_offered_a_race_that_he_cannot_finish():
    game = playing(1, "W . X . Y \n x . w . y")
    game.walk("W", "A2")
    game.pass_to("X")
    game.walk("X", "C2")
    assert (game.over, game.glory) == (True, (3, 2, 1))


def test_G8_those_still_running_share_a_rank_however_far_they_got():
    game = playing(4, "W @4 X @4 Y [y] Z")
    game.give_pets(W="w w3 w4", X="x x3 x4", Y="y3 y4")
    game.walk("W", "B1")
    game.walk("X", "D1")
    game.stop()
    game.stop()
    assert game.ranks == (1, 2, 3, 3)


@pytest.mark.parametrize("level", BOTS)
def test_G8_bots_decline_to_play_on(level):
    view = race(2, "W").position.view(1)
    assert {conclude(BOTS[level](view, Luck(str(seed), "bot"))) for seed in range(10)} == {Stop()}


def score_pad(*adventures):
    awards = {1: 3, 2: 2, 3: 1, 4: 1}
    return [Result(n, "goal", 0, ranks, tuple(map(awards.get, ranks)), 1) for n, ranks in enumerate(adventures, 1)]


@pytest.mark.parametrize(
    ("pad", "places", "decided_by"),
    [
        (score_pad((1, 2), (2, 1)), (2, 1), 2),
        (score_pad((2, 1), (1, 2), (1, 1)), (1, 2), 2),
        (score_pad((4, 3, 1, 2), (3, 4, 1, 2)), (3, 3, 1, 2), None),  # third and fourth are the same result
        (score_pad((2, 3, 1, 4), (3, 2, 4, 1), (3, 4, 1, 2)), (4, 3, 1, 2), 2),  # so an earlier adventure decides
        (score_pad((1, 1, 3), (2, 2, 1)), (1, 1, 3), None),
    ],
)
def test_G9_a_tie_goes_to_the_better_result_in_the_latest_adventure_that_differs(pad, places, decided_by):
    assert results.places(pad, len(places)) == places
    assert getattr(results.tie_breaker(pad, 0, 1), "number", None) == decided_by


def test_G9_most_glory_wins_whoever_won_last():
    pad = score_pad((1, 2), (1, 2), (2, 1))
    assert (results.glory(pad, 2), results.places(pad, 2)) == ((8, 7), (1, 2))


def test_G9_the_game_is_over_after_its_last_adventure():
    game = new_game([3, 6], "@2$ . . @2", 2)
    for dice, starts in [("dofus lock", {"W": "A1"}), ("lock dofus", {"X": "A1"})]:
        assert list(game.position.legal_actions()) == [Begin()]
        game.begin(dice)
        game.place(**starts)
        game.pick_up(game.to_act)
    assert (game.position.to_act, game.glory, game.position.places()) == (OVER, (5, 5), (2, 1))


@pytest.mark.parametrize(("fair_start", "first_mp"), [(False, 3), (True, 2)])
def test_fair_start_takes_one_mp_from_the_first_hero_on_his_first_turn_only(fair_start, first_mp):
    game = new_game([1], CORNERS, 2, fair_start=fair_start)
    game.begin(dice="lock dofus")
    game.place(X="A1", x="A2", w="E3")
    for piece, mp in [("X", first_mp), ("x", 2), ("W", 3), ("w", 2), ("X", 3)]:
        assert game.adventure.mp == mp
        game.done(piece)
