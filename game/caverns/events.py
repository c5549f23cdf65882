"""What can happen in the caverns. Kinds and field names are part of the save format."""

from dataclasses import dataclass
from typing import Literal

from game.caverns.dungeon import Die, Offer, Way
from game.caverns.mat import Symbol, Terrain
from game.caverns.setup import Pile
from game.caverns.traits.shapes import OwnerKind, Stat
from game.core import Event

StressCause = Literal["push", "fight", "help", "wanderer", "nap", "card", "price", "omen", "boss", "knack", "rumour"]
TokenCause = Literal["meltdown", "dark", "card", "straggler", "roll", "omen", "knack", "rumour"]
LossCause = Literal["played", "sold", "traded", "swallowed", "dropped", "broken", "given"]
Cause = Literal[StressCause, TokenCause, LossCause]
TradeResult = Literal["agreed", "declined", "withdrawn"]


@dataclass(frozen=True, slots=True)
class BossShown(Event):
    kind = "boss-shown"
    boss: str
    limit: int


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    kind = "turn-began"
    seat: int
    round: int


@dataclass(frozen=True, slots=True)
class SpeedRolled(Event):
    kind = "speed-rolled"
    seat: int
    sides: int
    value: int
    bonus: int
    steps: int


@dataclass(frozen=True, slots=True)
class Stepped(Event):
    kind = "stepped"
    seat: int
    origin: int
    square: int
    steps: int  # left of the roll
    through_door: bool


@dataclass(frozen=True, slots=True)
class Napped(Event):
    kind = "napped"
    seat: int


@dataclass(frozen=True, slots=True)
class WallRefused(Event):
    """A wall was drawn that would cut the dungeon in two. It goes back, and another tile is drawn."""

    kind = "wall-refused"
    square: int


@dataclass(frozen=True, slots=True)
class TileTurned(Event):
    kind = "tile-turned"
    final = True
    seat: int
    square: int
    tile: str
    pile: Terrain
    left: int  # in that pile
    steps: int  # left of the roll


@dataclass(frozen=True, slots=True)
class DoorPlaced(Event):
    kind = "door-placed"
    origin: int
    square: int


@dataclass(frozen=True, slots=True)
class TileHidden(Event):
    """A tile went face down under a door."""

    kind = "tile-hidden"
    square: int
    pile: Terrain
    left: int


@dataclass(frozen=True, slots=True)
class SymbolBegan(Event):
    kind = "symbol-began"
    seat: int
    symbol: Symbol
    waiting: tuple[Symbol, ...]


@dataclass(frozen=True, slots=True)
class CardDrawn(Event):
    kind = "card-drawn"
    seat: int
    pile: Pile
    card: str
    left: int


@dataclass(frozen=True, slots=True)
class Reshuffled(Event):
    kind = "reshuffled"
    pile: Pile
    left: int


@dataclass(frozen=True, slots=True)
class OptionTaken(Event):
    kind = "option-taken"
    seat: int
    card: str
    option: int


@dataclass(frozen=True, slots=True)
class StressChanged(Event):
    kind = "stress-changed"
    seat: int
    change: int
    stress: int
    cause: StressCause


@dataclass(frozen=True, slots=True)
class MeltedDown(Event):
    """The cat's stress is 0 again."""

    kind = "melted-down"
    seat: int


@dataclass(frozen=True, slots=True)
class FishChanged(Event):
    kind = "fish-changed"
    seat: int
    change: int
    fish: int


@dataclass(frozen=True, slots=True)
class XpGained(Event):
    kind = "xp-gained"
    seat: int
    change: int
    xp: int
    level: int
    levelled_up: bool


@dataclass(frozen=True, slots=True)
class CandlesChanged(Event):
    kind = "candles-changed"
    change: int
    candles: int


@dataclass(frozen=True, slots=True)
class TokensChanged(Event):
    kind = "tokens-changed"
    change: int
    tokens: int
    cause: TokenCause


