"""Bunting and balloons, for the screens that are a party."""

from pygame import FRect

from scenes.parts.effects import CONFETTI_SECONDS
from scenes.ui import shapes
from scenes.ui.layout import REST, TOP, around, columns, place
from scenes.ui.tween import mix, wave
from scenes.ui.widgets import Ui
from sprites.cache import size_of
from sprites.palette import BLUE, GOLD, GREEN, PINK, PURPLE, RED

_COLOURS = (RED, GOLD, BLUE, PINK, GREEN, PURPLE)
_BALLOONS = 10


def draw_bunting(ui: Ui, area: FRect) -> None:
    """Along the top of the area."""
    width, height = size_of("party/bunting")
    for swag in columns(place(area, area.width, height, TOP), *[REST] * max(1, round(area.width / width)), gap=0):
        ui.cover("party/bunting", swag)


def draw_balloons(ui: Ui, age: float) -> None:
    """They rise along both sides of the window, and stay there."""
    bounds, (width, height) = ui.bounds, size_of("party/balloon")
    for n in range(_BALLOONS):
        # Steps of an irrational size scatter them evenly without any randomness.
        inwards, rest = 0.03 + 0.11 * (n * 0.7549 % 1), 0.24 + 0.5 * n / _BALLOONS
        risen = 1 if ui.calm else 1 - (1 - min(1, age * (2 + n % 3) / CONFETTI_SECONDS)) ** 3
        x = bounds.x + bounds.width * (inwards if n % 2 else 1 - inwards)
        y = mix(bounds.bottom + height, bounds.y + bounds.height * rest, risen) + 8 * wave(ui.time, 4, n / 3)
        _draw_tinted(ui, "party/balloon", around((x, y), width, height), _COLOURS[n % len(_COLOURS)].base)


def _draw_tinted(ui: Ui, picture: str, rect: FRect, colour: str) -> None:
    """A grey picture in a colour."""
    size = ui.pixels(rect.width), ui.pixels(rect.height)
    image = ui.made_of(picture, size, colour, lambda grey: shapes.tinted(grey, colour))
    ui.put(image, rect.center)
