"""The mat as a place: a garden and caves, dark where nobody has been, put together from pieces that overlap."""

import zlib
from collections.abc import Collection, Iterator
from math import ceil, inf

from pygame import FRect

from game.caverns.mat import WALL, Mat, place_of
from scenes.caverns.traces import Find, Traces
from scenes.parts.board import CELL_HEIGHT, CELL_WIDTH, BoardLayout
from scenes.ui.canvas import Canvas, remembered
from scenes.ui.input import Point
from scenes.ui.layout import CENTRE, FOOT, LEFT, RIGHT, TOP, around, point_in
from sprites import GROUND_DETAIL
from sprites.cache import size_of

Tiles = tuple[str | None, ...]

_FLOORS, _WALLS, _BORDERS = 4, 3, 2  # how many pictures there are of each
_CANDLES = (0, 1)  # among the four ornaments of the caves
_ORNAMENT_SPOT = (0.19, 0.3)
_DEEP = 3  # the zone whose caves have a floor of their own
_SIDES = {(0, -1): TOP, (-1, 0): LEFT, (1, 0): RIGHT, (0, 1): FOOT}
_OUTSIDE = 0.07  # of a square: how far beyond the mat the middle of its border lies
# Where things stand on a square, and their height, as shares of it, by how many there are. A cat has the middle.
_FIND_SPOTS = {
    1: ((0.7, 0.46, 0.56),),
    2: ((0.75, 0.36, 0.48), (0.27, 0.66, 0.48)),
    3: ((0.76, 0.3, 0.42), (0.25, 0.66, 0.44), (0.77, 0.72, 0.42)),
}
_PLACE_SPOT = (0.72, 0.45, 0.82)


