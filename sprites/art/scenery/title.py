"""The whole island seen from the sea. Its beach stays calm, because heroes and buttons go in front of it."""

import random

from sprites.art.scenery import bushes, landmarks, plants, rocks, sky, totems
from sprites.art.scenery.shapes import (
    DEEP_LEAF,
    LIME,
    SEA_LEAF,
    blob,
    cord,
    dots,
    faded,
    fan,
    flower,
    glow,
    leaf,
    scatter,
    shell,
    stand,
    starfish,
)
from sprites.art.svg import Picture, blurred, box, clip, ellipse, fill, gradient, line, place, puff, shaded, silhouette
from sprites.palette import CREAM, LEAF, LEAF_INK, ORANGE, PINK, RED, WHITE, Material

_CRAG = Material("#e8b98c", "#c98f6c", "#9c6660")
_FAR_LEAF = Material("#7fdca0", "#4fbf8c", "#38a084")


def _beach() -> str:
    body = blurred(fill(blob(850, 676, 812, 190, 8, 1, 3), "#7ff0e4", 0.8), 10)
    body += line(blob(850, 690, 812, 176, 6, 2, 3.2, 70), WHITE, 3.5, 0.5)
    body += fill(blob(850, 688, 792, 160, 8, 3, 3.4, 110), WHITE, 0.95)
    sand = blob(850, 674, 766, 146, 6, 4, 3.6)
    body += place(fill(sand, "#e9bf80"), 0, 11) + gradient(sand, "#ffdf9e", "#fff0c4")
    body += clip(sand, dots(scatter(5, 170, 90, 620, 1610, 815), 3, "#e6bb78", 0.6, squash=0.6))
    body += starfish(330, 782, 12, RED) + starfish(1372, 786, -14, ORANGE) + shell(566, 796, -12, PINK)
    return body + shell(1140, 798, 16, CREAM) + shell(124, 690, 0, PINK, 0.8)


def _volcano() -> str:
    smoke = "".join(
        shaded(puff(x, y, size, size * 0.6, 8, x), rocks.SMOKE, depth=7, width=0)
        for x, y, size in ((1020, 78, 42), (936, 92, 32), (874, 112, 22))
    )
    flanks = shaded(
        "M420 560Q560 440 690 330H1010Q1140 440 1280 560Z", Material("#9a78d4", "#8563c2", "#6a4fac"), width=4
    )
    return glow(850, 140, 130, "#fff0e0", 0.7) + smoke + flanks + place(rocks.cone(1.6), 850, 410, 2.5)


def _canopy(left: int, right: int, y: float, size: float, material: Material, ink: str = LEAF_INK) -> str:
    """A row of treetops."""
    chance = random.Random(left + right)
    body = ""
    for x in range(left, right, round(size * 1.3)):
        top, radius = y + chance.uniform(-16, 16), size * chance.uniform(0.85, 1.15)
        tufts = line("M-24-8q6 7 13 1M6-18q6 7 13 1M2 6q6 7 13 1", "#e4ffb0", 3, 0.5)
        crown = shaded(puff(0, 0, radius, radius * 0.7, 11, x), material, tufts, depth=11, ink=ink)
        body += place(crown, x, top)
    return body


def _crag(outline: str, turf: str, left: int, top: int) -> str:
    """A cliff of rounded blocks, with creepers hanging from its turf."""
    chance = random.Random(left)
    blocks = ""
    for y in range(520, top - 60, -62):
        for x in range(left - 110 + y % 3 * 22, left + 360, 66):
            block = box(x, y + chance.uniform(-16, 16), 72, 96, 22)
            blocks += shaded(block, _CRAG, depth=9, width=2.4, ink=_CRAG.shade)
    rock = fill(outline, _CRAG.shade) + clip(outline, blocks + place(fill(turf, "#5a3050", 0.25), 4, 16))
    creepers = "".join(_creeper(left + across, top, drop) for across, drop in ((26, 96), (58, 60), (176, 74)))
    return rock + line(outline, width=4) + creepers + shaded(turf, LEAF, depth=6, width=3.5, ink=LEAF_INK)


def _creeper(x: float, y: float, drop: int) -> str:
    leaves = "".join(place(fan(leaf(20, 12, LIME), (125, 235)), 0, down) for down in range(drop, 20, -24))
    return place(cord(f"M0 0V{drop}", LEAF.base, 2.5, LEAF_INK) + leaves, x, y)


def _rainbow() -> str:
    colours = ("#ff8a9b", "#ffc069", "#fff08a", "#a4ec8c", "#8fd0ff", "#c9a8ff")
    arcs = "".join(line(ellipse(560, 400, 280 - 11 * band), colour, 12) for band, colour in enumerate(colours))
    return faded(clip(box(420, 100, 440, 280), arcs), 0.75)


