"""Trees, leaves and flowers around the board."""

from sprites.art.scenery.shapes import (
    DEEP_LEAF,
    ICE,
    LIME,
    OLD_WOOD,
    ROSE,
    SEA_LEAF,
    cord,
    dots,
    fan,
    flower,
    footing,
    glow,
    hibiscus,
    leaf,
    prop,
    split_leaf,
)
from sprites.art.svg import Picture, ellipse, fill, line, place, puff, shaded, silhouette
from sprites.palette import BROWN, CREAM, INK, LEAF, LEAF_INK, ORANGE, PINK, RED, WHITE, WOOD, Material

_FRONDS = ((40, 0.8), (-56, 0.82), (2, 1), (-25, 0.97))


def palm() -> Picture:
    rings = line("".join(f"M-26 {y}q24 12 50 0" for y in range(-152, 0, 23)), WOOD.shade)
    body = shaded("M-16-2Q-20-92 2-176L20-172Q6-92 16-2Q0 8-16-2Z", WOOD, rings, depth=7)
    rib = line("M6 0Q56-28 104 12", "#b9f27a", 2.5, 0.8)
    frond = shaded("M0 0Q56-50 116 22L94 12L90 2L82 10L62 6L60-4L50 5Q24 2 0 8Z", LEAF, rib, ink=LEAF_INK)
    for angle, size in _FRONDS:
        body += place(frond, 10, -182, size, angle) + place(frond, 10, -182, size, 3 - angle, flip=True)
    body += shaded(ellipse(0, -168, 11), BROWN, depth=3) + shaded(ellipse(21, -166, 11), BROWN, depth=3)
    return prop(270, 290, footing(40) + silhouette(body, LEAF_INK, 1.4))


def fern() -> Picture:
    return prop(96, 66, footing(30) + silhouette(fan(leaf(48, 17, LEAF), (-58, 58, -28, 28, 0)), LEAF_INK, 1), 11)


def jungle_tree() -> Picture:
    trunk = (
        "M-30 2Q-12-14-12-60Q-12-110-44-150L-28-158L-2-124L22-164L38-154Q12-110 12-60Q12-14 32 2Q14 4 6-4Q-4 8-12-2Z"
    )
    body = shaded(trunk, OLD_WOOD, line("M-14-24Q14-34 14-50M-14-66Q14-76 16-94", LEAF.base, 5), depth=6)
    for x, drop in ((-62, 44), (-40, 66), (52, 54)):
        sprigs = place(leaf(17, 10, LIME), x, drop - 160, turn=170) + place(leaf(15, 9, LIME), x, drop - 180, turn=115)
        body += cord(f"M{x}-160q-5 {drop // 2} 0 {drop}", LEAF.base, 2, LEAF_INK) + sprigs
    for x, y, rx, ry, green in (
        (-48, -166, 42, 22, DEEP_LEAF),
        (48, -168, 42, 22, DEEP_LEAF),
        (0, -206, 58, 28, LEAF),
        (-6, -170, 36, 18, LEAF),
    ):
        tufts = line(f"M{x - 22} {y - 4}q5 6 11 1M{x + 4} {y - 10}q5 6 11 1", "#d4f98a", 3, 0.7)
        body += shaded(puff(x, y, rx, ry, 10, x), green, tufts, depth=8, ink=LEAF_INK)
    body += flower(34, -208, 1, "#ff7f9e", LEAF_INK) + flower(-60, -168, 0.85, "#ffe14d", LEAF_INK, RED.base)
    return prop(210, 274, footing(40) + silhouette(body, LEAF_INK, 1.4))


def big_leaves() -> Picture:
    body = ""
    for x, y, turn, size, green in (
        (-6, -62, -10, 1, DEEP_LEAF),
        (14, -36, 34, 0.85, SEA_LEAF),
        (-10, -18, -42, 0.8, LEAF),
    ):
        body += cord(f"M0 0Q0 {y // 2} {x} {y - 8}", LEAF.base, 3, LEAF_INK) + place(
            split_leaf(green), x, y, size, turn
        )
    return prop(128, 142, footing(26) + silhouette(body, LEAF_INK, 1.2), 11)


def jungle_flower() -> Picture:
    stems = cord("M0 0Q-12-40-8-76M0 0Q12-20 16-40", LEAF.base, 3.5, LEAF_INK) + fan(leaf(42, 18, LEAF), (-52, 56, -14))
    blooms = place(hibiscus(PINK), -8, -82, 1.05) + place(hibiscus(ORANGE), 18, -42, 0.7, 30)
    return prop(92, 126, footing(26) + silhouette(stems + blooms, INK, 1), 11)


def lily_pad(radius: float) -> str:
    outline = "M0 0L30 12C10 26-40 20-40 0C-40-24 40-24 40-2Z"
    veins = line("M0 0L-28-6M0 0L-18 12M0 0L-4-14M0 0L22-10", "#d4f98a", 1.8, 0.6)
    pad = shaded(outline, LEAF, veins, depth=3, width=2.4, ink=LEAF_INK)
    return place(fill(ellipse(0, 3, 49, 23), WHITE, 0.28) + pad, scale=radius / 40)


def lotus() -> Picture:
    petals = fan(leaf(34, 20, PINK, "#a23a80"), (-72, 72, -38, 38)) + fan(leaf(36, 20, ROSE, "#a23a80"), (-16, 16))
    return prop(116, 76, lily_pad(44) + place(petals + leaf(26, 18, CREAM, "#a23a80"), -3, 2), 32)


def _mushroom(material: Material) -> str:
    spots = dots([(-12, -46), (6, -53), (16, -41)], 4, WHITE, 0.9, squash=0.8)
    stalk = shaded("M-8 0Q-4-16-6-36H6Q5-16 9 0Q0 4-8 0Z", CREAM, depth=3, width=2.6)
    return stalk + shaded("M-27-34Q-24-62 0-62Q24-62 27-34Q0-25-27-34Z", material, spots, depth=4, width=2.6)


def mushrooms() -> Picture:
    caps = place(_mushroom(ICE), -7, -2, turn=-6) + place(_mushroom(ROSE), 17, 2, 0.62, 14)
    return prop(116, 116, glow(0, -42, 56, "#9ff4ff", 0.55) + footing(26) + silhouette(caps, INK, 1))


def coral() -> Picture:
    branches = "M0 0V-50M0-14Q-22-16-22-40M0-24Q20-26 20-52M-21-28Q-32-28-33-22M16-34Q30-32 31-40M0-38Q-10-42-10-58"
    body = cord(branches, RED.light, 8) + place(line(branches, "#ffc4b0", 2.4), -1.5, -1.5)
    return prop(88, 82, footing(26) + body + place(fan(leaf(24, 10, SEA_LEAF), (-56, 56, 14)), 0, 4))


def pictures() -> dict[str, Picture]:
    plants = (palm, fern, jungle_tree, big_leaves, jungle_flower, lotus, mushrooms, coral)
    return {f"props/{plant.__name__.replace('_', '-')}": plant() for plant in plants}
