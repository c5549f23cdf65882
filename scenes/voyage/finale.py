"""The party at the end of a voyage, on the beach at home, with the champion of the islands in the middle."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.caverns.dungeon import Dungeon
from game.caverns.events import FightEnded
from game.island.standings import winners
from game.language import _, ngettext
from game.seats import CAT
from game.voyage.events import in_the_caverns
from game.voyage.position import VoyagePosition
from saves.format import Game
from saves.voyage import cat_seats
from scenes.caverns.review import draw_review_button, report_of
from scenes.parts import looks
from scenes.parts.backdrop import backdrop_rect
from scenes.parts.celebration import draw_poster, draw_rosette, jumping
from scenes.parts.effects import CONFETTI_SECONDS, draw_confetti
from scenes.parts.frame import draw_header, frame_of
from scenes.profile.sticker_cheer import StickerCheer
from scenes.shell.app import App
from scenes.shell.background_task import BackgroundTask
from scenes.shell.scene import Scene
from scenes.ui.input import Key
from scenes.ui.layout import (
    FOOT,
    REST,
    TOP_LEFT,
    around,
    columns,
    fit,
    inset,
    place,
    point_in,
    rows,
)
from scenes.ui.theme import LINE, Button, Font, Gap, IconSize
from scenes.ui.tween import wave
from scenes.ui.widgets import Icon, Row, Ui
from scenes.voyage.crew import draw_name_plate
from sprites.palette import GOLD, GREEN, ORANGE, PURPLE, WHITE

_SHORE = "story/party"
_CHAMPION = 1.4  # times as large as the other guests


class FinaleScene(Scene):
    def __init__(self, app: App, game: Game, retry: Callable[[], None] | None = None) -> None:
        """A replay has no `retry`, and offers no new game."""
        super().__init__(app)
        self._seats = game.seats
        self._voyage: VoyagePosition = game.match.position
        assert self._voyage.caverns, "a voyage ends in the caverns"
        self._dungeon: Dungeon = self._voyage.caverns.dungeon
        self._retry = retry
        self._champions = winners(self._voyage.island)
        fights = (event for event in in_the_caverns(game.match.events) if isinstance(event, FightEnded))
        self._beaten = [fight.monster for fight in fights if fight.won and fight.monster]
        self._report = BackgroundTask(
            partial(report_of, self._dungeon, in_the_caverns(game.match.events), cat_seats(game))
        )
        self._cheer = StickerCheer(app)
        app.mixer.play("fanfare")

    @property
    def busy(self) -> bool:
        return self.age < CONFETTI_SECONDS

    def draw(self, ui: Ui) -> None:
        dungeon = self._dungeon

        def paint() -> None:
            ui.backdrop(_SHORE)
            ui.dim(0 if dungeon.won else 0.25)

        ui.still((_SHORE, dungeon.won), paint)
        header, body, footer = frame_of(ui)
        picture = backdrop_rect(ui, _SHORE)
        if dungeon.won:
            x, y = point_in(body, (0.85, 0.17))
            ui.icon("story/moon-joy", (x, y + 6 * wave(ui.time, 3)), body.height * 0.42)
        beach = body.copy()
        beach.height = min(body.bottom, point_in(picture, (0, 0.9))[1]) - body.top
        self._draw_guests(ui, beach)
        title = _("Together you beat {boss}!") if dungeon.won else _("A brave party! {boss} wins this time")
        icon, material = ("together", GOLD) if dungeon.won else ("paws", PURPLE)
        draw_header(ui, header, icon, title.format(boss=_(dungeon.boss.name)), material)
        tally = place(body, body.width * 0.26, IconSize.HUGE * 0.8, TOP_LEFT)
        self._draw_tally(ui, tally)
        if not self._cheer.waiting:
            beside = tally.move(tally.width + Gap.NORMAL, 0)
            draw_review_button(ui, self.app, place(beside, Button.LARGE, Button.SMALL, TOP_LEFT), self._report)
        if not ui.calm:
            draw_confetti(ui, self.age)
        self._draw_buttons(ui, footer)

    def _draw_buttons(self, ui: Ui, footer: FRect) -> None:
        if self._cheer.waiting:
            self._cheer.draw_button(ui, place(footer, footer.width / 3, footer.height), self.age)
            return
        home, retry, again = _("Menu"), _("Try the caverns again"), _("Play again")
        left, middle, right = columns(footer, *(ui.button_width(it, footer.height) for it in (home, retry, again)))
        if self._retry is None:
            ui.button("menu", middle, self.app.go_home, "home", home, GREEN, key=Key.CONFIRM)
            return
        ui.button("menu", left.move_to(left=footer.left), self.app.go_home, "home", home, key=Key.BACK)
        if not self._dungeon.won:
            ui.button("retry", middle, self._retry, "cavern", retry, PURPLE)
        right.right = footer.right
        ui.button("again", right, self.app.play_again, "reroll", again, GREEN, key=Key.CONFIRM, beckons=True)
        self._cheer.draw_albums(ui)

    def _draw_tally(self, ui: Ui, panel: FRect) -> None:
        count, faces = rows(inset(panel, Gap.NORMAL, Gap.TIGHT).move(0, -3), REST, REST, gap=0)
        row: Row = [_("Monsters beaten:"), str(len(self._beaten))]
        ui.panel(panel if self._beaten else panel.move_to(height=count.height + Gap.NORMAL), drop=6)
        ui.say(row)
        ui.row(row, count, Font.BODY)
        for monster, spot in zip(self._beaten, ui.pip_spots(faces, len(self._beaten), faces.height), strict=True):
            ui.icon(f"monsters/{monster}-beaten", spot, faces.height)

    def _draw_guests(self, ui: Ui, beach: FRect) -> None:
        """The champions are in the middle whatever the number of seats. The boss comes last, on the right."""
        champions = self._champions
        others: list[int | None] = [*(seat for seat in range(len(self._seats)) if seat not in champions), None]
        half = len(others) // 2
        side = len(others) - half
        width = min(beach.height * 0.43, beach.width / (2 * side + _CHAMPION * len(champions)))
        left, middle, right = columns(beach, REST, width * _CHAMPION * len(champions), REST, gap=0)
        crown = ngettext("Champion of the islands", "Champions of the islands", len(champions))
        ring = fit(place(middle, width * _CHAMPION * 1.15, middle.height), anchor=FOOT).move(0, -Button.LARGE)
        if champions:
            draw_rosette(ui, ring.scale_by(1.1), looks.colour(self._seats[champions[0]]))
        spots = [*columns(left, *[width] * half, gap=0, align=0.8), *columns(right, *[width] * side, gap=0, align=0.2)]
        for guest, spot in zip(others, spots, strict=True):
            self._draw_boss(ui, spot) if guest is None else self._draw_pair(ui, spot, guest)
        if not champions:  # the islands were one raid, and it was lost
            return
        ui.say(crown)
        for seat, spot in zip(champions, columns(middle, *[REST] * len(champions), gap=0), strict=True):
            self._draw_pair(ui, spot, seat)
            ui.say(self._seats[seat].name)
        ribbon = around(ring.midtop, ring.width * 1.3, Button.SMALL)
        ui.banner(ribbon.move_to(top=max(beach.top, ring.top - Button.LARGE)), "crown", crown, ORANGE, unprompted=False)

    def _draw_pair(self, ui: Ui, spot: FRect, n: int) -> None:
        """A hero and their cat, over their name, their glory and the cat's level."""
        dungeon, seat, cat = self._dungeon, self._seats[n], self._dungeon.setup.classes[n].id
        stage, plate, tally = rows(spot, REST, IconSize.NORMAL, LINE * Font.BODY, gap=4)
        champion, height = n in self._champions, spot.width * 1.02
        jump = jumping(ui.time + n * 0.27, 1.1) if (dungeon.won or champion) and not ui.calm else 0
        x, y = point_in(stage, (0.5 if champion else 0.36, 0.96))
        hero = looks.worn(f"posters/{seat.figure}", seat)
        draw_poster(ui, hero, (x, y), height, "cheer" if dungeon.won or champion else "idle", jump=jump)
        if champion:
            ui.icon("crown", (x, y - height * (0.9 + 0.08 * jump)), height / 4.5)
        posters, pose = looks.cat_picture(f"posters/{CAT}{cat}", seat, cat), "cheer" if dungeon.won else "nap"
        feet = point_in(stage, (0.84 if champion else 0.74, 0.98))
        draw_poster(
            ui,
            posters,
            feet,
            height * (0.55 if champion else 0.72),
            pose,
            jump=1 - jump if dungeon.won and not ui.calm else 0,
        )
        draw_name_plate(ui, place(plate, min(plate.width - Gap.NORMAL, 5.5 * plate.height), plate.height), seat)
        row: Row = [Icon("glory"), str(self._voyage.scores()[n]), Icon("level"), str(dungeon.level(n))]
        ui.row(row, tally, Font.BODY, WHITE, outlined=True)

    def _draw_boss(self, ui: Ui, spot: FRect) -> None:
        """A guest with a lantern of its own, or else the Moon's keeper, who has brought it to visit."""
        stage, _plates = rows(spot, REST, IconSize.LARGE)
        boss, side, (x, y) = f"bosses/{self._dungeon.boss.id}", spot.width, point_in(stage, (0.52, 1.02))
        if not self._dungeon.won:
            ui.icon("story/net-happy", (x - side * 0.36, y - side * 0.72), side * 1.4)
        ui.icon(f"{boss}-gloat", (x, y - side / 2 + 4 * wave(ui.time, 1.1)), side)
        if self._dungeon.won:
            ui.icon("story/lantern", (x - side * 0.38, y - side * 0.17), side * 0.55)
