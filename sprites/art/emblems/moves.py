"""What a boss is about to do. Each is drawn about the origin, and is 130 wide."""

from sprites.art.cards.kit import CARDBOARD, GLASS, WATER, bolt, drop, fish, note, yarn_ball
from sprites.art.caverns.cats import cat_head
from sprites.art.caverns.counters import grump
from sprites.art.caverns.kit import paw_print, stitches
from sprites.art.emblems.kit import blaze, bricks, burst, cloud, rush, snowflake, twinkle
from sprites.art.scenery.shapes import NAVY, OLD_WOOD, cord, dots, eye, fan
from sprites.art.svg import Picture, box, ellipse, fill, line, mirrored, place, puff, shaded, silhouette, star
from sprites.art.table.kit import SILVER, SNOW, blush, dot, flat, gloss, gold_star, tube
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
    STONE,
    TEAL,
    WHITE,
    WOOD,
    Material,
)

_FROST = Material(WHITE, "#eef8ff", "#a8cdf0")
_WIDE_EYES = mirrored(flat(ellipse(-17, 2, 11), WHITE) + dot(-14, 2, 4), 0)


def _big_slurp() -> str:
    hose = "M40 10C54-46 10-62-4-38"
    ribbed = tube(hose, STONE, 13) + f'<g stroke-linecap="butt">{stitches(hose, STONE.shade, 13, 0.5, 3)}</g>'
    canister = shaded("M8 48Q4 4 36 4T64 48Z", RED, depth=5) + grump(34, 25, 0.62)
    wheels = "".join(shaded(ellipse(x, 51, 8), GOLD, dot(x, 51, 2.6), 2, 2.6) for x in (16, 55))
    draught = fill("M-20 12L-36 70Q0 84 24 66L20 12Z", WHITE) + line("M-13 20L-26 64M0 20V74M12 20l3 42", WATER.base, 3)
    nozzle = shaded("M-8-10H8L24 6V16H-24V6Z", RED, fill(box(-26, 9, 52, 8), GOLD.base), 3)
    intake = draught + fish(-3, 36, 0.6, 92, ORANGE) + nozzle + yarn_ball(-26, 66, 10, PINK) + gold_star(18, 70, 10)
    return ribbed + place(intake, -7, -32, 0.94, 19) + canister + wheels


def _cord_whip() -> str:
    flex = tube("M-52 52C20 62 36 24 2 20S-62 24-50-8Q-42-28-18-26", PURPLE, 9)
    prongs = cord("M34-10H52M34 10H52", SILVER.base, 6)
    casing = "M-8-8H-2Q2-25 20-25H30Q37-25 37-18V18Q37 25 30 25H20Q2 25-2 8H-8Z"
    plug = prongs + shaded(casing, CREAM, depth=4) + grump(19, -3, 0.52)
    sparks = bolt(49, -40, 0.72, 40) + bolt(50, 26, 0.72, -40)
    return flex + place(plug, -12, -25, 1.05, 12) + rush("M-54-36q10-16 32-18") + sparks


def _full_bag() -> str:
    sewn = stitches(box(-7, -5, 14, 10), WHITE, 1.6, dash=3)
    patch = place(flat(box(-11, -9, 22, 18, 3), RED.light, 2) + sewn, -26, 39, 1, 14)
    strain = mirrored(line("M-25 0l13 6-13 6", INK, 3.6) + blush(-30, 19, 1.5), 0)
    strain += line("M-10 23l5-4 5 4 5-4 5 4", INK, 3) + line("M-10-26l-7 12M0-26v11M10-26l7 12", CARDBOARD.shade, 2.6)
    sack = shaded(
        "M-13-28C-50-20-60 24-46 46L-52 58L-36 54Q0 62 36 54L52 58L46 46C60 24 50-20 13-28Z",
        CARDBOARD,
        patch + strain,
        7,
    )
    frill = shaded("M-12-28L-28-46L-14-43L-8-50L0-43L9-50L14-43L28-46L12-28Z", CARDBOARD, depth=3)
    junk = fish(-10, -48, 0.38, 60, ORANGE) + yarn_ball(12, -52, 11, PINK)
    dust = "".join(
        shaded(puff(x, y, size, size * 0.8, 7), STONE, depth=3, width=2.4)
        for x, y, size in ((-48, -18, 12), (50, -14, 13), (-43, -44, 6), (48, -42, 7))
    )
    return dust + junk + frill + sack + cord("M-15-28Q0-23 15-28", RED.base, 5)


