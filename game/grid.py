"""Geometry of a board of squares. A square is its number, counted row by row from the top left."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property

Offset = tuple[int, int]  # squares to the right, and down
DIRECTIONS: tuple[Offset, ...] = ((0, -1), (-1, 0), (1, 0), (0, 1))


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
        return tuple(tuple(to for to in around if to is not None) for around in zip(*self.ahead.values(), strict=True))

    @cached_property
    def ahead(self) -> dict[Offset, tuple[int | None, ...]]:
        """For each of the DIRECTIONS, every square's neighbour on that side."""
        return {towards: tuple(self.shifted(square, towards) for square in self.squares) for towards in DIRECTIONS}

    def shifted(self, square: int, by: Offset) -> int | None:
        """None if that is off the board."""
        x, y = square % self.width + by[0], square // self.width + by[1]
        return y * self.width + x if 0 <= x < self.width and 0 <= y < self.height else None

    def offset(self, a: int, b: int) -> Offset:
        width = self.width
        return b % width - a % width, b // width - a // width

    def heading(self, a: int, b: int) -> Offset:
        """One of the DIRECTIONS, if the squares are in line."""
        dx, dy = self.offset(a, b)
        return (dx > 0) - (dx < 0), (dy > 0) - (dy < 0)

    def distance(self, a: int, b: int) -> int:
        """In steps, ignoring obstacles."""
        width = self.width
        return abs(a % width - b % width) + abs(a // width - b // width)

    def within(self, square: int, steps: int) -> list[int]:
        """The squares at that `distance` or less, in rising order."""
        x, y = self.xy(square)
        found: list[int] = []
        for row in range(max(0, y - steps), min(self.height, y + steps + 1)):
            spread = steps - abs(row - y)
            found += range(self.square(max(0, x - spread), row), self.square(min(self.width, x + spread + 1), row))
        return found

    def clockwise(self, squares: Sequence[int]) -> list[int]:
        """In the order in which a clock's hand, fixed in their middle, passes them."""
        count, middle_x, middle_y = len(squares), *map(sum, zip(*map(self.xy, squares), strict=True))

        def bearing(square: int) -> Fraction:
            # It rises with the angle, and unlike `atan2` is exact on every machine.
            x, y = self.xy(square)
            east, south = x * count - middle_x, y * count - middle_y
            slant = Fraction(south, abs(east) + abs(south) or 1)
            return slant if east >= 0 else 2 - slant

        return sorted(squares, key=bearing)

    def in_line(self, a: int, b: int) -> bool:
        width = self.width
        return a % width == b % width or a // width == b // width

    def between(self, a: int, b: int) -> tuple[int, ...]:
        """The squares that the line between two centres cuts. Touching a corner is no cut."""
        width = self.width
        return tuple([a + y * width + x for x, y in _cut(b % width - a % width, b // width - a // width)])


@cache
def _cut(dx: int, dy: int) -> tuple[tuple[int, int], ...]:
    return tuple(
        (x, y)
        for y in range(min(0, dy), max(0, dy) + 1)
        for x in range(min(0, dx), max(0, dx) + 1)
        # The centre is nearer to the line than the square's farthest corner is, in whole numbers.
        if 2 * abs(dx * y - dy * x) < abs(dx) + abs(dy) and (x, y) not in ((0, 0), (dx, dy))
    )
