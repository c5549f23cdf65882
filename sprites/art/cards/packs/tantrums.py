"""The Tantrums pack: stress as fuel, and ways to be rid of it."""

from sprites.art.cards.cave import DUSK, ROSY, event_pictures, footing
from sprites.art.cards.kit import (
    CANDLELIGHT,
    DARK,
    GINGER,
    GLASS,
    MIDNIGHT,
    WATER,
    bolt,
    candle,
    drop,
    gape,
    heart,
    inked,
    note,
    parcel,
    twinkles,
)
from sprites.art.cards.packs.kit import SLATE, bow, cat_head, companion_pictures, foreleg, loot_pictures, tail
from sprites.art.cats.shapes import tufts
from sprites.art.caverns.counters import storm_cloud
from sprites.art.figures.features import blush, eyes, mouth
from sprites.art.figures.materials import ROSE
from sprites.art.figures.pose import Pose
from sprites.art.scenery.shapes import OLD_WOOD, cord, dots, face, glow, leaf
from sprites.art.svg import Picture, box, clip, ellipse, fill, line, mirrored, place, polygon, puff, shaded
from sprites.art.table.kit import SILVER, centred, dot, flat, gloss, tube
from sprites.palette import (
    BROWN,
    CREAM,
    GOLD,
    GREEN,
    INK,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    TEAL,
    WHITE,
    WOOD,
    Material,
)

_CAPYBARA = Material("#dca268", "#bb7c4a", "#8c5438")


def _worry_wand() -> str:
    stick = tube("M18 144L40 120C66 124 56 94 42 104C32 114 56 116 62 98L82 72", PURPLE, 9) + tube(
        "M18 144L30 131", GOLD, 12
    )
    whites = mirrored(flat(ellipse(-14, 0, 10, 12), WHITE) + dot(-12, 1, 4.5) + line("M-25-14q10 0 17-8", INK, 3.4), 0)
    fret = place(whites + place(mouth(Pose.DIZZY), 0, 14, 1.2), 98, 50)
    cloud = shaded(puff(98, 49, 44, 31, 9), SLATE, depth=6)
    return inked(
        stick
        + bolt(122, 106, 1.15, -16)
        + bolt(91, 108, 0.75, 4)
        + cloud
        + fret
        + drop(30, 30, 0.95, 130)
        + drop(24, 62, 0.75, 90)
    )


def _feather_duster() -> str:
    barbs = line("M0-8V-66M0-30l-10-12M0-30l10-12M0-48l-8-10M0-48l8-10", WHITE, 2.2, 0.75)
    plumes = "".join(
        place(shaded(tufts(0, -42, 13, 32, 13, 5, -6), material, barbs, 4), 0, 0, scale, turn)
        for material, turn, scale in (
            (PURPLE, -56, 0.8),
            (PURPLE, 56, 0.8),
            (GOLD, -29, 0.95),
            (GOLD, 29, 0.95),
            (PINK, 0, 1.02),
        )
    )
    handle = tube("M0 0V64", TEAL, 11) + shaded("M-16-14H16L9 10H-9Z", TEAL, depth=3) + bow(0, 12, 0.85, RED)
    swept = centred(storm_cloud(), 126, 127, 0.58, 28)
    return inked(place(plumes + handle, 60, 90, 1, 34) + swept) + line(
        "M68 132q10 8 24 6M66 144q16 7 34 4", SLATE.light, 4
    )


