"""The boss phase, with some theatre."""

from functools import partial

from pygame import FRect

from game.bots import conclude
from game.caverns import boss, events, modifiers, odds
from game.caverns.actions import Agree, Decline, FaceBoss
from game.caverns.boss_odds import BossOdds
from game.caverns.dungeon import Fight
from game.core import Event
from game.language import _
from scenes.caverns import narration, panels, signs
from scenes.caverns.choices import Choice
from scenes.caverns.duel import OPPONENT, DuelScene
from scenes.caverns.party import Party
from scenes.shell.app import App
from scenes.ui.tween import Animation, ease, together, wave
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import CREAM, PURPLE

_TOKENS = FRect(470, 18, 980, 82)
_TWIST = FRect(1466, 116, 432, 192)
_FEET, _SCALE = (0.5, 530 / 560), 0.86  # the tallest hat stays under the twist


class BossScene(DuelScene):
    tune = "boss"
    place = "boss"
    tokens_spot = (_TOKENS.right - 300, _TOKENS.centery)
    candles_spot = tokens_spot

    def __init__(self, app: App, party: Party) -> None:
        super().__init__(app, party)
        self._curtain = 0.0  # how far it is closed
        self.line_up(boss.fighters(self.shown, "together"))

    def rest(self) -> None:
        self.opponent_pose = "idle"
        if self.shown.fight is None:
            self._gather()
        super().rest()

    def _gather(self) -> None:
        """Before the way is settled everybody is on stage, and the board shows the choice that is being weighed."""
        fight = Fight(None, boss.fighters(self.shown, "together" if self.shown.phase == "vote" else "alone"))
        self.face_off(fight, modifiers.needs(self.shown, fight))
        self.line_up(boss.fighters(self.shown, "together"))

    def ask(self) -> Row:
        shown, party = self.shown, self.party
        if shown.phase == "vote":
            chance = conclude(BossOdds(shown, boss.fighters(shown, "together")).chance())
            self.choices = [
                Choice("agree", ["thumbs-up"], _("Yes!"), (), partial(self.play, Agree()), chance),
                Choice("decline", ["thumbs-down"], _("No, thanks"), (), partial(self.play, Decline())),
            ]
            return [_("{name}, all together?").format(name=party.name(shown.to_act)), Icon("together")]
        for way in boss.ways(shown):
            fighters = boss.fighters(shown, way)
            fight, chance = Fight(None, fighters), conclude(BossOdds(shown, fighters).chance())
            faces, choose = [party.face(seat) for seat in fighters], partial(self.play, FaceBoss(way))
            self.choices.append(
                Choice(way, faces, narration.way_name(way), signs.needs(modifiers.needs(shown, fight)), choose, chance)
            )
            self.previews[way] = Fight(None, fighters, weapons=odds.chances(shown, fight).weapons)
        return [_("Who faces it? The bar is your chance to win")]

    def perform(self, event: Event) -> Animation | None:
        if isinstance(event, events.BossAppeared):
            return self._entrance(event)
        if isinstance(event, events.BossFaced):
            self.opponent_pose = "idle"
            self.face_off(Fight(None, event.fighters), event.needs)
            return self.clock.wait(0.5)
        if isinstance(event, events.MonsterLeft):
            self.note(event)
            self.caption = [Icon(f"monsters/{event.monster}"), _("A wanderer runs to the boss")]
            self.effects.fly(f"monsters/{event.monster}", (500, 700), OPPONENT, 0.9, 0.6, 160)
            return self.clock.wait(0.9)
        return super().perform(event)

    def _entrance(self, event: events.BossAppeared) -> Animation:
        self.table.relax()
        self._curtain, self.opponent_shift = 1, (0, -1500)
        yield from self.toast.show([Icon("explore"), _("The mat is full…")], PURPLE, 1.6)
        for t in self.clock.span(1.2):
            self._curtain = 1 - ease(t)
            yield
        for t in self.clock.span(0.55):
            self.opponent_shift = (0, -1500 * (1 - t * t))
            yield
        for side in (-170, 0, 170):
            self.effects.pop("effects/puff", (OPPONENT[0] + side, OPPONENT[1] - 20), 1.6, 0.7, 30)
        self.opponent_pose = "gloat"
        name = self.toast.show([Icon("boss"), _(self.shown.boss.name)], PURPLE, 1.8)
        yield from together(name, *(cat.flinch(self.clock, 0.8) for cat in self.figures.values()))
        self.opponent_pose = "idle"
        self.note(event)
        self._gather()
        yield from self.toast.show([Icon("depth"), _("Board bonus:"), *signs.bonuses(event.bonus)], PURPLE, 1.8)

    def draw(self, ui: Ui) -> None:
        ui.still("lair", partial(ui.backdrop, "caverns/lair"))
        it, breath = self.shown.boss, round(3 * wave(ui.time, 2.6)) / 300
        pose = "blink" if self.opponent_pose == "idle" and ui.time % 4 < 0.15 else self.opponent_pose
        at = OPPONENT[0] + self.opponent_shift[0], OPPONENT[1] + self.opponent_shift[1]
        ui.picture(f"bosses/{it.id}-{pose}", at, _SCALE, anchor=_FEET, stretch=(1 - breath, 1 + breath))
        ui.expect(f"bosses/{it.id}", ("idle", "gloat", "blink", "attack", "hurt", "beaten"), _SCALE)
        ui.panel(_TOKENS, PURPLE, 36, drop=7)
        ui.say(_(it.name))
        ui.label(_(it.name), FRect(_TOKENS.x + 26, _TOKENS.y + 8, 340, 60), 42)
        row = FRect(_TOKENS.x + 380, _TOKENS.y + 11, _TOKENS.width - 398, 56)
        ui.pill(row, CREAM.base)
        panels.draw_tokens(ui, self.shown, row.inflate(-16, 0), 48)
        self._draw_twist(ui)
        self.draw_duel(ui, f"faces/boss-{it.id}", suggest=self.shown.phase in ("weapon", "way"))
        if self._curtain:
            half = FRect(ui.bounds.topleft, (ui.bounds.width / 2 + 2, ui.bounds.height))
            gap = half.width * (1 - self._curtain)
            for rect in (half.move(-gap, 0), half.move(half.width - 4 + gap, 0)):
                ui.cover("caverns/curtain", rect)
                ui.covers(rect)
            self.toast.draw(ui)

    def _draw_twist(self, ui: Ui) -> None:
        it = self.shown.boss
        ui.panel(_TWIST, drop=7)
        ui.row(signs.traits(it.traits), FRect(_TWIST.x + 16, _TWIST.y + 10, _TWIST.width - 34, 52), 34)
        ui.text(_(it.text), FRect(_TWIST.x + 20, _TWIST.y + 62, _TWIST.width - 42, 116), 30, heavy=False)
        ui.say(_(it.text), unprompted=False)
        ui.tip(_TWIST, [signs.rules(it.traits, self.party.setup)])