def _duck(x: float, y: float, scale: float, turn: float) -> str:
    beak = flat("M18-17q14-2 12 3t-13 3Z", ORANGE.base, 2.2)
    body = shaded(
        "M-22-10Q-12-2 0-6A13 13 0 1 1 16-5Q24 14 0 14T-22-10Z", GOLD, line("M-9 2q6 7 13 1", GOLD.shade, 2.6), 3
    )
    return place(beak + body + eye(11, -18, 0.5), x, y, scale, turn)


def _tidal_wave() -> str:
    streaks = line("M-44 34Q-44-6-14-22M-26 44Q-32 14-14-2M-6 46q18 8 40 0", WATER.light, 3.6)
    wave = shaded("M-56 30Q-72-28-10-48Q36-58 48-16Q20-28 8-8Q-2 26 58 30Q40 62 0 62T-56 30Z", BLUE, streaks, 6)
    foam = (
        "M-42-28Q-48-46-28-48Q-22-62-4-57Q10-66 22-55Q42-58 44-42Q60-36 54-20Q56-6 43-10Q34-6 32-19Q20-14 16-27"
        "Q4-22-2-33Q-14-24-22-33Q-32-20-42-28Z"
    )
    return wave + shaded(foam, _FROST, depth=4) + _duck(32, 22, 0.95, 10) + drop(-56, -44, 0.6, -40)


def _bubble(x: float, y: float, radius: float, inside: str = "") -> str:
    sheen = line("M16 0A16 16 0 0 1-2 16", PINK.light, 3) + line("M-15-3Q-13-13-4-15", WHITE, 3.4)
    skin = Material(GLASS.base, WATER.base, "#9aa8f4")
    return shaded(ellipse(x, y, radius), skin, inside + place(sheen, x, y, radius / 20), 2, 2.6)


def _bubble_cloud() -> str:
    suds = shaded(puff(0, 34, 50, 17, 11), _FROST, depth=5)
    small = ((-42, -26, 18), (44, 10, 17), (44, -42, 12), (-46, 16, 12), (-20, -54, 8), (22, 44, 10), (-22, 42, 7))
    caught = place(cat_head(eyes=_WIDE_EYES, weight=4), 2, -6, 0.58, 18)
    return suds + _bubble(2, -10, 37, caught) + "".join(_bubble(*spot) for spot in small)


def _soap_slick() -> str:
    puddle = shaded(
        "M-60 38Q-62 22-28 22Q10 12 42 22Q68 28 58 42Q48 52 20 50Q-4 62-28 52Q-58 52-60 38Z",
        WATER,
        gloss("M-46 38q22 8 54 2"),
        3,
    )
    top = (
        flat(box(-36, -24, 72, 34, 14), PINK.light, 2.4)
        + f'<g transform="scale(1 .7)">{paw_print(0, -11, 0.9, PINK.base)}</g>'
    )
    soap = place(shaded(box(-38, -24, 76, 48, 15), PINK, depth=4) + top, 14, -2, 1, -18)
    suds = shaded(puff(-20, 22, 15, 8, 7), _FROST, depth=3, width=2.4)
    return (
        puddle
        + rush("M-58-2l22-7M-60 13l18-6")
        + soap
        + suds
        + _bubble(-26, -38, 13)
        + _bubble(2, -52, 8)
        + _bubble(54, -42, 8)
    )


def _gherkin(looks: str) -> str:
    skin = line("M-11-30Q-16 4-10 38M11-30Q16 4 10 38", LEAF.shade, 2.6) + dots(
        [(0, 20), (-4, 31), (5, 10)], 1.8, GREEN.light
    )
    return shaded("M-18-24C-18-50 18-50 18-24Q23 2 18 28C16 52-16 52-18 28Q-23 2-18-24Z", LEAF, skin, 4) + looks


