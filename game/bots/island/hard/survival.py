"""Adventure 7: whose hero will last longest, with the pets that he has and those that he saves up for."""

from math import prod, sqrt

from game.bots.island.hard.brawl import Brawl, Melee, log
from game.bots.island.hard.courses import Turn
from game.bots.island.hard.search import lead
from game.bots.island.terrain import area
from game.island.adventure import Adventure
from game.island.kamas import price
from game.island.pieces import NOBODY, hero_of, is_hero, owner, pets_of

_PET_POWER = 0.3
_PET_SHIELD = 0.25
_SPARE_LIFE = 1.5
_SAVINGS = 0.65
_PET_WORTH = 0.3
_KAMA_PULL = 0.3
_SHOP_PULL = 0.02
_CLOSING = 0.004
_PET_CLOSING = 0.01
_PET_APPEAL = 0.4
SHOPPING_ROUNDS = 12  # from this one on, a pet has too little time to earn its price


class Survival(Brawl):
    cautious_rounds = 7

    def __init__(self, adventure: Adventure, piece: int) -> None:
        super().__init__(adventure, piece)
        self._heroes = [hero_of(seat) for seat in adventure.standing()]
        self._own = self._heroes.index(hero_of(self.seat))
        self._kamas, self._shops = area(adventure.kamas), area(self.stage.demon_squares)
        lives = sorted(self.now.lives[hero] for hero in self._heroes)
        # A pet earns its price only if the fight goes on long enough.
        self._future = min(1.0, lives[-2] / 4) * max(0.0, min(1.0, (SHOPPING_ROUNDS - adventure.round) / 4))

    def standing(self, melee: Melee) -> float:
        lives, strengths = melee.lives, []
        for hero in self._heroes:
            one, two, three = lives[hero + 1 : hero + 4]
            there = min(1.0, lives[hero] / 3)
            power = 1 + there * _PET_POWER * (sqrt(one / 2) + sqrt(two / 2) + sqrt(three / 2))
            strengths.append(log(power * (_SPARE_LIFE + lives[hero] + there * _PET_SHIELD * (one + two + three))))
        return lead(strengths, self._own)

    def triumph(self, melee: Melee) -> float:
        fallen = [max(0.0, 1 - melee.lives[hero] / self.last_heart) for hero in self._heroes]
        return -fallen.pop(self._own) + prod(fallen)

    def appeal(self, attacker: int, target: int, life: float) -> float:
        return (1.0 if is_hero(target) else _PET_APPEAL) / (1 + life)

    def bearing(self, turn: Turn) -> float:
        chart, at = self.chart, self.now.at
        gap = min(chart.steps(turn.square)[at[hero]] for hero in self._heroes if owner(hero) != self.seat)
        if not is_hero(self.piece):
            return -_PET_CLOSING * gap / self.fear
        purse = self.adventure.purses[self.seat] + turn.picked.bit_count()
        if turn.pet != NOBODY:
            purse -= price(self.adventure, turn.pet)
        unsold = (pet for pet in pets_of(self.seat) if pet not in self.adventure.bought and pet != turn.pet)
        prices, kamas = [price(self.adventure, pet) for pet in unsold], self._kamas ^ turn.picked
        worth = 0.0
        if prices and purse + kamas.bit_count() >= prices[0]:
            worth = self._savings(purse, prices)
            hoped, here, walked = purse, turn.square, 0
            for _ in range(3):
                steps, nearest = chart.nearest(here, kamas)
                if not nearest:
                    break
                here, walked, hoped = nearest.bit_length() - 1, walked + steps, hoped + 1
                kamas ^= 1 << here
                worth += (
                    (self._savings(hoped, prices) - self._savings(hoped - 1, prices))
                    * 2
                    * _KAMA_PULL
                    * 4
                    / (4 + walked)
                )
            if purse >= prices[0]:
                worth -= _SHOP_PULL * min(3, chart.nearest(turn.square, self._shops)[0] / 2)
        return self._future * worth - _CLOSING * max(gap, 3) / self.fear / self.fear

    def _savings(self, purse: int, prices: list[int]) -> float:
        worth = 0.0
        for cost in prices:
            worth += min(purse, cost) / cost
            purse = max(0, purse - cost)
        return _SAVINGS * _PET_WORTH * worth
