"""A little side view of each island, with clear ground in front for figures to stand on."""

from sprites.art.scenery import creatures, festival, landmarks, plants, rocks, sky, village
from sprites.art.scenery.shapes import cord, dots, face, flower, glow, paw, scallops, scatter, shell, stand, starfish
from sprites.art.svg import Picture, box, ellipse, fill, gradient, line, place, puff, sparkle
from sprites.palette import CREAM, INK, PINK, PURPLE, RED, WHITE

_SHORE = "M-10 162Q60 146 150 156T370 150V250H-10Z"


def _backdrop(top: str, bottom: str) -> str:
    return gradient(box(-2, -2, 364, 150), top, bottom)


def _sea(top: str, bottom: str) -> str:
    waves = "".join(scallops(x, y, 2, 9, 4) for x, y in ((20, 128), (110, 136), (170, 124), (240, 138), (310, 126)))
    return gradient(box(-2, 114, 364, 60), top, bottom) + line(waves, WHITE, 1.8, 0.55)


def _ground(foam: str, top: str, bottom: str, specks: str) -> str:
    grains = dots(scatter(1, 26, 6, 170, 354, 236), 2.4, specks, 0.7, squash=0.6)
    return line(_SHORE, foam, 10) + gradient(_SHORE, top, bottom) + grains


def _beach() -> str:
    body = _backdrop("#4fb8f5", "#e0f8ff") + glow(176, 40, 52, "#fffbd0", 0.9) + fill(ellipse(176, 40, 21), "#ffec70")
    body += stand(sky.cloud(1), 250, 62, 0.36) + stand(sky.cloud(2), 128, 88, 0.36) + _sea("#27b4e0", "#6fe8e4")
    body += stand(landmarks.boat(), 200, 140, 0.26) + _ground(WHITE, "#ffedbd", "#ffe0a0", "#e0b570")
    meadow = "M-10 196Q70 176 180 186T370 182V250H-10Z"
    body += line(meadow, "#6db646", 5) + gradient(meadow, "#aee566", "#86cf50")
    body += (
        stand(landmarks.hut(), 304, 176, 0.66) + stand(plants.palm(), 50, 186, 0.62) + starfish(130, 169, 10, RED, 0.5)
    )
    return body + "".join(flower(x, y, 0.55, WHITE) for x, y in ((22, 220), (44, 230), (326, 214), (342, 228)))


def _jungle() -> str:
    body = _backdrop("#7fdcd0", "#f0ffd0") + fill(
        "M-10 120Q40 20 100 70Q150 10 220 64Q300 10 370 100V150H-10Z", "#8fdcae"
    )
    for colour, y, first in (("#5cc48e", 104, 0), ("#35a674", 122, 26)):
        body += fill("".join(puff(x, y + x % 3 * 4, 32, 22, 9, x) for x in range(first, 400, 52)), colour)
    body += gradient(box(-2, 134, 364, 40), "#1fbf9c", "#8ff0c8") + _ground("#e4fff0", "#8fe090", "#55bd74", "#3fa468")
    body += stand(landmarks.temple(), 176, 170, 0.82) + stand(plants.jungle_tree(), 36, 184, 0.7)
    body += stand(plants.big_leaves(), 346, 178, 0.85) + stand(creatures.parrot(), 304, 184, 0.72)
    return body + stand(plants.jungle_flower(), 14, 250, 0.6) + stand(plants.fern(), 346, 252, 0.8)


def _cove() -> str:
    body = _backdrop("#f5809a", "#ffe29a") + glow(204, 108, 84, "#fff6c0", 0.9) + fill(ellipse(204, 108, 30), "#fff8d0")
    body += line("M20 34h70M50 46h64M220 30h50", "#ffd0c0", 8, 0.6) + sky.distant_birds(176, 54, "#8a3f66")
    body += _sea("#f79a9c", "#6a8ce6") + line("M180 119h48M188 127h32M194 135h20M199 143h10", "#fff4c4", 3.4)
    body += _ground("#fff6e6", "#ffcd94", "#f7c4a8", "#dc9468")
    body += stand(landmarks.wreck(), 84, 176, 0.8) + stand(landmarks.lighthouse(), 310, 178, 0.64)
    return (
        body
        + stand(landmarks.barrels(), 340, 206, 0.55)
        + shell(24, 218, -14, PINK, 0.8)
        + starfish(330, 224, 8, PURPLE, 0.7)
    )


