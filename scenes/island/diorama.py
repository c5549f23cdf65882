"""A notebook page's looping animation, played from its script in notebook.toml."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from pygame import FRect

from game.grid import Grid
from game.island.pieces import hero_of, pets_of
from maps.help.notebook import Page
from maps.island.spells import Look, look_of
from scenes.island import strike
from scenes.island.roster import Roster
from scenes.parts.board import FEET, BoardLayout
from scenes.parts.effects import Effects
from scenes.parts.figure import Figure
from scenes.ui.canvas import STAGE, Canvas
from scenes.ui.layout import Share, inset, rows
from scenes.ui.theme import Radius
from scenes.ui.tween import Animation, Clock, together
from scenes.ui.widgets import Row, Ui
from sprites.palette import RED, WOOD

_LARGEST = 2.6
_HEADROOM = 0.8  # in squares, above the top row
_FIGURE_SCALE = 0.86
_MARKS = {"D": "marks/demon", "S": "marks/start"}


class Loop(ABC):
    """A scene that is acted again and again."""

    def __init__(self, captions: Sequence[Row] = ()) -> None:
        self.captions = captions  # of its parts, if it has several
        self._clock = Clock()
        self.showings = 0  # how often it has been acted to its end
        self.caption: Row = ()  # of the present part
        self._area = STAGE
        self.rewind()

    def rewind(self) -> None:
        self._effects, self._script = Effects(self._clock), self._perform()
        next(self._script)

    def update(self, seconds: float) -> None:
        self._clock.advance(seconds)
        next(self._script)

    def draw(self, ui: Ui, area: FRect, time: float) -> None:
        if area != self._area:  # from the beginning, as figures that are under way are aimed at points of the old area
            self._area = area
            self.rewind()
        self._draw(ui, time)
        self._effects.draw(ui)

    @abstractmethod
    def _perform(self) -> Animation: ...

    @abstractmethod
    def _draw(self, ui: Ui, time: float) -> None: ...


def layout_in(area: FRect, grid: Grid, headroom: float = _HEADROOM, feet: float = 2 / 3) -> BoardLayout:
    return BoardLayout(grid, rows(area, Share(headroom), Share(grid.height), gap=0)[1], _LARGEST, feet=feet)


def draw_frame(canvas: Canvas, layout: BoardLayout) -> None:
    canvas.panel(inset(layout.rect, -12 * layout.scale).move(1, 3), WOOD, Radius.SMALL)


def ground_of(scenery: str, grid: Grid) -> tuple[str, ...]:
    return tuple(f"ground/{scenery}-main-{sum(grid.xy(square)) % 6}" for square in grid.squares)


class Diorama(Loop):
    def __init__(self, page: Page, scenery: str, roster: Roster, seat: int) -> None:
        self._page = page
        self._scenery = scenery
        self._roster = roster
        rival = (seat + 1) % len(roster.seats)
        self._pieces = dict(
            zip("HpEqr", (hero_of(seat), pets_of(seat)[1], hero_of(rival), *pets_of(rival)[:2]), strict=True)
        )
        self._grid = Grid(len(page.board[0]), len(page.board))
        self._letters = "".join(page.board)
        self._figures: dict[str, Figure] = {}
        self._things: dict[int, str] = {}
        self._trailing = False  # a freed pet follows the hero
        super().__init__()

    def _draw(self, ui: Ui, time: float) -> None:
        layout = self._layout
        draw_frame(ui, layout)
        for square, (letter, ground) in enumerate(
            zip(self._letters, ground_of(self._scenery, self._grid), strict=True)
        ):
            ui.cover(ground, layout.cell(square))
            if letter in _MARKS:
                ui.cover(_MARKS[letter], layout.cell(square))
        for row in range(self._grid.height):
            for square, picture in self._things.items():
                if self._grid.xy(square)[1] == row:
                    ui.picture(picture, layout.feet(square), _FIGURE_SCALE * layout.scale, anchor=FEET)
            for figure in self._figures.values():
                if int((figure.at[1] - layout.rect.top) // layout.cell(0).height) == row:
                    figure.draw(ui, time)

    def _perform(self) -> Animation:
        self._layout = layout_in(self._area, self._grid)
        things = {
            "b": f"things/{self._scenery}-bush-0", "T": f"things/{self._scenery}-totem",
            "k": "things/kama", "c": "things/cage-0",
        }  # fmt: skip
        while True:
            self._things = {square: things[letter] for square, letter in enumerate(self._letters) if letter in things}
            self._figures, self._trailing = {}, False
            for square, letter in enumerate(self._letters):
                if letter in self._pieces:
                    self._enter(letter, square).face(self._layout.rect.center)
            yield from self._clock.wait(0.9)
            for line in self._page.play:
                verb, who, *rest = line.split()
                yield from self._act(verb, who, rest)
                yield from self._clock.wait(0.2)
            yield from self._clock.wait(1.2)
            self.showings += 1

    def _enter(self, letter: str, square: int) -> Figure:
        figure = self._roster.figure(
            self._pieces[letter], self._layout.feet(square), _FIGURE_SCALE * self._layout.scale
        )
        self._figures[letter] = figure
        return figure

    def _square(self, name: str) -> int:
        return [self._grid.name(square) for square in self._grid.squares].index(name)

    def _above(self, letter: str, squares: float, aside: float = 0) -> tuple[float, float]:
        x, y = self._figures[letter].at if letter in self._figures else self._layout.feet(self._letters.index(letter))
        cell = self._layout.cell(0)
        return x + aside * cell.width, y - squares * cell.height

    def _act(self, verb: str, who: str, rest: list[str]) -> Animation:
        clock, effects, scale = self._clock, self._effects, self._layout.scale
        match verb:
            case "walk":
                for name in rest:
                    steps = [self._figures[who].hop(clock, self._layout.feet(self._square(name)), 0.32)]
                    if self._trailing:
                        steps.append(self._figures["p"].hop(clock, self._above(who, -0.1, 0.35), 0.32))
                    yield from together(*steps)
            case "show":
                size = scale * (0.62 if rest[0].startswith("dice") else 0.8)
                effects.pop(rest[0], self._above(who, 1.2, 0.65), size, 1.3, 14)
                yield from clock.wait(0.7)
            case "say":
                effects.say(rest[0], self._above(who, 1.55), RED.light)
                effects.pop(
                    "icons/heart" if rest[0] != "0" else "icons/armour", self._above(who, 1.3, 0.6), 0.5 * scale, 1.1
                )
                yield from clock.wait(0.9)
            case "take":
                square = next(s for s in self._things if self._layout.cell(s).collidepoint(self._figures[who].at))
                del self._things[square]
                effects.pop("icons/kama", self._above(who, 1.4), 0.6 * scale, 0.7, 14)
                yield from self._figures[who].cheer(clock, 1)
            case "cast":
                yield from self._strike(who, rest[1], look_of(rest[0]))
            case "free":
                square = self._letters.index(who)
                del self._things[square]
                effects.pop("effects/puff", self._above(who, 0.4), scale)
                yield from self._enter("p", square).cheer(clock)
                self._figures["p"].size, self._figures["p"].base, self._trailing = 0.7, None, True
            case "summon":
                yield from self._enter(who, self._square(rest[0])).pop_up(clock)
            case "glue":
                effects.pop("effects/glue", self._figures[who].at, scale, 1.5)
                yield from self._figures[who].flinch(clock, 1.4)
            case "cheer":
                yield from self._figures[who].cheer(clock)
            case "knock":
                self._figures[who].pose = "dizzy"
                yield from clock.wait(0.7)
                yield from self._figures[who].float_away(clock, 0.8)
            case "catch":
                effects.pop("icons/net", self._above(who, 1.3, 0.55), scale, 1.4)
                effects.burst(self._above(who, 0.5), reach=self._layout.cell(0).width)
                yield from self._figures[who].vanish(clock)
            case _:
                raise ValueError(f"a notebook script cannot {verb}")

    def _strike(self, who: str, whom: str, look: Look) -> Animation:
        figure, start, hit = self._figures[who], self._above(who, 0.6), self._above(whom, 0.6)
        yield from strike.lunge(self._clock, figure, self._above(whom, 0), look)
        yield from strike.fly(self._clock, self._effects, look, start, hit, 0.5, self._layout.scale)
        self._effects.pop("effects/pow", hit, 0.75 * self._layout.scale, 0.35)
        if whom in self._figures:
            yield from together(figure.recover(self._clock), self._figures[whom].flinch(self._clock))
        else:
            self._things[self._letters.index(whom)] = "things/cage-1"
            yield from figure.recover(self._clock)
