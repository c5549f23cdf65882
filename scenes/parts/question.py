"""A dialog: a question with a picture, and a button for each answer."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.language import _
from scenes.parts.corner import draw_pause_button
from scenes.parts.finger import draw_finger
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.ui.input import Key
from scenes.ui.layout import REST, columns, inset, panel_for, rows
from scenes.ui.theme import Button, Font, Gap, IconSize, Radius
from scenes.ui.widgets import Row, Ui
from sprites.palette import CREAM, GREEN, RED, Material

_WIDTH = 980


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
        pictures: Row = (),
    ) -> None:
        """The hint's finger points at the answer that is `advised`. `pictures` ask it again, for a non-reader."""
        super().__init__(app)
        self._picture = picture
        self._words = words
        self._answers = answers
        self._in_game = in_game
        self._advised = advised
        self._pictures = pictures

    def draw(self, ui: Ui) -> None:
        if self._in_game:
            draw_pause_button(ui, self.app)
        width = min(_WIDTH * ui.zoom * max(1, len(self._answers) / 2), ui.screen.width - 2 * Gap.SECTION)
        words_height = max(Font.TITLE, ui.text_height(self._words, Font.HEADING, width))
        heights = Gap.SECTION, words_height, *[IconSize.HUGE] * bool(self._pictures), Button.LARGE
        area = rows(ui.screen, Button.SMALL, REST)[1]  # the picture stands out above the panel
        panel, (_top, words, *strip, foot) = panel_for(area, width, *heights, padding=Gap.SECTION, gap=Gap.WIDE)
        ui.panel(panel, radius=Radius.LARGE)
        ui.icon(self._picture, panel.midtop, 1.2 * IconSize.HUGE)
        ui.say(self._words)
        ui.text(self._words, words, Font.HEADING)
        for rect in strip:
            ui.pill(rect, CREAM.shade, Radius.NORMAL, 0.55)
            ui.row(self._pictures, inset(rect, Gap.NORMAL, Gap.TIGHT), Font.TITLE)
        rects = columns(foot, *[width / 2] * len(self._answers), gap=Gap.WIDE)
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


def ask_first(
    app: App, picture: str, words: str, go: Callable[[], object], *,
    yes: tuple[str, str] | None = None, no: tuple[str, str] | None = None, pictures: Row = (), advised: bool = False,
    in_game: bool = True,
) -> None:  # fmt: skip
    """Before something that cannot be taken back. `yes` and `no` are each an icon and its words; the focus is on no."""
    answers = [
        Answer("anyway", *(yes or (picture, _("Do it anyway"))), RED, go),
        Answer("stay", *(no or ("calm", _("Better not"))), GREEN, lambda: None, Key.BACK),
    ]
    app.stack.push(
        QuestionScene(app, picture, words, answers, in_game, "anyway" if advised else None, pictures=pictures)
    )
