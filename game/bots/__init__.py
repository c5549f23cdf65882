"""Computer players. A bot is a generator over a view: it yields about every millisecond and returns its action."""

from collections.abc import Callable, Generator
from typing import Any, TypeVar

from game.core import Action
from game.luck import Luck

T = TypeVar("T")
Thinking = Generator[None, None, Action]
Bot = Callable[[Any, Luck], Thinking]  # the first argument is its own game's View


def conclude(thinking: Generator[None, None, T]) -> T:
    """Run a bot's generator to its end, and return its result."""
    while True:
        try:
            next(thinking)
        except StopIteration as stop:
            result: T = stop.value
            return result
