"""Buttons, and rows of pictures and words."""

from collections.abc import Callable
from typing import SupportsFloat

from pygame import BLEND_RGBA_SUB, FRect, Surface

from game.language import _, current
from scenes.ui import shapes
from scenes.ui.canvas import Canvas, around, remembered
from scenes.ui.controls import Control, Controls
from scenes.ui.glyphs import draw_glyph
from scenes.ui.input import Key, Point
from scenes.ui.rows import Icon as Icon
from scenes.ui.rows import Layout, has_words, lay_out, spoken
from scenes.ui.rows import Row as Row
from scenes.ui.text import Sizes
from scenes.ui.tween import wave
from sprites.palette import BLUE, CREAM, GOLD, GREEN, INK, PINK, SAND, SOFT_INK, WHITE, Material

Callback = Callable[[], object]

_SAY_AGAIN = FRect(24, 18, 84, 84)
_SMALLEST_SIGNS = 12  # a row of pictures and numbers shrinks further than words may
_ENDLESS = 9999
_CALM_TIME = 0.9  # a moment at which nobody is in mid-jump


class Ui(Canvas):
    """A canvas with controls on it."""

    def __init__(self, surface: Surface, controls: Controls) -> None:
        super().__init__(surface)
        self.controls = controls
        self.calm = False  # reduced motion
        self.lines: list[str] = []  # what could be read aloud of this frame
        self.unprompted: list[str] = []  # those of them that are read as they appear
        self.say_again: Callback | None = None
        self.say_again_at = _SAY_AGAIN
        self._tip: tuple[Row, FRect] | None = None
        self._rows: list[tuple[Row, FRect]] = []
        self._bubble: Row = ()

    @property
    def time(self) -> float:
        """For whatever sways, bobs or twinkles by itself. With reduced motion it stands still."""
        return _CALM_TIME if self.calm else self.controls.time

    def begin_frame(self) -> None:
        self.controls.begin_frame()
        self.letterings.clear()
        self.lines, self.unprompted, self.say_again_at = [], [], _SAY_AGAIN
        self._tip, self._rows, self._bubble = None, [], ()

    def end_frame(self) -> None:
        if self.say_again and self.lines:
            again, rect = self.say_again, self.say_again_at
            self.button("say-again", rect, again, "voice", "", CREAM, key=Key.SAY_AGAIN, tip=_("Say it again"))
        self.controls.end_frame()
        if self.controls.device != "mouse":
            self._draw_focus()
        if self._tip:
            self.bubble(*self._tip)

    def _draw_focus(self) -> None:
        """And on each button, the key that presses it."""
        controls = self.controls
        if rect := controls.stops().get(controls.focus.name or ""):
            self.ring(rect.inflate(10, 14), PINK.base, min(34, rect.height / 3))
        for control in controls.all.values():
            if key := controls.key_of(control):
                draw_glyph(self, key, controls.device, (control.rect.centerx, control.rect.bottom + 8))

    def say(self, shown: Row | str, unprompted: bool = True) -> None:
        """Something on the screen is worth reading aloud: when it appears, or else only when asked."""
        words = current(shown) if isinstance(shown, str) else spoken(shown)
        if words and words not in self.lines:
            self.lines.append(words)
            self.unprompted += [words] * unprompted

    def pointed_at(self) -> tuple[str | None, str]:
        """What the pointer or the focus rests on, and the words that are on it and beside it."""
        control = self.controls.all.get(self.controls.hovered or "")
        if control is None:
            return (str(self._tip[1]), spoken(self._tip[0])) if self._tip else (None, "")
        rows = [(rect, spoken(row)) for row, rect in self._rows if control.rect.contains(rect)]
        texts = [(it.rect, it.text) for it in self.letterings if control.rect.contains(it.rect)]
        texts = [(rect, text) for rect, text in texts if not any(row.collidepoint(rect.center) for row, _ in rows)]
        found = [words for _, words in sorted(rows + texts, key=lambda it: (it[0].centery // 20, it[0].x))]
        return control.name, ". ".join(dict.fromkeys(filter(None, [*found, spoken(self._bubble)])))

    def suggest(self, name: str | None) -> None:
        """Where keys and pads start from. Without it that is the green button."""
        self.controls.suggested = name

    def area(self, name: str, rect: FRect, action: Callback, key: Key | None = None, repeats: bool = False) -> bool:
        """Make a rectangle clickable. Returns whether the pointer is on it."""
        self.controls.add(Control(name, rect, action, key, repeats))
        return self.controls.hovered == name

    def tip(self, rect: FRect, row: Row) -> None:
        """Explain a rectangle while the pointer rests on it."""
        pointer = self.controls.pointer
        self.controls.explained.append(rect)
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
        width = min(self.text_width(words, letters * self.zoom), face.width - size - 56)
        left = face.centerx - (size + 14 + width) / 2
        self.icon(icon, (left + size / 2, face.centery), size, grey=off, opacity=0.45 if off else 1)
        box = FRect(left + size + 14, face.y + 10, width, face.height - 20)
        plain = off or material == CREAM
        self.text(words, box, letters, SOFT_INK if off else INK if plain else WHITE, outlined=not plain)

    def choice(self, name: str, rect: FRect, action: Callback, chosen: bool, radius: float = 24) -> FRect:
        """One of several things to pick. Follow its picture with `tick`, so that colour is not the only cue."""
        return self.slab(name, rect, action, GOLD if chosen else CREAM, radius, repeats=True)

    def switch(
        self, name: str, rect: FRect, action: Callback | None, icon: str, on: bool, tip: str, key: Key | None = None
    ) -> None:
        self.button(name, rect, action, icon, material=GOLD if on else CREAM, key=key, repeats=True, tip=tip)
        if on and action:
            self.tick(rect, 32)

    def tick(self, rect: FRect, size: float = 46) -> None:
        at = rect.right - size * 0.3, rect.top + size * 0.3
        self.panel(around(at, size, size), GREEN, size / 2, drop=0)
        self.icon("tick", (at[0], at[1] - 1), size * 0.66)

    def ring(self, rect: FRect, colour: str, radius: float = 26) -> None:
        """An inked frame, which shows on any background."""
        look = self._size(rect), radius * self.scale, self.scale, colour
        self.put(self.cache.get(("ring", look), lambda: _ring(*look)), rect.center)

    def banner(self, rect: FRect, icon: str, words: str, material: Material = GOLD, unprompted: bool = True) -> None:
        self.say(words, unprompted)
        self._draw_banner(rect, icon, words, material)

    @remembered
    def _draw_banner(self, rect: FRect, icon: str, words: str, material: Material) -> None:
        self.panel(rect, material, rect.height * 0.45)
        self.icon(icon, (rect.x + rect.height * 0.68, rect.centery - 3), rect.height * 0.72)
        box = FRect(rect.x + rect.height * 1.2, rect.y + 8, rect.width - rect.height * 1.7, rect.height - 22)
        self.label(words, box, rect.height * 0.52)

    def row_width(self, row: Row, size: float) -> float:
        return self.row_room(row, size, _ENDLESS)[0]

    def row_room(self, row: Row, size: float, widest: float, tallest: float = _ENDLESS) -> Point:
        """The width and height that a row takes at the text size, for a panel that grows around it."""
        layout = self._lay_out(row, size, widest - 3 / self.scale, tallest)
        return min(widest, (layout.width + 3) / self.scale), (layout.height + 1) / self.scale

    def row(self, row: Row, rect: FRect, size: float, colour: str = INK, outlined: bool = False) -> None:
        """Pictures and words side by side and centred. Like `text`, it wraps, grows and shrinks to fit."""
        self._rows.append((row, rect))
        self._draw_row(row, rect, size, colour, outlined)

    def _lay_out(self, row: Row, size: float, width: float, height: float) -> Layout:
        sizes = self.sizes(size)
        if not has_words(row):
            sizes = sizes._replace(least=min(sizes.asked, self.pixels(_SMALLEST_SIGNS)))
        return lay_out(tuple(map(current, row)), sizes, self.pixels(width), self.pixels(height), self._edition)

    @remembered
    def _draw_row(self, row: Row, rect: FRect, size: float, colour: str, outlined: bool) -> None:
        layout = self._lay_out(row, size, *rect.size)
        x, letters = rect.centerx - layout.width / self.scale / 2, Sizes(*[layout.size] * 3)
        for item, pixels in zip(row, layout.widths, strict=True):
            box = FRect(x, rect.y, pixels / self.scale, rect.height)
            if isinstance(item, Icon):
                height = box.width * (1.35 if item.name.startswith("marks/") else 1)  # a mark has its square's margin
                self.icon(item.name, box.center, height, grey=item.grey, opacity=0.45 if item.grey else 1)
            else:
                self._write(current(item), box, letters, colour, outlined)
                if layout.width > self.pixels(rect.width) and has_words([item]):
                    self.letterings[-1] = self.letterings[-1]._replace(cut_short=True)
            x += (pixels + layout.gap) / self.scale

    def notice(self, rect: FRect, words: str) -> None:
        rect = rect.inflate(0, max(0, self.text_height(words, 30, rect.width - 130) + 18 - rect.height))
        self.covers(rect)
        self.say(words)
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
        self._bubble = row
        width, height = self.row_room(row, size, 1200)
        rect = self.callout(beside, width + 44, height + size * 1.1, below)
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


def _ring(size: shapes.Size, radius: float, scale: float, colour: str) -> Surface:
    def rounded(grow: float) -> Surface:
        more = round(grow * scale)
        return shapes.rounded((size[0] + 2 * more, size[1] + 2 * more), radius + more)

    ring = shapes.blank(rounded(9).size)
    for outer, inner, paint in ((9, -4, INK), (6, -1, colour)):
        band, hole = rounded(outer), rounded(inner)
        band.blit(hole, hole.get_rect(center=band.get_rect().center), special_flags=BLEND_RGBA_SUB)
        shapes.lay(ring, shapes.tinted(band, paint), band.get_rect(center=ring.get_rect().center).topleft)
    return ring


def percent(odds: SupportsFloat) -> str:
    """Only what is certain reads 0% or 100%."""
    exact = 100 * float(odds)
    return _("{number}%").format(number=round(exact if exact in (0, 100) else min(99, max(1, exact))))


def spread(count: int, width: float, height: float, centre: Point, gap: float) -> list[FRect]:
    """Equal rectangles side by side."""
    return [around((centre[0] + (n - (count - 1) / 2) * (width + gap), centre[1]), width, height) for n in range(count)]
