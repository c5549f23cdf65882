"""The card that leads to the raid for one."""

from sprites.art.figures import heroes
from sprites.art.raiders import cast
from sprites.art.scenery import sky, village
from sprites.art.scenery.shapes import glow, scallops, stand
from sprites.art.svg import Picture, box, gradient, line
from sprites.palette import WHITE


def pictures() -> dict[str, Picture]:
    hero, raider = heroes.pictures(), cast.pictures()
    body = gradient(box(-2, -2, 324, 170), "#ff9f80", "#fff0b8") + glow(70, 130, 110, "#fffbd0", 0.9)
    body += stand(sky.cloud(2), 60, 56, 0.4) + gradient(box(-2, 150, 324, 110), "#27b4e0", "#6fe8e4")
    body += line("".join(scallops(x, y, 2, 9, 4) for x, y in ((14, 170), (90, 196), (266, 200))), WHITE, 2, 0.6)
    shore = "M-10 232Q120 210 330 228V410H-10Z"
    body += stand(village.raider_ship(), 216, 180, 0.7)
    body += line(shore, WHITE, 10) + gradient(shore, "#ffedbd", "#ffd890")
    body += stand(raider["raiders/monkey-cheer"], 62, 266, 0.62) + stand(raider["raiders/walrus-cheer"], 160, 280, 0.76)
    body += stand(hero["heroes/panda-attack"], 82, 414, 0.86) + stand(hero["heroes/warrior-cheer"], 244, 414, 0.86)
    return {"solo/raid": Picture(320, 400, body)}
