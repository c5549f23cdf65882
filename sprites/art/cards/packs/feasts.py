"""The Feasts pack: earning fish, hoarding them and spending them."""

from sprites.art.cards.cave import AMBER, ROSY, event_pictures, footing
from sprites.art.cards.kit import (
    CARDBOARD,
    DARK,
    GINGER,
    MIDNIGHT,
    WATER,
    button,
    candle,
    fish,
    glints,
    heart,
    inked,
    paw_print,
    twinkles,
)
from sprites.art.cards.packs.kit import bow, companion_pictures, gem, loot_pictures, tail
from sprites.art.cats.shapes import tube as sausage
from sprites.art.figures.features import blush, eyes, muzzle
from sprites.art.figures.materials import ROSE
from sprites.art.figures.pose import Pose
from sprites.art.figures.strokes import limb
from sprites.art.scenery.shapes import OLD_WOOD, cord, dots, glow
from sprites.art.svg import Picture, box, clip, ellipse, fill, gradient, line, mirrored, place, puff, shaded
from sprites.art.table.kit import BAMBOO, SILVER, SNOW, dot, flat, gloss, tube
from sprites.palette import (
    BLUE,
    BROWN,
    CREAM,
    GOLD,
    GREEN,
    INK,
    LEAF,
    ORANGE,
    PINK,
    RED,
    STONE,
    TEAL,
    WHITE,
    WOOD,
    Material,
)

_OTTER = Material("#c48a60", "#9c6244", "#70403a")


def _sardine_sling() -> str:
    fork = tube("M0 66V14M0 14Q-44 4-44-52M0 14Q44 4 44-52", WOOD, 14) + tube("M0 66V38", TEAL, 18)
    band = cord("M-44-40Q0 6 44-40", RED.base, 5) + mirrored(tube("M-52-40h16", RED, 6), 0)
    return inked(place(band + fork, 58, 98, 0.86, 30) + fish(109, 43, 0.92, -40, flip=True)) + glints(
        (140, 112, 1), (20, 20, 0.9)
    )


def _fishy_bribe() -> str:
    shades = (
        flat("M-47-12H-17Q-17 3-31 3Q-45 3-47-12Z", INK, 2)
        + line("M-18-10L-6-13", INK, 3)
        + gloss("M-36-8l-3 6M-29-8l-3 6", 1.8)
    )
    brim = shaded(ellipse(0, 1, 22, 4), MIDNIGHT, depth=1, width=2.4)
    hat = shaded("M-13 0L-11-16Q0-11 11-16L13 0Z", MIDNIGHT, fill(box(-20, -7, 40, 6), RED.base), 2, 2.4) + brim
    crook = place(fish(0, 0) + shades + place(hat, -27, -18, 0.95, -16), 80, 64, 1.32, 4)
    back = shaded("M20 92L80 62L140 92V140H20Z", CARDBOARD, depth=3)
    front = shaded(
        "M20 88L80 116L140 88V142Q140 150 132 150H28Q20 150 20 142Z",
        CREAM,
        line("M22 148L60 108M138 148L100 108", CREAM.shade),
        5,
    )
    seal = shaded(puff(80, 120, 15, 15, 9), RED, paw_print(80, 120, 0.72, WHITE), 3)
    return inked(back + front + crook + seal) + glints((116, 20, 1.2))


def _fish_platter() -> str:
    dish = shaded("M56 134H104L114 150H46Z", SILVER, depth=3) + shaded(ellipse(80, 122, 72, 17), SILVER, depth=4)
    lettuce = shaded(puff(80, 115, 58, 11, 14), GREEN, depth=3, width=2.4)
    heap = (
        fish(48, 106, 0.78, 4)
        + fish(112, 106, 0.78, -4, PINK, True)
        + fish(56, 80, 0.78, 16, TEAL)
        + fish(106, 76, 0.78, -14, ORANGE, True)
        + fish(78, 50, 0.85, 6)
    )
    flag = line("M80 38V10", INK, 3.6) + shaded("M81 9L108 17L81 26Z", RED, depth=2, width=2.4)
    lemon = shaded("M62 116H98A18 18 0 0 1 62 116Z", GOLD, line("M80 117v12M80 117l-9 8M80 117l9 8", WHITE, 2), 2, 2.6)
    return inked(dish + lettuce + flag + heap + lemon)


