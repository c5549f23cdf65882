import pytest

from scripts import helping_hand_table


def test_the_table_has_a_column_for_each_level_and_the_biggest_wins_more_than_none(capsys):
    helping_hand_table.main(["--only", "island", "--adventures", "1", "--games", "30", "--seed", "test"])
    head, _rule, row, _mean = (line.strip("| ").split(" | ") for line in capsys.readouterr().out.strip().splitlines())
    wins = dict(zip(head, (int(cell.rstrip("%")) for cell in row), strict=True))
    assert list(wins) == ["adventure", "none", "small", "big", "biggest"]
    assert wins["biggest"] > wins["none"]


def test_no_games_are_refused(capsys):
    with pytest.raises(SystemExit):
        helping_hand_table.main(["--games", "0"])
    assert "at least 1" in capsys.readouterr().err
