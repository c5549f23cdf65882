"""The ranger: a tabby in a feathered hood, with a twig bow strung with yarn."""

from functools import partial

from sprites.art.cats.anatomy import SKULL, ears, skull, snout, whiskers
from sprites.art.cats.rig import Cat, Paint
from sprites.art.figures.features import eyes
from sprites.art.figures.materials import LEATHER
from sprites.art.figures.pose import Pose
from sprites.art.figures.strokes import gleam
from sprites.art.svg import box, ellipse, fill, line, place, shaded, sparkle
from sprites.palette import CREAM, GOLD, INK, LEAF, PINK, RED
from sprites.repaint import USUAL

PAINT = Paint(**USUAL["ranger"])


def _head(paint: Paint, pose: Pose) -> str:
    stripes = line("M4-26v14M-7-25l2 9M15-25l-2 9M-48 1l13 2M48 1l-9 2", paint.markings.base, 3.6)
    chin = fill("M4 4Q-2 12-16 14Q-26 34 4 36Q32 34 24 14Q10 12 4 4Z", CREAM.light)
    hood = "M-52 10Q-56-26-32-44Q-10-52-3-70Q6-60 18-52Q56-38 53 10Q50 38 0 38Q-50 38-52 10Z"
    brim = "M-50 6Q-52-42 3-46Q53-42 51 6Q44-12 32-19Q16-28 4-22Q-10-29-28-20Q-42-12-50 6Z"
    stitches = line("M-39-17l3-3M-28-27l4-2M-14-32l4-1M18-32l4 1M31-26l4 2M41-16l2 3", CREAM.base, 1.8, 0.9)
    feather = shaded(
        "M0 0Q-13-12-8-28L-4-25L-6-34Q-2-44 6-49Q13-34 10-22L6-22L9-16Q7-6 0 0Z",
        RED,
        fill(ellipse(5, -47, 14, 11), GOLD.base) + line("M0 0Q0-20 4-36", CREAM.base, 1.8),
        2,
        2.4,
    )
    return (
        shaded(hood, paint.clothes, gleam("M-4-60l-5 7", 2.6), 5)
        + ears(pose, paint.fur, 27, -40, 0.95, 16)
        + place(skull(pose, SKULL, paint.fur, chin + stripes), 1, 1, 0.96)
        + shaded(brim, paint.clothes, stitches, 3)
        + place(feather, 33, -29, 0.95, 42)
        + shaded(ellipse(33, -29, 4.5), GOLD, depth=1, width=2)
        + place(eyes(pose, "#9be84a", 21), 4, 2, 0.95)
        + snout(pose)
        + whiskers(pose)
    )


def _torso(paint: Paint) -> str:
    belt = shaded("M48 166Q80 174 112 166V172Q80 180 48 172Z", LEATHER, depth=1, width=2)
    belly = fill(ellipse(83, 164, 14, 20), CREAM.light)
    mantle = "M58 134H102L112 150L101 150L98 158L89 153L82 160L74 153L64 158L61 150L49 151Z"
    return (
        shaded("M62 134H98Q110 158 105 176Q80 192 55 176Q50 158 62 134Z", paint.fur, belly + belt, 4)
        + shaded(box(78, 167, 11, 11, 3), GOLD, depth=2, width=2)
        + shaded(mantle, paint.clothes, depth=3, width=2.6)
        + shaded(ellipse(82, 147, 4), GOLD, depth=1, width=2)
    )


def _bow(paint: Paint, pose: Pose) -> str:
    yarn = "M-11-37L-30-4L-11 31" if pose is Pose.ATTACK else "M-11-37V31"
    twig = "M-15-41Q-11-45-8-41Q6-30 4-14Q7-2 4 10Q5 24-8 35Q-13 38-14 33Q-1 22-3 9Q-1-2-3-14Q-1-29-15-41Z"
    leaf = shaded("M0 0Q0-12 13-13Q13-1 0 0Z", LEAF, depth=1.5, width=2)
    arrow = (
        line("M-30-8H16", INK, 5.5)
        + line("M-30-8H16", CREAM.base, 2.2)
        + shaded("M13-10Q19-11 22-16V0Q19-5 13-6Z", RED, depth=1, width=2)
    )
    return (
        line(yarn, INK, 4)
        + line(yarn, PINK.light, 2.2)
        + place(leaf, 2, -25)
        + shaded(twig, paint.prop, depth=1.5, width=2.2)
        + line("M-12-35l5-4M-11 28l5 4", PINK.base, 3)
        + (arrow if pose is Pose.ATTACK else "")
    )


def dress(paint: Paint = PAINT) -> Cat:
    return Cat(
        paint=paint,
        head=partial(_head, paint),
        torso=_torso(paint),
        back=shaded("M58 136H102L115 181L103 178L96 186H64L56 178L45 182Z", paint.clothes, depth=8),
        prop=partial(_bow, paint),
        carry=(132, 161, 4),
        strike=(136, 150, -7),
        flourish=sparkle(146, 96, 0.9, GOLD.light) + sparkle(150, 184, 0.6),
        paws=CREAM,
        striped=True,
    )
