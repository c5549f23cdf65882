"""The cucumber: a king in ermine, creeping up on tiptoe."""

from sprites.art.cats.boss_kit import (
    Mood,
    arm,
    big_mouth,
    comic_marks,
    cord,
    glove,
    haughty_brows,
    haughty_eyes,
    outlined,
    solid,
    stud,
)
from sprites.art.cats.shapes import Curve, beside, trace, tube
from sprites.art.figures.materials import SNOW
from sprites.art.figures.strokes import gleam
from sprites.art.svg import box, ellipse, fill, line, mirrored, place, puff, rotate, shaded, sparkle
from sprites.palette import BLUE, GOLD, GREEN, INK, LEAF, PURPLE, RED, WHITE, Material

FACE = (250, 190)

_FLESH = Material("#f4ffd9", "#d8f5a8", "#aee07c")
_SPINE: Curve = ((292, 384), (322, 320), (298, 240), (258, 188))
_LEANS = {Mood.ATTACK: -7, Mood.HURT: 13, Mood.GLOAT: 11}
# The left arm and the turn of its glove, then the right.
_CREEPING = (
    (((220, 336), (160, 390), (160, 290), (122, 304)), -125),
    (((368, 346), (410, 420), (330, 380), (296, 396)), -112),
)
_ARMS: dict[Mood, tuple[tuple[Curve, float], ...]] = {
    Mood.ATTACK: (
        (((224, 336), (140, 330), (116, 260), (112, 196)), -14),
        (((370, 322), (450, 300), (450, 220), (436, 170)), -10),
    ),
    Mood.HURT: (
        (((220, 320), (160, 350), (130, 330), (110, 310)), -50),
        (((370, 310), (410, 320), (426, 290), (430, 256)), 12),
    ),
    Mood.GLOAT: (
        (((220, 320), (140, 340), (170, 400), (222, 390)), 85),
        (((368, 326), (440, 360), (400, 404), (356, 396)), -80),
    ),
}


def _ermine(spots: tuple[tuple[float, float], ...]) -> str:
    return "".join(place(fill("M0-8Q8 6 0 9Q-8 6 0-8Z", INK), x, y) for x, y in spots)


def _crown() -> str:
    points = "M-52 0L-68-62L-34-36L0-76L34-36L68-62L52 0Z"
    pearls = stud(-68, -64, 9, SNOW) + stud(68, -64, 9, SNOW) + stud(0, -80, 10, SNOW)
    return (
        solid(ellipse(0, -34, 50, 30), RED)
        + solid(points, GOLD, gleam("M-54-42l7 24", 4, 0.9))
        + pearls
        + shaded("M0-48L11-32L0-16L-11-32Z", BLUE, depth=3, width=3.5)
        + solid("M-58-12Q0-22 58-12Q64 0 56 10Q0 0-56 10Q-64 0-58-12Z", GOLD, depth=4)
        + stud(-32, -4, 6, RED)
        + stud(0, -6, 6, GREEN)
        + stud(32, -4, 6, RED)
    )


def _slice(x: float, y: float, radius: float) -> str:
    seeds = "".join(rotate(fill("M0-5Q5-14 0-16Q-5-14 0-5Z", GREEN.base), turn, 0, 0) for turn in range(0, 360, 60))
    flesh = shaded(ellipse(0, 0, 23), _FLESH, seeds, 2, 0)
    return place(shaded(ellipse(0, 0, 29), LEAF, flesh, 2, 4), x, y, radius / 29)


def _body() -> str:
    stripes = "".join(
        line(
            trace(
                (
                    beside(_SPINE, 0, side * 0.6, -74),
                    beside(_SPINE, 0.05, side * 1.3),
                    beside(_SPINE, 0.7, side * 1.1),
                    beside(_SPINE, 1, side * 0.8, 70),
                )
            ),
            GREEN.light,
            9,
            0.4,
        )
        for side in (-52, -18, 18, 52)
    )
    spots = ((240, 400), (282, 432), (330, 410), (350, 372), (300, 384), (252, 350), (322, 200), (334, 234), (310, 160))
    warts = "".join(
        fill(ellipse(x, y, 6), LEAF.shade) + fill(ellipse(x - 1.5, y - 2, 4), GREEN.light) for x, y in spots
    )
    return solid(tube(_SPINE, 78, 82), LEAF, stripes + warts + gleam("M190 166Q196 138 216 126", 7, 0.55), 16)


def _collar() -> str:
    spots = _ermine(((216, 300), (250, 312), (322, 302), (356, 284), (384, 266)))
    fur = solid(puff(0, 0, 100, 22, 16), SNOW)
    return place(place(fur, 296, 294, turn=-12) + spots + stud(284, 314, 17) + stud(284, 314, 9, RED), 2, 20)


