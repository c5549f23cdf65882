"""The winners' pedestals, the dice tray and the pet shop's awning."""

from sprites.art.svg import (
    Picture,
    blurred,
    box,
    ellipse,
    fill,
    line,
    mirrored,
    place,
    shaded,
    silhouette,
    sparkle,
    star,
)
from sprites.art.table.faces import imp
from sprites.art.table.kit import BAMBOO, BRONZE, PAPER, SILVER, blush, centred, dot, flat, flower, gloss, smile, tube
from sprites.art.table.things import coin
from sprites.palette import BLUE, CREAM, GOLD, GREEN, INK, LEAF, PINK, PURPLE, RED, TEAL, WHITE, WOOD, Material


def _fern(x: float, y: float, scale: float, turns: tuple[int, ...]) -> str:
    blade = shaded("M0 0Q-17-26 0-50Q17-26 0 0Z", LEAF, line("M0-6V-36", "#b9f27a", 2), 3, 2.5)
    return "".join(place(blade, x, y, scale, turn) for turn in turns)


def _carved_face(row: int, paint: Material) -> str:
    """One head of a totem post: a grin, then a sleeping bird, then a singer."""
    staring = mirrored(flat(ellipse(-9.5, 23, 7.5), CREAM.base, 2) + dot(-9, 23.5, 4) + dot(-10.5, 22, 1.4, WHITE), 0)
    dreaming = mirrored(line("M-16 26q6-8 12 0", INK, 2.6) + blush(-14, 34, 0.8), 0)
    grin = shaded("M-14 37Q0 40 14 37Q12 49 0 49T-14 37Z", CREAM, line("M-5 37v12M5 37v12", INK, 1.5), 1, 2)
    features = (
        staring + grin + flat("M0 27l4 8h-8Z", RED.base, 1.6),
        dreaming + shaded("M-8 34Q0 27 8 34L0 48Z", GOLD, depth=2, width=2),
        staring + smile(0, 35, 0.9) + mirrored(blush(-15, 37, 0.7), 0),
    )
    band = flat(box(-27, 0, 54, 11), (paint, TEAL)[row % 2].base, 2)
    return place(shaded(box(-23, 0, 46, 63, 9), WOOD, band, 4) + features[row], 43, 75 + 65 * row)


