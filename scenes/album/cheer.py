"""At a game's end, a card for each person who has earned a sticker. It goes by itself, and nothing waits for it."""

from functools import partial
from math import ceil

from pygame import FRect

from game.album import ids
from game.language import _, ngettext
from maps.stickers import stickers
from saves.profiles import Profile
from scenes.album import exhibits
from scenes.album.book import AlbumScene
from scenes.app import App
from scenes.ui.canvas import around
from scenes.ui.tween import clamp, overshoot
from scenes.ui.widgets import Ui, spread
from sprites.palette import PINK

_DELAY, _EACH, _STAY = 2.5, 0.25, 3.5  # seconds: for the result itself, to stick one in, and to look at them all
_ACROSS, _CENTRE = 6, (960, 500)


class StickerCheer:
    def __init__(self, app: App) -> None:
        self._app = app
        news, self._cards = app.keeper.take_news(), []
        for profile in app.profiles.all() if news else ():
            new = ids(news.get(profile.id, set()), "sticker")
            if names := [name for name in stickers() if name in new]:
                self._cards.append((profile, names))
        self._shown = 0  # the card that is up
        self._since = _DELAY
        self._stuck = 0  # how many of its stickers have been heard

    @property
    def busy(self) -> bool:
        return self._shown < len(self._cards)

    def draw(self, ui: Ui, age: float) -> None:
        """Last of all, with the age of the scene."""
        for n, (profile, names) in enumerate(self._cards[: self._shown]):
            rect = FRect(1760, 140 + 112 * n, 136, 100)
            face = ui.slab(f"album-{n}", rect, partial(self._open, profile, names[0]), PINK, 36)
            ui.icon(profile.picture, (face.x + 46, face.centery - 3), 72)
            ui.icon(f"stickers/{names[0]}", (face.right - 38, face.centery), 84)
            ui.tip(rect, [_("{name}’s album").format(name=profile.name)])
        if self.busy and age - self._since > _EACH * len(self._cards[self._shown][1]) + _STAY:
            self._next(age)
        if self.busy and age >= self._since:
            self._draw_card(ui, *self._cards[self._shown], age)

    def _draw_card(self, ui: Ui, profile: Profile, names: list[str], age: float) -> None:
        rows = ceil(len(names) / _ACROSS)
        across, size = ceil(len(names) / rows), min(300 if len(names) < 5 else 250, 520 / rows - 60)
        width = max(size, 250)
        card = around(_CENTRE, max(900, across * (width + 14) + 70), rows * (size + 70) + 110)
        ui.covers(card.inflate(0, 110))
        ui.area("stickers", card, partial(self._next, age))
        ui.panel(card, radius=44)
        title = ngettext("A sticker for {name}!", "Stickers for {name}!", len(names)).format(name=profile.name)
        ui.banner(around(card.midtop, 820, 104), profile.picture, title, PINK)
        for n, name in enumerate(names):
            row = n // across
            spots = spread(len(names[row * across :][:across]), width, size, (960, card.y + 70 + size / 2), 14)
            if (t := 1 if ui.calm else clamp((age - self._since - _EACH * n) / 0.3)) > 0:
                self._draw_sticker(ui, spots[n % across].move(0, row * (size + 70)), name, t)
                if n >= self._stuck:
                    self._stuck = n + 1
                    if not (ui.calm and n):
                        self._app.mixer.play("sticker")

    def _draw_sticker(self, ui: Ui, spot: FRect, name: str, t: float) -> None:
        exhibit = exhibits.sticker(name)
        ui.icon(exhibit.picture, spot.center, spot.height, pop=max(0.1, round(overshoot(t), 1)))
        ui.text(exhibit.name, FRect(spot.x, spot.bottom, spot.width, 68), 30)
        ui.say(exhibit.name)
        if t == 1:
            exhibits.draw_prizes(ui, name, (spot.centerx + spot.height * 0.38, spot.bottom - 42), 84)

    def _next(self, age: float) -> None:
        self._shown, self._since, self._stuck = self._shown + 1, age + 0.2, 0

    def _open(self, profile: Profile, sticker: str) -> None:
        self._app.stack.push(AlbumScene(self._app, profile, sticker))
