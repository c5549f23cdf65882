"""What the bosses share: moods, a heavier pen, haughty eyes, gloves and comic marks."""

from enum import StrEnum

from sprites.art.cats.shapes import Curve, tube
from sprites.art.figures.features import eyes
from sprites.art.figures.materials import SNOW
from sprites.art.figures.pose import Point, Pose
from sprites.art.figures.strokes import gleam, limb, mood_marks
from sprites.art.svg import box, clip, ellipse, fill, line, place, puff, shaded, silhouette, sparkle, star
from sprites.palette import BLUE, GOLD, INK, WHITE, Material


class Mood(StrEnum):
    IDLE = "idle"
    BLINK = "blink"
    ATTACK = "attack"
    HURT = "hurt"
    BEATEN = "beaten"
    GLOAT = "gloat"


VELVET = Material("#6c62a8", "#4b4287", "#352d63")

_TONGUE = Material("#ffb0bb", "#ff8a9b", "#e0607f")
_SHUT = {Mood.BLINK: Pose.BLINK, Mood.HURT: Pose.HURT, Mood.BEATEN: Pose.DIZZY, Mood.GLOAT: Pose.CHEER}
# The slant and lift of the left brow, then of the right.
_BROWS = {
    Mood.ATTACK: ((22, 8), (22, 8)),
    Mood.HURT: ((-22, -2), (-22, -2)),
    Mood.BEATEN: ((-18, 0), (-18, 0)),
    Mood.GLOAT: ((-8, -2), (-8, -2)),
}
_MOUTHS = {
    Mood.ATTACK: "M-30 4Q0-8 32-2Q38 44 2 44Q-34 46-30 4Z",
    Mood.HURT: "M-26 32Q-24 2 0 2Q24 2 26 32Q14 38 0 32Q-14 38-26 32Z",
    Mood.GLOAT: "M-40-6Q0 4 40-6Q38 50 0 50Q-38 50-40-6Z",
}
_SMIRK = "M-30 4Q2 12 34-2Q28 32 0 32Q-22 32-30 4Z"


def solid(path: str, material: Material, inside: str = "", depth: float = 7) -> str:
    return shaded(path, material, inside, depth, 4.5)


def outlined(body: str) -> str:
    return silhouette(body, extra=3.2)


def cord(path: str, colour: str, width: float) -> str:
    return line(path, INK, width + 7) + line(path, colour, width)


def stud(x: float, y: float, radius: float, material: Material = GOLD) -> str:
    glint = fill(ellipse(x - radius * 0.3, y - radius * 0.35, radius * 0.26), WHITE, 0.9)
    return shaded(ellipse(x, y, radius), material, glint, radius * 0.3, 3.4)


def _open_eye(mood: Mood, lid: Material, iris: str, on_right: bool) -> str:
    ball = ellipse(0, 0, 25, 28)
    edge = "M-28-26Q0-14 28-4" if mood is Mood.ATTACK else "M-28-9Q0-13 28-7"
    eyelid = place(
        fill(edge + "V-32H-28Z", lid.base) + gleam("M-10-21q8-4 16-2", 3, 0.4) + line(edge, INK, 5), flip=on_right
    )
    pupil = place(eyes(Pose.IDLE, iris, 0), -7, 6, 1.4)
    return shaded(ball, SNOW, depth=3, width=0) + clip(ball, pupil + eyelid) + line(ball, INK, 4.5)


def haughty_eyes(mood: Mood, lid: Material, iris: str, spread: float) -> str:
    """Heavy-lidded, looking down on someone to the left."""
    if mood in _SHUT:
        return place(eyes(_SHUT[mood], iris, spread / 2.1), scale=2.1)
    return "".join(place(_open_eye(mood, lid, iris, x > 0), x) for x in (-spread, spread))


def haughty_brows(mood: Mood, brow: str, spread: float) -> str:
    """At rest, one is raised."""
    (left_slant, left_lift), (right_slant, right_lift) = _BROWS.get(mood, ((12, 3), (-10, -7)))
    return place(brow, -spread, left_lift, turn=left_slant) + place(
        brow, spread, right_lift, turn=-right_slant, flip=True
    )


