"""The rare treasures: gold and gems, each on a sunburst."""

import math

from sprites.art.cards.kit import (
    DARK,
    MIDNIGHT,
    SCALES,
    bolt,
    heart,
    inked,
    paw_print,
    twinkles,
)
from sprites.art.cards.packs.kit import (
    die,
    gem,
    loot_pictures,
)
from sprites.art.figures.materials import ROSE
from sprites.art.scenery.shapes import ICE, cord, eye, face, fan, glow, scallops
from sprites.art.svg import (
    Picture,
    box,
    ellipse,
    fill,
    line,
    mirrored,
    place,
    shaded,
)
from sprites.art.table.kit import SILVER, SNOW, dot, flat, gloss, gold_star, tube
from sprites.palette import (
    BLUE,
    GOLD,
    GREEN,
    INK,
    PINK,
    PURPLE,
    RED,
    TEAL,
    WHITE,
)


def _precious(body: str, *spots: tuple[float, float, float]) -> str:
    rays = fan(fill("M0 0L-11-70L0-79L11-70Z", GOLD.base), range(0, 360, 30)) + fan(
        fill("M0 0L-7-62L0-69L7-62Z", PINK.light), range(15, 360, 30)
    )
    sunburst = place(rays, 80, 80) + glow(80, 80, 74, "#fffbd6", 1)
    return (
        sunburst
        + inked(body)
        + "".join(
            twinkles((x, y, size * 1.3), colour=PURPLE.base) + twinkles((x, y, size * 0.8), colour=WHITE)
            for x, y, size in spots
        )
    )


def _lightning_rod() -> str:
    staff = tube("M0 78V8", PURPLE, 13) + tube("M-8 40l16-4M-8 54l16-4", GOLD, 4) + gem(0, 78, 0.9, RED)
    wing = shaded("M-6 18Q-34 24-46-4Q-34 2-28-2Q-18 6-6 2Z", GOLD, depth=2)
    outline = "M16-92L-30-34H-6L-12 10H6L32-52H6Z"
    flash = shaded(outline, ICE, fill("M16-92L-18-41H3L-8 10H-12L-6-34H-30Z", WHITE, 0.75), 3)
    crown = mirrored(wing, 0) + shaded(ellipse(0, 12, 15), GOLD, depth=3) + gem(0, 13, 0.72, RED)
    return _precious(
        place(staff + flash + crown, 74, 82, 0.95, 34) + bolt(130, 84, 0.7, 50) + bolt(62, 26, 0.65, -20),
        (24, 60, 1.1),
        (116, 130, 1.3),
    )


def _silver_fork() -> str:
    tines = (
        "M-7 8Q-33 2-33-24V-68L-27-84L-20-68V-32Q-13-22-6-32V-74L0-90"
        "L6-74V-32Q13-22 20-32V-68L27-84L33-68V-24Q33 2 7 8V30H-7Z"
    )
    fins = shaded("M0 62Q20 68 22 84Q8 84 0 77Q-8 84-22 84Q-20 68 0 62Z", GOLD, depth=3)
    scales = line(scallops(-15, 44, 3, 10, 9) + scallops(-10, 54, 2, 10, 9), SCALES.shade, 2)
    grip = shaded("M0 12C26 26 20 54 5 68H-5C-20 54-26 26 0 12Z", SILVER, scales, 4) + eye(-3, 31, 0.7)
    head = (
        shaded(tines, SILVER, gloss("M-28-66V-28M-2-72V-36", 2.5), 4)
        + tube("M-11 10H11", GOLD, 6)
        + gem(0, -11, 0.85, BLUE)
    )
    return _precious(place(head + fins + grip, 78, 82, 0.94, 42), (30, 46, 1.3), (122, 122, 1.3))


def _comet_yoyo() -> str:
    trail = shaded(
        "M34 68Q66 24 112 12L102 28L150 10L132 50L148 44Q134 100 92 132Z",
        PURPLE,
        fill("M44 74Q74 44 128 30Q118 84 86 118Z", PINK.base) + fill("M54 80Q80 56 112 48Q104 84 80 108Z", GOLD.light),
        4,
    )
    string = cord("M80 116Q112 156 128 124", WHITE, 2.5) + tube(ellipse(134, 114, 10), GOLD, 4)
    face_plate = (
        shaded(ellipse(54, 106, 30), MIDNIGHT, depth=-3) + gold_star(54, 107, 22, -12) + gem(54, 108, 0.55, TEAL)
    )
    discs = (
        shaded(ellipse(72, 97, 40), GOLD, depth=5)
        + fill(ellipse(62, 102, 41), INK)
        + shaded(ellipse(54, 106, 41), GOLD, gloss("M21 96q5-17 21-24", 3.5), 5)
    )
    return _precious(trail + string + discs + face_plate, (30, 32, 1.3), (122, 66, 0.9))


