"""The panda's barrel, as a piece on the board. It can only stand, blink and burst."""

from sprites.art.figures.faces import portrait
from sprites.art.figures.features import eyes
from sprites.art.figures.pose import Pose
from sprites.art.figures.strokes import gleam
from sprites.art.svg import (
    Picture,
    board_sprite,
    ellipse,
    fill,
    line,
    mirrored,
    place,
    rotate,
    shaded,
    shadow,
    silhouette,
)
from sprites.palette import CREAM, INK, TEAL, WHITE, WOOD

_STAVES = "M40 88Q22 138 40 186Q80 206 120 186Q138 138 120 88Z"


def _stamp(pose: Pose) -> str:
    """The face of its owner."""
    ear, patch = fill(ellipse(-16, -15, 8), INK), rotate(fill(ellipse(-9, 0, 6.5, 8), INK), 20, -9, 0)
    gaze = (
        mirrored(fill(ellipse(-8, -1, 2.8), WHITE), 0)
        if pose is Pose.IDLE
        else place(eyes(pose, "", 22, WHITE), scale=0.4)
    )
    nose = fill(ellipse(0, 7, 3.2, 2.3), INK) + line("M-4 12q4 3 8 0", INK, 1.8)
    return mirrored(ear, 0) + shaded(ellipse(0, 0, 22, 19), CREAM, mirrored(patch, 0) + gaze + nose, 2, 2.4)


def _barrel(pose: Pose) -> str:
    seams = mirrored(line("M54 94Q42 142 54 194M71 96Q67 146 71 198", WOOD.shade, 2.2), 80) + gleam(
        "M41 122q-2 14 0 28"
    )
    hoops = "".join(shaded(f"M20 {y}q60 28 120 0v11q-60 28-120 0Z", TEAL, depth=2, width=2.4) for y in (97, 163))
    boards = fill(ellipse(80, 89, 33, 10), WOOD.shade, 0.55) + line(
        "M66 80l-6 17M84 79l-4 20M102 82l-3 14", WOOD.shade, 2
    )
    lid = shaded(ellipse(80, 88, 40, 14), WOOD, boards, 2) + shaded(ellipse(92, 86, 6, 4.5), CREAM, depth=1.5, width=2)
    body = shaded(_STAVES, WOOD, seams + hoops, 7) + place(_stamp(pose), 80, 147)
    if pose is not Pose.HURT:
        return silhouette(body + lid)
    cracks = line("M52 98l6 16l-8 10l5 12M112 126l-7 12l8 10l-6 16", INK, 3)
    return silhouette(body + cracks + fill(ellipse(80, 88, 40, 13), INK) + place(rotate(lid, -14, 80, 88), 0, -22))


def _grown(barrel: str) -> Picture:
    """To the bulk of a hero, so that it looks as if it blocks the way."""
    return board_sprite(place(place(barrel, -80, -196), 80, 198, 1.12))


def pictures() -> dict[str, Picture]:
    poses = (Pose.IDLE, Pose.BLINK, Pose.HURT)
    found = {f"raiders/barrel-{pose}": _grown(_barrel(pose)) for pose in poses}
    return found | {
        "bases/barrel": board_sprite(shadow(60, 84, 191)),
        "faces/barrel": portrait(_barrel(Pose.IDLE), (80, 136), 0.7),
    }
