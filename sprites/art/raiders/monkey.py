"""The monkey, who grabs: a swag sack on his back, and one great hand held out."""

from sprites.art.figures.features import blush
from sprites.art.figures.pose import Pose
from sprites.art.figures.strokes import gleam
from sprites.art.raiders.gang import grin, jersey, mask
from sprites.art.raiders.rig import Parts, arm, paw
from sprites.art.svg import box, ellipse, fill, line, mirrored, place, rotate, shaded
from sprites.art.table.things import coin
from sprites.palette import INK, PURPLE, SKIN, Material

_FUR = Material("#e8924a", "#c4662f", "#94432b")
_HAND = (
    "M-8 9Q-13 4-13-1L-19-8Q-21-15-14-14L-9-9L-10-21Q-6-28-2-21L0-12L3-23Q9-28 11-21L8-10L14-17Q21-18 19-11"
    "L13 0Q11 13-8 9Z"
)
# The grabbing hand: x, y, turn and scale.
_REACHES = {
    Pose.WALK: (130, 146, 62, 1),
    Pose.ATTACK: (122, 134, 70, 1.3),
    Pose.HURT: (130, 140, 25, 0.95),
    Pose.CHEER: (134, 126, 10, 1),
    Pose.DIZZY: (128, 164, 115, 0.9),
}


def _sack() -> str:
    folds = line("M52 116Q36 114 26 122M54 124Q48 130 47 138", PURPLE.shade, 2.2) + gleam("M14 134q2-12 10-18")
    emblem = place(coin(), 16, 130, 0.34, -4)
    return shaded("M66 120Q48 98 26 106Q6 116 7 146Q8 174 36 174Q66 174 68 140Z", PURPLE, folds + emblem, 6)


def _head(pose: Pose) -> str:
    ear = shaded(ellipse(-44, 2, 15, 16), _FUR, fill(ellipse(-44, 3, 8.5, 9.5), SKIN.shade), 2.5)
    skull = "M-42 0Q-42-36-12-41Q-16-52-6-55Q-5-48 1-46Q2-59 15-58Q9-51 12-41Q42-36 42 0Q44 44 0 44Q-44 44-42 0Z"
    face = "M3-20Q14-36 29-24Q37-14 33 4Q42 16 35 29Q26 42 3 42Q-22 42-30 29Q-36 16-28 4Q-32-14-24-24Q-9-36 3-20Z"
    return (
        mirrored(ear, 0)
        + shaded(skull, _FUR, shaded(face, SKIN, depth=2, width=0) + gleam("M-31-22q4-8 11-11"))
        + place(mask(pose, "#e8921c"), 1, -5)
        + place(blush(25), 3, 22, 0.95)
        + line("M0 15l1 2M8 15l-1 2", INK, 2.6)
        + place(grin(pose), 3, 24)
    )


def monkey(pose: Pose) -> Parts:
    x, y, turn, scale = _REACHES.get(pose, (129, 146, 48, 1.05))
    hand = place(shaded(_HAND, SKIN, line("M-5-1q5-3 11 0", SKIN.shade, 2), 2, 2.6 / scale), x, y, scale, turn)
    neck = shaded("M58 132L74 146L84 143L82 152L86 160L72 155L52 142Z", PURPLE, depth=2, width=2.5)
    fist = shaded(box(59, 137, 17, 17, 8), SKIN, line("M64 139v6M70 139v6", INK, 1.6, 0.7), 2, 2.6)
    return Parts(
        back=_sack(),
        body=arm((102, 140), (x - 4, y + 2), _FUR)
        + jersey("M68 124H104Q116 152 111 176Q86 186 60 176Q56 152 68 124Z", 139),
        head=place(_head(pose), 88, 88, 1, 3),
        front=neck + rotate(fist, 30, 67, 145) + hand,
        brow=(84, 52),
        leg=_FUR,
        foot=paw(SKIN),
        hips=(73, 99),
    )
