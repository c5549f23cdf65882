"""The skeleton that puts any cat into a pose."""

from collections.abc import Callable
from typing import NamedTuple

from sprites.art.cats.shapes import Curve, beside, rings, tube, tufts
from sprites.art.figures.materials import ROSE
from sprites.art.figures.pose import Point, Pose
from sprites.art.figures.strokes import gleam, limb, mood_marks
from sprites.art.svg import ellipse, fill, line, place, rotate, shaded, silhouette
from sprites.palette import INK, WHITE, Material

Grip = tuple[float, float, float]  # x, y and clockwise turn


class Paint(NamedTuple):
    """Everything about a cat that a player may repaint."""

    fur: Material
    markings: Material
    clothes: Material
    prop: Material


class Cat(NamedTuple):
    """A painted cat's parts, drawn where they are on a board sprite that stands straight."""

    paint: Paint
    head: Callable[[Pose], str]  # about the middle of the face
    torso: str
    back: str
    prop: Callable[[Pose], str]  # upright, gripped at the origin
    carry: Grip
    strike: Grip
    flourish: str  # what the attack leaves in the air
    paws: Material
    face_height: float = 106
    girth: float = 26
    limb_radius: float = 7
    tail_radius: float = 7
    striped: bool = False
    burly: bool = False  # so wide that the torso would hide arms drawn behind it


class Stance(NamedTuple):
    free_paw: Point  # how far out from the flank, and the height
    feet: tuple[Grip, Grip]
    tail: Curve
    shift: Point = (0, 0)
    lean: float = 0
    nod: float = 0


_HIP = (80, 176)
_TAIL_AT_EASE: Curve = ((64, 178), (8, 192), (38, 146), (18, 136))
_STANDING = Stance((10, 165), ((66, 190, 0), (95, 190, 0)), _TAIL_AT_EASE)
_STANCES = {
    Pose.IDLE: _STANDING,
    Pose.BLINK: _STANDING,
    Pose.WALK: Stance(
        (15, 156), ((54, 184, 42), (105, 187, -28)), ((64, 178), (16, 184), (14, 160), (20, 132)), (-2, -5), 4, -1
    ),
    Pose.ATTACK: Stance(
        (12, 152), ((42, 187, 30), (92, 190, 0)), ((64, 176), (30, 180), (42, 150), (28, 138)), (-12, 3), 7, -3
    ),
    Pose.HURT: Stance(
        (18, 146), ((72, 190, 0), (110, 184, -48)), ((64, 178), (40, 190), (34, 164), (16, 176)), (6, 2), -7, -2
    ),
    Pose.CHEER: Stance(
        (30, 126), ((60, 186, 24), (101, 186, -24)), ((64, 178), (30, 196), (14, 180), (22, 158)), (0, -6), 0, -3
    ),
    Pose.DIZZY: Stance(
        (28, 140), ((52, 186, -20), (108, 186, 20)), ((62, 178), (36, 182), (26, 172), (24, 156)), (0, 6), 0, 5
    ),
}
_RAISED: Grip = (132, 132, 5)


def _tail(cat: Cat, curve: Curve, bristle: float = 0) -> str:
    radius, markings = cat.tail_radius, cat.paint.markings
    stripes = line(rings(curve, radius + 8, (0.2, 0.4, 0.62)), markings.base, 4.5) if cat.striped else ""
    tip = fill(ellipse(*beside(curve, 1, 0, 4), radius + 8), markings.base)
    return shaded(tube(curve, radius * 0.8, radius, bristle), cat.paint.fur, stripes + tip, 2)


def _limb(cat: Cat, root: Point, tip: Point) -> str:
    spine: Curve = (root, root, tip, tip)
    stripes = line(rings(spine, 12, (0.4, 0.55)), cat.paint.markings.base, 2.8) if cat.striped else ""
    return shaded(limb(root, tip, cat.limb_radius + 1, cat.limb_radius - 0.5), cat.paint.fur, stripes, 2)


def _beans(scale: float) -> str:
    toes = "".join(ellipse(x, y, 1.7) for x, y in ((-4.3, -2), (0, -4.3), (4.3, -2)))
    return place(fill(ellipse(0, 2, 3.6, 2.9) + toes, ROSE), scale=scale)


def _paw(cat: Cat, x: float, y: float, turn: float = 0, spread: bool = False) -> str:
    radius = cat.limb_radius + 1.5
    toes = _beans(radius / 8.5) if spread else line("M-2.6 4v8M2.6 4v8", INK, 1.6, 0.75)
    return place(shaded(ellipse(0, 0, radius), cat.paws, toes, 2, 2.8), x, y, turn=turn)


