"""Loot to fight with, each thing in a 160-pixel square."""

from sprites.art.cards.kit import (
    CANDLELIGHT,
    GLASS,
    MIDNIGHT,
    WATER,
    bolt,
    fish,
    glints,
    inked,
    note,
    twinkles,
    yarn_ball,
)
from sprites.art.scenery.shapes import ICE, LIME, cord, dots, fan, glow, leaf
from sprites.art.svg import Picture, box, ellipse, fill, line, mirrored, place, puff, shaded, star
from sprites.art.table.kit import BAMBOO, SILVER, SNOW, dot, flat, gloss, gold_star, tube
from sprites.palette import (
    BLUE,
    BROWN,
    CREAM,
    GOLD,
    GREEN,
    INK,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    STONE,
    TEAL,
    WHITE,
    WOOD,
    Material,
)

_ROAST = Material("#f5a850", "#d97434", "#a2482c")


def _slanted(body: str, scale: float = 1) -> str:
    """Lay something drawn upright about the origin along the square's diagonal."""
    return inked(place(body, 80, 80, scale, 45))


def _twig_bow() -> str:
    twig = tube("M-74 18Q-62 14-56 0Q-36-34 0-34Q36-34 56 0Q62 14 74 18", WOOD, 11)
    flights = mirrored(shaded("M0 44L15 56V76L0 66Z", TEAL, depth=2), 0)
    cup = shaded("M-6-52Q-20-56-22-72H22Q20-56 6-52Z", RED, gloss("M-13-66l4 6", 3), 3) + flat(
        ellipse(0, -72, 22, 5), RED.light, 3
    )
    leaves = place(leaf(30, 16, GREEN, INK), -40, -26, 1, -75) + place(leaf(24, 14, GREEN, INK), 42, -24, turn=50)
    return _slanted(
        cord("M-62 12L0 42L62 12", PINK.base, 4) + leaves + twig + flights + tube("M0 66V-54", BAMBOO, 7) + cup
    )


def _fishbone_dagger() -> str:
    ribs = "M-27-8Q0-30 27-8M-24 12Q0-10 24 12M-18 30Q0 12 18 30"
    skull = shaded(
        "M0-90Q32-62 29-32Q0-42-29-32Q-32-62 0-90Z",
        SNOW,
        dot(-5, -56, 7) + dot(-7, -58, 2.5, WHITE) + line("M9-74q8 10 4 18"),
    )
    grip = shaded(box(-10, 38, 20, 26, 5), RED, line("M-10 48l20-3M-10 57l20-3", RED.shade, 2.5), 3)
    tail = shaded("M0 56Q22 62 26 82Q10 82 0 74Q-10 82-26 82Q-22 62 0 56Z", SNOW, depth=4)
    return _slanted(tube(ribs + "M0-36V50", SNOW, 8) + skull + tail + grip, 0.96) + glints((36, 30, 1.2))


def _drumstick() -> str:
    bone = shaded("M-9 10V54C-30 58-22 86-6 78L0 73L6 78C22 86 30 58 9 54V10Z", CREAM, depth=4)
    crust = gloss("M-29-40Q-26-60-8-66", 6) + line("M4-44l18 8M-2-28l22 9M-4-12l16 7", _ROAST.shade, 4.5)
    meat = shaded(
        "M0-80C52-80 54-22 24 10Q18 18 19 30L8 25L0 33L-8 25L-19 30Q-18 18-24 10C-54-22-52-80 0-80Z", _ROAST, crust, 9
    )
    return _slanted(bone + meat)


def _feather_wand() -> str:
    def plume(material: Material, turn: float, scale: float) -> str:
        vane = "M0 0Q-22 12-21 36L-12 35L-19 47Q-14 68 4 80Q18 66 20 48L12 42L21 38Q20 12 0 0Z"
        return place(shaded(vane, material, line("M0 2Q-3 40 3 66", WHITE, 3, 0.8)), 114, 60, scale, turn)

    wand = (
        tube("M18 142L62 30", PURPLE, 11)
        + tube("M18 142L29 114", GOLD, 13)
        + cord("M64 26Q112 0 114 58", CREAM.base, 2.5)
    )
    plumes = plume(TEAL, 30, 0.88) + plume(GOLD, -20, 0.78) + plume(PINK, 2, 1.08)
    return inked(wand + gold_star(62, 28, 20, 15) + plumes + shaded(ellipse(114, 59, 8), GOLD, depth=2)) + glints(
        (20, 56, 1.2), (142, 26, 1.1), (68, 142, 0.9)
    )


