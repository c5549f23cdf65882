"""Small creatures that join a cat, each filling a square. The packs draw more of their own."""

from sprites.art.cats.shapes import Curve, rings, tube, tufts
from sprites.art.figures.features import blush, eyes, mouth, muzzle
from sprites.art.figures.materials import ROSE, STEEL
from sprites.art.figures.pose import Point, Pose
from sprites.art.figures.strokes import gleam, gold_star, limb
from sprites.art.svg import (
    Picture,
    blurred,
    box,
    ellipse,
    fill,
    line,
    mirrored,
    place,
    puff,
    shaded,
    silhouette,
    sparkle,
    star,
)
from sprites.palette import (
    BLUE,
    BROWN,
    CREAM,
    GOLD,
    INK,
    LEAF,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SKIN,
    TEAL,
    WOOD,
    Material,
)

_LIME = Material("#dcfa6e", "#a2e03c", "#5fb238")
_DUSK = Material("#b9a5e0", "#8f78c4", "#68539e")
_NAVY = Material("#5c86e8", "#3558c4", "#283c94")
_SKY = Material("#c4ebff", "#86ccff", "#529be6")
_LAMP = Material("#ffffff", "#fff08a", "#ffc933")


def happy_face(x: float, y: float, iris: str, spread: float = 18, scale: float = 1) -> str:
    return place(
        eyes(Pose.IDLE, iris, spread) + place(blush(spread + 7), 0, 14) + place(mouth(Pose.IDLE), 0, 11), x, y, scale
    )


def _sticky_limb(root: Point, tip: Point, turn: float) -> str:
    pads = "".join(shaded(ellipse(x, y, 4.6), ORANGE, depth=1, width=2.2) for x, y in ((-8, -4), (8, -4), (0, -9)))
    return place(pads, *tip, turn=turn) + shaded(limb(root, tip, 7, 6), _LIME, depth=2)


def _gecko() -> str:
    tail: Curve = ((84, 128), (150, 160), (158, 96), (132, 104))
    spots = fill(ellipse(30, 70, 3) + ellipse(118, 68, 3) + ellipse(64, 22, 3) + ellipse(80, 22, 2.4), _LIME.shade)
    head = "M20 70Q18 16 74 16Q130 16 128 70Q124 98 74 100Q24 98 20 70Z"
    band = shaded("M14 36Q74 18 134 36V47Q74 29 14 47Z", RED, depth=2, width=2.4)
    return silhouette(
        shaded(tube(tail, 12, 4), _LIME, line(rings(tail, 14, (0.25, 0.4, 0.55, 0.72)), LEAF.base, 4), 3)
        + mirrored(_sticky_limb((62, 128), (44, 139), -112), 74)
        + _sticky_limb((60, 106), (28, 108), -70)
        + _sticky_limb((88, 108), (108, 110), 80)
        + shaded(ellipse(74, 115, 23, 29), _LIME, fill(ellipse(75, 119, 13, 21), CREAM.base), 4)
        + shaded("M116 38Q130 14 148 20Q144 34 128 40Q146 42 149 56Q130 58 116 42Z", RED, depth=2)
        + shaded(head, _LIME, spots + band)
        + mirrored(shaded(ellipse(46, 60, 16, 17), CREAM, depth=2, width=2.4), 74)
        + place(eyes(Pose.IDLE, "#ffab2e", 22.5), 74, 61, 1.2)
        + place(blush(33), 75, 84)
        + fill(ellipse(70, 72, 1.5) + ellipse(78, 72, 1.5), INK)
        + place(mouth(Pose.IDLE), 74, 79, 1.35),
        extra=2.4,
    )


