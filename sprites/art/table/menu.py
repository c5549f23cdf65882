"""Icons for menus and settings."""

import math

from sprites.art.caverns.kit import question_curl
from sprites.art.svg import Picture, box, ellipse, fill, line, mirrored, place, polygon, puff, shaded, star
from sprites.art.table.kit import (
    FLAME,
    NIGHT,
    SILVER,
    SNOW,
    blush,
    centred,
    dot,
    eye,
    flat,
    gloss,
    gold_star,
    icons,
    tube,
)
from sprites.palette import (
    BLUE,
    BROWN,
    CREAM,
    GOLD,
    GREEN,
    INK,
    LEAF,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SKIN,
    TEAL,
    WHITE,
    WOOD,
)


def _die() -> str:
    sides = fill("M48 46L92 22V96H48Z", CREAM.shade) + fill("M48 46L4 22V96H48Z", CREAM.base)
    edges = line("M12 27L48 46L84 27M48 46V90", "#c9a276", 2.5)
    spots = fill(ellipse(48, 26, 11, 6.5), FLAME.base)
    spots += "".join(fill(ellipse(x, y, 5, 6.2), BLUE.shade) for x, y in [(21, 47), (37, 70)])
    spots += "".join(fill(ellipse(x, y, 4.2, 5.4), PURPLE.shade) for x, y in [(57, 73), (67, 59), (77, 45)])
    cube = "M42 8Q48 5 54 8L81 22Q86 25 86 31V65Q86 71 81 74L54 89Q48 92 42 89L15 74Q10 71 10 65V31Q10 25 15 22Z"
    return shaded(cube, SNOW, sides + edges + spots, 0)


def _book() -> str:
    pages = shaded(box(20, 16, 62, 70, 7), CREAM, depth=3) + flat("M54 76H66V92L60 87L54 92Z", GOLD.base)
    cover = shaded(box(16, 7, 66, 69, 8), RED, fill(box(14, 5, 14, 74), RED.shade) + gold_star(54, 42, 18), 4)
    return centred(pages + cover + "".join(tube(f"M12 {y}H23", SILVER, 3.5) for y in (21, 41, 61)), 49, 47, 0.95, -5)


def _scroll() -> str:
    rows = [(32, RED, 66), (47, BLUE, 60), (62, GREEN, 66)]
    entries = "".join(dot(30, y, 4, paint.base) + line(f"M40 {y}H{end}", WOOD.shade, 4) for y, paint, end in rows)
    rolls = "".join(tube(f"M10 {y + 7}H86", WOOD, 5) + shaded(box(15, y, 66, 15, 6), CREAM, depth=4) for y in (7, 74))
    return shaded(box(19, 14, 58, 68), CREAM, entries, 3) + rolls


def _tally() -> str:
    bars = [(12, 48, BLUE), (37, 10, ORANGE), (62, 32, GREEN)]
    columns = "".join(
        shaded(box(x, top, 22, 84 - top, 5), paint, gloss(f"M{x + 6} {top + 7}v10", 3), 4) for x, top, paint in bars
    )
    return columns + shaded(box(6, 79, 84, 10, 5), CREAM, depth=3)


def _pencil() -> str:
    paint = (
        fill(box(30, -10, 36, 22), PINK.base)
        + line("M43 22V74M53 22V74", GOLD.shade, 2.5)
        + flat(box(30, 11, 36, 10), SILVER.base)
        + flat("M30 72q8 6 13 0q5 6 10 0q5 6 13 0V110H30Z", SKIN.base)
        + fill(box(30, 88, 36, 20), INK)
    )
    return centred(shaded("M34 5Q34-3 42-3H54Q62-3 62 5V74L48 101L34 74Z", GOLD, paint, 3), 49, 47, 1, 45)


def _home() -> str:
    door = shaded("M37 89V69Q37 57 48 57Q59 57 59 69V89Z", TEAL, dot(54, 74, 2), 3)
    walls = shaded("M18 46L48 20L78 46V84Q78 89 73 89H23Q18 89 18 84Z", CREAM, flat(ellipse(48, 43, 6), BLUE.light))
    return shaded(box(64, 12, 13, 24, 3), WOOD, depth=3) + walls + door + tube("M13 48L48 15L83 48", RED, 11)


def _door() -> str:
    frame = shaded(box(12, 7, 58, 79, 7), WOOD, flat(box(20, 15, 42, 74, 2), NIGHT), 3)
    leaf = shaded("M20 15L42 23V90L20 85Z", ORANGE, flat(ellipse(36, 56, 2.6), GOLD.light, 2), 3)
    return frame + leaf + shaded("M51 43H69V31L90 51L69 71V59H51Z", GREEN, depth=3)


