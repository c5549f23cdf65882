"""Round portraits in a gold ring."""

from sprites.art.figures.cast import CAST
from sprites.art.figures.hero_rig import draw_hero
from sprites.art.figures.pet_gear import Size
from sprites.art.figures.pose import Point, Pose
from sprites.art.figures.strokes import gleam
from sprites.art.svg import Picture, clip, ellipse, gradient, line, place, shaded
from sprites.palette import GOLD

# The jelly's face is lower than the other pets'.
_PET_FOCUS = {"hunter": 155}


def portrait(figure: str, focus: Point, scale: float) -> Picture:
    """The board sprite's `focus` comes to the middle of the ring."""
    window = ellipse(64, 64, 52)
    sitter = place(figure, 64 - focus[0] * scale, 64 - focus[1] * scale, scale)
    ring = shaded(ellipse(64, 64, 61), GOLD, gleam("M15 37A56 56 0 0 1 44 11.7", 2.6, 0.9), 3, 4)
    return Picture(128, 128, ring + clip(window, gradient(window, "#e2f8ff", "#a5e2fb") + sitter) + line(window))


def pictures() -> dict[str, Picture]:
    found = {}
    for name, team in CAST.items():
        # The ring would show only a sliver of the prop.
        empty_handed = draw_hero(team.costume._replace(prop=""), Pose.IDLE)
        found[f"faces/{name}"] = portrait(empty_handed, (81, 90), 0.79)
        found[f"faces/{name}-pet"] = portrait(team.pet(Size.MIDDLE, Pose.IDLE), (80, _PET_FOCUS.get(name, 143)), 1.04)
    return found
