"""What the paint shop and the dice bag share: the room, the shelf of things to pick, and keeping each choice."""

import secrets
from abc import abstractmethod
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.album import Entry
from game.language import _
from game.looks import Choice
from game.luck import Luck
from maps.collectibles.paints import Ware, wares
from saves import albums, looks_store
from saves.errors import SaveError
from saves.profiles import Profile
from scenes.parts.frame import draw_header, frame_of
from scenes.profile import album_items
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.ui.canvas import STAGE
from scenes.ui.input import Key, Point
from scenes.ui.layout import (
    FOOT,
    REST,
    Share,
    columns,
    fit,
    grid,
    inset,
    place,
    rows,
)
from scenes.ui.theme import Button, Font, Gap, IconSize, Radius
from scenes.ui.widgets import Ui
from sprites.palette import CREAM, GOLD, GREEN, PURPLE, WHITE, Material

_ASPECT = 1.85  # the room's furniture grows no taller than this makes it


class Room(NamedTuple):
    display: FRect  # for the figure or the dice
    tabs: FRect
    shelf: FRect


class WorkshopScene(Scene):
    def __init__(self, app: App, profile: Profile) -> None:
        super().__init__(app)
        self.profile = profile
        self.look = looks_store.look_of(app.profiles, profile.id)
        self._album = albums.open_album(app.profiles, profile.id)
        self._before: list[Choice] = []
        self._notice = ""

    @property
    @abstractmethod
    def choice(self) -> Choice:
        """The part of the look that is being worked on."""

    @abstractmethod
    def usual(self) -> Choice: ...

    @abstractmethod
    def surprise(self, luck: Luck) -> Choice: ...

    @abstractmethod
    def show(self, choice: Choice, source: Point) -> None:
        """Something was picked, at `source`."""

    def is_open(self, ware: Ware) -> bool:
        return not ware.sticker or ("sticker", ware.sticker) in self._album

    def any_of(self, offer: Mapping[str, Ware], luck: Luck) -> list[str]:
        return luck.shuffled(key for key, ware in offer.items() if self.is_open(ware))

    def pick(self, choice: Choice, source: Point) -> None:
        if choice != self.choice:
            self._before.append(self.choice)
        self._wear(choice, source)

    def _wear(self, choice: Choice, source: Point) -> None:
        """A choice is saved at once, so there is nothing to confirm and no way to lose it."""
        self.look, self._notice = self.look.wearing(choice), ""
        self.show(choice, source)
        try:
            looks_store.store(self.app.profiles, self.profile.id, choice)
        except SaveError as error:
            self._notice = str(error)

    def draw_room(self, ui: Ui, icon: str, title: str) -> Room:
        ui.still("workshop", partial(ui.backdrop, "furniture/workshop"))
        header, body, _footer = frame_of(ui)
        draw_header(ui, header, icon, title)
        body = inset(place(body, body.width, body.width / _ASPECT, FOOT), Gap.NORMAL, 0)
        display, choices = columns(body, REST, Share(1.55), gap=Gap.SECTION)
        tabs, shelf = rows(choices, IconSize.HUGE - Gap.TIGHT, REST)
        ui.panel(shelf, radius=Radius.LARGE)
        return Room(display, tabs, inset(shelf, Gap.NORMAL).move(-2, -4))

    def draw_tabs(
        self, ui: Ui, area: FRect, tabs: Mapping[str, tuple[str, str]], chosen: str, choose: Callable[[str], None]
    ) -> None:
        """Each has a picture and a word."""
        for (name, (icon, words)), rect in zip(tabs.items(), columns(area, *[REST] * len(tabs)), strict=True):
            face = ui.choice(f"tab-{name}", rect, partial(choose, name), name == chosen, Radius.NORMAL)
            picture, label = rows(inset(face, Gap.NORMAL, Gap.TIGHT).move(0, -2), Share(2.2), REST, gap=0)
            ui.icon(icon, picture.center, picture.height)
            ui.text(words, label, Font.BODY)
            if name == chosen:
                ui.tick(face)

    def cells(self, shelf: FRect, count: int) -> list[FRect]:
        return [fit(cell) for cell in grid(shelf, count, (shelf.width,) * 2, 0)]

    def draw_ware(
        self, ui: Ui, cell: FRect, key: str, ware: Ware | None, choice: Choice, draw: Callable[[FRect], None]
    ) -> None:
        """One thing on the shelf, which would lead to `choice`. A locked one shows the sticker that unlocks it."""
        sticker, chosen = ware.sticker if ware and not self.is_open(ware) else "", choice == self.choice
        action = partial(self._explain, sticker) if sticker else partial(self.pick, choice, cell.center)
        hovered = ui.area(f"pick-{key or 'usual'}", cell, action, repeats=not sticker)
        if chosen:
            ui.suggest(f"pick-{key or 'usual'}")
            ui.panel(cell, GOLD, Radius.NORMAL, drop=0)
        elif hovered:
            ui.pill(cell, WHITE, Radius.NORMAL)
        draw(cell.move(0, -6 if hovered else 0))
        ui.tip(cell, [_(ware.name) if ware else _("The usual colour")])
        if sticker:
            ui.pill(cell.inflate(-6, -6), CREAM.shade, Radius.NORMAL, 0.5)
            size = cell.width * 0.6
            ui.icon(f"stickers/{sticker}", (cell.right - size * 0.47, cell.bottom - size * 0.47), size)
            ui.icon("lock", (cell.x + size * 0.34, cell.bottom - size * 0.34), size * 0.5)
        if chosen:
            ui.tick(cell)

    def draw_pots(self, ui: Ui, shelf: FRect, usual: str, choice_of: Callable[[str], Choice]) -> None:
        """The first place has the picture `usual`, and takes the paint off."""

        def draw(picture: str, cell: FRect) -> None:
            ui.icon(picture, cell.center, cell.height * 0.88)

        first, *cells = self.cells(shelf, len(wares().paints) + 1)
        self.draw_ware(ui, first, "", None, choice_of(""), partial(draw, usual))
        for (key, paint), cell in zip(wares().paints.items(), cells, strict=True):
            self.draw_ware(ui, cell, key, paint, choice_of(key), partial(draw, album_items.pot(Material(*paint.tones))))

    def draw_buttons(self, ui: Ui) -> None:
        _header, body, footer = frame_of(ui)
        widths = (ui.button_width(words, footer.height) for words in (_("As it was"), _("Surprise me!")))
        undo, usual, surprise, _space, done = columns(
            footer, 1.4 * footer.height, *widths, REST, ui.button_width(_("Done"), footer.height), gap=Gap.WIDE
        )
        back = (lambda: self._wear(self._before.pop(), undo.center)) if self._before else None
        ui.button("undo", undo, back, "undo", key=Key.UNDO, repeats=True, tip=_("Undo"))
        wash = partial(self.pick, self.usual(), usual.center) if self.choice != self.usual() else None
        ui.button("usual", usual, wash, "loot/bubble-wand", _("As it was"))
        deal = partial(self._surprise, surprise.center)
        ui.button("surprise", surprise, deal, "die", _("Surprise me!"), PURPLE, repeats=True)
        ui.button("done", done, self.app.stack.pop, "tick", _("Done"), GREEN, key=Key.BACK)
        if self._notice:
            ui.notice(place(inset(body, Gap.SECTION), body.width, Button.NORMAL, FOOT), self._notice)

    def _surprise(self, source: Point) -> None:
        self.pick(self.surprise(Luck(secrets.token_hex(8), "surprise")), source)

    def _explain(self, sticker: str) -> None:
        self.app.stack.push(LockedScene(self.app, sticker, self._album))


class LockedScene(Scene):
    """The sticker that opens something, and how to earn it."""

    veil = 0.4

    def __init__(self, app: App, sticker: str, album: set[Entry]) -> None:
        super().__init__(app)
        self._item = album_items.sticker(sticker)
        self._album = album

    def draw(self, ui: Ui) -> None:
        header, body, footer = frame_of(ui)
        panel = fit(place(header.union(body), body.width, STAGE.height * 0.8), 0.95)
        ui.panel(panel, radius=Radius.LARGE)
        album_items.draw_close_up(ui, inset(panel, Gap.SECTION), self._item, self._album, shown=True)
        back = place(footer, ui.button_width(_("Back"), footer.height), footer.height).move_to(
            top=panel.bottom + Gap.WIDE
        )
        ui.button("back", back, self.app.stack.pop, "left", _("Back"), key=Key.BACK)
