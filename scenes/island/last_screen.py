"""What the podium and the end of a raid share: new stickers come first, and a voyage goes on from here."""

from abc import abstractmethod
from collections.abc import Callable

from pygame import FRect

from scenes.parts.corner import draw_pause_button
from scenes.parts.effects import CONFETTI_SECONDS
from scenes.profile.sticker_cheer import StickerCheer
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.ui.layout import place
from scenes.ui.widgets import Ui

_WATCHING_SECONDS = 6


class LastScreen(Scene):
    def __init__(self, app: App, then: Callable[[], None] | None) -> None:
        """`then` opens whatever follows, as in a voyage."""
        super().__init__(app)
        self._then = then
        self.in_game = then is not None
        self._cheer = StickerCheer(app)

    @property
    def busy(self) -> bool:
        return self.age < CONFETTI_SECONDS

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._then and self.age > _WATCHING_SECONDS and self.app.session.only_bots and not self._cheer.waiting:
            self._then()

    def _draw_buttons(self, ui: Ui, footer: FRect) -> None:
        if self._then:
            draw_pause_button(ui, self.app)
        if self._cheer.waiting:
            self._cheer.draw_button(ui, place(footer, 5 * footer.height, footer.height), self.age)
        else:
            self._draw_ways_on(ui, footer)
            self._cheer.draw_albums(ui)

    @abstractmethod
    def _draw_ways_on(self, ui: Ui, footer: FRect) -> None: ...
