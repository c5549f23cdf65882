"""Games of the Masters that end as a test wishes, whatever the shipped numbers are."""

from dataclasses import replace

from game.island.actions import Begin, FinishNow
from game.island.results import RAID_WINS
from game.voyage.position import VoyagePosition


def island_of(game):
    position = game.match.position
    return position.island if isinstance(position, VoyagePosition) else position


def end(game, ending, ranks=None, hearts=1):
    """The adventure that is on, or next, is cut short, and its result is rewritten."""
    if island_of(game).adventure is None:
        game.match.play(0, Begin())
    game.match.interrupt(FinishNow())
    island = island_of(game)
    *earlier, result = island.results
    ranks = ranks or ((1,) * len(game.seats) if ending in RAID_WINS else result.ranks)
    awards = tuple(island.setup.numbers.awards[rank - 1] for rank in ranks)
    island.results = (
        *earlier,
        replace(result, ending=ending, ranks=ranks, awards=awards, chests=(hearts,) * len(ranks)),
    )
    return game
