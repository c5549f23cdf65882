"""Games of `normal` bots with fair start, by which layouts are both chosen and measured."""

from game.bots import conclude
from game.bots.island import BOTS
from game.bots.island.trials import Wins, trial
from game.island.board import Island
from game.island.setup import Options
from maps.island.adventures import island_setup


def play(island: Island, adventure: int, seats: int, games: int, seed: str) -> Wins:
    """The starts take turns to go first, which is what the bots' random choice comes to, with less noise."""
    setup, wins = island_setup(seats, [adventure], Options(fair_start=True), island), Wins.none(seats)
    for game in range(games):
        wins.merge(conclude(trial(setup, BOTS["normal"], game % seats, f"{seed}/{game}")))
    return wins
