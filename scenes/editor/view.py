"""What the editor needs of a board on the screen, whether that is an island or a mat."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from math import floor
from typing import Generic, TypeVar

from pygame import FRect

from game.seats import Seat
from maps.editing.drafts import IslandDraft, MatDraft
from maps.editing.strokes import Stamp, Tray
from maps.tiled.strays import Cell
from scenes.parts.board import BoardLayout
from scenes.ui.canvas import Canvas
from scenes.ui.input import Point
from scenes.ui.tween import overshoot

D = TypeVar("D", IslandDraft, MatDraft)

_POP_STEPS = 6  # few, so that each size is made only once


class View(ABC, Generic[D]):
    """The board is fitted to its room between strokes. During one it holds still, even if it grows."""

    stamp: Stamp | None = None  # the one in hand
    tray: Tray = "island"
    fitted: BoardLayout  # of the draft as it was before the stroke
    layout: BoardLayout  # of the draft that is shown

    @abstractmethod
    def backdrop_of(self, draft: D) -> Hashable:
        """When this changes, the picture behind the board has to be made anew."""

    @abstractmethod
    def lay_out(self, room: FRect, before: D, draft: D, shift: Cell) -> None: ...

    @abstractmethod
    def draw_backdrop(self, canvas: Canvas, draft: D, time: float) -> None: ...

    @abstractmethod
    def draw(self, canvas: Canvas, draft: D, seats: Sequence[Seat], pops: Mapping[int, float], time: float) -> None:
        """`pops` tells, from 0 to 1, how far what is on a square has popped up."""

    @abstractmethod
    def draw_ghosts(self, canvas: Canvas, draft: D, mended: D, seats: int, opacity: float) -> None:
        """What the wand would change."""

    @abstractmethod
    def contents(self, draft: D) -> Sequence[Hashable]:
        """For each square, all that pops when it changes."""

    @abstractmethod
    def draw_stamp(self, canvas: Canvas, draft: D, stamp: Stamp, rect: FRect, opacity: float = 1) -> None:
        """Its picture, for its button and for the pointer."""

    def cell_at(self, point: Point) -> Cell:
        first = self.fitted.cell(0)
        return floor((point[0] - first.x) / first.width), floor((point[1] - first.y) / first.height)


def popped(progress: float) -> float:
    """The size of something that is popping up."""
    return overshoot(max(1, round(progress * _POP_STEPS)) / _POP_STEPS)
