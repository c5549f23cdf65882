"""The hunter's pet: a honey jelly. It has no bones, so each pose is an outline of its own."""

from typing import NamedTuple

from sprites.art.figures.features import blush, eyes, mouth
from sprites.art.figures.materials import LEATHER
from sprites.art.figures.pet_gear import Size, cape, crown, neckerchief
from sprites.art.figures.pet_rig import pet_marks, stand_on_square
from sprites.art.figures.pose import Point, Pose
from sprites.art.figures.strokes import gleam
from sprites.art.svg import ellipse, fill, line, place, shaded
from sprites.palette import CREAM, GOLD, WHITE, Material

_HONEY = Material("#fff28f", "#ffc22e", "#f0921a")
_CLOTH = Material("#f08a2c", "#cf6420", "#9c4520")


class _Wobble(NamedTuple):
    outline: str
    face: Point
    top: Point
    tilt: float = 0
    hem: float = 0  # how far the underside is off the ground


_RESTING = _Wobble(
    "M0-90C30-90 38-64 41-44Q53-38 51-30Q49-25 44-26Q46-18 47-12Q48 2 30 0Q16 4 2 1Q-14 4-28 0Q-48 2-47-12"
    "Q-46-18-44-26Q-49-25-51-30Q-53-38-41-44C-38-64-30-90 0-90Z",
    (3, -52),
    (0, -89),
)
_WOBBLES = {
    Pose.IDLE: _RESTING,
    Pose.BLINK: _RESTING,
    Pose.WALK: _Wobble(
        "M12-104C40-102 44-76 42-58Q54-56 52-47Q49-42 40-43Q38-12 14-10Q4-4-8-9Q-20-2-30-8Q-46-8-40-24L-37-38"
        "Q-48-36-49-43Q-48-52-33-56C-28-80-16-105 12-104Z",
        (8, -64),
        (13, -103),
        8,
        9,
    ),
    Pose.ATTACK: _Wobble(
        "M8-88C32-86 38-68 39-52Q44-50 48-54Q64-60 66-44Q66-28 50-32Q44-35 39-30Q44 2 22 0Q8 4-6 1Q-22 4-36 0"
        "Q-62 2-54-12Q-46-22-42-36C-36-60-24-90 8-88Z",
        (5, -52),
        (10, -87),
        9,
    ),
    Pose.HURT: _Wobble(
        "M-14-82C12-84 22-68 30-56Q44-68 49-60Q52-52 39-42Q42-28 50-16Q58 2 34 0Q18 4 4 1Q-12 4-26 0Q-50 2-47-16"
        "L-47-32Q-60-38-57-46Q-54-50-46-47C-44-68-36-80-14-82Z",
        (-6, -47),
        (-15, -81),
        -11,
    ),
    Pose.CHEER: _Wobble(
        "M0-104C22-104 31-88 35-72Q46-92 55-85Q61-76 40-52Q42-36 42-24Q44-6 26-9Q14-4 2-8Q-12-4-26-9Q-44-6-42-24"
        "Q-42-36-40-52Q-61-76-55-85Q-46-92-35-72C-31-88-22-104 0-104Z",
        (2, -66),
        (0, -103),
        hem=9,
    ),
    Pose.DIZZY: _Wobble(
        "M6-72C36-70 42-44 47-24Q50-16 58-13Q68-2 48 1Q34 6 16 2Q0 7-18 2Q-34 6-48 1Q-68-2-58-13Q-48-16-45-24"
        "C-38-46-28-74 6-72Z",
        (3, -42),
        (9, -71),
        10,
    ),
}


def draw_jelly(size: Size, pose: Pose) -> str:
    wobble = _WOBBLES[pose]
    bubbles = "".join(
        fill(ellipse(x, y, radius), WHITE, 0.55) for x, y, radius in ((30, 27, 3.6), (23, 36, 2), (-32, 30, 2.6))
    )
    shine = gleam("M-27-14Q-23-25-14-29", 6, 0.9) + gleam("M-31-4v.1", 4, 0.9)
    glow = fill(ellipse(0, -11 - wobble.hem, 33, 8), GOLD.light, 0.75)
    markings = glow + place(bubbles + shine, *wobble.face, turn=wobble.tilt)
    face = place(eyes(pose, "#e8862c"), scale=0.86) + place(blush(32), 0, 12, 0.85) + place(mouth(pose), 0, 8, 0.85)
    behind = topping = tie = ""
    if size is Size.BIG:
        behind = place(cape(_CLOTH, 60), 0, -wobble.hem)
        topping = place(crown(_CLOTH), wobble.top[0], wobble.top[1] + 1, 1.05, wobble.tilt + 4)
    else:
        curl = shaded("M-11 6Q-10-10 2-16Q14-20 16-10Q8-13 6-7Q6-1 12 6Z", _HONEY, gleam("M-4-4q2-6 7-8", 2.2), 2)
        behind = place(curl, *wobble.top, turn=wobble.tilt)
    if size is Size.MIDDLE:
        strap = "M-70-33Q0-15 70-33"
        markings += place(line(strap, LEATHER.shade, 9) + line(strap, _CLOTH.base, 5), 0, -wobble.hem)
        tie = place(neckerchief(_CLOTH, CREAM.light), 4, -22 - wobble.hem, 0.95)
    body = shaded(wobble.outline, _HONEY, markings, 6)
    figure = behind + body + tie + place(face, *wobble.face, turn=wobble.tilt) + topping
    return stand_on_square(figure, pet_marks(pose, wobble.top[1] + 6), size)
