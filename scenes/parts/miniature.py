"""A small picture of a board, for a saved game or a map."""

from collections.abc import Iterable
from dataclasses import dataclass

from pygame import FRect

from game.grid import Grid
from scenes.parts.board import FEET, BoardLayout
from scenes.ui.canvas import Canvas

_STANDING = ("things/", "heroes/", "pets/", "cats/", "raiders/")


@dataclass(frozen=True)
class Miniature:
    grid: Grid
    stacks: tuple[tuple[str, ...], ...]  # each square's pictures, from the lowest up

    @staticmethod
    def of(grid: Grid, pictures: Iterable[tuple[int, str]]) -> "Miniature":
        stacks: list[list[str]] = [[] for _ in grid.squares]
        for square, picture in pictures:
            stacks[square].append(picture)
        return Miniature(grid, tuple(map(tuple, stacks)))

    def layout(self, rect: FRect) -> BoardLayout:
        """With a little room above, for the heads of the top row."""
        headroom = rect.height / (2 * self.grid.height + 1)
        return BoardLayout(self.grid, FRect(rect.x, rect.y + headroom, rect.width, rect.height - headroom), largest=0.9)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        canvas.put(canvas.sheet((self, rect.size), rect.size, lambda area: self._paint(canvas, area)), rect.center)

    def _paint(self, canvas: Canvas, rect: FRect) -> None:
        layout = self.layout(rect)
        pictures = [(square, picture) for square, stack in enumerate(self.stacks) for picture in stack]
        for square, picture in sorted(pictures, key=lambda item: item[1].startswith(_STANDING)):
            if picture.startswith(_STANDING):
                canvas.picture(picture, layout.feet(square), layout.scale * 0.8, anchor=FEET)
            elif picture.startswith("monsters/"):
                canvas.icon(picture, layout.cell(square).center, layout.cell(square).height)
            else:
                canvas.cover(picture, layout.cell(square))


@dataclass(frozen=True)
class Summary:
    """What a list shows of a saved game."""

    title: str
    progress: str
    miniature: Miniature
