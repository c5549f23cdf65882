"""The iguana, who shoots along a line: a long pea-shooter, a full cheek and a flaming crest."""

from sprites.art.figures.features import blush
from sprites.art.figures.pose import Pose
from sprites.art.figures.strokes import gleam
from sprites.art.raiders.gang import grin, jersey, mask
from sprites.art.raiders.rig import Parts, arm, paw
from sprites.art.svg import box, ellipse, fill, line, place, shaded
from sprites.palette import CREAM, GOLD, GREEN, INK, ORANGE, RED, WHITE, Material

_SCALES = Material("#d3f55f", "#8fd63a", "#4fa53c")
_SPIKE = "M-10 4Q-11-12-3-23Q8-12 10 4Z"
_CREST = ((34, 104, 0.75, -100), (34, 84, 0.95, -70), (44, 67, 1.15, -42), (61, 58, 1.3, -14), (80, 58, 1.05, 12))
# Out of his mouth, the shooter is in his hand: its near end, and its turn.
_LOWERED = {Pose.HURT: (110, 168, -64), Pose.CHEER: (122, 150, -76), Pose.DIZZY: (86, 168, -22)}


def _shooter(loaded: bool) -> str:
    """Pointing right from the origin."""
    bands = fill("M10-8h8l-4 16h-8ZM26-8h8l-4 16h-8ZM42-8h8l-4 16h-8Z", RED.base) + gleam("M4-2.5H44", 2)
    pea = shaded(ellipse(61, 0, 8.5), GREEN, fill(ellipse(61, -3, 2.2), WHITE), 2, 2.4) if loaded else ""
    return (
        shaded(box(0, -6.5, 52, 13, 4), CREAM, bands, 2, 2.6) + pea + shaded(box(47, -11, 9, 22, 4), GOLD, "", 2, 2.6)
    )


def _head(pose: Pose) -> str:
    crest = "".join(place(shaded(_SPIKE, ORANGE, depth=2.5, width=2.8 / it[2]), *it) for it in _CREST)
    freckles = "".join(fill(ellipse(x, y, 3, 2.2), _SCALES.shade) for x, y in ((56, 63), (66, 60), (75, 64)))
    chin = fill("M24 126Q70 140 120 116V150H24Z", "#f6fbb0")
    skull = "M28 98Q26 54 68 54Q100 54 106 88Q121 96 119 112Q116 139 70 139Q28 139 28 98Z"
    head = crest + shaded(skull, _SCALES, freckles + chin) + place(mask(pose, "#ff9c3f"), 68, 88, 0.97, -3)
    head += line("M104 102l1 2M112 100l1 2", INK, 2.6)
    if pose in _LOWERED:
        return head + place(blush(0, "#ff8fa0"), 50, 118, 1.2) + place(grin(pose), 84, 116)
    swell = 1.3 if pose is Pose.ATTACK else 1
    bulge = "M2-15Q-24-19-25 2Q-24 22 0 20Q14 19 19 10"
    cheek = shaded(bulge + "Q20-12 2-15Z", _SCALES, depth=3, width=0) + line(bulge, INK, 2.8 / swell)
    cheek += place(blush(0, "#ff8fa0"), -7, 3, 1.3)
    lips = shaded(ellipse(84, 122, 8, 11), _SCALES, fill(ellipse(87, 122, 4, 7), "#8c2747"), 2, 2.4)
    return head + place(cheek, 50, 122, swell) + lips


def iguana(pose: Pose) -> Parts:
    x, y, turn = _LOWERED.get(pose, (86, 122, -6 if pose is Pose.ATTACK else -2))
    hand = {Pose.HURT: (116, 152), Pose.CHEER: (126, 134), Pose.DIZZY: (108, 162)}.get(pose, (112, 133))
    rings = line("M36 160l-6 24M22 156L8 170M20 146L4 144", _SCALES.shade, 5)
    tail = shaded("M58 156Q36 170 24 160Q17 152 24 140Q26 132 18 135Q4 144 8 163Q16 188 60 178Z", _SCALES, rings, 3)
    return Parts(
        back=tail,
        body=arm((90, 148), hand, _SCALES)
        + jersey("M54 130H90Q102 154 97 177Q72 186 47 177Q43 154 54 130Z", 144)
        + arm((53, 150), (46, 164), _SCALES),
        head=_head(pose),
        front=place(_shooter(pose is not Pose.ATTACK), x, y, turn=turn)
        + shaded(ellipse(*hand, 8), _SCALES, depth=2, width=2.6),
        brow=(72, 60),
        leg=_SCALES,
        foot=paw(_SCALES),
        hips=(61, 86),
    )
