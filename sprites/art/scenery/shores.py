"""The land and shallows around the board, in the coordinates that `sprites/sceneries.py` gives."""

import math
import random
from typing import NamedTuple

from sprites.art.scenery.festival import LAMPLIGHT, garland
from sprites.art.scenery.plants import lily_pad
from sprites.art.scenery.shapes import (
    BASALT,
    DEEP_LEAF,
    ICE,
    LAVA,
    LIME,
    OLD_WOOD,
    ROSE,
    RUIN,
    SEA_LEAF,
    Point,
    blob,
    cord,
    dots,
    faded,
    fan,
    flower,
    leaf,
    paw,
    scallops,
    scatter,
    shard,
    shell,
    smooth,
    split_leaf,
    starfish,
)
from sprites.art.svg import (
    Picture,
    blurred,
    box,
    clip,
    ellipse,
    fill,
    line,
    place,
    polygon,
    puff,
    shaded,
    sparkle,
)
from sprites.palette import (
    BLUE,
    CREAM,
    GOLD,
    INK,
    LEAF,
    LEAF_INK,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    TEAL,
    WHITE,
    WOOD,
    Material,
)
from sprites.sceneries import SHORE

_RIM = box(466, 155, 988, 794, 20)
_CLIFF = box(467, 170, 986, 808, 22)


class Coast(NamedTuple):
    """The colours from the open sea inwards, and the ovals of land that jut out from the main island."""

    shallows: tuple[str, str]
    foam: str
    wet: str
    dry: str
    seed: int
    headlands: tuple[tuple[int, int, int, int], ...]


_COASTS = {
    "beach": Coast(("#3fd0e6", "#7ff0e4"), WHITE, "#e6b877", "#ffe9b3", 7, ((1420, 146, 128, 56), (470, 170, 96, 62))),
    "jungle": Coast(
        ("#3fe0b4", "#9af5c8"), "#e4fff0", "#c9a868", "#2f9659", 21, ((490, 146, 132, 60), (1450, 160, 104, 66))
    ),
    "cove": Coast(
        ("#b4c8ff", "#b4f4ff"), "#fff6e6", "#dc9468", "#ffcd94", 33, ((486, 146, 134, 62), (1480, 210, 76, 104))
    ),
    "volcano": Coast(("#7f6cf0", "#62c4f5"), "#c4f8ff", "#43357c", "#6c58ac", 48, ((488, 150, 138, 56),)),
    "moon": Coast(
        ("#3d86c9", "#63b8e0"), "#cdeeff", "#27506f", "#356b85", 57, ((480, 150, 120, 58), (1440, 150, 120, 58))
    ),
    "village": Coast(
        ("#4fe6dc", "#a6fbe6"), WHITE, "#f5dfae", "#8fd868", 64, ((476, 160, 110, 62), (1470, 930, 84, 70))
    ),
}


def _land(coast: Coast, grow: float, variant: int = 0, steps: int = 64) -> str:
    seed = coast.seed + variant
    capes = "".join(blob(x, y, rx + grow, ry + grow, 5, seed + x, 2.4, 16) for x, y, rx, ry in coast.headlands)
    return blob(960, 564, 584 + grow, 440 + grow, 9, seed, 11, steps) + capes


def _coast(coast: Coast) -> str:
    outer, inner = coast.shallows
    water = blurred(fill(blob(960, 550, 715, 520, 24, coast.seed, 4), outer, 0.55), 14)
    water += fill(blob(960, 556, 684, 500, 16, coast.seed + 1, 5), inner, 0.35) + fill(_land(coast, 50, 2), inner, 0.6)
    water += line(blob(960, 566, 628, 480, 9, coast.seed + 3, 8), coast.foam, 3.5, 0.55)
    # The mask takes the water down to nothing before the picture ends.
    edge = blurred(fill(box(214, 30, 1492, 1020, 150), WHITE), 9)
    body = f'<mask id="shallows">{edge}</mask><g mask="url(#shallows)">{water}</g>'
    return body + _strand(coast)


