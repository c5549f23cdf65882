"""Shapes and materials that the sceneries share."""

import math
import random
from collections.abc import Iterable, Iterator, Sequence

from sprites.art.svg import Picture, ellipse, fill, line, num, place, polygon, shaded, star
from sprites.palette import INK, LEAF_INK, WHITE, Material

Point = tuple[float, float]

DEEP_LEAF = Material("#3fbf6c", "#1f9459", "#14694e")
LIME = Material("#d3f56e", "#93d843", "#55ab3e")
SEA_LEAF = Material("#5fe0b4", "#1fae94", "#147a78")
RUIN = Material("#e6e6cc", "#b8c2a8", "#80978c")
OLD_WOOD = Material("#c48657", "#9c5f40", "#6e3d38")
BASALT = Material("#8a73c4", "#634f9f", "#443678")
SAND = Material("#fff3c9", "#ffdf9a", "#e6b572")
LAVA = Material("#fff08a", "#ffa63d", "#ff6a45")
ICE = Material("#e2ffff", "#7cecf5", "#3fb0e0")
ROSE = Material("#ffe3f6", "#ff9ddc", "#d560c4")
NAVY = Material("#5d68ad", "#3f4585", "#2f2d60")

CRESCENT = "M2-24A24 24 0 1 0 23 7A18.5 18.5 0 0 1 2-24Z"


def prop(width: int, height: int, body: str, below: float = 14) -> Picture:
    """A picture of something drawn about its foot, with room `below` for a shadow or ripples."""
    return Picture(width, height, place(body, width / 2, height - below))


def stand(picture: Picture, x: float, y: float, scale: float = 1, flip: bool = False) -> str:
    """A picture inside another one, with its bottom centre at (x, y)."""
    return place(place(picture.body, -picture.width / 2, -picture.height), x, y, scale, flip=flip)


def faded(body: str, opacity: float) -> str:
    """Translucent as a whole, so that overlapping parts do not darken each other."""
    return f'<g opacity="{num(opacity)}">{body}</g>'


def glow(x: float, y: float, radius: float, colour: str, opacity: float = 0.7) -> str:
    name = "glow" + colour[1:]
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{strength}"/>'
        for offset, strength in ((0, 1), (0.45, 0.6), (0.75, 0.16), (1, 0))
    )
    halo = fill(ellipse(x, y, radius), f"url(#{name})", opacity)
    return f'<radialGradient id="{name}">{stops}</radialGradient>{halo}'


def smooth(points: Sequence[Point]) -> str:
    """A closed curve that rounds off every corner of a polygon."""
    following = [*points[1:], points[0]]
    middles = [f"{num((x + x2) / 2)} {num((y + y2) / 2)}" for (x, y), (x2, y2) in zip(points, following, strict=True)]
    curves = "".join(f"Q{num(x)} {num(y)} {middle}" for (x, y), middle in zip(points, middles, strict=True))
    return f"M{middles[-1]}{curves}Z"


def blob(x: float, y: float, rx: float, ry: float, wobble: float, seed: int, square: float = 2, steps: int = 44) -> str:
    """An uneven oval; the higher `square`, the nearer to a rectangle."""
    chance = random.Random(seed)
    points = []
    for step in range(steps):
        across, down = math.cos(step * math.tau / steps), math.sin(step * math.tau / steps)
        reach = (abs(across) ** square + abs(down) ** square) ** (-1 / square)
        bump = chance.uniform(-wobble, wobble)
        points.append((x + (rx * reach + bump) * across, y + (ry * reach + bump) * down))
    return smooth(points)


def scatter(seed: int, count: int, left: float, top: float, right: float, bottom: float) -> Iterator[Point]:
    chance = random.Random(seed)
    for _ in range(count):
        yield chance.uniform(left, right), chance.uniform(top, bottom)


def dots(points: Iterable[Point], radius: float, colour: str, opacity: float = 1, squash: float = 1) -> str:
    return fill("".join(ellipse(x, y, radius, radius * squash) for x, y in points), colour, opacity)


def scallops(x: float, y: float, count: int, step: float, dip: float) -> str:
    return f"M{num(x)} {num(y)}" + f"q{num(step / 2)} {num(dip)} {num(step)} 0" * count


def cord(path: str, colour: str, width: float, ink: str = INK) -> str:
    """An outlined stroke: a rope, a stem, a leg."""
    return line(path, ink, width + 4.5) + line(path, colour, width)


def footing(radius: float) -> str:
    return fill(ellipse(2, 0, radius, min(radius / 3.4, 12)), "#40284a", 0.22)


def afloat(body: str, radius: float, foam: str = WHITE) -> str:
    """The body standing in water, with its waterline at y = 0."""
    count = max(2, round(radius / 13))
    pool = fill(ellipse(0, 1, radius + 20, 8 + radius / 9), foam, 0.38)
    return pool + body + line(scallops(-radius, 0, count, 2 * radius / count, 9), foam, 6.5)


