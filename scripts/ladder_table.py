"""Print figures for docs/measurements.md: `python -m scripts.ladder_table`."""

import argparse
import time
from collections.abc import Iterator, Sequence
from functools import cache
from math import sqrt
from statistics import fmean, stdev

from game.bots.caverns import BOTS
from game.caverns.position import CavernsPosition
from game.caverns.setup import Setup
from game.match import Match
from game.simulate import nth_seed, play_out
from maps.caverns import caverns_setup, deal_classes, tables

_Z_95 = 1.96


@cache
def _setup(cat: str, challenge: int) -> Setup:
    return caverns_setup([cat], "advanced", challenge=challenge)


def wins(bot: str, challenge: int, seed: str, games: int) -> list[bool]:
    """Game n has the same seed, cat and boss on every rung."""
    found = []
    for game_seed in (nth_seed(seed, n) for n in range(games)):
        setup = _setup(deal_classes([None], game_seed)[0], challenge)
        match = Match(CavernsPosition(setup), game_seed, recording=False)
        play_out(match, [BOTS[bot]])
        found.append(bool(match.position.dungeon.won))
    return found


def drop(below: Sequence[bool], above: Sequence[bool]) -> tuple[float, float]:
    """In points of wins, and the half-width of its 95% interval, from the differences within pairs."""
    differences = [100 * (one - other) for one, other in zip(below, above, strict=True)]
    return fmean(differences), _Z_95 * stdev(differences) / sqrt(len(differences))


def rows(bot: str, seed: str, games: int) -> Iterator[str]:
    yield f"| rung | `{bot}` wins, of {games:,} | points below the last |\n| --- | --- | --- |"
    below = None
    for challenge, name in enumerate(["advanced mode", *(it.name for it in tables.challenges())]):
        won = wins(bot, challenge, seed, games)
        change = "{:.1f} ± {:.1f}".format(*drop(below, won)) if below else ""
        yield f"| {challenge} {name} | {fmean(won):.1%} | {change} |"
        below = won


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", choices=list(BOTS), default="normal")
    parser.add_argument("--games", type=int, default=1200, help="for each rung")
    parser.add_argument("--seed", default="ladder")
    arguments = parser.parse_args()
    if arguments.games < 2:
        parser.error("--games must be at least 2")
    for row in rows(arguments.bot, arguments.seed, arguments.games):
        print(row, flush=True)
    print(f"\n{time.process_time():.0f} s of processor time")


if __name__ == "__main__":
    main()
