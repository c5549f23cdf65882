"""Monsters from the garden."""

from sprites.art.cards.kit import MIDNIGHT, WATER, drop, flame, gape, heart, solid
from sprites.art.cards.monster_rig import Monster, cheeks, gaze, goggle, wail, wheel, wobble
from sprites.art.figures.features import eyes, mouth
from sprites.art.figures.pose import Pose
from sprites.art.figures.strokes import limb
from sprites.art.scenery.shapes import cord, dots, faded
from sprites.art.svg import box, ellipse, fill, line, mirrored, place, puff, rotate, shaded, star
from sprites.art.table.kit import BAMBOO, SILVER, SNOW, flat, flower, gloss, tube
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
    STONE,
    WHITE,
    WOOD,
    Material,
)

_MAPLE = Material("#ffc94a", "#ff8a38", "#d9502f")
_TERRACOTTA = Material("#ffa678", "#ea7a4c", "#b85238")


def _grass(x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    blades = "M-14 0Q-14-16-22-26Q-8-22-5-12Q-6-28 2-38Q8-24 6-12Q12-24 24-26Q14-14 14 0Z"
    return place(shaded(blades, GREEN, depth=3, width=3.4 / scale), x, y, scale, turn)


def leaf(beaten: bool) -> Monster:
    blade = (
        "M150 18L170 54L190 44L186 92L218 66L224 84L254 80L240 116L256 128L206 166L212 186L150 196"
        "L88 186L94 166L44 128L60 116L46 80L76 84L82 66L114 92L110 44L130 54Z"
    )
    veins = line("M150 44V100M150 78l-16-12M150 78l16-12M100 122L66 98M200 122L234 98", _MAPLE.shade, 3.5)
    pump = solid("M-8-6Q0-12 8-6Q10 12 0 20Q-10 12-8-6Z", PINK, line("M-8-4l16 8M8-4l-16 8", WHITE, 2), 2)
    if beaten:
        legs = cord("M140 210Q116 236 132 256M160 210Q184 236 168 256", WOOD.base, 5) + mirrored(
            place(pump, 128, 264, turn=40), 150
        )
    else:
        legs = (
            cord("M146 210V256M160 208L202 232L234 214", WOOD.base, 5)
            + place(pump, 146, 260)
            + place(pump, 238, 212, turn=-120)
        )
    face = (
        gaze(True, 146, 128, 1.6, INK)
        if beaten
        else place(eyes(Pose.BLINK, INK, 16, lashes=True), 146, 122, 1.7)
        + line("M106 130l-7 5M114 134l-4 8M186 130l7 5M178 134l4 8M108 108q10-8 20-4M164 104q10-4 20 4", INK, 3.4)
    )
    dancer = (
        solid(blade, _MAPLE, veins, 10)
        + face
        + cheeks(146, 152, 38)
        + (wobble(146, 152) if beaten else place(mouth(Pose.CHEER), 146, 150, 1.4))
        + solid(
            puff(150, 202, 64, 14, 14),
            PINK,
            line("M110 198l-8 14M136 200l-3 16M164 200l3 16M190 198l8 14", PINK.shade),
            4,
        )
        + solid(puff(150, 192, 44, 8, 11), SNOW, depth=3)
    )
    breeze = cord("M104 262C20 262 10 214 42 208C62 206 62 232 46 230M186 268Q250 268 272 244", WHITE, 3.5)
    body = legs + rotate(dancer, 4 if beaten else -10, 150, 200)
    return Monster(body, (140, 14), (212, 140), 56, behind="" if beaten else breeze)


def cactus(beaten: bool) -> Monster:
    def spines(*spots: tuple[float, float, float]) -> str:
        return "".join(
            place(line("M0 2V-11M-4 2l-7-9M4 2l7-9", CREAM.base, 2.8), x, y, turn=turn) for x, y, turn in spots
        )

    arm = solid(
        "M112 186C50 192 22 160 24 108C26 82 62 82 62 108C62 138 76 146 112 144Z",
        LEAF,
        line("M43 106Q42 166 104 166", LEAF.shade, 3.5),
    )
    arm += spines((43, 108, 0), (42, 140, -30), (72, 168, -60))
    ribs = line(
        "M150 40V76M126 48Q112 62 110 80M174 48Q188 62 190 80M118 172v40M150 180v34M182 172v40", LEAF.shade, 3.5
    )
    zigzag = line("M98 250l13 12l13-12l13 12l13-12l13 12l13-12l13 12l13-12", CREAM.base, 5)
    mitten = solid(
        "M24 118C14 72 66 66 66 100Q82 96 76 112L64 122Z", RED, dots([(36, 98), (52, 92), (50, 108)], 3, WHITE), 4
    ) + tube("M24 122H64", SNOW, 9)
    body = (
        rotate(arm, -40 if beaten else 0, 108, 166)
        + place(rotate(arm + mitten, -40 if beaten else 0, 108, 166), 300, flip=True)
        + solid("M104 220C84 130 84 40 150 40C216 40 216 130 196 220Z", LEAF, ribs + gloss("M108 76q6-16 18-22", 5), 11)
        + spines((132, 70, -15), (160, 76, 10), (132, 198, 0), (168, 190, 0))
        + flower(182, 46, 1.7, PINK)
        + gaze(beaten, 146, 108, 1.75, PINK.base, spread=14)
        + cheeks(146, 136, 36)
        + (wail(146, 138) if beaten else place(mouth(Pose.CHEER), 146, 140, 1.8))
        + solid("M98 230L108 280H192L202 230Z", _TERRACOTTA, zigzag)
        + solid(box(88, 212, 124, 26, 7), _TERRACOTTA, gloss("M100 221h28"), 5)
    )
    love = heart(52, 50, 1.05, RED, -16) + heart(88, 22, 0.65, PINK, 10) + heart(250, 40, 0.8, PINK, 16)
    return Monster(body, (146, 20), (204, 170), 70, front="" if beaten else love)


def sprinkler(beaten: bool) -> Monster:
    def nozzle(turn: float) -> str:
        spout = solid("M-7-40V-62H7V-40Z", GOLD, depth=2) + solid(box(-11, -70, 22, 12, 4), RED, depth=3)
        return place(spout, 144, 130, turn=turn)

    coils = "".join(
        tube(f"M{150 - half} {y - 10}C{134 - half} {y + 18} {166 + half} {y + 18} {150 + half} {y - 10}", LEAF, 20)
        for half, y in ((84, 260), (68, 240), (50, 220))
    )
    tap = tube("M0 0V-18", SILVER, 9) + tube("M-13-22H13", RED, 8)
    grin = gape(
        "M106 148Q140 160 176 142Q170 174 140 174Q114 172 106 148Z", (146, 176, 16), "M100 140H180V150Q140 168 100 154Z"
    )
    head = (
        "".join(nozzle(turn) for turn in (-72, -36, 0, 36, 72))
        + solid(box(124, 176, 44, 18, 5), SILVER, line("M136 178v14M146 178v14M156 178v14", SILVER.shade), 3)
        + solid(ellipse(144, 132, 60, 52), ORANGE, gloss("M104 104q10-14 28-16", 5), 9)
        + goggle(beaten, 118, 124, 18, ORANGE.shade, 18, -9)
        + goggle(beaten, 161, 122, 21, ORANGE.shade, -18, -9)
        + (wobble(140, 152) if beaten else grin)
    )
    body = (
        tube("M226 256Q272 256 266 212", LEAF, 16)
        + place(tap, 265, 208, turn=-6)
        + fill(ellipse(150, 236, 70, 26), LEAF.shade)
        + tube("M150 226Q176 206 146 184", LEAF, 24)
        + coils
        + rotate(head, -18 if beaten else 0, 150, 200)
        + _grass(50, 280)
    )
    arcs = enumerate((RED.light, GOLD.light, GREEN.light, BLUE.light))
    rainbow = "".join(
        line(f"M{44 + 7 * n} 190v-58a{100 - 7 * n} {100 - 7 * n} 0 0 1 {200 - 14 * n} 0v58", colour, 8)
        for n, colour in arcs
    )
    if beaten:
        return Monster(body, (120, 40), (200, 220), 104, front=drop(56, 166) + drop(52, 200, 0.7))
    jet = cord("M144 56V30", WATER.base, 7) + drop(144, 19, 0.75, 180)
    arcing = cord("M100 70C78 38 44 44 30 76M72 106C48 98 30 114 26 142", WATER.base, 8)
    arcing += line("M94 61C76 42 52 46 38 62M64 103Q44 102 34 118", WHITE, 2.6)
    spray = jet + mirrored(arcing + drop(24, 98, 0.9, 14) + drop(24, 168, 1.1) + drop(34, 200, 0.8), 144)
    return Monster(body, (120, 40), (200, 220), 104, faded(rainbow, 0.85) + spray)


def lawnmower(beaten: bool) -> Monster:
    mohawk = "".join(
        _grass(x, y, scale, turn) for x, y, scale, turn in ((160, 100, 1.4, 34), (98, 96, 1.4, -24), (128, 92, 1.9, 4))
    )
    flames = fill(
        "M246 232H170Q150 222 166 214Q172 222 184 218Q164 206 178 194Q186 208 200 206Q190 194 204 186Q214 204 246 204Z",
        GOLD.base,
    )
    teeth = "M20 180H160V200" + "q-2 16-11 15t-10-13" * 6 + "V180Z"
    maw = gape("M36 196Q96 202 154 188Q150 240 96 240H44Q30 220 36 196Z", (104, 240, 28), teeth)
    mower = (
        tube("M196 180L250 66H276", SILVER, 9)
        + tube("M254 66H280", RED, 14)
        + tube("M190 146H228L242 134", SILVER, 13)
        + (place(mohawk, 38, 30, 0.7) if beaten else mohawk)
        + solid(
            "M70 176V124Q70 88 108 88H158Q196 88 196 124V176Z",
            STONE,
            line("M176 116h20M176 130h20M176 144h20", STONE.shade, 5) + gloss("M82 110q6-12 22-13"),
        )
        + solid("M22 244C18 180 50 164 100 164H190Q244 168 246 244Z", RED, flames + gloss("M44 184q14-10 36-11", 5), 9)
        + goggle(beaten, 98, 136, 20, RED.base, 20, -9)
        + goggle(beaten, 146, 134, 24, RED.base, -20, -9)
        + (wobble(94, 200, 3) if beaten else line("M76 112l40 16M126 126l46-20", INK, 8) + maw)
        + solid(box(16, 238, 232, 14, 6), SILVER, dots([(x, 245) for x in range(100, 170, 20)], 2.6, SILVER.shade), 3)
        + wheel(66, 260, 21, MIDNIGHT, GOLD)
        + solid(star(210, 240, 43, 0.86, 14), MIDNIGHT, depth=4)
        + wheel(210, 240, 35, MIDNIGHT, GOLD)
        + cord("M70 224Q40 222 30 202", GREEN.base, 3)
        + flower(28, 196, 0.95, SNOW)
    )
    if beaten:
        return Monster(mower + solid(puff(262, 118, 16, 12, 6), STONE, depth=4), (126, 52), (180, 140), 116)
    clippings = "".join(
        place(shaded("M0-10Q7 0 0 10Q-5 0 0-10Z", GREEN, depth=2, width=2.4), x, y, turn=x * 3)
        for x, y in ((24, 140), (46, 112), (20, 92), (52, 66), (276, 230), (270, 196))
    )
    return Monster(mower + flame(246, 132, 1.7, 48), (126, 52), (180, 140), 116, front=clippings)


def garden_gnome(beaten: bool) -> Monster:
    spade = tube("M50 120V220", WOOD, 8) + tube("M36 96H64Q64 120 50 120Q36 120 36 96Z", RED, 6)
    spade += solid("M26 208H74V244Q70 268 50 274Q30 268 26 244Z", SILVER, line("M50 208v34", SILVER.shade, 4), 5)
    toadstool = solid("M240 272L244 230H262L266 272Z", CREAM, depth=4) + solid(
        "M220 236C220 188 286 188 286 236Q253 246 220 236Z",
        ORANGE,
        dots([(238, 220), (258, 210), (270, 228)], 6, WHITE),
        5,
    )
    snail = solid("M-24-18Q-14-24-12-8H20Q22 2 12 2H-16Q-26-2-24-18Z", BAMBOO, depth=2) + line(
        "M-22-20l-4-9M-17-20l2-10", INK, 2.6
    )
    snail += solid(ellipse(4, -14, 14), PURPLE, line("M4-14a3 3 0 0 1 6 0a7 7 0 0 1-14 0", PURPLE.shade), 3)
    upright = "M90 108C100 60 130 20 172 10Q166 40 204 108Q146 88 90 108Z"
    flopped = "M90 108C96 60 140 30 190 44Q222 60 222 96Q204 76 188 78L204 108Q146 88 90 108Z"
    beard = (
        "M94 128Q110 148 146 142Q184 148 200 128C214 170 190 186 178 194Q160 214 144 224Q126 208 114 194"
        "C94 184 80 164 94 128Z"
    )
    moustache = solid("M142 146Q116 134 92 158Q122 172 142 154Z", SNOW, depth=3)
    body = (
        rotate(spade, -10 if beaten else 0, 50, 270)
        + toadstool
        + solid(
            "M92 268C70 200 90 160 148 160C206 160 226 200 204 268Z",
            BLUE,
            flat("M70 238H230V254H70Z", BROWN.base, 3) + flat(box(134, 234, 28, 24, 4), GOLD.base, 3),
            10,
        )
        + mirrored(solid(ellipse(92, 124, 12, 15), SKIN, depth=3), 147)
        + solid(ellipse(147, 124, 54, 42), SKIN)
        + solid(beard, SNOW, line("M116 174q2 10 8 16M170 174q-2 10-8 16M144 186v16", SNOW.shade, 3.5))
        + solid(limb((90, 204), (74, 236) if beaten else (166, 222), 16, 13), BLUE, depth=5)
        + solid(ellipse(72, 242, 12) if beaten else ellipse(182, 200, 12), SKIN, depth=3)
        + solid(limb((206, 204), (218, 236) if beaten else (122, 218), 16, 14), BLUE, depth=5)
        + solid(ellipse(220, 242, 12) if beaten else ellipse(110, 212, 13), SKIN, depth=3)
        + solid(
            flopped if beaten else upright,
            RED,
            gloss("M112 78Q124 50 146 32", 5) + line("M168 64l-8 10l9 6l-5 12", RED.shade),
            9,
        )
        + ("" if beaten else place(snail, 192, 66, turn=60))
        + goggle(beaten, 120, 120, 14, SKIN.shade, 14)
        + goggle(beaten, 166, 120, 16, SKIN.shade, -14)
        + mirrored(
            rotate(solid("M100 96Q120 92 138 110Q116 114 100 106Z", SNOW, depth=2), -26 if beaten else 0, 116, 104), 143
        )
        + (wail(142, 162, 1.5) if beaten else line("M130 172q12-12 24 0", INK, 4.5))
        + mirrored(moustache, 142)
        + solid(ellipse(141, 140, 15, 13), Material(SKIN.base, RED.light, RED.base), gloss("M133 137q2-4 7-4", 3), 3)
        + solid(
            "M62 282Q66 262 92 264Q110 252 130 262Q152 254 172 262Q196 252 210 264Q234 264 236 282Z",
            BROWN,
            dots([(100, 272), (150, 270), (196, 273)], 3, WOOD.base),
            4,
        )
        + _grass(228, 282, 0.8)
    )
    return Monster(body, (146, 24), (206, 170), 112)
