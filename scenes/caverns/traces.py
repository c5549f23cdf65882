"""What the cats have left behind on the mat: the things that they found, and the paths that they trod."""

from collections.abc import Iterable
from typing import NamedTuple

from game.caverns import events
from game.caverns.mat import place_of
from game.core import Event

_LOOT_PICTURES = 3


class Find(NamedTuple):
    picture: str
    emblem: str = ""  # a picture that is drawn on it


class Traces(NamedTuple):
    finds: tuple[tuple[int, tuple[Find, ...]], ...] = ()  # by square
    paths: tuple[tuple[int, int], ...] = ()  # the first step onto each square, with the lower square first


def traces_of(history: Iterable[Event]) -> Traces:
    """The events alone decide, so they are the same in a resumed game and in a replay."""
    found: dict[int, list[Find]] = {}
    paths: dict[int, tuple[int, int]] = {}
    here, laid, opened = 0, -1, 0
    for event in history:
        match event:
            case events.TileTurned():
                here = laid = event.square
            case events.FightBegan():
                here = event.square
            case events.Stepped(origin=origin, square=square, through_door=False) if square == laid:
                paths.setdefault(square, (min(origin, square), max(origin, square)))
            case events.SymbolBegan(symbol="loot"):
                found.setdefault(here, []).append(Find(f"finds/loot-{opened % _LOOT_PICTURES}"))
                opened += 1
            case events.RumourFound(tile=tile):
                found.setdefault(here, []).append(Find(f"places/{place_of(tile)}"))
            case events.OptionTaken():
                found.setdefault(here, []).append(Find(f"finds/{event.card}"))
            case events.FightEnded(won=True) if event.monster:
                others = [find for find in found.get(here, ()) if not find.emblem]  # one flag to a square
                found[here] = [*others, Find("finds/flag", f"monsters/{event.monster}")]
    return Traces(tuple((square, tuple(finds)) for square, finds in found.items()), tuple(paths.values()))
