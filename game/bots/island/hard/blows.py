"""Fights without dice. A figure's `life` is the number of attacks that it takes, on average, to knock it out.

An attack then takes exactly one life away, and a life below that of a last heart stands for a figure that may be gone.
"""

from functools import cache
from math import fsum

from game.island.die import injury_odds


@cache
def life_of(hearts: int, damage: int) -> float:
    if hearts <= 0:
        return 0.0
    odds = injury_odds(damage)
    onward = fsum(float(chance) * life_of(hearts - count, damage) for count, chance in odds.items() if count)
    return (1 + onward) / float(1 - odds.get(0, 0))


@cache
def knock_out_odds(hearts: int, damage: int) -> float:
    return float(sum(chance for count, chance in injury_odds(damage).items() if count >= hearts))


def struck(life: float, last_heart: float, force: float = 1.0) -> float:
    """What is left after an attack that comes with odds of `force`."""
    return life - force if life > last_heart else life * (1 - force / last_heart)
