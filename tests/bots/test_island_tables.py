"""The script that prints the island's figures for docs/measurements.md."""

import pytest

from game.island.results import Result
from scripts.island_table import main, turn_order


def result(first, ranks):
    return Result(3, "goal", first, ranks, (0,) * len(ranks), 5, False, (0,) * len(ranks))


def table(capsys, words):
    main(words.split())
    return [line for line in capsys.readouterr().out.splitlines() if line.startswith("|")]


def test_wins_count_by_place_in_the_turn_order_and_a_tie_is_shared():
    results = [result(2, (2, 3, 1)), result(1, (3, 1, 2)), result(0, (1, 3, 2)), result(1, (1, 3, 1))]
    assert turn_order(results) == "75 / 12 / 12 (41.7)"


def test_a_duel_gives_the_share_of_the_level_that_is_named_first(capsys):
    rows = table(capsys, "--duel normal random --duel random normal --adventures 3 --games 2")
    assert rows[0] == "| adventure | normal beats random | random beats normal |"
    assert rows[2:] == ["| 3 | 100% | 0% |", "| mean | 100.0% | 0.0% |"]


def test_no_figure_depends_on_the_number_of_processes(capsys):
    words = "fair --adventures 1 --games 11"
    assert table(capsys, f"{words} --jobs 2") == table(capsys, words)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("fare", "no table 'fare'"),
        ("--games 0", "at least 1"),
        ("--jobs 0", "at least 1"),
        ("--duel normal clever", "'clever'"),
        ("fair --duel normal easy", "goes with the table levels"),
    ],
)
def test_a_mistake_is_named(capsys, words, cause):
    with pytest.raises(SystemExit):
        main(words.split())
    assert cause in capsys.readouterr().err
