"""What earns a sticker on the island: each is a question about one seat in a finished game."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeVar

from game.core import Event
from game.island import die
from game.island.events import Attacked, Bought, Caught, DodgeRolled, KnockedOut, Locked
from game.island.pieces import owner, pets_of
from game.island.position import IslandPosition
from game.island.results import Result
from game.island.setup import Goal

E = TypeVar("E", bound=Event)

FULL_PURSE = 8
ALL_ADVENTURES = 7


class Story(NamedTuple):
    position: IslandPosition
    events: Sequence[Event]  # while a person held the seat
    seat: int
    own_game: bool = True  # the person played most of it
    bots_adventures: Collection[int] = ()  # the numbers of those that a bot played most of

    def all(self, kind: type[E]) -> Iterator[E]:
        return (event for event in self.events if isinstance(event, kind))

    def mine(self, piece: int) -> bool:
        return owner(piece) == self.seat

    def results(self, goal: Goal | None = None) -> list[Result]:
        chapters = zip(self.position.setup.chapters, self.position.results, strict=False)
        found = (result for chapter, result in chapters if goal in (None, chapter.rules.goal))
        return [result for result in found if result.number not in self.bots_adventures]


def _glued(story: Story) -> bool:
    """A lock holds when the dodge against it fails."""
    return any(
        isinstance(roll, DodgeRolled) and isinstance(then, Locked) and story.mine(roll.locker)
        for roll, then in pairwise(story.events)
    )


def _fireballed(story: Story) -> bool:
    return any(
        isinstance(blow, Attacked) and isinstance(then, KnockedOut) and blow.fireball and story.mine(blow.piece)
        for blow, then in pairwise(story.events)
    )


FEATS: dict[str, Callable[[Story], bool]] = {
    "ahoy": lambda it: bool(it.results()),
    "champion": lambda it: it.own_game and it.position.places()[it.seat] == 1,
    "gotcha": lambda it: any(it.mine(event.hero) for event in it.all(Caught)),
    "slippery": lambda it: any(it.mine(roll.mover) and die.shows(roll.face, "dodge") for roll in it.all(DodgeRolled)),
    "glue": _glued,
    "piggy-bank": lambda it: any(r.chests and r.chests[it.seat] >= FULL_PURSE for r in it.results("kamas")),
    "rescuer": lambda it: any(r.chests and r.chests[it.seat] >= len(pets_of(it.seat)) for r in it.results("free")),
    "fireball": _fireballed,
    "shield": lambda it: any(it.mine(blow.target) and not blow.injuries for blow in it.all(Attacked)),
    "big-friend": lambda it: any(event.pet == pets_of(it.seat)[-1] for event in it.all(Bought)),
    "last-standing": lambda it: any(result.ranks[it.seat] == 1 for result in it.results("survive")),
    "grand-tour": lambda it: len({result.number for result in it.results()}) >= ALL_ADVENTURES,
}


def entries(story: Story) -> set[tuple[str, str]]:
    """What goes into the seat's album."""
    return {("sticker", name) for name, earned in FEATS.items() if earned(story)}
