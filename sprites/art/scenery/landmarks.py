"""Things that somebody built: boats, ruins, the lighthouse and what lies about on the sand."""

from sprites.art.scenery.shapes import (
    ICE,
    LAVA,
    LIME,
    NAVY,
    OLD_WOOD,
    RUIN,
    SAND,
    afloat,
    cord,
    dots,
    fan,
    flower,
    footing,
    glow,
    leaf,
    prop,
    shell,
    starfish,
)
from sprites.art.svg import Picture, box, clip, ellipse, fill, line, mirrored, place, puff, shaded, silhouette, sparkle
from sprites.palette import BLUE, CREAM, GOLD, INK, LEAF, LEAF_INK, PINK, RED, STONE, TEAL, WHITE, WOOD


def boat() -> Picture:
    body = shaded(box(-5, -194, 10, 150, 4), WOOD, depth=2) + shaded("M0-214l40 10-40 12Z", GOLD, depth=2)
    stripes = line("M0-146Q40-154 80-140M0-102Q50-112 96-98", RED.base, 18)
    body += shaded("M10-182Q86-134 84-68Q46-78 10-68Z", CREAM, stripes) + shaded("M-10-164Q-56-124-68-70H-10Z", CREAM)
    strakes = line("M-98-46Q0-32 102-52", TEAL.base, 14) + line("M-90-18Q0-8 90-22", WOOD.shade, 2.5)
    body += shaded("M-98-54Q0-40 102-60Q92-8 58 0H-56Q-90-10-98-54Z", WOOD, strakes, depth=8)
    return prop(230, 244, afloat(silhouette(body), 86), 22)


def parasol() -> Picture:
    stripes = fill("M0-104Q-30-92-26-60H-9Q-10-90 0-104Q10-90 9-60H26Q30-92 0-104Z", CREAM.light)
    canopy = shaded(
        "M-42-68Q-36-102 0-102Q36-102 42-68Q34-62 26-68Q17-61 9-67Q0-60-9-67Q-17-61-26-68Q-34-62-42-68Z",
        RED,
        stripes,
        depth=4,
    )
    body = place(cord("M0 0V-106", CREAM.base, 3) + canopy, -6, 0, turn=5)
    panels = fill("M16-26Q2-12 14 6L0 0V-20Z", RED.base) + fill("M16-26Q30-12 18 6L34 0V-20Z", BLUE.base)
    return prop(
        100,
        128,
        footing(34) + silhouette(body + shaded(ellipse(16, -10, 13), CREAM, panels, depth=2, width=2.4), INK, 1),
    )


def sandcastle() -> Picture:
    ink = "#a8693a"
    turret = shaded("M-36 0L-33-30H-36V-42H-29V-37H-23V-42H-16V-30L-14 0Z", SAND, depth=3, width=2.4, ink=ink)
    keep = shaded(
        "M-20 2L-15-48H-18V-62H-10V-56H-4V-62H4V-56H10V-62H18V-48H15L20 2Z", SAND, depth=4, width=2.4, ink=ink
    )
    flag = line("M0-62V-86", ink, 2.4) + shaded("M0-87l20 7-20 7Z", BLUE, depth=1, width=2)
    door = fill("M-7 2V-12Q0-24 7-12V2Z", ink) + shell(0, -36, 0, PINK, 0.5)
    return prop(88, 106, footing(38) + mirrored(turret, 0) + flag + keep + door)


