"""Small things that several emblems share. Each is drawn about the origin, and then placed."""

from sprites.art.caverns.kit import paw_print
from sprites.art.caverns.props import flame, wax
from sprites.art.scenery.shapes import cord, dots, fan
from sprites.art.svg import box, clip, ellipse, fill, line, mirrored, place, puff, rotate, shaded, star
from sprites.art.table.kit import FLAME, SILVER, SNOW, dot, flat, gloss
from sprites.palette import GOLD, INK, ORANGE, PINK, PURPLE, RED, WHITE, Material

_PIPS = {
    1: [(0, 0)],
    2: [(-10, 10), (10, -10)],
    3: [(-10, 10), (0, 0), (10, -10)],
    5: [(-10, -10), (10, -10), (0, 0), (-10, 10), (10, 10)],
    6: [(x, y) for x in (-9, 9) for y in (-11, 0, 11)],
}
_PLATE = "M-26-38H26L38-26V14Q30 34 0 43Q-30 34-38 14V-26Z"
CRESCENT = "M4-20A20 20 0 1 0 19 8A16 16 0 0 1 4-20Z"


def die(x: float, y: float, scale: float, pips: int, turn: float = 0, paint: Material = SNOW) -> str:
    """40 wide."""
    spots = dots(_PIPS[pips], 6.5 if pips == 1 else 4.3, INK if paint == SNOW else WHITE)
    return place(shaded(box(-20, -20, 40, 40, 9), paint, spots, 3, 3 / scale**0.5), x, y, scale, turn)


def arrow(shaft: str, x: float, y: float, turn: float, paint: Material, scale: float = 1) -> str:
    """The shaft ends at (x, y), where the head points right until it is turned."""
    head = "M15 0L-3-12V12Z"
    outline = line(shaft, INK, 8 * scale + 5) + place(line(head, INK, 3 + 5 / scale), x, y, scale, turn)
    tip = place(flat(head, paint.base, 3, paint.base), x, y, scale, turn)
    return outline + line(shaft, paint.base, 8 * scale) + tip + line(shaft, paint.light, 2.5 * scale)


def gem(x: float, y: float, scale: float, paint: Material = PINK, turn: float = 0) -> str:
    """76 wide."""
    outline = "M-22-26H22L38-6L0 36L-38-6Z"
    facets = (
        fill("M-22-26L-14-6H-38ZM0-26L14-6H-14Z", WHITE, 0.6)
        + fill("M14-6H38L0 36ZM22-26L38-6H14Z", paint.shade)
        + fill("M-14-6H14L0 36Z", paint.light, 0.7)
    )
    edges = line("M-38-6H38M-22-26L-14-6L0 36L14-6L22-26M-14-6L0-26L14-6", INK, 1.5, 0.55)
    return place(fill(outline, paint.base) + facets + edges + line(outline, INK, 3 / scale**0.5), x, y, scale, turn)


def twinkle(x: float, y: float, radius: float) -> str:
    return flat(star(x, y, radius, 0.36, 4), GOLD.light, 2)


def burst(x: float, y: float, radius: float, paint: Material = GOLD, points: int = 9) -> str:
    return shaded(star(x, y, radius, 0.62, points), paint, fill(star(x, y, radius * 0.6, 0.6, points), WHITE, 0.6), 2)


def cracked_plate(x: float, y: float, scale: float, turn: float = 0) -> str:
    """The boss's armour, split by a gleaming crack. 90 wide."""
    field = place(shaded(_PLATE, PURPLE, gloss("M-28-20v22", 5), 4), scale=0.74)
    rivets = mirrored(dots([(-25, -32), (-32, 12)], 2.2, SILVER.shade), 0)
    crack = "M4-50L-9-18L9-4L-7 14L0 43"
    whole = shaded(_PLATE, SILVER, rivets, 3) + field + clip(_PLATE, line(crack, INK, 6))
    left, right = (clip(f"{crack}V50H{edge}V-50Z", whole) for edge in (-50, 50))
    return place(
        fill("M-18-34H20L6 38H-6Z", INK) + rotate(left, -9, 0, 43) + rotate(right, 9, 0, 43), x, y, scale, turn
    )


def bowl(x: float, y: float, scale: float, paint: Material = RED, turn: float = 0) -> str:
    """Empty, and 84 wide."""
    side = shaded("M-33-10L-42 16Q0 34 42 16L33-10Z", paint, paw_print(0, 13, 0.42, WHITE), 4)
    hollow = shaded(ellipse(0, -10, 27, 8.5), Material(paint.shade, paint.shade, INK), depth=-4, width=2)
    return place(side + flat(ellipse(0, -10, 34, 13), paint.light, 3) + hollow, x, y, scale, turn)


