"""Print the tables of docs/island-bots.md: `python -m scripts.island_table [--games N]`."""

import argparse
import os
import time
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean

# pytmx imports pygame, whose banner would land among the tables.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from game.bots.island import BOTS
from game.island.position import IslandPosition
from game.island.results import Result
from game.island.setup import SEAT_COUNTS, Options
from game.match import Match
from game.simulate import nth_seed, play_out
from maps.adventures import chapters, island_setup

SEED = "table"
DUELS = (("normal", "random"), ("easy", "random"), ("normal", "easy"))


class Runs:
    """Plays batches of single adventures, and keeps count of the decisions in all of them."""

    def __init__(self) -> None:
        self.decisions = 0

    def play(self, number: int, levels: Sequence[str], games: int, fair_start: bool = False) -> list[Result]:
        setup = island_setup(len(levels), [number], Options(fair_start=fair_start))
        results: list[Result] = []
        for game in range(games):
            match = Match(IslandPosition(setup), nth_seed(SEED, game), recording=False)
            self.decisions += play_out(match, [BOTS[level] for level in levels])
            results += match.position.results
        return results


def win(result: Result, seat: int) -> float:
    """A shared first place is a share of a win."""
    return (result.ranks[seat] == 1) / result.ranks.count(1)


def endings(results: Sequence[Result], volcano: bool) -> str:
    dragged = sum(result.erupted if volcano else result.ending == "limit" for result in results)
    return f"{dragged / len(results):.1%} ({fmean(result.rounds for result in results):.1f})"


def turn_order(results: Sequence[Result]) -> str:
    seats = len(results[0].ranks)
    shares = (fmean(win(result, (result.first + place) % seats) for result in results) for place in range(seats))
    return " / ".join(f"{100 * share:.0f}" for share in shares)


def ending_rows(runs: Runs, games: int) -> Iterator[list[str]]:
    for number, chapter in chapters().items():
        volcano = chapter.rules.goal == "survive"
        cells = [endings(runs.play(number, ["normal"] * seats, games), volcano) for seats in SEAT_COUNTS]
        yield [f"{number}, volcano" if volcano else str(number), *cells]


def duel_rows(runs: Runs, games: int) -> Iterator[list[str]]:
    rows = []
    for number in chapters():
        rows.append([fmean(win(result, 0) for result in runs.play(number, duel, games)) for duel in DUELS])
        yield [str(number), *(f"{share:.0%}" for share in rows[-1])]
    yield ["mean", *(f"{fmean(column):.1%}" for column in zip(*rows, strict=True))]


def fairness_rows(runs: Runs, games: int) -> Iterator[list[str]]:
    for number in chapters():
        batches = (runs.play(number, ["normal"] * seats, games, fair_start=True) for seats in SEAT_COUNTS)
        yield [str(number), *map(turn_order, batches)]


def print_table(title: str, columns: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"### {title}\n\n| adventure | {' | '.join(columns)} |\n|{' --- |' * (len(columns) + 1)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
    print()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    games_help = "games in each cell of the first table; the others get half as many (default: 500)"
    parser.add_argument("--games", type=int, default=500, metavar="N", help=games_help)
    games = parser.parse_args().games
    if games < 2:
        parser.error("--games must be at least 2")
    runs, players = Runs(), [f"{seats} players" for seats in SEAT_COUNTS]
    print_table("Round limits and the volcano", players, ending_rows(runs, games))
    print_table("Level against level", [" beats ".join(duel) for duel in DUELS], duel_rows(runs, games // 2))
    print_table("Wins by turn order", players, fairness_rows(runs, games // 2))
    print(f"{runs.decisions:,} decisions, {1000 * time.process_time() / runs.decisions:.2f} ms of CPU time each.")


if __name__ == "__main__":
    main()
