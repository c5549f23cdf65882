"""What a finished game adds to a player's album, and the stickers that are earned by collecting.

An album is a set of entries, each a kind and an id: a "sticker", a "monster" met, "loot" found, a "knack" learned,
an "omen" seen, a "boss" beaten, a "cat" with which one was beaten, or a "puzzle" solved. Entries are only ever added.
"""

from collections.abc import Callable, Set
from itertools import pairwise

from game.caverns import feats as caverns
from game.caverns.position import CavernsPosition
from game.caverns.review import gave_up
from game.core import OVER, Position
from game.island import feats as island
from game.island.events import AdventureBegan
from game.island.position import IslandPosition
from game.seats import HUMAN
from game.tenure import Tenure
from game.voyage.events import in_the_caverns
from game.voyage.position import VoyagePosition

Entry = tuple[str, str]

# A sticker for having so many entries of a kind.
COLLECTIONS = {
    "four-cats": ("cat", 4),
    "all-bosses": ("boss", 4),
    "monster-spotter": ("monster", 15),
    "treasure-hunter": ("loot", 20),
    "puzzle": ("puzzle", 5),
}


def _beat_the_master(position: Position, tenure: Tenure, seat: int) -> bool:
    masters = [other for other in range(len(tenure.seats)) if tenure.main_player(other) == "hard"]
    return isinstance(position, IslandPosition) and any(position.places()[seat] < position.places()[n] for n in masters)


def _sailed_to_the_end(position: Position, tenure: Tenure, _seat: int) -> bool:
    return isinstance(position, VoyagePosition) and not gave_up(in_the_caverns(tenure.events))


# Stickers that depend on who played, or on the kind of game. They go to whoever played most of the seat's turns.
FEATS: dict[str, Callable[[Position, Tenure, int], bool]] = {
    "robot-beater": _beat_the_master,
    "voyage": _sailed_to_the_end,
}


def earned(position: Position, tenure: Tenure, seat: int, daily: bool = False) -> set[Entry]:
    """What the seat's person did, once the game is over. A voyage's legs are asked about one by one.

    `daily` is whether the seed is that of some day's dungeon.
    """
    if position.to_act != OVER or not tenure.turns(seat)[HUMAN]:
        return set()
    events, own_game = tenure.persons_events(seat), tenure.main_player(seat) == HUMAN
    found = {("sticker", name) for name, feat in FEATS.items() if own_game and feat(position, tenure, seat)}
    if isinstance(position, IslandPosition):
        found |= island.entries(island.Story(position, events, seat, own_game, _bots_adventures(tenure, seat)))
    elif isinstance(position, CavernsPosition):
        found |= caverns.entries(caverns.Story(position.dungeon, events, seat, own_game))
        if daily and own_game and not gave_up(tenure.events):
            found.add(("sticker", "daily"))
    return found


def _bots_adventures(tenure: Tenure, seat: int) -> set[int]:
    starts = [(n, event.number) for n, event in enumerate(tenure.events) if isinstance(event, AdventureBegan)]
    spans = pairwise([*starts, (len(tenure.events), 0)])
    return {number for (start, number), (stop, _) in spans if tenure.main_player(seat, range(start, stop)) != HUMAN}


def ids(album: Set[Entry], kind: str) -> set[str]:
    return {name for its_kind, name in album if its_kind == kind}


def completed(album: Set[Entry]) -> set[Entry]:
    """The album, plus the stickers that it earns for its collections."""
    stickers = {name for name, (kind, count) in COLLECTIONS.items() if len(ids(album, kind)) >= count}
    if {"ahoy", "lantern"} <= ids(album, "sticker"):
        stickers.add("both-worlds")
    return {*album, *(("sticker", name) for name in stickers)}
