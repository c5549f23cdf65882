"""The Mischief pack: cards that are played after the roll."""

from sprites.art.cards.cave import AMBER, DUSK, event_pictures, footing
from sprites.art.cards.kit import GINGER, MIDNIGHT, bolt, candle, glints, inked, note, twinkles
from sprites.art.cards.packs.kit import SLATE, cat_head, companion_pictures, die, foreleg, gem, loot_pictures, tail
from sprites.art.cats.shapes import tube as sausage
from sprites.art.cats.shapes import tufts
from sprites.art.figures.features import blush, mouth, muzzle
from sprites.art.figures.materials import ROSE
from sprites.art.figures.pose import Pose
from sprites.art.figures.strokes import limb
from sprites.art.scenery.shapes import ICE, LIME, dots, eye, fan, leaf
from sprites.art.svg import Picture, box, ellipse, fill, line, mirrored, place, shaded, star
from sprites.art.table.kit import SNOW, dot, flat, gloss, gold_star, tube
from sprites.palette import (
    BLUE,
    BROWN,
    CREAM,
    GOLD,
    GREEN,
    INK,
    LEAF,
    PINK,
    PURPLE,
    RED,
    SKIN,
    STONE,
    TEAL,
    WHITE,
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

    stick = shaded(
        box(-8, 20, 16, 92, 7), CREAM, line("M-9 52l18-8M-9 66l18-8M-9 80l18-8M-9 94l18-8M-9 108l18-8", RED.base, 6), 2
    )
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
    return inked(place(stick + ruff + head + hat, 91, 66, 0.9, 36))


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
    return inked(ears + fluff + feet + stare + mirrored(bolt(20, 36, 0.8, -34) + bolt(22, 130, 0.62, 30), 80))


def _ferret() -> str:
    brush = shaded(
        sausage(((128, 122), (150, 116), (148, 92), (140, 72)), 6, 8, 3),
        _FERRET,
        fill(box(120, 50, 40, 40), BROWN.shade),
        3,
    )
    body = shaded(
        sausage(((58, 76), (44, 168), (84, 66), (120, 122)), 19, 18), _FERRET, fill(ellipse(54, 92, 13, 24), CREAM.base)
    )
    feet = "".join(
        shaded(limb((x, 120), (x - 4, 144), 9, 7), BROWN, line(f"M{x - 7} 146v6M{x - 1} 146v6", INK, 1.6), 2)
        for x in (72, 124)
    )
    ears = mirrored(shaded(ellipse(30, 25, 12), CREAM, dot(31, 27, 6.5, ROSE), 2), 64)
    mask = fill("M18 52Q30 30 64 42Q98 30 110 52Q96 70 74 58Q64 48 54 58Q32 70 18 52Z", _FERRET.base)
    head = shaded(
        "M19 50Q20 16 64 16Q108 16 109 50Q104 76 64 85Q24 76 19 50Z",
        CREAM,
        fill(ellipse(64, 14, 26, 13), _FERRET.light) + mask,
    )
    wink = fill(ellipse(43, 50, 11, 12.6), WHITE) + eye(44, 50, 1.5) + line("M76 53q9-12 19 0", CREAM.light, 3.8)
    features = wink + place(muzzle(Pose.CHEER, ROSE), 64, 63, 1.15) + mirrored(line("M40 70l-22 5", INK, 1.8), 64)
    paw = shaded(limb((62, 100), (46, 106), 7, 7), BROWN, depth=2)
    return brush + feet + body + ears + head + features + die(32, 126, 0.86, -14, 5) + paw


def _fortune_toad() -> str:
    shawl = shaded(
        "M100 196Q98 130 140 126H220Q262 130 260 196Z",
        PINK,
        dots([(116, 170), (128, 148), (244, 170), (232, 148)], 4, GOLD.light),
        6,
    )
    turban = shaded(
        "M136 84C118 30 242 30 224 84Z",
        PURPLE,
        line("M138 62Q164 62 180 76Q196 54 214 50M154 46Q172 52 184 68", PURPLE.shade, 3),
    )
    jewel = place(leaf(30, 16, TEAL, INK), 182, 54, turn=24) + gem(180, 60, 0.8, RED)
    earrings = mirrored(tube(ellipse(116, 132, 9, 12), GOLD, 3), 180)
    head = shaded(
        ellipse(180, 112, 66, 36),
        LIME,
        fill(ellipse(180, 148, 50, 20), CREAM.base)
        + dots([(126, 106), (134, 100), (232, 104), (174, 86)], 3, LIME.shade),
        6,
    )
    lid = flat("M130 86C130 62 166 62 166 86Z", PURPLE.light) + line("M131 85l-8-6", INK, 3)
    gaze = mirrored(shaded(ellipse(148, 86, 18), CREAM, depth=2) + eye(151, 91, 1.25) + lid, 180)
    smile = (
        line("M136 114Q180 134 224 114", INK, 3.4)
        + flat("M167 123Q173 113 180 119Q187 113 193 123Q180 137 167 123Z", RED.base, 2.2)
        + place(blush(50), 180, 120)
    )
    table = shaded(
        "M88 194H272L284 228" + "q-13 14-26 0" * 8 + "Z",
        RED,
        twinkles((116, 216, 0.8), (244, 216, 0.8), (148, 222, 0.6), (212, 222, 0.6)),
    ) + shaded(ellipse(180, 194, 94, 13), RED, depth=2)
    ball = (
        shaded(box(156, 196, 48, 13, 6), GOLD, depth=3)
        + shaded(ellipse(180, 170, 32), ICE, gloss("M158 162q4-12 14-16"), 4)
        + gold_star(181, 171, 18)
    )
    hands = mirrored(tube("M116 182L132 174M132 174l8-14M132 174l13-3M132 174l10 10", LIME, 7), 180)
    toad = shawl + earrings + turban + jewel + head + gaze + smile
    return (
        footing(180, 232, 116)
        + inked(toad + table + ball + hands)
        + candle(50, 208, 40)
        + candle(310, 208, 40)
        + twinkles((84, 92, 1.3), (278, 80, 1.4), (262, 50, 0.7))
    )


def _piano() -> str:
    lid = shaded("M104 138L214 42Q246 38 254 62Q262 80 284 74L290 84L150 140Z", MIDNIGHT, gloss("M150 110l62-54"), 5)
    harp = shaded(
        "M78 156L104 132H262Q306 132 300 156Z", GOLD, line("M112 140H284M104 148H292", GOLD.shade, 2), 2
    ) + tube("M270 140L258 94", GOLD, 4)
    legs = "".join(
        shaded(f"M{x - 9} 190h18l-4 36h-10Z", MIDNIGHT, depth=3) + flat(ellipse(x, 228, 6), GOLD.base)
        for x in (80, 206, 280)
    )
    case = shaded(
        "M70 152H300V180Q298 194 280 194H70Z", MIDNIGHT, line("M226 182h62", GOLD.base, 3) + gloss("M236 162h48", 3)
    )
    ivories = line("".join(f"M{x} 168v28" for x in range(74, 220, 14)), INK, 1.8) + fill(
        "".join(box(x - 4, 168, 8, 16) for x in (74, 88, 116, 130, 144, 172, 186, 214)), INK
    )
    keys = shaded(box(54, 192, 176, 11, 4), MIDNIGHT, depth=2) + shaded("M64 170H222L226 195H58Z", SNOW, ivories, 2)
    legs_up = (
        foreleg((104, 140), (94, 172), 7)
        + foreleg((120, 142), (120, 174), 7)
        + foreleg((152, 140), (158, 173), 7)
        + foreleg((160, 132), (190, 150), 7)
    )
    back = shaded(ellipse(130, 132, 37, 21), GINGER, line("M112 112v13M126 110v14", GINGER.shade, 5), 4)
    cat = (
        tail(((100, 126), (70, 122), (96, 92), (74, 80)), 6)
        + legs_up
        + back
        + place(cat_head(Pose.CHEER), 162, 106, 0.7, 10)
    )
    tune = note(46, 128, 1, TEAL, -16) + note(112, 62, 1.1, PINK, -8) + note(312, 104, 1, GOLD, 14)
    return footing(180, 228, 128) + inked(lid + harp + legs + case + keys) + inked(cat + tune)


def pictures() -> dict[str, Picture]:
    loot = {
        "glass-wand": _glass_wand(),
        "jester-stick": _jester_stick(),
        "wobbly-die": _wobbly_die(),
        "static-fur": _static_fur(),
    }
    companions = {"ferret": _ferret()}
    events = {"fortune-toad": (23, DUSK, _fortune_toad()), "piano": (24, AMBER, _piano())}
    return loot_pictures(loot) | companion_pictures(companions) | event_pictures(events)
