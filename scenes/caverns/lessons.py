"""The lessons of the guided dungeon: one thing at a time, each lit up where it is on the screen."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.core import Event
from game.language import _
from maps.help.guide import Lesson, guide
from scenes.caverns import panels, rolls
from scenes.parts.question import Answer, QuestionScene
from scenes.shell.app import App
from scenes.table.tip import TipScene, WayOut
from scenes.ui.input import Key
from sprites.palette import BLUE, GREEN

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


class LessonScene(TipScene):
    def __init__(self, app: App, lesson: Lesson, skip: Callable[[], None]) -> None:
        way_out = WayOut(_("Skip the lessons"), self._ask_to_skip)
        super().__init__(app, _SPOTS[lesson.spot], lesson.pictures, _(lesson.text), way_out)
        self.lesson = lesson
        self._skip = skip

    def _ask_to_skip(self) -> None:
        answers = [
            Answer("stay", "school", _("Keep learning"), GREEN, lambda: None, Key.BACK),
            Answer("leave", "skip", _("Skip"), BLUE, self._skip),
        ]
        self.app.stack.push(QuestionScene(self.app, "school", _("Leave this dungeon, and choose a real one?"), answers))
