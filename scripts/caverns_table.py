"""Print figures for docs/measurements.md: `python -m scripts.caverns_table`."""

import argparse
import gc
import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from multiprocessing import get_context
from statistics import median

from game.bots import Bot, Thinking, conclude
from game.bots.caverns import BOTS
from game.bots.caverns.fight import COURSES
from game.bots.caverns.player import play
from game.bots.caverns.style import NORMAL
from game.caverns.boss_odds import way_chances
from game.caverns.position import CavernsPosition, CavernsView
from game.caverns.setup import MODES, MOST_CATS, Mode
from game.luck import Luck
from game.match import Match
from game.simulate import nth_seed, play_out
from maps.caverns import caverns_setup, deal_classes, tables
from scripts.stopwatch import clocked

HABITS = {
    "no habit": NORMAL,
    "never pushing": replace(NORMAL, pushes=False),
    "never shopping": replace(NORMAL, shops=False),
    "never asking for help": replace(NORMAL, asks_help="never"),
    "always asking for help": replace(NORMAL, asks_help="always"),
    "ignoring wanderers": replace(NORMAL, hunts=False),
}
PLAYERS: dict[str, Bot] = BOTS | {habit: partial(play, style) for habit, style in HABITS.items()}
PARTIES = range(1, MOST_CATS + 1)
BY_PARTY = [f"{seats} cat{'s' * (seats > 1)}" for seats in PARTIES]
SOLO_FACTOR = 3  # a lone cat's games are shared among the classes
HABIT_FACTOR = 4  # a difference needs more games than a rate does
SLOW_GAP = 0.004  # seconds between yields: a quarter of a frame


@dataclass(frozen=True)
class Cell:
    mode: Mode
    seats: int
    games: int
    player: str = "normal"
    mat: str = "standard"
    book: bool = False
    ways: bool = False  # count which way to face the boss is the best


Counts = Counter[str]


@dataclass(frozen=True)
class Measure:
    pool: Executor
    seed: str

    def __call__(self, cells: Iterable[Cell]) -> list[Counts]:
        return list(self.pool.map(partial(count, self.seed), cells))

    def timed(self, cells: Iterable[Cell]) -> list["Stopwatch"]:
        return list(self.pool.map(partial(timed, self.seed), cells))


class Stopwatch:
    """A bot whose thinking is timed, in the processor's seconds."""

    def __init__(self, player: str) -> None:
        self.player, self.games, self.wins = player, 0, 0
        self.turns: dict[tuple[int, int, int, int], float] = {}  # by game, round, seat and roll against the boss
        self.longest_gap = 0.0
        self.gaps = self.slow_gaps = 0

    def __call__(self, view: CavernsView, luck: Luck) -> Thinking:
        thinking = PLAYERS[self.player](view, luck)
        dungeon = view.known.dungeon
        turn = self.games, dungeon.round, dungeon.seat, 0 if dungeon.lair is None else 1 + dungeon.rolls

        def note(gap: float) -> None:
            self.turns[turn] = self.turns.get(turn, 0.0) + gap
            self.longest_gap = max(self.longest_gap, gap)
            self.gaps, self.slow_gaps = self.gaps + 1, self.slow_gaps + (gap > SLOW_GAP)

        return clocked(thinking, note)


def _matches(seed: str, cell: Cell) -> Iterator[Match[CavernsPosition]]:
    for number in range(cell.games):
        game_seed = nth_seed(seed, number)
        classes = deal_classes([None] * cell.seats, game_seed)
        setup = caverns_setup(classes, cell.mode, cell.mat, book=cell.book)
        yield Match(CavernsPosition(setup), game_seed, recording=False)


def timed(seed: str, cell: Cell) -> Stopwatch:
    watch = Stopwatch(cell.player)
    for match in _matches(seed, cell):
        if not watch.games:
            gc.freeze()  # as the game does once it has loaded
        play_out(match, [watch] * cell.seats)
        watch.games, watch.wins = watch.games + 1, watch.wins + bool(match.position.dungeon.won)
    return watch


def count(seed: str, cell: Cell) -> Counts:
    counts: Counts = Counter()
    bots = [PLAYERS[cell.player]] * cell.seats
    for match in _matches(seed, cell):
        dungeon = match.position.dungeon
        while dungeon.phase != "way":
            play_out(match, bots, limit=1)
        if cell.ways:
            chances = {way: round(chance, 9) for way, chance in conclude(way_chances(dungeon, COURSES)).items()}
            best = [way for way, chance in chances.items() if chance == max(chances.values())]
            counts[best[0] if len(best) == 1 else "a tie"] += 1
        play_out(match, bots)
        counts.update(games=1, wins=int(bool(dungeon.won)), turns=(dungeon.round - 1) * cell.seats + dungeon.seat + 1)
        for name in dungeon.boss.id, dungeon.setup.classes[0].id:
            counts.update({name: 1, f"{name} wins": int(bool(dungeon.won))})
    return counts


def _rate(counts: Counts, key: str = "wins") -> float:
    return 100 * counts[key] / counts["games"]


def _percent(counts: Counts, key: str = "wins") -> str:
    return f"{_rate(counts, key):.1f}%"


def _part(counts: Counts, name: str) -> str:
    """The wins in the games with this boss, or this class in the first seat."""
    return f"{100 * counts[f'{name} wins'] / counts[name]:.1f}% of {counts[name]:,}" if counts[name] else "no games"


