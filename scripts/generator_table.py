"""Print figures on generated maps for docs/measurements.md: `python -m scripts.generator_table [TABLE ...]`."""

import argparse
import os
import time
from collections.abc import Sequence
from math import sqrt
from statistics import median

# pytmx imports pygame, whose banner would land among the tables.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from game.bots.island.fairness import FairnessCheck
from game.bots.island.trials import Wins
from game.grid import Grid
from game.island import map_checks
from game.island.board import Island
from game.island.setup import SEAT_COUNTS, Options
from maps.editing.drafts import IslandDraft
from maps.generator.islands import generate_island
from maps.island.adventures import boxed_chapters, island_setup
from maps.tiled.limits import MAX_SIDE
from maps.wand import mend_island
from scripts.island_layouts.games import play
from scripts.island_layouts.search import CHASE, COINS, LAST_HERO, TARGET, largest_gap
from scripts.markdown import print_table

TABLES = ("variety", "order", "check")
_VARIETY = 200
_WHOLE_ROUNDS = 12  # games in which every start goes first equally often, for any number of players


def variety(seed: str) -> None:
    islands, times = [], []
    for number in range(_VARIETY):
        began = time.process_time()
        islands.append(generate_island(f"{seed} {number}"))
        times.append(1000 * (time.process_time() - began))
    games = [(chapter.rules, seats) for chapter in boxed_chapters().values() for seats in SEAT_COUNTS]
    serving = sum(not any(map_checks.problems(it, *game) for game in games) for it in islands)
    rows = [
        ("Serve every adventure for 2, 3 and 4", serving),
        ("Different boards, as `check` prints them", len({tuple(it.rows()) for it in islands})),
        ("Different even without the cages", len({(it.marked("bush"), it.kamas(2), it.ground) for it in islands})),
        ("Different layouts", len({(it.marked("bush"), it.kamas(2)) for it in islands})),
        ("Processor time for one: median, longest", f"{median(times):.0f} ms, {max(times):.0f} ms"),
    ]
    print_table(f"{_VARIETY} generated islands", ("what", "islands"), rows)


def order(seed: str, count: int, games: int) -> None:
    islands = [generate_island(f"{seed} {number}") for number in range(count)]

    def row(adventure: int, seats: int) -> list[object]:
        each = [play(it, adventure, seats, games, f"{it.seed} {adventure} {seats}") for it in islands]
        whole, error = Wins.none(seats), sqrt((seats - 1) / games) / seats
        for wins in each:
            whole.merge(wins)
        gaps = [largest_gap(wins.by_order) for wins in each]
        return [
            adventure,
            seats,
            " / ".join(f"{100 * wins / whole.games:.0f}" for wins in whole.by_order),
            " ".join(f"{100 * gap:.0f}" for gap in gaps),
            f"{100 * error:.1f}",
            sum(gap <= TARGET for gap in gaps),
            sum(gap - 2 * error > TARGET for gap in gaps),
            f"{whole.tied / whole.games:.0%}",
        ]

    columns = ("adventure", "players", "all islands", "each one's gap", "error", "within 15", "surely over", "tied")
    rows = (row(adventure, seats) for adventure in (CHASE, COINS, LAST_HERO) for seats in SEAT_COUNTS)
    print_table(f"Wins by turn order, with fair start ({count} islands, {games} games a cell)", columns, rows)


def check(seed: str) -> None:
    def row(name: str, island: Island, adventure: int, seats: int) -> list[object]:
        fairness, longest = FairnessCheck(island_setup(seats, [adventure], Options(), island)), 0.0
        began = last = time.process_time()
        for _step in fairness.steps():
            longest, last = max(longest, (now := time.process_time()) - last), now
        return [name, adventure, seats, fairness.games, f"{last - began:.1f} s", f"{1000 * longest:.0f} ms"]

    grid, usual = Grid(MAX_SIDE, MAX_SIDE), generate_island(seed)
    coins = IslandDraft.of(Island("", grid, {"kama-always": tuple(grid.squares[::2])}))
    largest = mend_island(coins, boxed_chapters()[LAST_HERO].rules, 4).board
    cases = [("generated", usual, CHASE, 2), ("generated", usual, COINS, 3), ("generated", usual, LAST_HERO, 4)]
    cases.append((f"{MAX_SIDE}×{MAX_SIDE}, half of it coins", largest, LAST_HERO, 4))
    columns = ("island", "adventure", "players", "games", "processor time", "longest step")
    print_table("Is it fair?", columns, (row(*case) for case in cases))


def main(words: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("tables", nargs="*", metavar="TABLE", help=f"{', '.join(TABLES)} (default: all)")
    add("--islands", type=int, default=200, metavar="N", help="for the turn order (default: %(default)s)")
    add("--games", type=int, default=240, metavar="N", help="on each, in each cell (default: %(default)s)")
    add("--seed", default="table", help="tune on any other than the default, %(default)s")
    arguments = parser.parse_args(words)
    if unknown := [table for table in arguments.tables if table not in TABLES]:
        parser.error(f"there is no table {unknown[0]!r}; choose from {', '.join(TABLES)}")
    if min(arguments.islands, arguments.games) < 1 or arguments.games % _WHOLE_ROUNDS:
        parser.error(f"--islands must be at least 1, and --games a multiple of {_WHOLE_ROUNDS}")
    for table in arguments.tables or TABLES:
        if table == "order":
            order(arguments.seed, arguments.islands, arguments.games)
        else:
            {"variety": variety, "check": check}[table](arguments.seed)


if __name__ == "__main__":
    main()
