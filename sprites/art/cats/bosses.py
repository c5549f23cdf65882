"""Every boss in every mood, and their portraits."""

from sprites.art.cats import bath, cucumber, firework, pelican, snowman, vacuum
from sprites.art.cats.boss_kit import Mood
from sprites.art.figures.pose import Point
from sprites.art.figures.strokes import gleam
from sprites.art.svg import Picture, clip, ellipse, fill, gradient, line, place, shaded
from sprites.palette import INK, PURPLE

# Each drawing, and where and at what scale its portrait is cut from it.
_BOSSES = {
    "vacuum": (vacuum.draw, vacuum.FACE, 0.4),
    "bath": (bath.draw, bath.FACE, 0.31),
    "cucumber": (cucumber.draw, cucumber.FACE, 0.42),
    "pelican": (pelican.draw, pelican.FACE, 0.36),
    "firework": (firework.draw, firework.FACE, 0.42),
    "snowman": (snowman.draw, snowman.FACE, 0.38),
}


def portrait(figure: str, face: Point, scale: float) -> Picture:
    window = ellipse(64, 64, 52)
    sitter = place(figure, 64 - face[0] * scale, 64 - face[1] * scale, scale)
    ring = shaded(ellipse(64, 64, 61), PURPLE, gleam("M15 37A56 56 0 0 1 44 11.7", 2.6, 0.9), 3, 4)
    return Picture(128, 128, ring + clip(window, gradient(window, "#fff1d6", "#ffc9a0") + sitter) + line(window))


def pictures() -> dict[str, Picture]:
    # Flatter than a figure's shadow, which at this width would leave the picture.
    shadow = fill(ellipse(286, 524, 190, 30), INK, 0.28)
    found = {}
    for name, (draw, face, scale) in _BOSSES.items():
        for mood in Mood:
            found[f"bosses/{name}-{mood}"] = Picture(560, 560, shadow + draw(mood))
        found[f"faces/boss-{name}"] = portrait(draw(Mood.IDLE), face, scale)
    return found