def _rubber_chicken() -> str:
    legs = tube("M50 120L24 132M24 132l-11-6M24 132l-9 8M62 130L48 146M48 146l-12-1M48 146l3 5", ORANGE, 5)
    body = "M82 40Q88 70 68 78Q44 82 34 92L16 84L24 102Q26 134 66 134Q112 130 108 88Q106 66 110 44Z"
    pimples = dots([(88, 112), (94, 100), (80, 122)], 2, GOLD.shade)
    wing = shaded("M76 96Q56 90 42 102Q50 104 48 111Q56 110 58 117Q80 116 76 96Z", GOLD, depth=3, width=2.6)
    comb = shaded("M76 30Q58 20 72 14Q74 2 86 11Q98 2 102 20Z", RED, depth=2)
    beak = flat("M106 32L138 22Q128 42 136 60L106 50Z", "#8c2747") + shaded(
        "M104 28Q124 12 144 20L110 40ZM108 44L142 60Q120 68 104 54Z", ORANGE, depth=2
    )
    head = shaded(ellipse(94, 39, 21, 22), GOLD, depth=3) + flat(ellipse(93, 35, 10), WHITE) + dot(95, 35, 3.4)
    collar = tube("M84 68Q96 76 107 70", RED, 5)
    return inked(legs + shaded(body, GOLD, pimples, 7) + wing + collar + comb + beak + head) + line(
        "M143 34l10-3M143 47l10 3", RED.base, 4
    )


def _big_hiss() -> str:
    ear = shaded("M30 68L14 14L68 36Z", GINGER, fill("M33 50L26 27L50 38Z", ROSE), 3)
    cheeks = (
        "M80 30Q120 30 134 60L150 64L140 78L153 92L138 100L144 118L126 120Q112 150 80 150"
        "Q48 150 34 120L16 118L22 100L7 92L20 78L10 64L26 60Q40 30 80 30Z"
    )
    hackles = shaded("M58 36L62 16L72 26L80 9L88 26L98 16L102 36Z", GINGER, depth=2)
    head = shaded(
        cheeks,
        GINGER,
        fill(ellipse(80, 120, 43, 36), CREAM.light) + line("M80 32v20M66 35l3 13M94 35l-3 13", GINGER.shade, 4),
        6,
    )
    fangs = "M52 88L60 114L68 92ZM92 92L100 114L108 88Z"
    maw = gape("M80 98Q62 90 49 99Q50 140 80 140Q110 140 111 99Q98 90 80 98Z", (80, 134, 17), fangs)
    glare = mirrored(
        flat("M36 56L70 72Q62 88 46 82Q34 74 36 56Z", GOLD.light, 3)
        + fill(ellipse(54, 73, 3.6, 9), INK)
        + line("M32 53L72 72", INK, 4.5),
        80,
    )
    spit = mirrored(line("M26 132l-14 8M38 143l-8 10", RED.base, 4.5), 80)
    return inked(mirrored(ear, 80) + hackles + head + maw + glare + flat("M73 86H87L80 95Z", ROSE)) + spit


def _hot_water_bottle() -> str:
    stopper = shaded(box(-9, -74, 18, 16, 5), CREAM, depth=2) + shaded("M-13-40L-23-62H23L13-40Z", RED, depth=3)
    rubber = "M-14-44Q-48-42-48-14V44Q-48 66-24 66H24Q48 66 48 44V-14Q48-42 14-44Z"
    knit = flat("M-52 22H52V70H-52Z", TEAL.base) + line(
        "M-48 50l12-11l12 11l12-11l12 11l12-11l12 11l12-11l12 11", WHITE, 4.5
    )
    cosy = knit + fill("M-52 58H52V70H-52Z", TEAL.shade) + flat(box(-52, 18, 104, 12), CREAM.base)
    bottle = stopper + shaded(rubber, RED, cosy + gloss("M-38-14q0-16 14-20"), 7) + face(0, -8, 1.05, asleep=True)
    steam = cord("M16 66q-10-10 0-20t0-20", WHITE, 5, "#b8a4cc")
    return inked(place(bottle, 78, 82, 1, 10) + heart(138, 28, 0.8, PINK, 18)) + steam


