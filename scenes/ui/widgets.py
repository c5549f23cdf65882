"""Buttons, and rows of pictures and words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import SupportsFloat

from pygame import FRect, Surface

from game.language import _
from scenes.ui.canvas import Canvas, around, remembered
from scenes.ui.controls import Control, Controls
from scenes.ui.input import Key, Point
from scenes.ui.tween import wave
from sprites.palette import BLUE, CREAM, GOLD, GREEN, INK, SAND, SOFT_INK, WHITE, Material

Callback = Callable[[], object]


@dataclass(frozen=True)
class Icon:
    name: str
    grey: bool = False


Row = Sequence[Icon | str]


class Ui(Canvas):
    """A canvas with controls on it."""

    def __init__(self, surface: Surface, controls: Controls) -> None:
        super().__init__(surface)
        self.controls = controls
        self._tip: tuple[Row, FRect] | None = None

    @property
    def time(self) -> float:
        return self.controls.time

    def begin_frame(self) -> None:
        self.controls.begin_frame()
        self.letterings.clear()
        self._tip = None

    def end_frame(self) -> None:
        if self._tip:
            self.bubble(*self._tip)

    def area(self, name: str, rect: FRect, action: Callback, key: Key | None = None, repeats: bool = False) -> bool:
        """Make a rectangle clickable. Returns whether the pointer is on it."""
        self.controls.add(Control(name, rect, action, key, repeats))
        return self.controls.hovered == name

    def tip(self, rect: FRect, row: Row) -> None:
        """Explain a rectangle while the pointer rests on it."""
        pointer = self.controls.pointer
        if pointer and rect.collidepoint(pointer) and not self.controls.just_clicked:
            self._tip = row, rect

    def slab(
        self,
        name: str,
        rect: FRect,
        action: Callback | None,
        material: Material = CREAM,
        radius: float = 30,
        *,
        key: Key | None = None,
        repeats: bool = False,
        beckons: bool = False,
    ) -> FRect:
        """A blank button, greyed if it has no action. Returns where it is now, lifted or pressed."""
        if action is None:
            self.panel(rect, SAND, radius, drop=4)
            return rect
        hovered = self.area(name, rect, action, key, repeats)
        lift = -4 if self.controls.is_pressed(name) else 4 if hovered else 0
        rect = rect.move(0, -lift)
        if beckons or hovered:
            self.glow(rect, radius, 1 if hovered else 0.7 + 0.3 * wave(self.time, 1.2))
        self.panel(rect, material, radius, drop=8 + lift)
        return rect

    def button(
        self,
        name: str,
        rect: FRect,
        action: Callback | None,
        icon: str,
        words: str = "",
        material: Material = BLUE,
        *,
        key: Key | None = None,
        repeats: bool = False,
        beckons: bool = False,
        tip: str = "",
    ) -> None:
        if tip:
            self.tip(rect, [tip])
        radius = min(rect.height * 0.45, 44)
        face = self.slab(name, rect, action, material, radius, key=key, repeats=repeats, beckons=beckons).move(-1, -3)
        size, off = min(rect.height * 0.66, 76), action is None
        if not words:
            self.icon(icon, face.center, size, grey=off, opacity=0.45 if off else 1)
            return
        letters = min(rect.height * 0.44, 50)
        width = min(self.text_width(words, letters), face.width - size - 56)
        left = face.centerx - (size + 14 + width) / 2
        self.icon(icon, (left + size / 2, face.centery), size, grey=off, opacity=0.45 if off else 1)
        box = FRect(left + size + 14, face.y + 10, width, face.height - 20)
        plain = off or material == CREAM
        self.text(words, box, letters, SOFT_INK if off else INK if plain else WHITE, outlined=not plain)

    def choice(self, name: str, rect: FRect, action: Callback, chosen: bool, radius: float = 24) -> FRect:
        """One of several things to pick. Follow its picture with `tick`, so that colour is not the only cue."""
        return self.slab(name, rect, action, GOLD if chosen else CREAM, radius, repeats=True)

    def tick(self, rect: FRect, size: float = 46) -> None:
        at = rect.right - size * 0.3, rect.top + size * 0.3
        self.panel(around(at, size, size), GREEN, size / 2, drop=0)
        self.icon("tick", (at[0], at[1] - 1), size * 0.66)

    @remembered
    def banner(self, rect: FRect, icon: str, words: str, material: Material = GOLD) -> None:
        self.panel(rect, material, rect.height * 0.45)
        self.icon(icon, (rect.x + rect.height * 0.68, rect.centery - 3), rect.height * 0.72)
        box = FRect(rect.x + rect.height * 1.2, rect.y + 8, rect.width - rect.height * 1.7, rect.height - 22)
        self.label(words, box, rect.height * 0.52)

    def row_width(self, row: Row, size: float) -> float:
        return sum(self._widths(row, size)) + size * 0.22 * (len(row) - 1)

    @remembered
    def row(self, row: Row, rect: FRect, size: float, colour: str = INK, outlined: bool = False) -> None:
        """Pictures and words side by side, centred, and shrunk together if they would not fit."""
        while size > 12 and self.row_width(row, size) > rect.width:
            size -= 2
        x = rect.centerx - self.row_width(row, size) / 2
        for item, width in zip(row, self._widths(row, size), strict=True):
            box = FRect(x, rect.centery - size * 0.7, width, size * 1.4)
            if isinstance(item, Icon):
                height = width * (1.35 if item.name.startswith("marks/") else 1)  # a mark has its square's margin
                self.icon(item.name, box.center, height, grey=item.grey, opacity=0.45 if item.grey else 1)
            else:
                self.text(item, box, size, colour, outlined=outlined)
            x += width + size * 0.22

    def notice(self, rect: FRect, words: str) -> None:
        self.covers(rect)
        self.panel(rect, radius=34, drop=6)
        self.icon("warning", (rect.x + 52, rect.centery - 3), 56)
        self.text(words, FRect(rect.x + 96, rect.y + 6, rect.width - 130, rect.height - 18), 30)

    @remembered
    def pips(self, rect: FRect, full: str, empty: str, count: int, most: int, size: float) -> None:
        """A count that needs no reading. The icons overlap if they must."""
        for n, spot in reversed(list(enumerate(self.pip_spots(rect, most, size)))):
            self.icon(full if n < count else empty, spot, size)

    def pip_spots(self, rect: FRect, count: int, size: float) -> list[Point]:
        step = min(size + 4, (rect.width - size) / max(1, count - 1))
        return [spot.center for spot in spread(count, step, 0, rect.center, 0)]

    def bubble(self, row: Row, beside: FRect, size: float = 28, below: bool = False) -> None:
        rect = self.callout(beside, min(self.row_width(row, size), 1400) + 44, size * 2.3, below)
        self.row(row, rect.inflate(-40, 0).move(0, -3), size)

    def callout(self, beside: FRect, width: float, height: float, below: bool = False) -> FRect:
        """A small panel above a rectangle, or below it if asked or if there is no room."""
        above = not below and beside.top - height - 10 > self.bounds.top
        centre: Point = beside.centerx, beside.top - 10 - height / 2 if above else beside.bottom + 14 + height / 2
        rect = around(centre, width, height).clamp(self.bounds.inflate(-16, -16))
        self.panel(rect, CREAM, 24, drop=6)
        self.covers(rect)
        return rect

    def covers(self, rect: FRect) -> None:
        """Something has been laid over the screen on purpose: what was written there no longer counts as shown."""
        self.letterings[:] = [drawn for drawn in self.letterings if not drawn.rect.colliderect(rect)]

    def _widths(self, row: Row, size: float) -> list[float]:
        return [size * 1.45 if isinstance(item, Icon) else self.text_width(item, size) for item in row]


def percent(odds: SupportsFloat) -> str:
    """Only what is certain reads 0% or 100%."""
    exact = 100 * float(odds)
    return _("{number}%").format(number=round(exact if exact in (0, 100) else min(99, max(1, exact))))


def spread(count: int, width: float, height: float, centre: Point, gap: float) -> list[FRect]:
    """Equal rectangles side by side."""
    return [around((centre[0] + (n - (count - 1) / 2) * (width + gap), centre[1]), width, height) for n in range(count)]
