"""Adventure 5: whose team will be the first to knock out three pets."""

from math import fsum, sqrt

from game.bots.island.hard.brawl import Brawl, Melee, log
from game.bots.island.hard.courses import Turn
from game.bots.island.hard.search import lead
from game.island.goals import trophies_needed
from game.island.pieces import hero_of, is_hero

_HERO_POWER = 1.6
_SPARE_POWER = 0.7
_SPARE_NEED = 1.0
_MISSING_PET = 5.0
_HUNT_HERO = 0.8
_HERO_PULL = 0.01
_PET_PULL = 0.003
_HUDDLE = 0.01
_FRONT = 8  # farther than this from its prey, counting the prey's life as steps, it is of no use
_MARCH = 0.04


class Hunt(Brawl):
    cautious_rounds = 9

    def standing(self, melee: Melee) -> float:
        lives, paces = melee.lives, []
        for seat in self.seats:
            if seat in self.adventure.finishers:
                continue
            hero = hero_of(seat)
            power = _SPARE_POWER + _HERO_POWER * sqrt(lives[hero] / 5)
            for life in lives[hero + 1 : hero + 4]:
                power += sqrt(life / 3)
            paces.append(log(power / (_SPARE_NEED + self._need(melee, seat))))
            if seat == self.seat:
                own = len(paces) - 1
        return lead(paces, own) if len(paces) > 1 else paces[0]

    def triumph(self, melee: Melee) -> float:
        needed = trophies_needed(self.stage)
        odds = {
            seat: max(0.0, min(1.0, melee.trophies[seat] + 1 - needed))
            for seat in self.seats
            if seat not in self.adventure.finishers
        }
        return odds.pop(self.seat) - max(odds.values(), default=0.0)

    def _need(self, melee: Melee, seat: int) -> float:
        """The attacks that a seat still needs."""
        prey = [melee.lives[enemy] for enemy in self.enemies[seat] if not is_hero(enemy)]
        if len(self.seats) == 2:
            return fsum(prey)
        missing, need = trophies_needed(self.stage) - melee.trophies[seat], 0.0
        for life in sorted(prey):
            if life and missing > 0:
                there = min(1.0, life / self.last_heart)
                # A rival may get there first, so a dented pet is only half-way to being a trophy.
                need += min(missing, there) * (life / there + _MISSING_PET / 2) / 2
                missing -= there
        return need + _MISSING_PET * max(0.0, missing)

    def appeal(self, attacker: int, target: int, life: float) -> float:
        return (_HUNT_HERO if is_hero(target) else 1.0) / (1 + life) if life > 0.6 else 0.2

    def bearing(self, turn: Turn) -> float:
        at, steps = self.now.at, self.chart.steps(turn.square)
        prey = [steps[at[enemy]] + self.now.lives[enemy] for enemy in self.enemies[self.seat] if not is_hero(enemy)]
        friends = [steps[at[friend]] for friend in self.teams[self.seat] if friend != self.piece and at[friend] >= 0]
        pull = (_HERO_PULL if is_hero(self.piece) else _PET_PULL) / self.fear / self.fear
        nearest = min(prey, default=0.0)
        march = _MARCH * max(0.0, nearest - _FRONT)
        return -pull * nearest - march - _HUDDLE * self.fear * fsum(max(2, gap) for gap in friends)
