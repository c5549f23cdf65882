"""The rogue: slim and sly, in a mask and a long scarf, with a fishbone dagger."""

from functools import partial

from sprites.art.cats.anatomy import ears, skull, snout, whiskers
from sprites.art.cats.rig import Cat, Paint
from sprites.art.figures.features import eyes, muzzle
from sprites.art.figures.materials import LEATHER, ROSE
from sprites.art.figures.pose import Pose
from sprites.art.figures.strokes import gleam
from sprites.art.svg import box, clip, ellipse, fill, line, mirrored, place, shaded, sparkle
from sprites.palette import GOLD, INK, WHITE
from sprites.repaint import USUAL

PAINT = Paint(**USUAL["rogue"])

_SKULL = "M0-35Q38-35 41-4L51 6L42 10L45 16Q26 33 2 33Q-24 33-43 16L-40 10L-49 6L-40-4Q-37-35 0-35Z"
_MASK = "M-42-14Q-22-25 4-14Q26-25 43-14L45 3Q30 17 14 11L4 5L-6 11Q-26 17-43 3Z"


def _sly_look(paint: Paint) -> str:
    lid = fill("M-32-19H-5V-7.5L-32-11Z", paint.clothes.base) + line("M-29-10.5L-6-7.5", INK, 3)
    return mirrored(lid, 4)


def _grin() -> str:
    lips = "M-7 18Q6 22 19 13Q17 27 5 27Q-3 27-7 18Z"
    nose = clip(box(-6, -5, 12, 9), muzzle(Pose.IDLE, ROSE))
    teeth = line("M1 20v7M8 19v8M14 17v6", INK, 1.2, 0.55)
    return fill(lips, WHITE) + clip(lips, teeth) + line(lips + "M4 14v5M17 11l4 3", INK, 2.1) + place(nose, 4, 11)


def _head(paint: Paint, pose: Pose) -> str:
    chin = fill("M4 2Q-2 12-18 15Q-24 36 4 36Q32 36 27 12Q10 12 4 2Z", paint.markings.light)
    ties = shaded("M-40-6Q-52-26-64-20Q-60-8-46-4Q-60-2-61 10Q-46 10-40-2Z", paint.clothes, depth=2, width=2.4)
    holes = mirrored(fill(ellipse(-17, -3, 11.5, 11.5), "#fff7c2"), 4)
    quiff = shaded("M-8-32Q-8-42-2-46L1-39L9-45Q11-38 10-32Z", paint.fur, depth=1)
    wide_awake = pose in {Pose.IDLE, Pose.WALK}
    return (
        ties
        + ears(pose, paint.fur, 24, -29, 1.22, 13)
        + quiff
        + skull(pose, _SKULL, paint.fur, chin + gleam("M-24-25Q-17-30-8-30", 3, 0.3))
        + shaded(_MASK, paint.clothes, holes, 2.5, 2.4)
        + place(eyes(pose, "#ffd23f", 23), 4, -3, 0.86)
        + (clip(_MASK, _sly_look(paint)) + line(_MASK, INK, 2.4) if wide_awake else "")
        + (_grin() if pose in {Pose.IDLE, Pose.BLINK, Pose.WALK} else snout(pose))
        + whiskers(pose, WHITE)
    )


def _torso(paint: Paint) -> str:
    bib = fill("M70 140H94Q94 160 83 168Q72 160 70 140Z", paint.markings.light)
    belt = shaded("M56 165L104 171V177L56 171Z", LEATHER, depth=1, width=2)
    return (
        shaded("M67 134H93Q101 158 100 176Q80 190 60 176Q59 158 67 134Z", paint.fur, bib + belt, 4)
        + shaded(box(62, 166, 12, 13, 4), LEATHER, fill(ellipse(68, 171, 2), GOLD.base), 2, 2)
        + shaded("M56 130H104Q108 142 96 147L84 156L70 148Q52 144 56 130Z", paint.clothes, depth=3, width=2.6)
        + line("M68 142Q82 148 96 141", paint.clothes.shade, 2)
    )


def _dagger(paint: Paint, _pose: Pose) -> str:
    ribs = "M0 8V-36M-10-10Q0-19 10-10M-10-19Q0-28 10-19M-8-28Q0-36 8-28"
    return (
        shaded("M0 6L-9 19L0 16L9 19Z", paint.prop, depth=1, width=2.2)
        + line(ribs, INK, 7)
        + line(ribs, paint.prop.base, 3.4)
        + shaded("M-10-36Q-9-50 0-58Q9-50 10-36Q0-39-10-36Z", paint.prop, fill(ellipse(1, -45, 2.4), INK), 2, 2.4)
    )


def dress(paint: Paint = PAINT) -> Cat:
    scarf = "M64 136Q46 128 34 134Q24 138 16 130L19 141L12 148Q28 154 40 146Q52 141 64 146Z"
    slashes = "M118 72Q152 88 153 128Q144 96 118 72ZM130 62Q154 76 155 98Q146 78 130 62Z"
    return Cat(
        paint=paint,
        head=partial(_head, paint),
        torso=_torso(paint),
        back=place(shaded(scarf, paint.clothes, depth=3), 8, 2),
        prop=partial(_dagger, paint),
        carry=(123, 165, 20),
        strike=(116, 156, 42),
        flourish=fill(slashes, WHITE) + sparkle(146, 178, 0.7, GOLD.light),
        paws=paint.markings,
        girth=22,
        limb_radius=5.8,
        tail_radius=5.5,
    )
