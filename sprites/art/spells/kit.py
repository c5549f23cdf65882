"""What the spells' icons and effects share. Each thing is drawn about the origin."""

from sprites.art.svg import box, ellipse, fill, line, mirrored, place, polygon, shaded, star
from sprites.art.table.kit import NIGHT, SILVER, SNOW, blush, dot, flat, gloss, tube
from sprites.palette import BLUE, BROWN, GOLD, GREEN, INK, PURPLE, RED, WHITE, WOOD, Material

EARTH = Material("#dca066", "#b5733f", "#84492f")
WATER = Material("#c8f6ff", "#5fd0f8", "#2f9be0")
MOON = Material("#fffef0", "#fff3b0", "#f0cf70")
DUSK = Material("#6a62d0", "#463c9e", "#322a78")
HEART = "M0-19Q8-35 23-31Q40-25 36-4Q31 17 0 35Q-31 17-36-4Q-40-25-23-31Q-8-35 0-19Z"
CRESCENT = "M4-40A40 40 0 1 0 38 13A32 32 0 0 1 4-40Z"

STARTLED = mirrored(dot(-6, -9, 4.8, WHITE) + dot(-5.4, -8.6, 2.7), 0) + fill(ellipse(0, 0, 2.8, 3.2), INK)
GLAD = mirrored(dot(-6, -8, 2.7) + blush(-10.5, -2.5, 0.55), 0) + fill("M-4.5-3H4.5Q4 3 0 3Q-4 3-4.5-3Z", INK)
WINCING = line("M-10-12l6 3.5-6 3.5M10-12l-6 3.5 6 3.5", INK, 2.5) + fill(ellipse(0, 0, 3.4, 2.8), INK)

ARMS_UP, ARMS_DOWN, ARMS_AHEAD = "M-7 10L-19 2M7 10L19 2", "M-7 9L-15 15M7 9L15 15", "M0 10L22 6M-6 10L-15 13"
STANDING, RUNNING = "M-4 16L-6 24M4 16L6 24", "M-3 16L-14 23M3 16L11 19L11 25"


def pawn(face: str = STARTLED, arms: str = ARMS_UP, legs: str = STANDING, paint: Material = BLUE) -> str:
    """Anybody at all, some 50 high. No hero is blue."""
    body = arms + legs
    trunk = ellipse(0, 11, 9.5, 10)
    outline = line(body, INK, 11.5) + line(trunk, INK, 5)
    limbs = line(body, paint.base, 6.5) + fill(trunk, paint.base)
    head = paint._replace(base=paint.light, shade=paint.base)
    return outline + limbs + shaded(ellipse(0, -8, 16.5, 15), head, face, 2.5, 2.5)


def arrow(path: str, x: float, y: float, turn: float, paint: Material, width: float = 9) -> str:
    """The path ends at (x, y), heading `turn` degrees clockwise from the right."""
    head = polygon([(-1, -1.25 * width), (1.55 * width, 0), (-1, 1.25 * width)])
    outline = line(path, INK, width + 6) + place(line(head, INK, 7), x, y, turn=turn)
    body = line(path, paint.base, width) + place(flat(head, paint.base, 1.5, paint.base), x, y, turn=turn)
    return outline + body + place(line(path, paint.light, width * 0.3), -width * 0.1, -width * 0.16)


def streaks(path: str, width: float = 3.5) -> str:
    return line(path, INK, width + 3) + line(path, WHITE, width)


def burst(x: float, y: float, radius: float) -> str:
    return shaded(star(x, y, radius, 0.58, 8), GOLD, fill(star(x, y, radius / 2, 0.6, 8), WHITE), 2, 2.5)


