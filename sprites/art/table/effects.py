"""What flies, bursts and hovers over the board for a moment."""

import math

from sprites.art.svg import (
    Picture,
    blurred,
    box,
    ellipse,
    fill,
    line,
    place,
    polygon,
    puff,
    shaded,
    silhouette,
    sparkle,
    star,
)
from sprites.art.table.kit import FLAME, SNOW, dot, flat, gloss, gold_star
from sprites.palette import BLUE, BROWN, GOLD, GREEN, ORANGE, PINK, PURPLE, RED, WHITE


def flying_fireball() -> str:
    flames = (
        "M84 11C62 9 52 19 28 13Q32 24 45 28Q26 29 7 40Q24 50 43 51Q36 59 26 66C52 62 62 71 84 69A29 29 0 0 0 84 11Z"
    )
    heat = fill("M85 18Q68 17 52 23L62 32Q46 34 32 40Q46 46 61 47L52 57Q68 62 85 62A22 22 0 0 0 85 18Z", ORANGE.base)
    core = fill("M87 24Q77 24 69 29L73 34L56 40L73 46L70 52Q78 56 87 56A16 16 0 0 0 87 24Z", GOLD.light)
    return shaded(flames, FLAME, heat + core + dot(90, 39, 8.5, WHITE), 4)


def _burst(scale: float) -> str:
    reaches = [74, 42, 62, 40, 75, 45, 60, 39, 73, 44, 66, 40, 75, 43, 58, 41, 72, 44, 64, 40, 70, 42]
    spikes = [(index * math.tau / len(reaches) + 0.2, reach * scale) for index, reach in enumerate(reaches)]
    return polygon((80 + reach * math.sin(angle), 80 - reach * math.cos(angle)) for angle, reach in spikes)


def _pow() -> str:
    burst = shaded(_burst(0.98), FLAME, fill(_burst(0.78), GOLD.base) + fill(_burst(0.5), WHITE), 4)
    return silhouette(burst + gold_star(26, 26, 12, -15) + gold_star(140, 128, 11, 20))


def _smoke() -> str:
    ink = "#8d86b4"
    curls = line("M40 58q-2-16 14-16M78 36q14-4 18 10M62 80q12 9 24-2", "#c5c1e2", 3.5)
    wisps = "".join(
        shaded(ellipse(x, y, size), SNOW, depth=2, ink=ink) for x, y, size in [(14, 99, 8), (126, 20, 7), (123, 103, 5)]
    )
    return shaded(puff(70, 60, 48, 38, 8, 0.3), SNOW, curls, 8, 3.5, ink) + wisps


def _glue() -> str:
    splat = (
        "M30 24Q34 10 43 12Q48 14 48 22Q70 14 92 22Q93 11 100 12Q108 14 108 25Q132 22 131 35Q129 42 116 43"
        "Q124 57 106 57Q98 56 92 53Q84 66 66 63Q56 61 52 54Q26 62 24 52Q24 47 28 44Q8 44 9 34Q12 24 30 24Z"
    )
    shine = fill(ellipse(70, 37, 32, 10), PURPLE.shade, 0.55) + gloss(
        "M17 33q4-4 12-3M38 21l3-3M62 56q7 3 14 0M112 31h9", 3
    )
    drops = "".join(
        shaded(ellipse(x, y, 5.5, 4), PURPLE, depth=1.5, width=2) for x, y in [(11, 57), (129, 58), (122, 12)]
    )
    return silhouette(shaded(splat, PURPLE, shine, 4, 2.5), extra=1.2) + drops


def _bubble() -> str:
    tail = flat(ellipse(42, 98.5, 4, 3.5), WHITE, 2.5) + flat(ellipse(50, 90, 7, 6), WHITE, 2.5)
    return tail + flat(puff(48, 46, 40, 39.5, 14, 0.1), WHITE, 3)


def _rock() -> str:
    veins = "M14 30L27 31L34 21L32 10M27 31L34 41L29 54M34 41L46 37L54 41M46 37L45 24"
    lava = line(veins, FLAME.base, 6) + line(veins, GOLD.light, 2.4)
    stone = shaded("M23 13L41 12L52 24L52 41L40 52L22 51L12 39L13 24Z", BROWN, lava, 4)
    return blurred(dot(32, 32, 25, "#ff8a2a"), 2.2) + stone


def _rays() -> str:
    fade = (
        '<radialGradient id="fade" gradientUnits="userSpaceOnUse" cx="300" cy="300" r="296">'
        '<stop stop-color="#fff" stop-opacity=".9"/><stop offset=".5" stop-color="#fff" stop-opacity=".5"/>'
        '<stop offset="1" stop-color="#fff" stop-opacity="0"/></radialGradient>'
    )
    beams = "".join(place(fill("M0 0L-36-300H36Z", WHITE), 300, 300, turn=turn * 360 / 14) for turn in range(14))
    mask = dot(300, 300, 296, WHITE, 0.25) + blurred(beams, 1.5) + blurred(dot(300, 300, 70, WHITE), 20)
    glow = fill(ellipse(300, 300, 296), "url(#fade)")
    return f'{fade}<mask id="beams">{mask}</mask><g mask="url(#beams)">{glow}</g>'


def pictures() -> dict[str, Picture]:
    pointer = shaded(
        "M22 7H42Q45 7 45 10V32H54Q60 33 56 38L35 64Q32 67 29 64L8 38Q4 33 10 32H19V10Q19 7 22 7Z",
        GOLD,
        gloss("M25 13V33", 3.5),
        4,
    )
    effects = {
        "fireball": Picture(120, 80, silhouette(flying_fireball(), extra=1.2)),
        "pow": Picture(160, 160, _pow()),
        "puff": Picture(140, 120, _smoke()),
        "sparkle": Picture(
            48, 48, blurred(dot(24, 24, 10, GOLD.light), 4) + sparkle(24, 24, 2.3, GOLD.light) + sparkle(24, 24, 1.8)
        ),
        "star": Picture(48, 48, silhouette(gold_star(24, 26, 20), extra=1)),
        "glue": Picture(140, 70, _glue()),
        "pointer": Picture(64, 72, silhouette(pointer)),
        "bubble": Picture(96, 104, _bubble()),
        "rock": Picture(64, 64, _rock()),
        "rays": Picture(600, 600, _rays()),
        "card-rays": Picture(216, 216, place(_rays(), scale=0.36)),  # the large ones take two frames to decode
    }
    confetti = [
        (box(3, 7, 18, 10, 2), RED),
        (star(12, 13, 11), GOLD),
        (ellipse(12, 12, 8), BLUE),
        ("M12 3L21 20H3Z", GREEN),
        ("M2 13Q7 2 13 8Q16 11 19 5L22 11Q17 22 11 16Q8 13 5 19Z", PINK),
    ]
    for index, (shape, paint) in enumerate(confetti):
        effects[f"confetti-{index}"] = Picture(24, 24, shaded(shape, paint, depth=2, width=0))
    return {f"effects/{name}": picture for name, picture in effects.items()}
