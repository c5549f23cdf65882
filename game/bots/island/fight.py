"""What the fighting adventures share: the odds of a blow, and the squares on which blows may fall."""

from abc import abstractmethod
from collections.abc import Iterator
from functools import cache, cached_property

from game.bots.island.planner import Deed, Purpose, enemies_of
from game.bots.island.terrain import Area
from game.island import attacks
from game.island.actions import Fireball, Punch
from game.island.die import injury_odds
from game.island.pieces import hero_of, is_hero, owner, pets_of


@cache
def blow(damage: int, hearts: int) -> tuple[float, float]:
    """The hearts that one attack takes on average, and its chance of a knock-out."""
    odds = injury_odds(damage).items()
    taken = sum(chance * min(count, hearts) for count, chance in odds)
    return float(taken), float(sum(chance for count, chance in odds if count >= hearts))


class Fight(Purpose):
    @abstractmethod
    def blow_worth(self, target: int) -> float:
        """The worth of one attack on an enemy."""

    def blow_on(self, target: int) -> tuple[float, float]:
        return blow(self.stage.numbers.damage, self.adventure.hearts(target))

    @cached_property
    def enemies(self) -> list[int]:
        return enemies_of(self.adventure, self.seat)

    @cached_property
    def fair_game(self) -> list[int]:
        """The enemies that it is willing to attack."""
        if not self.style.merciful:
            return self.enemies
        adventure = self.adventure
        hurt = {seat: self._hearts_lost(seat) for seat in map(owner, self.enemies) if seat not in adventure.finishers}
        worst = max(hurt.values(), default=0)
        others = [enemy for enemy in self.enemies if hurt.get(owner(enemy)) != worst]
        # Mercy ends where it would leave no way to win.
        return others if any(self.stage.goal != "hunt" or not is_hero(enemy) for enemy in others) else self.enemies

    def _hearts_lost(self, seat: int) -> int:
        return sum(self.adventure.hp(piece) - self.adventure.hearts(piece) for piece in (hero_of(seat), *pets_of(seat)))

    @cached_property
    def targets(self) -> list[tuple[int, float]]:
        """The enemies' squares with the worth of attacking each, best first."""
        at = self.adventure.at
        worths = [(at[enemy], self.blow_worth(enemy) + self.fancy(at[enemy])) for enemy in self.fair_game]
        return sorted(worths, key=lambda target: -target[1])

    def best_attack(self, square: int, ap: int) -> Iterator[Deed]:
        cost = self.stage.numbers.attack_cost
        if ap < cost or not self.stage.fights:
            return
        casts = self.stage.fireball and is_hero(self.piece)
        for to, worth in self.targets:
            if to in self.stage.exits[square]:
                yield Deed(Punch(self.piece, to), cost, worth)
                return
            if casts and attacks.in_sight(self.adventure, self.piece, square, to):
                yield Deed(Fireball(self.piece, to), cost, worth)
                return

    def strike_area(self, piece: int, origins: Area) -> Area:
        """The squares that a piece could attack from these."""
        if self.stage.fireball and is_hero(piece):
            return self.terrain.fire(origins)
        return self.terrain.around(origins)

    @cached_property
    def threats(self) -> dict[int, Area]:
        """Where each enemy could attack in its next turn."""
        threats = {}
        for enemy in self.enemies:
            if self.adventure.may_attack(owner(enemy)):
                origins = self.terrain.reach(1 << self.adventure.at[enemy], self.adventure.next_mp(enemy), self.free)
                threats[enemy] = self.strike_area(enemy, origins)
        return threats

    def attackers(self, square: int) -> int:
        """How many enemies could attack the square before this piece moves again."""
        return sum(threat >> square & 1 for threat in self.threats.values()) if self.style.shrewd else 0

    def steps_to_strike(self, square: int, target: int) -> int:
        """The walk from a square to one from which the piece could attack the target."""
        posts = self.strike_area(self.piece, 1 << self.adventure.at[target])
        if posts & self.free:
            return self.terrain.steps(square, posts & self.free, self.free)
        return self.terrain.steps(square, posts, self.free) + self.pace
