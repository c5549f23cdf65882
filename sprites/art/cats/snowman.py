"""The snowman: a general with a bucket for a helmet and an ice lolly for a baton."""

from sprites.art.cats.boss_kit import (
    VELVET,
    Mood,
    big_mouth,
    comic_marks,
    cord,
    haughty_brows,
    haughty_eyes,
    medal,
    outlined,
    solid,
    stud,
)
from sprites.art.figures.features import blush
from sprites.art.figures.pose import Point
from sprites.art.figures.strokes import gleam, gold_star
from sprites.art.svg import box, ellipse, fill, line, mirrored, place, rotate
from sprites.palette import BLUE, GOLD, GREEN, ORANGE, RED, STONE, TEAL, WHITE, WOOD, Material

FACE = (270, 186)

_SNOW = Material("#ffffff", "#f0f8ff", "#aecbf0")
_ICE = Material("#eaffff", "#a8e8fa", "#62b4e6")
_LEANS = {Mood.ATTACK: -9, Mood.HURT: 11, Mood.GLOAT: 6}
# The elbow, the hand and its turn: for the snowball, then for the lolly.
_AT_EASE = (((146, 350), (108, 312), -24), ((430, 356), (458, 312), 8))
_ARMS: dict[Mood, tuple[tuple[Point, Point, float], ...]] = {
    Mood.ATTACK: (((160, 316), (126, 296), -64), ((436, 290), (462, 232), 14)),
    Mood.HURT: (((140, 330), (100, 350), -100), ((412, 350), (440, 330), 8)),
    Mood.GLOAT: (((130, 340), (190, 384), 110), ((430, 360), (466, 340), 10)),
}


def _snowball(x: float, y: float, radius: float) -> str:
    return solid(ellipse(x, y, radius), _SNOW, depth=radius / 4)


def _snowflake(x: float, y: float, scale: float) -> str:
    spokes = "".join(
        place(line("M0 0V-20M-6-17l6 6l6-6", colour, width), turn=turn)
        for colour, width in ((_ICE.shade, 7), (WHITE, 3.4))
        for turn in range(0, 360, 60)
    )
    return place(spokes, x, y, scale, 12)


def _bucket() -> str:
    brush = solid("M-8-76L-30-112Q0-134 30-112L8-76Z", RED, line("M-4-82l-9-34M4-82l9-34", RED.shade), 5)
    ribs = line("M-70-58Q0-66 70-58", STONE.shade, 4) + gleam("M-44-66l-8 40", 7)
    pail = solid("M-70 0L-54-76Q0-86 54-76L70 0Z", STONE, ribs, 10)
    peak = solid("M-72-8Q-106 0-102 10Q-70 12-40 0Z", VELVET, gleam("M-92 4l14-4", 3), 3)
    band = solid("M-74-16Q0-24 74-16L76 4Q0-4-76 4Z", RED, line("M-76-6Q0-14 76-6", GOLD.base, 4), 4)
    return brush + pail + stud(0, -80, 9) + peak + band + gold_star(-6, -42, 22)


def _carrot() -> str:
    return solid(
        "M4-13Q-40-10-100 12Q-40 22 4 15Q18 0 4-13Z", ORANGE, line("M-18-14v11M-40 14V4M-60-7v8", ORANGE.shade), 4
    )


def _head(mood: Mood) -> str:
    """Centred on the origin."""
    icicles = solid(
        "M0-6Q-34-14-56 0Q-70 4-78-12Q-88 20-58 22L-52 34L-44 21L-36 30L-28 18Q-10 18 0 8Z",
        _ICE,
        gleam("M-52 7q14-7 30-6", 3.5),
        4,
    )
    brow = solid("M-24 6L-20-8L4-10L24-4L22 8Z", VELVET, depth=2)
    face = (
        haughty_eyes(mood, _ICE, "#3a7bd5", 33)
        + place(haughty_brows(mood, brow, 35), 0, -32)
        + place(blush(30), 4, 28, 2.1)
        + place(big_mouth(mood), 0, 56, 0.85)
        + place(mirrored(icicles, 0), 0, 46)
        + place(_carrot(), -2, 29, 0.9, {Mood.BEATEN: -32, Mood.HURT: -14, Mood.GLOAT: 6}.get(mood, 0))
    )
    return solid(ellipse(0, 2, 102, 92), _SNOW, depth=12) + place(face, -8, -8)


def _tunic() -> str:
    braid = "".join(
        cord(f"M236 {y}Q274 {y + 10} 312 {y}", GOLD.base, 5) + stud(274, y + 5, 9, VELVET) for y in (316, 342, 368)
    )
    belt = solid("M160 384Q280 416 400 384V430H160Z", VELVET, depth=3)
    fringe = solid("M-34 0H34L38 30H-38Z", GOLD, line("M-22 4l-2 26M-8 4v26M8 4v26M22 4l2 26", GOLD.shade), 3)
    epaulette = place(fringe + solid(ellipse(0, 0, 38, 13), GOLD, gleam("M-22-3q8-5 20-5"), 4), 176, 282, turn=-22)
    return (
        solid("M280 250C400 250 404 360 386 404Q280 444 174 404C156 360 160 250 280 250Z", RED, belt + braid, 14)
        + solid(box(254, 396, 42, 32, 7), GOLD, fill(box(266, 406, 18, 12, 3), VELVET.base), 4)
        + medal(338, 320, BLUE, -4)
        + medal(366, 322, GREEN, -10)
        + mirrored(epaulette, 280)
    )


