"""The animation of each event. The shown adventure is updated at the moment when the event is seen to happen."""

from collections.abc import Callable

from game.core import Event
from game.island import events
from game.island.die import shows
from game.island.goals import RACES
from game.island.pieces import hero_of, is_hero, owner
from game.island.position import IslandPosition
from game.island.puzzle import Puzzle
from game.language import _
from maps.island.spells import look_of
from scenes.island import moments, narration, strike
from scenes.island.field import Field
from scenes.island.followers import Followers
from scenes.island.panels import FirstRoll
from scenes.island.party import Party
from scenes.island.sounds import outcome_of
from scenes.island.tray import Roll, Tray, symbol_die
from scenes.table.scene import TableScene
from scenes.ui.input import Point
from scenes.ui.layout import point_in
from scenes.ui.tween import Animation, between, together, wave
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import BLUE, GOLD, GREEN, PURPLE, RED

_RISE = 18  # how far a sign floats up


class Playback:
    def __init__(self, scene: TableScene[IslandPosition], field: Field, tray: Tray) -> None:
        self.first_roll: FirstRoll | None = None
        self.first: int | None = None
        self.caption: Row = ()
        self.party = Party(scene)
        self._field = field
        self._tray = tray
        self._followers = Followers(field)
        self._table = scene.table
        self._clock = scene.clock
        self._effects = scene.effects
        self._toast = scene.toast
        self._mixer = scene.app.mixer
        self._ways: dict[type, Callable[..., Animation]] = {
            events.AdventureBegan: self._began,
            events.RolledForFirst: self._rolled_for_first,
            events.FirstChosen: self._first_chosen,
            events.Placed: self._placed,
            events.RoundBegan: self._round_began,
            events.Stepped: self._stepped,
            events.LockRolled: self._lock_rolled,
            events.DodgeRolled: self._dodge_rolled,
            events.Locked: self._locked,
            events.Caught: self._caught,
            events.PickedUp: self._picked_up,
            events.CagePunched: self._cage_punched,
            events.Looked: self._looked,
            events.Freed: self._freed,
            events.Attacked: self._attacked,
            events.KnockedOut: self._knocked_out,
            events.Left: self._left,
            events.Bought: self._bought,
            events.Erupted: self._erupted,
            events.KamasGiven: self._kamas_given,
            events.Finished: self._finished,
            events.AdventureEnded: self._ended,
        }

    def animate(self, event: Event) -> Animation:
        if isinstance(event, events.TurnBegan):
            self._tray.clear()  # or the last player's dice would pass for this one's
        if way := self._ways.get(type(event)):
            yield from way(event)
        else:
            self._note(event)

    def update(self, seconds: float) -> None:
        self._followers.update(seconds)

    def draw(self, ui: Ui) -> None:
        self.party.draw(ui)

    def _note(self, event: Event) -> None:
        self._field.note(event)
        self.caption = narration.line(event, self._field.roster, self._field.stage)

    def _chest_high(self, piece: int) -> Point:
        return between(self._field.figures[piece].at, self._field.head(piece), 0.4)

    def _over(self, square: int) -> Point:
        """The middle of what stands on a square."""
        return point_in(self._field.layout.cell(square), (0.5, 0.25))

    def _began(self, event: events.AdventureBegan) -> Animation:
        self._note(event)
        yield from self._clock.wait(0.7)

    def _rolled_for_first(self, event: events.RolledForFirst) -> Animation:
        again = self.first_roll is not None
        self.caption = [Icon("die"), _("Roll again!") if again else _("Who goes first?")]
        dice = self._field.roster.dice
        if not again:  # wait for the screen transition to end before the dice roll
            self.first_roll = FirstRoll()
            yield from self._clock.wait(0.5)
        self.first_roll = FirstRoll([(hero_of(seat), symbol_die(face, seat, dice(seat))) for seat, face in event.faces])
        yield from together(*(die.tumble(self._clock, 0.55 if again else 0.85) for _piece, die in self.first_roll.dice))
        yield from self._clock.wait(0.6 if any(face == "dofus" for _seat, face in event.faces) else 0.25)

    def _first_chosen(self, event: events.FirstChosen) -> Animation:
        self._note(event)
        self.first = event.seat
        yield from self._clock.wait(1.1)
        self.first_roll = None

    def _placed(self, event: events.Placed) -> Animation:
        dealt = self._field.shown.phase != "place"
        self._note(event)
        figure = self._field.figures[event.piece] = self._field.new_figure(event.piece, event.square)
        yield from figure.drop_in(self._clock, 0.1 if dealt else 0.28)

    def _round_began(self, event: events.RoundBegan) -> Animation:
        self._note(event)
        stage = self._field.stage
        if event.rounds_left is not None and 1 <= event.rounds_left <= stage.numbers.warning_rounds:
            paper = GREEN if stage.goal == "raid" else RED  # there, the limit is a win
            yield from self._toast.show(narration.countdown(event.rounds_left, stage.goal), paper, 1.5)

    def _stepped(self, event: events.Stepped) -> Animation:
        self._note(event)
        figure = self._field.figures[event.piece]
        yield from figure.hop(self._clock, self._field.layout.feet(event.square))
        figure.at = self._field.layout.feet(event.square)  # the window may have changed meanwhile

    def _lock_rolled(self, event: events.LockRolled) -> Animation:
        locker, roster = self._field.figures[event.locker], self._field.roster
        self._tray.clear()
        self.caption = [roster.icon(event.locker), _("{name} tries to lock…").format(name=roster.name(event.locker))]
        yield from locker.lunge(self._clock, self._field.figures[event.mover].at, 0.2)
        yield from together(self._tray.roll(Roll(event.locker, event.face, "lock")), locker.recover(self._clock))
        self._note(event)
        locks = shows(event.face, "lock")
        self._tray.verdict = [Icon("lock", grey=not locks), _("Lock!") if locks else _("No lock")]
        if locks:
            self._effects.pop("icons/lock", self._field.head(event.locker), 0.9, 0.9, _RISE)
        yield from self._clock.wait(0.25)

    def _dodge_rolled(self, event: events.DodgeRolled) -> Animation:
        yield from self._tray.roll(Roll(event.mover, event.face, "dodge"))
        self._note(event)
        dodges = shows(event.face, "dodge")
        self._mixer.play(outcome_of(event))
        self._tray.verdict = [Icon("dodge"), _("Dodged!")] if dodges else [Icon("lock"), _("Locked!")]
        if dodges:
            self._effects.say(_("Dodged!"), self._field.head(event.mover), GREEN.light)
            yield from self._clock.wait(0.3)

    def _locked(self, event: events.Locked) -> Animation:
        self._note(event)
        figure = self._field.figures[event.piece]
        self._effects.pop("effects/glue", figure.at, self._field.layout.scale, 1.4)
        self._effects.say(_("Locked!"), self._field.head(event.piece), PURPLE.light)
        yield from figure.flinch(self._clock, 0.8)

    def _into_chest(self, pet: int, start: Point, seat: int) -> None:
        self._effects.fly(self._field.roster.face(pet), start, self._field.chest_spot(seat), 0.5, 0.7)

    def _caught(self, event: events.Caught) -> Animation:
        """A catch is also a finish, and one party does for both."""
        field, seat = self._field, owner(event.hero)
        self._effects.burst(self._chest_high(event.pet))
        del field.figures[event.pet]
        self._note(event)
        yield from self.party.hold(moments.catch(field.roster, seat, event.pet, len(field.shown.finishers) + 1), seat)
        self._into_chest(event.pet, field.layout.rect.center, seat)

    def _picked_up(self, event: events.PickedUp) -> Animation:
        self._note(event)
        self._effects.fly(
            "icons/kama", self._chest_high(event.hero), self._field.chest_spot(owner(event.hero)), 0.55, 0.55
        )
        self._effects.say("+1", self._field.head(event.hero), GOLD.base)
        yield from self._field.figures[event.hero].cheer(self._clock, 1)

    def _cage_punched(self, event: events.CagePunched) -> Animation:
        hero, layout = self._field.figures[event.hero], self._field.layout
        look, hit = look_of(event.spell), self._over(event.square)
        yield from strike.lunge(self._clock, hero, layout.feet(event.square), look)
        yield from strike.fly(self._clock, self._effects, look, self._chest_high(event.hero), hit, 0.35, layout.scale)
        self._note(event)
        self._effects.pop("effects/pow", hit, 0.8 * layout.scale, 0.35)
        yield from together(hero.recover(self._clock), self._shake_cage(event.square))

    def _shake_cage(self, square: int) -> Animation:
        for t in self._clock.span(0.3):
            self._field.shaking[square] = 10 * wave(t, 0.25) * (1 - t)
            yield

    def _looked(self, event: events.Looked) -> Animation:
        self._note(event)
        at = self._field.layout.cell(event.square).midtop
        self._effects.pop(self._field.roster.face(event.pet), at, 0.9, 1.0, _RISE)
        if not isinstance(self._table.next_event, events.Freed):
            yield from self._clock.wait(0.7)

    def _freed(self, event: events.Freed) -> Animation:
        seat = owner(event.hero)
        self.caption = narration.line(event, self._field.roster, self._field.stage)
        yield from self.party.hold(moments.rescue(self._field.roster, seat), seat)
        self._note(event)
        self._effects.burst(self._over(event.square), "effects/sparkle")
        self._followers.let_out(event.pet, event.square)

    def _attacked(self, event: events.Attacked) -> Animation:
        field, roster, look = self._field, self._field.roster, look_of(event.spell)
        attacker, target = field.figures[event.piece], field.figures[event.target]
        attacker.face(target.at)
        target.face(attacker.at)
        self._tray.clear()
        self.caption = [roster.icon(event.piece), Icon(look.icon), roster.icon(event.target)]
        self._effects.pop("icons/target", self._chest_high(event.target), 0.9, 1.0)
        yield from self._tray.roll(
            Roll(event.piece, event.attack, "critical"), Roll(event.target, event.defence, "armour")
        )
        critical, armour = shows(event.attack, "critical"), shows(event.defence, "armour")
        self._tray.verdict = [
            Icon(look.icon),
            *(("+", Icon("critical")) if critical else ()),
            *(("−", Icon("armour")) if armour else ()),
            f"= {event.injuries}",
            Icon("heart"),
        ]
        yield from strike.lunge(self._clock, attacker, target.at, look)
        start, hit = self._chest_high(event.piece), self._chest_high(event.target)
        yield from strike.fly(self._clock, self._effects, look, start, hit, 0.35, field.layout.scale)
        self._note(event)
        self._mixer.play(outcome_of(event))
        if armour:
            self._effects.pop("icons/armour", hit, 0.9, 0.7)
        if event.injuries:
            self._effects.pop("effects/pow", hit, (1.15 if critical else 0.75) * field.layout.scale, 0.35)
            self._effects.say(f"−{event.injuries}", field.head(event.target), RED.light)
            yield from together(attacker.recover(self._clock), target.flinch(self._clock, 0.5))
        else:
            self._effects.say(_("Blocked!"), field.head(event.target), BLUE.light)
            yield from together(attacker.recover(self._clock), self._clock.wait(0.5))

    def _knocked_out(self, event: events.KnockedOut) -> Animation:
        """Dizzy for a moment, and then carried off on a cloud."""
        field, figure = self._field, self._field.figures[event.piece]
        self.caption = narration.line(event, field.roster, field.stage)
        self._mixer.play("knock-out")
        figure.pose = "dizzy"
        yield from self._clock.wait(0.45)
        if event.credit is not None:
            self._into_chest(event.piece, self._chest_high(event.piece), event.credit)
        yield from self._float_away(event.piece, 1.0 if is_hero(event.piece) else 0.6)
        self._note(event)

    def _left(self, event: events.Left) -> Animation:
        yield from self._float_away(event.piece, 0.45)
        self._note(event)

    def _float_away(self, piece: int, seconds: float) -> Animation:
        figure = self._field.figures[piece]
        yield from figure.float_away(self._clock, seconds)
        del self._field.figures[piece]

    def _bought(self, event: events.Bought) -> Animation:
        spot = self._over(event.square)
        for _coin in range(event.price):
            self._effects.fly("icons/kama", self._field.chest_spot(owner(event.pet)), spot, 0.4, 0.5)
            yield from self._clock.wait(0.07)
        yield from self._clock.wait(0.3)
        self._note(event)
        self._effects.burst(spot, "effects/sparkle")
        pet = self._field.figures[event.pet] = self._field.new_figure(event.pet, event.square)
        yield from pet.pop_up(self._clock)
        yield from pet.cheer(self._clock, 1)

    def _erupted(self, event: events.Erupted) -> Animation:
        self.caption = narration.line(event, self._field.roster, self._field.stage)
        for hero in event.heroes:
            self._effects.fly(
                "effects/rock",
                self._field.crater,
                self._chest_high(hero),
                0.9,
                1.2,
                2 * self._field.layout.cell(0).height,
            )
        yield from self._clock.wait(0.9)
        self._note(event)
        for hero in event.heroes:
            self._effects.pop("effects/pow", self._chest_high(hero), 0.8, 0.35)
            self._effects.say("−1", self._field.head(hero), RED.light)
        yield from together(*(self._field.figures[hero].flinch(self._clock, 0.8) for hero in event.heroes))

    def _kamas_given(self, event: events.KamasGiven) -> Animation:
        self._note(event)
        for square in event.squares:
            self._effects.fly("icons/kama", self._over(square), self._field.chest_spot(event.seat), 0.9, 0.55)
        yield from self._clock.wait(1.2)

    def _finished(self, event: events.Finished) -> Animation:
        field, seat, hero = self._field, event.seat, hero_of(event.seat)
        self.caption = narration.line(event, field.roster, field.stage)
        if field.stage.goal != "catch":
            freed = len(field.shown.trophies[seat]) if field.stage.goal == "free" else 0
            yield from self.party.hold(moments.finish(field.roster, seat, len(field.shown.finishers) + 1, freed), seat)
        if figure := field.figures.get(hero):  # his pets may have finished for him
            self._effects.burst(self._chest_high(hero), count=10)
            yield from figure.leap_to(self._clock, field.chest_spot(seat))
            del field.figures[hero]
            self._effects.burst(field.chest_spot(seat), "effects/sparkle")
        self._note(event)

    def _ended(self, event: events.AdventureEnded) -> Animation:
        self._note(event)
        result, field = event.result, self._field
        if self._table.skipping:
            yield from self.party.slow_down()
        if result.ending != "goal" or field.stage.goal not in RACES:  # a race has been seen to be won
            yield from self._toast.show(self.caption, GOLD, 1.0)
        winners = [seat for seat, rank in enumerate(result.ranks) if rank == 1]
        if winners and not isinstance(self._table.position, Puzzle):  # which has a verdict of its own
            yield from self.party.hold(moments.victory(field.roster, winners), *range(len(result.ranks)))
