"""Geometry for searches that ask the same questions thousands of times. Nothing here depends on a position."""

from functools import cache, lru_cache
from typing import NamedTuple

from game.bots.island.terrain import Area, Ground, area, squares_of
from game.island.setup import Stage


class Route(NamedTuple):
    """A hero's walk on the empty island."""

    end: int
    covers: Area  # every square on it, the first and the last included
    leaves: Area  # those that it steps off, where it could be locked


class Geometry(Ground):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.far = len(stage.island.grid.squares)  # longer than any walk
        self.beside = [area(around) for around in stage.exits]
        # Filled square by square, since a game on a large island visits only a few of them.
        self.steps = cache(self._steps)
        self.within = cache(self._within)
        self.routes = cache(self._routes)

    def steps_to_all(self, origin: int, goals: Area, free: Area, most: int) -> int:
        """The walk to the farthest of some free squares, or `most` if it is no shorter."""
        width, has_left, has_right = self._width, self._has_left, self._has_right
        seen = 1 << origin
        for steps in range(most):
            if seen & goals == goals:
                return steps
            seen |= ((seen & has_left) >> 1 | (seen & has_right) << 1 | seen << width | seen >> width) & free
        return most

    def nearest(self, origin: int, goals: Area) -> tuple[int, Area]:
        """The steps to the nearest goals on the empty island, and those goals."""
        return self.first_of(self.rings(origin), goals)

    def attack_squares(self, piece: int, target: int, among: Area, figures: Area) -> Area:
        """Those of some squares from which the piece could attack the target: `Aiming.aim` in reverse, on areas."""
        origins, clear, ways = self.sights(piece, target)
        found = among & clear
        if blockable := among & origins & ~clear:
            for origin in squares_of(blockable):
                if not ways[origin] & figures:
                    found |= 1 << origin
        return found

    def _steps(self, origin: int) -> list[int]:
        """To every square of the empty island."""
        steps = self._stage.island.walks([origin])
        return [steps.get(square, self.far) for square in range(self.far)]

    def _within(self, origin: int, steps: int) -> Area:
        return self.reach(1 << origin, steps, self.ground)

    def _routes(self, origin: int, mp: int) -> list[Route]:
        """Shortest first. Of the walks that cover the same squares and end alike, there is one."""
        edge = [Route(origin, 1 << origin, 0)]
        found = {edge[0][:2]: edge[0]}
        for _ in range(mp):
            edge = [Route(to, covers | 1 << to, covers) for end, covers, _ in edge for to in self._stage.exits[end]]
            for route in edge:
                found.setdefault(route[:2], route)
        return list(found.values())


@lru_cache(maxsize=4)
def geometry_of(stage: Stage) -> Geometry:
    return Geometry(stage)
