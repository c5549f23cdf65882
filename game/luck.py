"""Random numbers with no state: draw n of a stream is a hash of the seed, the same after a reload and anywhere."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")

_BLANK = blake2b(digest_size=8)  # only ever copied, which is quicker than making one
_as_number = int.from_bytes


def draw(seed: str, stream: str, n: int, bound: int) -> int:
    """A number from 0 to `bound` - 1."""
    if bound == 1:
        return 0
    hashed = _BLANK.copy()
    hashed.update(f"{stream}\0{n}\0{seed}".encode("utf-8", "surrogatepass"))
    return _as_number(hashed.digest()) % bound


class Luck:
    """Successive draws from one stream, for bots and for dealing heroes."""

    __slots__ = ("_drawn", "_seed", "_stream")

    def __init__(self, seed: str, stream: str) -> None:
        self._seed = seed
        self._stream = stream
        self._drawn = 0

    def below(self, bound: int) -> int:
        self._drawn += 1
        return draw(self._seed, self._stream, self._drawn, bound)

    def pick(self, choices: Sequence[T]) -> T:
        self._drawn += 1
        return choices[draw(self._seed, self._stream, self._drawn, len(choices))]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        rest = list(things)
        return [rest.pop(self.below(len(rest))) for _ in range(len(rest))]

    def about(self, topic: str) -> "Luck":
        """A stream that depends only on the seed and the topic, so that a bot's random choice can hold for a turn."""
        return Luck(self._seed, f"about {topic}")
