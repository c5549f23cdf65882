"""The animation on the board of each event of a rumble or a raid, at the table or in the notebook."""

from collections.abc import Callable
from typing import TypeGuard

from game.core import Event
from game.island.events import KnockedOut
from game.island.masters import events
from game.island.masters.bout import Boat, Raid, Rumble
from game.island.pieces import BARRELS, NOBODY, NOWHERE, PETS, RAIDERS, is_hero
from game.language import _
from scenes.island.masters import movements
from scenes.island.masters.animation_tools import Tools
from scenes.island.masters.casts import Cast
from scenes.parts.figure import Figure
from scenes.ui.theme import Gap
from scenes.ui.tween import Animation, arch, between, ease, ease_out, overshoot, together
from sprites.palette import GREEN

_CAST_SECONDS = 0.6
_ALL_STRIKES, _QUICKEST_STRIKE = 3.0, 0.4  # seconds: the more raiders there are, the quicker each is
_STAGGER = 0.07  # seconds between the starts of landings, and of walks
_SLIDE_SECONDS, _STEP_SECONDS = 0.11, 0.16  # for each square

_OUTCOMES = events.Hurt, events.Moved, events.Bumped, events.Swapped, events.Dug, events.BarrelStopped  # of a cast
_ARRIVALS = events.Landed, events.BoatHeldUp, events.BoatSighted, events.RaiderAimed

Animated = events.MastersEvent | KnockedOut


def is_animated(event: Event | None) -> TypeGuard[Animated]:
    return isinstance(event, Animated)


