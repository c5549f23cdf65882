"""The solo player's cards, and the icons that go with them."""

from sprites.art.cats import barbarian, mage, ranger, rogue
from sprites.art.cats.party import sprites_of
from sprites.art.caverns.cats import cat_head
from sprites.art.caverns.kit import CANDLELIGHT, MINT, PLUM_ROCK, ROSE_ROCK, VELVET, paw_print
from sprites.art.caverns.props import boulder, candles, crystals, glowcaps, hanging_lantern, yarn
from sprites.art.scenery import creatures, sky
from sprites.art.scenery.shapes import ROSE, cord, face, fan, flower, glow, scatter, stand
from sprites.art.svg import Picture, box, ellipse, fill, gradient, line, place, puff, shaded, sparkle, star
from sprites.art.table.kit import PAPER, SILVER, centred, dot, flat, gloss, gold_star, icons, tube
from sprites.palette import BLUE, CREAM, GOLD, GREEN, INK, LEAF, ORANGE, PINK, RED, TEAL, WHITE, WOOD, Material

_CARD = (320, 400)
_ALL = box(-2, -2, 324, 404)


def _cat(sprite: str, x: float, y: float, scale: float, flip: bool = False) -> str:
    """A board sprite, with its feet at (x, y)."""
    return place(place(sprite, -80, -196), x, y, scale, flip=flip)


def _sun(radius: float) -> str:
    rays = shaded(star(0, 0, radius * 1.5, 0.72, 12), ORANGE, depth=1, width=2.5)
    return rays + shaded(ellipse(0, 0, radius), GOLD, depth=radius / 8, width=2.5) + face(0, 0, radius / 26)


def _calendar() -> str:
    page = shaded(box(10, 14, 76, 74, 10), PAPER, fill(box(8, 12, 80, 24), RED.base) + line("M10 36H86", INK, 2.5), 3)
    return page + tube("M30 8V22M66 8V22", SILVER, 5) + place(_sun(14), 48, 61)


def _ladder(top: float, bottom: float, half: float, rungs: int, width: float) -> str:
    step = (bottom - top) / rungs
    bars = "".join(tube(f"M{-half} {top + step * (n + 0.5):.1f}H{half}", WOOD, width * 0.85) for n in range(rungs))
    return bars + tube(f"M{-half} {top}V{bottom}M{half} {top}V{bottom}", WOOD, width)


def _cup(material: Material = GOLD) -> str:
    handles = tube("M27 22C6 18 8 48 31 50M69 22C90 18 88 48 65 50", material, 5)
    stem = shaded("M42 58H54L56 74H40Z", material, depth=2) + shaded(box(28, 73, 40, 16, 5), WOOD, depth=3)
    bowl = shaded("M24 10H72V34Q72 62 48 62T24 34Z", material, gloss("M32 18V34") + paw_print(50, 35, 0.62, WHITE), 5)
    return handles + stem + bowl


def _tag(material: Material, mark: str) -> str:
    return shaded(box(-36, -36, 72, 72, 16), material, fill(box(-28, -28, 56, 56, 10), CREAM.light), 3) + mark


def _sprout() -> str:
    leaves = shaded("M48 44Q20 48 16 18Q46 14 48 44Z", LEAF, depth=3)
    leaves += shaded("M48 36Q50 6 82 8Q82 40 48 36Z", GREEN, depth=3)
    seed = shaded("M48 52Q74 56 72 74Q70 90 48 90T24 74Q22 56 48 52Z", WOOD, face(48, 71, 0.8), 4)
    return cord("M48 56V34", LEAF.base, 4) + leaves + seed


def _daily() -> str:
    body = gradient(_ALL, "#58b9f7", "#ffe9b0") + place(
        fan(fill("M0 0L-26-420H26Z", WHITE, 0.2), range(0, 360, 30)), 160, 110
    )
    body += glow(160, 110, 130, "#fffbd0", 0.9) + place(_sun(48), 160, 104)
    body += stand(sky.cloud(1), 30, 150, 0.4) + stand(sky.cloud(2), 300, 90, 0.34)
    body += fill("".join(puff(x, 250, 44, 30, 9, x) for x in range(0, 360, 60)), "#5cc48e")
    hill = "M130 320Q128 240 158 216L156 168L198 194Q230 184 262 194L304 168L302 216Q334 240 332 320Z"
    mouth = flat("M192 320Q190 250 230 250T268 320Z", "#4a2a58", 3) + glow(230, 300, 44, CANDLELIGHT, 0.9)
    body += shaded(hill, PLUM_ROCK, mouth + line("M186 228q10 9 20 0M254 228q10 9 20 0", INK, 4), 8)
    lawn = "M-10 300Q120 280 330 312V410H-10Z"
    body += line(lawn, "#5ca448", 6) + gradient(lawn, "#aee566", "#7cc84c")
    body += gradient("M200 306Q190 350 110 404H250Q270 350 260 308Z", "#ffe9a8", "#f2c484")
    body += "".join(flower(x, y, 0.7, WHITE) for x, y in ((20, 330), (294, 350), (276, 384), (16, 386)))
    return body + _cat(sprites_of(ranger.dress())["walk"], 100, 378, 1.08)


