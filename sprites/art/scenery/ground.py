"""The squares of the board: two quiet materials for each island."""

import random
from collections.abc import Callable
from typing import NamedTuple

from sprites.art.scenery.shapes import dots, flower, paw, scatter
from sprites.art.svg import Picture, box, clip, ellipse, fill, line, place, puff, sparkle, star
from sprites.palette import WHITE

WIDTH, HEIGHT = 120, 96
_TOP = box(1.5, 1.5, WIDTH - 3, HEIGHT - 8, 13)

# Details keep to the corners, because coins and badges sit in the middle.
_SPOTS = (
    ((26, 30), (92, 70)),
    ((94, 28), (34, 72)),
    ((24, 68), (84, 24)),
    ((30, 26), (98, 58)),
    ((96, 70), (42, 22)),
    ((22, 56), (88, 74)),
)


class Ground(NamedTuple):
    """The light and dark tones of a square's top and front edge, the joint between squares, and what lies on it."""

    tops: tuple[str, str]
    edges: tuple[str, str]
    joint: str
    detail: Callable[[int, str], str]


def _at_spots(variant: int, first: str, second: str) -> str:
    return "".join(place(body, x, y) for body, (x, y) in zip((first, second), _SPOTS[variant], strict=True))


def _meadow(variant: int, tone: str) -> str:
    tuft = line("M-5 4l-2-6M0 4v-9M5 4l2-6", tone, 2.6)
    extras = {2: flower(0, 0, 0.5, WHITE), 5: flower(0, 0, 0.45, "#fff3a8"), 1: "", 4: ""}
    return _at_spots(variant, tuft, extras.get(variant, place(tuft, scale=0.8)))


def _sand(variant: int, tone: str) -> str:
    grains = fill(ellipse(0, 0, 3.5, 2.2) + ellipse(8, 4, 2, 1.4) + ellipse(-5, 6, 1.6, 1.2), tone)
    return _at_spots(variant, grains, place(grains, scale=0.7, turn=140))


def _moss(variant: int, tone: str) -> str:
    clover = dots([(0, -4), (-4, 2), (4, 2)], 3.8, tone) + line("M0 2q0 6 4 8", tone, 1.8)
    frond = line("M-12 7Q0 3 12-7M-6 5l-2-7M-6 5l6 4M0 2l-1-8M0 2l7 3M6-2v-7M6-2l7 1", tone, 2.4)
    fallen = fill("M-9 4Q-6-9 9-5Q7 8-9 4Z", "#c4ee8a", 0.75) + line("M-11 5L4-2", tone, 1.4)
    dapple = fill(puff(40 + variant * 8, 38 + variant % 3 * 8, 26, 15, 7, variant), "#eaffb0", 0.1)
    return dapple + _at_spots(
        variant, (clover, frond, frond)[variant % 3], (fallen, "", clover, clover, "", "")[variant]
    )


def _flagstone(variant: int, tone: str) -> str:
    marks = (
        "M60 46h7v9H51V37h25v27H42V28",
        "M0 40H120M52 0V40M76 40V96",
        "M0 50H120M72 0V50M42 50V96",
        "M60 26L84 46L60 66L36 46ZM60 38l10 8-10 8-10-8Z",
    )
    x, y = ((6, 84), (114, 6), (112, 84), (6, 6))[variant]
    moss = fill(puff(x, y, 20, 13, 9), "#8fd088") + dots([(x + 25, y), (x - 26, y + 2)], 3, "#8fd088")
    return place(line(marks[variant], WHITE, 3, 0.25), 1, 2) + line(marks[variant], tone, 3, 0.65) + moss


def _rippled_sand(variant: int, tone: str) -> str:
    ripples = line("M-14-3q7-5 14 0t14 0M-8 6q7-5 14 0t10 1", tone, 2.4, 0.8)
    cockle = fill("M0 6L-8-1Q-8-8 0-8Q8-8 8-1Z", "#fff4ec") + line("M0 4V-6M-1 4L-4-5M1 4L4-5", tone, 1.2)
    grains = dots([(0, 0), (8, 4), (-4, 6)], 2, tone, squash=0.7)
    return _at_spots(variant, ripples, {2: cockle, 5: fill(star(0, 0, 7, 0.45), tone)}.get(variant, grains))


def _planks(variant: int, tone: str) -> str:
    chance = random.Random(variant)
    body = line("M0 31H120M0 60H120", tone, 3) + line("M0 34H120M0 63H120", WHITE, 2, 0.16)
    for y in (17, 46, 75):
        grain = line("M0 0q10-3 20 0t18 0", tone, 1.8, 0.55)
        body += place(grain, chance.uniform(22, 60), y + chance.uniform(-4, 4)) + dots([(11, y), (109, y)], 2, tone)
    return body


def _moon_dust(variant: int, tone: str) -> str:
    crater = fill(ellipse(0, 1.6, 10, 6), WHITE, 0.3) + fill(ellipse(0, 0, 10, 5.6), tone, 0.8)
    specks = dots(scatter(variant, 3, -9, -6, 9, 6), 2, tone, squash=0.7)
    glint = sparkle(0, 0, 0.55, "#eee6ff") + sparkle(9, 6, 0.3, "#eee6ff")
    return _at_spots(variant, crater if variant % 3 else specks, glint if variant in (0, 3) else specks)


