"""The panda wanderer: a wide woven hat, a wrapped coat and a bamboo staff."""

from sprites.art.figures.features import blush, eyes, muzzle
from sprites.art.figures.hero_rig import Costume, HeroPaint
from sprites.art.figures.pose import Pose
from sprites.art.figures.strokes import gleam
from sprites.art.masks import shade_of
from sprites.art.svg import box, ellipse, fill, line, mirrored, place, rotate, shaded, silhouette
from sprites.palette import CREAM, INK, LEAF, WHITE, Material

_EAR_LINING = Material("#9a86b4", "#9a86b4", "#9a86b4")
_STRAW = Material("#fff3c4", "#f7dc92", "#d9ae62")
_LEAF = shaded("M0 0Q-15-13 0-27Q15-13 0 0Z", LEAF, line("M0-3V-19", "#b9f27a", 1.6), 2, 2.2)
_OPEN_EYED = {Pose.IDLE, Pose.WALK, Pose.ATTACK}


def _ears(fur: Material) -> str:
    lining = shade_of(fur, _EAR_LINING).light
    return mirrored(shaded(ellipse(45, 53, 15.5), fur, fill(ellipse(46, 54, 7), lining), 3), 80)


def _hat(paint: HeroPaint) -> str:
    cloth = paint.clothes
    weave = line("M80 28L44 76M80 28L70 76M80 28L96 76M80 28L120 76", cloth.shade, 1.8, 0.7)
    weave += line("M58 44Q80 52 104 44", cloth.shade, 1.8, 0.7)
    rim = shaded("M10 66Q80 78 150 66V90H10Z", _STRAW, depth=0, width=2.2)
    rim += line("".join(f"M{x} 73l-2 5" for x in range(42, 126, 10)), _STRAW.shade, 1.8)
    return (
        _ears(paint.hair)
        + place(_LEAF, 81, 32, 0.75, 55)
        + shaded(
            "M80 29Q104 52 142 68Q144 82 80 82Q16 82 18 68Q56 52 80 29Z", cloth, weave + rim + gleam("M52 58l17-13")
        )
        + shaded(ellipse(80, 30, 6.5, 5.5), _STRAW, depth=2, width=2.5)
    )


def _face(paint: HeroPaint, pose: Pose) -> str:
    patch = fill("M-19-16Q-7-15-8 0Q-9 13-22 17Q-38 19-38 5Q-35-15-19-16Z", paint.hair.light)
    # Shut eyes are white, and outlined so that they show on patches of any paint.
    gaze = eyes(pose, "#3fe0cc", 22.5) if pose in _OPEN_EYED else silhouette(eyes(pose, "", 22.5, WHITE), extra=1)
    return (
        shaded(
            "M36 86Q42 56 80 56Q118 56 124 86Q131 100 130 108L134 113L129 116Q124 141 80 141"
            "Q36 141 31 116L26 113L30 108Q29 100 36 86Z",
            paint.skin,
            fill("M20 60H140V82Q80 96 20 82Z", paint.skin.shade, 0.8),
        )
        + place(mirrored(patch, 0), 83, 106)
        + place(gaze, 83, 106, 0.96)
        + place(blush(30), 83, 128, 0.9)
        + place(muzzle(pose, INK, panting=True), 83, 116, 1.15)
    )


def _torso(clothes: Material) -> str:
    lapels = line("M64 134L82 152", INK, 10) + line("M64 134L82 152", CREAM.base, 6)
    lapels += line("M100 134L70 166", INK, 10) + line("M100 134L70 166", CREAM.light, 6)
    sash = shaded("M42 160Q82 168 118 160V169Q82 177 42 169Z", _STRAW, depth=1, width=2)
    return (
        shaded("M58 132H102Q117 156 111 179Q80 188 49 179Q43 156 58 132Z", clothes, lapels + sash)
        + shaded("M90 168L84 182L92 182L93 174L98 182L104 178Z", _STRAW, depth=1, width=2)
        + shaded(ellipse(92, 168, 5), _STRAW, depth=1.5, width=2)
    )


def _staff(bamboo: Material) -> str:
    joints = "".join(shaded(box(-6.5, y, 13, 4.5, 2), bamboo, depth=1, width=2) for y in (-56, -38, -20, 16))
    return (
        place(_LEAF, 3, -55, 0.8, -32)
        + place(_LEAF, -1, -55, 0.75, 36)
        + shaded(box(-5, -54, 10, 84, 3), bamboo, gleam("M-1.5-50V26", 1.8), 2.5, 2.6)
        + joints
    )


def dress(paint: HeroPaint) -> Costume:
    """His hair is the dark half of his fur, and his skin the white half."""
    return Costume(
        head=lambda pose: _face(paint, pose) + rotate(_hat(paint), -4, 80, 80),
        bare_head=place(_ears(paint.hair), 0, 10) + _face(paint, Pose.IDLE),
        torso=_torso(paint.clothes),
        back="",
        prop=_staff(paint.prop),
        sleeve=paint.clothes,
        cuff=CREAM,
        hand=paint.hair,
        leg=paint.hair,
        boot=paint.hair,
    )
