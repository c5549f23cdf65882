"""What things are worth to the party, roughly in wins out of a hundred.

Floats are added in plain loops: `sum` rounds differently from Python 3.12 on, and a seed must give the same game.
"""

from collections.abc import Iterable
from functools import lru_cache

from game.caverns import sums
from game.caverns.cards import STATS, Card, Effect, Stat
from game.caverns.dungeon import Dungeon, Fight

Weights = tuple[float, ...]  # of a bonus to each stat

TOKEN = 6.0
POINT = 18.0  # +1 on all of a party's rolls against the boss
LOOT = 1.2  # a card that has not been seen
FISH = 0.5
XP = 2.2
STRESS = (0.0, 0.9, 2.0, 4.6, 5.6, 6.0)  # of carrying so much
FURIOUS_STRESS = (0.0, 0.4, 0.8, 0.8, 2.2, 4.0)
BURNS_A_TILE = 0.17  # candles that a party can expect to need
_NEARNESS = (1.0, 0.5, 0.2)  # how much today's stress says about the boss fight, by the cat's turns left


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
    numbers, left = dungeon.setup.numbers, turns_left(dungeon)
    at_stake = POINT * share(dungeon) * _NEARNESS[left] if prepares and left < len(_NEARNESS) else 0.0
    calm = dungeon.boss.twist.amount if dungeon.boss.twist.kind == "calm" else 0
    fury = dungeon.setup.classes[seat].abilities.get("fury")
    return _stress_costs(numbers.frazzled, numbers.meltdown, fury, calm, at_stake)


@lru_cache(maxsize=256)
def _stress_costs(frazzled: int, meltdown: int, fury: int | None, calm: int, at_stake: float) -> tuple[float, ...]:
    usual = STRESS if fury is None else FURIOUS_STRESS
    costs = []
    for stress in range(meltdown):
        bonus = (-1 if fury is None else fury) if stress >= frazzled else 0
        costs.append(usual[stress * len(usual) // meltdown] - at_stake * (bonus - (calm if stress else 0)))
    return (*costs, TOKEN)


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
    now = dungeon.cats[seat].fish
    return _purse(dungeon, max(0, now + change)) - _purse(dungeon, now)


def savings(dungeon: Dungeon, purse: int) -> int:
    """How many of these fish are better kept for a greedy boss."""
    twist = dungeon.boss.twist
    if twist.kind != "greedy":
        return 0
    hoped_for = purse + turns_left(dungeon) // 2
    return min(purse, twist.per * min(twist.amount, hoped_for // twist.per))


def _purse(dungeon: Dungeon, purse: int) -> float:
    saved = savings(dungeon, purse)
    return FISH * (purse - saved) + POINT * share(dungeon) * saved / dungeon.boss.twist.per


def effects(dungeon: Dungeon, seat: int, listed: Iterable[Effect]) -> float:
    total = 0.0
    for effect in listed:
        match effect.kind:
            case "fish":
                total += fish(dungeon, seat, effect.amount)
            case "stress":
                total += stress(dungeon, seat, effect.amount)
            case "party-stress":
                for other in range(dungeon.setup.seats):
                    total += stress(dungeon, other, effect.amount)
            case "xp":
                total += xp(dungeon, seat, effect.amount)
            case "candle":
                total += candle(dungeon) * min(effect.amount, dungeon.setup.numbers.candles - dungeon.candles)
            case "token":
                total -= TOKEN * max(effect.amount, -dungeon.tokens)
            case "loot":
                total += LOOT * effect.amount
    return total


def trick(dungeon: Dungeon, card: Card) -> float:
    """If it is kept for the boss."""
    return share(dungeon) * (4.0 * card.reroll + 2.5 * card.plus)


def gaining(dungeon: Dungeon, seat: int, card_id: str) -> float:
    card, cat = dungeon.setup.cards[card_id], dungeon.cats[seat]
    match card.type:
        case "weapon":
            return arsenal(dungeon, seat, (*cat.weapons, card_id)) - arsenal(dungeon, seat, cat.weapons)
        case "trick":
            return trick(dungeon, card)
        case "companion":
            times = 2 if dungeon.boss.twist.kind == "friends" else 1
            return POINT / 3 * share(dungeon) * times * _weighed(card.bonus, weights(dungeon, seat))
    return effects(dungeon, seat, card.effects)


def arsenal(dungeon: Dungeon, seat: int, weapons: Iterable[str]) -> float:
    setup = dungeon.setup
    cards = tuple([setup.cards[weapon] for weapon in weapons])
    spares_count = dungeon.boss.twist.kind == "swallow"
    return POINT / 3 * share(dungeon) * armament(weights(dungeon, seat), cards, setup.seats == 1, spares_count)


@lru_cache(maxsize=4096)
def armament(stat_weights: Weights, weapons: tuple[Card, ...], solo: bool, spares_count: bool) -> float:
    """The best weapon for the boss, a choice for each monster, and reach."""
    ranked = sorted((_weighed(weapon.bonus, stat_weights) for weapon in weapons), reverse=True)
    total = 0.0
    for score, part in zip(ranked, (0.5, 0.3, 0.2, 0.1) if spares_count else (0.9,), strict=False):
        total += score * part
    for stat in STATS:
        total += 0.07 * max((weapon.bonus.get(stat, 0) for weapon in weapons), default=0)
    return total + (0.0 if solo else 0.2 * max((weapon.reach for weapon in weapons), default=0))


def weights(dungeon: Dungeon, seat: int) -> Weights:
    """In company each cat looks after its strong die. Alone, it mends whichever stat the boss would find weakest."""
    dice = dungeon.setup.classes[seat].dice
    if dungeon.setup.seats > 1:
        return tuple([0.6 + dice[stat] / 20 for stat in STATS])
    needs, friends = dungeon.boss.needs, sums.companion_bonus(dungeon, Fight(None, (seat,)), seat)
    usual = sum(needs.values()) / len(needs)
    return tuple([6 / max(2, dice[stat] - 2 + friends[stat] + usual - needs[stat]) for stat in STATS])


def _weighed(bonus: dict[Stat, int], stat_weights: Weights) -> float:
    total = 0.0
    for stat, weight in zip(STATS, stat_weights, strict=True):
        total += weight * bonus.get(stat, 0)
    return total
