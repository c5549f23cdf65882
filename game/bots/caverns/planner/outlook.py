"""What everything is worth in one position, from the forecast of the boss fight and the monsters on the way."""

from collections.abc import Iterable
from functools import lru_cache
from math import sqrt
from typing import NamedTuple, assert_never

from game.bots import Yielding
from game.bots.caverns.appraisal import Foe, Kit, Triple, foe, loadout
from game.bots.caverns.planner import stress_costs
from game.bots.caverns.planner.boss_estimate import PAWS, Dice, passes, undominated
from game.bots.caverns.planner.forecast import Forecast
from game.bots.caverns.prices import IMPATIENCE, LOOT, LOST_FIGHT, USUAL, Prices, add
from game.bots.caverns.reasons import Reason
from game.caverns import encounters, modifiers, triggers
from game.caverns.traits.shapes import Effect, Hook

BURNS_A_TILE = 0.2  # candles that the party will want
UPSETS = (0.15, 0.4)  # alone, and where helping costs stress
WANDERER = 4.0  # the trouble that a lost fight leaves behind
XP_SOONER = 0.28  # of 1 XP, for each level still to come: the monsters on the way are easier
SPARE_TRICK = 0.5  # for a monster on the way
SCARCE_FISH, SPARE_FISH = 0.55, 0.02
OFF_THE_SHELF = 0.2  # a weapon that the cat holds cannot crowd a trick off the shop's shelf
CHEAPEST_CANDLE = 0.6  # of a token: one left over pays for a nap or a look at the shelf
TOKEN_RANGE = (4.0, 40.0)


class Worth(NamedTuple):
    boss: float
    on_the_way: float
    off_the_shelf: float

    @property
    def total(self) -> float:
        return self.boss + self.on_the_way + self.off_the_shelf


