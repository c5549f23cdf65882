"""Loot to eat or to use once, each thing in a 160-pixel square."""

from sprites.art.cards.kit import (
    CANDLELIGHT,
    GINGER,
    HEART,
    WATER,
    fish,
    flame,
    glints,
    heart,
    inked,
    paw_print,
    twinkles,
)
from sprites.art.figures.features import blush, eyes, muzzle
from sprites.art.figures.materials import ROSE
from sprites.art.figures.pose import Pose
from sprites.art.scenery.shapes import LIME, cord, face, fan, glow
from sprites.art.svg import Picture, box, clip, ellipse, fill, gradient, line, mirrored, place, puff, shaded, star
from sprites.art.table.kit import SILVER, SNOW, dot, flat, gloss, gold_star, tube
from sprites.palette import BLUE, CREAM, GOLD, GREEN, INK, LEAF, PINK, PURPLE, RED, TEAL, WHITE


def _sardine() -> str:
    return inked(fish(78, 80, 1.42, 30))


def _fish_pair() -> str:
    return inked(fish(100, 78, 1.3, -54, TEAL, flip=True) + fish(60, 78, 1.3, 54))


def _fish_tin() -> str:
    well = box(22, 22, 116, 104, 18)
    catch = "".join(fish(x, 72, 0.92, 90) for x in (116, 80, 44))
    tin = shaded(box(12, 40, 136, 108, 24), RED, line("M10 128Q14 140 36 140H124Q146 140 150 128", GOLD.base, 4))
    tin += shaded(box(12, 13, 136, 120, 24), SILVER) + flat(well, "#d98a2c") + clip(well, catch) + line(well)
    lid = shaded(box(12, 103, 130, 24, 11), GOLD, gloss("M24 110h70") + line("M128 103q-8 12 0 24"), 5)
    return inked(place(tin + lid + tube(ellipse(150, 115, 7, 13), SILVER, 4), 4, 7, 0.91))


def _catnip() -> str:
    outline = "M0 0Q-20 4-21-12Q-25-20-18-25Q-19-34-11-37Q-8-46 0-50Q8-46 11-37Q19-34 18-25Q25-20 21-12Q20 4 0 0Z"
    veins = line("M0-2V-38M0-10l-11-8M0-10l11-8M0-23l-7-6M0-23l7-6", LIME.light, 2.4)
    sprout = shaded(outline, GREEN, veins, 4)
    blooms = "".join(
        shaded(puff(x, y, size, size * 0.7, 7), PURPLE, depth=3)
        for x, y, size in ((87, 48, 14), (90, 33, 11), (93, 20, 7))
    )
    sprig = (
        tube("M62 146Q80 110 87 50", LEAF, 7)
        + place(sprout, 68, 116, 1.1, -78)
        + place(sprout, 80, 120, 1.2, 92)
        + place(sprout, 78, 80, 0.92, -52)
        + place(sprout, 88, 82, 0.98, 66)
        + blooms
    )
    swirl = line("M12 12C-16 18-16-12 0-10C12-6 4 6-2 1", PINK.base, 4.5)
    return inked(sprig) + place(swirl, 24, 28, 1.1) + place(swirl, 136, 24, flip=True)


def _warm_milk() -> str:
    bowl = shaded("M12 96Q16 136 52 140L50 148H110L108 140Q144 136 148 96Z", BLUE, paw_print(80, 131, 0.8, WHITE), 6)
    milk = shaded(ellipse(80, 95, 68, 22), BLUE, depth=2) + shaded(
        ellipse(80, 95, 59, 16), SNOW, line("M58 96q22 8 44 0", SNOW.shade), -3
    )
    steam = mirrored(cord("M38 64q-12-10-2-20t-2-20", WHITE, 5, "#b8a4cc"), 80)
    return inked(bowl + milk + heart(80, 38, 1.4, PINK)) + steam


def _spare_candle() -> str:
    drips = flat(
        "M40 56H120V80Q114 90 108 80Q102 72 96 80Q88 86 82 78Q72 72 64 80Q62 98 53 94Q48 80 40 80Z",
        WHITE,
        2.4,
        CREAM.shade,
    )
    holder = tube(ellipse(134, 120, 12), TEAL, 6) + shaded(ellipse(76, 134, 60, 15), TEAL)
    stub = shaded(
        "M46 70Q46 62 56 62H102Q112 62 112 70V128Q80 142 46 128Z", CREAM, drips + paw_print(79, 110, 1.35, RED.base), 7
    )
    return glow(79, 44, 43, CANDLELIGHT, 0.9) + inked(holder + stub + line("M79 66v-10", INK, 4) + flame(79, 54, 1.5))


def _treasure_comic() -> str:
    cape = shaded("M38 80L16 118Q44 110 72 118L58 80Z", RED, depth=3)
    cat = cape + shaded(ellipse(47, 98, 11, 16), BLUE, dot(47, 98, 4, GOLD.base), 3)
    cat += shaded("M27 62L26 40L40 50H54L68 40L67 62Q74 86 47 86Q20 86 27 62Z", GINGER, depth=3) + face(47, 66, 0.5)
    burst = (
        flat(star(113, 64, 33, 0.68, 9), RED.base)
        + gold_star(113, 65, 19)
        + flat("M86 102H140V130H86Z", TEAL.light)
        + line("M96 112h32", WHITE, 4)
    )
    pages = shaded("M80 36Q50 18 16 28V126Q50 118 80 134Z", GOLD, cat, 2) + shaded(
        "M80 36Q110 18 144 28V126Q110 118 80 134Z", CREAM, burst, 2
    )
    return inked(shaded("M9 36H151V136Q110 130 90 143H70Q50 130 9 136Z", BLUE) + pages)


