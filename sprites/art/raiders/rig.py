"""The skeleton that puts any raider into a pose. Raiders face right."""

from typing import NamedTuple

from sprites.art.figures.pose import Point, Pose
from sprites.art.figures.strokes import limb, mood_marks
from sprites.art.svg import line, place, rotate, shaded, silhouette
from sprites.palette import INK, Material


class Parts(NamedTuple):
    """A raider's parts in one pose, drawn where they are on a board sprite that stands straight."""

    back: str
    body: str
    head: str
    front: str
    brow: Point  # where stars and drops of sweat gather
    leg: Material | None = None
    foot: str = ""  # pointing right, with its ankle at the origin
    hips: tuple[float, float] = (68, 94)
    leg_radius: float = 7


class _Stance(NamedTuple):
    """Each foot is (x from its hip, y, turn)."""

    feet: tuple[tuple[float, float, float], ...] = ((-1, 190, 0), (1, 190, 0))
    drop: float = 0
    lean: float = 0
    nod: float = 0


_STANCES = {
    Pose.WALK: _Stance(((-13, 180, 45), (12, 185, -28)), -5, 4, -1),
    Pose.ATTACK: _Stance(((-20, 185, 35), (6, 190, 0)), 2, 6),
    Pose.HURT: _Stance(((0, 190, 0), (15, 182, -48)), 1, -7, -2),
    Pose.CHEER: _Stance(((-8, 185, -24), (8, 185, 24)), -6, -1, -3),
    Pose.DIZZY: _Stance(((-10, 191, 55), (10, 191, -55)), 10, -3, 8),
}
# A lean turns about the middle, so that a wide raider stays on its canvas.
_MIDDLE, _NECK, _HIP_HEIGHT = (80, 125), (80, 132), 172


def paw(material: Material) -> str:
    toes = line("M8 2v4M2 3v3", INK, 1.6, 0.7)
    return shaded("M-9-3Q-8-8 0-7Q16-6 16 3Q16 7 11 7H-5Q-10 7-9-3Z", material, toes, 2)


def arm(shoulder: Point, hand: Point, material: Material, radius: float = 7) -> str:
    return shaded(limb(shoulder, hand, radius, radius - 0.5), material, depth=2.5)


def _legs(parts: Parts, pose: Pose, stance: _Stance) -> str:
    if parts.leg is None:
        return ""
    drawn = ""
    for hip, (step, y, turn), left in zip(parts.hips, stance.feet, (True, False), strict=True):
        drawn += arm((hip, _HIP_HEIGHT + stance.drop), (hip + step, y - 2), parts.leg, parts.leg_radius)
        drawn += place(parts.foot, hip + step, y, turn=turn, flip=left and pose not in {Pose.WALK, Pose.ATTACK})
    return drawn


def posed(parts: Parts, pose: Pose) -> str:
    """The raider on a board sprite, without base or shadow."""
    stance = _STANCES.get(pose, _Stance())

    def with_body(part: str) -> str:
        return place(rotate(part, stance.lean, *_MIDDLE), 0, stance.drop)

    def with_head(part: str) -> str:
        return with_body(rotate(part, stance.nod, *_NECK))

    legs, upper = _legs(parts, pose, stance), with_body(parts.body) + with_head(parts.head) + with_body(parts.front)
    figure = silhouette(with_body(parts.back) + (upper + legs if pose is Pose.DIZZY else legs + upper))
    return figure + with_head(place(mood_marks(pose), *parts.brow, 0.88))
