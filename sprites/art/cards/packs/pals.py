"""The Pals pack: companions, and helping."""

from sprites.art.cards.cave import DUSK, ROSY, event_pictures, footing, toadstools
from sprites.art.cards.kit import GINGER, SCALES, WATER, button, candle, drop, fish, heart, inked, note, paw_print
from sprites.art.cards.packs.kit import SLATE, boss_token, bow, companion_pictures, loot_pictures, tail
from sprites.art.figures.features import blush, eyes, muzzle
from sprites.art.figures.materials import ROSE
from sprites.art.figures.pose import Pose
from sprites.art.figures.strokes import limb
from sprites.art.scenery.shapes import OLD_WOOD, cord, dots, eye, face
from sprites.art.svg import Picture, box, ellipse, fill, line, mirrored, place, puff, shaded, star
from sprites.art.table.kit import SILVER, SNOW, dot, flat, flower, gloss, tube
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

_DOWN = Material("#fff8b8", "#ffe45c", "#f0b432")


def _tin_whistle() -> str:
    pipe = shaded(
        "M-12-50H12V66L17 80H-17L-12 66Z",
        SILVER,
        dots([(0, y) for y in (-16, 4, 24, 44)], 5, INK) + line("M-14 64h28", GOLD.base, 5),
        4,
    )
    lip = shaded(
        "M-15-34V-62L-9-84H9L15-62V-34Z", RED, flat(box(-6, -58, 12, 9, 2), INK, 1) + gloss("M-6-76l-3 12", 3), 3
    )
    wing = shaded("M4 0Q20-8 24-2Q20 14 4 10Z", TEAL, depth=2, width=2.4)
    bird = (
        line("M-5 18v12M5 18v8", INK, 3)
        + shaded("M14 4L34-14L32 8Z", BLUE, depth=2)
        + flat("M-18-10L-32-10L-22-4L-30 3L-17 2Z", ORANGE.base)
    )
    bird += shaded(ellipse(0, 0, 21, 20), BLUE, fill(ellipse(-6, 16, 14, 11), CREAM.base), 3) + wing + eye(-8, -6, 0.75)
    return inked(
        place(bird, 106, 48, 1.1, 8)
        + place(pipe + lip, 80, 104, 0.92, -116)
        + note(28, 60, 1.15, PINK, -12)
        + note(54, 28, 0.9, GOLD, 8)
        + note(116, 132, 0.9, PURPLE, 10)
    )


def _umbrella() -> str:
    canopy = "M-64 0C-62-62 62-62 64 0Q48-12 32 2Q16-10 0 4Q-16-10-32 2Q-48-12-64 0Z"
    panels = flat("M0-47Q-30-36-32 4H0ZM0-47Q30-36 32 4H70V-50Z", GOLD.base, 2.4) + gloss("M-50-16q6-14 18-20")
    handle = tube("M0-54V52", SILVER, 5) + tube("M0 42V56C0 74-26 74-26 56", WOOD, 9)
    rain = (
        boss_token(132, 26, 0.78, 20)
        + boss_token(24, 24, 0.6, -20)
        + drop(142, 128, 0.9)
        + drop(116, 142, 0.7)
        + drop(18, 108, 0.8)
    )
    return inked(place(handle + shaded(canopy, RED, panels, 6), 78, 84, 1, 12) + rain)


def _high_five() -> str:
    def paw(coat: Material) -> str:
        outline = "M-17 76V26Q-32 14-30-6Q-32-24-18-25Q-14-38 0-32Q14-38 18-25Q32-24 30-6Q32 14 17 26V76Q0 88-17 76Z"
        marks = (
            dot(0, -8, 36, WHITE)
            + paw_print(0, -2, 1.55, PINK.base)
            + line("M-18 46h14M18 58H4M-18 70h14", coat.shade, 5)
        )
        return shaded(outline, coat, marks, 4)

    burst = flat(star(80, 54, 48, 0.6, 10), GOLD.base) + fill(star(80, 54, 34, 0.6, 10), GOLD.light)
    return inked(burst + place(paw(SLATE), 106, 76, 0.92, -22) + place(paw(GINGER), 54, 76, 0.92, 22))


