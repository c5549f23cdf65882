"""The skeleton that puts any hero's costume into a pose."""

from collections.abc import Callable
from typing import NamedTuple

from sprites.art.figures.pose import Point, Pose
from sprites.art.figures.strokes import limb, mood_marks
from sprites.art.svg import ellipse, fill, line, place, rotate, shaded, silhouette
from sprites.palette import GOLD, INK, WHITE, Material


class Costume(NamedTuple):
    """A hero's parts, drawn where they are on a board sprite that stands straight."""

    head: Callable[[Pose], str]
    torso: str
    back: str
    prop: str  # upright, gripped at the origin
    sleeve: Material
    cuff: Material
    hand: Material
    leg: Material
    boot: Material
    mane: Callable[[Pose], str] | None = None  # moves with the head, but hangs behind the body


class Stance(NamedTuple):
    """Hands are relative to the torso before it shifts and leans; feet are (x, y, turn) on the sprite."""

    prop_hand: Point
    free_hand: Point
    prop_turn: float
    feet: tuple[tuple[float, float, float], ...]
    shift: Point = (0, 0)
    lean: float = 0
    nod: float = 0


_HIP = (80, 174)
_NECK = (80, 136)
_STANDING = Stance((34, 160), (114, 164), -9, ((67, 190, 0), (94, 190, 0)))
_STANCES = {
    Pose.IDLE: _STANDING,
    Pose.BLINK: _STANDING,
    Pose.WALK: Stance((36, 158), (120, 148), -20, ((54, 180, 48), (104, 183, -32)), (0, -6), 4, -1),
    Pose.ATTACK: Stance((88, 163), (116, 140), 74, ((48, 189, 20), (95, 190, 0)), (-7, 3), 7, 1),
    Pose.HURT: Stance((38, 154), (112, 140), -2, ((72, 190, 0), (109, 182, -48)), (5, 2), -7, -3),
    Pose.CHEER: Stance((29, 126), (133, 123), -4, ((60, 185, 24), (101, 185, -24)), (0, -5), 0, -3),
    Pose.DIZZY: Stance((40, 172), (117, 173), -16, ((53, 189, 62), (108, 189, -62)), (-1, 14), -2, 10),
}
_SWOOSH = "M122 52Q172 96 149 166Q150 104 122 52Z"


def _leg(costume: Costume, hip: Point, foot: tuple[float, float, float], toes_left: bool) -> str:
    x, y, turn = foot
    sole = line("M-10 6H15", costume.boot.shade, 4) + line("M4-2q4 0 6 2", WHITE, 2, 0.45)
    boot = shaded("M-9-7Q-1-10 7-7L8-5Q15-3 15 4Q15 7 11 7H-6Q-10 7-10 3Z", costume.boot, sole, 2)
    return shaded(limb(hip, (x, y - 2), 8, 7), costume.leg, depth=2) + place(boot, x, y, turn=turn, flip=toes_left)


def _arm(costume: Costume, shoulder: Point, hand: Point) -> str:
    wrist = (hand[0] + (shoulder[0] - hand[0]) * 0.2, hand[1] + (shoulder[1] - hand[1]) * 0.2)
    cuff = shaded(ellipse(*hand, 13), costume.cuff, depth=0, width=2)
    return shaded(limb(shoulder, wrist, 7, 9.5), costume.sleeve, cuff, 3)


def _fist(costume: Costume, hand: Point, turn: float) -> str:
    fingers = place(line("M-7-2h4.5M-7 2.5h4.5", INK, 1.6, 0.7), *hand, turn=turn)
    return shaded(ellipse(*hand, 8), costume.hand, fingers, 2, 2.8)


def draw_hero(costume: Costume, pose: Pose) -> str:
    """The hero on a board sprite, without base or shadow."""
    stance = _STANCES[pose]

    def with_torso(part: str) -> str:
        return place(rotate(part, stance.lean, *_HIP), *stance.shift)

    def with_head(part: str) -> str:
        return with_torso(rotate(part, stance.nod, *_NECK))

    legs = "".join(
        _leg(costume, (hip + stance.shift[0], _HIP[1] + stance.shift[1]), foot, toes_left)
        for hip, foot, toes_left in zip(
            (69, 92), stance.feet, (pose not in {Pose.WALK, Pose.ATTACK}, False), strict=True
        )
    )
    trunk = with_torso(costume.torso)
    prop_arm, free_arm = _arm(costume, (59, 147), stance.prop_hand), _arm(costume, (101, 147), stance.free_hand)
    free_fist = _fist(costume, stance.free_hand, -90)
    held = place(costume.prop, *stance.prop_hand, turn=stance.prop_turn)
    held += _fist(costume, stance.prop_hand, stance.prop_turn)
    head = with_head(costume.head(pose))
    if pose is Pose.ATTACK:
        upper = trunk + with_torso(prop_arm) + head + with_torso(held)
        upper = with_torso(free_arm) + upper
    elif pose is Pose.CHEER:
        upper = with_torso(prop_arm + free_arm) + trunk + head + with_torso(free_fist + held)
    else:
        upper = trunk + with_torso(prop_arm + free_arm) + head + with_torso(free_fist + held)
    behind = (with_head(costume.mane(pose)) if costume.mane else "") + with_torso(costume.back)
    figure = silhouette(behind + (upper + legs if pose is Pose.DIZZY else legs + upper))
    swoosh = line(_SWOOSH, GOLD.light, 2.5) + fill(_SWOOSH, WHITE) if pose is Pose.ATTACK else ""
    return swoosh + figure + with_head(place(mood_marks(pose), 80, 60))
