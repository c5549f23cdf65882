"""The script that prints the Masters' figures for docs/measurements.md."""

import pytest

from scripts.masters_table import main


def test_a_pairing_is_shown_from_both_sides_and_each_hero_has_its_own_casts(capsys):
    main(["heroes", "--games", "1"])
    header, _rule, *rows = (line.split(" | ") for line in capsys.readouterr().out.splitlines() if "|" in line)
    wins = [[int(cell.rstrip("%") or 50) for cell in row[1:5]] for row in rows]
    assert all(wins[one][other] + wins[other][one] == 100 for one in range(4) for other in range(4))
    assert ["coin" in row[-1] for row in rows] == [hero == "hunter" for hero in header[1:5]]


@pytest.mark.parametrize(("words", "cause"), [("rade", "no table 'rade'"), ("--hard-games 0", "at least 1")])
def test_a_mistake_is_named(capsys, words, cause):
    with pytest.raises(SystemExit):
        main(words.split())
    assert cause in capsys.readouterr().err
