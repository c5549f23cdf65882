"""The mage: a small Siamese under a great starry hat, with a feather teaser for a wand."""

from functools import partial

from sprites.art.cats.anatomy import SKULL, ears, skull, snout, whiskers
from sprites.art.cats.rig import Cat, Paint
from sprites.art.figures.features import eyes
from sprites.art.figures.pose import Pose
from sprites.art.figures.strokes import gleam, gold_star
from sprites.art.svg import blurred, box, ellipse, fill, line, place, shaded, sparkle, star
from sprites.palette import CREAM, GOLD, INK, PINK, TEAL, WHITE
from sprites.repaint import USUAL

PAINT = Paint(**USUAL["mage"])

_HAT_JOLTS = {Pose.DIZZY: (-9, -8), Pose.HURT: (1, -2), Pose.CHEER: (-3, -3)}


def _hat(paint: Paint, pose: Pose) -> str:
    stars = "".join(star(*spot) for spot in ((-14, -30, 5), (2, -54, 4.5), (-22, -58, 3.5), (20, -20, 3.5)))
    moon = "M12-44A10 10 0 1 0 19-29A8 8 0 0 1 12-44Z"
    band = shaded("M-40-12Q0-20 40-12V2H-40Z", paint.prop, depth=1, width=2.2)
    cone = "M-33 0Q-28-28-20-46Q-32-52-43-38Q-46-72-12-72Q10-70 19-46Q28-24 34 0Z"
    brim = "M-62 14Q-54-8 0-8Q50-10 62 6Q64 15 52 13Q30 4 2 7Q-30 8-52 20Q-63 23-62 14Z"
    return (
        shaded(cone, paint.clothes, fill(stars + moon, GOLD.light) + band + gleam("M-34-58Q-28-67-16-67", 2.6))
        + ears(pose, paint.markings, 35, -5, 0.85, 24)
        + shaded(brim, paint.clothes, gleam("M-52 8Q-44 1-30-1", 2.6, 0.5), 3)
        + shaded(ellipse(-44, -34, 6), GOLD, line("M-44-33v5M-50-35h12", INK, 1.4), 1.5, 2.2)
    )


def _head(paint: Paint, pose: Pose) -> str:
    points = blurred(fill(ellipse(4, 9, 25, 20), paint.markings.light), 4)
    lift, tilt = _HAT_JOLTS.get(pose, (0, 0))
    return (
        skull(pose, SKULL, paint.fur, points)
        + place(eyes(pose, "#4db8ff", 21, lashes=True), 4, 2, 0.98)
        + snout(pose, paint.markings.shade)
        + whiskers(pose)
        + place(_hat(paint, pose), 0, -24 + lift, turn=tilt)
    )


def _torso(paint: Paint) -> str:
    hem = line("M46 177Q80 188 114 177", GOLD.base, 4)
    front = shaded("M82 144L95 190H70Z", paint.fur, depth=2, width=2.2)
    stars = fill(star(64, 168, 4) + star(99, 166, 3.4), GOLD.light)
    return (
        shaded("M64 138H96Q106 158 110 180Q80 190 50 180Q54 158 64 138Z", paint.clothes, hem + front + stars, 4)
        + shaded("M62 140H100Q98 152 82 152Q64 152 62 140Z", paint.prop, depth=2, width=2.2)
        + gold_star(82, 153, 7)
    )


def _wand(paint: Paint, _pose: Pose) -> str:
    vane = "M0 0Q-13-8-11-21L-6-19L-9-27Q-5-37 4-41Q12-31 11-21L6-20L10-15Q8-5 0 0Z"
    quill = fill(ellipse(4, -41, 14, 11), TEAL.light) + line("M0 0Q-1-16 2-29", WHITE, 1.8)
    feather = place(shaded(vane, paint.prop, quill, 2, 2.2), 0, -30)
    stripes = line("M-4-24l8-3M-4-15l8-3M-4 12l8-3", paint.prop.base, 3)
    return (
        shaded(box(-2.8, -32, 5.6, 50, 2.5), CREAM, stripes, 1, 2.2)
        + feather
        + shaded(ellipse(0, -30, 4.5), GOLD, depth=1, width=2)
        + sparkle(9, -42, 0.6, GOLD.light)
    )


def dress(paint: Paint = PAINT) -> Cat:
    sparks = ((146, 66, 1.1, GOLD.light), (134, 44, 0.7, WHITE), (149, 168, 0.8, PINK.light), (138, 186, 0.6, WHITE))
    return Cat(
        paint=paint,
        head=partial(_head, paint),
        torso=_torso(paint),
        back="",
        prop=partial(_wand, paint),
        carry=(126, 171, 11),
        strike=(116, 162, 30),
        flourish="".join(sparkle(*spark) for spark in sparks),
        paws=paint.markings,
        face_height=114,
        limb_radius=6.4,
        tail_radius=6,
    )
