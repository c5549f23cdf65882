"""The pause screen."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.language import _
from saves.voyage import parts
from scenes.parts import looks
from scenes.parts.frame import draw_title
from scenes.parts.question import Answer, QuestionScene
from scenes.parts.settings import SettingsScene, draw_options, speeds
from scenes.profile.sticker_cheer import cheer_first
from scenes.shell.scene import Scene
from scenes.table.scene import TableScene
from scenes.table.seats import SeatsScene
from scenes.ui.input import Intent, Key
from scenes.ui.layout import REST, columns, panel_for
from scenes.ui.theme import Button, Font, Gap, IconSize, Radius
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import BLUE, GREEN, PURPLE, RED

_WIDTH = 660


class PauseScene(Scene):
    veil = 0.4
    pauses = True

    def handle(self, intent: Intent) -> None:
        if intent == Key.PAUSE:
            self.app.stack.pop()

    def draw(self, ui: Ui) -> None:
        app, kept, below = self.app, self.app.session.open, self.app.stack.scenes[0]
        left, middle, _right = columns(ui.screen, REST, _WIDTH + 2 * Gap.SECTION, REST, gap=Gap.WIDE)
        skip = below.skip_lessons if isinstance(below, TableScene) else None
        stops = below.ways_to_stop() if isinstance(below, TableScene) else ()
        buttons = [Button.NORMAL] * (4 if skip or stops else 3)
        heights = Gap.TIGHT, Button.LARGE, 1.6 * Button.LARGE, *buttons, Button.SMALL
        panel, (_top, resume, speed, *lines, note) = panel_for(middle, _WIDTH, *heights, padding=Gap.SECTION)
        ui.panel(panel, radius=Radius.LARGE)
        draw_title(ui, panel, "hourglass", _("Paused"))
        ui.button("resume", resume, app.stack.pop, "play", _("Keep playing"), GREEN, key=Key.BACK)
        ui.suggest("resume")
        draw_options(ui, app, speed, "speed", speeds())
        ui.button("settings", lines[0], partial(app.stack.push, SettingsScene(app)), "gear", _("Settings"))
        change = partial(app.stack.push, SeatsScene(app, kept.game)) if kept else None
        ui.button("seats", lines[1], change, "person", _("Who is playing?"))
        if skip:
            ui.button("skip", lines[2], partial(self._ask_to_skip, skip), "skip", _("Skip the lessons"))
        for stop, rect in zip(stops, columns(lines[2], *[REST] * len(stops)), strict=True):
            ui.button(stop.name, rect, stop.action, stop.icon, stop.words, stop.material)
        menu, leave = columns(lines[-1], REST, REST)
        ui.button("menu", menu, partial(self._leave, app.go_home), *app.home_sign, PURPLE)
        ui.button("quit", leave, partial(self._leave, app.quit), "door", _("Quit"), RED)
        if kept:  # a replay has none
            failed = kept.autosave.problem
            words = _("This game could not be saved.") if failed else _("Your game is saved after every move.")
            ui.text(words, note, Font.SMALL, heavy=False)
        below.draw_beside_pause(ui)
        self._draw_unplugged(ui, left)

    def _ask_to_skip(self, skip: Callable[[], None]) -> None:
        answers = [
            Answer("stay", "school", _("Keep learning"), GREEN, self.app.stack.pop, Key.BACK),
            Answer("leave", "skip", _("Skip"), BLUE, skip),
        ]
        words = _("Leave this dungeon, and choose a real one?")
        self.app.stack.push(QuestionScene(self.app, "school", words, answers, in_game=False))

    def _leave(self, way: Callable[[], None]) -> None:
        """A game that is over gives its stickers first, even if its last move is still being shown."""
        session = self.app.session
        if session.open is None:  # a replay
            way()
            return
        if any(part.match.over for part in parts(session.open.game)):
            session.credit(on_record=False)
        cheer_first(self.app, way)

    def _draw_unplugged(self, ui: Ui, area: FRect) -> None:
        missing = [pad for pad in self.app.dispatcher.pads.all if pad.used and not pad.device]
        if missing:
            words, width = _("A gamepad is unplugged. Plug it in again, and it keeps its seat."), area.width * 0.85
            card, (signs, box) = panel_for(area, width, IconSize.LARGE, ui.text_height(words, Font.BODY, width))
            ui.panel(card, radius=Radius.LARGE)
            kept = self.app.session.open
            painted = {seat.figure: looks.figure_face(seat) for seat in kept.game.seats} if kept else {}
            faces: Row = [Icon(painted.get(pad.figure, f"faces/{pad.figure}")) for pad in missing if pad.figure]
            ui.row([Icon("pad"), Icon("warning"), *faces], signs, Font.TITLE)
            ui.text(words, box, Font.BODY)
            ui.say(words)