class Ground(BoardLayout):
    """One mat, filling a rectangle. Its squares may be a little taller or wider than its pictures are."""

    def __init__(self, mat: Mat, rect: FRect) -> None:
        super().__init__(mat.grid, rect, largest=inf)
        self.mat, self.rect = mat, rect
        self._size = rect.width / mat.grid.width, rect.height / mat.grid.height
        self._squares = {mat.grid.xy(square): square for square in mat.squares}

    def cell(self, square: int) -> FRect:
        (x, y), (width, height) = self.mat.grid.xy(square), self._size
        return FRect(self.rect.x + x * width, self.rect.y + y * height, width, height)

    def beside(self, square: int, across: int, down: int) -> int | None:
        x, y = self.mat.grid.xy(square)
        return self._squares.get((x + across, y + down))

    def put(self, canvas: Canvas, name: str, square: int, anchor: Point = CENTRE) -> None:
        _put(canvas, self, name, square, anchor)

    def door_spot(self, square: int, earlier: int) -> Point:
        """Clear of a cat, and of a single find. `earlier` doors stand on the square already."""
        return point_in(self.cell(square), _spot(square, (0.16, 0.84, 0.5)[earlier % 3], 0.76 - earlier // 3 / 2))

    def divide(self, canvas: Canvas, squares: Collection[int], others: Collection[int]) -> None:
        """A line wherever the ones meet the others."""
        for square in squares:
            for (across, down), anchor in _SIDES.items():
                if self.beside(square, across, down) in others:
                    self.put(canvas, "bound-down" if across else "bound-across", square, anchor)

    def paint_unexplored(self, canvas: Canvas) -> None:
        """All that never changes."""
        mat, rock = self.mat, FRect((0, 0), size_of("caverns/backdrop"))
        rock = rock.scale_by(max(canvas.bounds.width / rock.width, canvas.bounds.height / rock.height))
        canvas.cover("caverns/backdrop", rock.move_to(bottomleft=canvas.bounds.bottomleft))  # where its candles are
        self._paint_meadow(canvas)
        for square in mat.squares:
            self.put(canvas, f"{mat.pile_of(square)}-dark-{_pick(square, 'dark', _FLOORS)}", square)
        for square in mat.grid.squares:
            if not mat.terrain[square] and all(self.beside(square, *side) is not None for side in _SIDES):
                self.put(canvas, "pool", square)

    @property
    def garden_rows(self) -> int:
        """How many rows from the top are mostly garden. The meadow around the mat reaches as far down."""
        width, terrain = self.mat.grid.width, self.mat.terrain
        lines = [terrain[left : left + width] for left in range(0, len(terrain), width)]
        return next((y for y, line in enumerate(lines) if line.count("cave") > line.count("surface")), len(lines))

    def _paint_meadow(self, canvas: Canvas) -> None:
        bounds, top = canvas.bounds, self.rect.top
        foot = top + self.garden_rows * self._size[1]
        step = size_of("ground/meadow")[1]
        for row in range(ceil((foot - top) / step)):
            _repeat(canvas, "ground/meadow", foot - (row + 1) * step, row * 0.37)
        _repeat(canvas, "ground/meadow-end", foot - size_of("ground/meadow-end")[1] / 12)
        canvas.cover("ground/sky", FRect(bounds.topleft, (bounds.width, top - bounds.top)))

    def draw_explored(self, canvas: Canvas, tiles: Tiles, traces: Traces, lasting: frozenset[str]) -> None:
        """`lasting` are the places that keep a use."""
        _draw_explored(canvas, self, tiles, traces, lasting)

    def place_spot(self, square: int) -> FRect:
        cell, (x, y, height) = self.cell(square), _PLACE_SPOT
        side = min(cell.height, cell.width * 0.8) * height
        return around(point_in(cell, _spot(square, x, y)), side, side)

    def floor(self, square: int) -> str:
        return (
            "lawn" if self.mat.terrain[square] == "surface" else "clay" if self.mat.zones[square] == _DEEP else "sand"
        )

    def signposts(self) -> Iterator[tuple[int, int]]:
        """Each zone, and the first of its leftmost squares."""
        mat = self.mat
        zones = set(mat.zones) - {0}
        for zone in sorted(zones) if len(zones) > 1 else ():
            within = [square for square in mat.squares if mat.zones[square] == zone]
            yield zone, min(within, key=mat.grid.xy)


@remembered
def _put(canvas: Canvas, ground: Ground, name: str, square: int, anchor: Point) -> None:
    """In whole pixels, so that a picture is scaled to one size wherever it goes."""
    name, cell = f"ground/{name}", ground.cell(square)
    width, height = (
        canvas.pixels(side * length / usual / GROUND_DETAIL) / canvas.scale
        for side, length, usual in zip(size_of(name), cell.size, (CELL_WIDTH, CELL_HEIGHT), strict=True)
    )
    x, y = point_in(cell, anchor)
    canvas.cover(name, FRect(canvas.to_stage(canvas.to_pixels((x - width / 2, y - height / 2))), (width, height)))


def _pick(square: int, what: str, count: int) -> int:
    """Scattered, and the same every time."""
    return zlib.crc32(f"{what} {square * square} {square}".encode()) // 7 % count


def _repeat(canvas: Canvas, name: str, y: float, shift: float = 0) -> None:
    """A row of one picture across the window."""
    (width, height), bounds = size_of(name), canvas.bounds
    for n in range(-1, ceil(bounds.width / width)):
        canvas.cover(name, FRect(bounds.x + (n + shift % 1) * width, y, width, height))


@remembered
def _draw_explored(canvas: Canvas, ground: Ground, tiles: Tiles, traces: Traces, lasting: frozenset[str]) -> None:
    mat = ground.mat
    filled = [square for square in mat.squares if tiles[square]]
    for square in filled:
        about = (ground.beside(square, across, down) for across in (-1, 0, 1) for down in (-1, 0, 1))
        if not all(it is not None and tiles[it] for it in about):  # or the floors would hide it
            ground.put(canvas, f"{ground.floor(square)}-edge", square)
    _repeat(canvas, "ground/horizon", ground.rect.top - size_of("ground/horizon")[1])
    for square in reversed(filled):  # the garden overhangs the caves
        x, y = mat.grid.xy(square)
        ground.put(canvas, f"{ground.floor(square)}-{(x + y) % 2 + 2 * _pick(square, 'floor', 2)}", square)
    for first, second in traces.paths:
        if mat.terrain[first] == mat.terrain[second] == "surface":
            across = ground.beside(second, -1, 0) == first
            ground.put(canvas, "path-across" if across else "path-down", second, LEFT if across else TOP)
    floors = [square for square in filled if tiles[square] != WALL]
    found = dict(traces.finds)
    places = {square: name for square in floors if (name := place_of(tiles[square])) in lasting}
    ornaments = {square: _ornament(mat, square, square in found or square in places) for square in floors}
    for square in (square for square in floors if mat.terrain[square] == "cave" and ornaments[square] in _CANDLES):
        light = point_in(ground.cell(square), _spot(square, *_ORNAMENT_SPOT))
        canvas.picture("ground/candlelight", light, 1.9 * ground.scale)
    _draw_banks(canvas, ground, floors)
    _draw_walls(canvas, ground, tiles)
    canvas.cover("mat/start", ground.cell(mat.start).scale_by(0.8).move(0, ground.cell(mat.start).height * 0.14))
    for square in floors:
        if ornaments[square] is not None:
            name = f"{mat.pile_of(square)}-ornament-{ornaments[square]}"
            ground.put(canvas, name, square, _spot(square, *_ORNAMENT_SPOT))
        if square in places:
            spot = ground.place_spot(square)
            canvas.icon("effects/card-rays", spot.center, 1.5 * spot.height)
            canvas.icon(f"places/{places[square]}", spot.center, spot.height)
        _draw_finds(canvas, ground.cell(square), square, found.get(square, ()), square in places)


def _draw_banks(canvas: Canvas, ground: Ground, floors: list[int]) -> None:
    terrain = ground.mat.terrain
    for square in ground.mat.squares:
        above = ground.beside(square, 0, -1)
        if above is not None and (terrain[above], terrain[square]) == ("surface", "cave"):
            ground.put(canvas, "bank", square, TOP)
            if above in floors and square in floors:
                ground.put(canvas, "steps", square, TOP)


def _draw_walls(canvas: Canvas, ground: Ground, tiles: Tiles) -> None:
    """And the mat's border, which they run into."""
    mat = ground.mat
    for square in mat.squares:
        terrain = mat.pile_of(square)
        for (across, down), anchor in _SIDES.items():
            fenced = down < 0 and square < mat.grid.width and terrain == "surface"
            if ground.beside(square, across, down) is None and not fenced:
                way = "down" if across else "across"
                outside = anchor[0] + across * _OUTSIDE, anchor[1] + down * _OUTSIDE
                ground.put(canvas, f"{terrain}-border-{way}-{_pick(square, way, _BORDERS)}", square, outside)
    for square in (square for square in mat.squares if tiles[square] == WALL):
        terrain, left, above = mat.pile_of(square), ground.beside(square, -1, 0), ground.beside(square, 0, -1)
        if above is not None and tiles[above] == WALL:
            ground.put(canvas, f"{terrain}-joint-down", square, TOP)
        ground.put(canvas, f"{terrain}-wall-{_pick(square, 'wall', _WALLS)}", square)
        if left is not None and tiles[left] == WALL:
            ground.put(canvas, f"{terrain}-joint-across", square, LEFT)


def _ornament(mat: Mat, square: int, furnished: bool) -> int | None:
    """Every other cave has candles. Other ornaments go where nothing was found."""
    if mat.terrain[square] == "cave" and sum(mat.grid.xy(square)) % 2:
        return _CANDLES[_pick(square, "candles", len(_CANDLES))]
    if furnished or square == mat.start:
        return None
    return _pick(square, "ornament", 2) + 2 * (mat.terrain[square] == "cave" or square % 2)


def _spot(square: int, x: float, y: float) -> Point:
    """Some squares are furnished the other way round."""
    return 1 - x if _pick(square, "side", 2) else x, y


def _draw_finds(canvas: Canvas, cell: FRect, square: int, finds: tuple[Find, ...], after_a_place: bool) -> None:
    spots = _FIND_SPOTS.get(min(3, len(finds) + after_a_place), ())[after_a_place:]
    for find, (x, y, height) in zip(finds, spots, strict=False):
        at, size = point_in(cell, _spot(square, x, y)), min(cell.height, cell.width * 0.8) * height
        canvas.icon(find.picture, at, size)
        if find.emblem:
            canvas.icon(find.emblem, (at[0] + size * 0.05, at[1] - size * 0.18), size * 0.42)
