"""How many frames a second are drawn."""

BUSY_RATE, HIDDEN_RATE = 60, 4
LOADING_RATE = 200  # these frames are not seen, so there is nothing to wait for but the loading threads
_FASTEST_IDLE, _SLOWEST_IDLE = 30, 10
_IDLE_SHARE = 0.03  # of one core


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
