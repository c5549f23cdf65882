"""Icons made of cats and their paws."""

from sprites.art.caverns.kit import (
    BEANS,
    CAT_HEAD,
    GINGER,
    MILKY,
    SMOKY,
    SOOTY,
    forepaw,
    heart,
    paw_print,
    question_curl,
)
from sprites.art.scenery.shapes import NAVY, cord, eye
from sprites.art.svg import Picture, box, ellipse, fill, line, mirrored, place, shaded, star
from sprites.art.table.kit import SILVER, blush, dot, flat, gloss, icons, tube
from sprites.palette import BLUE, CREAM, GOLD, GREEN, INK, PINK, RED, TEAL, Material

_OPEN_EYES = eye(-17, 4, 1.15) + eye(17, 4, 1.15)
_HAPPY_EYES = mirrored(line("M-25 6q8-11 16 0", INK, 3.6), 0)
_SHUT_EYES = mirrored(line("M-25 3q8 9 16 0", INK, 3.6), 0)


def cat_head(fur: Material = GINGER, eyes: str = _OPEN_EYES, weight: float = 3) -> str:
    """`weight` is the outline's width, raised for a head that is drawn small."""
    ears = mirrored(fill("M-30-18Q-33-28-31-34Q-24-32-19-26Z", BEANS), 0)
    markings = line("M0-28v10M-9-27l1 7M9-27l-1 7", fur.shade, 3.6) + fill(ellipse(0, 22, 17, 13), MILKY.light, 0.85)
    muzzle = flat("M-3 12h6l-3 3.5Z", "#f0648a", 2, "#f0648a") + line("M-8 19q4 5 8-2q4 7 8 2", INK, 2.4)
    cheeks = mirrored(blush(-26, 16), 0)
    return shaded(CAT_HEAD, fur, ears + markings + cheeks, 4, weight) + eyes + muzzle


def _calm() -> str:
    return place(cat_head(MILKY._replace(shade="#f0c9a0"), _HAPPY_EYES), 45, 50, 0.98, -7) + heart(74, 74, 0.86, 12)


def _neighbours() -> str:
    return place(cat_head(SMOKY, weight=4), 64, 37, 0.68, 8) + place(cat_head(weight=4), 33, 65, 0.7, -8)


def _together() -> str:
    crowd = ((SMOKY, 27, 31, -8), (MILKY, 69, 31, 8), (GINGER, 27, 70, -5), (SOOTY._replace(base="#9280b0"), 69, 70, 5))
    return "".join(place(cat_head(fur, weight=4.6), x, y, 0.56, turn) for fur, x, y, turn in crowd)


def _kid() -> str:
    wide_eyes = eye(-17, 4, 1.5) + eye(17, 4, 1.5)
    bow = mirrored(shaded("M0 0Q-14-18-21-11Q-25 0-20 11Q-13 16 0 0Z", PINK, line("M-5 0h-8", PINK.shade, 2.5), 3), 0)
    ribbon = place(bow + shaded(ellipse(0, 0, 6), GOLD, depth=2), 50, 77, 0.98, -6)
    return place(cat_head(Material("#ffe9b0", "#ffd085", "#e8a257"), wide_eyes), 48, 44, 0.9, -6) + ribbon


def _veteran() -> str:
    scowl = mirrored(eye(-17, 7) + line("M-27-2L-9 4", INK, 4.5), 0)
    horn = shaded("M-26-14Q-46-18-41-46Q-34-32-18-30Z", CREAM, depth=3)
    dome = shaded(
        "M-35-10Q-34-42 0-42T35-10Z", SILVER, flat(box(-5, -46, 10, 40), RED.base) + gloss("M-24-22q3-9 11-12")
    )
    band = shaded(box(-39, -15, 78, 12, 5), GOLD, "".join(dot(x, -9, 1.8) for x in (-27, -14, 0, 14, 27)), 2)
    return place(cat_head(SMOKY, scowl) + mirrored(horn, 0) + dome + band, 48, 56)


def _scholar() -> str:
    cap = shaded("M-21-32H21V-16Q0-9-21-16Z", NAVY, depth=2) + shaded("M0-52L44-38L0-24L-44-38Z", NAVY, depth=2)
    tassel = cord("M0-39L35-33V-18", GOLD.base, 2) + shaded("M35-22l6 16H29Z", GOLD, depth=1, width=2.2)
    spectacles = mirrored(line(ellipse(-17, 4, 12.5), INK, 2.6), 0) + line("M-5 3q5-3 10 0", INK, 2.6)
    return place(cat_head() + spectacles + cap + tassel, 48, 58, 0.96)