def _magic_hat() -> str:
    band = flat("M30 96Q80 112 130 96V114Q80 130 30 114Z", GOLD.base)
    crown = shaded("M38 80L44 138Q80 156 116 138L122 80Z", PURPLE, band + twinkles((58, 134, 0.6), (102, 134, 0.6)), 7)
    brim = shaded(ellipse(80, 80, 66, 19), PURPLE, line(ellipse(80, 80, 62, 16), GOLD.base, 4), 3) + flat(
        ellipse(80, 78, 38, 10), DARK
    )
    ear = shaded("M-7 0Q-18-36 0-60Q18-36 7 0Z", SNOW, fill("M0-6Q-9-32 0-46Q9-32 0-6Z", ROSE), 3)
    rabbit = (
        place(ear, 62, 66, 0.92, -20)
        + place(ear, 80, 64, 0.92, 8)
        + shaded("M46 84C42 46 100 46 96 86Q70 91 46 84Z", SNOW, depth=3)
        + face(71, 73, 0.6)
    )
    return _precious(
        crown + brim + rabbit + gem(80, 114, 1.15, RED) + die(124, 40, 0.8, 22, 6), (20, 44, 1.1), (138, 128, 1.2)
    )


def _crystal_pickaxe() -> str:
    outline = "M-74-10L-52-48L-16-64H16L52-48L74-10L42-28L14-34H-14L-42-28Z"
    facets = (
        fill("M-74-10L-52-48L-16-64H16L52-48L46-40L14-52H-14L-46-40Z", ICE.light)
        + fill("M74-10L46-40L14-44V-34L42-28ZM-74-10L-44-34L-14-42V-34L-42-28Z", PURPLE.light)
        + line("M-52-48L-42-28M52-48L42-28", ICE.shade, 2)
    )
    head = fill(outline, ICE.base) + facets + line(outline)
    handle = tube("M0-66V78", GOLD, 13) + shaded(
        box(-10, 30, 20, 42, 5), PURPLE, line("M-10 44l20-5M-10 56l20-5M-10 68l20-5", PURPLE.shade, 2.5), 3
    )
    setting = shaded(box(-18, -68, 36, 40, 9), GOLD, depth=3) + gem(0, -48, 0.95, RED) + gem(0, 80, 0.9, TEAL)
    return _precious(
        place(handle + head + setting, 76, 82, 0.93, 38) + gem(112, 134, 0.9, PINK, 20), (22, 66, 1.1), (138, 22, 1.1)
    )


def _friendship_bracelet() -> str:
    colours = (RED, GREEN, BLUE, PINK, TEAL, BLUE, PURPLE)
    spots = [(80 + 52 * math.sin(step * math.tau / 14), 64 - 40 * math.cos(step * math.tau / 14)) for step in range(14)]
    beads = "".join(
        shaded(ellipse(x, y, 11), GOLD if step % 2 else colours[step // 2], dot(x - 3.5, y - 4, 3, WHITE), 3, 2.6)
        for step, (x, y) in enumerate(spots)
    )
    charms = (
        cord("M38 92L28 116M122 92L132 116", GOLD.base, 2.5)
        + gold_star(134, 124, 17, 12)
        + shaded(ellipse(26, 124, 15), GOLD, paw_print(26, 124, 0.72, GOLD.shade), 3)
    )
    locket = heart(80, 121, 1.65, GOLD) + heart(80, 120, 1.05, RED)
    return _precious(tube(ellipse(80, 64, 52, 40), GOLD, 4) + charms + beads + locket, (80, 62, 1.5), (142, 20, 1))


def pictures() -> dict[str, Picture]:
    return loot_pictures(
        {
            "lightning-rod": _lightning_rod(),
            "silver-fork": _silver_fork(),
            "comet-yoyo": _comet_yoyo(),
            "magic-hat": _magic_hat(),
            "crystal-pickaxe": _crystal_pickaxe(),
            "friendship-bracelet": _friendship_bracelet(),
        }
    )
