"""A round window on the sky for each omen."""

from sprites.art.cards.kit import WATER, bolt, drop, fish
from sprites.art.caverns.cats import cat_head
from sprites.art.caverns.counters import grump
from sprites.art.caverns.kit import CAT_HEAD, FISH, stitches
from sprites.art.caverns.symbols import monster
from sprites.art.emblems.kit import CRESCENT, bowl, cat_eyes, cloud, lit_candle, rush, sun, tag
from sprites.art.scenery.shapes import NAVY, cord, dots, eye, face, fan, leaf, scatter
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
    puff,
    shaded,
    silhouette,
    sparkle,
    star,
)
from sprites.art.table.kit import NIGHT, blush, centred, dot, flat, gloss, tube
from sprites.palette import BLUE, CREAM, GOLD, GREEN, INK, LEAF, ORANGE, PINK, PURPLE, RED, TEAL, WHITE, WOOD, Material

_WINDOW = ellipse(0, 0, 68)
_MOON = Material("#fffdf0", "#fff3b8", "#ecd088")
_SLATE = Material("#a9b1d2", "#7a81ac", "#555a86")
_DUSK = Material("#4d4494", "#3a3277", "#2f2860")


def _sky(top: str, bottom: str, stars: int = 0) -> str:
    """`stars` seeds the stars, if there are any."""
    spots = list(scatter(stars, 16, -62, -62, 62, 24)) if stars else []
    return gradient(_WINDOW, top, bottom) + "".join(
        dot(x, y, 1.1, WHITE, 0.8) if n % 3 else sparkle(x, y, 0.45, GOLD.light) for n, (x, y) in enumerate(spots)
    )


def _hills(far: Material, near: Material) -> str:
    back = shaded("M-80 44Q-40 18 0 38T80 28V90H-80Z", far, depth=0, width=2.2)
    return back + shaded("M-80 56Q-20 36 30 48T80 50V90H-80Z", near, depth=0, width=2.2)


def _halo(x: float, y: float, radius: float, colour: str) -> str:
    return dot(x, y, radius + 18, colour, 0.14) + dot(x, y, radius + 9, colour, 0.22)


def _flood() -> str:
    def waves(left: int, y: int, paint: Material) -> str:
        return shaded(f"M{left} {y}" + "q14 14 28 0" * 6 + f"V90H{left}Z", paint, depth=0, width=2.6)

    rain = line(
        "".join(f"M{x} {y}l-4 10" for x, y in ((-48, -20), (-34, -8), (-54, 0), (46, -24), (28, -22))), WHITE, 2.6
    )
    tub = shaded("M-27 0H27L21 26H-21Z", WOOD, line("M-9 0v26M9 0v26", WOOD.shade, 2), 3) + tube("M-28 0H28", WOOD, 4)
    sailor = place(place(cat_head(weight=4.4), 0, -14, 0.58) + tub, -8, 9, 1, -9)
    sky = _sky("#7f9fd8", "#cdeeff") + rain + cloud(28, -30, 0.66, _SLATE) + cloud(-18, -32, 0.78, _SLATE)
    return (
        sky
        + waves(-90, 14, WATER)
        + sailor
        + fish(42, 4, 0.44, 120, ORANGE)
        + waves(-78, 28, BLUE)
        + waves(-92, 47, NAVY._replace(light=BLUE.shade))
    )


def _full_moon() -> str:
    craters = dots([(-19, -33), (25, -24)], 6, _MOON.shade, 0.7) + dots(
        [(4, -41), (-28, -12), (12, 17)], 3.6, _MOON.shade, 0.7
    )
    moon = _halo(0, -11, 41, _MOON.base) + shaded(ellipse(0, -11, 41), _MOON, craters) + face(0, -13, 0.95)
    watcher = fill("M-12 22Q-14 0 0 0T12 22Z", NIGHT) + place(fill(CAT_HEAD, NIGHT), 0, -4, 0.32)
    watcher += line("M8 19q16 2 12-14", NIGHT, 4)
    return _sky("#332c80", "#7a64d0", 3) + moon + _hills(NAVY, _DUSK) + place(watcher, -22, 27)