def big_mouth(mood: Mood) -> str:
    """A mouth hanging from the origin."""
    if mood is Mood.BEATEN:
        tongue = shaded("M-4 14V32Q-4 44 8 44Q20 44 20 32V12Z", _TONGUE, line("M8 16v14", _TONGUE.shade, 3), 3, 4)
        return tongue + line("M-24 18Q-14 8-4 15T24 12", INK, 5)
    lips = _MOUTHS.get(mood, _SMIRK)
    tongue = fill(ellipse(2, 42, 22, 18), _TONGUE.base)
    teeth = fill("M-44-10H44V8Q0 22-44 10Z", WHITE) + line("M-16 0v13M0 0v14M16 0v12", SNOW.shade, 2.2)
    return fill(lips, "#8c2747") + clip(lips, tongue + teeth) + line(lips, INK, 4.5)


def glove(x: float, y: float, turn: float, spread: bool = False, flip: bool = False) -> str:
    """A white glove whose wrist is below the given point before it turns."""
    cuff = shaded(box(-17, 14, 34, 13, 6), SNOW, depth=3, width=4)
    if spread:
        tips = ((-19, -27), (-1, -34), (17, -27), (29, 0))
        fingers = "".join(shaded(limb((0, 0), tip, 8, 7.5), SNOW, depth=2, width=4) for tip in tips)
        hand = fingers + line(ellipse(0, 2, 18), INK, 4) + fill(ellipse(1, -1, 19, 19), SNOW.base)
        hand += line("M-7-4l2 12M1-5v13M9-4l-2 12", SNOW.shade, 2.6)
    else:
        hand = shaded(box(-21, -19, 42, 38, 16), SNOW, line("M-7-20v14M7-20v14", INK, 3), 4, 4)
    return place(hand + cuff, x, y, turn=turn, flip=flip)


def arm(curve: Curve, material: Material, radius: float = 11) -> str:
    return solid(tube(curve, radius + 2, radius), material, depth=4)


def medal(x: float, y: float, ribbon: Material, turn: float = 0) -> str:
    strap = shaded("M-10 0H10V16L0 24L-10 16Z", ribbon, line("M0 0v24", WHITE, 4), 2, 3)
    return place(
        strap + shaded(star(0, 33, 16, 0.68, 8), GOLD, fill(ellipse(0, 33, 5), GOLD.shade), 3, 3), x, y, turn=turn
    )


def fish(x: float, y: float, scale: float, turn: float, material: Material = BLUE) -> str:
    marks = fill(ellipse(0, 13, 26, 8), WHITE, 0.6) + line("M-8-10q6 10 0 20", material.shade, 2.5)
    body = shaded("M-28 0Q-8-26 18-5L32-15Q28 0 32 15L18 5Q-8 26-28 0Z", material, marks, 3, 3.5)
    return place(body + fill(ellipse(-16, -2, 3.2), INK) + fill(ellipse(-17, -3, 1.1), WHITE), x, y, scale, turn)


def cloud(x: float, y: float, radius: float, material: Material = SNOW) -> str:
    return shaded(puff(x, y, radius, radius * 0.7, 7, 0.3), material, depth=radius * 0.2, width=4)


def comic_marks(mood: Mood, brow: Point) -> str:
    """What flies about a boss's head."""
    match mood:
        case Mood.HURT:
            bang = shaded(star(-128, 0, 40, 0.55, 8), GOLD, fill(star(-128, 0, 22, 0.55, 8), WHITE), 3, 4)
            return place(bang + place(mood_marks(Pose.HURT), 0, -30, 2), *brow)
        case Mood.BEATEN:
            return place(mood_marks(Pose.DIZZY), *brow, 1.8)
        case Mood.GLOAT:
            guffaw = cord("M-122-10l-26-16M-128 16l-32-2M122-10l26-16M128 16l32-2", GOLD.light, 6)
            return place(guffaw + sparkle(-130, -62, 1.7, GOLD.light) + sparkle(-166, -44, 1), *brow)
        case _:
            return ""
