"""Who sits at the table."""

from collections.abc import Sequence
from dataclasses import dataclass

HUMAN = "human"
CAT = "cat-"  # both games have a mage


@dataclass(frozen=True)
class Seat:
    name: str
    figure: str  # a hero's id, or CAT and a class's
    player: str  # HUMAN, or a bot's level

    @property
    def is_person(self) -> bool:
        return self.player == HUMAN


def people(seats: Sequence[Seat]) -> tuple[int, ...]:
    return tuple(number for number, seat in enumerate(seats) if seat.is_person)
