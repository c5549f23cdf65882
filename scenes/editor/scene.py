"""The editor's screen: stamps on the left, the board in the middle, and what it is good for on the right."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.island.map_checks import is_meant_for
from game.language import _
from maps import names
from maps.editing.drafts import COINS, Draft, IslandDraft
from maps.editing.strokes import STAMPS, Brush, tray_for
from maps.editing.survey import Survey, survey
from maps.island.adventures import chapters
from maps.user.folder import preparing
from scenes.editor import checklist, trial
from scenes.editor.document import Document
from scenes.editor.easel import POP_SECONDS, Easel
from scenes.editor.scales import ScalesScene
from scenes.editor.toolbox import draw_toolbox
from scenes.parts.keyboard import draw_name_field
from scenes.parts.question import ask_first
from scenes.shell.app import App
from scenes.shell.background_task import BackgroundTask
from scenes.shell.scene import Scene
from scenes.ui.input import Intent, Key
from scenes.ui.layout import FOOT, REST, TOP, columns, inset, place, rows
from scenes.ui.name_field import NameField
from scenes.ui.theme import Button, Gap, IconSize
from scenes.ui.tween import Clock
from scenes.ui.widgets import Ui
from sprites.bank import Effect
from sprites.palette import GOLD, GREEN, ORANGE, PURPLE, SAND, TEAL

_LONGEST_NAME = 24
_TRAY_WIDTH, _PANEL_WIDTH, _WIDEST = 250, 320, 2500
_LOOK_SECONDS = 1  # between looks at the file, which Tiled may have changed, and between tries to save it
_NOTE_SECONDS = 6


def _likeliest_adventure(draft: IslandDraft) -> int:
    """The first, unless the island has marks only for the Masters."""
    ours = (it.rules for it in chapters().values() if it.rules.is_ours and not draft.board.marked(*COINS, "cage"))
    return next((rules.number for rules in ours if is_meant_for(draft.board, rules)), next(iter(chapters())))


def _no_scales() -> str:
    return _("You all play together, so there is nothing to weigh.")


class EditorScene(Scene):
    def __init__(self, app: App, document: Document, surprise: Callable[[], Draft] | None = None) -> None:
        """A map that began as a `surprise` can be swapped for another, until it is painted on."""
        super().__init__(app)
        self._surprise, self._surprises = surprise, {document.draft} if surprise else set()
        self.document = document
        self._is_island = isinstance(document.draft, IslandDraft)
        self.tune = "islands" if self._is_island else "caverns"
        self._clock = Clock()
        self._seats = trial.heroes(app) if self._is_island else trial.cats(app)
        self.easel = Easel(app, document, self._clock, len(self._seats))
        self.adventure = next(iter(chapters()))
        if isinstance(document.draft, IslandDraft):
            self._choose(_likeliest_adventure(document.draft))
        self._name = NameField(document.name if document.file.path else "", _LONGEST_NAME)
        self._survey: Survey | None = None
        self._surveying: BackgroundTask[Survey] | None = BackgroundTask(partial(survey, *self._question))
        self._lit_at: dict[int, float] = {}
        self._backdrop = self.easel.view.backdrop_of(document.draft)
        self._preparing = preparing(app.data.maps)  # what Tiled needs, to open the file
        self._looked_at = 0.0
        self._copy_noted_at: float | None = None
        self._no_scales_until = 0.0

    @property
    def busy(self) -> bool:
        return super().busy or self.easel.busy or self._surveying is not None or bool(self._lit_at)

    def resume(self) -> None:
        self.easel.wake()
        self._take_name()

    def handle(self, intent: Intent) -> None:
        was_typing = self._name.typing
        self._name.handle(intent)
        if not was_typing:
            self.easel.handle(intent)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._clock.advance(seconds)
        document = self.document
        with suppress(OSError):  # saving the map will tell
            next(self._preparing, None)
        self._name.typing &= self.focus.name == "name" and not self.easel.stroke
        if not self._name.typing:
            self._take_name()
        if self.age - self._looked_at > _LOOK_SECONDS and not self.easel.stroke:
            self._looked_at = self.age
            if document.file.problem and not document.file.writing:
                document.save()
            else:
                self._show_change(document.follow_file, "hint")
        if (backdrop := self.easel.view.backdrop_of(document.draft)) != self._backdrop:
            self._backdrop = backdrop
            self.app.stack.refresh()

    def _take_name(self) -> None:
        if self._name.typed != self.document.name:  # a file's name may end in a space, and is not changed by a look
            self.document.rename(self._name.typed.strip())

    @property
    def _question(self) -> tuple[Draft, int, int]:
        return self.document.draft, self.adventure, len(self._seats)

    def _latest_survey(self, ui: Ui) -> Survey:
        """It is made on a thread, as that of a large island takes several frames. Meanwhile the last one stays."""
        while True:
            if self._surveying and (self._surveying.done or not ui.fleeting or self._survey is None):
                self._take_survey(self._surveying.result())
            last = self._survey
            if last and (self._surveying or (last.draft, last.adventure, last.seats) == self._question):
                return last
            self._surveying = BackgroundTask(partial(survey, *self._question))

    def _take_survey(self, new: Survey) -> None:
        if self._survey and (lit := new.served - self._survey.served):
            self._lit_at |= dict.fromkeys(lit, self.age)
            self.app.mixer.play("success")
        self._survey, self._surveying = new, None

    def draw(self, ui: Ui) -> None:
        found = self._latest_survey(ui)
        screen = place(ui.screen, _WIDEST, ui.screen.height)
        left, middle, right = columns(screen, _TRAY_WIDTH, REST, _PANEL_WIDTH)
        bar, room = rows(middle, Button.SMALL + Gap.TIGHT, REST, gap=Gap.TIGHT)
        self.easel.draw(ui, room, self._seats, found)
        _say_again, tray, back = rows(left, Button.SMALL, REST, Button.LARGE, gap=Gap.TIGHT)
        easel, typing = self.easel, self._name.typing
        draw_toolbox(ui, tray, easel.view, easel.draft, easel.brush, self._pick, self._pick_scenery)
        self._draw_bar(ui, bar)
        ui.button("back", back, self._leave, "left", _("Back"), key=None if typing else Key.BACK)
        self._draw_panel(ui, right, found)
        if words := self._notice():
            ui.notice(place(inset(room, Gap.SECTION, Gap.WIDE), room.width, Button.NORMAL, FOOT), words)

    def _draw_bar(self, ui: Ui, area: FRect) -> None:
        document = self.document
        side = IconSize.LARGE
        undo, redo, name, die = columns(area, side, side, 2 * _PANEL_WIDTH, side)
        if document.draft in self._surprises:
            ui.button("surprise", die, self._surprise_again, "die", material=GOLD, repeats=True, tip=_("Surprise me!"))
        back = partial(self._show_change, document.undo, "undo") if document.past else None
        again = partial(self._show_change, document.redo, "place") if document.future else None
        ui.button("undo", undo, back, "undo", material=ORANGE, key=Key.UNDO, repeats=True, tip=_("Undo"))
        ui.button("redo", redo, again, "redo", material=ORANGE, repeats=True, tip=_("Redo"))
        draw_name_field(ui, self.app, self._name, "name", name, document.name, _("Name your map"))

    def _draw_panel(self, ui: Ui, area: FRect, found: Survey) -> None:
        heights = Button.LARGE, checklist.adventures_height(area.width), REST, Button.LARGE, Button.LARGE
        counts, adventures, verdict, helpers, play = rows(area, *heights)
        if self._is_island:
            self._lit_at = {number: at for number, at in self._lit_at.items() if self.age < at + 2 * POP_SECONDS}
            pops = {number: (self.age - at) / (2 * POP_SECONDS) for number, at in self._lit_at.items() if not ui.calm}
            checklist.draw_seat_counts(ui, counts, len(self._seats), self._seat)
            checklist.draw_adventures(ui, adventures, self.adventure, found.served, pops, self._choose)
            helpers, scales = columns(helpers, REST, REST)
            if self._is_together:
                ui.button("scales", scales, self._explain_scales, "team", material=SAND, tip=_no_scales())
            else:
                weigh = self._weigh if found.playable else None
                ui.button("scales", scales, weigh, "fair-start", material=TEAL, tip=_("Is it fair?"))
        else:
            self._lit_at = {}
        title = names.adventure(self.adventure) if self._is_island else ""
        tall = verdict.width * (1.1 if title else 0.8)
        checklist.draw_verdict(ui, place(verdict, verdict.width, tall, TOP if title else FOOT), found, title)
        wave, tip = None if found.playable else self._mend, _("The wand adds what is missing")
        ui.button("wand", helpers, wave, "wand", material=PURPLE, beckons=True, tip=tip)
        key = None if self._name.typing else Key.CONFIRM
        ui.button("play", play, self.play, "play", _("Play"), GREEN, key=key, beckons=found.playable)

    def _notice(self) -> str:
        if problem := self.document.file.problem:
            return _("This map could not be saved: {cause}").format(cause=problem.strerror or problem)
        if self.document.is_copy:
            self._copy_noted_at = self.age if self._copy_noted_at is None else self._copy_noted_at
            if self.age < self._copy_noted_at + _NOTE_SECONDS:
                return _("This file has more in it than the editor can keep, so you are painting on a copy.")
        return _no_scales() if self._is_together and self.age < self._no_scales_until else self.easel.complaint

    @property
    def _is_together(self) -> bool:
        return chapters()[self.adventure].rules.goal == "raid"

    def _explain_scales(self) -> None:
        self._no_scales_until = self.age + _NOTE_SECONDS

    def _choose(self, adventure: int) -> None:
        """The tray has only the stamps that the adventure uses."""
        self.adventure, brush = adventure, self.easel.brush
        stamps = STAMPS[tray := tray_for(chapters()[adventure].rules)]
        self._pick(replace(brush, tray=tray, stamp=brush.stamp if brush.stamp in stamps else "bush"))

    def _pick(self, brush: Brush) -> None:
        self.easel.finish()
        self.easel.brush = brush

    def _pick_scenery(self, scenery: str) -> None:
        self.easel.finish()
        if isinstance(draft := self.document.draft, IslandDraft):
            self.document.change(draft.in_scenery(scenery))
            self.app.mixer.play("whoosh")

    def _surprise_again(self) -> None:
        if self._surprise:
            self._surprises.add(draft := self._surprise())
            self._show_change(partial(self.document.change, draft), "dice")

    def _seat(self, count: int) -> None:
        self._seats = trial.heroes(self.app, count)
        self._pick(replace(self.easel.brush, seats=count))

    def _show_change(self, change: Callable[[], None], sound: Effect, magic: bool = False) -> None:
        self.easel.finish()
        before = self.document.draft
        change()
        if self.document.draft != before:
            self.app.mixer.play(sound)
            self.easel.pop_changes(before, self.document.draft, magic)

    def _mend(self) -> None:
        self._show_change(lambda: self.document.change(survey(*self._question).mended), "sparkle", magic=True)

    def _weigh(self) -> None:
        self._mend()  # in case the last stroke has not been surveyed yet
        if isinstance(draft := self.document.draft, IslandDraft):
            self.app.stack.push(ScalesScene(self.app, draft, self.adventure, self._seats))

    def _settle(self) -> None:
        self.easel.finish()
        self._name.typing = False
        self._take_name()

    def play(self) -> None:
        """It never refuses: the wand first adds whatever is missing."""
        self._settle()
        self._mend()
        app, document = self.app, self.document
        if document.file.path is None and not document.is_copy:
            document.save()
        if game := trial.new_game(app, self._seats, document, self.adventure):
            trial.begin(app, game)

    def put_away(self) -> bool:
        self._settle()
        self.document.file.flush()
        return self.document.file.problem is None

    def _leave(self) -> None:
        if not self.put_away():
            words = _("This map could not be saved. Leave it anyway?")
            ask_first(self.app, "warning", words, self.app.stack.pop, in_game=False)
        else:
            self.app.stack.pop()
