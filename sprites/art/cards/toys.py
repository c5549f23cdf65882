"""Monsters out of the toy box."""

from sprites.art.cards.kit import DARK, GLASS, HEART, MIDNIGHT, WATER, button, drop, fur, gape, glints, heart, solid
from sprites.art.cards.monster_rig import Monster, cheeks, gaze, goggle, wail, wheel, wobble
from sprites.art.figures.materials import ROSE
from sprites.art.figures.strokes import limb
from sprites.art.scenery.shapes import cord, dots
from sprites.art.svg import box, ellipse, fill, line, mirrored, place, puff, rotate, shaded
from sprites.art.table.kit import FLAME, SILVER, SNOW, dot, flat, gloss, gold_star, tube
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
    TEAL,
    WHITE,
    WOOD,
    Material,
)

_RUBBER = Material("#fff9a8", "#ffe03d", "#f5ac24")
_PLUSH = Material("#e6a870", "#c98450", "#9a5a3c")


def rubber_duck(beaten: bool) -> Monster:
    def stare(x: float, radius: float) -> str:
        ball = solid(ellipse(x, 112, radius), SNOW, depth=3)
        return goggle(True, x, 112, radius) if beaten else ball + dot(x - 1, 113, 6.5) + dot(x - 3, 111, 2, WHITE)

    spots = dots([(96, 58), (126, 44), (156, 54), (128, 66), (176, 72)], 5, WHITE)
    cap = solid("M74 80C62 20 190 14 190 90Z", PINK, spots) + place(
        solid(puff(0, 0, 62, 7, 14), SNOW, depth=3), 131, 78, turn=5
    )
    body = (
        solid(ellipse(150, 262, 116, 18), WATER, gloss("M52 264q12 6 28 7M214 271q18-2 28-7"), 4)
        + solid(
            "M92 166C50 186 50 266 126 268H186C250 264 272 200 258 150Q236 186 190 178L164 160Z",
            _RUBBER,
            gloss("M78 204q-4 14 0 26", 6),
            11,
        )
        + solid(
            "M140 204Q176 192 220 198Q220 212 208 216Q210 228 196 230C176 252 132 240 140 204Z",
            GOLD,
            line("M208 216h-22M196 230h-16", GOLD.shade),
            5,
        )
        + solid(ellipse(128, 120, 62, 58), _RUBBER, depth=9)
        + rotate(cap, 12 if beaten else 0, 130, 110)
        + stare(92, 22)
        + stare(144, 26)
        + fill(ellipse(164, 150, 12, 7), ROSE, 0.8)
        + rotate(solid("M72 152Q80 178 110 174Q130 170 134 150Z", FLAME, depth=3), -16 if beaten else 0, 134, 150)
        + solid(
            "M54 140Q76 146 94 136Q110 126 122 138Q140 142 136 152C110 166 54 166 54 140Z",
            ORANGE,
            gloss("M68 149q10 3 20 0", 3) + dots([(102, 141), (113, 141)], 2, INK),
            4,
        )
        + solid(puff(56, 256, 20, 11, 7), SNOW, depth=4)
        + solid(puff(238, 258, 16, 9, 6), SNOW, depth=4)
    )
    bubbles = "".join(
        shaded(ellipse(x, y, r), GLASS, dot(x - r / 3, y - r / 3, r / 4, WHITE), 3, 3)
        for x, y, r in ((228, 108, 14), (252, 72, 9), (32, 204, 10))
    )
    return Monster(body, (134, 22), (204, 190), 100, front="" if beaten else bubbles)


