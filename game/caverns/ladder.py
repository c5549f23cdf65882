"""The ladder of challenges above advanced mode. Each rung adds its rule to those below (L1 to L5).

A rule is written into the set-up once, so the odds, the bots and the screen all read it where they read the others.
"""

from collections.abc import Iterable
from dataclasses import replace

from game.caverns.setup import Challenge, Setup


def climbed(setup: Setup, challenges: Iterable[Challenge]) -> Setup:
    for challenge in challenges:
        setup = replace(_with_rule(setup, challenge), challenges=(*setup.challenges, challenge))
    return setup


def _with_rule(setup: Setup, challenge: Challenge) -> Setup:
    numbers, amount = setup.numbers, challenge.amount
    match challenge.id:
        case "home-ground":
            zones = [
                replace(zone, boss_bonus={stat: bonus + amount for stat, bonus in zone.boss_bonus.items()})
                for zone in setup.zones
            ]
            return replace(setup, zones=tuple(zones))
        case "grudges":
            numbers = replace(numbers, grudge=amount)
        case "late-bloomer":
            numbers = replace(numbers, levels=(*numbers.levels[:-1], amount))
        case "butterfingers":
            numbers = replace(numbers, butterfingers=True)
        case "best-friend":
            numbers = replace(numbers, most_companions=amount)
    return replace(setup, numbers=numbers)
