"""Monsters that spoil a quiet morning."""

from sprites.art.cards.kit import DARK, MIDNIGHT, SCALES, bolt, fish, gape, solid
from sprites.art.cards.monster_rig import Monster, cheeks, gaze, goggle, shoe, wobble
from sprites.art.scenery.shapes import cord, dots
from sprites.art.svg import box, ellipse, line, mirrored, place, puff, rotate, shaded
from sprites.art.table.kit import BAMBOO, SILVER, SNOW, dot, flat, gloss, tube
from sprites.palette import BLUE, BROWN, CREAM, GOLD, INK, ORANGE, PINK, PURPLE, RED, STONE, TEAL, WHITE, WOOD, Material

_LINEN = Material("#ffffff", "#eef0ff", "#b9b8ea")


def alarm_clock(beaten: bool) -> Monster:
    bell = solid(ellipse(0, -36, 7), GOLD, depth=2) + solid(
        "M-38 0C-38-44 38-44 38 0Z", GOLD, gloss("M-24-12q4-12 16-15"), 6
    )
    bell = tube("M0 0V24", SILVER, 7) + bell + tube("M-39 0H39", GOLD, 5)
    cymbal = solid(
        ellipse(0, 0, 24, 33), GOLD, line(ellipse(0, 0, 15, 22), GOLD.shade, 2.5) + gloss("M-16-12q3-10 10-14", 3), 4
    )
    arm = (
        tube("M76 196Q50 210 50 236", MIDNIGHT, 8) + place(cymbal, 46, 256, 0.8, -80)
        if beaten
        else place(cymbal, 34, 166, turn=-10)
        + tube("M84 210Q36 226 34 174", MIDNIGHT, 8)
        + solid(ellipse(34, 168, 10), SNOW, depth=3)
    )
    ticks = "".join(
        rotate(line("M150 100v7", RED.base if n % 3 == 0 else STONE.shade, 4), n * 30, 150, 164) for n in range(12)
    )
    pointer = flat("M0-3.5H36V-9L56 0L36 9V3.5H0Z", MIDNIGHT.shade)
    hands = place(pointer, 146, 144, 1, -66 if beaten else -30) + place(
        pointer, 146, 144, 0.85, -120 if beaten else -150
    )
    yell = gape(
        "M110 184Q146 170 184 184Q184 226 146 226Q112 226 110 184Z", (148, 226, 24), "M100 170H190V192Q146 182 100 192Z"
    )
    body = (
        mirrored(arm + tube("M114 236L104 266", MIDNIGHT, 10) + shoe(102, BLUE, 1.1), 150)
        + tube("M150 84V46", SILVER, 6)
        + place(solid(box(-18, -10, 36, 20, 7), SILVER, depth=4), 150, 40, turn=-12)
        + place(bell, 90, 76, turn=-58 if beaten else -32)
        + place(bell, 210, 76, turn=32)
        + solid(ellipse(150, 164, 88), RED, gloss("M76 138Q88 102 120 88", 5), 9)
        + solid(ellipse(150, 164, 69), CREAM, ticks, 5)
        + goggle(beaten, 118, 152, 17)
        + goggle(beaten, 175, 152, 19)
        + hands
        + solid(ellipse(146, 146, 8), GOLD, depth=2)
        + cheeks(148, 182, 50, 1.3)
        + (wobble(148, 192, 2.4) if beaten else yell)
    )
    din = mirrored(bolt(30, 52, 1, -50) + cord("M38 98l-20-2M62 24l-8-12", GOLD.light, 4), 150)
    return Monster(body, (140, 18), (222, 160), 96, front="" if beaten else din)


