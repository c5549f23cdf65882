"""Whether an island can serve an adventure, said in a parent's words."""

from itertools import combinations

from game.island.board import Island
from game.island.pieces import PETS
from game.island.setup import Rules
from game.language import _

_START_GAP = 3  # any closer, and one player's pet could take the last free neighbour or start square of another


def problems(island: Island, rules: Rules, seats: int) -> list[str]:
    found = _start_problems(island, seats) + _square_problems(island)
    if rules.goal == "free" and seats != 4:
        found += _start_problems(island, 4)
    if rules.goal in ("free", "hunt") and (cages := len(island.marked("cage"))) != len(PETS):
        message = _("adventure {number} needs {needed} cage squares; this island has {count}")
        found.append(message.format(number=rules.number, needed=len(PETS), count=cages))
    if rules.goal in ("kamas", "survive") and not island.kamas(seats):
        found.append(_("adventure {number} needs coin marks; this island has none").format(number=rules.number))
    if "shop" in rules.skills and not island.marked("demon"):
        found.append(_("adventure {number} needs a shop square; this island has none").format(number=rules.number))
    return found or _reach_problems(island, rules, seats)


def _start_problems(island: Island, seats: int) -> list[str]:
    starts, name = island.starts(seats), island.grid.name
    if len(starts) != seats:
        message = _("the {seats}-player game needs {seats} start squares; this island has {count}")
        return [message.format(seats=seats, count=len(starts))]
    return [
        _("the start squares {one} and {other} must be at least {gap} steps apart").format(
            one=name(one), other=name(other), gap=_START_GAP
        )
        for one, other in combinations(starts, 2)
        if island.grid.distance(one, other) < _START_GAP
    ]


def _square_problems(island: Island) -> list[str]:
    starts, cages = set(island.marked("start-2", "start-3", "start-4")), set(island.marked("cage"))
    used = starts | cages | set(island.kamas(2) + island.kamas(3))
    clashes = (used & set(island.marked("bush", "totem"))) | (starts & cages)
    message = _("{square} holds two things that cannot share a square")
    return [message.format(square=island.grid.name(square)) for square in sorted(clashes)]


def _reach_problems(island: Island, rules: Rules, seats: int) -> list[str]:
    cages = island.marked("cage") if rules.goal == "free" else ()
    reached = island.walks(island.starts(seats)[:1], avoiding=cages)
    obstacles = island.marked("bush", "totem")
    return [
        _("{square} cannot be reached").format(square=island.grid.name(square))
        for square in island.grid.squares
        if square not in obstacles and not any(near in reached for near in island.exits[square])
    ]
