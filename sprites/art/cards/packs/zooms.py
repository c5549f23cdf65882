"""The Zooms pack: speed, and the steps that a cat has left."""

from sprites.art.cards.cave import DUSK, event_pictures, footing
from sprites.art.cards.kit import DARK, GINGER, WATER, bolt, drop, fish, inked, paw_print, twinkles
from sprites.art.cards.packs.kit import cat_head, companion_pictures, foreleg, loot_pictures, mouse_head, tail
from sprites.art.figures.features import blush, eyes, mouth, muzzle
from sprites.art.figures.materials import ROSE
from sprites.art.figures.pose import Pose
from sprites.art.figures.strokes import limb
from sprites.art.scenery.shapes import cord, dots, face, fan, glow
from sprites.art.svg import Picture, box, ellipse, fill, line, mirrored, place, puff, rotate, shaded
from sprites.art.table.kit import BAMBOO, SILVER, SNOW, dot, flat, gloss, gold_star, tube
from sprites.palette import BLUE, CREAM, GOLD, INK, ORANGE, PINK, RED, SKIN, TEAL, WHITE, WOOD, Material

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
        "M56 62Q38 36 15 36Q13 52 22 56Q14 66 28 70Q30 82 50 76Q60 72 56 62Z",
        SNOW,
        line("M20 56l16 4M28 70l12-1", SNOW.shade, 2.5),
        3,
    )
    return inked(rotate(boot + laces + cuff + sole + wheels + wing, -8, 80, 80)) + line(
        "M10 104h16M6 122h20M14 140h18", BLUE.light, 5
    )


def _boomerang() -> str:
    bands = mirrored(
        line("M-52-14L-20 20", TEAL.base, 17) + line("M-52-14L-20 20", WHITE, 4) + dot(-60, 28, 4.5, RED.base), 0
    )
    outline = "M0-48C26-48 52-12 73 26Q76 46 56 41C36 24 18 2 0 2C-18 2-36 24-56 41Q-76 46-73 26C-52-12-26-48 0-48Z"
    wood = shaded(outline, ORANGE, bands + gloss("M-24-30q8-10 18-11"), 6) + place(
        eyes(Pose.CHEER, INK, 16) + place(mouth(Pose.IDLE), 0, 8), 0, -22, 0.85
    )
    return inked(place(wood, 78, 60, 0.96, -12) + _arrow("M126 106C130 150 66 156 62 124", 61, 116, -10, BLUE))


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
    loop = line("M38 122C8 112 4 146 24 146C42 146 40 128 30 132M40 148q16 4 32-4", BLUE.base, 4)
    trail = f'<g stroke-dasharray="6 9">{loop}</g>'
    return inked(far + keel + scarf + pilot + near) + trail


def _backflip() -> str:
    legs = (
        foreleg((-10, 26), (-28, 44), 7.5)
        + foreleg((10, 26), (26, 46), 7.5)
        + foreleg((-12, 8), (-34, 14), 7)
        + foreleg((12, 8), (34, 14), 7)
    )
    body = shaded(ellipse(0, 16, 20, 22), GINGER, fill(ellipse(0, 19, 11, 14), CREAM.light), 3)
    cat = tail(((0, 30), (0, 44), (-8, 50), (0, 58)), 5) + legs + body + place(cat_head(Pose.WALK), 0, -20, 0.8)
    loop = tube("M58 142C-6 120-2 20 76 16C128 14 152 58 140 100", BLUE, 8) + place(
        shaded("M0-20L18 9H-18Z", BLUE, depth=3), 135, 112, turn=204
    )
    return inked(loop) + inked(place(cat, 78, 88, 0.92, 196))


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
    return ears + behind + ahead + body + head + features


