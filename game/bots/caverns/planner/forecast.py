"""The boss fight as it can be foreseen from the middle of a game, with all cats fighting together."""

from functools import lru_cache
from itertools import combinations
from math import ceil, log, sqrt

from game.bots import Yielding
from game.bots.caverns.appraisal import Kit, Thresholds, Triple, loadout, plays, reached, triple, with_traits
from game.bots.caverns.market import likely_companions
from game.bots.caverns.planner import boss_estimate
from game.bots.caverns.planner.answers import answered
from game.bots.caverns.planner.boss_estimate import PAWS, Fighter, Foe, undominated
from game.bots.caverns.prices import Prices, add
from game.caverns import effects, modifiers, shop
from game.caverns.traits.filters import Context
from game.caverns.traits.index import Index

# What a tile brings on average, as counted in bots' games.
XP_A_TILE = 0.78
GROWTH_A_TILE = 0.085  # on the dice, from the knacks, treasures and cracks to come
OPTIMISM = 1.6  # of the quick estimate, as points on the dice
TURNS_A_TRICK, TURNS_A_WEAPON = 7, 6  # that is found and kept
SEEN_A_TILE = 0.025  # the chance of finding weapons as good as the usual ones
FISH_A_TILE = 0.6  # a low guess, so that a plan seldom fails for want of fish
TOKENS_A_TILE = 0.04  # for each cat

LAST_VISIT = 2.5  # the part of its candle that the shelf does not pay for
HOPED = 0.45  # of what another purse would add
MOST_WEAPONS = 6  # that one boss fight takes
FAR_LAIR = 0.5  # the walk back, for each zone above the deepest

CompanionSet = tuple[int, tuple[str, ...], Triple]  # what it costs to get, the companions, and their bonus
_Finds = tuple[tuple[str, ...], tuple[str, ...]]  # weapons and tricks


def points(chance: float) -> float:
    """Log odds, so that a gain counts alike whether the forecast is too bright or too dark."""
    return round(18 * log((chance + 0.004) / (1.01 - chance)), 6)  # rounded, since `log` may differ between machines


