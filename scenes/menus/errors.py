"""What the players see when something has gone wrong."""

from functools import partial
from pathlib import Path

from game.language import _
from scenes.parts.question import Answer, QuestionScene
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.ui.input import Key
from scenes.ui.layout import REST, columns, inset, panel_for, rows
from scenes.ui.theme import LINE, Button, Font, Gap, IconSize, Radius
from scenes.ui.widgets import Ui
from sprites.palette import CREAM, GREEN, RED

_PATH_LINE = 64  # letters; a path has no spaces to wrap at


def ask_before_quitting(app: App) -> Scene:
    answers = [
        Answer("stay", "tick", _("Stay"), GREEN, lambda: None, Key.BACK),
        Answer("quit", "door", _("Quit anyway"), RED, partial(setattr, app, "running", False)),
    ]
    words = _("A game could not be saved, so quitting would lose its last moves. Is the disk full?")
    if not all(scene.put_away() for scene in (*app.stack.scenes, *app.before_trial)):
        words = _("This map could not be saved. Leave it anyway?")
    return QuestionScene(app, "warning", words, answers, in_game=False)


class ErrorScene(Scene):
    def __init__(self, app: App, log: Path | None) -> None:
        super().__init__(app)
        self._log = log

    def draw(self, ui: Ui) -> None:
        ui.still("trouble", lambda: ui.wash(ui.bounds, "#4fb8f5", "#1683cf"))
        comfort = _("It was not your fault. Your game is kept: choose Continue in the menu.")
        width, line = min(ui.screen.width, ui.screen.height * 16 / 9) * 0.68, Font.TITLE * LINE
        heights = line, line, (Font.BODY * LINE + IconSize.HUGE) * bool(self._log), Button.LARGE
        above, below = rows(ui.screen, IconSize.HUGE, REST)
        panel, (title, words, details, buttons) = panel_for(below, width, *heights, padding=Gap.SECTION)
        ui.panel(panel, radius=Radius.LARGE)
        ui.icon("pets/panda-3-dizzy", (panel.centerx, panel.y - above.height / 2), 2.3 * above.height)
        ui.row([_("Oops! The game tripped over.")], title, Font.HEADING)
        ui.say(comfort)
        ui.text(comfort, words, Font.LARGE, heavy=False)
        if self._log:
            caption, box = rows(details, Font.BODY * LINE, REST, gap=0)
            ui.text(_("For a grown-up, the details are in this file:"), caption, Font.BODY)
            ui.pill(box, CREAM.shade, Radius.SMALL, 0.6)
            path = str(self._log)
            lines = [path[start : start + _PATH_LINE] for start in range(0, len(path), _PATH_LINE)]
            spots = rows(inset(box, Gap.TIGHT), *[Font.SMALL * LINE] * len(lines), gap=0)
            for part, spot in zip(lines, spots, strict=True):
                ui.text(part, spot, spot.height * 0.75, heavy=False)
        menu, leave = columns(buttons, width / 3, width / 3, gap=Gap.SECTION)
        ui.button("menu", menu, self.app.go_home, "home", _("Menu"), GREEN, key=Key.CONFIRM)
        ui.button("quit", leave, self.app.quit, "door", _("Quit"), RED)
