"""Ending a turn by choice, in any game."""

from collections.abc import Sequence

from game.caverns import events as caverns
from game.caverns.actions import Nap
from game.caverns.dungeon import Dungeon
from game.caverns.mat import place_of
from game.caverns.position import CavernsPosition
from game.caverns.traits.index import traits_of
from game.core import Action, Event, Position
from game.island import events as island
from game.island.actions import Done
from game.voyage.actions import Ready
from game.voyage.events import ShelfFilled

_PASSES = (Done, Nap, Ready)
_TURN_STARTS = (island.TurnBegan, caverns.TurnBegan, ShelfFilled)
_PRELIMINARIES = (island.Activated, caverns.SpeedRolled)


def wastes_the_turn(position: Position, events: Sequence[Event], action: Action) -> bool:
    """Whether the action is a pass in a turn in which nothing has been done yet, although something could be."""
    if not isinstance(action, _PASSES) or all(isinstance(it, _PASSES) for it in position.legal_actions()):
        return False
    if isinstance(position, CavernsPosition) and _nap_is_meant(position.dungeon):
        return False
    latest = next((event for event in reversed(events) if not isinstance(event, _PRELIMINARIES)), None)
    return latest is None or isinstance(latest, _TURN_STARTS)


def _nap_is_meant(dungeon: Dungeon) -> bool:
    """It does good, and either nobody else's late click can have caused it, or the cat lies on a place for naps."""
    place = "place", place_of(dungeon.tiles[dungeon.cat.square])
    return bool(dungeon.cat.stress) and (dungeon.setup.seats == 1 or place in traits_of(dungeon).triggers["nap"].others)
