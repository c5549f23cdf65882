"""The raids that one person has won alone, leading two heroes. Each result is a tick, named after its figures."""

import re
from typing import NamedTuple

from game.island.position import IslandPosition
from game.island.standings import is_only_a_raid
from saves import shelf
from saves.files import DataDir
from saves.format import Game, Vet
from saves.runs import last_unfinished
from saves.ticks import Ticks

SOLO_HEROES = 2
_NAME = re.compile(r"([a-z]+)-([0-9]{1,3})-([0-9]{1,3})")


class Win(NamedTuple):
    hearts: int  # that the pets had left
    rounds: int


def is_solo_raid_of(game: Game, profile: str | None) -> bool:
    """Guests, named by None, count as one person."""
    position = game.match.position
    alone = len(game.seats) == SOLO_HEROES and all(it.is_person and it.profile == profile for it in game.seats)
    return alone and isinstance(position, IslandPosition) and is_only_a_raid(position.setup)


class SoloRaids:
    def __init__(self, data: DataDir) -> None:
        self._data = data
        self._ticks = Ticks(data, "raids")

    def note(self, game: Game) -> None:
        """Doing so twice does no harm."""
        if game.match.over and is_solo_raid_of(game, profile := game.seats[0].profile):
            position: IslandPosition = game.match.position
            (result,), masters = position.results, position.setup.masters
            if result.defended and masters:
                self._ticks.add(profile, f"{masters.raid.difficulty}-{result.chests[0]}-{result.rounds}")

    def best(self, profile: str | None) -> dict[str, Win]:
        """By difficulty: the win that kept the most hearts, and of those the quickest."""
        found = filter(None, map(_NAME.fullmatch, self._ticks.of(profile)))
        wins = [(it[1], Win(int(it[2]), int(it[3]))) for it in found]
        return dict(sorted(wins, key=lambda it: (it[1].hearts, -it[1].rounds)))

    def unfinished(self, profile: str | None, vet: Vet | None = None) -> shelf.Found:
        return last_unfinished(self._data, "island", SOLO_HEROES, lambda game: is_solo_raid_of(game, profile), vet)
