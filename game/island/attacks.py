"""Punch, Fireball and knock-outs (A1-A5, B3, 5b, 7c)."""

from game.core import Log
from game.island import die, goals
from game.island.adventure import Adventure, Attacking
from game.island.events import Attacked, KnockedOut, Left
from game.island.pieces import NOWHERE, is_hero, owner


def punches_from(adventure: Adventure, piece: int, square: int) -> list[int]:
    """The squares that the piece could punch from the square, given the AP."""
    around = adventure.stage.exits[square]
    if not adventure.stage.fights:
        return [to for to in around if to in adventure.cages]
    return [to for to in around if _holds_enemy(adventure, to, piece)]


def fireballs_from(adventure: Adventure, piece: int, square: int) -> list[int]:
    """The squares of the enemies that the piece could hit with a Fireball from the square, given the AP."""
    if not adventure.stage.fireball or not is_hero(piece):
        return []
    aims, at, found = adventure.stage.aims[square], adventure.at, []
    for to in at:
        if to in aims and owner(at.index(to)) != owner(piece) and in_sight(adventure, piece, square, to):
            found.append(to)
    return found


def in_sight(adventure: Adventure, piece: int, square: int, to: int) -> bool:
    """Whether a Fireball from the square would get to `to`. The caster, who may be planning to move, hides nothing."""
    way = adventure.stage.aims[square].get(to)
    if way is None:
        return False
    at = adventure.at
    for passed in way:  # noqa: SIM110 (twice as quick as a generator)
        if passed in at and passed != at[piece]:
            return False
    return True


def _holds_enemy(adventure: Adventure, square: int, piece: int) -> bool:
    return square in adventure.at and owner(adventure.at.index(square)) != owner(piece)


def attack(adventure: Adventure, square: int, fireball: bool) -> None:
    adventure.ap -= adventure.stage.numbers.attack_cost
    adventure.pending = Attacking(adventure.piece_at(square), fireball)


def roll(adventure: Adventure, attacking: Attacking, face: die.Face, log: Log) -> None:
    if attacking.attack is None:
        adventure.pending = Attacking(attacking.target, attacking.fireball, face)
        return
    adventure.pending = None
    count = die.injuries(adventure.stage.numbers.damage, attacking.attack, face)
    if log is not None:
        log.append(Attacked(adventure.piece, attacking.target, attacking.fireball, attacking.attack, face, count))
    injure(adventure, (attacking.target,), count, adventure.seat, log)
    goals.review(adventure, log)


def injure(adventure: Adventure, pieces: tuple[int, ...], count: int, by: int | None, log: Log) -> None:
    """Injure some pieces at one stroke: heroes that it knocks out have fallen together."""
    for piece in pieces:
        adventure.injuries[piece] += count
    beaten = [piece for piece in pieces if not adventure.hearts(piece)]
    for piece in beaten:
        _knock_out(adventure, piece, by, log)
    if fallen := tuple(owner(piece) for piece in beaten if is_hero(piece)):
        adventure.fallen += (fallen,)


def _knock_out(adventure: Adventure, piece: int, by: int | None, log: Log) -> None:
    adventure.at[piece] = NOWHERE
    credit = by if adventure.stage.goal == "hunt" and not is_hero(piece) else None
    if credit is not None:
        adventure.trophies[credit] += (piece,)
    if log is not None:
        log.append(KnockedOut(piece, credit))
    if adventure.stage.goal == "survive" and is_hero(piece):
        for pet in adventure.pets_on_board(owner(piece)):
            adventure.at[pet] = NOWHERE
            if log is not None:
                log.append(Left(pet))
