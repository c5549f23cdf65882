"""Move generation: the distinct ways in which a piece could spend the rest of its turn."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from game.bots.island.hard.geometry import geometry_of
from game.bots.island.terrain import Area, area, lock_risk, squares_of
from game.core import Action
from game.island import goals
from game.island.actions import Buy, Cast, Done, PickUp, Step
from game.island.adventure import Adventure
from game.island.kamas import for_sale, price
from game.island.pieces import NOBODY, NOWHERE, is_hero, owner

_PER_PAUSE = 40


class Turn(NamedTuple):
    """What a piece has done, in whatever order."""

    square: int
    picked: Area = 0
    target: int = NOWHERE  # the square of the figure or cage that it attacked
    pet: int = NOBODY  # the one that it bought; a second is considered only by the next plan
    pet_square: int = NOWHERE
    finishes: bool = False  # its last step meets the goal
    damage: int = 0  # of its attack


class Course(NamedTuple):
    """The actions that lead to a turn, and the points that are left after them."""

    turn: Turn
    actions: tuple[Action, ...]
    mp: int
    ap: int
    odds: float = 1.0  # of getting this far
    locked: tuple[tuple[float, Turn], ...] = ()  # the odds of each way in which a lock could cut it short


def courses(adventure: Adventure, piece: int, cages: Area) -> Generator[None, None, list[Course]]:
    """The best course to each turn: safest, then shortest, then earliest to act. Only `cages` are punched."""
    choices = _Choices(adventure, piece, cages)
    queue = [Course(Turn(adventure.at[piece]), (), adventure.mp, adventure.ap)]
    safest: dict[tuple[Turn, int, int], float] = {}
    best: dict[Turn, Course] = {}
    for count, course in enumerate(queue, 1):
        if course.turn not in best or course.odds > best[course.turn].odds:
            best[course.turn] = course
        for longer in () if course.turn.finishes else choices.after(course):
            if longer.odds > safest.get((longer.turn, longer.mp, longer.ap), 0.0):
                safest[longer.turn, longer.mp, longer.ap] = longer.odds
                queue.append(longer)
        if not count % _PER_PAUSE:
            yield
    return [
        course if turn.finishes else course._replace(actions=(*course.actions, Done(piece)))
        for turn, course in best.items()
    ]


class _Choices:
    def __init__(self, adventure: Adventure, piece: int, cages: Area) -> None:
        self._adventure, self._piece = adventure, piece
        self._stage = stage = adventure.stage
        self._geometry = geometry_of(stage)
        seat, hero = owner(piece), is_hero(piece)
        enemies = [(other, at) for other, at in enumerate(adventure.at) if at != NOWHERE and owner(other) != seat]
        self._figures = set(adventure.at) - {adventure.at[piece]}
        self._free = self._geometry.ground & ~area(self._figures) & ~area(adventure.cages)
        self._rivals = area(at for other, at in enemies if is_hero(other))
        self._lockers = self._rivals if hero and stage.locks else 0
        self._targets = sorted(at for _, at in enemies) if stage.fights else list(squares_of(cages))
        self._kamas = area(adventure.kamas) if hero else 0
        self._goals = 0
        if hero and stage.goal == "catch":
            self._goals = area(at for other, at in enemies if not is_hero(other))
        elif stage.goal == "free" and len(adventure.trophies[seat]) >= goals.trophies_needed(stage):
            self._goals = area(stage.finish_squares) & self._free
        self._for_sale = for_sale(adventure, seat) if hero else []

    def after(self, course: Course) -> Iterator[Course]:
        turn, numbers, cheapest = course.turn, self._stage.numbers, self._stage.least_cost[self._piece]
        if course.ap >= cheapest and turn.target == NOWHERE:
            yield from self._attacks(course)
        if (self._kamas & ~turn.picked) >> turn.square & 1 and course.ap >= numbers.pick_up_cost:
            picked = turn._replace(picked=turn.picked | 1 << turn.square)
            yield _doing(course, PickUp(self._piece), picked, numbers.pick_up_cost)
            if course.mp + 1 < course.ap < cheapest:
                return  # with no attack to pay for, there are AP for every kama on the way and a pet besides
        if turn.square in self._stage.demon_squares and turn.pet == NOBODY and course.ap >= numbers.buy_cost:
            yield from self._purchases(course)
        if course.mp:
            yield from self._steps(course)

    def _attacks(self, course: Course) -> Iterator[Course]:
        turn, figures = course.turn, self._figures | {course.turn.pet_square}
        for aiming in self._stage.aimings[self._piece]:
            spell = aiming.spell
            for to in aiming.aim(turn.square, self._targets, figures) if course.ap >= spell.cost else ():
                hit = turn._replace(target=to, damage=spell.damage)
                yield _doing(course, Cast(self._piece, spell.id, to), hit, spell.cost)

    def _purchases(self, course: Course) -> Iterator[Course]:
        turn, geometry = course.turn, self._geometry
        funds = self._adventure.purses[owner(self._piece)] + turn.picked.bit_count()
        room = sorted(squares_of(geometry.beside[turn.square] & self._free), key=self._front)
        for pet in self._for_sale:
            if price(self._adventure, pet) <= funds:
                for to in room[:1] + room[1:][-1:]:  # at the front or at the back
                    bought = turn._replace(pet=pet, pet_square=to)
                    yield _doing(course, Buy(self._piece, pet, to), bought, self._stage.numbers.buy_cost)

    def _front(self, square: int) -> int:
        return self._geometry.nearest(square, self._rivals)[0]

    def _steps(self, course: Course) -> Iterator[Course]:
        turn, actions, mp, ap, odds, locked = course
        if risk := lock_risk((self._geometry.beside[turn.square] & self._lockers).bit_count()):
            odds, locked = odds * (1 - risk), (*locked, (odds * risk, turn))
        for to in self._stage.exits[turn.square]:
            if (self._free | self._goals) >> to & 1 and to != turn.pet_square:
                finishes = bool(self._goals >> to & 1)
                there = Turn(to, turn.picked, turn.target, turn.pet, turn.pet_square, finishes, turn.damage)
                yield Course(there, (*actions, Step(self._piece, to)), mp - 1, ap, odds, locked)


def _doing(course: Course, deed: Action, turn: Turn, ap: int) -> Course:
    return Course(turn, (*course.actions, deed), course.mp, course.ap - ap, course.odds, course.locked)
