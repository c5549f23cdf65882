"""The raccoon, who reels others in: a tall rod with a great hook, and a ringed tail."""

from sprites.art.figures.features import blush
from sprites.art.figures.materials import SNOW
from sprites.art.figures.pose import Pose
from sprites.art.figures.strokes import gleam
from sprites.art.raiders.gang import grin, jersey, mask
from sprites.art.raiders.rig import Parts, arm, paw
from sprites.art.svg import box, ellipse, fill, line, mirrored, place, puff, rotate, shaded
from sprites.palette import GOLD, INK, NAVY, RED, STONE, WHITE, WOOD, Material

_FUR = Material("#c3c8de", "#959bbd", "#6c6f9c")
_HOOK = "M0 0V20Q0 33-11 33Q-21 33-21 20l5 4"


def _rod(cast: bool) -> str:
    """Once it is cast, the hook is a picture of its own in flight."""
    pole = "M104 172L130 112Q138 92 148 84" if cast else "M104 172L116 70Q121 32 142 30"
    rod = line(pole, INK, 9) + line(pole, WOOD.light, 4.5)
    if cast:
        return rod
    bobber = shaded(ellipse(143, 66, 9), SNOW, fill(box(130, 54, 26, 12), RED.base) + gleam("M139 62l2-1", 2), 2, 2.4)
    hook = place(
        line(_HOOK, INK, 9) + line(_HOOK, GOLD.base, 4.8) + shaded(ellipse(0, -1, 4.5), GOLD, "", 1, 2), 146, 100
    )
    return rod + line("M143 31L143 66L146 98", WHITE, 1.6) + bobber + hook


def _head(pose: Pose) -> str:
    ear = shaded("M-40-16Q-50-42-39-50Q-22-48-14-32Z", _FUR, fill("M-36-24Q-42-38-37-42Q-28-40-23-31Z", NAVY.base), 2)
    skull = "M-40-10Q-36-38 0-38Q36-38 40-10L52 6L45 9L50 18L40 20Q28 40 0 40Q-28 40-40 20L-50 18L-45 9L-52 6Z"
    pale = mirrored(fill("M-4-14Q-20-32-36-18L-56 8L-40 24L0 14Z", WHITE), 0) + fill(ellipse(3, 25, 23, 17), WHITE)
    cap = (
        shaded(puff(0, -24, 7, 6.5, 6), SNOW, depth=1.5, width=2.4)
        + shaded("M-22 0Q-22-21 0-21Q22-21 22 0Z", RED, line("M-9-16v12M1-18v14M11-15v11", RED.shade, 2), 3)
        + shaded(box(-26, -5, 52, 11, 5), RED, depth=2.5)
    )
    return (
        mirrored(ear, 0)
        + shaded(skull, _FUR, pale, 4)
        + place(mask(pose, "#55c43f"), 1, -2)
        + place(blush(29), 1, 22, 0.95)
        + place(grin(pose), 3, 24, 0.85)
        + shaded("M-3 13Q4 9 11 13Q10 20 4 21Q-2 20-3 13Z", NAVY, gleam("M2 13.5h3", 1.8), 1, 2)
        + place(cap, 2, -34, 1, 7)
    )


def raccoon(pose: Pose) -> Parts:
    rings = line("M46 152L34 186M34 148L12 174M30 136L4 142", NAVY.base, 8)
    tail = shaded("M56 162Q38 162 34 148Q32 132 18 124Q4 142 9 162Q18 188 58 180Z", _FUR, rings, 3)
    reel = shaded(ellipse(114, 163, 8), STONE, fill(ellipse(114, 163, 2.6), INK), 2, 2.4)
    free_hand = (32, 140) if pose in {Pose.CHEER, Pose.HURT} else (48, 163)
    rod = _rod(pose is Pose.ATTACK)
    return Parts(
        back=tail,
        body=arm((90, 146), (106, 152), _FUR)
        + jersey("M54 130H88Q101 154 97 177Q72 186 46 177Q42 154 54 130Z", 144)
        + arm((53, 146), free_hand, _FUR)
        + shaded(ellipse(*free_hand, 7.5), SNOW, depth=2, width=2.6),
        head=place(_head(pose), 65, 99, 1, -2),
        front=rotate(rod + reel, -4 if pose is Pose.WALK else 0, 107, 152)
        + shaded(ellipse(108, 151, 8), SNOW, depth=2, width=2.6),
        brow=(72, 64),
        leg=_FUR,
        foot=paw(_FUR),
        hips=(60, 85),
    )
