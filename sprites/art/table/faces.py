"""Faces: the child, the four robots, the imp shopkeeper and the window's totem."""

from sprites.art.svg import Picture, box, ellipse, fill, line, mirrored, place, shaded, silhouette, star
from sprites.art.table.kit import NIGHT, SILVER, blush, centred, dot, eye, flat, gloss, icons, smile, tube
from sprites.palette import BLUE, BROWN, CREAM, GOLD, GREEN, INK, ORANGE, PINK, PURPLE, RED, SKIN, TEAL, WHITE, WOOD


def imp() -> str:
    horn = shaded("M25 36Q13 22 22 7Q27 20 40 25Z", GOLD, line("M18 24l12-6", GOLD.shade, 2), 2, 2.5)
    ear = shaded("M20 48L4 43Q5 63 20 67Z", PURPLE, fill("M17 53L9 50Q11 58 17 61Z", PINK.base), 2, 2.5)
    head = "M48 24Q46 16 54 13Q53 20 59 25Q82 30 82 57Q82 86 48 86Q14 86 14 57Q14 26 48 24Z"
    features = mirrored(eye(34, 55, 0.72, GOLD.base) + blush(24, 67) + line("M28 42q5-4 10-1", INK, 2.2), 48)
    grin = flat("M37 67Q48 70 59 67Q57 80 48 80Q39 80 37 67Z", "#8c2747", 2.2) + fill(
        ellipse(48, 76.5, 5, 2.4), "#ff8a9b"
    )
    fangs = mirrored(fill("M39.5 68.6L45 69.6L42.5 74Z", WHITE), 48)
    return (
        mirrored(horn + ear, 48) + shaded(head, PURPLE, gloss("M23 39q5-7 13-8", 2.5), 4, 2.5) + features + grin + fangs
    )


def _child_head(features: str) -> str:
    fringe = "M17 50Q10 12 44 10Q48 5 57 6L55 11Q86 14 79 50Q68 44 62 31Q54 40 43 38L45 31Q34 42 24 40Z"
    ears = mirrored(shaded(ellipse(18, 51, 6), SKIN, depth=2, width=2.5), 48)
    face = shaded("M19 44Q19 18 48 18Q77 18 77 44Q80 73 48 73Q16 73 19 44Z", SKIN, depth=3)
    return ears + face + shaded(fringe, BROWN, line("M26 27q5-8 14-10", "#d08a5c", 3), 3) + features


def _person() -> str:
    shirt = shaded("M17 90Q17 67 48 67Q79 67 79 90Z", TEAL, flat(ellipse(48, 70, 13, 10), GOLD.base), 4)
    return shirt + _child_head(mirrored(eye(36, 51, 0.56) + blush(27, 60, 0.8), 48) + smile(48, 59, 0.75))


def _no_peeking() -> str:
    fingers = "M-12 8V-11Q-8-17-4-12Q0-20 4-12Q9-17 12-9V0Q19-5 19 3Q16 12 8 16H-7Q-12 14-12 8Z"
    hand = shaded(fingers, SKIN._replace(light="#fff3e2", base=SKIN.light), line("M-4-12V-2M4-12V-2", INK, 2), 2, 2.6)
    sleeve = shaded(box(-10, 14, 21, 12, 4), TEAL, depth=3)
    head = centred(_child_head(smile(48, 61, 0.75)), 48, 55, 1.16)
    return head + mirrored(place(sleeve + hand, 30, 52, 0.88, 48), 48)


def _rating(stars: int) -> str:
    """On a plate of their own, or the stars pass for the robot's feet."""
    width = 26 * stars + 8
    row = "".join(fill(star(48 + 26 * index - 13 * (stars - 1), 80, 12, 0.55), "#ffdb3d") for index in range(stars))
    return fill(box(48 - width / 2, 65, width, 28, 13), INK) + row


def _goofy_robot() -> str:
    spring = line("M42 29C42 20 28 20 32 13C37 7 46 24 57 14", INK, 3) + shaded(
        ellipse(60, 12, 6), PINK, depth=2, width=2.5
    )
    ears = mirrored(shaded(box(8, 46, 12, 22, 4), SILVER, depth=2), 48)
    eyes = flat(ellipse(35, 49, 12), WHITE) + dot(31, 45, 4.5) + flat(ellipse(63, 51, 8), WHITE) + dot(65, 54, 3.4)
    tongue = flat("M50 72V80Q56 88 62 80V70Z", PINK.base, 2.4) + flat("M39 71v6h7v-5Z", WHITE, 2)
    head = shaded("M24 29H72Q78 29 79 36L81 78Q81 85 74 85H22Q15 85 15 78L17 36Q18 29 24 29Z", ORANGE)
    return centred(spring + ears + head + eyes + tongue + line("M30 67Q48 77 68 67"), 48, 48, 0.98, -8)


