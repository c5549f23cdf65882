"""The rules page and the rule tests keep step with each other."""

import re
from dataclasses import fields
from pathlib import Path

from game.island.setup import Options

HERE = Path(__file__).parent
PAGE = (HERE.parents[1] / "docs" / "players" / "island-rules.md").read_text(encoding="utf-8")
TESTS = "".join(file.read_text(encoding="utf-8") for file in HERE.glob("test_*.py"))
RULE_ID = r"([A-Z]\d|\d[a-z])"


def test_every_rule_on_the_page_has_a_test_and_every_tested_rule_is_on_the_page():
    listed = re.findall(rf"^- \*\*{RULE_ID}\*\*", PAGE, re.MULTILINE)
    assert listed
    assert sorted(listed) == sorted(set(re.findall(rf"^def test_{RULE_ID}_", TESTS, re.MULTILINE)))


def test_every_option_is_on_the_page_and_has_a_test():
    for option in fields(Options):
        assert f"`--{option.name.replace('_', '-')}`" in PAGE
        assert f"\ndef test_{option.name}_" in TESTS
