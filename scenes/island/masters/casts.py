"""The casting of a spell, up to the moment when it takes effect. Its effects and its look choose the animation."""

import math
from typing import cast

from game.grid import DIRECTIONS
from game.island.spells import Spell
from maps.island.spells import Look, look_of
from scenes.island.masters.animation_tools import Tools, angle_of
from scenes.island.masters.view import Prop
from scenes.parts.figure import Figure
from scenes.ui.input import Point
from scenes.ui.tween import Animation, arch, between, clamp, ease, ease_out, wave
from sprites.bank import Effect

_WIND_UP = 0.3  # of a cast's time
_BITES = 2  # of a spade
_CLODS = ((-0.55, -0.1), (0.55, -0.15), (-0.3, 0.25), (0.35, 0.2))  # where they land, in squares


class Cast:
    def __init__(self, tools: Tools, piece: int, spell: Spell, aim: Point, victim: int) -> None:
        """`aim` is a point on the ground, and `victim` whoever stands there, or NOBODY."""
        self._tools = tools
        self.piece, self.spell, self.aim, self._victim = piece, spell, aim, victim
        self.look: Look = look_of(spell.id)
        self.kinds = {effect.kind for effect in spell.effects}

    def perform(self, seconds: float) -> Animation:
        tools, look, kinds = self._tools, self.look, self.kinds
        caster = tools.take(self.piece)
        caster.face(self.aim)
        tools.play("whoosh" if look.missile and look.heard_on_impact else cast(Effect, look.sound))
        if "dig" in kinds:
            yield from self._dig(caster, seconds)
        elif self.spell.range == (0, 0):
            yield from self._spin(caster, seconds)
        elif kinds & {"leap", "swap", "throw"} or ("dash" in kinds and not self._beside(caster)):
            yield from self._wind_up(caster, _WIND_UP * seconds, 0.2)  # the movement itself is the spell
        elif look.missile:
            yield from self._wind_up(caster, _WIND_UP * seconds)
            caster.pose, caster.squash = "attack", 0
            yield from self._fly(caster, (1 - _WIND_UP) * seconds)
            self._hit()
        else:
            yield from self._lunge(caster, seconds)
            if look.impact:
                tools.timeline.add_tail(self._blow(caster.at))
        tools.timeline.add_tail(self._recover(caster), self.piece)

    def _beside(self, caster: Figure) -> bool:
        cell = self._tools.view.layout.cell(0)
        return abs(self.aim[0] - caster.at[0]) / cell.width + abs(self.aim[1] - caster.at[1]) / cell.height < 1.5

    def _way(self, caster: Figure, squares: float) -> Point:
        """So far towards the target."""
        angle = math.radians(angle_of(caster.at, self.aim))
        return self._tools.shifted((0, 0), (squares * math.cos(angle), squares * math.sin(angle)))

    def _wind_up(self, caster: Figure, seconds: float, crouch: float = 0.1) -> Animation:
        for t in self._tools.clock.span(seconds):
            caster.lean, caster.squash = self._way(caster, -0.14 * ease_out(t)), round(crouch * t, 2)
            yield

    def _lunge(self, caster: Figure, seconds: float) -> Animation:
        yield from self._wind_up(caster, 0.55 * seconds)
        caster.pose, caster.squash = "attack", 0
        for t in self._tools.clock.span(0.2 * seconds):
            caster.lean = self._way(caster, 0.5 * t)
            yield

    def _blow(self, origin: Point) -> Animation:
        """The picture of a lunge, which sweeps on through its target."""
        tools = self._tools
        with tools.showing(Prop(self.look.impact, origin, 0.85, turn=angle_of(origin, self.aim))) as blow:
            for t in tools.clock.span(0.32):
                blow.at, blow.opacity = (
                    tools.above(between(origin, self.aim, 0.5 + 0.6 * ease_out(t))),
                    clamp(3 - 3 * t),
                )
                yield

    def _recover(self, caster: Figure) -> Animation:
        caster.squash = 0
        yield from caster.recover(self._tools.clock)

    def _hit(self) -> None:
        tools, look = self._tools, self.look
        if look.heard_on_impact:
            tools.play(cast(Effect, look.sound))
        wide = any(effect.area == "beside" for effect in self.spell.effects)
        for offset in ((0, 0), *(DIRECTIONS if wide else ())) if look.impact else ():
            tools.pop(look.impact, tools.above(tools.shifted(self.aim, offset)), 0.75)

    def _dig(self, caster: Figure, seconds: float) -> Animation:
        tools = self._tools
        for bite in range(_BITES):
            tools.pop(self.look.impact or "effects/puff", tools.above(self.aim, 0.45), 0.7 + 0.25 * bite, rise=0.15)
            for clod in () if tools.calm() else _CLODS[bite::_BITES]:
                layout, start = tools.view.layout, tools.above(self.aim, 0.3)
                tools.effects.fly(
                    "effects/rock", start, tools.shifted(start, clod), 0.45, 0.3 * layout.scale, 70 * layout.scale
                )
            for t in tools.clock.span(0.8 * seconds / _BITES):
                caster.pose = "attack" if t < 0.55 else "cheer"
                caster.lean, caster.squash = self._way(caster, 0.3 * arch(t)), round(0.14 * arch(t), 2)
                yield

    def _spin(self, caster: Figure, seconds: float) -> Animation:
        tools = self._tools
        caster.pose = "attack"
        with tools.showing(Prop(self.look.impact or "effects/puff", tools.above(caster.at, 0.3))) as whirl:
            for t in tools.clock.span(seconds):
                caster.facing_left = int(tools.whirling(6 * t)) % 2 == 0
                size = 0.6 + 0.4 * round(3 * t)
                whirl.stretch, whirl.turn, whirl.opacity = (
                    (size, size),
                    tools.whirling(30 * round(12 * t)),
                    clamp(5 - 4.5 * t),
                )
                yield

    def _fly(self, caster: Figure, seconds: float) -> Animation:
        tools, flight = self._tools, self.look.flight
        low = flight in ("roll", "flip")
        start, end = (
            tools.above(caster.at, 0.25 if flight == "roll" else 0.45),
            tools.above(self.aim, 0.28 if low else 0.45),
        )
        start, clockwise = between(start, end, 0.1), 1 if end[0] >= start[0] else -1
        missile = Prop(self.look.missile, start, 0.8, tied_to=start if flight == "line" else None)
        with tools.showing(missile):
            for t in tools.clock.span(seconds):
                height = 0.0
                match flight:
                    case "straight" | "line":
                        missile.turn = angle_of(start, end)
                    case "lob":
                        height, missile.turn = 1.3 * arch(t), tools.whirling(clockwise * 360 * t)
                    case "flip":
                        height, missile.stretch = 1.5 * arch(t), (1, abs(math.cos(tools.whirling(3 * math.pi * t))))
                    case "roll":
                        height, missile.turn = 0.12 * arch(3 * t % 1), tools.whirling(clockwise * 360 * t)
                    case "float":
                        height, missile.turn = 0.3 * arch(t) + 0.55 * ease(t), tools.whirling(25 * wave(t, 0.5))
                missile.at = tools.above(between(start, end, t), height)
                yield
        if linger := {"flip": self._glint, "float": self._hover, "line": self._reel}.get(flight):
            tools.view.props.append(missile)
            tools.timeline.add_tail(self._then_remove(missile, linger(missile)))

    def _then_remove(self, missile: Prop, animation: Animation) -> Animation:
        yield from animation
        self._tools.view.props.remove(missile)

    def _glint(self, missile: Prop) -> Animation:
        """It lies there for as long as anybody runs after it."""
        tools, start = self._tools, missile.at
        tools.pop("effects/sparkle", tools.shifted(start, (0.2, -0.2)), 0.8)
        for t in tools.clock.span(0.2):
            missile.at = tools.above(start, 0.2 * arch(t))
            yield
        missile.flat = True
        while tools.timeline.busy:
            yield
        missile.flat = False
        for t in tools.clock.span(0.25):
            missile.at, missile.opacity = tools.above(start, 0.9 * ease_out(t)), 1 - t * t
            yield

    def _hover(self, missile: Prop) -> Animation:
        """Over its victim, turning backwards."""
        tools, victim = self._tools, self._tools.view.figures.get(self._victim)
        for t in tools.clock.span(0.55):
            missile.at = tools.above(victim.at, 1) if victim else missile.at
            missile.turn, missile.opacity = tools.whirling(-360 * ease(t)), clamp(4 - 4 * t)
            yield

    def _reel(self, missile: Prop) -> Animation:
        tools, victim = self._tools, self._tools.view.figures.get(self._victim)
        while victim and tools.timeline.busy:
            missile.at = tools.above(victim.at, 0.45)
            yield
        start = missile.at
        for t in tools.clock.span(0.15):
            missile.at = between(start, missile.tied_to or start, t)
            yield
