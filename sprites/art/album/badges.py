"""What a sticker is printed on, and how it is cut out. All are drawn about the origin, some 150 across."""

from sprites.art.svg import Picture, box, clip, ellipse, fill, line, place, polygon, puff, shaded, star
from sprites.palette import WHITE, Material

ROUND = ellipse(0, 0, 72)
ROSETTE = puff(0, 0, 68, 68, 14)
BURST = star(0, 0, 80, 0.8, 12)
STAR = star(0, 6, 86, 0.66)
SHIELD = "M0-76Q32-60 68-62Q78 44 0 80Q-78 44-68-62Q-32-60 0-76Z"
HEART = "M0-44Q18-78 52-66Q88-48 74-4Q60 40 0 78Q-60 40-74-4Q-88-48-52-66Q-18-78 0-44Z"
HEXAGON = star(0, 0, 78, 0.87, 6)
CLOUD = puff(0, 6, 68, 54, 9)
FLOWER = puff(0, 0, 62, 62, 7, 0.22)
TICKET = box(-70, -62, 140, 128, 26)
ARCH = "M-68 68V-6Q-68-76 0-76Q68-76 68-6V68Z"
DIAMOND = "M-12-74Q0-86 12-74L74-12Q86 0 74 12L12 74Q0 86-12 74L-74 12Q-86 0-74-12Z"

RAYS = "".join(place(fill(polygon([(0, 0), (-13, -100), (13, -100)]), WHITE, 0.28), turn=30 * n) for n in range(12))
SPOTS = fill(
    "".join(ellipse(26 * x + 13 * (y % 2), 22 * y, 4.5) for x in range(-4, 4) for y in range(-4, 5)), WHITE, 0.3
)
STARS = fill("".join(star(n * 61 % 150 - 75, n * 37 % 150 - 75, 3 + n % 3 * 1.5) for n in range(26)), "#fff6b0", 0.85)
WAVES = "".join(
    fill(f"M{-100 - 14 * n} {2 + 20 * n}" + "q14 12 28 0" * 9 + "V100H-130Z", colour)
    for n, colour in enumerate(("#3fd0e6", "#25a8e0", "#1683cf"))
)
HILL = fill(ellipse(0, 104, 130, 66), "#55c43f") + line("M-90 56Q0 18 90 56", "#a4ec5c", 4)

# The white margin, its fine grey edge, and the shadow of the paper's thickness.
_CUT = (
    '<filter id="die-cut" filterUnits="userSpaceOnUse" x="0" y="0" width="200" height="200" '
    'color-interpolation-filters="sRGB"><feGaussianBlur in="SourceAlpha" stdDeviation="4.6" result="soft"/>'
    '<feColorMatrix in="soft" result="edge" values="0 0 0 0 .66 0 0 0 0 .6 0 0 0 0 .72 0 0 0 40 -1.4"/>'
    '<feColorMatrix in="soft" result="paper" values="0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0 0 0 32 -1.9"/>'
    '<feOffset in="edge" dx="1" dy="2.5" result="under"/><feMerge><feMergeNode in="under"/><feMergeNode in="edge"/>'
    '<feMergeNode in="paper"/><feMergeNode in="SourceGraphic"/></feMerge></filter>'
)


def sticker(shape: str, colour: Material, ground: str, motif: str) -> Picture:
    """The motif may stand out beyond the badge: the cut follows both."""
    rim = clip(shape, line(shape, WHITE, 13, 0.45))
    art = place(shaded(shape, colour, ground, 6, 0) + rim + line(shape, width=3.5) + motif, 100, 99)
    return Picture(200, 200, f'{_CUT}<g filter="url(#die-cut)">{art}</g>')
