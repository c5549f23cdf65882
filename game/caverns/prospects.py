"""About how the boss fight would go at the end of the run, to compare purchases and knacks by.

Early in a run the odds of meeting the boss at once are nil, whatever a cat buys. So the cats are given the XP, fish and
gear that the squares still to explore usually bring, in runs from poor to good, and the odds are averaged.
"""

from dataclasses import replace
from typing import NamedTuple

from game.caverns import boss, boss_odds, modifiers, preview
from game.caverns.cards import Card
from game.caverns.dungeon import Dungeon, Way
from game.caverns.setup import Setup
from game.caverns.traits.shapes import Modifier, Use

XP_A_TILE = 0.75  # for the whole party
GEAR_A_TILE = 0.5  # points on the three dice together, which cards, knacks and cracks are as good as
FISH_A_TILE = 0.5  # for the whole party, less what it spends
WEAPONS_A_TILE = 0.13  # likewise; they count only as spares, to answer the boss with
NEAR = 2  # turns for each cat, from which the cats are taken to meet the boss as they are
_COURSES = 8  # fewer than for the fight itself, as a shop asks for a dozen figures
_SOMEBODY = Card("somebody", "", "companion")  # still to be bought, for the cards that count companions


class _Luck(NamedTuple):
    xp: float  # shares of the usual
    gear: float
    fish: float
    stress: int  # with which the cats meet the boss
    steps: int  # left by then, before any bonus to speed


# The middling one comes first. With fewer, one of them decides every figure, and a price seems to be all or nothing.
_RUNS = (
    _Luck(1, 1, 1, 1, 1),
    _Luck(0.9, 0.55, 0.75, 2, 0),
    _Luck(0.95, 0.7, 1.5, 1, 1),
    _Luck(1, 0.85, 1.8, 0, 0),
    _Luck(1, 0.95, 0.5, 2, 2),
    _Luck(1.05, 1.1, 0.2, 1, 1),
    _Luck(1.1, 1.3, 1.25, 0, 2),
)


def is_near(dungeon: Dungeon) -> bool:
    return dungeon.unfilled <= NEAR * dungeon.setup.seats


def expected_level(dungeon: Dungeon, seat: int) -> int:
    return dungeon.setup.level_at(dungeon.cats[seat].xp + _xp_to_come(dungeon, _RUNS[0]))


def can_help_against_the_boss(card: Card) -> bool:
    """Whether it can ever change a die in that fight."""
    return bool(card.bonus) or any(
        isinstance(it, Use)
        or (
            isinstance(it, Modifier)
            and it.modify == "roll"
            and not (it.against or {"monster", "wanderer"} & {*it.when})
        )
        for it in card.traits
    )


class Prospects:
    """For one position, and for those that differ from it by a choice."""

    def __init__(self, dungeon: Dungeon) -> None:
        self._runs = [(luck, _eased(dungeon, luck)) for luck in (_RUNS[:1] if is_near(dungeon) else _RUNS)]
        self._way: Way | None = None

    def chance(self, dungeon: Dungeon) -> boss_odds.Working:
        """By the way that is best for the first position asked about."""
        total = 0.0
        for luck, setup in self._runs:
            end = _at_the_end(dungeon, luck, setup)
            if self._way is None:
                ways = yield from boss_odds.way_chances(end, _COURSES)
                self._way = max(ways, key=lambda way: (ways[way], way == "together"))
            total += yield from boss_odds.chance_of(end, boss.fighters(end, self._way), _COURSES)
        return total / len(self._runs)


def _xp_to_come(dungeon: Dungeon, luck: _Luck) -> int:
    return 0 if is_near(dungeon) else round(luck.xp * XP_A_TILE * dungeon.unfilled / dungeon.setup.seats)


def _eased(dungeon: Dungeon, luck: _Luck) -> Setup:
    """Gear that nobody can name yet counts as points off the boss's numbers."""
    if is_near(dungeon):
        return dungeon.setup
    it, points = dungeon.boss, round(luck.gear * GEAR_A_TILE * dungeon.unfilled)
    needs = {stat: need - (points + n) // len(it.needs) for n, (stat, need) in enumerate(it.needs.items())}
    cards = dungeon.setup.cards | {_SOMEBODY.id: _SOMEBODY}
    return replace(dungeon.setup, bosses={it.id: replace(it, needs=needs)}, cards=cards)


def _at_the_end(dungeon: Dungeon, luck: _Luck, setup: Setup) -> Dungeon:
    end = dungeon.copy()
    if not is_near(dungeon):
        end.setup, end.wanderers = setup, ()
        end.steps = max(0, luck.steps + modifiers.steady(dungeon, "speed", dungeon.seat))
        for cat, cat_class in zip(end.cats, setup.classes, strict=True):
            cat.xp, cat.stress, cat.resting = cat.xp + _xp_to_come(dungeon, luck), luck.stress, ()
            cat.weapons += (cat_class.starter,) * round(luck.gear * WEAPONS_A_TILE * dungeon.unfilled / setup.seats)
            if dungeon.unfilled > dungeon.filled:
                cat.companions += (_SOMEBODY.id,) * (setup.numbers.most_companions - len(cat.companions))
            cat.fish += round(luck.fish * FISH_A_TILE * dungeon.unfilled / setup.seats)
    return preview.with_the_boss_out(end)
