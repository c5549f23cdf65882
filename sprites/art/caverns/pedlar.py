"""The mouse who keeps the travelling shop, and the patchwork awning of his stall."""

from sprites.art.caverns.counters import fish
from sprites.art.caverns.kit import BEANS, FISH, HEART, paw_print, stitches
from sprites.art.caverns.props import lantern, yarn
from sprites.art.scenery.shapes import OLD_WOOD, cord, dots, eye, glow
from sprites.art.svg import Picture, box, ellipse, fill, line, mirrored, place, shaded, silhouette, star
from sprites.art.table.kit import blush, centred, flat, tube
from sprites.palette import BLUE, CREAM, GOLD, GREEN, INK, ORANGE, PINK, PURPLE, RED, TEAL, WHITE, WOOD, Material

_FUR = Material("#eee6f2", "#c9bdd8", "#9f90b8")
_PATCHES = (TEAL, GOLD, PURPLE, CREAM, RED, BLUE, ORANGE)


def mouse_head(weight: float = 2.4) -> str:
    ear = shaded(ellipse(-33, -22, 21), _FUR, fill(ellipse(-33, -21, 13.5), "#ffb0c4"), 3, weight)
    cheeks = fill(ellipse(0, 18, 17, 13), WHITE, 0.8) + mirrored(blush(-24, 12), 0)
    head = shaded("M0-28C24-28 36-8 36 7C36 22 16 29 0 29S-36 22-36 7C-36-8-24-28 0-28Z", _FUR, cheeks, 4, weight)
    snout = (
        flat(box(-4, 16, 8, 8, 2), WHITE, 1.6)
        + line("M-10 14q5 6 10-1q5 7 10 1", INK, 2)
        + flat(ellipse(0, 9, 5, 3.6), BEANS, 1.8)
    )
    whiskers = mirrored(line("M-29 10l-15-3M-28 16l-14 3", INK, 1.5), 0)
    return mirrored(ear, 0) + head + eye(-14, 0) + eye(14, 0) + snout + whiskers


def _keeper() -> str:
    hat = shaded("M-17-22Q-18-46 0-45Q18-46 17-22Z", GREEN, flat(box(-20, -31, 40, 7), RED.base, 1.6), 3, 2.2)
    brim = shaded(ellipse(0, -23, 24, 4.5), GREEN, depth=2, width=2.2)
    plume = shaded("M9-28Q8-48 27-49Q27-32 9-28Z", GOLD, depth=1, width=1.8)
    tail = cord("M30 46Q70 48 66 24T80 8", "#ffb0c4", 3)
    coat = shaded("M-36 50Q-34 20 0 20T36 50Z", TEAL, depth=3, width=2.2)
    scarf = shaded("M-22 22H22Q18 36 0 42Q-18 36-22 22Z", RED, dots([(-9, 32), (0, 36), (9, 32)], 1.6, WHITE), 2, 2)
    return place(tail + coat + scarf + mouse_head() + place(hat + plume + brim, turn=-6), 550, 81, 1.4)


def _pattern(index: int, x: float, y: float, colour: str) -> str:
    patterns = (
        paw_print(0, 0, 0.8, colour),
        dots([(across, down) for across in (-24, 0, 24) for down in (-13, 13)], 5, colour),
        place(fill(HEART, colour), scale=0.8),
        line("M-50-12H50M-50 12H50M-16-40V40M16-40V40", colour, 7, 0.6),
        fill(FISH, colour),
        fill(star(0, 1, 17), colour),
    )
    return place(patterns[index % len(patterns)], x, y)


def _awning() -> str:
    cloth = ""
    for index in range(13):
        top, hem = 82 + 72 * index, 17 + 82 * index
        paint, flap = _PATCHES[index % 7], _PATCHES[(index + 3) % 7]
        motif = _pattern(index, (top + hem) / 2 + 40, 188, PINK.base if paint is CREAM else CREAM.light)
        cloth += shaded(f"M{top} 142h72L{hem + 82} 222h-82Z", paint, motif, 0)
        sewn = stitches(f"M{hem + 9} 232q0 29 32 29t32-29", ORANGE.shade if flap is CREAM else WHITE, 2, 0.85, 5)
        cloth += shaded(f"M{hem} 222h82v14q0 34-41 34t-41-34Z", flap._replace(light=flap.base), sewn, 4)
    tacks = "".join(
        f"M{82 + 72 * seam + (10 * seam - 65) * down / 80 - 5:.1f} {142 + down}h10"
        for seam in range(1, 13)
        for down in (22, 40, 58)
    )
    return cloth + line(tacks, INK, 2) + tube("M16 222H1084", WOOD, 6)


def _lantern_pole() -> str:
    string = line("M112 30Q270 96 470 84L500 130", INK, 2.5)
    paper = "".join(
        shaded(ellipse(x, y + 18, 17, 15), paint, line(ellipse(x, y + 18, 8, 15), WHITE, 1.6, 0.6), 3, 2.4)
        + flat(box(x - 7, y - 1, 14, 6, 2), WOOD.shade, 2)
        for x, y, paint in ((190, 57, PINK), (262, 73, GOLD), (334, 83, TEAL), (406, 86, ORANGE))
    )
    return string + paper + tube("M116 146V44Q116 14 86 14Q60 14 58 32", OLD_WOOD, 7) + place(lantern(), 58, 30, 1.1)


def _stall() -> str:
    ridge = tube("M70 142H1030", OLD_WOOD, 13)
    hand = shaded(
        box(490, 128, 32, 24, 11),
        Material("#ffdbe4", "#ffb0c4", "#e886a4"),
        line("M501 143v9M511 143v9", INK, 2),
        3,
        2.6,
    )
    wares = place(yarn(BLUE), 440, 142, 0.66, flip=True) + centred(fish(), 700, 150, 0.52, -20)
    halos = mirrored(glow(58, 82, 57, "#ffd470", 0.8), 550)
    return halos + silhouette(
        mirrored(_lantern_pole(), 550) + _keeper() + _awning() + ridge + mirrored(hand, 550) + wares
    )


def pictures() -> dict[str, Picture]:
    return {"furniture/pedlar": Picture(1100, 300, _stall())}
