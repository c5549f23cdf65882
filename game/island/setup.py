"""What the players agree on before play (G1). None of it changes during a game."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from operator import itemgetter
from typing import Literal, assert_never

from game.hands import level_of
from game.island.actions import Step
from game.island.aiming import Aiming
from game.island.board import Island
from game.island.masters.arena import Arena
from game.island.masters.numbers import MastersNumbers
from game.island.pieces import COLOURS, PIECES, hero_of, is_hero, owner
from game.island.spells import EVERY_HERO, EVERY_PET, Spell, Target

Goal = Literal["catch", "kamas", "free", "hunt", "survive", "rumble", "raid"]
Skill = Literal["move", "lock", "pick-up", "punch", "fight", "fireball", "shop", "spells", "raiders"]

MASTERS_GOALS = ("rumble", "raid")  # of the adventures that are ours
SEAT_COUNTS = (2, 3, 4)
_UNAFFORDABLE = 99  # more AP than any piece has


@dataclass(frozen=True)
class Numbers:
    """The numbers that hold in every adventure."""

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
    # Copied from the spells, for programs that read saves. The game itself never reads them.
    attack_cost: int
    damage: int
    fireball_range: int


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

    @property
    def is_ours(self) -> bool:
        return self.goal in MASTERS_GOALS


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
    heroes: tuple[str, ...] = ()  # the id of each seat's hero; without them, nobody has one hero's own spells
    teams: tuple[int, ...] = ()  # each seat's team in the rumble; without them, everybody plays alone
    masters: MastersNumbers | None = None  # only with the rumble or the raid
    spells: tuple[Spell, ...] = field(kw_only=True)

    @cached_property
    def stages(self) -> tuple["Stage", ...]:
        return tuple(Stage(self, chapter) for chapter in self.chapters)


class Stage:
    """One chapter of a set-up, with lookup tables for what the rules need at every step."""

    def __init__(self, setup: Setup, chapter: Chapter) -> None:
        self.seats = setup.seats
        self.numbers = setup.numbers
        self.options = setup.options
        self.rules = chapter.rules
        self.island = chapter.island
        self.goal = chapter.rules.goal
        self.exits = chapter.island.exits
        self.steps = _steps(len(self.exits))
        self.demon_squares = chapter.island.marked("demon") if "shop" in chapter.rules.skills else ()
        self.cage_squares = chapter.island.marked("cage")
        self.finish_squares = chapter.island.starts(4) if self.goal == "free" else ()
        self.locks = "lock" in chapter.rules.skills
        self.fights = "fight" in chapter.rules.skills
        # For each piece, the heroes that can lock it, clockwise.
        self.rivals = tuple(
            tuple(hero_of((owner(piece) + later) % self.seats) for later in range(1, self.seats))
            if self.locks and is_hero(piece)
            else ()
            for piece in PIECES
        )
        # For each piece, what picks the other seats' entries out of a list by piece.
        seated = PIECES[: hero_of(max(2, self.seats))]  # a puzzle may have one seat, and `itemgetter` needs items
        self.enemies = tuple(itemgetter(*(it for it in seated if owner(it) != owner(piece))) for piece in PIECES)
        self.hands = tuple(level_of(setup.hands, seat) for seat in range(COLOURS))
        self.gifts = tuple((Gift(), *self.rules.gifts)[level] for level in self.hands)
        self.hp = tuple(  # of each piece
            hp
            for gift in self.gifts
            for hp in (self.rules.hp + gift.hp, *(pet_hp + gift.pet_hp for pet_hp in self.numbers.pet_hp))
        )
        self.spells = {spell.id: spell for spell in setup.spells}
        self.arena: Arena | None = None
        if setup.masters and self.rules.is_ours:
            raid = self.goal == "raid"
            teams = (1,) * self.seats if raid else setup.teams or tuple(range(1, self.seats + 1))
            self.arena = Arena(setup.masters, self.island, teams, setup.spells, raid)
        aimings = [
            Aiming(spell, self.island, self.options.free_aim and not self.arena)  # a push needs its line
            for spell in sorted(setup.spells, key=lambda spell: (-spell.damage, spell.cost))
            if self.rules.number in spell.adventures and any(map(self._has, spell.targets))
        ]
        # For each piece, the spells that it has here: the strongest first, then the cheapest, then as in the table.
        self.aimings = tuple(tuple(it for it in aimings if _is_caster(setup, piece, it.spell)) for piece in PIECES)
        self.least_cost = tuple(min((it.spell.cost for it in own), default=_UNAFFORDABLE) for own in self.aimings)
        self.most_damage = tuple(own[0].spell.damage if own else 0 for own in self.aimings)

    def points(self, piece: int, number: int) -> tuple[int, int]:
        """The MP and AP of a piece's whole turn in the round of this number, "fair start" aside."""
        if not is_hero(piece):
            return self.numbers.pet_mp, self.numbers.pet_ap * self.fights
        return self.hero_points(owner(piece), number)

    def hero_points(self, seat: int, number: int) -> tuple[int, int]:
        rules, gift = self.rules, self.gifts[seat]
        return (rules.mp + gift.mp, rules.ap + gift.ap) if gift.lasts(number) else (rules.mp, rules.ap)

    def spells_of(self, *pieces: int) -> list[Spell]:
        """Those that any of the pieces has, in the table's order."""
        known = {aiming.spell.id for piece in pieces for aiming in self.aimings[piece]}
        return [spell for spell in self.spells.values() if spell.id in known]

    def _has(self, target: Target) -> bool:
        match target:
            case "enemy":
                return self.fights
            case "cage":
                return self.goal == "free"
            case "friend" | "barrel" | "ground" | "pit":
                return self.arena is not None
            case _:
                assert_never(target)


@lru_cache(maxsize=16)
def _steps(squares: int) -> tuple[tuple[Step, ...], ...]:
    """Each piece's step to each square. Actions are slow to build, so islands of one size share them."""
    return tuple(tuple(Step(piece, to) for to in range(squares)) for piece in PIECES)


def _is_caster(setup: Setup, piece: int, spell: Spell) -> bool:
    if not is_hero(piece):
        return EVERY_PET in spell.casters
    seat = owner(piece)
    return EVERY_HERO in spell.casters or (seat < len(setup.heroes) and setup.heroes[seat] in spell.casters)
