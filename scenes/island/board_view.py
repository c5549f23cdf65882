"""The squares of an island and everything that stands on them, at the table or on a page of the notebook.

Each piece is small enough for its own square, so none hides another (tests/scenes/test_island_layout.py).
"""

from collections.abc import Callable, Iterator
from functools import cached_property, partial

from pygame import FRect

from game.core import Event
from game.island.adventure import Adventure
from game.island.goals import trophies_needed
from game.island.pieces import NOBODY, NOWHERE, PETS, is_hero, owner
from game.island.setup import Stage
from scenes.island.areas import HEADROOM
from scenes.island.roster import Roster
from scenes.island.shown import blank, note
from scenes.island.standing import HERO_SCALE, stand
from scenes.parts.board import BoardLayout
from scenes.parts.figure import Figure
from scenes.ui.canvas import Canvas
from scenes.ui.input import Point
from scenes.ui.layout import BOTTOM_LEFT, BOTTOM_RIGHT, around, place, point_in
from scenes.ui.theme import Font
from scenes.ui.tween import wave
from scenes.ui.widgets import Ui
from sprites.palette import WHITE

_PET_SCALE, _FOLLOWER_SCALE = 0.73, 0.45  # for `Roster.figure`
_HERO_WIDTH, _HERO_HEIGHT, _PET_HEIGHT = 140, 190, 130  # in their pictures
_HEELS = ((-0.35, 0.05), (0.35, 0.05), (-0.37, -0.36))  # from the hero's feet, in squares

Drawing = tuple[float, Callable[[], None]]  # with its depth


