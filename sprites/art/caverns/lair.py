"""The boss's theatre of a hall, and the curtain that opens on it."""

from itertools import pairwise

from sprites.art.caverns.kit import CANDLELIGHT, CAT_HEAD, FISH, MINT, VELVET, paw_print, squashed, stitches
from sprites.art.caverns.props import candle, candles, crystals, cushion, yarn
from sprites.art.scenery.shapes import ROSE, cord, fan, footing, glow
from sprites.art.svg import (
    Picture,
    box,
    clip,
    ellipse,
    fill,
    gradient,
    line,
    mirrored,
    place,
    polygon,
    shaded,
    sparkle,
)
from sprites.art.table.kit import flat, tube
from sprites.palette import BLUE, GOLD, GOLD_INK, INK, PURPLE, TEAL, WHITE, Material

_MARBLE = Material("#f0c4cc", "#d49cbc", "#a46ca0")


def _tassel(x: float, y: float, scale: float = 1) -> str:
    skirt = shaded("M-6 8H6L12 36Q0 41-12 36Z", GOLD, line("M-4 20l-1 18M4 20l1 18", GOLD.shade, 1.8), 2, 2.2)
    return place(skirt + shaded(ellipse(0, 5, 8), GOLD, depth=2, width=2.2), x, y, scale)


def _wall() -> str:
    courses = "".join(
        box(column * 80 - 40 * (row % 2) + 3, row * 40 + 3, 74, 34, 8) for row in range(10) for column in range(16)
    )
    arch = "M450 400V260Q450 110 600 110T750 260V400Z"
    rays = place(fan(fill("M0 0L-26-300H26Z", "#fff0b8", 0.22), range(-80, 81, 20)), 600, 390)
    apse = line(arch, INK, 26) + line(arch, GOLD.shade, 20) + line(arch, GOLD.base, 12)
    apse += gradient(arch, "#d9648a", "#ffc078") + clip(arch, rays) + line(arch)
    crest = place(shaded(CAT_HEAD, GOLD, paw_print(0, 2, 1, GOLD.shade), 4, 3.6), 600, 112, 0.8)
    stone = gradient(box(0, 0, 1200, 402), "#5f3a84", "#9c5890") + fill(courses, WHITE, 0.06)
    skirting = shaded(box(-10, 376, 1220, 26), _MARBLE, depth=3)
    return stone + glow(600, 300, 400, "#ff9f80", 0.45) + skirting + apse + crest


def _column(x: int) -> str:
    """Wound with rope, like a scratching post."""
    rope = line("".join(f"M{x - 26} {y}l52-9" for y in range(230, 380, 11)), "#b9824c", 2)
    winding = shaded(box(x - 26, 222, 52, 150, 5), Material("#ffe3a8", "#eec080", "#c8905c"), rope, 5, 2.5)
    shaft = shaded(box(x - 23, 0, 46, 390), _MARBLE, line(f"M{x - 9} 0V390M{x + 7} 0V390", _MARBLE.shade, 2.5), 7)
    rings = "".join(shaded(box(x - 31, y, 62, 13, 6), GOLD, depth=3, width=2.5) for y in (212, 368))
    return shaft + winding + rings + shaded(box(x - 38, 380, 76, 28, 6), _MARBLE)


def _banner(x: int) -> str:
    emblem = place(flat(FISH, GOLD.base, 2, GOLD_INK), 0, 182, 1.25, 90)
    trim = line("M-27 60V236L0 256L27 236V60", GOLD.base, 2.5)
    return place(shaded("M-36 40H36V240L0 268L-36 240Z", TEAL, trim + emblem) + _tassel(0, 266, 0.6), x)


def _candelabrum() -> str:
    stand = tube("M0-10V-150M-42-150Q-42-112 0-112T42-150", GOLD, 6) + shaded(ellipse(0, -76, 10), GOLD, depth=3)
    cups = "".join(
        place(candle(34) + shaded("M-17-3H17Q14 9 0 9T-17-3Z", GOLD, depth=2, width=2.5), x, y, 0.85)
        for x, y in ((-42, -150), (0, -160), (42, -150))
    )
    foot = shaded("M-30 0Q-26-14-6-22H6Q26-14 30 0Q0 9-30 0Z", GOLD, depth=3)
    return glow(0, -190, 130, CANDLELIGHT, 0.5) + footing(40) + stand + foot + cups


