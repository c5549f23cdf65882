"""What the fighting adventures share: the odds of an attack, the targets, and the squares that enemies threaten."""

from abc import abstractmethod
from collections.abc import Iterator
from functools import cache, cached_property

from game.bots.island.planner import Deed, Objective
from game.island.actions import Cast
from game.island.die import injury_odds


@cache
def blow(damage: int, hearts: int) -> tuple[float, float]:
    """The hearts that one attack takes on average, and its chance of a knock-out."""
    odds = injury_odds(damage).items()
    taken = sum(chance * min(count, hearts) for count, chance in odds)
    return float(taken), float(sum(chance for count, chance in odds if count >= hearts))


class Fight(Objective):
    @abstractmethod
    def blow_worth(self, target: int, damage: int) -> float:
        """The worth of one attack on an enemy."""

    @cached_property
    def fair_game(self) -> list[int]:
        """The enemies that it is willing to attack."""
        return self.unspared() if self.style.merciful else self.enemies

    @cached_property
    def enemy_damage(self) -> int:
        return max((self.stage.most_damage[enemy] for enemy in self.enemies), default=1)

    @cached_property
    def _worths(self) -> list[dict[int, float]]:
        """For each of its spells, the worth of casting it at each enemy's square."""
        at, damages = self.adventure.at, (aiming.spell.damage for aiming in self.stage.aimings[self.piece])
        return [
            {at[it]: self.blow_worth(it, damage) + self.bias(at[it]) for it in self.fair_game} for damage in damages
        ]

    def attacks(self, square: int, ap: int) -> Iterator[Deed]:
        """The best cast of each of its spells."""
        at = self.adventure.at
        for aiming, worths in zip(self.stage.aimings[self.piece], self._worths, strict=True):
            if ap >= aiming.spell.cost and (squares := aiming.aim(square, worths, at, at[self.piece])):
                to = max(squares, key=worths.__getitem__)
                yield Deed(Cast(self.piece, aiming.spell.id, to), aiming.spell.cost, worths[to])

    def attackers(self, square: int) -> int:
        """How many enemies could attack the square before this piece moves again."""
        return sum(threat >> square & 1 for threat in self.strike_areas.values()) if self.style.careful else 0