def _foot(cat: Cat, foot: Grip, sole_up: bool) -> str:
    x, y, turn = foot
    if sole_up:
        return place(shaded(ellipse(0, 0, 11, 12), cat.paws, _beans(1.4), 2), x, y, turn=turn)
    toes = line("M0 2v6M6 2v6", INK, 1.7, 0.75)
    outline = "M-11 2Q-11-8 0-8Q13-8 13 2Q13 7 8 7H-6Q-11 7-11 2Z"
    return place(shaded(outline, cat.paws, toes, 2), x, y, 0.65 + cat.limb_radius / 20, turn)


def _standing_on_end(fur: Material) -> Material:
    """Paler, so that the cat still shows against its own fluff."""
    return Material(fur.light, fur.light, fur.base)


def draw_cat(cat: Cat, pose: Pose) -> str:
    """The cat on a board sprite, without base or shadow."""
    stance, melting = _STANCES[pose], pose is Pose.DIZZY

    def with_torso(part: str) -> str:
        return place(rotate(part, stance.lean, *_HIP), *stance.shift)

    def with_head(part: str) -> str:
        return with_torso(rotate(place(part, 80, cat.face_height), stance.nod, 80, cat.face_height + 30))

    free_paw = (max(80 - cat.girth - stance.free_paw[0], 24), stance.free_paw[1])
    grips = {Pose.ATTACK: cat.strike, Pose.CHEER: _RAISED, Pose.DIZZY: (160 - free_paw[0], free_paw[1], 0)}
    x, y, turn = grips.get(pose, cat.carry)
    shoulder, inset = cat.face_height + 38, cat.girth - 12
    arms = _limb(cat, (80 - inset, shoulder), free_paw) + _limb(cat, (80 + inset, shoulder), (x, y))
    prop = "" if melting else place(cat.prop(pose), x, y, turn=turn)
    paws = _paw(cat, *free_paw, 20, free_paw[1] < 150) + _paw(cat, x, y, -20 if melting else turn + 90, melting)
    legs = "".join(
        _limb(cat, (hip + stance.shift[0], _HIP[1] + stance.shift[1]), (foot[0], foot[1] - 3))
        + _foot(cat, foot, melting)
        for hip, foot in zip((68, 93), stance.feet, strict=True)
    )
    fluff = (
        shaded(
            tufts(80, cat.face_height / 2 + 70, 57, 104 - cat.face_height / 2, 19, 16), _standing_on_end(cat.paint.fur)
        )
        if melting
        else ""
    )
    behind = with_torso(fluff + _tail(cat, stance.tail, 7 if melting else 0) + ("" if melting else cat.back))
    upper = (
        with_torso(cat.torso + arms if cat.burly else arms + cat.torso)
        + with_head(cat.head(pose))
        + with_torso(prop + paws)
    )
    figure = silhouette(behind + (upper + legs if melting else legs + upper))
    marks = with_head(place(mood_marks(pose), 0, -44))
    return (cat.flourish if pose is Pose.ATTACK else "") + figure + marks


def _snore(x: float, y: float, radius: float) -> str:
    bubble = fill(ellipse(0, 0, 10), "#c9eeff", 0.75) + line(ellipse(0, 0, 10), WHITE, 2)
    return place(bubble + gleam("M-5.5-1Q-5-5-1-5.5", 2.4, 1), x, y, radius / 10)


def draw_nap(cat: Cat) -> str:
    """The cat curled up under its cloak, with its tail round its paws."""
    paint, height = cat.paint, 19 + cat.girth * 0.4
    top = 196 - 2 * height
    cloak = shaded(f"M34 {top - 4:g}Q34 170 62 174L100 170V{top - 4:g}Z", paint.clothes, depth=3, width=2.4)
    body = shaded(ellipse(66, 196 - height, 52, height), paint.fur, cloak)
    head = place(cat.head(Pose.BLINK), 94, 163, 0.8, 7)
    tail = _tail(cat, ((22, 172), (16, 196), (50, 194), (70, 189)))
    paws = _paw(cat, 98, 191) + _paw(cat, 117, 191, -10)
    snores = _snore(40, top - 14, 4.5) + _snore(28, top - 31, 7) + _snore(33, top - 56, 10)
    return silhouette(body + head + tail + paws) + snores
