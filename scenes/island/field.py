"""The island at the table: its place in the window, and the scenery around it."""

from functools import partial

from game.island.setup import Stage
from scenes.island import panels
from scenes.island.areas import Needs, areas_of
from scenes.island.board_view import BoardView
from scenes.island.roster import Roster
from scenes.island.shore import Shore
from scenes.parts.backdrop import draw_props
from scenes.ui.canvas import Canvas
from scenes.ui.input import Point
from scenes.ui.layout import point_in
from scenes.ui.widgets import Ui


class Field(BoardView):
    def __init__(self, stage: Stage, roster: Roster, ui: Ui, needs: Needs) -> None:
        self._needs = needs
        self._window = ui.screen, ui.zoom
        self.areas = areas_of(ui, stage.island.grid, needs)
        super().__init__(stage, roster, self.areas.board)
        self._shore = Shore(stage.island.scenery, self.layout.rect, self.areas.waters)

    def lay_out(self, ui: Ui) -> None:
        """The figures keep their places on the board, wherever that now lies."""
        if (window := (ui.screen, ui.zoom)) == self._window:
            return
        self._window = window
        areas = self.areas = areas_of(ui, self.stage.island.grid, self._needs)
        old, new = self.layout.rect, areas.board.rect
        for figure in (*self.figures.values(), *self.followers):
            figure.at = point_in(new, ((figure.at[0] - old.x) / old.width, (figure.at[1] - old.y) / old.height))
            figure.scale *= areas.board.scale / self.layout.scale
        self.layout, self._shore = areas.board, Shore(self.stage.island.scenery, new, areas.waters)

    def chest_spot(self, seat: int) -> Point:
        return panels.chest_spot(self.areas.cards[seat])

    @property
    def crater(self) -> Point:
        """Where the volcano's rocks come from."""
        return self._shore.landmark

    def draw_ground(self, canvas: Canvas, time: float) -> None:
        island = self.stage.island
        look = island.scenery, island.grid.width, island.ground, self.fixed_marks, self._shore.props
        canvas.still(("island", *self.layout.rect, *look), partial(self._paint_ground, canvas))
        draw_props(canvas, (prop for prop in self._shore.props if prop.motion != "still"), time)
        self.draw_marks(canvas, time)

    def _paint_ground(self, canvas: Canvas) -> None:
        self._shore.paint(canvas)
        self.paint_squares(canvas)
        draw_props(canvas, (prop for prop in self._shore.props if prop.motion == "still"), 0)
