"""What happens on a voyage. The island's events go into its history unchanged; the caverns' are wrapped."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.caverns.events import CavernsEvent
from game.core import Event
from game.island.events import IslandEvent


@dataclass(frozen=True, slots=True)
class BossSighted(Event):
    kind = "boss-sighted"
    boss: str


@dataclass(frozen=True, slots=True)
class GloryExchanged(Event):
    kind = "glory-exchanged"
    final = True
    fish: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class TeamedUp(Event):
    kind = "teamed-up"
    seat: int
    cat: str


@dataclass(frozen=True, slots=True)
class ShelfFilled(Event):
    kind = "shelf-filled"
    final = True
    seat: int
    shelf: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Packed(Event):
    kind = "packed"
    seat: int
    card: str
    price: int


@dataclass(frozen=True, slots=True)
class Descended(Event):
    kind = "descended"
    final = True


@dataclass(frozen=True, slots=True)
class Below(Event):
    """An event of the caverns. It is wrapped, since the two games have kinds in common."""

    kind = "below"
    event: CavernsEvent

    @property
    def final(self) -> bool:  # type: ignore[override]
        return self.event.final

    @property
    def audience(self) -> tuple[int, ...] | None:
        return self.event.audience


CampEvent = BossSighted | GloryExchanged | TeamedUp | ShelfFilled | Packed | Descended
VoyageEvent = IslandEvent | CampEvent | Below


def on_the_islands(history: Iterable[Event]) -> list[Event]:
    return [event for event in history if not isinstance(event, Below | CampEvent)]


def in_the_caverns(history: Iterable[Event]) -> list[Event]:
    return [event.event for event in history if isinstance(event, Below)]
