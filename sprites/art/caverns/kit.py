"""Materials and small shapes that the caverns' pictures share. Shapes are drawn about the origin."""

from sprites.art.svg import ellipse, fill, line, mirrored, place, shaded
from sprites.art.table.kit import gloss
from sprites.palette import RED, Material

PLUM_ROCK = Material("#b98ac4", "#8f62a6", "#68437f")
ROSE_ROCK = Material("#e0a0a8", "#b9738f", "#8a4f78")
SANDSTONE = Material("#ffe0a3", "#f8c47e", "#cf8a55")
VELVET = Material("#f2586a", "#d3344f", "#962246")
WAX = Material("#fffdf0", "#ffedc4", "#efc48f")
GINGER = Material("#ffc878", "#ffa347", "#e0762e")
SMOKY = Material("#cfd3ea", "#a5aacd", "#7c7fab")
SOOTY = Material("#8a7aa6", "#685887", "#4c3f6b")
MILKY = Material("#ffffff", "#fff4e2", "#ecd2b8")
MINT = Material("#c8fff0", "#62e8d4", "#2aaeb8")
CANDLELIGHT = "#ffc764"
BEANS = "#ff86a4"

HEART = "M0 18C-14 9-20 2-19-6C-18-17-5-19 0-9C5-19 18-17 19-6C20 2 14 9 0 18Z"
CAT_HEAD = (
    "M-33-10Q-39-30-34-41Q-22-40-12-28Q0-31 12-28Q22-40 34-41Q39-30 33-10Q39-2 39 8Q38 32 0 32Q-38 32-39 8Q-39-2-33-10Z"
)
FISH = "M-20 0Q-8-15 9-4L19-11Q16 0 19 11L9 4Q-8 15-20 0Z"
_PAW = "M0-2C7-2 9 4 13 8C18 15 11 20 6 18Q0 16-6 18C-11 20-18 15-13 8C-9 4-7-2 0-2Z" + "".join(
    ellipse(side * 16, -3, 4.8, 6) + ellipse(side * 6.5, -12.5, 5.2, 6.8) for side in (-1, 1)
)


def paw_print(x: float, y: float, scale: float, colour: str, turn: float = 0, opacity: float = 1) -> str:
    return place(fill(_PAW, colour, opacity), x, y, scale, turn)


def stitches(path: str, colour: str, width: float = 2, opacity: float = 1, dash: int = 6) -> str:
    return f'<g stroke-dasharray="{dash} {dash}">{line(path, colour, width, opacity)}</g>'


def heart(x: float, y: float, scale: float, turn: float = 0) -> str:
    return place(shaded(HEART, RED, gloss("M-13-5q1-6 6-6", 3), 3, 2.6 / scale), x, y, scale, turn)


def forepaw(fur: Material, length: int = 40) -> str:
    """A raised paw showing its pads, with the palm at the origin and the leg going down."""
    outline = (
        f"M-14 {length}V18Q-24 9-24-4Q-24-16-15-15Q-14-27-4-25Q-1-24 0-22Q1-24 4-25Q14-27 15-15Q24-16 24-4"
        f"Q24 9 14 18V{length}Q0 {length + 7}-14 {length}Z"
    )
    stripes = "".join(mirrored(line(f"M-14 {y}l7 1", fur.shade, 4), 0) for y in range(25, length - 2, 10))
    palm = fill(ellipse(0, -4, 25, 23), MILKY.light, 0.75) + paw_print(0, -4, 0.85, BEANS)
    return shaded(outline, fur, stripes + palm, 3)


def question_curl(colour: str, width: float) -> str:
    """A question mark that curls like a tail, 48 tall."""
    curl = line("M-8-8C-18-10-13-23 0-23C16-23 17-7 7-2Q0 1 0 7", colour, width)
    return curl + fill(ellipse(0, 21, width * 0.62), colour)


def squashed(body: str, x: float, y: float, ratio: float) -> str:
    """Lay a drawing flat on the floor at (x, y)."""
    return place(f'<g transform="scale(1 {ratio})">{body}</g>', x, y)
