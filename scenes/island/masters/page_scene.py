"""A scene of the Masters' notebook: the real rules' events, with the table's own animations."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.core import Event
from game.island.events import Stepped
from game.island.masters.bout import Raid
from game.island.masters.events import RaiderAimed, Scored, SpellCast
from game.island.pieces import is_hero
from game.island.setup import Stage
from maps import names
from maps.help.notebook import Script
from maps.island.spells import look_of
from scenes.island.diorama import Loop, draw_frame, layout_in
from scenes.island.masters import marks, page_scripts
from scenes.island.masters.animation_tools import Tools
from scenes.island.masters.animator import Animator, is_animated
from scenes.island.masters.outlook import Forecaster
from scenes.island.masters.page_scripts import HERO
from scenes.island.masters.view import BoutView
from scenes.island.roster import Roster
from scenes.ui.tween import Animation, together
from scenes.ui.widgets import Row, Ui

_HEADROOM, _FEET = 0.35, 0.8  # in squares
_SHORTEST = 4.5  # seconds, in which a part's caption can be read aloud


class Part(NamedTuple):
    script: Script
    caption: Row = ()
    raider: str = ""  # the kind of R


class PageScene(Loop):
    def __init__(self, parts: Sequence[Part], stage: Stage, roster: Roster, calm: Callable[[], bool]) -> None:
        """The hero is the one in the roster's first seat."""
        self._parts, self._stage, self._roster, self._calm = parts, stage, roster, calm
        super().__init__([part.caption for part in parts if part.caption])

    def _draw(self, ui: Ui, time: float) -> None:
        view, bout = self.view, self.view.bout
        forecast = self._forecaster.round_end(bout)
        draw_frame(ui, view.layout)
        view.paint_squares(ui)
        view.draw_marks(ui, time)
        if forecast:
            marks.draw_struck_squares(ui, view, forecast)
        view.draw_pieces(ui, time)
        if forecast and isinstance(bout, Raid):
            marks.draw_strike_arrows(ui, view, bout, forecast, None)
        view.draw_labels(ui)

    def _perform(self) -> Animation:
        while True:
            for part in self._parts:
                self.caption = part.caption
                yield from together(self._act(part), self._clock.wait(_SHORTEST))
            self.showings += 1
            yield  # with Less motion it stops here, at its end

    def _act(self, part: Part) -> Animation:
        heroes = [self._roster.hero(seat) for seat in range(len(names.hero_ids()))]
        bout = page_scripts.set_up(part.script.board, self._stage, heroes, part.raider)
        view = self.view = BoutView(bout.stage, self._roster, layout_in(self._area, bout.arena.grid, _HEADROOM, _FEET))
        view.show(bout.copy())
        self._forecaster = Forecaster()
        tools = Tools(view, self._clock, self._effects, lambda _sound: None, self._calm)
        animator = Animator(tools)
        yield from self._clock.wait(0.9)
        for line in part.script.play:
            if line == "cheer":
                yield from view.figures[HERO].cheer(self._clock)
                continue
            events = page_scripts.perform(bout, line)
            for event, following in zip(events, [*events[1:], None], strict=False):
                yield from self._lead_in(tools, event)
                if is_animated(event):
                    yield from animator.animate(event, following)
            yield from self._clock.wait(1.2 if any(isinstance(it, RaiderAimed) for it in events) else 0.3)
        yield from self._clock.wait(1)

    def _lead_in(self, tools: Tools, event: Event) -> Animation:
        """What the table shows with its buttons and panels, and a hero's step."""
        view = tools.view
        match event:
            case Stepped(piece, _, square):
                view.note(event)
                yield from view.figures[piece].hop(self._clock, tools.feet(square), 0.3)
            case SpellCast(piece, spell) if is_hero(piece):
                tools.pop(f"icons/{look_of(spell).icon}", view.head(piece), 0.7, 0.8, 0.25)
                yield from self._clock.wait(0.6)
            case Scored(stars=stars):
                for n in range(stars):
                    tools.pop(
                        "icons/moon-star", tools.shifted(view.head(HERO), (0.5 * n - (stars - 1) / 4, 0)), 0.6, 1.2, 0.3
                    )
                yield from view.figures[HERO].cheer(self._clock)
