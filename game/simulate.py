"""Playing bots against each other without a window, and reporting on a batch of such games."""

import hashlib
import json
from collections.abc import Sequence
from typing import Any, Protocol, TypeVar

from game.bots import Bot, conclude
from game.core import Position
from game.match import Match

P_contra = TypeVar("P_contra", bound=Position, contravariant=True)


class Tally(Protocol[P_contra]):
    """One game's own statistics over the final positions of a batch."""

    def add(self, position: P_contra) -> None: ...

    def report(self) -> dict[str, object]: ...


def play_out(match: Match[Any], bots: Sequence[Bot], limit: int | None = None) -> int:
    """Let the bots play to the end or a stand-off, or for `limit` decisions. Returns how many they made."""
    before = match.decisions
    conclude(match.play_bots(bots, limit))
    return match.decisions - before


def nth_seed(seed: str, n: int) -> str:
    """The first game of a batch is the one that `play` gives for the same seed."""
    return f"{seed}/{n}" if n else seed


class Digest:
    """A hash of final positions, the same on any machine."""

    def __init__(self) -> None:
        self._hash = hashlib.sha256()

    def add(self, position: Position) -> None:
        self._hash.update(json.dumps(position.snapshot(), sort_keys=True).encode())

    def __str__(self) -> str:
        return self._hash.hexdigest()[:16]


class Batch:
    """Plays matches out one at a time, and keeps the figures that `simulate` prints."""

    def __init__(self, bots: Sequence[Bot], tally: Tally[Any], limit: int | None = None) -> None:
        self._bots, self._tally, self._limit = bots, tally, limit
        self._digest = Digest()
        self._decisions = 0

    def play(self, match: Match[Any]) -> None:
        self._decisions += play_out(match, self._bots, self._limit)
        self._tally.add(match.position)
        self._digest.add(match.position)

    def report(self, seconds: float, seed: str) -> dict[str, object]:
        common = {"decisions": self._decisions, "seconds": round(seconds, 6), "digest": str(self._digest), "seed": seed}
        return self._tally.report() | common
