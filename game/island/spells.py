"""What a spell is (A1-A5). The spells themselves are in maps/island/spells.toml."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args

from game.serialization import require

Shape = Literal["line", "any"]  # along a row or a column, or in any direction
Target = Literal["enemy", "cage", "friend", "barrel", "ground", "pit"]
# Only "damage" is the box's. game/island/masters/effects.py plays the others.
PieceEffect = Literal["damage", "hurt", "push", "pull", "throw", "swap"]
EffectKind = Literal[PieceEffect, "leap", "dash", "dig", "lure", "barrel", "steps"]

EVERY_HERO, EVERY_PET = "heroes", "pets"
LONGEST_RANGE = 10
_AMOUNTS = range(1, 21)


@dataclass(frozen=True)
class Effect:
    kind: EffectKind
    amount: int = 1
    area: Literal["target", "beside"] = "target"  # the square that is aimed at, or its four neighbours

    @cached_property
    def on_a_piece(self) -> bool:
        return self.kind in get_args(PieceEffect)


@dataclass(frozen=True)
class Spell:
    id: str
    adventures: tuple[int, ...]  # the numbers of those in which it can be cast
    casters: tuple[str, ...]  # EVERY_HERO, EVERY_PET, or the id of a hero or of a kind of raider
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
        """Before the dice. A spell without any rolls none."""
        return sum(effect.amount for effect in self.effects if effect.kind == "damage")

    @cached_property
    def on_the_ground(self) -> bool:
        """Whether it can be aimed at a square with nobody on it."""
        return "ground" in self.targets or "pit" in self.targets


def check_spell(spell: Spell) -> None:
    """For the table and for saves alike. Raises ShapeError."""
    require(spell.cost in _AMOUNTS, f"cost cannot be {spell.cost}")
    least, greatest = spell.range
    around_caster = spell.range == (0, 0) and all(effect.area == "beside" for effect in spell.effects)
    rises = 1 <= least <= greatest <= LONGEST_RANGE
    require(rises or around_caster, f"range must rise, from 1 at least to {LONGEST_RANGE} at most")
    require(spell.casters, "casters is empty")
    require(spell.targets, "targets is empty")
    kinds = [(effect.kind, effect.area) for effect in spell.effects]
    require(kinds and len(set(kinds)) == len(kinds), "effects is empty, or has a kind twice")
    for effect in spell.effects:
        _check_effect(spell, effect)


def _check_effect(spell: Spell, effect: Effect) -> None:
    kind, targets = effect.kind, set(spell.targets)
    require(effect.amount in _AMOUNTS, f"{kind} cannot be {effect.amount}")
    require(effect.area == "target" or kind in ("hurt", "push"), f"{kind} cannot work beside its target")
    if kind == "damage":
        require(len(spell.effects) == 1, "damage rolls dice, so it goes with no other effect")
        require(targets <= {"enemy", "cage"}, "damage is only for an enemy or a cage")
    elif kind in ("push", "pull", "throw", "dash") and effect.area == "target":
        require(spell.shape == "line" or spell.melee, f"{kind} needs a direction, so its shape must be a line")
    elif kind in ("leap", "dig"):
        require(targets == {"ground"} and effect is spell.effects[0], f"{kind} must come first, and be for the ground")