def balloon(beaten: bool) -> Monster:
    strip = shaded(box(-22, -7, 44, 14, 6), SKIN, fill(box(-7, -7, 14, 14), SKIN.shade), 2, 2.6)
    plaster = place(strip, turn=35) + place(strip, turn=-45)
    pin = solid("M-20-8H20Q18 6 0 6Q-18 6-20-8Z", GOLD, depth=3)
    pin += shaded(ellipse(0, -8, 20, 5), GOLD, depth=1) + shaded("M-4-7L0-42L4-7Z", SILVER, depth=1, width=2.2)
    taut = "M160 14C270 14 268 150 168 196H152C52 150 50 14 160 14Z"
    limp = "M150 70C190 50 246 80 232 122C250 160 200 190 168 216H152C120 200 66 170 84 130C70 90 116 60 150 70Z"
    if beaten:
        creases = line("M130 200l-12-18M186 198l14-18M232 122l-16 2M84 130l14 2M150 70l4 14", BLUE.shade, 4)
        body = (
            cord("M160 226C120 240 200 252 160 268S90 270 110 258S220 290 240 268", CREAM.base, 4)
            + solid("M152 212L140 234Q160 240 180 234L168 212Z", BLUE, depth=3)
            + solid(limp, BLUE, creases + place(plaster, 204, 98, 0.9), 11)
            + goggle(True, 124, 128, 21)
            + goggle(True, 172, 130, 24)
            + cheeks(150, 160, 42)
            + wobble(150, 160)
        )
        return Monster(body + place(pin, 52, 274), (152, 44), (210, 170), 70)
    teeth = flat("M116 138Q146 126 178 138Q184 162 168 160Q146 152 124 160Q110 160 116 138Z", WHITE, 4)
    teeth += line("M116 148Q146 138 180 148M130 135v22M146 133v22M163 135v22", INK, 2.4)
    body = (
        cord("M160 208L146 222L176 230L148 242L178 250L152 262L186 272", CREAM.base, 4)
        + solid("M152 192L140 212Q160 218 180 212L168 192Z", BLUE, depth=3)
        + solid(taut, BLUE, gloss("M98 66Q106 42 130 32", 9) + place(plaster, 206, 56), 13)
        + mirrored(solid("M160 196Q124 176 124 198Q126 212 160 196Z", GOLD, depth=2), 160)
        + solid(ellipse(160, 196, 6), GOLD, depth=2)
        + rotate(goggle(False, 120, 98, 23), -40, 120, 98)
        + rotate(goggle(False, 172, 96, 27), -40, 172, 96)
        + line("M104 70q16 0 26-12M158 52q10 12 26 10", INK, 5)
        + cheeks(148, 132, 48)
        + teeth
        + place(pin, 74, 270, 1.3, 16)
    )
    jitters = cord("M58 62q-10 20-6 42M40 72q-5 12-3 24M258 116q-4 22-20 40M272 128q-3 12-11 22", WHITE, 3)
    return Monster(
        body,
        (152, 14),
        (210, 170),
        66,
        front=jitters + drop(258, 44, 1.1, 40) + drop(272, 78, 0.8, 70) + glints((92, 212, 1.1)),
    )


