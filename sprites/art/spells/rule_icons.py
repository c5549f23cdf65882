"""Icons for the rules of the rumble and the raid."""

from sprites.art.spells import kit
from sprites.art.spells.kit import DUSK, MOON, burst, pawn, streaks
from sprites.art.svg import Picture, box, ellipse, fill, gradient, line, mirrored, place, puff, shaded, sparkle, star
from sprites.art.table.kit import NIGHT, blush, dot, flat, gloss, gold_star, icons, tube
from sprites.palette import BLUE, GOLD, GREEN, INK, ORANGE, PINK, RED, SKIN, STONE, TEAL, WHITE, WOOD, Material


def _moon_star() -> str:
    moon = place(flat(kit.CRESCENT, DUSK.base, 3, DUSK.base), 48, 53, 0.4)
    return shaded(star(48, 52, 46, 0.58), GOLD, moon + gloss("M46 20l-5 11", 3.5), 5)


def _moonlight() -> str:
    beam = gradient("M38 26H58L78 72H18Z", MOON.light, "#a9b4ff")
    pool = flat(ellipse(48, 72, 30, 10), MOON.light, 2, "#c9d2ff")
    moon = place(shaded(kit.CRESCENT, GOLD, depth=5, width=5), 48, 27, 0.46)
    night = beam + pool + sparkle(20, 30, 0.6) + sparkle(77, 38, 0.7) + moon
    return shaded(box(7, 6, 82, 84, 20), DUSK, night, 3)


def _pit() -> str:
    return place(kit.pit(place(pawn(legs=""), 0, -12, 1.15, 12)), 48, 66) + streaks("M30 8v13M50 5v10M70 10v13")


def _bump() -> str:
    post = shaded(box(68, 10, 21, 78, 6), WOOD, line("M68 35H89M68 62H89", WOOD.shade, 3), 3)
    victim = place(pawn(kit.WINCING, legs=kit.RUNNING), 36, 56, 1.22, 16)
    return post + burst(61, 40, 27) + victim + gold_star(20, 17, 11, -12)


def _team() -> str:
    friend = "M-7 9L-15 15M7 10L22-2"
    left, right = (pawn(kit.GLAD, friend, paint=paint) for paint in (RED, TEAL))
    return gold_star(48, 22, 19) + place(left, 25, 61, 1.1) + place(right, 71, 61, 1.1, flip=True)


def _raider() -> str:
    knot = shaded("M76 34Q92 22 92 36Q88 42 80 40Q94 48 86 56Q76 52 76 34Z", RED, depth=2, width=2.5)
    scarf = flat("M0 0H96V44Q44 28 0 44Z", RED.base, 3) + "".join(
        dot(x, y, 3.2, WHITE) for x, y in ((26, 28), (42, 20), (58, 27), (70, 32))
    )
    mask = fill("M4 46Q26 38 44 47Q62 38 86 46V60Q62 70 44 60Q26 70 4 60Z", NIGHT)
    eyes = mirrored(fill("M20 48L38 53Q36 61 28 61Q20 59 20 48Z", WHITE) + dot(31, 56, 3.2, NIGHT), 44)
    grin = flat("M30 71Q46 75 61 68Q57 82 45 82Q34 81 30 71Z", WHITE, 2.5) + line("M41 74v7M51 73v7", INK, 1.6)
    return knot + shaded(
        ellipse(44, 50, 37, 39), SKIN._replace(base="#e9b284", shade="#c98a62"), scarf + mask + eyes + grin
    )


def _boat() -> str:
    """About the middle of its waterline, 80 wide and 72 high."""
    mask = mirrored(fill("M0-42Q-10-47-18-44Q-19-32-9-32Q-3-32 0-36Z", NIGHT) + dot(-9, -39, 3, WHITE), 0)
    sail = shaded("M-22-58H22Q31-40 24-22H-24Q-17-40-22-58Z", RED, place(mask, 3), 3)
    hull = shaded("M-40-20Q0-10 40-22Q36 4 22 4H-22Q-36 4-40-20Z", WOOD, line("M-36-8Q0 0 36-10", WOOD.shade, 2.5), 3)
    return tube("M0-66V-14", WOOD, 4) + sail + hull


def _sea() -> str:
    return shaded(
        "M7 78q7-8 14-2q7 5 14-1q7-5 13 0q7 6 14 0q7-5 14 1q7-5 13 2Q88 90 76 90H20Q8 90 7 78Z", BLUE, depth=2
    )


def _pet_heart() -> str:
    toes = "".join(fill(ellipse(x, y, 4.6, 5.8), WHITE) for x, y in ((-15, -2), (-6, -10), (6, -10), (15, -2)))
    pad = fill("M0-1Q6-1 10 7Q16 17 6 17Q0 15-6 17Q-16 17-10 7Q-6-1 0-1Z", WHITE)
    return place(shaded(kit.HEART, PINK, toes + pad + gloss("M-29-12q1-9 9-12", 4), 5, 2.6), 48, 47, 1.14)


def _masters() -> str:
    face = line("M-29 2q5 5 10 0M-16 20q7 6 13 1", INK, 3) + blush(-26, 14, 0.9)
    moon = place(shaded(kit.CRESCENT, MOON, face, 5), 46, 53, 0.98)
    crown = shaded("M-17 9L-21-11L-9-3L0-16L9-3L21-11L17 9Z", ORANGE, dot(0, 2, 3.4, RED.base), 2, 2.8)
    return moon + place(crown, 31, 20, 0.92, -26) + gold_star(69, 40, 21, 12)


def _raid(sky: Material, weather: str, boats: list[tuple[float, float, float, float]], sea: str) -> str:
    """The harder the raid, the more boats and the rougher the sea."""
    fleet = "".join(place(_boat(), *where) for where in boats)
    return shaded(ellipse(48, 48, 43), sky, weather + fleet + flat(sea + "V96H0Z", BLUE.base), 3)


def _raids() -> dict[str, str]:
    sun = flat(ellipse(70, 26, 11), GOLD.base)
    cloud = flat(puff(48, 17, 17, 6, 7), WHITE)
    storm = flat(puff(48, 10, 34, 9, 9), STONE.shade) + flat("M48 12L38 28H47L43 40L59 22H50L56 12Z", GOLD.base, 2)
    return {
        "raid-gentle": _raid(GREEN._replace(base=GREEN.light), sun, [(44, 70, 0.66, 0)], "M0 71" + "q8 4 16 0" * 6),
        "raid-lively": _raid(GOLD, cloud, [(28, 69, 0.58, -8), (67, 70, 0.58, 8)], "M0 68" + "q12 12 24 0" * 4),
        "raid-fierce": _raid(
            DUSK,
            storm,
            [(23, 62, 0.5, -16), (73, 62, 0.5, 16), (48, 77, 0.54, 0)],
            "M0 58q8 22 24 8q24 26 48 0q16 14 24-8",
        ),
    }


def pictures() -> dict[str, Picture]:
    rules = {
        "moon-star": _moon_star(),
        "moonlight": _moonlight(),
        "pit": _pit(),
        "bump": _bump(),
        "team": _team(),
        "raider": _raider(),
        "boat": place(_boat(), 48, 77, 1.04, -4) + _sea(),
        "pet-heart": _pet_heart(),
        "masters": _masters(),
    }
    return icons(rules | _raids())
