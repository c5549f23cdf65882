"""What comes of a fight with a monster, and the wandering of those that were not beaten (C5, C6, C8)."""

from functools import cache

from game.caverns import effects, fights, modifiers, piles, triggers
from game.caverns.dungeon import Dungeon, Fight, Wanderer
from game.caverns.events import FightEnded, MonsterLeft, MonsterStayed
from game.caverns.mat import CLOSED
from game.caverns.traits.filters import contexts_of
from game.caverns.traits.shapes import Effect
from game.caverns.triggers import Due, Fighters, Weapons
from game.core import Log

XP_FOR_A_WIN = 2

_effect = cache(Effect)


def settle(dungeon: Dungeon, fight: Fight, monster: str, log: Log) -> None:
    failed = fight.failed
    if log is not None:
        log.append(FightEnded(monster, fight.fighters, not failed, failed))
    fighters = contexts_of(dungeon, fight)
    dues = triggers.by_faces(fighters, fight.weapons, ((die.seat, die.value) for die in fight.dice))
    dues = dues_of(fighters, fight.weapons, bounty(dungeon, monster), len(failed)) + dues
    if not failed:
        _beat(dungeon, fight, monster, log)
    elif not fight.wandering:
        dungeon.wanderers += (Wanderer(monster, dungeon.cat.square),)
        if log is not None:
            log.append(MonsterStayed(monster, dungeon.cat.square, 0))
    effects.apply_all(dungeon, dues, log)
    dungeon.fight = None


def bounty(dungeon: Dungeon, monster: str | None) -> int:
    for wanderer in dungeon.wanderers:
        if wanderer.monster == monster:
            return wanderer.bounty
    return 0


def consequences(dungeon: Dungeon, fight: Fight, lost: int) -> list[Due]:
    """Of a roll against a monster in which so many stats are lost, in their order. The fight may be imagined."""
    return dues_of(contexts_of(dungeon, fight), fight.weapons, bounty(dungeon, fight.monster), lost)


def dues_of(fighters: Fighters, weapons: Weapons, fish: int, lost: int) -> list[Due]:
    """The same from plain values, so that it can be cached. `fish` is the monster's bounty."""
    dues = (
        _penalties(fighters, weapons, lost)
        if lost
        else _prizes(fighters, fish) + triggers.by_all(fighters, "won", weapons)
    )
    for helper in fighters[1:]:
        dues += triggers.fired(helper, "helped", None)
    return dues + triggers.by_all(fighters, "rolled", weapons)


def _prizes(fighters: Fighters, fish: int) -> list[Due]:
    leader, share = fighters[0], _effect("xp", XP_FOR_A_WIN // len(fighters))
    assert leader.monster is not None, "the boss has no prize"
    loot = modifiers.number(leader, "loot", leader.traits.setup.monsters[leader.monster].loot)
    dues = [Due(leader.seat, _effect("fish", fish))] if fish else []
    return [*dues, *[Due(cat.seat, share) for cat in fighters], Due(leader.seat, _effect("loot", loot))]


def _penalties(fighters: Fighters, weapons: Weapons, lost: int) -> list[Due]:
    """Weapons go first, and the fight's own stress (C6) comes before any that a trait gives or takes."""
    stress = [Due(cat.seat, _effect("stress", lost), "fight") for cat in fighters]
    if fired := triggers.by_all(fighters, "roll-lost", weapons):
        return sorted(stress + fired, key=lambda due: due.effect.kind != "lose-weapon")
    return stress


def leave(dungeon: Dungeon, wanderer: Wanderer, log: Log, *, beaten: bool) -> None:
    dungeon.wanderers = tuple(other for other in dungeon.wanderers if other.monster != wanderer.monster)
    if log is not None:
        log.append(MonsterLeft(wanderer.monster, wanderer.square, beaten))


def strolls(dungeon: Dungeon, wanderer: Wanderer) -> list[int]:
    """Where it may end up."""
    here, tiles = wanderer.square, dungeon.tiles
    found = [here]
    for square in dungeon.setup.mat.neighbours[here]:
        if tiles[square] not in CLOSED:
            found.append(square)
    return found


def _beat(dungeon: Dungeon, fight: Fight, monster: str, log: Log) -> None:
    dungeon.lively = True
    fights.recharge(dungeon, fight, log)
    for wanderer in dungeon.wanderers:
        if wanderer.monster == monster:
            leave(dungeon, wanderer, log, beaten=True)
    piles.discard(dungeon, "monsters", (monster,))
    dungeon.sharer = fight.fighters[1] if len(fight.fighters) > 1 else None
