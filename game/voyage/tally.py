"""The figures that `simulate` reports for a batch of voyages."""

from game.caverns.tally import Tally as CavernsTally
from game.core import OVER
from game.island.position import IslandPosition
from game.island.tally import Tally as IslandTally
from game.voyage.position import VoyagePosition


class Tally:
    def __init__(self) -> None:
        self._island, self._caverns = IslandTally(), CavernsTally()

    def add(self, position: VoyagePosition) -> None:
        """As in either game, one that was stopped has no winner yet."""
        if position.caverns and position.to_act == OVER:
            self._island.add(position.island)
            self._caverns.add(position.caverns)
        else:
            self._island.add(IslandPosition(position.setup.island))

    def report(self) -> dict[str, object]:
        island = self._island.report()
        if "party_wins" in island:  # on a voyage that key is the caverns'
            island["raids_won"] = island.pop("party_wins")
        return self._caverns.report() | island
