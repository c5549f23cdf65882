"""Long work, such as a bot's search, done a slice in each frame, in the time that drawing leaves."""

import time
from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

_FRAME_SECONDS = 0.007  # for thinking and drawing together
_LEAST_SECONDS = 0.0025  # or on a slow PC the bots would hardly get on


class _Slice:
    seconds = _LEAST_SECONDS
    ran_out = False


def note_drawing(seconds: float) -> None:
    """How long the last frame took to draw, which the next is likely to take too."""
    _Slice.seconds = max(_LEAST_SECONDS, _FRAME_SECONDS - seconds)


def wants_more() -> bool:
    """Whether a slice has run out since this was last asked. If so the next frame should come early."""
    wanted, _Slice.ran_out = _Slice.ran_out, False
    return wanted


def think_for_a_frame(thinking: Generator[None, None, T]) -> T | None:
    """Returns the generator's result, or None if it is not done."""
    deadline = time.perf_counter() + _Slice.seconds
    try:
        while time.perf_counter() < deadline:
            next(thinking)
    except StopIteration as stop:
        conclusion: T = stop.value
        return conclusion
    _Slice.ran_out = True
    return None
