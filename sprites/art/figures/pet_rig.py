"""The skeleton that puts a furry pet into a pose. Parts are drawn about its feet, at the big one's size."""

from collections.abc import Callable
from typing import NamedTuple

from sprites.art.figures.materials import ROSE, SNOW
from sprites.art.figures.pet_gear import SCALES, Size, cape, crown, neckerchief
from sprites.art.figures.pose import Point, Pose
from sprites.art.figures.strokes import limb, mood_marks
from sprites.art.svg import ellipse, fill, line, place, puff, rotate, shaded, silhouette
from sprites.palette import GOLD, INK, WHITE, Material


class Species(NamedTuple):
    head: Callable[[Pose], str]
    tail: str  # rooted at the origin
    fur: Material
    cloth: Material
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
    Pose.WALK: Stance(((2, -22), (31, -28)), ((-21, -2, -40), (13, -1, -25)), (-2, -9), 13, -9, -14),
    Pose.ATTACK: Stance(((-3, -24), (50, -39)), ((-22, -1, -15), (18, -8, -12)), (-4, 0), 13, -7, -4),
    Pose.HURT: Stance(((-12, -30), (21, -32)), ((-15, -7, 10), (24, -7, -40)), (5, 0), -11, -4, 12),
    Pose.CHEER: Stance(((-44, -48), (46, -48)), ((-16, -2, -35), (18, -2, 35)), (0, -9), 0, 3, -12),
    Pose.DIZZY: Stance(((-29, -18), (31, -18)), ((-19, -13, 62), (22, -13, -62)), (0, 4), -3, 16, -22),
}
# How far both ears swing outwards, in degrees.
EAR_DROOP = {Pose.WALK: 8, Pose.ATTACK: 12, Pose.HURT: 24, Pose.CHEER: -5, Pose.DIZZY: 28}


def _foot(species: Species, foot: tuple[float, float, float], sole_showing: bool) -> str:
    x, y, turn = foot
    pad = fill(ellipse(0, 0, 5, 3.6), ROSE) if sole_showing else ""
    return place(shaded(ellipse(0, 0, species.foot_length, 7), SNOW, pad, 2, 2.7), x, y, turn=turn)


def _foreleg(species: Species, shoulder: Point, paw: Point) -> str:
    x, y = paw
    sock = fill(ellipse(x, y + 1, 9.5), SNOW.base) + line(f"M{x - 2} {y + 3}v4M{x + 2.5} {y + 3}v4", INK, 1.5)
    return shaded(limb(shoulder, paw, 6, 7), species.fur, sock, 2, 2.6)


def pet_marks(pose: Pose, brow: float) -> str:
    """Comic marks for a pet whose brow is at the given height."""
    if pose is Pose.ATTACK:
        slashes = "M52-70Q74-52 64-22Q66-50 52-70ZM46-26Q54-22 58-12Q50-16 46-26Z"
        return line(slashes, GOLD.light, 2.5) + fill(slashes, WHITE)
    return place(mood_marks(pose), 0, brow, 0.82)


def stand_on_square(figure: str, marks: str, size: Size) -> str:
    """Move a pet from the origin to the feet of a board sprite, inked alike at every size."""
    return silhouette(place(figure, 80, 196, SCALES[size]), extra=1.6) + place(marks, 80, 196, SCALES[size])


def draw_pet(species: Species, size: Size, pose: Pose) -> str:
    stance = _STANCES[pose]
    feet = "".join(_foot(species, foot, pose is Pose.DIZZY) for foot in stance.feet)
    belly = fill(ellipse(2, -20, 15, 19), SNOW.base)
    trunk = shaded("M-17-46H19Q30-26 27-11Q25-2 1-2Q-23-2-25-11Q-28-26-17-46Z", species.fur, belly, 4)
    shoulders = ((-11, -30), (14, -30)) if stance is _SITTING else ((-16, -31), (18, -31))
    left, right = (_foreleg(species, *ends) for ends in zip(shoulders, stance.paws, strict=True))
    head = species.head(pose)
    behind = place(species.tail, -20, -13, turn=stance.wag)
    collar = ""
    if size is Size.MIDDLE:
        collar = place(neckerchief(species.cloth, species.spots), 1, -38)
    elif size is Size.BIG:
        behind += cape(species.cloth)
        collar = shaded(puff(1, -38, 25, 8, 10), SNOW, depth=2, width=2.4)
        collar += shaded(ellipse(3, -28, 5.5), GOLD, depth=2, width=2)
        head += place(crown(species.cloth), 3, -95, 0.92, 5)
    head = rotate(head, stance.nod, *_NECK)
    match pose:
        case Pose.DIZZY:
            front = left + right + trunk + feet + collar + head
        case Pose.ATTACK | Pose.CHEER | Pose.HURT:
            front = trunk + feet + collar + head + left + right
        case _:
            front = trunk + feet + left + right + collar + head
    figure = place(rotate(behind + front, stance.lean, 0, -14), *stance.shift)
    return stand_on_square(figure, pet_marks(pose, -92), size)
