"""Setting up a game in the caverns: the cats, and the mat, the mode and the boss that they will play."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from pygame import FRect

from game.caverns.book import by_the_book
from game.caverns.cards import Boss
from game.caverns.dungeon import Dungeon
from game.caverns.position import CavernsPosition
from game.caverns.setup import MODES, Mode, Setup
from game.caverns.traits.shapes import STATS
from game.language import _
from game.match import Match
from game.seats import CAT, HUMAN, Seat, hands, people
from maps.caverns import FIRST, caverns_setup, first_dungeon, tables
from maps.caverns.mats import MATS, shipped_mat
from maps.user.user_maps import Report
from saves import last_table
from saves.format import Game
from scenes.caverns import signs
from scenes.caverns.run_signs import about_mode, level_name
from scenes.parts.backdrop import draw_cave_mouth
from scenes.parts.board import BoardLayout
from scenes.parts.frame import draw_footer, draw_header, frame_of
from scenes.parts.seed_words import surprise
from scenes.setup.figure_select import FigureInfo, FigureSelectScene, GameOffer
from scenes.setup.map_choice import draw_preview, next_own
from scenes.setup.option_card import draw_option_face
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.ui.layout import REST, Share, columns, grid, inset, place, rows
from scenes.ui.theme import LINE, Button, Font, Gap, IconSize, Radius
from scenes.ui.widgets import Either, Icon, Row, Ui
from sprites.palette import PURPLE

_MATS_IN_VIEW = 4
_LARGEST_BOSS_CARD = (440, 360)


def new_game(seats: tuple[Seat, ...], setup: Setup, seed: str | None = None) -> Game:
    """A lone cat's seed is three words, which can be shared."""
    if seed is None:
        seed = surprise() if len(seats) == 1 else secrets.token_hex(8)
    return Game("caverns", seats, Match(CavernsPosition(setup), seed, people=people(seats)))


def next_setup(ended: Dungeon) -> Setup:
    """After a win, any boss. A party tries the one that beat it again, but a lone cat's new words deal a surprise."""
    setup = ended.setup
    if not setup.packs:
        return _brought_up_to_date(setup, None if ended.won or setup.seats == 1 else ended.boss.id)
    if ended.won:
        bosses = tables.bosses(setup.mode, setup.seats, len(setup.mat.squares), setup.by_the_book)
        return by_the_book(replace(setup, bosses=bosses)) if setup.by_the_book else replace(setup, bosses=bosses)
    return setup if setup.seats == 1 else replace(setup, bosses={ended.boss.id: ended.boss})


def _brought_up_to_date(old: Setup, boss: str | None) -> Setup:
    """Today's bosses would be too much for the cards of an older version, so it gets everything new, or nothing."""
    classes, hands = [cat.id for cat in old.classes], old.hands
    if (
        old.mat.name not in MATS
        or old.kits
        or {*classes} - tables.classes().keys()
        or boss not in (None, *tables.bosses())
    ):
        return old
    return caverns_setup(
        classes, old.mode, old.mat.name, boss=boss, people=old.people, hands=hands, challenge=len(old.challenges)
    )


def again(game: Game) -> Game:
    """What was packed on a voyage is for its boss alone, and is left behind once that is beaten."""
    dungeon: Dungeon = game.match.position.dungeon
    setup = dungeon.setup if dungeon.setup.stacked else next_setup(dungeon)
    return new_game(game.seats, replace(setup, kits=()) if dungeon.won else setup)


def the_same(game: Game) -> Game:
    return new_game(game.seats, game.match.position.setup, game.match.seed)


def bosses_on_offer(book: bool) -> dict[str, Boss]:
    """For their names and their advice, of which By the book leaves some with none."""
    return _bosses_by_the_book() if book else tables.bosses()


@cache
def _bosses_by_the_book() -> dict[str, Boss]:
    return caverns_setup([*tables.classes()][:1], book=True).bosses


def draw_book_switch(ui: Ui, rect: FRect, on: bool, switch: Callable[[], None]) -> None:
    face = ui.choice("by_the_book", rect, switch, on, Radius.LARGE)
    ui.row([Icon("by-the-book"), _("By the book")], inset(face, Gap.WIDE, Gap.TIGHT).move(0, -3), Font.LARGE)
    ui.tip(rect, [_("Only the designer’s rules: no omens, and the boss makes no moves.")])
    if on:
        ui.tick(face)


def book_switch_width(ui: Ui) -> float:
    return ui.row_width([Icon("by-the-book"), _("By the book")], Font.LARGE) + 2 * Gap.SECTION


def figure_select(app: App, start: Callable[[Game], None]) -> Scene:
    figures = {}
    for it in tables.classes().values():
        dice = [item for stat in STATS for item in (Icon(stat), _die(it.dice[stat]))]
        ability: Row = [Icon("advanced-mode"), _("In advanced mode: {ability}").format(ability=signs.rules(it.traits))]
        figures[CAT + it.id] = FigureInfo(_(it.name), _(it.name), [*dice, *signs.abilities(it)], tip=ability)
    last = last_table.load(app.data).seats
    persons = tuple(seat for seat in last if seat.player == HUMAN)
    if len(persons) == 1 and not app.settings.guided:  # a bot from the islands would keep them from the lessons
        last = persons
    return FigureSelectScene(app, GameOffer(figures, 1, draw_cave_mouth, DungeonOptions(app)), start, last)


