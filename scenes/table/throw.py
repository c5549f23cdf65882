"""A person's dice: they wait on the table, are picked up and thrown, and tumble to the result that the seed gave."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from pygame import FRect, Vector2

from scenes.audio.mixer import Mixer
from scenes.parts.dice import Die
from scenes.parts.finger import draw_pointing_hand
from scenes.ui.controls import Control
from scenes.ui.input import Key, Point
from scenes.ui.layout import around, inset, spread
from scenes.ui.tween import Animation, Clock, arch, between, clamp, ease, ease_out, mix, wave
from scenes.ui.widgets import Ui

Phase = Literal["waiting", "held", "flying", "landed", "leaving"]

_LARGEST_RADIUS = 120
_SPACING = 2.3  # radii from one die to the next
_SECONDS: dict[Phase, float] = {"flying": 0.85, "landed": 0.5, "leaving": 0.2}
_LONGEST_HOLD = 4  # the release may have happened outside the window
_SHORTEST_FLICK = 40
_TOSSES = (-28, -152, -62, -118)  # degrees, taken in turn, for a throw that was given no direction


class Throw:
    def __init__(self, clock: Clock, mixer: Mixer) -> None:
        self._clock = clock
        self._mixer = mixer
        self.dice: Sequence[Die] = ()
        self.phase: Phase | None = None
        self._progress = 0.0
        self._count = 0
        self._picked_up: Point | None = None
        self._held_since = 0.0
        self._carried = Vector2()  # from the middle of the table
        self._flick = Vector2()

    @property
    def waiting(self) -> bool:
        return self.phase in ("waiting", "held")

    def holds(self, die: Die) -> bool:
        """If so the scene leaves the drawing of this die to the throw."""
        return any(die is it for it in self.dice)

    def lay_out(self, dice: Sequence[Die]) -> None:
        self.dice, self.phase, self._carried = dice, "waiting", Vector2()
        self._count += 1

    def pick_up(self, pointer: Point | None) -> None:
        """Keys and pads have no pointer, and throw at once."""
        if self.phase == "held":  # the first press was never released
            self.let_go()
        elif self.phase == "waiting" and pointer:
            self.phase, self._picked_up, self._held_since = "held", pointer, self._clock.now
            self._mixer.play("shuffle")
        elif self.phase == "waiting":
            self._launch()

    def let_go(self, pointer: Point | None = None) -> None:
        if self.phase == "held":
            self._carry(pointer)
            self._launch()

    def _launch(self) -> None:
        """They can be drawn from here on, even if a pause comes before the first step of `tumble`."""
        self.phase, self._progress, self._flick = "flying", 0, self._carried.copy()
        if self._flick.length() < _SHORTEST_FLICK:
            self._flick = Vector2(2 * _LARGEST_RADIUS, 0).rotate(_TOSSES[self._count % len(_TOSSES)])

    def still_waiting(self) -> bool:
        if self._clock.now - self._held_since > _LONGEST_HOLD:
            self.let_go()
        return self.waiting

    def tumble(self) -> Animation:
        if self.waiting:  # a bot has taken the seat, or the adventure was cut short
            self._launch()
        for phase, seconds in _SECONDS.items():
            self.phase = phase
            self._mixer.play("dice" if phase == "flying" else "thud" if phase == "landed" else None)
            for t in self._clock.span(seconds):
                self._progress = t
                for die in self.dice:
                    die.progress = t if phase == "flying" else 1
                yield
        self.dice, self.phase = (), None

    def _carry(self, pointer: Point | None) -> None:
        if pointer and self._picked_up:
            self._carried = Vector2(pointer) - self._picked_up

    def draw(self, ui: Ui, table: FRect, homes: Sequence[FRect] = ()) -> None:
        """The dice stay inside `table`. Once they have been seen, each flies to its place in `homes`, or fades."""
        if not self.phase:
            return
        count = len(self.dice)
        radius = min(_LARGEST_RADIUS, table.width / (_SPACING * (count + 1)), table.height / 3)
        spots = [Vector2(it.center) for it in spread(count, _SPACING * radius, 0, table.center, 0)]
        group = around(table.center, _SPACING * radius * count, _SPACING * radius)
        leeway = inset(table, group.width / 2, group.height / 2).move(-table.centerx, -table.centery)
        if self.waiting:
            self._draw_waiting(ui, group, spots, radius, leeway)
            return
        t = self._progress if self.phase == "flying" else 1
        start = _bounced(self._carried, leeway)
        reach = clamp(self._flick.length() / table.height) * table.width + table.width / 2
        shift = Vector2() if ui.calm else _bounced(start + self._flick.normalize() * reach * ease_out(t), leeway)
        for n, (die, spot) in enumerate(zip(self.dice, spots, strict=True)):
            x, y = spot + shift + (0, 0 if ui.calm else radius * 0.5 * arch(t) * wave(t, 0.7, n / 3))
            self._draw_thrown(ui, die, (x, y), radius, homes[n] if n < len(homes) else None)

    def _draw_waiting(self, ui: Ui, group: FRect, spots: list[Vector2], radius: float, leeway: FRect) -> None:
        held = self.phase == "held"
        if held:
            self._carry(ui.controls.pointer)
        else:
            ui.glow(group, radius, 0.7 + 0.3 * wave(ui.time, 1.2))
            ui.panel(group, radius=group.height / 2)  # any die shows on this, whatever the board's colour

        def press() -> None:
            self.pick_up(ui.controls.pointer if ui.controls.device == "mouse" else None)

        ui.controls.add(Control("throw", group, press, Key.CONFIRM, harmless=True))
        ui.suggest("throw")
        ui.covers(group)
        shift = Vector2(around((self._carried.x, self._carried.y), 0, 0).clamp(leeway).center)
        for n, (die, spot) in enumerate(zip(self.dice, spots, strict=True)):
            x, y = spot + shift + (radius * 0.06 * wave(ui.time, 0.11, n / 3) if held else 0, 0)
            hop = 0.7 if held else 0.4 * max(0, wave(ui.time, 1.2, -n / 8))
            # Always the same face is up, so that the waiting die gives nothing away.
            replace(die, result=len(die.faces) - 1, progress=1, pop=hop).draw(ui, (x, y), radius)
        if not held:
            draw_pointing_hand(ui, group.midtop)

    def _draw_thrown(self, ui: Ui, die: Die, at: Point, radius: float, home: FRect | None) -> None:
        t = self._progress
        if self.phase == "landed" and not ui.calm:
            for side in (-1, 1):
                dust = at[0] + side * radius * (0.7 + 0.7 * ease_out(t)), at[1] + radius * 0.6
                ui.picture("effects/puff", dust, 0.7, opacity=clamp(1 - 1.6 * t))
            at = at[0], at[1] + radius * 0.1 * wave(t, 0.3) * clamp(1 - 2 * t)
        if self.phase != "leaving":
            die.draw(ui, at, radius)
        elif home:
            die.draw(ui, between(at, home.center, ease(t)), radius, shrink=mix(1, min(home.size) / 2 / radius, ease(t)))
        else:
            die.draw(ui, at, radius, 1 - t)


def _bounced(point: Vector2, box: FRect) -> Vector2:
    """Where something ends up that flew towards the point and bounced off the sides of the box."""

    def fold(value: float, low: float, length: float) -> float:
        return low + length - abs((value - low) % (2 * length) - length) if length > 0 else 0

    return Vector2(fold(point.x, box.x, box.width), fold(point.y, box.y, box.height))
