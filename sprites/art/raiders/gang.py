"""What tells a raider from a pet: a dark mask, sly eyes with whites, and a striped jersey."""

from sprites.art.figures.features import eyes, mouth
from sprites.art.figures.materials import SNOW
from sprites.art.figures.pose import Pose
from sprites.art.svg import clip, ellipse, fill, line, mirrored, place, shaded
from sprites.palette import INK, NAVY, WHITE

# How far down each eye the mask comes, at its outer and inner corners. One narrowed eye looks cheeky rather than cross.
_LIDS = {
    Pose.IDLE: ((-9, -4), (-16, -11)),
    Pose.WALK: ((-8, -5), (-8, -5)),
    Pose.ATTACK: ((-13, -2), (-13, -2)),
}
_GRIN = "M-14 0Q2 5 16-5Q15 13 1 13Q-10 13-14 0Z"


def _eye(side: int, lid: tuple[float, float], iris: str) -> str:
    ball = ellipse(0, 0, 12, 13.5)
    pupil = fill(ellipse(3, 1.5, 8, 9.5), iris) + fill(ellipse(3.4, 0.5, 6.2, 7.4), INK)
    glints = fill(ellipse(0.5, -2, 3), WHITE) + fill(ellipse(6.5, 5, 1.6), WHITE)
    return clip(f"M{14 * side} {lid[0]}L{-14 * side} {lid[1]}V16H{14 * side}Z", fill(ball, WHITE) + pupil + glints)


def sly_eyes(pose: Pose, iris: str, spread: float = 18) -> str:
    """Both eyes, either side of the origin, for a dark ground."""
    if pose not in _LIDS:
        return eyes(pose, iris, spread, WHITE)
    return "".join(place(_eye(side, lid, iris), side * spread) for side, lid in zip((-1, 1), _LIDS[pose], strict=True))


def mask(pose: Pose, iris: str) -> str:
    """With the eyes in it: 84 wide, about the origin."""
    cloth = "M0-12Q18-24 34-15L43-16Q41-8 41 0Q36 18 18 18Q7 18 0 10Q-7 18-18 18Q-36 18-41 0Q-41-8-43-16L-34-15"
    cloth += "Q-18-24 0-12Z"
    return shaded(cloth, NAVY, depth=2.5, width=2.5) + sly_eyes(pose, iris)


def jersey(path: str, top: float, inside: str = "") -> str:
    """The shape in stripes, the first of them at `top`."""
    stripes = "".join(f"M0 {top + 15 * row - 7}q80 18 160 0" for row in range(5))
    return shaded(path, SNOW, line(stripes, NAVY.base, 7.5) + inside, 5)


def grin(pose: Pose) -> str:
    """A lopsided mouth with one tooth, hanging from the origin."""
    if pose not in {Pose.IDLE, Pose.BLINK, Pose.WALK}:
        return place(mouth(pose), scale=1.3 if pose is Pose.CHEER else 1.15)
    inside = fill(ellipse(1, 13, 8, 5), "#ff8a9b") + fill("M3-4H11V4Q7 7 3 6Z", WHITE)
    return fill(_GRIN, "#8c2747") + clip(_GRIN, inside) + line(_GRIN + "M13-8q4 0 6 4", INK, 2.4)


def badge() -> str:
    """The gang's flag, a masked moon over crossed bones: 44 wide, about the origin."""
    bone = line("M-17-11L17 11", WHITE, 4.5) + "".join(
        fill(ellipse(side * x, side * y, 3.4), WHITE) for side in (-1, 1) for x, y in ((19.5, 9.5), (16.5, 14))
    )
    eye = fill(ellipse(-5, -2, 5.6, 4.4), NAVY.shade) + fill(ellipse(-5, -2, 2.2), WHITE)
    face = fill(ellipse(0, 0, 13), "#ffe680") + line(ellipse(0, 0, 13), NAVY.shade, 2)
    return mirrored(bone, 0) + face + mirrored(eye, 0) + line("M-4 6q5 4 9-1", NAVY.shade, 1.8)
