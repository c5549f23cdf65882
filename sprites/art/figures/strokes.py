"""Shapes and comic marks that heroes and pets share."""

import math

from sprites.art.figures.pose import Point, Pose
from sprites.art.svg import ellipse, fill, line, num, place, shaded, sparkle, star
from sprites.palette import BLUE, GOLD, GOLD_INK, WHITE


def limb(root: Point, tip: Point, root_radius: float, tip_radius: float) -> str:
    """The path of a tapered sausage."""
    heading = math.atan2(tip[1] - root[1], tip[0] - root[0])

    def flank(centre: Point, reach: float) -> str:
        return f"{num(centre[0] + reach * math.sin(heading))} {num(centre[1] - reach * math.cos(heading))}"

    def cap(centre: Point, radius: float, side: int) -> str:
        return f"A{num(radius)} {num(radius)} 0 0 1 {flank(centre, side * radius)}"

    return (
        f"M{flank(root, root_radius)}L{flank(tip, tip_radius)}{cap(tip, tip_radius, -1)}"
        f"L{flank(root, -root_radius)}{cap(root, root_radius, 1)}Z"
    )


def blossom(radius: float, petals: int) -> str:
    """The path of a flower about the origin, with deeper notches than a puff."""
    step = math.tau / petals

    def at(angle: float, reach: float) -> str:
        return f"{num(radius * reach * math.cos(angle))} {num(radius * reach * math.sin(angle))}"

    curves = (
        f"C{at(step * (petal - 0.42), 1.22)} {at(step * (petal + 0.42), 1.22)} {at(step * (petal + 0.5), 0.7)}"
        for petal in range(petals)
    )
    return f"M{at(-step / 2, 0.7)}{''.join(curves)}Z"


def gleam(path: str, width: float = 3.5, opacity: float = 0.65) -> str:
    return line(path, WHITE, width, opacity)


def gold_star(x: float, y: float, radius: float, turn: float = 0) -> str:
    return place(shaded(star(0, 0, radius), GOLD, depth=1.5, width=2, ink=GOLD_INK), x, y, turn=turn)


def mood_marks(pose: Pose) -> str:
    """What floats about a head, for one that is 100 wide with its brow at the origin."""
    match pose:
        case Pose.DIZZY:
            orbit = line("M-46-20C-70 0 70 0 46-20", WHITE, 2.6, 0.9)
            return orbit + gold_star(-48, -17, 11, -15) + gold_star(-22, -5, 7.5, 10) + gold_star(46, -15, 10, 25)
        case Pose.HURT:
            drop = shaded("M0-9Q9 4 0 6Q-9 4 0-9Z", BLUE, fill(ellipse(-1, 1, 1.4, 2), WHITE), depth=1, width=2)
            return place(drop, 62, 14, 1.15, -125) + place(drop, 64, 36, 0.9, -85)
        case Pose.CHEER:
            return sparkle(66, -20, 0.9, GOLD.light) + sparkle(-66, -30, 0.7, GOLD.light) + sparkle(72, -2, 0.5)
        case _:
            return ""
