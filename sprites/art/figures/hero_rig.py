"""The skeleton that puts any hero's costume into a pose."""

from collections.abc import Callable
from typing import NamedTuple

from sprites.art.figures.pose import Point, Pose
from sprites.art.figures.strokes import limb, mood_marks
from sprites.art.svg import ellipse, gradient, line, place, rotate, shaded, silhouette
from sprites.palette import GOLD, INK, WHITE, Material


class HeroPaint(NamedTuple):
    """Everything about a hero that a player may repaint."""

    hair: Material
    skin: Material
    clothes: Material
    prop: Material


class Costume(NamedTuple):
    """A hero's parts, drawn where they are on a board sprite that stands straight."""

    head: Callable[[Pose], str]
    bare_head: str  # with no hat to hide the hair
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
_STANDING = Stance((32, 161), (121, 163), -9, ((67, 190, 0), (94, 190, 0)))
_STANCES = {
    Pose.IDLE: _STANDING,
    Pose.BLINK: _STANDING,
    Pose.WALK: Stance((34, 160), (128, 146), -16, ((53, 181, 48), (106, 184, -32)), (0, -6), 4, -1),
    Pose.ATTACK: Stance((120, 157), (38, 153), 29, ((36, 186, 35), (88, 190, 0)), (-18, 3), 9, -3),
    Pose.HURT: Stance((32, 154), (123, 142), -3, ((74, 190, 0), (113, 183, -48)), (9, 2), -7, -2),
    Pose.CHEER: Stance((26, 126), (137, 123), -3, ((60, 186, 24), (101, 186, -24)), (0, -5), 0, -3),
    Pose.DIZZY: Stance((36, 158), (123, 174), -10, ((57, 190, 62), (106, 190, -62)), (-1, 11), -2, 10),
}
_SWOOSH = "M92 24Q164 46 153 128L128 132Q150 66 92 24Z"


def _leg(costume: Costume, hip: Point, foot: tuple[float, float, float], toes_left: bool) -> str:
    x, y, turn = foot
    sole = line("M-10 6H15", costume.boot.shade, 4) + line("M4-2q4 0 6 2", WHITE, 2, 0.45)
    boot = shaded("M-9-7Q-1-10 7-7L8-5Q15-3 15 4Q15 7 11 7H-6Q-10 7-10 3Z", costume.boot, sole, 2)
    return shaded(limb(hip, (x, y - 2), 8, 7), costume.leg, depth=2) + place(boot, x, y, turn=turn, flip=toes_left)


def _arm(costume: Costume, shoulder: Point, hand: Point) -> str:
    wrist = (hand[0] + (shoulder[0] - hand[0]) * 0.2, hand[1] + (shoulder[1] - hand[1]) * 0.2)
    cuff = shaded(ellipse(*hand, 13), costume.cuff, depth=0, width=2)
    return shaded(limb(shoulder, wrist, 8, 9.5), costume.sleeve, cuff, 3)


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
    left_hand, right_hand = sorted((stance.prop_hand, stance.free_hand))
    arms = _arm(costume, (64, 145), left_hand) + _arm(costume, (97, 145), right_hand)
    hands = (
        place(costume.prop, *stance.prop_hand, turn=stance.prop_turn)
        + _fist(costume, stance.prop_hand, stance.prop_turn)
        + _fist(costume, stance.free_hand, -90 if stance.free_hand[1] > 160 else 90)
    )
    upper = with_torso(arms + costume.torso) + with_head(costume.head(pose)) + with_torso(hands)
    behind = (with_head(costume.mane(pose)) if costume.mane else "") + with_torso(costume.back)
    figure = silhouette(behind + (upper + legs if pose is Pose.DIZZY else legs + upper))
    swoosh = gradient(_SWOOSH, GOLD.light, WHITE) if pose is Pose.ATTACK else ""
    return swoosh + figure + with_head(place(mood_marks(pose), 80, 60))