def _banded_coast(coast: Coast) -> str:
    """Shallows in flat bands make a file of less than half the size."""
    outer, inner = coast.shallows
    water = fill(blob(960, 548, 730, 524, 14, coast.seed, 4.5), outer, 0.22)
    water += fill(blob(960, 554, 690, 504, 14, coast.seed + 1, 5), outer, 0.4) + fill(_land(coast, 50, 2), inner, 0.55)
    return water + line(blob(960, 566, 628, 480, 9, coast.seed + 3, 8), coast.foam, 3.5, 0.55) + _strand(coast)


def _strand(coast: Coast) -> str:
    body = place(fill(_land(coast, 19, 4, 120), coast.foam, 0.95), 0, 6)
    body += place(fill(_land(coast, 3), coast.wet), 0, 9) + fill(_land(coast, 0), coast.dry)
    grains = dots(scatter(coast.seed, 900, 360, 80, 1560, 1010), 2.4, coast.wet, 0.7, squash=0.66)
    return body + clip(_land(coast, -6), grains)


def _board_shadow() -> str:
    return fill(box(468, 176, 998, 812, 28), "#40284a", 0.2)


def _beach() -> str:
    coast = _COASTS["beach"]
    body = _coast(coast) + _board_shadow()
    pebbles = dots(scatter(2, 44, 480, 962, 1440, 972), 8, "#8a4c2e", 0.5, squash=0.36)
    body += shaded(_CLIFF, Material("#c98a52", "#b8743f", "#96542f"), pebbles, ink="#6b3a2a")
    turf = "M466 180q0-25 24-25h940q24 0 24 25v766" + "q-19 20-38 0" * 26 + "Z"
    body += fill(turf, "#58ac48") + line(turf, "#2c7a45")
    body += "".join(flower(x, 947, 0.5, WHITE if x % 2 else "#ffb3d0") for x in (523, 676, 865, 1018, 1207, 1360))
    body += starfish(432, 470, 10, RED) + starfish(1496, 780, -20, ORANGE) + starfish(640, 992, 30, RED, 0.7)
    body += shell(424, 800, -20, PINK) + shell(1500, 430, 16, CREAM) + shell(1260, 992, 0, PINK, 0.7)
    tracks = [(1484 + step % 2 * 14, 830 + step * 15) for step in range(5)]
    return (
        body
        + dots(tracks, 3.6, coast.wet, squash=1.5)
        + shell(700, 140, 10, PINK, 0.7)
        + starfish(1130, 139, 0, ORANGE, 0.7)
    )


def _undergrowth() -> str:
    chance = random.Random(5)
    spots = [(x, 160, 0) for x in range(500, 1440, 46)]
    spots += [(x, y, turn) for y in range(180, 980, 44) for x, turn in ((424, -60), (1496, 60), (466, -78), (1454, 78))]
    body = ""
    for index, (x, y, turn) in enumerate(spots):
        green = (DEEP_LEAF, SEA_LEAF, LEAF, LIME, LEAF)[index % 5]
        sprig = split_leaf(green) if index % 3 else fan(leaf(52, 20, green), (-36, 36, 0))
        body += place(sprig, x, y, chance.uniform(0.6, 0.9), turn + chance.uniform(-28, 28))
    return faded(body, 0.8)


