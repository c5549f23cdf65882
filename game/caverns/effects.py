"""Every change to what the cats own and feel, and to the party's candles and the boss's tokens."""

from collections.abc import Callable, Container, Iterable
from functools import cache
from typing import Any, NamedTuple, assert_never

from game.caverns import piles, triggers
from game.caverns.cards import Card
from game.caverns.dungeon import Cracks, Dungeon
from game.caverns.events import (
    BossCracked,
    CandlesChanged,
    CardGained,
    CardLost,
    CardRested,
    Cause,
    FishChanged,
    LossCause,
    MeltedDown,
    StressCause,
    StressChanged,
    TokenCause,
    TokensChanged,
    TraitFired,
    XpGained,
)
from game.caverns.setup import Setup
from game.caverns.traits.hooks import hook
from game.caverns.traits.shapes import STATS, Effect, EffectKind, Hook, Picture, Signs, Stat, Trigger, pictures
from game.caverns.triggers import Due
from game.core import Log
from game.language import _, ngettext


def add_stress(dungeon: Dungeon, seat: int, amount: int, cause: StressCause, log: Log) -> bool:
    """Returns whether the cat melted down (R1)."""
    cat, meltdown = dungeon.cats[seat], dungeon.setup.numbers.meltdown
    change = amount if amount > -cat.stress else -cat.stress  # several times quicker than `max` and `min`
    change = change if change < meltdown - cat.stress else meltdown - cat.stress
    cat.stress += change
    if change and log is not None:
        log.append(StressChanged(seat, change, cat.stress, cause))
    if cat.stress < meltdown:
        return False
    cat.stress = 0
    if log is not None:
        log.append(MeltedDown(seat))
    fire(dungeon, "meltdown", seat, log)
    return True


def add_tokens(dungeon: Dungeon, amount: int, cause: TokenCause, log: Log) -> None:
    limit = dungeon.boss.limit
    change = tokens_gained(dungeon.tokens, limit, amount, cause)
    dungeon.tokens += change
    if change and log is not None:
        log.append(TokensChanged(change, dungeon.tokens, cause))
    if dungeon.tokens >= limit:
        dungeon.won = False


def tokens_gained(tokens: int, limit: int, amount: int, cause: TokenCause) -> int:
    room = limit - (cause != "roll") - tokens  # only a lost roll can end the game (R3)
    return (amount if amount < room else room if room > 0 else 0) if amount > 0 else max(amount, -tokens)


def add_candles(dungeon: Dungeon, amount: int, log: Log) -> None:
    """Each candle that should burn and is not there leaves the party in the dark (R2)."""
    missing = -amount - dungeon.candles
    change = -dungeon.candles if missing > 0 else min(amount, dungeon.setup.numbers.candles - dungeon.candles)
    dungeon.candles += change
    if change and log is not None:
        log.append(CandlesChanged(change, dungeon.candles))
    if missing > 0:
        fire(dungeon, "dark", dungeon.seat, log, missing)


def add_fish(dungeon: Dungeon, seat: int, amount: int, log: Log) -> None:
    cat = dungeon.cats[seat]
    change = max(amount, -cat.fish)
    cat.fish += change
    if change and log is not None:
        log.append(FishChanged(seat, change, cat.fish))


def add_xp(dungeon: Dungeon, seat: int, amount: int, log: Log) -> None:
    before = dungeon.level(seat)
    dungeon.cats[seat].xp += amount
    level = dungeon.level(seat)
    if level > before:
        dungeon.pupils += (seat,) * sum(before < it <= level for it in dungeon.setup.numbers.knack_levels)
    if log is not None:
        log.append(XpGained(seat, amount, dungeon.cats[seat].xp, level, level > before))


def cracked(setup: Setup, cracks: Cracks, stats: Container[Stat]) -> Cracks:
    """With one more in each of these stats that has room for it (E8)."""
    most = setup.numbers.most_cracks
    dx, st, mg = [count + (stat in stats and count < most) for stat, count in zip(STATS, cracks, strict=True)]
    return dx, st, mg


