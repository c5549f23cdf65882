"""What a tile can show (monster, event, loot, wall, cat door), and the backs of the three decks."""

from sprites.art.caverns.kit import FISH, HEART, MINT, PLUM_ROCK, ROSE_ROCK, paw_print, question_curl, stitches
from sprites.art.scenery.shapes import fan, shard
from sprites.art.svg import (
    Picture,
    box,
    clip,
    ellipse,
    fill,
    gradient,
    line,
    mirrored,
    place,
    shaded,
    silhouette,
    sparkle,
    star,
)
from sprites.art.table.kit import centred, dot, flat, gloss, icons
from sprites.palette import BLUE, CREAM, GOLD, INK, ORANGE, PINK, PURPLE, RED, TEAL, WHITE, WOOD, Material

_DOORS = (
    (TEAL, FISH),
    (PINK, HEART),
    (ORANGE, star(0, 1, 21, 0.5)),
    (PURPLE, "M4-18A18 18 0 1 0 17 7A14.5 14.5 0 0 1 4-18Z"),
)


def monster() -> str:
    horn = shaded("M20 38Q6 26 15 7Q21 20 36 23Z", CREAM, depth=3)
    look = flat(ellipse(33, 49, 10, 11), WHITE, 2.4) + dot(35, 51, 6) + dot(33, 48.5, 2.2, WHITE)
    brows = line("M22 36L42 40M56 34Q64 27 73 33", INK, 4)
    grin = flat("M27 65Q48 70 69 64Q64 82 48 82T27 65Z", "#7c2144") + flat(
        "M43 75Q51 71 59 75Q61 88 52 88T43 75Z", "#ffb0c0", 2
    )
    fangs = mirrored(flat("M33 66.5l5 8 4-7Z", WHITE, 1.6), 48)
    head = "M38 20L42 11L48 18L55 11L58 20Q86 26 87 56Q87 89 48 89T9 56Q10 26 38 20Z"
    return mirrored(horn, 48) + shaded(head, RED) + mirrored(look, 48) + brows + grin + fangs


def event() -> str:
    bubble = "M48 7C74 7 89 23 89 44S74 80 48 80Q41 80 36 79Q26 89 12 89Q19 80 18 71Q7 61 7 44C7 23 22 7 48 7Z"
    curl = place(question_curl(BLUE.shade, 10), 50, 46) + place(question_curl(WHITE, 10), 48, 44)
    return shaded(bubble, BLUE, gloss("M16 38q1-11 9-17") + curl)


def loot() -> str:
    ribbon = flat(box(40, 20, 16, 76), RED.base, 2.4)
    bow = shaded("M47 31C38 4 16 6 21 21Q25 32 47 31Z", RED, line("M44 29Q36 20 30 19", RED.shade, 3), 3)
    crate = shaded(box(15, 44, 66, 44, 7), GOLD, fill(box(10, 44, 76, 11), GOLD.shade) + ribbon)
    lid = shaded(box(9, 31, 78, 18, 6), GOLD, ribbon + gloss("M16 37h14", 3), 3)
    return crate + lid + mirrored(bow, 48) + shaded(ellipse(48, 27, 8, 7), RED, depth=2)


def _wall() -> str:
    stones = [(7, 63, 40, 0), (47, 63, 42, 1), (7, 39, 24, 1), (31, 39, 34, 0), (65, 39, 24, 0), (12, 15, 36, 0)]
    laid = "".join(
        shaded(box(x, y, width, 24, 8), (PLUM_ROCK, ROSE_ROCK)[tone], gloss(f"M{x + 7} {y + 6}h7", 2.5), 4)
        for x, y, width, tone in [*stones, (48, 15, 36, 1)]
    )
    return laid + place(shard(28, MINT), 76, 88, turn=14) + place(shard(19, MINT), 72, 88, turn=-30)


def cat_flap(frame: Material = WOOD, emblem: str = "") -> str:
    """A flap in a frame with ears; without an emblem it bears a paw."""
    arch = "M10 83V44Q10 34 14 28Q10 16 14 7Q26 8 34 16Q48 12 62 16Q70 8 82 7Q86 16 82 28Q86 34 86 44V83Q86 89 80 89H16"
    ears = mirrored(fill("M18 23L18 13L27 18Z", WHITE, 0.6), 48)
    sign = (
        place(flat(emblem, frame.shade, 2, frame.shade), 48, 56, 1.05) if emblem else paw_print(48, 55, 1, frame.shade)
    )
    opening = flat("M20 82V46Q20 26 48 26T76 46V82Z", INK)
    flap = shaded("M22 46Q22 28 48 28T74 46L76 75Q76 79 72 79H24Q20 79 20 75Z", CREAM, sign, 2, 2)
    hinges = mirrored(flat(box(33, 23, 8, 10, 3), GOLD.base, 2), 48)
    return shaded(arch + "Q10 89 10 83Z", frame, ears, 4) + opening + flap + hinges


def card_back(paint: Material, symbol: str) -> Picture:
    field = box(12, 12, 176, 256, 12)
    prints = "".join(
        paw_print(20 + 40 * column + 20 * (row % 2), 14 + 36 * row, 0.46, WHITE, 24 if row % 2 else -24, 0.2)
        for row in range(8)
        for column in range(5)
    )
    rays = place(fan(fill("M0 0L-9-84L0-92L9-84Z", WHITE, 0.22), range(0, 360, 30)), 100, 140, 0.86)
    ground = gradient(field, paint.base, paint.shade) + clip(field, prints + rays) + line(field, INK, 2.5)
    medal = shaded(ellipse(100, 140, 64), GOLD, depth=3) + shaded(ellipse(100, 140, 56), CREAM, depth=-4, width=2.5)
    ears = mirrored(shaded("M46 110Q38 84 44 66Q64 68 80 82Z", GOLD, fill("M52 94L51 76L67 84Z", "#ff9db0"), 2), 100)
    trim = stitches(box(20, 20, 160, 240, 8), WHITE, 2, 0.7) + sparkle(100, 232, 1.2) + sparkle(100, 48, 1.2)
    card = shaded(box(2.5, 2.5, 195, 275, 20), CREAM, depth=2, width=3.5)
    return Picture(200, 280, card + ground + trim + ears + medal + centred(silhouette(symbol), 100, 139, 0.92))


def pictures() -> dict[str, Picture]:
    drawn = {"monster": monster(), "event": event(), "loot": loot(), "wall": _wall(), "cat-door": cat_flap()}
    decks = {"monster": RED, "event": BLUE, "loot": Material(GOLD.light, GOLD.base, "#f09a20")}
    backs = {f"backs/{name}": card_back(paint, drawn[name]) for name, paint in decks.items()}
    doors = {
        f"marks/door-{number}": Picture(64, 64, silhouette(centred(cat_flap(*door), 32, 32, 0.68), extra=1.1))
        for number, door in enumerate(_DOORS)
    }
    return icons(drawn) | backs | doors
