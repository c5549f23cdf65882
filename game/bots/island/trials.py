"""Games of one adventure between bots, with the first player's start set, counted by turn order and by start."""

from dataclasses import dataclass
from operator import add

from game.bots import Bot, Yielding
from game.island.actions import Place
from game.island.pieces import NOWHERE, hero_of
from game.island.position import IslandPosition
from game.island.setup import Setup
from game.match import Match


@dataclass
class Wins:
    """A shared first place is a share of a win."""

    by_order: list[float]  # from the first player to the last
    by_start: list[float]  # clockwise
    games: int = 0
    tied: int = 0

    @classmethod
    def none(cls, seats: int) -> "Wins":
        return cls([0.0] * seats, [0.0] * seats)

    def merge(self, other: "Wins") -> None:
        self.by_order = [*map(add, self.by_order, other.by_order)]
        self.by_start = [*map(add, self.by_start, other.by_start)]
        self.games += other.games
        self.tied += other.tied


def starts_of(setup: Setup) -> list[int]:
    island = setup.chapters[0].island
    return island.grid.clockwise(island.starts(setup.seats))


def trial(setup: Setup, bot: Bot, first_start: int, seed: str) -> Yielding[Wins]:
    """One game. `first_start` is a place in `starts_of`, and the other players follow clockwise from it (G3)."""
    match, seats = Match(IslandPosition(setup), seed, recording=False), setup.seats
    while question := match.ask():
        adventure, hero = match.position.adventure, hero_of(question.seat)
        if adventure and adventure.phase == "place" and adventure.at[hero] == NOWHERE:
            match.play(question.seat, Place(hero, starts_of(setup)[first_start]))
        else:
            match.play(question.seat, (yield from bot(question, match.bot_luck())))
    result = match.position.results[0]
    best, winners = min(result.ranks), result.ranks.count(min(result.ranks))
    by_order = [(result.ranks[(result.first + place) % seats] == best) / winners for place in range(seats)]
    return Wins(by_order, [by_order[(start - first_start) % seats] for start in range(seats)], 1, winners > 1)
