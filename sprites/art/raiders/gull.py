"""The gull, who lobs: round as an egg, in goggles, with a coconut held high."""

from sprites.art.figures.materials import LEATHER, SNOW
from sprites.art.figures.pose import Pose
from sprites.art.figures.strokes import gleam
from sprites.art.raiders.gang import jersey, sly_eyes
from sprites.art.raiders.rig import Parts
from sprites.art.svg import clip, ellipse, fill, line, mirrored, place, rotate, shaded
from sprites.palette import GOLD, INK, NAVY, ORANGE, RED, Material

_GREY = Material("#d5e2f7", "#a3b7dd", "#7686bb")
_HUSK = Material("#c98a52", "#96582f", "#6b3a2c")
_EGG = "M90 58Q128 58 132 106Q144 128 140 150Q134 184 84 184Q34 184 30 150Q28 126 48 104Q52 58 90 58Z"
_WING = (
    "M4 8Q-14 6-17-6L-12-9Q-23-14-23-25L-16-24Q-26-34-23-46L-14-40Q-18-54-11-63L-3-51Q0-61 8-63Q16-44 13-24Q18 2 4 8Z"
)
_FOOT = "M-5-4Q4-6 19 1Q20 6 14 5Q11 9 6 6Q0 9-6 6Z"
_GAPES = {Pose.ATTACK: 20, Pose.HURT: 16, Pose.CHEER: 26, Pose.DIZZY: 10}


def _coconut() -> str:
    holes = "".join(fill(ellipse(x, y, 3.2, 3.8), INK) for x, y in ((1, -8), (11, -5), (4, 3)))
    hair = line("M-16 0q1 7 5 11M-8 7q2 6 6 9M10 13l5-6M-12-10l5-5M-9-2l1-4", _HUSK.light, 2.2)
    tuft = shaded("M-8-18L-9-28L-2-24L2-30L5-23L12-26L9-17Z", _HUSK, depth=1, width=2.4)
    return tuft + shaded(ellipse(0, 0, 23, 22), _HUSK, holes + hair, 4)


def _wing(x: float, y: float, turn: float, scale: float = 1) -> str:
    quills = line("M-12-9l9 4M-16-24l11 7M-14-40l10 11M-3-51l4 14", _GREY.shade, 2.2)
    tips = fill("M-30-34Q-6-38 20-50V-70H-30Z", _GREY.shade) + quills
    return place(shaded(_WING, _GREY, tips, 3, 3 / scale), x, y, scale, turn)


def _beak(pose: Pose) -> str:
    gape = _GAPES.get(pose, 4)
    lower = shaded("M-12 2H28Q28 14 14 14Q-6 16-12 2Z", ORANGE, fill(ellipse(19, 9, 3.5), RED.base), 2, 2.6)
    upper = "M-15-1Q-6-14 10-12Q38-12 39 10Q32 4 22 5Q-4 9-15-1Z"
    throat = fill("M-11 2H24L16 14Z", "#8c2747")
    return (
        throat
        + rotate(lower, gape, -12, 2)
        + shaded(upper, GOLD, line("M10-5h5", INK, 2) + gleam("M-2-7l6-1", 2.4), 2, 2.6)
    )


def _goggles(pose: Pose) -> str:
    lens = shaded(ellipse(-18, 0, 19.5), GOLD, depth=2, width=2.6) + shaded(ellipse(-18, 0, 15), NAVY, depth=0, width=2)
    return mirrored(lens, 0) + place(sly_eyes(pose, "#4db8ff", 19.5), scale=0.92)


def gull(pose: Pose) -> Parts:
    cap = shaded("M30 50H150V88Q90 72 56 96L52 112H30Z", LEATHER, line("M88 58Q78 66 76 80", LEATHER.shade, 2), 0, 2.5)
    strap = line("M40 98L64 92", NAVY.base, 11)
    belly = clip(_EGG, jersey("M10 128Q84 152 160 126V200H10Z", 146))
    body = shaded(_EGG, SNOW, cap + strap + fill(ellipse(68, 120, 8, 5), "#ff6b81", 0.55), 6) + belly + line(_EGG)
    tuft = shaded("M84 62Q74 50 80 44Q86 48 89 54Q90 42 99 41Q101 52 96 62Z", SNOW, depth=2, width=2.6)
    tail = shaded("M40 150L12 146L18 156L10 162L22 167L20 174L46 174Z", _GREY, depth=2)
    match pose:
        case Pose.ATTACK:
            throw = _wing(46, 138, 106, 0.95)
        case Pose.DIZZY:
            throw = _wing(44, 128, -150, 0.75) + place(_coconut(), 84, 42, 0.9, 20)
        case _:
            throw = place(_coconut(), 38, 53, 1.05) + _wing(42, 128, -4, 1.02)
    far_wing = _wing(130, 134, 14, 0.8) if pose in {Pose.CHEER, Pose.HURT} else _wing(130, 128, 164, 0.62)
    return Parts(
        back=tail + far_wing + tuft,
        body=body + place(_goggles(pose), 95, 92, 1, -3) + place(_beak(pose), 104, 118),
        head="",
        front=throw,
        brow=(86, 62),
        leg=ORANGE,
        foot=shaded(_FOOT, ORANGE, depth=2, width=2.6),
        hips=(70, 98),
        leg_radius=4.5,
    )
