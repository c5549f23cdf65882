"""Quick geometry. An area is a set of squares held in one number, with a bit for each."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from game.island.adventure import Adventure
from game.island.die import lock_odds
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


@cache
def lock_risk(rolls: int) -> float:
    """The chance that any of so many lock rolls stops a hero."""
    return float(lock_odds(rolls))


class Ground:
    """The squares of a stage that can be stood on, and walks across them."""

    def __init__(self, stage: Stage) -> None:
        grid = stage.island.grid
        self._stage = stage
        self._width = grid.width
        self._has_left = area(square for square in grid.squares if square % grid.width)
        self._has_right = self._has_left >> 1
        self.ground = area(grid.squares) & ~area(stage.island.marked("bush", "totem"))
        self.far = grid.width + grid.height  # stands in for the length of a walk that cannot be made
        self.rings, self.sights = cache(self.rings_around), cache(self._sights)

    def around(self, squares: Area) -> Area:
        sideways = (squares & self._has_left) >> 1 | (squares & self._has_right) << 1
        return (sideways | squares << self._width | squares >> self._width) & self.ground

    def reach(self, origins: Area, steps: int, free: Area) -> Area:
        # `around` is written out, as searches spend much of their time here.
        width, has_left, has_right, free = self._width, self._has_left, self._has_right, free & self.ground
        for _ in range(steps):
            origins |= (
                (origins & has_left) >> 1 | (origins & has_right) << 1 | origins << width | origins >> width
            ) & free
        return origins

    def rings_around(self, origin: int, cages: Area = 0) -> list[Area]:
        """The squares at no step from the origin, at one, at two, and so on. A walk may end at a cage."""
        rings, seen, passable = [1 << origin], 1 << origin, ~cages | 1 << origin
        while ring := self.reach(rings[-1] & passable, 1, self.ground) & ~seen:
            rings.append(ring)
            seen |= ring
        return rings

    def first_of(self, rings: list[Area], goals: Area) -> tuple[int, Area]:
        for steps, ring in enumerate(rings):
            if ring & goals:
                return steps, ring & goals
        return self.far, 0

    def _sights(self, piece: int, square: int) -> tuple[Area, Area, dict[int, Area]]:
        """The squares in range of the piece's spells, those of them that no figure can hide, and the way to each."""
        ways = [(to, area(way)) for aiming in self._stage.aimings[piece] for to, way in aiming.ways(square).items()]
        return area(to for to, _ in ways), area(to for to, way in ways if not way), dict(ways)


class Terrain(Ground):
    """Cached geometry of one stage, for `easy`, `normal` and the hints."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._snares: dict[tuple[int, int, int], Area] = {}
        self._traps: dict[tuple[int, int, int], Area] = {}

    def free(self, adventure: Adventure, mover: int) -> Area:
        """The squares that a piece could cross if nobody else moved."""
        return self.ground & ~area(adventure.at) & ~area(adventure.cages) | 1 << adventure.at[mover]

    def steps(self, origin: int, goals: Area, free: Area) -> int:
        """The length of the shortest walk to one of the goals, which need not be free."""
        return next(self.nearest(origin, goals, free), (self.far, 0))[0]

    def nearest(self, origin: int, goals: Area, free: Area) -> Iterator[tuple[int, Area]]:
        """The goals, nearest first, in groups with the steps that they take."""
        # Whoever bars the way will move on, so a goal that is cut off counts as far, and it pays to come closer.
        for steps, passable in ((0, free | 1 << origin), (self.far, self.ground)):
            reached = edge = 1 << origin
            while edge and goals:
                if edge & goals:
                    yield steps, edge & goals
                    goals &= ~edge
                edge = self.around(edge & passable) & ~reached
                reached |= edge
                steps += 1

    def heroes_reach(self, adventure: Adventure, heroes: Iterable[int], free: Area) -> Area:
        """Where any of them could walk in his next turn."""
        found = 0
        for hero in heroes:
            found |= self.reach(1 << adventure.at[hero], adventure.next_mp(hero), free)
        return found

    def strike_area(self, piece: int, origins: Area) -> Area:
        """Where the piece's spells could land from these squares, with only the totems for cover."""
        found = 0
        for origin in squares_of(origins):
            found |= self.sights(piece, origin)[0]
        return found

    def snare(self, hero: int, mp: int, turns: int) -> Area:
        """Where a lone pet is sure to be caught within some turns by a hero who is about to move from a square."""
        if (hero, mp, turns) not in self._snares:
            found = reach = self.reach(1 << hero, mp, self.ground)
            if turns > 1:
                for square in squares_of(reach):
                    found |= self._trap(square, mp, turns - 1)
            self._snares[hero, mp, turns] = found
        return self._snares[hero, mp, turns]

    def _trap(self, hero: int, mp: int, turns: int) -> Area:
        """The same as a snare, with the pet about to move."""
        if (hero, mp, turns) not in self._traps:
            safe = self.ground & ~self.snare(hero, mp, turns)
            escapes = self.reach(safe, self._stage.numbers.pet_mp, self.ground & ~(1 << hero))
            self._traps[hero, mp, turns] = self.ground & ~escapes
        return self._traps[hero, mp, turns]


@lru_cache(maxsize=16)
def terrain_of(stage: Stage) -> Terrain:
    return Terrain(stage)