def outlook_of(prices: Prices) -> Yielding["Outlook"]:
    dungeon, seats, left = prices.dungeon, prices.setup.seats, prices.unfilled
    following = dungeon.seat + (dungeon.phase != "move")
    turns = [max(0, -(((seat - following) % seats - left) // seats)) for seat in range(seats)]
    forecast, mat = Forecast(prices, turns), dungeon.setup.mat
    unexplored = [square for square in mat.squares if dungeon.tiles[square] is None]
    yield from forecast.choose_lair(sorted({mat.zones[square] for square in unexplored or [dungeon.cat.square]}))
    yield
    return Outlook(forecast, unexplored)


class Outlook:
    """It lasts for one decision."""

    def __init__(self, forecast: Forecast, unexplored: list[int]) -> None:
        self.forecast, self.dungeon, self.setup = forecast, forecast.dungeon, forecast.setup
        self.unexplored, self.left = unexplored, len(unexplored)
        self.kits = forecast.kits
        self.turns = forecast.turns  # the tiles that each cat has still to turn up
        seat = self.dungeon.seat
        step = forecast.worth(seat, forecast.plans[seat]) - forecast.worth(seat, forecast.plans[seat], tokens=1)
        self.token = round(min(max(step, TOKEN_RANGE[0]), TOKEN_RANGE[1]), 1)
        self.candle = round(max(IMPATIENCE, self.penalty("dark", seat)) * self._darkness(), 1)
        self._depth = sum([self.setup.zone_at(square).monster_bonus for square in unexplored]) / max(1, self.left)
        due, monsters = encounters.tier_due(self.dungeon), self.setup.monsters
        likely = [it for it in self.dungeon.piles["monsters"] if monsters[it].tier == due and not monsters[it].guardian]
        self._foes = tuple([foe(forecast.cats[seat].vs_monster, it, False) for it in likely or monsters])
        self._stress: dict[int, stress_costs.Costs] = {}
        self._worths: dict[tuple[int, Kit], Worth] = {}

    def penalty(self, hook: Hook, seat: int) -> float:
        """What it costs when such a hook fires."""
        effects = [due.effect for due in triggers.unfiltered(self.dungeon, hook, seat)]
        return add(it.amount * (self.token if it.kind == "token" else -USUAL[it.kind]) for it in effects)

    def worth(self, seat: int, kit: Kit) -> Yielding[Worth]:
        if (seat, kit) not in self._worths:
            boss, _ = yield from self.forecast.best_plan(seat, kit)
            turns = self.turns[seat]
            one, two = self._risk(seat, kit, self._edge(seat), self._foes)
            fights = stress_costs.MONSTER * turns + len(self.dungeon.wanderers) * (turns > 0) / self.setup.seats
            way = SPARE_TRICK * len(kit.tricks) * min(1.0, turns / 6) - fights * (one + two) * LOST_FIGHT
            way += add(
                self.forecast.prices.on_the_way(seat, name) for name in kit.weapons + kit.companions + kit.knacks
            )
            self._worths[seat, kit] = Worth(
                boss, way + self._purse(seat, kit), OFF_THE_SHELF * len(kit.weapons) * (turns > 0)
            )
        return self._worths[seat, kit]

    def gain(self, seat: int, kit: Kit) -> Yielding[float]:
        """Of having this kit in place of the present one."""
        if kit == self.kits[seat]:
            return 0.0
        return (yield from self.worth(seat, kit)).total - (yield from self.worth(seat, self.kits[seat])).total

    def costs_of_stress(self, seat: int) -> Yielding[stress_costs.Costs]:
        if seat not in self._stress:
            forecast, numbers, edge = self.forecast, self.setup.numbers, self._edge(seat)
            near = self.turns[seat] <= stress_costs.HORIZON
            at_boss, risks = [], []
            for stress in range(numbers.meltdown):
                yield
                at_boss.append(forecast.worth(seat, forecast.plans[seat], stress) if near else 0)
                risks.append(self._risk(seat, self.kits[seat], edge, self._foes, stress))
            model = stress_costs.Model(
                tuple([round(at_boss[0] - worth, 1) for worth in at_boss]),
                tuple(risks),
                UPSETS[self.setup.seats > 1 and triggers.total(self.dungeon, "helped", "stress", seat) > 0],
                WANDERER,
                self.candle,
                max(WANDERER / 2, self.penalty("meltdown", seat)),
                max(1, -triggers.total(self.dungeon, "nap", "stress", seat)),
            )
            self._stress[seat] = stress_costs.costs(model, min(self.turns[seat], stress_costs.HORIZON))
        return self._stress[seat]

    def stress(self, seat: int, change: int, pushed: int = 0) -> Yielding[float]:
        costs = (yield from self.costs_of_stress(seat)).later
        now = self.dungeon.cats[seat].stress + pushed
        return costs[now] - costs[min(max(0, now + change), len(costs) - 1)]

    def xp(self, seat: int, amount: int) -> float:
        to_come = sum(self.dungeon.cats[seat].xp < needed for needed in self.setup.numbers.levels)
        rise = self.forecast.level(seat, amount) - self.forecast.level(seat)
        sooner = XP_SOONER * amount * min(4, to_come) * min(1.0, self.turns[seat] / 8)
        return sooner + (rise * self.forecast.point(seat) if rise else 0.0)

    def effects(
        self, seat: int, listed: Iterable[Effect], weapon: str | None = None, pushed: int = 0
    ) -> Yielding[dict[Reason, float]]:
        """Each under the reason for which it would be chosen or shunned. The cat may have `pushed` to get there."""
        dungeon, kit = self.dungeon, self.kits[seat]
        parts: dict[Reason, float] = {}
        for effect in listed:
            amount, worth = effect.amount, 0.0
            reason: Reason
            match effect.kind:
                case "fish":
                    reason = "gain-fish" if amount > 0 else "save-fish"
                    worth = yield from self.gain(seat, kit._replace(fish=max(0, kit.fish + amount)))
                case "stress" | "party-stress":
                    reason = "avoid-stress" if amount > 0 else "calm-down"
                    for cat in [seat] if effect.kind == "stress" else range(self.setup.seats):
                        worth += yield from self.stress(cat, amount, pushed * (cat == seat))
                case "xp":
                    reason, worth = "gain-xp", self.xp(seat, amount)
                case "candle":
                    reason, worth = "gain-candle" if amount > 0 else "save-candle", self._candles(amount)
                case "token":
                    reason, worth = "remove-token", -self.token * max(amount, -dungeon.tokens)
                case "loot":
                    reason, worth = "gain-loot", LOOT * amount
                case "keep-candle":
                    reason, worth = "save-candle", self.candle
                case "crack":
                    plan = self.forecast.plans[seat]
                    reason = "crack-the-boss"
                    worth = self.forecast.worth(seat, plan, cracked=True) - self.forecast.worth(seat, plan)
                case "treasure":
                    reason, worth = "gain-treasure", (yield from self._treasure(seat))
                case "knack":
                    reason, worth = "gain-knack", USUAL["knack"]
                case "lose-weapon":
                    reason = "better-in-the-end"
                    worth = yield from self.gain(seat, kit.minus(self.setup.cards[weapon]) if weapon else kit)
                case _:
                    assert_never(effect.kind)
            parts[reason] = parts.get(reason, 0.0) + worth
        return parts

    def effects_total(self, seat: int, listed: Iterable[Effect]) -> Yielding[float]:
        return add((yield from self.effects(seat, listed)).values())

    def growth(self, seat: int) -> float:
        """The bonus against monsters that the cat can still hope for, from levels, companions and weapons."""
        kit, most = self.kits[seat], self.setup.numbers.most_companions
        friends = sum([sum(self.setup.cards[name].bonus.values()) for name in kit.companions])
        gear = (2 * most - friends) / 3 + 0.4 * max(0, 4 - len(kit.weapons))
        return self.forecast.level(seat) - (self.dungeon.level(seat) - 1) + gear * min(1.0, self.turns[seat] / 20)

    def losing(self, seat: int, wanderer: str, edge: float) -> float:
        """The chance to lose to it alone, with this bonus beside the cat's kit."""
        return add(self._risk(seat, self.kits[seat], edge, (foe(self.forecast.cats[seat].vs_monster, wanderer, True),)))

    def guardian(self, square: int) -> float:
        """Of meeting a lair's monster now, and not later: its treasure sooner, or a fight that is lost."""
        seat, monsters = self.dungeon.seat, self.setup.monsters
        waiting = [name for name in self.dungeon.piles["monsters"] if monsters[name].guardian]
        edge = self.dungeon.level(seat) - 1 - self.setup.zone_at(square).monster_bonus
        lose = add(self.losing(seat, name, edge) for name in waiting) / max(1, len(waiting))
        return ((1 - lose) * USUAL["treasure"] / 2 - lose * LOST_FIGHT) * min(1.0, self.turns[seat] / 8)

    def _treasure(self, seat: int) -> Yielding[float]:
        """The mean of a few that are left."""
        total, left = 0.0, self.dungeon.piles.get("treasures", ())[:3]
        for name in left:
            total += yield from self.gain(seat, self.kits[seat].plus(self.setup.cards[name]))
        return total / max(1, len(left))

    def _risk(self, seat: int, kit: Kit, edge: float, foes: tuple[Foe, ...], stress: int = 0) -> tuple[float, float]:
        cat, dice = self.forecast.cats[seat], self.setup.classes[seat].dice
        own, bonuses, _ = loadout(cat.vs_monster, kit, stress)
        weapons, again = undominated(bonuses) or (PAWS,), modifiers.rerolls(self.setup, seat)
        return _risk((dice["dx"], dice["st"], dice["mg"]), again, own, edge, weapons, foes)

    def _edge(self, seat: int) -> float:
        """The cat's bonus less the monsters'. Those to come grow about as fast as the cat does."""
        return round(2 * (self.dungeon.level(seat) - 1 + min(1.0, self.growth(seat) / 2) - self._depth)) / 2

    def _candles(self, amount: int) -> float:
        candles = self.dungeon.candles
        if not self.left:
            return self.token * min(0, candles + amount)
        return self.candle * min(amount, self.setup.numbers.candles - candles)

    def _purse(self, seat: int, kit: Kit) -> float:
        """Beyond what the forecast counts: the first fish buy companions sooner, and things off the shelf."""
        turns = self.turns[seat]
        wanted = 7 * (self.setup.numbers.most_companions - len(self.kits[seat].companions)) + min(turns, 5)
        wanted += self.useful_fish(seat)
        scarce = min(kit.fish, wanted) if turns > 1 else 0
        return SCARCE_FISH * scarce + SPARE_FISH * (kit.fish - scarce)

    def useful_fish(self, seat: int) -> int:
        """The most fish that count against the boss."""
        return max([purse for purse, _ in self.forecast.cats[seat].thresholds], default=0)

    def _darkness(self) -> float:
        """How likely it is that a candle burnt now ends as a token."""
        dungeon, early = self.dungeon, self.left > 1
        if not dungeon.candles:
            return 1.0
        needed = BURNS_A_TILE * self.left * sqrt(self.setup.seats) + 0.5 * len(dungeon.wanderers) + 1.5 * early
        short = 0.5 + (needed - dungeon.candles + 0.5) / (2 + 1.5 * sqrt(needed))
        return min(1.0, max(CHEAPEST_CANDLE if early else 0.05, short))


@lru_cache(maxsize=128)
def _risk(
    dice: Dice, again: int, own: Triple, edge: float, weapons: tuple[Triple, ...], foes: tuple[Foe, ...]
) -> tuple[float, float]:
    """That one of the foes wins one stat, and both."""
    one = two = 0.0
    for first, first_need, second, second_need, armed in foes:
        best = 2.0, 0.0
        for weapon in weapons if armed else (PAWS,):
            a = 1 - passes(dice[first], first_need - edge - own[first] - weapon[first], again)
            b = 1 - passes(dice[second], second_need - edge - own[second] - weapon[second], again)
            if a + b - a * b < best[0]:
                best = a + b - a * b, a * b
        one, two = one + best[0] - best[1], two + best[1]
    return one / len(foes), two / len(foes)
