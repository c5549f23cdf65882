"""What the mat, the fight and the boss phase share: passing from one to the next, hints, and the player mats."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar

from game.bots.caverns.advice import Advice, advise
from game.caverns import events, symbol_order
from game.caverns.actions import Give, Resolve
from game.caverns.dungeon import Dungeon
from game.core import Action, Event
from scenes.caverns import advice, cat_cards, lessons, narration, restart, signs
from scenes.caverns.choices import Choice
from scenes.caverns.forecast import Forecast
from scenes.caverns.notebook import CavernsNotebookScene
from scenes.caverns.party import Party, Place
from scenes.caverns.playback import CavernsPlayback
from scenes.caverns.run_cards import draw_challenge_badge, draw_dungeon_card
from scenes.parts.question import Answer
from scenes.shell.app import App
from scenes.table.coach import Teaching
from scenes.table.fallback import checked
from scenes.table.hint import Hint, Pondering, worth_a_try
from scenes.table.log import LogScene
from scenes.ui.layout import REST, TOP_RIGHT, inset, place, rows
from scenes.ui.theme import Button, Gap, IconSize
from scenes.ui.tween import Animation
from scenes.ui.widgets import Ui
from sprites.bank import Tune

_SCENE_CHANGES: dict[type, Place] = {
    events.FightBegan: "fight",
    events.BossAppeared: "boss",
    events.TurnBegan: "mat",
    events.SymbolBegan: "mat",
    events.MonsterStrolled: "mat",
    events.RumourHeard: "mat",
    events.RumourFaded: "mat",
    events.KnacksOffered: "mat",
}


def place_of(dungeon: Dungeon) -> Place:
    """Which screen a position at rest belongs on."""
    if dungeon.lair is not None:
        return "boss"
    return "fight" if dungeon.fight or dungeon.phase == "share" else "mat"


class CavernsScene(CavernsPlayback):
    tune: Tune = "caverns"
    place: ClassVar[Place]

    def __init__(self, app: App, party: Party) -> None:
        super().__init__(app, party)
        self.forecast = Forecast()
        self.rested_at = 0.0  # the scene's age when the table last came to rest
        self._successor: CavernsScene | None = None  # the screen that has replaced this one

    @abstractmethod
    def rest(self) -> None:
        """Arrange the screen for the shown position, which is now the true one."""

    @property
    def phase(self) -> str | None:
        """What a person is being asked, if anything."""
        return self.shown.phase if self.table.asking is not None else None

    @property
    def busy(self) -> bool:
        dealing = self.phase == "knack" and self.age - self.rested_at < 2
        return super().busy or self.forecast.thinking or dealing

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.forecast.think()

    def catch_up(self) -> None:
        self.party.show(self.table.position.view(None).known.dungeon)
        place = place_of(self.shown)
        scene = self if place == self.place else self._go_to(place)
        scene.dealer.lay(*(("events", (self.shown.event,)) if self.shown.event else ("loot", self.shown.spoils)))
        scene.rested_at = scene.age
        scene.forecast.begin(self.shown, self.shown.to_act in self.table.people)
        scene.rest()

    def _go_to(self, place: Place) -> "CavernsScene":
        scene = self.party.go_to(self.party, place)
        assert isinstance(scene, CavernsScene)
        scene.hinter.switch(self.hinter.on)
        self._successor = scene
        return scene

    def obvious_action(self) -> Action | None:
        legal = self.table.position.legal_actions()
        shown = self.shown
        if shown.phase == "door" and not shown.unfilled:
            return legal[0]  # nobody will walk again
        if shown.phase == "symbol" and not (self.lesson() or symbol_order.is_a_choice(shown)):
            return Resolve(symbol_order.usual(shown))
        waits = shown.phase in ("shop", "offer", "option")  # a shop or a card is worth a look even with no fish
        return legal[0] if len(legal) == 1 and not waits else None

    def ponder(self) -> Pondering:
        position = self.table.position
        advised = yield from advise(position.view(position.to_act), self.table.match.bot_luck())
        checked(position, advised.actions[0], "the hint")
        return self.hint_of(advised)

    def ponder_simply(self) -> Pondering:
        action = yield from self.table.consult("normal", self)
        return replace(self.hint_of(Advice((action,), "only-choice")), reason=worth_a_try())

    def hint_of(self, advised: Advice) -> Hint:
        return Hint(advice.reason_of(advised, self.party), partial(advice.controls_for, advised.actions[0], self.shown))

    def animate(self, event: Event) -> Animation:
        if self._successor:  # until the end of the frame, the table still hands its events to this screen
            yield from self._successor.animate(event)
            return
        place = _SCENE_CHANGES.get(type(event), self.place)
        if place != self.place:
            yield from self.clock.wait(0.3)
            yield from self._go_to(place).animate(event)
            return
        yield from super().animate(event)
        if isinstance(event, events.GameEnded):
            self.party.end()

    def lesson(self) -> Teaching | None:
        lesson = lessons.due(self.table.shown_events(), self.shown.phase) if self.party.setup.stacked else None
        return lessons.teaching_of(lesson, self.where) if lesson else None

    @property
    def skip_lessons(self) -> Callable[[], None] | None:
        return self.party.skip_guide if self.party.setup.stacked and not self.replaying else None

    def ways_to_stop(self) -> Sequence[Answer]:
        return restart.ways_to_stop(self.app, self.party)

    def open_notebook(self) -> None:
        self.app.stack.push(CavernsNotebookScene(self.app, self.party.setup))

    def open_log(self) -> None:
        history = self.table.shown_events()
        while history and isinstance(history[-1], events.HandLent):  # it tells of a die that has yet to be thrown
            history.pop()
        self.app.stack.push(LogScene(self.app, narration.log_lines(history, self.party), narration.tallies(history)))

    def draw_player_mats(self, ui: Ui) -> None:
        active = self.shown.seat if self.table.asking is None else self.table.asking
        cards = self._cat_cards(ui)
        for seat, rect in enumerate(cards):
            cat_cards.draw_card(ui, self.party, seat, rect, seat == active)
        area, setup = self.places(ui)["cats"], self.party.setup
        if area.width > area.height:
            draw_challenge_badge(ui, cards[-1].move(Button.SMALL, 0).midright, setup)
        elif setup.seats > 1:
            draw_challenge_badge(ui, cards[-1].move(0, Gap.SECTION).midbottom, setup)
        else:
            draw_dungeon_card(ui, rows(area, cards[0].height, REST)[1], setup, self.table.match.seed)

    def draw_overlays(self, ui: Ui) -> None:
        """Last of all: whatever passes over the table."""
        for seat, rect in enumerate(self._cat_cards(ui)):
            cat_cards.draw_the_rest(ui, self.party, seat, rect)
        self.effects.draw(ui)
        self.toast.centre = self.centre[0]
        self.toast.draw(ui)
        if self.pickup.waiting:
            self.pickup.draw(ui, self.dealer.face_down or self.where(self.pickup.at))
        self.celebration.draw(ui)

    def draw_beside_pause(self, ui: Ui) -> None:
        area = place(inset(ui.screen, Gap.WIDE, IconSize.HUGE), 1.4 * cat_cards.WIDTH, ui.screen.height, TOP_RIGHT)
        draw_dungeon_card(ui, area, self.party.setup, self.table.match.seed)

    def share_choices(self) -> list[Choice]:
        party, card = self.party, self.shown.spoils[0]
        return [
            Choice(f"give-{it.seat}", [signs.picture_of(party.setup, card), "arrow", party.face(it.seat)],
                   party.name(it.seat), (), partial(self.play, it))
            for it in self.table.position.legal_actions()
            if isinstance(it, Give)
        ]  # fmt: skip
