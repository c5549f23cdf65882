"""An island or a mat while it is being made. A draft is immutable and hashable, and need not be playable."""

import zlib
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from typing import ClassVar, Literal, TypeVar, get_args

from game.caverns.mat import Mat, Terrain
from game.grid import Grid
from game.island.board import Island, Mark, can_share
from maps.caverns.mats import HIGHEST, WIDEST
from maps.tiled.strays import Cell, area_of
from maps.tiled.tilesets import game_tiles, pictures_meaning

Floor = Literal["main", "path"]

OBSTACLES: frozenset[Mark] = frozenset(("bush", "totem"))
STARTS: dict[int, Mark] = {2: "start-2", 3: "start-3", 4: "start-4"}
COINS: frozenset[Mark] = frozenset(("kama-always", "kama-even", "kama-three", "demon"))
MAT_GRID = Grid(WIDEST, HIGHEST)

T = TypeVar("T")


@cache
def sceneries() -> tuple[str, ...]:
    return tuple(dict.fromkeys(tile["scenery"] for tile in game_tiles().values() if "scenery" in tile))


def scenery_of(ground: str) -> str:
    return game_tiles()[ground]["scenery"]


def floor_of(ground: str) -> Floor:
    return "path" if "-path-" in ground else "main"


def ground_picture(scenery: str, floor: Floor, cell: Cell) -> str:
    return _scattered([it for it in pictures_meaning("scenery", scenery) if floor_of(it) == floor], cell)


def thing_picture(scenery: str, mark: Mark, cell: Cell) -> str:
    return _scattered([it for it in pictures_meaning("mark", mark) if scenery in it], cell)


def _scattered(pictures: list[str], cell: Cell) -> str:
    """Odd and even pictures alternate as on a chessboard, which is what shows the squares."""
    alike = pictures[sum(cell) % 2 :: 2] or pictures
    return alike[zlib.crc32(repr(cell).encode()) // 7 % len(alike)]


def _with(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])


@dataclass(frozen=True)
class IslandDraft:
    """A rectangle with ground on every square."""

    kind: ClassVar[Literal["island"]] = "island"

    grid: Grid
    ground: tuple[str, ...]  # pictures
    marks: tuple[frozenset[Mark], ...]
    things: tuple[str, ...]  # the picture of each square's bush or totem, or ""

    @classmethod
    def blank(cls, grid: Grid, scenery: str) -> "IslandDraft":
        ground = tuple(ground_picture(scenery, "main", grid.xy(square)) for square in grid.squares)
        return cls(grid, ground, (frozenset(),) * len(ground), ("",) * len(ground))

    @classmethod
    def of(cls, island: Island) -> "IslandDraft":
        """Pictures that the island lacks are chosen from its scenery."""
        grid, scenery = island.grid, island.scenery or sceneries()[0]
        marks: list[set[Mark]] = [set() for _square in grid.squares]
        things = [""] * len(marks)
        for mark, squares in island.marks.items():
            for square in squares:
                marks[square].add(mark)
                if mark in OBSTACLES:
                    things[square] = island.things.get(square) or thing_picture(scenery, mark, grid.xy(square))
        for square, picture in enumerate(things):  # of a bush and a totem, the one that shows is kept
            marks[square] -= {mark for mark in OBSTACLES if picture not in pictures_meaning("mark", mark)}
        return cls(grid, island.ground or cls.blank(grid, scenery).ground, tuple(map(frozenset, marks)), tuple(things))

    @cached_property
    def scenery(self) -> str:
        return Counter(map(scenery_of, self.ground)).most_common(1)[0][0]

    @cached_property
    def board(self) -> Island:
        """As the game would read it from the file, but for the name."""
        found: dict[Mark, list[int]] = {mark: [] for mark in get_args(Mark)}
        for square, marks in enumerate(self.marks):
            for mark in marks:
                found[mark].append(square)
        things = {square: picture for square, picture in enumerate(self.things) if picture}
        marked = {mark: tuple(squares) for mark, squares in found.items() if squares}
        return Island("", self.grid, marked, self.scenery, self.ground, things)

    def put(self, square: int, mark: Mark) -> "IslandDraft":
        """Whatever cannot share a square with the mark makes way."""
        if mark in self.marks[square]:
            return self
        kept = frozenset(other for other in self.marks[square] if can_share(mark, other) and not {mark, other} <= COINS)
        scenery = scenery_of(self.ground[square])
        thing = thing_picture(scenery, mark, self.grid.xy(square)) if mark in OBSTACLES else ""
        return replace(self, marks=_with(self.marks, square, kept | {mark}), things=_with(self.things, square, thing))

    def take(self, square: int, *marks: Mark) -> "IslandDraft":
        """Those marks, or all if none is named."""
        kept = self.marks[square].difference(marks) if marks else frozenset()
        thing = self.things[square] if kept & OBSTACLES else ""
        return replace(self, marks=_with(self.marks, square, kept), things=_with(self.things, square, thing))

    def has_room(self, square: int, mark: Mark) -> bool:
        """Whether nothing would have to make way."""
        return all(can_share(mark, other) for other in self.marks[square])

    def with_landings_on_the_coast(self) -> "IslandDraft":
        """Each that lies inland moves to the nearest square by the sea that has room, if there is one."""
        draft, coast = self, self.board.coast
        for old in sorted(set(self.board.marked("landing")).difference(coast)):
            draft = draft.take(old, "landing")
            if free := [it for it in coast if "landing" not in draft.marks[it] and draft.has_room(it, "landing")]:
                draft = draft.put(min(free, key=partial(self.grid.distance, old)), "landing")
        return draft

    def paved(self, square: int, floor: Floor) -> "IslandDraft":
        if (scenery_of(self.ground[square]), floor_of(self.ground[square])) == (self.scenery, floor):
            return self
        picture = ground_picture(self.scenery, floor, self.grid.xy(square))
        return replace(self, ground=_with(self.ground, square, picture))

    def in_scenery(self, scenery: str) -> "IslandDraft":
        def moved(picture: str) -> str:
            return picture and f"{picture.partition('/')[0]}/{scenery}-{picture.partition('-')[2]}"

        return replace(self, ground=tuple(map(moved, self.ground)), things=tuple(map(moved, self.things)))

    def resized(self, left: int, top: int, right: int, bottom: int) -> "IslandDraft":
        """With so many more columns or rows of plain ground on each side; fewer, for a negative number."""
        old, grid = self.grid, Grid(self.grid.width + left + right, self.grid.height + top + bottom)
        phase = pictures_meaning("scenery", scenery_of(self.ground[0])).index(self.ground[0]) % 2
        squares = [
            (self.ground[at := old.square(x, y)], self.marks[at], self.things[at])
            if 0 <= x < old.width and 0 <= y < old.height
            else (ground_picture(self.scenery, "main", (x + phase, y)), frozenset[Mark](), "")
            for y in range(-top, old.height + bottom)
            for x in range(-left, old.width + right)
        ]
        ground, marks, things = zip(*squares, strict=True)
        return IslandDraft(grid, ground, marks, things)


