"""Whether an island can serve an adventure, said in a parent's words."""

from collections.abc import Collection
from itertools import combinations
from typing import NamedTuple

from game.island.board import Island, Mark
from game.island.masters.arena import BEDS
from game.island.pieces import PETS
from game.island.setup import SEAT_COUNTS, Rules
from game.language import _
from game.problem import Problem, on_squares

START_GAP = 3  # any closer, and one player's pet could take the last free neighbour or start square of another
MOONS = 2  # at least, so that the light has somewhere to go
LANDINGS = 4  # at least: a landing takes one boat at a time
# Open squares: more than all other figures, barrels and dug pits can fill, so that the island never fills up.
_ROOM = {"rumble": 16, "raid": 28}


class Requirements(NamedTuple):
    """What an adventure uses of an island, besides its ground, its obstacles and the players' starts."""

    homes: bool  # the starts for four, to run home to
    cages: bool  # a cage square for every pet
    cages_block: bool
    coins: bool
    shop: bool
    moons: bool
    beds: bool  # and landings
    pits: bool
    room: int  # squares with no obstacle or pit


def requirements(rules: Rules) -> Requirements:
    return Requirements(
        homes=rules.goal == "free",
        cages=rules.goal in ("free", "hunt"),
        cages_block=rules.goal == "free",
        coins=rules.goal in ("kamas", "survive"),
        shop="shop" in rules.skills,
        moons=rules.goal == "rumble",
        beds=rules.goal == "raid",
        pits=rules.is_ours,
        room=_ROOM.get(rules.goal, 0),
    )


def problems(island: Island, rules: Rules, seats: int) -> list[str]:
    """All that keeps the island from this one game."""
    found = start_problems(island, seats) + _square_problems(island) + _reach_problems(island)
    return [problem.text for problem in found + lacks(island, rules, seats)]


def mistakes(island: Island) -> list[Problem]:
    """What a parent cannot have meant, whatever they want to play."""
    marked = [seats for seats in SEAT_COUNTS if island.starts(seats)]
    found = [problem for seats in marked for problem in start_problems(island, seats)]
    if not marked:
        found.append(Problem(_("it has no start squares; the 2-player game needs 2")))
    return found + _square_problems(island) + _reach_problems(island)


def lacks(island: Island, rules: Rules, seats: int) -> list[Problem]:
    """What this adventure needs beyond a sound island with start squares."""
    found, number, cages, needs = [], rules.number, island.marked("cage"), requirements(rules)
    if needs.homes and seats != 4:
        if not island.starts(4):
            message = _("adventure {number} needs 4 start squares of the 4-player game, to run home to")
            found.append(Problem(message.format(number=number)))
        else:
            found += start_problems(island, 4)
    if needs.cages and len(cages) != len(PETS):
        message = _("adventure {number} needs {needed} cage squares; this island has {count}")
        found.append(Problem(message.format(number=number, needed=len(PETS), count=len(cages)), cages))
    elif needs.cages_block and not _cut_off(island):
        message = _("in adventure {number}, {squares} cannot be reached because cages are in the way")
        found += on_squares(island.grid, _cut_off(island, cages), message, number=number)
    if needs.coins and not island.kamas(seats):
        message = _("adventure {number} needs coin marks; this island has none")
        if island.marked("kama-even", "kama-three"):
            message = _("adventure {number} needs coin marks; this island has none for {seats} players")
        found.append(Problem(message.format(number=number, seats=seats)))
    if needs.shop and not island.marked("demon"):
        found.append(Problem(_("adventure {number} needs a shop square; this island has none").format(number=number)))
    return found + _masters_lacks(island, needs, number) if rules.is_ours else found


def _masters_lacks(island: Island, needs: Requirements, number: int) -> list[Problem]:
    found, moons, beds, landings = [], island.marked("moon"), island.marked("bed"), island.marked("landing")
    if needs.moons and len(moons) < MOONS:
        message = _("adventure {number} needs at least {needed} moon stones; this island has {count}")
        found.append(Problem(message.format(number=number, needed=MOONS, count=len(moons)), moons))
    if needs.beds and len(beds) != BEDS:
        message = _("adventure {number} needs {needed} pet beds; this island has {count}")
        found.append(Problem(message.format(number=number, needed=BEDS, count=len(beds)), beds))
    if needs.beds and len(landings) < LANDINGS:
        message = _("adventure {number} needs at least {needed} landings; this island has {count}")
        found.append(Problem(message.format(number=number, needed=LANDINGS, count=len(landings)), landings))
    if needs.beds:
        message = _("no boat can get to {squares}: a landing must be at the edge of the island")
        found += on_squares(island.grid, set(landings).difference(island.coast), message)
    if (room := len(open_squares(island))) < needs.room:
        message = _("adventure {number} needs {needed} squares with no bush, totem or pit; this island has {count}")
        found.append(Problem(message.format(number=number, needed=needs.room, count=room)))
    if not _cut_off(island):
        pits = island.marked("pit")
        message = _("in adventure {number}, {squares} cannot be reached because pits are in the way")
        if not (cut_off := set(_cut_off(island, pits)).difference(pits)) and needs.beds:
            message = _("in adventure {number}, {squares} cannot be reached because beds are in the way")
            cut_off = set(_cut_off(island, pits + beds)).difference(pits)
        found += on_squares(island.grid, cut_off, message, number=number)
    return found


def open_squares(island: Island) -> set[int]:
    return set(island.grid.squares).difference(island.marked("bush", "totem", "pit"))


def is_meant_for(island: Island, rules: Rules) -> bool:
    """Whether its maker would want to hear what it lacks for an adventure. The Masters' own marks tell."""
    if not rules.is_ours:
        return True
    own: tuple[Mark, ...] = ("moon",) if requirements(rules).moons else ("bed", "landing")
    return bool(island.marked(*own) if island.marked("moon", "bed", "landing") else island.marked("pit"))


def start_problems(island: Island, seats: int) -> list[Problem]:
    starts, name = island.starts(seats), island.grid.name
    if len(starts) != seats:
        message = _("the {seats}-player game needs {seats} start squares; this island has {count}")
        return [Problem(message.format(seats=seats, count=len(starts)), starts)]
    message = _("the start squares {one} and {other} must be at least {gap} steps apart")
    return [
        Problem(message.format(one=name(one), other=name(other), gap=START_GAP), (one, other))
        for one, other in combinations(starts, 2)
        if island.grid.distance(one, other) < START_GAP
    ]


def stays_whole(island: Island, cages: Collection[int]) -> bool:
    """Whether, with cages on these squares, a figure can walk to every other square and up to every cage."""
    return not _cut_off(island, cages)


def _square_problems(island: Island) -> list[Problem]:
    return on_squares(island.grid, island.clashes, _("two things that cannot share a square are on {squares}"))


def _reach_problems(island: Island) -> list[Problem]:
    return on_squares(island.grid, _cut_off(island), _("{squares} cannot be reached"))


def _cut_off(island: Island, blocked: Collection[int] = ()) -> list[int]:
    """The squares that no figure can get beside from the mainland: the part with most starts, or else the largest."""
    floor = set(island.grid.squares) - set(island.marked("bush", "totem"))
    starts, closed = set(island.marked("start-2", "start-3", "start-4")), set(blocked)
    parts: list[set[int]] = []
    seen = set(closed)
    for square in sorted(floor):
        if square not in seen:
            parts.append(set(island.walks([square], avoiding=closed)))
            seen |= parts[-1]
    mainland = max(parts, key=lambda part: (len(part & starts), len(part)), default=set())
    return [square for square in floor if mainland.isdisjoint(island.exits[square])]
