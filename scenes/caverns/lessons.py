"""The lessons of the guided dungeon: one thing at a time, each lit up where it is on the screen."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.core import Event
from game.language import _
from maps.guide import Lesson, guide
from scenes.app import App
from scenes.caverns import panels, rolls
from scenes.stack import Scene
from scenes.table.pause import draw_pause_button
from scenes.table.question import Answer, QuestionScene
from scenes.ui.canvas import around
from scenes.ui.input import Key
from scenes.ui.tween import wave
from scenes.ui.widgets import Icon, Ui
from sprites.palette import BLUE, CREAM, GREEN

_SPOTS = {
    "speed": panels.SPEED,
    "candles": panels.BOSS.union(panels.CANDLES),
    "buttons": panels.BUTTONS,
    "cat": panels.mat_of(0, 1),
    "mat": FRect(500, 290, 980, 450),
    "dice": rolls.AREA,
    "boss": panels.BOSS,
    "event": FRect(540, 330, 900, 650),
    "choices": FRect(540, 730, 1010, 262),
}


def due(history: Sequence[Event]) -> list[Lesson]:
    """Those that follow the last event. The history alone decides, so a resumed game repeats none."""

    def fits(lesson: Lesson, event: Event) -> bool:
        return event.kind == lesson.after and lesson.about in (
            "",
            getattr(event, "tile", ""),
            getattr(event, "pile", ""),
            getattr(event, "card", ""),
        )

    return [
        lesson
        for lesson in guide().lessons
        if fits(lesson, history[-1]) and sum(fits(lesson, event) for event in history) == lesson.nth
    ]


class LessonScene(Scene):
    veil = 0.0
    blurs = False

    def __init__(self, app: App, lesson: Lesson, skip: Callable[[], None]) -> None:
        super().__init__(app)
        self.lesson = lesson
        self._skip = skip

    def draw(self, ui: Ui) -> None:
        spot = _SPOTS[self.lesson.spot].inflate(28, 28)
        ui.spotlight(spot)
        ui.area("spot", spot, self.app.stack.pop)  # a child clicks what is lit up
        draw_pause_button(ui, self.app)
        side = 1 if spot.left < 100 else -1
        x = spot.centerx + side * (spot.width / 2 + 44 + 8 * wave(ui.time, 0.9))
        ui.picture("effects/pointer", (x, spot.centery), 1.2, turn=90 * side)
        panel = FRect(330, {"choices": 400, "event": 14}.get(self.lesson.spot, 778), 1180, 290)
        ui.panel(panel, radius=40)
        ui.icon("school", (panel.x + 10, panel.y + 66), 150)
        ui.row([*map(Icon, self.lesson.pictures)], FRect(panel.x + 60, panel.y + 50, 330, 110), 68)
        ui.say(_(self.lesson.text))
        ui.text(_(self.lesson.text), FRect(panel.x + 410, panel.y + 22, 740, 150), 40, align="left")
        got_it = around((panel.right - 220, panel.bottom - 68), 360, 92)
        ui.button("close", got_it, self.app.stack.pop, "tick", _("Got it!"), GREEN, key=Key.CONFIRM, beckons=True)
        ui.button(
            "skip",
            around((panel.x + 240, panel.bottom - 62), 400, 72),
            self._ask_to_skip,
            "skip",
            _("Skip the lessons"),
            CREAM,
        )

    def _ask_to_skip(self) -> None:
        answers = [
            Answer("stay", "school", _("Keep learning"), GREEN, lambda: None, Key.BACK),
            Answer("leave", "skip", _("Skip"), BLUE, self._skip),
        ]
        self.app.stack.push(QuestionScene(self.app, "school", _("Leave this dungeon, and choose a real one?"), answers))
