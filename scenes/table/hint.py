"""The hint: what the strongest bot would do in a person's place, and why."""

from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.language import _
from scenes.parts.board import BoardLayout
from scenes.parts.finger import draw_finger
from scenes.shell.thinking import think_for_a_frame
from scenes.ui.theme import Gap
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import GOLD


@dataclass(frozen=True)
class Hint:
    reason: Row
    controls: Callable[[], Sequence[str]]  # what to press: the first of these that is on the screen
    mark_board: Callable[[Ui], None] = lambda _ui: None


Pondering = Generator[None, None, Hint]


def no_idea() -> Pondering:
    yield
    return Hint([_("I am not sure this time. You choose!")], list)


def worth_a_try() -> Row:
    """The reason for a simpler bot's move, which gives none."""
    return [_("This is worth a try"), Icon("tick")]


def first_that_works(ponders: Iterable[Callable[[], Pondering]], report: Callable[[Exception], None]) -> Pondering:
    for ponder in ponders:
        try:
            return (yield from ponder())
        except Exception as error:
            report(error)
    return (yield from no_idea())


class Hinter:
    """Once switched on, it gives a hint for each decision until it is switched off."""

    def __init__(self, ponder: Callable[[], Pondering]) -> None:
        self.on = False
        self.hint: Hint | None = None
        self._ponder = ponder
        self._pondering: Pondering | None = None
        self._question = 0

    @property
    def thinking(self) -> bool:
        return self.on and self.hint is None

    @property
    def prompt(self) -> Row:
        return [Icon("hint"), *(self.hint.reason if self.hint else [_("Let me think…")])]

    def switch(self, on: bool) -> None:
        self.on = on
        self.forget()

    def forget(self) -> None:
        """The position has changed."""
        self.hint = self._pondering = None

    def think(self, question: int = 0) -> None:
        if question != self._question:
            self._question = question
            self.forget()
        if self.thinking:
            self._pondering = self._pondering or self._ponder()
            self.hint = think_for_a_frame(self._pondering)

    def mark_board(self, ui: Ui) -> None:
        if self.hint:
            self.hint.mark_board(ui)

    def point(self, ui: Ui) -> FRect | None:
        """At the control to press, once it has been declared. Returns where that is."""
        shown = ui.controls.all
        if self.hint and (name := next((name for name in self.hint.controls() if name in shown), None)):
            draw_finger(ui, shown[name].rect)
            ui.suggest(name)
            return shown[name].rect
        return None


def draw_way(ui: Ui, layout: BoardLayout, origin: int, path: Sequence[int]) -> None:
    ui.trail([layout.cell(square).center for square in (origin, *path)], GOLD.base, Gap.NORMAL, Gap.WIDE)
    ui.cover("marks/hint", layout.cell((origin, *path)[-1]))
