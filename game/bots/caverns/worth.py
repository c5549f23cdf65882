"""What things are worth to the party, roughly in wins out of a hundred."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, assert_never

from game.bots.caverns import appraisal
from game.bots.caverns.appraisal import Appraiser, Triple, appraiser, loadout
from game.caverns import piles, triggers
from game.caverns.dungeon import Dungeon
from game.caverns.effects import gifts_of
from game.caverns.traits.index import index_of
from game.caverns.traits.shapes import STATS, Effect, Modifier
from game.caverns.traits.uses import payment

Weights = tuple[float, ...]  # of a bonus to each stat

TOKEN = 6.0
POINT = 18.0  # +1 on all of a party's rolls against the boss
LOOT = 1.2  # a card that has not been seen
FISH = 0.5
XP = 2.2
STRESS = (0.0, 0.9, 2.0, 4.6, 5.6, 6.0)  # of carrying so much
WELCOME_STRESS = (0.0, 0.4, 0.8, 0.8, 2.2, 4.0)  # for a cat that fights better with it
ROLLS_A_TURN = 0.5
BURNS_A_TILE = 0.17  # candles that a party can expect to need
_NEARNESS = (1.0, 0.5, 0.2)  # how much today's stress says about the boss fight, by the cat's turns left


class Arm(NamedTuple):
    """A weapon, as far as a hand of them is judged."""

    name: str
    bonus: Triple
    reach: int


def add(parts: Iterable[float]) -> float:
    """`sum` rounds differently from Python 3.12 on, and a seed must give the same game."""
    total = 0.0
    for part in parts:
        total += part
    return total


def turns_left(dungeon: Dungeon) -> int:
    """That each cat can count on after this one."""
    return max(0, dungeon.unfilled - 1) // dungeon.setup.seats


def share(dungeon: Dungeon) -> float:
    """One cat's part in the boss fight."""
    return 2 / (dungeon.setup.seats + 1)


def candle(dungeon: Dungeon) -> float:
    """A token, by the chance that the party will run out."""
    shortage = dungeon.unfilled * BURNS_A_TILE - dungeon.candles
    return TOKEN * min(1.0, max(0.1, (shortage + 4) / 5)) if dungeon.candles else TOKEN


def stress_costs(dungeon: Dungeon, seat: int, prepares: bool = True) -> tuple[float, ...]:
    """Of each amount of stress, up to the meltdown."""
    left = turns_left(dungeon)
    at_stake = POINT * share(dungeon) * _NEARNESS[left] if prepares and left < len(_NEARNESS) else 0.0
    return _stress_costs(appraiser(dungeon, seat), at_stake)


