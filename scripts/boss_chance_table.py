"""The chance shown against the boss, beside what bots then win: `python -m scripts.boss_chance_table`."""

import argparse
import time
from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from game.bots import conclude
from game.bots.caverns import BOTS
from game.caverns.boss_odds import chance, chance_now
from game.caverns.position import CavernsPosition
from game.caverns.prospects import Prospects
from game.caverns.setup import MODES, Mode
from game.match import Match
from game.simulate import nth_seed, play_out
from maps.caverns import caverns_setup, deal_classes

_Z_95 = 1.96
_BANDS = 5
_MOMENTS = "half-way", "at the door", "for the way"
_TABLES = {"solo": (1,), "2 to 4 cats": (2, 3, 4)}


class Meeting(NamedTuple):
    half_way: float  # in the shop's forecast, with half of the mat to go
    at_the_door: float  # on the boss's card, before the last tile is turned up
    for_the_way: float  # on the way that was then taken
    won: bool


def meeting(bot: str, mode: Mode, seats: int, seed: str, mat: str = "standard") -> Meeting:
    match = Match(CavernsPosition(caverns_setup(deal_classes([None] * seats, seed), mode, mat)), seed, recording=False)
    dungeon, for_the_way = match.position.dungeon, None
    door = half = dungeon.copy()
    while not match.over:
        if dungeon.phase == "move" and dungeon.unfilled >= dungeon.filled:
            half = dungeon.copy()
        elif dungeon.phase == "move" and dungeon.unfilled == 1:
            door = dungeon.copy()
        elif dungeon.way and for_the_way is None:
            for_the_way = conclude(chance(dungeon))
        play_out(match, [BOTS[bot]] * seats, limit=1)
    forecast = conclude(Prospects(half).chance(half))
    return Meeting(forecast, conclude(chance_now(door)), for_the_way or 0.0, bool(dungeon.won))


def meetings(bot: str, mode: Mode, sizes: Sequence[int], seed: str, games: int) -> list[Meeting]:
    return [meeting(bot, mode, sizes[n % len(sizes)], nth_seed(seed, n)) for n in range(games)]


def _wins(met: Sequence[Meeting]) -> str:
    rate = fmean(it.won for it in met)
    return f"{rate:.1%} ± {100 * _Z_95 * sqrt(rate * (1 - rate) / len(met)):.1f}"


def rows(bot: str, seed: str, games: int) -> Iterator[str]:
    yield f"| Table | Bosses met | Shown half-way | At the door | For the way | `{bot}` wins |\n|{' --- |' * 6}"
    everything: list[Meeting] = []
    for mode in MODES:
        for name, sizes in _TABLES.items():
            if met := meetings(bot, mode, sizes, seed, games):
                shown = " | ".join(f"{fmean(it[place] for it in met):.1%}" for place in range(len(_MOMENTS)))
                yield f"| {mode}, {name} | {len(met)} | {shown} | {_wins(met)} |"
            everything += met
    for place, where in enumerate(_MOMENTS):
        yield f"\n| Shown {where} | Bosses met | Mean | `{bot}` wins |\n|{' --- |' * 4}"
        for band in range(_BANDS):
            if met := [it for it in everything if min(int(it[place] * _BANDS), _BANDS - 1) == band]:
                edges = f"{band / _BANDS:.0%} to {(band + 1) / _BANDS:.0%}"
                yield f"| {edges} | {len(met)} | {fmean(it[place] for it in met):.1%} | {_wins(met)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", choices=list(BOTS), default="normal")
    parser.add_argument("--games", type=int, default=500, help="for each row of the first table")
    parser.add_argument("--seed", default="door")
    arguments = parser.parse_args()
    for row in rows(arguments.bot, arguments.seed, arguments.games):
        print(row, flush=True)
    print(f"\n{time.process_time():.0f} s of processor time")


if __name__ == "__main__":
    main()
