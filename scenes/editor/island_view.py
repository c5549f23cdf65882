"""An island's draft, with the shore, the ground and the pieces that it will have in play."""

from collections.abc import Hashable, Mapping, Sequence

from pygame import FRect

from game.island.board import Mark
from game.island.pieces import hero_of
from game.seats import Seat
from maps.editing.drafts import OBSTACLES, STARTS, IslandDraft
from maps.editing.strokes import Stamp, Tray, unseen_marks, unseen_starts
from maps.tiled.strays import Cell
from scenes.editor.view import View, popped
from scenes.island.areas import board_in
from scenes.island.roster import Roster
from scenes.island.shore import Shore
from scenes.island.standing import HERO_SCALE, stand
from scenes.parts.backdrop import draw_props
from scenes.parts.board import CELL_HEIGHT, CELL_WIDTH, BoardLayout
from scenes.ui.canvas import Canvas, remembered
from scenes.ui.layout import REST, columns, fit, inset, place, point_in, rows
from scenes.ui.theme import Button, Gap
from sprites.palette import INK, SAND

_LARGEST_SQUARE = 1.05  # so that a small island has sea to grow into
_RUN = 16  # squares whose drawing is remembered together, so that a stamp has little to be worked out again
_SAMPLES = {"land": ("...", "...", "..."), "path": ("##.", ".#.", ".##")}
_ICONS: dict[Stamp, str] = {"coin": "kama", "cage": "cage", "shop": "demon-square", "eraser": "eraser"}
_ICONS |= {"pit": "marks/pit", "moon": "marks/moon", "bed": "marks/bed", "landing": "marks/landing"}
FLAT_MARKS: tuple[Mark, ...] = ("pit", "moon", "landing", "bed", "demon")  # each has the picture of its name