def _baby_robot() -> str:
    aerial = line("M48 24V14") + shaded(ellipse(48, 12, 5.5), PINK, depth=2, width=2.5)
    ears = mirrored(shaded(ellipse(15, 50, 7, 9), SILVER, depth=2), 48)
    screen = flat(box(24, 33, 48, 32, 15), "#f2ffe8") + mirrored(eye(37, 47, 0.55, GREEN.base) + blush(31, 56, 0.7), 48)
    head = shaded(ellipse(48, 49, 33, 28), GREEN, screen + line("M44 55q4 5 8 0", INK, 2.4))
    return place(aerial + ears + head, 0, -1) + _rating(1)


def _clever_robot() -> str:
    aerial = line("M48 22V12") + shaded(ellipse(48, 11, 5.5), GOLD, depth=2, width=2.5)
    ears = mirrored(shaded(box(7, 35, 12, 23, 4), SILVER, depth=2), 48)
    lens = flat(ellipse(34, 43, 11), "#eafaff", 3.6) + eye(35, 43, 0.5, BLUE.light)
    face = mirrored(lens + line("M23 41H15"), 48) + line("M45 42h6M40 57q8 6 16 0") + gloss("M23 27h12", 3)
    return aerial + ears + shaded(box(15, 20, 66, 54, 14), BLUE, face) + _rating(2)


def _fierce_robot() -> str:
    horns = mirrored(shaded("M20 42Q2 32 10 8Q15 22 29 23Z", SILVER, depth=2), 48)
    visor = flat("M22 30L48 37L74 30V44Q74 51 66 51H30Q22 51 22 44Z", NIGHT)
    eyes = mirrored(fill("M27 36L43 41Q41 48 34 47Q27 46 27 36Z", GOLD.light), 48)
    grin = flat("M32 55H64Q61 66 48 66Q35 66 32 55Z", WHITE, 2.4) + line("M42 55v10M54 55v10", INK, 1.8)
    head = shaded("M30 17H66L81 29V62L69 75H27L15 62V29Z", RED, place(visor + eyes + grin, 0, -4))
    crest = shaded("M42 8H54L52 24H44Z", GOLD, depth=2, width=2.5)
    return horns + head + crest + _rating(3)


def _app() -> str:
    curl = "M84 110C126 116 112 82 105 62C98 40 110 28 117 37Q120 44 113 47"
    tail = tube(curl, ORANGE, 9) + line("M103 103l5 6M108 90l8 0M105 75l8-3M101 58l8-2", ORANGE.shade, 3.5)
    feathers = "".join(
        place(shaded("M0 0Q-19-24 0-43Q19-24 0 0Z", paint, depth=3), 50, 49, turn=turn)
        for turn, paint in [(-56, TEAL), (56, TEAL), (-29, GOLD), (29, GOLD), (0, RED)]
    )
    band = flat("M0 30H100V52H0Z", TEAL.base, 3) + "".join(dot(x, 45, 2.8, GOLD.light) for x in range(22, 80, 14))
    eyes = mirrored(shaded(ellipse(31, 72, 14), CREAM, dot(32, 73, 7.5) + dot(29.5, 70, 2.8, WHITE), 2), 50)
    grin = shaded(
        "M22 94Q50 100 78 94Q76 113 50 113Q24 113 22 94Z", CREAM, line("M37 96v17M50 96v17M63 96v17", INK, 2), 2
    )
    head = shaded(box(8, 37, 84, 84, 17), WOOD, band, 7)
    nose = shaded("M50 76l8 15h-16Z", RED, depth=2, width=2.4)
    return silhouette(tail + place(feathers + head + eyes + grin + nose, -2))


def pictures() -> dict[str, Picture]:
    return {"icons/app": Picture(128, 128, _app())} | icons(
        {
            "person": _person(),
            "eye-shut": _no_peeking(),
            "bot-random": _goofy_robot(),
            "bot-easy": _baby_robot(),
            "bot-normal": _clever_robot(),
            "bot-hard": _fierce_robot(),
        }
    )
