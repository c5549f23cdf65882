"""The exact chance to win the whole boss fight.

Before each roll the fighters take the weapons that are likeliest to win it. After it they play the card, if any, that
gives the best chance in the end. What a lost roll does to the cats is found by playing the rules on a copy, so every
trait counts without being named here.
"""

from collections import defaultdict
from collections.abc import Generator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.caverns import boss, effects, fights, modifiers, odds, preview, triggers
from game.caverns.actions import PlayTrick
from game.caverns.dungeon import Dungeon, Fight, Way
from game.caverns.events import TokenCause, TokensChanged
from game.caverns.traits.filters import context_of
from game.caverns.traits.uses import DieChange
from game.core import Event

Working = Generator[None, None, float]  # it yields wherever the caller may draw a frame
Weapons = tuple[str | None, ...]
_Faces = tuple[tuple[int, int], ...]  # the seat and face of each die that fires a trigger
_Card = tuple[int, str]  # with the seat that plays it


class _Die(NamedTuple):
    seat: int
    sides: int
    lowest: int  # the face that it has to show
    rerolls: tuple[int, int]  # the cat's own, and those with its helping hand
    watched: tuple[int, ...]
    cards: tuple[tuple[str, DieChange], ...]

    def fires(self, face: int) -> _Faces:
        return ((self.seat, face),) if face in self.watched else ()


class _Play(NamedTuple):
    """A card on a die that missed."""

    card: _Card
    before: _Faces  # what the die fired as it lay
    after: tuple[tuple[float, bool, _Faces], ...]  # with what chance it then passes, and fires what


class _Throw(NamedTuple):
    """All that matters about some dice."""

    lost: int  # stats
    faces: _Faces
    plays: frozenset[_Play]


class _Party:
    """The cats between two rolls. The boss's tokens are counted apart, so one party serves for any number."""

    def __init__(self, dungeon: Dungeon) -> None:
        self.dungeon = dungeon
        self.weapons: Weapons | None = None
        self.throws: dict[Weapons, tuple[tuple[_Throw, float], ...]] = {}
        self.after: dict[tuple[Weapons, _Faces, _Card | None], tuple[_Party, list[tuple[int, TokenCause]]]] = {}
        self.chances: dict[int, float] = {}  # by tokens


class BossOdds:
    """It remembers what it has worked out, so related questions about one position should go to one instance."""

    def __init__(self, dungeon: Dungeon, fighters: Sequence[int]) -> None:
        self._dungeon, self._fighters = dungeon, tuple(fighters)
        self._parties: dict[object, _Party] = {}
        self._now = self._party(dungeon.copy())

    def chance(self, chosen: Weapons = ()) -> Working:
        """From the next roll on. The first fighters may have chosen their weapons for it."""
        return self._before_roll(self._now, self._dungeon.tokens, chosen)

    def after_roll(self, seat: int, trick: PlayTrick | None) -> Working:
        """With the dice that lie on the table, if the cat plays this card or nobody plays any."""
        fight = self._dungeon.battle
        dice = {(die.seat, stat): die for stat, row in self._dice(self._now, fight.weapons).items() for die in row}
        faces = tuple(sorted(fired for it in fight.dice for fired in dice[it.seat, it.stat].fires(it.value)))
        play = None
        if trick:
            die, face = dice[seat, trick.stat], fight.dice[fights.die_of(fight, seat, trick.stat)].value
            play = next(play for play in _plays(die, face) if play.card == (seat, trick.card))
        throw = _Throw(len(fight.failed), faces, frozenset())
        return self._playing(self._now, self._dungeon.tokens, fight.weapons, throw, play)

    def _before_roll(self, party: _Party, tokens: int, chosen: Weapons = ()) -> Working:
        yield
        if chosen or party.weapons is None:
            weapons = odds.chances(party.dungeon, Fight(None, self._fighters, weapons=chosen)).weapons
            party.weapons = party.weapons if chosen else weapons
        else:
            weapons = party.weapons
        if weapons not in party.throws:
            party.throws[weapons] = _throws(tuple(self._dice(party, weapons).values()))
        total, worths = 0.0, dict[object, float]()
        for throw, chance in party.throws[weapons]:
            best = 0.0
            for play in (None, *throw.plays):
                if (key := (throw.lost, throw.faces, play)) not in worths:
                    worths[key] = yield from self._playing(party, tokens, weapons, throw, play)
                best = max(best, worths[key])
            total += chance * best
        return total

    def _playing(self, party: _Party, tokens: int, weapons: Weapons, throw: _Throw, play: _Play | None) -> Working:
        if play is None:
            return (yield from self._verdict(party, tokens, weapons, throw.lost, throw.faces, None))
        total, others = 0.0, [*throw.faces]
        for fired in play.before:
            others.remove(fired)
        for chance, passes, fired_now in play.after:
            faces = tuple(sorted((*others, *fired_now)))
            total += chance * (yield from self._verdict(party, tokens, weapons, throw.lost - passes, faces, play.card))
        return total

    def _verdict(
        self, party: _Party, tokens: int, weapons: Weapons, lost: int, faces: _Faces, card: _Card | None
    ) -> Working:
        if not lost:
            return 1.0
        setup, limit = self._dungeon.setup, self._dungeon.boss.limit
        tokens += boss.tokens_for(len(self._fighters), lost)
        if tokens >= limit:
            return 0.0
        if (weapons, faces, card) not in party.after:
            party.after[weapons, faces, card] = self._lose(party, weapons, faces, card)
        party, more_tokens = party.after[weapons, faces, card]
        for amount, cause in more_tokens:
            tokens += effects.tokens_gained(setup, tokens, limit, amount, cause)
        if tokens >= limit:
            return 0.0
        if tokens not in party.chances:
            party.chances[tokens] = yield from self._before_roll(party, tokens)
        return party.chances[tokens]

    def _lose(
        self, party: _Party, weapons: Weapons, faces: _Faces, card: _Card | None
    ) -> tuple[_Party, list[tuple[int, TokenCause]]]:
        """The cats after a lost roll, and the tokens that its triggers gave."""
        after, log = party.dungeon.copy(), list[Event]()
        after.fight, after.tokens, after.won = Fight(None, self._fighters, weapons=weapons), 0, None
        if card:
            fights.pay_for(after, *card, None)
        boss.pay_for_a_lost_roll(after, faces, log)
        return self._party(after), [(it.change, it.cause) for it in log if isinstance(it, TokensChanged)]

    def _party(self, dungeon: Dungeon) -> _Party:
        cats = [(it.weapons, it.tricks, it.companions, it.fish, it.xp, it.stress) for it in dungeon.cats]
        return self._parties.setdefault((dungeon.candles, *cats), _Party(dungeon))

    def _dice(self, party: _Party, weapons: Weapons) -> dict[str, tuple[_Die, ...]]:
        """By stat."""
        dungeon, fight = party.dungeon, Fight(None, self._fighters, weapons=weapons)
        setup, needs = dungeon.setup, modifiers.needs(dungeon, fight)
        rows: dict[str, tuple[_Die, ...]] = defaultdict(tuple)
        for seat, weapon in zip(self._fighters, weapons, strict=True):
            context = context_of(dungeon, fight, seat)
            bonus, watched = modifiers.bonus(context, weapon), tuple(triggers.watched_faces(context, weapon))
            rerolls = modifiers.fixed(setup, "reroll", seat), modifiers.rerolls(setup, seat)
            cards = tuple(fights.playable(setup, dungeon.cats[seat], weapon).items())
            for stat, need in needs.items():
                rows[stat] += (_Die(seat, setup.classes[seat].dice[stat], need - bonus[stat], rerolls, watched, cards),)
        return rows


