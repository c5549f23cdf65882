"""Monsters that squirt, blow, ring or sweep."""

from sprites.art.cards.kit import DARK, WATER, drop, gape, solid
from sprites.art.cards.monster_rig import Monster, gaze, goggle, shoe, wobble
from sprites.art.figures.features import blush
from sprites.art.scenery.shapes import cord, dots
from sprites.art.svg import box, ellipse, fill, line, mirrored, place, puff, rotate
from sprites.art.table.kit import BAMBOO, SILVER, SNOW, flat, gloss, tube
from sprites.palette import BLUE, GOLD, INK, PINK, PURPLE, RED, TEAL, WHITE, WOOD


def spray_bottle(beaten: bool) -> Monster:
    level = 240 if beaten else 168
    water = fill(f"M70 {level}q22-12 44 0t44 0t44 0t44 0V290H70Z", BLUE.base, 0.8)
    bubbles = dots([(200, 236), (190, 254), (206, 214), (112, 256)], 5, WHITE, 0.6) + gloss("M100 222v22", 6)
    kerchief = solid("M182 108L214 92L210 112L230 124L186 124Z", RED, depth=4) + solid(
        "M124 104H186Q196 118 190 128L146 152L118 126Q116 114 124 104Z",
        RED,
        dots([(134, 118), (152, 134), (158, 115), (176, 122)], 3.5, WHITE),
        5,
    )
    head = (
        solid("M104 64Q104 96 78 116Q108 118 128 70Z", RED, depth=4)
        + solid(box(132, 76, 48, 30, 5), SNOW, line("M144 84v20M156 84v20M168 84v20", SNOW.shade), 4)
        + solid("M76 32H168Q208 34 218 74Q196 66 184 82H128Q112 68 76 70Z", SNOW, line("M96 46h70", BLUE.light, 7))
        + solid(box(52, 32, 28, 38, 8), RED, gloss("M60 42v10"), 4)
    )
    body = (
        solid(
            "M130 110C126 146 86 150 86 200V256Q86 280 112 280H198Q224 280 224 256V200C224 150 184 146 180 110Z",
            WATER,
            water + bubbles,
            10,
        )
        + rotate(head, -16 if beaten else 0, 156, 104)
        + kerchief
        + goggle(beaten, 117, 192, 20, BLUE.light, 8, 0)
        + goggle(beaten, 166, 192, 22, BLUE.light, -8, 0)
        + (
            wobble(140, 222)
            if beaten
            else line("M96 176l38 10M148 186l42-14", INK, 8)
            + flat("M114 236Q140 232 168 222Q174 246 156 246Z", WHITE, 4)
            + line("M142 232v11M156 228v16", INK, 2.5)
        )
        + drop(50, 128 if beaten else 98, 1.3)
    )
    return Monster(body, (150, 14), (214, 210))


def hair_dryer(beaten: bool) -> Monster:
    plug = line("M-6-12v-14M6-12v-14", INK, 8) + line("M-6-12v-14M6-12v-14", GOLD.base, 3)
    plug += solid("M-14-14H14V0Q12 14 0 14Q-12 14-14 0Z", PURPLE, depth=4)
    vents = flat("M226 30Q204 106 226 190H280V30Z", PURPLE.light, 3.5) + line(
        "M230 84h20M228 104h24M230 124h20", PURPLE.shade, 5
    )
    cheek = solid(
        "M160 112C196 100 204 156 164 158Q148 158 142 148",
        PINK,
        fill(ellipse(172, 134, 15, 11), RED.base, 0.55) + gloss("M166 120h8"),
        4,
    )
    body = (
        tube("M186 262C230 292 272 270 254 246C236 232 226 266 252 262Q276 254 266 214", PURPLE, 6)
        + place(plug, 264, 206, turn=-10)
        + solid(
            "M148 160L156 260Q158 280 178 280Q202 280 202 258L206 160Z",
            PINK,
            flat(box(169, 196, 18, 40, 8), WHITE, 3) + flat(ellipse(178, 226 if beaten else 207, 7), TEAL.base, 3),
        )
        + solid(
            "M88 88C120 78 130 38 180 38C276 38 280 176 182 178C136 178 120 154 88 148Z",
            PINK,
            vents + gloss("M146 58Q166 44 194 48", 6),
            10,
        )
        + solid("M70 78L98 86Q106 118 98 150L70 158Z", SILVER, depth=5)
        + solid(ellipse(70, 118, 15, 40), SILVER, flat(ellipse(69, 118, 8, 29), DARK), 3)
        + goggle(beaten, 134, 88, 18, PINK.shade, 18)
        + goggle(beaten, 177, 84, 22, PINK.shade, -18)
        + (
            wobble(152, 122) + place(blush(24), 154, 122, 1.6)
            if beaten
            else cheek + line("M112 118q10 8 0 18M120 126h8", INK, 4)
        )
    )
    gusts = "M48 96C20 92 8 70 22 62C34 58 38 74 30 76M46 118H12M48 140C20 144 8 168 22 176C34 180 40 164 30 162"
    wheeze = "M52 126q-20 4-12 20t-12 22"
    return Monster(body, (172, 22), (220, 150), 70, front=cord(wheeze if beaten else gusts, WATER.light, 6))