def _picnic() -> str:
    def gingham(left: int, top: int, right: int, bottom: int) -> str:
        threads = (
            "".join(f"M{x} {top}V{bottom}" for x in range(left, right, 18)),
            "".join(f"M{left} {y}H{right}" for y in range(top, bottom, 18)),
        )
        return "".join(line(it, RED.base, 9, 0.6) for it in threads)

    handle = tube("M32 84C28-8 132-8 128 84", WOOD, 8)
    bottle = place(
        shaded("M-8-34H8Q8-22 16-14V24H-16V-14Q-8-22-8-34Z", SNOW, depth=4) + flat(box(-10, -40, 20, 9, 3), BLUE.base),
        100,
        68,
        0.95,
        12,
    )
    food = fish(56, 66, 0.8, 66) + bottle + shaded(ellipse(126, 76, 14), GREEN, gloss("M119 72l4-4", 3), 3)
    weave = line("M16 108H146M16 122H146M16 136H146", WOOD.shade, 2.5) + line(
        "M38 94v14M122 94v14M46 122v14M114 122v14M34 108v14M126 108v14M80 136v12", WOOD.shade, 2.5
    )
    basket = shaded("M18 88H142L132 138Q130 149 118 149H42Q30 149 28 138Z", WOOD, weave, 6) + tube(
        "M16 88H144", WOOD, 9
    )
    cloth = shaded("M40 81H120L108 108L80 132L52 108Z", SNOW, gingham(44, 88, 124, 136), 3)
    return inked(handle + food + basket + cloth)


def _duckling() -> str:
    feet = mirrored(shaded("M66 134L48 150Q62 154 74 149Z", ORANGE, depth=2), 80)
    wing = shaded("M54 100Q30 96 18 76Q10 92 20 100Q20 112 52 116Z", _DOWN, depth=3)
    body = shaded(ellipse(80, 114, 33, 28), _DOWN)
    ring = shaded(
        "M34 116Q36 104 50 108Q80 118 110 108Q124 104 126 116Q128 138 80 140Q32 138 34 116Z",
        SNOW,
        line("M52 104l-8 34M80 110v34M108 104l8 34", RED.base, 14),
        3,
    )
    head = shaded(ellipse(80, 66, 43, 36), _DOWN)
    shell = shaded(
        "M-34 4C-34-36 34-36 34 4L23-4L12 7L0-4L-12 7L-23-4Z",
        SNOW,
        dots([(-12, -14), (8, -18), (18, -10)], 2.6, TEAL.light),
        4,
    )
    bill = flat("M70 82Q80 102 90 82Z", "#8c2747") + shaded(
        "M63 82Q70 78 74 74Q80 71 86 74Q90 78 97 82Q80 91 63 82Z", ORANGE, depth=2, width=2.4
    )
    features = place(eyes(Pose.IDLE, BLUE.light, 21), 80, 66) + place(blush(31), 80, 81) + bill
    return feet + mirrored(wing, 80) + body + ring + head + features + place(shell, 86, 36, 1, 12)


def _guinea_pig() -> str:
    ears = mirrored(shaded("M50 36Q26 18 14 44Q20 60 40 50Z", SKIN, fill(ellipse(29, 42, 8, 6), ROSE), 3), 80)
    body = shaded(ellipse(80, 118, 52, 30), GINGER, fill(ellipse(80, 128, 32, 24), CREAM.base))
    feet = mirrored(shaded(ellipse(48, 146, 13, 7), SKIN, depth=2), 80)
    patches = fill("M70 10Q72 56 54 70Q30 78 0 72V10Z", GINGER.base) + fill(
        "M90 10Q88 56 106 70Q130 78 160 72V10Z", BROWN.light
    )
    outline = "M80 22C112 22 124 44 126 62C160 66 158 114 116 112Q80 120 44 112C2 114 0 66 34 62C36 44 48 22 80 22Z"
    head = shaded(outline, CREAM, patches + mirrored(line("M56 84q6 10 0 20", CREAM.shade), 80), 6)
    quiff = shaded("M68 28Q60 18 64 10Q74 12 78 18Q84 6 98 10Q92 16 92 28Z", GINGER, depth=2, width=2.6)
    features = (
        place(eyes(Pose.IDLE, WOOD.light, 25), 80, 58)
        + place(blush(32), 80, 90, 1.5)
        + flat(box(74, 84, 12, 13, 3), WHITE, 2)
        + place(muzzle(Pose.IDLE, ROSE), 80, 76, 1.5)
    )
    bones = (
        cord("M60 126H104M72 117v18M82 116v20M92 119v14", WHITE, 3.5)
        + flat("M102 126L118 115V137Z", SCALES.base)
        + shaded("M64 112Q44 114 38 126Q44 138 64 140Z", SCALES, line("M50 121l6 6m0-6l-6 6", INK, 2), 2, 2.6)
    )
    paws = mirrored(shaded(ellipse(34, 124, 8), SKIN, depth=2, width=2.6), 78)
    return ears + body + feet + quiff + head + features + paws + bones


