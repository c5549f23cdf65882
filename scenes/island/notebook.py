"""The open notebook: two pages, each with its scene and its notes, and tabs for the others."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.island.pieces import hero_of
from game.island.setup import Stage
from game.language import _
from scenes.island.masters.notebook_pages import masters_sections
from scenes.island.notebook_pages import Topic, boxed_sections
from scenes.island.roster import Roster
from scenes.parts.backdrop import draw_island_backdrop
from scenes.parts.corner import draw_pause_button
from scenes.parts.decorations import draw_bunting
from scenes.parts.helping_hand import draw_island_gifts
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.table.notes import book_of, draw_book, draw_notes, draw_tabs
from scenes.ui.input import Key
from scenes.ui.layout import REST, RIGHT, Share, columns, fit, inset, rows
from scenes.ui.theme import LINE, Button, Font, Gap, IconSize, Radius
from scenes.ui.widgets import Either, Icon, Item, Row, Ui
from sprites.palette import CREAM, GREEN, PURPLE, SOFT_INK, Material

_WATCHING_SECONDS = 6  # a table of bots turns the page by itself
_SKY = Material("#8fd8ff", "#fff1c9", "#ecd0ab")  # down to the sand


class NotebookScene(Scene):
    """With `begin` it is shown before the adventure; without, it is an overlay on one in progress."""

    tune = "islands"
    in_game = True

    def __init__(
        self, app: App, stage: Stage, roster: Roster, seat: int, begin: Callable[[], None] | None = None
    ) -> None:
        super().__init__(app)
        self.veil = None if begin else 0.35
        self._stage = stage
        self._roster = roster
        self._seat = seat
        self._begin = begin
        self._asked_to_read = False
        self._sections = (
            masters_sections(stage, roster, seat, app) if stage.arena else boxed_sections(stage, roster, seat)
        )
        self._turn_to(0 if stage.arena else len(self._sections) - 1)

    @property
    def busy(self) -> bool:
        return not all(diorama.showings for diorama in self._dioramas)

    @property
    def _watching(self) -> bool:
        """A non-reader is shown one scene at a time, large, and told what it means."""
        return self.app.non_reader and not self._asked_to_read

    def _turn_to(self, section: int) -> None:
        self._section = section
        self._topics = self._sections[section].topics()
        self._dioramas = [topic.scene for topic in self._topics]
        self._topic = 0  # the goal or the rule, where only one of them is shown
        self._seen: set[int] = set()

    def _choose_topic(self, topic: int) -> None:
        self._seen.add(self._topic)
        self._topic = topic
        if self._watching:
            self._seen.discard(topic)
            self._dioramas[topic].showings = 0
            self._dioramas[topic].rewind()

    def _switch_view(self) -> None:
        self._asked_to_read = not self._asked_to_read
        self.app.stack.refresh()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        calm = self.app.settings.reduced_motion
        for diorama in [self._dioramas[self._topic]] if self._watching else self._dioramas:
            before = diorama.showings
            if not (before and calm):
                diorama.update(seconds)
            if self._watching and diorama.showings > before and not (calm and self._dioramas[1 - self._topic].showings):
                self._seen.add(self._topic)
                self._topic = 1 - self._topic
        if self._begin and self.age > _WATCHING_SECONDS and self.app.session.only_bots:
            self._begin()

    def draw(self, ui: Ui) -> None:
        topics, book = self._topics, book_of(ui)
        if self._begin:
            draw_island_backdrop(ui, ui.time, blurred=True)
        self._draw_show(ui, book.cover, topics) if self._watching else self._draw_pages(ui, topics)
        tabs = [(section.icon, partial(self._turn_to, n)) for n, section in enumerate(self._sections)]
        draw_tabs(ui, tabs, self._section)
        faces = [self._roster.icon(hero_of(seat)) for seat in range(self._stage.seats)]
        draw_island_gifts(ui, self._stage, faces, book.margin)
        if self.app.non_reader:
            icon, tip = ("book", _("Read the rules")) if self._watching else ("eye", _("Watch how it goes"))
            ui.button("view", fit(book.tabs, anchor=RIGHT), self._switch_view, icon, tip=tip)
        if self._begin:
            ui.button("go", book.button, self._begin, "play", _("Let’s go!"), GREEN, key=Key.CONFIRM, beckons=True)
            draw_pause_button(ui, self.app)
        else:
            ui.button("close", book.button, self.app.stack.pop, "tick", _("Got it!"), GREEN, key=Key.BACK)
            ui.suggest("close")

    def _draw_show(self, ui: Ui, area: FRect, topics: Sequence[Topic]) -> None:
        shown = topics[self._topic]
        caption: Row = shown.scene.caption or [Icon(shown.icon), shown.text]
        captions = shown.scene.captions or [
            caption
        ]  # all get one height, since a scene starts again if its room changes
        height = max(
            Button.LARGE, *(ui.row_room(it, Font.LARGE, area.width - 2 * Gap.SECTION)[1] + Gap.WIDE for it in captions)
        )
        tabs, stage, foot = rows(area, Button.LARGE, REST, height)
        ui.panel(stage, _SKY, Radius.LARGE)
        draw_bunting(ui, inset(stage, Gap.NORMAL, Gap.TIGHT))
        for n, (topic, tab) in enumerate(zip(topics, columns(tabs, REST, REST), strict=True)):
            chosen, choose = n == self._topic, partial(self._choose_topic, n)
            paper = topic.material if chosen else CREAM
            ui.button(f"notes-{n}", tab, choose, topic.icon, topic.title, paper, repeats=True)
        shown.scene.draw(ui, inset(stage, Gap.SECTION), ui.time)
        ui.panel(foot, radius=Radius.LARGE)
        ui.row(caption, inset(foot, Gap.SECTION, Gap.TIGHT).move(0, -3), Font.LARGE)
        ui.say(caption, unprompted=self._topic not in self._seen)

    def _draw_pages(self, ui: Ui, topics: Sequence[Topic]) -> None:
        book, section = draw_book(ui), self._sections[self._section]
        (title, left), (numbers, right) = (
            rows(page, LINE * Font.LARGE, REST, gap=0) for page in (book.left, book.right)
        )
        ui.say(section.heading)
        if self._stage.rules.is_ours:
            title, label = columns(title, REST, Share(0.45), gap=Gap.TIGHT)
            ui.pill(label, PURPLE.light, Radius.SMALL, 0.45)
            ui.row([Icon("masters"), _("Not in the box")], inset(label, Gap.TIGHT, 0), Font.SMALL)
        ui.text(section.heading, title, Font.LARGE, SOFT_INK)
        rules = section.rules
        stats: list[Item] = [self._roster.icon(hero_of(self._seat))]
        for icon, words, count in (
            ("mp", _("{count} MP"), rules.mp), ("ap", _("{count} AP"), rules.ap), ("heart", _("{count} HP"), rules.hp)
        ):  # fmt: skip
            stats += [Icon(icon), Either((words.format(count=count),), (str(count),))] if count else []
        ui.row(stats, numbers, Font.LARGE, SOFT_INK)
        if ui.zoom > 1:
            self._draw_large(ui, left, right, topics)
            return
        for topic, page in zip(topics, (left, right), strict=True):
            scene, notes = rows(page, Share(4), Share(3), gap=Gap.WIDE)
            self._draw_scene(ui, scene, topic)
            draw_notes(ui, notes, topic.notes)

    def _draw_scene(self, ui: Ui, area: FRect, topic: Topic) -> None:
        banner, stage = rows(area, Button.NORMAL, REST, gap=Gap.TIGHT)
        ui.banner(banner, topic.icon, topic.title, topic.material)
        topic.scene.draw(ui, inset(stage, Gap.NORMAL, 0), ui.time)

    def _draw_large(self, ui: Ui, left: FRect, right: FRect, topics: Sequence[Topic]) -> None:
        """Large text needs a whole page for one set of notes, so both scenes are acted on the other."""
        tabs, notes = rows(right, Button.NORMAL, REST)
        places = zip(topics, rows(left, REST, REST, gap=Gap.WIDE), columns(tabs, REST, REST), strict=True)
        for n, (topic, scene, tab) in enumerate(places):
            self._draw_scene(ui, scene, topic)
            for _pictures, words in topic.notes:
                ui.say(words)
            chosen, words = n == self._topic, topic.tab
            turn, paper, unseen = (
                partial(self._choose_topic, n),
                topic.material if chosen else CREAM,
                n not in self._seen,
            )
            ui.button(f"notes-{n}", tab, turn, topic.icon, words, paper, repeats=True, beckons=unseen and not chosen)
            if chosen:
                ui.tick(tab, IconSize.SMALL)
        draw_notes(ui, notes, topics[self._topic].notes)
