"""One entry for each game, with all that the saves, the command line and the tools need of its rules.

The screens have a matching table in scenes/registry.py. A test holds that the two name the same games.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, Literal, TypeVar

from game.bots import Bot
from game.bots.caverns import BOTS as CAVERNS_BOTS
from game.bots.island import BOTS as ISLAND_BOTS
from game.bots.voyage import BOTS as VOYAGE_BOTS
from game.caverns import event_order
from game.caverns import validation as caverns
from game.caverns.events import CavernsEvent
from game.caverns.position import CavernsPosition
from game.caverns.setup import MOST_CATS
from game.caverns.setup import Setup as CavernsSetup
from game.caverns.tally import Tally as CavernsTally
from game.core import Event, Position
from game.island import validation as island
from game.island.events import IslandEvent
from game.island.position import IslandPosition
from game.island.setup import SEAT_COUNTS
from game.island.setup import Setup as IslandSetup
from game.island.tally import Tally as IslandTally
from game.serialization import Plain
from game.simulate import Tally
from game.voyage import validation as voyage
from game.voyage.events import VoyageEvent
from game.voyage.position import VoyagePosition
from game.voyage.setup import Setup as VoyageSetup
from game.voyage.tally import Tally as VoyageTally

# Code that differs by game matches on one of these and ends in `assert_never`, so mypy finds a game that it lacks.
GameName = Literal["island", "caverns", "voyage"]
AnySetup = IslandSetup | CavernsSetup | VoyageSetup

S = TypeVar("S", bound=AnySetup)
P = TypeVar("P", bound=Position)


@dataclass(frozen=True, kw_only=True)
class GameRules(Generic[S, P]):
    """The three checks raise ShapeError."""

    seats: Sequence[int]  # how many may play
    options: tuple[str, ...]  # the fields of `maps.setups.Request` that it takes, besides those that every game does
    bots: Mapping[str, Bot]  # by level
    tally: Callable[[], Tally[P]]
    with_people: Callable[[P, tuple[int, ...]], P]  # the position once these are the seats that people play
    setup_type: type[S]
    events_type: object  # the annotation that a saved history is read by
    restore: Callable[[S, Plain], P]  # from a snapshot
    check_setup: Callable[[S], None]
    check_position: Callable[[P], None]
    check_events: Callable[[P, Sequence[Event], int], None]  # also given the number of decisions made
    followable: Callable[[P, Sequence[Event]], int]  # how many of the events a replay can show


def _caverns_with_people(position: CavernsPosition, people: tuple[int, ...]) -> CavernsPosition:
    """The set-up records them, because the bots play more considerately beside a person."""
    setup = replace(position.setup, people=people)
    return CavernsPosition(setup, replace(position.dungeon.copy(), setup=setup))


_ISLAND_OPTIONS = ("adventures", "fair_start", "free_aim", "open_cages", "teams", "difficulty")
_CAVERNS_OPTIONS = ("mode", "boss", "deck")

_ISLAND = GameRules[IslandSetup, IslandPosition](
    seats=SEAT_COUNTS,
    options=(*_ISLAND_OPTIONS, "by_the_book"),
    bots=ISLAND_BOTS,
    tally=IslandTally,
    with_people=lambda position, _people: position,
    setup_type=IslandSetup,
    events_type=list[IslandEvent],
    restore=IslandPosition.restore,
    check_setup=island.check_setup,
    check_position=island.check_position,
    check_events=lambda position, events, decisions: island.check_events(position.setup, events, decisions),
    followable=lambda position, events: island.followable(position.setup, events),
)
_CAVERNS = GameRules[CavernsSetup, CavernsPosition](
    seats=range(1, MOST_CATS + 1),
    options=(*_CAVERNS_OPTIONS, "challenge", "by_the_book"),
    bots=CAVERNS_BOTS,
    tally=CavernsTally,
    with_people=_caverns_with_people,
    setup_type=CavernsSetup,
    events_type=list[CavernsEvent],
    restore=CavernsPosition.restore,
    check_setup=caverns.check_setup,
    check_position=caverns.check_position,
    check_events=lambda position, events, decisions: caverns.check_events(position.setup, events, decisions),
    followable=lambda position, events: event_order.followable(position.setup, events),
)
_VOYAGE = GameRules[VoyageSetup, VoyagePosition](
    seats=SEAT_COUNTS,
    options=(*_ISLAND_OPTIONS, *_CAVERNS_OPTIONS, "by_the_book"),
    bots=VOYAGE_BOTS,
    tally=VoyageTally,
    with_people=VoyagePosition.beside,
    setup_type=VoyageSetup,
    events_type=list[VoyageEvent],
    restore=VoyagePosition.restore,
    check_setup=voyage.check_setup,
    check_position=voyage.check_position,
    check_events=voyage.check_events,
    followable=voyage.followable,
)

# By the name that saves and the command line use.
GAMES: Mapping[str, GameRules[Any, Any]] = {"island": _ISLAND, "caverns": _CAVERNS, "voyage": _VOYAGE}
