"""A full garbage collection takes two or three frames, so it waits until nothing has moved for a while."""

import gc

_STILL_SECONDS = 3
_RARELY = 400  # collections of the middle generation, where Python would wait for 10: for bots that play alone
_DUE = 10


def put_off_full_collections() -> None:
    young, middle, _old = gc.get_threshold()
    gc.set_threshold(young, middle, _RARELY)


def collect_if_due(still_for: float) -> None:
    if still_for > _STILL_SECONDS and gc.get_count()[2] >= _DUE:
        gc.collect()
