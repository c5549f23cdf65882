"""What every cat's head has, drawn about the middle of the face."""

from sprites.art.cats.shapes import tufts
from sprites.art.figures.features import blush, mouth, muzzle
from sprites.art.figures.materials import ROSE
from sprites.art.figures.pose import Pose
from sprites.art.svg import fill, line, mirrored, place, shaded
from sprites.palette import INK, WHITE, Material

SKULL = "M0-38Q40-38 43-2L50 5L44 9L48 15L39 18Q28 33 0 33Q-28 33-39 18L-48 15L-44 9L-50 5L-43-2Q-40-38 0-38Z"

_EAR_DROOP = {Pose.HURT: 24, Pose.ATTACK: 10, Pose.DIZZY: 14, Pose.CHEER: -5}


def skull(pose: Pose, outline: str, fur: Material, markings: str) -> str:
    """In a meltdown every hair stands on end."""
    return shaded(tufts(0, 0, 43, 35, 16, 8) if pose is Pose.DIZZY else outline, fur, markings, 4)


def ears(pose: Pose, fur: Material, x: float, y: float, scale: float = 1, turn: float = 14) -> str:
    """A pair, rooted `x` either side of the middle."""
    inner = fill("M-9 4Q-9-12-1-22Q8-11 9 4Z", ROSE) + fill("M-9 5L-6-6L-3-1L0-9L3-1L7-5L9 5Z", WHITE, 0.75)
    ear = shaded("M-16 7Q-17-16-3-31Q-1-33 1-31Q15-16 17 7Q0 12-16 7Z", fur, inner, 2, 3 / scale)
    return mirrored(place(ear, -x, y, scale, -turn - _EAR_DROOP.get(pose, 0)), 0)


def whiskers(pose: Pose, colour: str = INK) -> str:
    frazzled = "M-29 14l-7-4l-4 4l-8-5M-28 20l-7 0l-3 5l-8-1"
    return mirrored(line(frazzled if pose is Pose.DIZZY else "M-31 15l-13-3M-30 20l-12 2", colour, 1.5, 0.8), 2)


def snout(pose: Pose, nose: str = ROSE, panting: bool = False) -> str:
    """Cheeks, nose and mouth. A meltdown is a yowl."""
    cheeks = place(blush(31), 3, 15, 0.88)
    if pose is Pose.DIZZY:
        return cheeks + place(muzzle(pose, nose), 4, 10) + place(mouth(Pose.HURT), 4, 16, 1.25)
    return cheeks + place(muzzle(pose, nose, panting), 4, 11, 1.05)
