"""Setting up an island game: the heroes, and the adventures and options that they will play."""

import secrets
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

from pygame import FRect

from game.island.pieces import hero_of
from game.island.position import IslandPosition
from game.island.setup import SEAT_COUNTS, Chapter, Options, Setup
from game.language import _
from game.match import Match
from game.seats import Seat, hands, people
from maps import names
from maps.generator.islands import on_new_islands
from maps.help.notebook import spreads
from maps.island.adventures import boxed_chapters, island_setup
from maps.user.user_maps import Report
from saves import last_table
from saves.format import Game
from scenes.island.roster import Roster
from scenes.parts.backdrop import draw_island_backdrop
from scenes.parts.frame import draw_footer, draw_header, frame_of
from scenes.setup.figure_select import FigureInfo, FigureSelectScene, GameOffer, GameOptions
from scenes.setup.map_choice import draw_preview, next_own
from scenes.setup.option_card import draw_option_face
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.ui import layout
from scenes.ui.layout import REST, Share, columns, fit, grid, inset, place, point_in, rows
from scenes.ui.theme import Button, Font, Gap, IconSize, Radius
from scenes.ui.widgets import Icon, Row, Ui
from sprites.cache import size_of
from sprites.palette import BLUE, CREAM, INK, PURPLE, SOFT_INK

_LARGEST_CARD = (460, 330)
_NEW_ISLANDS = "new_islands"  # among the options that the last table keeps


def new_game(seats: tuple[Seat, ...], setup: Setup) -> Game:
    return Game("island", seats, Match(IslandPosition(setup), secrets.token_hex(8), people=people(seats)))


def again(game: Game) -> Game:
    return new_game(game.seats, renewed(game.match.position.setup))


def renewed(setup: Setup) -> Setup:
    """With another island wherever it had a new one."""
    return on_new_islands(setup, secrets.token_hex(8))


def figure_select(app: App, start: Callable[[Game], None], options: GameOptions | None = None) -> Scene:
    figures = {}
    for hero in names.hero_ids():
        called = names.hero(hero)
        about = [_("{people}, with {pet}").format(people=called.people, pet=called.pet)]
        figures[hero] = FigureInfo(called.name, called.short, about, f"posters/{hero}-pet")
    offer = GameOffer(
        figures, min(SEAT_COUNTS), partial(draw_island_backdrop, blurred=True), options or IslandOptions(app)
    )
    return FigureSelectScene(app, offer, start)


def duration(minutes: int) -> Row:
    return [
        Icon("hourglass"),
        _("About {minutes} min").format(minutes=minutes) if minutes else _("Choose at least one"),
    ]


class IslandOptions:
    def __init__(self, app: App) -> None:
        self._app = app
        self._last = last_table.load(app.data)
        self.picked: frozenset[int] | None = None  # until somebody picks, the table is offered what suits it
        self.rules = Options(**{name: name in self._last.island_options for name in asdict(Options())})
        self.own: dict[int, Path | None] = {}  # adventures that are played on the family's own islands
        self.new_islands = _NEW_ISLANDS in self._last.island_options  # for all the other adventures

    @property
    def complete(self) -> bool:
        return self.picked != frozenset()

    def adventures(self, seats: tuple[Seat, ...]) -> frozenset[int]:
        """The first that is new to somebody. When none is: the one after the last, or the same series again."""
        if self.picked is not None:
            return self.picked
        numbers = list(boxed_chapters())
        if new := self._app.session.played.new_to_anybody(numbers, seats):
            return frozenset(new[:1])
        last = [number for number in self._last.adventures if number in numbers]
        if len(last) == 1:
            return frozenset([numbers[(numbers.index(last[0]) + 1) % len(numbers)]])
        return frozenset(last or numbers)

    def minutes(self, seats: tuple[Seat, ...]) -> int:
        return sum(boxed_chapters()[number].rules.minutes for number in self.adventures(seats))

    def own_islands(self, number: int, seats: int) -> list[Report]:
        return [it for it in self._app.own_maps() if not it.problems and number in it.serves.get(seats, ())]

    def own_island(self, number: int, seats: int) -> Report | None:
        return next((it for it in self.own_islands(number, seats) if it.path == self.own.get(number)), None)

    def summary(self, seats: tuple[Seat, ...]) -> Row:
        numbers = sorted(self.adventures(seats))
        title = [names.adventure(numbers[0])] if len(numbers) == 1 else []
        rules, new = [Icon(spreads()[it].rule.icon) for it in numbers], [Icon("new-island")] * self.new_islands
        return [*rules, *title, *new, *duration(self.minutes(seats))]

    def screen(self, seats: tuple[Seat, ...], start: Callable[[Game], None]) -> Scene:
        return AdventureSelectScene(self._app, seats, self, lambda: start(self.new_game(seats)))

    def setup(self, seats: tuple[Seat, ...]) -> Setup:
        self._app.own_maps(now=True)  # one that has been spoiled since it was chosen drops out
        numbers, heroes = self.adventures(seats), [seat.figure for seat in seats]
        own = {number: it.path for number in numbers if (it := self.own_island(number, len(seats)))}
        setup = island_setup(len(seats), numbers, self.rules, own, hands=hands(seats), heroes=heroes)
        return on_new_islands(setup, secrets.token_hex(8), numbers - own.keys()) if self.new_islands else setup

    def remember_new_islands(self) -> None:
        """For the next set-up of either game."""
        others = [name for name in last_table.load(self._app.data).island_options if name != _NEW_ISLANDS]
        last_table.amend(self._app.data, island_options=(*others, *[_NEW_ISLANDS] * self.new_islands))

    def new_game(self, seats: tuple[Seat, ...]) -> Game:
        chosen = tuple(name for name, on in (asdict(self.rules) | {_NEW_ISLANDS: self.new_islands}).items() if on)
        last_table.amend(self._app.data, adventures=tuple(sorted(self.adventures(seats))), island_options=chosen)
        return new_game(seats, self.setup(seats))


