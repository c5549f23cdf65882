"""The firework: a duchess in a ball gown, with a sparkler and a very short fuse."""

from sprites.art.cats.boss_kit import (
    VELVET,
    Mood,
    arm,
    big_mouth,
    cloud,
    comic_marks,
    cord,
    glove,
    haughty_brows,
    haughty_eyes,
    outlined,
    solid,
    stud,
)
from sprites.art.cats.shapes import Curve
from sprites.art.figures.features import blush
from sprites.art.figures.materials import SNOW
from sprites.art.figures.strokes import gleam, gold_star
from sprites.art.svg import box, ellipse, fill, line, mirrored, place, puff, rotate, shaded, sparkle, star
from sprites.palette import CREAM, GOLD, INK, ORANGE, PINK, PURPLE, RED, STONE, TEAL, WHITE, Material

FACE = (280, 206)

_PAPER = Material("#ffeef4", "#ffd0e2", "#f09cc4")
_LEANS = {Mood.ATTACK: -12, Mood.HURT: 10, Mood.GLOAT: 5}
# The arm that holds the sparkler and the sparkler's turn, then the same for the fan.
_POISED = (
    (((212, 330), (160, 380), (124, 350), (116, 304)), -12),
    (((350, 330), (400, 376), (430, 350), (434, 312)), 16),
)
_ARMS: dict[Mood, tuple[tuple[Curve, float], ...]] = {
    Mood.ATTACK: (
        (((212, 330), (190, 340), (176, 330), (164, 306)), -26),
        (((350, 330), (420, 330), (450, 300), (456, 256)), 26),
    ),
    Mood.HURT: (
        (((212, 330), (170, 340), (140, 370), (126, 396)), -52),
        (((350, 330), (380, 350), (400, 330), (404, 300)), 20),
    ),
    Mood.GLOAT: (
        (((212, 330), (150, 350), (110, 380), (96, 352)), -10),
        (((350, 330), (390, 390), (440, 380), (448, 340)), 18),
    ),
}


def _burst(x: float, y: float, scale: float, material: Material) -> str:
    ray = shaded("M0-14L-6-42Q0-54 6-42Z", material, depth=2, width=2.6) + rotate(
        fill(ellipse(0, -54, 3.6), material.light), 18, 0, 0
    )
    return place("".join(place(ray, turn=turn) for turn in range(0, 360, 36)) + sparkle(0, 0, 1.2), x, y, scale)


def _spark(x: float, y: float, radius: float) -> str:
    core = fill(star(x, y, radius * 0.62, 0.5, 9), GOLD.light) + fill(ellipse(x, y, radius * 0.2), WHITE)
    return shaded(star(x, y, radius, 0.5, 9), ORANGE, core, 2, 3.5)


def _hat() -> str:
    """The rocket's nose cone, with a tiara round its rim."""
    stripes = line("M-70-14Q0-26 50-62M-44-54Q0-62 24-92", GOLD.base, 11) + gleam("M-44-34L-14-80", 5)
    tiara = solid("M-46 2L-52-26L-24-12L0-40L24-12L52-26L46 2Z", SNOW, depth=3) + stud(0, -14, 9, TEAL)
    rim = solid("M-96-4Q0-16 96-4Q104 8 94 16Q0 4-94 16Q-104 8-96-4Z", GOLD, depth=4)
    return solid("M-90 2Q-40-48 0-108Q40-48 90 2Z", PURPLE, stripes, 10) + gold_star(0, -108, 17) + tiara + rim


def _fan() -> str:
    folds = "".join(place(line("M0 0V-100", TEAL.shade, 3.5), turn=turn) for turn in (-27, -9, 9, 27))
    leaf = "M0 0L-64-62Q-62-84-42-82Q-34-102-15-92Q0-108 15-92Q34-102 42-82Q62-84 64-62Z"
    return solid(leaf, TEAL, folds + line("M-52-50Q0-96 52-50", GOLD.base, 8), 5)


def _gown() -> str:
    spangles = "".join(gold_star(x, y, 12) for x, y in ((196, 446), (238, 412), (322, 412), (364, 446)))
    petticoat = solid(
        "M280 366Q262 450 222 506H338Q298 450 280 366Z",
        CREAM,
        line("M262 440q18 14 36 0M246 472q34 20 68 0", PINK.base, 6),
    )
    frill = "".join(
        solid(puff(x, y, 24, 14, 7), SNOW, depth=4)
        for x, y in ((150, 494), (410, 494), (192, 503), (368, 503), (236, 508), (324, 508), (280, 510))
    )
    fins = mirrored(solid("M220 350Q150 352 112 448Q170 410 226 412Z", PINK, gleam("M150 394q18-24 44-30", 5)), 280)
    return (
        fins
        + solid(
            "M212 352C170 384 140 440 134 498Q280 530 426 498C420 440 390 384 348 352Z",
            PURPLE,
            spangles + petticoat,
            14,
        )
        + frill
    )


