"""Monsters made of what rolls under the sofa."""

import random

from sprites.art.cards.kit import CARDBOARD, DARK, button, fur, gape, solid
from sprites.art.cards.monster_rig import Monster, gaze, goggle, shoe, wail, wobble
from sprites.art.figures.features import blush
from sprites.art.figures.materials import ROSE
from sprites.art.figures.pose import Pose
from sprites.art.scenery.shapes import cord, dots, glow
from sprites.art.svg import box, ellipse, fill, line, place, puff, rotate, shaded
from sprites.art.table.kit import BAMBOO, SILVER, SNOW, dot, flat, gloss, tube
from sprites.palette import BLUE, BROWN, CREAM, GOLD, INK, ORANGE, PINK, RED, TEAL, WHITE, Material

_DUST = Material("#e6e2ee", "#bab4cc", "#8e87ab")
_MATTED = Material("#f0c898", "#cf9a70", "#96604f")
_TIN = Material("#d8f0f4", "#9cc4d8", "#6a8cb4")
_LASER = Material("#ff7a6b", "#ff2f45", "#cf1740")


def dust_bunny(beaten: bool) -> Monster:
    upright = solid(
        "M100 156C70 110 66 44 92 34C122 30 140 100 136 150Z",
        _DUST,
        fill("M112 144C92 110 86 66 96 56C112 62 122 110 122 144Z", ROSE),
    )
    floppy = solid(
        "M150 150C146 100 160 58 190 58C204 84 196 124 186 156Z", _DUST, fill("M163 146Q160 96 182 80L176 146Z", ROSE)
    ) + solid("M176 62C204 46 242 76 242 110C216 116 186 96 176 62Z", _DUST, depth=6)
    lint = line("M186 160q12 2 14 14M78 232q4 10 14 12M160 252q10 2 18-4M204 186q8 4 8 12", _DUST.shade, 3.5)
    teeth = flat(box(116, 220, 22, 20, 5), WHITE, 3) + line("M127 222v16", INK, 2.5)
    lip = line("M106 214q10 14 21 0q10 14 21 0", INK, 3.6) + flat("M120 205h14l-7 8Z", ROSE, 3)
    body = (
        rotate(upright, -38 if beaten else 0, 118, 156)
        + rotate(floppy, 12 if beaten else 0, 168, 156)
        + solid(puff(244, 232, 19, 19, 7), SNOW, depth=5)
        + solid(fur(148, 202, 80, 62, 17, 0.2), _DUST, lint, 12)
        + solid(ellipse(104, 269, 25, 12), _DUST, line("M92 270v10M103 272v8"), 4)
        + solid(ellipse(172, 270, 25, 12), _DUST, line("M160 271v10M171 273v8"), 4)
        + gaze(beaten, 127, 188, 1.7, "#b98cff", Pose.ATTACK, 19)
        + place(blush(29), 128, 216, 1.6)
        + teeth
        + lip
        + line("M204 222q30-50 44-34t20-14", RED.base, 3.5)
        + button(202, 226, 20, RED)
    )
    motes = fill(puff(40, 256, 12, 9, 6) + puff(34, 160, 7, 7, 5) + puff(266, 268, 9, 6, 5), _DUST.base)
    return Monster(body, (136, 116), (218, 176), front=motes)


def sock_puppet(beaten: bool) -> Monster:
    outline = (
        "M34 96C30 60 90 42 140 44C190 46 216 76 208 118C202 150 176 180 176 204C176 226 204 222 236 204L260 258"
        "C204 292 108 296 104 222C102 196 118 180 126 164C104 180 62 178 56 160C54 146 96 146 124 114"
        "C90 122 38 124 34 96Z"
    )
    stripes = line(
        "M150 120Q180 132 216 118M116 158Q156 172 206 156M100 196Q140 204 190 186M110 276Q134 232 176 214"
        "M200 210Q206 250 198 290",
        CREAM.light,
        17,
    )
    patches = flat(ellipse(212, 76, 34, 42), ORANGE.base, 3) + flat(ellipse(30, 90, 44, 48), ORANGE.base, 3)
    darning = line("M186 70h8M188 88l8-2M196 104l6-5", INK, 2.5)
    hole = flat(ellipse(55, 94, 10, 9), DARK, 3) + line(
        "M42 86l6 4M55 80v6M68 86l-5 4M66 104l-4-4M46 105l3-4", CREAM.light
    )
    ribs = line("M-14-18H14M-14-6H14M-14 6H14M-14 18H14", ORANGE.shade, 3)
    tongue = (
        "M96 138Q56 130 50 186m0 0l-9 13m9-13l8 14" if beaten else "M100 136Q70 126 58 138T32 140l-12-9m12 9l-10 11"
    )
    if beaten:
        face = goggle(True, 96, 56, 22) + goggle(True, 142, 68, 26)
    else:
        face = button(94, 56, 23, SNOW) + button(142, 66, 28, GOLD)
        face += cord("M130 28q18-12 36 2M76 26q14-8 28 0", RED.base, 5)
    body = (
        flat("M58 110L132 104L112 152L68 156Q78 132 58 110Z", "#8c2747", 4)
        + solid(outline, TEAL, stripes + patches + darning, 10)
        + hole
        + place(solid(box(-15, -34, 30, 68, 9), ORANGE, ribs, 5), 250, 229, turn=-24)
        + cord(tongue, RED.base, 6)
        + face
    )
    return Monster(body, (128, 12), (226, 208))