def hut() -> Picture:
    poles = line("".join(f"M{x}-80V0" for x in range(-42, 50, 12)), WOOD.shade, 2)
    body = mirrored(shaded(box(-50, -16, 10, 18, 3), OLD_WOOD, depth=2), 0) + shaded(
        box(-54, -76, 108, 62, 4), WOOD, poles
    )
    body += shaded("M-32-14V-44Q-18-62-4-44V-14Z", TEAL, depth=3) + shaded(
        ellipse(26, -40, 11), ICE, line("M26-52v24M14-40h24", width=2), depth=2
    )
    straw = line(
        "M-10-116L-40-74M10-116L40-74M0-112V-74M-48-84l-10 10M48-84l10 10M-20-86l-3 12M20-86l3 12", GOLD.shade, 2.4
    )
    body += shaded(
        "M0-128Q30-92 76-68L58-62L50-67L36-59L24-66L10-58L0-65L-10-58L-24-66L-36-59L-50-67L-58-62L-76-68Q-30-92 0-128Z",
        GOLD,
        straw,
    )
    return prop(
        166, 148, footing(62) + silhouette(body + shaded(box(-62, -18, 124, 9, 4), OLD_WOOD, depth=2), INK, 1.4)
    )


def _moss(x: float, y: float, rx: float) -> str:
    return shaded(puff(x, y, rx, 6, 8), LEAF, depth=2, width=2, ink=LEAF_INK)


def temple() -> Picture:
    body = ""
    for half, top in ((92, -30), (74, -58), (56, -84)):
        joints = line(
            "".join(f"M{x} {top + 9}v21" for x in range(18 - half, half, 24)) + f"M-99 {top + 9}H99", RUIN.shade, 2
        )
        body += shaded(box(-half, top, 2 * half, 30, 4), RUIN, joints)
    door = fill("M-13-84V-104Q0-118 13-104V-84Z", "#2b4a48") + glow(0, -96, 14, TEAL.light, 0.9)
    body += shaded(box(-34, -122, 68, 39, 3), RUIN, door)
    body += shaded(
        box(-42, -134, 84, 15, 4), GOLD, dots([(x, -126) for x in range(-28, 30, 14)], 2.6, TEAL.shade), depth=3
    )
    steps = line("".join(f"M-30 {y}H30" for y in range(-74, 0, 11)), RUIN.shade, 2.4)
    body += shaded("M-16-84H16L27 2H-27Z", RUIN._replace(base="#e6e6cc"), steps, depth=2)
    body += _moss(-56, -58, 19) + _moss(72, -30, 20) + _moss(42, -84, 13) + _moss(-26, -134, 15)
    body += cord("M-64-54q-5 12 0 22M78-26q4 8 0 16", LEAF.base, 2.4, LEAF_INK) + flower(
        -52, -62, 0.7, "#ff7f9e", LEAF_INK
    )
    body += mirrored(place(fan(leaf(30, 14, LEAF), (-40, 44, 0)), -80, 4), 0)
    return prop(216, 162, footing(96) + silhouette(body, INK, 1.4))


def _column(height: int) -> str:
    flutes = line("".join(f"M{x} {-height}V-12" for x in (-7, 1, 9)), RUIN.shade, 2)
    creeper = line("".join(f"M-17 {y}q17 0 34-18" for y in range(-30, 24 - height, -32)), LEAF.shade, 4)
    body = shaded(box(-15, -height, 30, height - 8), RUIN, flutes + creeper) + shaded(
        box(-23, -14, 46, 16, 4), RUIN, depth=3
    )
    body += shaded(box(-24, -height - 8, 48, 16, 6), RUIN, line(f"M-24 {-height}h48", GOLD.base, 4), depth=3)
    ivy = ((-10, -30, -30), (8, -42, 130), (6, -70, -20))
    return body + "".join(place(leaf(17, 12, LEAF), x, y, turn=turn) for x, y, turn in ivy)


def pillar() -> Picture:
    crown = place(fan(leaf(32, 14, LIME), (-56, 56, -26, 26, 0)), 0, -114)
    body = crown + _column(112) + flower(14, -120, 0.8, "#ff7f9e", LEAF_INK)
    return prop(80, 168, footing(30) + silhouette(body, INK, 1.2))