def fan(body: str, angles: Iterable[float]) -> str:
    return "".join(place(body, turn=angle) for angle in angles)


def leaf(length: float, width: float, material: Material, ink: str = LEAF_INK) -> str:
    """A pointed leaf growing up from the origin."""
    side, middle = num(width), num(-length * 0.55)
    outline = f"M0 0Q-{side} {middle} 0 {num(-length)}Q{side} {middle} 0 0Z"
    rib = line(f"M0 {num(-length * 0.1)}V{num(-length * 0.74)}", WHITE, 2, 0.4)
    return shaded(outline, material, rib, depth=3, width=2.4, ink=ink)


def split_leaf(material: Material) -> str:
    """A broad, slashed jungle leaf, 62 long, growing up from the origin."""
    outline = (
        "M0-6Q-14 4-24-10L-11-17L-27-17Q-30-24-27-31L-10-29L-25-38Q-18-55 0-62"
        "Q18-55 25-38L10-29L27-31Q30-24 27-17L11-17L24-10Q14 4 0-6Z"
    )
    veins = line("M0-8V-52M0-34l-11-10M0-34l11-10M0-20l-16-4M0-20l16-4", "#dcffb0", 1.8, 0.6)
    return shaded(outline, material, veins, depth=3, width=2.4, ink=LEAF_INK)


def flower(x: float, y: float, scale: float, colour: str, ink: str = "", heart: str = "#ffc933") -> str:
    petals = [(6 * math.sin(petal * math.tau / 5), -6 * math.cos(petal * math.tau / 5)) for petal in range(5)]
    rim = dots(petals, 6.5, ink) if ink else ""
    return place(rim + dots(petals, 4.9, colour) + fill(ellipse(0, 0, 3.4), heart), x, y, scale)


def hibiscus(material: Material) -> str:
    petal = shaded("M0 0C-20-10-14-26 0-23C14-26 20-10 0 0Z", material, depth=2, width=2.2)
    heart = fill(star(0, 0, 11, 0.4), material.shade) + line("M0 0Q4-8 11-11", "#fff6c9", 2.6)
    return fan(petal, range(0, 360, 72)) + heart + dots([(12, -13), (8, -14), (14, -9)], 2.3, "#ffe14d")


def shard(height: float, material: Material) -> str:
    """One crystal, growing up from the origin."""
    half, neck = height * 0.19, -height * 0.74
    outline = polygon([(-half * 0.7, 0), (-half, neck), (0, -height), (half, neck), (half * 0.7, 0)])
    lit = polygon([(-half * 0.7, 0), (-half, neck), (0, -height), (-half * 0.3, neck + 3), (-half * 0.2, 0)])
    dark = polygon([(half * 0.7, 0), (half, neck), (0, -height), (half * 0.4, neck + 3), (half * 0.25, 0)])
    return (
        fill(outline, material.base) + fill(lit, material.light) + fill(dark, material.shade) + line(outline, INK, 2.4)
    )


def starfish(x: float, y: float, turn: float, material: Material, scale: float = 1) -> str:
    outline = star(0, 0, 14, 0.46)
    spots = dots([(0, 0), (0, -7), (7, -2), (-7, -2), (4, 6), (-4, 6)], 1.3, WHITE, 0.8)
    return place(
        line(outline, material.shade, 8) + line(outline, material.base, 4) + fill(outline, material.base) + spots,
        x,
        y,
        scale,
        turn,
    )


def shell(x: float, y: float, turn: float, material: Material, scale: float = 1) -> str:
    outline = "M-5 11L-4 7L-14-1Q-16-9-9-9Q-7-15 0-13Q7-15 9-9Q16-9 14-1L4 7L5 11Z"
    ribs = line("M0 6V-11M-2 6L-8-8M2 6L8-8", material.shade, 1.6)
    return place(shaded(outline, material, ribs, depth=2, width=2, ink="#a2566a"), x, y, scale, turn)


def paw(colour: str) -> str:
    """A print, 34 wide, about its middle."""
    toes = dots([(-13, -2), (-5, -10), (5, -10), (13, -2)], 4.2, colour, squash=1.2)
    return toes + fill("M0-1Q6-1 10 8Q10 15 0 12Q-10 15-10 8Q-6-1 0-1Z", colour)


def eye(x: float, y: float, scale: float = 1) -> str:
    glints = fill(ellipse(-2, -2.8, 2.4) + ellipse(2.2, 3, 1.1), WHITE)
    return place(fill(ellipse(0, 0, 5.8, 7.2), INK) + glints, x, y, scale)


def face(x: float, y: float, scale: float = 1, asleep: bool = False) -> str:
    eyes = line("M-25-1q7 8 14 0M11-1q7 8 14 0", INK, 3) if asleep else eye(-18, 0) + eye(18, 0)
    cheeks = dots([(-29, 11), (29, 11)], 7.5, "#ff6b81", 0.6, squash=0.58)
    return place(eyes + cheeks + line("M-7 10q7 8 14 0", INK, 2.8), x, y, scale)
