"""What every scene with a game on it shares: the pace, the corner buttons, the prompt, and undo."""

import time
from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Generic

from pygame import FRect

from game.core import Action, Event
from game.language import _, with_parts
from game.passing import wastes_the_turn
from game.seats import Seat
from maps.help.tips import tips
from maps.names import fill
from scenes.parts import looks
from scenes.parts.corner import corner_buttons, draw_pause_button
from scenes.parts.dice import Die
from scenes.parts.effects import Effects
from scenes.parts.finger import draw_finger
from scenes.parts.question import Answer, ask_first
from scenes.parts.toast import Toast
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.table.coach import Coach, Teaching, TipSpot
from scenes.table.hint import Hinter, Pondering, first_that_works, no_idea
from scenes.table.prompt import draw_strip
from scenes.table.replay import Replay
from scenes.table.table import P, Table
from scenes.table.throw import Throw
from scenes.table.turn_button import draw_turn_button
from scenes.ui.input import Click, Intent, Key, Release
from scenes.ui.layout import TOP, inset, place
from scenes.ui.theme import Button, Font, Gap, Radius
from scenes.ui.tween import Animation, clamp, together, wave
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import BLUE, CREAM, GOLD, ORANGE, RED, Material

_SPEEDS = {"slow": 0.65, "normal": 1.0, "fast": 2.2}
_COMPLAINT_SECONDS = 3
_NOTICE_DECISIONS = 12
_LONGEST_READING = 20
_SKIPPING_SECONDS = 0.01  # of each frame
_HINT_PAPER = GOLD._replace(light=CREAM.light, base=GOLD.light, shade=GOLD.base)
_TIP_PAPER = Material("#ffffff", "#d9f1ff", BLUE.light)


def whose_turn(seat: Seat) -> Row:
    return [Icon(looks.face(seat)), _("{name}’s turn").format(name=seat.name)]