def tag(x: float, y: float, scale: float, turn: float, sign: str, paint: Material = ORANGE) -> str:
    """A price tag with its hole to the left, 80 long."""
    label = shaded("M-42 0L-20-24H32Q39-24 39-17V17Q39 24 32 24H-20Z", paint, depth=3)
    return place(label + flat(ellipse(-25, 0, 5), WHITE) + place(sign, 10), x, y, scale, turn)


def sun(x: float, y: float, radius: float, features: str = "") -> str:
    """The radius is that of the rays."""
    rays = fan(shaded("M-9-27L0-44L9-27Z", ORANGE, depth=1, width=2.4), range(0, 360, 36))
    return place(rays + shaded(ellipse(0, 0, 30), GOLD, depth=4) + features, x, y, radius / 44)


def cat_eyes(x: float, y: float, scale: float, colour: str = GOLD.light) -> str:
    """A pair that glares out of the dark, 48 wide."""
    one = fill("M-24-8L-5 0Q-7 9-15 8T-24-8Z", colour) + fill(ellipse(-14, 2, 2, 5), INK) + dot(-18, -2, 1.3, WHITE)
    return place(mirrored(one, 0), x, y, scale)


def xp_star(x: float, y: float, radius: float, turn: float = 0) -> str:
    ice = Material(WHITE, "#8fdcff", "#3d94f0")
    body = shaded(star(0, 0, radius, 0.54), ice, fill(star(0, 0, radius / 2, 0.54), WHITE), radius / 8, 2.6)
    return place(body, x, y, turn=turn)


def rosette(x: float, y: float, scale: float) -> str:
    """What stands for any knack. 70 wide."""
    tails = mirrored(shaded("M-20 14L-33 44L-18 41L-10 52L2 22Z", PURPLE, depth=3), 0)
    face = shaded(ellipse(0, 0, 24), GOLD, paw_print(0, -1, 0.9, PURPLE.shade), 3, 2.5)
    return place(tails + shaded(puff(0, 0, 31, 31, 12), PURPLE, depth=3) + face, x, y, scale)


def lit_candle(x: float, y: float, height: int, scale: float = 1) -> str:
    """Standing on (x, y), without a halo, so that it can be outlined."""
    return place(wax(height) + flame(0, -height - 3, 1.1), x, y, scale)


def rush(path: str, colour: str = WHITE, width: float = 3.5) -> str:
    """Lines of speed, wind or sound."""
    return cord(path, colour, width)


def blaze(x: float, y: float, scale: float, paint: Material = FLAME, core: str = GOLD.light) -> str:
    """A fire on (x, y), 60 wide and 70 tall."""
    tongues = "M0 0C-34 0-34-28-23-46Q-20-36-14-34Q-16-56 4-70Q2-52 14-42Q18-48 23-52C34-30 36 0 0 0Z"
    return place(shaded(tongues, paint, place(fill(tongues, core), 0, -2, 0.56), 3, 3 / scale**0.5), x, y, scale)


def bricks(x: float, y: float, columns: int, rows: int, paints: tuple[Material, ...], width: float = 26) -> str:
    """A wall, with the middle of its top at (x, y). Every other row is a brick shorter."""
    laid = ""
    for row in range(rows):
        count = columns - row % 2
        for n in range(count):
            brick = box(x + (n - count / 2) * width, y + row * 16, width, 16, 4)
            laid += shaded(brick, paints[(n + row) % len(paints)], depth=3, width=2.5)
    return laid


def cloud(x: float, y: float, scale: float, paint: Material = SNOW, width: float = 2.6) -> str:
    """72 wide, with a flat underside on y."""
    outline = "M-24 0A12 12 0 0 1-24-24A17 17 0 0 1 7-32A13 13 0 0 1 25-22A11 11 0 0 1 25 0Z"
    return place(shaded(outline, paint, depth=4, width=width / scale), x, y, scale)


def snowflake(x: float, y: float, scale: float) -> str:
    arms = "M0 0V-20M-6-17L0-11L6-17"
    return place(
        fan(line(arms, INK, 7.5), range(0, 360, 60)) + fan(line(arms, WHITE, 3.6), range(0, 360, 60)), x, y, scale
    )
