"""The Pals pack: companions, and helping."""

from sprites.art.cards.kit import GINGER, SCALES, drop, fish, inked, note, paw_print
from sprites.art.cards.packs.kit import SLATE, boss_token, companion_pictures, loot_pictures
from sprites.art.figures.features import blush, eyes, muzzle
from sprites.art.figures.materials import ROSE
from sprites.art.figures.pose import Pose
from sprites.art.scenery.shapes import dots, eye
from sprites.art.svg import Picture, box, ellipse, fill, line, mirrored, place, shaded, star
from sprites.art.table.kit import SILVER, SNOW, dot, flat, gloss, tube
from sprites.palette import (
    BLUE,
    BROWN,
    CREAM,
    GOLD,
    GREEN,
    INK,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SKIN,
    TEAL,
    WHITE,
    WOOD,
    Material,
)

_DOWN = Material("#fff8b8", "#ffe45c", "#f0b432")


def _tin_whistle() -> str:
    pipe = shaded(
        "M-12-50H12V66L17 80H-17L-12 66Z",
        SILVER,
        dots([(0, y) for y in (-16, 4, 24, 44)], 5, INK) + line("M-14 64h28", GOLD.base, 5),
        4,
    )
    lip = shaded(
        "M-15-34V-62L-9-84H9L15-62V-34Z", RED, flat(box(-6, -58, 12, 9, 2), INK, 1) + gloss("M-6-76l-3 12", 3), 3
    )
    wing = shaded("M4 0Q20-8 24-2Q20 14 4 10Z", TEAL, depth=2, width=2.4)
    bird = (
        line("M-5 18v12M5 18v8", INK, 3)
        + shaded("M14 4L34-14L32 8Z", BLUE, depth=2)
        + flat("M-18-10L-32-10L-22-4L-30 3L-17 2Z", ORANGE.base)
    )
    bird += shaded(ellipse(0, 0, 21, 20), BLUE, fill(ellipse(-6, 16, 14, 11), CREAM.base), 3) + wing + eye(-8, -6, 0.75)
    return inked(
        place(bird, 106, 48, 1.1, 8)
        + place(pipe + lip, 80, 104, 0.92, -116)
        + note(28, 60, 1.15, PINK, -12)
        + note(54, 28, 0.9, GOLD, 8)
        + note(116, 132, 0.9, PURPLE, 10)
    )


def _umbrella() -> str:
    canopy = "M-64 0C-62-62 62-62 64 0Q48-12 32 2Q16-10 0 4Q-16-10-32 2Q-48-12-64 0Z"
    panels = flat("M0-47Q-30-36-32 4H0ZM0-47Q30-36 32 4H70V-50Z", GOLD.base, 2.4) + gloss("M-50-16q6-14 18-20")
    handle = tube("M0-54V52", SILVER, 5) + tube("M0 42V56C0 74-26 74-26 56", WOOD, 9)
    rain = (
        boss_token(132, 26, 0.78, 20)
        + boss_token(24, 24, 0.6, -20)
        + drop(142, 128, 0.9)
        + drop(116, 142, 0.7)
        + drop(18, 108, 0.8)
    )
    return inked(place(handle + shaded(canopy, RED, panels, 6), 78, 84, 1, 12) + rain)


def _high_five() -> str:
    def paw(coat: Material) -> str:
        outline = "M-17 76V26Q-32 14-30-6Q-32-24-18-25Q-14-38 0-32Q14-38 18-25Q32-24 30-6Q32 14 17 26V76Q0 88-17 76Z"
        marks = (
            dot(0, -8, 36, WHITE)
            + paw_print(0, -2, 1.55, PINK.base)
            + line("M-18 46h14M18 58H4M-18 70h14", coat.shade, 5)
        )
        return shaded(outline, coat, marks, 4)

    burst = flat(star(80, 54, 48, 0.6, 10), GOLD.base) + fill(star(80, 54, 34, 0.6, 10), GOLD.light)
    return inked(burst + place(paw(SLATE), 106, 76, 0.92, -22) + place(paw(GINGER), 54, 76, 0.92, 22))


