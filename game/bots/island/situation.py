"""What every bot, and every hint, first works out about the piece that is to move."""

from functools import cached_property

from game.bots.island.terrain import Area, area, lock_risk, terrain_of
from game.island.adventure import Adventure
from game.island.goals import has_its_trophies
from game.island.pieces import NOBODY, NOWHERE, hero_of, is_hero, owner, pets_of


class Situation:
    def __init__(self, adventure: Adventure, piece: int) -> None:
        self.adventure, self.stage, self.piece, self.seat = adventure, adventure.stage, piece, owner(piece)
        self.terrain, at = terrain_of(self.stage), adventure.at
        self.free = self.terrain.ground & ~area(at) & ~area(adventure.cages) | area([at[piece]])  # if nobody else moved
        self.enemies = adventure.enemies_of(self.seat)
        self.prey = [enemy for enemy in self.enemies if not is_hero(enemy)]
        self.rivals = [hero for hero in map(hero_of, adventure.clockwise(self.seat)[1:]) if at[hero] != NOWHERE]
        self.rival_squares = area(at[rival] for rival in self.rivals)
        self.pace = adventure.next_mp(hero_of(self.seat))  # of its hero's next turn
        self.goals: Area = 0  # the squares on which a step meets the goal
        if self.stage.goal == "catch" and is_hero(piece):
            self.goals = area(at[pet] for pet in self.prey)
        elif self.stage.goal == "free" and has_its_trophies(adventure, self.seat):
            self.goals = area(self.stage.finish_squares) & self.free

    def lock_risk(self, square: int) -> float:
        """Of a step off the square."""
        can_be_locked = self.stage.locks and is_hero(self.piece)
        return lock_risk((self.terrain.beside[square] & self.rival_squares).bit_count()) if can_be_locked else 0.0

    def contested(self) -> Area:
        """Where a rival could walk in his next turn."""
        found = 0
        for rival in self.rivals:
            found |= self.terrain.reach(1 << self.adventure.at[rival], self.adventure.next_mp(rival), self.free)
        return found

    def refuges(self, pet: int, free: Area) -> Area:
        return self.terrain.reach(1 << self.adventure.at[pet], self.stage.numbers.pet_mp, free)

    def own_cages(self) -> list[int]:
        """Those in which the seat has seen one of its pets."""
        return [at for at, cage in self.adventure.cages.items() if cage.pet != NOBODY and owner(cage.pet) == self.seat]

    def unspared(self) -> list[int]:
        """The enemies but for those of the rival who has lost most hearts."""
        adventure = self.adventure
        hurt = {seat: self._hearts_lost(seat) for seat in map(owner, self.enemies) if seat not in adventure.finishers}
        worst = max(hurt.values(), default=0)
        others = [enemy for enemy in self.enemies if hurt.get(owner(enemy)) != worst]
        # Mercy ends where it would leave no way to win.
        return others if any(self.stage.goal != "hunt" or not is_hero(enemy) for enemy in others) else self.enemies

    def _hearts_lost(self, seat: int) -> int:
        return sum(self.adventure.hp(piece) - self.adventure.hearts(piece) for piece in (hero_of(seat), *pets_of(seat)))

    @cached_property
    def strike_areas(self) -> dict[int, Area]:
        """Where each enemy could attack in its next turn."""
        threats = {}
        for enemy in self.enemies:
            if self.adventure.may_attack(owner(enemy)):
                origins = self.terrain.reach(1 << self.adventure.at[enemy], self.adventure.next_mp(enemy), self.free)
                threats[enemy] = self.terrain.strike_area(enemy, origins)
        return threats

    def steps_to_strike(self, square: int, target: int) -> int:
        """The walk from a square to one from which the piece could attack the target."""
        posts = self.terrain.strike_area(self.piece, 1 << self.adventure.at[target])
        if posts & self.free:
            return self.terrain.steps(square, posts & self.free, self.free)
        return self.terrain.steps(square, posts, self.free) + self.pace
