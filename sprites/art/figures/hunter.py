"""The treasure hunter: a lamp on his helmet, a great white moustache and a shovel."""

from functools import partial

from sprites.art.figures.features import blush, brows, eyes, mouth
from sprites.art.figures.hero_rig import Costume, HeroPaint
from sprites.art.figures.materials import LEATHER, STEEL
from sprites.art.figures.pose import Pose
from sprites.art.figures.strokes import gleam
from sprites.art.masks import shade_of
from sprites.art.svg import box, ellipse, fill, line, mirrored, place, puff, rotate, shaded, sparkle
from sprites.palette import BROWN, CREAM, GOLD, INK, WOOD, Material

_NOSE = Material("#ffc4a8", "#ff9d8a", "#e97872")
_LAMPLIGHT = Material("#ffffff", "#d9f8ff", "#8fdcf5")
_MOUSTACHE_TWITCH = {Pose.CHEER: 9, Pose.WALK: 5, Pose.HURT: -9, Pose.DIZZY: -14}


def _helmet(shell: Material) -> str:
    ribs = line("M66 26Q50 40 50 66M100 26Q114 40 114 66", shell.shade, 2.2)
    band = "M28 58Q82 42 132 58V72H28Z"
    markings = ribs + fill(band, LEATHER.base) + line(band, INK, 2.2) + gleam("M43 48Q48 36 60 32")
    return (
        shaded(ellipse(80, 25, 9, 5), shell, depth=2)
        + shaded("M34 72Q32 25 80 25Q128 25 126 72Z", shell, markings, 6)
        + shaded("M21 80Q28 62 82 61Q132 62 139 80Q138 87 129 83Q82 66 31 83Q22 87 21 80Z", shell, depth=3)
        + shaded(ellipse(86, 48, 16), STEEL, depth=3)
        + shaded(ellipse(87, 48, 10.5), _LAMPLIGHT, fill(ellipse(87, 48, 6.5), GOLD.base, 0.8), 2, 2.2)
        + sparkle(86, 47, 0.7)
    )


def _head(paint: HeroPaint, pose: Pose, bare: bool = False) -> str:
    hair, skin = paint.hair, paint.skin
    whisker = shaded(
        "M1-4Q-10-10-20-2Q-29 4-36-4Q-40 8-30 12Q-26 17-19 14Q-12 17-7 11Q-1 10 1 4Z",
        hair,
        line("M-8 2q-4 6-10 7M-20 4q-4 3-9 3", hair.shade, 1.8),
        2.5,
        2.5,
    )
    brow = shaded("M-11 2Q-12-4-5-4Q0-7 4-4Q11-4 10 2Q5 5 0 3Q-6 5-11 2Z", hair, depth=1.5, width=2)
    return (
        mirrored(shaded(puff(37, 94, 10, 15, 6), hair, depth=3) + shaded(ellipse(34, 108, 7.5), skin, depth=2), 80)
        + shaded(
            "M38 92Q38 56 80 56Q122 56 123 92Q131 141 81 141Q30 141 38 92Z",
            skin,
            fill("M30 60H130V90Q82 72 30 90Z", skin.shade, 0.6),
            4,
        )
        + place(eyes(pose, "#4db8ff", 22), 83, 102, 0.9)
        + place(blush(32), 82, 113)
        + place(mouth(pose), 84, 127, 0.92)
        + place(mirrored(rotate(whisker, _MOUSTACHE_TWITCH.get(pose, 0), 0, 0), 0), 84, 119)
        + shaded(ellipse(84, 113, 8.5, 7), shade_of(skin, _NOSE), gleam("M80 111l2-1", 2.6), 2, 2.4)
        + ("" if bare else rotate(_helmet(paint.clothes), {Pose.DIZZY: 5, Pose.HURT: -4}.get(pose, 0), 80, 90))
        + place(brows(pose, brow, 21), 83, 84)
    )


def _torso(clothes: Material) -> str:
    pocket = shaded(box(93, 151, 11, 9, 2), clothes, depth=2, width=1.8)
    front = shaded("M70 132H96L86 164H80Z", CREAM, depth=2, width=2) + pocket + place(pocket, -32)
    belt = shaded("M44 162Q82 170 116 162V170Q82 178 44 170Z", LEATHER, depth=1, width=2)
    return shaded("M60 132H100Q116 156 109 177Q80 186 51 177Q44 156 60 132Z", clothes, front + belt) + shaded(
        box(76, 163, 14, 13, 3), GOLD, fill(box(80.5, 167.5, 5, 4, 1), LEATHER.shade), 2, 2
    )


def _shovel(metal: Material) -> str:
    blade = "M-15-36H15Q18-58 0-69Q-18-58-15-36Z"
    return (
        shaded(box(-3.5, -38, 7, 60, 3), WOOD, depth=2, width=2.5)
        + shaded(box(-9, 19, 18, 8, 3.5), GOLD, depth=2, width=2.5)
        + shaded(blade, metal, line("M0-58V-40", metal.shade, 2.5) + gleam("M-10-43q0-10 5-15", 2.5, 1), 4)
        + shaded("M-5-28V-41Q0-49 5-41V-28Z", GOLD, depth=2, width=2.2)
    )


def dress(paint: HeroPaint) -> Costume:
    return Costume(
        head=partial(_head, paint),
        bare_head=shaded(puff(80, 70, 42, 22, 11), paint.hair, depth=3) + _head(paint, Pose.IDLE, bare=True),
        torso=_torso(paint.clothes),
        back=shaded(box(44, 134, 72, 36, 10), LEATHER, depth=3),
        prop=_shovel(paint.prop),
        sleeve=paint.clothes,
        cuff=CREAM,
        hand=paint.skin,
        leg=BROWN,
        boot=LEATHER,
    )
