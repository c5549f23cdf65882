"""Icons for what can be done in a turn, and for what may stand in its way."""

from sprites.art.svg import (
    Picture,
    box,
    clip,
    ellipse,
    fill,
    line,
    mirrored,
    place,
    puff,
    rotate,
    shaded,
    sparkle,
    star,
)
from sprites.art.table.effects import flying_fireball
from sprites.art.table.faces import imp
from sprites.art.table.kit import FLAME, SNOW, blush, centred, dot, eye, flat, gloss, gold_star, icons, tube
from sprites.art.table.things import coin, small_cage
from sprites.palette import (
    BLUE,
    BROWN,
    CREAM,
    GOLD,
    GREEN,
    INK,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SKIN,
    STONE,
    TEAL,
    WHITE,
    WOOD,
)


def _paw() -> str:
    toes = [(16, 45, -24), (35, 23, -8), (61, 23, 8), (80, 45, 24)]
    toe = shaded(ellipse(0, 0, 10, 14), ORANGE, gloss("M-4-3q0-4 3-5", 2.5), 3)
    pad = "M48 44C62 44 64 56 73 64C85 78 73 91 60 87Q48 83 36 87C23 91 11 78 23 64C32 56 34 44 48 44Z"
    return "".join(place(toe, x, y, turn=turn) for x, y, turn in toes) + shaded(pad, ORANGE, gloss("M35 61q4-8 10-9"))


def _net() -> str:
    bag = "M31 52Q42 92 68 89Q92 84 87 34Z"
    strings = "".join(f"M{x} 30l50 70M{x + 50} 30l-50 70" for x in range(-22, 90, 15))
    mesh = (
        fill(bag, "#e3f7ff")
        + clip(bag, fill(ellipse(62, 54, 19, 22), PINK.base) + line(strings, BLUE.shade, 2))
        + line(bag)
    )
    ears = mirrored(shaded("M40 28Q35 14 40 8Q50 10 54 19Z", PINK, depth=2), 58)
    face = mirrored(eye(49, 32, 0.46, PURPLE.base) + blush(43, 39, 0.6), 58) + line("M55 38q3 4 6 0", INK, 2)
    pet = ears + shaded(ellipse(58, 35, 22, 19), PINK, face, 3)
    caught = tube("M29 43A29 10 0 0 1 87 43", GOLD, 4) + pet + tube("M29 43A29 11 0 0 0 87 43", GOLD, 5)
    return tube("M30 52L10 84", WOOD, 7) + mesh + rotate(caught, -16, 58, 43)


def _punch() -> str:
    glove = shaded("M28 66Q14 52 16 31Q19 9 46 9Q72 9 73 34Q73 54 64 66Z", RED, gloss("M25 32Q27 20 39 18", 5), 6)
    thumb = shaded("M57 44Q64 30 76 36Q86 45 76 57Q70 65 60 66Q52 56 57 44Z", RED, depth=4)
    cuff = shaded(box(25, 64, 42, 22, 6), SNOW, line("M25 75H67", GOLD.base, 6), 3)
    return shaded(star(62, 34, 29, 0.66, 9), GOLD, depth=2, width=2.5) + centred(glove + thumb + cuff, 44, 50, 0.9, 42)


def _fireball() -> str:
    flames = (
        "M60 18Q42 18 25 10Q26 21 33 27Q20 29 9 25Q11 37 22 42Q14 48 6 50"
        "Q16 58 27 58Q22 66 12 71Q26 76 36 72Q34 79 29 85Q46 79 60 78A30 30 0 0 0 60 18Z"
    )
    heat = fill(
        "M61 26Q50 26 39 23L45 35L26 36L36 46L24 51L41 56L32 66L48 65L45 73L61 70A22 22 0 0 0 61 26Z", ORANGE.base
    )
    core = fill("M63 32Q54 32 46 38L50 43L40 49L50 53L47 60Q55 64 63 64A16 16 0 0 0 63 32Z", GOLD.light)
    return shaded(flames, FLAME, heat + core + dot(66, 47, 8, WHITE), 4)


