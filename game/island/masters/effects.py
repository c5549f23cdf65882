"""What each kind of effect in the spell table does. Heroes and raiders cast through the same code."""

from typing import assert_never

from game.core import Log
from game.grid import DIRECTIONS, Offset
from game.island.masters import knocks
from game.island.masters.bout import Bout, Pit
from game.island.masters.events import BarrelStopped, Dug, SpellCast, StepsGained, Swapped
from game.island.pieces import BARRELS, NOWHERE, owner
from game.island.spells import Effect, Spell


def cast(bout: Bout, caster: int, spell: Spell, square: int, log: Log) -> None:
    """A spell that rolls no dice, with its knock-outs."""
    if log is not None:
        log.append(SpellCast(caster, spell.id, square))
    before, origin, target = bout.injuries.copy(), bout.at[caster], bout.piece_at(square)
    for effect in spell.effects:
        if effect.kind == "dash":
            if not _dash(bout, caster, square, log):
                break
        elif effect.area == "beside":
            for towards in DIRECTIONS:
                if (to := bout.arena.grid.ahead[towards][square]) is not None and to in bout.at:
                    _on_piece(bout, caster, effect, bout.at.index(to), towards, log)
        elif effect.on_a_piece:
            if target >= 0:
                _on_piece(bout, caster, effect, target, bout.arena.grid.heading(origin, square), log)
        else:
            _on_square(bout, caster, effect, square, log)
    knocks.knock_out_the_beaten(bout, before, caster, log)


def can_work(bout: Bout, caster: int, spell: Spell, square: int) -> bool:
    """A throw needs room behind the caster, and a lure somebody to lure."""
    for effect in spell.effects:
        if effect.kind == "throw":
            grid, origin = bout.arena.grid, bout.at[caster]
            behind = grid.ahead[grid.heading(square, origin)][origin]
            if behind is None or behind in bout.arena.obstacles or behind in bout.at:
                return False
        elif effect.kind == "lure" and not _lured(bout, caster, square, effect.amount):
            return False
    return True


def _on_piece(bout: Bout, caster: int, effect: Effect, piece: int, away: Offset, log: Log) -> None:
    at, back = bout.at, (-away[0], -away[1])
    match effect.kind:
        case "hurt":
            knocks.hurt(bout, piece, effect.amount, "spell", log)
        case "push":
            knocks.slide(bout, piece, at[piece], away, effect.amount, "push", log)
        case "pull":  # it stops beside the caster, without a bump
            steps = min(effect.amount, bout.arena.grid.distance(at[caster], at[piece]) - 1)
            knocks.slide(bout, piece, at[piece], back, steps, "pull", log)
        case "throw":
            knocks.slide(bout, piece, at[caster], back, effect.amount, "throw", log)
        case "swap":
            at[caster], at[piece] = at[piece], at[caster]
            if log is not None:
                log.append(Swapped(caster, piece))
            knocks.land(bout, caster, log)
            knocks.land(bout, piece, log)


def _on_square(bout: Bout, caster: int, effect: Effect, square: int, log: Log) -> None:
    match effect.kind:
        case "leap":
            knocks.move(bout, caster, square, "leap", log)
        case "dig":
            _dig(bout, caster, square, effect.amount, log)
        case "lure":
            for steps, piece, towards in _lured(bout, caster, square, effect.amount):
                knocks.slide(bout, piece, bout.at[piece], towards, steps, "lure", log)
        case "barrel":
            _leave_barrel(bout, BARRELS[owner(caster)], square, log)
        case "steps":
            bout.mp += effect.amount
            if log is not None:
                log.append(StepsGained(caster, effect.amount))
        case "damage" | "hurt" | "push" | "pull" | "throw" | "swap" | "dash":
            raise AssertionError(f"{effect.kind} is not cast on a square")
        case _:
            assert_never(effect.kind)


def _dash(bout: Bout, caster: int, square: int, log: Log) -> bool:
    """Run at a square. Returns whether the caster gets as far as it, or beside whoever is on it."""
    arena, pits, here = bout.arena, bout.pits, bout.at[caster]
    ahead, start = arena.grid.ahead[arena.grid.heading(here, square)], here
    while here != square and (to := ahead[here]) is not None and to not in arena.obstacles and to not in bout.at:
        here = to
        if to in pits:
            break
    if here != start:
        knocks.move(bout, caster, here, "dash", log)
    return (here == start or here not in pits) and square in (here, ahead[here])


def _dig(bout: Bout, digger: int, square: int, most: int, log: Log) -> None:
    own = [pit for pit in bout.dug if pit.digger == digger]
    filled = own[0].square if len(own) >= most else None
    bout.dug = (*(pit for pit in bout.dug if pit.square != filled), Pit(square, digger))
    if log is not None:
        log.append(Dug(digger, square, filled))


def _lured(bout: Bout, caster: int, square: int, reach: int) -> list[tuple[int, int, Offset]]:
    """The enemies with a clear run at a square, the nearest first, each with its steps and its direction."""
    arena, at, found = bout.arena, bout.at, []
    for towards in DIRECTIONS:
        ahead = arena.grid.ahead[towards]
        to, steps = ahead[square], 1
        while steps < reach and to is not None and to not in at and to not in arena.obstacles:
            to, steps = ahead[to], steps + 1
        if to is not None and to in at and arena.relation(caster, at.index(to)) == "enemy":
            found.append((steps, at.index(to), (-towards[0], -towards[1])))
    return sorted(found)


def _leave_barrel(bout: Bout, barrel: int, square: int, log: Log) -> None:
    """There is none if whoever stood there has not made room. A hero has one barrel, so the last one goes."""
    if square in bout.at or square in bout.pits:
        return
    if bout.at[barrel] != NOWHERE:
        knocks.remove(bout, barrel, log)
    bout.at[barrel], bout.injuries[barrel] = square, 0
    if log is not None:
        log.append(BarrelStopped(barrel, square))