def _cape() -> str:
    folds = line("M400 320Q430 390 440 460M420 320Q470 370 488 430", RED.shade, 5)
    hem = tube(((330, 470), (400, 500), (470, 480), (508, 424)), 17, 17)
    return solid(
        "M230 316L386 282Q440 294 462 340Q480 390 516 420Q460 500 330 476Q230 440 204 420Q222 360 230 296Z",
        RED,
        folds,
        12,
    ) + solid(hem, SNOW, _ermine(((364, 480), (402, 482), (440, 474), (474, 458), (500, 432))), 5)


def _face(mood: Mood) -> str:
    tendril = "M0 0Q-18 14-46 8Q-70 0-84 6Q-100 16-90 27Q-78 32-76 20"
    brow = shaded("M-25 5Q-8-16 25 0Q0-2-25 5Z", Material(LEAF.shade, LEAF.shade, INK), depth=1, width=5)
    gaze = _slice(-34, 0, 30) + _slice(34, 0, 30) if mood is Mood.BEATEN else haughty_eyes(mood, _FLESH, "#ffc933", 32)
    return place(
        gaze
        + place(haughty_brows(mood, brow, 34), 0, -37)
        + place(big_mouth(mood), 0, 58)
        + place(mirrored(cord(tendril, _FLESH.base, 7), 0), -4, 40)
        + solid(ellipse(-8, 26, 20, 16), GREEN, gleam("M-19 22q3-5 9-5", 4), 4),
        252,
        178,
        turn=-8,
    )


def _leg(curve: Curve, turn: float) -> str:
    slipper = solid("M14-14Q24 14 6 16H-30Q-58 12-54-16Q-44 0-28-4Q-16-8-12-14Z", PURPLE, gleam("M-30 4l12-3", 3.5), 5)
    shoe = slipper + stud(-54, -19, 8) + shaded(box(-17, -22, 36, 13, 6), SNOW, depth=2, width=3.5)
    return arm(curve, LEAF, 9) + place(shoe, *curve[3], turn=turn)


def _legs(mood: Mood) -> str:
    if mood is Mood.ATTACK:
        return _leg(((260, 430), (220, 440), (210, 460), (204, 486)), 10) + _leg(
            ((316, 440), (330, 470), (336, 470), (340, 490)), -36
        )
    return _leg(((260, 424), (190, 390), (186, 420), (176, 456)), -24) + _leg(
        ((306, 440), (290, 460), (304, 470), (308, 488)), -42
    )


def _flopped() -> str:
    rug = solid("M90 470H470Q520 490 500 520H70Q56 490 90 470Z", RED)
    rug += solid(box(52, 508, 462, 28, 14), SNOW, _ermine(tuple((x, 522) for x in range(84, 500, 44))), 5)
    legs = _leg(((150, 430), (110, 430), (100, 390), (84, 364)), 100) + _leg(
        ((160, 462), (130, 480), (100, 480), (76, 476)), 70
    )
    king = place(rotate(_body() + _collar() + _face(Mood.BEATEN), 78, 292, 384), -104, 46)
    wave = arm(((236, 400), (214, 360), (224, 330), (206, 306)), LEAF, 9) + glove(192, 290, -50, spread=True)
    crown = place(_crown(), 482, 488, 0.7, 28)
    return outlined(rug + legs + wave + king + crown) + comic_marks(Mood.BEATEN, (380, 256))


def draw(mood: Mood) -> str:
    if mood is Mood.BEATEN:
        return _flopped()
    lean, jolted = _LEANS.get(mood, 0), mood is Mood.HURT
    left, right = (
        arm(curve, GREEN, 9) + place(glove(0, -20, 0, spread=True), *curve[3], turn=turn)
        for curve, turn in _ARMS.get(mood, _CREEPING)
    )
    crown = place(_crown(), 244, 104 if jolted else 112, 0.95, 6 if jolted else -12)
    cape = rotate(_cape(), lean / 3, 292, 430)
    king = rotate(_body() + left + right + _collar() + _face(mood) + crown, lean, 292, 430)
    boo = cord("M96 104L72 76M60 150L28 138M140 76L132 42", WHITE, 6) if mood is Mood.ATTACK else ""
    tiptoe = line("M226 522l-16-4M232 506l-12-12", WHITE, 4.5, 0.9) + sparkle(330, 60, 1.4, GOLD.light)
    creeping = mood in {Mood.IDLE, Mood.BLINK}
    return (
        outlined(cape + _legs(mood) + king)
        + boo
        + (tiptoe if creeping else "")
        + comic_marks(mood, (256 + 4.5 * lean, 140))
    )
