"""Looking back on a finished dungeon: what each cat had become, and what decided the game.

A run's file holds a `Build` and its `Finding`s, so their field names and topics are part of that format.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.caverns import boss_odds, effects, events
from game.caverns.dungeon import Dungeon
from game.caverns.mat import place_of
from game.caverns.traits.shapes import STATS, Stat
from game.core import Event

MOST_WEAPONS, MOST_FINDINGS = 3, 4
NEAR_MISS = 3  # points


@dataclass(frozen=True)
class Build:
    level: int
    knacks: tuple[str, ...] = ()
    companions: tuple[str, ...] = ()
    weapons: tuple[str, ...] = ()  # the best first, even if they were lost later
    omen: str | None = None
    packs: tuple[str, ...] = ()


@dataclass(frozen=True)
class Finding:
    """One true statement. The function that makes a topic says what its numbers and ids are."""

    topic: str
    count: int = 0
    total: int = 0
    ids: tuple[str, ...] = ()


class _Roll(NamedTuple):
    monster: str | None  # None is the boss
    won: bool
    need: int  # the sum of the numbers to reach
    margins: dict[Stat, int]  # of the best die for each stat; below 0 if it fell short
    weapons: dict[int, str | None]  # by seat
    card: str | None  # played after the dice, which is allowed only if they had failed


class _Game(NamedTuple):
    dungeon: Dungeon
    history: Sequence[Event]
    rolls: list[_Roll]
    boss_fight: int | None  # the place in the history at which it begins

    @property
    def boss_rolls(self) -> list[_Roll]:
        return [roll for roll in self.rolls if roll.monster is None]


_Weighted = Iterator[tuple[float, Finding]]  # by how much it explains


def gave_up(history: Sequence[Event]) -> bool:
    return any(isinstance(event, events.GaveUp) for event in history)


def build_of(dungeon: Dungeon, history: Sequence[Event], seat: int) -> Build:
    """A weapon is as good as the numbers that it beat, so the first easy fights count for little."""
    cat, cards, wins = dungeon.cats[seat], dungeon.setup.cards, Counter[str]()
    for roll in _rolls(history):
        if roll.won and (weapon := roll.weapons.get(seat)):
            wins[weapon] += roll.need**2
    weapons = sorted({*wins, *cat.weapons}, key=lambda it: (-wins[it], not cards[it].rare, -cards[it].price, it))
    best = tuple(weapons[:MOST_WEAPONS])
    return Build(dungeon.level(seat), cat.knacks, cat.companions, best, dungeon.omen, dungeon.packs)


def findings(dungeon: Dungeon, history: Sequence[Event], odds: bool = True) -> tuple[Finding, ...]:
    """The weightiest few, in the order of the game. The `odds` alone take many frames to work out."""
    game = _Game(dungeon, history, [*_rolls(history)], _start_of_boss_fight(history))
    finders = (_fights, _rumours, _best_card, _head_start, _odds, _lost_weapons, _weak_stat, _near_miss, _victory)
    found = [it for finder in finders if odds or finder is not _odds for it in finder(game)]
    kept = sorted(found, key=lambda it: -it[0])[:MOST_FINDINGS]
    return tuple(finding for weight, finding in found if (weight, finding) in kept)


def _rolls(history: Sequence[Event]) -> Iterator[_Roll]:
    margins: dict[Stat, int] = {}
    weapons: dict[int, str | None] = {}
    card, need = None, 0
    for event in history:
        match event:
            case events.Wielded(seat, weapon):
                weapons[seat] = weapon
            case events.TrickPlayed():
                card = event.card
            case events.DiceRolled(dice):
                need = sum({die.stat: die.need for die in dice}.values())
                margins = {die.stat: die.total - die.need for die in sorted(dice, key=lambda it: it.total - it.need)}
            case events.FightEnded(monster, won=won):
                yield _Roll(monster, won, need, margins, weapons, card)
                margins, weapons, card = {}, {}, None


def _start_of_boss_fight(history: Sequence[Event]) -> int | None:
    return next((n for n, it in enumerate(history) if isinstance(it, events.BossMoved | events.BossFaced)), None)


def before_the_boss_fight(dungeon: Dungeon, history: Sequence[Event]) -> Dungeon:
    """The dungeon as it stood before the boss's first move, found by undoing all that has happened since."""
    then, start = dungeon.copy(), _start_of_boss_fight(history)
    assert start is not None, "the boss was never faced"
    then.won, then.rolls = None, 0
    for event in reversed(history[start:]):
        match event:
            case events.StressChanged(seat, change, stress):
                then.cats[seat].stress = stress - change
            case events.FishChanged(seat, change, fish):
                then.cats[seat].fish = fish - change
            case events.XpGained(seat, change, xp):
                then.cats[seat].xp = xp - change
            case events.CandlesChanged(change, candles):
                then.candles = candles - change
            case events.TokensChanged(change, tokens):
                then.tokens = tokens - change
            case events.BossCracked(stat, cracks):
                dx, st, mg = (cracks - 1 if it == stat else old for it, old in zip(STATS, then.cracks, strict=True))
                then.cracks = dx, st, mg
            case events.CardLost(seat, card):
                effects.gain_card(then, seat, card, None)
    waits: dict[tuple[int, str], int] = {}
    for event in history[:start]:
        if isinstance(event, events.CardRested | events.CardLost):
            waits[event.seat, event.card] = event.wins if isinstance(event, events.CardRested) else 0
    for seat, cat in enumerate(then.cats):
        cat.resting = tuple(card for (owner, card), wins in waits.items() if owner == seat for _ in range(wins))
    return then


