"""The state of a game, as plain data. Field names are part of the save format."""

from dataclasses import dataclass, field
from itertools import filterfalse
from typing import Literal

from game.caverns.cards import Boss
from game.caverns.mat import BLANK, CLOSED, Symbol
from game.caverns.setup import Pile, Setup
from game.caverns.traits.shapes import Stat
from game.core import CHANCE, Action
from game.serialization import SHARED

Decision = Literal[
    "move", "door", "symbol", "option", "weapon", "help", "trick", "share", "shop", "offer", "answer", "way", "vote",
    "knack", "boss-move",
]  # fmt: skip
Chance = Literal[
    "boss", "omen", "pack", "rumour", "rumour-square", "speed", "tile", "under-door", "monster", "event", "loot",
    "treasure", "knack-choice", "stock", "for-hire", "dice", "stroll",
]  # fmt: skip
Phase = Literal[Decision, Chance, "onward", "over"]  # "onward" never outlasts a move: it asks for whatever is next
Way = Literal["alone", "neighbours", "together"]
Cracks = tuple[int, int, int]  # in the boss's DX, ST and MG

FISH = "fish"  # as an item of a trade, beside the ids of cards
UNKNOWN = "?"  # a face-down tile, in a view


@dataclass(slots=True)
class Cat:
    square: int
    weapons: tuple[str, ...] = ()
    tricks: tuple[str, ...] = ()
    companions: tuple[str, ...] = ()
    fish: int = 0
    xp: int = 0
    stress: int = 0
    knacks: tuple[str, ...] = ()
    resting: tuple[str, ...] = ()  # each card once for every win that it still waits for

    @property
    def cards(self) -> tuple[str, ...]:
        """Those that can change hands, which knacks cannot."""
        return self.weapons + self.tricks + self.companions

    def copy(self) -> "Cat":
        return Cat(
            self.square, self.weapons, self.tricks, self.companions, self.fish, self.xp, self.stress, self.knacks,
            self.resting,
        )  # fmt: skip


@dataclass(frozen=True, slots=True)
class Rumour:
    """A face-down tile that everybody has heard of, and that still has its prize."""

    square: int
    tile: str
    until: int | None  # the turn in which it is too late


@dataclass(frozen=True, slots=True)
class Wanderer:
    monster: str
    square: int
    bounty: int = 0


@dataclass(frozen=True, slots=True)
class Die:
    seat: int
    stat: Stat
    sides: int
    bonus: int
    need: int
    value: int = 0  # 0 while it is in the air
    second_try: bool = False  # it was rolled again, by a trait or a helping hand

    @property
    def total(self) -> int:
        return self.value + self.bonus

    @property
    def passes(self) -> bool:
        return self.value + self.bonus >= self.need


@dataclass(slots=True)
class Fight:
    monster: str | None  # None is the boss
    fighters: tuple[int, ...]  # the cat that began it comes first
    wandering: bool = False
    weapons: tuple[str | None, ...] = ()  # of the fighters that have chosen; None is bare paws
    dice: tuple[Die, ...] = ()
    thrown: tuple[int, ...] = ()  # which of the dice were thrown last
    tricked: bool = False  # one trick is allowed on a roll
    played: str | None = None  # that trick
    answer: str | None = None  # to the boss's move

    @property
    def failed(self) -> tuple[Stat, ...]:
        """The stats that no fighter has passed."""
        passed: dict[Stat, bool] = {}
        for die in self.dice:
            passed[die.stat] = passed.get(die.stat) or die.value + die.bonus >= die.need
        return tuple(filterfalse(passed.get, passed))

    def copy(self) -> "Fight":
        return Fight(
            self.monster, self.fighters, self.wandering, self.weapons, self.dice, self.thrown, self.tricked,
            self.played, self.answer,
        )  # fmt: skip


@dataclass(frozen=True, slots=True)
class Offer:
    partner: int
    gives: tuple[str, ...] = ()  # from the cat whose turn it is
    takes: tuple[str, ...] = ()


@dataclass(slots=True)
class WaysOut:
    """A cache of the steps and explorations from each square. It holds for these very tiles and doors."""

    tiles: tuple[str | None, ...] = ()
    doors: tuple[tuple[int, int], ...] = ()
    by_square: dict[int, tuple[Action, ...]] = field(default_factory=dict)