def _lucky_whisker() -> str:
    lobe = place(shaded(HEART, GREEN, line("M0 14V-3", LIME.light, 2.4), 3, 2.3), 0, -24, 1.25)
    clover = tube("M58 60Q62 104 86 124", LEAF, 6) + place(fan(lobe, (30, 120, 210, 300)), 60, 60)
    whisker = tube("M16 136C70 156 150 120 144 66C140 36 108 48 120 68C134 82 156 44 132 16", GOLD, 6)
    bow = mirrored(shaded("M0 0C-26-26-30 18 0 0Z", RED, depth=2), 0) + flat(ellipse(0, 0, 5), RED.base)
    return inked(clover + whisker + place(bow, 88, 130, 1.1, -20)) + glints((20, 112, 0.9), (112, 100, 0.9))


def _ninth_life() -> str:
    wing = shaded("M44 84Q24 80 10 56Q2 76 12 86Q6 98 20 102Q22 116 48 108Z", SNOW, line("M12 86l16 8", SNOW.shade), 3)
    ear = shaded("M36 64L36 24L70 46Z", RED, fill("M43 54V37L58 47Z", PINK.light), 3)
    body = shaded(
        "M80 146C6 96 22 42 56 42Q72 42 80 56Q88 42 104 42C138 42 154 96 80 146Z", RED, gloss("M42 68q2-12 13-15", 5), 7
    )
    features = face(80, 84, 1) + mirrored(line("M44 88l-10-2", INK, 2), 80)
    return inked(mirrored(place(wing, 2) + ear, 80) + body + features + tube(ellipse(80, 18, 21, 7), GOLD, 4))


def _zoomies() -> str:
    def leg(x: float, y: float, turn: float) -> str:
        return place(
            shaded(
                "M-8 26V8C-22-18 22-18 8 8V26Z", GINGER, dot(0, -3, 14, WHITE) + paw_print(0, -2, 0.55, PINK.base), 2
            ),
            x,
            y,
            1.15,
            turn,
        )

    tail = tube("M94 48C96 14 122 36 130 16", GINGER, 12) + line("M99 27l6 8M113 22l2 10", GINGER.shade, 4)
    ears = shaded("M38 44L38 14L62 34ZM62 36L80 13L88 40Z", GINGER, depth=3)
    coils = "".join(
        shaded(ellipse(x, y, rx, ry), WATER, line(f"M{x - rx * 0.7:.0f} {y}q{rx * 0.5:.0f} 9 {rx} 5", WHITE, 4), 4)
        for x, y, rx, ry in ((70, 140, 13, 9), (80, 124, 25, 13), (74, 103, 37, 16), (82, 80, 48, 18), (78, 54, 60, 20))
    )
    coils += place(eyes(Pose.IDLE, GOLD.base, 17), 72, 56, 1.05)
    return inked(tail + ears + leg(24, 110, -115) + leg(136, 112, 118) + coils) + line(
        "M22 142h22M104 144h24", WATER.shade, 4.5
    )


def _big_eyes() -> str:
    def plead(x: float) -> str:
        ball = (
            fill(ellipse(x, 86, 27, 31), INK)
            + gradient(ellipse(x, 89, 23, 25), INK, TEAL.light)
            + fill(ellipse(x, 84, 18, 20), INK)
        )
        tears = line(f"M{x - 20} 111q10 8 20 6q10 2 20-6", WATER.base, 5)
        return (
            ball
            + dot(x - 8, 73, 10.5, WHITE)
            + dot(x + 11, 97, 5, WHITE)
            + twinkles((x - 10, 99, 0.55), colour=WHITE)
            + tears
        )

    ear = shaded("M16 70L12 16L62 38Z", GINGER, fill("M23 52L21 28L44 40Z", ROSE), 3)
    head = shaded(
        "M80 30C130 30 151 60 151 94C151 132 120 146 80 146C40 146 9 132 9 94C9 60 30 30 80 30Z",
        GINGER,
        fill(ellipse(80, 134, 34, 24), CREAM.light),
        6,
    )
    brows = mirrored(line("M42 49q14 0 22-9", INK, 3.5), 80)
    return inked(
        mirrored(ear, 80)
        + head
        + plead(46)
        + plead(114)
        + brows
        + place(blush(42), 80, 126)
        + place(muzzle(Pose.IDLE, ROSE), 80, 120, 1.3)
    )


def pictures() -> dict[str, Picture]:
    drawings = {
        "sardine": _sardine(),
        "fish-pair": _fish_pair(),
        "fish-tin": _fish_tin(),
        "catnip": _catnip(),
        "warm-milk": _warm_milk(),
        "spare-candle": _spare_candle(),
        "treasure-comic": _treasure_comic(),
        "lucky-whisker": _lucky_whisker(),
        "ninth-life": _ninth_life(),
        "zoomies": _zoomies(),
        "big-eyes": _big_eyes(),
    }
    return {f"loot/{name}": Picture(160, 160, body) for name, body in drawings.items()}