def _twisty_slide() -> str:
    def chute(path: str) -> str:
        hoops = f'<g stroke-dasharray="11 13" stroke-linecap="butt">{line(path, GOLD.light, 30, 0.85)}</g>'
        return tube(path, TEAL, 30) + hoops

    ladder = tube("M58 112h32M55 136h32M53 160h32M51 184h32M49 208h32", BAMBOO, 5) + tube(
        "M62 92L48 222M94 92L82 222", RED, 7
    )
    hut = shaded(box(54, 58, 56, 46, 5), WOOD, flat("M68 104V84C68 66 96 66 96 84V104Z", DARK), 4) + shaded(
        "M44 62L82 30L120 62Z", RED, depth=4
    )
    post = (
        tube("M160 54V222", RED, 12)
        + line("M160 54V30", INK, 3)
        + shaded("M161 28L190 37L161 47Z", GOLD, depth=2, width=2.4)
    )
    pipe = chute("M104 84H150C236 84 232 128 168 134C100 140 104 194 196 196") + tube("M160 54V104", RED, 12)
    outlet = shaded("M190 198Q236 200 274 208V222Q230 222 190 214Z", TEAL, depth=3) + shaded(
        ellipse(200, 195, 13, 22), GOLD, fill(ellipse(202, 195, 7, 15), DARK), 2
    )
    rider = (
        foreleg((238, 188), (216, 168), 6.5)
        + foreleg((250, 186), (278, 166), 6.5)
        + foreleg((246, 200), (274, 200), 7)
        + shaded(ellipse(242, 191, 18, 17), GINGER, dot(246, 194, 10, CREAM.light), 3)
        + place(cat_head(Pose.CHEER), 245, 159, 0.62, -8)
    )
    spilt = fish(276, 98, 0.5, -40, flip=True) + fish(310, 142, 0.44, -14, ORANGE, True) + fish(306, 226, 0.46, 0, PINK)
    return (
        footing(170, 226, 130)
        + inked(ladder + post + pipe + hut + outlet + rider)
        + inked(spilt)
        + twinkles((244, 58, 1.2), (312, 78, 0.8))
    )


def _hamster_wheel() -> str:
    spokes = place(fan(line("M0-78V78", SILVER.base, 3), range(0, 180, 30)), 140, 130)
    stand = tube("M88 226L140 130L192 226M76 226H204", BLUE, 9)
    rim = tube(ellipse(140, 130, 80), TEAL, 13) + place(fan(dot(0, -80, 2.6, WHITE), range(0, 360, 20)), 140, 130)
    legs = "".join(
        shaded(limb(root, tip, 7, 6), SKIN, depth=2)
        for root, tip in (((116, 182), (96, 186)), ((150, 186), (170, 192)))
    )
    ears = shaded(ellipse(126, 120, 12), ORANGE, dot(126, 120, 6, ROSE), 2) + shaded(
        ellipse(170, 118, 11), ORANGE, dot(170, 118, 5.5, ROSE), 2
    )
    coat = fill(ellipse(152, 178, 34, 26), CREAM.light) + flat(
        "M100 134Q146 116 196 132V141Q146 125 100 143Z", RED.base, 2
    )
    hamster = (
        legs + shaded(ellipse(100, 166, 7), CREAM, depth=2) + ears + shaded(ellipse(143, 157, 43, 37), ORANGE, coat)
    )
    hamster += (
        place(eyes(Pose.ATTACK, WOOD.light, 19), 152, 153, 0.85)
        + place(blush(26), 152, 167)
        + place(muzzle(Pose.CHEER, ROSE), 153, 162)
    )
    wire = cord("M204 226C246 240 226 196 250 204S284 226 282 150", RED.base, 3)
    cap = shaded(box(269, 132, 26, 24, 6), SILVER, line("M268 140h28M268 148h28", SILVER.shade, 2.4), 3)
    bulb = shaded(
        "M268 134Q268 124 258 114C232 66 332 66 306 114Q296 124 296 134Z",
        GOLD._replace(light=WHITE, base=GOLD.light, shade=GOLD.base),
        depth=4,
    ) + face(282, 102, 0.6)
    rays = place(fan(line("M0-40v-12", GOLD.light, 4), (-70, -35, 0, 35, 70)), 282, 102)
    return (
        footing(142, 228, 84)
        + glow(282, 102, 74, GOLD.light, 0.85)
        + spokes
        + inked(stand + rim + wire + cap + bulb)
        + inked(hamster)
        + rays
        + bolt(246, 176, 0.65, 10)
        + line("M44 104q-8 24 0 50M62 66q8-12 20-19", CREAM.light, 3.5)
        + drop(104, 112, 0.6, 130)
    )


def pictures() -> dict[str, Picture]:
    loot = {
        "roller-skate": _roller_skate(),
        "boomerang": _boomerang(),
        "paper-plane": _paper_plane(),
        "backflip": _backflip(),
        "fizzy-water": _fizzy_water(),
    }
    companions = {"hare": _hare()}
    events = {"twisty-slide": (21, DUSK, _twisty_slide()), "hamster-wheel": (22, DUSK, _hamster_wheel())}
    return loot_pictures(loot) | companion_pictures(companions) | event_pictures(events)
