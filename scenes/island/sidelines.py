"""For people who are out of an adventure: cheering, which never touches the match, and skipping to the result."""

import math

from pygame import FRect

from game.island.pieces import hero_of
from game.island.position import IslandPosition
from game.language import _
from scenes.island.field import Field
from scenes.island.moments import poster_of
from scenes.parts.celebration import draw_poster, jumping
from scenes.table.scene import TableScene
from scenes.ui.controls import Control
from scenes.ui.input import Key, Point
from scenes.ui.layout import CENTRE, place
from scenes.ui.theme import Button, Radius
from scenes.ui.tween import arch, clamp, wave
from scenes.ui.widgets import Ui
from sprites.palette import GREEN, PINK

_GIFTS = ("icons/heart", "effects/star", "party/flower")
_CHEER_SECONDS = 0.6


def draw_cheer_button(ui: Ui, control: Control, since: float) -> None:
    """It shakes for a moment after a press, `since` which so many seconds have passed."""
    ui.controls.add(control)
    rect, shake = control.rect, 0 if ui.calm else arch(clamp(since / _CHEER_SECONDS))
    ui.glow(rect, Radius.NORMAL, 1 if ui.controls.hovered == control.name else 0.6 + 0.3 * wave(ui.time, 1.2))
    ui.panel(rect, PINK, Radius.NORMAL, drop=6)
    ui.icon("party/popper", rect.center, 0.74 * min(rect.size), pop=1 + round(0.4 * shake, 1))


class Sidelines:
    def __init__(self, scene: TableScene[IslandPosition], field: Field) -> None:
        self._scene = scene
        self._field = field
        self._cheers = 0
        self._cheered_at: dict[int, float] = {}
        self._heard_at = -math.inf

    @property
    def out(self) -> list[int]:
        """The people who have nothing left on the board."""
        scene, shown = self._scene, self._field.shown
        if scene.replaying or shown.phase != "play" or scene.table.match.over:
            return []
        return [seat for seat in scene.table.people if not shown.has_pieces(seat) and seat != scene.table.awaited]

    @property
    def can_skip(self) -> bool:
        """Not in the Masters, where they will be back."""
        return not self._field.stage.arena and bool(out := self.out) and len(out) == len(self._scene.table.people)

    def cheer(self, figure: str | None) -> bool:
        """For `BaseScene.cheer`. Once only bots are left, a pad is needed for the button that skips."""
        seats = [seat for seat in self.out if figure in (None, self._scene.table.seats[seat].figure)]
        if not seats or (figure and self.can_skip):
            return False
        self._cheer(seats[self._cheers % len(seats)])
        return True

    def draw_cheer(self, ui: Ui, seat: int, rect: FRect) -> None:
        """Nothing, unless the seat is a person who is out."""
        if seat in self.out:
            control = Control(f"cheer-{seat}", rect, lambda: self._cheer(seat), harmless=True)
            since = self._scene.age - self._cheered_at.get(seat, -math.inf)
            draw_cheer_button(ui, control, since)
            if since < 2 * _CHEER_SECONDS:  # the hero jumps up in front of his own card
                poster, feet = poster_of(self._field.roster, seat), (rect.left - rect.width, rect.bottom)
                draw_poster(ui, poster, feet, 3 * rect.height, jump=0 if ui.calm else jumping(since))
            ui.tip(rect, [_("Cheer! You can also press C, or a button on your own pad.")])

    def draw_skip(self, ui: Ui, area: FRect) -> None:
        rect, words = place(area, area.width, Button.LARGE, CENTRE), _("See who wins")
        ui.button("skip", rect, self._scene.table.skip, "skip", words, GREEN, key=Key.CONFIRM, beckons=True)
        ui.suggest("skip")

    def _cheer(self, seat: int) -> None:
        """Something nice flies from the seat's card to whoever is playing."""
        scene, field = self._scene, self._field
        self._cheers, self._cheered_at[seat] = self._cheers + 1, scene.age
        if scene.age - self._heard_at > _CHEER_SECONDS:  # or drumming would drown the game
            self._heard_at = scene.age
            scene.app.mixer.play("cheer")
        start, gift = field.chest_spot(seat), _GIFTS[self._cheers % len(_GIFTS)]
        scene.effects.burst(start, f"effects/confetti-{self._cheers % 5}")
        scene.effects.fly(gift, start, self._player(), 1.5 * _CHEER_SECONDS, 0.9)

    def _player(self) -> Point:
        field, shown = self._field, self._field.shown
        piece = next((it for it in (shown.piece, hero_of(shown.seat)) if it in field.figures), None)
        return field.layout.rect.midtop if piece is None else field.head(piece)