def _table(title: str, heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = ["| " + " | ".join(row) + " |" for row in (heads, ["---"] * len(heads), *rows)]
    return "\n".join([f"### {title}", "", *lines, ""])


def parties(measure: Measure, games: int) -> Iterator[str]:
    """The bosses and classes are counted in the same games."""
    sizes = [games * (SOLO_FACTOR if seats == 1 else 1) for seats in PARTIES]
    found = {
        mode: measure(Cell(mode, seats, n, ways=mode == "advanced") for seats, n in zip(PARTIES, sizes, strict=True))
        for mode in MODES
    }
    totals = {mode: sum(row, Counter[str]()) for mode, row in found.items()}
    rows = [[mode, *map(_percent, row), _percent(totals[mode])] for mode, row in found.items()]
    yield _table(f"Wins by party ({sizes[0]:,} games alone, {games:,} in company)", ["mode", *BY_PARTY, "all"], rows)
    keys = ("alone", "neighbours", "together", "a tie")
    rows = [[key, *(_percent(counts, key) for counts in found["advanced"])] for key in keys]
    yield _table("The way with the best odds, in the same advanced games", ["way", *BY_PARTY], rows)
    rows = [[name, *(_part(totals[mode], name) for mode in MODES)] for name in tables.bosses()]
    yield _table("Wins by boss, in all those games", ["boss", *MODES], rows)
    rows = [[name, *(_part(found[mode][0], name) for mode in MODES)] for name in tables.classes()]
    yield _table("Wins by class, in those played alone", ["class", *MODES], rows)


def book(measure: Measure, games: int) -> Iterator[str]:
    rows = [[mode, *map(_percent, measure(Cell(mode, seats, games, book=True) for seats in PARTIES))] for mode in MODES]
    yield _table(f"Wins By the book ({games:,} games a cell)", ["mode", *BY_PARTY], rows)


def habits(measure: Measure, games: int) -> Iterator[str]:
    games *= HABIT_FACTOR
    found = measure(Cell("advanced", 3, games, habit) for habit in HABITS)
    rows = [
        [habit, _percent(counts), f"{_rate(found[0]) - _rate(counts):.1f}"]
        for habit, counts in zip(HABITS, found, strict=True)
    ]
    yield _table(f"Habits of three cats, advanced mode ({games:,} games a row)", ["habit", "wins", "cost"], rows)


def levels(measure: Measure, games: int) -> Iterator[str]:
    # A random cat in kid mode is slow, and no target rests on any row but the first.
    cells = [Cell("advanced", 0, games, "random")]
    cells += [Cell(mode, 0, games // 4 or 1, "easy") for mode in MODES] + [Cell("kid", 0, games // 10 or 1, "random")]
    rows = [
        [cell.player, cell.mode, f"{cell.games:,}", *map(_percent, measure(replace(cell, seats=n) for n in PARTIES))]
        for cell in cells
    ]
    yield _table("Wins of the weaker bots", ["level", "mode", "games a cell", *BY_PARTY], rows)


def hard(measure: Measure, games: int) -> Iterator[str]:
    # It is slow, and only the first row has a target.
    cells = [Cell("advanced", 1, games * 3 // 5 or 1, "hard")]
    cells += [Cell("advanced", seats, games // 16 or 1, "hard") for seats in PARTIES[1:]]
    cells += [Cell("kid", seats, games // 25 or 1, "hard") for seats in PARTIES]
    usual, rows = measure(replace(cell, player="normal") for cell in cells), []
    for cell, watch, counts in zip(cells, measure.timed(cells), usual, strict=True):
        times = median(watch.turns.values()), max(watch.turns.values()), watch.longest_gap
        wins = _percent(counts), f"{100 * watch.wins / watch.games:.1f}%"
        slow = f"{watch.slow_gaps:,} of {watch.gaps:,}"
        rows.append([cell.mode, str(cell.seats), f"{cell.games:,}", *wins, *(f"{1000 * t:.1f}" for t in times), slow])
    heads = ["mode", "cats", "games", "`normal` wins", "`hard` wins", "median turn", "worst turn", "longest gap"]
    yield _table("`hard` against `normal`, on the same seeds (times in ms)", [*heads, "gaps over 4 ms"], rows)


def mats(measure: Measure, games: int) -> Iterator[str]:
    games, rows = games // 4 or 1, []
    for mat in ("short", "standard", "large"):
        for mode in MODES:
            row = measure(Cell(mode, seats, games, mat=mat) for seats in PARTIES)
            total: Counts = sum(row, Counter())
            rows.append([mat, mode, *map(_percent, row), f"{total['turns'] / total['games']:.0f}"])
    yield _table(f"Wins by mat ({games:,} games a cell)", ["mat", "mode", *BY_PARTY, "turns"], rows)


TABLES = {table.__name__: table for table in (parties, book, habits, levels, hard, mats)}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=list(TABLES))
    parser.add_argument("--games", type=int, default=1000, help="for a cell; some tables take a multiple or a part")
    parser.add_argument("--seed", default="balance")
    parser.add_argument("--jobs", type=int, default=1, help="processes to play in")
    options = parser.parse_args(arguments)
    if options.games < 1 or options.jobs < 1:
        parser.error("--games and --jobs must be at least 1")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # reading a mat imports pygame, whose banner is no table
    with ProcessPoolExecutor(options.jobs, get_context("spawn")) as pool:
        measure = Measure(pool, options.seed)
        for name in options.tables:
            for table in TABLES[name](measure, options.games):
                print(table, flush=True)


if __name__ == "__main__":
    main()
