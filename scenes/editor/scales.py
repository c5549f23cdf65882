"""Is it fair? Bots play the island between frames, and a pair of scales weighs its best start against its worst."""

from collections.abc import Sequence
from math import exp

from pygame import FRect, Vector2

from game.bots.island.fairness import FairnessCheck
from game.island.pieces import hero_of
from game.language import _
from game.seats import Seat
from maps.editing.drafts import IslandDraft
from maps.editing.strokes import tray_for, unseen_marks
from maps.island.adventures import chapters, island_setup
from scenes.editor.miniature import miniature_of
from scenes.island.choices import IslandChoices
from scenes.island.roster import Roster
from scenes.parts.dialog import draw_dialog
from scenes.parts.effects import draw_confetti_burst
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.shell.thinking import think_for_a_frame
from scenes.ui.input import Key, Point
from scenes.ui.layout import FOOT, LEFT, REST, Share, around, columns, fit, inset, place, point_in
from scenes.ui.theme import Button, Font, Gap, IconSize, Radius
from scenes.ui.tween import wave
from scenes.ui.widgets import Icon, Row, Ui, percent
from sprites.cache import size_of
from sprites.palette import BLUE, CREAM, GREEN, INK, TEAL

_STEEPEST, _SWING_SECONDS = 14, 0.3  # degrees
_PARTY_SECONDS = 1.6
_FEWEST_GAMES = 12  # in fewer, even a start that won them all might not stand out
# In the pictures' pixels: the whole scales, the pivot's height, the beam's reach, and the drop to a pan's floor.
_WHOLE, _PIVOT, _REACH, _DROP = (820, 560), 440, 270, 232


