"""Everything that is fixed before a voyage."""

from dataclasses import dataclass

from game.caverns.cards import CatClass
from game.caverns.setup import Setup as CavernsSetup
from game.island.position import IslandPosition
from game.island.setup import Setup as IslandSetup
from game.island.standings import winners


@dataclass(frozen=True)
class Exchange:
    """How glory becomes fish. It goes by the adventure, so that a longer voyage does not meet an easier boss."""

    packed: int  # for everybody
    rate: int  # for each Gallon of Glory in a seat's average adventure
    prize: int  # for the champion

    def earned(self, glory: int, adventures: int) -> int:
        """Rounded up."""
        return -(-self.rate * glory // adventures)

    def purses(self, island: IslandPosition) -> tuple[int, ...]:
        return tuple(
            self.packed + self.earned(glory, len(island.setup.chapters)) + self.prize * (seat in winners(island))
            for seat, glory in enumerate(island.scores())
        )


@dataclass(frozen=True)
class Setup:
    island: IslandSetup
    caverns: CavernsSetup  # the camp settles its classes, its kits and which of its bosses is met
    cats: dict[str, CatClass]
    wishes: tuple[str | None, ...]  # for each seat, a cat that was chosen beforehand
    exchange: Exchange
    shelf: int  # weapons and tricks in each seat's shop

    @property
    def seats(self) -> int:
        return self.island.seats