def sunken_arch() -> Picture:
    wedges = place(fan(line("M0-30V-70", RUIN.shade, 2.4), range(-60, 61, 24)), 0, -96)
    span = shaded("M-64-96A64 62 0 0 1 64-96H34A34 34 0 0 0-34-96Z", RUIN, wedges)
    keystone = shaded("M-14-166H14L10-126H-10Z", GOLD, fill(ellipse(0, -147, 5), TEAL.shade), depth=3)
    vine = cord("M-22-130q-5 20 0 40", LEAF.base, 2.4, LEAF_INK) + place(fan(leaf(15, 10, LIME), (130, 230)), -22, -94)
    body = span + keystone + vine + mirrored(place(_column(92), -49), 0) + _moss(-40, -144, 19) + _moss(52, -124, 13)
    return prop(204, 198, afloat(silhouette(body + flower(-44, -148, 0.8, "#ff7f9e", LEAF_INK), INK, 1.4), 76), 22)


def bottle() -> Picture:
    letter = shaded(box(-26, -6, 36, 12, 4), CREAM, line("M-8-6V6", RED.base, 4), depth=2, width=1.8)
    outline = "M-28-15H10Q20-15 24-6H38V6H24Q20 15 10 15H-28Q-37 15-37 0T-28-15Z"
    glass = shaded(outline, TEAL, letter + line("M-26-10H8", WHITE, 2.4, 0.7), depth=3)
    body = place(shaded(box(36, -5, 12, 10, 3), WOOD, depth=2, width=2.4) + glass, -4, -17, turn=-24)
    return prop(120, 72, afloat(clip(box(-60, -60, 120, 62), silhouette(body, INK, 1)), 36), 18)


def spade() -> Picture:
    handle = cord("M0-26V-66M-9-78H9L0-66Z", WOOD.base, 4)
    blade = shaded(
        "M-14-32H14V-12Q10 2 0 4Q-10 2-14-12Z", STONE, line("M0-32v16", STONE.shade, 2.4), depth=3, width=2.6
    )
    heap = shaded("M-28 3Q-14-14 0-9Q14-14 28 3Q0 10-28 3Z", SAND, depth=3, width=2, ink="#b9784e")
    return prop(72, 106, place(handle + blade, 0, -4, turn=10) + heap)


def lighthouse() -> Picture:
    stripes = line("M-44-44Q0-40 44-62M-44-100Q0-96 44-118M-44-156Q0-152 44-174", RED.base, 26)
    tower = shaded("M-34-8L-22-176H22L34-8Z", CREAM, stripes + fill("M12-176H40V0H19Z", "#7a2a55", 0.18), depth=0)
    tower += shaded("M-10-8V-30Q0-44 10-30V-8Z", NAVY, depth=2, width=2.4)
    tower += "".join(shaded(box(-6, y, 12, 17, 6), GOLD, depth=2, width=2.4) for y in (-88, -142))
    lamp = shaded(
        box(-17, -212, 34, 34, 3), LAVA._replace(base=GOLD.light, shade=GOLD.base), glow(0, -196, 16, WHITE, 1), depth=2
    )
    roof = shaded(ellipse(0, -240, 4.5), GOLD, depth=1, width=2.4) + shaded(
        "M-26-210Q-18-232 0-237Q18-232 26-210Z", RED, depth=3
    )
    gallery = line("M-29-178v-13H29v13M-10-191v13M10-191v13", width=2.4) + shaded(
        box(-32, -180, 64, 10, 4), NAVY, depth=2
    )
    rocks = shaded(box(-39, -12, 78, 16, 7), STONE, line("M-14-12V4M16-12V4", STONE.shade, 2), depth=3)
    body = silhouette(tower + lamp + roof + gallery + rocks, INK, 1.4)
    return prop(150, 286, glow(0, -196, 74, "#fff6b0", 0.95) + footing(42) + body)