def _podium(height: int, metal: Material, paint: Material) -> Picture:
    floor = height - 26
    planks = line("".join(f"M{x} 70V{floor}" for x in range(90, 270, 40)), WOOD.shade, 2.5)
    front = shaded(box(26, 62, 288, floor - 56), WOOD, planks + fill(box(26, 62, 288, 18), WOOD.shade, 0.6))
    posts = mirrored("".join(_carved_face(row, paint) for row in range((floor - 70) // 65)), 170)
    plaque = flat(box(72, 81, 196, floor - 85, 12), metal.base) + shaded(
        box(77, 86, 186, floor - 95, 8), PAPER, depth=0, width=2, ink=metal.shade
    )
    zigzag = line(f"M16 {floor + 14}" + "l11-7 11 7" * 14, metal.shade, 2.5)
    plinth = shaded(box(10, floor, 320, 21, 8), metal, zigzag, 4)
    inlay = flat(ellipse(170, 34, 108, 16), paint.base, 2.5, metal.shade) + line(
        ellipse(170, 34, 97, 11.5), paint.light, 2
    )
    top = shaded(
        "M46 10H294Q302 10 306 16L330 56H10L34 16Q38 10 46 10Z", metal, inlay + gloss("M48 17H84M30 46l10-18", 3), 0
    )
    studs = "".join(flat(star(x, 65, 6), WHITE, 1.2, metal.shade) for x in range(50, 300, 40))
    lip = shaded(box(8, 54, 324, 21, 8), metal, studs, 4)
    garland = mirrored(_fern(36, floor + 10, 0.6, (-62, 66, -22)) + flower(36, floor + 5, 0.85, PINK), 170)
    return Picture(340, height, silhouette(front + posts + plaque + plinth + top + lip + garland))


def _tray() -> str:
    felt = box(21, 20, 278, 146, 20)
    hollow = blurred(line(box(21, 22, 284, 156, 20), "#0c4f5f", 14, 0.55), 4)
    seam = f'<g stroke-dasharray="7 8">{line(box(34, 34, 252, 120, 12), TEAL.light, 2, 0.5)}</g>'
    cloth = shaded(
        felt,
        Material("#1ea3a6", "#2bc7b8", TEAL.base),
        hollow + seam + sparkle(54, 54, 0.9, "#b8fff0") + sparkle(268, 134, 0.7, "#b8fff0"),
        0,
    )
    rim = shaded(
        box(4, 4, 312, 182, 32),
        WOOD,
        gloss("M40 11H130", 3) + line("M170 12h70M70 176h90M200 175h40", WOOD.shade, 2, 0.6),
        6,
        4.5,
    )
    studs = "".join(flat(ellipse(x, y, 4), GOLD.base, 2) for x in (19, 301) for y in (19, 169))
    return rim + cloth + studs


def _awning() -> str:
    stripes = ""
    for index in range(13):
        paint = CREAM if index % 2 else Material("#ff7f9e", "#ee4f7c", "#bd3368")
        top, hem = 82 + 72 * index, 17 + 82 * index
        stripes += shaded(f"M{top} 142h72L{hem + 82} 222h-82Z", paint, depth=0)
        stripes += shaded(f"M{hem} 222h82v14q0 34-41 34t-41-34Z", paint._replace(light=paint.base), depth=6)
    return stripes + tube("M16 222H1084", GOLD, 6)


def _bunting() -> str:
    pennants = [
        (112, 79, 16, TEAL),
        (172, 95, 12, GOLD),
        (232, 106, 9, BLUE),
        (292, 114, 6, GREEN),
        (352, 119, 3, PURPLE),
    ]
    flags = "".join(
        place(shaded("M-19 0H19L0 34Z", paint, depth=3), x, y - 22, turn=turn) for x, y, turn, paint in pennants
    )
    pole = tube("M70 146V44", BAMBOO, 9) + shaded(ellipse(70, 36, 12), GOLD, depth=3)
    return line("M70 45Q220 98 440 98L480 130") + flags + pole


def _stall() -> str:
    wing = shaded(
        "M490 130Q470 66 410 62Q422 80 414 98Q434 98 436 116Q454 112 458 136Z",
        Material("#e070c0", "#b8449c", "#85307c"),
        line("M480 120Q460 86 424 72M470 122L440 108", "#85307c", 2.5),
        4,
    )
    hand = shaded(box(466, 126, 44, 32, 15), PURPLE, line("M481 144v14M495 144v14", INK, 2.5), 4)
    ridge = tube("M70 142H1030", BAMBOO, 14) + line(
        "".join(f"M{x} 136v12" for x in range(130, 1000, 105)), BAMBOO.shade, 3
    )
    trimmings = _fern(72, 150, 1.1, (-84, -46, 50)) + flower(72, 146, 1.4, GOLD._replace(base=WHITE))
    coins = centred(coin(), 394, 152, 0.5, -12) + centred(coin(), 706, 152, 0.5, 12)
    keeper = mirrored(_bunting() + wing, 550) + centred(imp(), 550, 76, 1.62)
    return silhouette(keeper + _awning() + ridge + mirrored(hand + trimmings, 550) + coins)


def pictures() -> dict[str, Picture]:
    return {
        "furniture/podium-1": _podium(300, GOLD, RED),
        "furniture/podium-2": _podium(230, SILVER, BLUE),
        "furniture/podium-3": _podium(170, BRONZE, GREEN),
        "furniture/tray": Picture(320, 190, _tray()),
        "furniture/stall": Picture(1100, 300, _stall()),
    }