def _otter() -> str:
    rudder = shaded(sausage(((96, 134), (132, 150), (148, 128), (146, 98)), 13, 4), _OTTER, depth=3)
    feet = mirrored(shaded(ellipse(52, 145, 15, 7), BROWN, depth=2), 74)
    body = shaded(ellipse(74, 114, 35, 34), _OTTER, fill(ellipse(75, 118, 22, 30), CREAM.base))
    ears = mirrored(shaded(ellipse(30, 36, 9), _OTTER, dot(31, 37, 4, ROSE), 2), 74)
    head = shaded(
        ellipse(74, 54, 49, 38), _OTTER, fill("M20 70Q44 66 58 62Q74 46 90 62Q104 66 128 70V100H20Z", CREAM.base)
    )
    whiskers = mirrored(line("M44 72L12 66M44 77L14 82", INK, 1.8), 74)
    features = (
        place(eyes(Pose.IDLE, WOOD.light, 23), 74, 51)
        + place(blush(34), 74, 67)
        + place(muzzle(Pose.CHEER, INK), 74, 63, 1.45)
    )
    paws = shaded(limb((42, 102), (54, 119), 8, 7), _OTTER, depth=2) + shaded(
        limb((106, 100), (92, 112), 8, 7), _OTTER, depth=2
    )
    return rudder + feet + body + ears + head + whiskers + features + fish(66, 117, 1, -10) + paws


def _penguin() -> str:
    feet = mirrored(shaded(ellipse(46, 146, 15, 7), ORANGE, depth=2), 64)
    front = fill("M64 52Q54 30 38 40Q24 52 32 78Q22 138 64 142Q106 138 96 78Q104 52 90 40Q74 30 64 52Z", WHITE)
    body = shaded(
        "M64 14C104 14 108 52 106 80C120 130 96 146 64 146C32 146 8 130 22 80C20 52 24 14 64 14Z",
        MIDNIGHT,
        front + dots([(64, 113), (64, 126)], 3, INK),
        6,
    )
    arm = shaded("M102 92Q122 92 126 70Q140 72 134 92Q126 112 108 114Z", MIDNIGHT, depth=2)
    tray = fish(128, 53, 0.52, 8, flip=True) + shaded(
        "M102 64H155Q150 73 128 73Q108 73 102 64Z", SILVER, depth=2, width=2.6
    )
    napkin = shaded(limb((22, 94), (36, 110), 9, 6), MIDNIGHT, depth=2) + shaded(
        "M14 100L32 96L34 130L12 132Z", SNOW, line("M10 123l26-2", RED.base, 3.5), 3, 2.6
    )
    beak = shaded("M54 71Q64 63 74 71Q70 81 64 83Q58 81 54 71Z", ORANGE, depth=2, width=2.4)
    features = place(eyes(Pose.IDLE, BLUE.light, 17), 64, 58) + place(blush(24), 64, 74) + beak
    quiff = shaded("M58 18Q52 8 44 10Q58 0 68 10Q74 4 80 8Q72 10 72 18Z", MIDNIGHT, depth=1, width=2.4)
    return feet + arm + quiff + body + features + bow(64, 96, 0.95, RED) + napkin + tray


