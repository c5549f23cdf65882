"""Low obstacles: two kinds of bush for each island, each drawn about its foot."""

from sprites.art.scenery.festival import lantern
from sprites.art.scenery.shapes import (
    DEEP_LEAF,
    LIME,
    ROSE,
    SEA_LEAF,
    Point,
    fan,
    flower,
    glow,
    hibiscus,
    leaf,
    shell,
    split_leaf,
)
from sprites.art.svg import (
    Picture,
    board_sprite,
    ellipse,
    fill,
    line,
    place,
    puff,
    shaded,
    shadow,
    silhouette,
    sparkle,
    star,
)
from sprites.palette import BROWN, CREAM, GOLD, INK, LEAF, LEAF_INK, ORANGE, PINK, PURPLE, RED, WHITE, Material

_NIGHT_INK = "#25285c"
_NIGHT_LEAF = Material("#2fb5b4", "#1c8497", "#1c5a80")
_EVERGREEN = Material("#5fd49a", "#249a78", "#186664")
_HEATHER = Material("#e866b4", "#b83c98", "#7f2a7c")
_OLIVE = Material("#8fc254", "#569a48", "#356e48")


def _berries(points: list[Point], material: Material, radius: float = 5) -> str:
    return "".join(
        shaded(ellipse(x, y, radius), material, fill(ellipse(x - 1.6, y - 1.8, 1.4), WHITE), depth=1.5, width=1.8)
        for x, y in points
    )


def _round_shrub() -> str:
    under = shaded(puff(0, -20, 47, 21, 11, 0.14), Material("#45b955", "#2a9a4f", "#1b7350"), depth=8, ink=LEAF_INK)
    crown = shaded(puff(-2, -41, 37, 20, 9, 0.18), Material("#9be85f", "#4cc052", "#2f9f4f"), depth=7, width=0)
    lit = line("M-28-43q5 6 11 1M-14-56q5 6 11 1M-4-35q5 6 11 1", "#d4f98a", 3, 0.8)
    return under + crown + lit + line("M-32-15q5 6 11 1M4-9q5 6 11 1", "#1b7350", 3)


def blossom_bush() -> str:
    blooms = ((22, -52, 1.1), (35, -29, 0.75), (-22, -16, 0.7))
    return _round_shrub() + "".join(flower(x, y, size, "#ff7f9e", LEAF_INK) for x, y, size in blooms)


def daisy_bush() -> str:
    blooms = ((-24, -50, 0.95), (14, -56, 0.65), (28, -22, 0.85), (-34, -22, 0.6))
    shrub = place(_round_shrub(), flip=True)
    return shrub + "".join(flower(x, y, size, WHITE, LEAF_INK) for x, y, size in blooms)


def hibiscus_bush() -> str:
    body = shaded(puff(0, -20, 45, 20, 11), DEEP_LEAF, depth=8, ink=LEAF_INK)
    body += place(fan(leaf(52, 24, DEEP_LEAF), (-84, 84, -62, 62, -38, 38, -13, 13)), 0, -24)
    for x, y, turn in ((-10, -26, -30), (12, -24, 40), (-8, -12, -84), (8, -10, 92)):
        body += place(split_leaf(LEAF), x, y, 0.6, turn)
    blooms = ((-22, -34, 0.64, RED), (22, -44, 0.52, ORANGE), (12, -13, 0.5, RED))
    return body + "".join(place(hibiscus(colour), x, y, size, x) for x, y, size, colour in blooms)


def fern_bush() -> str:
    mound = shaded(puff(0, -17, 44, 17, 11), DEEP_LEAF, depth=8, ink=LEAF_INK)
    back = place(fan(leaf(54, 26, DEEP_LEAF), (-78, 78, -52, 52, -26, 26, 0)), 0, -20)
    middle = place(fan(leaf(46, 22, SEA_LEAF), (-64, 64, -36, 36, -12, 12)), 0, -9)
    heart = place(fan(leaf(30, 16, LIME), (-62, 62)) + fan(leaf(32, 15, PINK, INK), (-26, 26, 0)), 0, -3)
    return mound + back + middle + heart


def sea_grape_bush() -> str:
    body = shaded(puff(0, -28, 44, 27, 11), DEEP_LEAF, depth=8, ink=LEAF_INK)
    veins = line("M0 9V-7M0 3l-6-5M0 3l6-5", "#e4ffc9", 1.6, 0.6)
    pad = shaded(ellipse(0, 0, 14, 13), SEA_LEAF, veins, depth=3, width=2.2, ink=LEAF_INK)
    for x, y in ((0, -58), (-21, -52), (21, -52), (-37, -33), (37, -33), (-12, -35), (13, -36), (-30, -13), (30, -13)):
        body += place(pad, x, y, turn=x * 1.6)
    return body + place(pad, 0, -11) + _berries([(17, -18), (12, -26), (22, -27), (-24, -33), (-18, -27)], PURPLE)


def dune_bush() -> str:
    blades = place(fan(leaf(56, 12, LIME), (-58, 58, -40, 40, -22, 22, -4, 8)), 0, -20)
    lit = line("M-8-43q4 5 9 1M-34-24q4 5 9 1M24-26q4 5 9 1", "#dcf59a", 2.6, 0.8)
    clumps = "".join(
        shaded(puff(x, y, rx, ry, 9, x), _OLIVE, depth=6, width=2.4, ink=LEAF_INK)
        for x, y, rx, ry in ((0, -33, 30, 20), (-24, -17, 25, 16), (23, -16, 26, 16))
    )
    return (
        blades
        + clumps
        + lit
        + _berries([(14, -42), (-16, -16), (-23, -11), (36, -15)], RED, 4.4)
        + shell(8, -5, 12, CREAM, 0.75)
    )


