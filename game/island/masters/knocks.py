"""Being moved and being hurt: bumps, falls and knock-outs (M4-M7)."""

from game.core import Log
from game.grid import Offset
from game.island.events import KnockedOut
from game.island.masters import rumble
from game.island.masters.bout import Bout, Raid, Rumble
from game.island.masters.events import Bumped, Fell, Harm, Hurt, Moved, Movement, PetsLostHeart
from game.island.pieces import NOBODY, NOWHERE, PETS, is_hero, owner


def slide(bout: Bout, piece: int, start: int, towards: Offset, steps: int, how: Movement, log: Log) -> None:
    """Move a piece so many squares on from `start`, or until it bumps into something or falls into a pit."""
    at, arena, pits = bout.at, bout.arena, bout.pits
    ahead, square, blocked, other = arena.grid.ahead[towards], start, False, None
    for _ in range(steps):
        to = ahead[square]
        if to is None or to in arena.obstacles or to in at:
            blocked, other = True, at.index(to) if to in at else None
            break
        square = to
        if to in pits:
            break
    if square != start:
        move(bout, piece, square, how, log)
    if blocked:
        if log is not None:
            log.append(Bumped(piece, towards, other))
        hurt(bout, piece, arena.numbers.knocks.bump, "bump", log)
        if other is not None:
            hurt(bout, other, arena.numbers.knocks.bump, "bump", log)


def move(bout: Bout, piece: int, square: int, how: Movement, log: Log) -> None:
    if log is not None:
        log.append(Moved(piece, bout.at[piece], square, how))
    bout.at[piece] = square
    land(bout, piece, log)


def land(bout: Bout, piece: int, log: Log) -> None:
    if bout.at[piece] in bout.pits:
        if log is not None:
            log.append(Fell(piece, bout.at[piece]))
        hurt(bout, piece, bout.arena.numbers.knocks.fall, "fall", log)


def hurt(bout: Bout, piece: int, count: int, cause: Harm, log: Log) -> None:
    if log is not None:
        log.append(Hurt(piece, count, cause))
    add_injuries(bout, piece, count)


def add_injuries(bout: Bout, piece: int, count: int) -> None:
    if isinstance(bout, Raid) and piece in PETS:
        bout.lost += count
    else:
        bout.injuries[piece] += count


def knock_out_the_beaten(bout: Bout, before: list[int], by: int, log: Log) -> None:
    """Once a whole spell is over, so that it goes the same way however many hearts anybody has.

    `before` is everybody's injuries before it, and `by` its caster or NOBODY.
    """
    if before != bout.injuries:
        for piece, count in enumerate(bout.injuries):
            if count and count != before[piece] and count >= bout.hp(piece) and bout.at[piece] != NOWHERE:
                _knock_out(bout, piece, by, log)


def remove(bout: Bout, piece: int, log: Log) -> None:
    bout.at[piece] = NOWHERE
    if log is not None:
        log.append(KnockedOut(piece, None))


def _knock_out(bout: Bout, piece: int, by: int, log: Log) -> None:
    remove(bout, piece, log)
    if isinstance(bout, Rumble) and by != NOBODY and bout.arena.relation(by, piece) == "enemy":
        rumble.award(bout, owner(by), bout.arena.numbers.rumble.knock_out, "knock-out", log)
    elif isinstance(bout, Raid) and is_hero(piece):
        bout.lost += 1
        if log is not None:
            log.append(PetsLostHeart(piece))