def _face(mood: Mood) -> str:
    lashes = mirrored(line("M-56-10l-14-10M-58-2l-15-3M-50-18l-9-13", INK, 4), 0)
    gaze = haughty_eyes(mood, TEAL, "#9160ea", 33) + (lashes if mood in {Mood.IDLE, Mood.ATTACK} else "")
    brows = haughty_brows(mood, line("M-19 3Q0-10 19 1", INK, 5), 34)
    pout = shaded(
        "M-24 8Q-12-8 0 1Q12-8 26 4Q16 26 0 25Q-14 25-24 8Z",
        RED,
        line("M-24 8Q0 17 26 4") + gleam("M-8 18h8", 2.5),
        3,
        4,
    )
    lips = pout if mood in {Mood.IDLE, Mood.BLINK} else place(big_mouth(mood), scale=0.8)
    nose = line("M0 18q-14 8-2 14", _PAPER.shade, 4.5)
    return place(
        gaze
        + place(brows, 0, -36)
        + place(blush(25), 0, 36, 2)
        + nose
        + place(lips, -2, 44)
        + fill(ellipse(38, 54, 3.6), INK),
        274,
        204,
    )


def _duchess(mood: Mood) -> str:
    spent = mood is Mood.BEATEN
    soot = fill(puff(322, 246, 24, 16, 7) + puff(228, 170, 22, 14, 6), STONE.shade, 0.5) if spent else ""
    bodice = shaded(
        "M190 296Q236 290 280 322Q324 290 370 296V380H190Z",
        PINK,
        line("M216 380l36-60M264 380l30-50M312 380l44-74", WHITE, 10, 0.6),
        5,
        4,
    )
    curls = "".join(
        shaded(
            ellipse(x, y, r),
            STONE if spent else ORANGE,
            line(f"M{x} {y}a4 4 0 0 1 8 0a9 9 0 0 1-18 0", INK, 2.6, 0.5),
            4,
            4,
        )
        for x, y, r in ((190, 226, 16), (184, 198, 20), (190, 166, 22))
    )
    pearls = "".join(stud(280 + 18 * n, 306 - 1.5 * n * n, 9, SNOW) for n in (-4, 4, -3, 3, -2, 2, -1, 1, 0))
    return (
        mirrored(curls, 280)
        + solid(box(200, 132, 160, 240, 18), _PAPER, soot + bodice, 12)
        + solid("M200 354Q280 372 360 354V374Q280 394 200 374Z", GOLD, depth=4)
        + _face(mood)
        + pearls
        + stud(280, 326, 13, TEAL)
    )


def _fizzled() -> str:
    fuse = cord("M410 480Q470 530 500 500Q516 480 498 466", STONE.base, 7)
    hands = arm(((212, 330), (180, 350), (150, 340), (132, 316)), PINK, 9) + glove(122, 300, -34, spread=True)
    torn = solid(
        "M200 140L186 104L222 122L236 92L262 120L284 88L302 120L332 96L340 124L374 108L360 140Z", PINK, depth=5
    )
    slumped = place(rotate(torn + _duchess(Mood.BEATEN) + hands, -16, 280, 380), 0, 76)
    gown = f'<g transform="matrix(1.1 0 0 .6 -28 212)">{_gown()}</g>'
    smoke = cloud(206, 168, 44, STONE) + cloud(512, 432, 16, STONE) + cloud(524, 392, 11, STONE)
    return outlined(fuse + gown + smoke + slumped + place(_hat(), 424, 462, 0.75, 20)) + comic_marks(
        Mood.BEATEN, (220, 96)
    )


def draw(mood: Mood) -> str:
    if mood is Mood.BEATEN:
        return _fizzled()
    lean, attacking, jolted = _LEANS.get(mood, 0), mood is Mood.ATTACK, mood is Mood.HURT
    (left, left_turn), (right, right_turn) = _ARMS.get(mood, _POISED)
    sparkler = cord("M0 16V-70", VELVET.light, 5) + _spark(0, -80, 22 if jolted else 36)
    hands = "".join(
        arm(curve, PINK, 9) + place(held + glove(0, 0, 0), *curve[3], turn=turn)
        for curve, turn, held in ((left, left_turn, sparkler), (right, right_turn, _fan()))
    )
    sleeves = mirrored(solid(puff(200, 322, 20, 18, 7), PURPLE, depth=5), 280)
    hat = place(_hat(), 280, 132 if jolted else 138, turn=8 if jolted else 0)
    lady = rotate(_duchess(mood) + hands + sleeves + hat, lean, 280, 390)
    fuse = cord("M410 484C470 530 520 500 490 474C466 460 466 500 494 486Q514 474 510 440", CREAM.shade, 7)
    fuse += _spark(510, 430, 40 if attacking else 26)
    skies = {
        Mood.ATTACK: _burst(80, 96, 1.15, RED) + _burst(400, 66, 1, GOLD) + _burst(60, 420, 0.8, TEAL),
        Mood.GLOAT: _burst(478, 70, 1, TEAL) + _burst(66, 66, 0.85, PINK),
        Mood.HURT: "",
    }
    sky = skies.get(mood, _burst(452, 100, 0.85, GOLD) + _burst(120, 92, 0.62, TEAL))
    return sky + outlined(fuse + rotate(_gown(), lean / 4, 280, 440) + lady) + comic_marks(mood, (280 + 2 * lean, 170))