def wreck() -> Picture:
    mast = shaded(box(-4, -124, 8, 90, 3), OLD_WOOD, depth=2) + shaded(
        "M4-124h30l-8 8 8 8H4Z", NAVY, dots([(14, -116)], 3, WHITE), depth=1, width=2.4
    )
    rag = "M-36-100H36Q42-78 36-58L26-68L18-56L8-66L-4-58L-12-72L-24-60L-34-66Q-30-84-36-100Z"
    mast += shaded(rag, CREAM, line("M-16-100q5 20 0 44M16-100q5 20 0 44", RED.base, 11), depth=3) + cord(
        "M-40-101H40", WOOD.base, 3
    )
    planks = line("M-100-26Q0-14 100-34M-100-10Q0 2 100-16", OLD_WOOD.shade, 2.4) + line(
        "M-100-44Q0-34 100-52", GOLD.base, 5
    )
    hole = fill("M26 0L30-16L40-12L46-26L54-14L64-18L60 0Z", INK)
    outline = "M-90-70H-52L-48-48Q0-42 22-48L28-38L36-50L44-42L50-54L92-62Q86-10 52 8H-66Q-88-16-90-70Z"
    hull = cord("M84-56L106-72", WOOD.base, 4) + shaded(outline, OLD_WOOD, planks + hole, depth=7)
    hull += "".join(
        shaded(ellipse(x, y, 6.5), GOLD, fill(ellipse(x, y, 3.4), NAVY.base), depth=1, width=2)
        for x, y in ((-50, -25), (-22, -23), (6, -24))
    )
    hull += shaded(box(-80, -63, 20, 11, 3), GOLD, line("M-70-63v11", width=2), depth=1, width=2)
    ship = silhouette(place(place(mast, -4, 0, turn=12) + hull, 0, -10, turn=-7), INK, 1.4)
    dune = shaded("M-88 7Q-76-12-48-7Q-20-16 10-11Q50-22 82 2Q0 14-88 7Z", SAND, depth=3, width=2, ink="#b9784e")
    return prop(224, 162, ship + dune + starfish(-52, -4, 14, RED, 0.55))


def _barrel() -> str:
    staves = line("M-9-52Q-14-26-9 2M9-52Q14-26 9 2", WOOD.shade, 2)
    hoops = line("M-26-38Q0-31 26-38M-26-14Q0-7 26-14", NAVY.light, 5)
    cask = shaded("M-18-48Q-29-24-18-1Q0 6 18-1Q29-24 18-48Z", WOOD, staves + hoops, width=2.6)
    return cask + shaded(ellipse(0, -48, 18, 6), WOOD, depth=-2, width=2.4)


def barrels() -> Picture:
    casks = place(_barrel(), 9, -24, 0.95) + place(_barrel(), -9, 0)
    return prop(84, 96, footing(36) + silhouette(casks, INK, 1.1))


def anchor() -> Picture:
    iron = "M0-62V-4M-16-52H16M-26-24Q-22-3 0-3Q22-3 26-24" + ellipse(0, -71, 8)
    flukes = mirrored(shaded("M-28-36L-34-18L-17-23Z", STONE, depth=1, width=2.4), 0)
    rope = cord("M-6-66Q-20-50 2-40Q16-32-4-24", "#f7dfae", 3)
    body = cord(iron, STONE.base, 6.5) + place(line(iron, STONE.light, 2), -1, -1) + flukes + rope
    return prop(92, 102, footing(30) + place(body, -3, 0, turn=9))


def clam() -> Picture:
    pearl = shaded(ellipse(0, -17, 10), CREAM, fill(ellipse(-3, -21, 3), WHITE), depth=2, width=2)
    dish = shaded(
        "M-29-13Q0-5 29-13Q24 4 0 4Q-24 4-29-13Z",
        PINK,
        line("M-14-9l3 12M0-8V4M14-9l-3 12", PINK.shade, 2),
        depth=2,
        width=2.4,
    )
    return prop(
        80, 72, footing(30) + silhouette(shell(0, -23, 0, PINK, 1.9) + pearl + dish, INK, 1.1) + sparkle(10, -28, 0.7)
    )


def pictures() -> dict[str, Picture]:
    built = (
        boat,
        parasol,
        sandcastle,
        hut,
        temple,
        pillar,
        lighthouse,
        wreck,
        barrels,
        anchor,
        clam,
        sunken_arch,
        bottle,
        spade,
    )
    return {f"props/{landmark.__name__.replace('_', '-')}": landmark() for landmark in built}
