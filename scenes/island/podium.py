"""The podium, and how any tie was broken (G9)."""

from collections.abc import Callable
from itertools import pairwise

from pygame import FRect

from game.island.pieces import hero_of
from game.island.position import IslandPosition
from game.island.results import tie_breaker
from game.island.standings import teams_in, winners
from game.language import _
from maps import names
from maps.names import fill
from scenes.island.last_screen import LastScreen
from scenes.island.moments import pet_poster_of, poster_of
from scenes.island.roster import Roster
from scenes.island.score_table import draw_table_button
from scenes.island.scorepad import best_in_the_middle
from scenes.parts import looks
from scenes.parts.backdrop import draw_island_backdrop
from scenes.parts.celebration import draw_poster, draw_rosette, jumping
from scenes.parts.decorations import draw_balloons, draw_bunting
from scenes.parts.effects import draw_confetti
from scenes.parts.frame import draw_header, frame_of
from scenes.shell.app import App
from scenes.ui.input import Key, Point
from scenes.ui.layout import FOOT, REST, around, columns, fit, inset, panel_for, place, rows
from scenes.ui.theme import LINE, Font, Gap
from scenes.ui.widgets import Icon, Row, Ui
from sprites.cache import size_of
from sprites.palette import GREEN


def _step_picture(rank: int) -> str:
    return f"furniture/podium-{min(3, rank)}"


def _stance(spot: FRect, rank: int) -> tuple[FRect, Point, float]:
    """The step, the place of the hero's feet on it, and his height."""
    width, height = size_of(_step_picture(rank))
    step = place(spot, spot.width, spot.width * height / width, FOOT)
    return step, (step.centerx, step.top + 0.11 * step.width), spot.height * (0.6 if rank == 1 else 0.5)


