"""A badge for each knack: the class gives the frame's shape and colour, and the knack the picture on it."""

from sprites.art.emblems.knacks import barbarian, mage, ranger, rogue
from sprites.art.scenery.shapes import dots, fan, leaf
from sprites.art.svg import Picture, clip, ellipse, fill, line, mirrored, place, shaded, silhouette, star
from sprites.palette import CREAM, GOLD, GREEN, LEAF, ORANGE, PURPLE, RED, WHITE


def _field(outline: str, colour: str, rays: float) -> str:
    shine = fan(fill("M0 0L-9-70H9Z", WHITE, rays), range(15, 360, 30))
    return fill(outline, colour) + clip(outline, shine) + line(outline, width=2.4)


def _horned_shield() -> str:
    horns = mirrored(shaded("M-46-22Q-66-36-55-60Q-49-44-30-43Z", CREAM, depth=3), 0)
    studs = fan(dots([(0, -51.5)], 2.2, CREAM.light), range(0, 360, 30))
    return horns + shaded(ellipse(0, 0, 57), ORANGE, depth=3) + studs + _field(ellipse(0, 0, 46), "#ffe2a0", 0.4)


def _star() -> str:
    studs = fan(dots([(0, -52)], 2.2, GOLD.light), range(0, 360, 45))
    return shaded(star(0, 0, 61, 0.82, 8), PURPLE, depth=3) + studs + _field(ellipse(0, 0, 44), "#5b49b0", 0.1)


def _diamond() -> str:
    outline = "M0-61Q42-42 61 0Q42 42 0 61Q-42 42-61 0Q-42-42 0-61Z"
    inner = "M0-50Q35-35 50 0Q35 35 0 50Q-35 35-50 0Q-35-35 0-50Z"
    return (
        shaded(outline, RED, depth=3)
        + fan(dots([(0, -55)], 2, GOLD.light), range(0, 360, 90))
        + _field(inner, "#ffd2cf", 0.4)
    )


def _leafy_shield() -> str:
    outline = "M0-59Q24-48 52-50Q64 30 0 61Q-64 30-52-50Q-24-48 0-59Z"
    inner = "M0-48Q20-40 43-40Q50 24 0 50Q-50 24-43-40Q-20-40 0-48Z"
    sprigs = mirrored(place(leaf(36, 17, LEAF), -16, 48, turn=-98) + place(leaf(34, 16, LEAF), -33, 42, turn=-48), 0)
    return sprigs + shaded(outline, GREEN, depth=3) + _field(inner, "#e2f7b4", 0.45)


def pictures() -> dict[str, Picture]:
    classes = ((barbarian, _horned_shield()), (mage, _star()), (rogue, _diamond()), (ranger, _leafy_shield()))
    return {
        f"knacks/{name}": Picture(128, 128, place(silhouette(frame, extra=1.2) + silhouette(sign, extra=1), 64, 64))
        for module, frame in classes
        for name, sign in module.signs().items()
    }
