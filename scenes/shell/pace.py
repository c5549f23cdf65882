"""How many frames a second are drawn."""

import time

import pygame

BUSY_RATE, HIDDEN_RATE = 60, 4
THINKING_RATE = 125  # so that thinking gets most of the time, in slices that hold nothing up
LOADING_RATE = 200  # these frames are not seen, so there is nothing to wait for but the loading threads
_FASTEST_IDLE, _SLOWEST_IDLE = 30, 8
_IDLE_SHARE = 0.03  # of one core
_NAP_SECONDS = 0.025
_WAKING = (
    pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL, pygame.KEYDOWN, pygame.CONTROLLERBUTTONDOWN,
    pygame.JOYBUTTONDOWN,
)  # fmt: skip


class Ticker:
    def __init__(self) -> None:
        self._clock, self._last = pygame.Clock(), time.perf_counter()
        self._is_first = True

    def tick(self, rate: int) -> float:
        """Wait for the next frame, and give the milliseconds since the last. A player cuts a long wait short."""
        rate, self._is_first = 0 if self._is_first else rate, False
        while rate and self._last + 1 / rate - time.perf_counter() > 2 * _NAP_SECONDS:
            time.sleep(_NAP_SECONDS)
            if pygame.event.peek(_WAKING):
                rate = BUSY_RATE
        passed, self._last = self._clock.tick(rate), time.perf_counter()
        return passed


class Pace:
    """The frame rate while nothing happens: as high as a small share of the processor allows."""

    def __init__(self) -> None:
        self._cost = _IDLE_SHARE / _FASTEST_IDLE

    def note(self, seconds: float) -> None:
        """Record how long an idle frame took. The odd slow one changes little."""
        self._cost += 0.1 * (min(seconds, 2 * _IDLE_SHARE / _SLOWEST_IDLE) - self._cost)

    @property
    def idle_rate(self) -> int:
        return max(_SLOWEST_IDLE, round(_IDLE_SHARE / max(self._cost, _IDLE_SHARE / _FASTEST_IDLE)))