def clockwork_mouse(beaten: bool) -> Monster:
    def wheel(x: float) -> str:
        spokes = line(f"M{x - 13} 254h26M{x} 241v26", GOLD.base, 4)
        return solid(ellipse(x, 254, 25), RED, spokes, 5) + flat(ellipse(x, 254, 6), GOLD.light, 3)

    bow = solid("M0-60C-14-106-58-98-52-68C-48-44-16-44 0-56C16-44 48-44 52-68C58-98 14-106 0-60Z", GOLD, depth=6)
    key = tube("M0 0V-58", GOLD, 14) + bow + flat(ellipse(-30, -71, 9) + ellipse(30, -71, 9), GOLD.shade, 3)
    plates = (
        fill("M20 228H270V260H20Z", BLUE.base)
        + line("M20 228H270M160 126Q184 170 170 228", INK, 3)
        + dots([(180, 148), (188, 174), (188, 200), (130, 239), (160, 239), (240, 239)], 3.6, INK, 0.6)
        + gloss("M202 150Q226 164 232 190", 6)
    )
    spring = cord("M236 170q30-2 20-18q-12-8-10 4q28 0 20-20", SILVER.base, 3) if beaten else ""
    body = (
        place(key, 186, 142, turn=-4 if beaten else 16)
        + tube("M244 222C286 226 286 190 272 180S268 146 280 146", PINK, 6)
        + spring
        + solid(ellipse(84, 128, 27, 30), _TIN, fill(ellipse(84, 130, 16, 19), ROSE))
        + solid(
            "M30 208C56 164 100 128 166 128C226 128 254 180 252 236Q252 248 238 248H100Q50 240 30 208Z", _TIN, plates
        )
        + solid(ellipse(144, 126, 33, 35), _TIN, flat(ellipse(142, 128, 21, 23), ROSE, 0))
        + wheel(100)
        + wheel(206)
        + goggle(beaten, 78, 174, 16, _TIN.base, 16)
        + goggle(beaten, 113, 182, 20, _TIN.base, -16)
        + (
            wobble(92, 206, 1.5)
            if beaten
            else flat("M66 215l1 13h14l1-12Z", WHITE, 3) + line("M52 212Q84 222 106 211", INK, 4)
        )
        + line("M128 208l24-6M128 214l24 4", INK, 2.6)
        + solid(ellipse(30, 204, 14), RED, dot(26, 199, 4, WHITE), 4)
    )
    return Monster(body, (98, 82), (216, 190), 92)


def paper_bag(beaten: bool) -> Monster:
    creases = line("M72 226l22-10l14 12M176 84l-12 16l16 10M150 236l22-8l12 8M78 84l16 10", CARDBOARD.shade, 3.5)
    side = Material(CARDBOARD.base, CARDBOARD.shade, "#96583c")
    tear = (
        "M76 140L92 130L96 116L116 122L132 110L146 122L168 116L172 132L188 142L180 160L186 178L166 184L158 198L138 190"
    )
    tear += "L120 200L108 188L86 190L84 172L72 162Z"
    body = (
        cord("M112 240V266M176 240V266", DARK, 7)
        + shoe(110, RED)
        + shoe(178, RED)
        + tube("M130 62C124 12 200 8 196 62", BAMBOO, 6)
        + solid("M70 60L96 44L120 50L150 40L180 48L208 38L240 50L200 80Z", side)
        + solid("M196 66L218 76L240 50Q230 140 248 232L204 248Z", side, line("M218 76L224 206L204 246M224 206L246 230"))
        + solid(
            "M54 62L68 72L82 60L97 72L111 60L126 72L140 60L155 72L169 60L184 72"
            "L198 62Q194 150 206 248L60 244Q68 150 54 62Z",
            CARDBOARD,
            creases,
        )
        + tube("M96 88C84 22 166 20 158 88", BAMBOO, 6)
        + flat(tear, DARK, 4)
        + goggle(beaten, 108, 155, 20, DARK, 10, -11)
        + goggle(beaten, 153, 155, 20, DARK, -10, -11)
    )
    rustle = line("M40 104l-10 12l10 10l-10 12M260 110l10 12l-9 10l11 12M40 178l-10 12l10 10", CARDBOARD.base, 5)
    return Monster(body, (136, 30), (228, 170), front="" if beaten else rustle)


