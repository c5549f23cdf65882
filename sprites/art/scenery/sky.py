"""Moons, clouds and the marks on the open sea."""

from sprites.art.scenery.rocks import SMOKE
from sprites.art.scenery.shapes import dots, face, glow, prop, scallops
from sprites.art.svg import Picture, clip, ellipse, fill, gradient, line, place, shaded, silhouette, sparkle, star
from sprites.palette import GOLD, INK, WHITE, Material

_MOON = Material("#fffde8", "#ffefa6", "#f5c96e")
_CLOUD = Material(WHITE, WHITE, "#d8e6fc")
_CLOUDS = (
    (
        340,
        140,
        "M44 130C0 130 2 78 46 80C44 40 92 28 112 52C124-2 208-2 218 54C246 34 288 52 284 84C338 76 346 130 300 130Z",
    ),
    (260, 110, "M36 102C0 102 0 60 38 62C36 10 112-6 132 42C156 20 200 34 198 64C256 48 270 102 226 102Z"),
    (190, 76, "M28 70C-2 70 2 38 32 42C38 22 60 20 72 30C88-4 140 4 140 40C186 28 200 70 162 70Z"),
)


def crescent() -> Picture:
    outline = (
        "M146 36C80 26 32 76 34 134C36 196 92 232 148 224C184 218 212 196 224 164"
        "C190 186 146 180 126 150C104 116 112 66 146 36Z"
    )
    craters = dots([(78, 78), (148, 204)], 8, _MOON.shade, 0.55) + dots(
        [(96, 62), (172, 198), (124, 206)], 4.5, _MOON.shade, 0.55
    )
    moon = silhouette(shaded(outline, _MOON, craters, depth=9)) + place(face(0, 0, 1.08, asleep=True), 82, 142, turn=14)
    stars = shaded(star(182, 106, 21), GOLD, depth=3) + sparkle(216, 66, 1.1) + sparkle(166, 148, 0.7)
    return Picture(260, 260, glow(130, 130, 129, "#fffbd0", 0.6) + moon + stars)


def full_moon() -> Picture:
    craters = dots([(-30, -36), (42, 30)], 11, _MOON.shade, 0.5) + dots(
        [(-6, -48), (34, -34), (-34, 42), (20, 50)], 6, _MOON.shade, 0.5
    )
    disc = shaded(ellipse(0, 0, 66), _MOON, craters, depth=7, width=0)
    # The clouds lift the moon into the sky, although the board's sea lies behind it.
    banks = place(_billow(1, SMOKE), -104, 26, 0.46) + place(_billow(2, SMOKE), -14, 38, 0.62)
    return prop(240, 240, glow(0, 0, 119, "#ffeec4", 0.8) + disc + face(-2, -4, 1.15, asleep=True) + banks, 120)


def _billow(number: int, material: Material) -> str:
    _, height, outline = _CLOUDS[number]
    top = place(gradient(outline, material.light, material.base), 0, -height / 9)
    return gradient(outline, material.light, material.shade) + clip(outline, top)


def cloud(number: int) -> Picture:
    width, height, _ = _CLOUDS[number]
    return Picture(width, height, _billow(number, _CLOUD))


def distant_birds(x: float, y: float, colour: str = INK) -> str:
    bird = line("M-10 0q6-6 10 2q4-8 10-2", colour, 2.2)
    return place(bird, x, y) + place(bird, x + 24, y - 12, 0.75)


def pictures() -> dict[str, Picture]:
    glint = glow(0, 0, 27, "#fffbd0", 0.5) + sparkle(0, 0, 1.6) + fill(ellipse(16, -15, 2.2), WHITE)
    return {
        "title/moon": crescent(),
        "props/moon": full_moon(),
        "props/wave": Picture(48, 16, line(scallops(4, 5, 2, 20, 11), WHITE, 3.5)),
        "props/glint": prop(56, 56, glint, 28),
    } | {f"title/cloud-{number}": cloud(number) for number in range(len(_CLOUDS))}
