"""The Tantrums pack: stress as fuel, and ways to be rid of it."""

from sprites.art.cards.kit import GINGER, GLASS, MIDNIGHT, bolt, drop, gape, heart, inked
from sprites.art.cards.packs.kit import SLATE, companion_pictures, loot_pictures
from sprites.art.cats.shapes import tufts
from sprites.art.caverns.counters import storm_cloud
from sprites.art.figures.features import blush, eyes, mouth
from sprites.art.figures.materials import ROSE
from sprites.art.figures.pose import Pose
from sprites.art.scenery.shapes import cord, dots, face, leaf
from sprites.art.svg import Picture, box, ellipse, fill, line, mirrored, place, puff, shaded
from sprites.art.table.kit import SILVER, SNOW, centred, dot, flat, gloss, tube
from sprites.palette import BROWN, CREAM, GOLD, GREEN, INK, ORANGE, PINK, PURPLE, RED, TEAL, WHITE, WOOD, Material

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
    vane = "M0 0Q-16-16-18-36L-11-34L-18-48Q-16-68 0-76Q16-68 18-50L11-42L18-40Q16-16 0 0Z"
    plumes = "".join(
        place(shaded(vane, material, line("M0-4V-62", WHITE, 2.6, 0.8), 4), 0, 0, scale, turn)
        for material, turn, scale in (
            (PURPLE, -52, 0.85),
            (PURPLE, 52, 0.85),
            (ORANGE, -27, 1),
            (ORANGE, 27, 1),
            (PINK, 0, 1.08),
        )
    )
    handle = tube("M0 0V66", TEAL, 11) + shaded("M-15-10H15L9 12H-9Z", GOLD, depth=3)
    swept = centred(storm_cloud(), 128, 126, 0.56, 28)
    return inked(place(plumes + handle, 62, 88, 1, 36) + swept) + line(
        "M72 130q10 8 24 6M74 144q14 6 30 3", SLATE.light, 4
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
    ear = shaded("M28 70L10 16L66 38Z", GINGER, fill("M31 52L22 28L48 40Z", ROSE), 3)
    head = shaded(
        tufts(80, 88, 57, 49, 18, 13),
        GINGER,
        fill(ellipse(80, 122, 44, 34), CREAM.light) + line("M80 36v16M67 38l3 11M93 38l-3 11", GINGER.shade, 4),
        6,
    )
    fangs = "M52 88L60 114L68 92ZM92 92L100 114L108 88ZM58 140L65 122L71 140ZM89 140L95 122L102 140Z"
    maw = gape("M80 96Q62 90 48 98Q48 138 80 138Q112 138 112 98Q98 90 80 96Z", (80, 134, 16), fangs)
    glare = place(eyes(Pose.ATTACK, GOLD.base, 19), 80, 70, 1.4) + flat("M73 86H87L80 95Z", ROSE)
    return inked(mirrored(ear, 80) + head + maw + glare) + mirrored(
        line("M24 132l-14 8M36 143l-8 10", RED.base, 4.5), 80
    )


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
    ears = shaded(ellipse(112, 42, 9, 11), BROWN, depth=2)
    snout = fill(box(6, 52, 44, 56, 18), _CAPYBARA.shade)
    head = shaded(
        "M18 70Q18 52 42 48Q76 38 102 44Q130 52 134 96L136 120H64L62 102Q18 106 18 84Z",
        _CAPYBARA,
        snout + line("M108 86l5 6M118 82l5 6", _CAPYBARA.shade, 2.4),
        6,
    )
    features = (
        line("M68 66q9 8 18 0", INK, 3.8)
        + line("M28 66l6 4M31 74v14q10 7 22 0")
        + fill(ellipse(84, 83, 9, 5.5), "#ff6b81", 0.6)
    )
    orange = shaded(ellipse(72, 29, 17, 15), ORANGE, gloss("M62 26q2-5 7-6", 3), 3) + place(
        leaf(18, 11, GREEN, INK), 73, 16, turn=70
    )
    staves = line("M44 116v36M70 116v36M96 116v36M122 116v36", WOOD.shade, 2.4) + line("M16 138H150", TEAL.base, 7)
    tub = shaded("M18 116H146L138 151H26Z", WOOD, staves, 4)
    foam = shaded(puff(38, 116, 22, 7, 7), SNOW, depth=2, width=2.6) + shaded(
        puff(130, 114, 18, 8, 7), SNOW, depth=2, width=2.6
    )
    paws = "".join(shaded(ellipse(x, 118, 10, 8), _CAPYBARA, depth=2, width=2.6) for x in (74, 98))
    return (
        ears
        + head
        + shaded(ellipse(102, 50, 8, 10), BROWN, dot(102, 52, 4, ROSE), 2)
        + features
        + orange
        + tub
        + foam
        + paws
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
    return loot_pictures(loot) | companion_pictures(companions)