def _crown(x: float, y: float, scale: float, turn: float) -> str:
    return place(
        shaded("M-14 0L-18-20L-8-12L0-24L8-12L18-20L14 0Z", GOLD, dot(0, -7, 3, RED.base), 2, 2.6), x, y, scale, turn
    )


def _sneak_up() -> str:
    sly = mirrored(flat("M-16-22L-3-18Q-3-9-10-10T-16-22Z", WHITE, 2), 0) + dots([(-11, -15), (7, -15)], 2.6, INK)
    king = _gherkin(sly + flat("M-11-3Q0 1 11-5Q8 9-1 8T-11-3Z", WHITE, 2.2)) + _crown(0, -38, 0.9, 0)
    alarm = cord("M-44-52l3 18", RED.base, 7) + flat(ellipse(-39, -21, 4.5), RED.base)
    return (
        place(king, 31, 2, 1.08, -8)
        + place(cat_head(eyes=_WIDE_EYES, weight=3.4), -22, 31, 0.88, -6)
        + alarm
        + drop(-10, -12, 0.6, 20)
    )


def _pickle_guard() -> str:
    helmet = shaded("M-5-48L0-60L5-48Z", GOLD, depth=1, width=2.4)
    helmet += shaded("M-19-28Q-19-50 0-50T19-28Z", STONE, gloss("M-12-36q2-7 8-9", 3), 3) + tube("M-21-28H21", GOLD, 4)
    shield = shaded("M-19 8H19V28Q16 44 0 50Q-16 44-19 28Z", RED, depth=3) + _crown(0, 34, 0.64, 0)
    guard = _gherkin(grump(0, -15, 0.56)) + helmet + shield
    fork = cord("M0 50V-30M-7-52V-38Q0-26 7-38V-52M0-52V-34", SILVER.base, 2.6)
    return mirrored(place(fork, -55, -4, 1, -3) + place(guard, -35, 8, 0.82, -4), 0) + place(guard, 0, 6, 1.06)


def _royal_speech() -> str:
    scribble = line("".join(f"M-32 {y}" + "q4-6 8 0t8 0" * 3 for y in (-18, -5, 8, 21)), WOOD.shade, 2.4)
    sheet = shaded("M-42-34H26V30Q26 44 44 42Q58 42 56 52Q54 60 40 60H-14Q-42 60-42 30Z", CREAM, scribble, 4)
    roller = tube("M-54-34H38", WOOD, 6) + shaded(box(-46, -42, 76, 16, 7), CREAM, depth=3)
    shut = mirrored(line("M-25 3q8 9 16 0", INK, 4.6), 0)
    bored = place(cat_head(eyes=shut, weight=4.6), 35, 34, 0.6, 16) + _bubble(50, -4, 6) + _bubble(55, -22, 8)
    return sheet + roller + _crown(-8, -41, 1, -6) + shaded(puff(-20, 42, 8, 8, 7), RED, depth=2, width=2.4) + bored


def _broadside() -> str:
    barrel = shaded(
        "M-22-19L32-13V13L-22 19C-48 19-48-19-22-19Z", NAVY, gloss("M-26-10L20-7") + line("M-6-20v40", GOLD.base, 5), 4
    )
    barrel += shaded(box(28, -18, 11, 36, 5), GOLD, depth=2)
    spokes = fan(line("M0-15V15", WOOD.shade, 3), (0, 60, 120))
    wheel = place(
        shaded(ellipse(0, 0, 20), WOOD, flat(ellipse(0, 0, 13), OLD_WOOD.shade) + spokes, 2)
        + flat(ellipse(0, 0, 5), GOLD.base),
        -24,
        41,
    )
    shots = fish(38, -42, 0.5, 140, ORANGE) + fish(45, 4, 0.42, 178) + fish(0, -44, 0.38, 112, PINK)
    return burst(18, -12, 32) + place(barrel, -22, 19, 1, -36) + wheel + cloud(26, 44, 0.56) + shots


