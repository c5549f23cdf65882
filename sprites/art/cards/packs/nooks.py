"""The Nooks pack: walls at one's back, and candlelight."""

from sprites.art.cards.kit import CANDLELIGHT, GINGER, fish, flame, inked, paw_print, wax
from sprites.art.cards.packs.kit import (
    SLATE,
    bow,
    bricks,
    cat_head,
    companion_pictures,
    foreleg,
    happy_face,
    loot_pictures,
    tail,
)
from sprites.art.figures.features import eyes, mouth
from sprites.art.figures.pose import Pose
from sprites.art.figures.strokes import limb
from sprites.art.scenery.shapes import cord, dots, glow, leaf, scallops
from sprites.art.svg import Picture, box, ellipse, fill, line, mirrored, place, puff, shaded, star
from sprites.art.table.kit import BRONZE, SILVER, SNOW, dot, flat, gloss, tube
from sprites.palette import BLUE, BROWN, CREAM, GOLD, GREEN, INK, PURPLE, RED, SKIN, STONE, WOOD


def _bouncy_ball() -> str:
    wall = bricks(9, 14, [(0, 30), (0, 20), (0, 30), (0, 20), (0, 30), (0, 20)], 22)
    bands = (
        line("M56 44Q104 20 150 56", GOLD.base, 15)
        + line("M58 92Q104 116 148 84", BLUE.base, 17)
        + gloss("M76 46q6-12 20-16", 5)
    )
    ball = shaded(ellipse(106, 64, 45), RED, bands, 7) + place(
        eyes(Pose.CHEER, INK, 17) + place(mouth(Pose.CHEER), 0, 9), 107, 62
    )
    path = line("M124 148L52 118L72 102", BLUE.base, 5) + line("M140 136L92 120", BLUE.light, 4)
    return path + inked(wall + ball + flat(star(45, 118, 18, 0.5, 7), GOLD.base))


def _garden_trowel() -> str:
    blade = shaded(
        "M0 76Q-34 46-31 0Q0-10 31 0Q34 46 0 76Z",
        SILVER,
        fill("M0-8V76L40 50V-8Z", SILVER.shade, 0.45) + gloss("M-21 8q0 22 9 38"),
        4,
    )
    handle = tube("M0 16V-22", STONE, 7) + shaded(
        box(-12, -76, 24, 56, 11), GREEN, dot(0, -65, 4) + line("M-12-30h24", GOLD.base, 6), 4
    )
    soil = shaded(puff(100, 142, 46, 8, 11), BROWN, dots([(84, 142), (112, 144), (128, 140)], 2.2, WOOD.light), 3)
    sprout = place(leaf(28, 16, GREEN, INK), 128, 136, turn=38) + place(wax(46) + flame(0, -51, 1.15), 124, 136, 1)
    return glow(124, 70, 34, CANDLELIGHT, 0.9) + inked(place(blade + handle, 54, 78, 0.98, -24) + sprout + soil)


def _china_vase() -> str:
    outline = "M-20 56C-62 14-54-24-18-36Q-12-50-26-62H26Q12-50 18-36C54-24 62 14 20 56L26 66H-26Z"
    pattern = (
        line("M-50-24Q0-14 50-24M-40 44Q0 52 40 44M-20-46H20", BLUE.base, 7)
        + line(scallops(-48, -14, 8, 12, 10), BLUE.shade, 2.2)
        + fish(-2, 17, 0.6, 0, BLUE)
    )
    crack = line("M40-22L28-8L38 0L30 14M28-8l-9-2", INK, 2.6)
    handles = mirrored(tube("M-18-48C-50-62-58-34-40-22", GOLD, 5), 0)
    vase = handles + shaded(outline, SNOW, pattern + crack, 8) + tube("M-26-63H26M-26 65H26", GOLD, 6)
    return inked(place(vase, 80, 80, 0.98, 10)) + line("M16 84q-2 22 12 38M142 96q-2 18-14 32", BLUE.light, 4.5)


