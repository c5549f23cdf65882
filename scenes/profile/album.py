"""A profile's sticker album: everything of one kind on the left page, and one of them enlarged on the right."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.language import _
from maps.names import term
from saves import albums
from saves.profiles import Profile
from scenes.parts import looks
from scenes.parts.backdrop import draw_island_backdrop
from scenes.parts.frame import draw_footer, frame_of
from scenes.profile import album_items
from scenes.profile.album_items import AlbumItem, on_sheets
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.ui.layout import (
    REST,
    RIGHT,
    columns,
    fit,
    grid,
    inset,
    place,
    rows,
)
from scenes.ui.theme import Button, Font, Gap, IconSize, Radius
from scenes.ui.tween import arch, clamp
from scenes.ui.widgets import Icon, Row, Ui
from sprites.cache import size_of
from sprites.palette import GOLD, PINK, WHITE

_BOOK = "furniture/notebook"


class _Page(NamedTuple):
    name: str
    icon: str
    title: str


def _pages() -> dict[_Page, list[list[AlbumItem]]]:
    """Each with its sheets."""
    return {
        _Page("island", "island", term("island_game")): on_sheets(album_items.stickers_on("island")),
        _Page("caverns", "cavern", term("caverns_game")): on_sheets(album_items.stickers_on("caverns")),
        _Page("more", "sticker", _("More stickers")): on_sheets(album_items.stickers_on("more")),
        _Page("monsters", "monster", _("Monsters met")): on_sheets(album_items.monsters()),
        _Page("loot", "loot", _("Loot found")): on_sheets(album_items.loot()),
        _Page("knacks", "knack", _("Knacks and omens")): album_items.knacks_and_omens(),
        _Page("bosses", "boss", _("Bosses beaten")): on_sheets(album_items.bosses()),
    }


class AlbumScene(Scene):
    def __init__(self, app: App, profile: Profile, sticker: str | None = None) -> None:
        """It opens at the sticker, if one is named."""
        super().__init__(app)
        self._profile = profile
        self._face = looks.profile_face(app.profiles, profile)
        self._album = albums.open_album(app.profiles, profile.id)
        self._pages = _pages()
        places = [(page, it) for page, sheets in self._pages.items() for sheet in sheets for it in sheet]
        self._page, self._chosen = next((it for it in places if it[1].entry == ("sticker", sticker)), places[0])
        self._chosen_at = -1.0

    @property
    def busy(self) -> bool:
        return super().busy or self.age - self._chosen_at < 0.5

    def draw(self, ui: Ui) -> None:
        draw_island_backdrop(ui, ui.time, blurred=True)
        header, body, footer = frame_of(ui)
        width, height = size_of(_BOOK)
        book = fit(header.union(body), width / height)
        ui.cover(_BOOK, book)
        left, right = columns(inset(book, book.width * 0.042, book.height * 0.075), REST, REST, gap=book.width * 0.055)
        heading, places, foot = rows(left.move(0, -Gap.NORMAL), Button.NORMAL, REST, Button.SMALL, gap=Gap.TIGHT)
        self._draw_heading(ui, inset(heading, Gap.NORMAL, 0))
        sheets = self._pages[self._page]
        contents = next(sheet for sheet in sheets if self._chosen in sheet)
        self._draw_sheets(ui, foot.move(0, Gap.NORMAL), sheets, contents)
        cells = grid(places, len(contents), (places.width / 2,) * 2, 0)
        for n, (item, cell) in enumerate(zip(contents, cells, strict=True)):
            self._draw_place(ui, fit(cell), n, item)
        pop = 1 if ui.calm else 1 + round(0.1 * arch(clamp((self.age - self._chosen_at) / 0.3)), 2)
        album_items.draw_close_up(ui, inset(right, Gap.NORMAL, 0).move(0, -Gap.TIGHT), self._chosen, self._album, pop)
        tabs = draw_footer(ui, footer, self.app.stack.pop).union(place(footer, 0, footer.height, RIGHT))
        for page, rect in zip(self._pages, columns(tabs, *[REST] * len(self._pages)), strict=True):
            self._draw_tab(ui, rect, page)

    def _draw_heading(self, ui: Ui, rect: FRect) -> None:
        picture, title = columns(rect, rect.height, REST)
        ui.panel(rect, PINK, Radius.NORMAL, drop=4)
        ui.icon(self._face, picture.move(0, -2).center, picture.height * 1.25)
        ui.label(self._page.title, inset(title, Gap.NORMAL, Gap.TIGHT).move(-Gap.TIGHT, -2), Font.LARGE)
        ui.say(self._page.title)

    def _draw_sheets(self, ui: Ui, area: FRect, sheets: list[list[AlbumItem]], open_one: list[AlbumItem]) -> None:
        """A button for each, with how full it is."""
        widths = [3 * area.height] * len(sheets)
        for n, (sheet, rect) in enumerate(zip(sheets, columns(area, *widths, gap=Gap.TIGHT), strict=True)):
            found = sum(it.entry in self._album for it in sheet)
            face = ui.choice(
                f"sheet-{n}", rect, partial(self._turn_to, self._page, n), sheet is open_one, Radius.NORMAL
            )
            row: Row = [Icon("crown" if found == len(sheet) else sheet[0].picture), f"{found}/{len(sheet)}"]
            ui.row(row, inset(face, Gap.TIGHT, 4).move(0, -3), Font.BODY)
            if sheet is open_one and len(sheets) > 1:
                ui.tick(face, Font.BODY)

    def _draw_tab(self, ui: Ui, rect: FRect, page: _Page) -> None:
        face = ui.choice(f"page-{page.name}", rect, partial(self._turn_to, page), page == self._page, Radius.NORMAL)
        found = sum(it.entry in self._album for sheet in self._pages[page] for it in sheet)
        picture, count = columns(inset(face, Gap.NORMAL, 12).move(0, -3), face.height * 0.74, REST, gap=Gap.TIGHT)
        ui.icon(page.icon, picture.center, picture.width)
        ui.text(str(found), count, Font.LARGE)
        ui.tip(rect, [page.title])
        if page == self._page:
            ui.tick(face, IconSize.SMALL)

    def _draw_place(self, ui: Ui, cell: FRect, n: int, item: AlbumItem) -> None:
        hovered = ui.area("-".join(item.entry), cell, partial(self._choose, item), repeats=True)
        if item == self._chosen:
            ui.suggest("-".join(item.entry))
            ui.panel(cell, GOLD, Radius.NORMAL, drop=0)
        elif hovered:
            ui.pill(cell, WHITE, Radius.NORMAL)
        if item.entry in self._album:
            scale = cell.height * 0.98 / size_of(item.picture)[1]
            ui.picture(item.picture, cell.center, scale, turn=(-4, 3, -2, 5, 0)[n % 5])  # a little askew
        else:
            album_items.draw_outline(ui, item.picture, cell.center, cell.height * 0.94)
        ui.tip(cell, [item.name])

    def _turn_to(self, page: _Page, sheet: int = 0) -> None:
        contents = self._pages[page][sheet]
        if self._chosen not in contents:
            self.app.stack.refresh()
        self._page, self._chosen = page, next((it for it in contents if it.entry in self._album), contents[0])
        self.app.mixer.play("card")

    def _choose(self, item: AlbumItem) -> None:
        self._chosen, self._chosen_at = item, self.age
        if item.entry in self._album:
            self.app.mixer.play("sticker")