def _words() -> str:
    body = gradient(_ALL, "#33277f", "#d678c8")
    body += "".join(sparkle(x, y, 0.3 + x % 3 * 0.16) for x, y in scatter(4, 30, 6, 6, 314, 290))
    floor = "M-10 330Q160 300 330 330V410H-10Z"
    body += line(floor, "#4c3380", 6) + gradient(floor, "#9a7ad8", "#6c4cb0") + glow(160, 170, 170, "#ffe6ff", 0.45)
    body += line("M196 250Q60 210 62 130Q90 60 160 70Q240 64 260 130", WHITE, 16, 0.18)
    marks = (
        (TEAL, stand(creatures.pictures()["props/frog"], 0, 24, 0.62), 60, 128, -14),
        (PINK, gold_star(0, 1, 25), 160, 70, 3),
        (ORANGE, place(yarn(), -4, 21, 0.82), 260, 128, 14),
    )
    for material, mark, x, y, turn in marks:
        body += glow(x, y, 74, "#fff6c0", 0.7) + place(_tag(material, mark), x, y, 1.12, turn)
    body += place(glowcaps(), 36, 366, 0.8) + place(crystals(ROSE), 286, 366, 0.85)
    return body + _cat(sprites_of(mage.dress())["cheer"], 160, 382, 1.08)


def _climb() -> str:
    body = gradient(_ALL, "#ffb067", "#5a3277") + glow(200, 50, 150, "#fff6c0", 0.95)
    body += shaded("M-10-10H40Q66 70 34 130Q70 220 30 290L50 410H-10Z", PLUM_ROCK, depth=7)
    body += shaded("M330 84H160Q140 92 156 116Q230 130 262 190Q250 280 284 330L270 410H330Z", ROSE_ROCK, depth=8)
    body += centred(_cup(), 236, 50, 0.9) + sparkle(184, 30, 1.1) + sparkle(292, 44, 0.8)
    floor = "M-10 356Q160 336 330 356V410H-10Z"
    body += shaded(floor, PLUM_ROCK, depth=-4) + place(_ladder(-300, 0, 30, 7, 9), 130, 378, turn=10)
    body += hanging_lantern(64, -2, 0.8, 40) + place(crystals(MINT), 280, 384, 0.9) + place(boulder(ROSE_ROCK), 24, 396)
    return body + _cat(sprites_of(barbarian.dress())["cheer"], 140, 318, 0.95)


def _trophies() -> str:
    body = gradient(_ALL, "#1d7f96", "#3cc2b4")
    body += "".join(fill(box(x, -2, 20, 330), WHITE, 0.07) for x in range(10, 320, 40)) + glow(
        160, 90, 150, "#fff6c0", 0.5
    )
    body += centred(_cup(SILVER), 64, 110, 0.8) + centred(_cup(), 160, 92, 1.2) + centred(_cup(ORANGE), 256, 114, 0.7)
    body += shaded(box(14, 142, 292, 16, 6), WOOD, depth=4) + sparkle(206, 36, 1) + sparkle(104, 60, 0.7)
    body += cord("M14 164Q160 204 306 164", CREAM.base, 1.5)
    for x, y, paint in ((50, 173, RED), (104, 181, GOLD), (160, 184, BLUE), (216, 181, PINK), (270, 173, GREEN)):
        body += place(shaded("M-15 0H15L0 28Z", paint, depth=2, width=2), x, y, turn=(160 - x) / 10)
    body += shaded(box(-10, 326, 340, 90), WOOD, line("M-10 352H330M-10 380H330", WOOD.shade, 2), -3)
    body += shaded(ellipse(160, 368, 124, 26), VELVET, line(ellipse(160, 367, 108, 19), GOLD.base, 2.5), 2)
    body += place(candles(), 274, 346, 0.8) + place(yarn(), 46, 376, 0.9)
    return body + _cat(sprites_of(rogue.dress())["idle"], 156, 378, 1.02)


def pictures() -> dict[str, Picture]:
    cards = {"daily": _daily, "words": _words, "ladder": _climb, "runs": _trophies}
    lone = shaded(ellipse(48, 48, 43), TEAL, dot(48, 48, 35, TEAL.light, 0.6), 3) + place(cat_head(), 48, 53, 0.82)
    ladder = place(_ladder(-38, 42, 19, 4, 7), 44, 48, turn=10) + gold_star(73, 22, 19, 12)
    drawn = {"solo": lone, "daily": _calendar(), "seed": _sprout(), "ladder": ladder, "cup": _cup()}
    return {f"solo/{name}": Picture(*_CARD, view()) for name, view in cards.items()} | icons(drawn)