def crack(dungeon: Dungeon, stats: Container[Stat], log: Log) -> None:
    before, dungeon.cracks = dungeon.cracks, cracked(dungeon.setup, dungeon.cracks, stats)
    if log is not None:
        log += [
            BossCracked(stat, new) for stat, old, new in zip(STATS, before, dungeon.cracks, strict=True) if new > old
        ]


def weak_spot(dungeon: Dungeon) -> Stat | None:
    """Where a card cracks the boss: the stat that is furthest above the party's best die for it."""
    setup, counts = dungeon.setup, dict(zip(STATS, dungeon.cracks, strict=True))

    def gap(stat: Stat) -> int:
        best = max(cat.dice[stat] for cat in setup.classes)
        return dungeon.boss.needs.get(stat, 0) - setup.numbers.crack * counts[stat] - best

    return max((stat for stat in STATS if counts[stat] < setup.numbers.most_cracks), key=gap, default=None)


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
            piles.discard(dungeon, "loot", () if card.rare else (card_id,))
            apply(dungeon, seat, gifts_of(card), hook("gained").cause, log)


def rest(dungeon: Dungeon, seat: int, card_id: str, wins: int, log: Log) -> None:
    """From now on the card waits for so many wins."""
    cat = dungeon.cats[seat]
    cat.resting = (*[other for other in cat.resting if other != card_id], *[card_id] * wins)
    if log is not None:
        log.append(CardRested(seat, card_id, wins))


def gifts_of(card: Card) -> list[Effect]:
    """What a treat or a knack does at once."""
    return [effect for it in card.traits if isinstance(it, Trigger) and it.on == "gained" for effect in it.do]


def lose_card(dungeon: Dungeon, seat: int, card_id: str, cause: LossCause, log: Log) -> None:
    cat, card = dungeon.cats[seat], dungeon.setup.cards[card_id]
    match card.type:
        case "weapon":
            cat.weapons = piles.without(cat.weapons, card_id)
        case "trick":
            cat.tricks = piles.without(cat.tricks, card_id)
        case "companion":
            cat.companions = piles.without(cat.companions, card_id)
    if cat.resting:
        cat.resting = tuple(other for other in cat.resting if other != card_id)
    if log is not None:
        log.append(CardLost(seat, card_id, cause))
    if cause == "traded":
        return
    if card.type == "companion":
        piles.put_back(dungeon, "companions", [card_id])
    elif card_id in dungeon.setup.piles["loot"] or card_id in dungeon.setup.packed:
        piles.discard(dungeon, "loot", (card_id,))  # a starter or a treasure goes back in the box instead


class EffectRule(NamedTuple):
    apply: Callable[[Dungeon, int, int, Any, Log], object]  # to a seat, with an amount and a cause
    values: range
    words: Callable[[int], str]  # for an amount, with a place for {amount}, or for {count} without its sign
    signs: Signs


