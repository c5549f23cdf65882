"""The first screen."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.language import _
from maps import names
from scenes.parts.backdrop import draw_island_backdrop
from scenes.parts.figure import Figure
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.shell.startup import import_the_rest, read_the_tables
from scenes.ui import layout
from scenes.ui.canvas import STAGE
from scenes.ui.input import Key
from scenes.ui.layout import REST, Share, columns, inset, place, point_in, rows
from scenes.ui.theme import Button, Font, Gap, IconSize, Radius
from scenes.ui.tween import arch, wave
from scenes.ui.widgets import Icon, Ui
from sprites.palette import BLUE, CREAM, GOLD, GREEN, ORANGE, PURPLE, RED, WHITE

if TYPE_CHECKING:
    from scenes.menus.routes import LastGame

# Not in scenes/registry.py, because the menu is drawn before any game is imported. A test holds that they agree.
GAME_BUTTONS = (
    ("island", "postcards/beach", "island_game", ORANGE),
    ("voyage", "postcards/voyage", "voyage_game", BLUE),
    ("caverns", "postcards/caverns", "caverns_game", PURPLE),
)
# Where each stands, in shares of the stage, which the island in the backdrop fills.
_FIGURES = (
    ("warrior", (0.099, 0.796), 0.76),
    ("warrior-pet", (0.042, 0.824), 0.58),
    ("panda", (0.185, 0.912), 0.76),
    ("panda-pet", (0.107, 0.944), 0.58),
    ("cat-mage", (0.924, 0.815), 0.76),
    ("cat-barbarian", (0.844, 0.926), 0.76),
)
_GAME_CARD = (340, 300)


class MenuScene(Scene):
    def __init__(self, app: App, at_launch: bool = False) -> None:
        """At launch it is shown, and works, before the games are imported. Continue gets its picture after that."""
        super().__init__(app)
        self._importing: Iterator[None] = import_the_rest() if at_launch else iter(())
        self._preloading: Iterator[None] = iter(())
        self._last: LastGame | None = None
        self._continues = at_launch and any(app.data.saves.glob("[!.]*.json"))
        self._shown = False
        if not at_launch:
            self.resume()
        self._figures = [
            Figure(
                f"posters/{name}", None if name.endswith("pet") else f"posters/{name}-base", point_in(STAGE, at), scale
            )
            for name, at, scale in _FIGURES
        ]
        for figure in self._figures:
            figure.face(STAGE.center)

    def resume(self) -> None:
        from scenes.menus.routes import last_game, listener_at_last_table

        self._preloading = read_the_tables()
        self._last = last_game(self.app)
        self._continues = self._last.about is not None
        self.app.listener_present = listener_at_last_table(self.app)

    @property
    def busy(self) -> bool:
        return super().busy or self._last is None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._shown and self._last is None and next(self._importing, True):
            self.resume()
        elif not self.app.stack.in_transition:
            next(self._preloading, None)

    def draw(self, ui: Ui) -> None:
        draw_island_backdrop(ui, ui.time)
        for n, figure in enumerate(self._figures):
            jump = (ui.time - n * 1.4) % 8.4 / 0.5  # they take turns
            figure.pose, figure.lift = ("cheer", IconSize.NORMAL * arch(jump)) if jump < 1 else ("idle", 0)
            figure.draw(ui, ui.time)
        self._shown = True
        middle = place(ui.screen, len(GAME_BUTTONS) * (_GAME_CARD[0] + Gap.NORMAL), ui.screen.height)
        sky, isle, shore = rows(middle, REST, 2 * _GAME_CARD[1], Button.LARGE + Gap.NORMAL, gap=Gap.WIDE)
        # The buttons stay on the island, however tall the window is.
        isle = isle.move_to(bottom=min(isle.bottom, point_in(STAGE, (0, 0.88))[1]))
        logo = place(sky.move(0, (isle.top - sky.bottom) / 2 + Gap.WIDE / 2), sky.width, sky.height)
        self._draw_logo(ui, logo)
        last, games = rows(isle, 0.62 * _GAME_CARD[1] * self._continues, _GAME_CARD[1], gap=Gap.WIDE, align=0.85)
        if self._continues:
            self._draw_continue(ui, place(last, 2 * _GAME_CARD[0] + Gap.NORMAL, last.height))
        self._draw_games(ui, games)
        ui.say(_("Pick a game!"))
        ui.suggest("continue" if self._continues else "island")
        self._draw_others(ui, inset(shore, Button.SMALL, 0))
        gear, door = (
            place(ui.screen, Button.LARGE, Button.LARGE, it) for it in (layout.BOTTOM_LEFT, layout.BOTTOM_RIGHT)
        )
        ui.button("settings", gear, partial(self._open, "settings"), "gear", material=PURPLE, tip=_("Settings"))
        ui.button("quit", door, self.app.quit, "door", material=RED, tip=_("Quit"))
        strip = place(ui.screen, 0.82 * ui.screen.width, 2 * Button.NORMAL + Gap.NORMAL)
        strip = strip.move_to(bottom=(last if self._continues else games).top - Gap.NORMAL)
        for notice, rect in zip(self._notices(), rows(strip, REST, REST), strict=False):
            ui.notice(rect, notice)

    def _draw_logo(self, ui: Ui, area: FRect) -> None:
        words, size = names.term("title").split(" "), IconSize.HUGE
        ui.say(names.term("title"))
        line = place(area, area.width, 1.3 * size, (0.5, 0.2)).inflate(ui.screen.width - area.width, 0)
        spots = columns(line, *(ui.text_width(word, size) + Gap.SECTION for word in words), gap=0)
        for n, (word, spot) in enumerate(zip(words, spots, strict=True)):
            ui.label(word, spot.move(0, 7 * wave(ui.time, 3.4, n / 4)), size, WHITE if n % 2 else GOLD.base)

    def _draw_games(self, ui: Ui, area: FRect) -> None:
        cards = columns(area, *[REST] * len(GAME_BUTTONS))
        for (name, postcard, title, material), rect in zip(GAME_BUTTONS, cards, strict=True):
            face = ui.slab(name, rect, partial(self._open, name), material, Radius.LARGE)
            picture, caption = rows(inset(face, Gap.NORMAL), REST, Button.SMALL, gap=Gap.TIGHT / 2)
            ui.postcard(postcard, picture, Radius.NORMAL)
            ui.label(names.term(title), inset(caption, Gap.TIGHT / 2), Font.LARGE)

    def _draw_others(self, ui: Ui, area: FRect) -> None:
        others = (
            ("solo", "solo", _("On my own")),
            ("games", "chest", _("Our games")),
            ("family", "person", _("Our family")),
            ("maps", "pencil", _("Our maps")),
        )
        for (name, icon, words), rect in zip(others, columns(area, *[REST] * len(others)), strict=True):
            face = ui.slab(name, rect, partial(self._open, name), CREAM, Radius.NORMAL)
            picture, caption = rows(inset(face, Gap.NORMAL, Gap.TIGHT).move(-1, -2), Share(2), REST, gap=0)
            ui.icon(icon, picture.center, picture.height)
            ui.text(words, caption, Font.SMALL)

    def _draw_continue(self, ui: Ui, rect: FRect) -> None:
        resume = partial(self._open, "continue")
        face = ui.slab("continue", rect, resume, GREEN, Radius.LARGE, key=Key.CONFIRM, beckons=True)
        inside = inset(face, Gap.WIDE, Gap.NORMAL).move(0, -3)
        board, words, arrow = columns(inside, 1.35 * inside.height, REST, IconSize.NORMAL, gap=Gap.TIGHT)
        ui.pill(board, CREAM.base, Radius.SMALL)
        ui.icon("play", arrow.center, arrow.width)
        title, faces, progress = rows(words, Share(1.8), Share(1.6), REST, gap=0)
        ui.label(_("Continue"), title, Font.HEADING)
        if self._last and (about := self._last.about):
            about.miniature.draw(ui, inset(board, Gap.TIGHT))
            ui.row([*map(Icon, self._last.faces)], faces, Font.LARGE)
            ui.text(about.progress, progress, Font.SMALL)

    def _notices(self) -> list[str]:
        notices = []
        if self._last:
            unsaved = _("This game is not saved, and would be lost by quitting: {cause}")
            notices += [unsaved.format(cause=kept.autosave.problem) for kept in self.app.session.unsaved()[:1]]
            notices += self._last.notices
        if self.app.settings_problem:
            notices.append(f"{self.app.data.settings.name}: {self.app.settings_problem}")
        return notices

    def _open(self, route: str) -> None:
        for _piece in self._importing:
            pass
        from scenes.menus.routes import open_route

        open_route(self.app, route)
