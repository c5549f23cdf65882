"""Fights of teams have too many moves for a search, so each turn is judged by the exchange of blows after it."""

from abc import abstractmethod
from collections.abc import Iterable
from math import sqrt

from game.bots.island.hard.blows import knock_out_odds, life_of, lives_taken, struck
from game.bots.island.hard.courses import Turn
from game.bots.island.hard.search import Judge, Pondering
from game.bots.island.terrain import Area, area, lock_risk
from game.island.adventure import Adventure
from game.island.pieces import NOBODY, NOWHERE, PIECES, is_hero, owner, pets_of

_GONE = 0.3  # the life below which a figure is taken off the board
_STAGES = (0.15, 0.7, 0.15)  # the weight of the position after its own blows, the rivals' answer, and its next blows
_WIN = 4.0  # above any standing
_LOSS = 0.7
_FADING = 0.1
_LEAST_FEAR = 0.2


class Melee:
    """The figures, as an exchange of blows moves them and wears them down."""

    __slots__ = ("at", "figures", "lives", "trophies")

    def __init__(self, at: list[int], figures: Area, lives: list[float], trophies: list[float]) -> None:
        self.at, self.figures, self.lives, self.trophies = at, figures, lives, trophies

    def copy(self) -> "Melee":
        return Melee(self.at.copy(), self.figures, self.lives.copy(), self.trophies.copy())

    def put(self, piece: int, square: int) -> None:
        if self.at[piece] != NOWHERE:
            self.figures ^= 1 << self.at[piece]
        if square != NOWHERE:
            self.figures |= 1 << square
        self.at[piece] = square


