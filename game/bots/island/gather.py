"""Adventures 3 and 6: pick up the most kamas, with a Fireball on the way where it pays."""

from collections.abc import Iterator
from functools import cached_property

from game.bots.island.fight import Fight
from game.bots.island.planner import Deed
from game.bots.island.terrain import Area, area
from game.island.actions import PickUp

_KAMA = 1.5
_NEXT_KAMAS = (0.7, 0.45, 0.2, 0.1)  # what the nearest kamas add to a square, nearest first
_CONTESTED = 0.6  # the hope that is left for a kama that a rival can reach first
_SNATCH = 0.2  # the extra worth of taking such a kama now
_HEART = 0.5


class Gather(Fight):
    @cached_property
    def _kamas(self) -> Area:
        return area(self.adventure.kamas)

    @cached_property
    def _contested(self) -> Area:
        if not self.style.shrewd:
            return 0
        return self.terrain.reach(self.rival_squares, self.stage.rules.mp, self.free)

    @cached_property
    def _lures(self) -> dict[int, list[tuple[float, int]]]:
        return {}

    def kama_worth(self, used: Area) -> float:
        return _KAMA

    def blow_worth(self, target: int) -> float:
        if not self.style.shrewd:
            return _HEART
        taken, knock_out = self.blow_on(target)
        # A knocked-out rival leaves his share of the kamas to the others.
        share = _KAMA * len(self.adventure.kamas) / (len(self.rivals) * (len(self.rivals) + 1))
        hearts = self.adventure.hearts(target)
        return 0.2 + share * (knock_out + taken / (hearts * hearts))

    def deeds(self, square: int, ap: int, used: Area) -> Iterator[Deed]:
        cost = self.stage.numbers.pick_up_cost
        if (self._kamas & ~used) >> square & 1 and ap >= cost and (worth := self.kama_worth(used)):
            yield Deed(PickUp(self.piece), cost, worth * (1 + _SNATCH * (self._contested >> square & 1)), 1 << square)
        yield from self.best_attack(square, ap)

    def outlook(self, square: int, used: Area) -> float:
        worth = self.prospects(square, used) - self.lock_risk(square)
        if self.stage.fights and self.attackers(square):
            worth -= 0.5 * self.blow_worth(self.piece)
        return worth

    def prospects(self, square: int, used: Area) -> float:
        """The pull of the kamas that are left for later turns."""
        if not self.style.shrewd:
            left = self._kamas & ~used
            return -0.4 * min(self.terrain.steps(1 << square, left, self.free), 3 if used else 99) if left else 0.0
        if square not in self._lures:
            self._lures[square] = sorted(self._lures_from(square), reverse=True)
        lures = (lure for lure, kama in self._lures[square] if not used >> kama & 1)
        return sum(weight * lure for weight, lure in zip(_NEXT_KAMAS, lures, strict=False))

    def _lures_from(self, square: int) -> Iterator[tuple[float, int]]:
        walks = self.terrain.walks(square)
        for kama in self.adventure.kamas:
            hope = _CONTESTED if self._contested >> kama & 1 else 1.0
            yield (
                hope * max(0.0, 1.3 - 0.1 * walks.get(kama, 99)) * (1.0 if walks.get(kama, 99) <= 3 else 0.8)
                + hope * 3 / (3 + walks.get(kama, 99)) * 0.5,
                kama,
            )
