"""Where a spell can land: range, shape and line of sight (A3, A5, B2). All other code asks this module."""

from collections.abc import Container, Hashable, Iterable
from functools import lru_cache
from typing import assert_never

from game.island.board import Island
from game.island.pieces import NOWHERE
from game.island.spells import Spell


@lru_cache(maxsize=64)
def _table(*_geometry: Hashable) -> dict[int, dict[int, tuple[int, ...]]]:
    """For `Aiming.ways` to fill. Spells, adventures and games that aim alike share it."""
    return {}


class Aiming:
    """One spell on one island. Aiming is symmetric: where A can hit B, B could hit A."""

    def __init__(self, spell: Spell, island: Island, free_aim: bool) -> None:
        self.spell = spell
        self._grid = island.grid
        self._free_aim = free_aim
        self._totems, self._obstacles = frozenset(island.marked("totem")), frozenset(island.marked("bush", "totem"))
        self._ways = _table(self._grid, self._totems, self._obstacles, spell.range, spell.shape, spell.sight, free_aim)

    def aim(self, origin: int, squares: Iterable[int], figures: Container[int], caster: int = NOWHERE) -> list[int]:
        """Those of `squares`, in their order, that a cast from `origin` would hit.

        `figures` are the squares that block sight. The square `caster` never does, as he may be planning to leave it.
        """
        ways, found = self._ways.get(origin) or self.ways(origin), []
        for to in squares:
            if to in ways:
                for passed in ways[to]:
                    if passed in figures and passed != caster:
                        break
                else:
                    found.append(to)
        return found

    def ways(self, origin: int) -> dict[int, tuple[int, ...]]:
        """The squares that it would hit on an island with no figures, each with those on which one would block it."""
        if origin not in self._ways:  # filled on demand: the whole table of a large island would stall a frame
            ways = {to: self._grid.between(origin, to) if self.spell.sight else () for to in self.in_range(origin)}
            self._ways[origin] = {to: way for to, way in ways.items() if self._totems.isdisjoint(way)}
        return self._ways[origin]

    def in_range(self, origin: int) -> list[int]:
        """The squares that it would hit if nothing blocked sight. Nothing stands in a bush or a totem."""
        near = (to for to in self._grid.within(origin, self.spell.range[1]) if to not in self._obstacles)
        return [to for to in near if self.fits_distance(origin, to) and self._fits_shape(origin, to)]

    def fits_distance(self, origin: int, to: int) -> bool:
        least, greatest = self.spell.range
        return least <= self._grid.distance(origin, to) <= greatest

    def _fits_shape(self, origin: int, to: int) -> bool:
        match self.spell.shape:
            case "line":
                return self._free_aim or self._grid.in_line(origin, to)
            case "any":
                return True
            case _:
                assert_never(self.spell.shape)
