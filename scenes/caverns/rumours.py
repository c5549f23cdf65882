"""Rumours as they float over their squares, arrive and fade (X8)."""

from math import ceil

from pygame import FRect

from game.caverns import rumours
from game.caverns.cards import Place
from game.caverns.dungeon import Dungeon
from game.language import _
from scenes.caverns.ground import Ground
from scenes.ui.canvas import remembered
from scenes.ui.layout import FOOT, REST, around, columns, inset, place, point_in, rows
from scenes.ui.tween import Clock, clamp, ease, mix, overshoot, wave
from scenes.ui.widgets import Ui
from sprites.palette import CREAM, GOLD, INK, RED, SOFT_INK

_ARRIVAL_SECONDS, _FADING_SECONDS = 1.3, 1.1
_SIZE, _ARRIVING_SIZE = 1.0, 2.0  # in the heights of a square
_MIDDLE = (0.42, 0.38)  # clear of the cost of going there
_URGENT = 2  # turns
_DOTS_ACROSS = 8  # at most


class RumourView:
    """Play does not wait for a rumour to arrive or to fade."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._heard: dict[int, float] = {}  # when, by square
        self._faded: dict[int, tuple[Place, float]] = {}

    @property
    def active(self) -> bool:
        arriving = any(self._progress(since, _ARRIVAL_SECONDS) < 1 for since in self._heard.values())
        return arriving or any(self._progress(since, _FADING_SECONDS) < 1 for _place, since in self._faded.values())

    def arrive(self, square: int) -> None:
        self._heard[square] = self._clock.now

    def fade(self, square: int, faded: Place) -> None:
        self._faded[square] = faded, self._clock.now

    def _progress(self, since: float, seconds: float) -> float:
        return clamp((self._clock.now - since) / seconds)

    def draw(self, ui: Ui, ground: Ground, shown: Dungeon, turning: int | None) -> None:
        """One whose tile is `turning`, or has been turned, is hidden."""
        for square, (faded, since) in self._faded.items():
            if square in shown.face_down and (t := self._progress(since, _FADING_SECONDS)) < 1:
                cell = ground.cell(square)
                at = point_in(cell, (_MIDDLE[0], _MIDDLE[1] - 0.6 * t * (not ui.calm)))
                ui.icon(f"rumours/{faded.id}", at, _SIZE * _side(cell), grey=True, opacity=clamp(2 - 2 * t))
        for rumour in (it for it in shown.rumours if it.square != turning and not shown.tiles[it.square]):
            cell, it = ground.cell(rumour.square), rumours.place(shown.setup, rumour)
            t = self._progress(self._heard.get(rumour.square, -_ARRIVAL_SECONDS), _ARRIVAL_SECONDS)
            if t < 1:
                ui.say([_("A rumour!"), _(it.name)])
            if t < 1 and not ui.calm:
                _draw_arrival(ui, cell, it, t)
            else:
                _draw_floating(ui, cell, it, rumours.turns_left(shown, rumour), rumour.square / 7)


def _side(cell: FRect) -> float:
    return min(cell.height, cell.width * 0.8)


def _draw_arrival(ui: Ui, cell: FRect, it: Place, t: float) -> None:
    """It swells to twice its size, and settles."""
    height, settled = _ARRIVING_SIZE * _side(cell), ease(clamp(4 * t - 3))
    pop = mix(overshoot(clamp(0.1 + 4 * t)), _SIZE / _ARRIVING_SIZE, settled)
    at = point_in(cell, _MIDDLE)
    ui.icon("effects/card-rays", at, 1.8 * height, opacity=round(min(4 * t, 1 - settled), 1))
    ui.icon(f"rumours/{it.id}", at, height, pop=round(pop, 2))


def _draw_floating(ui: Ui, cell: FRect, it: Place, left: int | None, phase: float) -> None:
    urgent = left is not None and left <= _URGENT
    bob = 0.03 * wave(ui.time, 0.6 if urgent else 2.2, phase)
    ui.icon("effects/card-rays", point_in(cell, _MIDDLE), 1.7 * _side(cell))
    ui.icon(f"rumours/{it.id}", point_in(cell, (_MIDDLE[0], _MIDDLE[1] + bob)), _SIZE * _side(cell))
    if left is not None:
        _draw_turns(ui, cell, left, max(left, it.lasts))


@remembered
def _draw_turns(ui: Ui, cell: FRect, left: int, lasts: int) -> None:
    """A dot for each turn, which goes dark once that turn is over."""
    down = ceil(lasts / _DOTS_ACROSS)
    across = ceil(lasts / down)
    step = min(cell.width * 0.72 / across, cell.height * 0.28 / down, cell.height * 0.13)
    glass = cell.height * 0.26
    tag = place(inset(cell, 0, cell.height / 16), across * step + glass, (down + 0.4) * step, FOOT)
    ui.pill(tag.inflate(4, 4), CREAM.light if left > _URGENT else RED.light)
    ui.pill(tag, INK)
    picture, dots, _end = columns(tag, 0.7 * glass, across * step, REST, gap=0)
    ui.icon("hourglass", picture.move(-glass / 8, 0).center, glass)
    spots = [spot for line in rows(dots, *[step] * down, gap=0) for spot in columns(line, *[step] * across, gap=0)]
    for n, spot in enumerate(spots[:lasts]):
        colour, size = (SOFT_INK, 0.4) if n >= left else (GOLD.base if left > _URGENT else RED.light, 0.8)
        ui.pill(around(spot.center, size * step, size * step), colour)
