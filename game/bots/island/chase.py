"""Adventures 1 and 2: heroes corner pets, and pets flee."""

from functools import cached_property
from math import fsum

from game.bots.island.planner import Objective, enemies_of
from game.bots.island.style import Style
from game.bots.island.terrain import Area, area
from game.island.adventure import Adventure
from game.island.pieces import is_hero
from game.luck import Luck

_HORIZON = 4  # turns of a chase that are worked out exactly
_PER_STEP = 0.2  # what each step of a head start counts for, in turns
_CARELESS_PER_STEP = 0.45
_OTHER_HUNTERS = 0.1
_GUARDING = 0.6  # a turn that a rival loses, against one of its own
_GUARDING_ROUNDS = 8


class _Chase(Objective):
    @cached_property
    def _hunters(self) -> list[tuple[int, int]]:
        """Each rival's square, and the MP of his next turn."""
        return [(self.adventure.at[rival], self.adventure.next_mp(rival)) for rival in self.rivals]

    def _length(self, hunter: int, mp: int, refuges: Area, free: Area) -> float:
        """About how many turns a hero on a square needs for a pet that may pick any of the refuges."""
        terrain = self.terrain
        steps, reached = 0, 1 << hunter
        while refuges & ~reached and steps < terrain.far:
            reached |= terrain.around(reached) & (free | refuges)
            steps += 1
        if not self.style.careful:
            return steps * _CARELESS_PER_STEP
        turns = 1 if steps <= mp else 2
        while 1 < turns <= _HORIZON and refuges & ~terrain.snare(hunter, mp, turns):
            turns += 1
        return turns + steps * _PER_STEP

    def _refuges(self, pet: int, free: Area) -> Area:
        return self.terrain.reach(1 << self.adventure.at[pet], self.stage.numbers.pet_mp, free)


class Catch(_Chase):
    def __init__(self, adventure: Adventure, piece: int, style: Style, luck: Luck) -> None:
        super().__init__(adventure, piece, style, luck)
        self._prey = [enemy for enemy in enemies_of(adventure, self.seat) if not is_hero(enemy)]
        self._own_pets = adventure.pets_on_board(self.seat)
        self._guarding = _GUARDING * self.caution(_GUARDING_ROUNDS)
        self.prizes = area(adventure.at[pet] for pet in self._prey)

    def stop_worth(self, square: int, used: Area) -> float:
        free, at = self.free & ~(1 << square), self.adventure.at
        chases = [
            self._length(square, self.pace, self._refuges(pet, free) if self.style.careful else 1 << at[pet], free)
            for pet in self._prey
        ]
        worth = self.bias(square) - min(chases, default=0.0) - self.lock_risk(square)
        if self._guarding and self._own_pets and self.rivals:
            refuges = self._refuges(self._own_pets[0], free)
            delay = min(self._length(*hunter, refuges, free) for hunter in self._hunters) + self.lock_risk(square)
            worth += self._guarding * delay
        return worth


class Flee(_Chase):
    def stop_worth(self, square: int, used: Area) -> float:
        chases = [self._length(*hunter, 1 << square, self.free) for hunter in self._hunters]
        # The nearest hunter matters most, but it should not run into the arms of the next.
        return min(chases, default=0.0) + _OTHER_HUNTERS * fsum(chases) + self.bias(square)
