"""Materials and small things that turn up on more than one card."""

import math
import random

from sprites.art.scenery.shapes import dots, glow
from sprites.art.svg import box, clip, ellipse, fill, line, mirrored, num, place, shaded, silhouette, sparkle
from sprites.art.table.kit import dot, flat, gloss
from sprites.palette import CREAM, GOLD, INK, ORANGE, WHITE, Material

WATER = Material("#d4f6ff", "#7fd4ff", "#449fe8")
GLASS = Material("#ffffff", "#d8f3ff", "#9ccbee")
SCALES = Material("#b4e6ff", "#6fb4f0", "#4a7fd0")
CARDBOARD = Material("#f7cf94", "#e0a868", "#b87a48")
MIDNIGHT = Material("#7470b4", "#4d4885", "#353060")
GINGER = Material("#ffb261", "#f5803a", "#c9542e")
CANDLELIGHT = "#ffd873"
DARK = "#452a4c"

HEART = "M0 18C-30-2-20-22-8-19Q-2-17 0-11Q2-17 8-19C20-22 30-2 0 18Z"


def solid(path: str, material: Material, inside: str = "", depth: float = 8) -> str:
    """A shaded shape with the heavier ink that large pictures need."""
    return shaded(path, material, inside, depth, 4)


def inked(body: str) -> str:
    return silhouette(body, extra=2)


def fur(x: float, y: float, rx: float, ry: float, tufts: int, length: float = 0.16, seed: int = 1) -> str:
    """The path of an oval with uneven tufts all round."""
    chance = random.Random(seed)

    def at(step: float, reach: float) -> str:
        angle = step * math.tau / tufts
        return f"{num(x + rx * reach * math.cos(angle))} {num(y + ry * reach * math.sin(angle))}"

    path = f"M{at(0, 1)}"
    for tuft in range(tufts):
        tip = 1 + length * chance.uniform(0.6, 1.2)
        path += f"Q{at(tuft + 0.25, tip)} {at(tuft + 0.9, tip)}Q{at(tuft + 0.8, (1 + tip) / 2)} {at(tuft + 1, 1)}"
    return path + "Z"


def twinkles(*spots: tuple[float, float, float], colour: str = GOLD.light) -> str:
    return "".join(sparkle(x, y, scale, colour) for x, y, scale in spots)


def glints(*spots: tuple[float, float, float]) -> str:
    """Twinkles with a golden rim, which show on pale paper too."""
    return "".join(
        sparkle(x, y, scale * 1.15, GOLD.shade) + sparkle(x, y, scale * 0.7, GOLD.light) for x, y, scale in spots
    )


def heart(x: float, y: float, scale: float, material: Material, turn: float = 0) -> str:
    return place(shaded(HEART, material, gloss("M-14-7q0-6 5-7", 3), 3, 3 / scale), x, y, scale, turn)


