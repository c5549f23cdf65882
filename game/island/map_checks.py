"""Whether an island can serve an adventure, said in a parent's words."""

from collections.abc import Collection
from itertools import combinations

from game.island.board import Island
from game.island.pieces import PETS
from game.island.setup import SEAT_COUNTS, Rules
from game.language import _
from game.problem import Problem, on_squares

_START_GAP = 3  # any closer, and one player's pet could take the last free neighbour or start square of another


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
    found, number, cages = [], rules.number, island.marked("cage")
    if rules.goal == "free" and seats != 4:
        if not island.starts(4):
            message = _("adventure {number} needs 4 start squares of the 4-player game, to run home to")
            found.append(Problem(message.format(number=number)))
        else:
            found += start_problems(island, 4)
    if rules.goal in ("free", "hunt") and len(cages) != len(PETS):
        message = _("adventure {number} needs {needed} cage squares; this island has {count}")
        found.append(Problem(message.format(number=number, needed=len(PETS), count=len(cages)), cages))
    elif rules.goal == "free" and not _cut_off(island):
        message = _("in adventure {number}, {squares} cannot be reached because cages are in the way")
        found += on_squares(island.grid, _cut_off(island, cages), message, number=number)
    if rules.goal in ("kamas", "survive") and not island.kamas(seats):
        message = _("adventure {number} needs coin marks; this island has none")
        if island.marked("kama-even", "kama-three"):
            message = _("adventure {number} needs coin marks; this island has none for {seats} players")
        found.append(Problem(message.format(number=number, seats=seats)))
    if "shop" in rules.skills and not island.marked("demon"):
        found.append(Problem(_("adventure {number} needs a shop square; this island has none").format(number=number)))
    return found


def start_problems(island: Island, seats: int) -> list[Problem]:
    starts, name = island.starts(seats), island.grid.name
    if len(starts) != seats:
        message = _("the {seats}-player game needs {seats} start squares; this island has {count}")
        return [Problem(message.format(seats=seats, count=len(starts)), starts)]
    message = _("the start squares {one} and {other} must be at least {gap} steps apart")
    return [
        Problem(message.format(one=name(one), other=name(other), gap=_START_GAP), (one, other))
        for one, other in combinations(starts, 2)
        if island.grid.distance(one, other) < _START_GAP
    ]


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
