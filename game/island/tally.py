"""The figures that `simulate` reports for a batch of island games."""

from collections import Counter
from fractions import Fraction

from game.core import OVER
from game.island import standings
from game.island.position import IslandPosition


class Tally:
    def __init__(self) -> None:
        self._games = self._finished = self._seats = 0
        self._single_adventure = False
        self._wins: dict[tuple[int, int], Fraction] = {}  # by seat and place in the turn order
        self._limits: Counter[int] = Counter()
        self._eruptions = 0
        self._hero_games: Counter[str] = Counter()
        self._hero_wins: dict[str, Fraction] = {}
        self._party_wins: int | None = None  # None without a raid

    def add(self, position: IslandPosition) -> None:
        self._games += 1
        self._seats = position.setup.seats
        self._single_adventure = len(position.setup.chapters) == 1
        for result in position.results:
            self._limits[result.number] += result.ending == "limit"
            self._eruptions += result.erupted
        if standings.has_goal(position.setup, "raid"):
            self._party_wins = (self._party_wins or 0) + any(result.defended for result in position.results)
        if position.to_act != OVER:
            return
        self._finished += 1
        winners = standings.winners(position)
        for seat in winners:
            key = seat, (seat - position.results[0].first) % self._seats
            self._wins[key] = self._wins.get(key, 0) + Fraction(1, len(winners))
        for seat, hero in enumerate(position.setup.heroes):
            self._hero_games[hero] += 1
            self._hero_wins[hero] = self._hero_wins.get(hero, 0) + Fraction(seat in winners, len(winners) or 1)

    def report(self) -> dict[str, object]:
        report: dict[str, object] = {"games": self._games, "finished": self._finished, "wins": self._wins_by(0)}
        if self._single_adventure:
            report["wins_by_turn_order"] = self._wins_by(1)
        report["wins_by_hero"] = {
            hero: {"games": self._hero_games[hero], "wins": float(wins)}
            for hero, wins in sorted(self._hero_wins.items())
        }
        if self._party_wins is not None:
            report["party_wins"] = self._party_wins
        limits = {str(number): count for number, count in self._limits.items()}
        return report | {"round_limits": limits, "volcano": self._eruptions}

    def _wins_by(self, part: int) -> list[float]:
        return [float(sum(won for key, won in self._wins.items() if key[part] == n)) for n in range(self._seats)]
