"""Materials and small strokes that the table's pictures share. Icons are drawn in a 96-pixel square."""

from sprites.art.svg import Picture, ellipse, fill, line, place, shaded, silhouette, star
from sprites.palette import GOLD, INK, WHITE, Material

SILVER = Material("#ffffff", "#d3dcec", "#94a0c4")
BRONZE = Material("#ffc596", "#e08a4c", "#a85730")
BAMBOO = Material("#fff0a8", "#ecc860", "#bf8f38")
FLAME = Material("#ff9448", "#f8503c", "#cc2f42")
SNOW = Material(WHITE, WHITE, "#d5d3ee")
PAPER = Material("#fffdf5", "#fff6e2", "#f3dfbd")
SPENT, SPENT_INK = "#e6d3b8", "#b89c80"
NIGHT = "#2c1a3c"
SHADOW = "#1d4a4a"


def icons(drawings: dict[str, str]) -> dict[str, Picture]:
    return {f"icons/{name}": Picture(96, 96, silhouette(body, extra=1.4)) for name, body in drawings.items()}


def centred(body: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    """Put the middle of an icon's drawing at (x, y)."""
    return place(place(body, -48, -48), x, y, scale, turn)


def dot(x: float, y: float, radius: float, colour: str = INK, opacity: float = 1) -> str:
    return fill(ellipse(x, y, radius), colour, opacity)


def flat(path: str, colour: str, width: float = 2.5, ink: str = INK) -> str:
    return fill(path, colour) + line(path, ink, width)


def gloss(path: str, width: float = 4) -> str:
    return line(path, WHITE, width, 0.7)


def tube(path: str, material: Material, width: float, ink: str = INK) -> str:
    """A rod or rope along a path, shaded like a solid."""
    lit = place(line(path, material.base, width * 0.68), -width * 0.1, -width * 0.12)
    glint = place(line(path, material.light, width * 0.26), -width * 0.16, -width * 0.18)
    return line(path, ink, width + 5) + line(path, material.shade, width) + lit + glint


def gold_star(x: float, y: float, radius: float, turn: float = 0) -> str:
    return place(shaded(star(0, 0, radius, 0.55), GOLD, depth=radius / 7, width=2.5), x, y, turn=turn)


def pips(count: int, x: float, y: float, spread: float, radius: float, colour: str = INK) -> str:
    """One to four spots, laid out so that a child counts them at a glance."""
    layouts: dict[int, list[tuple[float, float]]] = {
        1: [(0, 0)],
        2: [(-1, 0), (1, 0)],
        3: [(0, -1), (-1.1, 0.85), (1.1, 0.85)],
        4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    }
    return "".join(dot(x + across * spread, y + down * spread, radius, colour) for across, down in layouts[count])


def eye(x: float, y: float, scale: float = 1, iris: str = "#2fc4b8") -> str:
    ball = fill(ellipse(0, 0, 9.5, 12), INK) + fill(ellipse(0, 3.5, 6.8, 6.6), iris) + fill(ellipse(0, 0, 5, 6), INK)
    return place(ball + dot(-3.2, -4.6, 3.9, WHITE) + dot(3.6, 4.6, 1.8, WHITE), x, y, scale)


def blush(x: float, y: float, scale: float = 1) -> str:
    return fill(ellipse(x, y, 6 * scale, 3.6 * scale), "#ff6b81", 0.6)


def smile(x: float, y: float, scale: float = 1) -> str:
    mouth = flat("M-8 0Q0 2 8 0Q7 11 0 11Q-7 11-8 0Z", "#8c2747", 2.4) + fill(ellipse(0, 7.4, 4, 2.4), "#ff8a9b")
    return place(mouth, x, y, scale)


def flower(x: float, y: float, scale: float, material: Material) -> str:
    def petals(body: str) -> str:
        return "".join(place(body, turn=turn) for turn in range(0, 360, 72))

    bloom = petals(dot(0, -9, 9.5)) + petals(dot(0, -9, 7.3, material.base)) + dot(0, 0, 8, material.light)
    return place(bloom + flat(ellipse(0, 0, 4), GOLD.base, 1.6), x, y, scale)
