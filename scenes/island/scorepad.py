"""The prize-giving after each adventure: every hero's jugs of glory fly to its shelf."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from pygame import FRect

from game.core import OVER
from game.island.position import IslandPosition
from game.island.standings import teams_in
from game.language import _
from maps import names
from maps.help.notebook import spreads
from scenes.island import narration
from scenes.island.masters.choice_signs import raid_verdict
from scenes.island.moments import poster_of
from scenes.island.roster import Roster
from scenes.island.score_table import draw_name_plate, draw_table_button
from scenes.parts.backdrop import draw_island_backdrop
from scenes.parts.celebration import draw_poster, jumping
from scenes.parts.corner import draw_pause_button
from scenes.parts.decorations import draw_balloons, draw_bunting
from scenes.parts.effects import CONFETTI_SECONDS, draw_confetti
from scenes.parts.frame import draw_footer, draw_header, frame_of
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.ui.input import Point
from scenes.ui.layout import REST, Share, around, columns, fit, grid, inset, place, point_in, rows, spread
from scenes.ui.theme import Button, Font, Gap, IconSize, Radius
from scenes.ui.tween import arch, between, clamp, ease
from scenes.ui.widgets import Icon, Ui
from sprites.palette import CREAM, GOLD, PURPLE

T = TypeVar("T")

_HAULS = {"kamas": "kama", "rumble": "moon-star", "raid": "pet-heart"}
_FIRST_JUG, _EACH_JUG, _FLIGHT = 0.5, 0.4, 0.6  # seconds
_WATCHING_SECONDS = 6


def best_in_the_middle(order: Sequence[T]) -> list[T]:
    """From left to right, as on a podium."""
    return [*order[1::2][::-1], *order[::2]]


class ScorePadScene(Scene):
    tune = "islands"
    in_game = True

    def __init__(self, app: App, position: IslandPosition, roster: Roster, then: Callable[[], None]) -> None:
        super().__init__(app)
        self._position = position
        self._result = position.results[-1]
        stage = position.setup.stages[len(position.results) - 1]
        self._goal = stage.goal
        self._teams = best_in_the_middle(sorted(teams_in(stage), key=lambda team: self._result.ranks[team[0]]))
        self._lost = self._goal == "raid" and not self._result.defended
        self._roster = roster
        self._then = then

    @property
    def busy(self) -> bool:
        return self.age < CONFETTI_SECONDS

    @property
    def _landed(self) -> int:
        """How many of the winner's jugs have reached the shelf; the others' fly beside them."""
        landed = int((self.age - _FIRST_JUG - _FLIGHT) // _EACH_JUG) + 1
        most = max(self._result.awards)
        return most if self.app.settings.reduced_motion else max(0, min(most, landed))

    def update(self, seconds: float) -> None:
        before = self._landed
        super().update(seconds)
        if self._landed > before:
            self.app.mixer.play("coin")
        if self.age > _WATCHING_SECONDS and self.app.session.only_bots:
            self._then()

    def draw(self, ui: Ui) -> None:
        header, body, footer = frame_of(ui)
        draw_island_backdrop(ui, ui.time, blurred=True)
        if not self._lost:
            draw_balloons(ui, self.age)
            draw_bunting(ui, ui.bounds)
        stand = fit(body, max(1.9, body.width / body.height))
        spots = columns(stand, *[0.56 * stand.height * len(team) for team in self._teams], gap=Gap.WIDE)
        places = {team: rows(spot, Share(3), Share(2), gap=0) for team, spot in zip(self._teams, spots, strict=True)}
        for team in sorted(self._teams, key=lambda it: self._result.ranks[it[0]]):
            self._draw_team(ui, places[team][0], team)
        for team, (_heroes, card) in places.items():
            ui.panel(card)
            for seat, shelf in zip(team, columns(card, *[REST] * len(team), gap=0), strict=True):
                self._draw_shelf(ui, shelf, seat, header.center)
        self._draw_verdict(ui, header)
        if not (ui.calm or self._lost):
            draw_confetti(ui, self.age)
        words = _("The podium") if self._position.to_act == OVER else _("Next adventure")
        draw_footer(ui, footer, None, ("play", words, self._then))
        rect = place(footer, ui.button_width(_("Score pad"), footer.height), footer.height, (0, 0))
        draw_table_button(ui, self.app, rect, self._position, self._roster)
        draw_pause_button(ui, self.app)

    def _draw_verdict(self, ui: Ui, header: FRect) -> None:
        icon = spreads()[self._result.number].goal.icon
        if self._goal == "raid":
            draw_header(ui, header, icon, raid_verdict(self._result), PURPLE if self._lost else GOLD)
            return
        draw_header(ui, header, icon, narration.ending(self._result, self._goal))
        ui.say(_("Everybody gets a prize. The winner gets the most!"), unprompted=len(self._position.results) == 1)

    def _draw_team(self, ui: Ui, area: FRect, team: tuple[int, ...]) -> None:
        """Shoulder to shoulder, with the one medal and the one haul that this adventure brought them."""
        result, goal = self._result, self._goal
        rank = 1 + sum(result.ranks[other[0]] < result.ranks[team[0]] for other in self._teams)  # among the teams
        width, tall = area.width / len(team), area.height * (1.12 if rank == 1 else 0.86)
        spots = spread(len(team), min(width, 0.58 * tall), 0, point_in(area, (0.5, 0.98)), 0)
        if rank == 1:
            ui.cover("effects/rays", around(area.center, 1.7 * area.height, 1.7 * area.height))
        for seat, spot in zip(team, spots, strict=True):
            jump = 0 if ui.calm or self._lost else jumping(ui.time + seat * 0.3, 0.7 if rank == 1 else 2.6)
            pose = "cheer" if jump or rank == 1 else "idle"
            draw_poster(ui, poster_of(self._roster, seat), spot.center, tall, pose, jump=jump)
        area = place(area, width + spots[-1].x - spots[0].x + Gap.SECTION * (len(team) - 1), area.height)
        if rank <= 3 and goal != "raid":
            at = area.right - 0.16 * width, point_in(area, (0, 0.84))[1]
            ui.icon(f"medal-{rank}", at, area.height * (0.32 if rank == 1 else 0.24))
        if goal != "survive" and result.chests:
            count = result.chests[0] if goal == "raid" else sum(result.chests[seat] for seat in team)
            haul = around((area.x + 0.17 * width, point_in(area, (0, 0.8))[1]), 2 * IconSize.NORMAL, IconSize.NORMAL)
            ui.panel(haul, radius=Radius.NORMAL, drop=0)
            ui.row([Icon(_HAULS.get(goal, "paw")), str(count)], haul.move(0, -3), Font.BODY)

    def _draw_shelf(self, ui: Ui, card: FRect, seat: int, source: Point) -> None:
        """One jug for each that is held, and all shelves alike, so that they compare without counting."""
        scores, award = self._position.scores(), self._result.awards[seat]
        old, poured = scores[seat] - award, self._landed == max(self._result.awards)
        top, shelf = rows(inset(card, Gap.NORMAL), Button.SMALL, REST, gap=Gap.TIGHT)
        plate, total = columns(top, REST, Button.NORMAL, gap=Gap.TIGHT)
        draw_name_plate(ui, plate, self._roster, seat)
        ui.text(str(old + min(award, self._landed)), total, Font.HEADING)
        level = self._goal == "raid" and min(scores) == max(scores)
        if poured and scores[seat] == max(scores) and not level:
            ui.icon("crown", (plate.left + plate.height / 2, card.top - Gap.TIGHT), IconSize.NORMAL)
        ui.pill(shelf, CREAM.shade, Radius.SMALL, 0.45)
        ui.tip(shelf, [Icon("glory"), names.term("glory")])
        cells = grid(inset(shelf, 4), max(scores), (IconSize.HUGE, IconSize.HUGE), 0)
        for n, cell in enumerate(cells[: scores[seat]]):
            t = 1 if n < old or ui.calm else clamp((self.age - _FIRST_JUG - (n - old) * _EACH_JUG) / _FLIGHT)
            if n >= old and t == 1:
                ui.pill(fit(cell), GOLD.light)
            if t:
                ui.icon("glory", between(source, cell.center, ease(t)), min(cell.size), pop=1 + round(0.4 * arch(t), 1))
