"""The monsters that sit on treasure in a lair."""

from sprites.art.cards.kit import GLASS, MIDNIGHT, WATER, fur, glints, solid
from sprites.art.cards.monster_rig import Monster, cheeks, goggle, hand, shoe, wail, wobble
from sprites.art.figures.materials import ROSE
from sprites.art.figures.pose import Point
from sprites.art.figures.strokes import limb
from sprites.art.scenery.shapes import cord, dots
from sprites.art.svg import box, ellipse, fill, line, mirrored, place, puff, rotate, shaded
from sprites.art.table.kit import SILVER, SNOW, dot, flat, gloss, gold_star, tube
from sprites.palette import BLUE, CREAM, GOLD, GOLD_INK, GREEN, INK, PINK, PURPLE, RED, TEAL, WHITE, WOOD, Material

_ENAMEL = Material("#ffffff", "#e9effc", "#aab4dc")
_WALNUT = Material("#d08850", "#a85f3c", "#763c30")
_BADGER = Material("#b4b0cc", "#8782a8", "#5e5984")


def _gem(x: float, y: float, scale: float, material: Material, turn: float = 0) -> str:
    facets = line("M-16-4H16M-6-4L0 16L6-4L0-13Z", WHITE, 1.6, 0.7)
    return place(shaded("M-16-4L-9-13H9L16-4L0 16Z", material, facets, 3, 3 / scale), x, y, scale, turn)


def _coins(*spots: Point) -> str:
    return "".join(
        shaded(ellipse(x, y, 12, 8), GOLD, line(ellipse(x - 0.5, y - 1, 6, 3), GOLD.shade, 2), 2.5) for x, y in spots
    )


def _crown(x: float, y: float, scale: float, turn: float) -> str:
    jewels = dots([(-17, 4), (17, 4)], 4, TEAL.base) + flat(ellipse(0, 2, 6), RED.base, 2)
    tips = "".join(flat(ellipse(across, up, 4.5), WHITE) for across, up in ((-34, -22), (0, -30), (34, -22)))
    return place(solid("M-27 16L-34-20L-15-7L0-28L15-7L34-20L27 16Z", GOLD, jewels, 4) + tips, x, y, scale, turn)


def washing_machine(beaten: bool) -> Monster:
    flexed, limp = "M62 170C14 176 14 140 26 108", "M62 150C24 160 24 200 28 226"
    hose = limp if beaten else flexed
    ribs = f'<g stroke-dasharray="1 9" stroke-linecap="butt">{line(hose, INK, 18, 0.6)}</g>'
    fist = solid(box(-19, -22, 38, 36, 14), PINK, line("M-7-22v13M5-22v13"), 5) + solid(
        box(-16, 10, 32, 11, 4), PINK, depth=3
    )
    arm = tube(hose, SILVER, 18) + ribs + (place(fist, 28, 240, turn=180) if beaten else place(fist, 29, 90, turn=8))
    swirl = line("M108 196A42 42 0 0 1 160 152M190 190A42 42 0 0 1 138 236", WHITE, 5, 0.75)
    load = (
        fill("M90 220q30-10 60 0t60 0v40H90Z", BLUE.base)
        if beaten
        else swirl + _crown(149, 194, 1.05, -18) + _coins((126, 224)) + _gem(178, 166, 0.6, RED, 30)
    )
    rivets = "".join(rotate(dot(149, 138, 2.8, GOLD_INK), turn, 149, 194) for turn in range(0, 360, 30))
    panel = flat("M40 50H260V122H40Z", BLUE.base, 4) + fill("M40 50H260V68H40Z", BLUE.light)
    lamps = "".join(flat(ellipse(222, y, 5), lamp.base) for y, lamp in ((80, RED), (94, GOLD), (108, GREEN)))
    suds = "".join(
        solid(puff(x, y, rx, ry, 8), GLASS, depth=5)
        for x, y, rx, ry in ((84, 52, 24, 13), (214, 50, 24, 14), (148, 40, 46, 22))
    )
    sock = solid("M-9 0H9V26Q9 36 0 36H-16Q-26 28-16 22L-9 19Z", GREEN, line("M-10 7H10M-10 17H10", WHITE, 4), 3)
    body = (
        mirrored(arm + solid("M66 260H106V280H54Q52 268 66 260Z", MIDNIGHT, depth=4), 150)
        + suds
        + solid(
            box(56, 54, 188, 214, 20),
            _ENAMEL,
            panel + lamps + line("M56 252H244", _ENAMEL.shade) + gloss("M68 136v30", 5),
            11,
        )
        + goggle(beaten, 110, 96, 22, BLUE.shade, 18, -9)
        + goggle(beaten, 174, 96, 25, BLUE.shade, -18, -9)
        + ("" if beaten else tube("M84 70L132 88M152 88L202 66", MIDNIGHT, 7))
        + solid(ellipse(149, 194, 64), GOLD, rivets, 6)
        + solid(
            ellipse(149, 194, 49),
            Material(BLUE.base, BLUE.shade, MIDNIGHT.base),
            load + gloss("M114 176q6-14 20-20", 5),
            5,
        )
        + solid(box(204, 176, 16, 38, 7), RED, depth=3)
        + place(sock, 178, 240, turn=-10)
        + (solid(puff(120, 272, 50, 10, 11), GLASS, depth=4) + _crown(104, 250, 0.9, -14) if beaten else "")
    )
    if not beaten:
        # On its spin cycle, it rocks onto one foot.
        splash = solid(puff(238, 274, 30, 8, 9), GLASS, depth=3) + _coins((200, 282), (270, 282))
        body = place(rotate(body, -5, 150, 170), 7, 9, 0.96) + splash
    return Monster(
        body,
        (148, 12),
        (218, 120),
        124,
        front=glints((70, 232, 1.2))
        if beaten
        else glints((118, 166, 1.5), (186, 212, 1.1), (262, 26, 1.4), (24, 44, 1)),
    )