class ScalesScene(Scene):
    veil = 0.45

    def __init__(self, app: App, draft: IslandDraft, adventure: int, seats: Sequence[Seat]) -> None:
        super().__init__(app)
        self._draft, self._roster = draft, Roster(seats)
        self._starts = draft.grid.clockwise(draft.board.starts(len(seats)))  # each has its hero, as in the editor
        rules, heroes = IslandChoices(app).rules, [seat.figure for seat in seats]
        self.check = FairnessCheck(island_setup(len(seats), [adventure], rules, draft.board, heroes=heroes))
        self._unused = unseen_marks(tray_for(chapters()[adventure].rules))
        self._steps = self.check.steps()
        self._tilt = 0.0
        self._ended_at: float | None = None

    @property
    def busy(self) -> bool:
        return self._ended_at is None or self.age < self._ended_at + _PARTY_SECONDS

    def _share(self, start: int) -> float:
        return self.check.shares.get(start, 0)

    @property
    def _weighed(self) -> list[int]:
        """The best start and the worst, with the one that is further left on the left."""
        ranked = sorted(self._starts, key=self._share)
        return sorted((ranked[0], ranked[-1]), key=self._draft.grid.xy)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        check = self.check
        think_for_a_frame(self._steps)
        if check.done and self._ended_at is None:
            self._ended_at = self.age
            self.app.mixer.play("thud" if check.favoured or check.games < _FEWEST_GAMES else "fanfare")
        left, right = map(self._share, self._weighed)
        lead = max(-1, min(1, 2 * (right - left)))
        if check.done:
            lead = (1 if right > left else -1) * max(0.6, abs(lead)) if check.favoured else 0
        self._tilt += (_STEEPEST * lead - self._tilt) * (1 - exp(-seconds / _SWING_SECONDS))

    def draw(self, ui: Ui) -> None:
        check = self.check
        body, foot = draw_dialog(ui, "fair-start", _("Is it fair?"), ui.screen.height, Button.LARGE)
        board, stage = columns(body, REST, Share(1.4), gap=Gap.WIDE)
        self._draw_board(ui, board)
        ui.pill(stage, BLUE.light, Radius.NORMAL, 0.45)
        self._draw_scales(ui, fit(inset(stage, Gap.NORMAL), _WHOLE[0] / _WHOLE[1]))
        news, close = columns(foot, REST, ui.button_width(_("Done"), foot.height), gap=Gap.WIDE)
        ui.button("close", close, self.app.stack.pop, "tick", _("Done"), GREEN if check.done else BLUE, key=Key.BACK)
        if self._ended_at is None:
            self._draw_progress(ui, news)
            return
        verdict: Row = [Icon("thumbs-up"), _("It is too close to tell. That is fair!")]
        if check.favoured:
            faces = [self._roster.icon(hero_of(self._starts.index(start))) for start in check.favoured]
            verdict = [*faces, Icon("crown"), _("A start with a crown wins more often.")]
        elif check.games < _FEWEST_GAMES:
            verdict = [Icon("hourglass"), _("This island is too big for the bots to tell.")]
        elif not ui.calm and (since := self.age - self._ended_at) < _PARTY_SECONDS:
            draw_confetti_burst(ui, stage.scale_by(0.5), since, min(1, 2 * (_PARTY_SECONDS - since)))
        ui.pill(news, CREAM.shade, Radius.LARGE, 0.6)
        ui.row(verdict, inset(news, Gap.WIDE, Gap.TIGHT), Font.LARGE)
        ui.say(verdict[-1:])

    def _draw_progress(self, ui: Ui, area: FRect) -> None:
        words = _("The bots are playing your island.")
        ui.say(words)
        caption, lane = columns(area, REST, Share(1.4), gap=Gap.SECTION)
        track = inset(lane, Gap.TIGHT, Gap.WIDE)
        ui.pill(inset(track, -4), INK)
        ui.pill(track, CREAM.shade)
        done = round(self.check.progress, 2)
        bar = place(track, track.height + done * (track.width - track.height), track.height, LEFT)
        ui.pill(bar, TEAL.base)
        ui.icon("bot-normal", (bar.right - track.height / 2, bar.centery + 4 * wave(ui.time, 0.5)), IconSize.LARGE)
        ui.text(words, caption, Font.BODY)

    def _draw_board(self, ui: Ui, area: FRect) -> None:
        miniature, inside = miniature_of(self._draft, self._unused), inset(area, Gap.WIDE, Gap.SECTION)
        ui.pill(area, CREAM.shade, Radius.NORMAL, 0.6)
        miniature.draw(ui, inside)
        for seat, start in enumerate(self._starts):
            cell = miniature.layout(inside).cell(start)
            size = max(IconSize.NORMAL, 1.1 * cell.height)
            ui.icon(self._roster.face(hero_of(seat)), cell.center, size)
            if self.check.done and start in self.check.favoured:
                ui.icon("crown", (cell.centerx, cell.centery - 0.62 * size), 0.7 * size)

    def _draw_scales(self, ui: Ui, area: FRect) -> None:
        scale, foot = area.width / _WHOLE[0], point_in(area, FOOT)
        pivot = Vector2(foot[0], foot[1] - _PIVOT * scale)
        tilt = round(self._tilt + (0 if self.check.done else 1.5 * wave(ui.time, 1.1)))
        ui.icon("effects/rays", area.center, area.height)
        ui.picture("furniture/scales-post", foot, scale, anchor=FOOT)
        for side, start in zip((-1, 1), self._weighed, strict=True):
            hook = pivot + Vector2(side * _REACH * scale, 0).rotate(tilt)
            self._draw_pan(ui, (hook.x, hook.y), scale, start)
        ui.picture("furniture/scales-beam", (pivot.x, pivot.y), scale, turn=tilt)
        ui.picture("furniture/scales-hub", (pivot.x, pivot.y), scale)

    def _draw_pan(self, ui: Ui, hook: Point, scale: float, start: int) -> None:
        check, anchor, floor = self.check, (0.5, 0.03), (hook[0], hook[1] + _DROP * scale)
        ui.picture("furniture/scales-chains", hook, scale, anchor=anchor)
        figure = self._roster.figure(hero_of(self._starts.index(start)), floor, scale)
        figure.face((hook[0] + (1 if start == self._weighed[0] else -1) * Gap.WIDE, hook[1]))
        figure.pose = "cheer" if check.done and (start in check.favoured or not check.favoured) else "idle"
        figure.draw(ui, ui.time)
        ui.picture("furniture/scales-pan", hook, scale, anchor=anchor)
        if check.done and start in check.favoured:
            ui.icon(
                "crown",
                (floor[0], floor[1] - 0.8 * size_of(f"{figure.pictures}-idle")[1] * scale),
                IconSize.NORMAL * scale,
            )
        if check.done and check.favoured and not ui.pictorial:
            tag = around((floor[0], floor[1] + IconSize.LARGE * scale), IconSize.HUGE, IconSize.NORMAL)
            ui.text(percent(self._share(start)), tag, Font.LARGE)