class Animator:
    def __init__(self, tools: Tools, noted: Callable[[Event], None] = lambda _event: None) -> None:
        """`noted` is told of each event at the moment when it is seen to happen."""
        self._tools, self._view, self._timeline = tools, tools.view, tools.timeline
        self._noted = noted
        self._cast: Cast | None = None  # the latest
        self._strike_seconds = _CAST_SECONDS
        self._striking = False  # the raiders are

    def animate(self, event: Animated, following: Event | None) -> Animation:
        """It may end before the event has been seen, if the `following` one is to be animated here too."""
        yield from self._timeline.alongside(self._start(event, following))
        if not is_animated(following):
            yield from self.finish()

    def finish(self) -> Animation:
        yield from self._timeline.alongside(self._timeline.wait(tails_too=True))

    def _start(self, event: Animated, following: Event | None) -> Animation:
        add, wait, clock = self._timeline.add, self._timeline.wait, self._tools.clock
        if self._striking and isinstance(event, _ARRIVALS):  # the last strike is seen out before anybody walks on
            self._striking = False
            yield from wait(tails_too=True)
        match event:
            case events.SpellCast():
                yield from wait()
                yield from self._spell_cast(event)
                if not is_hero(event.piece) and not isinstance(following, _OUTCOMES):
                    self._missed()
            case events.Moved(piece, how=how):
                add(self._moved(event, stopped=isinstance(following, events.Bumped | events.Fell)), piece)
                if how in ("leap", "dash"):  # what it does to others comes when it has arrived
                    yield from wait()
            case events.Swapped(piece, other):
                add(self._swapped(event), piece, other)
            case events.Bumped(piece, _, other):
                add(self._bumped(event), piece, piece if other is None else other)
            case events.Fell(piece):
                add(self._fell(event), piece)
            case events.Hurt(piece):
                add(self._hurt(event), piece)
            case KnockedOut(piece):
                add(self._knocked_out(event), piece)
            case events.Dug():
                add(self._dug(event))
            case events.BarrelStopped(piece):
                add(self._barrel_stopped(event), piece)
            case events.StepsGained():
                add(self._steps_gained(event))
            case events.Landed(piece, _, square):
                add(self._landed(event), piece, ("landing", square))
                yield from clock.wait(_STAGGER)
            case events.BoatHeldUp(square, piece):
                add(self._held_up(event), piece, ("landing", square))
            case events.BoatSighted(_, square):
                add(self._sighted(event), ("landing", square))
                yield from clock.wait(_STAGGER)
            case events.RaiderAimed(piece):
                add(self._aimed(event), piece)
                yield from clock.wait(_STAGGER)
            case events.Returned():
                yield from wait(tails_too=True)
                yield from self._returned(event)
            case events.MoonMoved():
                yield from wait()
                yield from self._moon_moved(event)
            case events.RaidersStrike():
                yield from wait()
                yield from self._raiders_strike(event)
            case events.MoonWaned() | events.Scored() | events.PetsLostHeart():
                yield from wait()
                self._note(event)

    def _note(self, event: Event) -> None:
        self._view.note(event)
        self._noted(event)

    def _spell_cast(self, event: events.SpellCast) -> Animation:
        tools, shown, piece = self._tools, self._view.shown, event.piece
        if event.square is not None:
            aim, victim = tools.feet(event.square), shown.piece_at(event.square)
        else:
            intent = shown.intents.get(piece, (0, 1)) if isinstance(shown, Raid) else (0, 1)
            aim, victim = tools.shifted(tools.feet(shown.at[piece]), intent), NOBODY
        self._cast = Cast(tools, piece, shown.stage.spells[event.spell], aim, victim)
        if is_hero(piece):
            self._note(event)
            yield from self._cast.perform(_CAST_SECONDS)
        else:  # its mark stays until it has struck
            yield from self._cast.perform(self._strike_seconds)
            self._note(event)

    def _missed(self) -> None:
        """The reward for having moved a raider, or its victim."""
        assert self._cast
        board, (x, y) = self._view.layout.rect, self._tools.above(self._cast.aim, 0.2)
        at = min(max(x, board.left), board.right), min(max(y, board.top + Gap.SECTION), board.bottom)
        self._tools.play("miss")
        self._tools.effects.say(_("Missed!"), at, GREEN.light)

    def _moved(self, event: events.Moved, stopped: bool) -> Animation:
        tools, cast, figure = self._tools, self._cast, self._tools.take(event.piece)
        self._note(event)
        to, steps = tools.feet(event.square), self._view.layout.grid.distance(event.origin, event.square)
        figure.sunk = 0
        if event.how == "leap":
            yield from movements.leap(tools, figure, to)
            tools.play("thud")
            if cast and cast.look.impact:
                self._timeline.add_tail(movements.ring(tools, cast.look.impact, to))
        elif event.how == "throw" and cast:
            yield from movements.throw(tools, tools.take(cast.piece), figure, to)
            if not stopped:
                tools.play("thud")
                tools.pop("effects/puff", tools.above(to, 0.1), 0.55)
        elif event.how == "lure":
            yield from self._run_after(figure, event, steps)
        elif event.how == "push" and cast and cast.look.flight == "float":  # nothing has struck it
            yield from movements.walk(tools, figure, [to], 2 * _STEP_SECONDS * steps, backwards=True)
        else:
            figure.pose = "attack" if event.how == "dash" else "hurt"
            skids = event.how == "push" and not stopped
            yield from movements.slide(
                tools, figure, to, _SLIDE_SECONDS * (steps + 1) / (1 + (event.how == "dash")), skids
            )
        figure.rest()
        figure.at = tools.feet(event.square)  # the window may have changed meanwhile
        self._timeline.add_tail(figure.land(tools.clock, 0.12), event.piece)

    def _run_after(self, figure: Figure, event: events.Moved, steps: int) -> Animation:
        tools, start, to = self._tools, figure.at, self._tools.feet(event.square)
        figure.face(to)
        figure.pose = "cheer"
        tools.pop("icons/heart", self._view.head(event.piece), 0.4, 0.5, 0.2)
        yield from tools.clock.wait(0.16)
        hops = 2 * steps
        yield from movements.walk(tools, figure, [between(start, to, (n + 1) / hops) for n in range(hops)], 0.09)

    def _swapped(self, event: events.Swapped) -> Animation:
        tools, pieces = self._tools, (event.piece, event.other)
        one, other = map(tools.take, pieces)
        self._note(event)
        one.sunk = other.sunk = 0
        yield from movements.swap(tools, one, other, (self._cast and self._cast.look.impact) or "effects/puff")
        one.at, other.at = (tools.feet(self._view.shown.at[piece]) for piece in pieces)

    def _bumped(self, event: events.Bumped) -> Animation:
        self._note(event)
        figure = self._tools.take(event.piece)
        yield from movements.bump(self._tools, figure, event.towards)
        figure.rest()

    def _fell(self, event: events.Fell) -> Animation:
        self._note(event)
        yield from movements.fall(self._tools, self._tools.take(event.piece))

    def _hurt(self, event: events.Hurt) -> Animation:
        tools, piece, figure = self._tools, event.piece, self._tools.take(event.piece)
        self._note(event)
        if event.cause == "spell":
            tools.play("hit")
            tools.pop("effects/pow", tools.above(figure.at), 0.6, 0.3)
        if piece not in BARRELS:
            # Any higher, it would seem to belong to the figure on the square behind.
            tools.effects.say(f"−{event.injuries}", tools.above(figure.at, 0.2))
        reaction = movements.fright(tools, figure) if piece in PETS else figure.flinch(tools.clock, 0.35)
        self._timeline.add_tail(reaction, piece)
        yield from ()

    def _knocked_out(self, event: KnockedOut) -> Animation:
        tools, view, piece = self._tools, self._view, event.piece
        figure, square = tools.take(piece), view.shown.at[piece]
        self._note(event)
        if piece in BARRELS:
            self.send_off(piece, movements.burst(tools, figure))
        else:
            tools.play("knock-out")
            fled = movements.flee(tools, figure, view.seaward(square))
            self.send_off(piece, fled if piece in RAIDERS else movements.float_away(tools, figure))
        yield from ()

    def send_off(self, piece: int, leaving: Animation) -> None:
        """Its number is free for another figure at once."""
        figure = self._view.figures.pop(piece)
        self._view.leaving.append(figure)

        def leave() -> Animation:
            yield from leaving
            self._view.leaving[:] = [it for it in self._view.leaving if it is not figure]

        self._timeline.add_tail(leave())

    def _dug(self, event: events.Dug) -> Animation:
        tools, view = self._tools, self._view
        self._note(event)
        if event.filled is not None:
            tools.pop("effects/puff", tools.above(tools.feet(event.filled), 0.3), 0.6)
            if (freed := view.shown.piece_at(event.filled)) != NOBODY:
                view.settle(freed)
        for t in tools.clock.span(0.35):
            view.pit_sizes = {event.square: overshoot(t)} | ({} if event.filled is None else {event.filled: 1 - t})
            yield
        view.pit_sizes = {}

    def _enter(self, event: events.BarrelStopped | events.Landed | events.Returned) -> Figure:
        self._note(event)
        figure = self._view.figures[event.piece] = self._view.new_figure(event.piece, event.square)
        return figure

    def _barrel_stopped(self, event: events.BarrelStopped) -> Animation:
        tools, figure = self._tools, self._enter(event)
        for t in tools.clock.span(0.28):  # it bounces upright
            figure.turn, figure.lift = tools.whirling(90 * (1 - t)), 50 * arch(t)
            yield
        tools.play("thud")
        self._timeline.add_tail(figure.land(tools.clock, 0.12), event.piece)

    def _steps_gained(self, event: events.StepsGained) -> Animation:
        tools, scale, head = self._tools, self._view.layout.scale, self._view.head(event.piece)
        source = tools.above(self._cast.aim, 0.2) if self._cast else head
        tools.effects.fly("icons/mp", source, head, 0.45, 0.55 * scale, 50 * scale)
        yield from tools.clock.wait(0.45)
        self._note(event)
        tools.effects.say(f"+{event.mp}", head, GREEN.light)
        tools.burst("effects/sparkle", head, 4)

    def _returned(self, event: events.Returned) -> Animation:
        figure = self._enter(event)
        self._tools.play("return")
        yield from movements.float_down(self._tools, figure)
        figure.rest()

    def _moon_moved(self, event: events.MoonMoved) -> Animation:
        tools, view = self._tools, self._view
        origin = view.shown.moon if isinstance(view.shown, Rumble) else NOWHERE
        self._note(event)
        if origin == NOWHERE:
            return
        tools.play("moon")
        for t in tools.clock.span(0.9):
            view.glide = origin, ease(t)
            yield
        view.glide = None
        tools.burst("effects/sparkle", view.layout.cell(event.square).center, 8)

    def _raiders_strike(self, event: events.RaidersStrike) -> Animation:
        self._note(event)
        shown, self._striking = self._view.shown, True
        if strikes := len(shown.intents) if isinstance(shown, Raid) else 0:
            self._strike_seconds = min(_CAST_SECONDS, max(_QUICKEST_STRIKE, _ALL_STRIKES / strikes))
            self._tools.play("raider-horn")
            yield from self._tools.clock.wait(0.3)

    def _sail(self, boat: Boat, start: float, end: float, seconds: float) -> Animation:
        for t in self._tools.clock.span(seconds):
            self._view.sailing[boat] = start + (end - start) * ease_out(t)
            yield
        del self._view.sailing[boat]

    def _sighted(self, event: events.BoatSighted) -> Animation:
        self._note(event)
        yield from self._sail(Boat(event.raider, event.square), 0, 1, 0.5)

    def _held_up(self, event: events.BoatHeldUp) -> Animation:
        tools, shown = self._tools, self._view.shown
        self._note(event)
        for boat in [it for it in shown.boats if it.square == event.square] if isinstance(shown, Raid) else ():
            yield from self._sail(boat, 1, 0.6, 0.15)
            yield from self._sail(boat, 0.6, 1, 0.1)
        tools.play("bump")
        tools.pop("effects/bump", tools.above(tools.feet(event.square), 0.25), 0.85)

    def _landed(self, event: events.Landed) -> Animation:
        tools, figure = self._tools, self._enter(event)
        tools.play("raider-land")
        yield from together(self._sail(Boat(event.raider, event.square), 1, 0, 0.35), self._jump_ashore(figure))

    def _jump_ashore(self, figure: Figure) -> Animation:
        figure.pose = "cheer"
        for t in self._tools.clock.span(0.35):
            figure.lift, figure.size = 90 * arch(t), round(0.6 + 0.4 * t, 1)
            yield
        figure.rest()

    def _aimed(self, event: events.RaiderAimed) -> Animation:
        tools, figure = self._tools, self._tools.take(event.piece)
        if event.path:
            figure.sunk = 0
            tools.play("step")
            yield from movements.walk(tools, figure, [*map(tools.feet, event.path)], _STEP_SECONDS)
        self._note(event)
        figure.rest()
        self._view.settle(event.piece)
        if event.intent:
            figure.face(tools.shifted(figure.at, event.intent))
