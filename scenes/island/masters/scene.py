"""The screen of a rumble or a raid."""

from collections.abc import Iterable
from functools import cached_property, partial
from typing import NamedTuple

from game.bots.island.advice import Advice
from game.core import Action, Event
from game.island import events
from game.island.actions import Cast, Done
from game.island.masters import events as masters
from game.island.masters.bout import Bout, Raid, Rumble
from game.island.pieces import NOBODY, NOWHERE, hero_of, is_hero
from game.island.plans import Plan
from game.language import _
from saves.raids import SOLO_HEROES
from scenes.island import buttons, hints
from scenes.island import panels as island_panels
from scenes.island.adventure import AdventureScene
from scenes.island.commands import Commands
from scenes.island.masters import advice, aiming, marks, outlook, panels, tips
from scenes.island.masters.commands import BoutCommands, about
from scenes.island.masters.field import BoutField
from scenes.island.masters.outlook import Forecaster, Outlook, spared_pets
from scenes.island.masters.playback import BoutPlayback
from scenes.table.coach import TipSpot
from scenes.table.hint import Hint
from scenes.table.turn_button import draw_turn_button
from scenes.ui.tween import Animation
from scenes.ui.widgets import Row, Ui

_AIMING_SECONDS = 0.6
_NEXT_TURN = events.TurnBegan | events.RoundBegan | masters.RaidersStrike | masters.MoonWaned | masters.MoonMoved


class Preview(NamedTuple):
    """A plan that is pointed at, that a hint advises, or that a bot is about to play."""

    square: int
    plan: Plan
    move: Outlook
    faint: bool = True  # the figures stay as they are, with faint doubles


