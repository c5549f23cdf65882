"""Monsters that every cat has bad dreams about."""

from sprites.art.cards.kit import DARK, GLASS, bolt, drop, fur, paw_print, solid
from sprites.art.cards.monster_rig import Monster, gaze, goggle, wail, wobble
from sprites.art.figures.features import blush, muzzle
from sprites.art.figures.materials import ROSE
from sprites.art.figures.pose import Pose
from sprites.art.scenery.shapes import cord, dots, glow
from sprites.art.svg import box, clip, ellipse, fill, line, mirrored, place, puff, rotate
from sprites.art.table.kit import SILVER, SNOW, flat, gloss, tube
from sprites.palette import BLUE, CREAM, GOLD, INK, PINK, RED, STONE, TEAL, WHITE, WOOD, Material

_STORM = Material("#c0a4f4", "#9274d8", "#6650ac")


def mirror_cat(beaten: bool) -> Monster:
    ear = solid("M98 104L96 56L134 80Z", STONE, fill("M104 92L103 68L122 81Z", ROSE), 4)
    cat = (
        solid(fur(200, 160, 12, 40, 9, 0.4), STONE, depth=4)
        + solid(fur(150, 204, 44, 44, 15, 0.3), STONE, fill(ellipse(142, 204, 20, 30), WHITE))
        + mirrored(rotate(ear, -22 if beaten else 0, 116, 96), 144)
        + solid(
            fur(144, 124, 50, 42, 16, 0.22),
            STONE,
            line("M144 78v16M130 80l2 12M158 80l-2 12", STONE.shade, 5) + fill(ellipse(140, 156, 28, 20), WHITE),
            6,
        )
        + goggle(beaten, 119, 120, 19)
        + goggle(beaten, 161, 120, 19)
        + place(muzzle(Pose.DIZZY if beaten else Pose.HURT, ROSE), 139, 141, 1.5)
        + line("M106 146l-18-2M108 153l-16 6M174 146l18-2M172 153l16 6", INK, 2.4)
    )
    pane = ellipse(148, 132, 73, 94)
    glare = line("M70 96L130 30M176 236L230 172", WHITE, 11, 0.55)
    body = (
        mirrored(tube("M150 248Q112 250 94 274q-12 4-12-6", WOOD, 12), 150)
        + tube("M52 132C48 280 252 280 248 132", WOOD, 11)
        + mirrored(solid(ellipse(52, 130, 12), GOLD, depth=4), 150)
        + solid(puff(148, 28, 24, 12, 7), GOLD, depth=4)
        + solid(puff(148, 132, 85, 105, 24), GOLD)
        + solid(pane, Material(GLASS.base, "#9fdcf8", "#6fb4e8"))
        + clip(pane, glare + cat)
        + line(pane, INK, 4)
        + flat(ellipse(148, 27, 7), RED.base, 3)
    )
    return Monster(body, (146, 22), (226, 146))


def cone(beaten: bool) -> Monster:
    seams = line("M214 96L184 216", SNOW.shade, 3) + dots([(213, 126), (206, 154), (199, 182)], 4, BLUE.light)
    wisp = solid("M112 212C112 256 170 272 218 246C196 246 188 234 188 212Z", GLASS, depth=6)
    arm = solid("M84 144Q52 146 44 176Q54 188 66 176Q76 170 98 182Z", SNOW, depth=5)
    hollow = Material("#b4b0dc", "#dcdaf4", WHITE)
    figure = (
        wisp
        + mirrored(rotate(arm, -16 if beaten else 0, 90, 160), 150)
        + solid("M36 66L106 212Q150 228 194 212L264 66Z", SNOW, seams, 14)
        + solid(ellipse(150, 66, 114, 34), BLUE, depth=3)
        + solid(ellipse(150, 65, 102, 24), hollow, line("M96 48l12 40M204 48l-12 40M150 42v46", hollow.light, 2.5), 3)
        + tube("M106 212Q150 230 194 212", RED, 14)
        + solid(ellipse(142, 238, 11), GOLD, depth=3)
        + gaze(beaten, 136, 144, 1.6, BLUE.light)
        + line("M94 122q14 0 22-10M156 112q8 10 22 10", INK, 4.5)
        + place(blush(21), 139, 172, 1.9)
        + (wail(138, 174, 1.8) if beaten else wobble(140, 176, 1.3))
        + drop(202, 122, 1.1)
    )
    return Monster(rotate(figure, -6, 150, 150), (136, 26), (218, 116), 56, behind=glow(150, 150, 130, "#d6ecff", 0.4))


