"""A figure on the board, and the ways that it moves."""

import zlib
from dataclasses import dataclass

from scenes.parts.board import FEET
from scenes.ui.canvas import Canvas
from scenes.ui.input import Point
from scenes.ui.tween import Animation, Clock, arch, between, ease, overshoot, wave

_BLINK_EVERY, _BLINK_FOR = 4.3, 0.14
_HEIGHT = 190  # of a hero at a scale of 1, by which jumps are measured
_PICTURE_HEIGHT = 220
_MIDDLE = 0.5, FEET[1] - _HEIGHT / 2 / _PICTURE_HEIGHT
_PIT_DEPTH, _PIT_LIP = 44, 14  # how much of a figure a pit hides, and how far behind its feet that pit's edge is
_TURN_STEP = 30  # degrees, so that each is turned only once


@dataclass
class Figure:
    pictures: str  # "heroes/panda" stands for heroes/panda-idle and its other poses
    base: str | None
    at: Point
    scale: float = 1
    pose: str = "idle"
    facing_left: bool = False
    lift: float = 0
    lean: Point = (0, 0)
    squash: float = 0  # positive is flatter
    size: float = 1
    opacity: float = 1
    on_a_cloud: bool = False
    sunk: float = 0  # 1 is up to the chest in a pit
    turn: float = 0  # degrees clockwise, about its middle
    alive: bool = True  # a barrel has no pose but "hurt"
    poses: tuple[str, ...] = ("blink", "cheer")  # the likely ones, which are loaded ahead

    def draw(self, canvas: Canvas, time: float) -> None:
        # Each figure keeps a rhythm of its own.
        time += zlib.crc32(self.pictures.encode()) % 1000 / 100
        pose = "blink" if self.pose == "idle" and time % _BLINK_EVERY < _BLINK_FOR else self.pose
        pose = pose if self.alive or pose in ("blink", "hurt") else "idle"
        # In a few steps, so that each is scaled only once.
        squash = self.squash + round(3 * wave(time, 2.4)) * 0.006
        x, y = self.at
        sunk, turn = round(4 * self.sunk) / 4, round(self.turn / _TURN_STEP) * _TURN_STEP % 360
        drop = sunk * (_PIT_DEPTH - _PIT_LIP) - self.lift - (_HEIGHT / 2 * self.size if turn else 0)
        if self.base and not sunk:
            grown = (self.size, self.size)
            canvas.picture(self.base, (x, y), self.scale, anchor=FEET, stretch=grown, opacity=self.opacity)
        canvas.picture(
            f"{self.pictures}-{pose}",
            (x + self.lean[0], y + self.lean[1] + drop * self.scale),
            self.scale,
            anchor=_MIDDLE if turn else FEET,
            turn=turn,
            crop=1 - FEET[1] + sunk * _PIT_DEPTH / _PICTURE_HEIGHT if sunk else 0,
            stretch=(self.size * (1 + squash * 0.7), self.size * (1 - squash)),
            flip=self.facing_left,
            opacity=self.opacity,
        )
        if self.on_a_cloud:
            under = x + self.lean[0], y - self.lift * self.scale
            canvas.picture("effects/puff", under, self.scale, stretch=(1.3, 0.7), opacity=self.opacity)
        canvas.expect(self.pictures, self.poses, self.scale)

    def face(self, point: Point) -> None:
        if abs(point[0] - self.at[0]) > 1:
            self.facing_left = point[0] < self.at[0]

    def rest(self) -> None:
        """Stand still, after a movement that was cut short."""
        self.pose, self.lift, self.lean, self.squash, self.turn, self.size, self.opacity = "idle", 0, (0, 0), 0, 0, 1, 1

    def hop(self, clock: Clock, to: Point, seconds: float = 0.22) -> Animation:
        start = self.at
        self.face(to)
        self.pose = "walk"
        for t in clock.span(seconds):
            self.at, self.lift, self.squash = between(start, to, t), _HEIGHT / 6 * arch(t), -0.06 * arch(t)
            yield
        self.pose = "idle"
        yield from self.land(clock, 0.05)

    def drop_in(self, clock: Clock, seconds: float = 0.25) -> Animation:
        for t in clock.span(seconds):
            self.lift, self.opacity = 0.8 * _HEIGHT * (1 - t * t), min(1, 3 * t)
            yield
        yield from self.land(clock, seconds * 0.6)

    def pop_up(self, clock: Clock) -> Animation:
        for t in clock.span(0.3):
            self.size = max(0.05, overshoot(t))
            yield

    def lunge(self, clock: Clock, towards: Point, reach: float = 0.45) -> Animation:
        """Wind up and strike. `recover` brings the figure back."""
        self.face(towards)
        way = between((0, 0), (towards[0] - self.at[0], towards[1] - self.at[1]), reach)
        for t in clock.span(0.16):
            self.lean, self.squash = between((0, 0), way, -0.25 * t), 0.1 * t
            yield
        self.pose, self.squash = "attack", 0
        for t in clock.span(0.09):
            self.lean = between((0, 0), way, t)
            yield

    def recover(self, clock: Clock) -> Animation:
        start = self.lean
        for t in clock.span(0.25):
            self.lean = between(start, (0, 0), ease(t))
            yield
        self.pose = "idle"

    def flinch(self, clock: Clock, seconds: float = 0.5) -> Animation:
        self.pose = "hurt"
        for t in clock.span(seconds):
            self.lean = (10 * wave(t, 0.25) * (1 - t), 0)
            yield
        self.pose = "idle"

    def cheer(self, clock: Clock, jumps: int = 2) -> Animation:
        self.pose = "cheer"
        for _ in range(jumps):
            for t in clock.span(0.32):
                self.lift = _HEIGHT / 4 * arch(t)
                yield
            yield from self.land(clock, 0.08)
        self.pose = "idle"

    def leap_to(self, clock: Clock, to: Point) -> Animation:
        """Off the board in one joyful bound."""
        start, self.pose, self.base = self.at, "cheer", None
        for t in clock.span(0.45):
            self.at, self.lift, self.size = between(start, to, ease(t)), _HEIGHT * arch(t), 1 - round(0.5 * t * t, 1)
            yield

    def float_away(self, clock: Clock, seconds: float) -> Animation:
        self.base, self.on_a_cloud = None, True
        for t in clock.span(seconds):
            self.lift, self.lean, self.opacity = 0.6 * _HEIGHT * ease(t), (8 * wave(t, 1), 0), min(1, 3 * (1 - t))
            yield

    def vanish(self, clock: Clock) -> Animation:
        for t in clock.span(0.25):
            self.size, self.opacity = 1 - 0.7 * t, 1 - t
            yield

    def land(self, clock: Clock, seconds: float) -> Animation:
        for t in clock.span(seconds):
            self.squash = 0.12 * arch(t)
            yield