@dataclass(frozen=True)
class MatDraft:
    """A mat somewhere on `MAT_GRID`, which is as large as a mat may be. Its squares are numbered on that grid."""

    kind: ClassVar[Literal["mat"]] = "mat"
    grid: ClassVar[Grid] = MAT_GRID

    terrain: tuple[Terrain | None, ...] = (None,) * len(MAT_GRID.squares)
    zones: tuple[int, ...] = (0,) * len(MAT_GRID.squares)  # 0 where there is no terrain
    start: int | None = None
    ground: tuple[str | None, ...] = (None,) * len(MAT_GRID.squares)  # pictures

    @classmethod
    def of(cls, mat: Mat, corner: Cell | None = None) -> "MatDraft":
        """In the middle, unless a top left `corner` is given. What does not fit is left out."""
        left, top = corner or (max(0, WIDEST - mat.grid.width) // 2, max(0, HIGHEST - mat.grid.height) // 2)
        draft = cls()
        for old in mat.squares:
            x, y = mat.grid.xy(old)
            if x + left < WIDEST and y + top < HIGHEST:
                square = MAT_GRID.square(x + left, y + top)
                draft = draft.put(square, mat.pile_of(old), mat.zones[old])
                if mat.ground:
                    draft = replace(draft, ground=_with(draft.ground, square, mat.ground[old]))
                if old == mat.start:
                    draft = replace(draft, start=square)
        return draft

    @cached_property
    def squares(self) -> tuple[int, ...]:
        return tuple(square for square in MAT_GRID.squares if self.terrain[square])

    @cached_property
    def area(self) -> tuple[range, range]:
        """The columns and rows that are painted. There must be a square."""
        return area_of([MAT_GRID.xy(square) for square in self.squares])

    @cached_property
    def places(self) -> tuple[int, ...]:
        """For each square of the `board`, its number here."""
        columns, rows = self.area
        return tuple(MAT_GRID.square(x, y) for y in rows for x in columns)

    @cached_property
    def board(self) -> Mat:
        """As the game would read it from the file, but for the name: only the painted area. No start is -1."""
        places = self.places
        return Mat(
            "",
            Grid(*map(len, self.area)),
            tuple(self.terrain[square] for square in places),
            tuple(self.zones[square] for square in places),
            -1 if self.start is None else places.index(self.start),
            tuple(self.ground[square] for square in places),
        )

    def put(self, square: int, terrain: Terrain, zone: int | None = None) -> "MatDraft":
        """Without a `zone` a square keeps its own, and a new one is in zone 1."""
        picture = self.ground[square]
        if terrain != self.terrain[square]:
            picture = _scattered(list(pictures_meaning("terrain", terrain)), MAT_GRID.xy(square))
        return replace(
            self,
            terrain=_with(self.terrain, square, terrain),
            zones=_with(self.zones, square, zone or self.zones[square] or 1),
            ground=_with(self.ground, square, picture),
        )

    def take(self, square: int) -> "MatDraft":
        start = None if square == self.start else self.start
        return MatDraft(
            _with(self.terrain, square, None), _with(self.zones, square, 0), start, _with(self.ground, square, None)
        )

    def started(self, square: int) -> "MatDraft":
        """The start must be in the garden, so its square becomes garden."""
        return replace(self.put(square, "surface"), start=square)


Draft = IslandDraft | MatDraft
