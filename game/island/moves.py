"""Steps, and the locks that may interrupt them (G5, L1-L4, 1b)."""

from game.core import Log
from game.island import goals, turns
from game.island.adventure import Adventure, Locking
from game.island.die import Face, shows
from game.island.events import Caught, DodgeRolled, Locked, LockRolled, Stepped
from game.island.pieces import NOBODY, NOWHERE, is_hero, owner


def steps_from(adventure: Adventure, piece: int, square: int) -> list[int]:
    """Where the piece could step if it stood on the square."""
    free = adventure.free_neighbours(square)
    if adventure.stage.goal == "catch" and is_hero(piece):
        free += [to for to in adventure.stage.exits[square] if is_prey(adventure.piece_at(to), piece)]
    return free


def is_prey(piece: int, hero: int) -> bool:
    return piece != NOBODY and not is_hero(piece) and owner(piece) != owner(hero)


def lockers(adventure: Adventure, piece: int, square: int) -> tuple[int, ...]:
    """The enemy heroes that would roll, clockwise, if the piece moved off the square."""
    stage = adventure.stage
    found: tuple[int, ...] = ()
    for rival in stage.rivals[piece]:
        if adventure.at[rival] in stage.exits[square]:
            found += (rival,)
    return found


def step(adventure: Adventure, square: int, log: Log) -> None:
    piece = adventure.piece
    enemies = adventure.stage.rivals[piece] and lockers(adventure, piece, adventure.at[piece])
    _step_past(adventure, square, enemies, log)


def roll(adventure: Adventure, locking: Locking, face: Face, log: Log) -> None:
    locker, mover = locking.lockers[0], adventure.piece
    if log is not None:
        log.append((DodgeRolled if locking.dodging else LockRolled)(locker, mover, face))
    if not locking.dodging and shows(face, "lock"):
        adventure.pending = Locking(locking.square, locking.lockers, dodging=True)
    elif locking.dodging and not shows(face, "dodge"):
        adventure.pending = None
        if log is not None:
            log.append(Locked(mover))
        turns.end_piece(adventure, log)
    else:
        _step_past(adventure, locking.square, locking.lockers[1:], log)


def _step_past(adventure: Adventure, square: int, enemies: tuple[int, ...], log: Log) -> None:
    if enemies:
        adventure.pending = Locking(square, enemies)
        return
    adventure.pending = None
    piece = adventure.piece
    prey = adventure.piece_at(square) if adventure.stage.goal == "catch" else NOBODY
    if log is not None:
        log.append(Stepped(piece, adventure.at[piece], square))
    adventure.at[piece] = square
    adventure.mp -= 1
    if prey != NOBODY:
        adventure.at[prey] = NOWHERE
        adventure.trophies[adventure.seat] += (prey,)
        if log is not None:
            log.append(Caught(piece, prey))
    if prey != NOBODY or square in adventure.stage.finish_squares:
        goals.review(adventure, log)
