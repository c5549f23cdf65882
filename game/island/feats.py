"""What earns a sticker on the island: each is a question about one seat in a finished game."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeVar

from game.core import Event
from game.island import die
from game.island.events import AdventureBegan, Attacked, Bought, Caught, DodgeRolled, KnockedOut, Locked, TurnBegan
from game.island.masters.events import BoatHeldUp, Fell, Landed, SpellCast
from game.island.pieces import RAIDERS, owner, pets_of
from game.island.position import IslandPosition
from game.island.results import Result
from game.island.setup import Goal
from game.island.standings import winners

E = TypeVar("E", bound=Event)

FULL_PURSE = 8
BOXED_ADVENTURES = 7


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


def _toured(story: Story) -> bool:
    ours = {chapter.rules.number for chapter in story.position.setup.chapters if chapter.rules.is_ours}
    return len({result.number for result in story.results()} - ours) >= BOXED_ADVENTURES


def _won_a_rumble(story: Story) -> bool:
    """One that is finished early with everybody level has no winner."""
    return any(result.ranks[story.seat] == 1 < max(result.ranks) for result in story.results("rumble"))


def _has_a_team_mate(story: Story) -> bool:
    teams = story.position.setup.teams
    return bool(teams) and teams.count(teams[story.seat]) > 1


def _kept_every_heart(story: Story) -> bool:
    masters = story.position.setup.masters
    return any(masters and it.defended and it.chests[0] == masters.raid.hearts for it in story.results("raid"))


def _by_spells(story: Story, kind: type[E]) -> Iterator[tuple[int, int, E]]:
    """The events of a kind that a spell without dice caused, each after its adventure's number and its caster."""
    number, caster = 0, None
    for event in story.events:
        if isinstance(event, AdventureBegan):
            number, caster = event.number, None
        elif isinstance(event, SpellCast):
            caster = event.piece
        elif isinstance(event, TurnBegan | Attacked | Landed | BoatHeldUp):
            caster = None
        elif caster is not None and isinstance(event, kind):
            yield number, caster, event


def _trapped(story: Story) -> bool:
    arenas = {stage.rules.number: stage.arena for stage in story.position.setup.stages}
    return any(
        story.mine(caster) and (arena := arenas.get(number)) and arena.relation(caster, fall.piece) == "enemy"
        for number, caster, fall in _by_spells(story, Fell)
    )


def _own_goal(story: Story) -> bool:
    return any(
        caster in RAIDERS and out.piece in RAIDERS and out.piece != caster
        for _number, caster, out in _by_spells(story, KnockedOut)
    )


FEATS: dict[str, Callable[[Story], bool]] = {
    "ahoy": lambda it: bool(it.results()),
    "champion": lambda it: it.own_game and it.seat in winners(it.position),
    "gotcha": lambda it: any(it.mine(event.hero) for event in it.all(Caught)),
    "slippery": lambda it: any(it.mine(roll.mover) and die.shows(roll.face, "dodge") for roll in it.all(DodgeRolled)),
    "glue": _glued,
    "piggy-bank": lambda it: any(r.chests and r.chests[it.seat] >= FULL_PURSE for r in it.results("kamas")),
    "rescuer": lambda it: any(r.chests and r.chests[it.seat] >= len(pets_of(it.seat)) for r in it.results("free")),
    "fireball": _fireballed,
    "shield": lambda it: any(it.mine(blow.target) and not blow.injuries for blow in it.all(Attacked)),
    "big-friend": lambda it: any(event.pet == pets_of(it.seat)[-1] for event in it.all(Bought)),
    "last-standing": lambda it: any(result.ranks[it.seat] == 1 for result in it.results("survive")),
    "grand-tour": _toured,
    "moon-master": _won_a_rumble,
    "team-spirit": lambda it: _won_a_rumble(it) and _has_a_team_mate(it),
    "pitfall": _trapped,
    "guardian": lambda it: any(result.defended for result in it.results("raid")),
    "not-a-scratch": _kept_every_heart,
    "own-goal": _own_goal,
}


def entries(story: Story) -> set[tuple[str, str]]:
    """What goes into the seat's album."""
    return {("sticker", name) for name, earned in FEATS.items() if earned(story)}
