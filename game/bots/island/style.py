"""What tells one level from another."""

from dataclasses import dataclass

from game.luck import Luck

_PRIME = 1013  # one less than a multiple of three, so no two remainders have the same cube


@dataclass(frozen=True)
class Style:
    fancy: float  # how far a whim may sway a choice, where a good move is worth about 1
    shrewd: bool  # plans for the next turn, minds rivals, locks and danger, and goes for the knock-out
    lapses: float  # the chance in each turn that it overlooks a kama, or forgets what it saw in a cage
    merciful: bool = False  # leaves alone the rival who has lost most hearts


EASY = Style(fancy=1.0, shrewd=False, lapses=0.15, merciful=True)
NORMAL = Style(fancy=0.15, shrewd=True, lapses=0.0)


class Whim:
    """Likes and dislikes that last for one piece's turn, so that a walk once begun is not regretted half-way."""

    def __init__(self, luck: Luck, topic: str) -> None:
        lasting = luck.about(topic)
        self._offset, self._stride = lasting.below(_PRIME), 1 + lasting.below(_PRIME - 1)

    def liking(self, square: int) -> float:
        """From 0 up to 1. Cubing scatters neighbouring squares far more cheaply than a hash would."""
        spot = self._offset + self._stride * square
        return spot * spot * spot % _PRIME / _PRIME
