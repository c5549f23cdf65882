"""The focus, which is to keys and pads what the pointer is to the mouse. Each scene keeps one of its own."""

import math
from collections.abc import Mapping

from pygame import FRect

from scenes.ui.input import Key, Point

_WAYS = {Key.LEFT: (0, -1), Key.RIGHT: (0, 1), Key.UP: (1, -1), Key.DOWN: (1, 1)}  # axis and sign
_LEVEL = 12  # middles that are closer than this lie in one row or column
_ASIDE, _OFF_CENTRE = 3, 0.25  # what it costs to leave the row, and to lie askew in it

Stops = Mapping[str, FRect]  # where the focus can rest, in the order of drawing


class Focus:
    def __init__(self) -> None:
        self.name: str | None = None
        self._place: Point = (960, 540)
        self._suggested: str | None = None

    def settle(self, stops: Stops, suggested: str | None, fallback: Stops) -> None:
        """Follow a new suggestion. Otherwise stay, or if the stop has gone, take the nearest of `fallback`."""
        if suggested in stops and (suggested != self._suggested or self.name not in stops):
            self.name = suggested
        elif self.name not in stops and fallback:
            self.name = min(fallback, key=lambda name: math.dist(fallback[name].center, self._place))
        self._suggested = suggested
        if self.name and self.name in stops:
            self._place = stops[self.name].center

    def move(self, stops: Stops, key: Key) -> None:
        if not stops:
            return
        if self.name is None or self.name not in stops:
            self.name = min(stops, key=lambda name: math.dist(stops[name].center, self._place))
        else:
            self.name = neighbour(stops, self.name, key)


def neighbour(stops: Stops, name: str, key: Key) -> str:
    """Where a key leads from a stop. At the edge of the screen it leads nowhere."""
    if key in (Key.NEXT, Key.PREVIOUS):
        names = list(stops)
        return names[(names.index(name) + (1 if key == Key.NEXT else -1)) % len(names)]
    (along, sign), start = _WAYS[key], stops[name]
    across, middle, size = 1 - along, start.center, start.size
    costs = {}
    for other, rect in stops.items():
        if (ahead := sign * (rect.center[along] - middle[along])) <= _LEVEL:
            continue
        aside = abs(rect.center[across] - middle[across])
        gap_ahead = ahead - (rect.size[along] + size[along]) / 2
        gap_aside = aside - (rect.size[across] + size[across]) / 2
        if gap_ahead < -_LEVEL < gap_aside:  # beside the start, however its middle falls
            continue
        straight = max(0, gap_ahead) + _OFF_CENTRE * ahead
        costs[other] = straight + _ASIDE * max(0, gap_aside + _LEVEL) + _OFF_CENTRE * aside
    return min(costs, key=costs.__getitem__, default=name)
