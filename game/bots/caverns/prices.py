"""Fixed prices: what things are worth to the party, roughly in wins out of a hundred."""

from collections.abc import Iterable
from functools import lru_cache
from typing import assert_never

from game.bots.caverns import appraisal
from game.bots.caverns.appraisal import Appraiser, Arm, Triple, appraiser, reached
from game.caverns import piles, shop, triggers
from game.caverns.boss_roll import strength
from game.caverns.dungeon import Dungeon
from game.caverns.effects import gifts_of
from game.caverns.traits.filters import Context
from game.caverns.traits.index import index_of
from game.caverns.traits.shapes import STATS, Effect, EffectKind, Hook
from game.caverns.traits.uses import payment

Weights = tuple[float, ...]  # of a bonus to each stat

TOKEN = 5.0
POINT = 20.0  # +1 on all of a party's rolls against the boss
LOOT = 1.2  # a card that has not been seen
FISH_WORTH = 0.5
XP = 2.2
STRESS = (0.0, 0.9, 2.0, 4.6, 5.6, 6.0)  # of carrying so much
WELCOME_STRESS = (0.0, 0.4, 0.8, 0.8, 2.2, 4.0)  # for a cat that fights better with it
LOST_FIGHT = 7.0  # the stress and the wanderer that it leaves
# Of one of each, at some later time.
USUAL: dict[EffectKind, float] = {
    "fish": FISH_WORTH, "stress": -0.9, "party-stress": -1.2, "xp": 2.6, "candle": 1.8, "keep-candle": 2.5,
    "token": -TOKEN, "crack": 10.0, "loot": LOOT, "treasure": 9.0, "knack": 10.0, "lose-weapon": 0.0,
}  # fmt: skip
# For each tile to come: what +1 is worth against wanderers and on the speed roll, the cards that are bought, and the
# fights that each point of a card would save.
HUNTING, SPEED, PURCHASES, SAVES = 0.2, 0.13, 0.15, 0.03
WIELDED = 0.4  # the share of fights in which one weapon is used
IMPATIENCE = 3.0  # the least that a turn in the dark costs, whatever the rules ask, so that a bot gets on
BURNS_A_TILE = 0.17  # candles that a party can expect to need
_NEARNESS = (1.0, 0.5, 0.2)  # how much today's stress says about the boss fight, by the cat's turns left


def add(parts: Iterable[float]) -> float:
    """`sum` rounds differently from Python 3.12 on, and a seed must give the same game."""
    total = 0.0
    for part in parts:
        total += part
    return total


