"""The command that writes the page of measurements, with stand-ins for the scripts that it runs."""

import platform
import shlex
from dataclasses import replace
from importlib.util import find_spec

import pytest

from scripts.measure import page
from scripts.measure.__main__ import PAGE, main
from scripts.measure.sections import Section, sections

STAND_IN = "import sys; print(sys.argv[1].replace('/', chr(10))); sys.exit(int(sys.argv[2]))"
DICE = Section("dice", "Dice", "Sixes.", "60 rolls", ["stand_in '| sixes |/| --- |/| 10 ± 3 |' 0"], "one in six.")
COINS = Section("coins", "Coins", "Heads.", "8 throws", ["stand_in 'heads 4' 0", "stand_in 'tails 4' 0"])


@pytest.fixture
def file(tmp_path, monkeypatch):
    (tmp_path / "stand_in.py").write_text(STAND_IN, encoding="utf-8")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    return tmp_path / "page.md"


def texts(file):
    return page.split(file.read_text(encoding="utf-8"))


def test_every_section_is_run_by_default_and_says_how_it_was_measured(file):
    assert main([], [DICE, COINS], file) == 0
    dice, coins = texts(file).values()
    for part in ("Sixes.", "one in six.", f"dev -m {DICE.commands[0]}", "60 rolls", platform.python_version()):
        assert part in dice
    assert dice.endswith("\n\n| sixes |\n| --- |\n| 10 ± 3 |\n")
    assert coins.endswith("```\nheads 4\n```\n\n```\ntails 4\n```\n")


def test_only_the_named_sections_are_rewritten(file):
    main(["coins"], [DICE, COINS], file)
    before = texts(file)
    assert page.NOT_RUN in before["dice"]
    main(["dice"], [DICE, replace(COINS, commands=["stand_in other 0"])], file)
    assert texts(file)["coins"] == before["coins"]
    assert page.NOT_RUN not in texts(file)["dice"]
    main(["--clear", "dice"], [DICE, COINS], file)
    assert texts(file) == before


@pytest.mark.parametrize(("command", "verdict"), [("stand_in half 1", False), ("stand_in '' 1", True)])
def test_a_command_that_fails_leaves_its_section_and_the_others_still_run(file, capsys, command, verdict):
    main(["dice"], [DICE, COINS], file)
    before = texts(file)
    assert main([], [replace(DICE, commands=[command], gives_verdict=verdict), COINS], file) == 1
    assert f"dice is left as it was: '{command}'" in capsys.readouterr().err
    assert texts(file)["dice"] == before["dice"]
    assert page.NOT_RUN not in texts(file)["coins"]


def test_a_missed_target_is_written_down(file):
    assert main([], [replace(DICE, commands=["stand_in missed 1"], gives_verdict=True)], file) == 0
    assert texts(file)["dice"].endswith("```\nmissed\n```\n")


@pytest.mark.parametrize(("words", "complaint"), [(["dice", "cions"], "no section 'cions'"), (["--clear"], "names")])
def test_bad_arguments_are_refused_before_anything_is_run(file, capsys, words, complaint):
    with pytest.raises(SystemExit):
        main(words, [DICE, COINS], file)
    assert complaint in capsys.readouterr().err
    assert not file.exists()


def test_the_page_has_each_sections_present_words_and_commands():
    found = texts(PAGE)
    assert PAGE.read_text(encoding="utf-8") == page.join(sections(), found)
    for section in sections():
        assert found[section.name].startswith(page.heading(section)), f"run {section.name} again, or --clear it"
        assert all(find_spec(shlex.split(command)[0]) for command in section.commands)
