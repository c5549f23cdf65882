"""The barbarian: a mountain of fluff in a horned food bowl, with a drumstick for a club."""

from functools import partial

from sprites.art.cats.anatomy import ears, skull, snout, whiskers
from sprites.art.cats.rig import Cat, Paint
from sprites.art.cats.shapes import tufts
from sprites.art.figures.features import brows, eyes
from sprites.art.figures.materials import LEATHER
from sprites.art.figures.pose import Pose
from sprites.art.figures.strokes import gleam
from sprites.art.svg import box, ellipse, fill, gradient, line, mirrored, place, shaded
from sprites.palette import CREAM, GOLD, WHITE
from sprites.repaint import USUAL

PAINT = Paint(**USUAL["barbarian"])

_RUFF = (
    "M0-36Q38-36 45-10L54-6L49-1L57 7L49 10L53 20L43 20Q42 30 30 29Q18 37 0 37"
    "Q-18 37-30 29Q-42 30-43 20L-53 20L-49 10L-57 7L-49-1L-54-6L-45-10Q-38-36 0-36Z"
)
_HELMET_JOLTS = {Pose.DIZZY: (-12, -12), Pose.HURT: (-3, -7), Pose.CHEER: (-4, 4)}


def _helmet(paint: Paint) -> str:
    horn = shaded(
        "M-24-6Q-50-8-47-34Q-46-39-43-35Q-37-22-20-23Z", CREAM, line("M-36-8l5-14", CREAM.shade, 2.2), 2.5, 2.8
    )
    fish = fill("M-11-15Q-2-25 7-17L13-21V-9L7-13Q-2-5-11-15Z", paint.markings.base) + fill(
        ellipse(-5, -16, 1.3), WHITE
    )
    return (
        mirrored(horn, 0)
        + shaded("M-32 0L-24-26Q0-33 24-26L32 0Z", paint.clothes, place(fish, 2) + gleam("M-20-21l-4 13", 3, 1), 4)
        + shaded("M-35-5Q0-10 35-5Q40 0 35 4Q0-1-35 4Q-40 0-35-5Z", paint.clothes, depth=2.5)
    )


def _head(paint: Paint, pose: Pose) -> str:
    stripes = line("M4-30v12M-6-30l1 9M14-30l-1 9M-52-3l15 3M52-3l-11 3M-54 7h12", paint.markings.base, 3.8)
    chin = fill("M4 3Q-2 11-18 12Q-32 40 4 42Q38 40 26 12Q10 11 4 3Z", CREAM.light)
    lift, tilt = _HELMET_JOLTS.get(pose, (0, -3))
    return (
        ears(pose, paint.fur, 35, -19, 0.92, 42)
        + skull(pose, _RUFF, paint.fur, chin + stripes)
        + place(eyes(pose, "#5fd6a0", 22), 4, 0, 0.88)
        + place(brows(pose, line("M-5-1L5 1", paint.markings.shade, 4.5), 19), 4, -16)
        + snout(pose, panting=True)
        + whiskers(pose)
        + place(_helmet(paint), 1, -28 + lift, turn=tilt)
    )


def _torso(paint: Paint) -> str:
    stripes = mirrored(line("M32 144l15 3M31 155l14 1", paint.markings.base, 4), 80)
    belly = fill(tufts(83, 152, 24, 27, 13, 4, 2), CREAM.base)
    studs = "".join(fill(ellipse(x, y, 1.8), paint.clothes.light) for x, y in ((48, 169), (60, 172), (106, 171)))
    belt = shaded("M28 158Q80 178 132 158V169Q80 189 28 169Z", LEATHER, studs, 2, 2.2)
    return (
        shaded(tufts(80, 147, 45, 35, 15, 4, 2), paint.fur, stripes + belly + belt)
        + shaded(ellipse(84, 173, 10, 9), GOLD, fill(ellipse(84, 173, 4.5, 4), paint.markings.base), 2, 2.4)
        + line("M72 134q0 5 3 8M83 137q-1 5 1 9M93 134q1 5-2 8", CREAM.shade, 2.4)
    )


def _drumstick(paint: Paint, _pose: Pose) -> str:
    roast = gleam("M-11-50Q-10-58-3-60", 3.5) + line("M2-46l8-5M0-37l9-5", paint.prop.shade, 2.4)
    return (
        mirrored(shaded(ellipse(-4.5, 15, 5.5), CREAM, depth=1.5, width=2.4), 0)
        + shaded(box(-4, -22, 8, 36, 2), CREAM, depth=2, width=2.4)
        + shaded("M-8-16Q-9-26-16-36Q-26-64 0-67Q26-64 16-36Q9-26 8-16L4-19L0-15L-4-19Z", paint.prop, roast, 4)
    )


def dress(paint: Paint = PAINT) -> Cat:
    return Cat(
        paint=paint,
        head=partial(_head, paint),
        torso=_torso(paint),
        back="",
        prop=partial(_drumstick, paint),
        carry=(119, 153, 17),
        strike=(108, 150, 38),
        flourish=gradient("M104 26Q162 44 154 116L132 112Q146 62 104 26Z", GOLD.light, WHITE),
        paws=CREAM,
        face_height=88,
        girth=42,
        limb_radius=9.5,
        tail_radius=10.5,
        striped=True,
        burly=True,
    )
