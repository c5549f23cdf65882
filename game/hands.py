"""The helping hand, which any seat may have in either game (docs/players/controls.md)."""

from collections.abc import Iterable, Sequence

from game.serialization import require

HANDS = ("none", "small", "big", "biggest")  # a level is an index into this


def given(levels: Iterable[int]) -> tuple[int, ...]:
    """As a set-up holds them: a level for each seat, or nothing when nobody has a hand."""
    levels = tuple(levels)
    return levels if any(levels) else ()


def level_of(hands: Sequence[int], seat: int) -> int:
    return hands[seat] if seat < len(hands) else 0


def check_hands(hands: Sequence[int], seats: int, described: int) -> None:
    """Checks a loaded set-up. `described` is how many levels of help it defines."""
    require(len(hands) in (0, seats), "the helping hands do not fit the seats")
    require(all(0 <= level <= described < len(HANDS) for level in hands), "there is no such helping hand")
