"""Adventure 8: rules 8a to 8e of docs/players/masters.md."""

import pytest

from game.island.actions import Begin, FinishNow, Place
from game.island.position import IslandPosition
from tests.island.masters.rulebook import (
    ALONE,
    BUMP,
    FALL,
    IN_LIGHT,
    KNOCK_OUT,
    ROUNDS,
    STAY,
    TARGET,
    Game,
    rumble,
    set_up,
)
from tests.island.rulebook import HIT


def begun(picture, **numbers):
    game = Game(IslandPosition(set_up("rumble", picture, **numbers)))
    game.do(Begin(), "lock dofus")
    return game


def test_8a_the_winner_of_the_roll_sees_the_moonlight_and_picks_a_start():
    game = begun("@ * . . * . . . @")
    assert (game.names(game.bout.light), game.names(game.bout.next_light)) == ("D1 E1 F1", "A1 B1 C1")
    game.do(Place(game.pieces["X"], game.square("I1")))
    assert (game.where("W"), game.where("X"), game.to_act) == ("A1", "I1", "X")


@pytest.mark.parametrize("stars", [0, 2])
def test_8a_the_first_player_alone_gets_the_head_start(stars):
    game = begun("@ * . . * . . . @", head_start=stars)
    game.do(Place(game.pieces["X"], game.square("I1")))
    assert game.bout.purses[:2] == [0, stars]


def test_8a_team_mates_are_friends():
    assert rumble("Y W X", teams=(2, 4, 2)).may("punch") == "C1"
    assert rumble("Y W X").may("punch") == "A1 C1"


def test_8b_the_moonlight_is_a_moon_square_and_its_open_neighbours():
    game = rumble("W # .\n. * O\n. . X")
    assert game.names(game.bout.light) == "A2 B2 B3"


def test_8b_it_moves_to_where_it_was_shown_and_never_stays_put():
    game = rumble("* W . * . X . *")
    game.done(STAY - 1)
    assert (game.grid.name(game.bout.moon), game.bout.moon_turns) == ("A1", 1)
    game.position.apply(game.position.legal_actions()[-1])
    assert game.names(draw.square for draw, _weight in game.position.chance_outcomes()) == "A1 D1"
    game.position.settle(lambda _stream, bound: bound - 1)
    assert (game.grid.name(game.bout.moon), game.grid.name(game.bout.next_moon)) == ("H1", "D1")
    assert (game.bout.moon_turns, game.position.to_act) == (STAY, STAY % 2)


def test_8b_with_one_moon_square_it_has_nowhere_to_go():
    game = rumble("* . W . X")
    game.done(2 * STAY)
    assert [event.square for event in game.seen("moon-moved")] == [game.square("A1")] * 2


@pytest.mark.parametrize(
    ("picture", "stars"),
    [
        ("W * . X Y", IN_LIGHT + ALONE),
        ("W * X . Y", IN_LIGHT),
        ("W * Y . X", IN_LIGHT + ALONE),
        ("W * x X Y", IN_LIGHT + ALONE),
        ("W . * X Y", 0),
    ],
)
def test_8c_ending_a_turn_in_the_moonlight_earns_stars_and_more_with_no_rival_in_it(picture, stars):
    game = rumble(picture, teams=(1, 2, 1))
    game.done()
    assert game.stars == [stars, 0, 0]


def test_8c_walking_through_earns_nothing_and_nor_does_the_next_light():
    game = rumble("X W . * . . *")
    game.walk("C1 D1 E1 F1")
    game.done()
    assert game.stars == [0, 0]


def test_8c_the_last_turn_of_a_light_still_counts():
    game = rumble("W* . X . *", stay=1)
    game.done()
    assert (game.stars, game.grid.name(game.bout.moon)) == ([IN_LIGHT + ALONE, 0], "E1")


def test_8d_each_rival_knocked_out_earns_the_caster_stars():
    game = rumble("W X Y")
    game.wound("X", BUMP)
    game.wound("Y", BUMP)
    game.cast("push", "B1")
    assert game.stars == [2 * KNOCK_OUT, 0, 0]
    game = rumble("W X")
    game.wound("X", 1)
    game.cast("punch", "B1", HIT)
    assert game.stars == [KNOCK_OUT, 0]


def test_8d_a_team_mate_or_the_caster_himself_earns_nobody_any():
    game = rumble("W Y . XO @", teams=(1, 2, 1))
    game.wound("Y", BUMP)
    game.wound("W", FALL)
    game.cast("push", "B1")
    game.cast("switch", "D1")
    assert (game.where("W"), game.where("Y"), game.stars) == (None, None, [0, 0, 0])


def test_8e_the_round_is_played_out_and_then_the_leader_wins():
    game = rumble("W * X")
    game.give_stars(TARGET - IN_LIGHT, TARGET)
    game.done()
    assert game.result is None
    game.done()
    assert (game.result.ending, game.result.ranks, game.result.awards) == ("goal", (2, 1), (2, 3))
    assert game.result.chests == (TARGET, TARGET + IN_LIGHT)


def test_8e_the_round_ends_with_the_seat_before_the_first():
    game = begun("@ . . * . . @")
    game.do(Place(game.pieces["X"], game.square("A1")))
    game.give_stars(0, TARGET)
    game.done()
    assert game.result is None
    game.done()
    assert (game.result.first, game.result.ranks) == (1, (2, 1))


def test_8e_level_leaders_play_on():
    game = rumble("W . * . X Y")
    game.give_stars(TARGET, TARGET, 0)
    game.end_round()
    game.walk("B1")
    game.end_round()
    assert (game.result.rounds, game.result.ranks) == (2, (1, 2, 3))


@pytest.mark.parametrize(
    ("teams", "stars", "ranks"),
    [
        ((1, 2, 1, 2), (TARGET, 0, TARGET - 1, 0), None),
        ((1, 2, 1, 2), (1, TARGET + 5, 2 * TARGET - 1, 0), (1, 3, 1, 3)),
        ((1, 1, 1, 2), (TARGET, TARGET, TARGET - 1, TARGET), (2, 2, 2, 1)),
        ((1, 1, 1, 2), (TARGET, TARGET, TARGET, TARGET), None),
        ((1, 1, 1, 2), (TARGET, TARGET, TARGET + 1, TARGET), (1, 1, 1, 4)),
        ((3, 1, 3, 4), (5, TARGET, 4, 5), (3, 1, 3, 2)),
    ],
)
def test_8e_a_team_pools_its_stars_and_needs_more_for_each_member(teams, stars, ranks):
    game = rumble("W X Y Z", teams=teams)
    game.give_stars(*stars)
    game.end_round()
    assert (game.result and game.result.ranks) == ranks


def test_8e_the_last_round_ends_it_with_ties_shared():
    game = rumble("W X Y")
    game.give_stars(4, 1, 4)
    game.end_round(ROUNDS + 1)
    assert (game.result.ending, game.result.rounds, game.result.ranks) == ("limit", ROUNDS, (1, 3, 1))


def test_finish_now_ranks_a_rumble_by_its_stars():
    game = rumble("W X Y", teams=(1, 1, 2))
    game.give_stars(3, 2, 3)
    game.do(FinishNow())
    assert (game.result.ending, game.result.ranks) == ("cut-short", (2, 2, 1))
