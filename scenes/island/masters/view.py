"""The squares of a rumble or a raid: pits, moonlight, boats, and the props of a spell."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial

from game.core import Event
from game.island.adventure import Adventure
from game.island.board import Island, Mark
from game.island.masters.bout import Boat, Bout, Raid, Rumble
from game.island.pieces import NOWHERE, RAIDERS, is_hero
from game.island.setup import Stage
from scenes.island.board_view import BoardView, Drawing
from scenes.island.roster import Roster, raider_face
from scenes.parts.board import FEET, BoardLayout
from scenes.parts.figure import Figure
from scenes.ui.canvas import Canvas
from scenes.ui.input import Point
from scenes.ui.layout import point_in
from scenes.ui.tween import between, wave
from scenes.ui.widgets import Ui

_MARKS: dict[str, tuple[Mark, ...]] = {"rumble": ("pit", "moon"), "raid": ("pit", "bed", "landing")}
_BOAT_SCALE, _CROWDED_BOAT = 0.6, 0.6
_PASSENGER, _PASSENGER_HEIGHT = (20, -86), 100  # in the boat's picture, from its keel
_ALOFT = 60  # a figure that is lifted so high passes over everything
_TURN_STEP, _STRETCH_STEPS = 15, 10  # so that few pictures are made


@dataclass(eq=False)
class Prop:
    """A picture that an animation moves about."""

    picture: str
    at: Point
    scale: float = 1  # of the board's
    stretch: Point = (1, 1)
    turn: float = 0
    opacity: float = 1
    flat: bool = False  # on the ground, under the figures
    tied_to: Point | None = None


def _fixed_marks(island: Island, goal: str) -> tuple[tuple[int, str], ...]:
    return tuple((square, f"marks/{mark}") for mark in _MARKS[goal] for square in island.marked(mark))


def marks_of(bout: Bout) -> list[tuple[int, str]]:
    """For a miniature."""
    light = [(square, "marks/moonlight") for square in sorted(bout.light)] if isinstance(bout, Rumble) else []
    return [*_fixed_marks(bout.stage.island, bout.stage.goal), *light, *((it.square, "marks/pit") for it in bout.dug)]


class BoutView(BoardView):
    def __init__(self, stage: Stage, roster: Roster, layout: BoardLayout) -> None:
        super().__init__(stage, roster, layout)
        self.leaving: list[Figure] = []  # figures that are no longer pieces
        self.props: list[Prop] = []
        self.pit_sizes: dict[int, float] = {}  # by square, while one is dug or filled in
        self.sailing: dict[Boat, float] = {}  # from 0, out of sight, to 1, at its landing
        self.glide: tuple[int, float] | None = None  # the moon square that the light has left, and its progress

    @property
    def bout(self) -> Bout:
        assert isinstance(self.shown, Bout)
        return self.shown

    def note(self, event: Event) -> None:
        super().note(event)
        self._name_raiders(self.shown)

    def show(self, adventure: Adventure) -> None:
        self._name_raiders(adventure)
        self.figures = {
            piece: figure
            for piece, figure in self.figures.items()
            if piece not in RAIDERS or figure.pictures == self.roster.pictures(piece)
        }
        super().show(adventure)
        for piece in self.figures:
            self.settle(piece)

    def settle(self, piece: int) -> None:
        """Put a figure on its square, or in its pit."""
        figure, square = self.figures[piece], self.shown.at[piece]
        figure.at, figure.sunk = self.layout.feet(square), square in self.bout.pits

    def _name_raiders(self, adventure: Adventure) -> None:
        if isinstance(adventure, Raid):
            self.roster.raiders = adventure.kinds

    def has_hearts(self, piece: int) -> bool:
        """The pets share theirs, and a barrel bursts at the first knock."""
        return (is_hero(piece) or piece in RAIDERS) and self.figures[piece].lift < _ALOFT

    def _depth(self, figure: Figure) -> float:
        return figure.at[1] + (self.layout.rect.height if figure.lift >= _ALOFT else 0)

    @cached_property
    def fixed_marks(self) -> tuple[tuple[int, str], ...]:
        return _fixed_marks(self.stage.island, self.stage.goal)

    def draw_marks(self, canvas: Canvas, time: float) -> None:
        bout = self.bout
        if isinstance(bout, Rumble):
            super().draw_marks(canvas, time)
            self._draw_moonlight(canvas, bout)
        for square, size in ({pit.square: 1.0 for pit in bout.dug} | self.pit_sizes).items():
            self.draw_mark(canvas, "marks/pit", square, _stepped(size))
        for prop in self.props:
            if prop.flat:
                self._draw_prop(canvas, prop)

    def _draw_moonlight(self, canvas: Canvas, rumble: Rumble) -> None:
        if rumble.moon == NOWHERE:
            return
        cell, (origin, progress) = self.layout.cell, self.glide or (rumble.moon, 1)
        for square in sorted(rumble.next_light):
            canvas.cover("marks/moonlight-next", cell(square), progress)
        to = cell(rumble.moon)
        x, y = between(cell(origin).center, to.center, progress)
        for square in sorted(rumble.light):
            canvas.cover("marks/moonlight", cell(square).move(x - to.centerx, y - to.centery))

    def _drawings(self, canvas: Canvas, time: float) -> Iterator[Drawing]:
        yield from super()._drawings(canvas, time)
        for figure in self.leaving:
            yield self._depth(figure), partial(figure.draw, canvas, time)
        boats = dict.fromkeys(self.shown.boats, 1.0) if isinstance(self.shown, Raid) else {}
        for boat, progress in (boats | self.sailing).items():
            moored = boat in boats
            depth = self.layout.feet(boat.square)[1] + (1 if moored else -1)
            yield depth, partial(self._draw_boat, canvas, boat, progress, moored, time)

    def draw_labels(self, ui: Ui) -> None:
        """And what is in the air, which the arrows of the raiders' strikes would otherwise hide."""
        super().draw_labels(ui)
        for prop in self.props:
            if not prop.flat:
                self._draw_prop(ui, prop)

    def seaward(self, square: int) -> Point:
        """One square's length towards the nearest edge."""
        grid, cell = self.layout.grid, self.layout.cell(square)
        x, y = grid.xy(square)
        ways = (x, -1, 0), (grid.width - 1 - x, 1, 0), (y, 0, -1), (grid.height - 1 - y, 0, 1)
        _steps, across, down = min(ways)
        return across * cell.width, down * cell.height

    def _draw_boat(self, canvas: Canvas, boat: Boat, progress: float, moored: bool, time: float) -> None:
        """With somebody on its landing, it waits in the corner of the square."""
        crowded, (across, down) = moored and boat.square in self.shown.at, self.seaward(boat.square)
        scale = _BOAT_SCALE * self.layout.scale * (_CROWDED_BOAT if crowded else 1)
        x, y = point_in(self.layout.cell(boat.square), (0.18, 0.92) if crowded else (0.5, 0.84))
        bob = round(2 * wave(time, 2.1, boat.square * 0.37)) * self.layout.scale
        x, y, opacity = x + across * (1 - progress), y + down * (1 - progress) + bob, min(1, 2 * progress)
        canvas.picture("things/boat", (x, y), scale, anchor=FEET, opacity=opacity)
        if moored:
            seat = x + _PASSENGER[0] * scale, y + _PASSENGER[1] * scale
            canvas.icon(raider_face(boat.raider), seat, _PASSENGER_HEIGHT * scale, opacity=opacity)

    def _draw_prop(self, canvas: Canvas, prop: Prop) -> None:
        scale, turn = self.layout.scale, round(prop.turn / _TURN_STEP) * _TURN_STEP % 360
        if prop.tied_to:
            canvas.trail([prop.tied_to, prop.at], dot=3 * scale, gap=10 * scale)
        stretch = _stepped(prop.stretch[0]), _stepped(prop.stretch[1])
        canvas.picture(prop.picture, prop.at, prop.scale * scale, stretch=stretch, turn=turn, opacity=prop.opacity)


def _stepped(size: float) -> float:
    return max(1, round(size * _STRETCH_STEPS)) / _STRETCH_STEPS
