"""What a card that is played after a roll costs, and what it does to the die."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple, assert_never

from game.caverns.dungeon import Dungeon
from game.caverns.setup import Setup
from game.caverns.traits.shapes import ALLIES, DieEffectKind, Effect, OwnerKind, Price, Signs, Use, pictures
from game.language import _, ngettext

OWNERS: tuple[OwnerKind, ...] = ("trick", "weapon", *ALLIES)

Cost = Mapping[Price, int]


def means(setup: Setup, fish: int, stress: int, candles: int) -> dict[Price, int]:
    """The most that a cat can pay of each price. Stress never goes as far as a meltdown."""
    return {"fish": fish, "stress": setup.numbers.meltdown - 1 - stress, "candle": candles}


def times_affordable(cost: Cost, most: Cost) -> int:
    """What has no price is played once."""
    return min([most[name] // amount for name, amount in cost.items()], default=1)


def can_pay(dungeon: Dungeon, seat: int, cost: Cost) -> bool:
    cat = dungeon.cats[seat]
    return not cost or times_affordable(cost, means(dungeon.setup, cat.fish, cat.stress, dungeon.candles)) > 0


def payment(cost: Cost) -> list[Effect]:
    return [Effect(name, amount if name == "stress" else -amount) for name, amount in cost.items()]


def price_words(price: Price, amount: int) -> str:
    match price:
        case "fish":
            words = ngettext("pay a fish", "pay {count} fish", amount)
        case "stress":
            words = _("take {count} stress")
        case "candle":
            words = ngettext("burn a candle", "burn {count} candles", amount)
        case _:
            assert_never(price)
    return words.format(count=amount)


class DieChange(NamedTuple):
    plus: int = 0
    again: bool = False  # it is thrown anew
    flips: bool = False  # it is turned over, so that a 1 becomes its highest face
    carries: int = 0  # at most so much of what another of the cat's dice has to spare

    def face(self, sides: int, face: int) -> int:
        """Unless it is thrown anew."""
        return sides + 1 - face if self.flips else face

    def added(self, spare: int) -> int:
        return self.plus + min(self.carries, spare)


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
        case "flip":
            return DieEffectRule(
                lambda it, _amount: it._replace(flips=True),
                lambda: _("turn a die over, so low becomes high"),
                pictures("flip"),
                False,
            )
        case "carry":
            return DieEffectRule(
                lambda it, amount: it._replace(carries=amount),
                lambda: _("move one die’s spare points to another, up to {amount}"),
                pictures("carry"),
                True,
            )
        case _:
            assert_never(kind)


def change_of(use: Use) -> DieChange:
    change = DieChange()
    for effect in use.do:
        change = die_effect(effect.kind).change(change, effect.amount)
    return change