def _twig(shoulder: Point, elbow: Point, hand: Point, turn: float, held: str) -> str:
    (x, y) = elbow
    branch = cord(f"M{shoulder[0]} {shoulder[1]}L{x} {y}L{hand[0]} {hand[1]}M{x} {y}l-4 20", WOOD.base, 10)
    mitten = solid("M-17 12C-32-36 20-40 18-10Q36-16 30 2L17 12Z", TEAL, gleam("M-13-12q2-8 9-10"), 4)
    return branch + place(held + mitten + solid(box(-21, 8, 42, 15, 7), _SNOW, depth=3), *hand, turn=turn)


def _lolly() -> str:
    flavours = (
        fill("M-30-122H30V-90H-30Z", GOLD.base) + fill("M-30-90H30V-50H-30Z", GREEN.base) + gleam("M-14-136V-72", 5)
    )
    bitten = "M-27-54V-132Q-27-160 2-160Q0-146 12-146Q12-132 27-134V-54Z"
    return cord("M0 0V-56", WOOD.light, 11) + solid(bitten, RED, flavours, 6)


def _melted() -> str:
    puddle = solid(
        "M60 500Q40 470 120 466H450Q540 470 516 504Q530 530 430 528Q300 552 190 530Q50 536 60 500Z",
        _ICE,
        gleam("M84 500q20 12 60 12M430 512q40 0 60-12", 5),
    )
    heap = solid(
        "M116 496Q130 430 280 430Q430 430 446 496Q400 520 360 508Q280 530 210 510Q150 520 116 496Z", _SNOW, depth=10
    )
    tunic = f'<g transform="matrix(1.05 0 0 .7 -14 204)">{_tunic()}</g>'
    flag = cord("M0 20V-130", WOOD.base, 6) + solid("M3-128Q24-140 40-128T76-128V-78Q56-68 40-78T3-78Z", _SNOW, depth=5)
    arms = _twig((180, 430), (130, 440), (96, 470), -130, "") + _twig((380, 430), (426, 436), (446, 396), 8, flag)
    head = place(_head(Mood.BEATEN) + place(_bucket(), 26, -60, 0.95, 24), 266, 342, turn=-6)
    return outlined(puddle + heap + arms + tunic + head) + comic_marks(Mood.BEATEN, (220, 180))


def draw(mood: Mood) -> str:
    if mood is Mood.BEATEN:
        return _melted()
    lean, jolted, attacking = _LEANS.get(mood, 0), mood is Mood.HURT, mood is Mood.ATTACK
    left, right = _ARMS.get(mood, _AT_EASE)
    ready = _snowball(-2, -46, 28) if mood in {Mood.IDLE, Mood.BLINK} else ""
    drifts = (
        line("M170 470q10 14 26 18M350 494q22-4 36-20", _SNOW.shade, 4)
        + stud(274, 458, 11, VELVET)
        + stud(274, 492, 11, VELVET)
    )
    base = solid("M280 360C420 360 446 470 410 516Q280 546 150 516C114 470 140 360 280 360Z", _SNOW, drifts, 16)
    scarf = solid(
        "M340 268Q400 230 440 250L428 264L442 278Q396 270 352 292Z",
        TEAL,
        line("M392 244l4 34M414 242l2 36", WHITE, 7),
        4,
    )
    collar = solid(
        "M196 250Q280 286 362 250Q372 272 356 286Q280 316 202 286Q188 272 196 250Z",
        TEAL,
        line("M222 260l-4 36M258 270l-2 36M300 270l2 36M336 260l4 36", WHITE, 8),
        5,
    )
    bucket = place(_bucket(), 284, 126 if jolted else 128, 0.92, 14 if jolted else 4)
    torso = (
        _twig((380, 316), *right, _lolly())
        + (scarf if attacking else "")
        + _tunic()
        + _twig((180, 318), *left, ready)
        + collar
    )
    general = rotate(torso + place(_head(mood), 278, 196) + bucket, lean, 280, 420)
    pile = "" if attacking else _snowball(62, 506, 24) + _snowball(110, 510, 24) + _snowball(86, 470, 24)
    volley = "".join(
        cord(f"M{x + 34} {y - 10}l24-6M{x + 36} {y + 8}l16-3", WHITE, 4) + _snowball(x, y, r)
        for x, y, r in ((48, 150, 26), (40, 252, 28), (52, 420, 24))
    )
    flurry = _snowflake(110, 110, 1.3) + _snowflake(56, 190, 0.9) + _snowflake(410, 56, 1)
    weather = volley if attacking else flurry if mood in {Mood.IDLE, Mood.BLINK} else ""
    return outlined(base + general + pile) + weather + comic_marks(mood, (276 + 2 * lean, 160))
