"""Timing a bot, for the tables."""

import time
from collections.abc import Callable

from game.bots import Thinking
from game.core import Action


def clocked(thinking: Thinking, note: Callable[[float], None]) -> Thinking:
    """The same thinking, with the CPU time of each stretch between its yields noted."""
    while True:
        began = time.process_time()
        try:
            next(thinking)
        except StopIteration as stop:
            action: Action = stop.value
            return action
        finally:
            note(time.process_time() - began)
        yield