def toy_train(beaten: bool) -> Monster:
    cab = solid(
        box(184, 104, 76, 132, 8),
        RED,
        flat(box(202, 124, 40, 42, 12), GLASS.base, 4) + gloss("M212 150l14-16") + gold_star(224, 188, 12),
    )
    cab += solid("M172 112Q172 90 222 88Q272 90 272 112Z", BLUE, gloss("M190 100q14-5 30-5", 3), 5)
    funnel = solid("M80 140L66 96H122L108 140Z", BLUE, line("M66 118h56", GOLD.base, 8), 6) + solid(
        box(60, 82, 68, 18, 8), GOLD, depth=4
    )
    grin = gape(
        "M48 198Q90 208 134 190Q128 228 88 226Q58 224 48 198Z", (100, 226, 20), "M40 190H140V198Q90 218 40 204Z"
    )
    engine = (
        cab
        + rotate(funnel, -20 if beaten else 0, 94, 140)
        + solid("M140 134Q140 106 156 106Q172 106 172 134Z", GOLD, depth=4)
        + solid(
            "M90 128H190V236H90C20 236 20 128 90 128Z",
            GREEN,
            flat("M152 120q14 60 0 120h14q14-60 0-120Z", GOLD.base, 3) + gloss("M120 138h22", 5),
            9,
        )
        + goggle(beaten, 70, 166, 19, GREEN.shade, 16, -11)
        + goggle(beaten, 114, 164, 23, GREEN.shade, -16, -11)
        + solid(ellipse(36, 186, 12), RED, dot(32, 182, 3.5, WHITE), 3)
        + (wobble(92, 200) if beaten else grin)
        + solid(box(54, 230, 210, 16, 6), WOOD, depth=4)
        + solid("M62 228L24 264H72V228Z", RED, line("M62 236L42 264M68 240L58 264"), 3)
        + ("" if beaten else wheel(102, 256, 21, BLUE, GOLD))
        + wheel(150, 256, 21, BLUE, GOLD)
        + wheel(218, 244, 35, BLUE, GOLD)
        + tube("M150 260L226 254", SILVER, 6)
    )
    if beaten:
        return Monster(rotate(engine, -4, 218, 270) + wheel(84, 268, 19, BLUE, GOLD), (120, 60), (216, 130), 112)
    steam = "".join(
        solid(puff(x, y, r, r * 0.66, 7), SNOW, depth=5) for x, y, r in ((232, 36, 30), (172, 34, 23), (128, 44, 15))
    )
    return Monster(
        place(rotate(engine, 7, 218, 278), -8) + steam,
        (120, 60),
        (216, 130),
        104,
        behind=cord("M276 196h14M274 218h16", WHITE, 3),
    )


def jack_in_the_box(beaten: bool) -> Monster:
    def bell(x: float, y: float) -> str:
        return solid(ellipse(x, y, 9), GOLD, line(f"M{x} {y + 2}v7", INK, 2.5), 3)

    def card(turn: float) -> str:
        face = shaded(box(-15, -52, 30, 44, 5), SNOW, place(fill(HEART, RED.base), 0, -32, 0.45), 2)
        return place(face, turn=turn)

    hat = (
        solid("M-44-16C-50-40-64-38-74-24C-74-72-16-72 2-26Z", TEAL, depth=5)
        + solid("M44-16C50-40 64-38 74-24C74-72 16-72-2-26Z", TEAL, depth=5)
        + solid("M-24-26Q-22-66 14-74Q8-52 24-26Z", RED, depth=5)
        + bell(-74, -20)
        + bell(74, -20)
        + bell(18, -72)
        + tube("M-43-18Q0-38 43-18", GOLD, 9)
    )
    head = (
        solid(puff(0, 44, 46, 13, 11), SNOW, depth=4)
        + solid(ellipse(0, 4, 46, 42), SKIN)
        + hat
        + gaze(beaten, -4, -1, 1.1, TEAL.base)
        + cheeks(-2, 20, 32, 1.2)
        + (wobble(-4, 24, 1.5) if beaten else gape("M-24 22Q-2 28 24 16Q20 40-2 40Q-18 38-24 22Z", (2, 40, 12)))
        + solid(ellipse(-7, 14, 9), RED, dot(-10, 11, 2.6, WHITE), 2)
    )
    coils = (
        ((150, 196), (144, 182), (132, 170), (116, 162)) if beaten else ((150, 196), (153, 182), (153, 168), (150, 154))
    )
    diamonds = "".join(fill(f"M{x} 204l18 38l-18 38l-18-38Z", PURPLE.light, 0.7) for x in (104, 140, 176))
    crate = (
        solid("M196 204L218 190V264L196 280Z", Material(PURPLE.base, PURPLE.shade, PURPLE.shade))
        + solid(box(86, 204, 110, 76, 4), PURPLE, diamonds + gold_star(140, 243, 24))
        + tube("M86 205H196L218 191", GOLD, 5)
        + tube("M208 238h26v22h14", SILVER, 5)
        + solid(ellipse(254, 260, 10), RED, depth=3)
    )
    arms = (
        tube("M120 150Q76 172 54 146", RED, 9)
        + place(card(-34) + card(-6) + card(22), 56, 140)
        + solid(ellipse(56, 138, 12), SNOW, depth=3)
        + tube("M178 146Q214 156 232 130", RED, 9)
        + cord("M228 142L258 82", MIDNIGHT.base, 6)
        + line("M252 94L258 82", WHITE, 6)
        + solid(ellipse(235, 127, 12), SNOW, depth=3)
    )
    body = (
        solid("M198 204L218 190L272 166L254 184Z", GOLD, depth=3)
        + flat("M86 204L110 190H218L196 204Z", DARK, 4)
        + "".join(tube(ellipse(x, y, 22, 7), SILVER, 4) for x, y in coils)
        + crate
        + (
            place(card(-70) + card(-30), 80, 264) + place(head, 92, 128, turn=-26)
            if beaten
            else arms + place(head, 148, 96, turn=-5)
        )
    )
    return Monster(body, (100, 36), (190, 196), 88, front="" if beaten else glints((268, 62, 1.3), (282, 92, 0.8)))