def _beetle() -> str:
    antler = "M64 66Q42 54 52 32Q58 24 70 27Q62 32 62 39L71 40L63 48Q66 55 76 58Z"
    leg = shaded(limb((56, 132), (42, 148), 6, 6), _NAVY, depth=2) + shaded(limb((44, 116), (20, 126), 5, 5), _NAVY)
    arm = shaded(tube(((50, 102), (14, 96), (24, 56), (38, 24)), 6.5, 5), _NAVY, depth=2)
    weight = shaded(box(9, 12, 10, 22, 4), RED, depth=2) + shaded(box(17, 6, 13, 34, 5), RED, gleam("M22 12v9", 2.5), 3)
    belly = shaded(ellipse(80, 122, 24, 28), _SKY, line("M56 124q24 8 48 0M56 135q24 8 48 0", BLUE.shade, 2), 3, 2.4)
    return silhouette(
        mirrored(leg + arm, 80)
        + shaded(ellipse(80, 116, 44, 33), BLUE, belly + gleam("M44 118q1 9 7 15"))
        + shaded(box(24, 13, 112, 7, 3), STEEL, depth=2, width=2.4)
        + mirrored(weight + shaded(ellipse(39, 19, 7), _NAVY, depth=2) + shaded(antler, ORANGE, depth=2), 80)
        + shaded(ellipse(80, 86, 42, 31), BLUE, gleam("M50 74q6-10 18-12", 4, 0.9))
        + happy_face(81, 85, "#8fe6ff"),
        extra=2.4,
    )


def _owlet() -> str:
    down = line("M62 116q5 7 10 0M88 116q5 7 10 0M75 127q5 7 10 0", _DUSK.base, 2.6)
    disc = "M80 58Q62 38 42 50Q24 66 36 90Q50 108 80 102Q110 108 124 90Q136 66 118 50Q98 38 80 58Z"
    wing = shaded("M30 80Q4 92 8 120L16 116L19 127L26 121L34 130Q44 104 30 80Z", PURPLE, depth=3)
    tuft = shaded("M30 52Q18 30 24 12L34 20L37 12Q50 20 60 28Z", PURPLE, depth=3)
    foot = shaded(puff(60, 146, 11, 4, 5), ORANGE, depth=1.5, width=2.4)
    plumage = fill(ellipse(80, 128, 34, 30), CREAM.base) + down + fill(disc, CREAM.light)
    return silhouette(
        mirrored(tuft, 80)
        + shaded(ellipse(80, 83, 58, 63), _DUSK, plumage, 6)
        + mirrored(wing + foot, 80)
        + place(eyes(Pose.IDLE, "#ffc933", 15), 80, 74, 1.5)
        + place(blush(36), 80, 93)
        + shaded("M72 86Q80 79 88 86Q86 96 80 100Q74 96 72 86Z", ORANGE, depth=2, width=2.4)
        + gold_star(80, 37, 15),
        extra=2.4,
    )


def _bat() -> str:
    ribs = line("M22 62L20 112M22 62L40 118", PURPLE.shade, 2.4)
    wing = shaded("M60 100Q34 88 22 58Q4 84 7 126Q16 112 24 130Q34 116 44 134Q52 122 62 128Z", PURPLE, ribs, 3)
    ear = shaded("M42 54Q26 28 36 7Q62 14 70 38Z", WOOD, fill("M47 44Q37 30 41 17Q55 23 60 38Z", ROSE), 3)
    seeds = fill(
        "".join(ellipse(x, y, 1.3, 2) for x, y in ((72, 120), (81, 123), (89, 119), (77, 131), (85, 131))), CREAM.base
    )
    return silhouette(
        mirrored(wing + ear + shaded(ellipse(68, 147, 7, 5), BROWN, depth=1), 80)
        + shaded(tufts(80, 117, 25, 25, 12, 4, 2), WOOD)
        + shaded(tufts(80, 66, 40, 32, 15, 5, 2), WOOD, fill(ellipse(80, 86, 20, 16), SKIN.light))
        + place(eyes(Pose.IDLE, "#c58bff", 19), 80, 65, 1.05)
        + place(blush(30), 80, 80)
        + place(muzzle(Pose.CHEER, BROWN.base), 80, 77, 1.05)
        + shaded("M80 111Q102 104 99 122Q94 138 80 143Q66 138 61 122Q58 104 80 111Z", RED, seeds, 3)
        + shaded("M68 106L77 107L80 101L84 107L93 106L87 114L80 112L73 115Z", LEAF, depth=1, width=2)
        + mirrored(shaded(ellipse(60, 122, 6), WOOD, depth=2, width=2.4), 80),
        extra=2.4,
    )


