"""The skeleton that puts a furry pet into a pose. Parts are drawn about its feet, at the big one's size."""

import math
from collections.abc import Callable
from typing import NamedTuple

from sprites.art.figures.materials import ROSE, SNOW
from sprites.art.figures.pet_gear import SCALES, Size, cape, crown, neckerchief
from sprites.art.figures.pose import Point, Pose
from sprites.art.figures.strokes import limb, mood_marks
from sprites.art.svg import ellipse, fill, line, place, puff, rotate, shaded, silhouette
from sprites.palette import GOLD, INK, WHITE, Material


class PetPaint(NamedTuple):
    """Everything about a pet that a player may repaint. Its clothes take the paint of its hero's."""

    fur: Material
    markings: Material
    clothes: Material


class Species(NamedTuple):
    head: Callable[[Pose], str]
    tail: str  # rooted at the origin
    paint: PetPaint
    spots: str
    foot_length: float = 11


class Stance(NamedTuple):
    """Paws and feet are relative to the body before it shifts and leans; feet are (x, y, turn)."""

    paws: tuple[Point, Point]
    feet: tuple[tuple[float, float, float], ...]
    shift: Point = (0, 0)
    lean: float = 0
    nod: float = 0
    wag: float = 0


_NECK = (0, -40)
_SITTING = Stance(((-8, -6), (12, -6)), ((-22, -5, 0), (24, -5, 0)), nod=-3)
_STANCES = {
    Pose.IDLE: _SITTING,
    Pose.BLINK: _SITTING,
    Pose.WALK: Stance(((-6, -18), (36, -30)), ((-21, -2, -40), (13, -1, -25)), (-2, -9), 13, -9, -14),
    Pose.ATTACK: Stance(((-7, -20), (50, -42)), ((-22, -1, -15), (18, -8, -12)), (-4, 0), 13, -7, -4),
    Pose.HURT: Stance(((-37, -30), (41, -34)), ((-15, -7, 10), (24, -7, -40)), (5, 0), -11, -4, 12),
    Pose.CHEER: Stance(((-49, -43), (51, -43)), ((-16, -2, -35), (18, -2, 35)), (0, -9), 0, 3, -14),
    Pose.DIZZY: Stance(((-34, -20), (36, -20)), ((-19, -13, 62), (22, -13, -62)), (0, 3), -2, 13, -10),
}
# How far both ears swing outwards, in degrees.
EAR_DROOP = {Pose.WALK: 8, Pose.ATTACK: 12, Pose.HURT: 24, Pose.CHEER: -5, Pose.DIZZY: 28}


def _foot(species: Species, foot: tuple[float, float, float], sole_showing: bool) -> str:
    x, y, turn = foot
    pad = fill(ellipse(0, 0, 5, 3.6), ROSE) if sole_showing else ""
    return place(shaded(ellipse(0, 0, species.foot_length, 7), species.paint.markings, pad, 2, 2.7), x, y, turn=turn)


def _foreleg(species: Species, shoulder: Point, paw: Point) -> str:
    heading = math.degrees(math.atan2(shoulder[0] - paw[0], paw[1] - shoulder[1]))
    sock = fill(ellipse(0, 1, 10, 9), species.paint.markings.base) + line("M-2.3 3.5v4M2.3 3.5v4", INK, 1.5)
    return shaded(limb(shoulder, paw, 7, 7.5), species.paint.fur, place(sock, *paw, turn=heading), 2, 2.6)


def pet_marks(pose: Pose, brow: float) -> str:
    """Comic marks for a pet whose brow is at the given height."""
    if pose is Pose.ATTACK:
        return line("M62-50l6-7M67-37l8-2M64-23l7 4", WHITE, 3.5)
    return place(mood_marks(pose), 0, brow, 0.9)


def stand_on_square(figure: str, marks: str, size: Size) -> str:
    """Move a pet from the origin to the feet of a board sprite, inked alike at every size."""
    return silhouette(place(figure, 80, 196, SCALES[size]), extra=1.6) + place(marks, 80, 196, SCALES[size])


def draw_pet(species: Species, size: Size, pose: Pose) -> str:
    stance = _STANCES[pose]
    feet = "".join(_foot(species, foot, pose is Pose.DIZZY) for foot in stance.feet)
    belly = fill(ellipse(2, -20, 15, 19), species.paint.markings.base)
    trunk = shaded("M-17-46H19Q30-26 27-11Q25-2 1-2Q-23-2-25-11Q-28-26-17-46Z", species.paint.fur, belly, 4)
    shoulders = ((-11, -30), (14, -30)) if stance is _SITTING else ((-17, -27), (18, -27))
    left, right = (_foreleg(species, *ends) for ends in zip(shoulders, stance.paws, strict=True))
    head = species.head(pose)
    behind = place(species.tail, -20, -13, turn=stance.wag)
    collar = ""
    if size is Size.MIDDLE:
        collar = place(neckerchief(species.paint.clothes, species.spots), 1, -38)
    elif size is Size.BIG:
        behind += cape(species.paint.clothes)
        collar = shaded(puff(1, -38, 25, 8, 10), SNOW, depth=2, width=2.4)
        collar += shaded(ellipse(3, -28, 5.5), GOLD, depth=2, width=2)
        head += place(crown(species.paint.clothes), 3, -95, 0.92, 5)
    head = rotate(head, stance.nod, *_NECK)
    match pose:
        case Pose.DIZZY | Pose.CHEER | Pose.HURT:
            front = left + right + trunk + feet + collar + head
        case Pose.ATTACK | Pose.WALK:
            front = right + trunk + feet + left + collar + head
        case _:
            front = trunk + feet + left + right + collar + head
    figure = place(rotate(behind + front, stance.lean, 0, -14), *stance.shift)
    return stand_on_square(figure, pet_marks(pose, -84), size)
