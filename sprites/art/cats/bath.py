"""The bathtub: an admiral with a foam beard, a shower for a sceptre and a duck for a crew."""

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
    medal,
    outlined,
    solid,
    stud,
)
from sprites.art.figures.materials import SNOW, STEEL
from sprites.art.figures.strokes import gleam
from sprites.art.svg import box, ellipse, fill, line, mirrored, place, puff, rotate, shaded
from sprites.palette import BLUE, GOLD, INK, ORANGE, PINK, RED, TEAL, WHITE, Material

FACE = (282, 280)

_FOAM = Material("#ffffff", "#f4fbff", "#bfdcf5")
_WATER = Material("#c9f4ff", "#7fd8ff", "#48a9f0")
_NAVY = Material("#4a72d8", "#2f4cab", "#25337e")
_MOUSTACHE = "M2-8Q-20-24-42-8Q-58 4-72-6Q-78-18-88-12Q-100 2-84 14Q-76 28-58 23Q-44 33-30 23Q-12 28 2 12Z"
_CURLS = ((226, 218), (360, 218), (180, 234), (408, 234), (262, 240), (326, 240))
_ROLLS = {Mood.ATTACK: -3, Mood.HURT: 4, Mood.GLOAT: 3}


def _bubble(x: float, y: float, radius: float) -> str:
    film = fill(ellipse(0, 0, 20), _WATER.light, 0.45) + line(ellipse(0, 0, 20), _WATER.base, 3.4)
    return place(film + gleam("M-13-3Q-12-12-3-13", 4, 1) + line("M13 4Q11 12 3 14", PINK.light, 3), x, y, radius / 20)


def _drop(x: float, y: float, turn: float, scale: float = 1) -> str:
    return place(shaded("M0-18Q18 8 0 12Q-18 8 0-18Z", _WATER, gleam("M-3 0v4", 3, 1), 2, 3.2), x, y, scale, turn)


def _duck(x: float, y: float, turn: float) -> str:
    return place(
        solid(
            "M-30-22Q-10-36 14-28Q26-28 36-42Q48 0 6 2Q-36 4-30-22Z",
            GOLD,
            line("M-4-18q12 14 26-2", GOLD.shade, 3.5),
            5,
        )
        + shaded("M-30-54Q-52-58-50-48Q-46-38-28-40Z", ORANGE, depth=2, width=3.5)
        + solid(ellipse(-14, -50, 21), GOLD, fill(ellipse(-12, -42, 6, 4), RED.light, 0.7), 4)
        + fill(ellipse(-21, -52, 3.8, 5), INK)
        + fill(ellipse(-22, -54, 1.5), WHITE)
        + shaded("M-28-66L-31-80Q-10-90 8-78L3-64Z", SNOW, line("M-30-68L6-66", BLUE.base, 6), 2, 3.5),
        x,
        y,
        turn=turn,
    )


def _bicorne() -> str:
    felt = "M-146 4Q-96-22-76-66Q-52-116 0-116Q52-116 76-66Q96-22 146 4Q110 22 70 6Q0-14-70 6Q-110 22-146 4Z"
    anchor = "M0-74V-30M-13-64H13M-24-46Q-20-28 0-28Q20-28 24-46" + ellipse(0, -81, 7)
    plume = solid(puff(44, -118, 36, 17, 8), RED, line("M16-108Q40-124 68-118", RED.shade, 3), 5)
    braid = line(felt, INK, 25) + line(felt, GOLD.base, 19)
    tassel = shaded("M-140 8L-150 40H-130Z", GOLD, depth=3, width=3.5) + stud(-141, 8, 8)
    return (
        plume
        + solid(felt, _NAVY, gleam("M-58-62Q-48-88-26-96", 6, 0.35) + braid, 10)
        + cord(anchor, GOLD.light, 6)
        + mirrored(tassel, 0)
    )


def _tub() -> str:
    toes = line("M160 514v16M176 514v16M186 476q-6 14-4 22", GOLD.shade, 3.5)
    foot = solid(
        "M176 440L226 456Q222 486 198 496Q204 530 178 530H156Q140 528 146 512Q152 500 170 498Q164 470 176 440Z",
        GOLD,
        toes,
        5,
    )
    waves = line("M110 424" + "q16 20 32 0" * 12, WHITE, 6, 0.75) + line("M110 412H490", TEAL.shade, 3)
    hull = "M118 262H482Q484 380 456 426Q428 474 360 474H240Q172 474 144 426Q116 380 118 262Z"
    fringe = line("M104 268v34M116 270v34M128 270v34M140 270v34M152 268v34", GOLD.shade, 3)
    epaulette = solid("M94 262H164V296Q128 310 92 296Z", GOLD, fringe, 4) + solid(
        ellipse(129, 258, 40, 15), GOLD, depth=5
    )
    return (
        mirrored(foot, 300)
        + solid(
            hull,
            TEAL,
            waves + fill(box(110, 262, 380, 22), TEAL.shade, 0.6) + gleam("M140 326q2 40 14 68", 8, 0.55),
            18,
        )
        + solid(box(104, 240, 392, 32, 16), SNOW)
        + mirrored(epaulette + stud(129, 254, 6, RED), 300)
        + medal(412, 322, RED, 4)
        + medal(446, 322, BLUE, -4)
    )


