"""Icons for how the game behaves among other windows."""

from sprites.art.svg import Picture, box, ellipse, fill, line, place, shaded
from sprites.art.table.kit import SNOW, dot, icons, tube
from sprites.palette import BLUE, GOLD, INK, PINK, PURPLE, TEAL, WHITE, Material


def _window(x: float, y: float, pane: Material, bar: Material, inside: str = "") -> str:
    title = fill(box(x, y, 58, 13), bar.base) + line(f"M{x} {y + 13}h58", INK, 2.4)
    buttons = "".join(dot(x + 9 + 8 * n, y + 7, 2.4, WHITE) for n in range(3))
    return shaded(box(x, y, 58, 44, 8), pane, title + buttons + inside, 3)


def _music_from_behind() -> str:
    heads = shaded(ellipse(25, 75, 17, 14), PINK, depth=4, width=5)
    heads += shaded(ellipse(70, 66, 17, 14), PINK, depth=4, width=5)
    notes = tube("M37 72V24M82 63V15", PINK, 7) + shaded("M32 19L87 7V29L32 41Z", PINK, depth=4, width=5) + heads
    writing = line("M14 70H48M14 80H36", BLUE.base, 4)
    return _window(20, 26, TEAL, PURPLE) + _window(4, 47, SNOW, GOLD, writing) + place(notes, 40, 2, 0.58)


def pictures() -> dict[str, Picture]:
    return icons({"background-music": _music_from_behind()})
