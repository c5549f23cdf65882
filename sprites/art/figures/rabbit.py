"""The mage's pet: a lavender rabbit with one lop ear."""

from functools import partial

from sprites.art.figures.features import blush, eyes, muzzle
from sprites.art.figures.materials import ROSE
from sprites.art.figures.pet_gear import Size
from sprites.art.figures.pet_rig import EAR_DROOP, PetPaint, Species, draw_pet
from sprites.art.figures.pose import Pose
from sprites.art.svg import box, ellipse, fill, line, place, puff, rotate, shaded, sparkle
from sprites.palette import GOLD, INK, WHITE


def _head(paint: PetPaint, pose: Pose) -> str:
    fur, droop = paint.fur, EAR_DROOP.get(pose, 0) * 1.3
    tall_ear = shaded(
        "M-26-82Q-42-112-29-130Q-22-135-15-127Q-4-110-8-86Z",
        fur,
        fill("M-20-88Q-32-110-24-123Q-13-112-14-88Z", "#ffb9d6"),
        3,
    )
    lop_ear = shaded("M9-86Q8-112 22-123Q40-122 27-82Z", fur, fill("M16-88Q15-104 23-113Q28-104 22-86Z", "#ffb9d6"), 3)
    lop_ear += shaded("M20-122Q34-130 46-116Q54-104 49-98Q36-98 20-122Z", fur, depth=3)
    tooth = place(fill(box(-3, 0, 6, 5.5, 1.5), WHITE) + line(box(-3, 0, 6, 5.5, 1.5), INK, 1.5), 3, -48.5)
    return (
        rotate(tall_ear, -droop, -16, -84)
        + rotate(lop_ear, droop, 16, -84)
        + shaded(
            "M0-93Q30-93 35-68Q43-58 38-49Q30-36 0-36Q-30-36-38-49Q-43-58-35-68Q-30-93 0-93Z",
            fur,
            fill(ellipse(3, -45, 18, 14), paint.markings.light),
        )
        + sparkle(3, -81, 0.62, GOLD.light)
        + place(eyes(pose, "#ff7fc8", 21, lashes=True), 2, -64, 0.84)
        + place(blush(32), 2, -50, 0.85)
        + (tooth if pose in {Pose.IDLE, Pose.BLINK} else "")
        + place(muzzle(pose, ROSE), 3, -55, 0.9)
    )


def draw_rabbit(paint: PetPaint, size: Size, pose: Pose) -> str:
    tail = shaded(puff(-13, -7, 11, 11, 7), paint.markings, depth=3)
    return draw_pet(Species(partial(_head, paint), tail, paint, spots=GOLD.light, foot_length=14), size, pose)
