"""Before a solo dungeon: its words, and the choices that go with them."""

from functools import partial

from pygame import FRect

from game.caverns.cards import STATS
from game.caverns.position import CavernsPosition
from game.caverns.setup import Mode
from game.language import _, current
from game.looks import Look
from game.match import Match
from game.seats import CAT, HUMAN, Seat
from maps import seeds
from maps.caverns import caverns_setup, deal_classes, tables
from maps.caverns.mats import MATS, shipped_mat
from saves import wardrobe
from saves.format import Game
from saves.profiles import Profile
from scenes import looks
from scenes.app import App
from scenes.caverns.choose import draw_cave_mouth
from scenes.caverns.signs import die_name
from scenes.figure_select import draw_footer
from scenes.games import open_game
from scenes.helping_hand import draw_hand_choice
from scenes.solo import signs
from scenes.stack import Scene
from scenes.table.board import BoardLayout
from scenes.table.figure import Figure
from scenes.ui.canvas import around
from scenes.ui.widgets import Icon, Ui, spread
from sprites.palette import SOFT_INK, TEAMS

_CAT, _RIGHT = FRect(80, 140, 500, 776), FRect(610, 140, 1230, 776)


class BriefingScene(Scene):
    def __init__(
        self, app: App, profile: Profile | None, seed: str, icon: str, title: str, *, free: bool = False
    ) -> None:
        """`free` lets the mat and the boss be chosen too."""
        super().__init__(app)
        self._profile, self._seed, self._heading, self._free = profile, seed, (icon, title), free
        self._cat = deal_classes([None], seed)[0]  # as on the command line
        self._mode: Mode = "advanced"
        self._mat = "standard"
        self._boss: str | None = None
        self._hand = 0
        self._look = wardrobe.look_of(app.profiles, profile.id) if profile else Look()

    def draw(self, ui: Ui) -> None:
        draw_cave_mouth(ui, ui.time)
        ui.banner(around((960, 68), 900, 96), *self._heading)
        self._draw_cat(ui)
        ui.panel(_RIGHT, radius=40)
        tall = 230 if self._free else 380
        signs.draw_word_tiles(
            ui, around((_RIGHT.centerx, 166 + tall / 2), tall * 3.05, tall), seeds.words_of(self._seed)
        )
        self._draw_levels(ui, 196 + tall)
        if self._free:
            self._draw_mats_and_bosses(ui, _RIGHT.bottom - 108)
        draw_footer(ui, self.app.stack.pop, self._begin, _("Start"))

    def _option(self, ui: Ui, what: str, value: object, rect: FRect, tip: str) -> FRect:
        chosen = getattr(self, f"_{what}") == value
        face = ui.choice(f"{what}-{value}", rect, partial(setattr, self, f"_{what}", value), chosen, 28)
        ui.tip(rect, [tip])
        if chosen:
            ui.tick(face.move(10, -10), 40)
        return face

    def _draw_cat(self, ui: Ui) -> None:
        figure, cat = CAT + self._cat, tables.classes()[self._cat]
        ui.panel(_CAT, radius=40)
        stage = FRect(_CAT.x + 16, _CAT.y + 16, _CAT.width - 32, 410)
        ui.panel(stage, TEAMS[figure], 28, drop=0)
        ui.picture("effects/rays", stage.center, 0.62)
        feet = stage.centerx, stage.bottom - 48
        Figure(looks.in_coat(f"posters/{figure}", self._look.coat(cat.id)), f"posters/{figure}-base", feet, 0.85).draw(
            ui, ui.time
        )
        choose = partial(setattr, self, "_hand")
        draw_hand_choice(ui, "hand", (stage.x + 56, stage.bottom - 58), figure, self._hand, choose)
        ui.text(_(cat.name), FRect(stage.x, stage.bottom + 4, stage.width, 52), 42)
        dice = [item for stat in STATS for item in (Icon(stat), die_name(cat.dice[stat]))]
        ui.row(dice, FRect(stage.x, stage.bottom + 56, stage.width, 44), 30, SOFT_INK)
        if self._mode == "advanced":
            ui.text(_(cat.text), FRect(stage.x + 10, stage.bottom + 102, stage.width - 20, 100), 26, heavy=False)
        cats = tables.classes().values()
        for other, rect in zip(cats, spread(len(cats), 106, 106, (_CAT.centerx, _CAT.bottom - 84), 10), strict=True):
            face = self._option(ui, "cat", other.id, rect, _(other.name))
            ui.icon(looks.in_coat(f"faces/{CAT}{other.id}", self._look.coat(other.id)), face.move(-1, -3).center, 82)

    def _draw_levels(self, ui: Ui, top: float) -> None:
        for mode, rect in zip(("kid", "advanced"), spread(2, 136, 136, (_RIGHT.centerx, top + 68), 10), strict=True):
            face = self._option(ui, "mode", mode, rect, _("Kid mode") if mode == "kid" else _("Advanced"))
            ui.icon(f"{mode}-mode", face.move(-1, -3).center, 96)

    def _draw_mats_and_bosses(self, ui: Ui, y: float) -> None:
        titles = {"short": _("Short"), "standard": _("Standard"), "large": _("Large")}
        for name, rect in zip(MATS, spread(len(MATS), 136, 136, (_RIGHT.x + 244, y), 10), strict=True):
            face, mat = self._option(ui, "mat", name, rect, titles[name]), shipped_mat(name)
            layout = BoardLayout(mat.grid, face.inflate(-28, -36).move(-1, -2), largest=0.125)
            for square in mat.squares:
                ui.cover(f"floors/{mat.pile_of(square)}-0", layout.cell(square))
        bosses = {None: _("A surprise")} | {boss.id: _(boss.name) for boss in tables.bosses().values()}
        for boss, rect in zip(bosses, spread(len(bosses), 134, 136, (_RIGHT.right - 386, y), 10), strict=True):
            face = self._option(ui, "boss", boss, rect, bosses[boss])
            ui.icon(f"faces/boss-{boss}" if boss else "mystery", face.move(-1, -3).center, 100)

    def _begin(self) -> None:
        profile = self._profile
        name = profile.name if profile else str(current(_(tables.classes()[self._cat].name)))
        seat = Seat(name, CAT + self._cat, HUMAN, profile.id if profile else None, self._hand)
        setup = caverns_setup([self._cat], self._mode, self._mat, boss=self._boss, people=[0], hands=[self._hand])
        self.app.dispatcher.pads.free_all()
        open_game(self.app, Game("caverns", (seat,), Match(CavernsPosition(setup), self._seed, people=[0])))
