"""What a card that is played after a roll costs, and what it does to the die."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple, assert_never

from game.caverns.dungeon import Cat
from game.caverns.setup import Setup
from game.caverns.traits.shapes import DieEffectKind, Effect, OwnerKind, Price, Signs, Use, pictures
from game.language import _

OWNERS: tuple[OwnerKind, ...] = ("trick", "weapon", "companion")


class PriceRule(NamedTuple):
    most: Callable[[Setup, Cat], int]  # that a cat can pay
    paid: Callable[[int], Effect]


@cache
def price(name: Price) -> PriceRule:
    match name:
        case "fish":
            return PriceRule(lambda _setup, cat: cat.fish, lambda amount: Effect("fish", -amount))
        case "stress":  # never as far as a meltdown
            return PriceRule(
                lambda setup, cat: setup.numbers.meltdown - 1 - cat.stress, lambda amount: Effect("stress", amount)
            )
        case _:
            assert_never(name)


def times_affordable(setup: Setup, cat: Cat, use: Use) -> int:
    """A trick, which has no price, is played once."""
    return min([price(name).most(setup, cat) // amount for name, amount in use.cost.items()], default=1)


def payment(use: Use) -> list[Effect]:
    return [price(name).paid(amount) for name, amount in use.cost.items()]


class DieChange(NamedTuple):
    plus: int = 0
    again: bool = False  # it is thrown anew


class DieEffectRule(NamedTuple):
    change: Callable[[DieChange, int], DieChange]
    words: Callable[[], str]  # with a place for {amount}
    signs: Signs
    counted: bool  # its amount matters


@cache
def die_effect(kind: DieEffectKind) -> DieEffectRule:
    match kind:
        case "add":
            return DieEffectRule(
                lambda it, amount: it._replace(plus=it.plus + amount),
                lambda: _("{amount} on one of your dice"),
                pictures("die"),
                True,
            )
        case "reroll":
            return DieEffectRule(
                lambda it, _amount: it._replace(again=True), lambda: _("roll a die again"), pictures("reroll"), False
            )
        case _:
            assert_never(kind)


def change_of(use: Use) -> DieChange:
    change = DieChange()
    for effect in use.do:
        change = die_effect(effect.kind).change(change, effect.amount)
    return change