def _ball_thrower() -> str:
    seams = line("M84 24Q114 46 88 74M130 20Q106 46 136 68", WHITE, 4.5)
    scoop = shaded("M118 12C70-2 52 56 84 80Q100 90 118 84Q90 50 118 12Z", BLUE, gloss("M76 44q2-14 14-21"))
    handle = tube("M22 140Q30 88 78 62", BLUE, 14) + tube("M22 140Q25 122 33 108", ORANGE, 19)
    return inked(handle + scoop + shaded(ellipse(114, 50, 33), LIME, place(seams, 3, 3), 6)) + line(
        "M90 112q26 0 44-14M84 130q36 2 60-16", BLUE.light, 5
    )


def _rolling_pin() -> str:
    grain = (
        gloss("M-13-36V10", 5)
        + line("M6-38v24M11 0v34M-4 22v16", WOOD.shade, 2.5)
        + fill(puff(8, -40, 16, 12, 7), WHITE, 0.85)
    )
    handles = "".join(
        place(shaded("M-6-48L-11-76A11 11 0 0 1 11-76L6-48Z", RED, depth=4), turn=turn) for turn in (0, 180)
    )
    flour = shaded(puff(108, 116, 34, 24, 8), SNOW) + shaded(puff(44, 46, 23, 18, 7), SNOW)
    return (
        inked(flour)
        + _slanted(handles + shaded(box(-24, -52, 48, 104, 10), WOOD, grain, 7))
        + dots([(74, 16), (144, 78), (14, 80), (68, 146)], 4.5, WHITE)
    )


def _frozen_tuna() -> str:
    frost = fill("M-40-100H-14Q-24-60-18-40L-8-32L-19-24L-11-10L-18 0L-8 20L-40 40Z", ICE.light)
    face = dot(3, -56, 7.5) + dot(1, -58, 3, WHITE) + line("M-16-36Q6-28 28-40M-10-74q-2 10-8 12", INK, 2.8)
    fins = shaded("M24-30L52-10L24 4ZM-24-22L-46 4L-20 6Z", GOLD, depth=3)
    tail = shaded("M0 42Q34 44 40 74Q16 62 0 66Q-16 62-40 74Q-34 44 0 42Z", BLUE, depth=4)
    tuna = shaded("M0-90C48-56 36 4 8 52H-8C-36 4-48-56 0-90Z", BLUE, frost + face + gloss("M6-16v26"), 8)
    icicles = shaded("M86 98L94 138L103 96L110 120L117 82L125 102L132 60Z", ICE, depth=2)
    flake = place(fan(line("M0 0V-21M-6-18L0-12L6-18", BLUE.base, 3.6), range(0, 360, 60)), 32, 32)
    return inked(icicles + place(fins + tail + tuna, 82, 76, 0.96, 45)) + flake


def _knitting_needle() -> str:
    needle = shaded("M0-98Q7-80 7-60V74H-7V-60Q-7-80 0-98Z", SILVER, gloss("M-2-70V0", 3), 4)
    guard = cord("M20 40C50 50 30 80 4 72", PINK.base, 4) + yarn_ball(0, 30, 29, PINK, -45)
    return _slanted(needle + guard + shaded(ellipse(0, 80, 12), GOLD, depth=3)) + glints((106, 20, 1.3), (138, 62, 0.9))


def _ninja_slippers() -> str:
    sole = "M0-60C26-60 24-20 28 6C36 44 22 62 0 62C-22 62-36 44-28 6C-24-20-26-60 0-60Z"
    mask = (
        flat(box(-21, 24, 42, 18, 9), CREAM.base)
        + dots([(-9, 34), (9, 34)], 4.4, INK)
        + line("M-16 26l11 4M16 26l-11 4")
    )
    slipper = (
        shaded(sole, MIDNIGHT, fill(ellipse(0, -18, 17, 35), PURPLE.light) + gloss("M-9-38q2-8 8-9", 3))
        + shaded("M-30 2H30C38 44 24 62 0 62C-24 62-38 44-30 2Z", MIDNIGHT, mask)
        + shaded(puff(0, 2, 28, 7, 10), SNOW, depth=3)
        + shaded(puff(0, 6, 11, 11, 7), RED, depth=3)
    )
    speed = line("M22 12l-5 22M12 44l-3 14M140 12l-3 18M80 8l-3 14", PURPLE.base, 4.5)
    return speed + inked(place(slipper, 46, 78, 1, 8) + place(slipper, 114, 88, 1, 4))


