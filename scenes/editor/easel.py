"""The board in the editor: it turns presses and drags into strokes, and makes what they stamp pop and sound."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.language import _
from game.seats import Seat
from maps.editing.drafts import Draft, IslandDraft
from maps.editing.strokes import STAMPS, Brush, Limit, Margins, Stroke, reflections
from maps.editing.survey import Survey
from maps.tiled.strays import Cell
from scenes.editor.document import Document
from scenes.editor.island_view import IslandView
from scenes.editor.mat_view import MatView
from scenes.editor.toolbox import SOUNDS
from scenes.editor.view import View
from scenes.parts.board import BoardLayout
from scenes.parts.effects import Effects
from scenes.shell.app import App
from scenes.ui.canvas import Canvas, remembered
from scenes.ui.controls import Control
from scenes.ui.input import Click, Hover, Intent, Release
from scenes.ui.layout import FOOT, LEFT, RIGHT, TOP, around, inset, point_in
from scenes.ui.theme import Button, Gap
from scenes.ui.tween import Clock, wave
from scenes.ui.widgets import Ui
from sprites.palette import GREEN, PINK, RED

POP_SECONDS = 0.28
_LIMIT_SECONDS = 3
_DEAF_SECONDS = 0.45  # the second half of the double click that opened the editor must not paint
_MOST_POPS, _MOST_SIGNS = 16, 12  # beyond which more would only be slow, or hide the board
_SIDES = {"left": LEFT, "top": TOP, "right": RIGHT, "bottom": FOOT}  # in the order of `Margins`


class Easel:
    def __init__(self, app: App, document: Document, clock: Clock, seats: int) -> None:
        self._app, self._document, self._clock = app, document, clock
        is_island = isinstance(document.draft, IslandDraft)
        self.view: View[Any] = IslandView() if is_island else MatView()
        self.brush = Brush(STAMPS[document.draft.kind][0], seats=seats, tray=document.draft.kind)
        self.stroke: Stroke | None = None
        self._effects = Effects(clock)
        self._born: dict[int, float] = {}  # when what is on a square pops up
        self._limit: tuple[Limit, float] | None = None
        self._room = FRect()
        self._controls: tuple[BoardLayout | None, dict[str, Control]] = None, {}
        self._deaf_until = 0.0
        self.wake()

    @property
    def draft(self) -> Draft:
        return self.stroke.draft if self.stroke else self._document.draft

    @property
    def busy(self) -> bool:
        return bool(self.stroke or self._born or self._effects.active)

    @property
    def complaint(self) -> str:
        if self._limit is None or self._clock.now > self._limit[1]:
            return ""
        return _("A map cannot be any bigger.") if self._limit[0] == "largest" else _("A map cannot be any smaller.")

    def wake(self) -> None:
        self._deaf_until = self._clock.now + _DEAF_SECONDS

    def handle(self, intent: Intent) -> None:
        pointer = self._app.controls.pointer
        if isinstance(intent, Click) and pointer and self._room.collidepoint(pointer):  # beside the board
            self._press(self.view.cell_at(pointer))
        elif isinstance(intent, Hover) and pointer and self.stroke:
            self._reach(self.stroke, self.view.cell_at(FRect(pointer, (0, 0)).clamp(self._room).center))
        elif isinstance(intent, Release):
            self.finish()

    def _press(self, cell: Cell) -> None:
        self.finish()
        if self._clock.now < self._deaf_until:
            return
        self.stroke = Stroke(self.draft, self.brush)
        self._reach(self.stroke, cell)
        if self._app.controls.device != "mouse":
            self.finish()

    def _resize(self, margins: Margins) -> None:
        self.finish()
        self.stroke = stroke = Stroke(self.draft, self.brush)
        stroke.resize(margins)
        self._note(stroke, stroke.before)
        self.finish()

    def _reach(self, stroke: Stroke, cell: Cell) -> None:
        before = stroke.draft
        stroke.reach(cell)
        self._note(stroke, before)

    def _note(self, stroke: Stroke, before: Draft) -> None:
        if stroke.limit:
            if not self.complaint:
                self._app.mixer.play("refusal")
            self._limit, stroke.limit = (stroke.limit, self._clock.now + _LIMIT_SECONDS), None
        if stroke.draft == before:
            return
        self._app.mixer.play(SOUNDS[self.brush.stamp])
        self.pop_changes(before, stroke.draft)

    def finish(self) -> None:
        if stroke := self.stroke:
            self.stroke = None
            self._document.change(stroke.draft)

    def pop_changes(self, before: Draft, after: Draft, magic: bool = False) -> None:
        """By `magic` they come one after another, with stars."""
        if before.grid != after.grid or self._app.settings.reduced_motion:
            self._born = {}
            return
        view, layout = self.view, self.view.layout
        if layout.grid != after.grid:  # it has grown since it was last drawn
            return
        changed = _differences(view.contents(before), view.contents(after))
        paved = _differences(before.ground, after.ground)
        for n, square in enumerate(changed[:_MOST_POPS]):
            self._born[square] = self._clock.now + magic * n * POP_SECONDS / 4
        for square in [*dict.fromkeys(changed + paved)][:_MOST_POPS]:
            cell = layout.cell(square)
            if magic:
                self._effects.burst(cell.center, "effects/sparkle", 3, cell.height * 0.6)
            elif self.brush.stamp == "eraser" or square in paved:
                self._effects.pop("effects/puff", cell.center, 0.45 * layout.scale, POP_SECONDS)

    def draw(self, ui: Ui, room: FRect, seats: tuple[Seat, ...], survey: Survey) -> None:
        view, draft, now = self.view, self.draft, self._clock.now
        self._room = room
        view.lay_out(room, self._document.draft, draft, self.stroke.shift if self.stroke else (0, 0))
        view.draw_backdrop(ui, draft, ui.time)
        self._born = {square: born for square, born in self._born.items() if now < born + POP_SECONDS}
        view.stamp, view.tray = self.brush.stamp, self.brush.tray
        view.draw(
            ui, draft, seats, {square: (now - born) / POP_SECONDS for square, born in self._born.items()}, ui.time
        )
        if survey.draft == draft and not survey.playable:
            _draw_flaws(ui, view.layout, survey.flawed)
            view.draw_ghosts(ui, draft, survey.mended, survey.seats, 0.55 + round(2 * wave(ui.time, 2)) / 20)
        if self.brush.mirror:
            self._draw_mirrors(ui)
        self._declare_squares(ui)
        self._draw_pointer(ui)
        if isinstance(draft, IslandDraft) and self.brush.stamp in ("land", "eraser"):
            self._draw_handles(ui, 1 if self.brush.stamp == "land" else -1)
        self._effects.draw(ui)

    def _declare_squares(self, ui: Ui) -> None:
        """They are `harmless` because quick presses are meant, and each can be undone."""
        layout = self.view.fitted
        if self._controls[0] is not layout:
            cells = {f"square-{layout.grid.name(it)}": it for it in layout.grid.squares}
            self._controls = layout, {
                name: Control(name, layout.cell(it), partial(self._press, layout.grid.xy(it)), harmless=True)
                for name, it in cells.items()
            }  # fmt: skip
        ui.controls.all.update(self._controls[1])
        ui.suggest(f"square-{layout.grid.name(layout.grid.square(layout.grid.width // 2, layout.grid.height // 2))}")

    def _draw_handles(self, ui: Ui, step: int) -> None:
        """A row or a column more with the land, and less with the eraser."""
        rim = inset(self.view.fitted.rect, -Button.SMALL / 2 - 2)
        icon, material, tip = ("plus", GREEN, _("Bigger")) if step > 0 else ("minus", RED, _("Smaller"))
        for side, anchor in () if self.stroke else _SIDES.items():
            left, top, right, bottom = (step * (side == other) for other in _SIDES)
            rect = around(point_in(rim, anchor), Button.SMALL - 4, Button.SMALL - 4)
            resize = partial(self._resize, (left, top, right, bottom))
            ui.button(f"{icon}-{side}", rect, resize, icon, material=material, repeats=True, tip=tip)

    def _draw_mirrors(self, ui: Ui) -> None:
        draft, layout = self._document.draft, self.view.fitted
        rect = self.view.layout.rect
        if isinstance(draft, IslandDraft):
            lines = [(rect.midtop, rect.midbottom), (rect.midleft, rect.midright)]
        else:
            x = (layout.cell(draft.area[0][0]).left + layout.cell(draft.area[0][-1]).right) / 2
            lines = [((x, rect.top), (x, rect.bottom))]
        for line in lines:
            ui.trail(line, PINK.light, 6, Gap.WIDE)

    def _draw_pointer(self, ui: Ui) -> None:
        """The stamp hovers over its square, and over that square's images in the mirror."""
        controls, draft = ui.controls, self.draft
        if self.stroke or controls.pointer is None or not (controls.hovered or "").startswith("square-"):
            return
        if controls.touch and controls.device == "mouse":  # the finger has gone
            return
        for x, y in reflections(draft, self.brush, self.view.cell_at(controls.pointer)):
            if 0 <= x < draft.grid.width and 0 <= y < draft.grid.height:
                cell = self.view.layout.cell(draft.grid.square(x, y))
                ui.cover("marks/hover", cell)
                if not self._born:
                    self.view.draw_stamp(
                        ui, draft, self.brush.stamp, cell.scale_by(0.55).move(cell.width / 3, -cell.height / 3), 0.9
                    )


def _differences(old: Sequence[object], new: Sequence[object]) -> list[int]:
    return [] if old == new else [n for n, (one, other) in enumerate(zip(old, new, strict=True)) if one != other]


@remembered
def _draw_flaws(canvas: Canvas, layout: BoardLayout, squares: frozenset[int]) -> None:
    for n, square in enumerate(sorted(squares)):
        cell = layout.cell(square)
        canvas.cover("marks/danger", cell)
        if n < _MOST_SIGNS:
            canvas.icon("warning", point_in(cell, (0.8, 0.25)), 0.4 * cell.height)
