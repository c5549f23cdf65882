"""Setting up a game in the caverns: the cats, then the mat, the mode and the boss."""

import secrets
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.bots.caverns import BOTS
from game.caverns.cards import STATS
from game.caverns.position import CavernsPosition
from game.caverns.setup import Mode, Setup
from game.language import _
from game.match import Match
from game.seats import CAT, HUMAN, Seat, people
from maps.caverns import FIRST, caverns_setup, first_dungeon, tables
from maps.caverns.mats import MATS, shipped_mat
from saves.format import Game
from scenes.app import App
from scenes.caverns import signs
from scenes.figure_select import Billing, FigureSelectScene, Troupe, draw_footer
from scenes.stack import Scene
from scenes.table.board import BoardLayout
from scenes.ui.canvas import Canvas, around
from scenes.ui.widgets import Icon, Ui, spread


def new_game(seats: tuple[Seat, ...], setup: Setup) -> Game:
    return Game("caverns", seats, Match(CavernsPosition(setup), secrets.token_hex(8), people=people(seats)))


def _draw_cave_mouth(canvas: Canvas, _time: float) -> None:
    def paint() -> None:
        canvas.backdrop("caverns/title")
        canvas.blur()

    canvas.still("cave mouth, blurred", paint)


def figure_select(app: App, start: Callable[[Game], None]) -> Scene:
    figures = {
        CAT + it.id: Billing(
            _(it.name), _(it.name), [item for stat in STATS for item in (Icon(stat), signs.die_name(it.dice[stat]))]
        )
        for it in tables.classes().values()
    }
    troupe = Troupe(figures, list(BOTS), (HUMAN,), 1, _draw_cave_mouth)
    return FigureSelectScene(app, troupe, lambda seats: app.stack.push(DungeonSelectScene(app, seats, start)))


class DungeonSelectScene(Scene):
    def __init__(self, app: App, seats: tuple[Seat, ...], start: Callable[[Game], None]) -> None:
        super().__init__(app)
        self._seats = seats
        self._classes = [seat.figure.removeprefix(CAT) for seat in seats]
        self._start = start
        new_player = len(seats) == 1 and seats[0].is_person and not app.settings.guided
        self._mat = FIRST if new_player else "standard"
        self._mode: Mode = "kid"
        self._boss: str | None = None

    def draw(self, ui: Ui) -> None:
        _draw_cave_mouth(ui, ui.time)
        ui.banner(around((960, 62), 760, 88), "cavern", _("Which dungeon?"))
        mats = (FIRST, *MATS) if people(self._seats) else MATS
        for mat, rect in zip(mats, spread(len(mats), 420, 300, (960, 282), 26), strict=True):
            self._draw_mat(ui, rect, mat)
        guided = self._mat == FIRST
        for mode, rect in zip(("kid", "advanced"), spread(2, 866, 150, (960, 532), 26), strict=True):
            self._draw_mode(ui, rect, "kid" if mode == "kid" else "advanced", guided)
        bosses = (None, *tables.bosses())
        for boss, rect in zip(bosses, spread(len(bosses), 331, 270, (960, 768), 26), strict=True):
            self._draw_boss(ui, rect, boss, guided)
        draw_footer(ui, self.app.stack.pop, self._begin, _("Start"))

    def _option(self, ui: Ui, what: str, value: str | None, rect: FRect, fixed: bool = False) -> FRect:
        if fixed:  # the guided dungeon settles it
            return ui.slab(f"{what}-{value}", rect, None)
        chosen = getattr(self, f"_{what}") == value
        face = ui.choice(f"{what}-{value}", rect, partial(setattr, self, f"_{what}", value), chosen, 32)
        if chosen:
            ui.tick(face.move(10, -10), 52)
        return face

    def _draw_mat(self, ui: Ui, rect: FRect, name: str) -> None:
        face, mat = self._option(ui, "mat", name, rect), shipped_mat(name)
        picture = FRect(face.x + 30, face.y + 20, face.width - 62, 176)
        if name == FIRST:
            ui.icon("school", picture.center, 176)
        else:
            layout = BoardLayout(mat.grid, picture, largest=0.27)
            for square in mat.squares:
                ui.cover(f"floors/{mat.pile_of(square)}-0", layout.cell(square))
        title, about = {
            FIRST: (_("First dungeon"), _("Lessons, for one cat")),
            "short": (_("Short"), _("About 15 minutes")),
            "standard": (_("Standard"), _("About 30 minutes")),
            "large": (_("Large"), _("About 45 minutes")),
        }[name]
        ui.text(title, FRect(face.x + 20, face.bottom - 98, face.width - 40, 48), 38)
        ui.text(about, FRect(face.x + 20, face.bottom - 54, face.width - 40, 36), 27, heavy=False)

    def _draw_mode(self, ui: Ui, rect: FRect, mode: Mode, fixed: bool) -> None:
        face = self._option(ui, "mode", mode, rect, fixed)
        ui.icon(f"{mode}-mode", (face.x + 84, face.centery - 3), 116, grey=fixed)
        title, about = {
            "kid": (_("Kid mode"), _("Gentler, and you always get to meet the boss.")),
            "advanced": (_("Advanced"), _("Special abilities, tougher monsters, and a clock that can beat you.")),
        }[mode]
        ui.text(title, FRect(face.x + 164, face.y + 16, 640, 52), 42, align="left")
        ui.text(about, FRect(face.x + 164, face.y + 68, 670, 62), 27, heavy=False, align="left")

    def _draw_boss(self, ui: Ui, rect: FRect, name: str | None, fixed: bool) -> None:
        face, boss = self._option(ui, "boss", name, rect, fixed), tables.bosses().get(name or "")
        at = face.centerx, face.y + 108
        ui.icon(f"bosses/{name}-idle" if boss else "mystery", at, 196 if boss else 160, grey=fixed)
        ui.text(
            _(boss.name) if boss else _("A surprise"), FRect(face.x + 16, face.bottom - 64, face.width - 32, 46), 32
        )
        if boss:
            ui.tip(rect, [_(boss.text)])

    def _begin(self) -> None:
        if self._mat == FIRST:
            pupil = people(self._seats)[0]
            self._start(new_game((self._seats[pupil],), first_dungeon(self._classes[pupil])))
            return
        setup = caverns_setup(self._classes, self._mode, self._mat, boss=self._boss, people=people(self._seats))
        self._start(new_game(self._seats, setup))
