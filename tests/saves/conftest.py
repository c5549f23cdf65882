import pytest

from game.match import Match
from game.seats import HUMAN, Seat
from saves.format import Game
from tests.island.rulebook import playing


@pytest.fixture
def game():
    seats = (Seat("Zoé 🐱", "panda", HUMAN), Seat("Kip", "hunter", "random"))
    return Game("island", seats, Match(playing(3, "W . $ . X \n . . . . .").position, "seed", people=(0,)))


@pytest.fixture
def unwritable(tmp_path):
    """A folder that nobody can make, not even root: a file is in its way."""
    (tmp_path / "in the way").touch()
    return tmp_path / "in the way" / "saves"
