"""Geometry of a board of squares. A square is its number, counted row by row from the top left."""

from dataclasses import dataclass
from functools import cached_property


@dataclass(frozen=True)
class Grid:
    width: int
    height: int

    @property
    def squares(self) -> range:
        return range(self.width * self.height)

    def square(self, x: int, y: int) -> int:
        return y * self.width + x

    def xy(self, square: int) -> tuple[int, int]:
        return square % self.width, square // self.width

    def name(self, square: int) -> str:
        """As on a chessboard, but with A1 at the top left."""
        x, y = self.xy(square)
        return chr(ord("A") + x % 26) * (1 + x // 26) + str(y + 1)

    @cached_property
    def neighbours(self) -> tuple[tuple[int, ...], ...]:
        """For each square, those that share an edge with it."""
        return tuple(
            tuple(
                self.square(x + dx, y + dy)
                for dx, dy in ((0, -1), (-1, 0), (1, 0), (0, 1))
                if 0 <= x + dx < self.width and 0 <= y + dy < self.height
            )
            for x, y in map(self.xy, self.squares)
        )

    def distance(self, a: int, b: int) -> int:
        """In steps, ignoring obstacles."""
        (ax, ay), (bx, by) = self.xy(a), self.xy(b)
        return abs(ax - bx) + abs(ay - by)

    def in_line(self, a: int, b: int) -> bool:
        (ax, ay), (bx, by) = self.xy(a), self.xy(b)
        return ax == bx or ay == by

    def between(self, a: int, b: int) -> tuple[int, ...]:
        """The squares that the line between two centres cuts. Touching a corner is no cut."""
        (ax, ay), (bx, by) = self.xy(a), self.xy(b)
        dx, dy = bx - ax, by - ay
        return tuple(
            self.square(x, y)
            for y in range(min(ay, by), max(ay, by) + 1)
            for x in range(min(ax, bx), max(ax, bx) + 1)
            # The centre is nearer to the line than the square's farthest corner is, in whole numbers.
            if 2 * abs(dx * (y - ay) - dy * (x - ax)) < abs(dx) + abs(dy) and self.square(x, y) not in (a, b)
        )