def _gear() -> str:
    tooth = [(-0.3, 31), (-0.18, 42), (0.18, 42), (0.3, 31)]
    corners = [(turn * math.tau / 8 + offset, reach) for turn in range(8) for offset, reach in tooth]
    wheel = polygon((48 + reach * math.sin(angle), 48 + reach * math.cos(angle)) for angle, reach in corners)
    axle_hole = "M35 48a13 13 0 1 1 26 0a13 13 0 1 1-26 0Z"  # wound against the wheel, so that it cuts through
    return shaded(wheel + axle_hole, SILVER, line(ellipse(48, 48, 21), SILVER.shade, 3), 4)


def _snail() -> str:
    stalks = tube("M73 44L69 26", GREEN, 3) + tube("M82 44L84 28", GREEN, 3)
    eyes = "".join(flat(ellipse(x, y, 6.5), WHITE) + dot(x + 1, y + 1, 3) for x, y in [(68, 23), (84, 25)])
    body = shaded(
        "M6 84Q16 72 34 70H62Q65 62 65 52Q66 39 78 39Q90 40 89 55Q89 85 64 85Z",
        GREEN,
        line("M75 53q5 6 10 0", INK, 2.4),
        4,
    )
    spiral = line("M38 50q-6 2-6-4q2-9 11-6q10 5 5 16q-7 11-20 4q-13-10-5-23q6-8 16-8", BROWN.base, 3.2)
    return stalks + body + eyes + shaded(ellipse(37, 48, 28), ORANGE, spiral)


def _hare() -> str:
    ear = shaded("M0 0Q-15-20 0-36Q15-20 0 0Z", SNOW, fill("M0-7Q-6-19 0-28Q6-19 0-7Z", PINK.light), 2)
    ears = place(ear, 67, 40, turn=-52) + place(ear, 72, 39, 0.92, -16)
    legs = tube("M32 68L13 80", SNOW, 9) + tube("M60 66L76 80", SNOW, 8)
    body = (
        shaded(puff(15, 51, 7, 7, 6), SNOW, depth=2)
        + legs
        + shaded(ellipse(43, 60, 26, 17), SNOW, line("M30 57q13-3 12 13", "#9d9bc8", 2.5), 4)
    )
    face = eye(75, 46, 0.42, BLUE.base) + blush(71, 55, 0.8)
    return (
        body
        + ears
        + shaded("M55 48Q55 32 71 32Q84 33 89 50Q88 63 71 63Q55 62 55 48Z", SNOW, face, 3)
        + flat(ellipse(88, 50, 2.6), PINK.base, 1.6)
    )


def _rocket() -> str:
    flame = shaded("M37 72Q33 90 48 102Q63 90 59 72Z", ORANGE, fill("M43 72Q41 84 48 91Q55 84 53 72Z", GOLD.light), 2)
    fins = mirrored(shaded("M34 46Q15 56 18 80L37 70Z", RED, depth=3), 48)
    hull = shaded("M48-4Q76 24 62 73H34Q20 24 48-4Z", SNOW, flat("M20-8H76V20Q48 14 20 20Z", RED.base))
    return centred(flame + fins + hull + shaded(ellipse(48, 39, 10), BLUE, dot(45, 36, 2.6, WHITE), 3), 49, 47, 1, 45)


def _island() -> str:
    frond = shaded("M0 0Q18-19 36 6L26 3L22 6L15 2Z", LEAF, depth=2, width=2.5)
    crown = mirrored(place(frond, 51, 29, 0.82, -42) + place(frond, 51, 29, 0.85, 36) + place(frond, 51, 29, 1, -4), 51)
    sea = shaded(ellipse(48, 77, 42, 13), BLUE, line("M22 83q5 3 10 0M60 84q5 3 10 0", WHITE, 2.5), 3)
    sand = shaded(
        "M18 76Q26 58 48 58Q70 58 78 76Q48 84 18 76Z", GOLD._replace(base="#ffdf8e"), fill(star(63, 71, 5), RED.base), 3
    )
    return sea + sand + tube("M44 66Q42 46 51 30", WOOD, 7) + crown + flat(ellipse(51, 32, 4), BROWN.light)


def _new_island() -> str:
    badge = shaded(ellipse(71, 27, 21), PURPLE, depth=3) + place(question_curl(GOLD.light, 10), 71, 28, 0.56)
    return centred(_island(), 42, 54, 0.9) + badge


def pictures() -> dict[str, Picture]:
    return icons(
        {
            "die": _die(),
            "book": _book(),
            "log": _scroll(),
            "tally": _tally(),
            "pencil": _pencil(),
            "home": _home(),
            "door": _door(),
            "gear": _gear(),
            "speed-slow": _snail(),
            "speed-normal": _hare(),
            "speed-fast": _rocket(),
            "island": _island(),
            "new-island": _new_island(),
        }
    )