def _wasp() -> str:
    wings = place(shaded(ellipse(0, -30, 15, 30), GLASS, line("M0-4V-44", GLASS.shade, 2), 3), 96, 86, 1.1, 32)
    wings += place(shaded(ellipse(0, -27, 12, 27), GLASS, line("M0-4V-40", GLASS.shade, 2), 3), 98, 90, 1, 72)
    stripes = line("M112 92Q92 112 90 146M132 104Q114 120 114 148", MIDNIGHT.shade, 10)
    abdomen = shaded("M134 120L154 112L138 136Z", SILVER, depth=2) + shaded(
        "M68 112Q84 90 112 98Q132 106 141 128Q120 150 92 144Q68 136 68 112Z", GOLD, stripes
    )
    feelers = cord("M44 36L38 20L24 16M72 34L76 18L88 12", MIDNIGHT.base, 2) + flat(
        ellipse(22, 16, 5) + ellipse(90, 12, 5), GOLD.base
    )
    gloves = "".join(
        shaded(ellipse(x, y, 14, 13), RED, gloss(f"M{x - 7} {y - 2}q1-5 6-6", 3), 3) for x, y in ((21, 112), (62, 124))
    )
    scowl = place(eyes(Pose.ATTACK, RED.light, 17), 55, 66, 1.15) + place(blush(30), 56, 81) + line("M47 88q8-8 16 0")
    thorax = tube("M52 106L26 114", MIDNIGHT, 6) + shaded(ellipse(66, 106, 21, 18), MIDNIGHT)
    return (
        wings
        + abdomen
        + thorax
        + feelers
        + shaded(ellipse(57, 66, 44, 35), GOLD, fill("M44 28L57 46L70 28Z", MIDNIGHT.shade))
        + scowl
        + gloves
    )


def _capybara() -> str:
    ears = mirrored(shaded(ellipse(45, 43, 9, 11), BROWN, dot(46, 44, 4, ROSE), 2), 80)
    head = shaded("M80 38Q116 38 121 64Q130 92 128 122H32Q30 92 39 64Q44 38 80 38Z", _CAPYBARA, depth=6)
    snout = shaded("M80 62Q100 62 102 82Q106 110 80 110Q54 110 58 82Q60 62 80 62Z", OLD_WOOD, depth=4, width=0)
    features = (
        mirrored(line("M41 68q7 7 14 0", INK, 3.8) + line("M69 76l5 5", INK, 4), 80)
        + line("M80 84v11M69 96q6 5 11-1q5 6 11 1")
        + place(blush(35), 80, 85)
    )
    orange = shaded(ellipse(80, 28, 17, 14), ORANGE, gloss("M70 25q2-5 7-6", 3), 3) + place(
        leaf(18, 11, GREEN, INK), 81, 16, turn=70
    )
    staves = line("M41 116v36M67 116v36M93 116v36M119 116v36", WOOD.shade, 2.4) + line("M12 139H150", TEAL.base, 7)
    tub = shaded("M14 118H146L138 151H22Z", WOOD, staves, 4)
    foam = mirrored(
        shaded(puff(27, 114, 15, 9, 8), WATER, depth=2, width=2.6)
        + shaded(ellipse(17, 86, 6), WATER, depth=2, width=2),
        80,
    )
    paws = mirrored(shaded(ellipse(57, 121, 11, 8), _CAPYBARA, line("M53 123v6M61 123v6", INK, 1.8), 2, 2.6), 80)
    return ears + head + snout + features + orange + tub + foam + paws


