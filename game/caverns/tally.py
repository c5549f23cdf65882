"""The figures that `simulate` reports for a batch of games in the caverns."""

from collections import Counter

from game.caverns.position import CavernsPosition
from game.core import OVER


class Tally:
    def __init__(self) -> None:
        self._games = self._finished = self._lost_early = 0
        self._met: Counter[str] = Counter()
        self._beaten: Counter[str] = Counter()
        self._ways: Counter[str] = Counter()

    def add(self, position: CavernsPosition) -> None:
        self._games += 1
        if position.to_act != OVER:
            return
        dungeon = position.dungeon
        self._finished += 1
        self._met[dungeon.boss.id] += 1
        self._beaten[dungeon.boss.id] += bool(dungeon.won)
        if dungeon.way:
            self._ways[dungeon.way] += 1
        else:
            self._lost_early += 1

    def report(self) -> dict[str, object]:
        return {
            "games": self._games,
            "finished": self._finished,
            "party_wins": self._beaten.total(),
            "lost_before_boss": self._lost_early,
            "bosses": {boss: {"games": self._met[boss], "wins": self._beaten[boss]} for boss in sorted(self._met)},
            "ways": dict(sorted(self._ways.items())),
        }
