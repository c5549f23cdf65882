"""What lies flat on the islands of the rumble and the raid."""

from sprites.art.scenery.shapes import CRESCENT, OLD_WOOD, cord, dots, paw, scallops
from sprites.art.svg import Picture, blurred, box, clip, ellipse, fill, gradient, line, place, puff, shaded, sparkle
from sprites.palette import CREAM, GOLD, INK, WHITE, Material

_EARTH = Material("#e0a56a", "#bf7d4a", "#8f5538")
_MOONSTONE = Material("#eef1ff", "#cbd2f5", "#9aa3dc")
_BOLSTER = Material("#ffc4d6", "#ff9fbb", "#ec739c")
_DRIFTWOOD = Material("#e6c092", "#d2a474", "#a87a58")


def _pit() -> str:
    mouth = ellipse(60, 47, 44, 31)
    strata = line("M16 46Q60 2 104 46M20 54Q60 16 100 54", "#4d2a33", 2, 0.7)
    wall = (
        gradient(mouth, "#96583a", "#351c30") + strata + dots([(40, 25), (72, 22), (88, 33)], 2.6, _EARTH.base, 1, 0.7)
    )
    depths = fill(ellipse(60, 63, 42, 29), "#2c1730", 0.7) + fill(ellipse(60, 67, 37, 26), "#170c22")
    clods = "".join(
        shaded(ellipse(x, y, size, size * 0.75), _EARTH, depth=1.5, width=1.8)
        for x, y, size in ((13, 78, 5), (23, 85, 3.2), (107, 15, 4.2), (105, 80, 3.4))
    )
    rim = shaded(puff(60, 47, 49, 35, 22, 0.2), _EARTH, depth=3, width=2.4)
    return rim + clip(mouth, wall + depths) + line(mouth, INK, 2.6) + clods


def _moon() -> str:
    ink = "#6a70b4"
    notches = "".join(place(fill(ellipse(0, -37, 2.4), _MOONSTONE.shade), turn=turn) for turn in range(0, 360, 30))
    carving = (
        place(fill(CRESCENT, WHITE), 1.5, 2.5)
        + fill(CRESCENT, _MOONSTONE.shade)
        + sparkle(12, -7, 0.75, _MOONSTONE.shade)
    )
    side = fill(ellipse(0, 5, 44), _MOONSTONE.shade) + line(ellipse(0, 5, 44), ink, 2.4)
    top = shaded(ellipse(0, 0, 44), _MOONSTONE, notches + line(ellipse(0, 0, 31), _MOONSTONE.shade, 1.6), 2, 2.4, ink)
    return f'<g transform="translate(60 45) scale(1 .78)">{side}{top}{place(carving, scale=0.95)}</g>'


def _bed() -> str:
    """A plump bolster, open at the front, round a cushion."""
    ink, bolster = "#8f3a68", "M34 72Q14 64 16 46Q20 20 60 20Q100 20 104 46Q106 64 86 72"
    base = shaded(
        "M10 50V60A50 28 0 0 0 110 60V50Z", _BOLSTER._replace(base=_BOLSTER.shade), depth=2, width=2.4, ink=ink
    )
    print_ = f'<g transform="translate(60 55) scale(.95 .72)">{paw(_BOLSTER.light)}</g>'
    cushion = shaded(ellipse(60, 53, 42, 26), CREAM, fill(ellipse(60, 30, 44, 13), CREAM.shade) + print_, 3, 2.2, ink)
    roll = (
        line(bolster, ink, 22.5)
        + line(bolster, _BOLSTER.shade, 18)
        + place(line(bolster, _BOLSTER.base, 14), -0.6, -1.6)
    )
    spots = dots([(27, 66), (16, 48), (26, 29), (47, 20), (73, 20), (94, 29), (104, 48), (93, 66)], 2.6, WHITE, 0.9)
    return base + cushion + roll + place(spots, 0, -1)


def _landing() -> str:
    ink = "#7a5244"
    planks = "".join(
        shaded(box(x, y, width, 19, 4), _DRIFTWOOD, dots([(26, y + 11), (96, y + 11)], 1.7, ink), 2.5, 2, ink)
        for x, y, width in ((13, 16, 93), (15, 36, 94), (12, 56, 95))
    )
    beams = fill(box(20, 10, 10, 72, 3) + box(90, 10, 10, 72, 3), OLD_WOOD.base)
    puddle = fill(ellipse(60, 48, 56, 42), "#8fe3f2", 0.75) + line(scallops(38, 82, 4, 11, 5), WHITE, 2.2)
    ring = cord(ellipse(60, 50, 13, 10), "#aeb6d6", 3.6, "#55507c") + shaded(
        box(54, 34, 12, 10, 3), _MOONSTONE, depth=2, width=2, ink="#55507c"
    )
    return puddle + beams + planks + ring


def _moonlight() -> str:
    """From edge to edge, so that neighbours make one patch; nearly opaque, as thin yellow over blue is mud."""
    glints = sparkle(19, 20, 0.8) + sparkle(102, 72, 0.65) + dots([(98, 19), (24, 74), (33, 13)], 1.8, WHITE)
    return fill(box(0, 0, 120, 96), "#ffd83f", 0.96) + blurred(fill(box(10, 9, 100, 78, 22), "#fff6b0"), 4) + glints


def _moonlight_next() -> str:
    spots = [(x, y) for x in range(18, 103, 14) for y in (9, 84)] + [(x, y) for x in (9, 111) for y in (21, 38, 55, 72)]
    return dots(spots, 4.2, GOLD.shade, 0.55) + dots(spots, 2.9, "#fff6b8")


def pictures() -> dict[str, Picture]:
    marks = {
        "pit": _pit(),
        "moon": _moon(),
        "bed": _bed(),
        "landing": _landing(),
        "moonlight": _moonlight(),
        "moonlight-next": _moonlight_next(),
    }
    icons = {
        f"icons/mark-{name}": Picture(96, 96, place(marks[name], 0, 10, 0.8)) for name in ("moon", "bed", "landing")
    }
    return icons | {f"marks/{name}": Picture(120, 96, body) for name, body in marks.items()}