def doorbell(beaten: bool) -> Monster:
    shout = gape("M94 158Q134 140 176 158C184 232 88 232 94 158Z", (136, 214, 28), "M90 130H180V166Q134 154 90 168Z")
    clapper = tube("M135 166v14", GOLD, 4) + solid(ellipse(135, 186, 9), GOLD, depth=3)
    bell = (
        tube(ellipse(150, 42, 17), GOLD, 9)
        + solid(
            "M150 54C96 54 80 96 78 146C76 190 66 204 52 222H248C234 204 224 190 222 146C220 96 204 54 150 54Z",
            GOLD,
            gloss("M100 92Q110 70 134 66", 7) + line("M202 110Q208 170 218 200", WHITE, 5, 0.4),
            13,
        )
        + solid("M52 214Q150 232 248 214Q264 226 250 238Q150 256 50 238Q36 226 52 214Z", GOLD, gloss("M60 224l30 5"), 7)
        + (
            goggle(True, 112, 120, 20) + goggle(True, 160, 120, 20) + wobble(136, 164, 2.6)
            if beaten
            else gaze(False, 136, 116, 1.6, "#e8721c", spread=17)
            + line("M98 90l16-6M156 84l16 6", INK, 4.5)
            + shout
            + clapper
        )
        + place(blush(30), 140, 144, 1.6)
    )
    body = (
        cord("M122 236L116 266M180 236L188 266", DARK, 7)
        + shoe(112, BLUE)
        + shoe(192, BLUE, flip=True)
        + rotate(bell, 5, 150, 200)
    )
    ringing = mirrored(cord("M66 70Q48 96 50 128M42 54Q18 90 22 134", GOLD.light, 5), 152)
    return Monster(body, (150, 26), (216, 170), front="" if beaten else ringing)


def broom(beaten: bool) -> Monster:
    straws = line(
        "M92 216L74 270M106 232L98 276M196 226L206 276M208 206L228 268M192 130l8 34M102 134l-4 14", BAMBOO.shade, 3.5
    )
    frill = (
        "M114 208H184Q196 230 194 250Q190 264 176 258Q166 272 150 262Q136 272 124 259Q108 264 104 250Q102 228 114 208Z"
    )
    arm = (
        "M100 150L62 184L50 216m0 0l-12 6m12-6l4 13"
        if beaten
        else "M98 160Q60 160 42 178Q56 200 80 202l16-8m-16 8l18 2m-18-2l12 12"
    )
    bristles = (
        "M122 104C90 122 88 170 82 206Q74 244 54 268L78 266L80 279L104 272L116 281L138 274L154 281L172 274L190 281"
        "L202 272L224 279L224 266L248 266C208 220 226 128 178 104Z"
    )
    handle = solid(box(137, 10, 26, 96, 12), RED, gloss("M145 42v36") + flat(ellipse(150, 25, 4.5), DARK), 5)
    scold = gape("M120 190Q122 174 138 175Q154 176 156 190Q138 195 120 190Z", (138, 194, 11), "M116 170H160V180H116Z")
    body = (
        rotate(handle, 14 if beaten else 0, 150, 104)
        + solid(bristles, BAMBOO, straws + flat("M60 198Q150 212 240 198V210Q150 224 60 210Z", TEAL.base, 3), 10)
        + mirrored(tube(arm, WOOD, 8), 150)
        + solid(frill, SNOW, flat("M136 226H164V238Q150 254 136 238Z", TEAL.light, 3), 6)
        + solid(box(114, 92, 72, 22, 8), TEAL, line("M116 103h68", TEAL.shade), 4)
        + goggle(beaten, 119, 147, 19, BAMBOO.shade, 16)
        + goggle(beaten, 162, 147, 21, BAMBOO.shade, -16)
        + place(blush(27), 142, 178, 1.4)
        + (wobble(140, 176, 1.7) if beaten else scold)
    )
    dust = fill(puff(30, 262, 15, 7, 7) + puff(270, 256, 13, 7, 7), SNOW.shade)
    return Monster(body, (146, 54), (214, 180), 92, behind=dust)