def _fights(game: _Game) -> _Weighted:
    """Won, of all those with monsters; and the monsters that were beaten."""
    fights = [roll for roll in game.rolls if roll.monster]
    beaten = tuple(roll.monster for roll in fights if roll.won and roll.monster)
    if fights:
        yield 4.5 if 2 * len(beaten) < len(fights) else 2, Finding("fights", len(beaten), len(fights), beaten)


def _rumours(game: _Game) -> _Weighted:
    """Reached in time, of those that could fade and were settled; and their places, the reached ones first."""
    timed = {it.square for it in game.history if isinstance(it, events.RumourHeard) and it.until is not None}
    reached = [it.tile for it in game.history if isinstance(it, events.RumourFound) and it.square in timed]
    tiles = reached + [it.tile for it in game.history if isinstance(it, events.RumourFaded)]
    if tiles:
        places = tuple(place_of(tile) or "" for tile in tiles)
        yield (
            3 + (len(tiles) - len(reached)) * (not game.dungeon.won),
            Finding("rumours", len(reached), len(tiles), places),
        )


def _best_card(game: _Game) -> _Weighted:
    """How many failed rolls it turned into wins; and that card."""
    for card, saved in Counter(roll.card for roll in game.rolls if roll.won and roll.card).most_common(1):
        if saved > 1:
            yield 1.5 + saved, Finding("best-card", saved, ids=(card,))


def _head_start(game: _Game) -> _Weighted:
    """The boss's tokens before the first roll, of its limit; and the cause of each token that it had been given."""
    changes = [it for it in game.history[: game.boss_fight] if isinstance(it, events.TokensChanged)]
    if game.boss_fight is not None and changes and (tokens := changes[-1].tokens):
        causes = tuple(it.cause for it in changes for _ in range(it.change))
        yield tokens * (1 if game.dungeon.won else 2), Finding("head-start", tokens, game.dungeon.boss.limit, causes)


def _odds(game: _Game) -> _Weighted:
    """In percent, as `boss_odds` estimates it for the cats that fought."""
    if faced := next((it for it in game.history if isinstance(it, events.BossFaced)), None):
        working = boss_odds.chance_of(before_the_boss_fight(game.dungeon, game.history), faced.fighters)
        try:
            while True:
                next(working)
        except StopIteration as done:
            yield 100, Finding("odds", min(99, max(1, round(100 * done.value))))


def _lost_weapons(game: _Game) -> _Weighted:
    """How many went in a boss fight that was lost; and which."""
    cards, fight = game.dungeon.setup.cards, () if game.boss_fight is None else game.history[game.boss_fight :]
    lost = tuple(it.card for it in fight if isinstance(it, events.CardLost) and cards[it.card].type == "weapon")
    if len(lost) > 1 and not game.dungeon.won:
        yield 2 + len(lost), Finding("lost-weapons", len(lost), ids=lost)


def _weak_stat(game: _Game) -> _Weighted:
    """How often it fell short, of the rolls against the boss; and that stat, unless another did as badly."""
    rolls = game.boss_rolls
    misses = {stat: sum(roll.margins.get(stat, 0) < 0 for roll in rolls) for stat in STATS}
    worst, second, _best = sorted(STATS, key=lambda stat: -misses[stat])
    if game.dungeon.won or misses[worst] < 2:
        return
    if misses[worst] == len(rolls):
        yield 9, Finding("never-passed", len(rolls), len(rolls), tuple(it for it in STATS if misses[it] == len(rolls)))
    elif misses[worst] > misses[second]:
        yield 6, Finding("weak-stat", misses[worst], len(rolls), (worst,))


def _near_miss(game: _Game) -> _Weighted:
    """The points that the closest roll against the boss lacked; and the stats that lacked them."""
    misses = [{stat: -margin for stat, margin in roll.margins.items() if margin < 0} for roll in game.boss_rolls]
    closest = min(misses, key=lambda miss: sum(miss.values()), default={})
    if 0 < (points := sum(closest.values())) <= NEAR_MISS and not game.dungeon.won:
        yield 8, Finding("near-miss", points, ids=tuple(closest))


def _victory(game: _Game) -> _Weighted:
    """The card that saved the winning roll, or else the stats that passed only because they were cracked."""
    dungeon, rolls = game.dungeon, game.boss_rolls
    if not (dungeon.won and rolls):
        return
    last, cracks = rolls[-1], dict(zip(STATS, dungeon.cracks, strict=True))
    needed = tuple(stat for stat, margin in last.margins.items() if margin < dungeon.setup.numbers.crack * cracks[stat])
    if last.card:
        yield 9, Finding("last-card", ids=(last.card,))
    elif needed:
        yield 7, Finding("cracks", ids=needed)
    # The number of the winning roll, and how many more tokens would have lost the game.
    spare = dungeon.boss.limit - dungeon.tokens
    yield 8 if spare <= len(STATS) else 2.5, Finding("victory", len(rolls), spare)
