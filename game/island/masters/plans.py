"""What a click on a square would do, exactly where it would leave everybody, or why it would do nothing."""

from typing import Literal, NamedTuple

from game.core import Event
from game.grid import Offset
from game.island.actions import Cast
from game.island.aiming import Aiming
from game.island.masters import casting, effects, goals, raiders
from game.island.masters.bout import Bout, Raid
from game.island.masters.raid import land
from game.island.pieces import NOBODY
from game.island.plans import Plan, Refusal

MastersRefusal = Literal[Refusal, "pit", "used", "needs-a-figure", "needs-ground", "no-room-behind", "nobody-to-lure"]


class Foresight(NamedTuple):
    after: Bout
    events: list[Event]


def plans(bout: Bout, spell: str | None = None) -> dict[int, Plan]:
    """For each square worth pointing at. With no spell chosen: walk there, or cast the first that reaches its enemy.

    A spell is aimed at a figure from the nearest square that will do, but at the ground only from where the hero
    stands, or half the island would light up. With a spell for figures alone he may still walk, to change sides.
    """
    piece, origin = bout.piece, bout.at[bout.piece]
    paths = casting.walks(bout, origin, bout.mp)
    may_walk = spell is None or not bout.stage.spells[spell].on_the_ground
    found = {square: Plan(piece, path) for square, path in paths.items() if path and may_walk}
    there = bout.copy()
    for aiming in (it for it in casting.usable(bout) if spell in (None, it.spell.id)):
        for stop, path in paths.items():
            there.at[piece] = stop
            for square in casting.targets(there, aiming):
                other = there.piece_at(square)
                is_enemy = other != NOBODY and bout.arena.relation(piece, other) == "enemy"
                if is_enemy or (spell and (other != NOBODY or not path)):
                    found.setdefault(square, Plan(piece, path, then=Cast(piece, aiming.spell.id, square)))
    return found


def other_sides(bout: Bout, spell: str) -> dict[Plan, list[int]]:
    """Walks after which a spell would come at enemies from another side than by `plans`, and those enemies' squares.

    Each is the shortest to its side. A spell with dice does the same from every side.
    """
    piece, grid, there = bout.piece, bout.arena.grid, bout.copy()
    sides, found = dict[int, set[Offset | None]](), dict[Plan, list[int]]()
    for aiming in (it for it in casting.usable(bout) if it.spell.id == spell and not it.spell.damage):
        for stop, path in casting.walks(bout, bout.at[piece], bout.mp).items():
            there.at[piece] = stop
            for square in casting.targets(there, aiming):
                if square in there.at and bout.arena.relation(piece, there.piece_at(square)) == "enemy":
                    side = grid.heading(stop, square) if grid.in_line(stop, square) else None
                    if side and square in sides and side not in sides[square]:
                        found.setdefault(Plan(piece, path), []).append(square)
                    sides.setdefault(square, set()).add(side)
    return found


def foresee(bout: Bout, plan: Plan) -> Foresight:
    """The plan, played by the rules on a copy. It stops before any dice, with `after.pending` set."""
    after, events = bout.copy(), list[Event]()
    for square in plan.path:
        casting.step(after, square, events)
    if isinstance(plan.then, Cast):
        casting.cast(after, bout.stage.spells[plan.then.spell], plan.then.square, events)
    return Foresight(after, events)


def foresee_strikes(raid: Raid) -> Foresight:
    """What the raiders would do if the round ended now. The same code plays it when it does."""
    after, events = raid.copy(), list[Event]()
    raiders.strike(after, events)
    return Foresight(after, events)


def foresee_round_end(raid: Raid) -> Foresight:
    """The strikes, and then the boats."""
    after, events = foresee_strikes(raid)
    assert isinstance(after, Raid)
    if not after.time_is_up and not goals.verdict(after):  # or the raid is over before a boat can land
        land(after, events)
    return Foresight(after, events)


def refusal(bout: Bout, square: int, spell: str | None = None) -> MastersRefusal:
    """Why there is no plan for a square."""
    arena, other = bout.arena, bout.piece_at(square)
    if square in arena.obstacles:
        return "totem" if square in arena.totems else "bush"
    if spell:
        return _why_not_cast(bout, next(it for it in bout.stage.aimings[bout.piece] if it.spell.id == spell), square)
    if other != NOBODY:
        if (relation := arena.relation(bout.piece, other)) != "enemy":
            return "friend" if relation == "friend" else "taken"
        return "out-of-reach" if casting.usable(bout) else "no-ap"
    if square in bout.pits:
        return "pit"
    if not bout.mp:
        return "no-mp"
    return "too-far" if arena.grid.distance(bout.at[bout.piece], square) > bout.mp else "no-way"


def _why_not_cast(bout: Bout, aiming: Aiming, square: int) -> MastersRefusal:
    spell, piece, other = aiming.spell, bout.piece, bout.piece_at(square)
    origin = bout.at[piece]
    if aiming not in casting.usable(bout):
        return "used" if spell.id in bout.cast else "no-ap"
    if other == NOBODY and ("pit" if square in bout.pits else "ground") not in spell.targets:
        return "pit" if spell.on_the_ground else "needs-a-figure"
    if other != NOBODY and other not in bout.arena.victims(piece, spell):
        if "enemy" not in spell.targets:
            return "needs-ground"
        return "friend" if bout.arena.relation(piece, other) == "friend" else "taken"
    if not aiming.fits_distance(origin, square):
        return "out-of-reach"
    if square not in aiming.in_range(origin):
        return "not-in-line"
    if not aiming.aim(origin, [square], bout.at):
        return "figure-hides" if square in aiming.ways(origin) else "totem-hides"
    assert not effects.can_work(bout, piece, spell, square)
    return "nobody-to-lure" if other == NOBODY else "no-room-behind"
