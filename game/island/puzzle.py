"""Puzzles: one turn of an adventure, with the dice known in advance, in which the first seat must win outright."""

from collections.abc import Generator, Hashable, Sequence
from dataclasses import dataclass

from game.core import OVER, Action, Chance, Log
from game.island.adventure import Adventure
from game.island.die import FACES, Face
from game.island.position import IslandPosition

PLAYER = 0
_POSITIONS_PER_YIELD = 60  # about a millisecond


@dataclass
class Puzzle(IslandPosition):
    dice: tuple[Face, ...] = ()  # in the order in which they will fall, whoever rolls; then round again
    rolled: int = 0

    @property
    def solved(self) -> bool:
        if self.adventure:
            return PLAYER in self.adventure.finishers
        ranks = self.results[-1].ranks
        return ranks[PLAYER] == 1 and ranks.count(1) == 1

    @property
    def to_act(self) -> int:
        adventure = self.adventure
        if adventure is None or adventure.seat != PLAYER or adventure.round > 1 or self.solved:
            return OVER
        return adventure.to_act

    def table_actions(self) -> Sequence[Action]:
        return ()

    def settle(self, chance: Chance, log: Log = None) -> None:
        """Nothing is left to chance, so a roll can be undone too."""
        super().settle(self._next_die, log)

    def _next_die(self, _stream: str, _bound: int) -> int:
        self.rolled += 1
        return FACES.index(self.dice[(self.rolled - 1) % len(self.dice)])

    def copy(self) -> "Puzzle":
        return Puzzle(self.setup, self.results, self.adventure and self.adventure.copy(), self.dice, self.rolled)

    def after(self, *actions: Action) -> "Puzzle":
        later = self.copy()
        for action in actions:
            later.apply(action)
            later.settle(later._next_die)
        return later

    def key(self) -> Hashable:
        """All that can differ between two ways through one turn."""
        it: Adventure | None = self.adventure
        assert it is not None
        return it.piece, it.waiting, it.mp, it.ap, *it.at, *it.injuries, it.kamas, it.bought, self.rolled


def solve(puzzle: Puzzle) -> Generator[None, None, tuple[Action, ...] | None]:
    """The fewest actions that win, or None. Like a bot, it yields about every millisecond."""
    ways: list[tuple[Puzzle, tuple[Action, ...]]] = [(puzzle, ())]
    seen = set()
    while ways:
        longer = []
        for position, way in ways:
            for action in position.legal_actions():
                later = position.after(action)
                if later.solved:
                    return (*way, action)
                if later.to_act != OVER and (key := later.key()) not in seen:
                    seen.add(key)
                    longer.append((later, (*way, action)))
                    if len(seen) % _POSITIONS_PER_YIELD == 0:
                        yield
        ways = longer
    return None
