"""Everything that is fixed before the first roll. A save holds it whole, so it needs no files."""

from dataclasses import dataclass, field
from typing import Literal

from game.caverns.cards import Boss, Card, CatClass, EventCard, Monster, Stat
from game.caverns.mat import Mat
from game.hands import level_of
from game.plain import SHARED

Mode = Literal["kid", "advanced"]
MODES: tuple[Mode, ...] = ("kid", "advanced")
Pile = Literal["surface", "cave", "monsters", "events", "loot", "companions"]
MOST_CATS = 4


@dataclass(frozen=True)
class Zone:
    boss_bonus: dict[Stat, int]  # E3
    monster_bonus: int  # V2; 0 in kid mode


@dataclass(frozen=True)
class Numbers:
    """Our numbers. The designer's are constants beside their rules."""

    speed_die: int
    levels: tuple[int, ...]  # the XP for level 2, 3, ...
    frazzled: int  # the stress from which rolls suffer
    meltdown: int
    nap: int
    candles: int
    help_stress: int
    show_off: int
    most_bounty: int
    straggler_tokens: int  # for each monster that still wanders when the boss appears
    crowd: int  # on the boss's numbers, for each fighter beyond the first
    stock: int
    most_companions: int
    offers: int  # to each cat in a turn
    most_offered: int  # items in one offer
    hand_rerolls: tuple[int, ...] = ()  # by level of helping hand: a missed die up to this is rolled again
    grudge: int = 0  # on the numbers of a wandering monster
    butterfingers: bool = False  # a fight lost to a monster costs the cat that began it its weapon


@dataclass(frozen=True)
class Challenge:
    """A rung of the ladder. Its rule is already in the rest of the set-up: this names it."""

    id: Literal["home-ground", "grudges", "late-bloomer", "butterfingers", "best-friend"]
    name: str
    text: str
    amount: int = 0


@dataclass(frozen=True)
class Kit:
    """What a cat brings along besides its starter weapon. The piles are without these cards."""

    fish: int = 0
    cards: tuple[str, ...] = ()


@dataclass(frozen=True)
class Setup:
    seats: int
    mode: Mode
    classes: tuple[CatClass, ...]  # one for each seat
    mat: Mat
    zones: tuple[Zone, ...]
    numbers: Numbers
    cards: dict[str, Card]  # loot and companions
    monsters: dict[str, Monster]
    events: dict[str, EventCard]
    bosses: dict[str, Boss]  # those that may be drawn: just one, if it was chosen
    piles: dict[Pile, tuple[str, ...]]
    people: tuple[int, ...] = ()  # no rule reads this, but bots are considerate beside a person
    stacked: bool = False  # piles are dealt in their order, for the guided dungeon
    hands: tuple[int, ...] = ()  # each seat's level of helping hand, if anybody has one
    kits: tuple[Kit, ...] = ()  # one for each seat, after a voyage
    challenges: tuple[Challenge, ...] = ()  # from the lowest rung up to the one that is played

    # Worked out from the above. A cached_property would, in Python 3.11, slow every other attribute down.
    priced: frozenset[str] = field(init=False, repr=False, compare=False, metadata=SHARED)  # what the shop may stock
    cheapest: int = field(init=False, repr=False, compare=False, metadata=SHARED)  # of all that it may sell
    _rerolls: list[int] = field(init=False, repr=False, compare=False, metadata=SHARED, default_factory=list)

    def __post_init__(self) -> None:
        object.__setattr__(self, "priced", frozenset(name for name, card in self.cards.items() if card.price))
        prices = [card.price for card in self.cards.values() if card.price or card.type == "companion"]
        object.__setattr__(self, "cheapest", min(prices, default=0))

    @property
    def rerolls(self) -> tuple[int, ...]:
        """For each cat, the highest miss that it rolls again. A helping hand goes on from where the mage stops."""
        if not self._rerolls:  # not before now, since a loaded set-up is built before it is checked
            by_level = (0, *self.numbers.hand_rerolls)
            for seat, cat in enumerate(self.classes):
                self._rerolls.append(("reroll" in cat.abilities) + by_level[level_of(self.hands, seat)])
        return tuple(self._rerolls)

    @property
    def packed(self) -> list[str]:
        """The cards in the kits. Once lost, they find their way back to the piles."""
        return [card for kit in self.kits for card in kit.cards]

    def zone_at(self, square: int) -> Zone:
        return self.zones[self.mat.zones[square] - 1]