@lru_cache(maxsize=32)
def _stress_costs(cat: Appraiser, at_stake: float) -> tuple[float, ...]:
    numbers = cat.setup.numbers
    usual = WELCOME_STRESS if cat.mood(cat.skirmish, numbers.frazzled) > 0 else STRESS
    costs = [usual[stress * len(usual) // numbers.meltdown] for stress in range(numbers.meltdown)]
    if at_stake:
        costs = [cost - at_stake * cat.mood(cat.finale, stress) for stress, cost in enumerate(costs)]
    return (*costs, TOKEN * triggers.total(cat.setup, "meltdown"))


def stress(dungeon: Dungeon, seat: int, change: int) -> float:
    costs, now = stress_costs(dungeon, seat), dungeon.cats[seat].stress
    return costs[now] - costs[min(max(0, now + change), len(costs) - 1)]


def xp(dungeon: Dungeon, seat: int, amount: int) -> float:
    missing = dungeon.xp_to_next_level(seat)
    if missing is None:
        return 0.0
    # A level that is out of reach in the time left is worth little.
    likely = 1.0 if missing <= amount + turns_left(dungeon) else 0.3
    return XP * amount * likely + (XP if amount >= missing else 0.0)


def fish(dungeon: Dungeon, seat: int, change: int) -> float:
    now, cat = dungeon.cats[seat].fish, appraiser(dungeon, seat)
    return _purse(dungeon, cat, max(0, now + change)) - _purse(dungeon, cat, now)


def savings(dungeon: Dungeon, cat: Appraiser, purse: int) -> tuple[int, float]:
    """How many of these fish are better kept for the boss, and what each of them then adds to the dice."""
    hoped_for = purse + turns_left(dungeon) // 2
    goal, gain = max([it for it in cat.milestones if it[0] <= hoped_for], default=(0, 0.0))
    return min(purse, goal), gain / max(1, goal)


def _purse(dungeon: Dungeon, cat: Appraiser, purse: int) -> float:
    saved, each = savings(dungeon, cat, purse)
    return FISH * (purse - saved) + POINT * share(dungeon) * saved * each


def effect(dungeon: Dungeon, seat: int, it: Effect, weapon: str | None = None) -> float:
    match it.kind:
        case "fish":
            return fish(dungeon, seat, it.amount)
        case "stress":
            return stress(dungeon, seat, it.amount)
        case "party-stress":
            return add(stress(dungeon, other, it.amount) for other in range(dungeon.setup.seats))
        case "xp":
            return xp(dungeon, seat, it.amount)
        case "candle":
            return candle(dungeon) * min(it.amount, dungeon.setup.numbers.candles - dungeon.candles)
        case "token":
            return -TOKEN * max(it.amount, -dungeon.tokens)
        case "loot":
            return LOOT * it.amount
        case "lose-weapon":
            held = dungeon.cats[seat].weapons
            return arsenal(dungeon, seat, piles.without(held, weapon)) - arsenal(dungeon, seat, held) if weapon else 0.0
        case _:
            assert_never(it.kind)


def effects(dungeon: Dungeon, seat: int, listed: Iterable[Effect]) -> float:
    return add(effect(dungeon, seat, it) for it in listed)


def playing(dungeon: Dungeon, seat: int, card: str) -> float:
    """What it costs to play a card after a roll: its price, or else a trick that could be kept for the boss."""
    use = index_of(dungeon.setup).uses[card]
    return -effects(dungeon, seat, payment(use)) if use.cost else _at_the_boss(dungeon, card)


def _at_the_boss(dungeon: Dungeon, card: str) -> float:
    change = index_of(dungeon.setup).changes[card]
    return share(dungeon) * (4.0 * change.again + 2.5 * change.plus)


def perks(dungeon: Dungeon, seat: int, card: str) -> float:
    """Of what a weapon or a companion sets off, over the rest of the game. A weapon's own loss is in its bonus."""
    if all(isinstance(trait, Modifier) for trait in dungeon.setup.cards[card].traits):
        return 0.0
    each = add(
        chance * effect(dungeon, seat, it) for chance, it in appraisal.perks(appraiser(dungeon, seat).finale, card)
    )
    return each * (1 + ROLLS_A_TURN * turns_left(dungeon))


def _extras(dungeon: Dungeon, seat: int, card: str) -> float:
    """Of all that a weapon or a companion does besides adding to the dice."""
    playable = card in index_of(dungeon.setup).uses
    plays = 2 * max(0.0, _at_the_boss(dungeon, card) - playing(dungeon, seat, card)) if playable else 0.0
    return plays + perks(dungeon, seat, card)


def gaining(dungeon: Dungeon, seat: int, card_id: str) -> float:
    card, cat = dungeon.setup.cards[card_id], dungeon.cats[seat]
    match card.type:
        case "weapon":
            return arsenal(dungeon, seat, (*cat.weapons, card_id)) - arsenal(dungeon, seat, cat.weapons)
        case "trick":
            return _at_the_boss(dungeon, card_id)
        case "companion":
            it = appraiser(dungeon, seat)
            bonus = _weighed(it.companion(card_id), weights(it))
            return POINT / 3 * share(dungeon) * bonus + _extras(dungeon, seat, card_id)
        case "treat":
            return effects(dungeon, seat, gifts_of(card))


def arms(cat: Appraiser, weapons: tuple[str, ...]) -> tuple[Arm, ...]:
    bonuses = loadout(cat.finale, cat.kit._replace(weapons=weapons), cat.stress).weapons
    return tuple([Arm(name, it, cat.setup.cards[name].reach) for name, it in zip(weapons, bonuses, strict=True)])


def arsenal(dungeon: Dungeon, seat: int, weapons: tuple[str, ...]) -> float:
    total = POINT / 3 * share(dungeon) * _armament_of(appraiser(dungeon, seat), weapons)
    special = [name for name in weapons if dungeon.setup.cards[name].traits]
    return total + add(_extras(dungeon, seat, name) for name in special) / 2  # only one is wielded at a time


@lru_cache(maxsize=128)
def _armament_of(cat: Appraiser, weapons: tuple[str, ...]) -> float:
    return armament(weights(cat), arms(cat, weapons), cat.setup.seats == 1, cat.loses_weapons)


@lru_cache(maxsize=4096)
def armament(stat_weights: Weights, weapons: tuple[Arm, ...], solo: bool, spares_count: bool) -> float:
    """The best weapon for the boss, a choice for each monster, and reach."""
    ranked = sorted((_weighed(weapon.bonus, stat_weights) for weapon in weapons), reverse=True)
    parts = (0.5, 0.3, 0.2, 0.1) if spares_count else (0.9,)
    total = add(score * part for score, part in zip(ranked, parts, strict=False))
    total += add(0.07 * max(bonuses) for bonuses in zip(*(weapon.bonus for weapon in weapons), strict=True))
    return total + (0.0 if solo else 0.2 * max((weapon.reach for weapon in weapons), default=0))


@lru_cache(maxsize=32)
def weights(cat: Appraiser) -> Weights:
    """In company each cat looks after its strong die. Alone, it mends whichever stat the boss would find weakest."""
    dice = cat.setup.classes[cat.finale.seat].dice
    if cat.setup.seats > 1:
        return tuple([0.6 + dice[stat] / 20 for stat in STATS])
    needs = cat.setup.bosses[cat.finale.boss or ""].needs
    friends, usual = [cat.companion(name) for name in cat.kit.companions], sum(needs.values()) / len(needs)
    margins = [dice[stat] + add(it[n] for it in friends) + usual - needs[stat] for n, stat in enumerate(STATS)]
    return tuple([6 / max(2, margin - 2) for margin in margins])


def _weighed(bonus: Triple, stat_weights: Weights) -> float:
    return bonus[0] * stat_weights[0] + bonus[1] * stat_weights[1] + bonus[2] * stat_weights[2]
