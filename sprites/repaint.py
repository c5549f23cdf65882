"""Gives parts of a baked picture other colours, and keeps its shading, ink and soft edges.

Drawing only ever mixes colours, so each pixel is a weighted sum of them. A part's mask holds the weights of its three
tones in red, green and blue, and repainting adds weight × (new tone − old tone) to the picture.

A repainted picture has a name like any other, `folder/RECIPE@stem`, so that everything which draws or keeps pictures
takes it as it is, and a pose can still be added to its end.
"""

from collections.abc import Mapping

import pygame
from pygame import Color, Surface

from sprites import BAKED
from sprites.palette import CREAM, GREEN, ORANGE, PINK, PURPLE, RED, WOOD, Material

_SNOW = Material("#ffffff", "#fbf8ff", "#d5cfec")

# The colours in which the parts are baked.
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
        "clothes": Material("#ffffff", "#d3e2f5", "#93a5d0"),
        "prop": Material("#e89a52", "#bd6334", "#8c402c"),
    },
    "mage": {"fur": CREAM, "markings": Material("#bd917c", "#8f6456", "#6b4545"), "clothes": PURPLE, "prop": PINK},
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


def mask_name(name: str, part: str) -> str:
    return f"masks/{name.replace('/', '-')}-{part}"


def apply(name: str, image: Surface) -> Surface:
    """Follow the name's recipe, if it has one, on its original with premultiplied alpha."""
    if "@" in name:
        model, *steps = name.split("/")[1].split("@")[0].split(",")
        changes = []
        for part, *tones in (step.split("#") for step in steps):
            # A pose that hides a part has no mask for it.
            if (file := BAKED / f"{mask_name(original(name), part)}.png").is_file():
                changes += _changes(pygame.image.load(file), USUAL[model][part], tones)
        for way in (pygame.BLEND_RGB_SUB, pygame.BLEND_RGB_ADD):  # in this order nothing overflows
            for area, weights, shift in changes:
                _shift(image, area, weights, shift, way)
    return image


def _changes(mask: Surface, old: Material, new: list[str]) -> list[tuple[pygame.Rect, Surface, list[int]]]:
    """For each tone: where the part lies, its weights there as an 8-bit picture, and how far each colour moves."""
    area, weights = _used(mask)
    return [
        (
            area,
            pygame.image.frombytes(weights[channel::3], area.size, "P"),
            [to - was for was, to in zip(Color(old[channel])[:3], bytes.fromhex(new[channel]), strict=True)],
        )
        for channel in range(3)
    ]


def _used(mask: Surface) -> tuple[pygame.Rect, bytes]:
    """The rows that are not all black, as the work is by the pixel and most parts are small."""
    pixels, row = pygame.image.tobytes(mask, "RGB"), 3 * mask.width
    black = bytes(row)
    rows = [y for y in range(mask.height) if not pixels.startswith(black, y * row)] or [0]
    top, bottom = rows[0], rows[-1] + 1
    return pygame.Rect(0, top, mask.width, bottom - top), pixels[top * row : bottom * row]


def _shift(image: Surface, area: pygame.Rect, weights: Surface, shift: list[int], way: int) -> None:
    red, green, blue = (max(0, by if way == pygame.BLEND_RGB_ADD else -by) for by in shift)
    if red or green or blue:
        weights.set_palette(
            [((n * red + 127) // 255, (n * green + 127) // 255, (n * blue + 127) // 255) for n in range(256)]
        )
        image.blit(weights.convert(image), area, special_flags=way)
