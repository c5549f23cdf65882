"""The half of the mat's screen that plays events back: the deal, walks, tiles and rumours."""

from pygame import FRect

from game.caverns import events
from game.caverns.mat import WALL
from game.caverns.setup import Pile
from game.caverns.traits.index import traits_of
from game.caverns.traits.shapes import OwnerKind
from game.core import Event
from scenes.caverns import landmarks, mat_layout, panels, signs
from scenes.caverns.mat import MatView
from scenes.caverns.opening import Opening
from scenes.caverns.party import Party
from scenes.caverns.rumours import RumourView
from scenes.caverns.scene import CavernsScene
from scenes.caverns.shown import note
from scenes.caverns.traces import traces_of
from scenes.parts.dice import Die, numbered_die
from scenes.shell.app import App
from scenes.ui.input import Point
from scenes.ui.layout import around
from scenes.ui.theme import IconSize
from scenes.ui.tween import Animation, arch, between
from scenes.ui.widgets import Icon, Ui
from sprites.cache import size_of
from sprites.palette import GREEN, RED

HOP_SECONDS = 0.24
_OPENING_SECONDS = 1.0  # for which the deal lies there, if nobody has a die to throw
_BETWEEN_TURNS = (events.TurnBegan, events.MonsterStrolled, events.RumourHeard, events.RumourFaded)


