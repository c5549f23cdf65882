"""Announcing new stickers when a game ends. After the celebration, their button replaces those that lead on."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.album import ids
from game.language import _
from maps.collectibles.stickers import stickers
from scenes.profile.album import AlbumScene
from scenes.profile.sticker_cards import Card, StickerCardScene
from scenes.shell.app import App
from scenes.ui.input import Key, Point
from scenes.ui.widgets import Ui
from sprites.palette import PINK

_PARTY_SECONDS = 3


def _unseen_cards(app: App) -> list[Card]:
    news, cards = app.session.news, []
    for profile in app.profiles.all() if news else ():
        new = ids(news.get(profile.id, set()), "sticker")
        if names := [name for name in stickers() if name in new]:
            cards.append(Card(profile, names))
    return cards


def cheer_first(app: App, then: Callable[[], None]) -> None:
    """Show the cards that have not been seen, if there are any, on the way to something else."""

    def seen() -> None:
        app.session.news = {}
        app.stack.pop()
        app.controls.beware()
        then()

    if cards := _unseen_cards(app):
        app.stack.push(StickerCardScene(app, cards, seen))
    else:
        then()


class StickerCheer:
    def __init__(self, app: App) -> None:
        self._app = app
        self._cards = _unseen_cards(app)
        app.controls.beware()  # the presses that ended the game must not skip the celebration too

    @property
    def waiting(self) -> bool:
        """Whether there are new stickers that have not been shown yet."""
        return bool(self._cards and self._app.session.news)

    def draw_button(self, ui: Ui, rect: FRect, age: float) -> None:
        """Call it while `waiting`. `age` is the scene's, in seconds."""
        ui.controls.hurrying = age < _PARTY_SECONDS  # the focus waits for the button, and mashing is noticed
        if age >= _PARTY_SECONDS and not isinstance(self._app.stack.top, StickerCardScene):
            words = _("New stickers!")
            ui.say(words)
            show = partial(cheer_first, self._app, lambda: None)
            ui.button("stickers", rect, show, "sticker", words, PINK, key=Key.CONFIRM, beckons=True)

    def draw_albums(self, ui: Ui, first: Point = (1760, 140), step: Point = (0, 112)) -> None:
        """Afterwards, a way into each album that has grown."""
        for n, (profile, names) in enumerate(self._cards):
            rect = FRect(first[0] + n * step[0], first[1] + n * step[1], 136, 100)
            face = ui.slab(f"album-{n}", rect, partial(self._open, n), PINK, 36)
            ui.icon(profile.picture, (face.x + 46, face.centery - 3), 72)
            ui.icon(f"stickers/{names[0]}", (face.right - 38, face.centery), 84)
            ui.tip(rect, [_("{name}’s album").format(name=profile.name)])

    def _open(self, card: int) -> None:
        profile, names = self._cards[card]
        self._app.stack.push(AlbumScene(self._app, profile, names[0]))
