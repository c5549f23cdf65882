"""The raiders' rowing boat, which announces a landing. A face is shown beside its mast."""

from sprites.art.figures.materials import SNOW
from sprites.art.figures.strokes import gleam
from sprites.art.raiders.gang import badge
from sprites.art.svg import Picture, board_sprite, box, ellipse, fill, line, place, shaded, silhouette
from sprites.palette import BLUE, GOLD, INK, NAVY, WHITE, WOOD

_HULL = "M10 146Q74 172 150 138Q148 192 108 198H46Q14 192 10 146Z"
_WAVE = (
    "M6 194q9 2 14-8q9 12 20 3q10 11 20 1q10 11 20 0q10 11 20-1"
    "q10 10 20-2q10 9 19-3q5 10 15 9Q146 210 80 211Q14 210 6 194Z"
)


def _boat() -> str:
    flag = shaded("M44 62Q32 57 24 61Q14 65 6 61L10 77L6 93Q14 97 24 93Q32 89 44 94Z", NAVY, depth=2)
    mast = shaded(box(41, 58, 6, 94, 2), WOOD, depth=1.5, width=2.4) + shaded(ellipse(44, 55, 5), GOLD, "", 1.5, 2.2)
    well = shaded(
        "M10 146Q70 122 150 138Q84 180 10 146Z", WOOD, fill("M22 147Q72 130 136 141Q80 172 22 147Z", WOOD.shade), 0
    )
    stripes = line("M6 163Q76 188 154 155M6 180Q76 205 154 172", SNOW.base, 8)
    rail = "M10 146Q74 172 150 138"
    oar = shaded(box(-3, -30, 6, 44, 3), WOOD, depth=1.5, width=2.4) + shaded(
        box(-8, 8, 16, 28, 7), WOOD, gleam("M-3 14v12", 2), 2, 2.6
    )
    return (
        flag
        + place(badge(), 26, 77, 0.62)
        + well
        + mast
        + shaded(_HULL, NAVY, stripes)
        + line(rail, INK, 12)
        + line(rail, WOOD.light, 7)
        + place(oar, 62, 168, 1, 38)
    )


def pictures() -> dict[str, Picture]:
    water = shaded(_WAVE, BLUE, line(_WAVE, WHITE, 7), 2, 2.4, BLUE.shade)
    return {"things/boat": board_sprite(silhouette(_boat()) + water)}
