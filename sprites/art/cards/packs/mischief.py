"""The Mischief pack: cards that are played after the roll."""

from sprites.art.cards.kit import bolt, glints, inked
from sprites.art.cards.packs.kit import SLATE, companion_pictures, die, loot_pictures
from sprites.art.cats.shapes import tube as sausage
from sprites.art.cats.shapes import tufts
from sprites.art.figures.features import blush, eyes, mouth, muzzle
from sprites.art.figures.materials import ROSE
from sprites.art.figures.pose import Pose
from sprites.art.figures.strokes import limb
from sprites.art.scenery.shapes import ICE, LIME, dots, eye, fan
from sprites.art.svg import Picture, box, ellipse, fill, line, mirrored, place, shaded, star
from sprites.art.table.kit import SNOW, dot, flat, gloss, tube
from sprites.palette import (
    BLUE,
    BROWN,
    CREAM,
    GOLD,
    GREEN,
    INK,
    LEAF,
    PURPLE,
    RED,
    SKIN,
    STONE,
    TEAL,
    WHITE,
    WOOD,
    Material,
)

_FERRET = Material("#b98a6c", "#8f624e", "#66403e")


def _glass_wand() -> str:
    facets = fan(
        fill("M0 0V-50L15.3-21Z", ICE.shade, 0.55) + fill("M0 0V-50L-15.3-21Z", WHITE, 0.65), range(0, 360, 72)
    )
    crack = line("M18-24L8-12L16-4L4 6M8-12L-2-14", INK, 2.4)
    head = shaded(star(0, 0, 50), ICE, facets + crack, 2)
    plaster = place(
        shaded(box(-21, -8, 42, 16, 7), SKIN, fill(box(-7, -8, 14, 16), SKIN.shade), 2, 2.4), 53, 107, turn=30
    )
    rod = (
        tube("M22 140L90 68", ICE, 12)
        + gloss("M26 132L82 72", 3)
        + shaded(ellipse(21, 140, 11), ICE, dot(18, 136, 3.5, WHITE), 3)
    )
    chips = flat("M134 104l12 5l-10 12ZM112 122l9 6l-11 6Z", ICE.base)
    return inked(rod + plaster + place(head, 100, 59, 1, 16) + chips) + glints((28, 36, 1.3), (144, 16, 0.9))


def _jester_stick() -> str:
    def bell(x: float, y: float) -> str:
        return shaded(ellipse(x, y, 8), GOLD, line(f"M{x} {y + 2}v6", INK, 2), 2, 2.6)

    stick = shaded(box(-7, 20, 14, 66, 6), CREAM, line("M-9 52l18-8M-9 66l18-8M-9 80l18-8", RED.base, 6), 2)
    ruff = shaded("M-20 10L-40 32L-18 30L-13 46L0 34L13 46L18 30L40 32L20 10Z", TEAL, depth=3)
    horns = shaded("M-14-18Q-16-50 4-62Q18-44 14-18Z", GOLD, depth=3)
    horns += shaded("M-30-10Q-40-32-54-20Q-52-58-20-44Q-4-36 0-16Z", RED, depth=3) + shaded(
        "M30-10Q40-32 54-20Q52-58 20-44Q4-36 0-16Z", PURPLE, depth=3
    )
    wink = (
        eye(-12, 2, 0.95)
        + line("M6 3q6-7 13 0")
        + place(blush(21), 0, 12, 0.9)
        + place(muzzle(Pose.CHEER, ROSE), 0, 9, 0.85)
    )
    head = shaded(ellipse(0, 2, 31, 25), SNOW, depth=4) + wink
    hat = horns + tube("M-28-12Q0-24 28-12", GOLD, 6) + bell(-54, -15) + bell(54, -15) + bell(5, -60)
    return inked(place(stick + ruff + head + hat, 84, 73, 0.98, 24))


