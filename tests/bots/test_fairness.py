"""“Is it fair?”, and the games between bots that it and the search for layouts rest on."""

from game.bots import conclude
from game.bots.island import BOTS
from game.bots.island.fairness import FairnessCheck
from game.bots.island.trials import Wins, starts_of, trial
from game.grid import Grid
from game.island import map_checks
from game.island.board import Island
from game.island.setup import SEAT_COUNTS, Options
from maps.island.adventures import boxed_chapters, island_setup
from scripts.island_layouts import search

LETTERS = {"b": "bush", "2": "start-2", "3": "start-3", "$": "kama-always"}
COINS = 3


def setup_on(number, *rows):
    letters = "".join(rows)
    marks = {mark: tuple(n for n, it in enumerate(letters) if it == letter) for letter, mark in LETTERS.items()}
    seats = 3 if "3" in letters else 2
    return island_setup(seats, [number], Options(), Island("", Grid(len(rows[0]), len(rows)), marks))


def checked(setup, work=2500):
    check = FairnessCheck(setup, work)
    progress = [check.progress for _step in check.steps() if not check.done]
    assert progress == sorted(progress)
    assert (check.done, check.progress) == (True, 1)
    assert len(progress) < work
    return check


def test_it_finds_the_start_that_has_the_coins_beside_it():
    check = checked(setup_on(COINS, "2$$...", "$$$...", "......", "..$..2"))
    assert check.favoured == (0,)
    assert check.shares[0] > 0.8


def test_it_finds_one_start_of_three_that_has_no_chance():
    check = checked(setup_on(COINS, "3$$$$3", "......", "bbbbb.", "3....."), 5000)
    assert check.shares[18] < 0.1
    assert check.favoured
    assert 18 not in check.favoured


def test_it_does_not_accuse_a_symmetric_island():
    check = checked(setup_on(COINS, "2.$..$", ".b$...", "...$b.", "$..$.2"), 1200)
    assert check.games > 4
    assert (check.favoured, check.shares) == ((), {0: 0.5, 23: 0.5})


def test_going_first_is_not_held_against_a_start():
    """Whoever moves first takes the coin. The bush keeps the island from being symmetric."""
    setup = setup_on(COINS, "2.$.2", ".....", "b....")
    games = [conclude(trial(setup, BOTS["normal"], first, "a")) for first in (0, 1)]
    assert [(it.by_order, it.by_start) for it in games] == [([1, 0], [1, 0]), ([1, 0], [0, 1])]
    check = checked(setup)
    assert check.games > 100
    assert check.favoured == ()


def test_a_few_games_are_too_few_to_accuse_anybody():
    check = checked(setup_on(COINS, "2$$...", "$$$...", "......", "..$..2"), 350)
    assert 0 < check.games < 7
    assert (check.shares[0] > 0.7, check.favoured) == (True, ())


def test_it_ends_on_time_even_if_no_game_does():
    check = checked(setup_on(COINS, "2" + "$" * 31, *["$" * 32] * 30, "$" * 31 + "2"), 400)
    assert (check.games, check.favoured, set(check.shares.values())) == (0, (), {0.5})


def test_a_win_goes_to_the_start_that_the_winner_stood_on():
    setup = setup_on(COINS, "3.....3$", "........", "........", "3.......")
    for first in range(3):
        wins = conclude(trial(setup, BOTS["normal"], first, "a"))
        assert starts_of(setup)[wins.by_start.index(1)] == 6
        assert wins.by_order.index(1) == (starts_of(setup).index(6) - first) % 3


def playing(first_share):
    """In place of the bots: the first player wins so often, and the others equally."""

    def play(_island, _adventure, seats, games):
        first = games * first_share(seats)
        return Wins([first, *[(games - first) / (seats - 1)] * (seats - 1)], [games / seats] * seats, games)

    return play


def test_the_search_keeps_a_sound_layout_only_if_it_plays_evenly():
    seed = next(str(n) for n in range(30) if search.find(playing(lambda seats: 1 / seats), str(n)))
    layout = search.find(playing(lambda seats: 1 / seats + 0.08), seed)
    for number in (search.CHASE, search.COINS, search.LAST_HERO):
        assert [map_checks.problems(layout, boxed_chapters()[number].rules, seats) for seats in SEAT_COUNTS] == [[]] * 3
    assert search.find(playing(lambda seats: 1 / seats + 0.14), seed) is None