def lantern_bush() -> str:
    under = shaded(puff(0, -20, 47, 20, 13), _NIGHT_LEAF, depth=8, ink=_NIGHT_INK)
    crowns = "".join(
        shaded(puff(x, y, rx, ry, 8, x), SEA_LEAF, depth=6, width=2.2, ink=_NIGHT_INK)
        for x, y, rx, ry in ((2, -52, 22, 16), (-24, -38, 20, 14), (25, -35, 20, 14))
    )
    bulbs: list[Point] = [(-26, -41), (6, -55), (29, -33), (-4, -20), (-32, -14), (22, -10)]
    lights = "".join(glow(x, y, 14, "#9ff4ff", 0.9) + sparkle(x, y, 0.85) for x, y in bulbs)
    return under + crowns + lights


def heather_bush() -> str:
    spike = shaded(puff(0, -44, 6, 12, 7), ROSE, depth=2, width=2)
    body = place(fan(spike, (-58, -28, 2, 30, 58)), 0, -18) + shaded(puff(0, -19, 47, 19, 13), _HEATHER, depth=9)
    for x, y, rx, ry in ((0, -39, 32, 16), (-23, -21, 22, 14), (22, -19, 23, 14)):
        tufts = line(f"M{x - 12} {y - 5}q4 5 9 1M{x + 3} {y}q4 5 9 1", "#ffb8dc", 2.6, 0.8)
        body += shaded(puff(x, y, rx, ry, 9, x), _HEATHER, tufts, depth=6, width=2.2)
    return body + "".join(flower(x, y, 0.6, WHITE, INK) for x, y in ((16, -44), (-32, -15), (2, -9)))


def _night_shrub() -> str:
    under = shaded(puff(0, -20, 47, 21, 11, 0.14), _EVERGREEN._replace(light=_EVERGREEN.base), depth=8, ink=_NIGHT_INK)
    crown = shaded(puff(0, -42, 35, 20, 9, 0.18), _EVERGREEN, depth=7, width=0)
    return under + crown + line("M-24-48q5 6 11 1M2-55q5 6 11 1", "#b4f5c8", 3, 0.8)


def festive_bush() -> str:
    string = line("M-44-38Q0-18 44-40", _NIGHT_INK, 2.2)
    hung = ((-28, -21, RED), (0, -16, GOLD), (28, -22, PINK))
    return _night_shrub() + string + "".join(place(lantern(paper), x, y, 0.86) for x, y, paper in hung)


def moonflower_bush() -> str:
    bloom = shaded(puff(0, 0, 10, 10, 5, 0.94), CREAM, fill(star(0, 0, 7, 0.4), GOLD.base), 2, 2, _NIGHT_INK)
    blooms = ((-24, -24, 1.05), (20, -44, 0.9), (12, -14, 0.7), (36, -22, 0.6))
    return place(_night_shrub(), flip=True) + "".join(place(bloom, x, y, size, x) for x, y, size in blooms)


def pineapple_bush() -> str:
    mound = shaded(puff(0, -18, 45, 18, 11), DEEP_LEAF, depth=8, ink=LEAF_INK)
    blades = place(fan(leaf(54, 20, LEAF), (-76, 76, -52, 52, -28, 28, 0)), 0, -16)
    skin = line("M-12-6l18 18M-8-14l20 20M12-6l-18 18M8-14l-20 20", GOLD.shade, 1.6)
    fruit = place(fan(leaf(17, 9, LIME), (-36, 36, 0)), 0, -10) + shaded(ellipse(0, 0, 11, 13), GOLD, skin, 2, 2.2)
    front = place(fan(leaf(26, 14, LEAF), (-70, 70)), 0, -2)
    return mound + blades + place(fruit, -18, -21, turn=-14) + place(fruit, 17, -24, 1.1, 12) + front


def sunflower_bush() -> str:
    head = fan(shaded(ellipse(0, -10, 4.4, 6), GOLD, depth=1, width=1.6, ink=LEAF_INK), range(0, 360, 40))
    head += shaded(ellipse(0, 0, 6.5), BROWN, depth=2, width=1.6)
    blooms = ((-22, -46, 1), (24, -36, 0.9), (-6, -16, 0.72))
    return _round_shrub() + "".join(place(head, x, y, size, x) for x, y, size in blooms)


def _on_square(bush: str, ink: str) -> Picture:
    """Squashed a little, so that it plainly hides nothing on the square behind."""
    low = f'<g transform="scale(1.03 .89)">{bush}</g>'
    return board_sprite(shadow(55) + place(silhouette(low, ink, 2.1), 80, 199))


def pictures() -> dict[str, Picture]:
    kinds = {
        "beach": (blossom_bush, daisy_bush),
        "jungle": (hibiscus_bush, fern_bush),
        "cove": (sea_grape_bush, dune_bush),
        "volcano": (lantern_bush, heather_bush),
        "moon": (festive_bush, moonflower_bush),
        "village": (pineapple_bush, sunflower_bush),
    }
    return {
        f"things/{scenery}-bush-{number}": _on_square(bush(), INK if scenery in ("volcano", "moon") else LEAF_INK)
        for scenery, bushes in kinds.items()
        for number, bush in enumerate(bushes)
    }
