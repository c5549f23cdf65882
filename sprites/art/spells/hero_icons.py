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
    pull = arrow("M52 81H74", 74, 81, 0, GOLD, 7.5)
    return centred(coin(), 64, 33, 0.66, 10) + runner + pull + sparkle(52, 17, 1)


def _heave() -> str:
    arms = mirrored(tube("M24 80Q13 64 24 46", _FUR, 10), 42)
    ears = mirrored(shaded(ellipse(29, 59, 6.5), _FUR, depth=1, width=2.5), 42)
    patches = mirrored(rotate(fill(ellipse(33.5, 73, 5, 6.5), _FUR.base), 25, 33.5, 73) + dot(34.5, 72, 2, WHITE), 42)
    face = (
        patches + fill(ellipse(42, 78, 3, 2.2), INK) + line("M38 83q4 3 8 0", INK, 2) + mirrored(blush(28, 81, 0.6), 42)
    )
    panda = arms + ears + shaded(ellipse(42, 74, 20, 16.5), SNOW, face, 2.5)
    return arrow("M56 13Q83 15 82 56", 82, 56, 92, TEAL, 8) + panda + place(pawn(), 40, 28, 1.04, -72)


def _barrel() -> str:
    return (
        streaks("M6 26H20M4 41H14M8 56H18")
        + place(kit.barrel(), 54, 39, 1.02, -14)
        + arrow("M16 82H72", 72, 82, 0, TEAL, 8)
    )


def _leap() -> str:
    bush = shaded(puff(39, 75, 14, 11, 7, 0.2), LEAF, dot(34, 72, 2.4, WHITE) + dot(44, 77, 2.4, WHITE), 3, 2.5)
    arc = arrow("M10 84C10 14 66 14 73 58", 73, 58, 82, RED, 8)
    jumper = pawn(kit.GLAD, legs="M-3 16L-13 22M3 16L13 22", paint=RED)
    return burst(74, 74, 19) + bush + arc + place(jumper, 40, 27, 0.98, 10)


def _shove() -> str:
    fingers = "M20 38L15 20M27 36L26 14M33 37L36 17M37 50L46 38"
    palm = "M15 36H38Q42 56 33 62H20Q12 54 15 36Z"
    hand = line(fingers, INK, 14) + line(palm, INK, 6) + line(fingers, SKIN.base, 8.5) + fill(palm, SKIN.base)
    hand += line("M21 46q6 1 9 7", SKIN.shade, 2.5) + shaded(box(13, 58, 27, 11, 4), RED, depth=2, width=2.5)
    victim = place(pawn(kit.WINCING, legs="M-4 16L-12 22M4 16L1 25"), 71, 35, 1.04, 28)
    return burst(48, 36, 21) + rotate(place(hand, -4, -1), 8, 24, 50) + victim + arrow("M14 82H72", 72, 82, 0, RED, 8)


def _swap() -> str:
    hat = shaded("M-13-18Q-6-30 3-38Q6-28 13-18Z", PURPLE, depth=2, width=2.5) + tube("M-16-17H16", GOLD, 3)
    mage = pawn(kit.GLAD, kit.ARMS_DOWN, paint=PURPLE) + hat
    there = arrow("M40 17Q56 6 70 18", 70, 18, 42, PURPLE, 7.5)
    back = arrow("M56 80Q40 91 26 79", 26, 79, 222, GOLD, 7.5)
    return place(mage, 22, 41, 0.94) + place(pawn(arms=kit.ARMS_DOWN), 73, 60, 0.94) + there + back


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
    return icons({f"spell-{name}": body for name, body in spells.items()})