def _tall_curtain() -> str:
    folds = line("M104 44Q106 140 96 224M134 44V226M226 44V226M256 44Q254 140 264 224", TEAL.shade, 5) + line(
        "M118 50V216M242 50V216", TEAL.light, 4, 0.7
    )
    hem = line("M70 208" + "q18 14 36 0" * 7, GOLD.base, 7)
    cloth = shaded("M86 42H274Q272 140 288 220" + "q-18 14-36 0" * 6 + "Q88 140 86 42Z", TEAL, folds + hem, 7)
    rail = (
        tube("M68 40H292", GOLD, 8)
        + mirrored(shaded(ellipse(64, 40, 10), GOLD, depth=3), 180)
        + "".join(cord(ellipse(x, 43, 4, 9), CREAM.base, 2) for x in range(96, 270, 28))
    )
    rips = mirrored(line("M128 56v32M136 54v32M144 56v32", DARK, 3), 180)
    limbs = mirrored(foreleg((164, 140), (136, 94), 9) + foreleg((168, 172), (142, 190), 9), 180)
    back = shaded(ellipse(180, 156, 25, 30), GINGER, line("M164 152q16 6 32 0M164 166q16 6 32 0", GINGER.shade, 5), 4)
    cat = (
        tail(((180, 180), (178, 216), (214, 220), (216, 194)), 6.5)
        + limbs
        + back
        + place(cat_head(Pose.HURT), 180, 112, 0.78, -8)
    )
    return (
        footing(180, 226, 122)
        + inked(cloth + rail)
        + rips
        + inked(cat)
        + drop(238, 118, 0.7, -70)
        + drop(120, 128, 0.6, 70)
        + candle(44, 216)
        + candle(318, 220, 24)
    )


def _squeaky_floorboard() -> str:
    def board(top: int, left: float) -> str:
        outline = polygon([(left, top), (360 - left, top), (368 - left, top + 18), (left - 8, top + 18)])
        grain = line(f"M{left + 30} {top + 7}h50M{280 - left} {top + 12}h44", OLD_WOOD.shade, 2) + dots(
            [(left + 8, top + 9), (352 - left, top + 9)], 2.4, INK
        )
        return shaded(outline, OLD_WOOD, grain + line(f"M{top * 7 % 130 + 110} {top}v18", INK, 2), 3)

    gap = "M56 186H304L312 204H48Z"
    hole = flat(gap, DARK, 3) + clip(gap, glow(236, 196, 80, ORANGE.light, 1))
    squeal = (
        place(eyes(Pose.HURT, INK, 22), 0, -4, 1.05) + place(mouth(Pose.CHEER), 0, 0, 1.15) + place(blush(40), 0, 8)
    )
    grain = line("M-104 12q26-4 50-12M78-18l24-2M80 6l20-3", WOOD.shade, 2.2)
    plank = shaded("M-120 8Q-10-10 108-46L122-2Q0 30-118 26Z", WOOD, grain + place(squeal, 28, -6, turn=-14))
    nail = cord("M106 4l3 12l10 6", SILVER.base, 3)
    squeaks = cord("M134 118l-12-10l8-8l-14-12M168 98l-6-13l10-6l-7-16M206 76l-2-12l11-5l-2-14", GOLD.light, 3)
    floor = board(168, 64) + hole + parcel(244, 180, 0.95, TEAL, RED, 8) + board(204, 48) + board(222, 40)
    return (
        glow(244, 164, 70, CANDLELIGHT, 0.9)
        + footing(180, 232, 150)
        + inked(floor + place(nail + plank, 164, 144, 1, -14))
        + squeaks
        + twinkles((296, 148, 1.3), (198, 178, 0.9), colour=WHITE)
        + candle(44, 166, 26)
        + note(92, 112, 1, PINK, -14)
    )


def pictures() -> dict[str, Picture]:
    loot = {
        "worry-wand": _worry_wand(),
        "feather-duster": _feather_duster(),
        "rubber-chicken": _rubber_chicken(),
        "big-hiss": _big_hiss(),
        "hot-water-bottle": _hot_water_bottle(),
    }
    companions = {"wasp": _wasp(), "capybara": _capybara()}
    events = {"tall-curtain": (17, DUSK, _tall_curtain()), "squeaky-floorboard": (18, ROSY, _squeaky_floorboard())}
    return loot_pictures(loot) | companion_pictures(companions) | event_pictures(events)
