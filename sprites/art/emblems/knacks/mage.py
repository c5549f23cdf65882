"""What the mage's knacks show, each about the origin and 90 wide."""

from sprites.art.caverns.cats import cat_head
from sprites.art.caverns.kit import MILKY, MINT, heart
from sprites.art.caverns.props import wax
from sprites.art.emblems.kit import arrow, blaze, die, twinkle, xp_star
from sprites.art.scenery.shapes import LIME, dots, eye, fan
from sprites.art.svg import box, ellipse, fill, line, mirrored, place, puff, shaded, star
from sprites.art.table.kit import SNOW, dot, flat, gloss, tube
from sprites.palette import BLUE, CREAM, GOLD, INK, ORANGE, PINK, RED, TEAL, WHITE, WOOD


def _topsy_turvy() -> str:
    turning = arrow("M-41 6Q-41-32-8-39", -8, -39, -6, GOLD, 0.8)
    hanging = place(cat_head(MILKY, weight=4), 0, 12, 0.66, 180) + die(0, -19, 0.66, 6, 12)
    return place(turning, turn=-24) + place(turning, turn=156) + hanging


def _candle_magic() -> str:
    dish = shaded("M-27 33H27Q25 45 0 45T-27 33Z", GOLD, depth=3)
    fire = blaze(0, -3, 0.68, MINT, WHITE) + fill(star(0, -17, 8), PINK.base)
    stick = place(wax(30), 0, 36, 1.2) + fill(star(0, 25, 7), PINK.base)
    return stick + dish + fire + twinkle(-31, -12, 13) + twinkle(32, 8, 13) + twinkle(29, -30, 9)


def _spill_over() -> str:
    brew = fill("M-30-4H30V30H-30Z", PINK.base) + dots([(-8, 8), (4, 13)], 2.8, PINK.light)
    outline = "M-7-30V-19A21 21 0 1 0 7-19V-30Z"
    flask = shaded(outline, SNOW, place(brew, turn=-104), 2) + shaded(box(-11, -35, 22, 8, 4), SNOW, depth=2)
    splash = shaded(puff(19, 8, 14, 5, 7), PINK, depth=2, width=2.4)
    drops = flat(ellipse(40, -6, 4) + ellipse(-12, 20, 4), PINK.light, 2.2)
    return die(17, 26, 0.92, 5, 6) + tube("M10-11Q20-8 19 6", PINK, 7) + splash + place(flask, -20, -20, 1, 104) + drops


def _clear_mind() -> str:
    petal = shaded("M0 0Q-17-20 0-42Q17-20 0 0Z", PINK, depth=3, width=2.5)
    shut = mirrored(line("M-25 3q8 9 16 0", INK, 4), 0)
    lotus = place(fan(petal, (-62, 62, -88, 88)), 0, 33, 1.12) + place(fan(petal, (-36, 36, 0)), 0, 46, 0.62)
    return place(cat_head(MILKY, shut, 3.6), 0, -4, 0.82) + lotus + twinkle(0, -41, 12)


def _kindle() -> str:
    return blaze(0, 14, 0.95) + die(0, 18, 1.1, 6, -8) + twinkle(-36, 2, 8) + twinkle(36, 10, 8)


def _bookworm() -> str:
    page = shaded(
        "M0 12Q-18 0-39 6V32Q-18 27 0 38Z", CREAM, line("M-32 14q12-2 24 4M-32 22q12-2 24 4", BLUE.base, 2.2), 2
    )
    book = shaded("M-44 12H44V38Q20 35 0 44Q-20 35-44 38Z", RED, depth=2) + mirrored(page, 0)
    rings = "".join(shaded(ellipse(x, y, 11), LIME, depth=3) for x, y in ((2, 11), (-6, 0)))
    glasses = mirrored(flat(ellipse(-10, -24, 9.5), WHITE, 2.8) + eye(-9, -24, 0.7), 0)
    return book + rings + shaded(ellipse(0, -22, 21, 19), LIME, depth=3) + glasses + line("M-5-11q5 5 10 0", INK, 2.4)


def _familiar() -> str:
    belly = fill(ellipse(0, 32, 17, 16), CREAM.light) + line("M-9 27l4 4 4-4M2 31l4 4 4-4", WOOD.base, 2)
    owl = shaded(ellipse(0, 13, 28, 29), WOOD, belly) + mirrored(
        shaded("M-25 8Q-42 16-38 34Q-22 32-25 8Z", WOOD, depth=3), 0
    )
    looks = mirrored(flat(ellipse(-12, 7, 11.5), WHITE, 2.2) + eye(-11, 7), 0) + flat("M-4 14h8l-4 8Z", ORANGE.base, 2)
    hat = shaded("M-19-12Q-10-38 14-50Q10-32 19-12Z", TEAL, fill(star(1, -25, 7), GOLD.light), 3)
    return owl + looks + hat + shaded(ellipse(0, -11, 31, 6), TEAL, depth=2) + heart(36, -25, 0.55, 16)


def _stargazer() -> str:
    legs = tube("M-8 12L-24 41M-8 12L8 42", WOOD, 4)
    scope = shaded(box(-40, -6, 20, 12, 3), GOLD, depth=2) + shaded(
        box(-26, -10, 46, 20, 3), RED, gloss("M-19-4h26", 3), 3
    )
    scope += shaded(box(14, -14, 12, 28, 4), GOLD, depth=2)
    return (
        legs + place(scope, -8, 4, 1, -34) + dot(-8, 13, 4, GOLD.base) + xp_star(28, -29, 21, 12) + twinkle(-24, -29, 9)
    )


def signs() -> dict[str, str]:
    return {
        "topsy-turvy": _topsy_turvy(),
        "candle-magic": _candle_magic(),
        "spill-over": _spill_over(),
        "clear-mind": _clear_mind(),
        "kindle": _kindle(),
        "bookworm": _bookworm(),
        "familiar": _familiar(),
        "stargazer": _stargazer(),
    }
