"""The open notebook that both games write their rules in."""

from collections.abc import Callable, Sequence

from pygame import FRect

from scenes.ui.canvas import TOP_LEFT
from scenes.ui.widgets import Ui, spread
from sprites.palette import CREAM

LEFT_PAGE, RIGHT_PAGE = FRect(220, 76, 690, 780), FRect(1010, 76, 690, 780)


def draw_book(ui: Ui) -> None:
    ui.picture("furniture/notebook", (140, 26), anchor=TOP_LEFT)


def draw_notes(ui: Ui, rect: FRect, notes: Sequence[tuple[Sequence[str], str]]) -> None:
    """A line for each note: its pictures, then its words."""
    height = rect.height / len(notes)
    for n, (pictures, words) in enumerate(notes):
        line = FRect(rect.x, rect.y + n * height, rect.width, height - 8)
        gutter = 28 + 68 * max(2, len(pictures))
        ui.pill(line, CREAM.shade, 22, 0.4)
        spots = spread(len(pictures), 64, 64, (line.x + gutter / 2, line.centery), 4)
        for picture, spot in zip(pictures, spots, strict=True):
            if picture.startswith("things/"):  # a board sprite stands at the foot of a taller picture
                tall = picture.endswith("totem")
                ui.icon(picture, (spot.centerx, spot.centery - (0 if tall else 28)), 90 if tall else 128)
            else:
                ui.icon(picture, spot.center, 72 if len(pictures) == 1 else 60)
        words_box = FRect(line.x + gutter, line.y + 2, line.width - gutter - 12, line.height - 4)
        ui.say(words)
        ui.text(words, words_box, 31, heavy=False, align="left")


def draw_tabs(ui: Ui, tabs: Sequence[tuple[str, Callable[[], None]]], current: int) -> None:
    for n, (icon, turn) in enumerate(tabs if len(tabs) > 1 else ()):
        face = ui.choice(f"page-{n + 1}", FRect(150 + n * 112, 954, 100, 100), turn, n == current, 28)
        ui.icon(icon, (face.centerx - 1, face.centery - 3), 68)
        if n == current:
            ui.tick(face, 36)
