"""A notebook page's looping animation, played from its script in notebook.toml."""

from pygame import FRect

from game.grid import Grid
from game.island.pieces import hero_of, pets_of
from maps.help.notebook import Page
from maps.island.spells import Look, look_of
from scenes.island import strike
from scenes.island.cast import Cast
from scenes.parts.board import FEET, BoardLayout
from scenes.parts.effects import Effects
from scenes.parts.figure import Figure
from scenes.ui.canvas import Canvas
from scenes.ui.tween import Animation, Clock, together
from sprites.palette import RED, WOOD

_MARKS = {"D": "marks/demon", "S": "marks/start"}


class Diorama:
    def __init__(self, page: Page, area: FRect, scenery: str, cast: Cast, seat: int) -> None:
        self._page = page
        self._scenery = scenery
        self._cast = cast
        rival = (seat + 1) % len(cast.seats)
        self._pieces = dict(
            zip("HpEqr", (hero_of(seat), pets_of(seat)[1], hero_of(rival), *pets_of(rival)[:2]), strict=True)
        )
        self._grid = Grid(len(page.board[0]), len(page.board))
        self._layout = BoardLayout(self._grid, area)
        self._letters = "".join(page.board)
        self._clock = Clock()
        self._effects = Effects(self._clock)
        self._figures: dict[str, Figure] = {}
        self._things: dict[int, str] = {}
        self.acted = False  # to its end, at least once
        self._script = self._perform()
        next(self._script)

    def update(self, seconds: float) -> None:
        self._clock.advance(seconds)
        next(self._script)

    def draw(self, canvas: Canvas, time: float) -> None:
        layout = self._layout
        canvas.panel(layout.rect.inflate(22, 26).move(1, 3), WOOD, 20, drop=0)
        for square, letter in enumerate(self._letters):
            canvas.cover(f"ground/{self._scenery}-main-{sum(self._grid.xy(square)) % 6}", layout.cell(square))
            if letter in _MARKS:
                canvas.cover(_MARKS[letter], layout.cell(square))
        for row in range(self._grid.height):
            for square, picture in self._things.items():
                if self._grid.xy(square)[1] == row:
                    canvas.picture(picture, layout.feet(square), layout.scale, anchor=FEET)
            for figure in self._figures.values():
                if int((figure.at[1] - layout.rect.top) // layout.cell(0).height) == row:
                    figure.draw(canvas, time)
        self._effects.draw(canvas)

    def _perform(self) -> Animation:
        things = {
            "b": f"things/{self._scenery}-bush-0", "T": f"things/{self._scenery}-totem",
            "k": "things/kama", "c": "things/cage-0",
        }  # fmt: skip
        while True:
            self._things = {square: things[letter] for square, letter in enumerate(self._letters) if letter in things}
            self._figures = {}
            for square, letter in enumerate(self._letters):
                if letter in self._pieces:
                    self._enter(letter, square).face(self._layout.rect.center)
            yield from self._clock.wait(0.9)
            for line in self._page.play:
                verb, who, *rest = line.split()
                yield from self._act(verb, who, rest)
                yield from self._clock.wait(0.2)
            yield from self._clock.wait(1.2)
            self.acted = True

    def _enter(self, letter: str, square: int) -> Figure:
        figure = self._cast.figure(self._pieces[letter], self._layout.feet(square), self._layout.scale)
        self._figures[letter] = figure
        return figure

    def _square(self, name: str) -> int:
        return [self._grid.name(square) for square in self._grid.squares].index(name)

    def _above(self, letter: str, height: float) -> tuple[float, float]:
        x, y = self._figures[letter].at if letter in self._figures else self._layout.feet(self._letters.index(letter))
        return x, y - height

    def _act(self, verb: str, who: str, rest: list[str]) -> Animation:
        clock, effects = self._clock, self._effects
        match verb:
            case "walk":
                for name in rest:
                    yield from self._figures[who].hop(clock, self._layout.feet(self._square(name)), 0.32)
            case "show":
                x, y = self._above(who, 120)
                effects.pop(rest[0], (x + 78, y), 0.62 if rest[0].startswith("dice") else 0.8, 1.3, 14)
                yield from clock.wait(0.7)
            case "say":
                effects.say(rest[0], self._above(who, 150), RED.light)
                yield from clock.wait(0.9)
            case "take":
                square = next(s for s in self._things if self._layout.cell(s).collidepoint(self._figures[who].at))
                del self._things[square]
                effects.pop("icons/kama", self._above(who, 130), 0.6, 0.7, 40)
                yield from self._figures[who].cheer(clock, 1)
            case "cast":
                yield from self._strike(who, rest[1], look_of(rest[0]))
            case "free":
                square = self._letters.index(who)
                del self._things[square]
                effects.pop("effects/puff", self._above(who, 40))
                yield from self._enter("p", square).cheer(clock)
                yield from self._act("vanish", "p", [])
            case "summon":
                yield from self._enter(who, self._square(rest[0])).pop_up(clock)
            case "glue":
                effects.pop("effects/glue", self._figures[who].at, 1, 1.5)
                yield from self._figures[who].flinch(clock, 1.4)
            case "cheer":
                yield from self._figures[who].cheer(clock)
            case "knock":
                self._figures[who].pose = "dizzy"
                yield from clock.wait(0.7)
                yield from self._act("vanish", who, [])
            case "vanish":
                effects.burst(self._above(who, 50))
                yield from self._figures[who].vanish(clock)
            case _:
                raise ValueError(f"a notebook script cannot {verb}")

    def _strike(self, who: str, whom: str, look: Look) -> Animation:
        figure, start, hit = self._figures[who], self._above(who, 55), self._above(whom, 55)
        yield from strike.lunge(self._clock, figure, self._above(whom, 0), look)
        yield from strike.fly(self._clock, self._effects, look, start, hit, 0.5, 1)
        self._effects.pop("effects/pow", hit, 0.75, 0.35)
        if whom in self._figures:
            yield from together(figure.recover(self._clock), self._figures[whom].flinch(self._clock))
        else:
            self._things[self._letters.index(whom)] = "things/cage-1"
            yield from figure.recover(self._clock)
