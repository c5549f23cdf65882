"""The rare treasures: gold and gems, each on a sunburst."""

import math

from sprites.art.cards.kit import (
    DARK,
    MIDNIGHT,
    bolt,
    fish,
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
from sprites.art.scenery.shapes import ICE, cord, face, fan, glow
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
    ORANGE,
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
    staff = tube("M0 82V0", GOLD, 12) + tube("M-10 34l20-6M-10 46l20-6M-10 58l20-6", PURPLE, 5) + gem(0, 84, 0.9, RED)
    prongs = mirrored(tube("M0 14C-40 10-44-26-30-46", GOLD, 8) + flat(ellipse(-30, -48, 7), RED.base), 0)
    orb = shaded(ellipse(0, -22, 28), BLUE, glow(0, -22, 28, ICE.light, 0.9), 5)
    return _precious(
        place(staff + prongs + orb + gem(0, 14, 1, RED), 78, 82, 0.95, 38) + bolt(102, 48, 1.65, 16),
        (26, 44, 1.2),
        (128, 124, 1.3),
    )


def _silver_fork() -> str:
    tines = "M-7 10Q-32 4-32-22L-28-78L-18-60V-28Q-12-20-6-28V-66L0-90L6-66V-28Q12-20 18-28V-60L28-78L32-22Q32 4 7 10V50H-7Z"
    grip = shaded(
        "M-8 28H8Q18 50 7 68Q22 72 24 88Q8 88 0 81Q-8 88-24 88Q-22 72-7 68Q-18 50-8 28Z",
        SILVER,
        gloss("M-6 40v16", 3),
        4,
    )
    jewels = tube("M-12 26H12M-9 68H9", GOLD, 6) + gem(0, -5, 1.05, BLUE) + gem(0, 48, 0.62, RED)
    catch = fish(2, -47, 0.86, 0, GOLD)
    return _precious(
        place(shaded(tines, SILVER, depth=4) + grip + jewels + catch, 80, 80, 0.95, 42), (28, 52, 1.2), (118, 130, 1.3)
    )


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
        place(handle + head + setting, 76, 86, 0.98, 38) + gem(112, 134, 0.9, PINK, 20), (22, 66, 1.1), (138, 22, 1.1)
    )


def _friendship_bracelet() -> str:
    colours = (RED, ORANGE, GREEN, TEAL, BLUE, PURPLE)
    spots = [(80 + 52 * math.sin(step * math.tau / 14), 64 - 40 * math.cos(step * math.tau / 14)) for step in range(14)]
    beads = "".join(
        shaded(ellipse(x, y, 11), GOLD if step % 2 else colours[step // 2 % 6], dot(x - 3.5, y - 4, 3, WHITE), 3, 2.6)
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
