"""One roll against the boss as a plain player would make it: which weapons, and which card after the dice."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from game.caverns import fights, modifiers, odds
from game.caverns.dungeon import Cracks, Dungeon
from game.caverns.traits.filters import contexts_of
from game.caverns.traits.index import index_of
from game.caverns.traits.shapes import STATS, Stat
from game.caverns.traits.uses import DieChange
from game.caverns.triggers import Weapons

Played = tuple[int, str]  # a seat and its card
Faces = tuple[int, ...]  # the lowest that pass, for each stat

HOPE = 0.2  # added to each stat's chance, so that a hopeless stat does not hide what the other two could crack
SPARE_POINTS = 3  # that a die which has passed is taken to have


class Arming(NamedTuple):
    promise: float  # higher is better
    weapons: Weapons
    lowest: tuple[Faces, ...]  # of each fighter


class Outcome(NamedTuple):
    chance: float
    failed: tuple[Stat, ...]
    card: Played | None


class _Die(NamedTuple):
    seat: int
    sides: int
    lowest: int
    rerolls: tuple[int, int]  # the cat's own, and those with its helping hand
    cards: tuple[tuple[str, DieChange], ...]  # the weakest first


class _Save(NamedTuple):
    chance: float
    thrift: int  # higher for a weaker card
    card: Played | None


_NO_SAVE = _Save(0.0, 0, None)


class Stance:
    """The fighters once the boss's move is answered. It serves for any cracks."""

    def __init__(self, dungeon: Dungeon) -> None:
        self.dungeon, fight = dungeon, dungeon.battle
        self._index = index = index_of(dungeon.setup)
        contexts = contexts_of(dungeon, fight)
        needs = modifiers.needs_in(contexts[0]._replace(cracks=(0, 0, 0)), dungeon.setup.zone_at(dungeon.cat.square))
        self._sides = [tuple([dungeon.setup.classes[seat].dice[stat] for stat in STATS]) for seat in fight.fighters]
        self._again = [index.rerolls[seat] for seat in fight.fighters]
        self._choices: list[dict[Faces, str | None]] = []
        self._hands: dict[tuple[int, str | None], tuple[tuple[str, DieChange], ...]] = {}
        for place, context in enumerate(contexts):
            unarmed, choices = modifiers.bonus(context, None), dict[Faces, str | None]()
            held = dungeon.cats[context.seat].weapons
            for weapon in fight.weapons[place : place + 1] or modifiers.weapon_choices(context, held):
                armed = modifiers.weapon_bonus(context, weapon)
                lowest = tuple([needs.get(stat, -99) - unarmed[stat] - armed.get(stat, 0) for stat in STATS])
                choices.setdefault(lowest, weapon)
            self._choices.append(choices)

    def arm(self, cracks: Cracks) -> Arming:
        """Each fighter in turn takes the weapon that best suits those of the others."""
        dx, st, mg = [self.dungeon.setup.numbers.crack * count for count in cracks]
        options = [
            [(_misses(sides, (a - dx, b - st, c - mg), again), (a, b, c)) for a, b, c in choices]
            for sides, again, choices in zip(self._sides, self._again, self._choices, strict=True)
        ]
        held, promise = [choices[0] for choices in options], 0.0
        for place, choices in enumerate(options):
            a = b = c = 1.0
            for missed, _ in held[:place] + held[place + 1 :]:
                a, b, c = a * missed[0], b * missed[1], c * missed[2]
            promise = 0.0
            for option in choices:
                x, y, z = option[0]
                if (found := (1 + HOPE - a * x) * (1 + HOPE - b * y) * (1 + HOPE - c * z)) > promise:
                    promise, held[place] = found, option
        weapons = tuple([choices[lowest] for choices, (_, lowest) in zip(self._choices, held, strict=True)])
        return Arming(promise, weapons, tuple([(a - dx, b - st, c - mg) for _, (a, b, c) in held]))

    def dice(self, arming: Arming) -> list[tuple[Stat, int, int]]:
        """Of all the fighters: the stat, the sides and the lowest face that passes."""
        rows = zip(self._sides, arming.lowest, strict=True)
        return [die for sides, lowest in rows for die in zip(STATS, sides, lowest, strict=True)]

    def outcomes(self, arming: Arming) -> Sequence[Outcome]:
        fighters, index = self.dungeon.battle.fighters, self._index
        hands = [*map(self._hand, fighters, arming.weapons)]
        rows = [
            tuple([
                _Die(seat, sides[stat], lowest[stat], (index.own_rerolls[seat], index.rerolls[seat]), hand)
                for seat, sides, lowest, hand in zip(fighters, self._sides, arming.lowest, hands, strict=True)
            ])
            for stat in range(len(STATS))
        ]  # fmt: skip
        return _outcomes(tuple(rows), has_spare_cards(sum(map(len, hands))))

    def _hand(self, seat: int, weapon: str | None) -> tuple[tuple[str, DieChange], ...]:
        if (seat, weapon) not in self._hands:
            cards = fights.playable(self.dungeon, self.dungeon.battle, seat, weapon)
            self._hands[seat, weapon] = tuple(sorted(cards.items(), key=lambda card: strength(card[1])))
        return self._hands[seat, weapon]


