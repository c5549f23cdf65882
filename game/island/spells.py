"""What a spell is (A1-A5). The spells themselves are in maps/island/spells.toml."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, assert_never

from game.serialization import require

Shape = Literal["line", "any"]  # along a row or a column, or in any direction
Target = Literal["enemy", "cage"]

EVERY_HERO, EVERY_PET = "heroes", "pets"
LONGEST_RANGE = 10
_AMOUNTS = range(1, 21)


@dataclass(frozen=True)
class Effect:
    kind: Literal["damage"]
    amount: int


@dataclass(frozen=True)
class Spell:
    id: str
    adventures: tuple[int, ...]  # the numbers of those in which it can be cast
    casters: tuple[str, ...]  # EVERY_HERO, EVERY_PET, or a hero's id
    cost: int  # in AP
    range: tuple[int, int]  # the least and the greatest distance, in steps that ignore obstacles
    shape: Shape
    sight: bool  # whether totems and figures on the way stop it
    targets: tuple[Target, ...]
    effects: tuple[Effect, ...]

    @cached_property
    def melee(self) -> bool:
        """Whether it reaches only the neighbouring squares."""
        return self.range[1] == 1

    @cached_property
    def damage(self) -> int:
        """Before the dice. The odds on screen and the bots judge a spell by it."""
        total = 0
        for effect in self.effects:
            match effect.kind:
                case "damage":
                    total += effect.amount
                case _:
                    assert_never(effect.kind)
        return total


def check_spell(spell: Spell) -> None:
    """For the table and for saves alike. Raises ShapeError."""
    require(spell.cost in _AMOUNTS, f"cost cannot be {spell.cost}")
    least, greatest = spell.range
    require(1 <= least <= greatest <= LONGEST_RANGE, f"range must rise, from 1 at least to {LONGEST_RANGE} at most")
    require(spell.casters, "casters is empty")
    require(spell.targets, "targets is empty")
    kinds = [effect.kind for effect in spell.effects]
    require(kinds and len(set(kinds)) == len(kinds), "effects is empty, or has a kind twice")
    for effect in spell.effects:
        require(effect.amount in _AMOUNTS, f"{effect.kind} cannot be {effect.amount}")
