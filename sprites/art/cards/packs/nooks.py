"""The Nooks pack: walls at one's back, and candlelight."""

from sprites.art.cards.cave import DUSK, ROSY, event_pictures, footing
from sprites.art.cards.kit import (
    CANDLELIGHT,
    CARDBOARD,
    DARK,
    GINGER,
    candle,
    fish,
    flame,
    inked,
    parcel,
    paw_print,
    twinkles,
    wax,
)
from sprites.art.cards.packs.kit import (
    BRICK,
    SLATE,
    boss_token,
    bow,
    bricks,
    cat_head,
    companion_pictures,
    foreleg,
    gem,
    loot_pictures,
    mouse_head,
    tail,
)
from sprites.art.cats.companions import happy_face
from sprites.art.figures.features import eyes, mouth
from sprites.art.figures.materials import ROSE
from sprites.art.figures.pose import Pose
from sprites.art.figures.strokes import limb
from sprites.art.scenery.shapes import OLD_WOOD, cord, dots, face, fan, glow, leaf, scallops
from sprites.art.svg import (
    Picture,
    box,
    clip,
    ellipse,
    fill,
    gradient,
    line,
    mirrored,
    place,
    rotate,
    shaded,
    star,
)
from sprites.art.table.kit import BRONZE, SILVER, SNOW, dot, flat, gloss, tube
from sprites.palette import (
    BLUE,
    CREAM,
    GOLD,
    GREEN,
    INK,
    LEAF,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SKIN,
    STONE,
    TEAL,
    WHITE,
    WOOD,
    Material,
)


def _bouncy_ball() -> str:
    wall = bricks(9, 30, [(0, 34), (0, 22, 46), (0, 34), (0, 22, 46), (0, 34, 68)], 24)
    bands = (
        line("M56 40Q104 16 150 50", GOLD.base, 15)
        + line("M58 88Q104 112 152 80", PINK.base, 17)
        + gloss("M80 42q6-12 20-16", 5)
    )
    glee = place(eyes(Pose.CHEER, INK, 17) + place(mouth(Pose.CHEER), 0, 9), 110, 57)
    ball = rotate(shaded(ellipse(108, 58, 44, 40), TEAL, bands, 7) + glee, 14, 108, 58)
    return inked(wall + flat(star(56, 102, 20, 0.55, 8), GOLD.light) + ball) + line(
        "M84 116l20-8M92 134l36-20M112 144l32-28", BLUE.light, 5
    )


def _garden_trowel() -> str:
    blade = shaded(
        "M0 78Q-38 48-33 0Q0-10 33 0Q38 48 0 78Z",
        SILVER,
        fill("M0-8V78L44 50V-8Z", SILVER.shade, 0.45) + gloss("M-23 8q0 22 9 38"),
        4,
    )
    handle = tube("M0 14V-22", STONE, 8) + shaded(
        box(-13, -74, 26, 54, 12), RED, dot(0, -63, 4) + line("M-13-30h26", GOLD.base, 6), 4
    )
    soil = shaded(
        "M58 146Q66 126 90 128Q124 116 142 130Q152 136 150 146Q104 154 58 146Z",
        OLD_WOOD,
        dots([(88, 140), (112, 143), (134, 138)], 2.2, WOOD.light),
        3,
    )
    leaves = place(leaf(30, 19, GREEN, INK), 124, 116, turn=56) + place(leaf(26, 17, GREEN, INK), 122, 112, turn=-52)
    bloom = tube("M122 130Q126 110 123 90", LEAF, 5) + leaves + place(wax(36) + flame(0, -41, 1.15), 123, 88)
    cup = shaded("M103 74L114 81L123 72L132 81L143 74Q144 98 123 98Q102 98 103 74Z", PINK, depth=3)
    return glow(123, 34, 32, CANDLELIGHT, 0.9) + inked(place(blade + handle, 52, 76, 0.94, -20) + bloom + cup + soil)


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
    wall = bricks(8, 30, [(0, 24), (0, 24), (0, 24), (0, 34), (0, 24, 52)], 24)
    legs = foreleg((80, 94), (46, 94), 8.5) + foreleg((84, 100), (56, 116), 8.5) + foreleg((108, 84), (141, 92), 7.5)
    body = shaded(limb((84, 94), (102, 76), 19, 18), GINGER, fill(ellipse(102, 96, 12, 16), CREAM.light), 4)
    cat = (
        tail(((76, 86), (50, 72), (72, 46), (52, 26)), 6) + legs + body + place(cat_head(Pose.CHEER), 111, 56, 0.78, 10)
    )
    return inked(wall + cat) + line("M84 146l22-22M106 146l24-26M132 138l14-18", BLUE.light, 5)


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


