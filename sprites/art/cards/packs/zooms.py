"""The Zooms pack: speed, and the steps that a cat has left."""

from sprites.art.cards.kit import GINGER, WATER, bolt, inked, paw_print
from sprites.art.cards.packs.kit import cat_head, companion_pictures, foreleg, loot_pictures, mouse_head, tail
from sprites.art.figures.features import blush, eyes, mouth, muzzle
from sprites.art.figures.materials import ROSE
from sprites.art.figures.pose import Pose
from sprites.art.figures.strokes import limb
from sprites.art.scenery.shapes import cord, dots, face
from sprites.art.svg import Picture, box, ellipse, fill, line, place, puff, rotate, shaded
from sprites.art.table.kit import SNOW, dot, flat, gold_star, tube
from sprites.palette import BLUE, CREAM, GOLD, INK, ORANGE, PINK, RED, TEAL, WHITE, WOOD, Material

_HARE = Material("#ffe2b0", "#eebb80", "#c88c5c")


def _arrow(path: str, x: float, y: float, turn: float, material: Material) -> str:
    """A curved arrow, with its head at (x, y) and turned from pointing up."""
    return tube(path, material, 6) + place(shaded("M0-13L13 7H-13Z", material, depth=2), x, y, turn=turn)


def _roller_skate() -> str:
    trim = (
        fill("M84 110Q96 72 140 80V110Z", WHITE)
        + line("M84 110Q92 86 108 74", INK, 2.4)
        + line("M30 76Q60 78 72 106", GOLD.base, 7)
    )
    boot = shaded("M38 26H86Q84 62 108 70Q140 76 138 106H36Q28 84 38 62Z", TEAL, trim, 6)
    laces = cord("M72 44h14M74 56l16-3M82 69l14-7", WHITE, 3)
    cuff = shaded(box(33, 16, 58, 16, 8), PINK, depth=3)
    sole = shaded(box(32, 103, 110, 11, 5), WOOD, depth=2)
    wheels = "".join(
        shaded(ellipse(x, 129, 18), PINK, depth=4) + flat(ellipse(x, 129, 7), GOLD.base) for x in (56, 116)
    )
    wing = shaded(
        "M56 62Q36 36 8 38Q8 52 20 56Q14 66 28 70Q30 82 50 76Q60 72 56 62Z",
        SNOW,
        line("M20 56l16 4M28 70l12-1", SNOW.shade, 2.5),
        3,
    )
    return inked(rotate(boot + laces + cuff + sole + wheels + wing, -8, 80, 80)) + line(
        "M10 104h16M6 122h20M14 140h18", BLUE.light, 5
    )


def _boomerang() -> str:
    bands = line("M14 96l44 10M14 84l46 10M104 8l-4 48M116 8l-4 48", TEAL.base, 7) + line(
        "M14 90l46 10M110 8l-4 48", WHITE, 4
    )
    outline = "M22 44Q20 18 46 18Q96 12 138 24Q154 34 138 46Q100 54 76 54Q58 56 56 76Q56 104 48 136Q36 154 24 136Q14 96 22 44Z"
    wood = shaded(outline, ORANGE, bands + dots([(36, 124), (131, 34)], 4.5, RED.base), 6)
    return inked(wood + face(49, 39, 0.7) + _arrow("M128 68C162 110 116 160 84 122", 80, 114, -26, BLUE))


def _paper_plane() -> str:
    far = shaded("M152 44L14 58L44 84Z", SNOW, line("M30 66L110 52", BLUE.light, 2), 2)
    keel = flat("M152 44L44 84L46 122L72 100Z", BLUE.base, 3)
    near = shaded(
        "M152 44L60 92L102 130Z",
        SNOW,
        line("M76 94L140 56M86 104L134 68", BLUE.light, 2) + paw_print(103, 100, 0.85, RED.base, 30),
        4,
    )
    scarf = shaded("M60 58Q40 62 30 44L22 54Q36 72 62 68Z", RED, depth=2, width=2.4)
    pilot = place(mouse_head(), 76, 46, 0.92, -12)
    trail = f'<g stroke-dasharray="6 9">{line("M38 122C8 112 4 146 24 146C42 146 40 128 30 132M40 148q16 4 32-4", BLUE.base, 4)}</g>'
    return inked(far + keel + scarf + pilot + near) + trail


