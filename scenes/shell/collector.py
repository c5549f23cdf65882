"""Full garbage collections take longer than a frame, so they wait for one in which nothing moves."""

import gc

_EVERY = 60  # seconds, at most
_RARELY = 200  # collections of the middle generation, where Python would wait for 10: for bots that play alone


def put_off_full_collections() -> None:
    young, middle, _old = gc.get_threshold()
    gc.set_threshold(young, middle, _RARELY)


class Collector:
    def __init__(self) -> None:
        self._last = 0.0

    def use_idle_frame(self, now: float) -> None:
        if now - self._last > _EVERY and gc.get_count()[2]:
            self._last = now
            gc.collect()
