"""Whether an island can serve an adventure, said in a parent's words."""

from collections.abc import Collection
from itertools import combinations
from typing import NamedTuple

from game.island.board import Island
from game.island.masters.arena import BEDS
from game.island.pieces import PETS
from game.island.setup import SEAT_COUNTS, Rules
from game.language import _
from game.problem import Problem, on_squares

START_GAP = 3  # any closer, and one player's pet could take the last free neighbour or start square of another


class Requirements(NamedTuple):
    """What an adventure uses of an island, besides its ground, its obstacles and the players' starts."""

    homes: bool  # the starts for four, to run home to
    cages: bool  # a cage square for every pet
    cages_block: bool
    coins: bool
    shop: bool
    moons: bool
    beds: bool  # and landings


def requirements(rules: Rules) -> Requirements:
    return Requirements(
        homes=rules.goal == "free",
        cages=rules.goal in ("free", "hunt"),
        cages_block=rules.goal == "free",
        coins=rules.goal in ("kamas", "survive"),
        shop="shop" in rules.skills,
        moons=rules.goal == "rumble",
        beds=rules.goal == "raid",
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
    if needs.moons and not island.marked("moon"):
        found.append(Problem(_("adventure {number} needs a moon square; this island has none").format(number=number)))
    if needs.beds and len(beds := island.marked("bed")) != BEDS:
        message = _("adventure {number} needs {needed} pet beds; this island has {count}")
        found.append(Problem(message.format(number=number, needed=BEDS, count=len(beds)), beds))
    if needs.beds and not island.marked("landing"):
        found.append(Problem(_("adventure {number} needs a landing; this island has none").format(number=number)))
    return found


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


def _cut_off(island: Island, cages: Collection[int] = ()) -> list[int]:
    """The squares that no figure can get beside from the mainland: the part with most starts, or else the largest."""
    floor = set(island.grid.squares) - set(island.marked("bush", "totem"))
    starts, closed = set(island.marked("start-2", "start-3", "start-4")), set(cages)
    parts: list[set[int]] = []
    seen = set(closed)
    for square in sorted(floor):
        if square not in seen:
            parts.append(set(island.walks([square], avoiding=closed)))
            seen |= parts[-1]
    mainland = max(parts, key=lambda part: (len(part & starts), len(part)), default=set())
    return [square for square in floor if mainland.isdisjoint(island.exits[square])]
