"""Victory, with the winner of the winners for those who want one, or a gentle defeat (E7)."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.caverns import boss, events
from game.caverns.review import gave_up
from game.language import _
from saves.format import Game
from saves.runs import Runs
from scenes.caverns.mat import draw_fireflies
from scenes.caverns.party import Party
from scenes.caverns.review import Report, draw_build, draw_findings, draw_review_button, report_of, three_columns
from scenes.caverns.run_cards import draw_recipe, draw_score
from scenes.parts.celebration import jumping
from scenes.parts.effects import CONFETTI_SECONDS, draw_confetti
from scenes.parts.frame import draw_header, frame_of
from scenes.profile.sticker_cheer import StickerCheer
from scenes.shell.app import App
from scenes.shell.background_task import BackgroundTask
from scenes.shell.scene import Scene
from scenes.ui.input import Key
from scenes.ui.layout import BOTTOM_RIGHT, FOOT, LEFT, REST, TOP, Share, columns, fit, inset, place, point_in, rows
from scenes.ui.theme import Button, Font, Gap, Radius
from scenes.ui.tween import wave
from scenes.ui.widgets import Icon, Row, Ui
from sprites.cache import size_of
from sprites.palette import BLUE, GOLD, GREEN, PURPLE, WHITE

_STAGE_ASPECT = 2.4  # a lone cat's panels grow no taller than this makes them


def _look_back(party: Party, runs: Runs, game: Game | None) -> Report:
    report = report_of(party.table.position.dungeon, party.table.match.events, party.table.seats)
    if game:
        runs.add_findings(game, report.findings)
    return report


class EndingScene(Scene):
    def __init__(self, app: App, party: Party, another: Callable[[], None]) -> None:
        """`another` is the other way on: a real dungeon after the guided one, or the same seed again for a lone cat."""
        super().__init__(app)
        self._party = party
        self._dungeon = party.table.position.dungeon
        self._another = another
        self._solo = self._dungeon.setup.seats == 1 and not self._dungeon.setup.stacked
        self._in_depth = self._solo and self._dungeon.setup.mode == "advanced"  # others have to ask what decided it
        self._cheer = StickerCheer(app)
        self._champions: tuple[int, ...] = ()
        history = party.table.match.events
        self._gave_up = gave_up(history)
        self._report = BackgroundTask(partial(_look_back, party, app.session.runs, app.session.latest))
        ended = [event for event in history if isinstance(event, events.FightEnded)]
        self._beaten = [event.monster for event in ended if event.won and event.monster]

    @property
    def busy(self) -> bool:
        return self.age < CONFETTI_SECONDS if self._dungeon.won else super().busy

    def draw(self, ui: Ui) -> None:
        report, dungeon = self._report.result(), self._dungeon
        ui.still("cave mouth", partial(ui.backdrop, "caverns/title"))
        draw_fireflies(ui, ui.time)
        frame = frame_of(ui)
        stage, strip = rows(frame.body, REST, Button.NORMAL + Gap.TIGHT * self._solo)
        if self._solo:
            left, middle, right = three_columns(place(stage, stage.width, stage.width / _STAGE_ASPECT))
            self._draw_rivals(ui, middle if self._in_depth else middle.union(right))
        else:
            _left, middle, right = columns(stage, Share(0.4), Share(1.5), Share(0.4))
            self._draw_boss(ui, fit(right, 1, FOOT).scale_by(1.15).clamp(stage))
            for seat, room in enumerate(columns(middle, *[0.62 * middle.height] * dungeon.setup.seats, gap=Gap.TIGHT)):
                self._draw_cat(ui, seat, room)
        if dungeon.won and not ui.calm:
            draw_confetti(ui, self.age)
        draw_header(ui, frame.header, *self._heading(), GOLD if dungeon.won else BLUE)
        if self._solo:
            draw_build(ui, left, report.setup, report.members[0])
            if self._in_depth:
                draw_findings(ui, right, report)
            points, recipe = columns(strip, REST, REST)
            draw_score(ui, points, dungeon)
            draw_recipe(ui, recipe, dungeon.setup, self._party.table.match.seed)
        else:
            self._draw_summary(ui, inset(strip, Button.LARGE + Gap.NORMAL, 0))
        menu, other, again = columns(frame.footer, REST, Share(1.3), REST, gap=Gap.WIDE)
        if self._cheer.waiting:
            self._cheer.draw_button(ui, other, self.age)
            return
        self._draw_buttons(ui, menu, other, again)
        self._cheer.draw_albums(ui, frame.header.move_to(right=ui.screen.right) if self._solo else None)
        if not (self._in_depth or dungeon.setup.stacked):
            spot = place(stage if self._solo else strip, Button.LARGE, Button.NORMAL, BOTTOM_RIGHT)
            draw_review_button(ui, self.app, spot, self._report)

    def _heading(self) -> tuple[str, str]:
        if self._gave_up:
            return "give-up", _("Another day, then!")
        title = _("{boss} is beaten!") if self._dungeon.won else _("{boss} wins this time")
        return "crown" if self._dungeon.won else "nap", title.format(boss=_(self._dungeon.boss.name))

    def _draw_rivals(self, ui: Ui, area: FRect) -> None:
        """A lone cat in front of the boss. Where there is little room, the winner gets most of it."""
        ground = rows(area, REST, Button.LARGE, gap=0)[0]
        if self._in_depth:
            cat, rival = (0.68, 0.5) if self._dungeon.won else (0.52, 0.72)
            room, side = place(area, cat * area.width, area.height, LEFT), min(ground.height, rival * area.width)
            lair = place(ground, side, side, BOTTOM_RIGHT)
        else:
            room, beside = columns(area, REST, REST)
            lair = fit(inset(beside, Button.LARGE, 0), 1, FOOT)
        self._draw_boss(ui, lair)
        self._draw_cat(ui, 0, room)

    def _draw_boss(self, ui: Ui, room: FRect) -> None:
        pose = "beaten" if self._dungeon.won else "idle"
        ui.icon(f"bosses/{self._dungeon.boss.id}-{pose}", room.move(0, 3 * wave(ui.time, 2)).center, room.height)

    def _draw_cat(self, ui: Ui, seat: int, room: FRect) -> None:
        party, dungeon = self._party, self._dungeon
        standing, below = rows(room, REST, Button.SMALL, gap=Gap.WIDE)
        width, height = size_of(f"posters/{party.figure_id(seat)}-idle")
        scale = min(1.15 * standing.width / width, standing.height / height, 1.6)
        figure = party.poster(seat, standing.midbottom, scale)
        jump = 0 if ui.calm else height / 8 * jumping(ui.time + seat / 4, every=1.1)
        figure.pose, figure.lift = ("cheer", jump) if dungeon.won else ("nap", 0)
        body = place(standing, standing.width, 0.85 * scale * height, FOOT)
        if seat in self._champions or (dungeon.won and dungeon.setup.seats == 1):
            ui.icon("effects/rays", body.center, 1.6 * body.height)
        figure.draw(ui, ui.time)
        if seat in self._champions:
            ui.icon("crown", point_in(body.move(0, -scale * figure.lift), TOP), body.height / 3)
        plate = place(below, 5 * below.height, below.height)
        ui.panel(plate, party.team(seat), Radius.NORMAL, drop=6)
        name, level = columns(inset(plate, Gap.NORMAL, Gap.TIGHT).move(0, -3), REST, Button.SMALL, gap=0)
        ui.label(party.name(seat), name, Font.LARGE)
        ui.row([Icon("level"), str(dungeon.level(seat))], level, Font.BODY, WHITE, outlined=True)

    def _draw_summary(self, ui: Ui, area: FRect) -> None:
        row = self._summary()
        width = ui.row_room(row, Font.LARGE, area.width - 2 * Gap.SECTION, area.height)[0]
        panel = place(area, width + 2 * Gap.SECTION, area.height)
        ui.panel(panel, radius=Radius.LARGE)
        ui.say(row)
        ui.row(row, inset(panel, Gap.WIDE, 0).move(0, -4), Font.LARGE)

    def _summary(self) -> Row:
        party, dungeon = self._party, self._dungeon
        if self._champions:
            names = ", ".join(party.name(seat) for seat in self._champions)
            stars = str(dungeon.cats[self._champions[0]].xp)
            return [Icon("crown"), _("Winner of the winners: {names}").format(names=names), Icon("xp"), stars]
        words = _("Monsters beaten:") if dungeon.won else _("Time for a nap. Well tried! Monsters beaten:")
        faces = self._beaten[: 10 if dungeon.won else 4]  # what leaves the words one line
        return [words, str(len(self._beaten)), *(Icon(f"monsters/{monster}-beaten") for monster in faces)]

    def _draw_buttons(self, ui: Ui, menu: FRect, other: FRect, last: FRect) -> None:
        dungeon = self._dungeon
        ui.button("menu", menu, self.app.go_home, *self.app.home_sign, BLUE)
        if dungeon.setup.stacked:
            ui.button("again", other, self.app.play_again, "reroll", _("Play again"), PURPLE)
            ui.button("real", last, self._another, "play", _("A real dungeon!"), GREEN, key=Key.CONFIRM, beckons=True)
            return
        if self._solo:
            ui.button("same", other, self._another, "seed", _("The same dungeon"), PURPLE)
        elif dungeon.won and not self._champions:
            ui.button("champion", other, self._crown, "crown", _("Winner of the winners?"), PURPLE)
        ui.button("again", last, self.app.play_again, "play", _("Play again"), GREEN, key=Key.CONFIRM, beckons=True)

    def _crown(self) -> None:
        self._champions = boss.champions(self._dungeon)
