"""What the rules would give a cat that had other cards, fish or stress. Bots learn what a trait does only from here."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.caverns import fights, modifiers, monsters, piles, triggers
from game.caverns.boss_roll import strength
from game.caverns.cards import Boss, Card
from game.caverns.dungeon import Cat, Dungeon, Fight
from game.caverns.odds import Chances
from game.caverns.setup import Setup, Zone
from game.caverns.traits.filters import ANY_MONSTER, Context, context_of
from game.caverns.traits.index import Index, traits_of
from game.caverns.traits.shapes import STATS, Effect, EffectKind, Hook, Modifier, Quantity, Stat
from game.caverns.traits.uses import means, times_affordable
from game.caverns.triggers import Due

Triple = tuple[float, float, float]  # DX, ST, MG
Foe = tuple[int, float, int, float, bool]  # a stat and its number, twice, and whether a weapon can be used
Outcomes = list[tuple[float, list[Due]]]  # each with its chance
Thresholds = tuple[tuple[int, float], ...]  # each purse that helps more against the boss, and its gain over none

_RICH = 30  # fish; no boss is expected to care for more
_WALLS, _STEPS = 1, 1  # beside the square of a fight to come, and left of the speed roll
_USES = 2  # that a card with a price is expected to get in one boss fight
_NEAR = 6  # squares left, from which the candles are those that the boss will see
_LIT = 2  # candles before that
# How often a hook fires for each tile, as counted in bots' games, and the share of fights that are with wanderers.
_RATES: dict[Hook, float] = {"rolled": 0.5, "won": 0.32, "roll-lost": 0.17, "nap": 0.05, "wall": 0.14, "meltdown": 0.04}
_HUNTS = 0.35
_PERKS: tuple[Quantity, ...] = ("speed", "price")


class Kit(NamedTuple):
    """What a cat has, as a value that can be changed in thought and used as a key."""

    weapons: tuple[str, ...]
    tricks: tuple[str, ...]
    companions: tuple[str, ...]
    knacks: tuple[str, ...]
    fish: int

    @staticmethod
    def of(cat: Cat) -> "Kit":
        weapons, tricks, companions, knacks = [
            tuple(sorted(ids)) for ids in (cat.weapons, cat.tricks, cat.companions, cat.knacks)
        ]
        return Kit(weapons, tricks, companions, knacks, cat.fish)

    def plus(self, card: Card, price: int = 0) -> "Kit":
        """A treat is not kept."""
        held = [tuple(sorted((*ids, card.id))) if card.type == kind else ids for kind, ids in self._by_type()]
        return Kit(held[0], held[1], held[2], held[3], self.fish - price)

    def minus(self, card: Card, takings: int = 0) -> "Kit":
        held = [piles.without(ids, card.id) if card.type == kind else ids for kind, ids in self._by_type()]
        return Kit(held[0], held[1], held[2], held[3], self.fish + takings)

    def _by_type(self) -> Iterable[tuple[str, tuple[str, ...]]]:
        return zip(("weapon", "trick", "companion", "knack"), self[:4], strict=True)


def triple(numbers: Mapping[Stat, float]) -> Triple:
    return numbers.get("dx", 0), numbers.get("st", 0), numbers.get("mg", 0)


def with_traits(setup: Setup, cards: Iterable[str]) -> tuple[str, ...]:
    """The others change no answer about a trait, so leaving them out lets more answers be shared."""
    return tuple([name for name in cards if any(isinstance(it, Modifier) for it in setup.cards[name].traits)])


class Loadout(NamedTuple):
    """What a kit brings to a fight."""

    own: Triple  # the bonus without a weapon
    weapons: tuple[Triple, ...]
    strength: float  # the mean bonus with the best of them


class Arm(NamedTuple):
    """A weapon, as far as a hand of them is judged."""

    name: str
    bonus: Triple
    reach: int


class Hoard(NamedTuple):
    """The most that one cat could spend on answers, once through the boss's moves."""

    weapons: int
    fish: int


