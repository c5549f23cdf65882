"""What a finished game puts into an album, and the stickers that come of what is there already.

An album is a set of entries, each a kind and an id: a "sticker", a "monster" met, "loot" found, a "boss" beaten, a
"cat" with which one was beaten, or a "puzzle" solved. Entries are only ever added.
"""

from collections.abc import Callable, Sequence, Set

from game.caverns import feats as caverns
from game.caverns.position import CavernsPosition
from game.core import OVER, Event, Position
from game.island import feats as island
from game.island.position import IslandPosition
from game.seats import Seat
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


def _beat_the_master(position: Position, seats: Sequence[Seat], seat: int) -> bool:
    masters = [other for other, it in enumerate(seats) if it.player == "hard"]
    return isinstance(position, IslandPosition) and any(position.places()[seat] < position.places()[n] for n in masters)


# Those that depend on who played, or on the kind of game.
FEATS: dict[str, Callable[[Position, Sequence[Seat], int], bool]] = {
    "robot-beater": _beat_the_master,
    "voyage": lambda position, _seats, _seat: isinstance(position, VoyagePosition),
}


def earned(
    position: Position, events: Sequence[Event], seats: Sequence[Seat], seat: int, daily: bool = False
) -> set[Entry]:
    """Nothing before the end, or if a bot played the seat to it. A voyage's legs are asked about one by one.

    `daily` is whether the seed is that of some day's dungeon.
    """
    if position.to_act != OVER or not seats[seat].is_person:
        return set()
    found = {("sticker", name) for name, feat in FEATS.items() if feat(position, seats, seat)}
    if isinstance(position, IslandPosition):
        found |= island.entries(island.Story(position, events, seat))
    elif isinstance(position, CavernsPosition):
        found |= caverns.entries(caverns.Story(position.dungeon, events, seat))
        if daily:
            found.add(("sticker", "daily"))
    return found


def ids(album: Set[Entry], kind: str) -> set[str]:
    return {name for its_kind, name in album if its_kind == kind}


def completed(album: Set[Entry]) -> set[Entry]:
    """With the stickers that its entries earn between them."""
    stickers = {name for name, (kind, count) in COLLECTIONS.items() if len(ids(album, kind)) >= count}
    if {"ahoy", "lantern"} <= ids(album, "sticker"):
        stickers.add("both-worlds")
    return {*album, *(("sticker", name) for name in stickers)}
