"""What the animations of a rumble or a raid work with, at the table or in the notebook."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from game.grid import Offset
from scenes.island.masters.timeline import Timeline
from scenes.island.masters.view import BoutView, Prop
from scenes.parts.effects import Effects
from scenes.parts.figure import Figure
from scenes.ui.input import Point
from scenes.ui.tween import Clock
from sprites.bank import Effect


def angle_of(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


@dataclass
class Tools:
    view: BoutView
    clock: Clock
    effects: Effects
    play: Callable[[Effect], None]
    calm: Callable[[], bool]  # whether Less motion is on
    timeline: Timeline = field(default_factory=Timeline)

    def take(self, piece: int) -> Figure:
        """For a new movement, which cuts short a flinch or a recovery."""
        self.timeline.cut(piece)
        figure = self.view.figures[piece]
        figure.rest()
        return figure

    def feet(self, square: int) -> Point:
        return self.view.layout.feet(square)

    def shifted(self, at: Point, squares: Point | Offset) -> Point:
        cell = self.view.layout.cell(0)
        return at[0] + squares[0] * cell.width, at[1] + squares[1] * cell.height

    def above(self, at: Point, squares: float = 0.4) -> Point:
        """By default, as high as a chest."""
        return self.shifted(at, (0, -squares))

    def whirling(self, degrees: float) -> float:
        return 0 if self.calm() else degrees

    def pop(self, picture: str, at: Point, scale: float = 1, seconds: float = 0.4, rise: float = 0) -> None:
        """`scale` is a share of the board's, and `rise` is in squares."""
        layout = self.view.layout
        self.effects.pop(picture, at, scale * layout.scale, seconds, rise * layout.cell(0).height)

    def burst(self, picture: str, at: Point, count: int = 6) -> None:
        if not self.calm():
            self.effects.burst(at, picture, count, 0.8 * self.view.layout.cell(0).height)

    @contextmanager
    def showing(self, prop: Prop) -> Iterator[Prop]:
        self.view.props.append(prop)
        try:
            yield prop
        finally:
            self.view.props.remove(prop)
