"""What comes of a fight with a monster, and the wandering of those that were not beaten (C5, C6, C8)."""

from functools import cache

from game.caverns import ledger, piles
from game.caverns.dungeon import Dungeon, Fight, Wanderer
from game.caverns.events import FightEnded, MonsterLeft, MonsterStayed, MonsterStrolled
from game.core import Log

XP_FOR_A_WIN = 2

_wanderer = cache(Wanderer)


def settle(dungeon: Dungeon, fight: Fight, monster: str, log: Log) -> None:
    failed = fight.failed
    dungeon.fight = None
    if log is not None:
        log.append(FightEnded(monster, fight.fighters, not failed, failed))
    if failed:
        _lose(dungeon, fight, monster, log)
    else:
        _win(dungeon, fight, monster, log)
    for helper in fight.fighters[1:]:
        ledger.add_stress(dungeon, helper, dungeon.setup.numbers.help_stress, "help", log)


def leave(dungeon: Dungeon, wanderer: Wanderer, log: Log, *, beaten: bool) -> None:
    dungeon.wanderers = tuple(other for other in dungeon.wanderers if other.monster != wanderer.monster)
    if log is not None:
        log.append(MonsterLeft(wanderer.monster, wanderer.square, beaten))


def pester(dungeon: Dungeon, log: Log) -> None:
    """At the end of a turn, by each monster on the cat's tile that it has not fought."""
    here = dungeon.cats[dungeon.seat].square
    for wanderer in dungeon.wanderers:
        if wanderer.square == here and wanderer.monster != dungeon.fought:
            ledger.add_stress(dungeon, dungeon.seat, 1, "wanderer", log)


def strolls(dungeon: Dungeon) -> tuple[int, ...]:
    """Where the next wanderer may end up."""
    here, noted = dungeon.wanderers[dungeon.strolled].square, dungeon.layout().strolls
    if here not in noted:
        noted[here] = (here, *filter(dungeon.is_open, dungeon.setup.mat.neighbours[here]))
    return noted[here]


def stroll(dungeon: Dungeon, square: int, log: Log) -> None:
    wanderers = [*dungeon.wanderers]
    old = wanderers[dungeon.strolled]
    bounty = old.bounty + 1 if old.bounty < dungeon.setup.numbers.most_bounty else dungeon.setup.numbers.most_bounty
    wanderers[dungeon.strolled] = new = _wanderer(old.monster, square, bounty)
    dungeon.wanderers = tuple(wanderers)
    dungeon.strolled += 1
    if log is not None:
        log.append(MonsterStrolled(new.monster, old.square, square, new.bounty))


def _win(dungeon: Dungeon, fight: Fight, monster: str, log: Log) -> None:
    dungeon.lively = True
    for wanderer in dungeon.wanderers:
        if wanderer.monster == monster:
            leave(dungeon, wanderer, log, beaten=True)
            ledger.add_fish(dungeon, dungeon.seat, wanderer.bounty, log)
    piles.discard(dungeon, "monsters", monster)
    for seat in fight.fighters:
        ledger.add_xp(dungeon, seat, XP_FOR_A_WIN // len(fight.fighters), log)
    extra = dungeon.setup.classes[dungeon.seat].abilities.get("loot", 0)
    dungeon.loot_due += dungeon.setup.monsters[monster].loot + extra
    dungeon.sharer = fight.fighters[1] if len(fight.fighters) > 1 else None


def _lose(dungeon: Dungeon, fight: Fight, monster: str, log: Log) -> None:
    if not fight.wandering:
        dungeon.wanderers += (Wanderer(monster, dungeon.cat.square),)
        if log is not None:
            log.append(MonsterStayed(monster, dungeon.cat.square, 0))
    if dungeon.setup.numbers.butterfingers and (weapon := fight.weapons[0]):
        ledger.lose_card(dungeon, dungeon.seat, weapon, "dropped", log)
    for seat in fight.fighters:
        ledger.add_stress(dungeon, seat, len(fight.failed), "fight", log)
    ledger.apply_effects(dungeon, dungeon.seat, dungeon.setup.monsters[monster].penalty, log)