def _warm_stone(variant: int, tone: str) -> str:
    seams = "M0 34L26 28L46 44L78 36L92 14L88 0M46 44L42 68L18 78L14 96M42 68L72 78L98 60L78 36M98 60L120 64M72 78V96"
    cracks = line(seams, tone, 5, 0.5) + line(seams, "#ffd9b0", 1.8, 0.8)
    return place(place(cracks, -60, -46), 60, 46, turn=180 * (variant // 2), flip=bool(variant % 2))


def _night_lawn(variant: int, tone: str) -> str:
    tuft = line("M-5 4q0-4-3-7M0 4v-9M5 4q0-4 3-7", tone, 2.6)
    confetti = place(fill(box(-3, -2, 6, 4, 1), "#ffb3c8", 0.8), turn=30) + fill(ellipse(9, 5, 2), "#bff3ee", 0.8)
    extras = {0: confetti, 2: flower(0, 0, 0.45, "#c9e6ff", heart="#fff3b0"), 3: place(confetti, turn=150), 4: ""}
    return _at_spots(variant, tuft, extras.get(variant, place(tuft, scale=0.8)))


def _woven_mat(variant: int, tone: str) -> str:
    strands = "".join(
        f"M{x - 8} {y - 4}h16m-16 8h16" if (x // 24 + y // 20 + variant // 2) % 2 else f"M{x - 5} {y - 6}v12m10-12v12"
        for x in range(24, 100, 24)
        for y in (25, 45, 65)
    )
    return line(strands, tone, 2.4, 0.7) + line(box(8, 8, 104, 75, 8), "#f0c9b4", 2, 0.55)


def _trodden_sand(variant: int, tone: str) -> str:
    prints = place(paw(tone), -7, 4, 0.36, 50) + place(paw(tone), 8, -5, 0.36, 60)
    tuft = line("M-5 4l-2-6M0 4v-9M5 4l2-6", "#a9c860", 2.6)
    grains = dots([(0, 0), (8, 4), (-4, 6)], 2, tone, squash=0.7)
    extras = {1: tuft, 2: flower(0, 0, 0.45, "#ffa9b8", heart=WHITE), 4: tuft}
    return _at_spots(variant, grains if variant % 3 else place(prints, flip=bool(variant)), extras.get(variant, grains))


def _cobbles(variant: int, tone: str) -> str:
    chance, body = random.Random(variant), ""
    for row, y in enumerate((5, 33, 61)):
        for x in range(-14 if row % 2 else 5, 115, 38):
            colour = chance.choice(("#ffffff", "#ffffff", "#fff3c9", tone))
            body += fill(box(x, y, 34, 24, 9), colour, 0.26) + line(box(x, y, 34, 24, 9), tone, 1.8, 0.7)
    return body


_GROUNDS = {
    "beach-main": Ground(("#a5e060", "#8fd454"), ("#7cc24c", "#6db646"), "#74bd4b", _meadow),
    "beach-path": Ground(("#ffe7ab", "#fadc96"), ("#e8c27e", "#e0b570"), "#dcb06c", _sand),
    "jungle-main": Ground(("#7fd98a", "#69cc80"), ("#58bb76", "#4bb06f"), "#47a96c", _moss),
    "jungle-path": Ground(("#d9dcba", "#c9d0ad"), ("#aab898", "#9dad90"), "#7fab80", _flagstone),
    "cove-main": Ground(("#fad5b8", "#f1c4a4"), ("#e3b090", "#d9a384"), "#d29b80", _rippled_sand),
    "cove-path": Ground(("#c79070", "#b98164"), ("#9f6852", "#935d4b"), "#865344", _planks),
    "volcano-main": Ground(("#c6b5f0", "#b5a2e7"), ("#a38fdb", "#9680d2"), "#8d77ca", _moon_dust),
    "volcano-path": Ground(("#eeaec2", "#e49eb8"), ("#cf84a8", "#c479a0"), "#b56f9f", _warm_stone),
    "moon-main": Ground(("#5f9fba", "#5291b0"), ("#4884a6", "#40799d"), "#396e94", _night_lawn),
    "moon-path": Ground(("#c98f8c", "#bd8184"), ("#a66b78", "#9b6272"), "#80566e", _woven_mat),
    "village-main": Ground(("#f7df9e", "#efd188"), ("#e0bd74", "#d8b168"), "#d2a862", _trodden_sand),
    "village-path": Ground(("#a9dfc8", "#98d4be"), ("#7cbfae", "#70b4a5"), "#6aab9c", _cobbles),
}


def _tile(ground: Ground, variant: int) -> Picture:
    top, edge = ground.tops[variant % 2], ground.edges[variant % 2]
    slab = fill(box(-1, -1, WIDTH + 2, HEIGHT + 2), ground.joint) + fill(box(1.5, 1.5, WIDTH - 3, HEIGHT - 3, 13), edge)
    surface = fill(_TOP, top) + line("M14 5H100", WHITE, 2.5, 0.26) + clip(_TOP, ground.detail(variant, edge))
    return Picture(WIDTH, HEIGHT, slab + surface)


def pictures() -> dict[str, Picture]:
    return {
        f"ground/{name}-{variant}": _tile(ground, variant)
        for name, ground in _GROUNDS.items()
        for variant in range(6 if name.endswith("main") else 4)
    }