def _hedgehog() -> str:
    scales = line("M50 40q6 7 12 0q6 7 12 0q6 7 12 0q6 7 12 0q6 7 12 0M62 29q6 7 12 0q6 7 12 0q6 7 12 0", WOOD.shade, 2)
    cap = shaded(box(76, 8, 8, 16, 3), BROWN, depth=2) + shaded(
        "M42 52Q42 19 80 19Q118 19 118 52Q80 44 42 52Z", WOOD, scales, 4
    )
    lemon = fill(ellipse(119, 120, 13), GOLD.light) + line("M119 109v22M109 115l20 10M109 125l20-10", GOLD.shade, 2)
    inlay = shaded(ellipse(119, 120, 21), TEAL, lemon, 3, 2.2)
    return silhouette(
        shaded(tufts(78, 86, 55, 50, 19, 16), BROWN, line(tufts(78, 86, 46, 42, 19, 14), WOOD.base, 2.2))
        + mirrored(shaded(ellipse(62, 146, 12, 7), SKIN, depth=2), 78)
        + shaded(ellipse(78, 120, 31, 26), SKIN, fill(ellipse(78, 124, 18, 18), CREAM.light), 4)
        + shaded(ellipse(45, 120, 9), SKIN, depth=2)
        + mirrored(shaded(ellipse(40, 62, 9), SKIN, fill(ellipse(40, 62, 4.5), ROSE), 2), 79)
        + shaded(ellipse(79, 78, 41, 33), SKIN, depth=4)
        + place(eyes(Pose.IDLE, "#d08a4a", 19), 80, 75)
        + place(blush(29), 80, 89)
        + place(muzzle(Pose.IDLE, INK), 80, 87, 1.25)
        + cap
        + shaded(star(119, 120, 31, 0.87, 16), STEEL, inlay, 3, 2.6),
        extra=2.4,
    )


def _glow_snail() -> str:
    whorl = line("M104 88a6 6 0 0 1 12 0a13 13 0 0 1-26 0a21 21 0 0 1 42 0a29 29 0 0 1-29 29", ORANGE.base, 4.5)
    feeler = shaded(limb((0, 0), (0, -22), 4, 2.5), TEAL, depth=1) + shaded(ellipse(0, -25, 6.5), PINK, depth=2)
    body = "M9 84Q9 54 42 54Q74 54 74 86Q74 116 100 122Q134 124 151 142Q152 150 140 150H46Q18 150 20 118Q9 104 9 84Z"
    lantern = (
        line(ellipse(106, 25, 10), INK, 8)
        + line(ellipse(106, 25, 10), GOLD.base, 3.5)
        + shaded(ellipse(106, 88, 42), _LAMP, whorl + gleam("M78 72q5-10 14-14", 4, 1), 6)
        + shaded("M80 54Q86 34 106 33Q126 34 132 54Q106 47 80 54Z", ORANGE, depth=3)
    )
    snail = (
        place(feeler, 30, 60, turn=-16)
        + place(feeler, 52, 60, turn=12)
        + shaded(body, TEAL, line("M30 142H140", TEAL.light, 4))
        + happy_face(41, 84, "#6f8cff", 16, 0.92)
    )
    glow = blurred(fill(ellipse(104, 82, 44, 50), GOLD.light, 0.8), 4)
    return glow + silhouette(lantern + snail, extra=2.4) + sparkle(143, 30, 1, GOLD.light) + sparkle(76, 18, 0.7)


def pictures() -> dict[str, Picture]:
    drawings = {
        "gecko": _gecko(),
        "beetle": _beetle(),
        "owlet": _owlet(),
        "bat": _bat(),
        "hedgehog": _hedgehog(),
        "glow-snail": _glow_snail(),
    }
    return {f"companions/{name}": Picture(160, 160, drawing) for name, drawing in drawings.items()}
