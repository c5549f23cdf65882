"""How a seat's cats and dice look. No rule reads it. Field names are part of the save format.

Each value is an id from maps/collectibles/paints.toml. An empty or unknown one stands for the usual look.
"""

from dataclasses import dataclass, replace
from typing import Literal, get_args

from game.serialization import check_values, require

Part = Literal["fur", "markings", "clothes", "prop"]
PARTS: tuple[Part, ...] = get_args(Part)
_MOST_COATS = 32


@dataclass(frozen=True)
class Coat:
    """The paints on one cat."""

    cat: str  # a class's id
    fur: str = ""
    markings: str = ""
    clothes: str = ""
    prop: str = ""


@dataclass(frozen=True)
class Dice:
    colour: str = ""
    pattern: str = ""
    numerals: str = ""


@dataclass(frozen=True)
class Look:
    coats: tuple[Coat, ...] = ()  # of the cats that are painted
    dice: Dice = Dice()

    def coat(self, cat: str) -> Coat:
        return next((coat for coat in self.coats if coat.cat == cat), Coat(cat))

    def wearing(self, choice: Coat | Dice) -> "Look":
        if isinstance(choice, Dice):
            return replace(self, dice=choice)
        coats = [coat for coat in self.coats if coat.cat != choice.cat] + [choice] * (choice != Coat(choice.cat))
        return replace(self, coats=tuple(sorted(coats, key=lambda coat: coat.cat)))


def check(look: Look) -> None:
    require(len(look.coats) <= _MOST_COATS, "a look has too many coats")
    check_values(look, "look", {})
