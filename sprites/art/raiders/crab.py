"""The hermit crab, who hits all round: a spinning top for a shell, and a claw out on either side."""

from sprites.art.figures.features import blush
from sprites.art.figures.materials import STEEL
from sprites.art.figures.pose import Pose
from sprites.art.figures.strokes import gleam
from sprites.art.raiders.gang import grin, jersey, mask
from sprites.art.raiders.rig import Parts, arm
from sprites.art.svg import box, ellipse, fill, line, mirrored, place, shaded
from sprites.palette import BLUE, GOLD, RED, TEAL, WHITE, Material

_SHELL = Material("#ffa071", "#ff6a45", "#d2403f")
_CLAW = "M0 6Q-17 4-17-13Q-16-30-3-35Q-6-22 0-15Q7-20 7-30Q18-22 16-9Q14 5 0 6Z"
_WHIRL = "M18 152Q30 176 84 173M142 150Q140 164 116 169M36 58Q14 68 26 78M124 58Q146 68 134 78"
# The left claw: x, y and turn.
_CLAWS = {
    Pose.WALK: (27, 120, -6),
    Pose.ATTACK: (36, 124, -52),
    Pose.HURT: (27, 112, 0),
    Pose.CHEER: (27, 100, -6),
    Pose.DIZZY: (30, 138, -168),
}


def _dome() -> str:
    wedges = fill("M80 44Q36 62 36 134H62Q58 70 80 44ZM80 44Q124 62 124 134H98Q102 70 80 44Z", GOLD.base)
    return (
        shaded(box(75, 30, 10, 28, 2), STEEL, line("M75 42l10-3M75 49l10-3", STEEL.shade, 2), 2, 2.6)
        + shaded(ellipse(80, 27, 13, 10), RED, gleam("M73 24l4-2", 2.6), 2.5)
        + shaded(
            "M80 44Q94 46 110 56Q138 78 136 132H24Q22 78 50 56Q66 46 80 44Z", TEAL, wedges + gleam("M40 73q5-8 13-13")
        )
    )


def _cone() -> str:
    return (
        shaded("M70 180H90L83 197H77Z", GOLD, depth=1.5, width=2.6)
        + jersey("M28 140H132Q118 170 88 186H72Q42 170 28 140Z", 157)
        + shaded("M22 128Q80 144 138 128Q143 135 137 142Q80 160 23 142Q17 135 22 128Z", GOLD, _studs(), 2.5)
    )


def _studs() -> str:
    return "".join(fill(ellipse(80 + 22 * n, 143.5 - 1.4 * n * n, 3.2), (RED, BLUE)[n % 2].base) for n in range(-2, 3))


def crab(pose: Pose) -> Parts:
    x, y, turn = _CLAWS.get(pose, (26, 118, -10))
    claw = arm((48, 128), (x, y), _SHELL, 5.5) + place(
        shaded(_CLAW, _SHELL, gleam("M-12-12q0-8 3-12", 2.6), 3), x, y, 1, turn
    )
    head = "M42 104Q38 72 62 72Q74 72 80 82Q86 72 98 72Q122 72 118 104Q128 120 120 146H40Q32 120 42 104Z"
    face = (
        shaded(head, _SHELL, place(blush(29, "#ffe3d6"), 80, 120), 4)
        + place(mask(pose, "#25bfb4"), 80, 97, 0.94)
        + place(grin(pose), 80, 118, 0.9)
    )
    return Parts(
        back=place(_dome(), 0, 2),
        body=mirrored(claw, 80) + face + _cone(),
        head="",
        front=line(_WHIRL, WHITE, 4) if pose is Pose.ATTACK else "",
        brow=(80, 60),
    )
