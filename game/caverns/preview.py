"""What would happen, found by playing the rules on a copy, so that no screen has to work a rule out for itself."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.caverns import boss, events, monsters, moves, shop, turns
from game.caverns.dungeon import Dungeon, Fight
from game.core import Event


@dataclass(frozen=True)
class Winnings:
    """Of the cat that began the fight, but for the last two."""

    loot: int
    fish: int
    xp: int
    helper_stress: int
    helper_melts: bool


def with_the_boss_out(dungeon: Dungeon) -> Dungeon:
    """Where the cat whose turn it is stands, unless it has come out already."""
    after = dungeon.copy()
    if after.lair is None:
        boss.summon(after, None)
    return after


def after_steps(dungeon: Dungeon, path: Iterable[int]) -> Dungeon:
    after = dungeon.copy()
    for square in path:
        moves.step(after, square, None)
    return after


def winnings(dungeon: Dungeon, fight: Fight) -> Winnings:
    """If this fight with a monster is won."""
    assert fight.monster is not None, "the boss has no prize"
    after, log = dungeon.copy(), list[Event]()
    monsters.settle(after, Fight(fight.monster, fight.fighters, fight.wandering), fight.monster, log)
    return Winnings(
        after.loot_due - dungeon.loot_due,
        after.cat.fish - dungeon.cat.fish,
        after.cat.xp - dungeon.cat.xp,
        sum(event.change for event in log if isinstance(event, events.StressChanged)),
        any(isinstance(event, events.MeltedDown) for event in log),
    )


def after_shopping(dungeon: Dungeon) -> list[Event]:
    """What would follow a visit to the shop at which nothing is bought, up to the next roll."""
    after, log = dungeon.copy(), list[Event]()
    shop.leave(after, log)
    turns.carry_on(after, log)
    return log
