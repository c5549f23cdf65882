"""The boss fight as it can be foreseen from the middle of a game, with all cats fighting together."""

from functools import lru_cache
from itertools import combinations
from math import log, sqrt

from game.bots.caverns.planner import Thought, showdown
from game.bots.caverns.planner.kit import Kit, arms, together, triple
from game.bots.caverns.planner.showdown import Fighter, Triple
from game.caverns import shop
from game.caverns.dungeon import Dungeon

# What a tile brings on average, as counted in bots' games.
XP_A_TILE = 0.85
LOOT_A_TILE = 1.15  # cards, with those seen in the shop
FISH_A_TILE = 0.9  # a low guess, so that a plan seldom fails for want of fish
TOKENS_A_TILE = 0.025  # for each cat

LAST_VISIT = 2.5  # the part of its candle that the shelf does not pay for
FAR_LAIR = 0.5  # the walk back, for each zone above the deepest

Company = tuple[int, tuple[str, ...], Triple]  # what it costs to get, the companions, and their bonus


def points(chance: float) -> float:
    """Log odds, so that a gain counts alike whether the forecast is too bright or too dark."""
    return round(25 * log((chance + 0.02) / (1.02 - chance)), 6)  # rounded, since `log` may differ between machines


class Forecast:
    """A cat is credited with the levels and fish that it can expect, and with its share of the loot deck."""

    def __init__(self, dungeon: Dungeon, turns: list[int]) -> None:
        setup, boss, left = dungeon.setup, dungeon.boss, dungeon.unfilled
        self.dungeon, self.setup, self.turns, self.twist = dungeon, setup, turns, boss.twist
        self.kits = [Kit.of(cat) for cat in dungeon.cats]
        self.spare = max(1.0, boss.limit - dungeon.tokens - TOKENS_A_TILE * setup.seats * left)
        self.zone = 0  # where the boss is expected
        self.lairs: dict[int, float] = {}  # the worth of meeting it in each zone that still can
        self.plans = self.kits.copy()  # with the fish and companions to come
        self._xp = (XP_A_TILE * left + len(dungeon.wanderers) * (left > 0)) / setup.seats
        self.levels = [round(2 * self.level(seat)) / 2 for seat in range(setup.seats)]
        deck = [setup.cards[name] for name in dungeon.piles["loot"]]
        self.seen = min(0.9, LOOT_A_TILE * max(0, left - 1) / max(1, len(deck)))  # the share that will turn up
        weapons, tricks = [tuple([card.id for card in deck if card.type == kind]) for kind in ("weapon", "trick")]
        self._finds = [(weapons[seat :: setup.seats], tricks[seat :: setup.seats]) for seat in range(setup.seats)]
        self._moods = [self._usual_mood(seat) for seat in range(setup.seats)]
        self._arms: dict[tuple[tuple[str, ...], tuple[str, ...]], showdown.Arms] = {}
        self._others: dict[tuple[int, bool], list[Fighter]] = {}
        self._choices: dict[tuple[int, int, tuple[tuple[str, ...], ...]], int] = {}
        self._companies: dict[tuple[str, ...], tuple[Company, ...]] = {}

    def choose_lair(self, zones: list[int]) -> Thought[None]:
        seat, plans = self.dungeon.seat, {}
        for self.zone in zones:
            worth, plans[self.zone] = yield from self.best_plan(seat, self.kits[seat])
            self.lairs[self.zone] = worth - FAR_LAIR * (zones[-1] - self.zone)
        self.zone = max(zones, key=self.lairs.__getitem__)
        self.plans[seat] = plans[self.zone]

    def best_plan(self, seat: int, kit: Kit) -> Thought[tuple[float, Kit]]:
        """The kit with the fish still to come, as it is or after one last visit to the shop."""
        yield
        turns = self.turns[seat]
        kit = Kit(kit.weapons, kit.tricks, kit.companions, kit.fish + int(FISH_A_TILE * max(0, turns - 1)))
        plans = [(kit, 0.0)]
        if turns > 1:
            plans += [(other, LAST_VISIT) for other in self.companies(kit, kit.fish)]
        # Which companions are best hardly depends on one weapon more or less, so the first answer is kept.
        key = seat, self.zone, tuple([plan.companions for plan, _ in plans])
        if key in self._choices:
            plan, cost = plans[self._choices[key]]
            return self.worth(seat, plan) - cost, plan
        worths = []
        for plan, cost in plans:
            worths.append(self.worth(seat, plan) - cost)
            yield
        self._choices[key] = worths.index(max(worths))
        return max(worths), plans[self._choices[key]][0]

    def worth(self, seat: int, kit: Kit, mood: float | None = None, tokens: int = 0) -> float:
        """With this kit, perhaps another bonus from stress than the likely one, and perhaps more tokens."""
        seats, spare = self.setup.seats, self.spare - tokens
        room = (spare + (seats - 1) / 2) / seats if spare > 0 else 0.0
        chance = 0.0
        for lucky, share in (False, 1 - self.seen), (True, self.seen):
            if share:
                team = self._team(seat, kit, mood, lucky)
                chance += share * showdown.chance(team, self.twist.kind == "swallow", room)
        return points(chance)

    def companies(self, kit: Kit, funds: int) -> list[Kit]:
        """The kit with each set of companions that is as strong as the funds allow. Its fish may end below 0."""
        if kit.companions not in self._companies:
            cards = self.setup.cards
            pool = [(name, -shop.selling_price(cards[name])) for name in kit.companions]
            pool += [(name, cards[name].price) for name in self.dungeon.piles["companions"]]
            priced = tuple([(name, price, triple(cards[name].bonus)) for name, price in pool])
            self._companies[kit.companions] = _companies(priced, self.setup.numbers.most_companions)
        greed = (self.twist.amount, self.twist.per) if self.twist.kind == "greedy" else (0, 1)
        found = _affordable(self._companies[kit.companions], funds, greed)
        return [Kit(kit.weapons, kit.tricks, companions, kit.fish - cost) for cost, companions in found]

    def level(self, seat: int, extra_xp: int = 0) -> float:
        """The bonus that the cat's level can be expected to give."""
        xp, total = self.dungeon.cats[seat].xp + extra_xp, 0.0
        for needed in self.setup.numbers.levels:
            if xp >= needed:
                total += 1
            elif self._xp:
                total += min(1.0, max(0.0, 0.5 + (xp + self._xp + 0.5 - needed) / (3.5 * sqrt(self._xp))))
        return total

    def frazzle(self, seat: int, stress: int) -> int:
        """What so much stress adds to any roll."""
        return self.setup.classes[seat].abilities.get("fury", -1) if stress >= self.setup.numbers.frazzled else 0

    def mood(self, seat: int, stress: int) -> int:
        """The same against the boss."""
        return self.frazzle(seat, stress) + (self.twist.amount if self.twist.kind == "calm" and not stress else 0)

    def point(self, seat: int) -> float:
        """The worth of +1 on all of a cat's rolls."""
        plan = self.plans[seat]
        return self.worth(seat, plan, self._moods[seat] + 1) - self.worth(seat, plan)

    def _usual_mood(self, seat: int) -> float:
        if not self.turns[seat]:
            return self.mood(seat, self.dungeon.cats[seat].stress)
        best = max(self.mood(seat, 0), self.mood(seat, self.setup.numbers.frazzled))
        return best - 0.5 * (self.setup.seats > 1)  # in company there is seldom time for everybody's nap

    def _team(self, seat: int, kit: Kit, mood: float | None, lucky: bool) -> tuple[Fighter, ...]:
        own = self._fighter(seat, kit, self._moods[seat] if mood is None else mood, lucky)
        if self.setup.seats == 1:
            return (own,)
        if (self.zone, lucky) not in self._others:
            self._others[self.zone, lucky] = [
                self._fighter(other, theirs, self._moods[other], lucky) for other, theirs in enumerate(self.kits)
            ]
        others = self._others[self.zone, lucky]
        return (*others[:seat], own, *others[seat + 1 :])

    def _fighter(self, seat: int, kit: Kit, mood: float, lucky: bool) -> Fighter:
        setup, twist = self.setup, self.twist
        own = self.levels[seat] + mood - setup.numbers.crowd * (setup.seats - 1)
        if twist.kind == "greedy":
            # Far from the end, a fish is a share of the next bonus.
            sure, likely = kit.fish // twist.per, (3 * kit.fish // twist.per - 1) / 3
            own += min(twist.amount, max(sure, likely) if self.turns[seat] > 2 else sure)
        times = 2 if twist.kind == "friends" else 1
        printed, lair = self.dungeon.boss.needs, setup.zones[self.zone - 1].boss_bonus
        dx, st, mg = together(setup, kit.companions)
        needs = (
            printed["dx"] + lair.get("dx", 0) - own - times * dx,
            printed["st"] + lair.get("st", 0) - own - times * st,
            printed["mg"] + lair.get("mg", 0) - own - times * mg,
        )
        weapons, tricks = self._finds[seat] if lucky else ((), ())
        held = kit.weapons + weapons, kit.tricks + tricks
        if held not in self._arms:
            self._arms[held] = arms(setup, *held, twist.kind == "swallow")
        return Fighter(triple(setup.classes[seat].dice), needs, setup.rerolls[seat], *self._arms[held])


