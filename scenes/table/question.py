"""A question with a picture, and a button for each answer."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from scenes.app import App
from scenes.stack import Scene
from scenes.table.hint import draw_finger
from scenes.table.pause import draw_pause_button
from scenes.ui.canvas import around
from scenes.ui.input import Key
from scenes.ui.widgets import Ui, spread
from sprites.palette import Material


class Answer(NamedTuple):
    name: str
    icon: str
    words: str
    material: Material
    action: Callable[[], object]
    key: Key | None = None


class QuestionScene(Scene):
    veil = 0.45
    answers_below = True

    def __init__(
        self,
        app: App,
        picture: str,
        words: str,
        answers: Sequence[Answer],
        in_game: bool = True,
        advised: str | None = None,
    ) -> None:
        """The hint's finger points at the answer that is `advised`."""
        super().__init__(app)
        self._picture = picture
        self._words = words
        self._answers = answers
        self._in_game = in_game
        self._advised = advised

    def draw(self, ui: Ui) -> None:
        if self._in_game:
            draw_pause_button(ui, self.app)
        width = 940 * ui.zoom
        height = max(160, ui.text_height(self._words, 48, width))
        panel = around((960, 570), width + 120, height + 300)
        ui.panel(panel, radius=44)
        ui.icon(self._picture, panel.midtop, 190)
        ui.say(self._words)
        ui.text(self._words, FRect(panel.x + 60, panel.y + 110, width, height), 48)
        rects = spread(len(self._answers), 460 * ui.zoom, 112, (960, panel.bottom - 104), 30)
        for answer, rect in zip(self._answers, rects, strict=True):
            choose = partial(self._choose, answer)
            ui.button(answer.name, rect, choose, answer.icon, answer.words, answer.material, key=answer.key)
            if answer.name == self._advised:
                draw_finger(ui, rect)
                ui.suggest(answer.name)
            elif answer.key and not self._advised:  # the harmless one
                ui.suggest(answer.name)

    def _choose(self, answer: Answer) -> None:
        self.app.stack.pop()
        answer.action()
