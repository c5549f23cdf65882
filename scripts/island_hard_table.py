"""Print figures for docs/measurements.md: `python -m scripts.island_hard_table [--games N] [--seats N] ...`."""

import argparse
import gc
import os
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean, median

# pytmx imports pygame, whose banner would land among the tables.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from game.bots import Thinking
from game.bots.island import BOTS
from game.island.position import IslandPosition, IslandView
from game.island.results import Result
from game.island.setup import SEAT_COUNTS, Options, Setup
from game.luck import Luck
from game.match import Match
from game.simulate import nth_seed, play_out
from maps.island.adventures import boxed_chapters, island_setup
from scripts.stopwatch import clocked

COLUMNS = ("adventure", "wins", "as first", "as later", "limit", "rounds", "turn, median", "turn, worst", "longest gap")


class Stopwatch:
    """`hard`, with the CPU time of each of its turns and between its yields."""

    def __init__(self) -> None:
        self.game = 0
        self.turns: dict[tuple[int, int, int], float] = defaultdict(float)
        self.longest_gap = 0.0

    def think(self, view: IslandView, luck: Luck) -> Thinking:
        adventure, thinking = view.known.adventure, BOTS["hard"](view, luck)
        turn = self.game, view.known.to_act, adventure.round if adventure else 0

        def note(gap: float) -> None:
            self.turns[turn] += gap
            self.longest_gap = max(self.longest_gap, gap)

        return clocked(thinking, note)


def row(setup: Setup, rival: str, games: int, seed: str) -> list[str]:
    watch, results = Stopwatch(), list[tuple[int, Result]]()
    for watch.game in range(games):
        seat = watch.game % setup.seats
        bots = [watch.think if other == seat else BOTS[rival] for other in range(setup.seats)]
        match = Match(IslandPosition(setup), nth_seed(seed, watch.game), recording=False)
        # The collector's pauses follow the size of the whole program, and would fall on whatever ran at the time.
        gc.disable()
        play_out(match, bots)
        gc.enable()
        results.append((seat, match.position.results[0]))
    return [
        wins(results),
        wins([(seat, result) for seat, result in results if result.first == seat]),
        wins([(seat, result) for seat, result in results if result.first != seat]),
        f"{fmean(result.erupted or result.ending == 'limit' for _, result in results):.1%}",
        f"{fmean(result.rounds for _, result in results):.1f}",
        f"{1000 * median(watch.turns.values()):.0f} ms",
        f"{1000 * max(watch.turns.values()):.0f} ms",
        f"{1000 * watch.longest_gap:.1f} ms",
    ]


def wins(results: Sequence[tuple[int, Result]]) -> str:
    """A shared first place is a share of a win."""
    shares = [(result.ranks[seat] == 1) / result.ranks.count(1) for seat, result in results]
    return f"{fmean(shares):.0%}" if shares else "-"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=150, metavar="N", help="games in each row (default: 150)")
    parser.add_argument("--seats", type=int, default=2, choices=SEAT_COUNTS)
    parser.add_argument("--rival", default="normal", choices=BOTS, help="who plays the other seats")
    parser.add_argument(
        "--adventures", type=int, nargs="+", default=list(boxed_chapters()), choices=list(boxed_chapters())
    )
    parser.add_argument("--seed", default="hard table")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    print(f"| {' | '.join(COLUMNS)} |\n|{' --- |' * len(COLUMNS)}")
    for number in args.adventures:
        cells = row(island_setup(args.seats, [number], Options()), args.rival, args.games, args.seed)
        print(f"| {number} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
