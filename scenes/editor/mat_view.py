"""A mat's draft, as it will look in play once all of it has been explored."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace

from pygame import FRect

from game.caverns.mat import BLANK, Mat
from game.seats import Seat
from maps.editing.drafts import MAT_GRID, MatDraft
from maps.editing.strokes import Stamp
from maps.tiled.strays import Cell
from scenes.caverns.ground import Ground
from scenes.caverns.traces import Traces
from scenes.editor.view import View, popped
from scenes.parts import looks
from scenes.parts.board import CELL_HEIGHT, CELL_WIDTH
from scenes.parts.figure import Figure
from scenes.ui.canvas import Canvas, remembered
from scenes.ui.layout import fit, inset, point_in
from scenes.ui.theme import Gap
from sprites.palette import WHITE

_CAT_SCALE = 0.55
_OFF_SCREEN = MAT_GRID.square(0, 10 * MAT_GRID.height)  # where the basket is while there is no start
_PICTURES: dict[Stamp, str] = {"garden": "ground/lawn-0", "cave": "ground/sand-0", "start": "mat/start"}


def _whole(draft: MatDraft) -> Mat:
    return Mat("", MAT_GRID, draft.terrain, draft.zones, _OFF_SCREEN if draft.start is None else draft.start)


class MatView(View[MatDraft]):
    layout: Ground

    def __init__(self) -> None:
        self._laid_out_for: Hashable = None

    def backdrop_of(self, draft: MatDraft) -> int:
        """How many rows the meadow reaches down."""
        return Ground(_whole(draft), FRect(0, 0, 1, 1)).garden_rows

    def lay_out(self, room: FRect, before: MatDraft, draft: MatDraft, shift: Cell) -> None:
        if (key := (*room, before, draft)) != self._laid_out_for:
            aspect = MAT_GRID.width * CELL_WIDTH / (MAT_GRID.height * CELL_HEIGHT)
            rect = fit(inset(room, Gap.NORMAL, Gap.SECTION).move(0, Gap.WIDE), aspect)
            self._laid_out_for, self._garden_rows = key, self.backdrop_of(before)
            self.fitted = self.layout = Ground(_whole(draft), rect)

    def draw_backdrop(self, canvas: Canvas, draft: MatDraft, time: float) -> None:
        rect = self.layout.rect.move_to(height=max(1, self._garden_rows * self.layout.cell(0).height))
        rect.top = self.layout.rect.top

        def paint() -> None:
            Ground(_whole(MatDraft()), rect).paint_unexplored(canvas)  # with no squares, all of it is meadow
            for square in MAT_GRID.squares:
                canvas.pill(inset(self.layout.cell(square), Gap.TIGHT / 2), WHITE, Gap.NORMAL, 0.16)

        canvas.still(("mat editor", *rect), paint)

    def draw(
        self, canvas: Canvas, draft: MatDraft, seats: Sequence[Seat], pops: Mapping[int, float], time: float
    ) -> None:
        ground = self.layout
        ground.draw_explored(canvas, tuple(BLANK if it else None for it in draft.terrain), Traces(), frozenset())
        _draw_bounds(canvas, ground)
        zoning = (self.stamp or "").startswith("zone")
        for square in draft.squares if zoning else dict(ground.signposts()).values():
            at, size = point_in(ground.cell(square), (0.5 if zoning else 0.2, 0.6)), ground.cell(square).height * 0.6
            canvas.icon(f"ground/zone-{draft.zones[square]}", at, size, pop=popped(pops.get(square, 1)))
        if draft.start is not None and pops.get(draft.start, 1) > 0:
            seat, feet = seats[0], point_in(ground.cell(draft.start), (0.5, 0.72))
            cat = Figure(
                looks.worn(f"cats/{seat.figure.partition('-')[2]}", seat), None, feet, _CAT_SCALE * ground.scale
            )
            replace(cat, size=popped(pops.get(draft.start, 1))).draw(canvas, time)

    def draw_ghosts(self, canvas: Canvas, draft: MatDraft, mended: MatDraft, seats: int, opacity: float) -> None:
        for square in MAT_GRID.squares:
            cell = self.layout.cell(square)
            if mended.terrain[square] and not draft.terrain[square]:
                canvas.cover(_PICTURES["cave" if mended.terrain[square] == "cave" else "garden"], cell, opacity)
                canvas.cover("marks/missing", cell)
            if square == mended.start != draft.start:
                canvas.cover("marks/missing", cell)
                canvas.cover(_PICTURES["start"], cell.scale_by(0.8), opacity)

    def contents(self, draft: MatDraft) -> Sequence[Hashable]:
        return [(draft.terrain[it], draft.zones[it], it == draft.start) for it in MAT_GRID.squares]

    def draw_stamp(self, canvas: Canvas, draft: MatDraft, stamp: Stamp, rect: FRect, opacity: float = 1) -> None:
        side = min(rect.size)
        picture = "eraser" if stamp == "eraser" else _PICTURES.get(stamp, f"ground/{stamp}")
        canvas.icon(picture, rect.center, 0.92 * side, opacity=opacity)
        if stamp in ("garden", "cave"):
            canvas.icon("party/flower" if stamp == "garden" else "candle", rect.center, 0.62 * side, opacity=opacity)


@remembered
def _draw_bounds(canvas: Canvas, ground: Ground) -> None:
    mat = ground.mat
    for zone in sorted(set(mat.zones) - {0}):
        within = [square for square in mat.squares if mat.zones[square] == zone]
        ground.divide(canvas, within, [square for square in mat.squares if mat.zones[square] > zone])