def _waterfall() -> str:
    sheet = "M356 246Q392 236 428 246Q440 300 442 560H342Q344 300 356 246Z"
    streaks = line("M372 262v70M396 280v110M418 258v56M362 370v90M424 350v120M384 420v100M406 450v80", WHITE, 5, 0.7)
    body = gradient(sheet, "#5fd0f5", "#c4f6ff") + streaks + line(sheet, "#2b82c4", 3.5)
    pool = shaded(
        ellipse(392, 574, 122, 30), Material("#a8f4f0", "#5fdce6", "#38b4dc"), depth=-5, width=4, ink="#2b82c4"
    )
    spray = shaded(puff(392, 552, 66, 16, 12), Material(WHITE, WHITE, "#cdeefc"), depth=5, width=0)
    return body + pool + spray + dots([(322, 528), (462, 524), (338, 510), (448, 506)], 4.5, WHITE)


def _highlands() -> str:
    west = _crag(
        "M190 570Q214 420 240 380Q244 290 272 250H520Q552 300 556 380Q600 440 610 570Z",
        "M254 262Q256 226 310 226H490Q540 228 540 264q-16 24-36 4q-20 22-40 0q-18 18-36-4"
        "H350q-14 26-34 4q-16 22-32 2q-18 18-30-8Z",
        268,
        262,
    )
    east = _crag(
        "M1190 570Q1220 440 1256 410Q1262 360 1280 340H1450Q1478 380 1480 440Q1510 490 1520 570Z",
        "M1262 350Q1264 318 1310 318H1424Q1468 320 1468 352q-16 22-34 4q-18 20-36 0"
        "q-18 22-36 0q-18 20-34 0q-18 20-34 0q-20 18-32-6Z",
        1270,
        350,
    )
    summit = _canopy(296, 520, 212, 40, DEEP_LEAF) + west + stand(landmarks.temple(), 392, 252, 0.95)
    return (
        summit
        + stand(plants.palm(), 1306, 338, 0.55, flip=True)
        + east
        + stand(landmarks.lighthouse(), 1396, 346, 0.95)
    )


def _forest() -> str:
    lawn = blob(850, 574, 724, 48, 7, 6, 3, 80)
    body = line(lawn, "#58ac48", 7) + gradient(lawn, "#6cc44e", "#a5e060")
    body += _canopy(560, 1250, 440, 62, DEEP_LEAF) + _canopy(540, 1200, 494, 56, SEA_LEAF)
    body += (
        _canopy(1210, 1540, 520, 50, DEEP_LEAF)
        + _canopy(180, 310, 520, 48, DEEP_LEAF)
        + _canopy(510, 1240, 540, 48, LEAF)
    )
    blossoms = enumerate((x, 436 + x * 7 % 96) for x in range(676, 1090, 37))
    body += "".join(flower(x, y, 0.8, ("#ff8fb0", "#fff3a8")[index % 2], LEAF_INK) for index, (x, y) in blossoms)
    return body + _waterfall()


def _fringe() -> str:
    body = stand(plants.jungle_tree(), 590, 570, 1.1) + stand(plants.palm(), 1140, 580, 1.15)
    body += stand(plants.palm(), 168, 620, 1.25, flip=True) + stand(plants.palm(), 1540, 624, 1.22)
    body += (
        stand(totems.jungle(), 560, 636, 0.9)
        + stand(totems.beach(), 1150, 640, 0.95)
        + stand(landmarks.hut(), 1370, 606, 1.1)
    )
    for x, y, bush in (
        (262, 606, bushes.hibiscus_bush),
        (700, 604, bushes.blossom_bush),
        (1004, 606, bushes.daisy_bush),
        (1480, 612, bushes.fern_bush),
    ):
        body += place(silhouette(bush(), LEAF_INK), x, y, 0.85)
    body += stand(plants.jungle_flower(), 128, 636, 0.8) + stand(plants.fern(), 1578, 640)
    return body + "".join(flower(x, y, 0.65, WHITE) for x, y in ((776, 600), (822, 608), (880, 598), (930, 607)))


def pictures() -> dict[str, Picture]:
    far = _canopy(520, 700, 390, 60, _FAR_LEAF, "#2c8a74") + _canopy(1060, 1270, 392, 60, _FAR_LEAF, "#2c8a74")
    body = _rainbow() + _beach() + _volcano() + far + _highlands() + _forest() + _fringe()
    return {"title/island": Picture(1700, 900, body + sky.distant_birds(1170, 210, WHITE))}
