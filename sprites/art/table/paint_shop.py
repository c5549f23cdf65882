"""The paint shop and the dice bag: pots of paint, the room, and their signs."""

from collections.abc import Mapping

from sprites.art.masks import with_masks
from sprites.art.svg import (
    Picture,
    blurred,
    box,
    clip,
    ellipse,
    fill,
    gradient,
    line,
    place,
    polygon,
    shaded,
    silhouette,
    sparkle,
    star,
)
from sprites.art.table.kit import SHADOW, SILVER, SNOW, dot, flat, gloss, gold_star, pips, tube
from sprites.palette import BLUE, CREAM, GOLD, GREEN, INK, ORANGE, PINK, PURPLE, RED, TEAL, WHITE, WOOD, Material

_RAINBOW = (RED, ORANGE, GOLD, GREEN, TEAL, BLUE, PURPLE, PINK)
_SPLAT = (
    "M-8-26Q-4-46 8-42Q16-38 12-25Q20-22 30-31Q42-34 41-22Q38-14 28-10Q30-2 42 2Q50 12 38 16Q30 16 24 15Q20 22 25 32"
    "Q24 44 13 39Q8 34 5 27Q-4 26-9 37Q-20 46-24 34Q-24 26-20 19Q-26 12-38 14Q-50 8-42 0Q-34-4-27-6Q-26-14-33-24"
    "Q-34-37-22-33Q-16-28-8-26Z"
)


def _pot(paint: Material) -> str:
    """A fat jar, brim full, so that nearly all of it is its colour."""
    jar = "M24 34Q10 50 11 80Q12 116 64 116Q116 116 117 80Q118 50 104 34Z"
    drip = "M24 30Q24 12 64 12Q104 12 104 30Q104 38 96 42V58Q90 68 84 58V46Q78 44 76 51Q70 57 66 47Q24 48 24 30Z"
    return fill(ellipse(66, 112, 52, 11), SHADOW, 0.25) + silhouette(
        shaded(jar, paint, gloss("M24 62Q20 74 23 86", 6) + dot(27, 97, 3, WHITE, 0.7), 9)
        + shaded(ellipse(64, 33, 49, 21), SILVER, depth=3)
        + shaded(drip, paint, gloss("M40 24Q50 19 62 19", 4), 3, 2.6),
        extra=1.4,
    )


def _paintable(paints: Mapping[str, Material]) -> dict[str, Picture]:
    paint = paints["paint"]
    drops = "".join(
        shaded(ellipse(*drop), paint, depth=1, width=2) for drop in ((-44, -38, 5), (46, 36, 6), (-42, 34, 4))
    )
    splat = shaded(_SPLAT, paint, gloss("M-16-8Q-14-16-5-17"), 4) + drops
    return {"parts/pot": Picture(128, 128, _pot(paint)), "parts/splat": Picture(128, 128, place(splat, 64, 64, 1.1))}


def _brush() -> str:
    """Upright, with its ferrule at the origin."""
    tip = fill("M-14-22Q-6-16 0-21Q6-15 14-21V-50H-14Z", PINK.base)
    return (
        shaded("M-6 4H6L4 48Q0 54-4 48Z", BLUE, depth=2, width=2.5)
        + shaded("M-7-6Q-17-24 2-44Q2-32 9-22Q12-14 7-6Z", CREAM, tip, 2, 2.5)
        + shaded(box(-7.5, -8, 15, 15, 3), SILVER, depth=2, width=2.5)
    )


def _palette() -> str:
    board = "M48 12Q88 12 89 44Q89 62 70 60Q58 60 62 72Q64 87 44 86Q7 82 7 49Q9 14 48 12Z"
    blobs = zip(((24, 58), (23, 38), (40, 26), (61, 26), (41, 72)), (RED, GOLD, GREEN, BLUE, PURPLE), strict=True)
    paints = "".join(shaded(ellipse(*at, 8.5, 8), paint, depth=2, width=2.2) for at, paint in blobs)
    return shaded(board, Material("#ffe9c2", "#f7cf94", "#d9a05e"), paints, 4) + place(_brush(), 66, 56, 0.72, -32)


def _cube(material: Material, count: int, colour: str) -> str:
    return shaded(box(-17, -17, 34, 34, 8), material, pips(count, 0, 0, 7, 3.8, colour), 3, 2.6)


def _bag() -> str:
    sack = shaded("M30 46Q6 62 11 78Q16 90 48 90Q80 90 85 78Q90 62 66 46Z", PURPLE, gloss("M21 72q0-8 7-13"), 6)
    frill = shaded("M30 50L18 34Q30 31 36 37Q48 31 60 37Q66 31 78 34L66 50Z", PURPLE, depth=2)
    dice = place(_cube(RED, 3, WHITE), 62, 25, 0.85, 18) + place(_cube(SNOW, 4, INK), 35, 24, 0.9, -16)
    return dice + sack + frill + tube("M29 50Q48 56 67 50", GOLD, 4) + gold_star(48, 73, 12)


