"""The map editor's tools, and the parts of its pair of scales."""

from sprites.art.svg import Picture, box, ellipse, fill, line, mirrored, place, shaded, silhouette, sparkle, star
from sprites.art.table.kit import SHADOW, SILVER, SNOW, blush, dot, eye, flat, gloss, gold_star, icons, smile, tube
from sprites.palette import BLUE, GOLD, INK, ORANGE, PINK, PURPLE, RED, TEAL, WHITE, WOOD


def _eraser() -> str:
    sleeve = fill(box(-4, -30, 60, 60), BLUE.base) + fill(box(-4, 9, 60, 30), BLUE.shade) + line("M-4-22V22", INK, 2.6)
    rubber = shaded(box(-39, -20, 78, 40, 11), PINK, sleeve + fill(star(17, -3, 10), WHITE) + gloss("M-29-11H-13"), 7)
    crumbs = "".join(
        flat(ellipse(x, y, r, r * 0.8), PINK.light, 2) for x, y, r in ((56, 84, 4), (69, 80, 3), (79, 85, 2.6))
    )
    return place(rubber, 47, 44, 1.02, -36) + crumbs


def _butterfly() -> str:
    """Alike on both sides of a dotted line, as the mirror paints."""
    upper = shaded(
        "M46 48Q40 12 14 12Q2 16 7 36Q14 54 46 52Z", PINK, dot(21, 29, 7.5, GOLD.light) + dot(34, 42, 3, WHITE), 4
    )
    lower = shaded("M46 52Q14 48 14 70Q18 86 32 82Q45 76 46 52Z", TEAL, dot(28, 68, 5.5, WHITE), 3)
    feeler = line("M46 28Q43 14 37 10", INK, 2.6) + dot(37, 10, 3.4)
    body = shaded(box(42.5, 36, 11, 40, 5.5), PURPLE, depth=2, width=2.5) + shaded(
        ellipse(48, 32, 8), PURPLE, depth=2, width=2.5
    )
    return mirrored(lower + upper + feeler, 48) + body + mirrored(dot(45, 31.5, 1.7, WHITE), 48)


def _wand() -> str:
    face = dot(-5, 0, 2.3) + dot(5, 0, 2.3) + line("M-3 5q3 3 6 0", INK, 2)
    glints = "".join(
        place(flat("M0-10Q2-2 10 0Q2 2 0 10Q-2 2-10 0Q-2-2 0-10Z", colour, 2.4), x, y, size)
        for x, y, size, colour in ((18, 26, 1.1, PINK.light), (80, 74, 1, TEAL.light), (54, 82, 0.65, WHITE))
    )
    stick = tube("M14 83L52 43", SNOW, 9) + line("M20 71l7 6M29 62l7 6M38 52l7 6", PINK.base, 4)
    return stick + gold_star(61, 35, 30, 16) + place(face, 61, 34, turn=16) + glints


def _spade() -> str:
    blade = shaded("M-19 6H19V26Q17 42 0 49Q-17 42-19 26Z", RED, gloss("M-11 14V26") + line("M0 6V26", RED.shade, 4), 4)
    return place(
        tube("M0-26V8", GOLD, 8) + tube("M-11-42H11Q11-27 0-26Q-11-27-11-42Z", GOLD, 5) + blade, 49, 46, 0.98, 36
    )


def _missing() -> str:
    """A dashed frame around a square that the wand would fill."""
    frame = box(7, 7, 106, 82, 16)
    return (
        fill(frame, WHITE, 0.35)
        + f'<g stroke-dasharray="11 12">{line(frame, PURPLE.shade, 7) + line(frame, WHITE, 3.5)}</g>'
    )


def _post() -> str:
    """The beam turns on (130, 90). Its face is that of a friendly totem."""
    foot = shaded(
        "M20 500Q20 452 80 448H180Q240 452 240 500Q130 524 20 500Z", PURPLE, gloss("M44 480q6-16 30-18"), 8, 4
    )
    bands = "".join(shaded(box(94, y, 72, 22, 11), TEAL, depth=4, width=3.5) for y in (170, 420))
    grain = line("M120 210q-5 70 0 120M142 270q5 60 0 130", WOOD.shade, 3, 0.6)
    pole = shaded("M110 100H150L158 452H102Z", WOOD, grain, 8, 4)
    return fill(ellipse(134, 506, 124, 20), SHADOW, 0.22) + silhouette(pole + foot + bands + gold_star(130, 482, 21))


def _hub() -> str:
    face = eye(42, 58, 0.95) + eye(78, 58, 0.95) + blush(28, 74, 1.2) + blush(92, 74, 1.2) + smile(60, 74, 1.1)
    return silhouette(shaded(ellipse(60, 62, 52), GOLD, gloss("M24 44q8-18 26-22", 5), 7, 4) + face)


def _beam() -> str:
    """It turns on its middle, and the pans hang 270 to either side."""
    arm = tube("M310 100Q200 70 130 96Q80 114 40 100", GOLD, 20) + shaded(
        ellipse(40, 100, 19), RED, gloss("M31 95q3-6 9-6"), 4, 4
    )
    needle = shaded("M296 80L310 8L324 80Z", ORANGE, depth=4, width=4)
    return silhouette(needle + mirrored(arm, 310))


def _chains() -> str:
    return mirrored(tube("M130 10L20 232", SILVER, 4), 130) + shaded(
        ellipse(130, 232, 116, 22), TEAL, depth=-5, width=4
    )


def _pan() -> str:
    """The front of the bowl, which is drawn over whoever stands in it."""
    studs = "".join(sparkle(130 + 44 * n, 272 - 4 * n * n, 0.9, GOLD.light) for n in range(-2, 3))
    return silhouette(shaded("M14 232Q130 270 246 232Q232 296 130 296Q28 296 14 232Z", TEAL, studs, 7, 4))


def pictures() -> dict[str, Picture]:
    return icons({"eraser": _eraser(), "mirror": _butterfly(), "wand": _wand(), "spade": _spade()}) | {
        "marks/missing": Picture(120, 96, _missing()),
        "furniture/scales-post": Picture(260, 530, _post()),
        "furniture/scales-hub": Picture(120, 124, _hub()),
        "furniture/scales-beam": Picture(620, 200, _beam()),
        "furniture/scales-chains": Picture(260, 304, _chains()),
        "furniture/scales-pan": Picture(260, 304, _pan()),
    }