@lru_cache(maxsize=16)
def _companies(pool: tuple[tuple[str, int, Triple], ...], most: int) -> tuple[Company, ...]:
    """Every set of companions, cheapest first. In the pool, one that is owned has minus its selling price."""
    resale = sum(price for _, price, _ in pool if price < 0)
    found = set()
    for count in range(most + 1):
        for chosen in combinations(pool, count):
            dx, st, mg = [sum(bonus[stat] for _, _, bonus in chosen) for stat in range(3)]
            names = tuple(sorted(name for name, _, _ in chosen))
            found.add((resale + sum(abs(price) for _, price, _ in chosen), names, (dx, st, mg)))
    return tuple(sorted(found))


@lru_cache(maxsize=64)
def _affordable(
    companies: tuple[Company, ...], funds: int, greed: tuple[int, int]
) -> tuple[tuple[int, tuple[str, ...]], ...]:
    best: dict[Triple, tuple[int, tuple[str, ...]]] = {}
    for cost, companions, (dx, st, mg) in companies:
        if cost <= funds:
            own = min(greed[0], (funds - cost) // greed[1])
            best.setdefault((dx + own, st + own, mg + own), (cost, companions))
    most = max(map(sum, best), default=0)
    return tuple([company for bonus, company in best.items() if sum(bonus) == most])
