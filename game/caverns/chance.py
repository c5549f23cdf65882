"""What chance may do in each phase that waits for it, and which rule takes up the result."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Any

from game.caverns import deal, encounters, fights, finds, knacks, monsters, moves, rumours, shop, tiles, turns
from game.caverns.actions import Draw, Roll, Spot, Stroll
from game.caverns.dungeon import Dungeon
from game.core import Chance, Log, Outcome

# The kind of outcome; the lots, each as likely as any other and with equal ones together; the rule for the lot drawn.
_Lottery = tuple[Any, Callable[[Dungeon], Sequence[Any]], Callable[[Dungeon, Any, Log], None]]


def outcomes(dungeon: Dungeon) -> Sequence[tuple[Outcome, int]]:
    if dungeon.phase not in LOTTERIES:
        return ()
    outcome, find_lots, _ = LOTTERIES[dungeon.phase]
    lots = find_lots(dungeon)
    return _weighed(outcome, tuple(lots[:1] if outcome is Draw and dungeon.setup.stacked else lots))


def apply_lot(dungeon: Dungeon, lot: int | str, log: Log) -> None:
    """A die's face, the id that was drawn, or a square."""
    _, _, rule = LOTTERIES[dungeon.phase]
    rule(dungeon, lot, log)


@lru_cache(maxsize=256)
def _weighed(outcome: Callable[[Any], Outcome], lots: tuple[Any, ...]) -> Sequence[tuple[Outcome, int]]:
    return tuple([(_built(outcome, lot), weight) for lot, weight in Counter(lots).items()])


@cache
def _built(outcome: Callable[[Any], Outcome], lot: int | str) -> Outcome:
    return outcome(lot)


@cache
def _faces(sides: int) -> tuple[int, ...]:
    return tuple(range(1, sides + 1))


def _fight_die(dungeon: Dungeon) -> tuple[int, ...]:
    fight = dungeon.battle
    return _faces(fight.dice[fights.die_in_the_air(fight)].sides)


def _roll_speed(dungeon: Dungeon, chance: Chance, log: Log) -> None:
    moves.roll_speed(dungeon, 1 + chance(Roll.stream, dungeon.setup.numbers.speed_die), log)


LOTTERIES: dict[str, _Lottery] = {
    "boss": (Draw, lambda dungeon: sorted(dungeon.setup.bosses), deal.show_boss),
    "omen": (Draw, lambda dungeon: sorted(dungeon.setup.omens), deal.show_omen),
    "pack": (Draw, deal.packs_left, deal.add_pack),
    "rumour": (Draw, lambda dungeon: dungeon.piles["rumours"], rumours.draw),
    "rumour-square": (Spot, rumours.squares, turns.lay_rumour),
    "speed": (Roll, lambda dungeon: _faces(dungeon.setup.numbers.speed_die), moves.roll_speed),
    "tile": (Draw, tiles.candidates, tiles.draw),
    "under-door": (Draw, tiles.candidates, tiles.draw_under_door),
    "monster": (Draw, encounters.candidates, encounters.meet),
    "event": (Draw, lambda dungeon: dungeon.piles["events"], finds.draw_event),
    "loot": (Draw, lambda dungeon: dungeon.piles["loot"], finds.draw_loot),
    "treasure": (Draw, lambda dungeon: dungeon.piles["treasures"], finds.draw_treasure),
    "knack-choice": (Draw, knacks.unseen, knacks.draw),
    "stock": (Draw, shop.saleable, shop.draw),
    "for-hire": (Draw, shop.hirable, shop.draw_companion),
    "dice": (Roll, _fight_die, fights.land),
    "stroll": (Stroll, lambda dungeon: monsters.strolls(dungeon, dungeon.wanderers[dungeon.strolled]), turns.stroll),
}

# Quicker ways through the phases that come in most turns. Each draws the same numbers, to the same end.
SHORTCUTS: dict[str, Callable[[Dungeon, Chance, Log], None]] = {
    "speed": _roll_speed,
    "stock": shop.draw_all,
    "stroll": turns.stroll_all,
}
