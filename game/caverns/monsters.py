"""What comes of a fight with a monster, and the wandering of those that were not beaten (C5, C6, C8)."""

from functools import cache

from game.caverns import effects, modifiers, piles, triggers
from game.caverns.dungeon import Dungeon, Fight, Wanderer
from game.caverns.events import FightEnded, MonsterLeft, MonsterStayed, MonsterStrolled
from game.caverns.traits.filters import context_of
from game.caverns.traits.shapes import Effect
from game.caverns.triggers import Due
from game.core import Log

XP_FOR_A_WIN = 2

_wanderer, _effect = cache(Wanderer), cache(Effect)


def settle(dungeon: Dungeon, fight: Fight, monster: str, log: Log) -> None:
    failed = fight.failed
    if log is not None:
        log.append(FightEnded(monster, fight.fighters, not failed, failed))
    dues = triggers.by_faces(dungeon, fight, ((die.seat, die.value) for die in fight.dice))
    dues += consequences(dungeon, fight, len(failed))
    if not failed:
        _beat(dungeon, fight, monster, log)
    elif not fight.wandering:
        dungeon.wanderers += (Wanderer(monster, dungeon.cat.square),)
        if log is not None:
            log.append(MonsterStayed(monster, dungeon.cat.square, 0))
    effects.apply_all(dungeon, dues, log)
    dungeon.fight = None


def consequences(dungeon: Dungeon, fight: Fight, lost: int) -> list[Due]:
    """Of a roll against a monster in which so many stats are lost, in their order. The fight may be imagined."""
    dues = _penalties(dungeon, fight, lost) if lost else _prizes(dungeon, fight)
    for helper in fight.fighters[1:]:
        dues += triggers.unfiltered(dungeon.setup, "helped", helper)
    return dues


def _prizes(dungeon: Dungeon, fight: Fight) -> list[Due]:
    assert fight.monster is not None, "the boss has no prize"
    leader, share = fight.fighters[0], _effect("xp", XP_FOR_A_WIN // len(fight.fighters))
    loot = modifiers.number(context_of(dungeon, fight, leader), "loot", dungeon.setup.monsters[fight.monster].loot)
    dues = [Due(leader, _effect("fish", it.bounty)) for it in dungeon.wanderers if it.monster == fight.monster]
    return [*dues, *(Due(seat, share) for seat in fight.fighters), Due(leader, _effect("loot", loot))]


def _penalties(dungeon: Dungeon, fight: Fight, lost: int) -> list[Due]:
    """Weapons go first, and the fight's own stress (C6) comes before any that a trait gives or takes."""
    stress = [Due(seat, _effect("stress", lost), "fight") for seat in fight.fighters]
    if fired := triggers.by_a_lost_roll(dungeon, fight):
        return sorted(stress + fired, key=lambda due: due.effect.kind != "lose-weapon")
    return stress


def leave(dungeon: Dungeon, wanderer: Wanderer, log: Log, *, beaten: bool) -> None:
    dungeon.wanderers = tuple(other for other in dungeon.wanderers if other.monster != wanderer.monster)
    if log is not None:
        log.append(MonsterLeft(wanderer.monster, wanderer.square, beaten))


def pester(dungeon: Dungeon, log: Log) -> None:
    """At the end of a turn, by each monster on the cat's tile that it has not fought."""
    here = dungeon.cats[dungeon.seat].square
    for wanderer in dungeon.wanderers:
        if wanderer.square == here and wanderer.monster != dungeon.fought:
            effects.fire(dungeon, "pestered", dungeon.seat, log)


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


def _beat(dungeon: Dungeon, fight: Fight, monster: str, log: Log) -> None:
    dungeon.lively = True
    for wanderer in dungeon.wanderers:
        if wanderer.monster == monster:
            leave(dungeon, wanderer, log, beaten=True)
    piles.discard(dungeon, "monsters", monster)
    dungeon.sharer = fight.fighters[1] if len(fight.fighters) > 1 else None