def _jingle_bell() -> str:
    slot = line("M36 98Q78 112 120 98", GOLD.shade, 9) + line("M36 93Q78 107 120 93M36 103Q78 117 120 103", INK, 2.5)
    slot += dot(78, 122, 7) + line("M78 122v26", INK, 6) + gloss("M52 86q4-11 16-15", 5)
    collar = tube(ellipse(78, 36, 52, 20), RED, 13) + dots([(44, 51), (112, 51), (28, 40), (128, 40)], 3, GOLD.light)
    bell = tube(ellipse(78, 58, 8), GOLD, 5) + shaded(ellipse(78, 105, 42), GOLD, slot, 7)
    return inked(collar + bell + note(19, 104, 0.85, PURPLE, -10) + note(137, 96, 0.9, TEAL, 8))


def _crystal_fishbowl() -> str:
    potion = fill("M10 48q18-10 35 0t35 0t35 0t35 0V140H10Z", PURPLE.light) + glow(80, 82, 54, "#ffe0ff", 1)
    inside = (
        potion
        + fish(80, 80, 0.66, 8, ORANGE)
        + gloss("M36 78Q34 54 50 38", 6)
        + twinkles((112, 56, 0.8), (56, 104, 0.7), colour=WHITE)
    )
    stand = shaded("M48 116H112L116 130Q130 136 128 149H32Q30 136 44 130Z", GOLD, flat(ellipse(80, 138, 6), RED.base))
    bowl = shaded("M54 22A56 56 0 1 0 106 22Z", GLASS, inside) + shaded(box(46, 11, 68, 13, 6), GLASS, depth=3)
    return (
        glow(80, 76, 75, PINK.light, 0.9) + inked(stand + bowl) + glints((16, 30, 1.1), (144, 34, 1.2), (144, 112, 0.8))
    )


def _yarn_flail() -> str:
    handle = tube("M20 142L30 92", WOOD, 14) + tube("M24 90l13 3", GOLD, 9)
    thread = cord("M31 88C10 30 40 6 54 22C62 36 34 42 42 24Q58 2 88 40", RED.base, 4.5)
    return inked(thread + handle + yarn_ball(106, 72, 44, RED)) + line(
        "M76 130q34 10 62-10M84 146q26 4 46-6", RED.light, 5
    )


def _fishing_rod() -> str:
    rod = (
        tube("M16 144Q48 44 124 16", BAMBOO, 10)
        + line("M41 80l9 5M62 51l7 7M90 28l5 8", INK, 2.5)
        + tube("M16 144L27 114", BROWN, 13)
    )
    reel = (
        shaded(ellipse(46, 116, 15), TEAL, depth=3)
        + cord("M46 116l15 12", SILVER.base, 3)
        + flat(ellipse(62, 129, 5), GOLD.base)
    )
    bobber = shaded(ellipse(122, 82, 25), SNOW, shaded("M90 50H154V80Q122 92 90 80Z", RED) + gloss("M107 73q3-7 10-9"))
    return inked(
        line("M125 18L122 60", INK, 1.5)
        + rod
        + reel
        + cord("M122 106v26a11 11 0 0 1-22 0v-5l6 5", SILVER.base, 4)
        + bobber
    )


def _bubble_wand() -> str:
    def bubble(x: float, y: float, radius: float) -> str:
        sheen = (
            line("M-4 15A16 16 0 0 0 15-3", PINK.light, 5)
            + line("M-13 9q3 4 7 6", GOLD.light, 4)
            + line("M-13-4q2-8 10-10", WHITE, 4)
        )
        return place(shaded(ellipse(0, 0, 20), WATER, sheen, 1, 50 / radius, PURPLE.shade), x, y, radius / 20)

    film = flat(ellipse(56, 84, 19), WATER.light, 3) + line("M46 84q0-8 8-10", WHITE, 4)
    ring = (
        tube("M24 132L44 104", PINK, 9)
        + tube(ellipse(20, 138, 8), PINK, 5)
        + shaded(puff(56, 84, 29, 29, 10), PINK)
        + film
    )
    return (
        inked(ring)
        + bubble(118, 40, 33)
        + bubble(112, 98, 18)
        + bubble(60, 27, 16)
        + bubble(139, 126, 12)
        + bubble(25, 40, 9)
    )


