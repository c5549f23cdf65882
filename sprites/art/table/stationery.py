"""The explorer's notebook and the score pad: paper that the game writes on."""

from sprites.art.svg import Picture, blurred, box, clip, ellipse, fill, line, mirrored, place, shaded, star
from sprites.art.table.kit import PAPER, SILVER, centred, dot, flat, flower, gloss, gold_star, tube
from sprites.art.table.things import CRESCENT
from sprites.palette import CREAM, GOLD, INK, PINK, RED, TEAL, WOOD, Material

_LEATHER = Material("#b9683e", "#9a4f33", "#6e342c")
_PENCIL = "#c9a276"


def _stitches(path: str, colour: str) -> str:
    return f'<g stroke-dasharray="12 11">{line(path, colour, 3)}</g>'


def _doodles() -> str:
    shell = "M0 12L-12-2Q-10-13 0-13Q10-13 12-2ZM0 12L-5-11M0 12L5-11"
    fish = "M-12 0Q-2-12 8 0L14-6V6L8 0Q-2 12-12 0Z"
    palm = "M0 16Q-3 4 1-6M1-6q-8-6-13 3M1-6q8-6 12 4M1-6q-3-9-10-8M1-6q4-9 10-8M-9 17q9-4 18 0"
    waves = "M-12 0q4 5 8 0q4 5 8 0q4 5 8 0M-8 9q4 5 8 0q4 5 8 0"
    sketches = [
        (star(0, 0, 11), 61, 108, -10),
        (palm, 61, 690, 0),
        (waves, 61, 726, 0),
        (fish, 61, 766, -14),
        (shell, 1579, 770, 14),
        (star(0, 0, 7), 1579, 160, 14),
        ("M-7-7L7 7M7-7L-7 7", 1579, 560, 8),
    ]
    drawn = "".join(place(line(path, _PENCIL, 2.2), x, y, turn=turn) for path, x, y, turn in sketches)
    trail = f'<g stroke-dasharray="2 9">{line("M1579 738q-16-40 0-80t0-82", _PENCIL, 3)}</g>'
    return drawn + trail + centred(line(CRESCENT, _PENCIL, 4), 1580, 120, 0.55)


def _notebook() -> str:
    cover = box(8, 10, 1624, 872, 36)
    corner = shaded("M8 96V46Q8 10 44 10H96Q84 40 56 50Q36 84 8 96Z", GOLD, dot(26, 32, 4, GOLD.shade), 4, 4)
    corners = mirrored(corner + place(corner, 0, 892, turn=180, flip=True), 820)
    binding = shaded(
        cover,
        _LEATHER,
        _stitches(box(21, 22, 1598, 847, 26), "#f0c088") + fill(box(780, 0, 80, 900), _LEATHER.shade, 0.6),
        8,
        5,
    )
    page = "M820 42Q780 22 700 25H62Q42 25 42 45V824Q42 844 62 844H700Q780 842 820 856Z"
    stack = "".join(
        place(flat(page, paint, 2, "#a9805c"), -drop / 2, drop)
        for drop, paint in [(17, CREAM.shade), (11, CREAM.base), (6, CREAM.shade)]
    )
    gutter = clip(page, blurred(fill(box(796, 0, 60, 900), "#c99a62", 0.6), 12))
    leaves = mirrored(stack + shaded(page, PAPER, depth=0, width=0) + gutter + line(page, "#7a4a3a", 3), 820)
    ring = dot(792, 0, 7, _LEATHER.shade) + dot(848, 0, 7, _LEATHER.shade) + tube("M792 0Q820-20 848 0", GOLD, 7)
    rings = "".join(place(ring, 0, y) for y in range(100, 800, 84))
    ribbon = shaded(
        "M822 806Q838 800 852 806Q850 850 862 893L844 881L829 895Q820 850 822 806Z",
        RED,
        line("M837 812Q836 850 842 872", RED.light, 3),
        3,
    )
    return binding + corners + leaves + _doodles() + ribbon + rings


def _scorepad() -> str:
    grain = line(
        "M22 150q8 120 0 240t2 260M1478 200q-8 120 0 240t-2 280M120 38q160 10 380 0M1000 40q160-10 380 2",
        WOOD.shade,
        3,
        0.45,
    )
    board = shaded(box(6, 22, 1488, 830, 40), WOOD, grain + gloss("M20 90V66Q20 36 52 35", 4), 9, 5)
    under = flat(box(42, 66, 1422, 767, 14), CREAM.shade, 2.5, "#7a4a3a")
    sheet = shaded(box(38, 56, 1422, 768, 14), PAPER, depth=0, ink="#7a4a3a") + _stitches("M60 92H1440", CREAM.shade)
    loop = shaded("M690 48Q700 6 750 6Q800 6 810 48Z", SILVER, flat(ellipse(750, 26, 14, 9), WOOD.shade, 3), 4, 4)
    rivets = mirrored(flat(ellipse(606, 70, 7), GOLD.base), 750)
    clamp = shaded(box(574, 40, 352, 58, 22), TEAL, gloss("M604 51H896", 4) + rivets, 7, 4)
    stickers = flower(62, 66, 1.8, PINK) + gold_star(1440, 66, 30, 14)
    return (
        board
        + under
        + sheet
        + fill(box(580, 50, 352, 57, 22), INK, 0.15)
        + loop
        + clamp
        + gold_star(750, 71, 19)
        + stickers
    )


def pictures() -> dict[str, Picture]:
    return {
        "furniture/notebook": Picture(1640, 900, _notebook()),
        "furniture/scorepad": Picture(1500, 860, _scorepad()),
    }
