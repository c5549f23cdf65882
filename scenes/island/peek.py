"""A secret look into the cages, while the other people at the screen look away (4e)."""

from collections.abc import Mapping

from game.island.adventure import Cage
from game.island.pieces import NOBODY, hero_of, owner
from game.language import _
from game.seats import Seat
from scenes.island.areas import line_height
from scenes.island.field import Field
from scenes.parts.corner import draw_pause_button
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.table.hint import Hinter
from scenes.ui.input import Key
from scenes.ui.layout import REST, TOP, columns, inset, panel_for, place
from scenes.ui.theme import Button, Font, Gap, IconSize, Radius
from scenes.ui.tween import wave
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import GREEN, PURPLE


class PeekScene(Scene):
    veil = 0.62
    blurs = False

    def __init__(
        self, app: App, field: Field, seat: int, cages: Mapping[int, Cage], newest: int | None, hinter: Hinter | None
    ) -> None:
        super().__init__(app)
        self._field = field
        self._seat = seat
        self._cages = {square: cage for square, cage in sorted(cages.items()) if cage.pet != NOBODY}
        self._newest = newest
        self._looking = False
        self._hinter = hinter  # for a hint that could give the secret away
        if hinter:
            hinter.switch(True)

    @property
    def decider(self) -> Seat:
        return self._field.roster.seats[self._seat]

    @property
    def shows_a_secret(self) -> bool:
        """Never under another scene, through which it would show."""
        return self._looking and self.app.stack.top is self

    def resume(self) -> None:
        self._looking = False  # during a pause the others have looked back

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._hinter:
            self._hinter.think()

    def draw(self, ui: Ui) -> None:
        draw_pause_button(ui, self.app)
        if self.shows_a_secret:
            self._draw_cages(ui)
        else:
            self._draw_warning(ui)

    def _draw_warning(self, ui: Ui) -> None:
        roster, hero = self._field.roster, hero_of(self._seat)
        heights = IconSize.NORMAL, line_height(ui, Font.HEADING), line_height(ui, Font.HEADING), Button.LARGE
        panel, (_eye, order, who, answers) = panel_for(ui.screen, 6 * IconSize.HUGE, *heights, gap=Gap.SECTION)
        ui.panel(panel, radius=Radius.LARGE)
        ui.icon("eye-shut", (panel.centerx, panel.y + 5 * wave(ui.time, 1.5)), 1.5 * IconSize.HUGE)
        ui.text(_("Everybody else: look away!"), order, Font.HEADING)
        words = _("Only {name} may see").format(name=roster.name(hero))
        ui.say(_("Everybody else: look away!"))
        ui.say(words)
        ui.row([roster.icon(hero), words], who, Font.HEADING)
        later, button = columns(answers, REST, REST, gap=Gap.WIDE)
        ui.button("not-now", later, self.app.stack.pop, "cross", _("Not now"), key=Key.BACK)
        ui.button("peek", button, self._look, "eye", _("Peek"), PURPLE, key=Key.CONFIRM, beckons=True)

    def _look(self) -> None:
        self._looking = True

    def _draw_line(self, ui: Ui, row: Row) -> None:
        """Over the table's own prompt."""
        rect = self._field.areas.prompt
        ui.panel(rect, drop=6)
        ui.row(row, inset(rect, Gap.WIDE, 0).move(0, -3), Font.LARGE)

    def _draw_cages(self, ui: Ui) -> None:
        """None of this is ever read aloud."""
        field, roster = self._field, self._field.roster
        field.lay_out(ui)
        if self._hinter:
            self._hinter.mark_board(ui)
            self._draw_line(ui, self._hinter.prompt)
        for square, cage in self._cages.items():
            window = field.cage_window(square).scale_by(1.1)
            if owner(cage.pet) == self._seat:
                ui.glow(window.scale_by(1.2), window.height / 2)
            field.draw_cage(ui, square, cage.injuries)
            pop = 1.3 + round(3 * wave(ui.time, 1)) * 0.033 if square == self._newest else 1
            ui.icon(roster.face(cage.pet), window.center, window.height, pop=pop)
            field.draw_owner(ui, window, cage.pet)
        if self._newest is not None:
            pet = self._cages[self._newest].pet
            words = _("It is yours! Punch it again.") if owner(pet) == self._seat else _("Not yours.")
            verdict = Icon("heart" if owner(pet) == self._seat else "blocked")
            self._draw_line(ui, [roster.icon(pet), words, verdict])
        button = place(field.areas.endings, field.areas.endings.width, Button.NORMAL, TOP)
        ui.button("hide", button, self.app.stack.pop, "eye-shut", _("Hide"), GREEN, key=Key.CONFIRM, beckons=True)
