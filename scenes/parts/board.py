"""Where the squares of a board lie on the stage, the 1920x1080 space that screens are drawn in."""

from typing import TYPE_CHECKING

from pygame import FRect

from scenes.ui.input import Point
from scenes.ui.layout import around

if TYPE_CHECKING:  # the menu opens sooner without it
    from game.grid import Grid

CELL_WIDTH, CELL_HEIGHT = 120, 96
FEET = (0.5, 196 / 220)  # the anchor of a board sprite


class BoardLayout:
    def __init__(
        self, grid: "Grid", area: FRect, largest: float = 1.25, stretch: float = 1, feet: float = 2 / 3
    ) -> None:
        """`stretch` widens the squares. `feet` is how far down its square a figure stands."""
        self.grid, self.stretch, self._feet = grid, stretch, feet
        unit = CELL_WIDTH * stretch
        self.scale = min(area.width / (grid.width * unit), area.height / (grid.height * CELL_HEIGHT), largest)
        width, height = unit * self.scale, CELL_HEIGHT * self.scale
        self.rect = around(area.center, grid.width * width, grid.height * height)
        corners = (grid.xy(square) for square in grid.squares)
        self._cells = [FRect(self.rect.x + x * width, self.rect.y + y * height, width, height) for x, y in corners]

    def regrown(self, grid: "Grid", left: int, top: int) -> "BoardLayout":
        """For a board that has gained so many columns on the left and rows at the top. No square moves."""
        width, height = self._cells[0].size
        area = FRect(self.rect.x - left * width, self.rect.y - top * height, grid.width * width, grid.height * height)
        return BoardLayout(grid, area, self.scale, self.stretch, self._feet)

    def cell(self, square: int) -> FRect:
        return self._cells[square].copy()

    def feet(self, square: int) -> Point:
        cell = self.cell(square)
        return cell.centerx, cell.y + cell.height * self._feet

    def above(self, square: int, height: float) -> Point:
        x, y = self.feet(square)
        return x, y - height * self.scale
