"""The moments at which a trigger can fire."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple, assert_never

from game.caverns.events import Cause
from game.caverns.traits.shapes import ALLIES, TABLE, EffectKind, Hook, OwnerKind, Signs, pictures
from game.language import _

_IN_A_FIGHT: tuple[OwnerKind, ...] = (*TABLE, *ALLIES, "class", "weapon", "monster", "boss")
_ON_THE_WAY: tuple[OwnerKind, ...] = (*TABLE, *ALLIES, "place")
_SMALL: tuple[EffectKind, ...] = ("fish", "stress", "party-stress", "xp", "candle")
# No token is taken back and no loot is drawn, so every lost roll brings the boss fight nearer to its end.
_AFTER_A_ROLL: tuple[EffectKind, ...] = (*_SMALL, "lose-weapon")


class HookRule(NamedTuple):
    owners: tuple[OwnerKind, ...]
    effects: tuple[EffectKind, ...]  # only those that cannot fire it again, and that the bots take into account
    words: Callable[[], str]  # with a place for {value}
    signs: Signs
    cause: Cause = "card"  # of the stress or tokens that it gives
    filtered: bool = False  # it fires for a cat in a fight, so it takes `when` and `against`
    valued: bool = False  # it needs a `value`


@cache
def hook(name: Hook) -> HookRule:
    match name:
        case "gained":  # a treat that drew loot could draw itself again, for ever
            return HookRule(("treat", "knack", "omen"), (*_SMALL, "token", "crack", "treasure"), str, ())
        case "rolled":
            return HookRule(_IN_A_FIGHT, _AFTER_A_ROLL, lambda: _("after every roll"), pictures("die"), filtered=True)
        case "won":
            return HookRule(
                _IN_A_FIGHT, (*_SMALL, "treasure"), lambda: _("when you beat a monster"), pictures("win"), filtered=True
            )
        case "die-shows":  # for each of a fighter's dice, as they lie once any trick has been played
            return HookRule(
                _IN_A_FIGHT,
                _AFTER_A_ROLL,
                lambda: _("for each {value} that you roll"),
                pictures("die"),
                filtered=True,
                valued=True,
            )
        case "roll-lost":
            return HookRule(
                _IN_A_FIGHT, _AFTER_A_ROLL, lambda: _("if you lose a roll"), pictures("blocked"), filtered=True
            )
        case "helped":
            return HookRule(TABLE, ("stress",), lambda: _("after you help"), pictures("help"), "help")
        case "nap":
            return HookRule(_ON_THE_WAY, ("stress", "keep-candle"), lambda: _("after a nap"), pictures("nap"), "nap")
        case "shop":
            return HookRule(TABLE, ("stress",), lambda: _("when you call the shop"), pictures("cat-shop"))
        case "wall":
            return HookRule((*TABLE, *ALLIES), _SMALL, lambda: _("when you find a wall"), pictures("wall"))
        case "pestered":
            return HookRule(
                TABLE, ("stress",), lambda: _("if your turn ends on a monster"), pictures("monster"), "wanderer"
            )
        case "meltdown":
            return HookRule(
                (*TABLE, *ALLIES),
                ("token", "fish", "crack"),
                lambda: _("after a meltdown"),
                pictures("stress"),
                "meltdown",
            )
        case "dark":
            return HookRule(
                TABLE, ("token", "fish"), lambda: _("with no candle to burn"), pictures("candle-out"), "dark"
            )
        case "straggler":
            return HookRule(
                TABLE,
                ("token",),
                lambda: _("for each monster left when the boss comes"),
                pictures("monster", "boss"),
                "straggler",
            )
        case _:
            assert_never(name)
