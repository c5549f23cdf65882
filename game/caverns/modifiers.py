"""The numbers of a fight, part by part. The rules, the odds, the tooltips and the bots all get them here.

Nothing is changed, and a context may be imagined: another cat, another square, a fight that has not begun.
"""

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from game.caverns.dungeon import Dungeon, Fight
from game.caverns.setup import Setup, Zone
from game.caverns.traits.filters import SHARED, Context, amount, applies, context_of, counter
from game.caverns.traits.index import Held, Standing, index_of, traits_of
from game.caverns.traits.shapes import STATS, Modifier, Owner, Quantity, Stat

ZONE, CRACKS = Owner("rule", "zone"), Owner("rule", "cracks")


class Part(NamedTuple):
    owner: Owner
    trait: Modifier | None  # None for a number that is printed on a card or on the mat
    amounts: dict[Stat, int]


def bonus_parts(context: Context, weapon: str | None) -> list[Part]:
    """What a cat adds to its dice."""
    return _weapon_parts(context, weapon) + _unarmed_parts(context)


@lru_cache(maxsize=128)
def bonus(context: Context, weapon: str | None) -> Mapping[Stat, int]:
    if weapon is None:
        return _total(_unarmed_parts(context), STATS)
    total = dict(bonus(context, None))
    for stat, added in weapon_bonus(context, weapon).items():
        total[stat] += added
    return total


def weapon_bonus(context: Context, weapon: str | None) -> Mapping[Stat, int]:
    """The weapon's share of the bonus, for the stats in which it has one. No other part depends on the weapon."""
    if weapon and weapon not in context.traits.modifiers["roll"].cards:
        return context.traits.setup.cards[weapon].bonus
    return {stat: number for stat, number in _total(_weapon_parts(context, weapon), STATS).items() if number}


def need_parts(context: Context, zone: Zone) -> list[Part]:
    """What the fighters must reach in a zone, given the first one's context. The first part is the foe's card."""
    setup = context.traits.setup
    if context.monster is None:
        boss = setup.bosses[context.boss or ""]
        printed, board = Part(Owner("boss", boss.id), None, boss.needs), zone.boss_bonus  # E3
    else:
        printed = Part(Owner("monster", context.monster), None, setup.monsters[context.monster].needs)
        board = dict.fromkeys(STATS, zone.monster_bonus)  # V2
    parts = [printed, Part(ZONE, None, board), *_parts(context.present(context.traits.modifiers["need"]), context)]
    if context.monster is None and any(context.cracks):
        worn = {stat: -setup.numbers.crack * count for stat, count in zip(STATS, context.cracks, strict=True) if count}
        parts.append(Part(CRACKS, None, worn))
    return parts


def needs_in(context: Context, zone: Zone) -> dict[Stat, int]:
    if context.monster is None or context.present(context.traits.modifiers["need"]):
        return _needs(zone, *context[:SHARED]).copy()
    needs = context.traits.setup.monsters[context.monster].needs  # as is usual, there are only the first two parts
    return {stat: need + zone.monster_bonus for stat, need in needs.items()}


@lru_cache(maxsize=256)
def _needs(zone: Zone, *shared: Any) -> dict[Stat, int]:
    parts = need_parts(Context(*shared), zone)
    return _total(parts, parts[0].amounts)


def scene_of(dungeon: Dungeon, fight: Fight, square: int | None = None) -> tuple[Context, Zone]:
    """Of a fight where it is, or on another square."""
    square = dungeon.cats[fight.fighters[0]].square if square is None else square
    return context_of(dungeon, fight, fight.fighters[0], square), dungeon.setup.zone_at(square)


def needs(dungeon: Dungeon, fight: Fight, square: int | None = None) -> dict[Stat, int]:
    return needs_in(*scene_of(dungeon, fight, square))


def number(context: Context, quantity: Quantity, usual: int) -> int:
    """A number of a fight that belongs to no stat."""
    for _owner, modifier in context.present(context.traits.modifiers[quantity]):
        if applies(modifier, context):
            usual = usual + amount(modifier, context, STATS[0]) if modifier.to is None else modifier.to
    return usual


def steady(dungeon: Dungeon, quantity: Quantity, seat: int) -> int:
    """What a cat adds, where it stands, to a quantity that takes no filter."""
    traits = traits_of(dungeon)
    known = traits.steady[seat]
    if quantity not in known:
        known[quantity] = Standing(traits.setup, seat, traits.modifiers[quantity], _added)
    return known[quantity].now(dungeon)


def _added(held: Iterable[Held[Modifier]]) -> int:
    return sum(it.trait.add for it in held)


def rerolls(setup: Setup, seat: int) -> int:
    """The highest miss that a cat rolls again, with its helping hand."""
    return index_of(setup).rerolls[seat]


def weapon_choices(context: Context, weapons: Collection[str]) -> list[str | None]:
    return [*dict.fromkeys(weapons)] if weapons and number(context, "weapons", 1) else [None]


def _weapon_parts(context: Context, weapon: str | None) -> list[Part]:
    if weapon is None:
        return []
    printed = Part(Owner("weapon", weapon), None, context.traits.setup.cards[weapon].bonus)
    return [printed, *_parts(context.traits.modifiers["roll"].cards.get(weapon, ()), context)]


def _unarmed_parts(context: Context) -> list[Part]:
    cards = context.traits.setup.cards
    printed = [Part(Owner("companion", name), None, cards[name].bonus) for name in context.companions]
    return printed + _parts(context.present(context.traits.modifiers["roll"]), context)


def _parts(held: Iterable[Held[Modifier]], context: Context) -> list[Part]:
    parts = []
    for owner, modifier in held:
        if applies(modifier, context):
            stats = STATS if modifier.stat is None else (modifier.stat,)
            if modifier.per and counter(next(iter(modifier.per))).by_stat:
                parts.append(Part(owner, modifier, {stat: amount(modifier, context, stat) for stat in stats}))
            elif added := amount(modifier, context, stats[0]):
                parts.append(Part(owner, modifier, dict.fromkeys(stats, added)))
    return parts


def _total(parts: Iterable[Part], stats: Iterable[Stat]) -> dict[Stat, int]:
    total = dict.fromkeys(stats, 0)
    for part in parts:
        for stat, added in part.amounts.items():
            if stat in total:
                total[stat] += added
    return total
