"""Time and easing. An animation is a generator that yields once a frame."""

import math
from collections.abc import Iterator

from scenes.ui.input import Point

Animation = Iterator[None]


class Clock:
    """The time that animations run on. It stops with its scene, and runs faster when the players are in a hurry."""

    def __init__(self) -> None:
        self.now = 0.0
        self._last_step = 0.0

    def advance(self, seconds: float) -> None:
        self.now += seconds
        self._last_step = seconds

    def span(self, seconds: float) -> Iterator[float]:
        """Progress up to 1, one value a frame: `for t in clock.span(0.3): ...; yield`."""
        start = self.now - self._last_step
        while (progress := (self.now - start) / seconds) < 1:
            yield progress
        yield 1.0

    def wait(self, seconds: float) -> Animation:
        for _ in self.span(seconds):
            yield


def together(*animations: Animation) -> Animation:
    running = list(animations)
    while running := [animation for animation in running if next(animation, True) is None]:
        yield


def clamp(t: float) -> float:
    return max(0.0, min(1.0, t))


def mix(a: float, b: float, t: float) -> float:
    return a + (b - a) * t


def between(a: Point, b: Point, t: float) -> Point:
    return mix(a[0], b[0], t), mix(a[1], b[1], t)


def ease(t: float) -> float:
    return t * t * (3 - 2 * t)


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def overshoot(t: float) -> float:
    """From 0 to a little past 1, and back to 1."""
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def arch(t: float) -> float:
    """From 0 up to 1 and down again, like a thrown ball."""
    return 4 * t * (1 - t)


def wave(time: float, period: float, phase: float = 0) -> float:
    return math.sin((time / period + phase) * math.tau)