def _die(sides: int) -> Either:
    return Either((signs.die_name(sides),), (Icon(f"die-{sides}"),))


def _about_mat(name: str) -> tuple[str, str]:
    return {
        FIRST: (_("First dungeon"), _("Lessons, for one cat")),
        "short": (_("Short"), _("About 15 minutes")),
        "standard": (_("Standard"), _("About 30 minutes")),
        "large": (_("Large"), _("About 45 minutes")),
    }[name]


class DungeonOptions:
    def __init__(self, app: App) -> None:
        self._app = app
        last = last_table.load(app.data)
        self._usual_mat = last.mat if last.mat in MATS else "short"
        self.picked: str | Path | None = None  # until somebody picks a mat, the table is offered what suits it
        self.mode: Mode = next((mode for mode in MODES if mode == last.mode), MODES[0])
        self.boss: str | None = None
        self.deck: Path | None = None
        self.by_the_book = "caverns" in last.by_the_book

    @property
    def complete(self) -> bool:
        return True

    def mat(self, seats: tuple[Seat, ...]) -> str | Path:
        if self.picked and (self.picked != FIRST or people(seats)):
            return self.picked
        return FIRST if len(seats) == 1 and seats[0].is_person and not self._app.settings.guided else self._usual_mat

    def signs(self) -> Row:
        boss = Icon(f"faces/boss-{self.boss}" if self.boss else "mystery")
        return [Icon(f"{self.mode}-mode"), boss, *[Icon("by-the-book")] * self.by_the_book]

    def summary(self, seats: tuple[Seat, ...]) -> Row:
        if isinstance(mat := self.mat(seats), Path):
            return [Icon("cavern"), mat.stem, *self.signs()]
        title, about = _about_mat(mat)
        if mat == FIRST:
            return [Icon("school"), title]
        return [Icon("cavern"), title, *self.signs(), Icon("hourglass"), about]

    def screen(self, seats: tuple[Seat, ...], start: Callable[[Game], None]) -> Scene:
        return DungeonSelectScene(self._app, seats, start, self)

    def setup(self, seats: tuple[Seat, ...]) -> Setup:
        """A file that has been spoiled since it was chosen drops out."""
        usable = [it.path for it in self._app.own_maps(now=True) if not it.problems]
        mat = self.mat(seats) if self.mat(seats) in (*MATS, *usable) else "standard"
        deck = self.deck if self.deck and self.deck in usable else "standard"
        classes = [seat.figure.removeprefix(CAT) for seat in seats]
        return caverns_setup(
            classes, self.mode, mat, deck, self.boss, people=people(seats), hands=hands(seats), book=self.by_the_book
        )

    def new_game(self, seats: tuple[Seat, ...]) -> Game:
        if (mat := self.mat(seats)) == FIRST:
            pupil = seats[people(seats)[0]]
            return new_game((pupil,), first_dungeon(pupil.figure.removeprefix(CAT), pupil.hand))
        last_table.amend(self._app.data, mat=mat if mat in MATS else self._usual_mat, mode=self.mode)
        last_table.note_the_book(self._app.data, "caverns", self.by_the_book)
        return new_game(seats, self.setup(seats))


