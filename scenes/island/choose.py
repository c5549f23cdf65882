"""Setting up an island game: the heroes, and the adventures and options that they will play."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.island.pieces import hero_of
from game.island.setup import SEAT_COUNTS, Chapter
from game.language import _
from game.seats import Seat
from maps import names
from maps.help.notebook import spreads
from maps.island.adventures import boxed_chapters
from saves.format import Game
from scenes.island.adventure_card import AdventureCard, draw_adventure
from scenes.island.choices import IslandChoices, duration
from scenes.island.masters.choice_signs import about_the_masters, spells_row, spells_tip
from scenes.island.masters.choose import MastersSelectScene
from scenes.island.roster import Roster
from scenes.parts.backdrop import draw_island_backdrop
from scenes.parts.frame import draw_footer, draw_header, frame_of
from scenes.setup.figure_select import FigureInfo, FigureSelectScene, GameOffer, GameOptions
from scenes.setup.option_card import draw_option_face
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.ui import layout
from scenes.ui.layout import REST, Share, columns, grid, inset, place, rows
from scenes.ui.theme import Button, Font, Gap, IconSize, Radius
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import NAVY, PURPLE, WHITE

_LARGEST_CARD = (460, 330)


def figure_select(app: App, start: Callable[[Game], None]) -> Scene:
    options = IslandOptions(app)
    return hero_select(app, start, options, options)


def hero_select(app: App, start: Callable[[Game], None], options: GameOptions, island: IslandChoices) -> Scene:
    figures = {}
    for hero in names.hero_ids():
        called = names.hero(hero)
        about = [_("{people}, with {pet}").format(people=called.people, pet=called.pet)]
        figures[hero] = FigureInfo(called.name, called.short, about, f"posters/{hero}-pet")
    casters = {hero: replace(it, about=spells_row(hero), tip=spells_tip(hero)) for hero, it in figures.items()}
    backdrop = partial(draw_island_backdrop, blurred=True)
    offer = GameOffer(figures, min(SEAT_COUNTS), backdrop, options, lambda seats: casters if island.ours(seats) else {})
    return FigureSelectScene(app, offer, start)


class IslandOptions(IslandChoices):
    def screen(self, seats: tuple[Seat, ...], start: Callable[[Game], None]) -> Scene:
        return AdventureSelectScene(self._app, seats, self, lambda: start(self.new_game(seats)))


class AdventureSelectScene(Scene):
    def __init__(self, app: App, seats: tuple[Seat, ...], options: IslandChoices, begin: Callable[[], None]) -> None:
        super().__init__(app)
        self._seats = seats
        self._roster = Roster(seats)
        self._options = options
        self._begin = begin

    @property
    def _chosen(self) -> frozenset[int]:
        return self._options.adventures(self._seats)

    def draw(self, ui: Ui) -> None:
        draw_island_backdrop(ui, ui.time, blurred=True)
        frame = frame_of(ui)
        _left, title, corner = columns(frame.footer.move_to(top=frame.header.top), REST, Share(1.6), REST)
        draw_header(ui, title, "island", _("Which adventures?"))
        self._draw_masters_button(ui, inset(corner, Gap.NORMAL, 0))
        body = inset(frame.body, Gap.NORMAL, Gap.TIGHT)
        above, below = rows(body, 2 * _LARGEST_CARD[1] + Gap.WIDE, IconSize.HUGE, gap=Gap.WIDE)
        *cards, total = grid(above, len(boxed_chapters()) + 1, _LARGEST_CARD, Gap.WIDE)
        for chapter, card in zip(boxed_chapters().values(), cards, strict=True):
            self._draw_adventure(ui, card, chapter)
        ui.panel(total, radius=Radius.NORMAL)
        self._draw_total(ui, inset(total, Gap.WIDE))
        self._draw_rules(ui, place(below, total.right - cards[0].left, below.height))
        onwards = "play", _("Start"), self._begin if self._chosen else None
        self._draw_in_footer(ui, draw_footer(ui, frame.footer, self.app.stack.pop, onwards))

    def _draw_in_footer(self, ui: Ui, area: FRect) -> None:
        options, words = self._options, _("A new island each time")
        rect = place(area, ui.row_width([Icon("new-island"), words], Font.LARGE) + 2 * Gap.SECTION, area.height)
        toggle = partial(setattr, options, "new_islands", not options.new_islands)
        face = ui.choice("new_islands", rect, toggle, options.new_islands, Radius.NORMAL)
        inside = inset(face, Gap.NORMAL, Gap.TIGHT).move(0, -3)
        picture, title = columns(inside, inside.height, REST, gap=Gap.TIGHT)
        ui.icon("new-island", picture.center, picture.height)
        ui.text(words, title, Font.LARGE)
        if options.new_islands:
            ui.tick(face)

    def _about_the_book(self) -> str:
        return _("No round limits and no volcano")

    def _draw_rules(self, ui: Ui, area: FRect) -> None:
        rules = [
            ("fair_start", _("Fair start"), _("The first player has one step less, once")),
            ("free_aim", _("Free aim"), _("Fireballs fly in any direction")),
            ("open_cages", _("Open cages"), _("Everybody sees inside a punched cage")),
            ("by_the_book", _("By the book"), self._about_the_book()),
        ]
        for (rule, title, about), rect in zip(rules, columns(area, *[REST] * len(rules), gap=Gap.WIDE), strict=True):
            chosen = getattr(self._options.rules, rule)
            face = ui.choice(rule, rect, partial(self._toggle_rule, rule), chosen, Radius.NORMAL)
            draw_option_face(ui, face, rule.replace("_", "-"), title, about)
            if chosen:
                ui.tick(face)

    def _draw_adventure(self, ui: Ui, card: FRect, chapter: Chapter) -> None:
        number = chapter.rules.number
        toggle = partial(self._options.toggle, number, self._seats)
        face = ui.choice(f"adventure-{number}", card, toggle, number in self._chosen, Radius.NORMAL)
        picture, title = rows(inset(face, Gap.NORMAL), REST, IconSize.NORMAL, gap=0)
        hero = hero_of((number - 1) % len(self._seats))
        draw_adventure(ui, AdventureCard(face, picture, title), chapter, self._options, self._roster, {hero: 0.36})

    def _draw_masters_button(self, ui: Ui, area: FRect) -> None:
        """It shows those of them that are chosen."""
        chosen = [Icon(spreads()[number].rule.icon) for number in self._options.ours(self._seats)]
        row: Row = [*(chosen or [Icon("masters")]), names.term("masters")]
        rect = place(area, ui.row_width(row, Font.LARGE) + 2 * Gap.WIDE + Gap.NORMAL, Button.NORMAL, layout.RIGHT)
        face = ui.slab("masters", rect, self._open_masters, NAVY, Radius.NORMAL)
        ui.row(row, inset(face, Gap.NORMAL, Gap.TIGHT).move(0, -3), Font.LARGE, WHITE, outlined=True)
        ui.tip(rect, [about_the_masters()])
        if chosen:
            ui.tick(face)

    def _open_masters(self) -> None:
        self.app.stack.push(MastersSelectScene(self.app, self._seats, self._options, self._summary, self._begin))

    def _summary(self) -> Row:
        return self._options.summary(self._seats)

    def _draw_total(self, ui: Ui, area: FRect) -> None:
        time, button = rows(area, Share(), Button.LARGE)
        ui.row(duration(self._options.minutes(self._seats)), time, Font.LARGE)
        everything = self._chosen >= boxed_chapters().keys()
        icon, words = ("cross", _("None")) if everything else ("tick", _("All seven"))
        picked = frozenset(() if everything else [*boxed_chapters(), *(self._options.picked or ())])
        pick = partial(setattr, self._options, "picked", picked)
        ui.button("all", button, pick, icon, words, PURPLE, repeats=True)

    def _toggle_rule(self, rule: str) -> None:
        self._options.rules = replace(self._options.rules, **{rule: not getattr(self._options.rules, rule)})
