"""Icons of what a cat can do and where it goes, and the badges that offer a move on a square."""

import math

from sprites.art.caverns.counters import storm_cloud
from sprites.art.caverns.kit import BEANS, PLUM_ROCK, SANDSTONE, paw_print
from sprites.art.caverns.pedlar import mouse_head
from sprites.art.caverns.props import flame
from sprites.art.caverns.symbols import loot
from sprites.art.scenery.shapes import cord
from sprites.art.svg import (
    Picture,
    box,
    ellipse,
    fill,
    gradient,
    line,
    mirrored,
    place,
    polygon,
    rotate,
    shaded,
    silhouette,
)
from sprites.art.table.kit import FLAME, SHADOW, SNOW, centred, dot, flat, gloss, gold_star, icons, tube
from sprites.palette import BLUE, CREAM, GOLD, GREEN, INK, PINK, PURPLE, RED, TEAL, WHITE, WOOD, Material


def _arrow(shaft: str, head: str, paint: Material) -> str:
    outline = line(shaft, INK, 13) + line(head, INK, 8)
    return outline + line(shaft, paint.base, 8) + flat(head, paint.base, 3, paint.base) + line(shaft, paint.light, 2.5)


def _trade() -> str:
    shaft, head = "M13 38Q22 12 48 12Q62 12 72 23", "M84 37L63 32L81 16Z"
    return _arrow(shaft, head, GREEN) + rotate(_arrow(shaft, head, BLUE), 180, 48, 48) + centred(loot(), 48, 47, 0.52)


def _reroll() -> str:
    spots = "".join(
        dot(x, y, 4.2, RED.shade if x == 0 else INK) for x, y in ((-10, -10), (10, -10), (0, 0), (-10, 10), (10, 10))
    )
    die = place(shaded(box(-20, -20, 40, 40, 9), SNOW, spots, 3), 47, 50, turn=-12)
    return _arrow("M83 56A36 36 0 1 1 70 21", "M86 36L64 33L82 14Z", TEAL) + die


def _weapons() -> str:
    ribs = "M0-18V28M-12-4Q0-14 12-4M-11 8Q0-2 11 8M-8 19Q0 11 8 19"
    ends = shaded("M-14-20Q-13-38 0-47Q13-38 14-20Q0-15-14-20Z", CREAM, dot(-3, -29, 3.2), 3) + shaded(
        "M0 26L13 43Q0 38-13 43Z", CREAM, depth=2
    )
    wand = tube("M17 83L66 32", PURPLE, 7) + gold_star(70, 27, 21, 14)
    return wand + place(cord(ribs, CREAM.light, 4.5) + ends, 46, 50, 1.04, -42)


def _magnifier() -> str:
    glass = Material(WHITE, "#bdefff", "#7ccdf4")
    lens = shaded(
        ellipse(40, 40, 24), glass, paw_print(41, 41, 0.72, BLUE.shade) + gloss("M23 36q2-11 12-14", 3), 3, 2.5
    )
    return (
        tube("M62 62L82 82", RED._replace(base=RED.shade, shade="#8f2748"), 12)
        + shaded(ellipse(40, 40, 33), WOOD, depth=3)
        + lens
    )


def _cavern() -> str:
    hill = "M7 87Q4 60 14 42Q8 22 14 8Q28 10 37 22Q48 19 59 22Q68 10 82 8Q88 22 82 42Q92 60 89 87Z"
    ears = mirrored(
        fill("M19 31Q16 22 18 16Q25 19 29 25Z", BEANS) + line("M22 41q6-7 12 0M11 62l8 2M11 72l8-1", INK, 3), 48
    )
    mouth = "M26 87V72Q26 48 48 48T70 72V87Z"
    lit = gradient(mouth, "#c2455c", GOLD.base) + line(mouth) + mirrored(flat("M34 53l4 10 5-14Z", CREAM.light, 2), 48)
    return shaded(hill, PLUM_ROCK, ears) + lit + flame(48, 83, 0.72)


def _depth() -> str:
    stairs = "M7 26H28V44H48V61H68V76H89V89H7Z"
    treads = line("M7 29H28M28 47H48M48 64H68M68 79H89", SANDSTONE.light, 7)
    return shaded(stairs, PLUM_ROCK, treads, 3) + _arrow("M48 12L72 36", "M86 50L61 46L82 25Z", GOLD)


def _cart() -> str:
    awning = "".join(
        shaded(f"M{20 + 14 * index} 7h14L{28 + 20 * index} 23q-1 9-10 9t-10-9Z", paint, depth=2, width=2.5)
        for index, paint in enumerate((TEAL, GOLD, PINK, PURPLE))
    )
    posts = mirrored(tube("M15 28V68", WOOD, 3), 48)
    wheel = shaded(ellipse(27, 81, 10), RED, dot(27, 81, 3.4, GOLD.light), 2)
    counter = shaded(box(9, 66, 78, 16, 4), WOOD, line("M9 74H87", WOOD.shade, 2), 3)
    return posts + awning + place(mouse_head(4.4), 48, 54, 0.56) + counter + mirrored(wheel, 48)


def _badge(outline: str, paint: Material, sign: str) -> Picture:
    lying = place(fill(outline, SHADOW, 0.22), 1, 5) + shaded(outline, paint, width=4, ink=WHITE)
    return Picture(120, 96, lying + sign)


def pictures() -> dict[str, Picture]:
    oval = ellipse(60, 46, 35, 27)
    burst = polygon(
        (
            60 + (44, 34)[step % 2] * math.sin(step * math.pi / 12),
            46 - (36, 27)[step % 2] * math.cos(step * math.pi / 12),
        )
        for step in range(24)
    )
    tracks = paw_print(47, 51, 0.66, WHITE, -10) + paw_print(73, 40, 0.66, WHITE, 16)
    fretting = place(storm_cloud(), 54, 21, 0.46) + paw_print(46, 50, 0.7, WHITE, -10)
    marks = {
        "marks/explore": _badge(oval, GOLD, silhouette(centred(_magnifier(), 61, 46, 0.5), extra=1)),
        "marks/paws": _badge(oval, BLUE, tracks),
        "marks/paws-stress": _badge(burst, FLAME, fretting),
    }
    drawn = {
        "trade": _trade(),
        "reroll": _reroll(),
        "weapon": _weapons(),
        "explore": _magnifier(),
        "cavern": _cavern(),
        "depth": _depth(),
        "cat-shop": _cart(),
    }
    return icons(drawn) | marks