def _jungle() -> str:
    coast = _COASTS["jungle"]
    body = _coast(coast) + _undergrowth() + _board_shadow()
    courses = "".join(f"M{x} 948v15M{x + 30} 963v15" for x in range(500, 1430, 60)) + "M467 963H1453"
    body += shaded(_CLIFF, Material("#a9b8a0", "#93a694", "#6d8680"), line(courses, "#5c7670", 2.4), ink="#35554e")
    joints = "".join(f"M{x} 155v794" for x in range(540, 1440, 60)) + "".join(
        f"M466 {y}h988" for y in range(216, 936, 48)
    )
    body += shaded(_RIM, RUIN, line(joints, RUIN.shade, 2.4), depth=2, ink="#35554e")
    for x, drop in ((510, 30), (650, 20), (790, 34), (985, 22), (1130, 32), (1290, 20), (1410, 34)):
        vine = cord(f"M0 0q-7 {drop // 2} 0 {drop}", LEAF.base, 2.4, LEAF_INK) + place(
            fan(leaf(15, 10, LIME), (130, 230)), 0, drop - 4
        )
        body += place(vine + shaded(puff(6, -2, 28, 8, 9), LEAF, depth=3, width=2, ink=LEAF_INK), x, 947)
    body += "".join(
        flower(x, y, 0.7, "#ff8fb0", LEAF_INK)
        for x, y in ((806, 947), (1146, 947), (680, 138), (1010, 134), (1240, 140))
    )
    pads = (
        (410, 1036, 26),
        (476, 1048, 17),
        (1560, 1000, 20),
        (322, 640, 24),
        (300, 690, 16),
        (1606, 500, 22),
        (1296, 92, 17),
        (1360, 48, 22),
    )
    return body + "".join(place(lily_pad(radius), x, y, flip=radius % 2 == 1) for x, y, radius in pads)


def _cove() -> str:
    coast = _COASTS["cove"]
    body = _coast(coast) + _board_shadow()
    staves = line("".join(f"M{x} 948v30" for x in range(490, 1450, 24)), "#5a3034", 2)
    body += shaded(_CLIFF, OLD_WOOD, staves, ink="#5a3034")
    joints = "".join(f"M{x} 155v794" for x in range(600, 1440, 120)) + "".join(
        f"M466 {y}h988" for y in range(264, 936, 96)
    )
    body += shaded(
        _RIM, Material("#c98a58", "#b87848", "#96542f"), line(joints, OLD_WOOD.shade, 2.4), depth=2, ink="#5a3034"
    )
    body += cord(scallops(480, 954, 8, 120, 30), "#f7dfae", 4, "#5a3034")
    for x in range(480, 1441, 120):
        body += shaded(
            box(x - 9, 944, 18, 42, 5),
            OLD_WOOD,
            line(f"M{x - 9} 956h18M{x - 9} 962h18", "#f7dfae", 4),
            depth=3,
            width=2.4,
        )
        body += shaded(ellipse(x, 945, 9, 5), WOOD, depth=1, width=2.2)
    lifebuoy = cord(ellipse(0, 0, 13), WHITE, 7) + fan(line("M-3-13h6", RED.base, 7), range(45, 360, 90))
    body += place(lifebuoy, 660, 968) + place(lifebuoy, 1260, 968)
    trail = [(432, 226), (440, 242), (443, 260), (438, 278), (428, 292), (423, 310)]
    body += dots(trail, 3, "#b8604f") + line("M412 330q18 4 36 16M446 327q-18 8-30 21", "#c9604f", 6)
    body += starfish(430, 600, 14, PURPLE) + starfish(1500, 690, -10, TEAL) + starfish(1060, 139, 0, RED, 0.7)
    shells = (
        (1496, 350, 20, CREAM),
        (420, 780, -24, PINK),
        (1490, 950, 10, PINK),
        (760, 140, -10, CREAM),
        (1290, 140, 14, PINK),
    )
    return body + "".join(shell(x, y, turn, material, 0.85) for x, y, turn, material in shells)


