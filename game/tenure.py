"""Who held each seat when, so that a feat goes to whoever played it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from game.core import Event
from game.seats import HUMAN, Seat
from game.voyage.events import Below

_TURN_ENDS = ("turn-began", "adventure-ended", "game-ended")


@dataclass(frozen=True)
class Handover:
    seat: int
    events: int  # how many had been recorded by then
    former: str  # HUMAN, or a bot's level


@dataclass(frozen=True)
class Tenure:
    events: Sequence[Event]
    seats: Sequence[Seat]  # as they are now
    handovers: Sequence[Handover] = ()  # oldest first

    def holder(self, seat: int, event: int) -> str:
        """Who held the seat when the event with this index happened."""
        later = (it.former for it in self.handovers if it.seat == seat and it.events > event)
        return next(later, self.seats[seat].player)

    def persons_events(self, seat: int) -> list[Event]:
        return [event for n, event in enumerate(self.events) if self.holder(seat, n) == HUMAN]

    def turns(self, seat: int, span: range | None = None) -> Counter[str]:
        """How many of the seat's turns each player ended. If it had none, its last holder counts."""
        span = range(len(self.events)) if span is None else span
        counts, playing = Counter[str](), False
        for n in span:
            event = wrapped.event if isinstance(wrapped := self.events[n], Below) else wrapped
            if event.kind in _TURN_ENDS:
                counts.update([self.holder(seat, n)] * playing)
                playing = getattr(event, "seat", None) == seat
        return counts or Counter([self.holder(seat, span.stop - 1)])

    def main_player(self, seat: int, span: range | None = None) -> str:
        """The person, if that is who played at least half of the seat's turns; else the bot that played most."""
        counts = self.turns(seat, span)
        if 2 * counts[HUMAN] >= counts.total():
            return HUMAN
        return next(player for player, _count in counts.most_common() if player != HUMAN)