def teddy(beaten: bool) -> Monster:
    ear = solid(ellipse(88, 56, 27), _PLUSH, flat(ellipse(90, 58, 14), PINK.light), 5)
    sole = fill(ellipse(0, 8, 15, 14), CREAM.base) + dots([(-14, -13), (0, -19), (14, -13)], 5.5, CREAM.base)
    foot = place(solid(ellipse(0, 0, 30, 35), _PLUSH, sole), 66, 246, turn=-20)
    patch = place(
        flat(box(-15, -13, 30, 26, 3), TEAL.base) + line("M-7-17v8M7-17v8M-7 9v8M7 9v8M-19 0h8", INK, 2.4),
        198,
        72,
        turn=24,
    )
    crown = solid(
        "M-30 0L-36-34L-16-20L0-40L16-20L36-34L30 0Z", GOLD, dots([(-17, -9), (0, -12), (17, -9)], 4, RED.base), 4
    )
    pout = line("M122 155Q138 138 156 155M139 135v9", INK, 4.5)
    arm = solid(limb((80, 182), (52, 206) if beaten else (100, 220), 21, 17), _PLUSH, depth=6)
    body = (
        solid(
            ellipse(150, 212, 78, 66),
            _PLUSH,
            fill(ellipse(146, 222, 50, 46), CREAM.base)
            + line("M146 180v86m-6-70h12m-12 18h12m-12 18h12m-12 18h12", _PLUSH.shade),
            11,
        )
        + ("" if beaten else heart(149, 220, 2.6, RED, -4))
        + mirrored(arm + foot, 150)
        + mirrored(ear, 148)
        + solid(
            fur(146, 106, 74, 62, 30, 0.04), _PLUSH, patch + line("M146 44v34m-6-24h12m-12 12h12", _PLUSH.shade), 10
        )
        + (heart(148, 258, 1.5, RED, 20) if beaten else place(crown, 138, 50, turn=-10))
        + solid(ellipse(139, 137, 35, 28), CREAM, depth=4)
        + button(108, 100, 17, GREEN)
        + (
            goggle(True, 170, 100, 20)
            if beaten
            else goggle(False, 170, 100, 20, GREEN.base, -16) + line("M90 74l36 14M150 88l40-16", BROWN.shade, 8)
        )
        + cheeks(142, 130, 50)
        + (wail(139, 142, 1.6) + drop(194, 136, 1.1) if beaten else pout)
        + solid("M124 120Q138 112 152 120Q150 134 138 135Q126 134 124 120Z", BROWN, gloss("M131 121h7", 3), 3)
    )
    return Monster(body, (144, 22), (222, 180), 108)