def _lava_stream(start: Point, end: Point, width: float, seed: int) -> str:
    """A meandering flow that swells and narrows, and ends in a pool."""
    chance = random.Random(seed)
    length = math.dist(start, end)
    steps = round(length / 26)
    # Drawn along the x axis, then turned into place.
    course = [
        (length * step / steps, width * 0.7 * math.sin(step * 0.95), chance.uniform(0.45, 1.25))
        for step in range(steps + 1)
    ]

    def flow(half: float) -> str:
        near = [(x, y + half * swell) for x, y, swell in course]
        far = [(x, y - half * swell) for x, y, swell in course]
        return smooth(far + near[::-1]) + blob(length, course[-1][1], half * 1.6, half * 1.5, half / 5, seed, steps=9)

    body = fill(flow(width + 13), LAVA.shade, 0.18) + fill(flow(width + 4), "#4a2a66")
    body += fill(flow(width), LAVA.shade) + fill(flow(width * 0.62), LAVA.base)
    body += "".join(
        fill(ellipse(x, y, 7 * swell, 2.6 * swell), LAVA.light) for x, y, swell in course[::2] + course[-1:]
    )
    return place(body, *start, turn=math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])))


def _volcano() -> str:
    coast = _COASTS["volcano"]
    body = _coast(coast)
    body += _lava_stream((432, 140), (430, 470), 15, 1) + _lava_stream((560, 142), (760, 142), 7, 2)
    body += _lava_stream((1494, 664), (1494, 810), 13, 3)
    body += _board_shadow() + fill(_CLIFF, LAVA.shade) + line("M480 968H1440", LAVA.base, 12)
    chance = random.Random(3)
    for x in range(467, 1450, 34):
        foot = 976 + chance.uniform(-3, 9)
        column = polygon([(x, 930), (x + 30, 930), (x + 30, foot - 5), (x + 15, foot), (x, foot - 5)])
        body += shaded(column, BASALT, fill(box(x + 17, 930, 14, 60), BASALT.shade, 0.6), depth=0, width=1.6)
    joints = "".join(f"M{x} 155v794" for x in range(520, 1440, 40)) + "".join(
        f"M466 {y}h988" for y in range(200, 936, 32)
    )
    body += shaded(_RIM, BASALT, line(joints, BASALT.shade, 2.4), depth=2, ink=INK)
    body += line(box(478, 166, 964, 772, 3), LAVA.base, 3)
    for x, y, material in (
        (600, 996, ICE),
        (900, 998, ROSE),
        (1180, 998, ICE),
        (1400, 994, ROSE),
        (900, 152, ICE),
        (1120, 152, ROSE),
        (1280, 152, ICE),
    ):
        body += place(fan(shard(20, material), (-34, 34)) + shard(30, material), x, y)
    glints = [*scatter(4, 12, 250, 120, 340, 980), *scatter(6, 12, 1580, 120, 1670, 980)]
    return body + "".join(sparkle(x, y, 0.4 + index % 3 * 0.2, "#d9f8ff") for index, (x, y) in enumerate(glints))


def _bunting(left: int, right: int, y: int, colours: tuple[Material, ...]) -> str:
    flags = "".join(
        fill(flag := f"M{x} {y}h22l-11 19Z", colours[n % len(colours)].base) + line(flag, INK, 1.8)
        for n, x in enumerate(range(left, right - 20, 30))
    )
    return line(f"M{left - 6} {y}H{right}", INK, 2) + flags


def _moon() -> str:
    """A wrestling ring: a stage with a rope round it, under strings of lanterns."""
    body = _banded_coast(_COASTS["moon"]) + _board_shadow()
    for n, colour in enumerate((PINK.light, GOLD.light, TEAL.light)):
        confetti = [*scatter(n, 14, 396, 190, 456, 960), *scatter(n + 9, 14, 1466, 190, 1524, 960)]
        body += dots(confetti, 2.8, colour, 0.8, 0.7)
    body += fill(_CLIFF, RED.shade) + line(_CLIFF, INK) + fill(_RIM, OLD_WOOD.base) + line(_RIM, INK)
    body += _bunting(488, 1440, 952, (GOLD, CREAM, TEAL, PINK))
    rope = box(473, 161, 974, 782, 14)
    body += cord(rope, CREAM.base, 7) + f'<g stroke-dasharray="12 26">{line(rope, RED.base, 7)}</g>'
    for x in range(480, 1440, 240):
        body += garland(x, x + 240, 108, 12, 5, 0.8)
    for x in range(480, 1441, 240):
        body += cord(f"M{x} 152V104", WOOD.base, 4) + shaded(ellipse(x, 102, 6), GOLD, depth=1, width=2)
    post = shaded(box(-11, -22, 22, 36, 7), RED, line("M-11 2h22", CREAM.base, 5), 3, 2.4) + shaded(
        ellipse(0, -20, 11, 7), GOLD, depth=2, width=2.4
    )
    body += "".join(place(post, x, y) for x in (469, 1451) for y in (160, 950))
    glints = [*scatter(4, 12, 250, 120, 330, 980), *scatter(6, 12, 1590, 120, 1670, 980)]
    return body + line("".join(f"M{round(x)} {round(y)}h16m-11 7h7" for x, y in glints), LAMPLIGHT, 3, 0.6)


