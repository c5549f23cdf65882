"""Monsters with fur or feathers."""

from sprites.art.cards.kit import CANDLELIGHT, GINGER, MIDNIGHT, drop, fish, fur, gape, solid
from sprites.art.cards.monster_rig import Monster, gaze, goggle, wail
from sprites.art.figures.features import blush, eyes, mouth
from sprites.art.figures.materials import ROSE
from sprites.art.figures.pose import Pose
from sprites.art.figures.strokes import limb
from sprites.art.scenery.shapes import cord, faded, glow
from sprites.art.svg import box, ellipse, fill, line, mirrored, place, puff, rotate, shaded
from sprites.art.table.kit import SILVER, SNOW, dot, flat, gloss, tube
from sprites.palette import BLUE, BROWN, CREAM, GOLD, GREEN, INK, ORANGE, PINK, PURPLE, RED, TEAL, WHITE, WOOD, Material

_WING = Material("#e8d4ff", "#c2a2f0", "#9474d0")
_FUZZ = Material("#fff0dc", "#f2d2b0", "#d0a088")
_BULB = Material("#fffde8", "#fff08a", "#ffc933")
_GOLDEN = Material("#ffe19a", "#fbbc58", "#dd8c38")
_GOLDEN_EAR = Material("#f0a84c", "#dc8838", "#b0602c")


def moth(beaten: bool) -> Monster:
    eyespot = flat(ellipse(54, 106, 20), CREAM.base, 3) + dot(54, 106, 11, PINK.base) + dot(50, 102, 4, WHITE)
    wings = solid(
        "M130 166C80 150 34 180 46 222C60 256 116 240 136 196Z", PURPLE, dot(76, 208, 12, CREAM.base)
    ) + solid(
        "M130 130C100 70 40 48 20 70C4 110 30 176 130 176Z",
        _WING,
        eyespot + line("M80 120l40 26M60 146l56 14", _WING.shade),
    )
    frond = place(
        solid(
            "M0 0C-22-14-20-44 0-56C20-44 22-14 0 0Z",
            ORANGE,
            line("M0 0V-46M-10-22l10 8l10-8M-9-36l9 8l9-8", ORANGE.shade),
            4,
        ),
        126,
        76,
        turn=-62 if beaten else -26,
    )
    thread = line("M-16 36l32-4M-16 45l32-4", SILVER.shade)
    bulb = solid(box(-15, 24, 30, 28, 7), SILVER, thread, 4) + solid(
        "M-16 28C-16 14-36 8-36-16A36 36 0 0 1 36-16C36 8 16 14 16 28Z",
        SILVER if beaten else _BULB,
        line("M-5 26L-11-10q5-10 8 0q3-10 6 0q4-10 8 0L5 26", ORANGE.base) + line("M-26-20q2-16 16-21", WHITE, 5),
        5,
    )
    body = (
        mirrored(rotate(wings, -6 if beaten else 0, 134, 160), 150)
        + solid(fur(156, 206, 46, 52, 13, 0.12), _FUZZ, line("M110 226q46 22 96-4M120 248q36 16 76-4", _FUZZ.shade, 7))
        + mirrored(frond, 146)
        + solid(puff(148, 156, 54, 22, 10), SNOW, depth=6)
        + solid(fur(144, 114, 53, 42, 14, 0.13), _FUZZ)
        + (
            gaze(True, 138, 110, 1.6, INK, spread=15)
            if beaten
            else goggle(True, 115, 110, 21) + goggle(True, 160, 110, 21)
        )
        + place(blush(28), 138, 136, 1.4)
        + (wail(137, 130, 1.5) if beaten else place(mouth(Pose.CHEER), 137, 136, 1.2))
        + place(bulb, 132, 216, turn=-14)
        + solid(limb((194, 184), (156, 208), 11, 12), _FUZZ, depth=4)
        + solid(ellipse(96, 208, 12, 14), _FUZZ, depth=4)
    )
    return Monster(body, (142, 40), (208, 130), 64, front="" if beaten else glow(128, 202, 62, CANDLELIGHT, 0.3))