def _big_gulp() -> str:
    pouch = shaded("M-28-8L62 10Q56 58 6 58Q-30 52-28-8Z", ORANGE, line("M-10 30Q8 52 38 42", ORANGE.shade, 3), 6)
    throat = flat("M-26-12L40-44Q26-12 58 10Q10 26-26-4Z", "#8c2747")
    bill = shaded("M-28-24Q14-56 52-60Q62-58 58-44L50-48L-22-6Z", GOLD, depth=3)
    head = shaded(
        "M-48 42Q-50 16-60-8C-68-46-16-48-16-16Q-16 2-26 8Q-26 30-14 48L-24 47L-27 56L-35 48L-44 52Z", SNOW, depth=5
    )
    kerchief = shaded("M-62-22Q-58-50-34-44Q-22-42-18-30Z", RED, dots([(-48, -34), (-34, -37)], 2.6, WHITE), 2)
    return (
        throat
        + pouch
        + tube("M-24-4Q12 22 60 10", GOLD, 4)
        + head
        + bill
        + kerchief
        + eye(-35, -16, 0.95)
        + fish(34, -13, 0.56, -14)
    )


def _sea_shanty() -> str:
    pleats = "".join(
        place(shaded("M-6-70L0-76L6-70L4-22L0-18L-4-22Z", (RED, CREAM)[n % 2], depth=1, width=2.2), turn=turn)
        for n, turn in enumerate(range(-27, 28, 9))
    )
    end = place(
        shaded(box(-15, -78, 17, 60, 5), WOOD, dots([(-7, y) for y in (-66, -54, -42, -30)], 3, WHITE), 3), turn=-34
    )
    tune = note(-42, -40, 1.05, TEAL, -14) + note(-2, -42, 1.15, PURPLE) + note(40, -40, 1.05, PINK, 14)
    return place(pleats + mirrored(end, 0), 0, 72, 1.08) + tune


def _rocket(paint: Material) -> str:
    stripes = line("M-16-6l32-12M-16 12l32-12M-16 30l32-12", WHITE, 6)
    cone = shaded("M-20-22Q-12-40 0-50Q12-40 20-22Z", GOLD, depth=3)
    return place(blaze(0, 0, 0.5), 0, 20, 1, 180) + shaded(box(-14, -24, 28, 48, 4), paint, stripes, 3) + cone


def _whizz() -> str:
    trail = tube("M-18 22Q-30 42-50 50", GOLD, 9) + rush("M-46 14l20-20M-10 52l20-20", ORANGE.light)
    rocket = _rocket(PINK) + flat(ellipse(0, -4, 12, 10), WHITE, 0) + mirrored(eye(-6, -6, 0.5), 0)
    rocket += line("M-3 1q3 3 6 0", INK, 1.6)
    sparks = twinkle(-34, -34, 14) + twinkle(36, 38, 14) + twinkle(-6, -52, 8)
    return trail + place(rocket, 10, -7, 1.4, 44) + sparks


def _crackle() -> str:
    bolts = fan(bolt(0, -46, 0.78, 170), range(30, 390, 60))
    stars = "".join(
        fan(shaded(star(0, -53, 11), paint, depth=1, width=2.2), range(first, 360, 120))
        for paint, first in ((PINK, 0), (TEAL, 60))
    )
    return (
        bolts + stars + shaded(star(0, 0, 39, 0.76, 12), ORANGE._replace(light=GOLD.light), depth=3) + grump(0, -4, 0.7)
    )


def _bloom(x: float, y: float, scale: float, paint: Material) -> str:
    petal = "M0-9Q-7-30 0-34Q7-30 0-9Z"
    petals = fan(fill(petal, paint.light) + dot(0, -29, 2, WHITE), range(0, 360, 30)) + fan(
        dot(0, -38, 2.2, WHITE), range(15, 360, 30)
    )
    return place(petals + fill(star(0, 0, 8), WHITE), x, y, scale)


