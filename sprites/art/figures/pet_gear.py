"""What tells a pet's sizes apart: the baby is bare, the middle one has a neckerchief, the big one a crown and cape."""

from enum import IntEnum

from sprites.art.figures.materials import SNOW
from sprites.art.figures.strokes import gleam
from sprites.art.svg import box, ellipse, fill, line, shaded
from sprites.palette import GOLD, INK, Material


class Size(IntEnum):
    """Each is worth its hit points."""

    BABY = 2
    MIDDLE = 3
    BIG = 4


SCALES = {Size.BABY: 0.76, Size.MIDDLE: 0.87, Size.BIG: 1.0}


def neckerchief(cloth: Material, spots: str) -> str:
    """Tied round a neck at the origin, with its knot on the right."""
    dots = "".join(fill(ellipse(x, y, 2.2), spots) for x, y in ((-15, 6), (-5, 10), (3, 18), (7, 9), (17, 5)))
    return (
        shaded("M24 1Q34-12 47-7Q42 4 24 1Z", cloth, depth=2, width=2.5)
        + shaded("M24 1Q40 0 44 14Q28 15 24 1Z", cloth, depth=2, width=2.5)
        + shaded("M-26-4H26Q24 14 3 25Q-22 15-26-4Z", cloth, dots, 3, 2.6)
        + shaded(ellipse(26, 1, 5), cloth, depth=1.5, width=2.4)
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