def _face(mood: Mood) -> str:
    suds = "".join(
        ellipse(*spot) for spot in ((226, 420, 8), (244, 446, 5), (338, 432, 9), (312, 466, 6), (272, 472, 8))
    )
    beard = solid(puff(286, 452, 56, 48, 9), _FOAM) + solid(puff(286, 412, 94, 54, 13, 0.2), _FOAM, depth=9)
    curl = solid(_MOUSTACHE, _FOAM, line("M-20 6q-8 8-20 8M-52 10q-8 0-14-5", _FOAM.shade, 3), 5)
    twitch = {Mood.GLOAT: 14, Mood.ATTACK: 8, Mood.HURT: -14, Mood.BEATEN: -22}.get(mood, -6)
    brow = shaded(
        "M-28 6Q-36-6-20-8Q-14-19-2-12Q10-18 16-8Q30-8 27 4Q20 12 8 7Q-2 12-10 7Q-20 12-28 6Z", _FOAM, depth=3, width=4
    )
    return (
        beard
        + line(suds, _WATER.base, 2.8)
        + place(haughty_eyes(mood, TEAL, "#3d94f0", 41), 286, 310, 1.1)
        + place(haughty_brows(mood, brow, 48), 286, 274)
        + place(big_mouth(mood), 284, 392)
        + place(mirrored(rotate(curl, twitch, 0, 0), 0), 284, 368)
        + solid(ellipse(280, 348, 24, 19), GOLD, gleam("M266 344q4-7 12-7", 4, 1), 5)
    )


def _sceptre(nod: float) -> str:
    """Gripped at the origin; the rose points down until it nods."""
    holes = fill("".join(ellipse(x, 40, 2.6) for x in (-22, -11, 0, 11, 22)), INK)
    rose = solid("M-10 0H10Q34 12 36 38H-36Q-34 12-10 0Z", STEEL, gleam("M-22 26q4-12 12-16", 4, 1), 6)
    rose += solid(ellipse(0, 40, 38, 11), GOLD, holes, 3)
    pipe = "M0 120V-170Q0-206-22-206Q-38-206-38-190"
    return (
        cord(pipe, GOLD.base, 10)
        + stud(0, 122, 12)
        + stud(0, -80, 11, RED)
        + stud(0, -56, 9)
        + place(rose, -38, -196, turn=nod)
    )


def _spray() -> str:
    jets = "".join(
        f"M{54 + 12 * jet} {196 + 7 * jet}Q{18 + 16 * jet} 280 {26 + 19 * jet} {450 + 6 * jet}" for jet in range(4)
    )
    drops = _drop(22, 222, 25, 0.9) + _drop(130, 462, -130, 0.9) + _drop(20, 440, 150, 0.7)
    return line(jets, _WATER.shade, 10) + line(jets, _WATER.light, 5) + drops + outlined(cloud(66, 496, 44, _FOAM))


def _aground() -> str:
    puddle = solid(
        "M30 512Q20 486 110 488H420Q540 486 528 516Q520 540 400 538Q300 552 180 540Q40 544 30 512Z", _WATER, depth=5
    )
    towel = solid("M0-190Q40-206 84-186V-128Q40-146 0-130Z", SNOW, line("M66-200v80M74-200v80", BLUE.light, 4), 5)
    flag = place(cord("M0 0V-198", GOLD.base, 7) + towel, 400, 320, turn=10)
    hat = place(_bicorne(), 316, 226, 0.9, 10)
    wreck = place(rotate(_tub() + _face(Mood.BEATEN) + hat, -17, 300, 474), 26, 52, 0.86)
    plug = cord("M440 450Q490 440 476 496", STEEL.base, 3) + solid("M452 496H500L494 518H458Z", VELVET, depth=4)
    suds = cloud(112, 500, 40, _FOAM) + cloud(250, 514, 28, _FOAM)
    return outlined(puddle + flag + wreck + suds + plug + _duck(76, 500, -8)) + comic_marks(Mood.BEATEN, (220, 150))


def draw(mood: Mood) -> str:
    if mood is Mood.BEATEN:
        return _aground() + _bubble(60, 250, 20) + _bubble(44, 196, 12)
    roll, jolted, spraying = _ROLLS.get(mood, 0), mood is Mood.HURT, mood is Mood.ATTACK
    foam = cloud(292, 216, 64, _FOAM) + "".join(cloud(x, y, 36, _FOAM) for x, y in _CURLS)
    hat = place(_bicorne(), 294, 176 if jolted else 208, turn=8 if jolted else -3)
    sceptre = place(_sceptre(14 if spraying else 0), 92, 356, turn=20 if spraying else 0)
    left = arm(((136, 330), (120, 380), (100, 380), (96, 366)), _NAVY) + sceptre + glove(92, 356, -80)
    right = arm(((468, 320), (540, 340), (520, 390), (480, 400)), _NAVY) + glove(462, 404, -105)
    duck = _duck(462, 196 if jolted else 246, 18 if jolted else 0)
    figure = outlined(rotate(foam + _tub() + hat + _face(mood) + duck + left + right, roll, 300, 520))
    bubbles = _bubble(470, 96, 22) + _bubble(512, 58, 13) + _bubble(200, 44, 15)
    water = _spray() if spraying else "" if jolted else _drop(52 + 5 * roll, 240, 0)
    return place(bubbles + figure, -6, 0) + water + comic_marks(mood, (296 + 3 * roll, 150))
