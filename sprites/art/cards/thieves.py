"""Monsters that help themselves."""

from sprites.art.cards.kit import CARDBOARD, MIDNIGHT, fish, gape, solid
from sprites.art.cards.monster_rig import Monster, cheeks, goggle, hand, shoe, wobble
from sprites.art.figures.materials import ROSE
from sprites.art.scenery.shapes import cord, dots
from sprites.art.svg import box, ellipse, fill, line, mirrored, place, rotate, shaded
from sprites.art.table.kit import SILVER, SNOW, dot, flat, gloss, gold_star, tube
from sprites.palette import CREAM, GOLD, GREEN, INK, ORANGE, PINK, RED, TEAL, WHITE, Material

_GULL = Material("#d2dcf0", "#a3b2d6", "#7482b4")
_SHELL = Material("#ff9d78", "#fa6248", "#c93a44")
_RACCOON = Material("#cfcadf", "#a19bbd", "#746e99")


def seagull(beaten: bool) -> Monster:
    def chip(x: float, y: float, turn: float) -> str:
        return place(shaded(box(-5, -40, 10, 44, 2), GOLD, depth=2), x, y, turn=turn)

    stripes = line("M-24-10L-6 70M0-10V70M24-10L6 70", RED.base, 9)
    chips = "".join(chip(x, y, x * 1.2) for x, y in ((-18, 8), (18, 8), (-7, 0), (8, 4)))
    bag = ("" if beaten else chips) + solid("M-32-6Q0 6 32-6L4 68H-4Z", SNOW, stripes, 5)
    foot = cord("M0-30V-6", ORANGE.base, 6) + solid("M4-10L-30-2Q-22 2-22 6Q-12 2-8 8Q0 2 10 4Z", ORANGE, depth=3)
    cornet = solid(
        "M-17-6L0-56L17-6Z", CARDBOARD, line("M-14-14l22-14M-8-34l22 20M-12-22l16 14", CARDBOARD.shade, 2.4), 4
    )
    cornet += solid(
        "M-28 8C-32-20 32-20 30 8Q32 26 23 24Q18 22 18 12Q8 18 0 11Q-16 18-28 8Z", PINK, gloss("M-17-2q6-6 14-6", 3), 4
    )
    plump = (
        "M92 100C88 42 184 40 184 104Q186 128 204 142C240 170 236 200 250 230Q200 258 150 254"
        "C70 250 64 190 88 148Q96 130 92 100Z"
    )
    wing = solid(
        "M168 152C216 136 250 180 280 216Q200 240 170 200Q156 176 168 152Z",
        _GULL,
        flat("M250 170L226 240H300Z", MIDNIGHT.base, 3)
        + dots([(250, 210), (264, 212)], 3.4, WHITE)
        + line("M186 190q14 16 34 18M196 172q12 14 32 18", _GULL.shade),
    )
    body = (
        place(foot, 132, 274)
        + place(foot, 182, 274)
        + solid(plump, SNOW, line("M120 206q6 9 12 0q6 9 12 0M132 224q6 9 12 0q6 9 12 0", SNOW.shade, 3.5), 12)
        + rotate(wing, 16 if beaten else 0, 176, 160)
        + place(cornet, 146, 62, 0.95, 50 if beaten else 16)
        + goggle(beaten, 104, 92, 15, _GULL.base, 14)
        + goggle(beaten, 142, 96, 20, _GULL.base, -14)
        + fill(ellipse(158, 126, 12, 7), ROSE, 0.7)
        + rotate(
            solid("M120 126L44 128Q46 146 64 146Q100 146 120 136Z", GOLD, dot(60, 139, 6, RED.base), 3),
            -18 if beaten else 0,
            120,
            128,
        )
        + ("" if beaten else chip(84, 126, -150) + chip(98, 126, 170))
        + solid(
            "M116 108Q76 100 48 106Q26 112 28 138Q38 128 52 128H122Q128 116 116 108Z",
            GOLD,
            gloss("M46 114q10-4 22-3", 3) + line("M84 115h10"),
            4,
        )
        + (
            place(bag, 44, 258, 0.8, -84) + chip(24, 284, 70)
            if beaten
            else place(bag, 56, 200, turn=-14)
            + solid("M100 196Q74 204 50 216Q46 228 58 228Q54 238 68 238Q92 240 108 224Z", _GULL, depth=4)
        )
    )
    return Monster(body, (134, 24), (204, 160), 88)


