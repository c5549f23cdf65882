"""The hunter's pet: a honey jelly. It has no bones, so each pose is an outline of its own."""

from typing import NamedTuple

from sprites.art.figures.features import blush, eyes, mouth
from sprites.art.figures.materials import SNOW
from sprites.art.figures.pet_gear import Size, crown, knot
from sprites.art.figures.pet_rig import PetPaint, pet_marks, stand_on_square
from sprites.art.figures.pose import Point, Pose
from sprites.art.figures.strokes import blossom, gleam
from sprites.art.masks import shade_of
from sprites.art.svg import ellipse, fill, place, shaded
from sprites.palette import CREAM, GOLD, ORANGE, WHITE, Material


class _Wobble(NamedTuple):
    outline: str
    face: Point
    top: Point
    tilt: float = 0
    hem: float = 0  # how far the underside is off the ground


_RESTING = _Wobble(
    "M0-86C28-86 38-64 41-44Q44-32 48-22Q54 0 32 0Q18 5 2 1Q-16 5-30 0Q-54 0-48-22Q-44-32-41-44C-38-64-28-86 0-86Z",
    (3, -38),
    (0, -86),
)
_WOBBLES = {
    Pose.IDLE: _RESTING,
    Pose.BLINK: _RESTING,
    Pose.WALK: _Wobble(
        "M12-102C40-99 46-76 45-54Q44-12 14-11Q4-4-8-9Q-20-1-30-7Q-50-4-43-24Q-36-40-32-58C-26-82-16-105 12-102Z",
        (8, -54),
        (12, -102),
        8,
        9,
    ),
    Pose.ATTACK: _Wobble(
        "M6-85C30-81 36-62 37-44Q42-42 45-46Q61-52 62-36Q62-21 47-25Q42-28 38-22Q44 2 20 0Q8 5-6 1Q-22 5-36 0"
        "Q-64 2-55-13Q-47-24-42-38C-36-62-24-89 6-85Z",
        (3, -39),
        (6, -85),
        8,
    ),
    Pose.HURT: _Wobble(
        "M-15-80C10-85 26-66 32-50Q34-36 45-27Q66 0 36 0Q20 5 4 1Q-12 5-26 0Q-54 0-49-28C-48-56-40-75-15-80Z",
        (-6, -35),
        (-14, -80),
        -11,
    ),
    Pose.CHEER: _Wobble(
        "M0-101C26-101 35-82 39-53Q53-71 61-62Q66-53 44-35Q48-10 26-10Q14-3 0-8Q-14-3-26-10Q-48-10-44-35"
        "Q-66-53-61-62Q-53-71-39-53C-35-82-26-101 0-101Z",
        (2, -53),
        (0, -101),
        hem=9,
    ),
    Pose.DIZZY: _Wobble(
        "M8-74C36-69 43-44 47-24Q50-16 58-13Q68-2 48 1Q34 6 16 2Q0 7-18 2Q-34 6-48 1Q-68-2-58-13Q-48-16-45-24"
        "C-38-48-26-79 8-74Z",
        (2, -29),
        (8, -74),
        8,
    ),
}
# Hangs from the top of the head.
_DRIZZLE = (
    "M-50-10H50V30Q40 44 34 32Q32 22 25 22Q20 22 19 27Q13 34 9 26Q6 18-3 20Q-8 30-15 25Q-20 18-28 24Q-30 42-50 34Z"
)


def _daisy() -> str:
    return shaded(blossom(12, 6), SNOW, depth=1.5, width=2.2) + shaded(ellipse(0, 0, 4), ORANGE, depth=1, width=1.8)


def _headscarf(cloth: Material) -> str:
    """A jelly has no neck for its kerchief."""
    spots = ((-22, 19), (-13, 7), (-4, 18), (5, 5), (15, 16), (26, 22))
    dots = "".join(fill(ellipse(x, y, 2.7), CREAM.light) for x, y in spots)
    cap = shaded("M-39 33Q-32-3 0-3Q32-3 39 33Q0 19-39 33Z", cloth, dots, 4, 2.6)
    return cap + place(knot(cloth), -30, 14, turn=32, flip=True)


def draw_jelly(paint: PetPaint, size: Size, pose: Pose) -> str:
    wobble = _WOBBLES[pose]
    bubbles = "".join(
        fill(ellipse(x, y, radius), WHITE, 0.6) for x, y, radius in ((27, 25, 3.4), (19, 30, 1.8), (-30, 25, 2.6))
    )
    glaze = shaded(_DRIZZLE, paint.markings, gleam("M-23 17Q-19 10-11 7", 4.5, 0.9), 2, 0)
    markings = (
        fill(ellipse(0, -9 - wobble.hem, 33, 7), shade_of(paint.fur, GOLD).light, 0.8)
        + place(bubbles + gleam("M-34 0Q-34-6-32-11", 3.5, 0.85), *wobble.face, turn=wobble.tilt)
        + ("" if size is Size.MIDDLE else place(glaze, *wobble.top, turn=wobble.tilt))
    )
    face = place(eyes(pose, "#e8862c"), scale=0.9) + place(blush(33), 0, 12, 0.88) + place(mouth(pose), 0, 8, 0.85)
    headgear = {
        Size.BABY: place(_daisy(), 17, 3),
        Size.MIDDLE: _headscarf(paint.clothes),
        Size.BIG: place(crown(paint.clothes), 0, 2, 1.1, 4),
    }[size]
    figure = (
        shaded(wobble.outline, paint.fur, markings, 6)
        + place(face, *wobble.face, turn=wobble.tilt)
        + place(headgear, *wobble.top, turn=wobble.tilt)
    )
    return stand_on_square(figure, pet_marks(pose, wobble.top[1] + 8), size)
