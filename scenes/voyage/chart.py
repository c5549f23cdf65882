"""The voyage's map. The ship sails on to each island and to the cave, and the cats walk down to the boss."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect

from game.language import _
from game.voyage.position import VoyagePosition
from maps import names
from maps.help.notebook import spreads
from saves.format import Game
from scenes.caverns import signs
from scenes.parts import looks
from scenes.parts.backdrop import draw_props, draw_sea
from scenes.parts.corner import corner_buttons, draw_pause_button
from scenes.parts.figure import Figure
from scenes.parts.frame import draw_footer, draw_header, frame_of
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.ui.input import Point
from scenes.ui.layout import (
    BOTTOM_LEFT,
    FOOT,
    REST,
    RIGHT,
    around,
    columns,
    inset,
    place,
    point_in,
    rows,
    spread,
)
from scenes.ui.theme import LINE, Button, Font, Gap, IconSize
from scenes.ui.tween import arch, between, clamp, ease, wave
from scenes.ui.widgets import Either, Icon, Ui
from scenes.voyage.chart_layout import MOON_ISLAND, ChartLayout
from scenes.voyage.crew import draw_crew_card, glory_of, kit_of
from sprites.cache import size_of
from sprites.palette import CREAM, GOLD, PURPLE, WHITE

_SETTING_OUT, _SAILING, _LINGERING = 0.5, 2.6, 1.6  # seconds
_SHIP, _WALKER = 0.86, 0.42  # scales


class Skip(NamedTuple):
    """A button in a replay that jumps past the islands."""

    icon: str
    tip: str
    go: Callable[[], None]


class ChartScene(Scene):
    """`stop` counts the adventures from 0; the one after them is the cave's mouth, and the next the way down."""

    in_game = True

    def __init__(self, app: App, game: Game, stop: int, then: Callable[[], None], skips: Sequence[Skip] = ()) -> None:
        super().__init__(app)
        self._game = game
        self._voyage: VoyagePosition = game.match.position
        self._chapters = self._voyage.setup.island.chapters
        self._stop = stop
        self._then = then
        self._skips = skips
        self._below = stop > len(self._chapters)
        self.tune = "caverns" if self._below else "islands"

    @property
    def busy(self) -> bool:
        return self.age < _SETTING_OUT + _SAILING

    def update(self, seconds: float) -> None:
        super().update(seconds)
        # The first leg needs no click, so that a first move is as near as in either game. Nor does a replay.
        waits = self._stop and self.app.session.open and not self.app.session.only_bots
        if self.age > _SETTING_OUT + _SAILING + _LINGERING and not (waits or self._skips or self.app.narrator.speaking):
            self._then()

    def draw(self, ui: Ui) -> None:
        way, count = 1 if ui.calm else ease(clamp((self.age - _SETTING_OUT) / _SAILING)), len(self._chapters)
        header, body, footer = frame_of(ui)
        sea, foot = rows(body.union(footer), REST, IconSize.HUGE)
        chart = ChartLayout(sea, ui.bounds, count)
        ui.still(("chart", *(it.island.scenery for it in self._chapters)), lambda: self._paint(ui, chart, sea))
        draw_props(ui, chart.sea_life, ui.time)
        sailed = min(self._stop + way, count + 1)
        self._draw_route(ui, chart, sailed)
        self._draw_boss(ui, chart)
        for n in range(0, count, 2):
            self._draw_signs(ui, chart.islets[n], n)
        self._draw_ship(ui, chart.on_route(sailed), chart.scale * _SHIP)
        for n in range(1, count, 2):  # in front of the ship
            self._draw_islet(ui, chart, n)
            self._draw_signs(ui, chart.islets[n], n)
        if self._below:
            self._draw_party(ui, chart, way)
        self._draw_frame(ui, header, foot)

    def _paint(self, ui: Ui, chart: ChartLayout, sea: FRect) -> None:
        bounds = ui.bounds
        draw_sea(ui, bounds, "#55dbe8", "#1f8fd8")
        for line in range(IconSize.HUGE, round(max(bounds.size)), IconSize.HUGE):
            ui.pill(FRect(bounds.x + line, bounds.y, 3, bounds.height), WHITE, 0, 0.13)
            ui.pill(FRect(bounds.x, bounds.y + line, bounds.width, 3), WHITE, 0, 0.13)
        ui.picture("voyage/compass", sea.move(0, -Gap.NORMAL).bottomleft, anchor=BOTTOM_LEFT)
        ui.cover(MOON_ISLAND, chart.island)
        for n in range(0, len(self._chapters), 2):
            self._draw_islet(ui, chart, n)

    def _draw_islet(self, ui: Ui, chart: ChartLayout, n: int) -> None:
        scenery = self._chapters[n].island.scenery
        like_it = sum(it.island.scenery == scenery for it in self._chapters[:n])
        ui.cover(f"voyage/{scenery}-{like_it % 2}", chart.islets[n])

    def _draw_route(self, ui: Ui, chart: ChartLayout, sailed: float) -> None:
        """The stars that fell from the Moon, which the ship gathers as it goes."""
        keel = Gap.WIDE * chart.scale
        for n, (start, end) in enumerate(pairwise(chart.berths)):
            stars = max(2, round((end[0] - start[0]) / Gap.SECTION))
            for at in (n + star / stars for star in range(stars)):
                x, y = chart.on_route(at)
                if at < sailed:
                    ui.pill(around((x, y - keel), 12, 12), WHITE)
                else:
                    ui.icon("story/star", (x, y - keel), IconSize.NORMAL * 0.8)
        for islet, (x, y) in zip(chart.islets, chart.berths[1:], strict=False):
            ui.trail([(x, y - keel), point_in(islet, (0.5, 0.5 if islet.centery > y else 0.97))], WHITE, 8)
            ui.panel(around((x, y - keel), Gap.WIDE, Gap.WIDE), GOLD, Gap.WIDE / 2, drop=0)
        ashore = chart.landing[0], chart.landing[1] - keel
        ui.trail([ashore, *chart.way_down], GOLD.base if self._below else WHITE, 12, Gap.WIDE)

    def _draw_signs(self, ui: Ui, islet: FRect, n: int) -> None:
        """The adventure's new rule, and the flag of whoever won it."""
        number = self._chapters[n].rules.number
        badge = around(point_in(islet, (0.18, 0.88)), Button.SMALL, Button.SMALL)
        if n == self._stop:
            ui.glow(badge, badge.width / 2, 0.7 + 0.3 * wave(ui.time, 1.2))
        ui.panel(badge, GOLD if n == self._stop else CREAM, badge.width / 2, drop=4)
        ui.icon(spreads()[number].rule.icon, badge.move(-1, -2).center, badge.height * 0.7)
        ui.tip(islet.scale_by(0.7), [Icon(spreads()[number].rule.icon), Either((names.adventure(number),), ())])
        if n < self._stop:
            ui.tick(badge.move(6, -6), Font.BODY)
            ranks = self._voyage.island.results[n].ranks
            faces = [looks.face(seat) for seat, rank in zip(self._game.seats, ranks, strict=True) if rank == 1]
            faces = faces or ["raider"]  # only a lost raid has no first place
            flag = FRect((0, 0), size_of("voyage/flag")).move_to(midbottom=point_in(islet, (0.89, 0.81)))
            ui.cover("voyage/flag", flag)
            spots = spread(len(faces), Gap.WIDE, 0, point_in(flag, (0.5, 0.36)), 0)
            for face, spot in zip(faces, spots, strict=True):
                ui.icon(face, spot.center, flag.height / 2)

    def _draw_boss(self, ui: Ui, chart: ChartLayout) -> None:
        boss = self._voyage.setup.caverns.bosses[self._voyage.camp.boss or ""]
        side = chart.island.height * 0.28
        rect = FRect(0, 0, side, side).move_to(midbottom=chart.lair if self._below else chart.shore)
        ui.picture("story/net-sad", point_in(rect, (0.08, 0.96)), chart.scale * 0.34, anchor=FOOT)
        ui.icon(f"bosses/{boss.id}-idle", rect.move(0, 4 * wave(ui.time, 2.4)).center, side)
        name = place(chart.island, chart.island.width * 0.7, LINE * Font.BODY, RIGHT)
        ui.label(_(boss.name), name.move_to(top=rect.bottom), Font.BODY)
        if not self._below:
            ui.picture("story/quilt", chart.lair, chart.scale * 0.3, anchor=FOOT)
        ui.tip(rect, [*signs.traits(boss.traits), _(boss.text)])

    def _draw_ship(self, ui: Ui, at: Point, scale: float) -> None:
        x, y = at[0], at[1] + 5 * wave(ui.time, 2.2)
        width, height = (side * scale for side in size_of("voyage/hull"))
        ui.picture("voyage/sails", (x, y), scale, anchor=FOOT)
        seats = () if self._below else self._game.seats
        for seat, spot in zip(seats, spread(len(seats), width / 5, 0, (x, y - height / 6), 0), strict=True):
            Figure(looks.hero(seat), None, spot.center, scale * 0.6).draw(ui, ui.time)
        ui.picture("voyage/hull", (x, y), scale, anchor=FOOT)

    def _draw_party(self, ui: Ui, chart: ChartLayout, way: float) -> None:
        path, scale, beside = chart.way_down, chart.scale * _WALKER, chart.island.width * 0.04
        for n, (seat, cat) in reversed(list(enumerate(zip(self._game.seats, self._voyage.camp.cats, strict=True)))):
            walked = max(0, way * (len(path) - 1.3) - n * 0.95)
            x, y = between(path[int(walked)], path[int(walked) + 1], walked % 1)
            lift = Gap.WIDE * arch(walked * 2 % 1) if way < 1 else 0
            pictures = looks.cat_picture(f"cats/{cat}", seat, cat or "")
            Figure(looks.hero(seat), None, (x - beside, y + beside / 2), scale, lift=lift).draw(ui, ui.time)
            Figure(pictures, None, (x + beside, y + beside), scale, lift=lift).draw(ui, ui.time)

    def _draw_frame(self, ui: Ui, header: FRect, foot: FRect) -> None:
        voyage, seats = self._voyage, self._game.seats
        icon, words = "ship", _("Go ashore")
        if self._stop < len(self._chapters):
            adventure = names.adventure(self._chapters[self._stop].rules.number)  # it may name a thing yet to be shown
            title = _("Land ahoy!") if ui.pictorial else _("Next stop: {adventure}").format(adventure=adventure)
        elif self._below:
            icon, title, words = "cavern", _("Down into the caverns!"), _("Down we go!")
        else:
            title = names.fill(_("Next stop: the cave under {island_game}"))
        draw_header(ui, inset(header, len(self._skips) * Button.NORMAL, 0), icon, title)
        crew, _onward = columns(foot, REST, ui.button_width(words, Button.LARGE), gap=Gap.WIDE)
        for n, rect in enumerate(columns(inset(crew, 0, 4), *[2.2 * crew.height] * len(seats))):
            holdings = kit_of(voyage, n) if self._below else glory_of(voyage, n, self._stop)
            draw_crew_card(ui, rect, seats[n], voyage.camp.cats[n] if self._below else None, holdings)
        draw_footer(ui, place(foot, foot.width, Button.LARGE, FOOT), None, ("play", words, self._then))
        for (icon, tip, go), rect in zip(self._skips, corner_buttons(ui, len(self._skips) + 1), strict=False):
            ui.button(f"skip-{icon}", rect, go, icon, material=PURPLE, tip=tip)
        draw_pause_button(ui, self.app)
