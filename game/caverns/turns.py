"""The order of things: what follows once nobody has anything to decide."""

from game.caverns import boss, effects, finds, monsters, piles
from game.caverns.dungeon import Dungeon
from game.caverns.events import BossShown, GameEnded, Napped, TurnBegan
from game.core import CHANCE, OVER, Log


def show_boss(dungeon: Dungeon, boss_id: str, log: Log) -> None:
    dungeon.boss_id = boss_id
    if log is not None:
        log.append(BossShown(boss_id, dungeon.boss.limit))
    _begin(dungeon, 0, log)


def nap(dungeon: Dungeon, log: Log) -> None:
    if log is not None:
        log.append(Napped(dungeon.seat))
    effects.fire(dungeon, "nap", dungeon.seat, log)
    dungeon.phase = "onward"


def carry_on(dungeon: Dungeon, log: Log) -> None:
    while dungeon.phase == "onward" and dungeon.won is None:
        _take_up_next(dungeon, log)
    if dungeon.won is not None:
        dungeon.to_act, dungeon.phase = OVER, "over"
        if log is not None:
            log.append(GameEnded(dungeon.won, boss.champions(dungeon)))


def after_strolls(dungeon: Dungeon, log: Log) -> None:
    """Move the next wanderer, or begin the next round."""
    if dungeon.strolled < len(dungeon.wanderers):
        dungeon.to_act, dungeon.phase = CHANCE, "stroll"
    else:
        dungeon.strolled = 0
        dungeon.round += 1
        _begin(dungeon, 0, log)


def _take_up_next(dungeon: Dungeon, log: Log) -> None:
    fight = dungeon.fight
    if fight and fight.monster:
        monsters.settle(dungeon, fight, fight.monster, log)
    elif fight:
        boss.settle(dungeon, fight, log)
    elif dungeon.loot_due:
        if piles.can_draw(dungeon, "loot", log):
            dungeon.await_chance("loot")
        else:
            dungeon.loot_due = 0
    elif dungeon.spoils:
        if dungeon.sharer is None:
            finds.give(dungeon, dungeon.seat, log)
        else:
            dungeon.ask(dungeon.seat, "share")
    elif dungeon.sharer is not None:
        dungeon.sharer = None
    elif len(dungeon.symbols) > 1:
        dungeon.ask(dungeon.seat, "symbol")
    elif dungeon.symbols:
        finds.resolve(dungeon, dungeon.symbols[0], log)
    else:
        _end(dungeon, log)


def _end(dungeon: Dungeon, log: Log) -> None:
    if dungeon.wanderers:
        monsters.pester(dungeon, log)
    if not dungeon.lively:
        effects.add_candles(dungeon, -1, log)
    if dungeon.won is False:
        return
    if dungeon.layout().filled:
        boss.summon(dungeon, log)
    elif dungeon.seat + 1 < dungeon.setup.seats:
        _begin(dungeon, dungeon.seat + 1, log)
    else:
        after_strolls(dungeon, log)


def _begin(dungeon: Dungeon, seat: int, log: Log) -> None:
    dungeon.seat, dungeon.steps = seat, 0
    dungeon.lively, dungeon.fought, dungeon.offered = False, None, ()
    if log is not None:
        log.append(TurnBegan(seat, dungeon.round))
    dungeon.to_act, dungeon.phase = CHANCE, "speed"