def pet_carrier(beaten: bool) -> Monster:
    grin = "M44 150Q116 170 190 150Q196 250 118 250Q42 250 44 150Z"
    bite = 222 if beaten else 192
    bars = "".join(solid(box(x, 140, 24, bite - 140, 9), SILVER, depth=4) for x in range(45, 190, 24))
    plaid = line("M96 200L66 284M126 200L108 284M60 232H150M50 258H150", WHITE, 6, 0.55)
    vents = line("M222 112v28M238 114v26M254 118v22", DARK, 7)
    body = (
        tube("M112 78V54Q112 42 126 42H174Q188 42 188 54V78", RED, 13)
        + solid(box(46, 256, 36, 24, 9), STONE, depth=4)
        + solid(box(214, 252, 36, 24, 9), STONE, depth=4)
        + solid(
            "M150 72H226Q262 74 270 120L274 168L266 244Q264 262 244 264L170 268Z",
            CREAM,
            flat("M150 170L290 166V290H150Z", TEAL.shade, 4) + vents + paw_print(238, 216, 1.4, TEAL.light),
            12,
        )
        + solid(
            "M70 70H170Q202 72 208 116L212 172L204 248Q202 268 180 268H56Q34 268 32 248L24 172L30 116Q36 72 70 70Z",
            CREAM,
            solid("M10 172H230V290H10Z", TEAL) + gloss("M44 104Q50 84 70 82", 5),
        )
        + solid(box(226, 158, 26, 22, 5), RED, depth=3)
        + fill(grin, DARK)
        + clip(grin, bars + tube("M40 172Q116 184 194 172", STONE, 3))
        + line(grin, INK, 13)
        + line(grin, SILVER.base, 6)
        + solid(
            "M88 212Q116 198 146 212C146 244 138 262 132 282L118 277L106 284"
            "L94 277L80 282L62 274C84 256 80 232 88 212Z",
            PINK,
            plaid,
            6,
        )
        + goggle(beaten, 84, 120, 22, CREAM.shade, 20, -8)
        + goggle(beaten, 144, 120, 24, CREAM.shade, -20, -8)
    )
    return Monster(body, (124, 40), (226, 130), 96)


def thundercloud(beaten: bool) -> Monster:
    outline = (
        "M58 196C14 194 8 134 44 122C30 80 70 54 100 68C112 20 186 18 200 64C240 50 272 86 256 120"
        "C296 136 286 194 244 196C232 218 196 218 182 206C164 222 130 222 114 206C96 220 68 216 58 196Z"
    )
    billows = gloss("M116 64Q126 44 150 42M54 104Q56 82 78 78", 6) + line(
        "M200 64q6 12 2 24M256 120q-8 12-20 14", _STORM.shade, 4
    )
    pout = line("M112 178Q132 158 154 178", INK, 6) + line("M124 184q9 5 18 0", INK, 4)
    body = (
        (bolt(150, 240, 1.2, 50) if beaten else bolt(146, 232, 1.8, 4))
        + solid(outline, _STORM, billows, 14)
        + goggle(beaten, 102, 130, 22, _STORM.shade, 10, -3)
        + goggle(beaten, 162, 130, 24, _STORM.shade, -10, -3)
        + place(blush(32), 134, 164, 1.9)
        + (wail(132, 164, 2.4) if beaten else pout + cord("M78 102l44 14M142 116l46-16", _STORM.shade, 6))
    )
    rain = "".join(drop(x, y, 0.95, 10) for x, y in ((62, 234), (96, 254), (198, 250), (234, 228), (244, 264)))
    return Monster(body, (140, 26), (230, 140), 72, front=rain)