def _market_day() -> str:
    flags = "".join(
        place(flat("M-8 0H8L0 16Z", paint.base, 2), x, -38 - x * x / 190, turn=-x / 2)
        for x, paint in zip(range(-40, 41, 20), (PINK, GOLD, GREEN, ORANGE, PURPLE), strict=True)
    )

    def tent(x: float, y: float, scale: float, paint: Material) -> str:
        stripes = fill("M0-32L-22 4H-8ZM0-32L8 4H22Z", CREAM.light)
        walls = shaded(box(-28, -2, 56, 34), CREAM, flat("M-13 34Q-4 20 0 4Q4 20 13 34Z", paint.shade), 2)
        return place(
            walls + shaded("M0-30Q14-12 35-3Q36 5 28 4H-28Q-36 5-35-3Q-14-12 0-30Z", paint, stripes, 2), x, y, scale
        )

    tents = tent(-42, 16, 0.7, TEAL) + tent(44, 16, 0.7, PURPLE) + tent(-2, 12, 1.05, RED)
    label = tag(20, 44, 0.66, -14, flat(FISH, BLUE.base, 2.4), GOLD)
    return _sky("#6cc4ff", "#fff4c8") + _hills(LEAF, GREEN) + line("M-60-57Q0-19 60-57", INK, 2) + flags + tents + label


def _long_night() -> str:
    sleeper = shaded("M6-42A42 42 0 1 0 40 16A33 33 0 0 1 6-42Z", _MOON, depth=4)
    sleeper += line("M-30-2q6 7 13 1M-17 20q7 5 13 0", INK, 2.8) + blush(-27, 11)
    cap = shaded("M-27-31Q-8-62 22-50Q34-44 36-28Q22-42 12-38Z", BLUE, line("M-10-54l12 18M10-56l4 18", WHITE, 4), 2)
    cap += cord("M-27-29Q-10-40 10-38", WHITE, 5) + flat(ellipse(36, -26, 6), WHITE)
    stub = _halo(36, 30, 3, GOLD.light) + lit_candle(36, 50, 13, 0.8)
    return _sky("#1f1850", "#443a94", 8) + _hills(_DUSK, _DUSK) + place(sleeper + cap, -8, -2, 0.98) + stub


def _heatwave() -> str:
    shades = mirrored(flat("M-25-9H-3Q-2 7-14 7T-25-9Z", INK) + gloss("M-20-4l4-1", 2.4), 0) + line("M-4-7h8")
    panting = flat("M-9 13Q0 15 9 13Q7 23 0 23T-9 13Z", "#8c2747", 2.2) + flat("M-4 19h8q1 9-4 9t-4-9Z", "#ff8a9b", 1.8)
    cactus = cord("M0 0V-30M0-10Q-11-9-11-21M0-14Q10-13 10-24", GREEN.base, 6)
    dunes = _hills(ORANGE, GOLD) + line("M-10 58q5-4 10 0t10 0 10 0", GOLD.shade, 2.4)
    return (
        _sky("#ff6a55", "#ffdf7a")
        + _halo(0, -12, 44, WHITE)
        + dunes
        + sun(2, -12, 52, shades + panting)
        + place(cactus, -37, 52, 0.85)
        + drop(34, -30, 0.75, 24)
    )


def _restless_night() -> str:
    moon = _halo(32, -38, 8, _MOON.base) + place(shaded(CRESCENT, _MOON, depth=2, width=2.6), 32, -38, 0.85)
    bushes = cloud(-38, 54, 1.1, _DUSK) + cloud(40, 56, 1.1, _DUSK) + cloud(0, 78, 1.1, _DUSK)
    eyes = cat_eyes(-38, 34, 0.6) + cat_eyes(38, 36, 0.56, GREEN.light) + cat_eyes(0, 56, 0.5, PINK.light)
    return _sky("#46288a", "#d86aa8", 5) + moon + centred(monster(), -8, 2, 0.8, -10) + bushes + eyes


