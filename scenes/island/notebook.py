"""The notebook: one page for the adventure's goal, one for the hero and the new rule."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial

from pygame import FRect

from game.island.pieces import hero_of
from game.island.setup import Rules, Stage
from game.language import _
from maps import names
from maps.adventures import chapters
from maps.notebook import Page, spreads
from scenes.app import App
from scenes.backdrop import draw_vista
from scenes.helping_hand import draw_island_gifts
from scenes.island.cast import Cast
from scenes.island.diorama import Diorama
from scenes.stack import Scene
from scenes.table.notes import LEFT_PAGE, RIGHT_PAGE, draw_book, draw_notes, draw_tabs
from scenes.table.pause import draw_pause_button
from scenes.ui.input import Key
from scenes.ui.widgets import Icon, Ui
from sprites.palette import BLUE, GOLD, GREEN, SOFT_INK

_WATCHING_SECONDS = 6  # a table of bots turns the page by itself


def page_text(message: str, stage: Stage, rules: Rules | None = None) -> str:
    return names.fill(_(message), **vars(stage.numbers), **vars(rules or stage.rules))


class NotebookScene(Scene):
    """With `begin` it stands before the adventure; without, it lies over one that is being played."""

    tune = "islands"
    in_game = True

    def __init__(self, app: App, stage: Stage, cast: Cast, seat: int, begin: Callable[[], None] | None = None) -> None:
        super().__init__(app)
        self.veil = None if begin else 0.35
        self._stage = stage
        self._cast = cast
        self._seat = seat
        self._begin = begin
        self._turn_to(stage.rules.number)

    @property
    def busy(self) -> bool:
        return self.age < 10  # by when the little scenes have been acted once

    def _turn_to(self, number: int) -> None:
        current, pages = number == self._stage.rules.number, spreads()[number]
        self._rules = self._stage.rules if current else chapters()[number].rules
        scenery = (self._stage if current else chapters()[number]).island.scenery
        self._dioramas = [
            Diorama(page, FRect(rect.x + 45, rect.y + 262, 600, 192), scenery, self._cast, self._seat)
            for page, rect in ((pages.goal, LEFT_PAGE), (pages.rule, RIGHT_PAGE))
        ]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for diorama in self._dioramas:
            if not (diorama.acted and self.app.settings.reduced_motion):
                diorama.update(seconds)
        if self._begin and self.age > _WATCHING_SECONDS and self.app.keeper.only_bots:
            self._begin()

    def draw(self, ui: Ui) -> None:
        rules, pages = self._rules, spreads()[self._rules.number]
        if self._begin:
            draw_vista(ui, ui.time, blurred=True)
        draw_book(ui)
        heading = _("{number}. {name}").format(number=rules.number, name=names.adventure(rules.number))
        ui.say(heading)
        ui.text(heading, FRect(LEFT_PAGE.x, LEFT_PAGE.y, LEFT_PAGE.width, 60), 40, SOFT_INK)
        stats: list[Icon | str] = [self._cast.icon(hero_of(self._seat))]
        for icon, words, count in (
            ("mp", _("{count} MP"), rules.mp), ("ap", _("{count} AP"), rules.ap), ("heart", _("{count} HP"), rules.hp)
        ):  # fmt: skip
            stats += [Icon(icon), words.format(count=count)] if count else []
        ui.row(stats, FRect(RIGHT_PAGE.x, RIGHT_PAGE.y, RIGHT_PAGE.width, 60), 38, SOFT_INK)
        new_rule = _("New: {rule}").format(rule=self._text(pages.rule.title))
        self._draw_page(ui, LEFT_PAGE, pages.goal, self._text(pages.goal.title))
        self._draw_page(ui, RIGHT_PAGE, pages.rule, new_rule)
        for diorama in self._dioramas if ui.zoom == 1 else ():  # large text needs their room
            diorama.draw(ui, ui.time)
        # Hero rules accumulate, so the pages of earlier adventures stay in the book.
        earlier = range(1, self._stage.rules.number + 1)
        tabs = [(spreads()[number].rule.icon, partial(self._turn_to, number)) for number in earlier]
        draw_tabs(ui, tabs, rules.number - 1)
        faces = [self._cast.icon(hero_of(seat)) for seat in range(self._stage.seats)]
        draw_island_gifts(ui, self._stage, faces)
        button = FRect(1380, 950, 400, 108)
        if self._begin:
            ui.button("go", button, self._begin, "play", _("Let’s go!"), GREEN, key=Key.CONFIRM, beckons=True)
            draw_pause_button(ui, self.app)
        else:
            ui.button("close", button, self.app.stack.pop, "tick", _("Got it!"), GREEN, key=Key.BACK)
            ui.suggest("close")

    def _text(self, message: str) -> str:
        return page_text(message, self._stage, self._rules)

    def _draw_page(self, ui: Ui, rect: FRect, page: Page, title: str) -> None:
        ui.banner(FRect(rect.x, rect.y + 66, rect.width, 84), page.icon, title, GOLD if rect == LEFT_PAGE else BLUE)
        options = asdict(self._stage.options)
        notes = [note for note in page.notes if options.get(note.only, True) and not options.get(note.unless)]
        top = 486 if ui.zoom == 1 else 172
        area = FRect(rect.x, rect.y + top, rect.width, rect.height - top)
        draw_notes(ui, area, [(n.pictures, self._text(n.text)) for n in notes])