def _grand_finale() -> str:
    night = shaded(puff(0, -8, 56, 46, 11), NAVY, depth=0)
    blooms = _bloom(0, -24, 0.84, GOLD) + _bloom(-36, 4, 0.56, PINK) + _bloom(37, 3, 0.56, TEAL)
    return (
        night
        + blooms
        + place(_rocket(RED), 0, 37, 0.54)
        + place(_rocket(PURPLE), -30, 45, 0.42, -24)
        + place(_rocket(GREEN), 30, 45, 0.42, 24)
    )


def _snowballs() -> str:
    def ball(x: float, y: float, scale: float) -> str:
        tail = shaded("M0-20L-48-16L-34-8L-58 0L-34 7L-46 16L0 20Z", WATER, depth=2, width=2.6)
        packed = line("M4 10q7-1 9-7M-12 0q1 6 5 8M2-11q6 0 8 4", _FROST.shade, 2.4)
        return place(tail + shaded(ellipse(0, 0, 22), _FROST, packed), x, y, scale, 28)

    return ball(40, -30, 0.74) + ball(-26, 42, 0.66) + ball(28, 26, 1.3) + snowflake(-42, -42, 0.7)


def _snow_fort() -> str:
    ice = (_FROST, Material(WHITE, WATER.light, WATER.base))
    tower = (
        bricks(0, -20, 1, 1, ice, 32)
        + bricks(0, -4, 2, 1, ice, 16)
        + bricks(0, 12, 1, 1, ice, 32)
        + bricks(0, 28, 2, 1, ice, 16)
    )
    tower += mirrored(shaded(box(-18, -32, 13, 14, 3), _FROST, depth=2, width=2.5), 0)
    pennant = cord("M0-10V-60", WOOD.light, 2.6) + shaded("M2-61L34-50L2-39Z", RED, depth=2)
    gate = flat("M-14 46V30Q-14 14 0 14T14 30V46Z", NAVY.base, 3)
    drift = shaded("M-62 56Q-64 40-42 42Q-20 38 0 46Q20 38 42 42Q64 40 62 56Q0 64-62 56Z", _FROST, depth=3)
    return pennant + bricks(0, -18, 3, 4, ice, 24) + mirrored(place(tower, -42), 0) + gate + drift


def _blizzard() -> str:
    def flake(x: float, y: float, scale: float) -> str:
        return dot(x, y, 19 * scale, BLUE.base) + snowflake(x, y, scale)

    storm = cloud(0, 2, 1.6, Material(WHITE, "#c8dcf8", "#8fa8dc")) + grump(0, -26, 0.74)
    icicles = shaded("M-40 0l6 16 6-16l8 0 5 11 5-11H14l6 18 6-18h6l4 10 4-10Z", WATER, depth=2, width=2.4)
    gusts = rush("M-16 22l-9 16M14 26l-8 14M56 8l-5 10", WHITE, 4)
    return icicles + gusts + storm + flake(-44, 34, 0.8) + flake(-6, 53, 0.58) + flake(36, 42, 0.95)


def _flash(paint: Material) -> str:
    """A backing in the boss's colour, on which the ink shows in a dark cave too."""
    return fill(star(0, 0, 71, 0.86, 16), paint.light) + dot(0, 0, 55, WHITE, 0.45)


def pictures() -> dict[str, Picture]:
    by_boss = {
        RED: {"big-slurp": _big_slurp, "cord-whip": _cord_whip, "full-bag": _full_bag},
        TEAL: {"tidal-wave": _tidal_wave, "bubble-cloud": _bubble_cloud, "soap-slick": _soap_slick},
        GREEN: {"sneak-up": _sneak_up, "pickle-guard": _pickle_guard, "royal-speech": _royal_speech},
        ORANGE: {"broadside": _broadside, "big-gulp": _big_gulp, "sea-shanty": _sea_shanty},
        PURPLE: {"whizz": _whizz, "crackle": _crackle, "grand-finale": _grand_finale},
        BLUE: {"snowballs": _snowballs, "snow-fort": _snow_fort, "blizzard": _blizzard},
    }
    return {
        f"moves/{name}": Picture(144, 144, place(_flash(paint) + silhouette(draw(), extra=1.3), 72, 72))
        for paint, moves in by_boss.items()
        for name, draw in moves.items()
    }