@dataclass(slots=True)
class Dungeon:
    setup: Setup = field(metadata=SHARED, repr=False)
    cats: list[Cat]
    tiles: tuple[str | None, ...]  # face up
    piles: dict[Pile, tuple[str, ...]]  # sorted, unless stacked, so that there is no order to leak
    candles: int
    discards: dict[Pile, tuple[str, ...]] = field(default_factory=dict)
    face_down: dict[int, str] = field(default_factory=dict)
    doors: tuple[tuple[int, int], ...] = ()
    wanderers: tuple[Wanderer, ...] = ()
    boss_id: str | None = None
    tokens: int = 0
    round: int = 1
    phase: Phase = "boss"
    to_act: int = CHANCE
    won: bool | None = None  # None until the end

    # The turn in progress.
    seat: int = 0
    steps: int = 0  # left of the speed roll
    lively: bool = False  # it turned up a tile or beat a monster, so no candle burns
    fought: str | None = None
    offered: tuple[int, ...] = ()  # a seat for each offer made

    # Interrupted work.
    target: int | None = None  # the square for which a tile is being drawn
    no_walls: bool = False
    symbols: tuple[Symbol, ...] = ()
    event: str | None = None
    fight: Fight | None = None
    loot_due: int = 0
    spoils: tuple[str, ...] = ()  # drawn, and not yet anybody's
    sharer: int | None = None  # the helper with whom they are shared
    stock: tuple[str, ...] = ()
    offer: Offer | None = None
    strolled: int = 0  # how many wanderers have moved after this round

    # The boss phase.
    lair: int | None = None  # where the boss was summoned
    way: Way | None = None
    refused: bool = False  # somebody would not fight all together
    rolls: int = 0  # lost to it
    cracks: Cracks = (0, 0, 0)

    # What this run was dealt.
    omen: str | None = None
    packs: tuple[str, ...] = ()
    rumours: tuple[Rumour, ...] = ()
    for_hire: tuple[str, ...] = ()  # the companions in the shop, which stay in their pile until bought

    # More interrupted work.
    rumoured: str | None = None  # the tile for which a square is being drawn
    fair_only: bool = False  # the monster is being drawn again
    treasure_due: int = 0
    finder: int | None = None  # whose that treasure is, if its knack has found it
    pupils: tuple[int, ...] = ()  # a seat for each knack that is due
    knack_choices: tuple[str, ...] = ()  # of the first pupil

    ways_out: WaysOut = field(default_factory=WaysOut, metadata=SHARED, compare=False, repr=False)

    @staticmethod
    def opening(setup: Setup) -> "Dungeon":
        mat = setup.mat
        cats = [Cat(mat.start, (cat_class.starter,)) for cat_class in setup.classes]
        for cat, kit in zip(cats, setup.kits, strict=False):
            weapons, cat.tricks, cat.companions = (
                tuple(card for card in kit.cards if setup.cards[card].type == wanted)
                for wanted in ("weapon", "trick", "companion")
            )
            cat.weapons, cat.fish = cat.weapons + weapons, kit.fish
        return Dungeon(
            setup,
            cats=cats,
            tiles=tuple(BLANK if square == mat.start else None for square in mat.grid.squares),
            piles={name: pile if setup.stacked else tuple(sorted(pile)) for name, pile in setup.piles.items()},
            candles=setup.numbers.candles,
        )

    def copy(self) -> "Dungeon":
        return Dungeon(
            self.setup, [*map(Cat.copy, self.cats)], self.tiles, self.piles.copy(), self.candles, self.discards.copy(),
            self.face_down.copy(), self.doors, self.wanderers, self.boss_id, self.tokens, self.round, self.phase,
            self.to_act, self.won, self.seat, self.steps, self.lively, self.fought, self.offered, self.target,
            self.no_walls, self.symbols, self.event, self.fight and self.fight.copy(), self.loot_due, self.spoils,
            self.sharer, self.stock, self.offer, self.strolled, self.lair, self.way, self.refused, self.rolls,
            self.cracks, self.omen, self.packs, self.rumours, self.for_hire, self.rumoured, self.fair_only,
            self.treasure_due, self.finder, self.pupils, self.knack_choices, self.ways_out,
        )  # fmt: skip

    def ask(self, seat: int, phase: Decision) -> None:
        self.to_act, self.phase = seat, phase

    def await_chance(self, phase: Chance) -> None:
        self.to_act, self.phase = CHANCE, phase

    @property
    def cat(self) -> Cat:
        """The cat whose turn it is."""
        return self.cats[self.seat]

    @property
    def boss(self) -> Boss:
        assert self.boss_id is not None, "the boss is drawn before anything else"
        return self.setup.bosses[self.boss_id]

    @property
    def battle(self) -> Fight:
        """The fight, where there must be one."""
        assert self.fight is not None, "nobody is fighting"
        return self.fight

    @property
    def turn(self) -> int:
        """Counted from 0, over all the cats."""
        return (self.round - 1) * self.setup.seats + self.seat

    @property
    def filled(self) -> int:
        return len(self.tiles) - self.tiles.count(None)

    @property
    def unfilled(self) -> int:
        return len(self.setup.mat.squares) - self.filled

    def is_open(self, square: int) -> bool:
        return self.tiles[square] not in CLOSED

    def level(self, seat: int) -> int:
        return self.setup.level_at(self.cats[seat].xp)

    def xp_to_next_level(self, seat: int) -> int | None:
        """None at the highest level."""
        xp = self.cats[seat].xp
        return next((needed - xp for needed in self.setup.numbers.levels if needed > xp), None)