def _gale() -> str:
    cheeks = line("M-20-22l10 4M4-19l9-5", INK, 3) + eye(-12, -13, 0.6) + eye(8, -14, 0.6) + blush(-18, -5)
    blower = place(cloud(0, 4, 1.1) + cheeks + flat(ellipse(17, -5, 4, 4.5), "#8c2747", 2), -26, -14)
    gusts = rush("M16-22H42a9 9 0 1 0-9-10M14-10H50a8 8 0 1 1-7 11M-44 8H8a8 8 0 1 1-7 11", WHITE, 3.6)
    tree = tube("M0 0Q2-16 16-24", WOOD, 6) + shaded(puff(22, -25, 16, 10, 8), LEAF, depth=3, width=2.4)
    leaves = place(leaf(16, 7, ORANGE), -34, 28, turn=70) + place(leaf(15, 7, GOLD), 8, -48, turn=100)
    return _sky("#3fb8c8", "#d8fff0") + _hills(TEAL, GREEN) + gusts + blower + place(tree, 12, 54) + leaves


def _thunderstorm() -> str:
    rain = line("".join(f"M{x} {y}l-5 13" for x, y in scatter(4, 22, -60, -10, 64, 40)), BLUE.light, 2.2, 0.8)
    clouds = cloud(-44, -22, 0.8, NAVY) + cloud(46, -20, 0.8, NAVY) + cloud(0, 0, 1.42, _SLATE) + grump(0, -26, 0.74)
    bolts = _halo(0, 26, 14, GOLD.light) + bolt(2, 24, 1.4, 6) + bolt(-38, 6, 0.66, 20) + bolt(42, 8, 0.66, -10)
    return _sky("#4a4c94", "#a4b0e8") + rain + _hills(NAVY, _DUSK) + bolts + clouds


def _eclipse() -> str:
    corona = (
        fill(star(0, -8, 58, 0.7, 16), ORANGE.base) + fill(star(0, -8, 49, 0.8, 16), GOLD.light) + dot(0, -8, 40, WHITE)
    )
    moon = shaded(ellipse(-2, -7, 36), Material(PURPLE.base, PURPLE.shade, _DUSK.base), depth=4) + grump(-2, -9, 0.8)
    return _sky("#2c1a3c", "#b0487c", 11) + corona + moon + sparkle(30, -32, 2) + _hills(_DUSK, _DUSK)


def _empty_bowls() -> str:
    dream = place(
        fill(FISH, WHITE, 0.75) + stitches(FISH, PURPLE.shade, 1.3, dash=3) + dot(-11, -1, 1.5, PURPLE.shade),
        8,
        -42,
        1.6,
        6,
    )
    glum = mirrored(eye(-17, 5, 1.3) + line("M-27-6L-11-12", INK, 3), 0)
    bowls = bowl(-42, 36, 0.46, TEAL, -8) + bowl(42, 36, 0.46, PINK, 8) + bowl(0, 44, 0.74, BLUE)
    return (
        _sky("#a88ae8", "#ffd2b8")
        + dream
        + _hills(ORANGE, WOOD)
        + place(cat_head(eyes=glum, weight=3.8), 0, 9, 0.76)
        + bowls
    )


def _framed(scene: str) -> Picture:
    studs = fan(sparkle(0, -72, 0.36, CREAM.light), range(0, 360, 30))
    rim = silhouette(shaded(ellipse(0, 0, 76), GOLD, depth=3), extra=1.2) + studs
    return Picture(160, 160, place(rim + clip(_WINDOW, scene) + line(_WINDOW), 80, 80))


def pictures() -> dict[str, Picture]:
    scenes = {
        "flood": _flood,
        "full-moon": _full_moon,
        "market-day": _market_day,
        "long-night": _long_night,
        "heatwave": _heatwave,
        "restless-night": _restless_night,
        "gale": _gale,
        "thunderstorm": _thunderstorm,
        "eclipse": _eclipse,
        "empty-bowls": _empty_bowls,
    }
    return {f"omens/{name}": _framed(draw()) for name, draw in scenes.items()}
