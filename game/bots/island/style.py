"""The settings that make `easy` differ from `normal`."""

from dataclasses import dataclass

from game.luck import Luck

_PRIME = 1013  # one less than a multiple of three, so no two remainders have the same cube


@dataclass(frozen=True)
class Style:
    noise: float  # how far random noise may change a choice, where a good move is worth about 1
    careful: bool  # plans for the next turn, minds rivals, locks and danger, and goes for the knock-out
    lapses: float  # the chance in each turn that it overlooks a kama, or forgets what it saw in a cage
    merciful: bool = False  # leaves alone the rival who has lost most hearts


EASY = Style(noise=1.0, careful=False, lapses=0.15, merciful=True)
NORMAL = Style(noise=0.15, careful=True, lapses=0.0)


class Noise:
    """A random value for each square. It is fixed for one piece's turn, so that the bot does not turn back mid-walk."""

    def __init__(self, luck: Luck, topic: str) -> None:
        lasting = luck.about(topic)
        self._offset, self._stride = lasting.below(_PRIME), 1 + lasting.below(_PRIME - 1)

    def at(self, square: int) -> float:
        """From 0 up to 1. Cubing scatters neighbouring squares far more cheaply than a hash would."""
        spot = self._offset + self._stride * square
        return spot * spot * spot % _PRIME / _PRIME