def _backflip() -> str:
    legs = (
        foreleg((-10, 26), (-26, 48), 7.5)
        + foreleg((10, 26), (24, 50), 7.5)
        + foreleg((-12, 4), (-38, 8), 7)
        + foreleg((12, 4), (38, 8), 7)
    )
    body = shaded(ellipse(0, 14, 20, 24), GINGER, fill(ellipse(0, 17, 11, 16), CREAM.light), 3)
    cat = tail(((0, 30), (0, 44), (-6, 52), (2, 62)), 5) + legs + body + place(cat_head(Pose.CHEER), 0, -20, 0.74)
    return inked(
        _arrow("M40 136C-6 100 10 36 40 22", 44, 20, 62, TEAL)
        + _arrow("M124 26C166 62 152 118 128 134", 124, 137, 238, TEAL)
        + place(cat, 82, 80, 1.05, 168)
    )


def _fizzy_water() -> str:
    glass = "M-10-46H10Q10-26 24-14Q32-6 32 8V52Q32 64 20 64H-20Q-32 64-32 52V8Q-32-6-24-14Q-10-26-10-46Z"
    label = flat("M-36 6H36V46H-36Z", CREAM.light) + dots(
        [(-12, -6), (8, -12), (16, -2), (0, -26), (-14, 55), (10, 54)], 3, WHITE, 0.9
    )
    giggle = place(eyes(Pose.HURT, INK, 17) + place(mouth(Pose.CHEER), 0, 9), 0, 20, 0.85)
    bottle = shaded(glass, TEAL, label, 6) + giggle + shaded(box(-14, -52, 28, 10, 4), TEAL, depth=2)
    froth = shaded(puff(100, 32, 26, 17, 8), WATER._replace(light=WHITE, base=WATER.light), depth=4)
    bubbles = "".join(
        shaded(ellipse(x, y, r), WATER, dot(x - r / 3, y - r / 3, r / 3, WHITE), 2, 2.4)
        for x, y, r in ((132, 72, 9), (116, 96, 6), (140, 108, 7), (54, 18, 6))
    )
    return inked(
        place(bottle, 60, 88, 0.96, 24) + froth + bubbles + gold_star(136, 24, 18, 15) + gold_star(28, 42, 15, -15)
    )


def _hare() -> str:
    ear = shaded("M-7 0Q-20-36 0-64Q20-36 7 0Z", _HARE, fill("M0-8Q-10-34 0-50Q10-34 0-8Z", ROSE), 3)
    ears = place(ear, 98, 50, 0.98, -48) + place(ear, 82, 58, 1.08, -78)
    behind = shaded(limb((54, 124), (18, 140), 10, 9), _HARE, dot(12, 142, 12, WHITE), 3) + shaded(
        puff(32, 102, 11, 11, 7), SNOW, depth=3
    )
    vest = fill("M62 80H120V140H70Z", RED.base) + line("M62 80L70 140", INK, 2.4)
    body = shaded(ellipse(72, 112, 34, 23), _HARE, vest, 4) + bolt(84, 118, 0.48, 10)
    ahead = shaded(limb((98, 126), (122, 142), 8, 9), _HARE, dot(128, 146, 13, WHITE), 3) + shaded(
        limb((108, 108), (142, 112), 7, 7), _HARE, dot(146, 112, 11, WHITE), 2
    )
    band = flat("M60 52Q104 34 150 52V62Q104 44 60 62Z", TEAL.base)
    head = shaded(ellipse(107, 73, 41, 34), _HARE, fill(ellipse(113, 96, 22, 15), WHITE) + band)
    features = (
        place(eyes(Pose.IDLE, WOOD.base, 18), 112, 73, 0.95)
        + place(blush(27), 111, 87)
        + flat(box(108, 92, 10, 10, 2), WHITE, 2)
        + place(muzzle(Pose.IDLE, ROSE), 113, 85)
    )
    return ears + behind + ahead + body + head + features + line("M10 80h24M8 120h8M52 148h32", BLUE.light, 3)


def pictures() -> dict[str, Picture]:
    loot = {
        "roller-skate": _roller_skate(),
        "boomerang": _boomerang(),
        "paper-plane": _paper_plane(),
        "backflip": _backflip(),
        "fizzy-water": _fizzy_water(),
    }
    companions = {"hare": _hare()}
    return loot_pictures(loot) | companion_pictures(companions)