def hairball(beaten: bool) -> Monster:
    hairs = [ORANGE, _DUST, CREAM, _MATTED, GOLD, BROWN]
    chance = random.Random(3)
    tangle = ""
    for lock in range(54):
        hair = hairs[lock % len(hairs)]
        curl = shaded("M-30 8Q-8-24 34-2Q-2-6-30 8Z", hair, depth=2, width=2.2, ink=_MATTED.shade)
        ring = place(curl, 0, -chance.uniform(62, 96), chance.uniform(0.9, 1.4), chance.uniform(-40, 40))
        tangle += place(ring, 148, 178, turn=lock * 47)
    strays = (
        cord("M150 92C130 40 180 30 178 52C174 70 146 50 164 24", ORANGE.base, 5)
        + cord("M226 126C260 80 282 110 266 116C252 116 258 84 274 78", _DUST.base, 5)
        + cord("M76 126C40 110 30 76 48 78C62 84 40 110 20 100", CREAM.base, 5)
        + cord("M220 250C260 280 284 256 272 244", PINK.base, 5)
    )
    eyebrow = "M70 138Q92 112 124 110Q158 112 180 138" if beaten else "M72 130Q100 134 124 154Q148 134 180 128"
    body = (
        strays
        + solid(fur(150, 178, 90, 84, 15, 0.24, 4), _MATTED, tangle, 12)
        + goggle(beaten, 101, 164, 21)
        + goggle(beaten, 149, 164, 21)
        + line(eyebrow, INK, 19)
        + line(eyebrow, BROWN.base, 9)
        + (
            wail(124, 200, 2.6)
            if beaten
            else flat("M138 209l6-16l9 20Z", WHITE, 3) + line("M94 220Q122 196 158 218", INK, 6)
        )
    )
    return Monster(body, (124, 70), (228, 132), 88)


def red_dot(beaten: bool) -> Monster:
    zigzag = "M170 190L262 178L196 122L274 96L214 58L262 28"
    trail = "M170 200C280 220 280 150 236 150S230 100 256 104" if beaten else zigzag
    shine = gloss("M66 166Q76 134 108 126", 9) + line(ellipse(124, 192, 70), "#ffb0a0", 4, 0.5)
    smirk = gape(
        "M88 222Q124 232 156 208Q150 246 118 244Q98 242 88 222Z", (124, 250, 16), "M80 200H170V214Q130 242 80 230Z"
    )
    body = (
        solid(ellipse(126, 194, 80), _LASER, shine, 10)
        + goggle(beaten, 90, 188, 20, _LASER.shade, 4, -2)
        + goggle(beaten, 138, 186, 22, _LASER.shade, -4, -2)
        + (wobble(116, 220, 2.2) if beaten else smirk + line("M72 160l32 4M122 152q16-18 38-4M152 203l10 7", INK, 5))
    )
    beam = line(trail, _LASER.base, 24, 0.25) + line(trail, _LASER.base, 13) + line(trail, "#ffe2d8", 4)
    halo = glow(126, 186, 112, "#ff5a5a", 0.4 if beaten else 1) + (
        "" if beaten else line(ellipse(126, 194, 94), "#ff6a6a", 14, 0.3)
    )
    return Monster(body, (122, 92), (186, 190), 66, behind=beam + halo)


def sticky_tape(beaten: bool) -> Monster:
    def strip(path: str, x: float, y: float, turn: float) -> str:
        """A flat ribbon with a torn end at (x, y)."""
        torn = place(flat("M-12.5 3V-13L-6-6L0-14L6-6L12.5-13V3", BAMBOO.light, 3), x, y, turn=turn)
        band = line(path, INK, 28) + line(path, BAMBOO.light, 22) + line(path, WHITE, 5, 0.7)
        return f'<g stroke-linecap="butt">{torn}{band}</g>'

    hole = ellipse(138, 134, 42, 44)
    through = flat(ellipse(166, 134, 40, 44), DARK, 3)
    ring = ellipse(138, 128, 84, 88)
    body = (
        strip("M90 170C44 216 14 170 36 128", 36, 128, 28)
        + strip("M210 180C244 224 280 214 270 180", 270, 180, -16)
        + strip("M108 196C96 260 60 276 38 244", 38, 244, -35)
        + strip("M196 196C200 256 226 272 258 258", 258, 258, 66)
        + strip("M138 206C144 250 134 266 110 267", 110, 267, -92)
        + strip("M168 206C162 250 170 266 192 267", 192, 267, 92)
        + solid("M138 40H172A84 88 0 0 1 172 216H138Z", ORANGE, gloss("M222 160Q216 184 200 196", 6))
        + solid(ring, GOLD, line(ellipse(138, 130, 73, 77) + ellipse(138, 132, 63, 66), GOLD.shade, 2, 0.6))
        + solid(ellipse(138, 134, 53, 55), SNOW, line(ellipse(138, 134, 47, 49), RED.base, 4), 2)
        + solid(hole, CARDBOARD, through + fill(ellipse(146, 178, 26, 16), ROSE), 0)
        + goggle(beaten, 102, 64, 22)
        + goggle(beaten, 152, 60, 26)
        + place(blush(43), 138, 112, 1.55)
        + strip("M236 110C310 60 240-10 204 62", 204, 62, -153)
    )
    return Monster(body, (120, 18), (232, 224), 92)