class Prices:
    """For one position, which must not change while it is asked."""

    def __init__(self, dungeon: Dungeon) -> None:
        self.dungeon, self.setup, self.unfilled = dungeon, dungeon.setup, dungeon.unfilled
        self.turns_left = max(0, self.unfilled - 1) // self.setup.seats  # that each cat can count on after this one
        self.share = 2 / (self.setup.seats + 1)  # one cat's part in the boss fight
        shortage = self.unfilled * BURNS_A_TILE - dungeon.candles  # a candle matters if the party runs out
        dark = max(IMPATIENCE, self.penalty("dark", dungeon.seat))
        self.candle = dark * min(1.0, max(0.1, (shortage + 4) / 5)) if dungeon.candles else dark
        self._cats: dict[int, Appraiser] = {}
        self._costs: dict[int, tuple[float, ...]] = {}
        self._ways: dict[tuple[int, str], float] = {}

    def cat(self, seat: int) -> Appraiser:
        return self._cats.get(seat) or self._cats.setdefault(seat, appraiser(self.dungeon, seat))

    def stress_costs(self, seat: int, prepares: bool = True) -> tuple[float, ...]:
        """Of each amount of stress, up to the meltdown."""
        near = prepares and self.turns_left < len(_NEARNESS)
        costs = _stress_costs(self.cat(seat), POINT * self.share * _NEARNESS[self.turns_left] if near else 0.0)
        return (*costs, self.penalty("meltdown", seat))

    def penalty(self, hook: Hook, seat: int) -> float:
        """What it costs when such a hook fires."""
        return -_usual(due.effect for due in triggers.unfiltered(self.dungeon, hook, seat))

    def stress(self, seat: int, change: int) -> float:
        costs = self._costs.get(seat) or self._costs.setdefault(seat, self.stress_costs(seat))
        now = self.dungeon.cats[seat].stress
        return costs[now] - costs[min(max(0, now + change), len(costs) - 1)]

    def xp(self, seat: int, amount: int) -> float:
        missing = self.dungeon.xp_to_next_level(seat)
        if missing is None:
            return 0.0
        likely = 1.0 if missing <= amount + self.turns_left else 0.3  # a level that is out of reach is worth little
        return XP * amount * likely + (XP if amount >= missing else 0.0)

    def fish(self, seat: int, change: int) -> float:
        now = self.dungeon.cats[seat].fish
        return self._purse(seat, max(0, now + change)) - self._purse(seat, now)

    def savings(self, seat: int, purse: int) -> tuple[int, float]:
        """How many of these fish are better kept for the boss, and what each of them then adds to the dice."""
        goal, gain = reached(self.cat(seat).thresholds, purse + self.turns_left // 2)
        return min(purse, goal), gain / max(1, goal)

    def effect(self, seat: int, it: Effect, weapon: str | None = None) -> float:
        match it.kind:
            case "stress":
                return self.stress(seat, it.amount)
            case "party-stress":
                return add(self.stress(other, it.amount) for other in range(self.setup.seats))
            case "fish":
                return self.fish(seat, it.amount)
            case "xp":
                return self.xp(seat, it.amount)
            case "candle":
                return self.candle * min(it.amount, self.setup.numbers.candles - self.dungeon.candles)
            case "token":
                return -TOKEN * max(it.amount, -self.dungeon.tokens)
            case "keep-candle":
                return self.candle
            case "loot" | "treasure" | "knack" | "crack":
                return USUAL[it.kind] * it.amount
            case "lose-weapon":
                return self.rearming(seat, piles.without(self.dungeon.cats[seat].weapons, weapon)) if weapon else 0.0
            case _:
                assert_never(it.kind)

    def effects(self, seat: int, listed: Iterable[Effect]) -> float:
        return add(self.effect(seat, it) for it in listed)

    def playing(self, seat: int, card: str) -> float:
        """What it costs to play a card after a roll: its price, and that it may not be there for the boss."""
        use = index_of(self.setup).uses[card]
        kept = self.setup.cards[card].type != "trick"
        missed = self._at_the_boss(card) if not kept or self.turns_left < 3 * use.recharge else 0.5 * use.recharge
        return missed - self.effects(seat, payment(use.cost))

    def price(self, card: str) -> int:
        return shop.price(self.dungeon, card)

    def on_the_way(self, seat: int, card: str) -> float:
        """Of all that a card which is kept does before the boss, besides its usual bonus."""
        if (seat, card) not in self._ways:
            each = _for_each_tile(self.cat(seat).vs_monster, card) if self.setup.cards[card].traits else 0.0
            self._ways[seat, card] = each * self.turns_left
        return self._ways[seat, card]

    def gaining(self, seat: int, card_id: str) -> float:
        card = self.setup.cards[card_id]
        match card.type:
            case "weapon":
                return self.rearming(seat, (*self.dungeon.cats[seat].weapons, card_id))
            case "trick":
                return self._at_the_boss(card_id)
            case "companion" | "knack":
                bonus = _weighed(self.cat(seat).ally(card_id), weights(self.cat(seat)))
                return POINT / 3 * self.share * bonus + self._extras(seat, card_id) + self.effects(seat, gifts_of(card))
            case "treat":
                return self.effects(seat, gifts_of(card))

    def rearming(self, seat: int, weapons: tuple[str, ...]) -> float:
        """Of having these in place of the cat's own."""
        return self.arsenal(seat, weapons) - self.arsenal(seat, self.dungeon.cats[seat].weapons)

    def arsenal(self, seat: int, weapons: tuple[str, ...]) -> float:
        extras = add([self._extras(seat, name) for name in weapons if self.setup.cards[name].traits])
        return POINT / 3 * self.share * _armament_of(self.cat(seat), weapons) + extras

    def _purse(self, seat: int, purse: int) -> float:
        saved, each = self.savings(seat, purse)
        return FISH_WORTH * (purse - saved) + POINT * self.share * saved * each

    def _at_the_boss(self, card: str) -> float:
        return self.share * 2.2 * strength(index_of(self.setup).changes[card])

    def _extras(self, seat: int, card: str) -> float:
        """Of all that a weapon or a companion does besides adding to the dice."""
        use, plays = index_of(self.setup).uses.get(card), 0.0
        if use:
            plays = max(0.0, self._at_the_boss(card) + _usual(payment(use.cost))) * (1 if use.recharge else 2)
        return plays * (WIELDED if self.setup.cards[card].type == "weapon" else 1) + self.on_the_way(seat, card)


def _usual(effects: Iterable[Effect]) -> float:
    return add(USUAL[it.kind] * it.amount for it in effects)


@lru_cache(maxsize=256)
def _for_each_tile(vs_monster: Context, card: str) -> float:
    """A weapon's own loss is in its bonus."""
    traits = vs_monster.traits
    hunting, speed, price = appraisal.perks(vs_monster, card)
    total = add([rate * _usual([it]) for rate, it in appraisal.triggered(vs_monster, card)])
    total += HUNTING * hunting + SPEED * speed - PURCHASES * FISH_WORTH * price
    if use := traits.uses.get(card):
        stake = max(0.0, LOST_FIGHT + _usual(payment(use.cost))) / (1 + 0.3 * use.recharge + 0.6 * bool(use.cost))
        total += SAVES * strength(traits.changes[card]) * stake
    return WIELDED * max(0.0, total) if traits.setup.cards[card].type == "weapon" else total


@lru_cache(maxsize=32)
def _stress_costs(cat: Appraiser, at_stake: float) -> tuple[float, ...]:
    numbers = cat.setup.numbers
    usual = WELCOME_STRESS if cat.frazzled_bonus > 0 else STRESS
    costs = [usual[stress * len(usual) // numbers.meltdown] for stress in range(numbers.meltdown)]
    if at_stake:
        costs = [cost - at_stake * cat.stress_bonus(cat.vs_boss, stress) for stress, cost in enumerate(costs)]
    return tuple(costs)


@lru_cache(maxsize=128)
def _armament_of(cat: Appraiser, weapons: tuple[str, ...]) -> float:
    return armament(weights(cat), tuple(map(cat.arm, weapons)), cat.setup.seats == 1, cat.loses_weapons)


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
    dice = cat.setup.classes[cat.vs_boss.seat].dice
    if cat.setup.seats > 1:
        return tuple([0.6 + dice[stat] / 20 for stat in STATS])
    needs = cat.setup.bosses[cat.vs_boss.boss or ""].needs
    friends, usual = [cat.ally(name) for name in cat.kit.companions], sum(needs.values()) / len(needs)
    margins = [dice[stat] + add(it[n] for it in friends) + usual - needs[stat] for n, stat in enumerate(STATS)]
    return tuple([6 / max(2, margin - 2) for margin in margins])


def _weighed(bonus: Triple, stat_weights: Weights) -> float:
    return bonus[0] * stat_weights[0] + bonus[1] * stat_weights[1] + bonus[2] * stat_weights[2]
