"""Ranks, Gallons of Glory and the winner (G7, G9)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

Ending = Literal["goal", "limit", "hopeless", "last-hero", "cut-short", "chief", "held-out", "overrun"]
RAID_WINS = ("chief", "held-out")


@dataclass(frozen=True, slots=True)
class Result:
    """How one adventure ended, with a rank and an award for each seat."""

    number: int
    ending: Ending
    first: int
    ranks: tuple[int, ...]
    awards: tuple[int, ...]
    rounds: int
    erupted: bool = False
    chests: tuple[int, ...] = ()  # each seat's kamas, stars or trophies; after a raid, the pets' hearts

    @property
    def defended(self) -> bool:
        """Whether it was a raid that the heroes won."""
        return self.ending in RAID_WINS


def rank(merits: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """Greater merit ranks first, and equals share the higher rank: 1, 1, 3."""
    return tuple(1 + sum(other > merit for other in merits) for merit in merits)


def glory(results: Sequence[Result], seats: int) -> tuple[int, ...]:
    return tuple(sum(result.awards[seat] for result in results) for seat in range(seats))


def places(results: Sequence[Result], seats: int) -> tuple[int, ...]:
    """Most glory first; a tie goes to the better result in the last adventure, then the one before.

    Results are compared by their awards, since third and fourth are the same.
    """
    totals = glory(results, seats)
    return rank([(totals[seat], *(result.awards[seat] for result in reversed(results))) for seat in range(seats)])


def tie_breaker(results: Sequence[Result], seat: int, other: int) -> Result | None:
    """The adventure that parts two seats with equal glory, or None if they share their place."""
    return next((result for result in reversed(results) if result.awards[seat] != result.awards[other]), None)
