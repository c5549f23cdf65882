"""The numbers that a modifier can change."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Literal, NamedTuple, assert_never

from game.caverns.setup import Setup
from game.caverns.traits.shapes import ALLIES, TABLE, OwnerKind, Quantity, Signs, pictures
from game.language import _

# Which filters it takes. "cat": any. "fight": those that are the same for all fighters. "game": none.
Scope = Literal["cat", "fight", "game"]


class QuantityRule(NamedTuple):
    scope: Scope
    owners: tuple[OwnerKind, ...]  # only those whose traits the odds and the bots take into account
    values: range
    words: Callable[[], str]  # with a place for {amount}
    signs: Signs
    by_stat: bool = False  # there is one for each stat
    sets: bool = False  # it takes `to`, not `add`
    write: Callable[[Setup, int], Setup] | None = None  # for one that is written into the set-up before play


@cache
def quantity(name: Quantity) -> QuantityRule:
    match name:
        case "roll":
            owners: tuple[OwnerKind, ...] = (*TABLE, *ALLIES, "class", "weapon", "monster", "boss", "answer", "place")
            return QuantityRule(
                "cat", owners, range(-40, 41), lambda: _("{amount} on your dice"), pictures("die"), by_stat=True
            )
        case "need":
            return QuantityRule(
                "fight",
                (*TABLE, "monster", "boss", "answer"),
                range(-99, 100),
                lambda: _("{amount} on the numbers to reach"),
                pictures("target"),
                by_stat=True,
            )
        case "loot":
            return QuantityRule(
                "cat", (*TABLE, "class"), range(21), lambda: _("{amount} loot when you win"), pictures("loot")
            )
        case "weapons":
            return QuantityRule(
                "fight", ("monster", "answer"), range(1), lambda: _("bare paws only"), pictures("paws"), sets=True
            )
        case "tricks":
            return QuantityRule(
                "fight",
                ("monster", "answer"),
                range(1),
                lambda: _("no cards after the roll"),
                pictures("trick", "blocked"),
                sets=True,
            )
        case "speed":
            return QuantityRule(
                "game", (*TABLE, *ALLIES, "class"), range(-3, 21), lambda: _("{amount} speed"), pictures("speed")
            )
        case "price":
            return QuantityRule(
                "game",
                (*TABLE, "knack", "place"),
                range(-20, 21),
                lambda: _("{amount} on the shop’s prices"),
                pictures("price"),
            )
        case "reach":
            return QuantityRule(
                "game",
                (*TABLE, "class"),
                range(21),
                lambda: _("{amount} reach to help"),
                pictures("reach"),
            )
        case "reroll":
            return QuantityRule(
                "game", ("class",), range(1, 2), lambda: _("a 1 is rolled again, once"), pictures("reroll")
            )
        case "board-bonus":
            return QuantityRule(
                "game",
                ("rung",),
                range(1000),
                lambda: _("{amount} on what the boss gains from its zone"),
                pictures("boss", "depth"),
                write=_raise_board_bonus,
            )
        case "level-xp":
            return QuantityRule(
                "game",
                ("rung",),
                range(1000),
                lambda: _("{amount} on the stars for every level"),
                pictures("level", "xp"),
                write=lambda it, more: replace(
                    it, numbers=replace(it.numbers, levels=tuple(xp + more for xp in it.numbers.levels))
                ),
            )
        case "companions":
            return QuantityRule(
                "game",
                ("rung",),
                range(1000),
                lambda: _("companions for each cat: {amount}"),
                pictures("companion"),
                sets=True,
                write=lambda it, to: replace(it, numbers=replace(it.numbers, most_companions=to)),
            )
        case _:
            assert_never(name)


def _raise_board_bonus(setup: Setup, amount: int) -> Setup:
    zones = (replace(it, boss_bonus={stat: n + amount for stat, n in it.boss_bonus.items()}) for it in setup.zones)
    return replace(setup, zones=tuple(zones))
