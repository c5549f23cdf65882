"""What tells one level from another."""

from dataclasses import dataclass

from game.luck import Luck

_PRIME = 1009


@dataclass(frozen=True)
class Style:
    blur: float  # how far it may misjudge a square or a deed, in units of one good move
    shrewd: bool  # minds rivals, locks and danger, draws conclusions, and goes for the knock-out


EASY = Style(blur=0.9, shrewd=False)
NORMAL = Style(blur=0.03, shrewd=True)


class Whim:
    """Likes and dislikes that last for one piece's turn, so that a walk once begun is not regretted half-way."""

    def __init__(self, luck: Luck, topic: str, strength: float) -> None:
        lasting = luck.about(topic)
        self._offset, self._stride = lasting.below(_PRIME), 1 + lasting.below(_PRIME - 1)
        self._strength = strength

    def liking(self, thing: int) -> float:
        """From 0 up to the whim's strength. Cubing scatters neighbouring numbers far more cheaply than a hash."""
        spot = self._offset + self._stride * thing
        return self._strength * (spot * spot * spot % _PRIME) / _PRIME