@cache
def effect_rule(kind: EffectKind) -> EffectRule:
    signed, more, once = range(-20, 21), range(21), range(1, 2)
    match kind:
        case "fish":
            return EffectRule(
                lambda it, seat, amount, _cause, log: add_fish(it, seat, amount, log),
                signed,
                lambda _n: _("{amount} fish"),
                pictures("fish"),
            )
        case "stress":
            return EffectRule(add_stress, signed, lambda _n: _("{amount} stress"), pictures("stress"))
        case "party-stress":
            return EffectRule(
                _stress_all, signed, lambda _n: _("{amount} stress for every cat"), pictures("together", "stress")
            )
        case "xp":
            return EffectRule(
                lambda it, seat, amount, _cause, log: add_xp(it, seat, amount, log),
                more,
                lambda _n: _("{amount} XP"),
                pictures("xp"),
            )
        case "candle":
            return EffectRule(
                lambda it, _seat, amount, _cause, log: add_candles(it, amount, log),
                signed,
                _candle_words,
                pictures("candle"),
            )
        case "token":
            return EffectRule(
                lambda it, _seat, amount, cause, log: add_tokens(it, amount, cause, log),
                signed,
                _token_words,
                pictures("token"),
            )
        case "loot":
            return EffectRule(_draw_loot, more, lambda _n: _("{amount} loot"), pictures("loot"))
        case "treasure":
            return EffectRule(_draw_treasure, once, lambda _n: _("draw a treasure"), pictures("treasure"))
        case "knack":
            return EffectRule(_offer_knack, once, lambda _n: _("learn a knack"), pictures("knack"))
        case "crack":
            return EffectRule(
                _crack_weak_spot,
                once,
                lambda _n: _("the boss’s armour cracks"),
                pictures("boss", "crack"),
            )
        case "keep-candle":
            return EffectRule(_keep_candle, once, lambda _n: _("no candle burns"), pictures("keep-candle"))
        case "lose-weapon":
            return EffectRule(
                _lose_weapon, once, lambda _n: _("you lose the weapon that you used"), (Picture("weapon"), "−1")
            )
        case _:
            assert_never(kind)


def apply(dungeon: Dungeon, seat: int, effects: Iterable[Effect], cause: Cause, log: Log) -> None:
    for effect in effects:
        effect_rule(effect.kind).apply(dungeon, seat, effect.amount, cause, log)


def apply_all(dungeon: Dungeon, dues: Iterable[Due], log: Log) -> None:
    for due in dues:
        before, effect = 0 if log is None else len(log), due.effect
        effect_rule(effect.kind).apply(dungeon, due.seat, effect.amount, due.cause, log)
        if log is not None and len(log) > before and due.owner and due.owner.kind != "rule":
            log.insert(before, TraitFired(due.seat, *due.owner))


def fire(dungeon: Dungeon, name: Hook, seat: int, log: Log, times: int = 1) -> None:
    """For a hook that takes no filter."""
    if dues := triggers.unfiltered(dungeon, name, seat):
        apply_all(dungeon, dues * times, log)


def _candle_words(amount: int) -> str:
    if amount > 0:
        return ngettext("relight a candle", "relight {count} candles", amount)
    return ngettext("a candle goes out", "{count} candles go out", -amount)


def _token_words(amount: int) -> str:
    if amount > 0:
        return ngettext("the boss gains a token", "the boss gains {count} tokens", amount)
    return ngettext("the boss loses a token", "the boss loses {count} tokens", -amount)


def _stress_all(dungeon: Dungeon, _seat: int, amount: int, cause: StressCause, log: Log) -> None:
    for seat in range(dungeon.setup.seats):
        add_stress(dungeon, seat, amount, cause, log)


def _draw_loot(dungeon: Dungeon, _seat: int, amount: int, _cause: Cause, _log: Log) -> None:
    dungeon.loot_due += amount


def _crack_weak_spot(dungeon: Dungeon, _seat: int, _amount: int, _cause: Cause, log: Log) -> None:
    if stat := weak_spot(dungeon):
        crack(dungeon, [stat], log)


def _draw_treasure(dungeon: Dungeon, _seat: int, amount: int, _cause: Cause, _log: Log) -> None:
    dungeon.treasure_due += amount


def _offer_knack(dungeon: Dungeon, seat: int, _amount: int, _cause: Cause, _log: Log) -> None:
    dungeon.pupils += (seat,)


def _keep_candle(dungeon: Dungeon, _seat: int, _amount: int, _cause: Cause, _log: Log) -> None:
    dungeon.lively = True


def _lose_weapon(dungeon: Dungeon, seat: int, _amount: int, cause: LossCause, log: Log) -> None:
    """Only once, however many triggers ask for it."""
    fight = dungeon.battle
    place = fight.fighters.index(seat)
    if weapon := fight.weapons[place]:
        fight.weapons = (*fight.weapons[:place], None, *fight.weapons[place + 1 :])
        lose_card(dungeon, seat, weapon, cause, log)
