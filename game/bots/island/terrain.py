"""Quick geometry. An area is a set of squares held in one number, with a bit for each."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from game.island.adventure import Adventure
from game.island.pieces import NOWHERE
from game.island.setup import Stage

Area = int


def area(squares: Iterable[int]) -> Area:
    found = 0
    for square in squares:
        if square != NOWHERE:
            found |= 1 << square
    return found


def squares_of(squares: Area) -> Iterator[int]:
    while squares:
        lowest = squares & -squares
        yield lowest.bit_length() - 1
        squares ^= lowest


class Terrain:
    """What never changes on a stage."""

    def __init__(self, stage: Stage) -> None:
        grid = stage.island.grid
        self._stage = stage
        self._width = grid.width
        self._has_left = area(square for square in grid.squares if square % grid.width)
        self._has_right = self._has_left >> 1
        self._walks: dict[int, dict[int, int]] = {}
        self._fire: dict[int, Area] = {}
        self._snares: dict[tuple[int, int], Area] = {}
        self._traps: dict[tuple[int, int], Area] = {}
        self.ground = area(grid.squares) & ~area(stage.island.marked("bush", "totem"))
        self.far = grid.width + grid.height  # stands in for the length of a walk that cannot be made

    def free(self, adventure: Adventure, mover: int) -> Area:
        """The squares that a piece could cross if nobody else moved."""
        return self.ground & ~area(adventure.at) & ~area(adventure.cages) | 1 << adventure.at[mover]

    def around(self, squares: Area) -> Area:
        sideways = (squares & self._has_left) >> 1 | (squares & self._has_right) << 1
        return (sideways | squares << self._width | squares >> self._width) & self.ground

    def reach(self, origins: Area, steps: int, free: Area) -> Area:
        for _ in range(steps):
            origins |= self.around(origins) & free
        return origins

    def steps(self, origins: Area, goals: Area, free: Area) -> int:
        """The length of the shortest walk to one of the goals, which need not be free."""
        steps, reached, edge = 0, origins, origins
        while edge:
            if edge & goals:
                return steps
            edge = self.around(edge) & (free | goals) & ~reached
            reached |= edge
            steps += 1
        # Whoever is in the way will move on, so it still pays to come closer.
        return self.far + (self.steps(origins, goals, self.ground) if free != self.ground else self.far)

    def walks(self, origin: int) -> dict[int, int]:
        """Steps to every square of the empty island."""
        if origin not in self._walks:
            self._walks[origin] = self._stage.island.walks((origin,))
        return self._walks[origin]

    def fire(self, origins: Area) -> Area:
        """Where Fireballs from these squares could land, with only the totems for cover."""
        found = 0
        for origin in squares_of(origins):
            if origin not in self._fire:
                self._fire[origin] = area(self._stage.aims[origin])
            found |= self._fire[origin]
        return found & self.ground

    def snare(self, hero: int, turns: int) -> Area:
        """Where a lone pet is sure to be caught within some turns by a hero who is about to move from a square."""
        if (hero, turns) not in self._snares:
            found = reach = self.reach(1 << hero, self._stage.rules.mp, self.ground)
            if turns > 1:
                for square in squares_of(reach):
                    found |= self._trap(square, turns - 1)
            self._snares[hero, turns] = found
        return self._snares[hero, turns]

    def _trap(self, hero: int, turns: int) -> Area:
        """The same as a snare, with the pet about to move."""
        if (hero, turns) not in self._traps:
            safe = self.ground & ~self.snare(hero, turns)
            escapes = self.reach(safe, self._stage.numbers.pet_mp, self.ground & ~(1 << hero))
            self._traps[hero, turns] = self.ground & ~escapes
        return self._traps[hero, turns]


@lru_cache(maxsize=16)
def terrain_of(stage: Stage) -> Terrain:
    return Terrain(stage)
