"""The raiders' spells, which they show before they cast them."""

from sprites.art.spells import kit
from sprites.art.spells.kit import arrow, burst, drop, pea, streaks
from sprites.art.svg import Picture, box, ellipse, fill, line, place, shaded
from sprites.art.table.kit import SILVER, SNOW, dot, flat, gloss, icons, tube
from sprites.palette import GOLD, INK, NAVY, ORANGE, PINK, PURPLE, RED, SKIN, TEAL, WHITE, Material

_BOAR = Material("#c07f96", "#9a5573", "#703a58")


def _grab() -> str:
    moon = place(flat(kit.CRESCENT, GOLD.base, 6), 27, 71, 0.26)
    sack = shaded("M30 44L19 29Q32 23 44 30L38 44Q62 56 58 76Q54 89 32 89Q8 89 7 72Q7 54 30 44Z", PURPLE, moon)
    fingers, palm = "M56 36L46 21M61 31L59 12M67 31L74 14M70 37L84 27M69 45L82 50", ellipse(63, 39, 12)
    hand = line(fingers, INK, 14) + line(palm, INK, 6) + line(fingers, SKIN.base, 8.5) + fill(palm, SKIN.base)
    sleeve = tube("M58 50L50 66", SNOW, 14) + line("M49 54l13 6M45 62l13 6", NAVY.base, 4)
    return sack + tube("M27 44H41", GOLD, 3.5) + sleeve + hand + line("M58 41q5 4 11-1", SKIN.shade, 2.5)


def _pea() -> str:
    stripes = line("M-26-9l7 18M-11-9l7 18M4-9l7 18", RED.base, 6.5)
    pipe = shaded(box(-31, -9, 50, 18, 5), SNOW, stripes, 3) + shaded(box(15, -12, 9, 24, 4), GOLD, depth=2)
    return place(pipe + streaks("M29-17l7-7M29 17l7 7", 3), 35, 63, turn=-43) + pea(71, 27, 19)


def _coconut() -> str:
    target = flat(ellipse(60, 79, 29, 11), RED.base, 3) + fill(ellipse(60, 79, 19, 6.5), WHITE)
    target += fill(ellipse(60, 79, 9, 3), RED.base)
    trail = "".join(flat(ellipse(x, y, r), WHITE) for x, y, r in ((9, 58, 3), (12, 41, 3.8), (21, 25, 4.6)))
    return target + trail + place(kit.coconut(), 59, 38, 1.05, 20)


def _charge() -> str:
    ear = shaded("M30 44L15 32Q14 47 25 56Z", _BOAR, depth=2)
    glare = fill("M18 42L72 42V56Q52 66 18 52Z", NAVY.base) + fill("M46 46L62 50Q60 58 53 58Q46 56 46 46Z", WHITE)
    head = shaded("M22 56Q22 30 48 32Q64 34 70 50L79 54V74Q60 88 42 84Q22 78 22 56Z", _BOAR, glare + dot(56, 53, 3))
    snout = shaded(ellipse(79, 65, 10, 13), PINK, dot(76, 65, 2.2) + dot(83, 65, 2.2), 2, 2.5)
    tusk = shaded("M50 78Q67 84 69 60Q62 72 53 69Z", SNOW, depth=1.5, width=2.5)
    pot = shaded("M-22 4V-12Q-22-19-15-19H15Q22-19 22-12V4Z", SILVER, gloss("M-14-11v8", 3), 3)
    pan = tube("M-20-7H-37", RED, 6) + pot + tube("M-24 4H24", SILVER, 3)
    return (
        burst(73, 27, 20)
        + streaks("M7 57H14M7 69H17M14 81H26")
        + ear
        + head
        + snout
        + tusk
        + place(pan, 48, 33, turn=8)
    )


def _spin() -> str:
    stripes = line("M14 50Q48 64 82 50M24 68Q48 78 72 68", NAVY.base, 6.5)
    cone = shaded("M22 40H74Q68 66 48 88Q28 66 22 40Z", SNOW, stripes, 3)
    dome = shaded("M22 40Q26 21 48 21Q70 21 74 40Q48 52 22 40Z", TEAL, depth=3) + tube("M22 41Q48 53 74 41", GOLD, 5)
    top = tube("M48 22V14", SNOW, 4) + shaded(ellipse(48, 12, 6.5), RED, depth=2, width=2.5) + cone + dome
    turning = arrow("M15 44C0 60 20 72 34 72", 34, 72, 4, ORANGE, 6.5) + arrow(
        "M76 66C94 56 88 34 80 28", 80, 28, 228, ORANGE, 6.5
    )
    return place(place(top, -48, -48), 48, 48, turn=8) + turning


def _hook() -> str:
    bobber = shaded(ellipse(62, 21, 13), SNOW, fill(box(40, 0, 44, 21), RED.base) + line("M40 21H84", INK, 2), 2)
    reel = arrow("M38 22H21", 21, 22, 180, GOLD, 8)
    return line("M62 10V44", INK, 2.5) + bobber + place(kit.hook(), 64, 42, 0.94, 4) + reel


def _splash() -> str:
    drops = drop(14, 32, 1.1, -30) + drop(82, 32, 1.1, 30)
    return place(kit.splash(), 48, 74, 0.96) + drops + place(kit.water_bomb(), 48, 38, 0.9, 14)


def pictures() -> dict[str, Picture]:
    spells = {
        "grab": _grab(), "pea": _pea(), "coconut": _coconut(), "charge": _charge(),
        "spin": _spin(), "hook": _hook(), "splash": _splash(),
    }  # fmt: skip
    return kit.indexed(icons({f"spell-{name}": body for name, body in spells.items()}))