def grandfather_clock(beaten: bool) -> Monster:
    scroll = solid(
        "M76 62V46Q106 44 116 22Q134 10 138 28Q138 40 128 40Q136 50 150 50V62Z", _WALNUT, dot(127, 28, 4, GOLD.base), 4
    )
    ticks = "".join(
        rotate(line("M150 54v7", INK, 5 if turn % 90 == 0 else 2.6), turn, 150, 108) for turn in range(0, 360, 30)
    )
    whisker = flat("M0-4Q16-12 28-3L30-10L50 0L30 10L28 3Q14 10 0 4Z", MIDNIGHT.base, 2.5)
    brow = shaded("M142 88Q132 72 112 74L115 79L108 83Q126 84 142 93Z", SILVER, depth=2, width=2.6)
    swing = tube("M150 160V226", GOLD, 4) + solid(ellipse(150, 230, 13), GOLD, gloss("M143 228q1-5 6-6", 3), 3)
    hoard = _coins((126, 250), (150, 252), (174, 250)) + ("" if beaten else _gem(160, 222, 1.45, RED, 8))
    cabinet = solid(
        "M116 254V196Q116 172 150 172Q184 172 184 196V254Z",
        MIDNIGHT,
        hoard + rotate(swing, 0 if beaten else 17, 150, 160),
        4,
    )
    cuckoo = (
        solid(ellipse(0, 0, 15, 13), TEAL, depth=3)
        + flat("M-13-5L-28-6L-18 1L-26 7L-12 5Z", GOLD.base)
        + dot(-5, -3, 3)
        + flat("M2 0Q14-20 22-12Q20 4 2 6Z", BLUE.base)
    )
    cane = tube("M34 278V178C34 150 66 150 66 172", GOLD, 8)
    cloak = solid(
        "M96 150Q62 190 52 270Q150 284 250 270Q238 190 204 150Z",
        PURPLE,
        line("M50 264Q150 278 252 264", GOLD.base, 7) + line("M86 200l-10 54M214 200l10 54", PURPLE.shade, 4),
    )
    fist = tube("M204 176Q244 196 248 224" if beaten else "M204 176Q258 184 260 140", _WALNUT, 15)
    fist += (
        hand(250, 236, 170)
        if beaten
        else solid(limb((256, 124), (252, 96), 6, 5.5), SNOW, depth=2)
        + solid(ellipse(261, 130, 16, 15), SNOW, line("M264 124h12M264 133h12", INK, 2.4), 3)
    )
    body = (
        cloak
        + fist
        + rotate(cane, -6 if beaten else 0, 34, 278)
        + tube("M98 176Q76 206 46 196", _WALNUT, 15)
        + solid(ellipse(36, 194, 15), SNOW, line("M22 190h12M22 199h12", INK, 2.4), 3)
        + solid(box(98, 150, 104, 116, 4), _WALNUT)
        + cabinet
        + line("M116 254V196Q116 172 150 172Q184 172 184 196V254Z", GOLD.base, 2)
        + solid(box(86, 256, 128, 16, 5), _WALNUT, depth=4)
        + shoe(108, RED, 1.1)
        + shoe(192, RED, 1.1, flip=True)
        + mirrored(scroll, 150)
        + _gem(150, 25, 0.8, TEAL)
        + solid(box(84, 56, 132, 102, 6), _WALNUT)
        + tube("M76 58H224M78 158H222", _WALNUT, 8)
        + solid("M122 156Q118 180 138 184L150 198L160 184Q182 180 178 156Z", SNOW, depth=4)
        + solid(ellipse(150, 108, 65), GOLD, depth=4)
        + solid(ellipse(150, 108, 57), CREAM, ticks, 4)
        + goggle(beaten, 127, 101, 13, CREAM.shade, 10, -10)
        + goggle(beaten, 168, 101, 15, CREAM.shade, -10, -10)
        + cheeks(148, 120, 38, 1.1)
        + mirrored(rotate(brow, -24 if beaten else 0, 122, 82), 148)
        + wail(148, 137, 1.4)
        + mirrored(place(whisker, 148, 123, 0.95, 48 if beaten else 18), 148)
        + solid(ellipse(148, 121, 8), GOLD, depth=2)
        + (
            cord("M82 84l-8-12l-6 18l-8-14l-6 20", SILVER.base, 3)
            + place(cuckoo, 42, 108, turn=-50)
            + _gem(232, 266, 1.2, RED, 30)
            if beaten
            else cord("M80 92l-7-10l-7 16l-7-14", SILVER.base, 3) + place(cuckoo, 44, 84, 1.15)
        )
    )
    return Monster(
        body,
        (148, 8),
        (216, 150),
        120,
        front=glints((258, 250, 1)) if beaten else glints((180, 196, 1.4), (250, 50, 1.5), (274, 76, 0.9)),
    )


