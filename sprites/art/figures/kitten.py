"""The panda's pet: a teal tabby kitten."""

from functools import partial

from sprites.art.figures.features import blush, eyes, muzzle
from sprites.art.figures.materials import ROSE
from sprites.art.figures.pet_gear import Size
from sprites.art.figures.pet_rig import EAR_DROOP, PetPaint, Species, draw_pet
from sprites.art.figures.pose import Pose
from sprites.art.masks import shade_of
from sprites.art.svg import ellipse, fill, line, mirrored, place, rotate, shaded
from sprites.palette import TEAL, WHITE


def _head(paint: PetPaint, pose: Pose) -> str:
    ear = shaded("M-36-72Q-42-96-34-110Q-16-106-6-88Z", paint.fur, fill("M-31-82Q-35-94-31-102Q-21-98-16-89Z", ROSE), 2)
    dark = shade_of(paint.fur, TEAL).shade
    stripes = line("M2-96v13M-9-95l2 9M13-95l-2 9M-42-69l11 2M-43-61l10 0M42-69l-8 2M43-61h-7", dark, 4)
    bib = fill("M3-74Q-2-56-26-52Q-30-36 2-34Q34-36 30-52Q8-56 3-74Z", paint.markings.light)
    return (
        mirrored(rotate(ear, -EAR_DROOP.get(pose, 0), -18, -80), 0)
        + shaded(
            "M0-96Q38-96 40-65L45-58L40-55Q36-37 0-37Q-36-37-40-55L-45-58L-40-65Q-38-96 0-96Z", paint.fur, bib + stripes
        )
        + place(eyes(pose, "#ffd23f", 21), 3, -65, 0.86)
        + place(blush(32), 2, -52, 0.85)
        + place(muzzle(pose, ROSE), 3, -56, 0.92)
    )


def draw_kitten(paint: PetPaint, size: Size, pose: Pose) -> str:
    rings = line("M-38-18l18-2M-28 3l10-13", shade_of(paint.fur, TEAL).shade, 4)
    tail = shaded(
        "M2 6Q-34 8-35-18Q-35-28-38-31Q-46-40-37-44Q-24-46-22-22Q-21-7 2-8Z",
        paint.fur,
        fill(ellipse(-36, -40, 14, 10), paint.markings.light) + rings,
        2,
    )
    return draw_pet(Species(partial(_head, paint), tail, paint, spots=WHITE), size, pose)
