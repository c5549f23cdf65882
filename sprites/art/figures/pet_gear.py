"""What tells a pet's sizes apart: the middle one has a spotted kerchief and the big one a crown."""

from enum import IntEnum

from sprites.art.figures.materials import SNOW
from sprites.art.figures.strokes import gleam
from sprites.art.svg import box, ellipse, fill, line, place, shaded
from sprites.palette import GOLD, INK, Material


class Size(IntEnum):
    """Each is worth its hit points."""

    BABY = 2
    MIDDLE = 3
    BIG = 4


SCALES = {Size.BABY: 0.76, Size.MIDDLE: 0.87, Size.BIG: 1.0}


def knot(cloth: Material) -> str:
    """At the origin, with its two ends flying to the right."""
    ends = ("M-2 0Q8-13 21-8Q16 3-2 0Z", "M-2 0Q14-1 18 13Q2 14-2 0Z", ellipse(0, 0, 5))
    return "".join(shaded(path, cloth, depth=2, width=2.4) for path in ends)


def neckerchief(cloth: Material, spots: str) -> str:
    """Tied round a neck at the origin."""
    dots = "".join(fill(ellipse(x, y, 2.2), spots) for x, y in ((-15, 6), (-5, 10), (3, 18), (7, 9), (17, 5)))
    return shaded("M-26-4H26Q24 14 3 25Q-22 15-26-4Z", cloth, dots, 3, 2.6) + place(
        knot(cloth), -23, 6, 0.85, -42, flip=True
    )


def crown(jewel: Material) -> str:
    """Resting on the origin."""
    pearls = "".join(shaded(ellipse(x, y, 3.4), GOLD, depth=1, width=2) for x, y in ((-19, -21), (0, -26), (19, -21)))
    return (
        shaded("M-15 0L-19-20L-8-12L0-25L8-12L19-20L15 0Z", GOLD, gleam("M-13-6l-1-6", 2), 3, 2.5)
        + pearls
        + shaded(ellipse(0, -9, 3.6, 4.4), jewel, depth=1, width=1.6)
        + shaded(box(-18, -3, 36, 8, 4), SNOW, depth=2, width=2.3)
    )


def cape(cloth: Material, reach: float = 42) -> str:
    """Hanging to the ground behind a pet that stands on the origin."""
    hem = f"M{-reach} -8Q0 2 {reach} -8"
    trim = line(hem, INK, 15) + line(hem, SNOW.light, 11)
    return shaded(f"M-20-48Q{4 - reach} -34 {-reach} -6Q0 4 {reach} -6Q{reach - 4} -34 20-48Z", cloth, trim, 3)