def badger(beaten: bool) -> Monster:
    patches = "".join(
        place(
            flat(box(0, 0, 40, 40), (RED, CREAM, TEAL, GOLD)[(across + 2 * down) % 4].base, 2)
            + dot(20, 20, 4, WHITE, 0.7),
            150 + 40 * across - 8 * down,
            36 + 40 * down + 8 * across,
            turn=11.3,
        )
        for across in range(-1, 5)
        for down in range(-1, 7)
    )
    mound = "M170 84C226 44 286 96 280 178Q278 204 288 226Q270 244 250 232Q226 250 204 232Q208 150 170 84Z"
    quilt = solid(mound, RED, patches + line("M236 60Q296 140 284 280", INK, 26, 0.18)) + tube(
        "M168 82Q210 150 202 230", SNOW, 14
    )
    planks = line("M20 244H170M20 262H170", WOOD.shade) + flat("M36 210h16v80H36ZM134 210h16v80h-16Z", GOLD.base, 3)
    chest = solid(box(20, 220, 146, 60, 6), WOOD, planks) + solid(
        box(80, 234, 26, 28, 7), GOLD, line("M93 244v9", INK, 5), 3
    )
    hoard = solid(puff(92, 212, 70, 20, 13), GOLD, depth=4) + _coins(
        (30, 208), (46, 196), (60, 216), (132, 216), (152, 210)
    )
    stripe = fill("M-14 44Q-12-10-20-70H-54Q-62-10-30 40Z", MIDNIGHT.shade)
    ear = solid(ellipse(-54, -44, 19), SNOW, dot(-53, -42, 11, MIDNIGHT.shade), 3)
    face = (
        "M0-60C46-60 68-30 72-4L82 12L68 14L72 28C44 42 30 66 0 66C-30 66-44 42-72 28L-68 14L-82 12L-72-4"
        "C-68-30-46-60 0-60Z"
    )
    asleep = line("M-48-4Q-35 10-21-2", WHITE, 5)
    head = (
        mirrored(ear, 0)
        + solid(face, SNOW, mirrored(stripe, 0))
        + (goggle(True, -34, -2, 16) if beaten else asleep)
        + goggle(beaten, 34, -2, 18, _BADGER.light, -12, -2)
        + cheeks(0, 22, 54, 1.2)
        + (wobble(0, 50, 1.4) if beaten else line("M-14 54q7 5 14-2q7 7 14 2", INK, 3.5))
        + solid("M-17 32Q0 24 17 32Q15 48 0 49Q-15 48-17 32Z", MIDNIGHT, gloss("M-9 33h9", 3), 3)
        + solid(
            "M-46-46C-40-96 20-118 62-98Q90-82 88-52Q70-76 46-72L46-46Z",
            PURPLE,
            gold_star(-10, -76, 9) + gold_star(26, -88, 7) + gold_star(62, -86, 5),
            7,
        )
        + tube("M-44-48Q0-64 44-48", GOLD, 11)
        + solid(puff(88, -46, 10, 10, 7), GOLD, depth=3)
    )
    claws = "".join(flat(f"M{x} 8q-1 19 6 19t6-19Z", CREAM.base, 2) for x in (-18, -6, 6))
    paw = claws + solid(ellipse(0, 0, 24, 18), MIDNIGHT, line("M-6 6v10M6 6v10"), 4)
    body = (
        solid(fur(186, 196, 92, 78, 26, 0.07), _BADGER, depth=12)
        + quilt
        + solid(
            ellipse(246, 258, 28, 22),
            MIDNIGHT,
            dots([(232, 252), (246, 246), (260, 252)], 4.6, ROSE) + fill(ellipse(246, 265, 12, 8), ROSE),
            3,
        )
        + hoard
        + chest
        + _gem(26, 184, 0.95, RED, -24)
        + tube("M172 170Q182 206 156 216", _BADGER, 32)
        + place(head, 104, 134, turn=4 if beaten else -12)
        + place(paw, 146, 218, turn=14)
        + place(paw, 54, 214, 0.9, -10)
        + _coins((180, 278), (200, 282))
    )
    snore = shaded(ellipse(86, 180, 15), WATER, gloss("M77 178q1-6 7-7", 3), 3, 2.5)
    return Monster(
        body,
        (112, 14),
        (214, 110),
        130,
        front=glints((14, 160, 1.1), (112, 236, 1.2)) + ("" if beaten else snore + glints((26, 60, 1.4))),
    )
