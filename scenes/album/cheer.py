"""New stickers at a game's end. The party comes first; then their button stands in for every way onwards."""

from functools import partial

from pygame import FRect

from game.album import ids
from game.language import _
from maps.stickers import stickers
from scenes.album.book import AlbumScene
from scenes.album.cards import Card, StickerCardScene
from scenes.app import App
from scenes.ui.input import Key, Point
from scenes.ui.widgets import Ui
from sprites.palette import PINK

_PARTY_SECONDS = 3


class StickerCheer:
    def __init__(self, app: App) -> None:
        self._app = app
        news = app.keeper.take_news()
        self._cards: list[Card] = []
        for profile in app.profiles.all() if news else ():
            new = ids(news.get(profile.id, set()), "sticker")
            if names := [name for name in stickers() if name in new]:
                self._cards.append(Card(profile, names))
        self.waiting = bool(self._cards)  # to be seen
        app.controls.beware()  # the presses that ended the game must not end its party too

    def draw_button(self, ui: Ui, rect: FRect, age: float) -> None:
        """While they are `waiting`, with the age of the scene."""
        ui.controls.hurrying = age < _PARTY_SECONDS  # so that the focus waits for the button, and drumming is noticed
        if age >= _PARTY_SECONDS and not isinstance(self._app.stack.top, StickerCardScene):
            words = _("New stickers!")
            ui.say(words)
            ui.button("stickers", rect, self._show, "sticker", words, PINK, key=Key.CONFIRM, beckons=True)

    def draw_albums(self, ui: Ui, first: Point = (1760, 140), step: Point = (0, 112)) -> None:
        """Afterwards, a way into each album that has grown."""
        for n, (profile, names) in enumerate(self._cards):
            rect = FRect(first[0] + n * step[0], first[1] + n * step[1], 136, 100)
            face = ui.slab(f"album-{n}", rect, partial(self._open, n), PINK, 36)
            ui.icon(profile.picture, (face.x + 46, face.centery - 3), 72)
            ui.icon(f"stickers/{names[0]}", (face.right - 38, face.centery), 84)
            ui.tip(rect, [_("{name}’s album").format(name=profile.name)])

    def _show(self) -> None:
        self._app.stack.push(StickerCardScene(self._app, self._cards, self._seen))

    def _seen(self) -> None:
        self.waiting = False
        self._app.stack.pop()
        self._app.controls.beware()

    def _open(self, card: int) -> None:
        profile, names = self._cards[card]
        self._app.stack.push(AlbumScene(self._app, profile, names[0]))
