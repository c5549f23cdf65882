"""The boxed game's rulebook, for the option that plays by it."""

from sprites.art.svg import Picture, box, fill, line, place, polygon, shaded
from sprites.art.table.kit import PAPER, flat, gloss, gold_star, icons
from sprites.palette import BLUE, GOLD, INK, RED


def _rulebook() -> str:
    pages = shaded(box(19, 60, 59, 24, 8), PAPER, line("M32 76H74", PAPER.shade, 2.5), 2)
    ribbon = flat(polygon([(54, 72), (68, 72), (68, 93), (61, 87), (54, 93)]), RED.base)
    spine = fill(box(12, 4, 17, 72), BLUE.shade) + line("M29 8V70", INK, 2.5)
    bands = line("M18 22H27M18 56H27", GOLD.base, 4)
    cover = shaded(box(16, 8, 65, 63, 9), BLUE, spine + bands + gloss("M37 16H52", 3.5), 4)
    return place(pages + ribbon + cover + gold_star(54, 41, 19), 5, -3, 0.98, 4)


def pictures() -> dict[str, Picture]:
    return icons({"by-the-book": _rulebook()})