@dataclass(frozen=True, slots=True)
class CardGained(Event):
    """A treat is not kept: the events of its effects follow."""

    kind = "card-gained"
    seat: int
    card: str
    kept: bool


@dataclass(frozen=True, slots=True)
class CardLost(Event):
    kind = "card-lost"
    seat: int
    card: str
    cause: LossCause


@dataclass(frozen=True, slots=True)
class FightBegan(Event):
    kind = "fight-began"
    seat: int
    monster: str
    square: int
    needs: dict[Stat, int]
    wandering: bool


@dataclass(frozen=True, slots=True)
class Wielded(Event):
    kind = "wielded"
    seat: int
    weapon: str | None


@dataclass(frozen=True, slots=True)
class HelpAsked(Event):
    kind = "help-asked"
    seat: int
    helper: int
    needs: dict[Stat, int]


@dataclass(frozen=True, slots=True)
class DiceRolled(Event):
    """All the dice of the fight as they now lie. After a trick, `thrown` names one die or none."""

    kind = "dice-rolled"
    dice: tuple[Die, ...]
    thrown: tuple[int, ...]
    failed: tuple[Stat, ...]


@dataclass(frozen=True, slots=True)
class HandLent(Event):
    """A die missed with this value, and the helping hand rolls it again. The next DiceRolled has the result."""

    kind = "hand-lent"
    seat: int
    stat: Stat
    value: int


@dataclass(frozen=True, slots=True)
class TrickPlayed(Event):
    kind = "trick-played"
    seat: int
    card: str
    stat: Stat


@dataclass(frozen=True, slots=True)
class FightEnded(Event):
    """Also ends each roll against the boss, for which `monster` is None."""

    kind = "fight-ended"
    monster: str | None
    fighters: tuple[int, ...]
    won: bool
    failed: tuple[Stat, ...]


@dataclass(frozen=True, slots=True)
class MonsterStayed(Event):
    kind = "monster-stayed"
    monster: str
    square: int
    bounty: int


@dataclass(frozen=True, slots=True)
class MonsterStrolled(Event):
    kind = "monster-strolled"
    monster: str
    origin: int
    square: int
    bounty: int


@dataclass(frozen=True, slots=True)
class MonsterLeft(Event):
    """A wanderer is off the mat: beaten, or gone to cheer for the boss."""

    kind = "monster-left"
    monster: str
    square: int
    beaten: bool


@dataclass(frozen=True, slots=True)
class ShopOpened(Event):
    kind = "shop-opened"
    seat: int
    stock: tuple[str, ...]
    companions: tuple[str, ...]
    left: int  # in the loot deck


@dataclass(frozen=True, slots=True)
class Bought(Event):
    kind = "bought"
    seat: int
    card: str
    price: int


@dataclass(frozen=True, slots=True)
class Sold(Event):
    kind = "sold"
    seat: int
    card: str
    price: int


@dataclass(frozen=True, slots=True)
class ShopClosed(Event):
    kind = "shop-closed"
    seat: int


@dataclass(frozen=True, slots=True)
class OfferChanged(Event):
    """An empty offer opens the trade."""

    kind = "offer-changed"
    seat: int
    offer: Offer


@dataclass(frozen=True, slots=True)
class TradeProposed(Event):
    kind = "trade-proposed"
    seat: int
    offer: Offer


@dataclass(frozen=True, slots=True)
class TradeClosed(Event):
    kind = "trade-closed"
    seat: int
    offer: Offer
    result: TradeResult


@dataclass(frozen=True, slots=True)
class BossAppeared(Event):
    """`needs` includes the board bonus."""

    kind = "boss-appeared"
    final = True
    seat: int
    square: int
    bonus: dict[Stat, int]
    needs: dict[Stat, int]


@dataclass(frozen=True, slots=True)
class WayChosen(Event):
    kind = "way-chosen"
    seat: int
    way: Way