class TableScene(Scene, Generic[P]):
    in_game = True

    def __init__(self, app: App, table: Table[P]) -> None:
        super().__init__(app)
        self.table = table
        app.narrator.voice.introduce(table.seats)
        self.clock = table.clock
        self.effects = Effects(table.clock)
        self.toast = Toast(table.clock)
        self.throw = Throw(table.clock, app.mixer)
        self.hinter = self.new_hinter()
        self._complaint: Row = ()
        self._complained_at = 0.0
        self._turn: Seat | None = None
        self.coach = Coach(lambda: first_that_works((self.ponder_simply,), self.report))
        self._coached_at = -1  # the last question for which a tip was considered

    @abstractmethod
    def animate(self, event: Event) -> Animation: ...

    @abstractmethod
    def catch_up(self) -> None: ...

    @abstractmethod
    def obvious_action(self) -> Action | None: ...

    @abstractmethod
    def ponder(self) -> Pondering:
        """Work out a hint for the person who is being asked."""

    def ponder_simply(self) -> Pondering:
        """The hint to give when `ponder` has failed."""
        return no_idea()

    def new_hinter(self) -> Hinter:
        return Hinter(lambda: first_that_works((self.ponder, self.ponder_simply), self.report))

    def report(self, error: Exception) -> None:
        self.app.failures.note(error)

    @abstractmethod
    def tip_spots(self) -> Iterable[TipSpot]:
        """The rules that matter to the person who is being asked."""

    @abstractmethod
    def open_notebook(self) -> None: ...

    @abstractmethod
    def open_log(self) -> None: ...

    @property
    def busy(self) -> bool:
        if isinstance(self.table, Replay):
            return not self.table.at_rest and (not self.table.ended or self.effects.active)
        return self.table.awaited is None or self.effects.active or self.hinter.thinking or self.throw.phase == "held"

    @property
    def decider(self) -> Seat | None:
        return None if self.table.awaited is None else self.table.seats[self.table.awaited]

    @property
    def replaying(self) -> bool:
        return isinstance(self.table, Replay)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.advance(seconds)
        if self.table.asking is None:
            self.hinter.forget()
            self.coach.teach(None)
        elif self.app.stack.top is self:
            self.hinter.think(self.table.questions)
            if self._coached_at != self.table.questions:
                self._coached_at = self.table.questions
                self.coach.teach(self.lesson() or self._new_tip())
                self.app.mixer.play("hint" if self.coach.teaching else None)
            self.coach.update(seconds)

    def lesson(self) -> Teaching | None:
        """What a guided game teaches at this decision."""
        return None

    @property
    def skip_lessons(self) -> Callable[[], None] | None:
        """The way out of a guided game, which the pause screen offers."""
        return None

    def ways_to_stop(self) -> Sequence[Answer]:
        """Buttons for the pause screen, which end the game early."""
        return ()

    def _new_tip(self) -> Teaching | None:
        """The most pressing one that is new to anybody here. Everybody on the couch has then seen it."""
        if not self.app.settings.tips or self.hinter.on:
            return None
        learned, profiles = self.app.learned, [self.table.seats[seat].profile for seat in self.table.people]
        known = set.intersection(*map(learned.of, profiles))
        if (rule := next((it.rule for it in self.tip_spots() if it.rule not in known), None)) is None:
            return None
        for profile in profiles:
            learned.add(profile, rule)
        tip = tips()[rule]
        return Teaching(tip.pictures, fill(_(tip.text)), partial(self._spot_of, rule), tip.pressed)

    def _spot_of(self, rule: str) -> FRect | None:
        return next((it.spot for it in self.tip_spots() if it.rule == rule), None)

    def advance(self, seconds: float) -> None:
        chosen = self.app.settings
        pace = _SPEEDS[chosen.speed] * (_SPEEDS[chosen.bot_speed] if self.table.bot_is_acting else 1)
        self.table.update(seconds * pace, self)
        if self.table.skipping:
            self._skip_ahead()

    def _skip_ahead(self) -> None:
        deadline = time.perf_counter() + _SKIPPING_SECONDS
        with self.app.mixer.hushed():
            while self.table.skipping and self.app.stack.top is self and time.perf_counter() < deadline:
                self.table.update(1, self)

    def throws(self, seat: int) -> bool:
        """Whether this seat's dice wait for it. If so the throw takes the place of any confirming click."""
        return self.app.settings.throw_dice and seat in self.table.people

    def roll(self, seat: int | None, dice: Sequence[Die]) -> Animation:
        """A person throws them over the table (see `Throw.draw`). Otherwise they tumble where the scene draws them."""
        if seat is not None and self.throws(seat):
            self.throw.lay_out(dice)
            yield from self.table.await_throw(seat, self.throw.still_waiting)
            yield from self.throw.tumble()
        else:
            self.app.mixer.play("dice")
            yield from together(*(die.tumble(self.clock) for die in dice))

    def listen(self) -> Animation:
        """Hold the game while something that is about to be taken away is being read aloud."""
        yield
        for _t in self.clock.span(_LONGEST_READING):
            if not self.app.narrator.speaking or self.table.hurried:
                return
            yield

    def turn_away(self, seat: Seat) -> None:
        self.complain([Icon("pad"), *whose_turn(seat)])

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Release):
            self.throw.let_go(self.app.to_stage(intent.at))
        elif isinstance(intent, Click) or intent in (Key.PRESS, Key.CONFIRM):
            self.throw.pick_up(self.app.to_stage(intent.at) if isinstance(intent, Click) else None)
            self.table.hurry()

    def play(self, *actions: Action) -> None:
        """Play a person's actions. A pass with nothing done is confirmed first: it may be the last player's click."""
        if (seat := self.decider) and wastes_the_turn(self.table.position, self.table.match.events, actions[0]):
            face, words = looks.face(seat), _("{name}, you have not done anything yet!").format(name=seat.name)
            ask_first(
                self.app, face, words, partial(self.play_unasked, *actions),
                yes=("skip", _("Skip")), no=(face, _("Keep playing")),
                pictures=[*(self.unspent() or [Icon(face)]), Icon("skip"), "?"],
                advised=self.is_hinted("done", "nap", "leave"),
            )  # fmt: skip
        else:
            self.play_unasked(*actions)

    def unspent(self) -> Row:
        """What a pass would throw away, in pictures."""
        return ()

    def is_hinted(self, *controls: str) -> bool:
        """Whether the hint advises this. If so a question must agree, or the two would send a child back and forth."""
        return self.hinter.hint is not None and not set(controls).isdisjoint(self.hinter.hint.controls())

    def play_unasked(self, *actions: Action) -> None:
        self._complaint = ()
        self.hinter.forget()
        self.table.play(actions)

    def ask_for_a_hint(self) -> None:
        self._complaint = ()
        self.hinter.switch(not self.hinter.on)
        self.app.mixer.play("hint" if self.hinter.on else None)

    def complain(self, row: Row) -> None:
        """Say why a click did nothing."""
        self._complaint, self._complained_at = row, self.age
        self.app.mixer.play("refusal")

    @property
    def guests_are_one(self) -> bool:
        """Whether the seats without a profile are taken for one person, who leads them all."""
        return False

    def hand_over(self, seat: int) -> Animation:
        """A new turn begins. People who share the mouse are told loudly whose it is."""
        self.app.controls.beware()
        persons = {self.table.seats[it].profile or (None if self.guests_are_one else it) for it in self.table.people}
        self.hinter.switch(self.hinter.on and len(persons) == 1)  # one person's hints are not the next's
        player = self._turn = self.table.seats[seat]
        if player.is_person or not self.table.people:
            self.table.relax()
        if player.is_person and len(self.table.people) > 1:
            yield from self.toast.show(whose_turn(player), looks.colour(player), 0.9)
        else:
            yield from self.clock.wait(0.3)

    def draw_prompt(self, ui: Ui, row: Row, area: FRect, aside: Row = ()) -> None:
        """What can be done now, or what is happening. The area should be `prompt_height` high.

        An `aside` is about what is pointed at. It takes the prompt's place, but is not read aloud as one.
        """
        since = self.age - self._complained_at
        refused = bool(self._complaint) and since < _COMPLAINT_SECONDS
        hinting = self.hinter.on and self.table.asking is not None
        if self.table.lingering is not None and (seat := self.decider):
            row = [Icon(looks.face(seat)), _("Nothing more to do"), Icon("tick")]
        elif self.throw.waiting and (seat := self.decider):
            row = [Icon(looks.face(seat)), _("Throw the dice!"), Icon("die")]
        teaching = not hinting and self.coach.teaching is not None and self.table.asking is not None
        row = self._complaint if refused else self.hinter.prompt if hinting else self.coach.prompt if teaching else row
        self._say(ui, row, refused)
        shake = 12 * wave(since, 0.12) * clamp(1 - since / 0.4) if refused and not ui.calm else 0
        if row and self.table.awaited is None and not refused and not self.replaying:
            row = [*row, Icon("speed-fast" if self.table.hurried else "skip")]  # a click anywhere hurries
        paper = RED if refused else _HINT_PAPER if hinting else _TIP_PAPER if teaching else CREAM
        if aside and not (refused or hinting or teaching):
            row = aside
        draw_strip(ui, row, area, paper, shake)
        self.coach.draw(ui) if teaching else self.hinter.point(ui)

    def _say(self, ui: Ui, prompt: Row, refused: bool) -> None:
        """A running commentary would never stop, so what merely happens is read only when asked for."""
        if seat := (self.throw.waiting and self._turn) or self.decider or self._turn:  # a defender throws out of turn
            news = self._turn is not None or len(self.table.people) > 1
            ui.say(whose_turn(seat), unprompted=news and not self.table.hurried)
        ui.say(prompt, unprompted=refused or (self.table.awaited is not None and not self.hinter.thinking))

    def read_square(self, describe: Callable[[], Iterable[str]]) -> None:
        """What to say of the square that is pointed at, which unlike a button has no words on it."""
        app = self.app
        if app.dispatcher.steered:
            lines = [*filter(None, describe())]
            words = with_parts(". ".join(line.rstrip(".") for line in lines), lines)
            app.narrator.notice_pointing(app.controls.hovered, words, at_once=app.controls.device != "mouse")

    def draw_corner(self, ui: Ui, actions: FRect) -> None:
        """`actions` is where a player's buttons would be, which a replay's controls take instead."""
        hint, log, notebook, _pause = corner_buttons(ui, 4)
        if not self.replaying:
            ask = None if self.table.asking is None else self.ask_for_a_hint
            ui.switch("hint", hint, ask, "hint", self.hinter.on, _("Give me a hint"), Key.HINT)
        ui.button("log", log, self.open_log, "log", tip=_("What has happened"))
        ui.button("notebook", notebook, self.open_notebook, "book", tip=_("Notebook"))
        draw_pause_button(ui, self.app)
        ui.controls.hurrying = self.table.awaited is None
        if isinstance(self.table, Replay):
            self.table.draw_controls(ui, actions, self.app.leave_replay)
        if warning := self._warning():
            row: Row = [Icon("warning"), warning]
            width, height = ui.row_room(row, Font.SMALL, ui.screen.width / 2)
            rect = place(ui.screen, width + 2 * Gap.WIDE, height + Gap.NORMAL, TOP).move(0, Button.NORMAL)
            ui.covers(rect)
            ui.panel(rect, ORANGE, Radius.SMALL, drop=4)
            ui.say(warning)
            ui.row(row, inset(rect, Gap.NORMAL, 0).move(0, -2), Font.SMALL)

    def draw_danger_button(self, ui: Ui, tip: str) -> None:
        if not self.replaying:
            rect = corner_buttons(ui, 5)[0]
            ui.switch("danger", rect, self._switch_danger, "danger", self.app.settings.danger, tip)

    def _switch_danger(self) -> None:
        self.app.change_setting("danger", not self.app.settings.danger)

    def _warning(self) -> str:
        autosave = self.table.autosave
        if autosave and autosave.problem:
            return _("This game cannot be saved: {cause}").format(cause=autosave.problem)
        if autosave and autosave.forked and self.table.match.decisions < self.table.forked_at + _NOTICE_DECISIONS:
            return _("This game is open twice, so this window saves a copy of its own")
        return ""

    def draw_move_on(self, ui: Ui, rect: FRect, icon: str, words: str) -> None:
        """The green Done button, while the table waits for it (see `Table.linger`)."""
        draw_turn_button(ui, "done", rect, self.table.move_on, icon, words, spent=True)
        ui.suggest("done")
        if self.hinter.on:
            draw_finger(ui, rect)

    def draw_undo(self, ui: Ui, rect: FRect) -> None:
        if not self.replaying:
            action = self._undo if self.table.can_undo else None
            ui.button("undo", rect, action, "undo", material=ORANGE, key=Key.UNDO, tip=_("Undo"))

    def _undo(self) -> None:
        self._complaint = ()
        self.table.undo(self)
        self.app.mixer.play("undo")