class PodiumScene(LastScreen):
    def __init__(
        self, app: App, position: IslandPosition, roster: Roster, then: Callable[[], None] | None = None
    ) -> None:
        super().__init__(app, then)
        self._position = position
        self._roster = roster
        app.mixer.play("victory")
        self._places = position.places()
        self._teams = sorted(teams_in(*position.setup.stages), key=lambda team: self._places[team[0]])

    def draw(self, ui: Ui) -> None:
        draw_island_backdrop(ui, ui.time, blurred=True)
        header, body, footer = frame_of(ui)
        draw_balloons(ui, self.age)
        draw_bunting(ui, ui.bounds)
        ties = self._ties()
        if ties:
            widths, heights = zip(*(ui.row_room(it, Font.SMALL, body.width - 2 * Gap.WIDE) for it in ties), strict=True)
            panel, lines = panel_for(body, max(widths) + Gap.NORMAL, *heights, padding=Gap.NORMAL, gap=0, anchor=FOOT)
            body.height -= panel.height + Gap.NORMAL
            ui.panel(panel)
            for line, rect in zip(ties, lines, strict=True):
                ui.row(line, rect.move(0, -3), Font.SMALL)
        self._draw_steps(ui, fit(body, 0.44 * max(3, len(self._places)), FOOT))
        draw_header(ui, header, "crown", self._title())
        ui.say(_("Well played, everybody!"))
        for line in ties:
            ui.say(line, unprompted=not ui.pictorial)
        if not ui.calm:
            draw_confetti(ui, self.age)
        self._draw_buttons(ui, footer)

    def _title(self) -> str:
        first = winners(self._position)
        if len(first) > 1:
            return _("The team wins!") if tuple(first) in self._teams else _("A shared victory!")
        wins = _("{name} wins the islands!") if self._then else _("{name} wins!")
        return wins.format(name=self._roster.seats[first[0]].name)

    def _draw_steps(self, ui: Ui, stand: FRect) -> None:
        """Where there are teams, each has its steps side by side and a gap around them."""
        teams, spots = best_in_the_middle(self._teams), dict[int, FRect]()
        gap = Gap.SECTION * (len(teams) < len(self._places))
        blocks = columns(stand.inflate(2 * gap, 0), *[stand.height * 0.42 * len(team) for team in teams], gap=gap)
        for team, block in zip(teams, blocks, strict=True):
            spots |= zip(team, columns(block, *[REST] * len(team), gap=0), strict=True)
        for seat in winners(self._position):  # all of them first, or one's rays would fall over the next winner
            _step, (x, y), tall = _stance(spots[seat], 1)
            draw_rosette(ui, around((x, y - 0.45 * tall), tall, tall), self._roster.team(seat))
        for seat in sorted(spots, key=self._places.__getitem__):
            self._draw_seat(ui, seat, spots[seat])

    def _draw_ways_on(self, ui: Ui, footer: FRect) -> None:
        left, *middle, right = columns(footer, *[4.5 * footer.height] * (2 if self._then else 3), gap=Gap.WIDE)
        draw_table_button(ui, self.app, left, self._position, self._roster)
        if self._then:
            ui.button("next", right, self._then, "ship", _("Sail on"), GREEN, key=Key.CONFIRM, beckons=True)
        else:
            ui.button("menu", middle[0], self.app.go_home, *self.app.home_sign, key=Key.BACK)
            again = self.app.play_again
            ui.button("again", right, again, "reroll", _("Play again"), GREEN, key=Key.CONFIRM, beckons=True)

    def _draw_seat(self, ui: Ui, seat: int, spot: FRect) -> None:
        rank = 1 + sum(self._places[team[0]] < self._places[seat] for team in self._teams)  # as on its medal
        (step, feet, tall), poster = _stance(spot, rank), poster_of(self._roster, seat)
        ui.cover(_step_picture(rank), step)
        jump = 0 if ui.calm else jumping(ui.time + seat * 0.3, 0.7 if rank == 1 else 2.6)
        pose = "cheer" if jump or rank == 1 else "idle"
        draw_poster(ui, poster, feet, tall, pose, jump=jump)
        pet = pet_poster_of(self._roster, seat)
        draw_poster(ui, pet, (feet[0] + 0.36 * step.width, feet[1] + Gap.TIGHT), tall / 2, pose, jump=jump)
        plaque = FRect(step.x, step.y + 0.25 * step.width, step.width, step.height - 0.36 * step.width)
        plaque = inset(plaque, 0.23 * step.width, 0)
        score: Row = [Icon("glory"), str(self._position.scores()[seat])]
        name = around((feet[0], feet[1] - 0.92 * tall), spot.width, LINE * Font.LARGE)
        if rank == 1:
            name, plaque = rows(plaque, REST, REST, gap=0)
            ui.icon("crown", (feet[0], feet[1] - tall * (0.88 + 0.08 * jump)), tall / 4)
            ui.icon(looks.face(self._roster.seats[seat]), name.center, name.height)
        else:
            ui.label(self._roster.seats[seat].name, name, Font.LARGE)
        ui.row(score, plaque, min(Font.HEADING, 0.72 * plaque.height))

    def _ties(self) -> list[Row]:
        scores, lines = self._position.scores(), []
        for ahead, behind in pairwise(team[0] for team in self._teams):
            if scores[ahead] != scores[behind]:
                continue
            decider = tie_breaker(self._position.results, ahead, behind)
            values = {"one": self._roster.seats[ahead].name, "other": self._roster.seats[behind].name}
            if len(self._teams) < len(self._places):
                words = _("These teams did equally well, and share their place.")
            elif decider is None:
                words = fill(_("{one} and {other} did equally well every time, and share their place."), **values)
            else:
                message = _("{one} and {other} tie. {one} did better in “{adventure}”, the last one they differed in.")
                words = fill(message, adventure=names.adventure(decider.number), **values)
            row: Row = [self._roster.icon(hero_of(ahead)), self._roster.icon(hero_of(behind)), words]
            lines.append(row)
        return lines
