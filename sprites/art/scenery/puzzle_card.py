"""The card that leads to the island puzzles."""

from sprites.art.figures import heroes
from sprites.art.scenery import plants, sky
from sprites.art.scenery.shapes import glow, scallops, stand, starfish
from sprites.art.svg import Picture, box, gradient, line, sparkle
from sprites.art.table import aids
from sprites.art.table.kit import centred
from sprites.palette import RED, WHITE


def pictures() -> dict[str, Picture]:
    body = gradient(box(-2, -2, 324, 270), "#4fb8f5", "#e0f8ff") + stand(sky.cloud(1), 60, 70, 0.4)
    waves = "".join(scallops(x, y, 2, 9, 4) for x, y in ((14, 256), (110, 270), (250, 260)))
    body += gradient(box(-2, 238, 324, 70), "#27b4e0", "#6fe8e4") + line(waves, WHITE, 2, 0.6)
    shore = "M-10 300Q120 278 330 296V410H-10Z"
    body += line(shore, WHITE, 10) + gradient(shore, "#ffedbd", "#ffd890") + stand(plants.palm(), 284, 326, 0.72)
    body += glow(170, 96, 120, "#fffbd0", 0.95) + centred(aids.pictures()["icons/puzzle"].body, 168, 88, 1.45)
    body += sparkle(84, 132, 1.1) + sparkle(256, 44, 0.9) + starfish(270, 372, 12, RED, 0.7)
    return {"solo/puzzles": Picture(320, 400, body + stand(heroes.pictures()["heroes/warrior-cheer"], 130, 406, 1.08))}
