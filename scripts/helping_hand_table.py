"""Print figures for docs/measurements.md: `python -m scripts.helping_hand_table [--only GAME]`."""

import argparse
import os
from collections.abc import Iterator, Sequence
from statistics import fmean

# pytmx imports pygame, whose banner would land among the tables.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from game.bots.caverns import BOTS as CAVERNS_BOTS
from game.bots.island import BOTS as ISLAND_BOTS
from game.caverns.position import CavernsPosition
from game.hands import HANDS
from game.island.position import IslandPosition
from game.island.setup import Options
from game.match import Match
from game.simulate import nth_seed, play_out
from maps.caverns import caverns_setup, deal_classes
from maps.island.adventures import boxed_chapters, island_setup
from scripts.island_table import win

LEVELS = range(len(HANDS))
PARTIES = (("easy",), ("normal",), ("normal",) * 2, ("normal",) * 4)  # the first cat has the hand


def island_wins(number: int, level: int, seeds: Sequence[str]) -> float:
    """Of `easy` with a helping hand, against `normal` with none."""
    setup, shares = island_setup(2, [number], Options(), hands=(level, 0)), []
    for seed in seeds:
        match = Match(IslandPosition(setup), f"{seed}/{number}", recording=False)
        play_out(match, [ISLAND_BOTS["easy"], ISLAND_BOTS["normal"]])
        shares.append(win(match.position.results[0], 0))
    return fmean(shares)


def caverns_wins(party: Sequence[str], level: int, seeds: Sequence[str]) -> float:
    hands, wins = [level] + [0] * (len(party) - 1), 0
    for seed in seeds:
        setup = caverns_setup(deal_classes([None] * len(party), seed), "advanced", hands=hands)
        match = Match(CavernsPosition(setup), seed, recording=False)
        play_out(match, [CAVERNS_BOTS[player] for player in party])
        wins += bool(match.position.dungeon.won)
    return wins / len(seeds)


def island_rows(adventures: Sequence[int], seeds: Sequence[str]) -> Iterator[list[str]]:
    rows = []
    for number in adventures:
        rows.append([island_wins(number, level, seeds) for level in LEVELS])
        yield [str(number), *(f"{share:.0%}" for share in rows[-1])]
    yield ["mean", *(f"{fmean(column):.1%}" for column in zip(*rows, strict=True))]


def caverns_rows(seeds: Sequence[str]) -> Iterator[list[str]]:
    for party in PARTIES:
        yield [f"{len(party)} `{party[0]}`", *(f"{caverns_wins(party, level, seeds):.0%}" for level in LEVELS)]


def main(words: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("island", "caverns"), help="one game's table")
    parser.add_argument(
        "--adventures", nargs="+", type=int, choices=list(boxed_chapters()), default=list(boxed_chapters())
    )
    parser.add_argument("--games", type=int, default=400, metavar="N", help="in each cell (default: %(default)s)")
    parser.add_argument("--seed", default="hand", help="tune on any other than the default, %(default)s")
    arguments = parser.parse_args(words)
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    seeds = [nth_seed(arguments.seed, game) for game in range(arguments.games)]
    tables = {
        "island": ("adventure", island_rows(arguments.adventures, seeds)),
        "caverns": ("cats", caverns_rows(seeds)),
    }
    for name in [arguments.only] if arguments.only else tables:
        head, rows = tables[name]
        print(f"| {' | '.join((head, *HANDS))} |\n|{' --- |' * (len(HANDS) + 1)}")
        for row in rows:
            print(f"| {' | '.join(row)} |", flush=True)
        print()


if __name__ == "__main__":
    main()