def _floor() -> str:
    def corner(column: int, y: int) -> tuple[float, float]:
        return 600 + column * (y - 130) * 0.27, y

    rows = (400, 428, 464, 512, 580, 675)
    checks = "".join(
        polygon([corner(column, far), corner(column + 1, far), corner(column + 1, near), corner(column, near)])
        for row, (far, near) in enumerate(pairwise(rows))
        for column in range(-10 + row % 2, 10, 2)
    )
    paving = gradient(box(0, 400, 1200, 275), "#eeb08c", "#cf8880") + fill(checks, "#a05c88", 0.35)
    prints = fan(paw_print(0, -392, 1, GOLD.base, 90), range(0, 360, 12))
    fringe = stitches(ellipse(0, 0, 450), GOLD.light, 14, dash=16)
    weave = flat(ellipse(0, 0, 440), VELVET.shade, 7) + line(ellipse(0, 0, 426), GOLD.base, 7) + prints
    field = flat(ellipse(0, 0, 356), "#c8405c", 8, GOLD.base) + stitches(ellipse(0, 0, 330), "#ff9c8c", 4, dash=14)
    rug = squashed(
        fringe + weave + field + glow(0, 0, 320, "#ff9470", 0.5) + paw_print(0, 0, 7, "#ffb080", opacity=0.22),
        600,
        540,
        0.26,
    )
    return paving + line("M0 401H1200") + rug


def _drapes() -> str:
    folds = "M30 0Q40 220 20 360Q34 500 20 640M80 0Q84 230 36 360Q64 500 56 640M130 0Q126 240 52 360Q96 500 92 640"
    pleats = line(folds, VELVET.shade, 11, 0.7) + place(line(folds, "#ff8c88", 6, 0.55), 17)
    drape = shaded("M-20-10H186Q180 250 72 360Q128 480 128 600Q100 618 70 606Q30 622-20 608Z", VELVET, pleats, 8, 3.5)
    tie = tube("M-6 346Q36 378 76 358", GOLD, 9) + cord("M72 362v26", GOLD.base, 3) + _tassel(72, 386, 1.2)
    swags = ""
    for left in (0, 200, 400):
        creases = line(f"M{left} 4q100 66 200 0M{left + 20} -4q80 40 160 0", VELVET.shade, 5, 0.7)
        swags += shaded(f"M{left} -10V26q100 84 200 0V-10Z", VELVET, creases) + tube(
            f"M{left} 26q100 84 200 0", GOLD, 5
        )
    return mirrored(drape + tie + swags, 600) + "".join(_tassel(x, 22) for x in range(200, 1200, 200))


def _hall() -> str:
    wing = _banner(286) + _column(384) + place(_candelabrum(), 200, 440)
    hoard = place(crystals(MINT), 300, 414, 0.95) + place(crystals(ROSE), 900, 414, 0.95)
    hoard += (
        place(cushion(PURPLE), 1066, 470, 0.9) + place(yarn(BLUE), 1066, 450, 0.7) + place(yarn(TEAL), 136, 476, 0.7)
    )
    glints = "".join(sparkle(x, y, 0.8, GOLD.light) for x, y in ((446, 130), (770, 160), (230, 130), (980, 150)))
    footlights = mirrored(glow(60, 600, 110, CANDLELIGHT, 0.45) + place(candles(), 66, 662), 600)
    return _wall() + _floor() + mirrored(wing, 600) + hoard + glints + _drapes() + footlights


def _curtain() -> str:
    """Its two edges match, so that either half can be this one, mirrored or not."""
    tones = ((0, "#861e42"), (0.14, VELVET.base), (0.42, "#f7636c"), (0.7, VELVET.base), (1, "#861e42"))
    stops = "".join(f'<stop offset="{offset}" stop-color="{colour}"/>' for offset, colour in tones)
    cloth = f'<linearGradient id="pleat">{stops}</linearGradient>' + fill(box(0, 0, 600, 675), VELVET.shade)
    for left, right in pairwise((0, 70, 156, 222, 310, 380, 446, 530, 600)):
        width, middle = right - left, (left + right) / 2
        hem = f"M{left} 596q{width / 2} 20 {width} 0"
        cloth += fill(box(left, 0, width, 675), "url(#pleat)") + line(f"M{left} 0V675", "#6c1a3c", 3, 0.6)
        cloth += "".join(
            paw_print(middle, y, 0.6, GOLD.light, opacity=0.16) for y in range(120 + width % 7 * 14, 520, 120)
        )
        cloth += (
            line(hem, GOLD.shade, 9) + place(line(hem, GOLD.base, 5), 0, -1) + paw_print(middle, 570, 0.75, GOLD.base)
        )
        cloth += shaded(
            f"M{left} 630q{width / 2} 20 {width} 0V690H{left}Z",
            GOLD,
            line("".join(f"M{x} 646v30" for x in range(left + 6, right, 8)), GOLD.shade, 2.4),
            2,
            2.5,
            GOLD_INK,
        )
    return cloth + gradient(box(0, 0, 600, 260), "#3b234099", "#3b234000")


def pictures() -> dict[str, Picture]:
    return {"caverns/lair": Picture(1200, 675, _hall()), "caverns/curtain": Picture(600, 675, _curtain())}