class IslandView(View[IslandDraft]):
    def __init__(self) -> None:
        self._fitted_for: Hashable = None
        self._laid_out_for: Hashable = None
        self._hiding: tuple[IslandDraft, int, Tray, frozenset[Mark]] | None = None

    def backdrop_of(self, draft: IslandDraft) -> Hashable:
        return draft.scenery, draft.grid

    def lay_out(self, room: FRect, before: IslandDraft, draft: IslandDraft, shift: Cell) -> None:
        if (key := (*room, before.grid, before.scenery)) != self._fitted_for:
            grid = before.grid
            widest, tallest = grid.width * CELL_WIDTH, grid.height * CELL_HEIGHT
            land = place(inset(room, Button.SMALL), _LARGEST_SQUARE * widest, _LARGEST_SQUARE * tallest)
            self._fitted_for, self.fitted = key, board_in(land, grid)
            self._shore = Shore(before.scenery, self.fitted.rect, columns(room, REST, REST))
        if (key, draft.grid, shift) != self._laid_out_for:
            self._laid_out_for = key, draft.grid, shift
            self.layout = self.fitted if draft.grid == before.grid else self.fitted.regrown(draft.grid, *shift)

    def draw_backdrop(self, canvas: Canvas, draft: IslandDraft, time: float) -> None:
        shore = self._shore

        def paint() -> None:
            shore.paint(canvas)
            draw_props(canvas, (prop for prop in shore.props if prop.motion == "still"), 0)

        canvas.still(("editor", self._fitted_for), paint)
        draw_props(canvas, (prop for prop in shore.props if prop.motion != "still"), time)

    def _hidden(self, draft: IslandDraft, seats: int) -> frozenset[Mark]:
        """The marks that count only for other adventures, or other numbers of players."""
        if self._hiding is None or self._hiding[:3] != (draft, seats, self.tray):
            coins: Mark = "kama-even" if seats == 3 else "kama-three"
            starts = (STARTS[it] for it in unseen_starts(draft, seats))
            self._hiding = draft, seats, self.tray, unseen_marks(self.tray) | {coins, *starts}
        return self._hiding[3]

    def draw(
        self, canvas: Canvas, draft: IslandDraft, seats: Sequence[Seat], pops: Mapping[int, float], time: float
    ) -> None:
        layout, hidden = self.layout, self._hidden(draft, len(seats))
        starts, roster = draft.board.starts(len(seats)), Roster(seats)
        heroes = dict(zip(draft.grid.clockwise(starts) if starts else (), range(len(seats)), strict=False))
        if layout is not self.fitted:  # the shore follows once the stroke is over
            canvas.panel(inset(layout.rect, -Gap.NORMAL), SAND, Gap.WIDE)
        for first in draft.grid.squares[:: draft.grid.width]:
            _draw_ground(canvas, layout, first, draft.ground[first : first + draft.grid.width])
        lively = {square // _RUN for square in (*pops, *heroes)}
        for first in draft.grid.squares[::_RUN]:
            run = slice(first, first + _RUN)
            if first // _RUN not in lively:
                _draw_run(canvas, layout, first, draft.marks[run], draft.things[run], hidden, len(seats), ())
                continue
            popping = tuple(square for square in pops if run.start <= square < run.stop)
            _draw_run(canvas, layout, run.start, draft.marks[run], draft.things[run], hidden, len(seats), popping)
            for square in (square for square in popping if pops[square] > 0):
                marks, size = draft.marks[square] - hidden, popped(pops[square])
                _draw_square(canvas, layout, square, marks, draft.things[square], len(seats), size)
            for square in (square for square in heroes if run.start <= square < run.stop and pops.get(square, 1) > 0):
                figure = roster.figure(hero_of(heroes[square]), layout.feet(square), HERO_SCALE * layout.scale)
                figure.face(layout.rect.center)
                if square in pops:
                    figure.size, figure.pose = popped(pops[square]), "cheer"
                figure.draw(canvas, time)

    def draw_ghosts(self, canvas: Canvas, draft: IslandDraft, mended: IslandDraft, seats: int, opacity: float) -> None:
        if mended.grid == draft.grid:
            _draw_ghosts(canvas, self.layout, draft, mended, seats, opacity)

    def contents(self, draft: IslandDraft) -> Sequence[Hashable]:
        return draft.marks

    def draw_stamp(self, canvas: Canvas, draft: IslandDraft, stamp: Stamp, rect: FRect, opacity: float = 1) -> None:
        side = min(rect.size)
        if stamp in ("land", "path"):
            tile = fit(inset(rect, Gap.TIGHT / 2))
            if opacity == 1:
                canvas.pill(inset(tile, -3), INK, Gap.TIGHT)
            for line, floors in zip(rows(tile, REST, REST, REST, gap=0), _SAMPLES[stamp], strict=True):
                for spot, floor in zip(columns(line, REST, REST, REST, gap=0), floors, strict=True):
                    canvas.cover(f"ground/{draft.scenery}-{'path' if floor == '#' else 'main'}-0", spot, opacity)
            if stamp == "land":
                canvas.icon("spade", tile.center, 0.7 * side, opacity=opacity)
        elif stamp == "bush":
            canvas.icon(f"things/{draft.scenery}-bush-0", point_in(rect, (0.5, -0.02)), 1.9 * side, opacity=opacity)
        elif stamp == "totem":
            canvas.icon(f"things/{draft.scenery}-totem", point_in(rect, (0.5, 0.42)), 1.25 * side, opacity=opacity)
        elif stamp == "start":
            canvas.icon("marks/start", point_in(rect, (0.5, 0.66)), 0.9 * side, opacity=opacity)
            canvas.icon("person", point_in(rect, (0.5, 0.36)), 0.7 * side, opacity=opacity)
        else:
            canvas.icon(_ICONS[stamp], rect.center, (1.05 if stamp in FLAT_MARKS else 0.9) * side, opacity=opacity)


@remembered
def _draw_ground(canvas: Canvas, layout: BoardLayout, first: int, pictures: tuple[str, ...]) -> None:
    for square, picture in enumerate(pictures, first):
        canvas.cover(picture, layout.cell(square))


@remembered
def _draw_run(
    canvas: Canvas, layout: BoardLayout, first: int, marks: tuple[frozenset[Mark], ...], things: tuple[str, ...],
    hidden: frozenset[Mark], seats: int, popping: tuple[int, ...],
) -> None:  # fmt: skip
    for square, (here, thing) in enumerate(zip(marks, things, strict=True), first):
        if here and square not in popping:
            _draw_square(canvas, layout, square, here - hidden, thing, seats)


@remembered
def _draw_ghosts(
    canvas: Canvas, layout: BoardLayout, draft: IslandDraft, mended: IslandDraft, seats: int, opacity: float
) -> None:
    for square, (now, then) in enumerate(zip(draft.marks, mended.marks, strict=True)):
        if now == then:
            continue
        cell = layout.cell(square)
        if then - now:
            canvas.cover("marks/missing", cell)
            _draw_square(canvas, layout, square, then - now, "", seats, opacity=opacity)
            if STARTS[seats] in then - now:
                canvas.icon("person", point_in(cell, (0.5, 0.4)), 0.55 * cell.height, opacity=opacity)
        if (now - then) & {*OBSTACLES, "pit", "bed", "landing"}:
            canvas.icon("eraser", point_in(cell, (0.75, 0.3)), 0.6 * cell.height, pop=0.45 + opacity)


def _draw_square(
    canvas: Canvas, layout: BoardLayout, square: int, marks: frozenset[Mark], thing: str, seats: int, size: float = 1,
    opacity: float = 1,
) -> None:  # fmt: skip
    cell, stretch = layout.cell(square), (size, size)
    for mark, picture in (*((it, f"marks/{it}") for it in FLAT_MARKS), (STARTS[seats], "marks/start")):
        if mark in marks:
            canvas.picture(
                picture, cell.center, layout.scale * min(1, layout.stretch), stretch=stretch, opacity=opacity
            )
    standing = [thing] * bool(thing) + ["things/cage-0"] * ("cage" in marks)
    if any(mark.startswith("kama") for mark in marks):
        if standing or STARTS[seats] in marks:
            canvas.icon("kama", point_in(cell, (0.15, 0.8)), 0.34 * cell.height, opacity=opacity)
        else:
            standing = ["things/shadow", "things/kama"]
    for picture in standing:
        stand(canvas, layout, picture, square, stretch=stretch, opacity=opacity)
    for other, start in STARTS.items():
        if other != seats and start in marks:
            canvas.cover(f"marks/{start}", cell, opacity)