def _candlestick() -> str:
    def light(x: float, y: float) -> str:
        return place(
            wax(32) + flame(0, -36, 1.05) + shaded("M-19-3H19Q16 11 0 11Q-16 11-19-3Z", BRONZE, depth=2), x, y, 0.92
        )

    arms = mirrored(tube("M80 106C64 126 28 122 30 92", BRONZE, 8), 80) + tube("M80 76V136", BRONZE, 11)
    foot = shaded("M46 150Q48 136 70 130H90Q112 136 114 150Z", BRONZE, gloss("M58 143l12-6", 3), 3) + shaded(
        ellipse(80, 108, 13), BRONZE, paw_print(80, 108, 0.55, BRONZE.shade), 3
    )
    halos = "".join(glow(x, y, 28, CANDLELIGHT, 0.9) for x, y in ((30, 42), (80, 28), (130, 42)))
    return halos + inked(arms + foot + light(30, 86) + light(130, 86) + light(80, 70))


def _wall_jump() -> str:
    wall = bricks(8, 40, [(0, 20), (0, 30), (0, 20), (0, 34), (0, 22, 46)], 22)
    legs = foreleg((76, 96), (44, 104), 8) + foreleg((82, 102), (62, 124), 8) + foreleg((108, 80), (143, 84), 7.5)
    body = shaded(limb((80, 94), (102, 70), 19, 18), GINGER, fill(ellipse(100, 92, 12, 16), CREAM.light), 4)
    cat = (
        tail(((72, 86), (48, 78), (68, 50), (46, 34)), 6)
        + legs
        + body
        + place(cat_head(Pose.ATTACK), 111, 51, 0.78, 12)
    )
    return inked(wall + flat(star(38, 104, 22, 0.5, 8), GOLD.base) + cat) + line(
        "M84 144l24-24M106 144l24-26M132 134l14-18", BLUE.light, 5
    )


def _lantern() -> str:
    ribs = line(ellipse(80, 76, 40, 46) + ellipse(80, 76, 17, 46), RED.shade, 2.2, 0.55)
    paper = shaded(ellipse(80, 76, 59, 46), RED, glow(80, 78, 56, GOLD.light, 1) + ribs, 6)
    ears = mirrored(shaded("M28 58L28 18L62 36Z", RED, fill("M35 42V29L48 36Z", GOLD.base), 3), 80)
    caps = shaded(box(60, 24, 40, 12, 4), GOLD, depth=2) + shaded(box(60, 116, 40, 11, 4), GOLD, depth=2)
    tassel = shaded("M76 126H84L92 151H68Z", RED, line("M76 140v12M84 140v12", RED.shade, 2), 2)
    flames = flame(52, 94, 1.05, -10) + flame(108, 94, 1.05, 10) + flame(80, 98, 1.7)
    return glow(80, 80, 78, CANDLELIGHT, 0.9) + inked(
        tube("M68 26C66 4 94 4 92 26", GOLD, 4) + ears + tassel + paper + caps + flames
    )


def _woodlouse() -> str:
    legs = "".join(shaded(limb((x, 128), (x - 5, 146), 5, 5), SKIN, depth=2, width=2.6) for x in (50, 70, 90, 110, 130))
    plates = "".join(
        shaded(
            f"M{x - 30} 132C{x - 44} {top} {x + 14} {top - 22} {x + 12} 126Q{x + 10} 138 {x - 30} 132Z",
            SLATE,
            gloss(f"M{x - 14} {top + 22}q8-4 13 4", 3),
            4,
        )
        for x, top in ((140, 84), (124, 56), (104, 40), (82, 40))
    )
    feelers = cord("M28 78Q26 54 12 54M54 74Q56 48 42 40", SLATE.light, 2.5)
    head = shaded(ellipse(45, 104, 37, 32), STONE, depth=4) + happy_face(44, 103, PURPLE.light, 16, 0.95)
    load = fish(104, 42, 0.82, 10) + cord("M100 24Q112 50 104 70", RED.base, 3) + bow(100, 22, 0.6, RED)
    return legs + plates + load + feelers + head


def pictures() -> dict[str, Picture]:
    loot = {
        "bouncy-ball": _bouncy_ball(),
        "garden-trowel": _garden_trowel(),
        "china-vase": _china_vase(),
        "candlestick": _candlestick(),
        "wall-jump": _wall_jump(),
        "lantern": _lantern(),
    }
    companions = {"woodlouse": _woodlouse()}
    return loot_pictures(loot) | companion_pictures(companions)