def way_chances(dungeon: Dungeon) -> Generator[None, None, dict[Way, float]]:
    found = {}
    for way in boss.ways(dungeon):
        found[way] = yield from BossOdds(dungeon, boss.fighters(dungeon, way)).chance()
    return found


def chance_now(dungeon: Dungeon) -> Working:
    """By the best way, if the boss came out at once."""
    return max((yield from way_chances(preview.with_the_boss_out(dungeon))).values())


@lru_cache(maxsize=64)
def _throws(rows: tuple[tuple[_Die, ...], ...]) -> tuple[tuple[_Throw, float], ...]:
    """Every way in which a roll can fall, with its chance. Throws that come to the same are one."""
    found = {_Throw(0, (), frozenset()): 1.0}
    for row in rows:
        before, found = found, defaultdict(float)
        for one, chance in before.items():
            for other, odds_of_it in _stat_throws(row).items():
                faces = tuple(sorted(one.faces + other.faces))
                found[_Throw(one.lost + other.lost, faces, one.plays | other.plays)] += chance * odds_of_it
    return tuple(found.items())


@lru_cache(maxsize=256)
def _stat_throws(row: tuple[_Die, ...]) -> dict[_Throw, float]:
    """A stat is lost only if every fighter's die misses (E4)."""
    found = {_Throw(1, (), frozenset()): 1.0}
    for die in row:
        before, found = found, defaultdict(float)
        for face, count in enumerate(odds.faces(die.sides, die.lowest, *die.rerolls), 1):
            plays = frozenset(_plays(die, face))
            for throw, chance in before.items():
                lost, faces = int(throw.lost and face < die.lowest), tuple(sorted(throw.faces + die.fires(face)))
                found[_Throw(lost, faces, throw.plays | plays if lost else frozenset())] += (
                    chance * count / die.sides**2
                )
    return found


def _plays(die: _Die, face: int) -> list[_Play]:
    found = []
    for card, change in die.cards:
        if fights.could_save(change, die.sides, face, die.lowest):
            after: dict[tuple[bool, _Faces], float] = defaultdict(float)
            lowest = die.lowest - change.plus
            for new, count in enumerate(odds.faces(die.sides, lowest, *die.rerolls), 1) if change.again else ():
                after[new >= lowest, die.fires(new)] += count / die.sides**2
            ways = tuple((chance, *way) for way, chance in after.items()) or ((1.0, True, die.fires(face)),)
            found.append(_Play((die.seat, card), die.fires(face), ways))
    return found