class BoutScene(AdventureScene):
    field_type = BoutField
    playback_type = BoutPlayback
    field: BoutField
    _playback: BoutPlayback
    _commands: BoutCommands | None
    _asked: BoutCommands | None = None  # at the last decision
    _fell = False  # the hero whose turn it is has knocked himself out
    _raiders_turn = False
    _announced: Preview | None = None
    preview: Preview | None = None

    @cached_property
    def _forecaster(self) -> Forecaster:
        return Forecaster()

    @property
    def _foreseen(self) -> Bout:
        return self.preview.move.after if self.preview else self.field.bout

    @property
    def forecast(self) -> Outlook | None:
        """What the raiders will do, after the move that is being previewed."""
        return self._forecaster.round_end(self._foreseen)

    @property
    def guests_are_one(self) -> bool:
        return self.stage.goal == "raid" and self.stage.seats == SOLO_HEROES

    @property
    def danger_tip(self) -> str:
        return _("Where could I be badly hurt?") if self.stage.goal == "rumble" else super().danger_tip

    def new_commands(self) -> BoutCommands:
        self._fell = False
        self._asked = BoutCommands(self.field, self.play, self.complain, self._asked.kept if self._asked else None)
        return self._asked

    def animate(self, event: Event) -> Animation:
        self._own_turn &= not isinstance(event, _NEXT_TURN)
        if isinstance(event, masters.RaidersStrike | events.TurnBegan):
            self._raiders_turn = isinstance(event, masters.RaidersStrike)
        seat = self.field.shown.seat
        self._fell |= self._own_turn and isinstance(event, events.KnockedOut) and event.piece == hero_of(seat)
        if isinstance(event, masters.SpellCast) and is_hero(event.piece) and seat not in self.table.people:
            yield from self._announce(event)
        yield from super().animate(event)
        if self._fell and isinstance(self.table.next_event, _NEXT_TURN):
            self._fell = False
            yield from self._playback.finish()
            yield from self.table.linger(seat)

    def _announce(self, cast: masters.SpellCast) -> Animation:
        """A bot points at its target for a moment, as a person would."""
        if cast.square is not None and not self.table.hurried:
            yield from self._playback.finish()
            plan = Plan(cast.piece, then=Cast(cast.piece, cast.spell, cast.square))
            self._announced = Preview(cast.square, plan, outlook.of_plan(self.field.bout, plan))
            try:
                yield from self.clock.wait(_AIMING_SECONDS)
            finally:  # a replay may jump meanwhile
                self._announced = None

    def play(self, *actions: Action) -> None:
        """Whoever has been told to end the turn in the moonlight is not asked whether they mean it."""
        if self._commands and self._commands.should_stay:
            self.play_unasked(*actions)
        else:
            super().play(*actions)

    def tip_spots(self) -> Iterable[TipSpot]:
        forecast = self._forecaster.round_end(self.field.bout)
        return tips.tip_spots(self.field, self._commands, forecast) if self._commands else ()

    def _hint_of(self, advised: Advice) -> Hint:
        if self.field.shown.phase != "play":
            return super()._hint_of(advised)
        return advice.hint_of(advised, self.field, self._commands or BoutCommands(self.field, self.play, self.complain))

    def _first_focus(self, commands: Commands) -> str:
        assert isinstance(commands, BoutCommands)
        if commands.spell and (targets := commands.targets(commands.spell)):
            return f"square-{targets[0]}"
        return commands.castable[0] if commands.castable and not commands.plans else super()._first_focus(commands)

    def _preview_of(self, commands: BoutCommands, pointed: int | None) -> Preview | None:
        if pointed is not None and pointed in commands.plans:
            plan = commands.plans[pointed]
            return Preview(pointed, plan, commands.outlook(plan), faint=plan.then is None)
        if self.hinter.hint and commands.advised:
            _spell, square, plan = commands.advised
            return Preview(square, plan, commands.outlook(plan))
        return None

    def draw_board(self, ui: Ui, commands: Commands | None, pointed: int | None, danger: bool) -> None:
        field, bout = self.field, self.field.bout
        playing = commands if isinstance(commands, BoutCommands) and bout.phase == "play" else None
        resting = ui.controls.just_clicked  # what the last click did must not be hidden by what the next would do
        preview = self.preview = self._preview_of(playing, None if resting else pointed) if playing else self._announced
        casts, forecast = bool(preview and preview.plan.then), self.forecast
        spell = self._ranging(ui, playing) if playing else None
        field.draw_ground(ui, ui.time)
        if forecast:
            marks.draw_struck_squares(ui, field, forecast)
        if playing:
            self._draw_choices(ui, playing, spell, casts, danger, forecast)
        elif commands:
            hints.draw_under(ui, field, commands, pointed, None, False)
        if preview:
            aiming.draw_walk(ui, field, preview.plan, preview.square)
            marks.draw_ground_changes(ui, field, preview.move)
        self.hinter.mark_board(ui)
        with marks.as_foreseen(field, preview.move if preview else None, faint=bool(preview and preview.faint)):
            field.draw_pieces(ui, ui.time)
            if forecast and isinstance(raid := self._foreseen, Raid):
                marks.draw_strike_arrows(ui, field, raid, forecast, pointed)
            field.draw_labels(ui)
        if playing and spell:
            aiming.draw_sides(ui, field, playing, spell, preview.square if preview and casts else None)
        self._draw_signs(ui, forecast)
        if playing and not casts:
            field.draw_pointer(ui, playing.piece, ui.time)
            aiming.draw_deeds(ui, field, playing, spell)

    def _ranging(self, ui: Ui, commands: BoutCommands) -> str | None:
        pointed = buttons.pointed_spell(ui, self.stage)
        return pointed if pointed in commands.usable and not ui.controls.just_clicked else commands.spell

    def _draw_choices(
        self, ui: Ui, commands: BoutCommands, spell: str | None, casts: bool, danger: bool, forecast: Outlook | None
    ) -> None:
        field = self.field
        struck = {square for strike in forecast.strikes for square in strike.squares} if forecast else set()
        aiming.draw_choices(ui, field, commands, spell, casts, struck, danger)

    def _draw_signs(self, ui: Ui, forecast: Outlook | None) -> None:
        field, bout, foreseen = self.field, self.field.bout, self._foreseen
        if isinstance(foreseen, Rumble):
            marks.draw_moon_clock(ui, field, foreseen)
            if self.table.asking is not None:
                marks.draw_friends(ui, field, foreseen)
        if self.table.asking is not None and bout.phase == "play":
            marks.draw_ways_back(ui, field, foreseen)
        if self.preview:
            marks.draw_outcome(ui, field, self.preview.move)
        if forecast and isinstance(foreseen, Raid):
            marks.draw_strike_signs(ui, field, foreseen, forecast)
            if self.preview and (was := self._forecaster.round_end(bout)):
                marks.draw_shields(
                    ui, field, [foreseen.at[pet] for pet in spared_pets(was, self.preview.move, forecast)]
                )

    def aside(self, ui: Ui, commands: Commands, pointed: int | None) -> Row:
        if spell := buttons.pointed_spell(ui, self.stage):
            return () if spell == commands.spell else about(spell)
        if pointed is None or not isinstance(commands, BoutCommands):
            return ()
        if commands.spell:
            return aiming.about_sides(commands, pointed)
        return aiming.caption(self.field.bout, self._roster, pointed)

    def draw_pointed(self, ui: Ui, commands: Commands, square: int, danger: bool) -> None:
        assert isinstance(commands, BoutCommands)
        if ui.controls.just_clicked:
            return
        plan, was, will_be = commands.plans.get(square), self._forecaster.round_end(self.field.bout), self.forecast
        rolls = plan and isinstance(plan.then, Cast) and self.stage.spells[plan.then.spell].damage
        danger_of_rivals = danger and isinstance(commands.bout, Rumble)
        if rolls or (danger_of_rivals and commands.walks_to(square) and square in commands.threats):
            hints.draw_preview(ui, self.field, commands, square, danger_of_rivals, self.shows_odds)
        forecasts = (was, will_be) if was and will_be else None
        self.read_square(partial(aiming.describe, self._roster, commands, square, forecasts, danger))

    def draw_goal(self, ui: Ui, icon: str, words: str) -> None:
        bout, forecast = self.field.bout, self.forecast
        after = forecast.after if forecast else bout
        at_risk = after.lost - bout.lost if isinstance(bout, Raid) and isinstance(after, Raid) else 0
        panels.draw_status(ui, self.field.areas.goal, self._roster, bout, icon, words, at_risk)

    def draw_sides(self, ui: Ui) -> None:
        bout = self.field.bout
        for seat, (card, glory) in enumerate(zip(self.field.areas.cards, self._glory, strict=True)):
            progress = partial(panels.draw_progress, ui, roster=self._roster, bout=bout, seat=seat)
            island_panels.draw_card(
                ui, card, self._roster, bout, seat, glory, progress, panels.own_spell_icons(bout, seat)
            )
            panels.draw_coming_back(ui, island_panels.hearts_row(card), bout, seat)

    def draw_turn(self, ui: Ui, commands: Commands | None) -> None:
        """While a move is previewed, it shows the points that would be left."""
        if self._raiders_turn:
            panels.draw_raiders_turn(ui, self.field.areas.turn, self._roster, self.field.bout)
            return
        bout = self._foreseen if self._foreseen.at[hero_of(self.field.shown.seat)] != NOWHERE else self.field.bout
        island_panels.draw_turn(ui, self.field.areas.turn, self._roster, bout, NOBODY)
        if bout.phase == "play":
            aimed = self._announced.plan.then if self._announced else None
            chosen = commands.spell if commands else aimed.spell if isinstance(aimed, Cast) else None
            panels.draw_spells(
                ui, self.field.areas.skills, self.field.bout, chosen, self._commands if commands else None
            )

    def draw_dice(self, ui: Ui) -> None:
        if self.table.asking is None or not self.field.areas.tray.colliderect(self.field.areas.skills):
            super().draw_dice(ui)

    def _draw_buttons(self, ui: Ui, commands: Commands | None) -> None:
        if self._raiders_turn:
            return
        endings = buttons.endings_in(self.field.areas.endings)
        self.draw_undo(ui, endings.undo)
        if self.table.lingering is not None:
            self.draw_move_on(ui, endings.main, "tick", _("Done"))
            return
        done = commands.act(Done(commands.piece)) if commands else None
        beckons = isinstance(commands, BoutCommands) and (commands.spent or commands.should_stay)
        draw_turn_button(ui, "done", endings.main, done, "tick", _("Done"), beckons)
        if isinstance(commands, BoutCommands):
            panels.draw_earnings(ui, endings.main, commands.stars)