def _laser_pointer() -> str:
    bands = flat("M-20 60H20V90H-20Z", MIDNIGHT.base) + flat(ellipse(0, 16, 8, 10), RED.base) + gloss("M-11 0V52", 3)
    pen = shaded("M-16-6L-9-24H9L16-6Z", GOLD, depth=3) + shaded(box(-18, -8, 36, 88, 10), SILVER, bands, 6)
    beam = line("M96 64L128 32", RED.base, 17, 0.35) + line("M96 64L128 32", "#ff2f45", 9)
    spot = (
        glow(128, 32, 30, RED.base)
        + fill(star(128, 32, 26, 0.45, 8), "#ff2f45")
        + line("M96 64L128 32", WHITE, 3)
        + dot(128, 32, 7, WHITE)
    )
    return beam + spot + _slanted(pen)


def _thunder_pan() -> str:
    handle = tube("M18 140L52 112", WOOD, 16) + tube("M50 114L64 102", SILVER, 10) + dot(20, 138, 3.5)
    wall = shaded("M-58 0L-48 26Q0 56 48 26L58 0Z", RED, gloss("M-4 34Q18 34 36 25"))
    bowl = shaded(ellipse(0, 0, 58, 30), STONE, depth=2) + shaded(
        ellipse(0, 0, 51, 24), MIDNIGHT, glow(0, 6, 42, BLUE.light), -6
    )
    sparks = bolt(88, 46, 1.45, 4) + bolt(30, 40, 0.85, -35) + bolt(134, 30, 0.7, 30)
    return inked(place(wall + bowl, 92, 82, 1, 8) + handle + sparks)


def _golden_spoon() -> str:
    scoop = (
        fill(ellipse(0, -68, 18, 23), GOLD.shade) + fill(ellipse(3, -65, 15, 20), GOLD.base) + gloss("M10-68q1 12-7 17")
    )
    spoon = shaded("M-7-36C-42-48-30-100 0-100C30-100 42-48 7-36L11 20H-11Z", GOLD, scoop, 4)
    spoon += shaded("M0-36L13-22L0-8L-13-22Z", RED, dot(-3, -25, 2.5, WHITE), 3)
    stone = shaded(
        "M24 149Q20 124 44 116L58 108H102L120 118Q140 126 136 149Z",
        STONE,
        line("M78 118l-6 12l9 7M110 130l8 6", STONE.shade) + fill(puff(36, 144, 20, 12, 7), GREEN.base),
        7,
    )
    rays = fill(star(82, 66, 62, 0.55, 10), CANDLELIGHT, 0.55)
    return (
        rays
        + inked(stone + line("M62 118H94", INK, 5) + place(spoon, 80, 102, 0.93, 6))
        + glints((24, 34, 1.4), (138, 28, 1.1), (138, 90, 1))
    )


def pictures() -> dict[str, Picture]:
    drawings = {
        "twig-bow": _twig_bow(),
        "fishbone-dagger": _fishbone_dagger(),
        "drumstick": _drumstick(),
        "feather-wand": _feather_wand(),
        "ball-thrower": _ball_thrower(),
        "rolling-pin": _rolling_pin(),
        "frozen-tuna": _frozen_tuna(),
        "knitting-needle": _knitting_needle(),
        "ninja-slippers": _ninja_slippers(),
        "jingle-bell": _jingle_bell(),
        "crystal-fishbowl": _crystal_fishbowl(),
        "yarn-flail": _yarn_flail(),
        "fishing-rod": _fishing_rod(),
        "bubble-wand": _bubble_wand(),
        "laser-pointer": _laser_pointer(),
        "thunder-pan": _thunder_pan(),
        "golden-spoon": _golden_spoon(),
    }
    return {f"loot/{name}": Picture(160, 160, body) for name, body in drawings.items()}
