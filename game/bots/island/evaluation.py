"""What a position of adventure 4 or 5 is worth to the piece that is moving. A good move is worth about 1."""

from abc import ABC, abstractmethod
from math import fsum

from game.bots.island.fight import blow
from game.bots.island.situation import Situation
from game.bots.island.style import Style
from game.bots.island.terrain import area
from game.island.adventure import Adventure
from game.island.goals import has_its_trophies
from game.island.pieces import NOBODY, NOWHERE, is_hero, owner, pets_of
from game.island.setup import Goal

_WON = 20.0

# The cages.
_PUNCH = 8.0  # there is one a turn, so any that is of use beats any place to wait
_FREED = 3.0  # a pet in hand: a sure punch goes before a look, which a rival may yet make easier
_PER_STEP, _STEP_WITHIN_REACH, _BEST_CAGE = 0.3, 0.05, 1.2

# The hunt.
_ALL_HEARTS, _KNOCK_OUT, _ANY_HEART = 4.0, 3.0, 1.5
_HERO_SHARE = 0.3  # a hero's KO does not count, but it does take an attacker away
_STEP_TO_PREY, _WEAK_PREY = 0.15, 1.0
_PET_CAUTION, _HERO_CAUTION, _CAUTIOUS_ROUNDS = 6.0, 0.05, 12


class Evaluation(Situation, ABC):
    def __init__(self, adventure: Adventure, piece: int, style: Style) -> None:
        super().__init__(adventure, piece)
        self.style = style

    @abstractmethod
    def worth(self, after: Adventure) -> float: ...

    def lock_risk(self, square: int) -> float:
        return super().lock_risk(square) if self.style.careful else 0.0


def own_and_unseen(adventure: Adventure) -> tuple[list[int], list[int]]:
    """The seat's pets that it has yet to find, and the squares of the cages that it has not seen."""
    found = {*adventure.trophies[adventure.seat], *(cage.pet for cage in adventure.cages.values())}
    unseen = [square for square, cage in adventure.cages.items() if cage.pet == NOBODY]
    return [pet for pet in pets_of(adventure.seat) if pet not in found][: len(unseen)], unseen


class _Rescue(Evaluation):
    """The punches that it can still expect to need, and the walk to the next one or home."""

    def worth(self, after: Adventure) -> float:
        square, hp = after.at[self.piece], self.stage.numbers.cage_hp
        if has_its_trophies(after, self.seat):
            if square == NOWHERE or square in self.stage.finish_squares:
                return 2 * _WON
            home = area(self.stage.finish_squares)
            steps = self.terrain.steps(square, home & self.free or home, self.free)
            return _WON - _PER_STEP * steps - self.lock_risk(square)
        missing, unseen = own_and_unseen(after)
        known = [at for at, cage in after.cages.items() if cage.pet != NOBODY and owner(cage.pet) == self.seat]
        punches = len(missing) * ((len(unseen) + 1) / (len(missing) + 1) + hp - 1)
        punches += sum(max(1, hp - after.cages[at].injuries) for at in known)
        wanted = known + unseen * bool(missing)
        worth = _FREED * len(after.trophies[self.seat]) - _PUNCH * punches + self._nearness(square, wanted)
        if self.style.careful:
            # A dented cage gives its pet up at the first punch. Beside a rival is good too: he moves first.
            best = [at for at in wanted if after.cages[at].injuries]
            worth += _BEST_CAGE * max(0.0, 1 + self._nearness(square, best)) + self.lock_risk(square)
        return worth

    def _nearness(self, square: int, cages: list[int]) -> float:
        steps = self.terrain.steps(square, area(cages), self.free)
        return -_STEP_WITHIN_REACH * steps - _PER_STEP * max(0, steps - 1 - self.pace)


class _Hunt(Evaluation):
    """The harm that it has done, the walk to the weakest pet, and the enemies that could strike back."""

    def __init__(self, adventure: Adventure, piece: int, style: Style) -> None:
        super().__init__(adventure, piece, style)
        self._fair_game = self.unspared() if style.merciful else self.enemies
        self._places: dict[int, float] = {}  # what each square is worth to stop on

    def worth(self, after: Adventure) -> float:
        if has_its_trophies(after, self.seat):
            return _WON
        hurt = (enemy for enemy in self.enemies if after.injuries[enemy] != self.adventure.injuries[enemy])
        if (square := after.at[self.piece]) not in self._places:
            pulls = [self._pull(square, pet) for pet in self._fair_game if not is_hero(pet)]
            self._places[square] = max(pulls, default=0.0) - self._danger(square)
        return fsum(self._harm(enemy, after.hearts(enemy)) for enemy in hurt) + self._places[square]

    def _harm(self, enemy: int, hearts: int) -> float:
        before = self.adventure.hearts(enemy)
        if not self.style.careful:
            return _ANY_HEART * (before - hearts) * (1 if enemy in self._fair_game else -1)
        harm = _ALL_HEARTS * (1 - hearts / before) + _KNOCK_OUT * (not hearts)
        return harm * (_HERO_SHARE if is_hero(enemy) else 1)

    def _pull(self, square: int, pet: int) -> float:
        weakness = self.style.careful * _WEAK_PREY / self.adventure.hearts(pet)
        return weakness - _STEP_TO_PREY * self.steps_to_strike(square, pet)

    def _danger(self, square: int) -> float:
        if not self.style.careful:
            return 0.0
        attackers = [enemy for enemy, reach in self.strike_areas.items() if reach >> square & 1]
        if is_hero(self.piece):
            return _HERO_CAUTION * len(attackers) + self.lock_risk(square) / 2
        hearts = self.adventure.hearts(self.piece)
        loss = fsum(blow(self.stage.most_damage[enemy], hearts)[0] for enemy in attackers) / hearts
        # It fades, as two wary players would never meet.
        return _PET_CAUTION * max(0.0, 1 - self.adventure.round / _CAUTIOUS_ROUNDS) * min(1.5, loss)


EVALUATIONS: dict[Goal, type[Evaluation]] = {"free": _Rescue, "hunt": _Hunt}
