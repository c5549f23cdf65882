"""What the players agree on before play (G1). None of it changes during a game."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from game.island.board import Island
from game.island.pieces import PIECES, hero_of, is_hero, owner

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


@dataclass(frozen=True)
class Options:
    fair_start: bool = False
    free_aim: bool = False
    open_cages: bool = False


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

    @cached_property
    def aims(self) -> tuple[dict[int, tuple[int, ...]], ...]:
        """For each square, those in Fireball's range that no totem hides, each with the squares on the way."""
        grid, totems = self.island.grid, set(self.island.marked("totem"))
        return tuple(
            {to: way for to in self.fireball_range(origin) if totems.isdisjoint(way := grid.between(origin, to))}
            for origin in grid.squares
        )

    def fireball_range(self, origin: int) -> list[int]:
        """The squares at which a Fireball could be aimed if nothing blocked sight (A5)."""
        grid = self.island.grid
        return [
            to
            for to in grid.squares
            if (self.options.free_aim or grid.in_line(origin, to))
            and 1 <= grid.distance(origin, to) <= self.numbers.fireball_range
        ]
