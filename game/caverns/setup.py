"""Everything that is fixed before the first roll. A save holds it whole, so it needs no files."""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import Any, Literal

from game.caverns.cards import Boss, Card, CatClass, Challenge, EventCard, HouseRule, Monster, Omen, Pack, Place
from game.caverns.mat import Mat
from game.caverns.traits.shapes import Stat
from game.serialization import SHARED

Mode = Literal["kid", "advanced"]
MODES: tuple[Mode, ...] = ("kid", "advanced")
Pile = Literal[
    "surface", "cave", "monsters", "events", "loot", "companions", "treasures", "rumours"
]  # the last two may be missing
MOST_CATS = 4


@dataclass(frozen=True)
class Zone:
    boss_bonus: dict[Stat, int]  # E3
    monster_bonus: int  # V2; 0 in kid mode

    def __hash__(self) -> int:
        return self.monster_bonus


@dataclass(frozen=True)
class Numbers:
    """Our numbers. The designer's are constants beside their rules."""

    speed_die: int
    levels: tuple[int, ...]  # the XP for level 2, 3, ...
    frazzled: int  # the stress that counts as high
    meltdown: int
    candles: int
    most_bounty: int
    stock: int
    most_companions: int
    offers: int  # to each cat in a turn
    most_offered: int  # items in one offer
    hand_rerolls: tuple[int, ...] = ()  # by level of helping hand: a missed die up to this is rolled again
    # The defaults below switch each rule off.
    packs: int = 0  # that a run deals
    tiers: tuple[int, ...] = ()  # the filled squares from which monsters are of tier 2, 3, ...
    fair_monsters: Literal["none", "first", "all"] = "none"  # which are drawn again if no roll could beat them
    for_hire: int = 0  # companions in the shop at a time; 0 is all
    knack_levels: tuple[int, ...] = ()
    knack_choices: int = 0
    rumour_gap: int = 0  # filled squares from one rumour to the next
    crack: int = 0  # what each crack takes off the boss's number
    most_cracks: int = 0  # in one stat
    mercy: bool = False  # a stat that no die could have passed cracks too


@dataclass(frozen=True)
class Kit:
    """What a cat brings along besides its starter weapon. The piles are without these cards."""

    fish: int = 0
    cards: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Setup:
    seats: int
    mode: Mode
    classes: tuple[CatClass, ...]  # one for each seat
    mat: Mat
    zones: tuple[Zone, ...]
    numbers: Numbers
    rules: tuple[HouseRule, ...]
    cards: dict[str, Card]  # loot, companions and knacks
    monsters: dict[str, Monster]
    events: dict[str, EventCard]
    bosses: dict[str, Boss]  # those that may be drawn: just one, if it was chosen
    piles: dict[Pile, tuple[str, ...]]
    people: tuple[int, ...] = ()  # no rule reads this, but bots are considerate beside a person
    stacked: bool = False  # piles are dealt in their order, for the guided dungeon
    hands: tuple[int, ...] = ()  # each seat's level of helping hand, if anybody has one
    kits: tuple[Kit, ...] = ()  # one for each seat, after a voyage
    challenges: tuple[Challenge, ...] = ()  # from the lowest rung up to the one that is played
    packs: dict[str, Pack] = field(default_factory=dict)
    omens: dict[str, Omen] = field(default_factory=dict)  # those that may be drawn
    places: dict[str, Place] = field(default_factory=dict)
    by_the_book: bool = False  # no rule reads this: whatever bends a rule has been left out

    # Worked out from the above.
    priced: frozenset[str] = field(init=False, repr=False, compare=False, metadata=SHARED)  # what the shop may stock
    index: Any = field(init=False, repr=False, compare=False, metadata=SHARED)  # by omen: see `index_of`

    def __post_init__(self) -> None:
        object.__setattr__(self, "index", {})
        object.__setattr__(self, "priced", frozenset(name for name, card in self.cards.items() if card.price))

    @property
    def packed(self) -> list[str]:
        """The cards in the kits. Once lost, they find their way back to the piles."""
        return [card for kit in self.kits for card in kit.cards]

    def level_at(self, xp: int) -> int:
        return 1 + bisect_right(self.numbers.levels, xp)

    def zone_at(self, square: int) -> Zone:
        return self.zones[self.mat.zones[square] - 1]
