"""The events that look alike on every screen of the caverns: dealt cards, and every change of a number."""

from abc import abstractmethod
from functools import partial

from pygame import FRect

from game.caverns import events
from game.caverns.dungeon import Dungeon
from game.caverns.position import CavernsPosition
from game.caverns.setup import Pile
from game.caverns.traits.shapes import OwnerKind
from game.core import Event
from game.language import _
from scenes.caverns import cat_cards, narration, signs
from scenes.caverns.belongings import held_by
from scenes.caverns.cards import BACKS, SIZE, Dealer
from scenes.caverns.party import Party
from scenes.caverns.pickup import Pickup
from scenes.caverns.sounds import sound_of
from scenes.parts.celebration import Celebration, Moment
from scenes.parts.figure import Figure
from scenes.shell.app import App
from scenes.table.scene import TableScene
from scenes.ui.input import Click, Intent, Key, Point
from scenes.ui.layout import REST, TOP, TOP_RIGHT, around, columns, inset, place
from scenes.ui.theme import Button, Gap, IconSize
from scenes.ui.tween import Animation
from scenes.ui.widgets import Icon, Row, Ui
from sprites.cache import size_of
from sprites.palette import BLUE, GREEN, PURPLE, RED

_HASTE = 2.2


class CavernsPlayback(TableScene[CavernsPosition]):
    def __init__(self, app: App, party: Party) -> None:
        super().__init__(app, party.table)
        self.party = party
        self.dealer = Dealer(party.setup, self.clock, partial(self.where, "dealt"))
        self.celebration = Celebration(self.clock, app.mixer)
        self.pickup = Pickup(party.table)
        self.figures: dict[int, Figure] = {}
        self.caption: Row = ()
        self.cause: Point | None = None  # where the next counter comes from, if something has just flashed

    @abstractmethod
    def perform(self, event: Event) -> Animation | None:
        """This screen's own way of showing an event, if it has one."""

    def places(self, ui: Ui) -> dict[str, FRect]:
        """Where things are in this window, by name. Each screen adds its own, and moves these as it needs."""
        cats, rest = columns(ui.screen, cat_cards.WIDTH, REST)
        status = place(rest, cat_cards.WIDTH, 2 * Button.SMALL, TOP_RIGHT)
        dealt = place(inset(ui.screen, cats.width, Button.LARGE), rest.width, 0.84 * SIZE[1], TOP)
        return {"cats": cats, "dealt": dealt, "tokens": status, "candles": status, "piles": status}

    def where(self, name: str, seat: int | None = None) -> FRect:
        """One of the `places`, a control, a "cat" card or a part of it (see `parts_of`), or else the whole screen."""
        ui = self.app.ui
        if found := self.places(ui).get(name):
            return found
        card = self._cat_cards(ui)[self.shown.seat if seat is None else seat]
        if found := {"cat": card, **cat_cards.parts_of(card)}.get(name):
            return found
        return ui.controls.all[name].rect if name in ui.controls.all else ui.screen

    def _cat_cards(self, ui: Ui) -> list[FRect]:
        held = [len(held_by(cat)) for cat in self.shown.cats]
        return cat_cards.lay_out(self.places(ui)["cats"], held, self.shown.seat)

    def home_of(self, seat: int, card: str) -> FRect:
        return cat_cards.home_of(self.where("cat", seat), self.shown.cats[seat], card)

    @property
    def centre(self) -> Point:
        return self.where("dealt").center

    @property
    def shown(self) -> Dungeon:
        return self.party.shown

    @property
    def _haste(self) -> float:
        """Whoever has switched thrown dice off is in a hurry, and has nothing to press between the animations."""
        hurried = not self.app.settings.throw_dice and self.shown.seat in self.table.people
        return _HASTE if hurried and self.shown.lair is None else 1

    def advance(self, seconds: float) -> None:
        super().advance(seconds * self._haste)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Click) or intent in (Key.PRESS, Key.CONFIRM):
            self.pickup.take()
        super().handle(intent)

    def animate(self, event: Event) -> Animation:
        self.app.mixer.play(sound_of(event))
        yield from self.perform(event) or self._perform_anywhere(event)
        if not isinstance(event, events.TraitFired | events.RumourFound):
            self.cause = None

    def note(self, event: Event) -> None:
        self.party.note(event)
        self.caption = narration.line(event, self.party) or self.caption

    def pile_spot(self, pile: Pile) -> Point:
        return self.where("piles").center

    def _spot(self, seat: int, what: str) -> Point:
        return self.where(what, seat).center

    def _above(self, seat: int) -> Point:
        figure = self.figures.get(seat)
        return (figure.at[0], figure.at[1] - IconSize.LARGE) if figure else self.centre

    def _send(self, picture: str, start: Point, end: Point, scale: float = 0.6, seconds: float = 0.35) -> Animation:
        self.effects.fly(picture, start, end, seconds, scale)
        yield from self.clock.wait(seconds)

    def _count(self, event: Event, icon: str, change: int, source: Point, spot: Point, good: bool) -> Animation:
        """A counter flies to its place, or is seen to leave it."""
        self.caption = narration.line(event, self.party)
        if change > 0:
            for n in range(change):
                arc = IconSize.LARGE * (1 - n % 3)
                self.effects.fly(f"icons/{icon}", self.cause or source, spot, 0.4 + 0.05 * n, 0.6, arc)
        else:
            self.effects.pop(f"icons/{icon}", spot, 0.6, 0.6, IconSize.NORMAL)
        self.note(event)
        self.effects.say(signs.signed(change), spot, GREEN.light if good else RED.light)
        yield from self._dwell(0.2, 0.7)

    def _dwell(self, own: float, watched: float) -> Animation:
        """People know what they have just done, and want to go on. A bot's doings take longer to follow."""
        return self.clock.wait(own if self.shown.seat in self.table.people else watched)

    def _level_up(self, event: events.XpGained) -> Animation:
        party, seat, words = self.party, event.seat, self.caption
        if self.throws(seat):
            self.caption = [party.icon(seat), _("A new level! Take it!"), Icon("level")]
            yield from self.pickup.wait(seat, "level")
            self.caption = words
        theirs = seat in self.table.people
        moment = Moment((party.posters(seat),), words, party.team(seat), "level", "level-up", 2.2 if theirs else 1.4)
        if theirs:
            self.table.relax()
        yield from self.celebration.show(moment)

    def _draw_card(self, event: events.CardDrawn) -> Animation:
        """Whoever throws their own dice turns their own cards too, or the first of several."""
        self.dealer.clear("events")
        first = self.dealer.latest is None
        yield from self.dealer.deal(event.pile, event.card, self.cause or self.pile_spot(event.pile))
        if first and self.throws(event.seat):
            caption = self.caption
            self.caption = [self.party.icon(event.seat), _("Turn the card over!"), Icon(BACKS[event.pile])]
            yield from self.pickup.wait(event.seat)
            self.caption = caption
        self.app.mixer.play("card")
        yield from self.dealer.turn()
        self.note(event)
        self.reveal_treasure(event)
        if not isinstance(self.table.next_event, events.CardDrawn):
            yield from self.clock.wait(0.7 if event.pile == "monsters" else 1.1 * self._haste)  # to be read
            yield from self.listen()

    def reveal_treasure(self, event: events.CardDrawn) -> None:
        """Of the card that has just been turned, if it is one."""
        if event.pile == "treasures" and (card := self.dealer.latest):
            self.app.mixer.play("fanfare")
            self.effects.burst(card.center, "icons/treasure", 7, 0.9 * card.height)
            self.effects.burst(card.center, "effects/sparkle", 12, 0.7 * card.height)

    def flash(self, picture: str, at: Point, height: float = IconSize.HUGE * 0.8, seconds: float = 0.8) -> None:
        """Show what has just had an effect. It takes no time."""
        at = around(at, height, height + 2 * Gap.NORMAL).clamp(self.app.ui.bounds).center
        for name, share in (("effects/card-rays", 1.8), (picture, 1)):
            self.effects.pop(name, at, share * height / size_of(name)[1], seconds, Gap.NORMAL)
        self.cause = at

    def flash_owner(self, seat: int, kind: OwnerKind, name: str) -> None:
        """Where it is shown, or over its cat on a screen that does not show it."""
        party, places = self.party, self.places(self.app.ui)
        if name in party.setup.cards and kind == party.setup.cards[name].type:
            self.flash(signs.picture_of(party.setup, name), self.home_of(seat, name).center)
        elif kind == "class":
            self.flash(party.painted(seat, f"faces/{party.figure_id(seat)}"), self._spot(seat, "face"))
        elif kind in ("omen", "place"):
            self.flash(f"{kind}s/{name}", places[kind].center if kind in places else self._above(seat))

    def _learn(self, event: events.KnackLearned) -> Animation:
        self.note(event)
        picture, home = signs.picture_of(self.party.setup, event.knack), self.home_of(event.seat, event.knack).center
        yield from self._send(picture, self.centre, home, 1)
        self.flash(picture, home)
        yield from self.clock.wait(0.1 if event.seat in self.table.people else 0.6)

    def _crack(self, event: events.BossCracked) -> Animation:
        home = self.places(self.app.ui).get("boss", self.where("tokens")).center
        self.caption = narration.line(event, self.party)
        yield from self._send("icons/crack", self.cause or self.centre, home, 1)
        self.note(event)
        self.flash(f"fight/plate-{event.stat}-{min(2, event.cracks)}", home, IconSize.HUGE, 1.2)
        self.effects.say(signs.signed(-self.party.setup.numbers.crack), home, GREEN.light)
        yield from self._dwell(0.2, 0.5)

    def _perform_anywhere(self, event: Event) -> Animation:
        match event:
            case events.TraitFired(seat, kind, name):
                self.flash_owner(seat, kind, name)
            case events.CardRested(seat, card, 0):
                self.note(event)
                self.flash(signs.picture_of(self.party.setup, card), self.home_of(seat, card).center)
            case events.KnackLearned():
                yield from self._learn(event)
            case events.BossCracked():
                yield from self._crack(event)
            case events.StressChanged(seat=seat, change=change):
                yield from self._count(
                    event, "stress", change, self._above(seat), self._spot(seat, "stress"), change < 0
                )
            case events.FishChanged(seat=seat, change=change):
                yield from self._count(event, "fish", change, self.centre, self._spot(seat, "fish"), change > 0)
            case events.XpGained(seat=seat, change=change):
                yield from self._count(event, "xp", change, self._above(seat), self._spot(seat, "xp"), True)
                if event.levelled_up:
                    yield from self._level_up(event)
            case events.CandlesChanged(change=change):
                yield from self._count(event, "candle", change, self.centre, self.where("candles").center, change > 0)
                yield from self.clock.wait(0.2)
            case events.TokensChanged(change=change):
                yield from self._count(event, "token", change, self.centre, self.where("tokens").center, change < 0)
                yield from self._dwell(0.2, 0.5)
            case events.MeltedDown(seat):
                yield from self._announce(event, seat, "dizzy")
            case events.CardDrawn():
                yield from self._draw_card(event)
            case events.OptionTaken(card=card):
                self.note(event)
                yield from self._dwell(0.1, 0.9)
                if event.seat not in self.table.people:  # a person's stays to be read
                    self.dealer.take(card)
            case events.CardGained(seat, card):
                self.caption, start = narration.line(event, self.party), self.dealer.take(card) or self.centre
                yield from self._send(signs.picture_of(self.party.setup, card), start, self._spot(seat, "cards"))
                self.note(event)
                self.effects.burst(self._spot(seat, "cards"), "effects/sparkle", 5, IconSize.NORMAL)
            case events.CardLost(seat, card, cause):
                self.note(event)
                picture, taken = signs.picture_of(self.party.setup, card), cause in ("swallowed", "dropped", "broken")
                end = self.where("tokens").center if cause == "swallowed" else self.centre
                yield from self._send(picture, self._spot(seat, "cards"), end, seconds=0.8 if taken else 0.35)
            case events.TradeClosed(result="agreed" | "declined") | events.Voted() | events.GameEnded():
                self.note(event)
                yield from self.toast.show(self.caption, BLUE, 1.8 if isinstance(event, events.GameEnded) else 1.0)
            case events.TradeProposed() | events.ShopOpened() | events.WayChosen() | events.Reshuffled():
                self.note(event)
                yield from self._dwell(0.3, 1.1)
            case _:
                self.note(event)

    def _announce(self, event: Event, seat: int, pose: str) -> Animation:
        figure = self.figures.get(seat)
        if figure:
            figure.pose = pose
        yield from self.toast.show(narration.line(event, self.party), PURPLE, 1.2)
        self.note(event)
        if figure:
            figure.pose = "idle"
