"""The `hard` level: whole games, and small positions in which it pays to look ahead."""

from dataclasses import replace

import pytest

from game.bots import conclude
from game.bots.island import BOTS
from game.bots.island.hard.courses import courses
from game.bots.island.hard.lives import life_of
from game.bots.island.hard.rescue import chances
from game.bots.island.situation import Situation
from game.bots.island.terrain import terrain_of
from game.island.actions import Buy, Cast, Done, PickUp, Step
from game.island.adventure import Cage
from game.island.plans import walks
from game.island.position import IslandPosition
from game.island.setup import Options
from game.luck import Luck
from game.match import Match
from game.simulate import play_out
from maps.island.adventures import boxed_chapters, island_setup
from tests.island.rulebook import HIT, PIECE, kind_of, new_game, playing


def choice(position):
    return conclude(BOTS["hard"](position.view(position.to_act), Luck("hard", "bot")))


def play_piece(game):
    """One piece's whole turn, in which no lock holds and every attack takes one heart. Returns its deeds."""
    deeds = []
    while True:
        action, adventure = choice(game.position), game.adventure
        dice = HIT if isinstance(action, Cast) and adventure.stage.fights else ""
        if isinstance(action, Step):
            dice = "dodge " * walks(adventure, action.piece)[action.square].locks
        elif not isinstance(action, Done):
            deeds.append((kind_of(action), game.grid.name(getattr(action, "square", adventure.at[action.piece]))))
        game.do(action, dice)
        if game.over or game.adventure.piece != action.piece or game.adventure.phase != "play":
            return deeds


def result_of(position, levels):
    match = Match(position, "hard", recording=False)
    play_out(match, [BOTS[level] for level in levels])
    return match.position.results[0]


@pytest.mark.parametrize("number", boxed_chapters())
def test_it_settles_a_game_of_four_with_every_option_and_helping_hand(number):
    setup = island_setup(4, [number], Options(fair_start=True, free_aim=True, open_cages=True))
    position = IslandPosition(replace(setup, hands=(3, 0, 1, 2)))
    assert result_of(position, ["easy", "easy", "hard", "normal"]).ending != "limit"


@pytest.mark.parametrize("number", boxed_chapters())
def test_it_beats_random_on_a_players_own_long_island(number):
    picture = """
        @2@4 . o $ . o . . # . o . $ o . @4
        .    . . . . . & . . . . . . . . .
        o    . $ T . o . # o . $ T . # . o
        .    # . . . . . . . . . . . . . .
        @4   . . o . . $ o . & . o . o . @2@4
    """
    assert result_of(new_game([number], picture, 2).position, ["hard", "random"]).ranks == (1, 2)


@pytest.mark.parametrize("number", [3, 4, 5, 6])
def test_two_of_them_do_not_wait_for_each_other(number):
    assert result_of(IslandPosition(island_setup(2, [number], Options())), ["hard", "hard"]).ending != "limit"


def test_its_choice_does_not_depend_on_what_it_has_thought_before():
    match, choices = Match(IslandPosition(island_setup(2, [2, 6], Options())), "memory", recording=False), []
    while play_out(match, [BOTS["easy"]] * 2, limit=19) and not match.over:
        choices.append((match.position.snapshot(), choice(match.position)))
    terrain_of.cache_clear()
    for snapshot, chosen in reversed(choices):
        assert choice(IslandPosition.restore(island_setup(2, [2, 6], Options()), snapshot)) == chosen


def test_its_courses_end_on_every_square_that_the_rules_allow_by_the_safest_way():
    game = playing(2, ". . . . .\n. W X . x\n. . . # w")
    ways = walks(game.adventure, PIECE["W"])
    found = {course.turn.square: course.odds for course in conclude(courses(Situation(game.adventure, PIECE["W"]), 0))}
    assert found == pytest.approx({square: (5 / 6) ** way.locks for square, way in ways.items()})


def test_a_life_is_the_number_of_attacks_that_a_knock_out_takes():
    assert [life_of(hearts, 1) for hearts in range(3)] == pytest.approx([0, 6 / 5, 48 / 25])


def test_it_bars_the_way_when_it_would_lose_the_race():
    game = playing(1, "w . . . X . . . . x\n# # . # # # # # # .\n# # W . . . . . . .")
    play_piece(game)
    assert game.where("W") in ("B1", "C1", "D1")


def test_it_takes_the_contested_kamas_and_leaves_its_own_for_later():
    game = playing(3, "$ $ . W . $ $ . . X")
    assert play_piece(game) == [(PickUp, "F1"), (PickUp, "G1")]


def test_it_punches_the_cage_that_a_rival_has_dented_and_left():
    game = playing(4, "[w] . W . [y] # .\n#   # . . .   . .\n[x] . . . .   . X")
    square = game.square("E1")
    game.adventure.cages[square] = Cage(PIECE["y"], 1, (1,))
    odds = conclude(chances(game.position.view(0), game.position.view(0).known.adventure, 0, Luck("hard", "bot")))
    assert odds[game.square("A1")] == odds[game.square("A3")]
    assert play_piece(game) == [("punch", "E1")]


def test_no_sampled_world_has_its_pet_in_a_cage_once_all_three_are_found():
    game = playing(4, "[w] [y] W [x] X")
    game.give_pets(W="w3 w4")
    game.adventure.cages[0] = Cage(PIECE["w"], 1, (0,))
    view = game.position.view(0)
    assert conclude(chances(view, view.known.adventure, 0, Luck("hard", "bot"))) == {1: 0, 3: 0}


def test_it_makes_for_another_start_square_when_a_rival_stands_on_the_nearest():
    game = playing(4, "X@4 . W . . . . . . . . . . @4")
    game.give_pets(W="w w3 w4")
    play_piece(game)
    assert game.where("W") == "F1"


def test_it_goes_for_the_knock_out_that_wins_the_hunt():
    game = playing(5, "X W . x\n. . . w")
    game.give_pets(W="x3 x4")
    game.wound(x=1)
    assert play_piece(game) == [("punch", "D1")]


def test_it_fires_and_steps_out_of_the_line():
    game = playing(7, "X # # . .\n# # # W #\n# # # . .")
    game.wound(W=2)
    assert play_piece(game) == [("fireball", "A1")]
    assert game.where("W")[1] != "1"


def test_it_buys_a_pet_that_can_strike_at_once():
    game = playing(7, "W & . . . X\n. . . . . .")
    game.give_kamas(W=2)
    assert (Buy, "C1") in play_piece(game)