def _wobbly_die() -> str:
    plate = shaded(ellipse(80, 134, 68, 15), SNOW, line(ellipse(80, 133, 58, 10), BLUE.light, 2.5), 3)
    front = "M32 54Q64 48 104 56C90 82 116 106 102 134Q64 142 26 132C42 106 18 84 32 54Z"
    side = shaded(
        "M104 56L132 32C120 60 144 88 130 116L102 134C116 106 90 82 104 56Z",
        LEAF,
        dots([(116, 62), (121, 104)], 5, WHITE, 0.85, 1.5),
        3,
    )
    top = shaded("M32 54L62 28Q98 24 132 32L104 56Q64 48 32 54Z", LIME, fill(ellipse(82, 40, 11, 5.5), WHITE), 2)
    spots = dots([(47, 75), (83, 75), (51, 118), (87, 118)], 11, WHITE) + dots([(50, 72), (80, 79)], 5, INK)
    jelly = side + top + shaded(front, GREEN, spots + place(mouth(Pose.DIZZY), 67, 90, 1.3), 5)
    return inked(plate + jelly) + line(
        "M17 60q-8 14-1 28M19 100q4 8 0 16M144 44q-3 10 1 20M148 80q6 14 0 26", GREEN.shade, 4
    )


def _static_fur() -> str:
    fluff = shaded(tufts(80, 88, 46, 42, 22, 22), SLATE, fill(tufts(80, 94, 31, 28, 14, 10), STONE.light), 6)
    ears = mirrored(shaded("M42 62L36 14L72 44Z", SLATE, fill("M47 48L44 28L59 41Z", ROSE), 3), 80)
    stare = mirrored(flat(ellipse(61, 82, 14, 15), WHITE) + dot(63, 83, 4.5), 80) + place(
        muzzle(Pose.DIZZY, ROSE), 80, 100, 1.3
    )
    feet = mirrored(shaded(ellipse(60, 145, 12, 8), SNOW, depth=2), 80)
    return inked(
        ears
        + fluff
        + feet
        + stare
        + bolt(20, 38, 0.85, -40)
        + bolt(140, 38, 0.85, 20)
        + bolt(20, 130, 0.7, 40)
        + bolt(141, 130, 0.7, -60)
    )


def _ferret() -> str:
    brush = shaded(sausage(((120, 132), (152, 126), (146, 92), (138, 66)), 8, 9), BROWN, depth=3)
    body = shaded(
        sausage(((60, 70), (40, 150), (84, 92), (116, 126)), 21, 19), _FERRET, fill(ellipse(52, 96, 13, 26), CREAM.base)
    )
    feet = shaded(ellipse(112, 146, 13, 6), BROWN, depth=2) + shaded(ellipse(76, 142, 12, 7), BROWN, depth=2)
    ears = mirrored(shaded(ellipse(30, 23, 13), CREAM, dot(31, 25, 7, ROSE), 2), 64)
    mask = fill("M18 52Q30 30 64 42Q98 30 110 52Q96 70 74 58Q64 48 54 58Q32 70 18 52Z", _FERRET.base)
    head = shaded(
        "M19 50Q20 16 64 16Q108 16 109 50Q104 76 64 85Q24 76 19 50Z",
        CREAM,
        fill(ellipse(64, 14, 26, 13), _FERRET.light) + mask,
    )
    features = (
        dots([(43, 50), (85, 50)], 11, WHITE, squash=1.15)
        + place(eyes(Pose.IDLE, WOOD.light, 23), 64, 50, 0.9)
        + place(muzzle(Pose.CHEER, ROSE), 64, 63, 1.15)
    )
    paws = shaded(limb((68, 98), (54, 112), 7, 7), BROWN, depth=2) + shaded(ellipse(14, 122, 7), BROWN, depth=2)
    return brush + feet + body + ears + head + features + die(34, 120, 0.92, -16, 6) + paws


def pictures() -> dict[str, Picture]:
    loot = {
        "glass-wand": _glass_wand(),
        "jester-stick": _jester_stick(),
        "wobbly-die": _wobbly_die(),
        "static-fur": _static_fur(),
    }
    companions = {"ferret": _ferret()}
    return loot_pictures(loot) | companion_pictures(companions)