def clod(x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    return place(shaded("M-6-3L-1-7L6-4L7 3L1 7L-6 4Z", EARTH, depth=2, width=2.5 / scale), x, y, scale, turn)


def drop(x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    shape = "M0 9Q-6 0-6-3A6 6 0 0 1 6-3Q6 0 0 9Z"
    return place(shaded(shape, WATER, dot(-2, -4, 1.6, WHITE), 1.5, 2.2 / scale), x, y, scale, turn)


def pit(inside: str = "") -> str:
    """84 by 44. What is `inside` stands behind the near lip."""
    mouth = ellipse(0, -1, 32, 14)
    wall = shaded(mouth, Material(BROWN.shade, BROWN.shade, BROWN.shade), fill(ellipse(0, 6, 30, 14), NIGHT), 0, 2.5)
    lip = "M-42 0A42 21 0 0 0 42 0L32-1A32 14 0 0 1-32-1Z"
    near = fill(lip, EARTH.base) + line("M-34 7Q-22 17 0 17", EARTH.light, 2.5)
    edges = line("M-42 0A42 21 0 0 0 42 0") + line("M32-1A32 14 0 0 1-32-1", INK, 2.5)
    return shaded(ellipse(0, 0, 42, 21), EARTH, depth=0) + wall + inside + near + edges


def barrel() -> str:
    """On its side with its lid to the right, 72 by 60."""
    staves = line("M-40-12Q0-19 40-12M-40 2H40M-40 14Q0 21 40 14", WOOD.shade, 2)
    hoops = "".join(
        line(hoop, INK, 10) + line(hoop, SILVER.base, 5.5) for hoop in ("M-14-32Q-30 0-14 32", "M12-32Q-4 0 12 32")
    )
    body = shaded("M-25-23Q0-36 24-23V23Q0 36-25 23Q-43 0-25-23Z", WOOD, staves + hoops, 4)
    lid = flat(ellipse(24, 0, 13, 23), WOOD.light, 3) + line(ellipse(24.5, 0, 7.5, 16), WOOD.base, 2)
    return body + lid + flat(ellipse(25, 0, 2.6, 4), BROWN.base, 1.5)


def watch() -> str:
    """A pocket watch of radius 30."""
    hours = "".join(place(line("M0-18v3", PURPLE.shade, 2.5), turn=turn) for turn in range(0, 360, 90))
    dial = shaded(ellipse(0, 0, 22), SNOW, hours, 2, 2.5) + line("M0-12V0L-9 5", INK, 4) + dot(0, 0, 3.2, RED.base)
    return shaded(box(-6, -38, 12, 10, 3), GOLD, depth=2, width=2.5) + shaded(ellipse(0, 0, 30), PURPLE, depth=3) + dial


def pea(x: float, y: float, radius: float) -> str:
    shine = dot(x - radius * 0.35, y - radius * 0.35, radius * 0.24, WHITE)
    return shaded(ellipse(x, y, radius), GREEN, shine, radius / 5, 2.5)


def coconut() -> str:
    """Of radius 26."""
    husk = Material("#c9834f", "#9a5733", "#693529")
    fibres = line("M-19 2q1 9 7 14M-9 10q2 6 7 9M16 10q-2 6-7 9M-17-11l4-5", husk.light, 2)
    holes = dot(1, -11, 3.8) + dot(12, -7, 3.8) + dot(4, 0, 3.8)
    return flat("M-8-24L-9-31L-3-27L1-33L4-24Z", husk.base) + shaded(ellipse(0, 0, 26, 25), husk, fibres + holes, 4)


def hook() -> str:
    """Hanging from its eye at the origin, 50 long."""
    barb = flat("M-30 34L-29 15L-16 30Z", SILVER.base, 3)
    return tube("M0 6V33A13 13 0 0 1-26 33", SILVER, 6) + barb + tube(ellipse(0, 0, 5.5), SILVER, 3)


def water_bomb() -> str:
    """A balloon of radius 26, knot up."""
    water = fill("M-30-4q8-7 15 0t15 0t15 0t15 0V30H-30Z", BLUE.base, 0.75)
    shine = gloss("M-17-4Q-16-13-8-17", 4) + dot(9, 11, 3, WHITE, 0.6) + dot(15, 4, 2, WHITE, 0.6)
    knot = shaded("M0-24L-9-36Q0-39 9-36Z", WATER, depth=1.5, width=2.5)
    skin = shaded("M0-27Q8-22 16-18C34-6 30 26 0 26C-30 26-34-6-16-18Q-8-22 0-27Z", WATER, water + shine, 3)
    return knot + skin + flat(box(-6, -29, 12, 5, 2.5), RED.base, 2)


def splash() -> str:
    """A crown of water, 88 wide, standing on the origin."""
    crown = (
        "M-30 4Q-33-8-43-17Q-46-27-36-25Q-27-20-22-13Q-22-26-25-34Q-22-44-15-36Q-10-27-7-19Q-5-34-4-42Q0-50 4-42"
        "Q5-34 7-19Q10-27 15-36Q22-44 25-34Q22-26 22-13Q27-20 36-25Q46-27 43-17Q33-8 30 4Q0 16-30 4Z"
    )
    pool = shaded(ellipse(0, 4, 42, 12), BLUE, depth=2, width=2.5)
    return pool + shaded(crown, WATER, gloss("M-36-19l8 10M-19-33l4 14M0-40v16", 2.5), 3, 2.5)
