"""Adventure 7: gather kamas, buy pets with them, and set on the other heroes."""

from collections.abc import Iterator
from functools import cached_property

from game.bots.island.fight import Fight
from game.bots.island.gather import Gather
from game.bots.island.planner import Deed
from game.bots.island.terrain import Area, area
from game.island.actions import Buy
from game.island.kamas import price
from game.island.pieces import is_hero, pets_of

_HEART = 1.2
_KNOCK_OUT = 4.0
_PET_SHARE = 0.5
_KAMA = 0.7
_KAMAS_AHEAD = 0.35
_PET = 3.0
_SHOP_RANGE = 6  # within these steps of a Demon square, a full purse is nearly a pet
_SHOPPING_ROUNDS = 10  # a pet bought later has too little time to earn its price
_CAUTION = 0.6
_CAUTIOUS_ROUNDS = 12
_PER_STEP = 0.25


class Brawl(Fight):
    """A pet's part, and a hero's once there is nothing left to buy."""

    def blow_worth(self, target: int) -> float:
        if not self.style.shrewd:
            return _HEART if is_hero(target) else 0.8 * _HEART
        taken, knock_out = self.blow_on(target)
        worth = _HEART * taken + _KNOCK_OUT * knock_out + 1 / self.adventure.hearts(target)
        return worth if is_hero(target) else _PET_SHARE * worth

    def deeds(self, square: int, ap: int, used: Area) -> Iterator[Deed]:
        return self.best_attack(square, ap)

    def outlook(self, square: int, used: Area) -> float:
        return -_PER_STEP * self.approach(square) - self.danger(square)

    def approach(self, square: int) -> int:
        return min(self.steps_to_strike(square, rival) for rival in self.rivals)

    def danger(self, square: int) -> float:
        if not is_hero(self.piece):
            return 0.0
        caution = _CAUTION * max(0.0, 1 - self.adventure.round / _CAUTIOUS_ROUNDS)
        return caution * self.attackers(square) + self.lock_risk(square)


class Survive(Brawl, Gather):
    @cached_property
    def _for_sale(self) -> list[int]:
        if self.adventure.round > _SHOPPING_ROUNDS:
            return []
        return [pet for pet in pets_of(self.seat) if pet not in self.adventure.bought]

    @cached_property
    def _purchase(self) -> Area:
        """A bit beyond the board, which marks a plan as having bought the next pet."""
        return 1 << len(self.stage.exits)

    def _purse(self, used: Area) -> int:
        spent = price(self.adventure, self._for_sale[0]) if used & self._purchase else 0
        return self.adventure.purses[self.seat] + (used & ~self._purchase).bit_count() - spent

    def _wanted(self, used: Area) -> list[int]:
        return self._for_sale[1:] if used & self._purchase else self._for_sale

    def kama_worth(self, used: Area) -> float:
        wanted = self._wanted(used)
        return _KAMA if self._purse(used) < sum(price(self.adventure, pet) for pet in wanted) else 0.0

    def deeds(self, square: int, ap: int, used: Area) -> Iterator[Deed]:
        yield from Gather.deeds(self, square, ap, used)
        cost = self.stage.numbers.buy_cost
        if square in self.stage.demon_squares and ap >= cost and not used & self._purchase and self._can_pay(used):
            room = [to for to in self.stage.exits[square] if self.free >> to & 1]
            if room:
                front = min(room, key=lambda to: self.terrain.steps(to, self.rival_squares, self.free))
                yield Deed(Buy(self.piece, self._for_sale[0], front), cost, _PET, self._purchase)

    def _can_pay(self, used: Area) -> bool:
        wanted = self._wanted(used)
        return bool(wanted) and self._purse(used) >= price(self.adventure, wanted[0])

    def outlook(self, square: int, used: Area) -> float:
        if not self._for_sale or self._purse(0) + len(self.adventure.kamas) < price(self.adventure, self._for_sale[0]):
            return Brawl.outlook(self, square, used)
        worth = _KAMAS_AHEAD * self.prospects(square, used) if self.kama_worth(0) else 0.0
        if self._can_pay(used):
            walk = self.terrain.steps(square, area(self.stage.demon_squares), self.free)
            worth += _PER_STEP * (_SHOP_RANGE - walk)
        return worth - self.danger(square)
