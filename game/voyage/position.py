"""A whole voyage behind the common interface. Each game keeps its own rules; this passes every move to its leg."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from game.caverns.position import CavernsPosition
from game.core import CHANCE, OVER, Action, Chance, Log, Outcome, Position, View
from game.island.position import IslandPosition
from game.luck import Luck
from game.serialization import Plain, ShapeError, read, require, to_plain
from game.voyage import camp as camping
from game.voyage.actions import Draw
from game.voyage.camp import Camp
from game.voyage.events import Below
from game.voyage.setup import Setup


@dataclass
class VoyagePosition(Position):
    setup: Setup
    island: IslandPosition
    camp: Camp
    caverns: CavernsPosition | None = None  # from the descent on
    island_decisions: int = 0  # so that each leg can be handed out as a game of its own
    caverns_decisions: int = 0

    @staticmethod
    def opening(setup: Setup) -> "VoyagePosition":
        return VoyagePosition(setup, IslandPosition(setup.island), Camp.opening(setup))

    @property
    def leg(self) -> IslandPosition | CavernsPosition | None:
        """The game that is being played; None at the camp."""
        return self.island if self.camp.phase == "islands" else self.caverns

    @property
    def to_act(self) -> int:
        if leg := self.leg:
            return leg.to_act
        return CHANCE if self.camp.phase in ("boss", "shelf") else self.camp.seat

    def legal_actions(self) -> Sequence[Action]:
        return leg.legal_actions() if (leg := self.leg) else camping.actions(self.setup, self.camp)

    def table_actions(self) -> Sequence[Action]:
        return leg.table_actions() if (leg := self.leg) else ()

    @property
    def stands_off(self) -> bool:
        return self.island.stands_off

    def chance_outcomes(self) -> Sequence[tuple[Outcome, int]]:
        if leg := self.leg:
            return leg.chance_outcomes()
        return [(Draw(lot), 1) for lot in camping.lots(self.setup, self.camp)]

    def apply(self, move: Action | Outcome, log: Log = None) -> None:
        if self.caverns:
            below: Log = None if log is None else []
            self.caverns.apply(move, below)
            self.caverns_decisions += isinstance(move, Action)
            _pass_up(below, log)
        elif self.camp.phase == "islands":
            self.island.apply(move, log)
            self.island_decisions += isinstance(move, Action)
            self._land(log)
        else:
            self.camp = camping.apply(self.setup, self.camp, self.island, move, log)
            if self.camp.phase == "caverns":
                self.caverns = CavernsPosition(camping.caverns_setup(self.setup, self.camp))

    def settle(self, chance: Chance, log: Log = None) -> None:
        while self.to_act == CHANCE:
            if self.caverns:
                below: Log = None if log is None else []
                self.caverns.settle(chance, below)
                _pass_up(below, log)
            elif self.camp.phase == "islands":
                self.island.settle(chance, log)
                self._land(log)
            else:
                lots = camping.lots(self.setup, self.camp)
                self.apply(Draw(lots[chance(Draw.stream, len(lots))]), log)

    def _land(self, log: Log) -> None:
        if self.island.to_act == OVER:
            self.camp = camping.arrive(self.setup, self.camp, self.island, log)

    def copy(self) -> "VoyagePosition":
        return self._with(self.island.copy(), self.caverns and self.caverns.copy())

    def _with(self, island: IslandPosition, caverns: CavernsPosition | None) -> "VoyagePosition":
        return VoyagePosition(self.setup, island, self.camp, caverns, self.island_decisions, self.caverns_decisions)

    def view(self, seat: int | None) -> "VoyageView":
        return VoyageView(
            seat, self._with(self.island.view(seat).known, self.caverns and self.caverns.view(seat).known)
        )

    def scores(self) -> tuple[int, ...]:
        """The glory from the islands. The caverns are won or lost by all."""
        return self.island.scores()

    def beside(self, people: tuple[int, ...]) -> "VoyagePosition":
        """The same position, given which seats people now play."""
        setup = replace(self.setup, caverns=replace(self.setup.caverns, people=people))
        return VoyagePosition.restore(setup, self.snapshot())

    def snapshot(self) -> Plain:
        return {
            "island": self.island.snapshot(),
            "camp": to_plain(self.camp),
            "caverns": self.caverns.snapshot() if self.caverns else None,
            "decisions": [self.island_decisions, self.caverns_decisions],
        }

    @staticmethod
    def restore(setup: Setup, snapshot: Plain) -> "VoyagePosition":
        if not isinstance(snapshot, dict):
            raise ShapeError("the position is missing")
        island, camp = (
            IslandPosition.restore(setup.island, snapshot.get("island")),
            read(Camp, snapshot.get("camp"), "camp"),
        )
        position = VoyagePosition(
            setup, island, camp, None, *read(tuple[int, int], snapshot.get("decisions"), "decisions")
        )
        require((camp.phase == "caverns") == (snapshot.get("caverns") is not None), "the caverns are out of place")
        if camp.phase == "caverns":
            packed = {card for kit in camp.kits for card in kit.cards}
            require({*camp.cats} <= setup.cats.keys() and packed <= setup.caverns.cards.keys(), "the party is wrong")
            position.caverns = CavernsPosition.restore(camping.caverns_setup(setup, camp), snapshot["caverns"])
        return position


def _pass_up(below: Any, log: Log) -> None:
    if log is not None:
        log += map(Below, below)


@dataclass(frozen=True)
class VoyageView(View):
    """The camp has no secrets, and each leg keeps its own."""

    seat: int | None
    known: VoyagePosition

    @property
    def setup(self) -> Setup:
        return self.known.setup

    def legal_actions(self) -> Sequence[Action]:
        return self.known.legal_actions()

    def sample(self, luck: Luck) -> VoyagePosition:
        island, caverns = self.known.island, self.known.caverns
        return self.known._with(island.view(self.seat).sample(luck), caverns and caverns.view(self.seat).sample(luck))
