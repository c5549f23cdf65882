"""Is it fair? Bots play an island in small steps, and a test says whether any start square is favoured."""

from collections.abc import Generator
from itertools import count
from math import ceil, comb, floor, fsum

from game.bots import Yielding
from game.bots.island import BOTS
from game.bots.island.trials import Wins, starts_of, trial
from game.island.map_checks import requirements
from game.island.pieces import PIECES
from game.island.setup import SEAT_COUNTS, Setup
from game.island.symmetry import images, keeping

# `easy` plays three games in the time of one of `normal`, and they differ more: `normal` repeats a few lines.
_LEVEL = "easy"
WORK = 27_000  # steps of a bot on a small island; docs/measurements.md gives the time
_MOST_GAMES = 240
_SQUARES_A_STEP, _COINS_A_STEP = 700, 150  # so many make a step cost as much again
_FALSE_ALARMS = 0.02  # at most this share of even islands is accused
_LEAST_EDGE = 0.05  # a smaller gap from an even share is no advantage, however sure


class FairnessCheck:
    """For a set-up of one adventure on an island that serves it. The same island always gets the same answer.

    Games count in rounds, in which every start goes first once, so the turn order favours none of them.
    """

    def __init__(self, setup: Setup, work: int = WORK) -> None:
        island = setup.chapters[0].island
        coins = len(island.kamas(setup.seats)) * requirements(setup.chapters[0].rules).coins
        self._setup, self._starts, self._wins = setup, starts_of(setup), Wins.none(setup.seats)
        self._steps_taken = 0
        self._most_steps = ceil(work / (1 + len(island.grid.squares) / _SQUARES_A_STEP + coins / _COINS_A_STEP))
        self._alike = _alike_starts(setup)
        self.done = False

    def steps(self) -> Generator[None, None, None]:
        """All the work, with a pause about every millisecond."""
        for _step in self._play():
            self._steps_taken += 1
            if self.progress >= 1:
                break
            yield
        self.done = True

    @property
    def progress(self) -> float:
        return min(1.0, max(self._steps_taken / self._most_steps, self.games / _MOST_GAMES))

    @property
    def games(self) -> int:
        """Those that count. On a very large island there may be time for few, or none."""
        return self._wins.games

    @property
    def shares(self) -> dict[int, float]:
        """Each start's share of the wins so far. Starts that are images of each other share theirs evenly."""
        if not self.games:
            return dict.fromkeys(self._starts, 1 / len(self._starts))
        return {start: self._won(alike) / len(alike) / self.games for alike in self._alike for start in alike}

    @property
    def favoured(self) -> tuple[int, ...]:
        """The starts that surely win more than their share; or, where one surely wins less, those that gain by it.

        Empty if it is too close to tell.
        """
        shares, even = self.shares, 1 / len(self._starts)
        sure = [alike for alike in self._alike if abs(shares[alike[0]] - even) >= _LEAST_EDGE and self._is_sure(alike)]
        ahead = [start for alike in sure for start in alike if shares[start] > even]
        return tuple(sorted(ahead or (start for start in shares if sure and shares[start] > even)))

    def _play(self) -> Yielding[None]:
        seats = self._setup.seats
        for number in count():
            wins = Wins.none(seats)
            for first in range(seats):
                wins.merge((yield from trial(self._setup, BOTS[_LEVEL], first, f"fairness {number} {first}")))
            self._wins.merge(wins)

    def _won(self, starts: tuple[int, ...]) -> float:
        return fsum(self._wins.by_start[self._starts.index(start)] for start in starts)

    def _is_sure(self, starts: tuple[int, ...]) -> bool:
        """An exact binomial test, both ways, with Bonferroni's correction. Ties and the rounds only make it safer."""
        games, won, chance = self.games, self._won(starts), len(starts) / len(self._starts)
        as_extreme = range(floor(won), games + 1) if won > games * chance else range(ceil(won) + 1)
        tail = fsum(comb(games, wins) * chance**wins * (1 - chance) ** (games - wins) for wins in as_extreme)
        questions = len(self._alike) if len(self._alike) > 2 else 1  # of two, one's gain is the other's loss
        return 2 * questions * tail <= _FALSE_ALARMS


def _alike_starts(setup: Setup) -> list[tuple[int, ...]]:
    """The starts in groups, within which a turn or a mirror image of all that the adventure uses swaps them."""
    island, needs = setup.chapters[0].island, requirements(setup.chapters[0].rules)
    if needs.moons:  # of two moon squares that mirror each other, the light always begins on the same one
        return [(start,) for start in island.starts(setup.seats)]
    group = keeping(
        island.grid,
        island.marked("bush", "totem"),
        island.marked("totem") * any(it.sight for it in setup.stages[0].spells_of(*PIECES)),
        island.starts(setup.seats),
        island.starts(max(SEAT_COUNTS)) * needs.homes,
        island.marked("cage") * needs.cages,
        island.kamas(setup.seats) * needs.coins,
        island.marked("demon") * needs.shop,
    )
    return sorted({tuple(sorted(images([start], group))) for start in island.starts(setup.seats)})