def _free_aim() -> str:
    squares = "".join(
        fill(box(9 + 26 * (cell % 3), 9 + 26 * (cell // 3), 26, 26), "#c9f28c") for cell in range(0, 9, 2)
    )
    board = shaded(box(9, 9, 78, 78, 11), GREEN, squares, 0)
    return board + place(place(flying_fireball(), -60, -40), 47, 49, 0.8, -45)


def _hand() -> str:
    fingers = tube("M50 17Q26 10 12 28", SKIN, 9) + tube("M48 22Q22 18 11 42", SKIN, 9)
    pinch = (
        "M62 11Q42 12 29 25Q17 38 17 56Q19 64 26 62Q31 59 31 50"
        "Q34 39 45 39Q58 40 60 51Q57 63 64 65Q72 66 76 53Q83 42 81 28Z"
    )
    sleeve = place(shaded(box(-18, -7, 36, 14, 5), BLUE, depth=3), 74, 21, turn=44)
    return centred(coin(), 45, 67, 0.56) + fingers + shaded(pinch, SKIN, depth=3) + sleeve


def _shop() -> str:
    stripes = "".join(
        shaded(
            f"M{16 + 12.8 * i:g} 8h12.8L{23.4 + 16.4 * i:g} 25a8.2 8.2 0 0 1-16.4 0Z",
            SNOW if i % 2 else RED,
            depth=2,
            width=2.5,
        )
        for i in range(5)
    )
    booth = flat(box(14, 22, 68, 60), "#ffe9b3") + mirrored(tube("M14 24V80", WOOD, 4), 48)
    return booth + stripes + centred(imp(), 48, 54, 0.72) + shaded(box(7, 79, 82, 11, 4), WOOD, depth=3)


def open_eye() -> str:
    iris = shaded(ellipse(48, 51, 20), TEAL, dot(48, 51, 10.5) + dot(41, 43, 5.5, WHITE) + dot(55, 58, 2.5, WHITE), 3)
    lashes = line("M48 27V15M29 31L23 20M67 31L73 20", INK, 4)
    return lashes + shaded("M6 52Q22 26 48 26Q74 26 90 52Q74 78 48 78Q22 78 6 52Z", SNOW, iris, 4, 4)


def crossed_eye() -> str:
    return open_eye() + tube("M17 81L79 17", RED, 10)


def _flag() -> str:
    cloth = "M22 14Q38 6 54 14Q70 22 88 13V57Q70 66 54 58Q38 50 22 58Z"
    waves = ["q8-4 16-4", "q8 0 16 4", "q8 4 17 4", "q9-1 17-5"]
    returns = ["q-8 0-16 4", "q-8-4-16-4", "q-9 0-17-4", "q-8 4-17 5"]
    corners = [(22, 14), (38, 10), (54, 14), (71, 18)]
    checks = "".join(
        fill(f"M{x} {y + 14.7 * row:g}{waves[column]}v14.7{returns[column]}Z", INK)
        for column, (x, y) in enumerate(corners)
        for row in range(3)
        if (row + column) % 2
    )
    mound = shaded("M7 90Q9 77 21 77Q36 77 39 90Z", GREEN, depth=3)
    return (
        shaded(cloth, SNOW, checks, 3) + tube("M19 14V78", RED, 6) + mound + shaded(ellipse(19, 12, 6.5), GOLD, depth=2)
    )


def _ko() -> str:
    orbit = rotate(tube(ellipse(48, 50, 37, 20), PURPLE, 4.5), -14, 48, 50)
    return orbit + gold_star(39, 25, 16, -12) + gold_star(75, 48, 17, 14) + gold_star(31, 68, 22, -8)


def _volcano() -> str:
    lava = flat("M26 34H70L72 56Q66 63 61 54Q59 72 52 70Q46 69 46 57Q40 50 37 60Q30 66 26 56Z", FLAME.base)
    cone = shaded(
        "M35 39H61Q68 68 89 84Q90 89 84 89H12Q6 89 7 84Q28 68 35 39Z",
        BROWN,
        lava + line("M30 72l-6 9M66 72l5 9", "#c47a50"),
        6,
    )
    smoke = shaded(puff(48, 23, 27, 9, 9, 0.5), STONE, depth=3)
    jet = shaded("M38 41L27 24L41 29L48 16L55 29L69 24L58 41Z", ORANGE, fill("M44 42L48 27L52 42Z", GOLD.light), 2, 2.5)
    return smoke + jet + cone + flat(ellipse(16, 47, 4.5), ORANGE.base) + flat(ellipse(81, 50, 4), ORANGE.base)


def _hourglass() -> str:
    sand = fill("M20 30H76L50 50V66Q64 70 72 82H24Q32 70 46 66V50Z", ORANGE.base)
    glass = "M24 16H72Q74 38 54 48Q74 58 72 80H24Q22 58 42 48Q22 38 24 16Z"
    ends = "".join(shaded(box(15, y, 66, 12, 5), WOOD, depth=3) for y in (6, 78))
    return (
        shaded(
            glass, BLUE._replace(light=WHITE, base="#d4f1ff", shade="#9fd4f5"), sand + gloss("M31 23q1 9 6 14", 3), 4
        )
        + ends
    )


def _target() -> str:
    sights = "".join(rotate(tube("M48 10V28", RED, 6), turn, 48, 48) for turn in range(0, 360, 90))
    return (
        dot(48, 48, 31, WHITE) + tube(ellipse(48, 48, 31), RED, 8) + sights + shaded(ellipse(48, 48, 8), RED, depth=2)
    )


def _warning() -> str:
    mark = flat("M43 33Q48 29 53 33L51 58H45Z", INK, 3) + dot(48, 71, 5.8)
    return shaded("M40 14Q48 2 56 14L88 73Q93 86 79 86H17Q3 86 8 73Z", GOLD, mark + gloss("M36 36L22 63", 3))


def _blocked() -> str:
    cross = "M36 9Q36 3 42 3H54Q60 3 60 9V36H87Q93 36 93 42V54Q93 60 87 60H60V87Q60 93 54 93H42Q36 93 36 87V60"
    cross += "H9Q3 60 3 54V42Q3 36 9 36H36Z"
    rim = line(cross, INK, 12) + line(cross, WHITE, 7)
    return centred(
        rim + shaded(cross, RED._replace(light="#ff6660", base="#f02f45"), gloss("M42 11V28", 3.5), 4, 0),
        48,
        48,
        0.96,
        45,
    )


def _open_cages() -> str:
    return centred(small_cage(occupied=False), 43, 46, 0.9) + centred(open_eye(), 60, 68, 0.7)


def _scales() -> str:
    pan = line("M21 27L9 58M21 27L33 58", INK, 2.5) + shaded("M6 57H36Q34 71 21 71Q8 71 6 57Z", TEAL, depth=3)
    stand = tube("M48 18V80", GOLD, 7) + shaded("M27 89Q29 77 48 77Q67 77 69 89Z", GOLD, depth=3)
    return (
        mirrored(pan, 48)
        + stand
        + tube("M19 25H77", GOLD, 6)
        + shaded(ellipse(48, 18, 9), RED, sparkle(46, 16, 0.4), 2)
    )


def _plaster() -> str:
    holes = "".join(dot(x, y, 1.8, SKIN.shade) for x in (9, 18, 78, 87) for y in (42, 54))
    heart = flat("M48 58C32 47 41 36 48 43C55 36 64 47 48 58Z", RED.base, 2)
    strip = shaded(box(-1, 30, 98, 36, 18), SKIN, holes + shaded(box(30, 28, 36, 40), CREAM, depth=0, width=2.5), 4)
    return rotate(strip, -42, 48, 48) + heart


def pictures() -> dict[str, Picture]:
    return icons(
        {
            "paw": _paw(),
            "net": _net(),
            "punch": _punch(),
            "fireball": _fireball(),
            "free-aim": _free_aim(),
            "hand": _hand(),
            "shop": _shop(),
            "eye": open_eye(),
            "no-sight": crossed_eye(),
            "flag": _flag(),
            "ko": _ko(),
            "volcano": _volcano(),
            "hourglass": _hourglass(),
            "target": _target(),
            "warning": _warning(),
            "blocked": _blocked(),
            "open-cages": _open_cages(),
            "fair-start": _scales(),
            "plaster": _plaster(),
        }
    )