def has_spare_cards(playable: int) -> bool:
    """The last card is kept for a roll that it can win. Any other may save a stat in a roll that is lost anyway."""
    return playable > 1


def strength(change: DieChange) -> float:
    """Roughly the points that it is as good as."""
    return change.added(SPARE_POINTS) + 1.8 * change.again + 2.2 * change.flips


@lru_cache(maxsize=1024)
def _misses(sides: Faces, lowest: Faces, again: int) -> tuple[float, ...]:
    return tuple([odds.misses(die, face, again) / die**2 for die, face in zip(sides, lowest, strict=True)])


@lru_cache(maxsize=256)
def _outcomes(rows: tuple[tuple[_Die, ...], ...], spare: bool) -> Sequence[Outcome]:
    saves = dict(zip(STATS, map(_saves, rows), strict=True))
    missed = {stat: sum(saves[stat].values()) for stat in STATS}
    found: dict[tuple[tuple[Stat, ...], Played | None], float] = defaultdict(float)
    for fails in product((False, True), repeat=len(STATS)):
        failed = tuple([stat for stat, fail in zip(STATS, fails, strict=True) if fail])
        left = prod([missed[stat] if stat in failed else 1 - missed[stat] for stat in STATS])
        for stat in failed if left and (spare or len(failed) == 1) else ():
            others, before = tuple([other for other in failed if other != stat]), left
            for save, share in saves[stat].items():
                if save.chance >= 1 or (save.card and not others):
                    chance = before * share / missed[stat]
                    found[others, save.card] += chance * save.chance
                    found[failed, save.card] += chance * (1 - save.chance)
                    left -= chance
        found[failed, None] += left
    return [Outcome(chance, *way) for way, chance in found.items() if chance > 1e-9]


@lru_cache(maxsize=256)
def _saves(row: tuple[_Die, ...]) -> dict[_Save, float]:
    """The chance that every fighter misses one stat (E4), by the best card that they then have for it."""
    found = {_NO_SAVE: 1.0}
    for die in row:
        before, found = found, defaultdict(float)
        for face, count in enumerate(odds.faces(die.sides, die.lowest, *die.rerolls)[: max(0, die.lowest - 1)], 1):
            best = _NO_SAVE
            for place, (card, change) in enumerate(die.cards):
                saved = odds.saves(change, die.sides, face, die.lowest - change.added(SPARE_POINTS), die.rerolls[1])
                if saved / die.sides**2 > best.chance:
                    best = _Save(saved / die.sides**2, -place, (die.seat, card))
            for other, chance in before.items():
                found[best if best[:2] > other[:2] else other] += chance * count / die.sides**2
    return found
