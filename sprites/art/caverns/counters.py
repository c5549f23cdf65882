"""Icons of what is counted or rolled: the three stats, fish, stress, experience, candles and the boss's tokens."""

import math

from sprites.art.caverns.kit import WAX
from sprites.art.caverns.props import flame, wax
from sprites.art.svg import (
    Picture,
    box,
    ellipse,
    fill,
    line,
    mirrored,
    num,
    place,
    puff,
    shaded,
    sparkle,
    star,
)
from sprites.art.table.kit import SNOW, SPENT, SPENT_INK, dot, flat, gloss, icons
from sprites.palette import BLUE, CREAM, GOLD, GREEN, INK, PURPLE, RED, WHITE, Material

_CLOUD = puff(48, 42, 36, 25, 8, 0.2)
_TOKEN = ellipse(48, 48, 42)


def _quick() -> str:
    badge = shaded("M41 7Q48 1 55 7L89 41Q95 48 89 55L55 89Q48 95 41 89L7 55Q1 48 7 41Z", GREEN)
    vane = "M33 62Q24 34 70 22Q73 34 67 44L58 46L63 51Q54 65 33 62Z"
    quill = "M27 71Q38 50 58 34"
    return badge + shaded(vane, SNOW, depth=3, width=2.6) + line(quill, INK, 3.2)


def _strong() -> str:
    arm = (
        "M21 73Q16 56 27 38Q22 22 36 19Q52 16 53 29Q53 39 42 40Q40 48 41 54Q48 42 62 44Q78 48 77 62"
        "Q76 77 54 77Q34 79 21 73Z"
    )
    pads = fill(
        ellipse(39, 32, 5, 3.8) + ellipse(32, 27, 2.4) + ellipse(38, 23.5, 2.4) + ellipse(45, 25, 2.4), RED.base
    )
    flexed = shaded(arm, CREAM, pads + line("M41 54l-1 6M50 66q9 4 16-2", INK, 2.2), 3, 2.6)
    return shaded(box(8, 8, 80, 80, 15), RED) + flexed


def _magic() -> str:
    turns = [(step * 0.28, 2 + step * 0.62) for step in range(40)]
    swirl = "M" + "L".join(
        f"{num(47 + reach * math.cos(angle))} {num(51 + reach * math.sin(angle))}" for angle, reach in turns
    )
    hexagon = "M43 6Q48 3 53 6L83 23Q88 26 88 31V65Q88 70 83 73L53 90Q48 93 43 90L13 73Q8 70 8 65V31Q8 26 13 23Z"
    badge = shaded(hexagon, Material("#a58cff", "#6f5cf0", "#4a3cb8"))
    glint = shaded(star(67, 30, 19, 0.36, 4), GOLD, depth=1, width=2.4)
    return badge + line(swirl, INK, 11) + line(swirl, WHITE, 6.5) + glint + sparkle(74, 63, 0.7, GOLD.light)


def fish() -> str:
    scales = Material("#a8ecff", "#4fbcf4", "#2f84d4")
    fins = shaded("M20 0L43-21Q37 0 43 21Z", BLUE, depth=2) + shaded("M-14-19Q0-37 14-28L12-12Z", BLUE, depth=2)
    belly = fill(ellipse(-8, 24, 36, 15), WHITE, 0.75) + line(
        "M-15-13q7 12 0 24M0-9q5 4 0 9M10-3q4 3 0 7", BLUE.shade, 2.6
    )
    body = shaded("M-43 1Q-32-24-8-23Q14-22 28 0Q14 23-8 23Q-32 24-43 1Z", scales, belly, 3)
    return place(fins + body + dot(-27, -4, 5) + dot(-28.5, -5.8, 1.8, WHITE), 46, 49, 0.96, 10)


