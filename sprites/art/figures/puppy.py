"""The warrior's pet: a fox-like red puppy, all ears and tail."""

from functools import partial

from sprites.art.figures.features import blush, brows, eyes, muzzle
from sprites.art.figures.pet_gear import Size
from sprites.art.figures.pet_rig import EAR_DROOP, PetPaint, Species, draw_pet
from sprites.art.figures.pose import Pose
from sprites.art.masks import shade_of
from sprites.art.svg import ellipse, fill, mirrored, place, rotate, shaded
from sprites.palette import CREAM, INK, WHITE, Material

_EAR_TIPS = Material("#d42f4e", "#a82044", "#7d1b3e")


def _head(paint: PetPaint, pose: Pose) -> str:
    tip = shade_of(paint.fur, _EAR_TIPS).shade
    lining = fill("M-31-80Q-40-92-39-105Q-25-100-18-88Z", CREAM.base) + fill("M-56-100L-26-120H-56Z", tip)
    ear = shaded("M-33-68Q-50-90-44-117Q-18-112-6-88Z", paint.fur, lining, 2)
    mask = fill("M-52-62Q-30-66-20-56Q-6-52 3-64Q12-52 24-56Q32-66 52-62V-30H-52Z", paint.markings.light)
    return (
        mirrored(rotate(ear, -EAR_DROOP.get(pose, 0), -18, -80), 0)
        + shaded(
            "M-8-94Q-6-101 2-104Q1-99 3-97Q7-101 12-100L10-94Q34-90 37-70Q42-63 50-61L43-55L47-49Q28-36 0-36"
            "Q-28-36-47-49L-43-55L-50-61Q-42-63-37-70Q-34-91-8-94Z",
            paint.fur,
            mask,
        )
        + place(eyes(pose, "#ffab4a", 21), 3, -67, 0.84)
        + place(brows(pose, fill(ellipse(0, 0, 4.6, 2.8), CREAM.light), 14), 3, -84)
        + place(blush(32), 2, -52, 0.85)
        + place(muzzle(pose, INK, panting=True), 3, -57, 1)
    )


def draw_puppy(paint: PetPaint, size: Size, pose: Pose) -> str:
    tip = fill("M-50-20L-38-26L-34-18L-28-28L-19-25L-18-42L-40-58Z", paint.markings.light)
    tail = shaded("M4 6Q-36 12-43-16Q-46-34-38-50Q-32-42-22-39Q-4-30 4-8Z", paint.fur, tip, 4)
    return draw_pet(Species(partial(_head, paint), tail, paint, spots=WHITE), size, pose)
