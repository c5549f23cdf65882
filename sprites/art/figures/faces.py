"""Round portraits in a ring, which is gold for friends."""

from collections.abc import Mapping

from sprites.art.figures.cast import costume_of, for_each, pet_of
from sprites.art.figures.hero_rig import draw_hero
from sprites.art.figures.pet_gear import Size
from sprites.art.figures.pose import Point, Pose
from sprites.art.figures.strokes import gleam
from sprites.art.svg import Picture, clip, ellipse, gradient, line, place, shaded
from sprites.palette import GOLD, Material

# The jelly's face is lower than the other pets'.
_PET_FOCUS = {"hunter": 155}


def portrait(
    figure: str, focus: Point, scale: float, rim: Material = GOLD, sky: tuple[str, str] = ("#e2f8ff", "#a5e2fb")
) -> Picture:
    """The board sprite's `focus` comes to the middle of the ring."""
    window = ellipse(64, 64, 52)
    sitter = place(figure, 64 - focus[0] * scale, 64 - focus[1] * scale, scale)
    ring = shaded(ellipse(64, 64, 61), rim, gleam("M15 37A56 56 0 0 1 44 11.7", 2.6, 0.9), 3, 4)
    return Picture(128, 128, ring + clip(window, gradient(window, *sky) + sitter) + line(window))


def _hero(name: str, paints: Mapping[str, Material]) -> dict[str, Picture]:
    empty_handed = costume_of(name, paints)._replace(prop="")  # the ring would show only a sliver of it
    return {f"faces/{name}": portrait(draw_hero(empty_handed, Pose.IDLE), (81, 90), 0.79)}


def _pet(name: str, paints: Mapping[str, Material]) -> dict[str, Picture]:
    pet = pet_of(name, paints)(Size.MIDDLE, Pose.IDLE)
    return {f"faces/{name}-pet": portrait(pet, (80, _PET_FOCUS.get(name, 143)), 1.04)}


def pictures() -> dict[str, Picture]:
    return for_each("hero", _hero) | for_each("pet", _pet)