def _volcano() -> str:
    stars = "".join(sparkle(x, y, 0.25 + x % 3 * 0.1) for x, y in scatter(9, 16, 6, 6, 354, 84))
    body = _backdrop("#40308f", "#f59ac8") + stars + stand(sky.full_moon(), 282, 134, 0.64) + _sea("#6a55cc", "#62a8ec")
    body += _ground("#c4f8ff", "#a48fdc", "#c6b5f0", "#8d77ca") + stand(rocks.volcano(), 140, 174, 1.0)
    body += stand(rocks.pictures()["props/crystals-blue"], 326, 196, 0.75) + stand(plants.mushrooms(), 26, 204, 0.65)
    return body + place(stand(creatures.pictures()["props/butterfly-pink"], 0, 0, 0.5), 44, 96, turn=-14)


def _moon() -> str:
    stars = "".join(sparkle(x, y, 0.22 + x % 3 * 0.08) for x, y in scatter(5, 18, 6, 30, 354, 104))
    body = (
        _backdrop("#17306e", "#3f9fc4")
        + stars
        + fill(ellipse(190, 78, 52), "#cdeeff", 0.14)
        + fill(ellipse(190, 78, 42), "#cdeeff", 0.2)
    )
    body += fill(ellipse(190, 78, 33), "#fff3b8") + dots([(174, 60), (211, 92)], 4.5, "#f5d98a") + face(190, 77, 0.62)
    body += stand(festival.firework(), 296, 104, 0.44) + _sea("#1f5f9e", "#3d86c9")
    body += line("M168 120h44M176 128h28M182 136h16", "#fff3b8", 3.4) + _ground(
        "#cdeeff", "#4884a6", "#5f9fba", "#396e94"
    )
    ring = ellipse(180, 206, 132, 27)
    body += (
        fill(ring, "#ffe98f") + cord(ring, CREAM.base, 5) + f'<g stroke-dasharray="8 18">{line(ring, RED.base, 5)}</g>'
    )
    body += (
        stand(festival.tent(), 62, 180, 0.62)
        + stand(festival.gong(), 290, 180, 0.62)
        + stand(festival.drums(), 336, 204, 0.66)
    )
    return body + festival.garland(-6, 180, 2, 10, 4, 0.72) + festival.garland(180, 366, 2, 10, 4, 0.72)


def _village() -> str:
    body = (
        _backdrop("#5fd0f5", "#fffbd8")
        + fill(ellipse(130, 34, 28), "#fffbd0", 0.5)
        + fill(ellipse(130, 34, 19), "#ffec70")
    )
    body += stand(sky.cloud(2), 250, 50, 0.4) + sky.distant_birds(186, 62, INK) + _sea("#14b8d4", "#8ff7e4")
    body += stand(village.raider_ship(), 222, 122, 0.24) + stand(village.raider_ship(), 178, 130, 0.36)
    body += stand(village.stilt_huts(), 306, 150, 0.56) + _ground(WHITE, "#fff0c4", "#f3d892", "#d8b168")
    body += fill("M-10 170Q60 160 130 172Q90 196-10 204Z", "#8fd868") + stand(village.lookout(), 26, 176, 0.78)
    body += stand(village.blue_hut(), 108, 178, 0.66) + stand(village.pink_hut(), 58, 196, 0.8)
    prints = "".join(place(paw("#d8b168"), 130 + 26 * n, 222 - 5 * n + n % 2 * 9, 0.4, 80) for n in range(6))
    return body + prints + stand(village.pet_bowl(), 328, 226, 0.66) + flower(18, 222, 0.6, "#ff8fb0")


def pictures() -> dict[str, Picture]:
    views = {"beach": _beach, "jungle": _jungle, "cove": _cove, "volcano": _volcano, "moon": _moon, "village": _village}
    return {f"postcards/{name}": Picture(360, 240, view()) for name, view in views.items()}