class DungeonSelectScene(Scene):
    stands_alone = True  # and is no voyage's: it offers the guided dungeon, and By the book

    def __init__(
        self, app: App, seats: tuple[Seat, ...], start: Callable[[Game], None], options: DungeonOptions | None = None
    ) -> None:
        super().__init__(app)
        self._seats = seats
        self._start = start
        self._options = options or DungeonOptions(app)
        self._first_mat = 0  # in view

    def _onwards(self) -> tuple[str, str, Callable[[], None]]:
        return "play", _("Start"), lambda: self._start(self._options.new_game(self._seats))

    def draw(self, ui: Ui) -> None:
        draw_cave_mouth(ui, ui.time)
        frame, options = frame_of(ui), self._options
        draw_header(ui, frame.header, "cavern", _("Which dungeon?"))
        body = inset(frame.body, Gap.NORMAL, Gap.TIGHT)
        mats, modes, bosses = rows(body, Share(2), Share(0.95), Share(1.9), gap=Gap.WIDE)
        self._draw_mats(ui, mats)
        guided = options.mat(self._seats) == FIRST
        for mode, rect in zip(MODES, columns(modes, REST, REST, gap=Gap.WIDE), strict=True):
            face = self._choice(ui, "mode", mode, rect, guided)
            draw_option_face(ui, face, f"{mode}-mode", level_name(mode, 0), about_mode(mode), grey=guided)
        names = (None, *tables.bosses())
        for boss, rect in zip(names, grid(bosses, len(names), _LARGEST_BOSS_CARD, Gap.WIDE), strict=True):
            self._draw_boss(ui, rect, boss, guided)
        between = draw_footer(ui, frame.footer, self.app.stack.pop, self._onwards())
        decks = [] if guided else self._own("deck")
        if self.stands_alone and not guided:
            spot, *rest = columns(between, book_switch_width(ui), *[REST] * bool(decks))
            draw_book_switch(
                ui, spot, options.by_the_book, partial(setattr, options, "by_the_book", not options.by_the_book)
            )
            between = rest[0] if rest else between
        if decks:
            deck = next((it.name for it in decks if it.path == options.deck), _("the usual ones"))
            words, following = _("Tiles: {deck}").format(deck=deck), next_own([it.path for it in decks], options.deck)
            rect = place(between, ui.button_width(words, between.height), between.height)
            ui.button("deck", rect, partial(setattr, options, "deck", following), "pencil", words, PURPLE, repeats=True)

    def _own(self, kind: str) -> list[Report]:
        return [it for it in self.app.own_maps() if it.kind == kind and not it.problems]

    def _choice(self, ui: Ui, what: str, value: str | Path | None, rect: FRect, fixed: bool = False) -> FRect:
        name, options = f"{what}-{value}", self._options
        if fixed:  # the guided dungeon settles it
            return ui.slab(name, rect, None)
        field, now = ("picked", options.mat(self._seats)) if what == "mat" else (what, getattr(options, what))
        face = ui.choice(name, rect, partial(setattr, options, field, value), now == value, Radius.NORMAL)
        if now == value:
            ui.tick(face.move(Gap.TIGHT, -Gap.TIGHT), Font.HEADING)
        return face

    def _draw_mats(self, ui: Ui, area: FRect) -> None:
        shipped = (FIRST, *MATS) if self.stands_alone and people(self._seats) else MATS
        mats: list[str | Report] = [*shipped, *self._own("mat")]
        last_first = max(0, len(mats) - _MATS_IN_VIEW)
        self._first_mat = min(self._first_mat, last_first)
        if last_first:
            left, area, right = columns(area, Button.SMALL, REST, Button.SMALL)
            for icon, side, step in (("left", left, -1), ("right", right, 1)):
                first, rect = self._first_mat + step, place(side, side.width, IconSize.HUGE)
                scroll = partial(setattr, self, "_first_mat", first) if 0 <= first <= last_first else None
                ui.button(icon, rect, scroll, icon, repeats=True, beckons=step > 0)
        in_view = mats[self._first_mat :][:_MATS_IN_VIEW]
        for mat, rect in zip(in_view, columns(area, *[REST] * len(in_view), gap=Gap.WIDE), strict=True):
            self._draw_shipped_mat(ui, rect, mat) if isinstance(mat, str) else self._draw_own_mat(ui, rect, mat)

    def _draw_own_mat(self, ui: Ui, rect: FRect, report: Report) -> None:
        face = self._choice(ui, "mat", report.path, rect)
        picture, title = rows(inset(face, Gap.WIDE, Gap.NORMAL), REST, Font.LARGE * LINE, gap=0)
        draw_preview(ui, report, picture)
        ui.text(report.name, title, Font.LARGE)

    def _draw_shipped_mat(self, ui: Ui, rect: FRect, name: str) -> None:
        face, mat = self._choice(ui, "mat", name, rect), shipped_mat(name)
        picture, title, about = rows(inset(face, Gap.NORMAL), REST, Font.BODY * LINE, Font.SMALL * LINE, gap=0)
        if name == FIRST:
            ui.icon("school", picture.center, min(picture.size))
        else:
            tallest = max(shipped_mat(other).grid.height for other in MATS)  # so that a small mat looks small
            layout = BoardLayout(mat.grid, place(picture, picture.width, picture.height * mat.grid.height / tallest))
            for square in mat.squares:
                ui.cover(f"floors/{mat.pile_of(square)}-0", layout.cell(square))
        ui.text(_about_mat(name)[0], title, Font.LARGE)
        ui.text(_about_mat(name)[1], about, Font.SMALL, heavy=False)

    def _draw_boss(self, ui: Ui, rect: FRect, name: str | None, fixed: bool) -> None:
        face, boss = (
            self._choice(ui, "boss", name, rect, fixed),
            bosses_on_offer(self._options.by_the_book).get(name or ""),
        )
        title, named = _(boss.name) if boss else _("A surprise"), min(face.size) > IconSize.HUGE + Button.SMALL
        picture, caption = rows(inset(face, Gap.TIGHT), REST, IconSize.NORMAL * named, gap=0)
        size = min(picture.size) * (1 if boss else 0.8)
        ui.icon(f"bosses/{name}-idle" if boss else "mystery", picture.center, size, grey=fixed)
        if named:  # a small card leaves the name to its tip
            ui.text(title, inset(caption, Gap.TIGHT), Font.BODY)
        if tip := [*[title] * (not named), *([_(boss.text)] if boss and boss.text else [])]:
            ui.tip(rect, tip)