def toaster(beaten: bool) -> Monster:
    def toast(x: float, y: float, turn: float, crumb: Material) -> str:
        slice_ = "M-24 28V-8C-40-34 40-34 24-8V28Z"
        return place(
            solid(slice_, WOOD, place(shaded(slice_, crumb, depth=3, width=0), 0, 1, 0.76), 3), x, y, turn=turn
        )

    slots = flat(box(84, 128, 124, 8, 4), DARK) + flat(box(92, 141, 124, 8, 4), DARK)
    grin = gape(
        "M86 214Q126 226 170 210Q166 250 126 250Q92 248 86 214Z", (130, 252, 22), "M110 210H144V231H110Z"
    ) + line("M127 220v11", INK, 2.5)
    side = flat("M206 150Q214 200 206 270H260V120Z", TEAL.shade, 3) + flat(box(222, 172, 8, 58, 4), DARK)
    shell = (
        mirrored(solid(box(68, 262, 34, 18, 6), MIDNIGHT, depth=3), 148)
        + solid(
            "M48 262V170Q48 120 98 120H198Q248 120 248 170V262Z",
            TEAL,
            flat("M40 110H260V156H40Z", SILVER.base, 3) + side + slots + gloss("M60 176v46", 6),
            9,
        )
        + solid(box(42, 254, 212, 15, 6), SILVER, depth=4)
        + solid(
            box(216, 216 if beaten else 174, 46, 15, 7), RED, gloss("M224 221h16" if beaten else "M224 179h16", 3), 3
        )
        + goggle(beaten, 100, 186, 21)
        + (goggle(True, 154, 186, 24) if beaten else line("M174 176L140 188L174 198", INK, 6.5))
        + cheeks(128, 214, 58)
        + (wobble(126, 222, 2.4) if beaten else grin)
    )
    if beaten:
        smoke = solid(puff(56, 84, 20, 14, 7), STONE, depth=4) + solid(puff(36, 50, 11, 8, 6), STONE, depth=3)
        return Monster(
            toast(116, 104, -10, BROWN) + toast(176, 106, 12, BROWN) + shell + smoke, (146, 52), (220, 150), 112
        )
    leaps = ((46, 82, 44, SCALES), (96, 50, 70, PINK), (206, 50, 110, GOLD), (256, 84, 132, SCALES))
    breakfast = "".join(fish(x, y, 0.74, turn, scales) for x, y, turn, scales in leaps) + toast(151, 56, 6, BAMBOO)
    whoosh = cord("M116 94l4 10M151 94v10M186 92l-4 10M26 190q-8 24 0 48M272 206q8 20 2 42", WHITE, 3)
    return Monster(place(rotate(shell, -4, 148, 270), 4, -4) + breakfast, (146, 52), (220, 150), 112, front=whoosh)


def sheet_ghost(beaten: bool) -> Monster:
    def peg(x: float, y: float, turn: float, material: Material) -> str:
        return place(
            solid("M-8-24H-2L0-12L2-24H8L6 14H-6Z", material, line("M0-4V14M-7-6H7", INK, 2.2), 2), x, y, turn=turn
        )

    looming = (
        "M150 36C196 36 212 70 214 104Q240 100 258 72C290 84 272 150 226 176Q228 204 246 222Q222 240 204 222"
        "Q186 246 164 228Q142 248 122 228Q100 244 86 222Q70 232 56 220Q76 200 76 176C28 150 10 84 42 72Q60 100 86 104"
        "C88 70 104 36 150 36Z"
    )
    drooping = (
        "M150 56C196 56 212 90 216 124Q250 150 256 204Q240 210 226 196Q228 214 240 230Q222 244 204 228"
        "Q186 246 164 230Q142 248 122 230Q100 244 86 228Q70 238 58 228Q74 212 74 196Q60 210 44 204Q50 150 84 124"
        "C88 90 104 56 150 56Z"
    )
    sprigs = "".join(
        dots([(x - 5, y), (x + 5, y), (x, y - 5), (x, y + 5)], 4, PINK.light) + dot(x, y, 3, GOLD.base)
        for x, y in ((44, 112), (74, 146), (254, 112), (224, 146), (100, 186), (196, 186), (176, 64), (120, 66))
    )
    hem = line("M50 206Q150 224 250 206", BLUE.light, 9) + line("M112 196l-4 30M186 196l4 28", _LINEN.shade, 3.5)
    sag = 16 if beaten else 0
    wicker = line("M80 256H220M80 269H220" + "".join(f"M{x} 244v40" for x in range(104, 210, 18)), BAMBOO.shade, 3)
    sock = solid("M-9 0H9V26Q9 36 0 36H-16Q-26 28-16 22L-9 19Z", RED, line("M-10 7H10M-10 17H10", WHITE, 4), 3)
    body = (
        solid("M110 210H190L180 250H120Z", _LINEN)
        + solid(drooping if beaten else looming, _LINEN, sprigs + hem, 12)
        + solid("M88 246H212L202 282H98Z", BAMBOO, wicker, 5)
        + tube("M84 246H216", BAMBOO, 8)
        + place(sock, 112, 242, 0.95, 8)
        + peg(122, 38 + sag, -24, ORANGE)
        + peg(180, 38 + sag, 24, TEAL)
        + gaze(beaten, 144, 106 + sag, 1.9, PURPLE.base, spread=14)
        + cheeks(144, 134 + sag, 42)
        + (
            wobble(144, 156)
            if beaten
            else line("M104 78q10-8 22-2M162 76q12-6 22 2", INK, 4.5) + gape(ellipse(144, 156, 16, 21), (144, 174, 15))
        )
    )
    washing = cord("M8 50Q70 34 122 30H180Q230 34 292 50", CREAM.shade, 2.5)
    return Monster(body, (148, 22), (212, 170), 80, behind="" if beaten else washing)