def happy_dog(beaten: bool) -> Monster:
    tail = solid("M206 250C256 250 276 204 262 160C240 176 238 206 200 216Z", _GOLDEN)
    toes = line("M-8 0v10M5 0v10")

    def paw(x: float) -> str:
        return place(solid(ellipse(0, 0, 23, 13), CREAM, toes, 4), x, 268)

    ear = solid("M92 52C50 40 18 84 26 128C34 156 66 146 74 112Q80 80 92 52Z", _GOLDEN_EAR)
    tongue = solid(
        "M104 146Q122 138 140 146C148 196 100 202 104 146Z",
        Material("#ffb0bc", "#ff8a9b", "#e8607f"),
        line("M122 148v20", "#d9527a"),
        4,
    )
    body = (
        rotate(tail, 24 if beaten else 0, 204, 236)
        + solid(
            "M98 160C84 220 92 272 130 274H200C236 262 222 190 178 150Z",
            _GOLDEN,
            fill(fur(134, 204, 24, 30, 9), CREAM.light),
        )
        + solid(ellipse(200, 244, 30, 30), _GOLDEN)
        + paw(208)
        + solid("M94 214L92 264H124L126 232", _GOLDEN, depth=5)
        + solid("M142 232L144 264H176L178 218", _GOLDEN, depth=5)
        + paw(104)
        + paw(156)
        + tube("M96 166Q140 196 184 160", RED, 13)
        + solid(ellipse(156, 192, 11), GOLD, depth=3)
        + solid(
            "M130 38L136 24L146 38C192 42 208 82 206 116C204 156 170 172 132 172"
            "C90 172 60 152 60 114C60 72 84 40 122 38L118 28Z",
            _GOLDEN,
            fill("M124 56Q112 96 84 116Q74 170 126 172Q180 170 168 118Q136 98 124 56Z", CREAM.light),
        )
        + rotate(ear, -8 if beaten else 10, 88, 56)
        + place(rotate(ear, -8 if beaten else 22, 88, 56), 262, flip=True)
        + place(eyes(Pose.DIZZY if beaten else Pose.IDLE, "#d9822b", 19), 126, 92, 1.6)
        + line("M88 66q8-8 16-4M148 62q8-4 16 4", _GOLDEN_EAR.shade, 5)
        + place(blush(33), 128, 120, 1.5)
        + gape("M90 128Q108 140 122 126Q138 140 158 126Q152 164 122 164Q96 162 90 128Z", (122, 164, 20))
        + rotate(tongue, 20 if beaten else 0, 122, 146)
        + solid("M106 110Q121 102 136 110Q134 124 121 126Q108 124 106 110Z", MIDNIGHT, gloss("M113 111h8", 3), 3)
    )
    blur = faded(rotate(tail, -24, 204, 236), 0.4) + faded(rotate(tail, 16, 204, 236), 0.4)
    wag = line("M232 132q22-2 40 12M244 118q16 0 30 10", _GOLDEN.base, 5)
    return Monster(body, (132, 16), (216, 200), 84, behind="" if beaten else blur + wag)


def magpie(beaten: bool) -> Monster:
    def ring(x: float, y: float, gem: Material, turn: float, scale: float = 1) -> str:
        stone = shaded("M-11-22L-6-30H6L11-22L0-10Z", gem, gloss("M-5-23l2-3", 2.5), 2)
        return place(tube(ellipse(0, 0, 12), GOLD, 5) + stone, x, y, scale, turn)

    tail = "".join(
        place(solid("M-9 0L-15-100Q0-126 15-100L9 0Z", sheen, gloss("M-3-60V-98", 3), 5), 196, 206, length, turn)
        for sheen, turn, length in ((PURPLE, 52, 0.82), (BLUE, 20, 0.95), (TEAL, 35, 1.1))
    )
    wing = solid(
        "M150 156C190 140 222 180 234 226L212 220L210 234L190 224L182 234C150 220 134 180 150 156Z",
        BLUE,
        flat("M130 140H220V176Q180 170 146 200Z", WHITE, 3) + line("M190 224l-14-26M212 220l-16-28"),
    )
    beak = solid("M86 108Q56 112 36 132Q66 138 90 130Z", ORANGE, depth=4)
    upper = solid("M94 88Q50 78 20 108Q60 118 94 114Z", GOLD, gloss("M48 98Q62 92 76 94", 3), 4)
    body = (
        tail
        + cord("M128 240V274m-22 3l22-3l12 4M168 240V274m-22 3l22-3l12 4", ORANGE.base, 6)
        + tube("M119 260h18", GOLD, 7)
        + tube("M159 258h18", GOLD, 7)
        + solid(
            "M126 46L140 26L146 46L164 34L164 56C186 74 186 106 184 128"
            "C230 160 226 250 150 250C88 250 74 196 88 148C62 110 72 52 126 46Z",
            MIDNIGHT,
            solid(ellipse(126, 220, 56, 54), SNOW) + gloss("M92 70Q102 56 120 55", 4),
        )
        + rotate(wing, 14 if beaten else 0, 156, 160)
        + tube("M88 148Q132 176 184 132", GOLD, 6)
        + ring(124, 190, RED, 180, 1.1)
        + ring(112, 44, TEAL, -20, 0.95)
        + goggle(beaten, 92, 82, 15, MIDNIGHT.light, 10)
        + goggle(beaten, 130, 90, 22, MIDNIGHT.light, -12)
        + fill(ellipse(144, 122, 12, 7), ROSE, 0.7)
        + rotate(beak, -18 if beaten else 0, 90, 116)
        + (fish(58, 258, 0.75, 6) if beaten else fish(58, 136, 0.9, -78))
        + upper
    )
    return Monster(body, (140, 18), (190, 150), 70)


