"""A hero's choices: where he can walk, and what he can cast at (M1-M3)."""

from collections.abc import Container

from game.core import Log
from game.island import die
from game.island.adventure import Attacking
from game.island.aiming import Aiming
from game.island.events import Attacked, Stepped
from game.island.masters import effects, knocks
from game.island.masters.bout import Bout
from game.island.spells import Spell

Path = tuple[int, ...]


def walks(bout: Bout, origin: int, mp: int) -> dict[int, Path]:
    """A shortest path to each square within so many steps, the nearest first."""
    exits, closed = bout.stage.exits, bout.pits.union(bout.at)
    paths: dict[int, Path] = {origin: ()}
    edge = [origin]
    for _ in range(mp):
        reached = []
        for square in edge:
            for to in exits[square]:
                if to not in paths and to not in closed:
                    paths[to] = (*paths[square], to)
                    reached.append(to)
        edge = reached
    return paths


def usable(bout: Bout) -> list[Aiming]:
    """The spells that the hero can still pay for, and has not cast in this turn."""
    return [it for it in bout.stage.aimings[bout.piece] if it.spell.cost <= bout.ap and it.spell.id not in bout.cast]


def targets(bout: Bout, aiming: Aiming, skipped: Container[int] = ()) -> list[int]:
    """The squares at which the hero can cast a spell from where he stands."""
    spell, at, piece = aiming.spell, bout.at, bout.piece
    ways = aiming.ways(at[piece])
    squares = [at[other] for other in bout.arena.victims(piece, spell) if at[other] in ways]
    if spell.on_the_ground:
        pits, ground, pit = bout.pits, "ground" in spell.targets, "pit" in spell.targets
        squares += [to for to in ways if to not in skipped and (pit if to in pits else ground) and to not in at]
    if spell.sight:
        squares = aiming.aim(at[piece], squares, at)
    return [to for to in squares if effects.can_work(bout, piece, spell, to)]


def step(bout: Bout, square: int, log: Log) -> None:
    origin = bout.at[bout.piece]
    if log is not None:
        log.append(Stepped(bout.piece, origin, square))
    bout.at[bout.piece] = square
    bout.mp -= 1
    bout.trail += (origin,)


def cast(bout: Bout, spell: Spell, square: int, log: Log) -> None:
    """A spell with damage is left pending, for its dice."""
    bout.ap -= spell.cost
    bout.cast += (spell.id,)
    bout.trail = ()
    if spell.damage:
        bout.pending = Attacking(bout.piece_at(square), spell.id)
    else:
        effects.cast(bout, bout.piece, spell, square, log)


def roll(bout: Bout, attacking: Attacking, face: die.Face, log: Log) -> None:
    target, spell, attack = attacking.target, attacking.spell, attacking.attack
    if attack is None:
        bout.pending = Attacking(target, spell, face)
        return
    count = die.injuries(bout.stage.spells[spell].damage, attack, face)
    if log is not None:
        log.append(Attacked(bout.piece, target, False, attack, face, count, spell))
    land_blow(bout, target, count, log)


def land_blow(bout: Bout, target: int, count: int, log: Log) -> None:
    before, bout.pending = bout.injuries.copy(), None
    knocks.add_injuries(bout, target, count)
    knocks.knock_out_the_beaten(bout, before, bout.piece, log)