class Forecast:
    """A cat is credited with the levels and fish that it can expect, and with its share of the loot deck."""

    def __init__(self, prices: Prices, turns: list[int]) -> None:
        dungeon, setup, boss, left = prices.dungeon, prices.setup, prices.dungeon.boss, prices.unfilled
        self.prices, self.dungeon, self.setup, self.turns = prices, dungeon, setup, turns
        self.cats = [*map(prices.cat, range(setup.seats))]
        self.kits = [cat.kit for cat in self.cats]
        self.spare = max(1.0, boss.limit - dungeon.tokens - TOKENS_A_TILE * setup.seats * left)
        self.zone = 0  # where the boss is expected
        self.lairs: dict[int, float] = {}  # the worth of meeting it in each zone that still can
        self.plans = self.kits.copy()  # with the fish and companions to come
        self._xp = (XP_A_TILE * left + len(dungeon.wanderers) * (left > 0)) / setup.seats
        self.levels = [round(2 * self.level(seat)) / 2 for seat in range(setup.seats)]
        self._growth = round(4 * (GROWTH_A_TILE * left - OPTIMISM)) / 4
        self.seen = min(0.6, SEEN_A_TILE * max(0, left - 1))
        self._finds = _usual_finds(self.cats[0].vs_boss.traits)
        self._needs: dict[int, Triple] = {}  # by zone
        self._others: dict[tuple[int, bool], list[Fighter]] = {}
        self._choices: dict[tuple[int, int, tuple[tuple[str, ...], ...]], int] = {}
        self._companion_sets: dict[tuple[int, tuple[str, ...]], tuple[CompanionSet, ...]] = {}
        self._within: dict[tuple[int, tuple[str, ...], int], list[tuple[int, tuple[str, ...]]]] = {}

    def choose_lair(self, zones: list[int]) -> Yielding[None]:
        seat, plans = self.dungeon.seat, {}
        for self.zone in zones:
            self._needs[self.zone] = triple(
                modifiers.needs_in(self.cats[seat].vs_boss, self.setup.zones[self.zone - 1])
            )
            worth, plans[self.zone] = yield from self.best_plan(seat, self.kits[seat])
            self.lairs[self.zone] = worth - FAR_LAIR * (zones[-1] - self.zone)
        self.zone = max(zones, key=self.lairs.__getitem__)
        self.plans[seat] = plans[self.zone]

    def best_plan(self, seat: int, kit: Kit) -> Yielding[tuple[float, Kit]]:
        """The kit with the fish still to come, as it is or after one last visit to the shop."""
        yield
        turns = self.turns[seat]
        kit = kit._replace(fish=kit.fish + int(FISH_A_TILE * max(0, turns - 1)))
        plans = [(kit, 0.0)]
        if turns > 1:
            plans += [(other, LAST_VISIT) for other in self.companion_sets(seat, kit, kit.fish)]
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

    def worth(
        self, seat: int, kit: Kit, stress: int | None = None, extra: int = 0, tokens: int = 0, cracked: bool = False
    ) -> float:
        """With this kit, and perhaps an unlikely stress, an extra bonus, more tokens or one more crack."""
        seats, spare = self.setup.seats, self.spare - tokens
        # A lost stat costs a token for each cat. While more tokens may come, the rounding is averaged.
        room = (spare + (seats - 1) / 2) / seats if self.prices.unfilled else ceil(spare / seats)
        room = room if spare > 0 else 0.0
        chance, foe = 0.0, self._foe(seat, kit, cracked)
        for lucky, share in (False, 1 - self.seen), (True, self.seen):
            if share:
                team = self._team(seat, self._fighter(seat, kit, lucky, stress, extra), lucky)
                chance += share * boss_estimate.chance(team, foe, room)
        return points(chance)

    def companion_sets(self, seat: int, kit: Kit, funds: int) -> list[Kit]:
        """The kit with each set of companions that is as strong as the funds allow. Its fish may end below 0."""
        if (key := (seat, kit.companions, funds)) not in self._within:
            self._within[key] = self._sets_within(*key)
        return [kit._replace(companions=companions, fish=kit.fish - cost) for cost, companions in self._within[key]]

    def _sets_within(self, seat: int, held: tuple[str, ...], funds: int) -> list[tuple[int, tuple[str, ...]]]:
        cards, cat = self.setup.cards, self.cats[seat]
        pool = [(name, -shop.selling_price(cards[name])) for name in held]
        pool += [(name, self.prices.price(name)) for name in likely_companions(self.dungeon)]
        if (seat, held) not in self._companion_sets:
            priced = tuple([(name, price, cat.ally(name)) for name, price in pool])
            self._companion_sets[seat, held] = _companion_sets(priced, self.setup.numbers.most_companions)
        # What a trait does may not show in the bonus, so a companion that has one is always given a trial.
        trials = (None, *dict.fromkeys(name for name, _ in pool if cards[name].traits))
        sets = self._companion_sets[seat, held]
        return [*dict.fromkeys(it for one in trials for it in _affordable(sets, funds, cat.thresholds, one))]

    def level(self, seat: int, extra_xp: int = 0) -> float:
        """The bonus that the cat's level can be expected to give."""
        xp, total = self.dungeon.cats[seat].xp + extra_xp, 0.0
        for needed in self.setup.numbers.levels:
            if xp >= needed:
                total += 1
            elif self._xp:
                total += min(1.0, max(0.0, 0.5 + (xp + self._xp + 0.5 - needed) / (3.5 * sqrt(self._xp))))
        return total

    def point(self, seat: int) -> float:
        """The worth of +1 on all of a cat's rolls."""
        return self.worth(seat, self.plans[seat], extra=1) - self.worth(seat, self.plans[seat])

    def _team(self, seat: int, own: Fighter, lucky: bool) -> tuple[Fighter, ...]:
        if self.setup.seats == 1:
            return (own,)
        if (self.zone, lucky) not in self._others:
            self._others[self.zone, lucky] = [self._fighter(other, kit, lucky) for other, kit in enumerate(self.kits)]
        others = self._others[self.zone, lucky]
        return (*others[:seat], own, *others[seat + 1 :])

    def _fighter(self, seat: int, kit: Kit, lucky: bool, stress: int | None = None, extra: float = 0) -> Fighter:
        cat, turns, (dx, st, mg) = self.cats[seat], self.turns[seat], self._needs[self.zone]
        if stress is None and turns:  # there is time to nap, or to push on purpose
            extra -= 0.5 * (self.setup.seats > 1)  # but in company seldom for everybody
        elif stress is None:
            stress = cat.stress
        finds = self._finds[seat][0] * lucky, self._finds[seat][1][: turns // TURNS_A_TRICK]
        dice, (a, b, c), again, weapons, cards = _fighter(cat.vs_boss, kit, finds, stress, turns > 2, cat.loses_weapons)
        edge = self.levels[seat] + extra + self._growth
        return Fighter(dice, (dx + a - edge, st + b - edge, mg + c - edge), again, weapons, cards)

    def _foe(self, seat: int, kit: Kit, cracked: bool) -> Foe:
        """One cat's means stand for the party's."""
        cat, numbers, cracks = self.cats[seat], self.setup.numbers, self.dungeon.cracks
        if cracked and (stat := effects.weak_spot(self.dungeon)):
            cracks = effects.cracked(self.setup, cracks, [stat])
        fish = min(cat.hoard.fish, max(0, kit.fish - reached(cat.thresholds, kit.fish)[0]))
        weapons = len(kit.weapons) + self.turns[seat] // TURNS_A_WEAPON - (3 if cat.loses_weapons else 1)
        moves = answered(cat.vs_boss, fish, min(cat.hoard.weapons, weapons), min(1, len(kit.tricks) - 2))
        return Foe(moves, cat.loses_weapons, cracks, numbers.crack, numbers.most_cracks)


@lru_cache(maxsize=1024)  # a whole visit to the shop, whose every sale is planned afresh
def _fighter(fight: Context, kit: Kit, finds: _Finds, stress: int | None, early: bool, disarms: bool) -> Fighter:
    """Against numbers of 0, with the cards that it `finds`. A stress of None is the best.

    While it is `early`, the cat may still spend every fish, or come by a few more.
    """
    setup = fight.traits.setup
    held = kit._replace(weapons=kit.weapons + finds[0], tricks=kit.tricks + finds[1])
    if stress is None:
        stress = _best_stress(fight, kit._replace(weapons=with_traits(setup, kit.weapons), tricks=(), fish=1))
    sure, bonuses, _ = loadout(fight, held, stress)
    hoped = [
        loadout(fight, kit._replace(weapons=(), tricks=(), fish=fish), stress).own
        for fish in (kit.fish, 0, kit.fish + 2)[: 3 * early]
    ]
    more = max(hoped, key=add, default=PAWS)
    dx, st, mg = [-sure[it] - (more[it] - hoped[0][it] if hoped else 0) * HOPED for it in range(3)]
    dice = setup.classes[fight.seat].dice
    return Fighter(
        (dice["dx"], dice["st"], dice["mg"]),
        (dx, st, mg),
        modifiers.rerolls(setup, fight.seat),
        tuple(sorted(bonuses, key=add, reverse=True)[:MOST_WEAPONS]) if disarms else undominated(bonuses),
        tuple(plays(fight, held, stress)),
    )


@lru_cache(maxsize=256)
def _best_stress(fight: Context, kit: Kit) -> int:
    high = fight.traits.setup.numbers.frazzled
    return max((0, high - 1, high), key=lambda it: loadout(fight, kit, it).strength)


@lru_cache(maxsize=8)
def _usual_finds(traits: Index) -> list[_Finds]:
    """For each cat, its share of a few plain cards. They stand in for whatever will turn up."""
    setup = traits.setup
    deck = [setup.cards[name] for name in dict.fromkeys(setup.piles["loot"])]
    weapons = tuple([card.id for card in deck if card.type == "weapon" and not card.traits][:4])
    tricks = tuple([card.id for card in deck if card.type == "trick" and card.price][::3][:3])
    return [(weapons[seat :: setup.seats], tricks) for seat in range(setup.seats)]


@lru_cache(maxsize=16)
def _companion_sets(pool: tuple[tuple[str, int, Triple], ...], most: int) -> tuple[CompanionSet, ...]:
    """Every set of companions, cheapest first. In the pool, one that is owned has minus its selling price."""
    resale = sum(price for _, price, _ in pool if price < 0)
    found = set()
    for count in range(most + 1):
        for chosen in combinations(pool, count):
            dx, st, mg = [add(bonus[stat] for _, _, bonus in chosen) for stat in range(3)]
            names = tuple(sorted(name for name, _, _ in chosen))
            found.add((resale + sum(abs(price) for _, price, _ in chosen), names, (dx, st, mg)))
    return tuple(sorted(found))


@lru_cache(maxsize=64)
def _affordable(
    companion_sets: tuple[CompanionSet, ...], funds: int, thresholds: Thresholds, including: str | None
) -> tuple[tuple[int, tuple[str, ...]], ...]:
    best: dict[Triple, tuple[int, tuple[str, ...]]] = {}
    for cost, companions, (dx, st, mg) in companion_sets:
        if cost <= funds and including in (None, *companions):
            own = reached(thresholds, funds - cost)[1]
            best.setdefault((dx + own, st + own, mg + own), (cost, companions))
    most = max(map(add, best), default=0)
    return tuple([company for bonus, company in best.items() if add(bonus) == most])