def _album() -> str:
    peel = flat("M80 58L58 80Q54 56 80 58Z", "#e4defa", 2.5)
    leaf = "M80 58L58 80Q16 86 14 48Q16 14 48 14Q84 16 80 58Z"
    face = flat(ellipse(47, 47, 27), TEAL.base, 0.1, TEAL.base) + gold_star(46, 47, 24, -8)
    smile = dot(41, 46, 2.2) + dot(52, 44.5, 2.2) + line("M43 52q4 3 8-1", INK, 2)
    return place(shaded(leaf, SNOW, face + smile, 2) + peel, -8, -8, 1.18)


def _pattern_sign() -> str:
    marks = "".join(fill(star(x, y, 11), WHITE) for x, y in ((30, 30), (66, 66)))
    marks += "".join(dot(x, y, 9, GOLD.light) for x, y in ((66, 30), (30, 66)))
    return shaded(box(10, 10, 76, 76, 18), PINK, marks)


def _numerals_sign() -> str:
    digits = (("M12 38L22 29V67", RED), ("M37 38Q40 26 51 30Q60 38 37 66H56", GOLD))
    three = ("M67 32Q84 24 84 38Q83 46 75 47Q87 49 85 60Q80 72 67 64", BLUE)
    return "".join(tube(path, paint, 7.5) for path, paint in (*digits, three))


def _room() -> str:
    """A sunny workshop under the palms: a papered wall, bunting, and a floor that has seen a lot of paint."""
    wall = gradient(box(0, 0, 1920, 800), "#8fe3e0", "#d9f8e6")
    wall += "".join(fill(box(x, 0, 60, 800), WHITE, 0.2) for x in range(30, 1920, 120))
    wall += "".join(sparkle(60 + 1800 * (n * 0.7549 % 1), 150 + 560 * (n * 0.5698 % 1), 1.3) for n in range(26))
    floor = gradient(box(0, 790, 1920, 290), "#e8a960", "#f7cd8e")
    floor += line("".join(f"M{x} 800L{960 + (x - 960) * 1.35:g} 1080" for x in range(0, 1921, 160)), WOOD.base, 4, 0.6)
    for n, paint in enumerate(_RAINBOW * 2):
        blot = f'<g transform="scale(1 .4)">{place(fill(_SPLAT, paint.base, 0.8), turn=n * 47)}</g>'
        floor += place(blot, 50 + n * 731 % 1840, 850 + n * 89 % 210, 0.7 + n % 3 * 0.3)
    skirting = shaded(box(-20, 762, 1960, 42, 6), CREAM, depth=6, width=4)
    bunting = ""
    for n in range(24):
        x, sag = 40 + 80 * n, (n % 8 - 3.5) / 4
        flag = shaded(polygon([(-31, 0), (31, 0), (0, 66)]), _RAINBOW[n % 8], dot(0, 20, 7, WHITE, 0.8), 4)
        bunting += place(flag, x, 50 - 44 * sag**2, turn=-15 * sag)
    cord = line("M0 6" + "q320 88 640 0" * 3, INK, 5)
    light = blurred(fill(ellipse(430, 520, 300, 300), "#fffbe0", 0.75), 50)
    return wall + clip(box(0, 0, 1920, 780), light) + floor + skirting + bunting + cord


def _turntable() -> str:
    side = shaded("M20 70V112Q20 172 280 172Q540 172 540 112V70Z", PURPLE, depth=6, width=5)
    studs = "".join(gold_star(280 + 68 * n, 151 - 2.6 * n * n, 13) for n in range(-3, 4))
    top = shaded(ellipse(280, 70, 260, 62), CREAM, line(ellipse(280, 68, 226, 48), CREAM.shade, 4), 5, 5)
    return fill(ellipse(286, 140, 272, 48), SHADOW, 0.25) + side + studs + top


def pictures() -> dict[str, Picture]:
    signs = {"palette": _palette(), "dice-bag": _bag(), "sticker": _album()}
    signs |= {"pattern": _pattern_sign(), "numerals": _numerals_sign()}
    return (
        {f"icons/{name}": Picture(96, 96, silhouette(body, extra=1.4)) for name, body in signs.items()}
        | with_masks("pot", _paintable)
        | {
            "furniture/workshop": Picture(960, 540, place(_room(), scale=0.5)),
            "furniture/turntable": Picture(560, 192, _turntable()),
        }
    )
