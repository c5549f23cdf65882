"""Adventure 7: gather kamas, buy pets with them, and attack the other heroes."""

from collections.abc import Iterator
from math import fsum

from game.bots.island.fight import blow
from game.bots.island.gather import Gather
from game.bots.island.planner import Deed
from game.bots.island.style import Style
from game.bots.island.terrain import Area, area
from game.island.actions import Buy
from game.island.adventure import Adventure
from game.island.kamas import for_sale, price
from game.island.pieces import is_hero
from game.luck import Luck

_HEART = 1.2
_KNOCK_OUT = 4.0
_PET_SHARE = 0.35  # a blow on a pet, against one on a hero; more would win more, but drag on to the volcano
_KAMA = 1.2
_CARELESS_KAMA = 0.35  # `easy` would rather attack
_KAMAS_AHEAD = 0.2
_PET = 3.0
_SHOP_RANGE = 6  # within these steps of a Demon square, a full purse is nearly a pet
_SHOPPING_ROUNDS = 10  # a pet bought later has too little time to earn its price
_CAUTION = 0.6
_CAUTIOUS_ROUNDS = 12
_PET_CAUTION = 0.5
_PER_STEP = 0.25
_PER_NEAR_STEP = 0.02


class Survive(Gather):
    """Pets use it too, without the shopping and the caution."""

    def __init__(self, adventure: Adventure, piece: int, style: Style, luck: Luck) -> None:
        super().__init__(adventure, piece, style, luck)
        shopping = is_hero(piece) and adventure.round <= _SHOPPING_ROUNDS
        self._for_sale = for_sale(adventure, self.seat) if shopping else []
        self._prices = [price(adventure, pet) for pet in self._for_sale]
        self._purse = adventure.purses[self.seat]
        self._purchase = 1 << len(self.stage.exits)  # a bit beyond the board marks a plan that buys a pet

    def blow_worth(self, target: int, damage: int) -> float:
        if not self.style.careful:
            return _HEART
        taken, knock_out = blow(damage, self.adventure.hearts(target))
        worth = _HEART * taken + _KNOCK_OUT * knock_out + 1 / self.adventure.hearts(target)
        return worth if is_hero(target) else _PET_SHARE * worth

    def _funds(self, used: Area) -> int:
        """The purse and what a plan picks up, before anything that it buys."""
        return self._purse + (used & ~self._purchase).bit_count()

    def _can_buy(self, used: Area) -> bool:
        pets = 2 if used & self._purchase else 1
        return len(self._prices) >= pets and self._funds(used) >= sum(self._prices[:pets])

    def kama_worth(self, used: Area) -> float:
        if self._funds(used) >= sum(self._prices):
            return 0.0
        return _KAMA if self.style.careful else _CARELESS_KAMA

    def deeds(self, square: int, ap: int, used: Area) -> Iterator[Deed]:
        yield from super().deeds(square, ap, used)
        cost = self.stage.numbers.buy_cost
        if square in self.stage.demon_squares and ap >= cost and not used & self._purchase and self._can_buy(used):
            room = [to for to in self.stage.exits[square] if self.free >> to & 1]
            if room:
                front = min(room, key=lambda to: self.terrain.steps(to, self.rival_squares, self.free))
                yield Deed(Buy(self.piece, self._for_sale[0], front), cost, _PET, self._purchase)

    def stop_worth(self, square: int, used: Area) -> float:
        if self._prices and self._purse + len(self.adventure.kamas) >= self._prices[0]:
            return self._shopping(square, used) - self._danger(square)
        steps = min(self.steps_to_strike(square, enemy) for enemy in self.fair_game if is_hero(enemy))
        if self.style.careful and is_hero(self.piece):
            # A square to attack from within a turn's walk is nearly as good as standing on one.
            return -_PER_NEAR_STEP * steps - _PER_STEP * max(0, steps - self.pace) - self._danger(square)
        return -_PER_STEP * steps - self._danger(square)

    def _shopping(self, square: int, used: Area) -> float:
        worth = _KAMAS_AHEAD * self.prospects(square, used) if self.kama_worth(0) else 0.0
        if self._can_buy(used):
            worth += _PER_STEP * (_SHOP_RANGE - self.terrain.steps(square, area(self.stage.demon_squares), self.free))
        return worth

    def _danger(self, square: int) -> float:
        if not (self.style.careful and is_hero(self.piece)):
            return 0.0
        # A hero outruns pets and fires as he goes, so his caution of pets does not fade.
        of_heroes = _CAUTION * self.caution(_CAUTIOUS_ROUNDS)
        threats = (enemy for enemy, threat in self.strike_areas.items() if threat >> square & 1)
        return fsum(of_heroes if is_hero(enemy) else _PET_CAUTION for enemy in threats) + self.lock_risk(square)
