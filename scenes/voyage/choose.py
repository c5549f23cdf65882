"""Setting up a voyage: the heroes, and the adventures and the dungeon that they will play."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from game.language import _
from game.match import Match
from game.seats import CAT, Seat, people, with_own_looks
from game.voyage.position import VoyagePosition
from game.voyage.setup import Setup
from maps.island.adventures import boxed_chapters
from maps.voyage import any_cats, voyage_setup
from saves import last_table
from saves.format import Game
from scenes.caverns.choose import DungeonOptions, DungeonSelectScene
from scenes.island import choose as island
from scenes.island.choices import IslandChoices, duration
from scenes.island.new_games import new_seed, renewed
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.ui.layout import REST, Share, columns, inset, place, rows
from scenes.ui.theme import Button, Font, Gap, Radius
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import PURPLE, WHITE

_MINUTES_A_SQUARE = 0.83  # which matches the times shown for the shipped mats

_Length = tuple[frozenset[int], str]  # adventures, and a mat
_SHORT: _Length = frozenset({1, 2, 3}), "short"  # what a six-year-old lasts through


def new_game(seats: tuple[Seat, ...], setup: Setup, seed: str) -> Game:
    match = Match(VoyagePosition.opening(setup), seed, people=people(seats))
    return Game("voyage", with_own_looks(seats), match)


def again(game: Game) -> Game:
    setup = game.match.position.setup
    seed = new_seed(setup.island)
    return new_game(game.seats, replace(setup, island=renewed(setup.island, game.match.seed, seed)), seed)


def figure_select(app: App, start: Callable[[Game], None]) -> Scene:
    options = VoyageOptions(app)
    return island.hero_select(app, start, options, options.island)


def _as_cats(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    return tuple(replace(seat, figure=CAT + cat) for seat, cat in zip(seats, any_cats(len(seats)), strict=True))


class VoyageOptions:
    def __init__(self, app: App) -> None:
        self._app = app
        self.island, self._dungeon = IslandChoices(app), DungeonOptions(app)
        self.island.rules = replace(self.island.rules, by_the_book="voyage" in last_table.load(app.data).by_the_book)
        self._squares: dict[str | Path | None, int] = {}  # by mat
        self.set_length(_SHORT)

    @property
    def complete(self) -> bool:
        return self.island.complete

    @property
    def dungeon(self) -> DungeonOptions:
        """By the book is one switch for both games, and it is kept with the island's."""
        self._dungeon.by_the_book = self.island.rules.by_the_book
        return self._dungeon

    def set_length(self, length: _Length) -> None:
        self.island.picked, self._dungeon.picked = length

    def duration(self, seats: tuple[Seat, ...]) -> Row:
        if (mat := self.dungeon.picked) not in self._squares:
            self._squares[mat] = len(self.dungeon.setup(_as_cats(seats)).mat.squares)
        below = 5 * round(self._squares[mat] * _MINUTES_A_SQUARE / 5)
        return duration(self.island.minutes(seats) + below if self.complete else 0)

    def summary(self, seats: tuple[Seat, ...]) -> Row:
        boxed = len(self.island.adventures(seats) & boxed_chapters().keys())
        islands = [*[Icon("new-island" if self.island.new_islands else "island")] * boxed, *self.island.signs(seats)]
        return [*islands, Icon("cavern"), *self.dungeon.signs(), *self.duration(seats)]

    def screen(self, seats: tuple[Seat, ...], start: Callable[[Game], None]) -> Scene:
        return VoyageSelectScene(self._app, seats, self, lambda: start(self.new_game(seats)))

    def new_game(self, seats: tuple[Seat, ...]) -> Game:
        self.island.remember_for_both_games()
        last_table.amend(self._app.data, mode=self.dungeon.mode)
        last_table.note_the_book(self._app.data, "voyage", self.island.rules.by_the_book)
        islands, seed = self.island.dealt(seats)
        return new_game(seats, voyage_setup(islands, self.dungeon.setup(_as_cats(seats))), seed)


class VoyageDungeonScene(DungeonSelectScene):
    """The voyage's dungeon options. They are kept however the screen is left, even by Back."""

    stands_alone = False

    def _onwards(self) -> tuple[str, str, Callable[[], None]]:
        return "tick", _("Done"), self.app.stack.pop


class VoyageSelectScene(island.AdventureSelectScene):
    def __init__(self, app: App, seats: tuple[Seat, ...], voyage: VoyageOptions, begin: Callable[[], None]) -> None:
        super().__init__(app, seats, voyage.island, begin)
        self._voyage = voyage

    def _summary(self) -> Row:
        return self._voyage.summary(self._seats)

    def _about_the_book(self) -> str:
        return _("Only the rules of the original games")

    def _draw_in_footer(self, ui: Ui, area: FRect) -> None:
        before, area = columns(area, Share(2), Share(3), gap=Gap.WIDE)
        super()._draw_in_footer(ui, before)
        row: Row = [Icon("cavern"), _("Then the caverns"), *self._voyage.dungeon.signs(), Icon("pencil")]
        rect = place(area, ui.row_width(row, Font.LARGE) + 2 * Gap.SECTION, area.height)
        face = ui.slab("dungeon", rect, self._choose_dungeon, PURPLE, Radius.LARGE)
        ui.row(row, inset(face, Gap.WIDE, 0).move(0, -3), Font.LARGE, WHITE, outlined=True)

    def _choose_dungeon(self) -> None:
        self.app.stack.push(VoyageDungeonScene(self.app, self._seats, lambda _game: None, self._voyage.dungeon))

    def _draw_total(self, ui: Ui, area: FRect) -> None:
        voyage = self._voyage
        time, *spots = rows(inset(area, 0, -Gap.TIGHT), REST, Button.NORMAL, Button.NORMAL)
        ui.row(voyage.duration(self._seats), time, Font.LARGE)
        lengths = (
            ("short", "island", _("Short voyage"), _SHORT),
            ("all", "ship", _("Full voyage"), (frozenset(boxed_chapters()), "standard")),
        )
        for (name, icon, title, length), rect in zip(lengths, spots, strict=True):
            chosen = length == (voyage.island.picked, voyage.dungeon.picked)
            face = ui.choice(name, rect, partial(voyage.set_length, length), chosen, Radius.NORMAL)
            inside = inset(face, Gap.NORMAL, Gap.TIGHT).move(0, -3)
            picture, words = columns(inside, inside.height, REST, gap=Gap.TIGHT)
            ui.icon(icon, picture.center, picture.height)
            ui.text(title, words, Font.LARGE)
            if chosen:
                ui.tick(face)
