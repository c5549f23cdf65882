"""The mat: its ground and doors, and the cats and monsters that stand on it."""

from pygame import FRect

from game.caverns.dungeon import Dungeon, Wanderer
from game.caverns.mat import BLANK, WALL, Mat
from game.caverns.rumours import is_rumour
from maps.caverns.decks import tile_picture
from scenes.caverns import landmarks
from scenes.caverns.ground import Ground
from scenes.caverns.party import Party
from scenes.caverns.traces import Traces
from scenes.parts.board import CELL_HEIGHT
from scenes.parts.figure import Figure
from scenes.ui.canvas import Canvas
from scenes.ui.input import Point
from scenes.ui.layout import FOOT, grid, place, point_in
from scenes.ui.tween import arch, wave
from scenes.ui.widgets import Ui
from sprites.palette import INK

MONSTER_FEET = (0.5, 280 / 300)
Piece = int | str  # a cat's seat, or a wanderer's id

_SLIM = 0.68  # the width of the box that a piece has to itself, as a share of its height
_FEET = (0.5, 0.88)  # in that box
_CAT_SCALE, _MONSTER_SCALE = 0.48, 0.27  # at which the tallest of them stays inside it
_DOOR_PICTURES = 4


def draw_fireflies(canvas: Canvas, time: float) -> None:
    area = canvas.bounds
    for n in range(16):
        x = n * 0.618 % 1 + 0.026 * wave(time, 11 + n % 5, n / 5)
        y = 0.15 + 0.8 * (n * 0.7549 % 1) + 0.033 * wave(time, 7 + n % 3, n / 3)
        canvas.picture("props/firefly", point_in(area, (x, y)), opacity=round(0.65 + 0.35 * wave(time, 2.3, n / 7), 1))


def floor_of(mat: Mat, square: int, tile: str) -> str:
    """A tile as a single picture, as on its way from the pile or in a miniature."""
    return f"floors/{mat.pile_of(square)}-{WALL if tile == WALL else (square + square // 5) % 3}"


