"""Exact odds. They count no trick that has not been played, and give a cat that has yet to choose its best weapon."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod

from game.caverns import boss, fights, piles, sums
from game.caverns.actions import PlayTrick
from game.caverns.cards import Stat
from game.caverns.dungeon import Dungeon, Fight, Way


@dataclass(frozen=True, slots=True)
class Chances:
    """Of one roll with certain weapons, in whole numbers: bots compare thousands, and fractions are slow."""

    weapons: tuple[str | None, ...]
    stats: tuple[Stat, ...]
    passes: tuple[int, ...]  # for each stat, out of...
    throws: tuple[int, ...]

    @property
    def win(self) -> Fraction:
        return Fraction(prod(self.passes), prod(self.throws))


@cache
def misses(sides: int, lowest: int, rerolls: int) -> int:
    """In how many of `sides` squared throws a die stays under `lowest`, if misses up to `rerolls` are rolled again."""
    under = min(max(lowest - 1, 0), sides)
    again = min(under, rerolls)
    return (under - again) * sides + again * under


def chances(dungeon: Dungeon, fight: Fight, square: int | None = None) -> Chances:
    """Of a fight that is under way or only imagined, where its first cat stands or on another square."""
    needs = sums.needs(dungeon, fight, square)
    classes = [dungeon.setup.classes[seat] for seat in fight.fighters]
    throws = tuple([prod([cat_class.dice[stat] ** 2 for cat_class in classes]) for stat in needs])
    choices = [_armings(dungeon, fight, place, needs) for place in range(len(fight.fighters))]
    best_rank, best = (-1, 0), None
    for arming in product(*choices):
        passes = list(throws)
        for place in range(len(passes)):
            passes[place] -= prod([missed[place] for missed, _ in arming])
        # With no hope of winning, the fewest lost stats are still worth having.
        rank = prod(passes), sum([(passed << 20) // out_of for passed, out_of in zip(passes, throws, strict=True)])
        if rank > best_rank:
            best_rank, best = rank, (arming, passes)
    assert best is not None, "every cat has paws"
    return Chances(tuple([weapon for _, weapon in best[0]]), tuple(needs), tuple(best[1]), throws)


def weapon_odds(dungeon: Dungeon) -> dict[str | None, Fraction]:
    """Of winning this roll, for each weapon of the cat that is choosing."""
    fight = dungeon.battle
    return {
        weapon: chances(dungeon, replace(fight, weapons=(*fight.weapons, weapon))).win
        for weapon in sums.weapon_choices(dungeon, fight, dungeon.to_act)
    }


def help_odds(dungeon: Dungeon) -> dict[int | None, Fraction]:
    """Of winning alone (None) and with each cat that can help."""
    fight = dungeon.battle
    found: dict[int | None, Fraction] = {None: chances(dungeon, fight).win}
    for helper in fights.helpers(dungeon, dungeon.cat.square):
        found[helper] = chances(dungeon, replace(fight, fighters=(dungeon.seat, helper))).win
    return found


def trick_odds(dungeon: Dungeon, seat: int | None = None) -> dict[PlayTrick, Fraction]:
    """That each trick of a fighter, by default the one asked, saves its stat. That wins if no other has failed."""
    fight, seat = dungeon.battle, dungeon.to_act if seat is None else seat
    found = {}
    for trick in fights.tricks(dungeon, seat):
        card, die = dungeon.setup.cards[trick.card], fight.dice[fights.die_of(fight, seat, trick.stat)]
        lowest = die.need - die.bonus - card.plus
        if card.reroll:
            found[trick] = 1 - Fraction(misses(die.sides, lowest, dungeon.setup.rerolls[seat]), die.sides**2)
        else:
            found[trick] = Fraction(die.value >= lowest)
    return found


def way_odds(dungeon: Dungeon) -> dict[Way, Fraction]:
    """Of winning the game, over all the rolls that the tokens allow, for each way that is open."""
    return {way: boss_odds(dungeon, boss.fighters(dungeon, way)) for way in boss.ways(dungeon)}


def boss_odds(dungeon: Dungeon, fighters: Sequence[int]) -> Fraction:
    """If before each roll the fighters take the weapons that are most likely to win it."""
    dungeon, fight = dungeon.copy(), Fight(None, tuple(fighters))
    roll = chances(dungeon, fight)
    # Whole numbers over a growing denominator: how many ways there are to be still fighting, by the boss's tokens.
    alive, wins, out_of = {dungeon.tokens: 1}, 0, 1
    while alive:
        by_failures = _by_failures(roll)
        wins = wins * prod(roll.throws) + sum(alive.values()) * by_failures[0]
        out_of *= prod(roll.throws)
        before, alive = alive, {}
        for (tokens, count), failures in product(before.items(), range(1, len(by_failures))):
            if (after := tokens + failures * len(fighters)) < dungeon.boss.limit:
                alive[after] = alive.get(after, 0) + count * by_failures[failures]
        if dungeon.boss.twist.kind == "swallow":
            for seat, weapon in zip(fighters, roll.weapons, strict=True):
                if weapon:
                    dungeon.cats[seat].weapons = piles.without(dungeon.cats[seat].weapons, weapon)
            roll = chances(dungeon, fight)
    return Fraction(wins, out_of)


def _by_failures(roll: Chances) -> list[int]:
    """In how many throws no stat fails, one does, and so on."""
    counts = [1]
    for passes, throws in zip(roll.passes, roll.throws, strict=True):
        pairs = zip([*counts, 0], [0, *counts], strict=True)
        counts = [same * passes + one_fewer * (throws - passes) for same, one_fewer in pairs]
    return counts


def _armings(
    dungeon: Dungeon, fight: Fight, place: int, needs: dict[Stat, int]
) -> list[tuple[tuple[int, ...], str | None]]:
    """One fighter's misses for each stat, with each weapon that differs in them."""
    seat = fight.fighters[place]
    dice, rerolls = dungeon.setup.classes[seat].dice, dungeon.setup.rerolls[seat]
    unarmed = sums.unarmed_bonus(dungeon, fight, seat)
    found: dict[tuple[int, ...], str | None] = {}
    for weapon in fight.weapons[place : place + 1] or sums.weapon_choices(dungeon, fight, seat):
        armed = sums.weapon_bonus(dungeon, fight, weapon)
        missed = [misses(dice[stat], needs[stat] - unarmed[stat] - armed.get(stat, 0), rerolls) for stat in needs]
        found.setdefault(tuple(missed), weapon)
    return list(found.items())
