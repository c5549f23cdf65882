"""Icons for what a player has and wins: points, hearts, glory and medals."""

from sprites.art.svg import Picture, box, ellipse, fill, line, mirrored, place, shaded, sparkle
from sprites.art.table.kit import BRONZE, SILVER, SPENT, SPENT_INK, flat, gloss, gold_star, icons, tube
from sprites.palette import BLUE, GOLD, GOLD_INK, GREEN, ORANGE, RED, TEAL, WHITE, Material

_DISC = ellipse(48, 48, 42)
_BOLT = "M57 17L28 53H44L39 79L68 41H52Z"
_HEART = "M48 86C18 66 6 50 7 33C8 10 38 5 48 27C58 5 88 10 89 33C90 50 78 66 48 86Z"


def footprints() -> str:
    shoe = fill("M0-18C10-18 11-5 7 5H-7C-11-5-10-18 0-18ZM-7 9H7Q7 19 0 19Q-7 19-7 9Z", WHITE)
    return place(shoe, 35, 54, turn=-10) + place(shoe, 60, 41, turn=10)


def _glory() -> str:
    belly = "M30 22H58Q56 32 64 37Q79 47 77 63Q75 84 44 84Q13 84 11 63Q9 47 24 37Q32 32 30 22Z"
    return (
        tube("M62 31Q88 21 86 44Q85 58 72 64", GOLD, 7)
        + shaded(box(24, 78, 40, 12, 5), GOLD, depth=3)
        + shaded(belly, TEAL, flat("M20 28Q44 34 68 28V35Q44 41 20 35Z", GOLD.base, 2) + gloss("M18 59Q18 50 25 45"), 6)
        + shaded("M18 8H61Q67 8 65 15Q64 23 58 23H31Q24 21 18 8Z", GOLD, depth=3)
        + gold_star(44, 61, 18)
    )


def _crown() -> str:
    points = shaded("M16 72L11 30L32 47L48 19L64 47L85 30L80 72Z", GOLD, gloss("M20 48l2 14", 3))
    pearls = "".join(shaded(ellipse(x, y, 6.5), RED, depth=2, width=2.5) for x, y in [(12, 27), (48, 16), (84, 27)])
    gem = shaded("M48 45L57 56L48 67L39 56Z", TEAL, depth=3, width=2.5)
    studs = "".join(flat(ellipse(x, 77, 3), RED.base, 1.6) for x in (28, 48, 68))
    return points + pearls + gem + shaded(box(12, 69, 72, 16, 7), GOLD, studs, 3)


def _medal(rank: int, metal: Material, ribbon: Material, engraving: str) -> str:
    straps = mirrored(shaded("M14 7H38L56 36L36 42Z", ribbon, line("M25 5L46 40", WHITE, 5), 2), 48)
    # Strokes rather than spots, which turn a medal into a coat button.
    strokes = "".join(f"M{48 + 12 * stroke - 6 * (rank - 1)} 47V68" for stroke in range(rank))
    marks = place(line(strokes, WHITE, 7.5, 0.8), 1, 1.5) + line(strokes, engraving, 7.5)
    face = flat(ellipse(48, 58, 25), metal.base, 2.5, metal.shade) + marks
    return straps + shaded(ellipse(48, 58, 32), metal, face, 3) + sparkle(26, 42, 0.9)


def pictures() -> dict[str, Picture]:
    shine = gloss("M15 38Q19 22 33 15", 3.5)
    spent_disc = flat(_DISC, SPENT, 4, SPENT_INK)
    spent = {
        "mp-spent": spent_disc + footprints(),
        "ap-spent": spent_disc + flat(_BOLT, WHITE, 3, WHITE),
        "heart-lost": flat(_HEART, SPENT, 4, SPENT_INK),
    }
    bolt = line(_BOLT, "#b8481c", 8) + flat(_BOLT, WHITE, 2.5, WHITE)
    return {f"icons/{name}": Picture(96, 96, body) for name, body in spent.items()} | icons(
        {
            "mp": shaded(_DISC, BLUE, shine + footprints(), 6),
            "ap": shaded(_DISC, ORANGE, shine + bolt, 6),
            "heart": shaded(_HEART, RED, gloss("M17 34Q18 23 28 22", 6), 7),
            "glory": _glory(),
            "crown": _crown(),
            "medal-1": _medal(1, GOLD, RED, GOLD_INK),
            "medal-2": _medal(2, SILVER, BLUE, "#4f5586"),
            "medal-3": _medal(3, BRONZE, GREEN, "#6b3020"),
        }
    )