class MatView:
    def __init__(self, party: Party, figures: dict[int, Figure], rect: FRect) -> None:
        self._party = party
        self.mat = party.setup.mat
        self._figures = figures
        self._lasting = frozenset(it.id for it in party.setup.places.values() if not it.rumour)
        self.traces = Traces()
        self.boxes: dict[Piece, FRect] = {}  # where each piece stands, when it is not on its way
        self.monsters: dict[str, FRect] = {}  # where each wanderer is drawn
        self.turning: tuple[int, str, float] | None = None  # a square, its tile, and how far it has flipped
        self.fresh: int | None = None  # the square whose symbols have yet to be resolved
        self.move_to(rect)

    def move_to(self, rect: FRect) -> None:
        self.layout = Ground(self.mat, rect)
        self.arrange()

    @property
    def _shown(self) -> Dungeon:
        return self._party.shown

    def crowds(self) -> dict[int, list[Piece]]:
        found: dict[int, list[Piece]] = {}
        for seat, cat in enumerate(self._shown.cats):
            found.setdefault(cat.square, []).append(seat)
        for wanderer in self._shown.wanderers:
            found.setdefault(wanderer.square, []).append(wanderer.monster)
        return found

    def _share_out(self) -> dict[Piece, FRect]:
        """Those that share a square shrink to stand side by side on it, so that no piece hides another."""
        found: dict[Piece, FRect] = {}
        for square, crowd in self.crowds().items():
            cell = self.layout.cell(square)
            width, height = _SLIM * self._height, self._height
            for piece, room in zip(crowd, grid(cell, len(crowd), (width, height), gap=0), strict=True):
                size = min(room.width / width, room.height / height)
                found[piece] = place(room, width * size, height * size, (0.5, 0.7))
        return found

    def piece_at(self, point: Point) -> Piece | None:
        return next((piece for piece, box in self.boxes.items() if box.collidepoint(point)), None)

    def arrange(self) -> None:
        boxes = self.boxes = self._share_out()
        self.monsters = {piece: box for piece, box in boxes.items() if isinstance(piece, str)}
        for seat in range(self._party.setup.seats):
            if seat not in self._figures:
                self._figures[seat] = self._party.figure(seat, (0, 0), 1)
            figure, box = self._figures[seat], boxes[seat]
            figure.at, figure.scale, figure.size = point_in(box, _FEET), _CAT_SCALE * self.layout.scale, self._size(box)

    @property
    def _height(self) -> float:
        """Of a piece that has a square to itself."""
        return CELL_HEIGHT * self.layout.scale

    def _size(self, box: FRect) -> float:
        return round(box.height / self._height, 2)

    def draw_ground(self, ui: Ui) -> None:
        ground, shown = self.layout, self._shown
        ui.still(("mat", self.mat.terrain, self.mat.grid, *ground.rect), lambda: ground.paint_unexplored(ui))
        ground.draw_explored(ui, shown.tiles, self.traces, self._lasting)
        for square in shown.face_down:
            cell = self.layout.cell(square)
            if faded := landmarks.faded_at(shown, square):
                ui.icon(f"places/{faded.id}", cell.center, cell.height * 0.6, grey=True, opacity=0.3)
            elif not landmarks.rumour_at(shown, square):
                ui.icon(f"floors/{self.mat.pile_of(square)}-back", cell.center, cell.height * 0.6)
        for n, door in enumerate(shown.doors):
            for square in door:
                cell, earlier = self.layout.cell(square), sum(square in other for other in shown.doors[:n])
                ui.icon(f"marks/door-{n % _DOOR_PICTURES}", ground.door_spot(square, earlier), cell.height * 0.42)
        ui.page.end_ground()

    def draw_turning(self, ui: Ui) -> None:
        if not self.turning:
            return
        square, tile, t = self.turning
        terrain, cell = self.mat.pile_of(square), self.layout.cell(square)
        pile = "rumours" if is_rumour(self._party.setup, tile) else terrain
        face = floor_of(self.mat, square, tile) if tile == BLANK else tile_picture(pile, tile)
        grown, at = 1 + 0.25 * arch(t), point_in(cell, (0.5, 0.5 - 0.2 * arch(t)))
        picture = f"floors/{terrain}-back" if t < 0.5 else face
        ui.picture(picture, at, self.layout.scale, stretch=(grown * abs(1 - 2 * t), grown))

    def draw_pieces(self, ui: Ui) -> None:
        shown = self._shown
        for wanderer in shown.wanderers:
            if box := self.monsters.get(wanderer.monster):
                self._draw_wanderer(ui, wanderer, box)
        for seat in sorted(self._figures, key=lambda seat: seat == shown.seat):  # whoever walks passes in front
            self._figures[seat].draw(ui, ui.time)
        if self.fresh is not None and shown.symbols:
            cell = self.layout.cell(self.fresh)
            size = cell.height * 0.3
            for n, symbol in enumerate(shown.symbols):
                ui.icon(symbol, (cell.right - size / 2, cell.top + size * (n + 0.6)), size)

    def _draw_wanderer(self, ui: Ui, wanderer: Wanderer, box: FRect) -> None:
        size, sway = self._size(box), round(3 * wave(ui.time, 1.7, len(wanderer.monster) / 7)) / 100
        stretch, scale = (size * (1 - sway), size * (1 + sway)), _MONSTER_SCALE * self.layout.scale
        ui.picture(
            f"monsters/{wanderer.monster}", point_in(box, (0.5, 0.82)), scale, anchor=MONSTER_FEET, stretch=stretch
        )
        if fish := wanderer.bounty:
            height = box.height / 5
            tag = place(box, height * (1 + fish * 0.6), height, FOOT)
            ui.pill(tag, INK, opacity=0.8)
            ui.pips(tag.inflate(-6, 0), "fish", "fish", fish, fish, height)
