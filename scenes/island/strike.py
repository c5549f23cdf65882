"""The animation of a cast, on the board and in the notebook."""

import math

from maps.island.spells import Look
from scenes.parts.effects import Effects
from scenes.parts.figure import Figure
from scenes.ui.input import Point
from scenes.ui.tween import Animation, Clock


def lunge(clock: Clock, caster: Figure, towards: Point, look: Look) -> Animation:
    """Right up to the target, or only a lean if a missile goes the rest of the way."""
    yield from caster.lunge(clock, towards, 0.04 if look.missile else 0.45)


def fly(
    clock: Clock, effects: Effects, look: Look, start: Point, end: Point, seconds: float, scale: float
) -> Animation:
    """Takes no time for a spell that has no missile."""
    if look.missile:
        angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
        effects.fly(look.missile, start, end, seconds, scale, 0, angle)
        yield from clock.wait(seconds)