class BoardView:
    def __init__(self, stage: Stage, roster: Roster, layout: BoardLayout) -> None:
        self.stage = stage
        self.roster = roster
        self.layout = layout
        self.shown = blank(stage)
        self.figures: dict[int, Figure] = {}
        self.followers: list[Figure] = []  # figures that are no piece, such as a freed pet at its hero's heel
        self.shaking: dict[int, float] = {}  # cages, by square

    def note(self, event: Event) -> None:
        note(self.shown, event)

    def show(self, adventure: Adventure) -> None:
        """Jump to a position, keeping the figures that are already there."""
        self.shown = adventure
        self.figures = {
            piece: self.figures.get(piece) or self.new_figure(piece, square)
            for piece, square in enumerate(adventure.at)
            if square != NOWHERE
        }
        for piece, figure in self.figures.items():
            figure.at = self.layout.feet(adventure.at[piece])

    def new_figure(self, piece: int, square: int) -> Figure:
        scale = self.layout.scale * (_PET_SCALE if piece in PETS else HERO_SCALE)
        figure = self.roster.figure(piece, self.layout.feet(square), scale)
        figure.face(self.layout.rect.center)
        return figure

    def head(self, piece: int) -> Point:
        """Just above a figure."""
        figure = self.figures[piece]
        return figure.at[0], figure.at[1] - (_PET_HEIGHT if piece in PETS else _HERO_HEIGHT) * figure.scale

    def body(self, piece: int) -> FRect:
        (x, top), figure = self.head(piece), self.figures[piece]
        return around((x, 0), _HERO_WIDTH * figure.scale, figure.at[1] - top).move_to(top=top)

    def outline(self, square: int) -> FRect:
        """A square, and the head of the hero who stands on it."""
        cell, piece = self.layout.cell(square), self.shown.piece_at(square)
        return cell.union(cell.move(0, -HEADROOM * cell.height)) if piece != NOBODY and is_hero(piece) else cell

    def heel(self, hero: int, place: int) -> Point:
        """Where a hero's first, second or third follower stands: on his own square, so that it hides nothing."""
        (x, y), cell, (across, down) = self.figures[hero].at, self.layout.cell(0), _HEELS[place]
        return x + across * cell.width, y + down * cell.height

    @property
    def follower_scale(self) -> float:
        """For `Roster.figure`."""
        return _FOLLOWER_SCALE * self.layout.scale

    @property
    def homeward(self) -> bool:
        """Whether the seat whose turn it is has freed its pets, and need only reach a start square (4d)."""
        return self.stage.goal == "free" and len(self.shown.trophies[self.shown.seat]) == trophies_needed(self.stage)

    @property
    def mark_scale(self) -> float:
        """At which a round mark fills a square, and keeps its shape."""
        return self.layout.scale * min(1, self.layout.stretch)

    def paint_squares(self, canvas: Canvas) -> None:
        """What never changes."""
        for square, picture in enumerate(self.stage.island.ground):
            canvas.cover(picture, self.layout.cell(square))
        for square, picture in self.fixed_marks:
            self.draw_mark(canvas, picture, square)

    @cached_property
    def fixed_marks(self) -> tuple[tuple[int, str], ...]:
        return tuple((square, "marks/demon") for square in self.stage.demon_squares)

    def draw_marks(self, canvas: Canvas, time: float) -> None:
        """What lies flat on the squares, and comes and goes."""
        stage = self.stage
        for square in stage.island.starts(stage.seats) if self.shown.round == 0 else stage.finish_squares:
            self.draw_mark(canvas, "marks/start", square)

    def draw_mark(self, canvas: Canvas, picture: str, square: int, size: float = 1) -> None:
        canvas.picture(picture, self.layout.cell(square).center, self.mark_scale, stretch=(size, size))

    def draw_pieces(self, canvas: Canvas, time: float) -> None:
        for _depth, draw in sorted(self._drawings(canvas, time), key=lambda drawing: drawing[0]):
            draw()

    def _drawings(self, canvas: Canvas, time: float) -> Iterator[Drawing]:
        layout, shown = self.layout, self.shown
        for square, picture in self.stage.island.things.items():
            yield layout.feet(square)[1], partial(self.draw_thing, canvas, picture, square)
        for square, cage in shown.cages.items():
            yield layout.feet(square)[1], partial(self.draw_cage, canvas, square, cage.injuries)
        for figure in (*self.figures.values(), *self.followers):
            yield self._depth(figure), partial(figure.draw, canvas, time)
        for square in shown.kamas:
            yield layout.feet(square)[1] + 1, partial(self.draw_kama, canvas, square, time)
        for square in self.stage.finish_squares if self.homeward else ():
            yield layout.feet(square)[1] + 1, partial(self._draw_flag, canvas, square, time)

    def _depth(self, figure: Figure) -> float:
        return figure.at[1]

    def draw_thing(self, canvas: Canvas, picture: str, square: int) -> None:
        stand(canvas, self.layout, picture, square)

    def draw_cage(self, canvas: Canvas, square: int, injuries: int) -> None:
        stand(canvas, self.layout, f"things/cage-{min(injuries, 2)}", square, (self.shaking.get(square, 0), 0))

    def cage_window(self, square: int) -> FRect:
        """Where the face of a cage's pet is shown."""
        cell = self.layout.cell(square)
        return around(point_in(cell, (0.5, 0.38)), 0.56 * cell.height, 0.56 * cell.height)

    def _corner(self, square: int, anchor: Point, size: float) -> FRect:
        return place(self.layout.cell(square).scale_by(1.02), size, size, anchor)

    def draw_kama(self, canvas: Canvas, square: int, time: float) -> None:
        """A coin that is stood on lies in the corner of its square."""
        bob = 3 * wave(time, 1.8, square * 0.37) * self.layout.scale
        if square in self.shown.at:
            corner = self._corner(square, BOTTOM_LEFT, 0.34 * self.layout.cell(square).height)
            canvas.icon("kama", corner.center, corner.height)
        else:
            stand(canvas, self.layout, "things/shadow", square)
            stand(canvas, self.layout, "things/kama", square, (0, bob))

    def _draw_flag(self, canvas: Canvas, square: int, time: float) -> None:
        cell, taken = self.layout.cell(square), square in self.shown.at
        x, y = point_in(cell, (0.85, 0.25) if taken else (0.5, 0.36))
        canvas.icon("flag", (x, y + 4 * wave(time, 1.2)), cell.height * (0.36 if taken else 0.66))

    def draw_owner(self, canvas: Canvas, window: FRect, pet: int) -> None:
        """A caged pet has no base to say whose it is, and may be painted like another's, or as grey as a stray."""
        if owner(pet) < self.stage.seats:
            canvas.icon(self.roster.emblem(pet), point_in(window, (0.08, 0.86)), 0.46 * window.height)

    def draw_labels(self, ui: Ui) -> None:
        """Hearts, and the pets that are known to be in cages."""
        for square, cage in self.shown.cages.items():
            if cage.pet != NOBODY:
                window, stray = self.cage_window(square), owner(cage.pet) >= self.stage.seats
                ui.icon(self.roster.face(cage.pet), window.center, window.height, grey=stray)
                self.draw_owner(ui, window, cage.pet)
            if 0 < cage.injuries < self.stage.numbers.cage_hp:
                self._draw_hearts(ui, square, self.layout.feet(square), self.stage.numbers.cage_hp - cage.injuries)
        for piece, figure in self.figures.items():
            if self.has_hearts(piece) and figure.opacity == 1 and self.shown.at[piece] != NOWHERE:
                self._draw_hearts(ui, self.shown.at[piece], figure.at, self.shown.hearts(piece))

    def has_hearts(self, piece: int) -> bool:
        return self.stage.fights

    def _draw_hearts(self, ui: Ui, square: int, feet: Point, hearts: int) -> None:
        """In the corner of the square, or on the way there with a figure that walks."""
        letters, (x, y) = Font.SMALL * min(1.25, 0.84 * self.layout.scale), self.layout.feet(square)
        heart = self._corner(square, BOTTOM_RIGHT, 1.6 * letters * ui.zoom).move(feet[0] - x, feet[1] - y)
        ui.icon("heart", heart.center, heart.height)
        ui.label(str(hearts), heart.scale_by(1.2, 1).move(0, -0.04 * heart.height), letters, WHITE)

    def draw_pointer(self, canvas: Canvas, piece: int, time: float) -> None:
        """At the piece that is to move, from a corner of its own square."""
        if piece in self.figures:
            cell, bob = self.layout.cell(0), 3 * wave(time, 0.9) * self.layout.scale
            x, y = self.figures[piece].at
            at = x - 0.39 * cell.width + bob, y - 0.66 * cell.height + bob
            canvas.picture("effects/pointer", at, 0.42 * self.layout.scale, turn=-45)