class AdventureSelectScene(Scene):
    def __init__(self, app: App, seats: tuple[Seat, ...], options: IslandOptions, begin: Callable[[], None]) -> None:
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
        draw_header(ui, frame.header, "island", _("Which adventures?"))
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
        face = ui.choice(_NEW_ISLANDS, rect, toggle, options.new_islands, Radius.NORMAL)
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
        number, count = chapter.rules.number, len(self._seats)
        chosen = number in self._chosen
        face = ui.choice(f"adventure-{number}", card, partial(self._toggle, number), chosen, Radius.NORMAL)
        picture, title = rows(inset(face, Gap.NORMAL), REST, IconSize.NORMAL, gap=0)
        island = self._options.own_island(number, count) if chosen else None
        ui.postcard(f"postcards/{chapter.island.scenery}", picture, Radius.SMALL)
        if island:
            draw_preview(ui, island, picture)
        elif chosen:
            figure = self._roster.figure(hero_of((number - 1) % count), point_in(picture, (0.36, 0.88)))
            figure.scale = 0.9 * picture.height / size_of(f"{figure.pictures}-idle")[1]
            figure.draw(ui, ui.time)
        inside = inset(picture, Gap.TIGHT)
        badge = fit(place(inside, inside.width, inside.height / 2, layout.FOOT), 1, layout.RIGHT)
        ui.panel(badge, CREAM, badge.height / 2, drop=0)
        ui.icon(spreads()[number].rule.icon, badge.move(-1, -2).center, 0.7 * badge.height)
        disc = place(face, Button.SMALL, Button.SMALL, layout.TOP_LEFT)
        ui.panel(disc, BLUE, disc.height / 2, drop=0)
        ui.label(str(number), disc.move(-1, -3), Font.LARGE)
        ui.text(island.name if island else names.adventure(number), title, Font.BODY, INK if chosen else SOFT_INK)
        if chosen:
            ui.tick(face, IconSize.NORMAL)
        if chosen and (islands := self._options.own_islands(number, count)):
            spot, tip = place(inside, Button.SMALL, Button.SMALL, layout.BOTTOM_LEFT), _("Play on one of our maps")
            turn = partial(self._next_island, number, [it.path for it in islands])
            ui.button(f"island-{number}", spot, turn, "pencil", material=PURPLE, repeats=True, tip=tip)

    def _next_island(self, number: int, paths: list[Path]) -> None:
        self._options.own[number] = next_own(paths, self._options.own.get(number))

    def _draw_total(self, ui: Ui, area: FRect) -> None:
        time, button = rows(area, Share(), Button.LARGE)
        ui.row(duration(self._options.minutes(self._seats)), time, Font.LARGE)
        everything = len(self._chosen) == len(boxed_chapters())
        icon, words = ("cross", _("None")) if everything else ("tick", _("All seven"))
        pick = partial(setattr, self._options, "picked", frozenset(() if everything else boxed_chapters()))
        ui.button("all", button, pick, icon, words, PURPLE, repeats=True)

    def _toggle(self, number: int) -> None:
        self._options.picked = self._chosen ^ {number}

    def _toggle_rule(self, rule: str) -> None:
        self._options.rules = replace(self._options.rules, **{rule: not getattr(self._options.rules, rule)})
