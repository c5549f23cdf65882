"""The boss phase (E1 to E8)."""

from collections.abc import Container, Iterable

from game.caverns import boss_moves, effects, modifiers, monsters, triggers
from game.caverns.dungeon import Dungeon, Fight, Way
from game.caverns.events import BossAppeared, FightEnded, Voted, WayChosen
from game.caverns.setup import Setup
from game.caverns.traits.filters import contexts_of
from game.caverns.traits.shapes import STATS, Stat
from game.core import Log


def summon(dungeon: Dungeon, log: Log) -> None:
    dungeon.lair = dungeon.cat.square
    if log is not None:
        needs = modifiers.needs(dungeon, Fight(None, (dungeon.seat,)))
        log.append(BossAppeared(dungeon.seat, dungeon.lair, dungeon.setup.zone_at(dungeon.lair).boss_bonus, needs))
    for wanderer in dungeon.wanderers:
        monsters.leave(dungeon, wanderer, log, beaten=False)
        effects.fire(dungeon, "straggler", dungeon.seat, log)
    dungeon.ask(dungeon.seat, "way")


def fighters(dungeon: Dungeon, way: Way) -> tuple[int, ...]:
    """In turn order, from the cat that placed the last tile."""
    seats = dungeon.setup.seats
    everybody = tuple((dungeon.seat + later) % seats for later in range(seats))
    if way == "neighbours":
        gaps = dungeon.setup.mat.gaps[dungeon.cat.square]
        return tuple(seat for seat in everybody if gaps[dungeon.cats[seat].square] <= 1)
    return everybody if way == "together" else everybody[:1]


def ways(dungeon: Dungeon) -> list[Way]:
    found: list[Way] = ["alone"]
    if len(fighters(dungeon, "neighbours")) > 1:
        found.append("neighbours")
    if dungeon.setup.seats > 1 and not dungeon.refused:
        found.append("together")
    return found


def choose_way(dungeon: Dungeon, way: Way, log: Log) -> None:
    if log is not None:
        log.append(WayChosen(dungeon.seat, way))
    if way == "together":
        dungeon.ask(fighters(dungeon, way)[1], "vote")
    else:
        _face(dungeon, way, log)


def vote(dungeon: Dungeon, agrees: bool, log: Log) -> None:
    if log is not None:
        log.append(Voted(dungeon.to_act, agrees))
    following = (dungeon.to_act + 1) % dungeon.setup.seats
    if not agrees:
        dungeon.refused = True
        dungeon.ask(dungeon.seat, "way")
    elif following == dungeon.seat:
        _face(dungeon, "together", log)
    else:
        dungeon.ask(following, "vote")


def settle(dungeon: Dungeon, fight: Fight, log: Log) -> None:
    failed = fight.failed
    if log is not None:
        log.append(FightEnded(None, fight.fighters, not failed, failed))
    if not failed:
        dungeon.won = True
        return
    effects.add_tokens(dungeon, tokens_for(len(fight.fighters), len(failed)), "roll", log)
    if dungeon.won is None:
        dice = [(die.stat, die.sides, die.need - die.bonus) for die in fight.dice]
        effects.crack(dungeon, cracking(dungeon.setup, failed, in_reach(dice)), log)
        pay_for_a_lost_roll(dungeon, [(die.seat, die.value) for die in fight.dice], log)
        dungeon.rolls += 1
        _face(dungeon, dungeon.way or "alone", log)


def in_reach(dice: Iterable[tuple[Stat, int, int]]) -> set[Stat]:
    """The stats that some die could pass. Each is given as its stat, its sides and the lowest face that passes."""
    return {stat for stat, sides, lowest in dice if lowest <= sides}


def cracking(setup: Setup, failed: Container[Stat], reachable: Container[Stat]) -> list[Stat]:
    """The stats that a lost roll cracks (E8)."""
    return [stat for stat in STATS if stat not in failed or (setup.numbers.mercy and stat not in reachable)]


def tokens_for(fighters: int, lost: int) -> int:
    """For so many lost stats (E4)."""
    return lost * fighters


def pay_for_a_lost_roll(dungeon: Dungeon, faces: Iterable[tuple[int, int]], log: Log) -> None:
    """All but its tokens and cracks. The dice are given as seat and face."""
    cats, weapons = contexts_of(dungeon, dungeon.battle), dungeon.battle.weapons
    dues = triggers.by_faces(cats, weapons, faces) + triggers.by_all(cats, "rolled", weapons)
    effects.apply_all(dungeon, dues + triggers.by_all(cats, "roll-lost", weapons), log)


def champions(dungeon: Dungeon) -> tuple[int, ...]:
    """The winner of the winners, or all who tie for it. The most XP is also the highest level."""
    most = max(cat.xp for cat in dungeon.cats)
    return tuple(seat for seat, cat in enumerate(dungeon.cats) if dungeon.won and cat.xp == most)


def _face(dungeon: Dungeon, way: Way, log: Log) -> None:
    dungeon.way = way
    dungeon.fight = Fight(None, fighters(dungeon, way))
    boss_moves.begin_roll(dungeon, log)
