"""A few of the kills of scripts/kill_test.py."""

import random

import pytest

from scripts.kill_test import kill_once
from scripts.kills import LossError, run_kills


@pytest.mark.parametrize(
    "table", ["island --seats easy,easy --adventures 6", "caverns --seats easy,random --map short"]
)
def test_a_killed_game_resumes_and_ends_as_the_unbroken_one(table):
    assert kill_once(f"{table} --seed kill", random.Random(table), within=25).lost <= 1


def test_the_kills_go_on_as_often_as_asked_and_stop_at_the_first_loss(monkeypatch):
    def kill(victim, _chance):
        if victim == "a2":
            raise LossError("it is gone")
        return victim

    monkeypatch.setattr("sys.argv", ["kill", "--seed", "a"])
    assert run_kills("", 2, lambda number, seed: f"{seed}{number}", kill) == ["a0", "a1"]
    monkeypatch.setattr("sys.argv", ["kill", "--seed", "a", "--kills", "5"])
    with pytest.raises(SystemExit, match="kill 3, of a2: it is gone"):
        run_kills("", 2, lambda number, seed: f"{seed}{number}", kill)
