"""The first screen."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.language import _
from maps import names
from saves.format import Game
from scenes import looks
from scenes.app import App
from scenes.backdrop import draw_vista
from scenes.caverns import choose as caverns
from scenes.games import continue_game, find, open_game, summary
from scenes.island import choose as island
from scenes.library.family import FamilyScene
from scenes.library.games import GamesScene
from scenes.library.maps import MapsScene
from scenes.settings import SettingsScene
from scenes.stack import Scene
from scenes.table.figure import Figure
from scenes.table.miniature import Summary
from scenes.ui.canvas import around
from scenes.ui.input import Key
from scenes.ui.tween import arch, wave
from scenes.ui.widgets import Icon, Ui, spread
from sprites.palette import BLUE, CREAM, GOLD, GREEN, ORANGE, PURPLE, RED, WHITE

_WELCOME = (
    ("warrior", (205, 860), 0.76),
    ("warrior-pet", (92, 890), 0.58),
    ("panda", (350, 985), 0.76),
    ("panda-pet", (220, 1020), 0.58),
    ("cat-mage", (1760, 880), 0.76),
    ("cat-barbarian", (1600, 1010), 0.76),
)


def _voyage_select(app: App, start: Callable[[Game], None]) -> Scene:
    from scenes.voyage.choose import figure_select  # not before it is wanted, for a quick launch

    return figure_select(app, start)


def _solo_hub(app: App) -> Scene:
    from scenes.solo.hub import SoloScene  # not at launch

    return SoloScene(app)


class MenuScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.resume()
        self._figures = [
            Figure(f"posters/{name}", None if name.endswith("pet") else f"posters/{name}-base", at, scale)
            for name, at, scale in _WELCOME
        ]
        for figure in self._figures:
            figure.face((960, 0))

    def resume(self) -> None:
        self._found = find(self.app)
        self._summary = summary(self._found.game) if self._found.game else None

    def draw(self, ui: Ui) -> None:
        draw_vista(ui, ui.time)
        self._draw_logo(ui)
        for n, figure in enumerate(self._figures):
            jump = (ui.time - n * 1.4) % 8.4 / 0.5  # they take turns
            figure.pose, figure.lift = ("cheer", 70 * arch(jump)) if jump < 1 else ("idle", 0)
            figure.draw(ui, ui.time)
        game = self._found.game
        if game and self._summary:
            self._draw_continue(ui, around((960, 520), 680, 190), game, self._summary)
        games = (
            ("island", "postcards/beach", "island_game", ORANGE, island.figure_select),
            ("voyage", "postcards/voyage", "voyage_game", BLUE, _voyage_select),
            ("caverns", "postcards/caverns", "caverns_game", PURPLE, caverns.figure_select),
        )
        for (name, picture, title, material, select), rect in zip(
            games, spread(3, 330, 290, (960, 790 if game else 720), 20), strict=True
        ):
            face = ui.slab(name, rect, partial(self._set_up, select), material, 40)
            ui.postcard(picture, FRect(face.x + 16, face.y + 16, 296, 186), 26)
            ui.label(names.term(title), FRect(face.x + 14, face.bottom - 82, face.width - 30, 64), 42)
        ui.suggest("continue" if game else "island")
        shelves: tuple[tuple[str, str, str, Callable[[App], Scene]], ...] = (
            ("solo", "solo", _("On my own"), _solo_hub),
            ("games", "chest", _("Our games"), GamesScene),
            ("family", "person", _("Our family"), FamilyScene),
            ("maps", "pencil", _("Our maps"), MapsScene),
        )
        for (name, icon, words, scene), rect in zip(
            shelves, spread(len(shelves), 268, 76, (960, 1014), 12), strict=True
        ):
            ui.button(name, rect, partial(self._open, scene), icon, words, CREAM)
        left, right, top = ui.bounds.left + 74, ui.bounds.right - 74, ui.bounds.bottom - 74
        ui.button(
            "settings",
            around((left, top), 96, 96),
            partial(self._open, SettingsScene),
            "gear",
            material=PURPLE,
            tip=_("Settings"),
        )
        ui.button("quit", around((right, top), 96, 96), self.app.quit, "door", material=RED, tip=_("Quit"))
        for n, notice in enumerate(self._notices()[:2]):
            ui.notice(around((960, 278 + n * 92), 1560, 84), notice)

    def _draw_logo(self, ui: Ui) -> None:
        words = names.term("title").split(" ")
        ui.say(names.term("title"))
        widths = [ui.text_width(word, 156) + 40 for word in words]
        x = 960 - sum(widths) / 2
        for n, (word, width) in enumerate(zip(words, widths, strict=True)):
            rect = FRect(x, 30 + 7 * wave(ui.time, 3.4, n / 4), width, 200)
            ui.label(word, rect, 156, WHITE if n % 2 else GOLD.base)
            x += width

    def _draw_continue(self, ui: Ui, rect: FRect, game: Game, about: Summary) -> None:
        face = ui.slab(
            "continue",
            rect,
            partial(continue_game, self.app),
            GREEN,
            44,
            key=Key.CONFIRM,
            beckons=True,
        )
        board = FRect(face.x + 24, face.y + 18, 204, 148)
        ui.pill(board, CREAM.base, 24)
        about.miniature.draw(ui, board.inflate(-16, -12))
        ui.icon("play", (face.right - 62, face.centery - 4), 70)
        ui.label(_("Continue"), FRect(face.x + 235, face.y + 12, 350, 66), 54)
        ui.row([Icon(looks.face(seat)) for seat in game.seats], FRect(face.x + 235, face.y + 78, 350, 56), 39)
        ui.text(about.progress, FRect(face.x + 235, face.y + 136, 350, 36), 27)

    def _notices(self) -> list[str]:
        notices = [
            _("This game is not saved, and would be lost by quitting: {cause}").format(cause=kept.autosave.problem)
            for kept in self.app.keeper.unsaved()[:1]
        ]
        if self._found.recovered:
            notices.append(_("The last save was damaged, so Continue goes back one move."))
        elif self._found.error:
            notices.append(_("One of our games cannot be opened: {cause}").format(cause=self._found.error))
        if self.app.settings_problem:
            notices.append(f"{self.app.data.settings.name}: {self.app.settings_problem}")
        return notices

    def _set_up(self, figure_select: Callable[[App, Callable[[Game], None]], Scene]) -> None:
        self.app.stack.push(figure_select(self.app, partial(open_game, self.app)))

    def _open(self, scene: Callable[[App], Scene]) -> None:
        self.app.stack.push(scene(self.app))