def _picnic() -> str:
    def gingham(left: int, top: int, right: int, bottom: int) -> str:
        threads = (
            "".join(f"M{x} {top}V{bottom}" for x in range(left, right, 18)),
            "".join(f"M{left} {y}H{right}" for y in range(top, bottom, 18)),
        )
        return "".join(line(it, RED.base, 9, 0.6) for it in threads)

    handle = tube("M32 84C28-8 132-8 128 84", WOOD, 8)
    bottle = place(
        shaded("M-8-34H8Q8-22 16-14V24H-16V-14Q-8-22-8-34Z", SNOW, depth=4) + flat(box(-10, -40, 20, 9, 3), BLUE.base),
        100,
        68,
        0.95,
        12,
    )
    food = fish(56, 66, 0.8, 66) + bottle + shaded(ellipse(126, 76, 14), GREEN, gloss("M119 72l4-4", 3), 3)
    weave = line("M16 108H146M16 122H146M16 136H146", WOOD.shade, 2.5) + line(
        "M38 94v14M122 94v14M46 122v14M114 122v14M34 108v14M126 108v14M80 136v12", WOOD.shade, 2.5
    )
    basket = shaded("M18 88H142L132 138Q130 149 118 149H42Q30 149 28 138Z", WOOD, weave, 6) + tube(
        "M16 88H144", WOOD, 9
    )
    cloth = shaded("M40 81H120L108 108L80 132L52 108Z", SNOW, gingham(44, 88, 124, 136), 3)
    return inked(handle + food + basket + cloth)


def _duckling() -> str:
    feet = mirrored(shaded("M66 134L48 150Q62 154 74 149Z", ORANGE, depth=2), 80)
    wing = shaded("M54 100Q30 96 18 76Q10 92 20 100Q20 112 52 116Z", _DOWN, depth=3)
    body = shaded(ellipse(80, 114, 33, 28), _DOWN)
    ring = shaded(
        "M34 116Q36 104 50 108Q80 118 110 108Q124 104 126 116Q128 138 80 140Q32 138 34 116Z",
        SNOW,
        line("M52 104l-8 34M80 110v34M108 104l8 34", RED.base, 14),
        3,
    )
    head = shaded(ellipse(80, 66, 43, 36), _DOWN)
    shell = shaded(
        "M-34 4C-34-36 34-36 34 4L23-4L12 7L0-4L-12 7L-23-4Z",
        SNOW,
        dots([(-12, -14), (8, -18), (18, -10)], 2.6, TEAL.light),
        4,
    )
    bill = flat("M70 82Q80 102 90 82Z", "#8c2747") + shaded(
        "M63 82Q70 78 74 74Q80 71 86 74Q90 78 97 82Q80 91 63 82Z", ORANGE, depth=2, width=2.4
    )
    features = place(eyes(Pose.IDLE, BLUE.light, 21), 80, 66) + place(blush(31), 80, 81) + bill
    return feet + mirrored(wing, 80) + body + ring + head + features + place(shell, 86, 36, 1, 12)


def _guinea_pig() -> str:
    ears = mirrored(shaded("M48 36Q22 14 12 40Q16 58 38 52Z", SKIN, fill(ellipse(27, 40, 8, 6), ROSE), 3), 80)
    patches = fill("M70 10Q72 60 52 76Q30 88 0 80V10Z", GINGER.base) + fill(
        "M90 10Q88 60 108 76Q130 88 160 80V10Z", BROWN.light
    )
    outline = "M80 26C116 26 128 50 130 68C158 80 154 108 140 116C140 142 110 146 80 146C50 146 20 142 20 116C6 108 2 80 30 68C32 50 44 26 80 26Z"
    bib = flat("M44 112Q80 124 116 112Q112 142 80 144Q48 142 44 112Z", TEAL.base) + dots(
        [(62, 129), (98, 129), (80, 136)], 3, WHITE
    )
    body = shaded(outline, CREAM, patches + bib + mirrored(line("M20 116Q44 124 62 108", INK, 2.6), 80), 6)
    quiff = shaded("M66 32L60 14L74 20L80 7L87 20L100 14L94 32Q80 38 66 32Z", CREAM, depth=2, width=2.6)
    mouthful = (
        flat(ellipse(80, 98, 13, 8), "#8c2747")
        + place(shaded("M-9 0H9L5 14Q20 18 22 34Q8 34 0 26Q-8 34-22 34Q-20 18-5 14Z", SCALES, depth=3), 80, 97, 1, -18)
        + flat(box(74, 91, 12, 9, 2), WHITE, 2)
    )
    features = (
        place(eyes(Pose.IDLE, WOOD.light, 26), 80, 63)
        + place(blush(34), 80, 94, 1.45)
        + place(muzzle(Pose.IDLE, ROSE), 80, 81, 1.4)
    )
    return ears + mirrored(shaded(ellipse(48, 146, 13, 7), SKIN, depth=2), 80) + body + quiff + mouthful + features


def pictures() -> dict[str, Picture]:
    loot = {"tin-whistle": _tin_whistle(), "umbrella": _umbrella(), "high-five": _high_five(), "picnic": _picnic()}
    companions = {"duckling": _duckling(), "guinea-pig": _guinea_pig()}
    return loot_pictures(loot) | companion_pictures(companions)
