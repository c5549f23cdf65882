"""The warrior: a blaze of red hair, a circlet and a chunky sword."""

from functools import partial

from sprites.art.figures.features import blush, brows, eyes, mouth
from sprites.art.figures.hero_rig import Costume, HeroPaint
from sprites.art.figures.materials import LEATHER, STEEL
from sprites.art.figures.pose import Pose
from sprites.art.figures.strokes import gleam
from sprites.art.masks import shade_of
from sprites.art.svg import box, ellipse, fill, line, mirrored, place, rotate, shaded
from sprites.palette import BROWN, CREAM, GOLD, INK, RED, Material

_CAPE = Material("#d93a52", "#b5284a", "#861f45")
_PONYTAIL_SWAY = {Pose.WALK: -7, Pose.ATTACK: 4, Pose.HURT: 10, Pose.CHEER: 5, Pose.DIZZY: -8}


def _mane(hair: Material, pose: Pose) -> str:
    ponytail = shaded(
        "M86 52Q100 30 84 19Q66 9 48 21Q36 30 21 25Q23 37 34 41Q26 50 15 50Q20 61 33 61Q28 72 19 77Q44 86 60 62Z",
        hair,
        line("M78 38Q64 26 44 40M70 46Q54 42 42 58", hair.shade, 2.2) + gleam("M54 24Q66 17 78 22", 3, 0.55),
    )
    locks = shaded(
        "M80 48Q128 46 131 86Q133 98 143 102Q139 110 132 110Q134 120 142 124Q134 133 124 130Q124 138 128 143"
        "Q112 147 102 136H58Q48 147 32 143Q36 138 36 130Q26 133 18 124Q26 120 28 110Q21 110 17 102"
        "Q27 98 29 86Q32 46 80 48Z",
        hair,
        fill(ellipse(80, 122, 42, 26), hair.shade),
    )
    tie = shaded(box(60, 38, 32, 12, 5), GOLD, depth=2, width=2.4)
    return rotate(ponytail, _PONYTAIL_SWAY.get(pose, 0), 80, 50) + rotate(tie, -8, 76, 44) + locks


def _head(paint: HeroPaint, pose: Pose) -> str:
    hair, skin = paint.hair, paint.skin
    fringe = (
        "M34 108Q22 48 80 45Q138 48 126 108Q118 98 116 82Q104 82 96 72Q92 86 78 91Q81 82 78 75"
        "Q64 86 47 84Q44 98 34 108Z"
    )
    strands = line("M78 75q0-8-3-12M96 72q0-6-2-9M47 84q0-8 4-14", hair.shade, 2)
    plaster = shaded(box(-7, -3.5, 14, 7, 3), CREAM, line("M-2-3v6M2-3v6", CREAM.shade, 1.2), 1, 1.6)
    return (
        shaded(
            "M38 94Q38 56 80 56Q122 56 123 94Q128 139 81 139Q33 139 38 94Z",
            skin,
            place(fill(fringe, skin.shade, 0.6), 0, 5),
            4,
        )
        + place(eyes(pose, "#5fdc6a", lashes=True), 83, 107)
        + place(blush(30), 82, 122)
        + place(plaster, 111, 122, 0.9, -25)
        + place(mouth(pose), 84, 121)
        + shaded(fringe, hair, strands + gleam("M46 62Q52 53 63 51", 3, 0.55), 3)
        + place(brows(pose, line("M-6 0Q0-2 6 0", BROWN.shade, 3)), 83, 90)
        + shaded("M34 72Q82 44 126 72L127 80Q82 54 33 80Z", GOLD, depth=2, width=2.4)
        + shaded("M85 44L98 61L85 73L72 61Z", GOLD, depth=2, width=2.4)
        + shaded(ellipse(85, 60, 5, 6), RED, gleam("M83.5 58v-.5", 2.4, 1), 1.5, 1.8)
    )


def _torso(clothes: Material) -> str:
    hem = line("M48 177Q80 188 112 177", INK, 11) + line("M48 177Q80 188 112 177", GOLD.base, 7)
    belt = shaded("M48 158Q82 165 112 158V165Q82 172 48 165Z", LEATHER, depth=1, width=2)
    return (
        shaded("M62 132H98Q102 156 111 177Q80 188 49 177Q58 156 62 132Z", clothes, hem + belt)
        + shaded("M65 134H99Q100 154 82 158Q64 154 65 134Z", STEEL, line("M82 140v16", STEEL.shade, 2), 3, 2.2)
        + shaded(ellipse(82, 165, 6), GOLD, depth=2, width=2)
    )


def _sword(blade: Material) -> str:
    facet = fill("M0-70H16V0H0Z", blade.shade, 0.5) + gleam("M-6-22V-50", 2.5, 1)
    return (
        shaded(box(-4, -12, 8, 26, 2), LEATHER, depth=2, width=2.4)
        + shaded(ellipse(0, 14, 5.5), GOLD, depth=2, width=2.4)
        + shaded("M-10-14L-13-53L0-69L13-53L10-14Z", blade, facet, 2)
        + shaded("M-18-20Q0-14 18-20Q21-8 0-8Q-21-8-18-20Z", GOLD, depth=2, width=2.5)
        + shaded(ellipse(0, -15, 5), RED, depth=1.5, width=2)
    )


def dress(paint: HeroPaint) -> Costume:
    cape = shaded("M80 134H60Q46 156 38 178Q58 186 80 180Z", shade_of(paint.clothes, _CAPE), depth=3)
    return Costume(
        head=partial(_head, paint),
        bare_head=_mane(paint.hair, Pose.IDLE) + _head(paint, Pose.IDLE),
        mane=partial(_mane, paint.hair),
        torso=_torso(paint.clothes),
        back=mirrored(cape, 80),
        prop=_sword(paint.prop),
        sleeve=paint.clothes,
        cuff=GOLD,
        hand=paint.skin,
        leg=paint.skin,
        boot=paint.clothes,
    )