def _lost_kitten() -> str:
    def sign(y: float, turn: float, flip: bool, mark: str) -> str:
        return place(shaded("M-34-15H24L42 0L24 15H-34Z", WOOD, mark, 3), 268, y, 1, turn, flip)

    home = flat("M-10 10V-1H10V10Z", CREAM.light, 2) + flat("M-14-1L0-12L14-1Z", RED.base, 2)
    muddle = line("M-22 2q6-14 12 0t12 0t12 0", OLD_WOOD.shade, 3)
    post = (
        tube("M268 60V220", OLD_WOOD, 10)
        + sign(80, -12, False, home)
        + sign(118, -8, True, muddle)
        + sign(154, 18, False, muddle)
    )
    bundle = (
        tube("M132 196L70 126", OLD_WOOD, 4)
        + shaded(
            "M74 132C104 150 92 178 68 178C42 176 46 146 74 132Z",
            RED,
            dots([(62, 160), (78, 166), (76, 150)], 3.5, WHITE),
            4,
        )
        + bow(74, 131, 0.6, RED, 20)
    )
    body = (
        tail(((176, 216), (214, 228), (220, 204), (208, 190)), 6, SNOW)
        + shaded("M126 222Q122 166 154 166Q186 166 182 222Z", SNOW)
        + mirrored(shaded(ellipse(141, 221, 13, 8), SNOW, line("M137 222v6M145 222v6", INK, 1.8), 2), 154)
    )
    ears = mirrored(shaded("M-44-2L-58-44L-14-34Z", SLATE, fill("M-41-16L-48-35L-26-30Z", ROSE), 3), 0)
    head = shaded(ellipse(0, 0, 49, 39), SNOW, fill("M-4-42Q-2-14-20 4Q-36 14-52 6V-42Z", SLATE.light))
    tears = mirrored(line("M-33 16q10 6 20 1", WATER.shade, 4) + line("M-32-18q10 0 17-8", INK, 2.8), 0)
    features = (
        place(eyes(Pose.IDLE, BLUE.light, 17, lashes=True), 0, 2, 1.3)
        + tears
        + flat("M-4 15H4L0 20Z", ROSE, 1.8)
        + line("M-7 29q7-8 14 0", INK, 2.4)
    )
    kitten = bundle + body + bow(154, 180, 0.75, PINK) + place(ears + head + features, 154, 134, 1.05, -7)
    query = tube("M186 58C186 38 214 40 210 58Q208 66 198 72", GOLD, 6) + shaded(
        ellipse(196, 86, 5), GOLD, depth=1, width=2.4
    )
    return (
        footing(156, 226, 60)
        + footing(268, 222, 28)
        + inked(post + kitten + place(query, -46, -8))
        + drop(208, 166, 0.65, -30)
        + toadstools(296, 226)
        + candle(56, 234, 16)
    )


