"""The adventure screen: the island, the panels around it, and a person's buttons."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from game.bots.island.advice import Advice, advise
from game.core import Action, Event
from game.island import events, kamas
from game.island.actions import FinishNow, PlayOn, Stop
from game.island.pieces import hero_of, is_hero
from game.island.position import IslandPosition
from game.island.setup import Stage
from game.language import _
from maps.help.notebook import spreads
from scenes.island import advice, buttons, hints, narration, panels, squares, tips
from scenes.island.areas import Needs
from scenes.island.commands import Commands
from scenes.island.field import Field
from scenes.island.finish_now import draw_finish_card
from scenes.island.notebook import NotebookScene
from scenes.island.notebook_pages import page_text
from scenes.island.peek import PeekScene
from scenes.island.playback import Playback
from scenes.island.roster import Roster
from scenes.island.shop import ShopScene
from scenes.island.sidelines import Sidelines
from scenes.island.sounds import sound_of
from scenes.island.tray import Tray
from scenes.parts.question import Answer, QuestionScene
from scenes.shell.app import App
from scenes.table.coach import TipSpot
from scenes.table.fallback import checked
from scenes.table.hint import Hint, Hinter, Pondering, worth_a_try
from scenes.table.log import LogScene
from scenes.table.scene import TableScene, whose_turn
from scenes.table.table import Table
from scenes.ui.input import Key
from scenes.ui.tween import Animation
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import BLUE, GREEN

_PATIENCE = 2.2  # seconds
_QUICKENING = 0.7  # for each second after that
_BRISKEST = 5
_AFTER_A_TURN = (
    events.TurnBegan | events.RoundBegan | events.Erupted | events.KamasGiven | events.Finished | events.AdventureEnded
)


class AdventureScene(TableScene[IslandPosition]):
    tune = "islands"
    shows_odds = True
    has_a_note = False
    field_type: type[Field] = Field
    playback_type: type[Playback] = Playback

    def __init__(
        self, app: App, table: Table[IslandPosition], stage: Stage, glory: tuple[int, ...], then: Callable[[], None]
    ) -> None:
        super().__init__(app, table)
        self._then = then
        self.stage = stage
        self._glory = glory
        self._roster = Roster(table.seats)
        skills = buttons.most_skills(stage) + (stage.goal == "free")  # the last is for peeking
        kinds_of_points = 1 + any(stage.points(hero_of(seat), 1)[1] for seat in range(stage.seats))
        needs = Needs(
            stage.seats, stage.fights, kinds_of_points, skills, self.has_a_note, self.replaying, bool(stage.arena)
        )
        self.field = self.field_type(stage, self._roster, app.ui, needs)
        self.tray = Tray(self, self._roster)
        self._playback = self.playback_type(self, self.field, self.tray)
        self.sidelines = Sidelines(self, self.field)
        self._commands: Commands | None = None
        self._own_turn = False
        self._waiting_since = 0.0
        self._shop_visits: set[tuple[int, int, int]] = set()

    def catch_up(self) -> None:
        self._roster.seats = self.table.seats
        if known := self.table.position.view(self.table.viewer).known.adventure:
            self.field.show(known)
        self._commands = None

    def obvious_action(self) -> Action | None:
        """Never during play: a move with nothing left to do still waits for the green button."""
        legal = self.table.position.legal_actions()
        return legal[0] if len(legal) == 1 and self.field.shown.phase != "play" else None

    def unspent(self) -> Row:
        shown = self.field.shown
        return [self._roster.icon(self._commands.piece), *[Icon("mp")] * shown.mp] if self._commands else ()

    def animate(self, event: Event) -> Animation:
        self._own_turn &= not isinstance(event, _AFTER_A_TURN)
        if not self.table.may_see(event):
            yield from self._keep_secret(event)
            return
        self.app.mixer.play(sound_of(event))
        yield from self._playback.animate(event)
        if isinstance(event, events.TurnBegan):
            self._playback.caption = whose_turn(self.table.seats[event.seat])
            yield from self.hand_over(event.seat)
        elif isinstance(event, events.AdventureEnded):
            self._glory = tuple(map(sum, zip(self._glory, event.result.awards, strict=True)))
            self._then()
        elif self._cuts_a_move_short(event):
            yield from self.table.linger(self.field.shown.seat)

    def _cuts_a_move_short(self, event: Event) -> bool:
        """Whether a lock or a finish ends the piece's move. The end of an adventure has a screen of its own."""
        leaves = isinstance(event, events.Finished) and self.field.shown.piece == hero_of(event.seat)
        last = isinstance(self.table.next_event, events.AdventureEnded)
        return (leaves or isinstance(event, events.Locked)) and not last

    def _keep_secret(self, event: Event) -> Animation:
        """Among several people, a look into a cage waits until the others have looked away."""
        seat = self.field.shown.seat
        freed = isinstance(self.table.next_event, events.Freed)
        if isinstance(event, events.Looked) and seat in self.table.people and not freed:
            self._peek(seat, event.square)
            yield

    def advance(self, seconds: float) -> None:
        super().advance(seconds * self._briskness())
        self._playback.update(seconds)
        if self.table.asking is None:
            self._commands = None
        elif self._commands is None:
            self._ask()

    def _briskness(self) -> float:
        """Whatever keeps a person waiting in their own turn plays ever faster, so that no wait is long."""
        if self.table.awaited is not None or not self._own_turn or self._playback.party.celebration.moment:
            self._waiting_since = self.clock.now
        return min(_BRISKEST, 1 + _QUICKENING * max(0, self.clock.now - self._waiting_since - _PATIENCE))

    def new_commands(self) -> Commands:
        return Commands(self.field, self.play, self.complain)

    def _ask(self) -> None:
        shown = self.field.shown
        self._own_turn = shown.phase == "play"
        commands = self._commands = self.new_commands()
        if self._hints_are_secret:
            self.hinter.switch(False)
        if shown.phase == "offer":
            self._offer_to_play_on(shown.to_act)
        elif shown.phase == "play" and kamas.purchases(shown, commands.piece):
            visit = shown.seat, shown.at[commands.piece], shown.purses[shown.seat]
            # It opens by itself once, for a child who would not look for it.
            if visit not in self._shop_visits and not self.hinter.on:
                self._shop_visits.add(visit)
                self._open_shop()

    def tip_spots(self) -> Iterable[TipSpot]:
        return tips.tip_spots(self.field, self._commands) if self._commands else ()

    def ponder(self) -> Pondering:
        position = self.table.position
        advised = yield from advise(position.view(position.to_act), self.table.match.bot_luck())
        checked(position, advised.actions[0], "the hint")
        return self._hint_of(advised)

    def ponder_simply(self) -> Pondering:
        action = yield from self.table.consult("normal", self)
        return replace(self._hint_of(Advice((action,), "look-ahead", None)), reason=worth_a_try())

    def _hint_of(self, advised: Advice) -> Hint:
        if not self._commands or self._hints_are_secret:  # even which piece is chosen must not show
            return advice.hint_of(advised, self.field, self.new_commands())
        return advice.hint_of(advised, self.field, self._commands)

    @property
    def _hints_are_secret(self) -> bool:
        """A move may rest on what a seat has seen in the cages. That it has looked is known to all."""
        return self._keeps_secrets and self._has_looked

    @property
    def _keeps_secrets(self) -> bool:
        return self.stage.goal == "free" and self.table.viewer is None and not self.stage.options.open_cages

    @property
    def _has_looked(self) -> bool:
        return any(self.field.shown.seat in cage.seen_by for cage in self.field.shown.cages.values())

    def ask_for_a_hint(self) -> None:
        if self._hints_are_secret:
            self._peek(self.field.shown.seat, hinter=self.new_hinter())
        else:
            super().ask_for_a_hint()

    def _offer_to_play_on(self, seat: int) -> None:
        question = _("The prizes are settled. {name}, keep playing just for fun?")
        answers = [
            Answer(
                "play-on",
                spreads()[self.stage.rules.number].goal.icon,
                _("Keep playing"),
                BLUE,
                partial(self.play, PlayOn()),
            ),
            Answer("stop", "glory", _("See the scores"), GREEN, partial(self.play, Stop()), Key.CONFIRM),
        ]
        words = question.format(name=self.table.seats[seat].name)
        self.app.stack.push(QuestionScene(self.app, self._roster.face(hero_of(seat)), words, answers))

    def draw_beside_pause(self, ui: Ui) -> None:
        if not self.replaying and FinishNow() in self.table.position.table_actions():
            draw_finish_card(ui, self.app, self.stage, self._finish_now)

    def _finish_now(self) -> None:
        self.table.interrupt(FinishNow())
        self._commands = None
        self.app.stack.restore([self])

    def cheer(self, figure: str | None) -> bool:
        return self.sidelines.cheer(figure)

    def open_notebook(self) -> None:
        self.app.stack.push(NotebookScene(self.app, self.stage, self._roster, self.field.shown.seat))

    def open_log(self) -> None:
        history = self.table.shown_events()
        lines = narration.log_lines(history, self._roster, self.table.position.setup.stages)
        self.app.stack.push(LogScene(self.app, lines, [narration.tally(history)]))

    def _open_shop(self) -> None:
        if self._commands:
            self.app.stack.push(ShopScene(self.app, self._roster, self.field.shown, self._commands.buy, self.hinter))

    def _peek(self, seat: int, newest: int | None = None, hinter: Hinter | None = None) -> None:
        if known := self.table.position.view(seat).known.adventure:
            self.app.stack.push(PeekScene(self.app, self.field, seat, known.cages, newest, hinter))

    def draw(self, ui: Ui) -> None:
        field, shown, danger = self.field, self.field.shown, self.app.settings.danger and self.shows_odds
        field.lay_out(ui)
        commands = self._commands if self.table.asking is not None and shown.phase != "offer" else None
        pointed = self._declare_squares(ui, commands) if commands else None
        self.draw_board(ui, commands, pointed, danger)
        self._draw_panels(ui, commands)
        if commands:
            ui.suggest(self._first_focus(commands))
            self.draw_prompt(ui, commands.prompt(), field.areas.prompt, self.aside(ui, commands, pointed))
        else:
            self.draw_prompt(ui, self._playback.caption, field.areas.prompt)
        if commands and pointed is not None:
            self.draw_pointed(ui, commands, pointed, danger)
        if first_roll := self._playback.first_roll:
            panels.draw_first_roll(ui, field.layout.rect, self._roster, first_roll, self._playback.first)
        self._draw_throw(ui)
        self._playback.draw(ui)
        self.effects.draw(ui)
        self.toast.draw(ui)

    def draw_board(self, ui: Ui, commands: Commands | None, pointed: int | None, danger: bool) -> None:
        field = self.field
        field.draw_ground(ui, ui.time)
        if commands:
            ranging = commands.spell or buttons.pointed_spell(ui, self.stage)
            hints.draw_under(ui, field, commands, pointed, ranging, danger)
            self.hinter.mark_board(ui)
        field.draw_pieces(ui, ui.time)
        field.draw_labels(ui)
        if commands:
            field.draw_pointer(ui, commands.piece, ui.time)
            hints.draw_over(ui, field, commands)

    def aside(self, ui: Ui, commands: Commands, pointed: int | None) -> Row:
        """See `draw_prompt`."""
        return ()

    def draw_pointed(self, ui: Ui, commands: Commands, square: int, danger: bool) -> None:
        hints.draw_preview(ui, self.field, commands, square, danger, self.shows_odds)
        odds = self.shows_odds and not self.app.listener_present
        self.read_square(partial(squares.describe, self.field, commands, square, danger, odds))

    def _draw_throw(self, ui: Ui) -> None:
        homes = zip(self.tray.dice, panels.tray_spots(ui, self.field.areas.tray, len(self.tray.dice)), strict=True)
        self.throw.draw(ui, self.field.layout.rect, [spot for (_piece, die), spot in homes if self.throw.holds(die)])
        if self.throw.phase == "waiting":
            panels.draw_hopes(ui, ui.controls.all["throw"].rect, self.tray.hopes)

    def _draw_panels(self, ui: Ui, commands: Commands | None) -> None:
        areas, shown, goal = self.field.areas, self.field.shown, spreads()[self.stage.rules.number].goal
        self.draw_goal(ui, goal.icon, page_text(goal.title, self.stage))
        self.draw_sides(ui)
        self.draw_turn(ui, commands)
        self.draw_dice(ui)
        self.draw_corner(ui, areas.replay_controls)
        if self.shows_odds and (self.stage.fights or self.stage.goal == "catch"):
            self.draw_danger_button(ui, self.danger_tip)
        for seat in self.sidelines.out:
            self.sidelines.draw_cheer(ui, seat, panels.beside_card(areas.cards[seat]))
        if self.sidelines.can_skip:
            self.sidelines.draw_skip(ui, areas.endings)
        elif shown.phase == "place" and self.table.can_undo:
            self.draw_undo(ui, buttons.endings_in(areas.endings).undo)
        elif shown.phase == "play" and shown.seat in self.table.people:
            self._draw_buttons(ui, commands)

    @property
    def danger_tip(self) -> str:
        return _("Where could I be hit?") if self.stage.fights else _("Where could my pet be caught?")

    def _draw_buttons(self, ui: Ui, commands: Commands | None) -> None:
        shown, areas = self.field.shown, self.field.areas
        skills = buttons.skills(shown, shown.seat, commands, self._open_shop)
        if self._keeps_secrets:
            peek = partial(self._peek, shown.seat) if commands and shown.phase == "play" and self._has_looked else None
            skills.append(buttons.Skill("eye", _("Peek at the cages that you have seen"), 0, peek))
        buttons.draw_skills(ui, areas.skills, skills, commands)
        endings = buttons.endings_in(areas.endings)
        self.draw_undo(ui, endings.undo)
        if self.table.lingering is None:
            buttons.draw_endings(ui, endings, self.field, commands, partial(self.play, Stop()))
        else:
            now = self.table.position.adventure
            pets = now.waiting if now and now.phase == "play" and now.seat == shown.seat else ()
            self.draw_move_on(ui, endings.main, *buttons.ending_look(self.field, pets))

    def draw_goal(self, ui: Ui, icon: str, words: str) -> None:
        panels.draw_goal(ui, self.field.areas, self.field.shown, icon, words)

    def draw_turn(self, ui: Ui, commands: Commands | None) -> None:
        shown = self.field.shown
        panels.draw_turn(ui, self.field.areas.turn, self._roster, shown, commands.piece if commands else shown.piece)

    def draw_sides(self, ui: Ui) -> None:
        for seat, (card, glory) in enumerate(zip(self.field.areas.cards, self._glory, strict=True)):
            panels.draw_card(ui, card, self._roster, self.field.shown, seat, glory)

    def draw_dice(self, ui: Ui) -> None:
        if dice := [(piece, None if self.throw.holds(die) else die) for piece, die in self.tray.dice]:
            panels.draw_tray(ui, self.field.areas.tray, self._roster, dice, self.tray.verdict)

    def _declare_squares(self, ui: Ui, commands: Commands) -> int | None:
        """A hero's head counts as his square. Returns the square that is pointed at."""
        field, pointed = self.field, None
        for square in self.stage.island.grid.squares:
            name, previews = f"square-{square}", square in commands.plans and not commands.spots
            if ui.area(name, field.layout.cell(square), partial(self._click, square), previews=previews):
                pointed = square
        for piece in filter(is_hero, field.figures):
            ui.controls.extend(f"square-{field.shown.at[piece]}", field.body(piece))
        return pointed

    def _first_focus(self, commands: Commands) -> str:
        if commands.spots:
            return f"square-{next(iter(commands.spots))}"
        return f"square-{self.field.shown.at[commands.piece]}" if commands.marked else "done"

    def _click(self, square: int) -> None:
        if self._commands and self._commands.stays(square) and self.app.controls.device != "mouse":
            self.focus.name = "done"
        elif self._commands:
            self._commands.click(square, self._open_shop)
