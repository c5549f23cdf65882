"""A full garbage collection takes longer than a frame, so it waits for one in which nothing moves."""

import gc

_STILL_SECONDS = 3
_RARELY = 200  # collections of the middle generation, where Python would wait for 10: for bots that play alone
_DUE = 10


def put_off_full_collections() -> None:
    young, middle, _old = gc.get_threshold()
    gc.set_threshold(young, middle, _RARELY)


def collect_if_due(still_for: float, playing: bool) -> None:
    """In an idle frame. During play the next move is often only a moment away."""
    if (still_for > _STILL_SECONDS or not playing) and gc.get_count()[2] >= _DUE:
        gc.collect()
