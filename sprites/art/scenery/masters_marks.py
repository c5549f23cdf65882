"""What lies flat on the islands of the rumble and the raid."""

from sprites.art.scenery.shapes import OLD_WOOD, cord, dots, scallops
from sprites.art.svg import Picture, box, clip, ellipse, fill, gradient, line, place, puff, shaded, sparkle
from sprites.palette import CREAM, GOLD, INK, WHITE, Material

CRESCENT = "M7-23A24 24 0 1 0 23 8A19 19 0 0 1 7-23Z"
_EARTH = Material("#e0a56a", "#bf7d4a", "#8f5538")
_MOONSTONE = Material("#eef1ff", "#cbd2f5", "#9aa3dc")
_WICKER = Material("#ffdf9e", "#eebb6c", "#c98a48")
_CUSHION = Material("#ffc4d6", "#ff9fbb", "#ec739c")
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
    ink = "#8a4f38"
    weave = line("".join(f"M{x} 40l-7 52" for x in range(14, 120, 9)), _WICKER.shade, 1.8)
    basket = shaded("M9 46V56A51 33 0 0 0 111 56V46Z", _WICKER, weave, 2, 2.4, ink)
    plait = line(puff(60, 45, 43, 27, 18), _WICKER.shade, 1.6)
    rim = shaded(ellipse(60, 45, 52, 35), _WICKER, plait, 2, 2.4, ink)
    paw = fill(ellipse(60, 51, 10, 6.5), CREAM.light) + dots(
        [(46, 43), (55, 38), (65, 38), (74, 43)], 4.2, CREAM.light, 1, 0.8
    )
    return basket + rim + shaded(puff(60, 46, 38, 23, 10, 0.31), _CUSHION, paw, 3, 2.2, "#b8507c")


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
    return fill(box(0, 0, 120, 96), "#ffe36e", 0.9) + fill(box(4, 4, 112, 86, 14), "#fff0a0", 0.6) + glints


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
    return {f"marks/{name}": Picture(120, 96, body) for name, body in marks.items()}
