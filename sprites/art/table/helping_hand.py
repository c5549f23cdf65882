"""The helping hand: it holds a balloon for each level, so that a child can count how much it lifts."""

from sprites.art.svg import Picture, box, line, place, shaded
from sprites.art.table.kit import gloss, icons, tube
from sprites.palette import BLUE, GOLD, GREEN, INK, RED, SKIN, Material

_BALLOON = "M0-20C12-20 18-11 18-2C18 9 9 18 2 21L4 26H-4L-2 21C-9 18-18 9-18-2C-18-11-12-20 0-20Z"
_PALM = "M19 73Q30 66 42 69L56 71Q63 74 59 79L78 69Q87 66 88 72Q88 76 82 80L63 91Q57 93 48 92L19 88Z"
# Each balloon's place, size, lean and colour, from the back to the front.
_BUNCHES: tuple[tuple[tuple[float, float, float, float, Material], ...], ...] = (
    ((50, 29, 1.15, 4, RED),),
    ((68, 29, 1.05, 16, GOLD), (31, 28, 1.05, -16, RED)),
    ((49, 23, 0.92, 0, GREEN), (75, 37, 0.92, 28, GOLD), (22, 37, 0.92, -28, RED)),
)


def _hand() -> str:
    thumb = line("M59 79Q52 81 43 79", INK, 2.5)
    return shaded(_PALM, SKIN, depth=3) + thumb + shaded(box(8, 68, 14, 24, 4), BLUE, depth=3)


def _holding(level: int) -> str:
    bunch = _BUNCHES[level - 1]
    strings = "".join(line(f"M{x - lean * 0.4:g} {y + 20}L50 72", INK, 2) for x, y, _size, lean, _colour in bunch)
    balloons = "".join(
        place(shaded(_BALLOON, colour, gloss("M-11-4Q-11-12-4-14", 3.5), 4), x, y, size, lean)
        for x, y, size, lean, colour in bunch
    )
    return strings + balloons + _hand()


def pictures() -> dict[str, Picture]:
    empty = place(_hand(), 0, -14) + tube("M50 20V38M41 29H59", GREEN, 6)
    return icons({"helping-hand-0": empty} | {f"helping-hand-{level}": _holding(level) for level in (1, 2, 3)})
