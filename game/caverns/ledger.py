"""Every change to what the cats own and feel, and to the party's candles and the boss's tokens."""

from collections.abc import Iterable

from game.caverns import piles
from game.caverns.cards import Effect
from game.caverns.dungeon import Dungeon
from game.caverns.events import (
    CandlesChanged,
    CardGained,
    CardLost,
    FishChanged,
    LossCause,
    MeltedDown,
    StressCause,
    StressChanged,
    TokenCause,
    TokensChanged,
    XpGained,
)
from game.core import Log


def add_stress(dungeon: Dungeon, seat: int, amount: int, cause: StressCause, log: Log) -> bool:
    """Returns whether the cat melted down (R1)."""
    cat, meltdown = dungeon.cats[seat], dungeon.setup.numbers.meltdown
    change = _clamp(amount, -cat.stress, meltdown - cat.stress)
    cat.stress += change
    if change and log is not None:
        log.append(StressChanged(seat, change, cat.stress, cause))
    if cat.stress < meltdown:
        return False
    cat.stress = 0
    if log is not None:
        log.append(MeltedDown(seat))
    add_tokens(dungeon, 1, "meltdown", log)
    return True


def add_tokens(dungeon: Dungeon, amount: int, cause: TokenCause, log: Log) -> None:
    limit = dungeon.boss.limit
    can_defeat = cause == "roll" or (dungeon.setup.mode == "advanced" and cause != "straggler")  # R3
    room = limit - (not can_defeat) - dungeon.tokens
    change = _clamp(amount, -dungeon.tokens, room if room > 0 else 0)
    dungeon.tokens += change
    if change and log is not None:
        log.append(TokensChanged(change, dungeon.tokens, cause))
    if dungeon.tokens >= limit:
        dungeon.won = False


def add_candles(dungeon: Dungeon, amount: int, log: Log) -> None:
    """Each candle that should burn and is not there gives the boss a token (R2)."""
    missing = -amount - dungeon.candles
    change = -dungeon.candles if missing > 0 else min(amount, dungeon.setup.numbers.candles - dungeon.candles)
    dungeon.candles += change
    if change and log is not None:
        log.append(CandlesChanged(change, dungeon.candles))
    if missing > 0:
        add_tokens(dungeon, missing, "dark", log)


def add_fish(dungeon: Dungeon, seat: int, amount: int, log: Log) -> None:
    cat = dungeon.cats[seat]
    change = max(amount, -cat.fish)
    cat.fish += change
    if change and log is not None:
        log.append(FishChanged(seat, change, cat.fish))


def add_xp(dungeon: Dungeon, seat: int, amount: int, log: Log) -> None:
    before = dungeon.level(seat)
    dungeon.cats[seat].xp += amount
    if log is not None:
        level = dungeon.level(seat)
        log.append(XpGained(seat, amount, dungeon.cats[seat].xp, level, level > before))


def gain_card(dungeon: Dungeon, seat: int, card_id: str, log: Log) -> None:
    cat, card = dungeon.cats[seat], dungeon.setup.cards[card_id]
    if log is not None:
        log.append(CardGained(seat, card_id, card.type != "treat"))
    match card.type:
        case "weapon":
            cat.weapons += (card_id,)
        case "trick":
            cat.tricks += (card_id,)
        case "companion":
            cat.companions += (card_id,)
        case "treat":
            piles.discard(dungeon, "loot", card_id)
            apply_effects(dungeon, seat, card.effects, log)


def lose_card(dungeon: Dungeon, seat: int, card_id: str, cause: LossCause, log: Log) -> None:
    cat, card = dungeon.cats[seat], dungeon.setup.cards[card_id]
    match card.type:
        case "weapon":
            cat.weapons = piles.without(cat.weapons, card_id)
        case "trick":
            cat.tricks = piles.without(cat.tricks, card_id)
        case "companion":
            cat.companions = piles.without(cat.companions, card_id)
    if log is not None:
        log.append(CardLost(seat, card_id, cause))
    if cause == "traded":
        return
    if card.type == "companion":
        piles.put_back(dungeon, "companions", [card_id])
    elif card_id in dungeon.setup.piles["loot"] or card_id in dungeon.setup.packed:
        piles.discard(dungeon, "loot", card_id)  # a starter weapon goes back in the box instead


def apply_effects(dungeon: Dungeon, seat: int, effects: Iterable[Effect], log: Log) -> None:
    for effect in effects:
        match effect.kind:
            case "fish":
                add_fish(dungeon, seat, effect.amount, log)
            case "stress":
                add_stress(dungeon, seat, effect.amount, "card", log)
            case "party-stress":
                for other in range(dungeon.setup.seats):
                    add_stress(dungeon, other, effect.amount, "card", log)
            case "xp":
                add_xp(dungeon, seat, effect.amount, log)
            case "candle":
                add_candles(dungeon, effect.amount, log)
            case "token":
                add_tokens(dungeon, effect.amount, "card", log)
            case "loot":
                dungeon.loot_due += effect.amount


def _clamp(amount: int, least: int, most: int) -> int:
    """Several times quicker than `min` and `max`."""
    return most if amount > most else least if amount < least else amount
