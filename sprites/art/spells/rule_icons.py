"""Icons for the rules of the rumble and the raid."""

from sprites.art.figures.pose import Pose
from sprites.art.raiders.gang import badge, grin, mask
from sprites.art.spells import kit
from sprites.art.spells.kit import DUSK, MOON, burst, pawn, streaks
from sprites.art.svg import Picture, box, ellipse, fill, gradient, line, mirrored, place, puff, shaded, sparkle, star
from sprites.art.table.kit import SNOW, blush, dot, flat, gloss, gold_star, icons, tube
from sprites.palette import BLUE, GOLD, GREEN, INK, NAVY, ORANGE, PINK, RED, SKIN, STONE, TEAL, WHITE, WOOD, Material


def _moon_star() -> str:
    moon = place(flat(kit.CRESCENT, DUSK.base, 3, DUSK.base), 48, 53, 0.4)
    return shaded(star(48, 52, 44, 0.58), GOLD, moon + gloss("M46 20l-5 11", 3.5), 5)


def _moonlight() -> str:
    beam = gradient("M39 30H57L79 72H17Z", "#b3a8ff", MOON.light)
    pool = flat(ellipse(48, 72, 31, 11), GOLD.light, 2.5, GOLD.base)
    craters = dot(43, 23, 3.5, MOON.shade) + dot(54, 31, 2.6, MOON.shade) + dot(44, 34, 1.8, MOON.shade)
    moon = shaded(ellipse(48, 28, 15), MOON, craters, 2.5, 2.5)
    return shaded(box(7, 6, 82, 84, 20), DUSK, beam + pool + sparkle(20, 30, 0.6) + sparkle(77, 38, 0.7) + moon, 3)


def _pit() -> str:
    return place(kit.pit(place(pawn(legs=""), 0, -12, 1.15, 12)), 48, 66) + streaks("M30 8v13M50 5v10M70 10v13")


def _bump() -> str:
    post = shaded(box(68, 10, 21, 78, 6), WOOD, line("M68 35H89M68 62H89", WOOD.shade, 3), 3)
    victim = place(pawn(kit.WINCING, legs=kit.RUNNING), 37, 54, 1.2, 16)
    return post + burst(61, 40, 27) + victim + gold_star(20, 17, 11, -12)


def _team() -> str:
    friend = "M-7 9L-15 15M7 10L22-2"
    left, right = (pawn(kit.GLAD, friend, paint=paint) for paint in (RED, TEAL))
    return gold_star(48, 22, 19) + place(left, 25, 61, 1.1) + place(right, 71, 61, 1.1, flip=True)


def _raider() -> str:
    """A monkey stands for the whole gang."""
    stripes = line("M0 75q48 12 96 0M0 87q48 12 96 0", NAVY.base, 6)
    jersey = shaded("M16 89Q18 66 48 66Q78 66 80 89Z", SNOW, stripes, 2)
    ears = mirrored(shaded(ellipse(15, 46, 10), WOOD, dot(14, 46, 5, SKIN.base), 2), 48)
    tuft = shaded("M38 18Q38 8 48 6L47 12Q54 6 61 9L56 18Z", WOOD, depth=2, width=2.5)
    head = shaded(ellipse(48, 45, 33, 31), WOOD, fill(ellipse(48, 62, 24, 16), SKIN.base), 4)
    face = place(mask(Pose.WALK, ORANGE.base), 48, 42, 0.78) + place(grin(Pose.IDLE), 48, 62, 0.72)
    return jersey + ears + tuft + head + face


def _boat() -> str:
    """About the middle of its waterline, 80 wide and 68 high."""
    flag = shaded(
        "M-20-64Q-6-68 6-63Q18-59 30-63L26-47L30-31Q18-27 6-31Q-6-36-20-32Z", NAVY, place(badge(), 4, -48, 0.85), 2
    )
    hull = shaded("M-39-20Q0-12 39-22Q36 4 22 4H-22Q-36 4-39-20Z", SNOW, line("M-40-9Q0 1 40-11", NAVY.base, 6), 2)
    return flag + tube("M-22-64V-18", WOOD, 4) + hull + tube("M-38-20Q0-12 38-22", WOOD, 4)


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
    moon = place(shaded(kit.CRESCENT, MOON, face, 5), 47, 52, 0.96)
    crown = shaded("M-17 9L-21-11L-9-3L0-16L9-3L21-11L17 9Z", ORANGE, dot(0, 2, 3.4, RED.base), 2, 2.8)
    return moon + place(crown, 30, 22, 0.92, -26) + gold_star(68, 40, 21, 12)


def _raid(sky: Material, weather: str, boats: list[tuple[float, float, float, float]], sea: str) -> str:
    """The harder the raid, the more boats and the rougher the sea."""
    fleet = "".join(place(_boat(), *where) for where in boats)
    return shaded(ellipse(48, 48, 43), sky, weather + fleet + flat(sea + "V96H0Z", BLUE.base), 3)


def _raids() -> dict[str, str]:
    sun = flat(ellipse(72, 26, 9), GOLD.base)
    cloud = flat("M35 25a6 6 0 0 1 2-11a9 9 0 0 1 17-1a7 7 0 0 1 8 12Z", WHITE)
    storm = flat(puff(48, 10, 34, 9, 9), STONE.shade) + flat("M48 12L38 28H47L43 40L59 22H50L56 12Z", GOLD.base, 2)
    return {
        "raid-gentle": _raid(GREEN._replace(base=GREEN.light), sun, [(45, 71, 0.66, 0)], "M0 71" + "q8 4 16 0" * 6),
        "raid-lively": _raid(GOLD, cloud, [(29, 69, 0.52, -8), (68, 71, 0.52, 8)], "M0 68" + "q12 12 24 0" * 4),
        "raid-fierce": _raid(
            RED,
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
        "boat": place(_boat(), 49, 76, 1, -3) + _sea(),
        "pet-heart": _pet_heart(),
        "masters": _masters(),
    }
    return kit.indexed(icons(rules | _raids()))
