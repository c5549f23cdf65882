"""Gives parts of a baked picture other colours, and keeps its shading, ink and soft edges.

Drawing only ever mixes colours, so each pixel is a weighted sum of them. Repainting adds weight × (new tone − old tone)
for each of a part's three tones.

A picture's mask is one indexed PNG, with a sheet for each two parts, one below the other. A sheet gives each pixel the
number of a blend of weights, and ends with their table: a column for each blend, and a row for each tone. Repainting is
then only a matter of giving the sheet a palette.

A repainted picture has a name like any other, `folder/RECIPE@stem`, so that everything which draws or keeps pictures
takes it as it is, and a pose can still be added to its end.
"""

from collections.abc import Mapping

import pygame
from pygame import Surface

from sprites import BAKED
from sprites.palette import CREAM, GOLD, GREEN, ORANGE, PINK, PURPLE, RED, SKIN, TEAL, WOOD, Material

BLENDS = 256  # on a sheet at most, so no picture with a mask is narrower
SHEET_PARTS = 2  # more would have to share too few blends, and show bands
TABLE_ROWS = 3 * SHEET_PARTS

_STEEL = Material("#ffffff", "#d3e2f5", "#93a5d0")
_SNOW = Material("#ffffff", "#fbf8ff", "#d5cfec")

# The colours in which the parts are baked, in the order of a mask's table. A cat goes by its class.
USUAL = {
    "ranger": {
        "fur": Material("#e3b07a", "#c48a55", "#9a6243"),
        "markings": Material("#94583a", "#74432f", "#582f2c"),
        "clothes": GREEN,
        "prop": WOOD,
    },
    "rogue": {"fur": Material("#77729c", "#55507a", "#403a60"), "markings": _SNOW, "clothes": RED, "prop": CREAM},
    "barbarian": {
        "fur": ORANGE,
        "markings": Material("#f08a3c", "#dc6428", "#b44a26"),
        "clothes": _STEEL,
        "prop": Material("#e89a52", "#bd6334", "#8c402c"),
    },
    "mage": {"fur": CREAM, "markings": Material("#bd917c", "#8f6456", "#6b4545"), "clothes": PURPLE, "prop": PINK},
    "hero-warrior": {"hair": Material("#ff7d5c", "#ee4045", "#b5284a"), "skin": SKIN, "clothes": RED, "prop": _STEEL},
    "hero-panda": {"hair": Material("#6f6288", "#54476e", "#413354"), "skin": _SNOW, "clothes": TEAL, "prop": GREEN},
    "hero-mage": {
        "hair": Material("#ffe3f6", "#ffb6e4", "#e283c8"),
        "skin": Material("#efb784", "#dd9a66", "#bb7650"),
        "clothes": PURPLE,
        "prop": GOLD,
    },
    "hero-hunter": {"hair": _SNOW, "skin": SKIN, "clothes": GOLD, "prop": _STEEL},
    "pet-warrior": {
        "fur": Material("#ff9470", "#f85a50", "#cc3a4c"),
        "markings": _SNOW,
        "clothes": Material("#d42f4e", "#a82044", "#7d1b3e"),
    },
    "pet-panda": {
        "fur": Material("#a8f7e6", "#56d9c8", "#27a9ab"),
        "markings": _SNOW,
        "clothes": Material("#22a9ad", "#15818f", "#11606f"),
    },
    "pet-mage": {
        "fur": Material("#ddc4ff", "#b68ef7", "#8a62d9"),
        "markings": _SNOW,
        "clothes": Material("#8253e0", "#6340b8", "#482c8e"),
    },
    "pet-hunter": {
        "fur": Material("#fff28f", "#ffc22e", "#f0921a"),
        "markings": Material("#ffc03a", "#f9a01c", "#e07f14"),
        "clothes": Material("#f7a526", "#e08416", "#ad5a18"),
    },
    "pot": {"paint": _SNOW},
}


def repainted(name: str, model: str, paints: Mapping[str, Material]) -> str:
    """The name of a picture of one of the `USUAL` models, with these paints on its parts."""
    if not paints:
        return name
    folder, stem = name.split("/")
    recipe = ",".join([model, *(part + "".join(tones) for part, tones in paints.items())])
    return f"{folder}/{recipe}@{stem}"


def original(name: str) -> str:
    folder, _, stem = name.rpartition("/")
    return f"{folder}/{stem.rpartition('@')[2]}"


def mask_name(name: str) -> str:
    return f"masks/{name.replace('/', '-')}"


def apply(name: str, image: Surface) -> Surface:
    """Follow the name's recipe, if it has one, on its original with premultiplied alpha."""
    if "@" in name:
        mask, (width, height) = pygame.image.load(BAKED / f"{mask_name(original(name))}.png"), image.size
        moves, changes = _moves(name.split("/")[1].split("@")[0]), []
        for n, top in enumerate(range(0, mask.height, height + TABLE_ROWS)):
            if any(its_moves := moves[n * TABLE_ROWS : (n + 1) * TABLE_ROWS]):
                table = pygame.image.tobytes(mask.subsurface(0, top + height, BLENDS, TABLE_ROWS), "P")
                changes.append((top, _shifts(table, its_moves)))
        for sign, way in ((-1, pygame.BLEND_RGB_SUB), (1, pygame.BLEND_RGB_ADD)):  # in this order nothing overflows
            for top, shifts in changes:
                levels = ([min(255, (sign * by + 127) // 255) if sign * by > 0 else 0 for by in it] for it in shifts)
                sheet = mask.subsurface(0, top, width, height)
                sheet.set_palette(list(zip(*levels, strict=True)))
                image.blit(sheet.convert(image), special_flags=way)
    return image


def _moves(recipe: str) -> list[list[int]]:
    """For each tone of each part: how far its red, green and blue move, or nothing if it is not painted."""
    model, *steps = recipe.split(",")
    paints = {part: tones for part, *tones in (step.split("#") for step in steps)}
    return [
        [to - was for was, to in zip(bytes.fromhex(old[1:]), bytes.fromhex(paints[part][tone]), strict=True)]
        if part in paints
        else []
        for part, usual in USUAL[model].items()
        for tone, old in enumerate(usual)
    ]


def _shifts(table: bytes, moves: list[list[int]]) -> list[list[int]]:
    """For red, green and blue: how far each blend moves, in 255ths of a level."""
    shifts = [[0] * BLENDS for _channel in range(3)]
    for row, move in enumerate(moves):
        weights = table[row * BLENDS : (row + 1) * BLENDS]
        for channel, by in enumerate(move):
            shifts[channel] = [shift + weight * by for shift, weight in zip(shifts[channel], weights, strict=True)]
    return shifts