class Brawl(Judge):
    cautious_rounds: int  # after these its fear fades, since two wary players would never meet

    def __init__(self, adventure: Adventure, piece: int) -> None:
        super().__init__(adventure, piece)
        self.last_heart = life_of(1, self.unit)
        self.fear = max(_LEAST_FEAR, min(1.0, 1 - _FADING * (adventure.round - self.cautious_rounds)))
        lives = [self.full_life(piece) if at != NOWHERE else 0.0 for piece, at in enumerate(adventure.at)]
        trophies = [float(len(chest)) for chest in adventure.trophies]
        self.now = Melee(adventure.at.copy(), area(adventure.at), lives, trophies)
        # Its own pets are all listed, as it may be about to buy one.
        pieces = [other for other in PIECES if adventure.at[other] != NOWHERE or owner(other) == self.seat]
        self.teams = [[other for other in pieces if owner(other) == seat] for seat in self.seats]
        self.enemies = [[other for other in pieces if owner(other) != seat] for seat in self.seats]
        self._rivals = [seat for seat in adventure.clockwise(self.seat)[1:] if adventure.may_attack(seat)]

    def full_life(self, piece: int) -> float:
        return life_of(self.adventure.hearts(piece), self.unit)

    @abstractmethod
    def standing(self, melee: Melee) -> float:
        """How the fight stands for this seat."""

    @abstractmethod
    def appeal(self, attacker: int, target: int, life: float) -> float:
        """How much an attacker likes a target."""

    @abstractmethod
    def bearing(self, turn: Turn) -> float:
        """What the turn is worth beyond the exchange."""

    def glance(self, turn: Turn) -> float:
        melee = self.now.copy()
        melee.put(self.piece, turn.square)
        if turn.pet != NOBODY:
            melee.put(turn.pet, turn.pet_square)
            melee.lives[turn.pet] = life_of(self.adventure.hp(turn.pet), self.unit)
        if turn.target == NOWHERE:
            return self._rest_of_turn(melee) + self.bearing(turn)
        # Its own attack is not averaged: its team-mates will know whether the target fell.
        target, worth = self.adventure.piece_at(turn.target), self.bearing(turn)
        hearts = self.adventure.hearts(target)
        odds = knock_out_odds(hearts, turn.damage)
        if odds:
            fallen = melee.copy()
            fallen.put(target, NOWHERE)
            fallen.lives[target] = 0.0
            fallen.trophies[self.seat] += not is_hero(target)
            worth += odds * self._rest_of_turn(fallen)
        if odds < 1:
            melee.lives[target] = (melee.lives[target] - lives_taken(hearts, turn.damage, self.unit)) / (1 - odds)
            worth += (1 - odds) * self._rest_of_turn(melee)
        return worth

    def _rest_of_turn(self, melee: Melee) -> float:
        waiting = pets_of(self.seat) if is_hero(self.piece) else self.adventure.waiting
        self._attack(melee, self.seat, [pet for pet in waiting if pet != self.piece], 1.0)
        return self._exchange(melee)

    def opening(self) -> Pondering:
        yield
        melee, order = self.now.copy(), self.adventure.clockwise(self.adventure.first)
        for seat in order[: order.index(self.seat) + 1]:
            self._attack(melee, seat, self.teams[seat], 1.0)
        return self._exchange(melee) + self.bearing(Turn(self.now.at[self.piece]))

    @abstractmethod
    def triumph(self, melee: Melee) -> float:
        """The odds that this seat has won, less the odds that it has lost."""

    def _exchange(self, melee: Melee) -> float:
        won = max(0.0, self.triumph(melee))
        return won * _WIN + (1 - won) * self._going_on(melee)

    def _going_on(self, melee: Melee) -> float:
        worth = _STAGES[0] * self.standing(melee)
        for seat in self._rivals:
            self._attack(melee, seat, self.teams[seat], self.fear)
        worth += _STAGES[1] * self.standing(melee) + _LOSS * min(0.0, self.triumph(melee))
        self._attack(melee, self.seat, self.teams[self.seat], 1.0)
        return worth + _STAGES[2] * self.standing(melee)

    def _attack(self, melee: Melee, seat: int, pieces: Iterable[int], force: float) -> None:
        """Each piece that can get at an enemy attacks the one that it likes best. The others stay where they are.

        As an estimate, every attack is as strong as the attacker's strongest spell.
        """
        chart, stage, at, lives = self.chart, self.stage, melee.at, melee.lives
        sights, enemies = chart.sights, self.enemies[seat]
        for piece in pieces:
            here = at[piece]
            if here == NOWHERE:
                continue
            hero = is_hero(piece)
            reach = chart.reach(
                1 << here, self.mp[seat] if hero else stage.numbers.pet_mp, chart.ground & ~melee.figures
            )
            target, posts, most = NOBODY, 0, 0.0
            for enemy in enemies:
                there = at[enemy]
                if there != NOWHERE and reach & sights(piece, there)[0]:
                    appeal = self.appeal(piece, enemy, lives[enemy])
                    if appeal > most and (found := chart.posts(piece, there, reach, melee.figures ^ 1 << here)):
                        target, posts, most = enemy, found, appeal
            if target == NOBODY:
                continue
            odds = force * min(1.0, lives[piece] / self.last_heart)
            if not posts >> here & 1:
                melee.put(piece, posts.bit_length() - 1)
                if hero and any(is_hero(enemy) and at[enemy] in stage.exits[here] for enemy in enemies):
                    odds *= 1 - lock_risk(1)
            self._hit(melee, seat, target, odds * (stage.most_damage[piece] / self.unit))

    def _hit(self, melee: Melee, seat: int, target: int, force: float) -> None:
        before, last = melee.lives[target], self.last_heart
        after = melee.lives[target] = struck(before, last, force)
        if after < last and not is_hero(target):
            melee.trophies[seat] += (min(before, last) - after) / last
        if after < _GONE:
            melee.put(target, NOWHERE)


def log(x: float) -> float:
    """Close to the logarithm, by arithmetic alone, which is the same on every machine."""
    return 8 * sqrt(sqrt(sqrt(x)))
