"""What the ranger's knacks show, each about the origin and 90 wide."""

from sprites.art.cards.kit import GLASS, fish, fur
from sprites.art.caverns.cats import cat_head
from sprites.art.caverns.kit import GINGER, MILKY, heart, paw_print
from sprites.art.caverns.symbols import monster
from sprites.art.emblems.kit import blaze, burst, cloud, cracked_plate, die, rush, twinkle
from sprites.art.scenery.shapes import OLD_WOOD, cord, dots, eye
from sprites.art.svg import box, ellipse, fill, line, mirrored, place, shaded
from sprites.art.table.kit import BAMBOO, SNOW, blush, centred, dot, flat, tube
from sprites.palette import BLUE, BROWN, CREAM, GOLD, INK, PINK, RED, SKIN, WHITE, WOOD


def _dart(x: float, y: float, turn: float) -> str:
    """An arrow with a sucker, stuck at (x, y)."""
    feathers = mirrored(shaded("M0-32L-9-39V-52L0-45Z", PINK, depth=1, width=2.2), 0)
    return place(
        feathers + cord("M0-5V-46", WOOD.light, 3) + flat("M-7 0Q-6-9 0-9T7 0Z", GOLD.base, 2.2), x, y, turn=turn
    )


def _running_start() -> str:
    laces = line("M6-12l-7 6M14-5l-7 6", WHITE, 3) + fill(ellipse(36, 14, 15, 16), WHITE)
    shoe = shaded("M-24-24Q-12-14 2-26Q10-6 30-2Q42 2 40 16H-26Z", RED, laces + paw_print(-12, 1, 0.42, WHITE), 3)
    shoe += shaded(box(-28, 13, 70, 11, 5), SNOW, depth=3)
    return rush("M-46-20h18M-50-6h18M-46 8h10", BLUE.light) + cloud(-22, 38, 0.5) + place(shoe, 4, 0, 1, 16)


def _long_legs() -> str:
    far = cord("M-10-14Q-8 14-10 38M10-14Q32 0 32 28", GINGER.shade, 7)
    near = "M-18-16Q-20 12-32 30M4-14Q14 14 12 42"
    socks = "".join(flat(ellipse(x, y, 8, 5), MILKY.light, 2.4) for x, y in ((-31, 33), (-8, 39), (15, 44), (35, 29)))
    tail, trunk = "M-22-20Q-40-22-35-42", ellipse(-5, -17, 21, 11)
    coat = (
        line(near + tail, INK, 12.5)
        + line(trunk, INK, 5)
        + line(near + tail, GINGER.base, 7.5)
        + fill(trunk, GINGER.base)
    )
    stripes = line("M-15-26l1 8M-7-27l1 8M-25 6l6 2M-28 15l5 2M8 12l6-1M9 22h6", GINGER.shade, 3)
    return far + coat + stripes + socks + place(cat_head(weight=5), 18, -29, 0.56, 8)


def _tracker() -> str:
    tracks = paw_print(-30, 25, 0.5, OLD_WOOD.shade, 30) + paw_print(-10, 38, 0.42, OLD_WOOD.shade, 40)
    lens = shaded(ellipse(-3, -13, 26), GLASS, centred(monster(), -3, -13, 0.52), 2, 2.5)
    return tracks + tube("M18 11L36 33", OLD_WOOD, 9) + shaded(ellipse(-3, -13, 33), GOLD, depth=3) + lens


def _beast_friend() -> str:
    snout = shaded(ellipse(0, 4, 17, 15), SKIN, blush(-11, 9, 0.7) + blush(11, 9, 0.7), 2, 2.4)
    hedgehog = (
        shaded(fur(0, 0, 21, 20, 12, 0.3), BROWN, depth=3) + snout + eye(-7, 2, 0.6) + eye(7, 2, 0.6) + dot(0, 9, 3)
    )
    happy = mirrored(line("M-25 6q8-11 16 0", INK, 4.5), 0)
    return (
        place(cat_head(eyes=happy, weight=4.2), -19, 8, 0.68, 10)
        + place(hedgehog, 23, 16, 0.98, -10)
        + heart(8, -29, 0.78, 10)
    )


def _forager() -> str:
    weave = line("M-34 16H34M-34 27H34M-18 6l3 32M0 6v32M18 6l-3 32", BAMBOO.shade, 2.4)
    cap = shaded("M-15 0Q-15-19 0-19T15 0Z", RED, dots([(-6, -8), (5, -12), (8, -4)], 2.8, WHITE), 2, 2.5)
    mushroom = place(flat(box(-5, -2, 10, 18, 3), CREAM.base) + cap, 20, -8, 1, 14)
    basket = shaded("M-34 6H34L27 34Q0 42-27 34Z", BAMBOO, weave, 3) + tube("M-35 6H35", WOOD, 6)
    return tube("M-30 6C-34-52 34-52 30 6", WOOD, 4) + fish(-13, -9, 0.64, 64) + mushroom + basket


def _second_shot() -> str:
    rings = dot(-7, 3, 24, WHITE) + dot(-7, 3, 15, RED.base) + dot(-7, 3, 7, GOLD.light)
    return shaded(ellipse(-8, 2, 33), RED, rings, 2) + _dart(-11, -1, 24) + _dart(-4, 6, 62) + die(23, 27, 0.62, 5, 14)


def _campfire() -> str:
    log = shaded(box(-34, -7, 68, 14, 7), OLD_WOOD, line("M-20-1h22", OLD_WOOD.shade, 2), 3)
    log += flat(ellipse(29, 0, 5, 7), WOOD.light)
    return blaze(0, 24, 0.98) + mirrored(place(log, 0, 27, turn=16), 0) + twinkle(-31, -25, 7) + twinkle(32, -28, 6)


def _weak_spot() -> str:
    return cracked_plate(-2, 5, 0.86) + burst(0, 2, 19, RED) + place(_dart(0, 0, 42), 0, 3, 1.15)


def signs() -> dict[str, str]:
    return {
        "running-start": _running_start(),
        "long-legs": _long_legs(),
        "tracker": _tracker(),
        "beast-friend": _beast_friend(),
        "forager": _forager(),
        "second-shot": _second_shot(),
        "campfire": _campfire(),
        "weak-spot": _weak_spot(),
    }
