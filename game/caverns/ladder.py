"""The ladder of challenges above advanced mode. Each rung adds its traits to those below (L1 to L5)."""

from collections.abc import Iterable
from dataclasses import replace

from game.caverns.cards import Challenge
from game.caverns.setup import Setup
from game.caverns.traits.quantities import quantity
from game.caverns.traits.shapes import Modifier


def climbed(setup: Setup, challenges: Iterable[Challenge]) -> Setup:
    for challenge in challenges:
        setup = replace(setup, challenges=(*setup.challenges, challenge))
        for trait in challenge.traits:
            if isinstance(trait, Modifier) and (write := quantity(trait.modify).write):
                setup = write(setup, trait.add if trait.to is None else trait.to)
    return setup