def squirrel(beaten: bool) -> Monster:
    acorn = solid("M-17-2Q-18 22 0 28Q18 22 17-2Z", WOOD, gloss("M-9 6q0 8 4 12", 3), 4) + cord(
        "M0-16l3-9", BROWN.base, 4
    )
    acorn += solid("M-22 2Q-22-18 0-18Q22-18 22 2Z", BROWN, line("M-12-12l8 10M0-14l9 11M12-12L4-2", WOOD.base, 2), 3)
    tail = solid(
        "M170 268C250 280 280 220 256 160C250 140 262 136 280 140C296 90 264 40 220 48"
        "C170 58 176 120 196 160C208 190 196 210 166 214Z",
        GINGER,
        line("M206 246C250 220 236 180 222 140C210 96 240 76 258 100", "#ffd9a0", 15)
        + line("M250 200l8 14M200 84l-2 16", GINGER.shade),
        10,
    )
    ear = solid(
        "M76 92Q60 66 70 44L64 28L82 38Q104 54 104 78Z", GINGER, fill("M82 82Q74 64 78 52Q92 62 94 78Z", ROSE), 4
    )
    arm = solid(limb((96, 190), (58, 216) if beaten else (38, 150), 13, 12), GINGER, depth=4)
    raspberry = solid("M96 146Q108 140 120 148C118 182 80 180 96 146Z", PINK, line("M107 149l-3 13", PINK.shade), 3)
    body = (
        tail
        + arm
        + (place(acorn, 44, 258, turn=70) if beaten else place(acorn, 34, 112, 1.05, -12))
        + solid(ellipse(136, 218, 54, 54), GINGER, fill(ellipse(122, 224, 32, 40), CREAM.light))
        + solid(ellipse(100, 269, 27, 11), GINGER, line("M86 270v9M96 271v9"), 4)
        + solid(ellipse(164, 269, 27, 11), GINGER, line("M150 270v9M160 271v9"), 4)
        + tube("M166 188Q202 206 168 226", GINGER, 18)
        + mirrored(ear, 124)
        + solid(
            "M122 66C160 66 178 90 178 116C198 144 174 176 120 176C70 176 48 146 66 118C66 90 86 66 122 66Z",
            GINGER,
            fill("M50 140Q80 120 110 130Q150 116 190 144V180H50Z", CREAM.light),
        )
        + (
            place(eyes(Pose.DIZZY, INK, 16), 114, 108, 1.7)
            if beaten
            else line("M78 100l20 9l-20 8M120 82l34-8", INK, 5.5) + goggle(False, 138, 106, 19)
        )
        + place(blush(28), 116, 142, 1.6)
        + (wail(110, 146, 1.8) if beaten else raspberry + line("M88 146q10-8 20-2q10-4 20 4", INK, 4))
        + flat("M100 124h18l-9 10Z", BROWN.shade, 4)
    )
    spit = drop(70, 194, 0.55, 50) + drop(56, 226, 0.5, 35)
    return Monster(body, (120, 30), (214, 120), 86, front="" if beaten else spit)


def goose(beaten: bool) -> Monster:
    wing = solid(
        "M124 186C100 150 60 150 22 122C14 140 22 154 36 162C20 172 34 188 52 190"
        "C46 206 66 212 80 210C84 226 110 226 130 216Z",
        SNOW,
        line("M36 162l36 14M52 190l32 4M80 210l20-4", SNOW.shade, 3.5),
    )
    sole = fill("M-40-7H30V4H-40Z", GREEN.shade) + gloss("M-5-34v14")
    boot = solid("M-13-44H17V0H-32Q-38-20-13-22Z", GREEN, sole, 4) + solid(box(-17, -48, 38, 11, 4), GOLD, depth=3)
    jaw = solid("M112 80Q84 96 56 112Q84 126 122 100Z", ORANGE, depth=4)
    bill = solid("M116 50Q88 52 46 40Q46 68 114 82Z", ORANGE, dot(92, 60, 2.5), 4)
    body = (
        (rotate(place(wing, 10), -30, 134, 200) if beaten else wing)
        + place(rotate(wing, -30 if beaten else 20, 124, 200), 302, flip=True)
        + place(boot, 128, 280)
        + place(boot, 184, 280)
        + solid(
            "M136 28L148 16L150 30L164 24L162 38C196 64 166 110 168 150C196 156 212 176 236 178C228 226 196 242 154 242"
            "C90 242 88 186 118 156C130 140 132 122 122 104C92 84 98 30 136 28Z",
            SNOW,
            line("M124 192q6 9 12 0q6 9 12 0M134 208q6 9 12 0q6 9 12 0", SNOW.shade, 3.5),
            10,
        )
        + ("" if beaten else gape("M116 72L66 60Q86 84 72 108L118 92Z", (92, 100, 16)))
        + rotate(jaw, 30 if beaten else 0, 116, 88)
        + rotate(bill, -18 if beaten else 0, 116, 74)
        + goggle(beaten, 141, 62, 18, SNOW.shade, -24)
        + ("" if beaten else line("M120 60L160 40", INK, 7))
        + fill(ellipse(146, 92, 11, 7), ROSE, 0.8)
    )
    honk = line("M42 78H16M38 60L18 50M42 96L22 106", ORANGE.base, 6)
    return Monster(body, (138, 12), (204, 186), 76, front="" if beaten else honk)
