"""How a seat's figures and dice look. No rule reads it. Field names are part of the save format.

Each value is an id from maps/collectibles/paints.toml. An empty or unknown one stands for the usual look.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

from game.serialization import check_values, require

_MOST_FIGURES = 32  # of each kind

# The players' colours. Each has a shape of base too, so that colour is never the only cue.
COLOURS = ("red", "teal", "purple", "gold", "green", "orange", "blue", "pink")
# What a figure stands on when nobody has said otherwise.
FIGURE_COLOURS = {"warrior": "red", "panda": "teal", "mage": "purple", "hunter": "gold"}
FIGURE_COLOURS |= {"cat-ranger": "green", "cat-rogue": "red", "cat-barbarian": "orange", "cat-mage": "purple"}
# The pictures that a person can be known by.
FACES = (
    "warrior", "panda", "mage", "hunter", "warrior-pet", "panda-pet", "mage-pet", "hunter-pet",
    "cat-ranger", "cat-rogue", "cat-barbarian", "cat-mage",
)  # fmt: skip


@dataclass(frozen=True)
class Coat:
    """The paints on one cat."""

    cat: str  # a class's id
    fur: str = ""
    markings: str = ""
    clothes: str = ""
    prop: str = ""


@dataclass(frozen=True)
class Outfit:
    """The paints on one hero, and on the pets that belong to that hero."""

    hero: str
    hair: str = ""
    skin: str = ""
    clothes: str = ""  # the pets' scarves and capes too, so that they are seen to be one team
    prop: str = ""
    fur: str = ""  # the pets'
    markings: str = ""  # the pets'


@dataclass(frozen=True)
class Dice:
    colour: str = ""
    pattern: str = ""
    numerals: str = ""


Choice = Coat | Outfit | Dice


@dataclass(frozen=True)
class Look:
    coats: tuple[Coat, ...] = ()  # of the cats that are painted
    dice: Dice = Dice()
    outfits: tuple[Outfit, ...] = ()  # of the heroes that are painted

    def coat(self, cat: str) -> Coat:
        return next((coat for coat in self.coats if coat.cat == cat), Coat(cat))

    def outfit(self, hero: str) -> Outfit:
        return next((outfit for outfit in self.outfits if outfit.hero == hero), Outfit(hero))

    def wearing(self, choice: Choice) -> "Look":
        if isinstance(choice, Dice):
            return replace(self, dice=choice)
        if isinstance(choice, Outfit):
            outfits = [it for it in self.outfits if it.hero != choice.hero] + [choice] * (choice != Outfit(choice.hero))
            return replace(self, outfits=tuple(sorted(outfits, key=lambda outfit: outfit.hero)))
        coats = [coat for coat in self.coats if coat.cat != choice.cat] + [choice] * (choice != Coat(choice.cat))
        return replace(self, coats=tuple(sorted(coats, key=lambda coat: coat.cat)))


def parts_of(paints: Coat | Outfit) -> list[str]:
    """The names of the fields that hold a paint."""
    return [field.name for field in fields(paints)[1:]]


def with_paints(before: Coat | Outfit, by_part: Mapping[str, Any]) -> Coat | Outfit:
    return replace(before, **by_part)


def usual_colour(face: str) -> str:
    return FIGURE_COLOURS.get(face.removesuffix("-pet"), COLOURS[0])


def distinct_colours(wishes: Sequence[str], taken: Collection[str] = ()) -> list[str]:
    """The first to wish for a colour gets it, and the others get what nobody wished for, while any is left."""
    free, granted = [it for it in COLOURS if it not in taken], []
    for wish in wishes:
        granted.append(free.pop(free.index(wish)) if wish in free else "")
    return [it or (free.pop(0) if free else wish) for it, wish in zip(granted, wishes, strict=True)]


def check(look: Look) -> None:
    require(len(look.coats) <= _MOST_FIGURES, "a look has too many coats")
    require(len(look.outfits) <= _MOST_FIGURES, "a look has too many outfits")
    check_values(look, "look", {})
