"""How `hard` thinks. Worth is in wins out of a hundred at even odds, and every choice comes with its reason.

Floats are added in plain loops: `sum` rounds differently from Python 3.12 on, and a seed must give the same game.
Caches hold only pure results, and are small: the garbage collector stalls a frame on thousands of young entries.
"""

from collections.abc import Generator, Iterable
from typing import TypeVar

T = TypeVar("T")
Thought = Generator[None, None, T]  # it yields wherever the table may take a frame


def add(parts: Iterable[float]) -> float:
    total = 0.0
    for part in parts:
        total += part
    return total