def _mystery() -> str:
    dusk = Material("#6c5694", "#4f3d78", "#3d2d60")
    return place(shaded(CAT_HEAD, dusk, depth=4), 48, 54, 1.08) + place(question_curl(GOLD.light, 8), 48, 56, 0.92)


def _nap() -> str:
    stripes = line("M56 42l-2 11M68 45l-5 10M79 53l-8 7", GINGER.shade, 4)
    body = shaded("M22 82Q14 40 56 41Q90 42 88 68Q86 84 60 84Z", GINGER, stripes)
    tail = tube("M82 70Q80 83 52 81", GINGER, 9) + line("M58 81.4L52 81", MILKY.light, 9)
    moon = shaded("M68 6A15 15 0 1 0 84 27A13 13 0 0 1 68 6Z", GOLD, depth=2, width=2.5)
    bubbles = flat(ellipse(40, 25, 4), BLUE.light, 2) + flat(ellipse(44, 12, 5.5), BLUE.light, 2)
    bed = shaded(box(6, 74, 84, 16, 8), BLUE, depth=3)
    return bed + body + tail + place(cat_head(eyes=_SHUT_EYES, weight=4.4), 33, 63, 0.64, -10) + moon + bubbles


def _speed() -> str:
    far = line("M60 60L74 78M38 58L28 76", INK, 13) + line("M60 60L74 78M38 58L28 76", GINGER.shade, 8)
    limbs = "M34 50Q16 46 20 24M36 58L13 68M62 60L85 70"
    trunk = ellipse(47, 54, 23, 13)
    body = line(limbs, INK, 15) + line(trunk, INK, 6) + line(limbs, GINGER.base, 9)
    coat = shaded(trunk, GINGER._replace(shade=GINGER.base), line("M34 42l2 9M43 40l1 10", GINGER.shade, 3.6), 3, 0)
    socks = line("M15 67l-2 1M83 69l2 1M20 27l0-3", MILKY.light, 9)
    rush = cord("M10 87H34M46 87H60", BLUE.light, 3)
    return rush + far + body + coat + socks + place(cat_head(weight=4.6), 66, 36, 0.62, 8)


def _reach() -> str:
    arcs = cord("M52 24Q68 28 72 44", TEAL.light, 5) + cord("M54 9Q82 14 87 42", TEAL.light, 5)
    return arcs + place(forepaw(GINGER, 42), 43, 52, 0.88, 45)


def _high_five() -> str:
    clap = shaded(star(48, 28, 24, 0.55, 8), GOLD, depth=2, width=2.5)
    return clap + place(forepaw(SMOKY, 42), 66, 49, 0.86, -18) + place(forepaw(GINGER, 42), 30, 49, 0.86, 18)


def _bare_paws() -> str:
    return place(forepaw(GINGER, 46), 27, 35, 0.9, -5) + place(forepaw(GINGER, 38), 68, 47, 0.9, 7)


def _companion() -> str:
    toes = mirrored(
        place(shaded(ellipse(0, 0, 10, 13), GINGER, depth=3), 17, 41, turn=-22)
        + place(shaded(ellipse(0, 0, 11, 15), GINGER, depth=3), 36, 22, turn=-8),
        48,
    )
    return toes + heart(48, 65, 1.36)


def _thumb(cuff: Material) -> str:
    outline = "M24 46Q33 40 33 26Q33 9 47 10Q62 12 57 36H72Q88 36 84 53Q94 62 84 70Q86 87 68 87H42Q30 86 24 81Z"
    pads = fill(ellipse(66, 62, 27, 28), MILKY.light, 0.7) + paw_print(63, 62, 0.95, BEANS, 90)
    return shaded(outline, GINGER, pads, 4) + shaded(box(8, 41, 20, 47, 7), cuff, gloss("M14 49v12", 3), 3)


def pictures() -> dict[str, Picture]:
    return icons(
        {
            "calm": _calm(),
            "alone": place(cat_head(), 48, 53, 1.02),
            "neighbours": _neighbours(),
            "together": _together(),
            "kid-mode": _kid(),
            "advanced-mode": _veteran(),
            "school": _scholar(),
            "mystery": _mystery(),
            "nap": _nap(),
            "speed": _speed(),
            "reach": _reach(),
            "help": _high_five(),
            "paws": _bare_paws(),
            "companion": _companion(),
            "thumbs-up": _thumb(GREEN),
            "thumbs-down": place(_thumb(RED), 96, 96, turn=180),
        }
    )
