"""The heroes' spells. Each icon acts its spell out, on a blue pawn where there is a victim."""

from sprites.art.spells import kit
from sprites.art.spells.kit import arrow, burst, clod, pawn, streaks
from sprites.art.svg import Picture, box, ellipse, fill, line, mirrored, place, puff, rotate, shaded, sparkle
from sprites.art.table.kit import SILVER, SNOW, blush, centred, dot, gloss, icons, tube
from sprites.art.table.scores import footprints
from sprites.art.table.things import coin
from sprites.palette import BLUE, GOLD, INK, LEAF, PURPLE, RED, SKIN, TEAL, WHITE, WOOD, Material

_FUR = Material("#6d6488", "#4d4468", "#3a3054")


def _dig() -> str:
    grip = tube("M-8-55H8Q8-44 0-43Q-8-44-8-55Z", GOLD, 4.5)
    blade = shaded(
        "M-15-17H15V0Q14 14 0 21Q-14 14-15 0Z", SILVER, line("M0-16V2", SILVER.shade) + gloss("M-9-11v11", 3), 3
    )
    spade = place(tube("M0-42V-16", WOOD, 7) + grip + blade, 3, -8, turn=26)
    return place(kit.pit(spade), 48, 69) + clod(16, 36, 1.2) + clod(32, 19, 1.35, 50) + clod(12, 14, 0.7, 20)


def _coin() -> str:
    eyes = mirrored(dot(-6, -9, 5.4, WHITE), 0) + dot(-4, -11, 2.9) + dot(8, -11, 2.9)
    greedy = eyes + fill("M-4-2H6Q6 4 1 4Q-4 4-4-2Z", INK)
    runner = place(pawn(greedy, kit.ARMS_AHEAD, kit.RUNNING), 26, 58, 1, 8)
    pull = arrow("M52 80H74", 74, 80, 0, GOLD, 7.5)
    return centred(coin(), 64, 33, 0.66, 10) + runner + pull + sparkle(52, 17, 1)


def _heave() -> str:
    arms = mirrored(tube("M22 80Q11 70 15 55", TEAL, 8) + shaded(ellipse(16, 50, 6.5), _FUR, depth=1, width=2.5), 38)
    ears = mirrored(fill(ellipse(27, 60, 6), INK), 38)
    patches = mirrored(rotate(fill(ellipse(30, 73, 5, 6.5), _FUR.base), 25, 30, 73) + dot(31, 72, 2, WHITE), 38)
    face = (
        patches + fill(ellipse(38, 78, 3, 2.2), INK) + line("M34 83q4 3 8 0", INK, 2) + mirrored(blush(25, 81, 0.6), 38)
    )
    panda = arms + ears + shaded(ellipse(38, 74, 19, 16), SNOW, face, 2.5)
    return arrow("M62 13Q82 20 80 62", 80, 62, 92, TEAL, 7.5) + place(pawn(), 35, 28, 1.02, -84) + panda


def _barrel() -> str:
    return (
        streaks("M9 26H20M7 41H14M10 56H18")
        + place(kit.barrel(), 54, 38, 0.98, -14)
        + arrow("M16 80H72", 72, 80, 0, TEAL, 8)
    )


def _leap() -> str:
    bush = shaded(puff(43, 77, 15, 9, 7, 0.2), LEAF, dot(38, 74, 2.4, WHITE) + dot(48, 78, 2.4, WHITE), 3, 2.5)
    arc = arrow("M11 85C10 20 74 14 78 70", 78, 70, 86, GOLD, 8)
    jumper = pawn(kit.GLAD, legs="M-3 16L-13 22M3 16L13 22", paint=RED)
    return bush + arc + place(jumper, 44, 30, 1.1, 8)


def _shove() -> str:
    fingers = "M20 38L15 20M27 36L26 14M33 37L36 17M37 50L46 38"
    palm = "M15 36H38Q42 56 33 62H20Q12 54 15 36Z"
    hand = line(fingers, INK, 14) + line(palm, INK, 6) + line(fingers, SKIN.base, 8.5) + fill(palm, SKIN.base)
    hand += line("M21 46q6 1 9 7", SKIN.shade, 2.5) + shaded(box(13, 58, 27, 11, 4), RED, depth=2, width=2.5)
    victim = place(pawn(kit.WINCING, "M-7 10L-15 5M7 10L15 8", "M-4 16L-12 22M4 16L1 25"), 70, 39, 1.04, 24)
    return burst(48, 27, 22) + rotate(place(hand, -4, -1), 8, 24, 50) + victim + arrow("M14 80H72", 72, 80, 0, RED, 8)


def _swap() -> str:
    hat = shaded("M-13-18Q-6-30 3-38Q6-28 13-18Z", PURPLE, depth=2, width=2.5) + tube("M-16-17H16", GOLD, 3)
    mage = pawn(kit.GLAD, kit.ARMS_DOWN, paint=PURPLE) + hat
    there = arrow("M45 16Q58 7 70 18", 70, 18, 42, PURPLE, 7.5)
    back = arrow("M52 82Q40 89 27 80", 27, 80, 218, GOLD, 7.5)
    return place(mage, 24, 42, 0.94) + place(pawn(arms=kit.ARMS_DOWN), 73, 60, 0.94) + there + back


def _borrow() -> str:
    step = shaded(ellipse(48, 48, 41), BLUE, footprints(), 6, 5)
    plus = line("M82 35v18M73 44h18", INK, 11) + line("M82 35v18M73 44h18", "#8be04e", 6)
    back = arrow("M72 22Q50 0 22 18", 22, 18, 146, PURPLE, 7.5)
    return back + place(kit.watch(), 34, 58, 0.92, -10) + centred(step, 69, 70, 0.52) + place(plus, -3)


def pictures() -> dict[str, Picture]:
    spells = {
        "dig": _dig(), "coin": _coin(), "heave": _heave(), "barrel": _barrel(),
        "leap": _leap(), "shove": _shove(), "swap": _swap(), "borrow": _borrow(),
    }  # fmt: skip
    return kit.indexed(icons({f"spell-{name}": body for name, body in spells.items()}))
