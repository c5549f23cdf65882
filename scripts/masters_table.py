"""Print figures for docs/measurements.md: `python -m scripts.masters_table [TABLE ...]`."""

import argparse
import gc
import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from statistics import fmean, median
from typing import NamedTuple

# pytmx imports pygame, whose banner would land among the tables.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from game.bots import Bot
from game.bots.island import BOTS
from game.hands import HANDS
from game.island.events import Attacked
from game.island.masters.events import SpellCast
from game.island.masters.numbers import Difficulty
from game.island.pieces import is_hero, owner
from game.island.position import IslandPosition
from game.island.results import Result
from game.island.setup import SEAT_COUNTS, Options, Setup
from game.luck import Luck
from game.match import Match
from game.simulate import nth_seed, play_out
from maps import names
from maps.island.adventures import island_setup
from maps.island.masters import with_raid_island
from scripts.island_hard_table import Stopwatch
from scripts.island_table import turn_order, win
from scripts.markdown import print_table

RUMBLE, RAID = 8, 9
RAIDS: tuple[tuple[Difficulty, str], ...] = (
    ("gentle", "easy"),
    ("lively", "random"),
    ("lively", "normal"),
    ("lively", "hard"),
    ("fierce", "normal"),
)


class Played(NamedTuple):
    result: Result
    casts: Counter[tuple[str, str]]  # by hero and spell


class Runs:
    def __init__(self, seed: str, games: int, hard_games: int) -> None:
        self._seed, self._games, self._hard_games = seed, games, hard_games
        self.watch = Stopwatch()

    def play(self, setup: Setup, levels: Sequence[str], heroes: tuple[str, ...] = ()) -> list[Played]:
        """Without `heroes`, they are drawn for each game as `simulate` draws them."""
        bots: list[Bot] = [self.watch.think if level == "hard" else BOTS[level] for level in levels]
        played = []
        for n in range(self._hard_games if "hard" in levels else self._games):
            seed = nth_seed(" ".join((self._seed, *heroes)), n)
            seated = heroes or tuple(Luck(seed, "heroes").shuffled(names.hero_ids())[: setup.seats])
            match = Match(IslandPosition(with_raid_island(replace(setup, heroes=seated), seed)), seed)
            self.watch.game += 1
            gc.disable()  # its pauses follow the size of the whole program, and would fall on a bot's turn
            play_out(match, bots)
            gc.enable()
            casts = (it for it in match.events if isinstance(it, SpellCast | Attacked) and is_hero(it.piece))
            played.append(
                Played(match.position.results[0], Counter((seated[owner(it.piece)], it.spell) for it in casts))
            )
        return played


def first_seat_wins(played: Iterable[Played]) -> float:
    return fmean(win(it.result, 0) for it in played)


def heroes_table(runs: Runs) -> None:
    heroes, setup = names.hero_ids(), island_setup(2, [RUMBLE], Options())
    wins: dict[str, dict[str, float]] = defaultdict(dict)
    casts = Counter[tuple[str, str]]()
    for one, other in combinations(heroes, 2):
        played = runs.play(setup, ("normal",) * 2, (one, other))
        wins[one][other] = first_seat_wins(played)
        wins[other][one] = 1 - wins[one][other]
        casts = sum((it.casts for it in played), casts)

    def row(hero: str) -> list[str]:
        own = Counter({spell: count for (caster, spell), count in casts.items() if caster == hero})
        shares = ", ".join(f"{spell} {count / own.total():.0%}" for spell, count in own.most_common())
        against = (f"{wins[hero][other]:.0%}" if other != hero else "" for other in heroes)
        return [hero, *against, f"{fmean(wins[hero].values()):.1%}", shares]

    print_table("Wins of each hero against each other", ["hero", *heroes, "all", "casts"], map(row, heroes))


def order_table(runs: Runs) -> None:
    def row(seats: int) -> list[str]:
        results = [it.result for it in runs.play(island_setup(seats, [RUMBLE], Options()), ("normal",) * seats)]
        return [str(seats), turn_order(results), f"{fmean(it.rounds for it in results):.1f}"]

    print_table("Wins by turn order", ["players", "wins", "rounds"], map(row, SEAT_COUNTS))


def levels_table(runs: Runs) -> None:
    def rows() -> Iterator[list[str]]:
        duels = [("normal", "random", 0), ("hard", "normal", 0), *(("easy", "normal", n) for n in range(len(HANDS)))]
        for level, rival, hand in duels:
            played = runs.play(island_setup(2, [RUMBLE], Options(), hands=(hand, 0)), (level, rival))
            helped = f" with helping hand {hand}" if hand else ""
            yield [f"`{level}`{helped}", f"`{rival}`", f"{first_seat_wins(played):.1%}"]

    print_table("Level against level", ["level", "against", "wins"], rows())


def raid_table(runs: Runs) -> None:
    def cell(seats: int, difficulty: Difficulty, level: str) -> str:
        played = runs.play(island_setup(seats, [RAID], Options(), difficulty=difficulty), (level,) * seats)
        return f"{fmean(it.result.defended for it in played):.0%} ({fmean(it.result.rounds for it in played):.1f})"

    rows = ([raid[0], f"`{raid[1]}`", *(cell(seats, *raid) for seats in SEAT_COUNTS)] for raid in RAIDS)
    print_table("Raids won", ["difficulty", "level", *(f"{seats} heroes" for seats in SEAT_COUNTS)], rows)


TABLES: dict[str, Callable[[Runs], None]] = {
    "heroes": heroes_table,
    "order": order_table,
    "levels": levels_table,
    "raid": raid_table,
}


def main(words: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("tables", nargs="*", metavar="TABLE", help=f"{', '.join(TABLES)} (default: all)")
    add("--games", type=int, default=400, metavar="N", help="in each cell (default: %(default)s)")
    add("--hard-games", type=int, default=100, metavar="N", help="in each cell with `hard` (default: %(default)s)")
    add("--seed", default="masters", help="tune on any other than the default, %(default)s")
    arguments = parser.parse_args(words)
    if unknown := set(arguments.tables) - set(TABLES):
        parser.error(f"there is no table {min(unknown)!r}; choose from {', '.join(TABLES)}")
    if min(arguments.games, arguments.hard_games) < 1:
        parser.error("--games and --hard-games must be at least 1")
    runs = Runs(arguments.seed, arguments.games, arguments.hard_games)
    for table in arguments.tables or TABLES:
        TABLES[table](runs)
    if turns := runs.watch.turns.values():
        print(f"`hard` thinks for {1000 * median(turns):.0f} ms a turn, and {1000 * max(turns):.0f} ms at worst.")


if __name__ == "__main__":
    main()
