"""The Feasts pack: earning fish, hoarding them and spending them."""

from sprites.art.cards.kit import CARDBOARD, MIDNIGHT, fish, glints, inked, paw_print
from sprites.art.cards.packs.kit import bow, companion_pictures, loot_pictures
from sprites.art.cats.shapes import tube as sausage
from sprites.art.figures.features import blush, eyes, muzzle
from sprites.art.figures.materials import ROSE
from sprites.art.figures.pose import Pose
from sprites.art.figures.strokes import limb
from sprites.art.scenery.shapes import cord, dots
from sprites.art.svg import Picture, ellipse, fill, line, mirrored, place, puff, shaded
from sprites.art.table.kit import SILVER, SNOW, dot, flat, gloss, tube
from sprites.palette import BLUE, BROWN, CREAM, GOLD, GREEN, INK, ORANGE, PINK, RED, TEAL, WHITE, WOOD, Material

_OTTER = Material("#c48a60", "#9c6244", "#70403a")


def _sardine_sling() -> str:
    fork = tube("M112 144L108 98M108 98Q72 84 70 24M108 98Q144 80 140 30", WOOD, 13) + tube(
        "M112 144L110 118", TEAL, 17
    )
    ties = tube("M63 36l15-2M134 42l14 1", RED, 5)
    return inked(
        cord("M70 36L16 100", RED.base, 4)
        + fork
        + fish(62, 76, 1, -26, flip=True)
        + cord("M140 43Q80 104 16 102", RED.base, 4)
        + ties
        + tube("M16 88Q8 102 24 110", BROWN, 8)
    )


def _fishy_bribe() -> str:
    shades = (
        flat("M-46-12H-16Q-16 4-30 4Q-44 4-46-12Z", INK)
        + line("M-16-10L0-14", INK, 3.4)
        + gloss("M-36-7l-3 5M-28-7l-3 5", 2)
    )
    catch = place(fish(0, 0) + shades, 82, 60, 1.3, 58)
    back = shaded("M14 82L80 40L146 82V140H14Z", CARDBOARD, depth=3)
    front = shaded(
        "M14 82L80 118L146 82V140Q146 148 138 148H22Q14 148 14 140Z",
        CREAM,
        line("M16 146L62 108M144 146L98 108", CREAM.shade),
        5,
    )
    seal = shaded(puff(80, 120, 16, 16, 9), RED, paw_print(80, 120, 0.75, WHITE), 3)
    return inked(back + fish(112, 72, 0.85, 112, TEAL) + catch + front + seal) + glints((20, 40, 1.2), (142, 22, 1))


def _fish_platter() -> str:
    dish = shaded("M56 134H104L114 150H46Z", SILVER, depth=3) + shaded(ellipse(80, 122, 72, 17), SILVER, depth=4)
    lettuce = shaded(puff(80, 115, 58, 11, 14), GREEN, depth=3, width=2.4)
    heap = (
        fish(48, 106, 0.78, 4)
        + fish(112, 106, 0.78, -4, PINK, True)
        + fish(56, 80, 0.78, 16, TEAL)
        + fish(106, 76, 0.78, -14, ORANGE, True)
        + fish(78, 50, 0.85, 6)
    )
    flag = line("M80 38V10", INK, 3.6) + shaded("M81 9L108 17L81 26Z", RED, depth=2, width=2.4)
    lemon = shaded("M62 116H98A18 18 0 0 1 62 116Z", GOLD, line("M80 117v12M80 117l-9 8M80 117l9 8", WHITE, 2), 2, 2.6)
    return inked(dish + lettuce + flag + heap + lemon)


def _otter() -> str:
    rudder = shaded(sausage(((96, 134), (132, 150), (148, 128), (146, 98)), 13, 4), _OTTER, depth=3)
    feet = mirrored(shaded(ellipse(52, 145, 15, 7), BROWN, depth=2), 74)
    body = shaded(ellipse(74, 114, 35, 34), _OTTER, fill(ellipse(75, 118, 22, 30), CREAM.base))
    ears = mirrored(shaded(ellipse(30, 36, 9), _OTTER, dot(31, 37, 4, ROSE), 2), 74)
    head = shaded(
        ellipse(74, 54, 49, 38), _OTTER, fill("M20 70Q44 66 58 62Q74 46 90 62Q104 66 128 70V100H20Z", CREAM.base)
    )
    whiskers = mirrored(line("M44 72L12 66M44 77L14 82", INK, 1.8), 74)
    features = (
        place(eyes(Pose.IDLE, WOOD.light, 23), 74, 51)
        + place(blush(34), 74, 67)
        + place(muzzle(Pose.CHEER, INK), 74, 63, 1.45)
    )
    paws = shaded(limb((42, 102), (54, 119), 8, 7), _OTTER, depth=2) + shaded(
        limb((106, 100), (92, 112), 8, 7), _OTTER, depth=2
    )
    return rudder + feet + body + ears + head + whiskers + features + fish(66, 117, 1, -10) + paws


def _penguin() -> str:
    feet = mirrored(shaded(ellipse(46, 146, 15, 7), ORANGE, depth=2), 64)
    front = fill("M64 52Q54 30 38 40Q24 52 32 78Q22 138 64 142Q106 138 96 78Q104 52 90 40Q74 30 64 52Z", WHITE)
    body = shaded(
        "M64 14C104 14 108 52 106 80C120 130 96 146 64 146C32 146 8 130 22 80C20 52 24 14 64 14Z",
        MIDNIGHT,
        front + dots([(64, 113), (64, 126)], 3, INK),
        6,
    )
    arm = shaded("M102 92Q122 92 126 70Q140 72 134 92Q126 112 108 114Z", MIDNIGHT, depth=2)
    tray = fish(128, 53, 0.52, 8, flip=True) + shaded(
        "M102 64H155Q150 73 128 73Q108 73 102 64Z", SILVER, depth=2, width=2.6
    )
    napkin = shaded(limb((22, 94), (36, 110), 9, 6), MIDNIGHT, depth=2) + shaded(
        "M14 100L32 96L34 130L12 132Z", SNOW, line("M10 123l26-2", RED.base, 3.5), 3, 2.6
    )
    beak = shaded("M54 71Q64 63 74 71Q70 81 64 83Q58 81 54 71Z", ORANGE, depth=2, width=2.4)
    features = place(eyes(Pose.IDLE, BLUE.light, 17), 64, 58) + place(blush(24), 64, 74) + beak
    quiff = shaded("M58 18Q52 8 44 10Q58 0 68 10Q74 4 80 8Q72 10 72 18Z", MIDNIGHT, depth=1, width=2.4)
    return feet + arm + quiff + body + features + bow(64, 96, 0.95, RED) + napkin + tray


def pictures() -> dict[str, Picture]:
    loot = {"sardine-sling": _sardine_sling(), "fishy-bribe": _fishy_bribe(), "fish-platter": _fish_platter()}
    companions = {"otter": _otter(), "penguin": _penguin()}
    return loot_pictures(loot) | companion_pictures(companions)
