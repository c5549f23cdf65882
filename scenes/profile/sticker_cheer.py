"""Announcing new stickers when a game ends. After the celebration, their button replaces those that lead on."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.album import ids
from game.language import _
from maps.collectibles.stickers import stickers
from scenes.parts import looks
from scenes.profile.album import AlbumScene
from scenes.profile.sticker_cards import Card, StickerCardScene
from scenes.shell.app import App
from scenes.ui.input import Key
from scenes.ui.layout import REST, RIGHT, columns, place, point_in, rows
from scenes.ui.theme import Button, Radius
from scenes.ui.widgets import Ui
from sprites.palette import PINK

_PARTY_SECONDS = 3


def _unseen_cards(app: App) -> list[Card]:
    news, cards = app.session.news, []
    for profile in app.profiles.all() if news else ():
        new = ids(news.get(profile.id, set()), "sticker")
        if names := [name for name in stickers() if name in new]:
            cards.append(Card(profile, names, looks.profile_face(app.profiles, profile)))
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

    def draw_albums(self, ui: Ui, area: FRect | None = None) -> None:
        """Afterwards, a way into each album that has grown: along the area, or down the window's right edge."""
        area, count = area or rows(ui.screen, Button.LARGE, REST)[1], len(self._cards)
        width, height = 1.4 * Button.LARGE, Button.LARGE
        if area.height < 2 * height:
            rects = columns(place(area, area.width, height), *[width] * count, align=1)
        else:
            rects = rows(place(area, width, area.height, RIGHT), *[height] * count, align=0)
        for n, ((profile, names, portrait), rect) in enumerate(zip(self._cards, rects, strict=True)):
            face = ui.slab(f"album-{n}", rect, partial(self._open, n), PINK, Radius.NORMAL)
            ui.icon(portrait, point_in(face, (0.33, 0.47)), 0.72 * face.height)
            ui.icon(f"stickers/{names[0]}", point_in(face, (0.72, 0.5)), 0.84 * face.height)
            ui.tip(rect, [_("{name}’s album").format(name=profile.name)])

    def _open(self, card: int) -> None:
        profile, names, _face = self._cards[card]
        self._app.stack.push(AlbumScene(self._app, profile, names[0]))
