"""What chance may do in each phase that waits for it, and which rule takes up the result."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from game.caverns import fights, finds, monsters, moves, piles, shop, tiles, turns
from game.caverns.actions import Draw, Roll, Stroll
from game.caverns.dungeon import Dungeon
from game.core import CHANCE, Chance, Log, Outcome


class _Lottery(NamedTuple):
    outcome: Any  # Roll, Draw or Stroll
    lots: Callable[[Dungeon], Sequence[Any]]  # each as likely as any other; equal ones lie together
    rule: Callable[[Dungeon, Any, Log], None]


def outcomes(dungeon: Dungeon) -> Sequence[tuple[Outcome, int]]:
    if dungeon.phase not in _LOTTERIES:
        return ()
    outcome, find_lots, _ = _LOTTERIES[dungeon.phase]
    lots = find_lots(dungeon)
    return _weighed(outcome, tuple(lots[:1] if outcome is Draw and dungeon.setup.stacked else lots))


def apply(dungeon: Dungeon, outcome: Outcome, log: Log) -> None:
    assert isinstance(outcome, (Roll, Draw, Stroll))
    lot = outcome.value if isinstance(outcome, Roll) else outcome.id if isinstance(outcome, Draw) else outcome.square
    _LOTTERIES[dungeon.phase].rule(dungeon, lot, log)


def settle(dungeon: Dungeon, chance: Chance, log: Log) -> None:
    """As if each outcome were picked from `outcomes` and applied, but with none of them built."""
    while dungeon.to_act == CHANCE:
        outcome, find_lots, rule = _LOTTERIES[dungeon.phase]
        lots = find_lots(dungeon)
        count = 1 if outcome is Draw and dungeon.setup.stacked else len(lots)
        rule(dungeon, lots[chance(outcome.stream, count)], log)
        if dungeon.phase == "onward" or dungeon.won is not None:
            turns.carry_on(dungeon, log)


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


def _stroll(dungeon: Dungeon, square: int, log: Log) -> None:
    monsters.stroll(dungeon, square, log)
    turns.after_strolls(dungeon, log)


def _meet(dungeon: Dungeon, monster: str, log: Log) -> None:
    piles.draw_card(dungeon, "monsters", monster, log)
    fights.begin(dungeon, monster, log, wandering=False)


_LOTTERIES: dict[str, _Lottery] = {
    "boss": _Lottery(Draw, lambda dungeon: sorted(dungeon.setup.bosses), turns.show_boss),
    "speed": _Lottery(Roll, lambda dungeon: _faces(dungeon.setup.numbers.speed_die), moves.roll_speed),
    "tile": _Lottery(Draw, tiles.candidates, tiles.draw),
    "under-door": _Lottery(Draw, tiles.candidates, tiles.draw_under_door),
    "monster": _Lottery(Draw, lambda dungeon: dungeon.piles["monsters"], _meet),
    "event": _Lottery(Draw, lambda dungeon: dungeon.piles["events"], finds.draw_event),
    "loot": _Lottery(Draw, lambda dungeon: dungeon.piles["loot"], finds.draw_loot),
    "stock": _Lottery(Draw, shop.saleable, shop.draw),
    "dice": _Lottery(Roll, _fight_die, fights.land),
    "stroll": _Lottery(Stroll, monsters.strolls, _stroll),
}
