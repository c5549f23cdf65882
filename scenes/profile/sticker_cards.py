"""A card for each person who has earned stickers. No press turns it before all of them have been on show."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.language import _, ngettext
from saves.profiles import Profile
from scenes.parts.effects import CONFETTI_SECONDS, draw_confetti
from scenes.parts.frame import draw_title, frame_of
from scenes.profile import album_items
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.ui.input import Intent, Key
from scenes.ui.layout import REST, around, fit, grid, inset, place, point_in, rows
from scenes.ui.theme import LINE, Font, Gap, IconSize, Radius
from scenes.ui.tween import clamp, overshoot
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import GREEN, PINK

_FIRST, _EACH, _STAY = 0.3, 0.4, 1.2  # seconds: for the card itself, to stick one in, and to look at them all
_CONFETTI_START = 3  # by when it fills the sky


class Card(NamedTuple):
    profile: Profile
    stickers: list[str]
    face: str


class StickerCardScene(Scene):
    veil = 0.25

    def __init__(self, app: App, cards: Sequence[Card], then: Callable[[], None]) -> None:
        super().__init__(app)
        self._cards = list(cards)  # the first is up
        self._then = then

    @property
    def busy(self) -> bool:
        return not self._seen or self.age + _CONFETTI_START < CONFETTI_SECONDS

    @property
    def _seen(self) -> bool:
        return self.age >= _FIRST + _EACH * len(self._cards[0].stickers) + _STAY

    @property
    def _stuck(self) -> int:
        """How many have appeared."""
        count = len(self._cards[0].stickers)
        return count * (self.age > 0) if self.app.ui.calm else min(count, max(0, ceil((self.age - _FIRST) / _EACH)))

    def update(self, seconds: float) -> None:
        before = self._stuck
        super().update(seconds)
        if self._stuck > before:
            self.app.mixer.play("sticker")

    def handle(self, intent: Intent) -> None:
        if intent == Key.BACK and self._seen:
            self._turn()

    def draw(self, ui: Ui) -> None:
        profile, names, face = self._cards[0]
        _header, body, footer = frame_of(ui)
        caption, side = 2 * LINE * Font.SMALL, body.height * (0.56 if len(names) < 4 else 0.36)
        cells = grid(inset(body, Gap.SECTION), len(names), (side, side + caption), Gap.TIGHT)
        card = inset(cells[0].unionall(cells), -Gap.SECTION)
        card = around(card.center, max(card.width, body.width / 2), card.height)
        if not ui.calm:
            draw_confetti(ui, self.age + _CONFETTI_START)
        ui.panel(card, radius=Radius.LARGE)
        title = ngettext("A sticker for {name}!", "Stickers for {name}!", len(names)).format(name=profile.name)
        draw_title(ui, card, face, title, PINK)
        for n, (name, cell) in enumerate(zip(names, cells, strict=True)):
            spot, words = rows(cell, REST, caption, gap=0)
            if n < self._stuck:
                t = 1 if ui.calm else clamp((self.age - _FIRST - _EACH * n) / 0.3)
                self._draw_sticker(ui, fit(spot), words, name, t)
            else:
                ui.icon("sticker", spot.center, min(spot.size) / 2, grey=True, opacity=0.25)
        ui.controls.hurrying = not self._seen  # the focus waits for the button, and mashing is noticed
        if self._seen:
            button = place(footer, 4 * footer.height, footer.height)
            button.top = min(button.top, card.bottom + Gap.WIDE)
            icon, label = ("play", _("Next")) if len(self._cards) > 1 else ("tick", _("Done"))
            ui.button("next", button, self._turn, icon, label, GREEN, key=Key.CONFIRM, beckons=True)

    def _draw_sticker(self, ui: Ui, spot: FRect, caption: FRect, name: str, t: float) -> None:
        item = album_items.sticker(name)
        ui.icon(item.picture, spot.center, spot.height, pop=max(0.1, round(overshoot(t), 1)))
        ui.text(item.name, caption, Font.LARGE if spot.height > 2 * IconSize.HUGE else Font.BODY)
        ui.say(item.name)
        if t == 1:
            album_items.draw_prizes(ui, name, point_in(spot, (0.85, 0.86)), min(IconSize.LARGE, spot.height / 3))
        about: Row = [item.about]
        if prizes := album_items.prize_names(name):
            about = [*about, Icon("loot"), _("This sticker opens: {prizes}").format(prizes=", ".join(prizes))]
        if self._seen:  # or a bubble could hide one that is still to come
            ui.tip(spot, about)

    def _turn(self) -> None:
        if len(self._cards) == 1:
            self._then()
        else:
            self._cards, self.age = self._cards[1:], 0
            self.app.stack.refresh()
