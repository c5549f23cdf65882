"""Random numbers with no state: draw n of a stream is a hash of the seed, the same after a reload and anywhere."""

from collections.abc import Iterable, Mapping, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")

# Hashing is much of a quick game, so the two methods that do it call no shared function.
_BLANK = blake2b(digest_size=8)  # only ever copied, which is quicker than making one
_as_number = int.from_bytes


def draw(seed: str, stream: str, n: int, bound: int) -> int:
    """A number from 0 to `bound` - 1."""
    return Streams(seed, {stream: n}).below(stream, bound)


class Streams:
    """A game's own chance: successive draws from each stream that it names."""

    __slots__ = ("_seed", "drawn")

    def __init__(self, seed: str, drawn: Mapping[str, int]) -> None:
        self._seed = seed
        self.drawn = dict(drawn)  # how many numbers each stream has given

    def below(self, stream: str, bound: int) -> int:
        n = self.drawn.get(stream, 0)
        self.drawn[stream] = n + 1
        hashed = _BLANK.copy()
        hashed.update(f"{stream}\0{n}\0{self._seed}".encode("utf-8", "surrogatepass"))
        return _as_number(hashed.digest()) % bound


class Luck:
    """Successive draws from one stream, for bots and for dealing heroes."""

    __slots__ = ("_drawn", "_seed", "_stream")

    def __init__(self, seed: str, stream: str) -> None:
        self._seed = seed
        self._stream = stream
        self._drawn = 0

    def restart(self, stream: str) -> "Luck":
        """Go to the start of another stream, which is quicker than making a new `Luck`."""
        self._stream, self._drawn = stream, 0
        return self

    def below(self, bound: int) -> int:
        return self.pick(range(bound))

    def pick(self, choices: Sequence[T]) -> T:
        n = self._drawn = self._drawn + 1
        if (bound := len(choices)) == 1:
            return choices[0]
        hashed = _BLANK.copy()
        hashed.update(f"{self._stream}\0{n}\0{self._seed}".encode("utf-8", "surrogatepass"))
        return choices[_as_number(hashed.digest()) % bound]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        rest = list(things)
        return [rest.pop(self.below(len(rest))) for _ in range(len(rest))]

    def about(self, topic: str) -> "Luck":
        """A stream that depends only on the seed and the topic, so that a bot's random choice can hold for a turn."""
        return Luck(self._seed, f"about {topic}")