class MatPlayback(CavernsScene):
    place = "mat"

    def __init__(self, app: App, party: Party) -> None:
        super().__init__(app, party)
        self._window: tuple[object, ...] = ()  # what `_places` were worked out for
        self._places: dict[str, FRect] = {}
        self.view = MatView(party, self.figures, mat_layout.lay_out(app.ui, party.setup, self.replaying)["mat"])
        self.view.traces = traces_of(self.table.shown_events())
        self.opening = Opening(self.clock)
        self.rumours = RumourView(self.clock)
        self.hop = HOP_SECONDS
        self.speed_die: Die | None = None
        self.rolled = 0
        turn = [it for it in self.table.shown_events() if isinstance(it, events.TurnBegan | events.SpeedRolled)]
        if turn and isinstance(turn[-1], events.SpeedRolled):
            self._show_speed(turn[-1])

    @property
    def busy(self) -> bool:
        return super().busy or self.rumours.active

    def places(self, ui: Ui) -> dict[str, FRect]:
        if (window := (ui.size, ui.zoom)) != self._window:
            self._window, self._places = window, mat_layout.lay_out(ui, self.party.setup, self.replaying)
            self.view.move_to(self._places["mat"])
            self._places |= {f"square-{square}": self.view.layout.cell(square) for square in self.view.mat.squares}
        return self._places

    def pile_spot(self, pile: Pile) -> Point:
        return panels.pile_place(self.where("piles"), pile).center

    def note(self, event: Event) -> None:
        super().note(event)
        if isinstance(event, events.Stepped | events.SymbolBegan | events.OptionTaken | events.RumourFound):
            self.view.traces = traces_of(self.table.shown_events())

    def animate(self, event: Event) -> Animation:
        if isinstance(event, _BETWEEN_TURNS) and self._cut_short():
            yield from self.table.linger(self.shown.seat)
        yield from super().animate(event)

    def _cut_short(self) -> bool:
        """Whether the turn before this event is over with no word from its player. A lone cat passes it to nobody."""
        marks = (*_BETWEEN_TURNS, events.Napped, events.ShopClosed)
        latest = next((it for it in reversed(self.table.shown_events()[:-1]) if isinstance(it, marks)), None)
        return isinstance(latest, events.TurnBegan) and self.party.setup.seats > 1

    def perform(self, event: Event) -> Animation | None:
        match event:
            case events.BossShown():
                return self._deal(event)
            case events.RumourHeard():
                return self._hear(event)
            case events.RumourFaded():
                return self._fade(event)
            case events.RumourFound():
                return self._find(event)
            case events.KnacksOffered():
                self.dealer.clear("events")
            case events.TurnBegan():
                self.note(event)
                self.speed_die, self.rolled, self.hop = None, 0, HOP_SECONDS
                if self.party.setup.seats > 1 or not self.throws(event.seat):
                    self.dealer.clear("events")
                return self.hand_over(event.seat)
            case events.SpeedRolled():
                return self._roll_speed(event)
            case events.Stepped():
                return self._step(event)
            case events.Napped():
                return self._nap(event)
            case events.TileTurned() | events.WallRefused():
                return self._turn_tile(event)
            case events.DoorPlaced():
                self.note(event)
                self.effects.burst(self.view.layout.cell(event.square).center, "effects/sparkle")
                return self.clock.wait(0.6)
            case events.MonsterStrolled():
                return self._stroll(event)
        return None

    def _deal(self, event: events.BossShown) -> Animation:
        """The omen and the packs lie on the table with the boss, so their own events show nothing more."""
        self.note(event)
        if self.party.setup.stacked:
            yield from self.clock.wait(0.4)
            return
        dealt = self.shown.copy()
        for later in self.table.match.events:
            if isinstance(later, events.OmenShown | events.PacksDealt):
                note(dealt, later)
        yield from self.opening.deal(dealt)

    def flash_owner(self, seat: int, kind: OwnerKind, name: str) -> None:
        if self.opening.dungeon is None:  # or the omen lies there, large, and has no place beside the mat yet
            super().flash_owner(seat, kind, name)

    def _put_the_deal_away(self) -> None:
        if self.opening.dungeon is None:
            return
        for n, (picture, home, spot) in enumerate(self.opening.put_away(self.where("dealt"))):
            scale = IconSize.LARGE / size_of(picture)[1]
            self.effects.fly(picture, spot.center, self.where(home).center, 0.35 + 0.06 * n, scale)
        for rumour in self.shown.rumours:  # the cards hid it
            self._announce_rumour(rumour.square)

    def _hear(self, event: events.RumourHeard) -> Animation:
        self.dealer.clear("events")
        self.note(event)
        if self.opening.dungeon is None:
            self._announce_rumour(event.square)
            yield from self.clock.wait(0.3)

    def _announce_rumour(self, square: int) -> None:
        cell = self.view.layout.cell(square)
        self.app.mixer.play("peek")
        self.rumours.arrive(square)
        self.effects.burst(cell.center, "effects/sparkle", 10, 1.3 * cell.height)

    def _fade(self, event: events.RumourFaded) -> Animation:
        self.note(event)
        if place := landmarks.place_on(self.party.setup, event.tile):
            self.rumours.fade(event.square, place)
        cell = self.view.layout.cell(event.square)
        self.effects.burst(cell.center, "effects/puff", 5, cell.width / 2)
        return self.clock.wait(0.2)

    def _find(self, event: events.RumourFound) -> Animation:
        """The place springs up over the cat, and its prize flies out of it."""
        self.note(event)
        if (place := landmarks.place_on(self.party.setup, event.tile)) is None:
            return
        cell = self.view.layout.cell(event.square)
        stage = around(cell.midtop, 2 * cell.height, 2 * cell.height).move(0, -0.8 * cell.height)
        stage = stage if self.app.ui.bounds.contains(stage) else stage.move_to(midtop=cell.midbottom)
        self.flash(f"places/{place.id}", stage.center, stage.height, 1.0)
        if place.guarded:
            yield from self.figures[event.seat].flinch(self.clock, 0.5)
            return
        self.effects.burst(stage.center, "effects/star", 9, stage.height)
        covered_next = isinstance(self.table.next_event, events.KnacksOffered)
        yield from self.figures[event.seat].cheer(self.clock, 2 if covered_next else 1)

    def _show_speed(self, event: events.SpeedRolled) -> Die:
        self.speed_die, self.rolled = numbered_die(event.sides, event.value, self.party.dice(event.seat)), event.steps
        return self.speed_die

    def _roll_speed(self, event: events.SpeedRolled) -> Animation:
        die, self.rolled = self._show_speed(event), 0
        self.caption = [self.party.icon(event.seat), Icon("speed"), "?"]
        if self.opening.dungeon and not self.throws(event.seat):
            yield from self.clock.wait(_OPENING_SECONDS)
            self._put_the_deal_away()
        yield from self.roll(event.seat, [die])
        self._put_the_deal_away()
        self.dealer.clear("events")
        self.rolled = event.steps
        self.note(event)
        if event.bonus:
            self.effects.say(
                signs.signed(event.bonus), self.where("speed").center, (GREEN if event.bonus > 0 else RED).light
            )
            cat, holders = self.shown.cats[event.seat], traits_of(self.shown).modifiers["speed"]
            allies = (held for ally in cat.companions + cat.knacks for held in holders.cards.get(ally, ()))
            for owner, _trait in (*holders.table, *allies):  # the bonus of its class is no news
                self.flash_owner(event.seat, *owner)
        yield from self.clock.wait(0.2)

    def _step(self, event: events.Stepped) -> Animation:
        figure, caption = self.figures[event.seat], self.caption
        self.note(event)
        if self.shown.symbols:
            self.caption = caption  # what was found matters more than the step onto it
        if event.through_door:
            yield from figure.vanish(self.clock)
            self.view.arrange()
            figure.opacity = 1
            self.effects.pop("effects/puff", figure.at, self.view.layout.scale / 2)
        else:
            start = figure.at
            self.view.arrange()
            end, figure.at = figure.at, start
            yield from figure.hop(self.clock, end, self.hop)
        self.view.arrange()

    def _nap(self, event: events.Napped) -> Animation:
        self.note(event)
        self.figures[event.seat].pose = "nap"
        if place := landmarks.place_for(self.shown, "nap"):
            self.flash_owner(event.seat, "place", place.id)
        yield from self.clock.wait(0.9)
        self.figures[event.seat].pose = "idle"

    def _turn_tile(self, event: events.TileTurned | events.WallRefused) -> Animation:
        view, square, pile = self.view, event.square, self.party.setup.mat.pile_of(event.square)
        tile, middle = event.tile if isinstance(event, events.TileTurned) else WALL, view.layout.cell(square).center
        if square not in self.shown.face_down:
            self.effects.fly(f"floors/{pile}-back", self.pile_spot(pile), middle, 0.25, view.layout.scale)
            yield from self.clock.wait(0.25)
        for t in self.clock.span(0.35):
            view.turning = square, tile, t
            yield
        self.note(event)
        yield from self.clock.wait(0.4 if isinstance(event, events.TileTurned) else 1.0)
        view.turning, view.fresh = None, square
        self.effects.burst(middle, "effects/puff", 6, view.layout.cell(square).width / 2)

    def _stroll(self, event: events.MonsterStrolled) -> Animation:
        """All the wanderers go at once, however many there are."""
        self.dealer.clear("events")
        self.note(event)
        if isinstance(self.table.next_event, events.MonsterStrolled):
            return
        starts = self.view.monsters
        self.view.arrange()
        ends = dict(self.view.monsters)
        for t in self.clock.span(0.45):
            for monster, end in ends.items():
                x, y = between(starts.get(monster, end).center, end.center, t)
                self.view.monsters[monster] = around((x, y - end.height / 5 * arch(t)), *end.size)
            yield
        self.view.arrange()
