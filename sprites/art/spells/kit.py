"""What the spells' icons and effects share. Each thing is drawn about the origin."""

from sprites.art.svg import Picture, box, ellipse, fill, line, mirrored, place, polygon, shaded, star
from sprites.art.table.kit import NIGHT, SILVER, SNOW, blush, dot, flat, gloss, tube
from sprites.palette import BLUE, BROWN, GOLD, GREEN, INK, PURPLE, RED, TEAL, WHITE, WOOD, Material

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
        line(hoop, INK, 10) + line(hoop, TEAL.base, 5.5) for hoop in ("M-14-32Q-30 0-14 32", "M12-32Q-4 0 12 32")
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
    fibres = line("M-19-3q0 12 7 18M-11 5q2 9 8 14M2 11l5 8M16 7q0 6-3 10M-16-11l5-6", "#e8b078", 2)
    holes = "".join(fill(ellipse(x, y, 2.8, 3.5), husk.shade) for x, y in ((-1, -14), (9, -13), (4, -6)))
    shell = (
        "M0-26L-3-33L4-28L9-34L11-26L18-28L16-21Q26-13 25-2L30 2L24 6"
        "Q20 26 0 26L-6 30L-7 24Q-24 19-25 3L-30-2L-24-5Q-20-24 0-26Z"
    )
    return shaded(shell, husk, fibres + holes, 4)


def hook() -> str:
    """Hanging from its eye at the origin, 50 long."""
    barb = flat("M-32 33L-28 15L-17 31Z", GOLD.base, 3)
    return tube("M0 6V33A13 13 0 0 1-26 33", GOLD, 7) + barb + tube(ellipse(0, 0, 5.5), SILVER, 3)


def water_bomb() -> str:
    """A balloon of radius 26, knot up."""
    water = fill("M-30-4q8-7 15 0t15 0t15 0t15 0V30H-30Z", BLUE.base, 0.75)
    shine = gloss("M-17-4Q-16-13-8-17", 4) + dot(9, 11, 3, WHITE, 0.6) + dot(15, 4, 2, WHITE, 0.6)
    knot = shaded("M0-22L-8-34Q0-37 8-34Z", BLUE, depth=1.5, width=2.5)
    return knot + shaded(ellipse(0, 0, 26), WATER, water + shine, 3)


def splash() -> str:
    """A crown of water, 88 wide, standing on the origin."""
    back = "M-24 2Q-20-16-27-28A5 5 0 0 1-18-33Q-14-19-8-19Q-4-20-5-37A5 5 0 0 1 5-37Q4-20 8-19Q14-19 18-33"
    back += "A5 5 0 0 1 27-28Q20-16 24 2Z"
    front = "M-27 5Q-28-9-40-15A5 5 0 0 1-35-24Q-26-12-20-9Q-15-7-14-15A4.5 4.5 0 0 1-5-15Q-4-6 0-6Q4-6 5-15"
    front += "A4.5 4.5 0 0 1 14-15Q15-7 20-9Q26-12 35-24A5 5 0 0 1 40-15Q28-9 27 5Q0 14-27 5Z"
    pool = shaded(ellipse(0, 4, 42, 12), BLUE, line("M-35 5q4 4 11 5M35 5q-4 4-11 5", WATER.light, 2), 2, 2.5)
    foam = gloss("M-37-19q9 7 14 17M37-19q-9 7-14 17", 2.5)
    return pool + shaded(back, BLUE, gloss("M-1-38v12", 2), 2, 2.2) + shaded(front, WATER, foam, 3, 2.2)


def indexed(pictures: dict[str, Picture]) -> dict[str, Picture]:
    """Stored with a palette, to keep the download small."""
    return pictures