def crab(beaten: bool) -> Monster:
    def claw(x: float, y: float, scale: float, turn: float, catch: str, flip: bool = False) -> str:
        shape = "M0 0C-48-2-58-64-22-100Q-14-84-18-76L-12-68L-17-60L-2-40L16-54L14-62L23-66Q28-76 28-86C54-56 42-2 0 0Z"
        pincer = shaded(
            shape,
            _SHELL,
            gloss("M-32-44q0-18 10-30", 5) + dots([(8, -18), (20, -28), (-6, -24)], 3, _SHELL.light),
            8,
            4 / scale,
        )
        return place(catch + pincer, x, y, scale, turn, flip)

    legs = "".join(
        tube(path, _SHELL, 9)
        for path in ("M100 226Q56 212 44 256", "M104 238Q70 236 70 272", "M116 248Q96 254 100 276")
    )
    bucket = solid("M-24 0L-18-34H18L24 0Z", TEAL, gold_star(0, -18, 10), 5) + tube("M-27 0H27", GOLD, 6)
    smirk = gape(
        "M122 216Q154 222 188 206Q182 240 152 238Q130 236 122 216Z", (158, 240, 14), "M116 200H194V214Q154 232 116 222Z"
    )
    body = (
        mirrored(legs, 156)
        + tube("M100 206Q60 196 62 156", _SHELL, 15)
        + tube("M216 204Q250 196 248 168", _SHELL, 12)
        + (claw(66, 170, 0.95, -24, "") if beaten else claw(64, 160, 1.12, -2, ""))
        + claw(
            248,
            174,
            0.66,
            20 if beaten else 2,
            "" if beaten else fish(22, -112, 1.05, 116) + fish(-8, -112, 1.1, 72, GOLD),
            flip=True,
        )
        + tube("M138 180L136 146M176 180L180 142", _SHELL, 10)
        + solid(
            "M78 212L68 196L88 192C106 156 206 156 224 192L244 196L234 212C234 272 78 272 78 212Z",
            _SHELL,
            fill(ellipse(154, 266, 62, 22), CREAM.base)
            + gloss("M104 190q12-12 30-14", 5)
            + dots([(200, 188), (212, 198), (190, 180)], 3.4, _SHELL.shade),
            9,
        )
        + goggle(beaten, 134, 132, 19, _SHELL.base, 16)
        + goggle(beaten, 180, 126, 23, _SHELL.base, -14)
        + place(bucket, 186, 104, turn=30 if beaten else 12)
        + cheeks(156, 210, 50)
        + (wobble(154, 208, 2.4) if beaten else smirk)
    )
    return Monster(body, (156, 54), (206, 180), 112)


def raccoon(beaten: bool) -> Monster:
    rings = line("M206 214l-6 60M232 206l6 66M246 198l38 36M250 168l44 14", MIDNIGHT.base, 14)
    tail = solid("M180 236Q240 236 252 168C300 190 292 276 180 266Z", _RACCOON, rings)
    sword = (
        solid("M-8 0V-52L0-66L8-52V0Z", SILVER, line("M0-4V-50", SILVER.shade), 3)
        + tube("M-16 0H16", GOLD, 6)
        + tube("M0 4v20", RED, 7)
    )
    sack = solid(
        "M176 150C170 96 214 76 246 92C290 116 274 190 216 186Q190 182 176 150Z",
        CARDBOARD,
        place(flat(box(0, 0, 24, 22, 3), GREEN.base) + line("M6-3v7M17-3v7M6 18v7M17 18v7", INK, 2), 232, 140, turn=12),
        9,
    )
    lid = (
        tube("M-13-20q0-14 13-14t13 14", SILVER, 5)
        + solid("M-56 0Q-44-24 0-24Q44-24 56 0Z", SILVER, line("M-28-18l-6 18M0-22V0M28-18l6 18", SILVER.shade), 4)
        + tube("M-58 0H58", SILVER, 7)
    )
    ear = solid("M68 92Q46 62 56 42Q88 44 102 68Z", _RACCOON, fill("M72 80Q62 64 64 54Q80 58 88 70Z", MIDNIGHT.base), 4)
    mask = "M46 122Q66 84 104 92Q118 100 132 92Q176 84 198 122Q166 142 136 128Q118 118 102 128Q74 142 46 122Z"
    head = (
        "M122 60C166 60 184 86 188 110L206 128L190 132L196 146C170 160 150 174 120 174C90 174 72 160 48 146"
        "L54 132L38 128L56 110C60 86 80 60 122 60Z"
    )
    muzzle = line(mask, WHITE, 14) + fill(ellipse(116, 148, 40, 26), WHITE) + fill(mask, MIDNIGHT.shade)
    grin = flat("M94 148Q118 158 146 142Q140 166 116 165Q100 162 94 148Z", WHITE, 3.5) + line(
        "M110 153v10M124 152v12M135 148v11", INK, 2
    )
    body = (
        tail
        + ("" if beaten else place(sword, 246, 76, turn=20) + fish(214, 76, 0.6, -100))
        + (place(sack, 62, 70, 0.75) if beaten else sack)
        + tube("M160 246L168 266", _RACCOON, 20)
        + shoe(170, MIDNIGHT)
        + (
            tube("M120 246L114 266", _RACCOON, 20) + shoe(114, MIDNIGHT)
            if beaten
            else tube("M124 240L88 238L80 254", _RACCOON, 19) + rotate(place(shoe(0, MIDNIGHT), 76, -12), 16, 76, 260)
        )
        + solid(
            ellipse(142, 206, 54, 52),
            SNOW,
            line("M80 176q60 20 124 0M80 200q60 20 124 0M80 224q60 20 124 0", RED.base, 12)
            + flat("M80 238q60 20 124 0v40H80Z", _RACCOON.base, 3),
        )
        + tube("M100 188Q70 206 54 220" if beaten else "M100 190Q66 204 48 180", _RACCOON, 15)
        + (hand(46, 228, -130, MIDNIGHT) if beaten else hand(40, 172, -50, MIDNIGHT))
        + tube("M178 184Q206 204 196 166", _RACCOON, 15)
        + solid(ellipse(194, 162, 12), MIDNIGHT, depth=3)
        + mirrored(ear, 122)
        + solid(head, _RACCOON, muzzle)
        + place(lid, 126, 58, 0.9, 16 if beaten else -6)
        + goggle(beaten, 88, 112, 16, _RACCOON.base, 10, -4)
        + goggle(beaten, 146, 112, 18, _RACCOON.base, -10, -4)
        + (wobble(116, 146, 1.7) if beaten else grin)
        + solid(ellipse(112, 136, 12, 9), MIDNIGHT, gloss("M106 133h6", 3), 2)
    )
    return Monster(body, (124, 16), (210, 160), 104)