def _village() -> str:
    """A green with a bamboo kerb. The sides have no fence, as boats land there."""
    coast = _COASTS["village"]
    body = _banded_coast(coast) + _board_shadow()
    ink, bamboo = "#8a5a34", Material("#f7e3a0", "#e6c474", "#c49a50")
    body += (
        fill(_CLIFF, bamboo.shade)
        + line("".join(f"M{x} 948v29" for x in range(488, 1440, 15)), ink, 1.6)
        + line(_CLIFF, ink)
    )
    knots = "".join(f"M{x} 155v794" for x in range(540, 1440, 120)) + "".join(
        f"M466 {y}h988" for y in range(216, 936, 96)
    )
    body += (
        fill(_RIM, WOOD.base)
        + line(knots, ink, 2.4)
        + line(_RIM, ink)
        + _bunting(488, 1440, 952, (RED, CREAM, BLUE, PINK, TEAL))
    )
    for n, x in enumerate(range(590, 1400, 24)):
        picket = f"M{x} 153v-22l7-8 7 8v22Z"
        body += (
            line(f"M{x - 5} 142h24", ink, 3)
            + fill(picket, (CREAM.light, PINK.light, CREAM.light, BLUE.light)[n % 4])
            + line(picket, ink, 2)
        )
    for x, top in ((430, 400), (1490, 500), (430, 790)):
        body += "".join(place(paw(coast.wet), x + n % 2 * 14 - 7, top + 20 * n, 0.4, 180) for n in range(3))
    blooms = (
        (408, 350),
        (450, 600),
        (404, 640),
        (1514, 420),
        (1474, 790),
        (1510, 610),
        (540, 128),
        (1440, 140),
        (446, 980),
    )
    return body + "".join(flower(x, y, 0.7, ("#ff8fb0", WHITE)[n % 2], LEAF_INK) for n, (x, y) in enumerate(blooms))


def _islet(coast: Coast) -> Picture:
    """Ground in the open sea for a landmark to stand on."""

    def oval(grow: float, variant: int = 0) -> str:
        return blob(130, 50, 106 + grow, 30 + grow * 0.7, 3, coast.seed + variant, 2.4, 20)

    body = place(fill(oval(20, 1), coast.shallows[1], 0.5) + fill(oval(10, 2), coast.foam, 0.95), 0, 5)
    body += place(fill(oval(2), coast.wet), 0, 6) + fill(oval(0), coast.dry)
    grains = dots(scatter(coast.seed, 40, 24, 20, 236, 80), 2.2, coast.wet, 0.7, squash=0.66)
    return Picture(260, 110, body + clip(oval(-4), grains))


def pictures() -> dict[str, Picture]:
    shores = {
        "beach": _beach,
        "jungle": _jungle,
        "cove": _cove,
        "volcano": _volcano,
        "moon": _moon,
        "village": _village,
    }
    left, _top, width, height = SHORE
    mainlands = {f"shores/{name}": Picture(width, height, place(shore(), -left)) for name, shore in shores.items()}
    return mainlands | {f"shores/{name}-islet": _islet(coast) for name, coast in _COASTS.items()}