@dataclass(frozen=True, slots=True)
class Voted(Event):
    kind = "voted"
    seat: int
    agrees: bool


@dataclass(frozen=True, slots=True)
class BossFaced(Event):
    """Begins each roll against the boss."""

    kind = "boss-faced"
    way: Way
    fighters: tuple[int, ...]
    needs: dict[Stat, int]


@dataclass(frozen=True, slots=True)
class OmenShown(Event):
    kind = "omen-shown"
    omen: str


@dataclass(frozen=True, slots=True)
class PacksDealt(Event):
    """The cards of all other packs are out of this run."""

    kind = "packs-dealt"
    packs: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class RumourHeard(Event):
    """This tile went face down on an unexplored square."""

    kind = "rumour-heard"
    square: int
    tile: str
    until: int | None


@dataclass(frozen=True, slots=True)
class RumourFaded(Event):
    """Its prize is gone, and its tile stays face down."""

    kind = "rumour-faded"
    square: int
    tile: str


@dataclass(frozen=True, slots=True)
class RumourFound(Event):
    """Its tile was turned up in time. The events of its prize follow."""

    kind = "rumour-found"
    seat: int
    square: int
    tile: str


@dataclass(frozen=True, slots=True)
class KnacksOffered(Event):
    kind = "knacks-offered"
    seat: int
    knacks: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class KnackLearned(Event):
    kind = "knack-learned"
    seat: int
    knack: str


@dataclass(frozen=True, slots=True)
class CardRested(Event):
    """A card waits for so many more wins; with 0 it is ready again."""

    kind = "card-rested"
    seat: int
    card: str
    wins: int


@dataclass(frozen=True, slots=True)
class TraitFired(Event):
    """Says whose trigger the effect that follows is. House rules go unannounced."""

    kind = "trait-fired"
    seat: int
    owner: OwnerKind
    id: str


@dataclass(frozen=True, slots=True)
class BossMoved(Event):
    """Before a roll, at the cat that has to answer."""

    kind = "boss-moved"
    seat: int
    move: str


@dataclass(frozen=True, slots=True)
class MoveAnswered(Event):
    """The events of its price follow."""

    kind = "move-answered"
    seat: int
    move: str
    answer: int


@dataclass(frozen=True, slots=True)
class BossCracked(Event):
    kind = "boss-cracked"
    stat: Stat
    cracks: int  # in that stat now


@dataclass(frozen=True, slots=True)
class GaveUp(Event):
    kind = "gave-up"


@dataclass(frozen=True, slots=True)
class GameEnded(Event):
    kind = "game-ended"
    final = True
    won: bool
    champions: tuple[int, ...]  # the winner of the winners, or several who tie; nobody after a defeat


CavernsEvent = (
    BossShown
    | TurnBegan
    | SpeedRolled
    | Stepped
    | Napped
    | WallRefused
    | TileTurned
    | DoorPlaced
    | TileHidden
    | SymbolBegan
    | CardDrawn
    | Reshuffled
    | OptionTaken
    | StressChanged
    | MeltedDown
    | FishChanged
    | XpGained
    | CandlesChanged
    | TokensChanged
    | CardGained
    | CardLost
    | FightBegan
    | Wielded
    | HelpAsked
    | DiceRolled
    | HandLent
    | TrickPlayed
    | FightEnded
    | MonsterStayed
    | MonsterStrolled
    | MonsterLeft
    | ShopOpened
    | Bought
    | Sold
    | ShopClosed
    | OfferChanged
    | TradeProposed
    | TradeClosed
    | BossAppeared
    | WayChosen
    | Voted
    | BossFaced
    | OmenShown
    | PacksDealt
    | RumourHeard
    | RumourFaded
    | RumourFound
    | KnacksOffered
    | KnackLearned
    | CardRested
    | TraitFired
    | BossMoved
    | MoveAnswered
    | BossCracked
    | GaveUp
    | GameEnded
)