def _mouse_hole() -> str:
    def mouse(coat: Material, lean: float) -> str:
        body = cord("M-12 44C-40 50-26 22-40 24", ROSE, 2.5) + shaded(
            ellipse(0, 32, 18, 20), coat, fill(ellipse(1, 36, 10, 13), CREAM.light), 3
        )
        paws = shaded(limb((12, 28), (24, 14), 4, 4.5), coat, depth=1, width=2.2) + shaded(
            limb((-14, 26), (-7, 35), 4, 4.5), coat, depth=1, width=2.2
        )
        return (
            body
            + mirrored(shaded(ellipse(-10, 51, 8, 4), SKIN, depth=1, width=2.2), 0)
            + place(mouse_head(coat), turn=lean)
            + paws
        )

    paper = line("".join(f"M{x} 40V190" for x in range(82, 300, 28)), TEAL.light, 10) + place(
        bricks(0, 0, [(0, 36, 72), (18, 54, 90), (36, 72)], 18), 234, 58
    )
    wall = shaded(box(62, 58, 236, 146, 10), TEAL, paper, 6) + shaded(
        box(56, 170, 248, 36, 4), CREAM, line("M56 180H304", CREAM.shade), 4
    )
    arch = "M138 206V156C138 96 222 96 222 156V206Z"
    hole = (
        tube(arch, WOOD, 12)
        + fill(arch, DARK)
        + clip(arch, glow(180, 186, 64, ORANGE.light, 1) + parcel(180, 178, 0.85, PINK, GOLD, 5))
    )
    mat = shaded("M148 210H212L222 226H138Z", RED, line("M156 218h48", GOLD.light, 3), 2)
    gossip = shaded(
        "M64 48H108Q124 48 124 64V88Q124 104 108 104H102L100 130L82 104H64Q48 104 48 88V64Q48 48 64 48Z", SNOW, depth=3
    ) + boss_token(86, 76, 0.95)
    cheese = shaded(
        "M286 236V218L314 206L328 218V236Z",
        GOLD,
        line("M286 218H328", INK, 2) + dots([(298, 227), (316, 228)], 3.6, GOLD.shade),
        3,
    )
    mice = place(mouse(STONE, 12), 102, 168, 1.15) + place(mouse(CARDBOARD, 10), 258, 174, 1.05, flip=True)
    return footing(180, 212, 140) + inked(wall + hole + mat) + inked(mice + gossip + cheese)


def _loose_brick() -> str:
    whole, half = (0, 60, 120, 180, 240), (0, 30, 90, 150, 210, 240)
    wall = bricks(60, 52, [(60, 120, 180), (30, 90, 150, 210), whole, half, whole, half], 28)
    gap = box(120, 108, 120, 56, 4)
    coins = "".join(
        shaded(ellipse(x, y, 13, 7), GOLD, depth=2, width=2.2)
        for x, y in ((136, 160), (188, 160), (144, 152), (182, 152), (162, 161))
    )
    light = gradient(gap, ORANGE.base, GOLD.light) + place(
        fan(fill("M0 0L-12-90H12Z", WHITE, 0.6), range(0, 360, 36)), 162, 134
    )
    hoard = (
        clip(gap, light + coins + line("M120 164V108H240", BRICK.shade, 12)) + line(gap) + gem(162, 135, 1.6, TEAL, -10)
    )
    pale = Material("#ffd2a8", "#ffab80", BRICK.base)
    brick = (
        shaded("M-34-14L-22-28H44L34-14Z", pale, depth=0)
        + flat("M34-14L44-28V4L34 20Z", pale.shade, 3)
        + shaded(box(-34, -14, 68, 34, 3), pale, depth=3)
        + face(0, 0, 0.75)
    )
    crumbs = "".join(
        shaded(ellipse(x, y, r, r * 0.7), BRICK, depth=1, width=2)
        for x, y, r in ((250, 232, 7), (268, 236, 4), (232, 238, 4))
    )
    ivy = cord("M72 220Q60 180 78 150T96 92", LEAF.base, 2) + "".join(
        place(leaf(22, 15, GREEN, INK), x, y, turn=turn)
        for x, y, turn in ((68, 200, 60), (69, 176, -60), (78, 150, 70), (88, 128, -50), (96, 98, 10))
    )
    wobble = line("M308 124q7 14 2 28M319 118q10 19 3 40", CREAM.light, 3.5)
    return (
        footing(180, 222, 136)
        + inked(wall + ivy)
        + hoard
        + fill(box(200, 164, 76, 16, 6), INK, 0.3)
        + inked(place(brick, 236, 144, 1.15, 14))
        + crumbs
        + twinkles((124, 106, 1.6), (194, 100, 1), colour=WHITE)
        + wobble
        + candle(36, 226, 22)
    )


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
    events = {"mouse-hole": (25, ROSY, _mouse_hole()), "loose-brick": (26, DUSK, _loose_brick())}
    return loot_pictures(loot) | companion_pictures(companions) | event_pictures(events)
