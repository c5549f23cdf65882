"""Where the hero whose turn it is could get hurt before he moves again. All of it is public knowledge."""

from game.core import Event
from game.island.masters import casting
from game.island.masters.bout import Bout, Raid
from game.island.masters.events import BoatHeldUp, Hurt, SpellCast
from game.island.masters.plans import foresee_round_end
from game.island.pieces import NOBODY, NOWHERE, hero_of


def threats(bout: Bout) -> dict[int, tuple[int, ...]]:
    """For each square that he can still walk to, who would hurt him there. Safe squares are left out.

    In a raid that is certain unless a later hero changes it, and NOBODY stands for a boat. In a rumble it is the rivals
    who could do worse than a bump with one spell that needs no dice. A Punch or a bump is possible nearly everywhere.
    """
    hero, there, found = bout.piece, bout.copy(), {}
    for square in casting.walks(bout, bout.at[hero], bout.mp):
        there.at[hero] = square
        if culprits := _strikers(there, hero) if isinstance(there, Raid) else _pushers(there, hero):
            found[square] = culprits
    return found


def _strikers(raid: Raid, hero: int) -> tuple[int, ...]:
    found, culprit = [], NOBODY
    for event in foresee_round_end(raid).events:
        if isinstance(event, SpellCast | BoatHeldUp):
            culprit = event.piece if isinstance(event, SpellCast) else NOBODY
        elif _hurts(event, hero):
            found.append(culprit)
    return tuple(dict.fromkeys(found))


def _hurts(event: Event, hero: int) -> bool:
    return isinstance(event, Hurt) and event.piece == hero


def _pushers(bout: Bout, hero: int) -> tuple[int, ...]:
    rivals = (it for it in map(hero_of, range(bout.stage.seats)) if bout.arena.relation(hero, it) == "enemy")
    return tuple(rival for rival in rivals if bout.at[rival] != NOWHERE and _can_hurt_badly(bout, rival, hero))


def _can_hurt_badly(bout: Bout, rival: int, hero: int) -> bool:
    turn = bout.copy()
    turn.piece, turn.cast, (turn.mp, turn.ap) = rival, (), bout.next_points(rival)
    in_line, stops = bout.arena.grid.in_line, casting.walks(bout, bout.at[rival], turn.mp)
    bump = bout.arena.numbers.knocks.bump
    for aiming in casting.usable(turn):
        tried: set[int] = set()
        for stop in () if aiming.spell.damage else stops:
            turn.at[rival] = stop
            for square in casting.targets(turn, aiming, tried):
                tried.add(square)
                if in_line(square, bout.at[hero]):  # everything slides along a row or a column
                    after = turn.copy()
                    casting.cast(after, aiming.spell, square, None)
                    if after.at[hero] == NOWHERE or after.injuries[hero] - bout.injuries[hero] > bump:
                        return True
    return False
