"""The boar, who charges: on all fours, head down, under a saucepan."""

from sprites.art.figures.features import mouth
from sprites.art.figures.materials import ROSE, SNOW, STEEL
from sprites.art.figures.pose import Pose
from sprites.art.figures.strokes import gleam
from sprites.art.raiders.gang import jersey, mask
from sprites.art.raiders.rig import Parts, arm
from sprites.art.svg import box, ellipse, fill, line, mirrored, place, puff, shaded
from sprites.palette import CREAM, INK, NAVY, RED, Material

_HIDE = Material("#e39a9c", "#bf6c7e", "#8d4a68")
_SNOUT = Material("#ffd0d0", "#ffa3b1", "#e8768f")
_HOOF = shaded("M-9-2H9L11 7H-9Z", CREAM, line("M3 2v5", INK, 2), 1.5, 2.6)
# The saucepan: how far it has jumped, and its turn.
_PAN = {Pose.ATTACK: (2, 17), Pose.HURT: (-10, 2), Pose.CHEER: (-14, 16), Pose.DIZZY: (2, -6)}


def _saucepan() -> str:
    """Upside down, with the middle of its rim at the origin."""
    handle = shaded(box(-84, -19, 36, 13, 6), RED, fill(ellipse(-77, -12.5, 2.6), INK) + gleam("M-69-15h14", 2), 2)
    marks = (
        gleam("M-25-12V-30", 5, 0.9)
        + line("M6-30q9 1 10 10M4-23q4 1 5 5", STEEL.shade, 2.2)
        + fill(box(26, -44, 14, 44), STEEL.shade, 0.5)
    )
    return (
        shaded(box(-52, -16, 20, 7, 2), STEEL, depth=1.5, width=2.5)
        + handle
        + shaded("M-38-2L-36-32Q-35-41-26-41H26Q35-41 36-32L38-2Z", STEEL, marks, 4)
        + shaded(box(-44, -6, 88, 10, 5), STEEL, depth=2.5)
    )


def _head(pose: Pose) -> str:
    ear = shaded("M-32-26Q-46-36-56-28Q-54-10-38-8Z", _HIDE, fill("M-38-22Q-46-28-50-25Q-48-16-39-14Z", ROSE), 2)
    skull = "M-40-12Q-38-42 0-42Q38-42 42-10Q50 14 42 28Q32 46 2 46Q-24 46-36 34L-46 33L-42 24L-50 18L-43 11Z"
    tusk = shaded("M-17 34Q-36 32-33 8Q-27 21-15 23Z", CREAM, depth=2, width=2.5)
    nostrils = mirrored(fill(ellipse(-7.5, 19, 3.6, 5.4), "#8c2747"), 0) + gleam("M-12 10l6-2", 2.4)
    lips = (
        line("M-9 37q10 7 20-1", INK, 2.6)
        if pose in {Pose.IDLE, Pose.BLINK, Pose.WALK}
        else place(mouth(pose), 0, 34, 0.85)
    )
    jump, turn = _PAN.get(pose, (0, 9))
    return (
        ear
        + place(ear, 0, 3, 0.92, flip=True)
        + shaded(skull, _HIDE, fill(ellipse(-28, 20, 7, 4.5), ROSE, 0.8))
        + place(mask(pose, "#ffc933"), 3, -7, 0.98, 4)
        + place(lips + mirrored(tusk, 0) + shaded(ellipse(0, 19, 20, 15), _SNOUT, nostrils, 3), 12)
        + place(_saucepan(), 0, jump - 29, 1, turn)
    )


def boar(pose: Pose) -> Parts:
    rump = "M96 112Q60 100 34 114Q14 126 16 152Q20 180 54 180Q96 184 118 164Z"
    mane = shaded("M26 124L20 108L34 110L33 94L47 102L52 86L66 104L70 124Z", NAVY, depth=2)
    curl = "M20 146Q7 144 9 135Q13 129 16 135Q14 141 7 128"
    far_legs = "".join(
        arm((x, 168), (x, 184), _HIDE._replace(light=_HIDE.shade), 8) + place(_HOOF, x, 186, 0.9) for x in (58, 112)
    )
    dust = shaded(puff(22, 176, 11, 8, 6), SNOW, depth=2, width=2) if pose is Pose.ATTACK else ""
    return Parts(
        back=("" if pose is Pose.DIZZY else far_legs) + line(curl, INK, 6) + line(curl, _SNOUT.base, 2.5) + mane + dust,
        body=jersey(rump, 122, shaded(ellipse(14, 160, 24, 34), _HIDE, depth=2, width=2.5)),
        head=place(_head(pose), 99, 124),
        front="",
        brow=(90, 76),
        leg=_HIDE,
        foot=_HOOF,
        hips=(40, 88),
        leg_radius=9,
    )
