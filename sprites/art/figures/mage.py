"""The time mage: a crooked hat with a clock on it, pink bunches and an hourglass staff."""

from functools import partial

from sprites.art.figures.features import blush, eyes, mouth
from sprites.art.figures.hero_rig import Costume, HeroPaint
from sprites.art.figures.pose import Pose
from sprites.art.figures.strokes import gleam
from sprites.art.masks import shade_of
from sprites.art.svg import box, ellipse, fill, line, mirrored, place, puff, rotate, shaded, sparkle, star
from sprites.palette import CREAM, GOLD, INK, PINK, PURPLE, WOOD, Material

_VELVET = Material("#7b52d1", "#5d3aae", "#462a88")
_GLASS = Material("#ffffff", "#d5f4ff", "#a3d8f5")


def _clock() -> str:
    ticks = line("M0-7.5v1M7.5 0h-1M0 7.5v-1M-7.5 0h1", PURPLE.shade, 1.5)
    return (
        shaded(ellipse(0, 0, 13.5), GOLD, depth=2, width=2.5)
        + shaded(ellipse(0, 0, 9.5), CREAM, ticks, 1, 1.6)
        + line("M-3-3.5L0 0L4.5-4", INK, 1.9)
    )


def _hat(cloth: Material) -> str:
    band = shaded("M40 56Q80 47 120 56V76H40Z", GOLD, depth=0, width=2.2)
    spangles = (
        fill(star(72, 37, 5), GOLD.light) + sparkle(94, 27, 0.38, GOLD.light) + gleam("M56 47Q60 32 71 24", 3, 0.45)
    )
    return (
        shaded("M46 70Q50 28 78 17Q110 7 126 35Q112 30 102 35Q110 50 114 70Z", cloth, band + spangles)
        + shaded(star(127, 42, 9.5), GOLD, depth=1.5, width=2)
        + shaded("M18 82Q30 62 80 62Q128 62 142 78Q138 90 122 85Q82 70 40 87Q22 92 18 82Z", cloth, depth=4)
        + place(_clock(), 86, 56)
    )


def _mane(hair: Material, pose: Pose) -> str:
    curl = line("M28 122q-2 9 7 11", hair.shade, 2)
    bunch = shaded(puff(35, 124, 13, 14, 7), hair, curl, 4)
    bounce = 9 if pose in {Pose.WALK, Pose.HURT} else 0
    return shaded(ellipse(80, 98, 50, 32), hair) + mirrored(rotate(bunch, bounce, 60, 100), 80)


def _face(paint: HeroPaint, pose: Pose) -> str:
    hair, skin = paint.hair, paint.skin
    fringe = (
        "M34 72H127Q130 100 122 114Q118 98 108 86Q104 92 96 93Q98 87 95 82Q80 97 62 95Q68 90 69 85"
        "Q56 96 45 97Q43 108 39 114Q30 100 34 72Z"
    )
    return (
        shaded(
            "M39 96Q38 62 80 62Q122 62 122 96Q127 140 81 140Q34 140 39 96Z",
            skin,
            place(fill(fringe, skin.shade, 0.6), 0, 4),
            4,
        )
        + place(eyes(pose, "#c58bff"), 83, 111)
        + place(blush(29, "#f4516f"), 82, 126, 0.95)
        + place(mouth(pose), 84, 124, 0.9)
        + shaded(fringe, hair, depth=2.5, width=2.5)
    )


def _torso(cloth: Material, velvet: Material) -> str:
    trim = "M44 181Q80 191 116 181M83 140V183"
    edging = line(trim, INK, 10) + line(trim, GOLD.base, 6)
    spangles = sparkle(66, 171, 0.5, GOLD.light) + sparkle(98, 172, 0.4, GOLD.light)
    collar = shaded("M82 134H58Q54 146 62 151Q76 152 82 142Z", velvet, depth=2, width=2.3)
    return (
        shaded("M62 132H98Q104 160 114 182Q80 192 46 182Q56 160 62 132Z", cloth, edging + spangles)
        + mirrored(collar, 82)
        + shaded(ellipse(82, 146, 5), GOLD, depth=1.5, width=2)
    )


def _staff(metal: Material) -> str:
    sand = fill("M-12-55H12L1-46V-40L12-32H-12L-1-40V-46Z", PINK.base) + gleam("M-6-60q0 5 2 7", 2, 1)
    bulbs = "M-10-63H10Q12-52 3-47Q12-42 10-31H-10Q-12-42-3-47Q-12-52-10-63Z"
    return (
        shaded(box(-3.5, -30, 7, 59, 3), shade_of(metal, WOOD), depth=2, width=2.5)
        + shaded(ellipse(0, -24, 5.5), PURPLE, depth=2, width=2.2)
        + shaded(bulbs, _GLASS, sand, 2, 2.3)
        + "".join(shaded(box(-14, y, 28, 7, 3), metal, depth=2, width=2.3) for y in (-68, -33))
    )


def dress(paint: HeroPaint) -> Costume:
    velvet = shade_of(paint.clothes, _VELVET)
    strands = gleam("M46 66Q52 55 64 52", 3) + line("M69 85q2-18 13-32M95 82q-2-16-13-29", paint.hair.shade, 2)
    crown = shaded("M32 82Q32 44 80 44Q129 44 129 82Z", paint.hair, strands, 0, 0)
    return Costume(
        head=lambda pose: _face(paint, pose) + rotate(_hat(paint.clothes), -3, 80, 80),
        bare_head=_mane(paint.hair, Pose.IDLE) + _face(paint, Pose.IDLE) + crown,
        mane=partial(_mane, paint.hair),
        torso=_torso(paint.clothes, velvet),
        back="",
        prop=_staff(paint.prop),
        sleeve=paint.clothes,
        cuff=GOLD,
        hand=paint.skin,
        leg=velvet,
        boot=velvet,
    )
