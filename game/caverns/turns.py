"""The order of things: what follows once nobody has anything to decide."""

from functools import cache
from itertools import compress

from game.caverns import boss, effects, finds, knacks, monsters, piles, rumours
from game.caverns.actions import Stroll
from game.caverns.dungeon import Dungeon, Wanderer
from game.caverns.events import GameEnded, GaveUp, MonsterStrolled, Napped, TurnBegan
from game.core import CHANCE, OVER, Chance, Log

_wanderer = cache(Wanderer)  # a frozen dataclass is slow to build


def begin(dungeon: Dungeon, seat: int, log: Log) -> None:
    """Rumours come and go between two turns."""
    dungeon.seat, dungeon.steps = seat, 0
    has_news = dungeon.lively or (dungeon.round == 1 and not seat)  # or no square was filled: no rumour can be due
    dungeon.lively, dungeon.fought, dungeon.offered = False, None, ()
    if dungeon.rumours:
        rumours.fade(dungeon, log)
    if has_news and rumours.is_due(dungeon):
        dungeon.await_chance("rumour")
    else:
        _open(dungeon, log)


def lay_rumour(dungeon: Dungeon, square: int, log: Log) -> None:
    rumours.lay(dungeon, square, log)
    _open(dungeon, log)


def give_up(dungeon: Dungeon, log: Log) -> None:
    if log is not None:
        log.append(GaveUp())
    dungeon.won = False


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


def stroll(dungeon: Dungeon, square: int, log: Log) -> None:
    """The next wanderer moves (C8). After the last, a new round begins."""
    wanderers = [*dungeon.wanderers]
    wanderers[dungeon.strolled] = _moved(dungeon, wanderers[dungeon.strolled], square, log)
    dungeon.wanderers = tuple(wanderers)
    dungeon.strolled += 1
    if dungeon.strolled == len(wanderers):
        _next_round(dungeon, log)


def stroll_all(dungeon: Dungeon, chance: Chance, log: Log) -> None:
    moved = dungeon.wanderers[: dungeon.strolled]
    for wanderer in dungeon.wanderers[dungeon.strolled :]:
        squares = monsters.strolls(dungeon, wanderer)
        moved += (_moved(dungeon, wanderer, squares[chance(Stroll.stream, len(squares))], log),)
    dungeon.wanderers = moved
    _next_round(dungeon, log)


def _moved(dungeon: Dungeon, old: Wanderer, square: int, log: Log) -> Wanderer:
    most = dungeon.setup.numbers.most_bounty
    new = _wanderer(old.monster, square, old.bounty + 1 if old.bounty < most else most)
    if log is not None:
        log.append(MonsterStrolled(new.monster, old.square, square, new.bounty))
    return new


def _next_round(dungeon: Dungeon, log: Log) -> None:
    dungeon.strolled = 0
    dungeon.round += 1
    begin(dungeon, 0, log)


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
    elif dungeon.treasure_due:
        if piles.can_draw(dungeon, "treasures", log):
            dungeon.await_chance("treasure")
        else:
            dungeon.treasure_due = 0
    elif dungeon.spoils:
        if dungeon.sharer is None:
            finds.give(dungeon, dungeon.seat if dungeon.finder is None else dungeon.finder, log)
        else:
            dungeon.ask(dungeon.seat, "share")
    elif dungeon.sharer is not None or dungeon.finder is not None:
        dungeon.sharer = dungeon.finder = None
    elif dungeon.pupils:
        knacks.offer(dungeon, log)
    elif len(dungeon.symbols) > 1:
        dungeon.ask(dungeon.seat, "symbol")
    elif dungeon.symbols:
        finds.resolve(dungeon, dungeon.symbols[0], log)
    else:
        _end(dungeon, log)


def _end(dungeon: Dungeon, log: Log) -> None:
    here = dungeon.cats[dungeon.seat].square
    for wanderer in dungeon.wanderers:
        if wanderer.square == here and wanderer.monster != dungeon.fought:  # C8
            effects.fire(dungeon, "pestered", dungeon.seat, log)
    if not dungeon.lively:
        effects.add_candles(dungeon, -1, log)
    if all(compress(dungeon.tiles, dungeon.setup.mat.terrain)):  # quicker than counting the unfilled
        boss.summon(dungeon, log)
    elif dungeon.seat + 1 < dungeon.setup.seats:
        begin(dungeon, dungeon.seat + 1, log)
    elif dungeon.wanderers:
        dungeon.to_act, dungeon.phase = CHANCE, "stroll"
    else:
        _next_round(dungeon, log)


def _open(dungeon: Dungeon, log: Log) -> None:
    if log is not None:
        log.append(TurnBegan(dungeon.seat, dungeon.round))
    dungeon.to_act, dungeon.phase = CHANCE, "speed"
