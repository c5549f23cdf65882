"""The mat, and the tiles that are laid on it."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal

from game.grid import Grid

Terrain = Literal["surface", "cave"]
Symbol = Literal["monster", "event", "loot"]
SYMBOLS: tuple[Symbol, ...] = ("monster", "event", "loot")

# A tile is named after what it shows: one of these, or its symbols and its place joined as in "monster-lair".
BLANK, WALL, DOOR = "blank", "wall", "door"
CLOSED = frozenset((None, WALL))  # what lies on a square where nobody can stand


@cache
def symbols_of(tile: str) -> tuple[Symbol, ...]:
    return tuple(symbol for symbol in SYMBOLS if symbol in tile.split("-"))


@cache
def place_of(tile: str | None) -> str | None:
    """The id of the place that a tile shows, if any."""
    if tile is None or tile in (BLANK, WALL, DOOR):
        return None
    return "-".join(word for word in tile.split("-") if word not in SYMBOLS) or None


@dataclass(frozen=True)
class Mat:
    name: str
    grid: Grid
    terrain: tuple[Terrain | None, ...]  # None outside the mat
    zones: tuple[int, ...]  # from 1; 0 outside the mat
    start: int
    ground: tuple[str | None, ...] = ()  # the picture of each square

    @cached_property
    def squares(self) -> tuple[int, ...]:
        return tuple(square for square in self.grid.squares if self.terrain[square])

    @cached_property
    def neighbours(self) -> tuple[tuple[int, ...], ...]:
        return tuple(tuple(other for other in around if self.terrain[other]) for around in self.grid.neighbours)

    @cached_property
    def gaps(self) -> tuple[tuple[int, ...], ...]:
        """How many tiles apart any two squares are, diagonals included (C3)."""
        places = [self.grid.xy(square) for square in self.grid.squares]
        return tuple(tuple(max(abs(ax - bx), abs(ay - by)) for bx, by in places) for ax, ay in places)

    @cached_property
    def around(self) -> tuple[tuple[int, ...], ...]:
        """Each square with those within one tile of it."""
        return tuple(tuple(other for other in self.squares if gaps[other] <= 1) for gaps in self.gaps)

    def pile_of(self, square: int) -> Terrain:
        return self.terrain[square] or "surface"

    def is_whole(self, walls: Collection[int] = ()) -> bool:
        """Whether a cat could walk between all the squares that are not walls, and has somewhere to go (X3)."""
        seen, neighbours = {self.start, *walls}, self.neighbours
        found = [self.start]
        for square in found:
            for other in neighbours[square]:
                if other not in seen:
                    seen.add(other)
                    found.append(other)
        return len(found) > 1 and len(seen) == len(self.squares)

    def rows(self) -> list[str]:
        """All that the rules read: surface zones are 1 2 3, cave zones a b c, the start S T U, and outside a dot."""
        marks = [self._mark(square) for square in self.grid.squares]
        return ["".join(marks[left : left + self.grid.width]) for left in range(0, len(marks), self.grid.width)]

    def _mark(self, square: int) -> str:
        if not self.terrain[square]:
            return "."
        letters = "STU" if square == self.start else "123" if self.terrain[square] == "surface" else "abc"
        return letters[self.zones[square] - 1]
