"""The five symbols of the die, as icons and as the textures of its faces."""

from sprites.art.svg import (
    Picture,
    box,
    clip,
    ellipse,
    fill,
    gradient,
    line,
    polygon,
    shaded,
    silhouette,
    sparkle,
    star,
)
from sprites.art.table.kit import FLAME, SILVER, SNOW, centred, dot, flat, gloss, icons, tube
from sprites.palette import BLUE, CREAM, GOLD, GREEN, INK, ORANGE, PINK, PURPLE, TEAL, WHITE


def critical() -> str:
    core = fill(star(48, 48, 31, 0.58, 8), ORANGE.base) + fill(star(48, 48, 21, 0.58, 8), GOLD.light)
    return shaded(star(48, 48, 43, 0.62, 8), FLAME, core + dot(48, 48, 6.5, WHITE), 4)


def armour() -> str:
    facets = fill("M48 0H96V96H48Z", BLUE.shade, 0.45) + gloss("M27 29V44", 4.5)
    return shaded("M48 6Q64 17 85 16Q90 70 48 90Q6 70 11 16Q32 17 48 6Z", SILVER, depth=4) + shaded(
        "M48 16Q61 24 77 25Q78 64 48 80Q18 64 19 25Q35 24 48 16Z", BLUE, facets + sparkle(48, 46, 1.7), 3, 2.5
    )


def dodge() -> str:
    sole = flat("M20 75H96V96H20Z", GOLD.base) + gloss("M68 58q9 1 13 7", 3.5)
    boot = shaded("M35 20H66L64 49Q90 51 89 74Q89 84 79 84H37Q28 84 29 73Z", GREEN, sole)
    cuff = shaded(box(31, 12, 40, 14, 6), GREEN, depth=3)
    feathers = line("M17 37Q27 43 36 43M22 52Q30 54 38 52", "#9d9bc8", 2.5)
    wing = shaded("M50 48Q48 34 32 30Q16 26 8 15Q2 32 15 39Q6 46 20 53Q18 62 32 63Q50 64 50 48Z", SNOW, feathers, 3)
    return boot + cuff + wing


def lock() -> str:
    keyhole = dot(48, 58, 7) + fill("M45 60H51L54 77H42Z", INK)
    return tube("M30 44V31A18 18 0 0 1 66 31V44", SILVER, 10) + shaded(
        box(13, 39, 70, 50, 15), PURPLE, gloss("M22 58V53Q22 48 28 47") + keyhole, 6
    )


def egg() -> str:
    spots = [(58, 27, 9, PINK), (28, 51, 11, TEAL), (57, 53, 10, PURPLE), (41, 77, 10, FLAME), (75, 72, 10, BLUE)]
    painted = "".join(flat(ellipse(x, y, radius), paint.base, 2.4, WHITE) for x, y, radius, paint in spots)
    shell = "M48 6C68 6 82 36 82 57C82 78 67 90 48 90C29 90 14 78 14 57C14 36 28 6 48 6Z"
    return shaded(shell, GOLD, painted + line("M29 32Q33 20 41 16", WHITE, 4.5), 6)


def _face(symbols: str, ground: str = "") -> Picture:
    plate = box(7, 7, 114, 114, 16)
    bevel = fill(box(0, 0, 128, 128), "#e3c297") + fill(box(3, 3, 122, 122, 12), CREAM.shade)
    surface = gradient(plate, CREAM.light, "#fff4de") + (clip(plate, ground) if ground else "")
    return Picture(128, 128, bevel + surface + silhouette(symbols, extra=1.4))


def pictures() -> dict[str, Picture]:
    symbols = {"critical": critical(), "armour": armour(), "dodge": dodge(), "lock": lock(), "dofus": egg()}
    faces = {f"dice/{name}": _face(centred(body, 64, 64, 1.12)) for name, body in symbols.items()}
    halves = (
        fill(polygon([(0, 0), (128, 0), (0, 128)]), "#ffe3c8")
        + fill(polygon([(128, 128), (128, 0), (0, 128)]), "#e8f8cc")
        + line("M0 128L128 0", "#c9a276", 3.5)
    )
    both = centred(critical(), 39, 39, 0.68) + centred(dodge(), 89, 91, 0.66)
    return icons(symbols) | faces | {"dice/critical-or-dodge": _face(both, halves)}
