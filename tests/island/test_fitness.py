"""Whether an island can serve an adventure."""

import pytest

from game.island import map_checks
from game.problem import Problem
from maps.island.adventures import boxed_chapters
from tests.island.rulebook import island

SERVES_ALL = """
    @2@3@4  .  .  .   .  .  @3@4
    .       o  o  $   o  o  .
    .       o  o  .   o  o  .
    .       .  .  &   .  .  .
    .       o  o  #   o  o  .
    @4      .  .  @3  .  .  @2@4
"""


def problems(picture, number, seats=2):
    return map_checks.problems(island(picture), boxed_chapters()[number].rules, seats)


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("number", range(1, 8))
def test_a_complete_island_serves_every_adventure(number, seats):
    assert problems(SERVES_ALL, number, seats) == []


def test_an_island_needs_only_what_the_chosen_game_uses():
    assert problems("@2 . . @2", 1) == []


@pytest.mark.parametrize(
    ("picture", "number", "seats", "words"),
    [
        ("@2 . . .", 1, 2, "needs 2 start squares; this island has 1"),
        ("@2 . . @2 . . @2", 1, 2, "needs 2 start squares; this island has 3"),
        ("@2 . . @2", 1, 3, "needs 3 start squares; this island has 0"),
        ("@2 . @2", 1, 2, "A1 and C1 must be at least 3 steps apart"),
        (SERVES_ALL.replace("@4", "."), 4, 2, "needs 4 start squares"),
        (SERVES_ALL.replace("o", ".", 1), 4, 2, "needs 12 cage squares; this island has 11"),
        (SERVES_ALL.replace("$", "o"), 5, 2, "needs 12 cage squares; this island has 13"),
        ("@2 ^ . @2", 3, 2, "adventure 3 needs coin marks"),
        ("@2 $ . @2", 7, 2, "adventure 7 needs a shop square"),
        ("@2# . . @2", 1, 2, "cannot share a square are on A1"),
        ("@2 . . @2 $T", 3, 2, "cannot share a square are on E1"),
        ("@2 . . @2 #T", 1, 2, "cannot share a square are on E1"),
        ("@2 ^ . @2", 6, 2, "this island has none for 2 players"),
        ("@2o . . @2", 1, 2, "cannot share a square are on A1"),
        ("@2 . . @2 # .", 1, 2, "F1 cannot be reached"),
    ],
)
def test_what_is_lacking_is_named(picture, number, seats, words):
    (problem,) = problems(picture, number, seats)
    assert words in problem


def test_starts_that_are_walled_off_from_each_other_are_refused():
    assert problems("@2 . T . @2", 1) == ["D1, E1 cannot be reached"]


def test_a_cage_behind_cages_is_refused_only_where_cages_stand():
    walled_in = """
        @2@4  .  .  .  .  .  @4
        .     o  o  o  .  o  .
        .     o  o  o  .  o  .
        .     o  o  o  .  o  .
        @4    .  .  .  .  .  @2@4
    """
    assert problems(walled_in, 4) == ["in adventure 4, C3 cannot be reached because cages are in the way"]
    assert problems(walled_in, 5) == []


def test_a_walled_in_start_is_blamed_rather_than_the_rest_of_the_island():
    assert map_checks.mistakes(island("@2 # . . . @2")) == [Problem("A1 cannot be reached", (0,))]


def test_many_squares_are_all_marked_but_only_a_few_named():
    (problem,) = map_checks.mistakes(island("@2 . . @2 #" + " ." * 9))
    assert problem == Problem("F1, G1, H1, I1, J1, K1 and 3 more cannot be reached", tuple(range(5, 14)))


def test_starts_are_a_mistake_only_for_a_number_of_players_that_is_marked():
    assert map_checks.mistakes(island("@2 . . @2")) == []
    assert map_checks.mistakes(island("@2@3 . . @2@3")) == [
        Problem("the 3-player game needs 3 start squares; this island has 2", (0, 3))
    ]
    assert map_checks.mistakes(island(". . . .")) == [Problem("it has no start squares; the 2-player game needs 2")]


def test_the_rows_of_an_island_show_things_starts_and_coins():
    drawn = island("""
        @2    @3  @4      @2@3  @2@4  @3@4
        #     T   @2@3@4  o     o#    .
        $     %   ^       %^    &     o$
    """)
    assert drawn.rows() == ["...... 234567 ......", "bT.c!. ..9... ......", ".....c ...... $et$S$"]
