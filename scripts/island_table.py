"""Print figures for docs/measurements.md: `python -m scripts.island_table [TABLE ...]`."""

import argparse
import os
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from statistics import fmean

# pytmx imports pygame, whose banner would land among the tables.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from game.bots.island import BOTS
from game.island.position import IslandPosition
from game.island.results import Result
from game.island.setup import SEAT_COUNTS, Options
from game.match import Match
from game.simulate import nth_seed, play_out
from maps.island.adventures import boxed_chapters, island_setup
from scripts.markdown import print_table

TABLES = ("levels", "fair", "usual", "limits")
DUELS = (("normal", "random"), ("easy", "random"), ("normal", "easy"))
_BATCH = 10  # games that a process is handed at a time


@dataclass(frozen=True)
class Cell:
    """One adventure on its shipped island, with a level for each seat."""

    number: int
    levels: tuple[str, ...]
    fair_start: bool = False

    def play(self, seeds: Sequence[str]) -> tuple[list[Result], int, float]:
        """The results, with the decisions and the CPU seconds that they took."""
        began, decisions = time.process_time(), 0
        setup = island_setup(len(self.levels), [self.number], Options(fair_start=self.fair_start))
        results: list[Result] = []
        for seed in seeds:
            match = Match(IslandPosition(setup), seed, recording=False)
            decisions += play_out(match, [BOTS[level] for level in self.levels])
            results += match.position.results
        return results, decisions, time.process_time() - began


class Runs:
    """Plays each cell once, however many tables show it, and keeps count of the work."""

    def __init__(self, seed: str, games: int, pool: ProcessPoolExecutor | None) -> None:
        seeds = [nth_seed(seed, game) for game in range(games)]
        self._batches = [seeds[start : start + _BATCH] for start in range(0, games, _BATCH)]
        self._pool = pool
        self._played: dict[Cell, list[Result]] = {}
        self.decisions = 0
        self.seconds = 0.0

    def results(self, cell: Cell) -> list[Result]:
        if cell not in self._played:
            batches = self._pool.map(cell.play, self._batches) if self._pool else map(cell.play, self._batches)
            self._played[cell] = []
            for results, decisions, seconds in batches:
                self._played[cell] += results
                self.decisions += decisions
                self.seconds += seconds
        return self._played[cell]


def win(result: Result, seat: int) -> float:
    """A shared first place is a share of a win."""
    return (result.ranks[seat] == 1) / result.ranks.count(1)


def endings(results: Sequence[Result]) -> str:
    dragged = sum(result.erupted or result.ending == "limit" for result in results)
    return f"{dragged / len(results):.1%} ({fmean(result.rounds for result in results):.1f})"


def turn_order(results: Sequence[Result]) -> str:
    seats = len(results[0].ranks)
    shares = [fmean(win(result, (result.first + place) % seats) for result in results) for place in range(seats)]
    gap = max(abs(share - 1 / seats) for share in shares)
    return " / ".join(f"{100 * share:.0f}" for share in shares) + f" ({100 * gap:.1f})"


def duel_rows(runs: Runs, adventures: Iterable[int], duels: Sequence[tuple[str, ...]]) -> Iterator[list[str]]:
    rows = []
    for number in adventures:
        rows.append([fmean(win(result, 0) for result in runs.results(Cell(number, duel))) for duel in duels])
        yield [str(number), *(f"{share:.0%}" for share in rows[-1])]
    yield ["mean", *(f"{fmean(column):.1%}" for column in zip(*rows, strict=True))]


def rows_by_players(
    runs: Runs, adventures: Iterable[int], fair_start: bool, summary: Callable[[Sequence[Result]], str]
) -> Iterator[list[str]]:
    for number in adventures:
        cells = (Cell(number, ("normal",) * seats, fair_start) for seats in SEAT_COUNTS)
        yield [str(number), *(summary(runs.results(cell)) for cell in cells)]


def print_tables(runs: Runs, tables: Iterable[str], adventures: list[int], duels: Sequence[tuple[str, ...]]) -> None:
    by_players = {
        "fair": ("Wins by turn order, with fair start", True, turn_order),
        "usual": ("Wins by turn order, with the usual rules", False, turn_order),
        "limits": ("Round limits and the volcano", False, endings),
    }
    for table in tables:
        if table == "levels":
            columns = [" beats ".join(duel) for duel in duels]
            print_table("Level against level", ["adventure", *columns], duel_rows(runs, adventures, duels))
        else:
            title, fair_start, summary = by_players[table]
            columns = [f"{seats} players" for seats in SEAT_COUNTS]
            print_table(title, ["adventure", *columns], rows_by_players(runs, adventures, fair_start, summary))
    print(f"{runs.decisions:,} decisions, {1000 * runs.seconds / runs.decisions:.2f} ms of CPU time each.")


def read_arguments(words: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add, numbers = parser.add_argument, list(boxed_chapters())
    add("tables", nargs="*", metavar="TABLE", help=f"{', '.join(TABLES)} (default: all, or levels with --duel)")
    add("--duel", nargs=2, action="append", choices=list(BOTS), metavar="LEVEL", help="a column of levels; repeatable")
    add("--adventures", nargs="+", type=int, choices=numbers, default=numbers, metavar="N", help="(default: all)")
    add("--games", type=int, default=1000, metavar="N", help="games in each cell (default: %(default)s)")
    add("--jobs", type=int, default=1, metavar="N", help="processes; no figure depends on it (default: %(default)s)")
    add("--seed", default="table", help="tune on any other than the default, %(default)s")
    arguments = parser.parse_args(words)
    for table in arguments.tables:
        if table not in TABLES:
            parser.error(f"there is no table {table!r}; choose from {', '.join(TABLES)}")
    if min(arguments.games, arguments.jobs) < 1:
        parser.error("--games and --jobs must be at least 1")
    if arguments.duel and arguments.tables and "levels" not in arguments.tables:
        parser.error("--duel goes with the table levels")
    return arguments


def main(words: Sequence[str] | None = None) -> None:
    arguments = read_arguments(words)
    tables = arguments.tables or (["levels"] if arguments.duel else TABLES)
    duels = [tuple(duel) for duel in arguments.duel or DUELS]
    with ExitStack() as stack:
        pool = stack.enter_context(ProcessPoolExecutor(arguments.jobs)) if arguments.jobs > 1 else None
        print_tables(Runs(arguments.seed, arguments.games, pool), tables, sorted(set(arguments.adventures)), duels)


if __name__ == "__main__":
    main()
