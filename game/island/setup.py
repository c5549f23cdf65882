"""What the players agree on before play (G1). None of it changes during a game."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from game.hands import level_of
from game.island.board import Island
from game.island.pieces import COLOURS, PIECES, hero_of, is_hero, owner

Goal = Literal["catch", "kamas", "free", "hunt", "survive"]
Skill = Literal["move", "lock", "pick-up", "punch", "fight", "fireball", "shop"]

SEAT_COUNTS = (2, 3, 4)


@dataclass(frozen=True)
class Numbers:
    """The figures that hold in every adventure."""

    attack_cost: int
    damage: int
    fireball_range: int
    pick_up_cost: int
    buy_cost: int
    cage_hp: int
    pet_mp: int
    pet_ap: int
    pet_hp: tuple[int, int, int]
    pet_prices: tuple[int, int, int]
    knock_outs: int
    awards: tuple[int, int, int, int]
    warning_rounds: int


@dataclass(frozen=True)
class Gift:
    """What one level of the helping hand adds in one adventure."""

    mp: int = 0
    ap: int = 0
    rounds: int = 0  # the hero has that MP and AP in so many first rounds; 0 is all of them
    hp: int = 0
    pet_hp: int = 0

    def lasts(self, number: int) -> bool:
        """Whether the MP and AP still count in the round of this number."""
        return not self.rounds or number <= self.rounds


@dataclass(frozen=True)
class Rules:
    """One adventure's page of the rulebook."""

    number: int
    minutes: int
    goal: Goal
    skills: tuple[Skill, ...]  # all the hero rules up to this adventure; the last is its new one
    mp: int
    ap: int
    hp: int
    rounds: int  # the round limit; for "kamas" counted from the last pick-up, for "survive" the volcano's first round
    gifts: tuple[Gift, ...] = ()  # of the small helping hand, the big and the biggest


@dataclass(frozen=True)
class Options:
    fair_start: bool = False
    free_aim: bool = False
    open_cages: bool = False
    by_the_book: bool = False  # no round limit and no volcano, and a finished player's pets still attack


@dataclass(frozen=True)
class Chapter:
    """An adventure and the island that it is played on."""

    rules: Rules
    island: Island


@dataclass(frozen=True)
class Setup:
    seats: int
    chapters: tuple[Chapter, ...]
    numbers: Numbers
    options: Options
    hands: tuple[int, ...] = ()  # each seat's level of helping hand, if anybody has one

    @cached_property
    def stages(self) -> tuple["Stage", ...]:
        return tuple(Stage(self, chapter) for chapter in self.chapters)


class Stage:
    """One chapter of a set-up, with the answers that the rules ask for at every step worked out once."""

    def __init__(self, setup: Setup, chapter: Chapter) -> None:
        self.seats = setup.seats
        self.numbers = setup.numbers
        self.options = setup.options
        self.rules = chapter.rules
        self.island = chapter.island
        self.goal = chapter.rules.goal
        self.exits = chapter.island.exits
        self.demon_squares = chapter.island.marked("demon") if "shop" in chapter.rules.skills else ()
        self.finish_squares = chapter.island.starts(4) if self.goal == "free" else ()
        self.locks = "lock" in chapter.rules.skills
        self.fights = "fight" in chapter.rules.skills
        self.fireball = "fireball" in chapter.rules.skills
        # For each piece, the heroes that can lock it, clockwise.
        self.rivals = tuple(
            tuple(hero_of((owner(piece) + later) % self.seats) for later in range(1, self.seats))
            if self.locks and is_hero(piece)
            else ()
            for piece in PIECES
        )
        self.hands = tuple(level_of(setup.hands, seat) for seat in range(COLOURS))
        self.gifts = tuple((Gift(), *self.rules.gifts)[level] for level in self.hands)
        self.hp = tuple(  # of each piece
            hp
            for gift in self.gifts
            for hp in (self.rules.hp + gift.hp, *(pet_hp + gift.pet_hp for pet_hp in self.numbers.pet_hp))
        )
        self.aims = _Aims(self)

    def points(self, piece: int, number: int) -> tuple[int, int]:
        """The MP and AP of a piece's whole turn in the round of this number, "fair start" aside."""
        if not is_hero(piece):
            return self.numbers.pet_mp, self.numbers.pet_ap * self.fights
        rules, gift = self.rules, self.gifts[owner(piece)]
        return (rules.mp + gift.mp, rules.ap + gift.ap) if gift.lasts(number) else (rules.mp, rules.ap)

    def fireball_range(self, origin: int) -> list[int]:
        """The squares at which a Fireball could be aimed if nothing blocked sight (A5)."""
        grid = self.island.grid
        near = grid.within(origin, self.numbers.fireball_range)
        return [to for to in near if to != origin and (self.options.free_aim or grid.in_line(origin, to))]


class _Aims(dict[int, dict[int, tuple[int, ...]]]):
    """For each square, those in Fireball's range that no totem hides, each with the squares on the way.

    Filled on demand: the whole table of a large island would stall a frame.
    """

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._totems = set(stage.island.marked("totem"))

    def __missing__(self, origin: int) -> dict[int, tuple[int, ...]]:
        ways = {to: self._stage.island.grid.between(origin, to) for to in self._stage.fireball_range(origin)}
        self[origin] = {to: way for to, way in ways.items() if self._totems.isdisjoint(way)}
        return self[origin]
