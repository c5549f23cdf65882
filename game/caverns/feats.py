"""What earns a sticker in the caverns: each is a question about one seat in a finished game."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from game.caverns.dungeon import Dungeon
from game.caverns.events import (
    Bought,
    CardGained,
    DiceRolled,
    FightBegan,
    FightEnded,
    FishChanged,
    KnackLearned,
    MeltedDown,
    Napped,
    OmenShown,
    RumourFound,
    RumourHeard,
    TradeClosed,
    Wielded,
)
from game.caverns.review import gave_up
from game.caverns.setup import Kit
from game.core import Event

E = TypeVar("E", bound=Event)

BIG_DIE, HOARD, PALS, HIGH_LEVEL, TOP_RUNG = 10, 8, 2, 4, 5
RUMOURS, KNACKS = 3, 4


class Story(NamedTuple):
    dungeon: Dungeon
    events: Sequence[Event]  # while a person held the seat
    seat: int
    own_game: bool = True  # the person played most of it, and so has its outcome and what the cat ends with

    def all(self, kind: type[E]) -> Iterator[E]:
        return (event for event in self.events if isinstance(event, kind))

    @property
    def won(self) -> bool:
        return self.own_game and bool(self.dungeon.won)

    @property
    def played_out(self) -> bool:
        return self.dungeon.won is not None and not gave_up(self.events)

    @property
    def kit(self) -> Kit:
        """What the cat brought from a voyage's camp, of which no event tells."""
        kits = self.dungeon.setup.kits
        return kits[self.seat] if kits and self.own_game else Kit()


def _bare_pawed(story: Story) -> bool:
    bare = False
    for event in story.events:
        if isinstance(event, Wielded) and event.seat == story.seat:
            bare = event.weapon is None
        elif isinstance(event, FightEnded) and event.won and bare and story.seat in event.fighters:
            return True
    return False


def _top_roll(story: Story) -> bool:
    dice = (die for roll in story.all(DiceRolled) for die in roll.dice if die.seat == story.seat)
    return any(die.value == die.sides >= BIG_DIE for die in dice)


def _hoarded(story: Story) -> bool:
    held = (event.fish for event in story.all(FishChanged) if event.seat == story.seat)
    return any(fish >= HOARD for fish in (story.kit.fish, *held))


def _swapped(story: Story) -> bool:
    return any(it.result == "agreed" and story.seat in (it.seat, it.offer.partner) for it in story.all(TradeClosed))


def _chased_rumours(story: Story) -> bool:
    """For the whole party. A rumour that never fades is always found in the end."""
    timed = {event.square for event in story.all(RumourHeard) if event.until is not None}
    return sum(event.square in timed for event in story.all(RumourFound)) >= RUMOURS


FEATS: dict[str, Callable[[Story], bool]] = {
    "lantern": lambda it: it.played_out,
    "boss-beater": lambda it: it.won,
    "top-rung": lambda it: it.won and len(it.dungeon.setup.challenges) >= TOP_RUNG,
    "good-friend": lambda it: any(
        end.won and end.monster and it.seat in end.fighters[1:] for end in it.all(FightEnded)
    ),
    "bare-paws": _bare_pawed,
    "top-roll": _top_roll,
    "fish-hoard": _hoarded,
    "two-pals": lambda it: it.own_game and len(it.dungeon.cats[it.seat].companions) >= PALS,
    "top-cat": lambda it: it.own_game and it.dungeon.level(it.seat) >= HIGH_LEVEL,
    "fair-swap": _swapped,
    "cat-nap": lambda it: any(event.seat == it.seat for event in it.all(Napped)),
    "fluffed-up": lambda it: any(event.seat == it.seat for event in it.all(MeltedDown)),
    "deep-down": lambda it: it.won and it.dungeon.setup.mode == "advanced",
    "close-shave": lambda it: it.won and it.dungeon.tokens == it.dungeon.boss.limit - 1,
    "rumour-chaser": _chased_rumours,
    "nutcracker": lambda it: it.won and all(it.dungeon.cracks),
    "clever-paws": lambda it: sum(event.seat == it.seat for event in it.all(KnackLearned)) >= KNACKS,
}


def entries(story: Story) -> set[tuple[str, str]]:
    """What goes into the seat's album. The party meets monsters together; loot is each cat's own."""
    dungeon, cat = story.dungeon, story.dungeon.setup.classes[story.seat]
    cards = [it.card for it in story.events if isinstance(it, (CardGained, Bought)) and it.seat == story.seat]
    cards += dungeon.cats[story.seat].cards if story.own_game else ()
    found = {("monster", event.monster) for event in story.all(FightBegan)}
    found |= {("loot", card) for card in (cat.starter, *story.kit.cards, *cards)}
    found |= {("knack", event.knack) for event in story.all(KnackLearned) if event.seat == story.seat}
    found |= {("omen", event.omen) for event in story.all(OmenShown)}
    if dungeon.setup.stacked:  # the guided dungeon, whose boss is a pushover
        return found | {("sticker", "school")} if story.own_game else found
    if story.won:
        found |= {("boss", dungeon.boss.id), ("cat", cat.id)}
    return found | {("sticker", name) for name, earned in FEATS.items() if earned(story)}
