"""What is only there to be read: rows of pictures and words, banners, bubbles and marks."""

from collections.abc import Sequence

from pygame import BLEND_RGBA_SUB, FRect, Surface

from game.language import current
from scenes.ui import shapes
from scenes.ui.canvas import STAGE, Canvas, remembered
from scenes.ui.input import Point
from scenes.ui.layout import REST, around, columns, inset, spread
from scenes.ui.rows import Icon, Layout, Row, has_words, lay_out, settled, spoken
from scenes.ui.text import Sizes
from scenes.ui.theme import Font, Gap, IconSize, Radius
from sprites.palette import CREAM, GOLD, GREEN, INK, Material

_SMALLEST_SIGNS = 12  # a row of pictures and numbers shrinks further than words may
_ENDLESS = 9999


class Signboard(Canvas):
    """A canvas that knows what it says."""

    def __init__(self, surface: Surface) -> None:
        super().__init__(surface)
        self.lines: list[str] = []  # what could be read aloud of this frame
        self.unprompted: list[str] = []  # those of them that are read as they appear
        self._rows: list[tuple[Row, FRect]] = []
        self._bubble: Row = ()
        self.finger: FRect | None = None  # where a finger points, which callouts keep clear of

    def wipe(self) -> None:
        self.letterings.clear()
        self.finger = None
        self.lines, self.unprompted, self._rows, self._bubble = [], [], [], ()

    def say(self, shown: Row | str, unprompted: bool = True) -> None:
        """Something on the screen is worth reading aloud: when it appears, or else only when asked."""
        words = current(shown) if isinstance(shown, str) else spoken(shown, self.pictorial)
        if words and words not in self.lines:
            self.lines.append(words)
            self.unprompted += [words] * unprompted

    def tick(self, rect: FRect, size: float = IconSize.SMALL) -> None:
        at = rect.right - size * 0.3, rect.top + size * 0.3
        self.panel(around(at, size, size), GREEN, size / 2, drop=0)
        self.icon("tick", (at[0], at[1] - 1), size * 0.66)

    def ring(self, rect: FRect, colour: str, radius: float = Radius.SMALL) -> None:
        """An inked frame, which shows on any background."""
        look = self._size(rect), radius * self.scale, self.scale, colour
        self.put(self.made(("ring", look), lambda: _ring(*look)), rect.center)

    def banner(self, rect: FRect, icon: str, words: str, material: Material = GOLD, unprompted: bool = True) -> None:
        self.say(words, unprompted)
        self._draw_banner(rect, icon, words, material)

    def banner_width(self, words: str, height: float) -> float:
        return self.text_width(words, height * 0.52 * self.zoom) + height * 2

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
        row = settled(row, self.pictorial)
        self.describe(rect, row)
        self._draw_row(row, rect, size, colour, outlined)

    def describe(self, rect: FRect, row: Row) -> None:
        """What to read aloud of this part of a control, when that is pointed at."""
        self._rows.append((row, rect))

    def _lay_out(self, row: Row, size: float, width: float, height: float) -> Layout:
        sizes, row = self.sizes(size), settled(row, self.pictorial)
        if not has_words(row):
            sizes = sizes._replace(least=min(sizes.asked, self.pixels(_SMALLEST_SIGNS)))
        return lay_out(tuple(map(current, row)), sizes, self.pixels(width), self.pixels(height), self._edition)

    @remembered
    def _draw_row(self, row: Sequence[Icon | str], rect: FRect, size: float, colour: str, outlined: bool) -> None:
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
        """It grows higher than the rectangle if the words need that."""
        sign, box = columns(inset(rect, Gap.NORMAL, Gap.TIGHT).move(0, -3), IconSize.NORMAL, REST)
        more = max(0, self.text_height(words, Font.BODY, box.width) - box.height)
        self.covers(rect.inflate(0, more))
        self.say(words)
        self.panel(rect.inflate(0, more), drop=6)
        self.icon("warning", sign.center, IconSize.NORMAL)
        self.text(words, box.inflate(0, more), Font.BODY)

    @remembered
    def pips(self, rect: FRect, full: str, empty: str, count: int, most: int, size: float) -> None:
        """A count that needs no reading. The icons overlap if they must."""
        for n, spot in reversed(list(enumerate(self.pip_spots(rect, most, size)))):
            self.icon(full if n < count else empty, spot, size)

    def pip_spots(self, rect: FRect, count: int, size: float) -> list[Point]:
        step = min(size + 4, (rect.width - size) / max(1, count - 1))
        return [spot.center for spot in spread(count, step, 0, rect.center, 0)]

    def bubble(self, row: Row, beside: FRect, size: float = Font.SMALL, below: bool = False) -> None:
        self._bubble = settled(row, self.pictorial)
        width, height = self.row_room(row, size, STAGE.width * 0.6)
        rect = self.callout(beside, width + 2 * Gap.NORMAL + Gap.TIGHT, height + size * 1.1, below)
        self.row(row, inset(rect, Gap.NORMAL, 0).move(0, -3), size)

    def callout(self, beside: FRect, width: float, height: float, below: bool = False) -> FRect:
        """A small panel above a rectangle, or below it if asked or if there is no room."""
        if self.finger and self.finger.collidepoint(beside.centerx, beside.top - 1):
            beside = beside.union(self.finger)
        above = not below and beside.top - height - 10 > self.bounds.top
        centre: Point = beside.centerx, beside.top - 10 - height / 2 if above else beside.bottom + 14 + height / 2
        rect = around(centre, width, height).clamp(self.bounds.inflate(-16, -16))
        self.panel(rect, CREAM, Radius.SMALL, drop=6)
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
