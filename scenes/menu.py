"""The first screen."""

from pygame import FRect

from game.language import _
from maps import names
from saves import shelf
from saves.format import Game
from scenes.app import App
from scenes.backdrop import draw_vista
from scenes.games import open_game
from scenes.island import choose, flow
from scenes.stack import Scene
from scenes.table.figure import Figure
from scenes.table.pause import SettingsScene
from scenes.ui.canvas import around
from scenes.ui.input import Key
from scenes.ui.tween import arch, wave
from scenes.ui.widgets import Icon, Ui
from sprites.palette import GOLD, GREEN, ORANGE, PURPLE, RED, WHITE

_SPOTS = ((250, 900), (520, 965), (1400, 965), (1670, 900))


class MenuScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._found = shelf.latest(app.data.saves)
        self._figures: list[Figure] = []
        for hero, (x, y) in zip(names.hero_ids(), _SPOTS, strict=True):
            left = x > 960
            self._figures.append(Figure(f"posters/{hero}", f"posters/{hero}-base", (x, y), 0.8, facing_left=left))
            self._figures.append(Figure(f"posters/{hero}-pet", None, (x + (130 if left else -130), y + 40), 0.62))

    def draw(self, ui: Ui) -> None:
        draw_vista(ui, ui.time)
        self._draw_logo(ui)
        for n, figure in enumerate(self._figures):
            jump = (ui.time - n // 2 * 2.1 - n % 2 * 0.25) % 8.4 / 0.5  # they take turns
            figure.pose, figure.lift = ("cheer", 70 * arch(jump)) if jump < 1 else ("idle", 0)
            figure.draw(ui, ui.time)
        game = self._found.game
        if game:
            self._draw_continue(ui, around((960, 640), 600, 190), game)
        start = around((960, 830 if game else 720), 600, 140)
        title, key = names.term("island_game"), None if game else Key.CONFIRM
        ui.button("island", start, self._new_island, "island", title, ORANGE if game else GREEN, key=key)
        left, right, top = ui.bounds.left + 74, ui.bounds.right - 74, ui.bounds.bottom - 74
        ui.button("settings", around((left, top), 96, 96), self._settings, "gear", material=PURPLE, tip=_("Settings"))
        ui.button("quit", around((right, top), 96, 96), self.app.quit, "door", material=RED, tip=_("Quit"))
        if notice := self._notice():
            rect = around((960, 1030), 1560, 68)
            ui.panel(rect, radius=30, drop=5)
            ui.row([Icon("warning"), notice], rect.inflate(-50, 0).move(0, -3), 28)

    def _draw_logo(self, ui: Ui) -> None:
        words = names.term("title").split(" ")
        widths = [ui.text_width(word, 156) + 40 for word in words]
        x = 960 - sum(widths) / 2
        for n, (word, width) in enumerate(zip(words, widths, strict=True)):
            rect = FRect(x, 30 + 7 * wave(ui.time, 3.4, n / 4), width, 200)
            ui.label(word, rect, 156, WHITE if n % 2 else GOLD.base)
            x += width

    def _draw_continue(self, ui: Ui, rect: FRect, game: Game) -> None:
        face = ui.slab("continue", rect, lambda: self._continue(game), GREEN, 44, key=Key.CONFIRM, beckons=True)
        picture, progress = flow.summary(game)
        ui.postcard(picture, FRect(face.x + 22, face.y + 24, 198, 132), 24)
        ui.icon("play", (face.x + 121, face.y + 90), 76)
        ui.label(_("Continue"), FRect(face.x + 235, face.y + 12, 340, 66), 54)
        ui.row([Icon(f"faces/{seat.figure}") for seat in game.seats], FRect(face.x + 235, face.y + 78, 340, 56), 39)
        ui.text(progress, FRect(face.x + 235, face.y + 136, 340, 36), 27)

    def _notice(self) -> str:
        if self._found.recovered:
            return _("The last save was damaged, so Continue goes back one move.")
        if self._found.error:
            return _("A saved game was left as it is: {cause}").format(cause=self._found.error)
        if self.app.settings_problem:
            return _("The settings could not be read: {cause}").format(cause=self.app.settings_problem)
        return ""

    def _continue(self, game: Game) -> None:
        self.app.stack.reset(open_game(self.app, game, self._found.path))

    def _new_island(self) -> None:
        self.app.stack.push(choose.figure_select(self.app, self._start))

    def _start(self, game: Game) -> None:
        self.app.stack.reset(open_game(self.app, game))

    def _settings(self) -> None:
        self.app.stack.push(SettingsScene(self.app))