def storm_cloud() -> str:
    """Stress: a cross little thundercloud."""
    slate = Material("#9aa3c4", "#6a7099", "#474a73")
    eyes = mirrored(
        fill(ellipse(35, 42, 6.5, 7), WHITE) + fill(ellipse(37, 44, 3.4), INK) + line("M25 30l17 7", INK, 4.6), 48
    )
    bolt = shaded("M45 56L33 77H45L40 92L65 68H52L59 56Z", GOLD, depth=1.5, width=2.8)
    return shaded(_CLOUD, slate) + eyes + bolt


def _experience() -> str:
    ice = Material(WHITE, "#8fdcff", "#3d94f0")
    points = star(48, 52, 44, 0.54)
    return shaded(points, ice, fill(star(47, 51, 22, 0.54), WHITE))


def _level() -> str:
    shield = "M19 8H77Q84 8 84 15V62Q84 68 78 72L53 88Q48 91 43 88L18 72Q12 68 12 62V15Q12 8 19 8Z"
    chevrons = "".join(shaded(f"M48 {y}l23 16v14l-23-15-23 15v-14Z", SNOW, depth=2, width=2.6) for y in (17, 41))
    return shaded(shield, GOLD._replace(light=GOLD.base, base="#ffb52a")) + chevrons


def _candlestick(lit: bool) -> str:
    dish = "M18 74H78Q76 90 48 90T18 74Z"
    if lit:
        holder = line(ellipse(78, 69, 8), INK, 9) + line(ellipse(78, 69, 8), GOLD.base, 4) + shaded(dish, GOLD, depth=3)
        return place(wax(27), 48, 79, 1.35) + holder + flame(48, 39, 1.25)
    stub = flat(box(32, 54, 32, 24, 6), WAX.shade, 3, SPENT_INK) + line("M48 54v-7", INK, 3.4)
    holder = line(ellipse(78, 69, 8), SPENT_INK, 5) + flat(dish, SPENT, 3, SPENT_INK)
    return stub + holder + line("M48 39C36 30 60 24 49 15Q46 11 50 7", "#a99bb4", 4.5)


def grump(x: float, y: float, scale: float = 1) -> str:
    """A sulking face."""
    glare = flat("M-26-10L-6-3Q-7 9-17 8T-26-10Z", WHITE, 2.4) + dot(-14, 1, 4.2) + line("M-29-13L-5-4", INK, 5)
    return place(mirrored(glare, 0) + line("M-13 23Q0 10 13 23", INK, 4.5), x, y, scale)


def _crown() -> str:
    outline = "M15 80L10 27L32 42L48 16L64 42L86 27L81 80Z"
    tips = "".join(shaded(ellipse(x, y, 6.5), PURPLE, depth=2, width=2.4) for x, y in ((12, 24), (48, 13), (84, 24)))
    return shaded(outline, GOLD) + shaded(box(11, 77, 74, 13, 6), PURPLE, depth=3) + tips + grump(48, 54, 0.76)


def pictures() -> dict[str, Picture]:
    token = shaded(_TOKEN, PURPLE, line(ellipse(50, 51, 35), PURPLE.shade, 2.5) + gloss("M22 30q6-10 17-13"))
    drawn = {
        "dx": _quick(),
        "st": _strong(),
        "mg": _magic(),
        "fish": fish(),
        "stress": storm_cloud(),
        "xp": _experience(),
        "level": _level(),
        "candle": _candlestick(lit=True),
        "token": token + grump(48, 46),
        "boss": _crown(),
    }
    # These go without the dark outline, so that they recede beside the full ones.
    spent = {
        "stress-empty": flat(_CLOUD, SPENT, 3, SPENT_INK),
        "token-empty": flat(_TOKEN, SPENT, 3, SPENT_INK) + line(ellipse(48, 48, 32), SPENT_INK, 2.5, 0.5),
        "candle-out": _candlestick(lit=False),
    }
    return icons(drawn) | {f"icons/{name}": Picture(96, 96, body) for name, body in spent.items()}