def appraiser(dungeon: Dungeon, seat: int) -> "Appraiser":
    cat, limit = dungeon.cats[seat], dungeon.boss.limit
    candles = dungeon.candles if dungeon.unfilled <= _NEAR else min(dungeon.candles, _LIT)
    tokens = min(limit - 1, dungeon.tokens + dungeon.unfilled // 12 + limit // 4)  # in the middle of the boss fight
    return _appraiser(traits_of(dungeon), dungeon.boss_id, seat, Kit.of(cat), cat.stress, candles, tokens)


class Appraiser:
    """For one cat, `vs_boss` with everybody or `vs_monster` of no special kind, alone.

    The cat's level is left out, since a bot has its own idea of what that will be. In a party it is a helper.
    """

    def __init__(
        self, traits: Index, boss: str | None, seat: int, kit: Kit, stress: int, candles: int, tokens: int
    ) -> None:
        self.setup, self.kit, self.stress, helpers = traits.setup, kit, stress, traits.setup.seats - 1
        usual = Context(traits, boss, ANY_MONSTER, False, 0, seat=seat, walls=_WALLS, candles=candles)
        self.vs_monster = usual._replace(wanderers=1, tokens=tokens // 4)
        self.vs_boss = usual._replace(monster=None, helpers=helpers, leads=not helpers, tokens=tokens)
        self.loses_weapons = "lose-weapon" in _lost_roll_effects(self.vs_boss)  # with each roll lost to the boss
        self.hoard = _hoard(self.setup.bosses[boss or ""], self.setup.seats)
        self._arms: dict[str, Arm] = {}

    @cached_property
    def thresholds(self) -> Thresholds:
        weapons = with_traits(self.setup, self.kit.weapons)
        return _thresholds(
            self.vs_boss._replace(candles=_LIT, tokens=0), self.kit._replace(weapons=weapons, tricks=(), fish=0)
        )

    def stress_bonus(self, fight: Context, stress: int) -> float:
        """What so much stress adds to the cat's strength."""
        return round(loadout(fight, self.kit, stress).strength - loadout(fight, self.kit, 0).strength, 9)

    @cached_property
    def frazzled_bonus(self) -> float:
        """What high stress adds against monsters."""
        return self.stress_bonus(self.vs_monster, self.setup.numbers.frazzled)

    def arm(self, name: str) -> Arm:
        if name not in self._arms:
            bonus = _weapon(self.vs_boss, _equipped(self.vs_boss, self.kit, self.stress), name)
            self._arms[name] = Arm(name, bonus, self.setup.cards[name].reach)
        return self._arms[name]

    def ally(self, name: str) -> Triple:
        """What a companion or a knack adds against the boss, whether the cat has it yet or not."""
        card, kit = self.setup.cards[name], self.kit
        kit = kit.minus(card) if name in kit.companions + kit.knacks else kit
        before, after = [loadout(self.vs_boss, it, self.stress).own for it in (kit, kit.plus(card))]
        return after[0] - before[0], after[1] - before[1], after[2] - before[2]


_appraiser = lru_cache(maxsize=32)(Appraiser)


def _hoard(boss: Boss, seats: int) -> Hoard:
    """In a party, a cat is seldom asked twice."""
    weapons = [max(it.count * (it.gives == "weapon") for it in move.answers) for move in boss.moves]
    fish = [max(it.cost.get("fish", 0) for it in move.answers) for move in boss.moves]
    return Hoard(*[sum(it) if seats == 1 else max(it, default=0) for it in (weapons, fish)])


@lru_cache(maxsize=32)
def _thresholds(vs_boss: Context, kit: Kit) -> Thresholds:
    def gain(fish: int) -> float:
        return round(loadout(vs_boss, kit._replace(fish=fish), 0).strength - poor, 9)

    poor, found = loadout(vs_boss, kit._replace(fish=1), 0).strength, [(1, 0.0)]
    while found[-1][1] < gain(_RICH):
        fish = bisect_right(range(_RICH), found[-1][1], found[-1][0], key=gain)
        found.append((fish, gain(fish)))
    return tuple(found[1:])


def reached(thresholds: Thresholds, fish: int) -> tuple[int, float]:
    """The last that so many fish reach."""
    return max([it for it in thresholds if it[0] <= fish], default=(0, 0.0)) if thresholds else (0, 0.0)


def plays(vs_boss: Context, kit: Kit, stress: int) -> list[float]:
    """The strength of each card that could be played against the boss, once for each time, best first."""
    traits, found = vs_boss.traits, []
    most = means(traits.setup, max(0, kit.fish), stress, vs_boss.candles)
    for name in (*kit.tricks, *kit.weapons, *kit.companions, *kit.knacks):
        if use := traits.uses.get(name):
            once = use.recharge or name in kit.tricks
            power = strength(traits.changes[name]) * (0.6 if name in kit.weapons else 1)  # it has to be wielded
            found += [power] * min(1 if once else _USES, times_affordable(use.cost, most))
    return sorted(found, reverse=True)


def _equipped(fight: Context, kit: Kit, stress: int) -> Context:
    context = fight._replace(
        companions=kit.companions, knacks=kit.knacks, fish=max(0, kit.fish), stress=max(0, stress),
        tricks=len(kit.tricks), weapons=len(kit.weapons), steps=_STEPS * fight.leads,
    )  # fmt: skip
    steps = max(0, modifiers.number(context, "speed", _STEPS)) * fight.leads
    return context if steps == context.steps else context._replace(steps=steps)


@lru_cache(maxsize=768)
def loadout(fight: Context, kit: Kit, stress: int) -> Loadout:
    context = _equipped(fight, kit, stress)
    own = triple(modifiers.bonus(context, None))
    lost = _lost_roll_effects(fight) if fight.monster is None else {}
    if "fish" in lost or "stress" in lost:  # half of that fight comes after they have struck
        worn = kit._replace(fish=kit.fish + 2 * lost.get("fish", 0))
        own = _mean(own, triple(modifiers.bonus(_equipped(fight, worn, stress + 2 * lost.get("stress", 0)), None)))
    known = _weapons_in(fight, context)
    weapons = [known.get(name) or known.setdefault(name, _weapon(fight, context, name)) for name in kit.weapons]
    best = max([dx + st + mg for dx, st, mg in weapons], default=0)
    return Loadout(own, tuple(weapons), (own[0] + own[1] + own[2] + best) / 3)


@lru_cache(maxsize=256)
def _weapons_in(_fight: Context, _context: Context) -> dict[str, Triple]:
    """Filled as they are asked for: kits that differ by a weapon share the answers for the rest."""
    return {}


def _weapon(fight: Context, context: Context, name: str) -> Triple:
    dx, st, mg = triple(modifiers.weapon_bonus(context, name))
    share = _lasting(fight, name) if fight.traits.setup.cards[name].traits else 1
    return dx * share, st * share, mg * share


@lru_cache(maxsize=256)
def _lasting(fight: Context, name: str) -> float:
    """For what share of three rolls a weapon that may break is there. Most rolls against the boss are lost."""
    lasts = 1.0
    for chance, dues in [*side_effects(fight, name, STATS), (0.7, triggers.fired(fight, "roll-lost", name))]:
        lasts *= 1 - chance * any(due.effect.kind == "lose-weapon" and due.owner == ("weapon", name) for due in dues)
    return (1 + lasts + lasts * lasts) / 3


@lru_cache(maxsize=256)
def triggered(vs_monster: Context, name: str) -> list[tuple[float, Effect]]:
    """What a card sets off on the way, and how often for each tile. A weapon is taken to be always wielded."""
    kind, found = vs_monster.traits.setup.cards[name].type, []
    weapon = name if kind == "weapon" else None
    for share, wandering in (1 - _HUNTS, False), (_HUNTS, True):
        context = vs_monster._replace(wandering=wandering, companions=() if weapon else (name,))
        fired = [(rate, triggers.fired(context, hook, weapon)) for hook, rate in _RATES.items()]
        fired += [(chance * _RATES["rolled"] * 2 / 3, dues) for chance, dues in side_effects(context, weapon, STATS)]
        found += [(share * rate, due.effect) for rate, dues in fired for due in dues if due.owner == (kind, name)]
    return found


@lru_cache(maxsize=256)
def perks(vs_monster: Context, name: str) -> tuple[float, int, int]:
    """What a card adds to the mean die against wanderers alone, to its cat's speed, and to the shop's prices."""
    weapon = name if vs_monster.traits.setup.cards[name].type == "weapon" else None
    held = vs_monster._replace(knacks=() if weapon else (name,))
    hunting = [
        sum(modifiers.bonus(it._replace(wandering=True), arm).values()) - sum(modifiers.bonus(it, arm).values())
        for it, arm in ((held, weapon), (vs_monster, None))
    ]
    speed, price = [modifiers.number(held, it, 0) - modifiers.number(vs_monster, it, 0) for it in _PERKS]
    return (hunting[0] - hunting[1]) / 3, speed, price


@lru_cache(maxsize=16)
def _lost_roll_effects(vs_boss: Context) -> dict[str, int]:
    """Of each lost roll against the boss, by kind."""
    return {due.effect.kind: due.effect.amount for due in net(triggers.fired(vs_boss, "roll-lost", None))}


@lru_cache(maxsize=256)
def foe(vs_monster: Context, monster: str, wandering: bool) -> Foe:
    """Its numbers are those that a loadout `vs_monster` must reach, in no zone."""
    usual = vs_monster._replace(steps=_STEPS)
    fight = usual._replace(monster=monster, wandering=wandering)
    plain, own = triple(modifiers.bonus(usual, None)), triple(modifiers.bonus(fight, None))
    needs = modifiers.needs_in(fight, Zone({}, 0))
    (first, one), (second, other), *_ = [(STATS.index(stat), need) for stat, need in needs.items()]
    armed = bool(modifiers.number(fight, "weapons", 1))
    return first, one - own[first] + plain[first], second, other - own[second] + plain[second], armed


def net(dues: list[Due]) -> list[Due]:
    """One for each cat and kind, since two stress can cost more than twice one. A bounty is kept apart."""
    found: dict[tuple[int, EffectKind, bool], Due] = {}
    for due in dues:
        same = found.get(key := (due.seat, due.effect.kind, due.effect.kind == "fish" and due.owner is None))
        found[key] = due._replace(effect=Effect(key[1], same.effect.amount + due.effect.amount)) if same else due
    return [due for due in found.values() if due.effect.amount]


def side_effects(context: Context, weapon: str | None, stats: Iterable[Stat]) -> Outcomes:
    """What a fighter's dice may set off, whoever wins."""
    dice = context.traits.setup.classes[context.seat].dice
    return [
        (1 / dice[stat], triggers.fired(context, "die-shows", weapon, face))
        for face in triggers.watched_faces(context, weapon)
        for stat in stats
        if face <= dice[stat]
    ]


@lru_cache(maxsize=32)
def outcomes(roll: Chances, bounty: int) -> Outcomes:
    """Of a roll against a monster. The win comes first."""
    first, second = roll.passes[0] / roll.throws[0], roll.passes[1] / roll.throws[1]
    win, both_fail = first * second, (1 - first) * (1 - second)
    chances = enumerate((win, 1 - win - both_fail, both_fail))
    found = [(chance, net(monsters.dues_of(roll.fighters, roll.weapons, bounty, lost))) for lost, chance in chances]
    for context, weapon in zip(roll.fighters, roll.weapons, strict=True):
        found += side_effects(context, weapon, roll.stats)
    return found


def only_odds_differ(dungeon: Dungeon, fight: Fight) -> bool:
    """Whether the weapon that the first cat takes changes nothing else."""
    context, cards = context_of(dungeon, fight, fight.fighters[0]), dungeon.setup.cards
    weapons = [name for name in modifiers.weapon_choices(context, dungeon.cat.weapons) if name]
    dues = triggers.fired(context, "roll-lost", None)
    dues += [due for _, fired in side_effects(context, None, STATS) for due in fired]
    at_risk = weapons and any(due.effect.kind == "lose-weapon" for due in dues)
    return not (at_risk or any(not isinstance(trait, Modifier) for name in weapons for trait in cards[name].traits))


def rescue(dungeon: Dungeon, fight: Fight, roll: Chances) -> float:
    """About how often the first cat's weapon, played after the roll, would turn a loss into a win."""
    seat, weapon = fight.fighters[0], roll.weapons[0]
    if weapon not in traits_of(dungeon).uses or not (
        change := fights.playable(dungeon, fight, seat, weapon).get(weapon)
    ):
        return 0.0
    first, second = [passes / throws for passes, throws in zip(roll.passes, roll.throws, strict=True)]
    one, other = [strength(change) / dungeon.setup.classes[seat].dice[stat] for stat in roll.stats[:2]]
    return min(one, 1 - first) * second + min(other, 1 - second) * first


def _mean(one: Triple, other: Triple) -> Triple:
    return (one[0] + other[0]) / 2, (one[1] + other[1]) / 2, (one[2] + other[2]) / 2
