"""The exact odds of one roll, before any trick. A cat that has yet to choose is given its best weapon."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from game.caverns import boss_moves, fights, modifiers
from game.caverns.actions import PlayTrick
from game.caverns.dungeon import Dungeon, Fight
from game.caverns.setup import Zone
from game.caverns.traits.filters import Context, contexts_of
from game.caverns.traits.index import index_of
from game.caverns.traits.shapes import Stat
from game.caverns.traits.uses import DieChange

_Misses = tuple[int, ...]  # of one fighter, for each stat


class Chances(NamedTuple):
    """Of one roll with certain weapons, in whole numbers: bots compare thousands, and fractions are slow."""

    fighters: tuple[Context, ...]
    weapons: tuple[str | None, ...]
    stats: tuple[Stat, ...]
    needs: tuple[int, ...]
    passes: tuple[int, ...]  # out of...
    throws: tuple[int, ...]

    @property
    def win(self) -> Fraction:
        return Fraction(prod(self.passes), prod(self.throws))

    @property
    def by_stat(self) -> dict[Stat, Fraction]:
        return dict(zip(self.stats, map(Fraction, self.passes, self.throws), strict=True))


class OpenTrick(NamedTuple):
    seat: int
    action: PlayTrick
    saves: Fraction  # the chance that its stat then passes


@cache
def faces(sides: int, lowest: int, own: int, rerolls: int) -> tuple[int, ...]:
    """In how many of `sides` squared throws a die that has to show `lowest` ends on 1, on 2, and so on."""
    again = [fights.rolls_again(face, face < lowest, own, rerolls) for face in range(1, sides + 1)]
    return tuple([sum(again) + sides * (not repeated) for repeated in again])


@cache
def misses(sides: int, lowest: int, rerolls: int) -> int:
    """In how many of those it stays under `lowest`. To roll a 1 again that would have passed changes nothing."""
    return sum(faces(sides, lowest, 0, rerolls)[: max(0, lowest - 1)])


def chances(dungeon: Dungeon, fight: Fight, square: int | None = None) -> Chances:
    """Of a fight that is under way or only imagined, where its first cat stands or on another square."""
    fighters = contexts_of(dungeon, fight, square)
    waiting = [dungeon.cats[seat].weapons for seat in fight.fighters[len(fight.weapons) :]]
    zone = dungeon.setup.zone_at(dungeon.cats[fight.fighters[0]].square if square is None else square)
    return _chances(fighters, zone, fight.weapons, *waiting)


@lru_cache(maxsize=64)
def _chances(
    fighters: tuple[Context, ...], zone: Zone, chosen: tuple[str | None, ...], *hands: tuple[str, ...]
) -> Chances:
    """There is a hand of weapons for each fighter that has yet to choose."""
    needs, classes = modifiers.needs_in(fighters[0], zone), fighters[0].traits.setup.classes
    throws = tuple([prod([classes[it.seat].dice[stat] ** 2 for it in fighters]) for stat in needs])
    held = [*zip(chosen), *map(modifiers.weapon_choices, fighters[len(chosen) :], hands)]
    choices = [_armings(context, weapons, needs) for context, weapons in zip(fighters, held, strict=True)]
    arming, passes = _best(throws, tuple(map(tuple, choices)))
    weapons = tuple([weapons[missed] for weapons, missed in zip(choices, arming, strict=True)])
    return Chances(fighters, weapons, tuple(needs), tuple(needs.values()), passes, throws)


def can_win(dungeon: Dungeon, fight: Fight) -> bool:
    """Whether a lone cat that has yet to choose its weapon has any chance: its highest faces must do."""
    context, zone = modifiers.scene_of(dungeon, fight)
    needs, dice = modifiers.needs_in(context, zone), dungeon.setup.classes[context.seat].dice
    for weapon in modifiers.weapon_choices(context, dungeon.cats[context.seat].weapons):
        bonus = modifiers.bonus(context, weapon)
        for stat, need in needs.items():
            if dice[stat] + bonus[stat] < need:
                break
        else:
            return True
    return False


def weapon_odds(dungeon: Dungeon) -> dict[str | None, Fraction]:
    """Of winning this roll, for each weapon of the cat that is choosing."""
    fight = dungeon.battle
    return {
        weapon: chances(dungeon, replace(fight, weapons=(*fight.weapons, weapon))).win
        for weapon in fights.weapon_choices(dungeon)
    }


def answer_odds(dungeon: Dungeon) -> dict[int, Chances]:
    """Of the next roll, after each answer to the boss's move that the cat can pay for."""
    found = {}
    for answer in boss_moves.open_answers(dungeon):
        after = dungeon.copy()
        boss_moves.answer(after, answer, None)
        found[answer] = chances(after, after.battle)
    return found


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
    changes, found = index_of(dungeon.setup).changes, {}
    for trick in fights.tricks(dungeon, seat):
        change, die = changes[trick.card], fight.dice[fights.die_of(fight, seat, trick.stat)]
        lowest = die.need - die.bonus - change.added(fights.spare_points(fight, seat))
        found[trick] = Fraction(
            saves(change, die.sides, die.value, lowest, modifiers.rerolls(dungeon.setup, seat)), die.sides**2
        )
    return found


def saves(change: DieChange, sides: int, face: int, lowest: int, rerolls: int) -> int:
    """In how many of `sides` squared cases a card brings a die to `lowest`, which allows for what the card adds."""
    if change.again:
        return sides**2 - misses(sides, lowest, rerolls)
    return sides**2 * (change.face(sides, face) >= lowest)


def open_tricks(dungeon: Dungeon) -> list[OpenTrick]:
    """Of the cat that is asked, and of those that would be asked after it."""
    fighters = dungeon.battle.fighters
    seats = fighters[fighters.index(dungeon.to_act) :]
    return [OpenTrick(seat, *it) for seat in seats for it in trick_odds(dungeon, seat).items()]


def _armings(context: Context, weapons: Iterable[str | None], needs: dict[Stat, int]) -> dict[_Misses, str | None]:
    """One fighter's misses for each stat, with each weapon that differs in them."""
    setup, seat = context.traits.setup, context.seat
    dice, rerolls, unarmed = setup.classes[seat].dice, modifiers.rerolls(setup, seat), modifiers.bonus(context, None)
    found: dict[_Misses, str | None] = {}
    for weapon in weapons:
        armed = modifiers.weapon_bonus(context, weapon)
        missed = [misses(dice[stat], needs[stat] - unarmed[stat] - armed.get(stat, 0), rerolls) for stat in needs]
        found.setdefault(tuple(missed), weapon)
    return found


@lru_cache(maxsize=64)
def _best(throws: tuple[int, ...], choices: tuple[tuple[_Misses, ...], ...]) -> tuple[tuple[_Misses, ...], _Misses]:
    """Of each fighter's choices, those that together are likeliest to win; and how often each stat then passes."""
    best_rank, best = (-1, 0), None
    for arming in product(*choices):
        passes = [out_of - prod([missed[place] for missed in arming]) for place, out_of in enumerate(throws)]
        # With no hope of winning, the fewest lost stats are still worth having.
        rank = prod(passes), sum([(passed << 20) // out_of for passed, out_of in zip(passes, throws, strict=True)])
        if rank > best_rank:
            best_rank, best = rank, (arming, tuple(passes))
    assert best is not None, "every cat has paws"
    return best
