"""The rules of the caverns, in the notebook."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.caverns import preview
from game.caverns.mat import place_of
from game.caverns.setup import Setup
from game.language import _
from maps.help.guide import Page, guide
from maps.help.notebook import Note
from maps.names import fill
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.table.notes import Book, draw_book, draw_notes, draw_tabs
from scenes.ui.input import Key
from scenes.ui.layout import REST, Share, columns, rows
from scenes.ui.theme import Button, Gap
from scenes.ui.tween import wave
from scenes.ui.widgets import Ui
from sprites.palette import BLUE, GOLD, GREEN

_HEIGHTS = {
    "icons": 0.42,
    "marks": 0.54,
    "floors": 0.54,
    "tiles": 0.54,
    "loot": 0.65,
    "companions": 0.65,
    **dict.fromkeys(("rumours", "places", "packs", "fight"), 0.75),
}  # of a figure


def features_of(setup: Setup) -> dict[str, bool]:
    """What a note may depend on. A family's deck, By the book or an older save may lack any of them."""
    return {
        "book": setup.by_the_book,
        "rumours": bool(setup.piles.get("rumours")),
        "places": any(map(place_of, setup.piles["surface"] + setup.piles["cave"])),
        "packs": bool(setup.numbers.packs),
        "omens": bool(setup.omens),
        "tiers": bool(setup.numbers.tiers),
        "knacks": bool(setup.numbers.knack_levels),
        "moves": any(boss.moves for boss in setup.bosses.values()),
        "cracks": bool(setup.numbers.most_cracks),
    }


def pages_for(setup: Setup) -> list[Page]:
    has = features_of(setup)

    def holds(note: Note) -> bool:
        return (not note.only or has[note.only]) and not (note.unless and has[note.unless])

    pages = (replace(page, notes=tuple(filter(holds, page.notes))) for page in guide().pages)
    return [page for page in pages if page.notes]


class CavernsNotebookScene(Scene):
    veil = 0.35

    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app)
        rules = {"nap": preview.nap_relief(setup), "crowd": preview.crowding(setup)}
        self._numbers = vars(setup.numbers) | rules
        self._pages, self._page = pages_for(setup), 0

    def draw(self, ui: Ui) -> None:
        pages, step = self._pages, 2 if ui.zoom == 1 else 1  # in large text a page runs over both sides
        first = self._page - self._page % step
        book = draw_book(ui)
        for page, rect in zip(pages[first : first + step], (book.left, book.right), strict=False):
            self._draw_page(ui, book, rect, page)
        tabs = [(page.icon, partial(self._turn_to, n)) for n, page in enumerate(pages)]
        draw_tabs(ui, tabs[::step], first // step)
        ui.button("close", book.button, self.app.stack.pop, "tick", _("Got it!"), GREEN, key=Key.BACK)
        ui.suggest("close")

    def _turn_to(self, number: int) -> None:
        self._page = number

    def _draw_page(self, ui: Ui, book: Book, rect: FRect, page: Page) -> None:
        banner, scene, lines = rows(rect, Button.NORMAL, REST, Share(2.9), gap=Gap.NORMAL)
        ui.banner(banner, page.icon, _(page.title), GOLD if rect == book.left else BLUE)
        spots, tallest = columns(scene, *[REST] * len(page.scene), gap=0), min(scene.height, scene.width / 4)
        for n, (picture, spot) in enumerate(zip(page.scene, spots, strict=True)):
            height = tallest * _HEIGHTS.get(picture.split("/")[0], 1)
            ui.icon(picture, (spot.centerx, spot.centery + 4 * wave(ui.time, 2, n / 4)), height)
        notes = [(note.pictures, fill(_(note.text), **self._numbers)) for note in page.notes]
        here = len(notes) if ui.zoom == 1 else max(1, round(len(notes) * 0.4))
        draw_notes(ui, lines, notes[:here])
        if notes[here:]:
            draw_notes(ui, book.right, notes[here:])