def _tea_party() -> str:
    def cup(x: float) -> str:
        return place(
            cord("M8-12q12 0 0 9", WHITE, 2)
            + shaded("M-11-15H11Q11 2 0 2Q-11 2-11-15Z", SNOW, line("M-12-9h24", PINK.base, 3), 2, 2.4),
            x,
            176,
        )

    chair = (
        tube("M152 170V92M208 170V92", GOLD, 7)
        + shaded("M152 132V100C152 62 208 62 208 100V132Z", GOLD, depth=3)
        + heart(180, 104, 1.05, RED)
    )
    teddy = shaded(ellipse(78, 184, 29, 34), WOOD, dot(82, 188, 16, CREAM.base)) + shaded(
        ellipse(70, 216, 16, 12), WOOD, dot(68, 216, 6, CREAM.base), 3
    )
    teddy += mirrored(shaded(ellipse(54, 104, 13), WOOD, dot(54, 104, 6, CREAM.base), 2), 80) + shaded(
        ellipse(80, 130, 35, 31),
        WOOD,
        fill(ellipse(82, 142, 15, 12), CREAM.base) + line("M80 100v14M76 104h8M76 110h8", WOOD.shade, 2),
    )
    teddy += eye(67, 126) + button(96, 126, 8, TEAL) + place(muzzle(Pose.IDLE, INK), 82, 138) + bow(80, 163, 0.7, BLUE)
    teddy += shaded(ellipse(102, 214, 14, 11), WOOD, dot(104, 214, 5.5, CREAM.base), 3) + shaded(
        limb((60, 172), (46, 192), 9, 9), WOOD, depth=3
    )
    reach = shaded(limb((98, 172), (114, 168), 9, 8), WOOD, depth=3)
    plaits = mirrored(shaded(puff(246, 140, 9, 17, 7), RED, depth=2) + bow(247, 120, 0.5, TEAL), 282)
    dress = tube("M276 204l-4 18M294 204l4 18", SKIN, 8) + shaded(
        "M268 154H296L314 206Q282 216 250 206Z",
        PURPLE,
        dots([(276, 180), (294, 176), (286, 196), (302, 196)], 3, WHITE),
        4,
    )
    arms = tube("M270 166L246 170M294 166L314 182", SKIN, 8) + flat(
        ellipse(270, 224, 9, 6) + ellipse(300, 224, 9, 6), RED.base
    )
    doll = (
        arms
        + dress
        + plaits
        + shaded(ellipse(282, 128, 31, 30), SKIN, flat("M248 126Q268 124 282 108Q296 124 316 126V92H248Z", RED.base), 4)
        + face(282, 134, 0.68)
    )
    table = (
        tube("M136 200V230M224 200V230", OLD_WOOD, 8)
        + shaded("M108 176H252V204" + "q-9 13-18 0" * 8 + "Z", SNOW, line("M108 200H252", PINK.base, 4))
        + shaded(ellipse(180, 176, 72, 13), SNOW, depth=2)
    )
    pot = (
        tube("M196 152c22-6 18 20 0 18M164 166q-10-2-14-16", TEAL, 5)
        + flat(ellipse(180, 141, 4), GOLD.base)
        + shaded(ellipse(180, 162, 21, 18), TEAL, line("M166 150q14 5 28 0", INK, 2) + flower(180, 165, 0.42, PINK), 3)
    )
    bunting = "".join(
        place(flat("M-10 0H10L0 20Z", colour.base, 2.2), x, y, turn=turn)
        for x, y, turn, colour in ((96, 51, 14, TEAL), (124, 56, 8, GOLD), (236, 56, -8, PINK), (264, 51, -14, TEAL))
    )
    return (
        footing(180, 228, 142)
        + line("M70 44Q180 74 290 44", CREAM.base, 2)
        + bunting
        + inked(chair + teddy + doll + table + reach + pot + cup(134) + cup(228))
    )


def pictures() -> dict[str, Picture]:
    loot = {"tin-whistle": _tin_whistle(), "umbrella": _umbrella(), "high-five": _high_five(), "picnic": _picnic()}
    companions = {"duckling": _duckling(), "guinea-pig": _guinea_pig()}
    events = {"lost-kitten": (27, DUSK, _lost_kitten()), "tea-party": (28, ROSY, _tea_party())}
    return loot_pictures(loot) | companion_pictures(companions) | event_pictures(events)
