"""A few of the kills of scripts/kill_test.py."""

import random

import pytest

from scripts.kill_test import kill_once


@pytest.mark.parametrize(
    "table", ["island --seats easy,easy --adventures 6", "caverns --seats easy,random --map short"]
)
def test_a_killed_game_resumes_and_ends_as_the_unbroken_one(table):
    assert kill_once(f"{table} --seed kill", random.Random(table), within=25).lost <= 1