def _fishmonger() -> str:
    hide = Material("#d8a58e", "#b57c6c", "#8a565a")
    apron = flat("M108 150H176V200H108Z", BLUE.base) + line("M108 160h68", WHITE, 4)
    body = shaded("M80 184Q84 140 96 112C96 54 188 54 188 112Q200 140 204 184Z", hide, apron, 7)
    flipper = shaded(
        "M92 150Q56 146 50 108Q78 106 100 128Z", hide, line("M56 116l14 10M54 128l14 6", hide.shade, 2.4), 3
    )
    tusks = mirrored(shaded("M120 126Q118 156 128 168Q136 152 135 126Z", SNOW, depth=3, width=2.6), 142)
    jowls = mirrored(
        shaded(ellipse(124, 120, 21, 15), CREAM, dots([(114, 118), (122, 125), (126, 116)], 1.6, hide.shade), 3), 142
    )
    features = (
        place(eyes(Pose.IDLE, WOOD.light, 25), 142, 96, 0.85)
        + tusks
        + jowls
        + flat(ellipse(142, 109, 10, 7), INK)
        + gloss("M137 106h4", 2)
    )
    boater = shaded(box(-27, -26, 54, 26, 5), BAMBOO, fill(box(-30, -12, 60, 9), RED.base), 3) + shaded(
        box(-46, -4, 92, 9, 4), BAMBOO, depth=2
    )
    crate = (
        gem(232, 116, 1, RED, -20)
        + gem(262, 112, 1.15, TEAL, 14)
        + shaded(
            box(214, 122, 68, 54, 5),
            GOLD,
            flat(box(224, 132, 48, 34), GOLD.shade) + tube("M226 164L270 134", GOLD, 7),
            4,
        )
    )
    stripes = line("".join(f"M{x} 172v50" for x in range(82, 300, 36)), RED.base, 18)
    cart = (
        shaded(box(66, 176, 228, 40, 5), SNOW, stripes, 4)
        + tube("M60 175H300l22-14", WOOD, 9)
        + shaded(ellipse(180, 198, 34, 16), CREAM, depth=2)
        + fish(180, 198, 0.52)
    )
    wheel = shaded(
        ellipse(104, 218, 22),
        OLD_WOOD,
        dot(104, 218, 15, DARK) + line("M104 200v36M86 218h36M91 205l26 26M91 231l26-26", WOOD.light, 3),
        3,
    ) + flat(ellipse(104, 218, 5), GOLD.base)
    stall = (
        flipper
        + body
        + features
        + place(boater, 146, 70, 1, 8)
        + fish(54, 88, 0.6, 70)
        + crate
        + cart
        + mirrored(wheel, 180)
    )
    return (
        footing(180, 234, 124)
        + glow(248, 134, 70, GOLD.light, 0.9)
        + inked(stall)
        + twinkles((292, 100, 1.3), (226, 86, 1), colour=WHITE)
    )


def _aquarium() -> str:
    screen = box(112, 82, 146, 106, 22)
    weed = tube("M128 190q-8-16 2-28t-2-28M244 190q8-14 0-24t2-22", LEAF, 6) + fill(
        puff(186, 192, 84, 10, 18), GOLD.light
    )
    shoal = fish(172, 114, 0.62, 6, ORANGE) + fish(212, 146, 0.52, -8, PINK, True) + fish(226, 104, 0.3, 0, GOLD)
    water = (
        gradient(screen, WATER.light, WATER.shade)
        + clip(screen, weed + shoal + line(ellipse(134, 104, 4) + ellipse(142, 93, 3), WHITE, 2))
        + line(screen)
    )
    knobs = (
        button(280, 104, 11, GOLD)
        + button(280, 132, 11, RED)
        + line("M270 158h20M270 167h20M270 176h20", OLD_WOOD.shade, 3)
    )
    aerial = (
        cord("M200 66L168 36M200 66L238 34", SILVER.base, 2.5)
        + flat(ellipse(166, 35, 6) + ellipse(240, 33, 6), RED.base)
        + shaded(ellipse(200, 70, 20, 13), STONE, depth=3)
    )
    cabinet = tube("M132 198l-8 24M270 198l8 24", OLD_WOOD, 9) + shaded(box(100, 70, 202, 130, 18), OLD_WOOD, depth=6)
    nape = line("M88 142v20M76 144l3 14M100 144l-3 14", GINGER.shade, 4.5)
    viewer = tail(((92, 226), (130, 244), (160, 236), (156, 214)), 6.5) + shaded(
        "M58 226Q52 180 88 176Q124 180 118 226Q88 238 58 226Z",
        GINGER,
        line("M70 202q18 7 36 0M68 216q20 7 40 0", GINGER.shade, 5),
    )
    viewer += mirrored(
        shaded("M56 158L54 120L82 140Z", GINGER, depth=3) + line("M54 170l-16-3M55 176l-15 4", INK, 2), 88
    ) + shaded(ellipse(88, 164, 36, 28), GINGER, nape)
    return (
        footing(200, 222, 104)
        + footing(90, 230, 44)
        + inked(aerial + cabinet + water + knobs)
        + inked(viewer)
        + heart(56, 92, 0.8, PINK, -16)
        + candle(322, 228, 20)
    )


def pictures() -> dict[str, Picture]:
    loot = {"sardine-sling": _sardine_sling(), "fishy-bribe": _fishy_bribe(), "fish-platter": _fish_platter()}
    companions = {"otter": _otter(), "penguin": _penguin()}
    events = {"fishmonger": (19, ROSY, _fishmonger()), "aquarium": (20, AMBER, _aquarium())}
    return loot_pictures(loot) | companion_pictures(companions) | event_pictures(events)
