"""A quick estimate of the boss fight, for cats as they may become. It follows the mean course of the fight alone,
since `game.caverns.boss_odds` is too slow for the hundreds of futures that one decision weighs."""

from functools import lru_cache
from math import erf, sqrt
from typing import NamedTuple

from game.bots.caverns.appraisal import Triple
from game.caverns.boss_roll import HOPE
from game.caverns.dungeon import Cracks

Dice = tuple[int, int, int]
PAWS: Triple = (0, 0, 0)
ROLLS = 8  # that are looked at
FAINT = 0.1  # below this a die's chance tails off instead of ending, so that a gain still shows
DOUBT = 0.4  # added to the variance of the stats lost, for what the mean course leaves out


class Fighter(NamedTuple):
    dice: Dice
    needs: Triple  # of the die and the weapon together; a fraction stands for a bonus that is only hoped for
    again: int  # the highest miss that it rolls again
    weapons: tuple[Triple, ...]
    plays: tuple[float, ...]  # the strength of its cards for after the roll


class Foe(NamedTuple):
    moves: tuple[Triple, ...]  # what each adds to the numbers, once answered; the last ones repeat
    disarms: bool  # with each lost roll
    cracks: Cracks
    crack: int
    most_cracks: int


def passes(sides: int, lowest: float, again: int) -> float:
    chance = (sides + 1 - lowest) / sides
    if chance >= 1:
        return 1.0
    if chance < FAINT:
        chance = FAINT * FAINT / (2 * FAINT - chance)
    return chance + min(again / sides, 1 - chance) * chance if again else chance


def chance(team: tuple[Fighter, ...], foe: Foe, room: float) -> float:
    """Of winning before so many stats are lost."""
    total = 0.0
    for win, lost, spread in _course(team, foe) if room > 0 else ():
        total += win * (0.5 + 0.5 * erf((room - lost - 0.5) / spread / sqrt(2)) if lost else 1)
    return total


@lru_cache(maxsize=512)
def _course(team: tuple[Fighter, ...], foe: Foe) -> list[tuple[float, float, float]]:
    """For each roll, the chance that it is the first to win, and the mean and spread of the stats lost before it."""
    plays = sorted([(power, cat.dice) for cat in team for power in cat.plays], reverse=True)
    best, dice = plays[0] if plays else (0.0, team[0].dice)  # it is kept until it wins
    spare = [power for power, _ in plays[1:]]
    cracks, hands = [float(count) for count in foe.cracks], [[*cat.weapons] or [PAWS] for cat in team]
    alive, lost, variance, used, found = 1.0, 0.0, DOUBT, 0.0, []
    for number in range(ROLLS):
        move = foe.moves[number % len(foe.moves)]
        odds = _roll(team, hands, [move[stat] - foe.crack * cracks[stat] for stat in range(3)], foe.disarms)
        if used < len(spare):
            weakest = odds.index(min(odds))
            saved = min(spare[int(used)] / dice[weakest], 1 - odds[weakest]) * 0.8
            odds[weakest], used = odds[weakest] + saved, used + 1.5 * saved
        dx, st, mg = odds
        win = dx * st * mg + min(1 - dx, best / dice[0]) * st * mg
        win += min(1 - st, best / dice[1]) * dx * mg + min(1 - mg, best / dice[2]) * dx * st
        found.append((alive * win, lost, sqrt(variance)))
        alive *= 1 - win
        if alive < 0.003:
            break
        lost += max(1.0, 3 - dx - st - mg + 0.8 * win)
        variance += dx * (1 - dx) + st * (1 - st) + mg * (1 - mg)
        cracks = [min(foe.most_cracks, count + it) for count, it in zip(cracks, odds, strict=True)]
    return found


def _roll(team: tuple[Fighter, ...], hands: list[list[Triple]], harder: list[float], disarms: bool) -> list[float]:
    """That each stat is passed. Each cat takes the weapon that suits those chosen before it."""
    dx = st = mg = 1.0
    for (dice, needs, again, *_), hand in zip(team, hands, strict=True):
        a, b, c = needs[0] + harder[0], needs[1] + harder[1], needs[2] + harder[2]
        best, chosen = (0.0, dx, st, mg), hand[0]
        for weapon in hand:
            x = dx * (1 - passes(dice[0], a - weapon[0], again))
            y = st * (1 - passes(dice[1], b - weapon[1], again))
            z = mg * (1 - passes(dice[2], c - weapon[2], again))
            if (promise := (1 + HOPE - x) * (1 + HOPE - y) * (1 + HOPE - z)) > best[0]:
                best, chosen = (promise, x, y, z), weapon
        _, dx, st, mg = best
        if disarms:
            hand.remove(chosen)
            hand += [] if hand else [PAWS]
    return [1 - dx, 1 - st, 1 - mg]


@lru_cache(maxsize=256)
def undominated(bonuses: tuple[Triple, ...]) -> tuple[Triple, ...]:
    """Without those that another matches in every stat."""
    kept: list[Triple] = []
    for dx, st, mg in sorted(bonuses, reverse=True):
        for other in kept:
            if other[1] >= st and other[2] >= mg:
                break
        else:
            kept.append((dx, st, mg))
    return tuple(kept)
