"""Casting spells, and knock-outs (A1-A5, B3, 5b, 7c)."""

from functools import cache

from game.core import Log
from game.island import cages, die, goals
from game.island.actions import Cast
from game.island.adventure import Adventure, Attacking
from game.island.events import Attacked, KnockedOut, Left
from game.island.pieces import NOWHERE, is_hero, owner

_cast, _attacking = cache(Cast), cache(Attacking)  # they are immutable, and slow to build


def casts(adventure: Adventure, piece: int, origin: int) -> list[Cast]:
    """All that one of the movers could cast if it stood on `origin`, its strongest spell first."""
    stage, at, found = adventure.stage, adventure.at, []
    targets = stage.enemies[piece](at) if stage.fights else adventure.cages
    for aiming in stage.aimings[piece]:
        spell = aiming.spell
        if adventure.ap >= spell.cost and (squares := aiming.aim(origin, targets, at, at[piece])):
            # Seeded games depend on this order: neighbours go by square, as steps do, and other targets by piece.
            for to in sorted(squares) if spell.melee else squares:
                found.append(_cast(piece, spell.id, to))
    return found


def cast(adventure: Adventure, action: Cast, log: Log) -> None:
    adventure.ap -= adventure.stage.spells[action.spell].cost
    if action.square in adventure.cages:
        cages.hit(adventure, action.square, action.spell, log)
    else:
        adventure.pending = _attacking(adventure.piece_at(action.square), action.spell)


def roll(adventure: Adventure, attacking: Attacking, face: die.Face, log: Log) -> None:
    target, spell, attack = attacking.target, attacking.spell, attacking.attack
    if attack is None:
        adventure.pending = _attacking(target, spell, face)
        return
    adventure.pending = None
    count = die.injuries(adventure.stage.spells[spell].damage, attack, face)
    if log is not None:
        log.append(Attacked(adventure.piece, target, spell == "fireball", attack, face, count, spell))
    injure(adventure, (target,), count, adventure.seat, log)
    goals.review(adventure, log)


def injure(adventure: Adventure, pieces: tuple[int, ...], count: int, by: int | None, log: Log) -> None:
    """Injure several pieces at once. Heroes knocked out by the same call share a rank."""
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