def drop(x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    shape = "M0-13Q9-1 9 4A9 9 0 0 1-9 4Q-9-1 0-13Z"
    return place(shaded(shape, WATER, dot(-3, 3, 2.4, WHITE), 2.5, 2.8 / scale), x, y, scale, turn)


def bolt(x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    return place(shaded("M-4-24H14L5-6H16L-10 26L-3 3H-14Z", GOLD, depth=2.5, width=3 / scale), x, y, scale, turn)


def note(x: float, y: float, scale: float, material: Material, turn: float = 0) -> str:
    shape = "M-1-18Q12-17 15-6Q9-10 5-9V10A9 8 0 1 1-1 3Z"
    return place(shaded(shape, material, depth=2, width=2.5 / scale), x, y, scale, turn)


def paw_print(x: float, y: float, scale: float, colour: str, turn: float = 0) -> str:
    pad = fill("M0-2Q6-2 9 6Q10 12 0 10Q-10 12-9 6Q-6-2 0-2Z", colour)
    return place(pad + dots([(-11, -3), (-4.5, -9), (4.5, -9), (11, -3)], 3.6, colour, squash=1.2), x, y, scale, turn)


def button(x: float, y: float, radius: float, material: Material) -> str:
    rim = line(ellipse(0, 0, 13), material.shade, 2.5)
    holes = dots([(-4, -4), (4, -4), (-4, 4), (4, 4)], 2.4, INK)
    return place(shaded(ellipse(0, 0, 20), material, rim + holes, 3, 70 / radius), x, y, radius / 20)


def fish(x: float, y: float, scale: float = 1, turn: float = 0, material: Material = SCALES, flip: bool = False) -> str:
    """A cheerful fish, 100 long, swimming left."""
    width = 3 / scale**0.7
    fins = "M24 0Q36-20 50-20Q48-8 43 0Q48 8 50 20Q36 20 24 0ZM-14-18Q0-34 16-28L12-10Z"
    marks = (
        fill("M-52 6Q-10 14 36 0V30H-52Z", WHITE, 0.6)
        + line("M-17-14Q-10-2-16 12M4-9q4 4 0 8M14-6q4 4 0 8", material.shade, 2.6)
        + gloss("M-9-15Q2-15 10-12", 2.6)
    )
    face = dot(-31, -4, 5.4) + dot(-32.6, -6, 2, WHITE) + line("M-45 5q5 5 10 3", INK, 2.2)
    body = shaded("M-50 0C-36-30 12-26 32 0C12 26-36 30-50 0Z", material, marks, 3, width)
    return place(shaded(fins, material, depth=5, width=width) + body + face, x, y, scale, turn, flip)


def yarn_ball(x: float, y: float, radius: float, material: Material, turn: float = 0) -> str:
    strands = (
        "M-34-24Q4-14 22 36M-24-34Q14-22 32 26M-12-40Q24-28 39 12"
        "M-40 0Q-30-10-18-18M-36 16Q-22-2-6-9M-28 29Q-14 8 4 1M-15 38Q-4 20 12 13"
    )
    wound = place(line(strands, material.shade, 3.4) + place(line(strands, WHITE, 1.6, 0.35), -2, -2.5), turn=turn)
    return place(shaded(ellipse(0, 0, 40), material, wound, 6, 125 / radius), x, y, radius / 40)


def flame(x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    core = fill("M0-15Q8-5 5-1Q0 3-5-1Q-8-5 0-15Z", "#fffbd6")
    tongue = "M1-29C4-19 12-15 11-6Q9 2 0 2Q-10 2-11-7C-11-17-2-19 1-29Z"
    return place(flat(tongue, GOLD.base, 2.2, ORANGE.shade) + core, x, y, scale, turn)


def wax(height: float, inside: str = "") -> str:
    """An unlit candle standing on the origin."""
    drips = place(fill("M-14-2H14V9Q10 14 7 8Q4 4 2 13Q-1 19-4 12Q-6 5-9 9Q-12 11-14 7Z", WHITE), 0, -height)
    stick = shaded(box(-13, -height, 26, height, 5), Material("#ffedc4", "#ffdfa6", "#e8b580"), drips + inside, 4, 2.4)
    return line(f"M0 {num(-height)}v-6", INK, 2.4) + stick


def candle(x: float, y: float, height: float = 34, scale: float = 1) -> str:
    halo = glow(0, -height - 14, 62, CANDLELIGHT, 0.6)
    pool = shaded(ellipse(0, 0, 19, 6), CREAM, depth=2, width=2.4)
    return place(halo + pool + wax(height) + flame(0, -height - 5), x, y, scale)


def parcel(x: float, y: float, scale: float, paper: Material, ribbon: Material, turn: float = 0) -> str:
    band = flat("M-6-30H6V34H-6Z", ribbon.base, 2.2)
    spots = dots([(-18, 2), (-15, 17), (17, 4), (19, 18)], 3, WHITE, 0.75)
    bow = mirrored(shaded("M0-22C-8-48-34-38-22-25Q-14-20 0-22Z", ribbon, line("M-4-24l-11-7", INK, 2), 2), 0)
    lid = shaded(box(-31, -22, 62, 15, 4), paper, band, 3)
    knot = shaded(ellipse(0, -24, 6), ribbon, depth=2, width=2.5)
    return place(shaded(box(-27, -14, 54, 42, 5), paper, band + spots, 4) + bow + lid + knot, x, y, scale, turn)


def gape(path: str, tongue: tuple[float, float, float], teeth: str = "") -> str:
    """An open mouth of any shape; the tongue is a centre and a radius."""
    x, y, radius = tongue
    inside = fill(ellipse(x, y, radius, radius * 0.7), "#ff8a9b") + (flat(teeth, WHITE) if teeth else "")
    return fill(path, "#8c2747") + clip(path, inside) + line(path, INK, 4)
