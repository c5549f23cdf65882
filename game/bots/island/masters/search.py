"""A beam search over the rest of a hero's turn. It knows no spell: it casts each on a copy, and looks at the result."""

from collections.abc import Callable, Iterator
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from game.bots import Yielding
from game.bots.island.masters.evaluation import Evaluation
from game.core import Action
from game.island.actions import Cast, Done, Step
from game.island.adventure import Attacking
from game.island.die import injury_odds
from game.island.masters import casting
from game.island.masters.bout import Bout
from game.island.pieces import NOWHERE
from game.island.spells import Spell

_STEP_COST, _CAST_COST = 0.01, 0.03  # so that nothing is done for no reason
_TRIES_PER_YIELD = 8
_by_worth = attrgetter("worth")


class Breadth(NamedTuple):
    per_spell: int  # of each spell's casts, how many are followed up with another spell
    endings: int  # of all the lines, for how many every square to stop on is tried


class Line(NamedTuple):
    worth: float
    moves: tuple[tuple[casting.Path, Spell | None, int], ...]  # each a walk, and then a cast at a square or nothing
    bout: Bout  # after them, with the likeliest dice
    extra: float = 0.0  # what the evaluation of `bout` lacks: costs, noise, and the other ways that dice may fall

    @property
    def actions(self) -> Iterator[Action]:
        piece = self.bout.piece
        for path, spell, square in self.moves:
            yield from (Step(piece, to) for to in path)
            yield Cast(piece, spell.id, square) if spell else Done(piece)


class Search:
    def __init__(self, evaluate: Evaluation, breadth: Breadth, noise: Callable[[int], float]) -> None:
        self._evaluate, self._breadth, self._noise = evaluate, breadth, noise

    def turns(self, bout: Bout) -> Yielding[list[Line]]:
        """Whole turns, the best first."""
        lines = beam = [Line(self._evaluate(bout), (), bout)]
        while beam:
            tried = yield from _paced(child for line in beam for child in self._casts(line))
            beam = self._best_of_each_spell(tried)
            lines = lines + beam
        # Doing nothing is always tried: what a cast takes from the walk shows only once the walk is made.
        best = [lines[0], *sorted(lines[1:], key=_by_worth, reverse=True)[: self._breadth.endings]]
        ends = yield from _paced(end for line in best for end in self._stops(line))
        return sorted(ends, key=_by_worth, reverse=True)

    def _best_of_each_spell(self, lines: list[Line]) -> list[Line]:
        """Or a spell that only prepares the next one would never be followed up."""
        kept: dict[str, dict[object, Line]] = {}
        for line in sorted(lines, key=_by_worth, reverse=True):
            bout = line.bout
            own = kept.setdefault(bout.cast[-1], {})
            if len(own) < self._breadth.per_spell:
                own.setdefault((*bout.at, *bout.injuries, bout.dug, bout.ap), line)
        return [line for own in kept.values() for line in own.values()]

    def _casts(self, line: Line) -> Iterator[Line]:
        bout, piece = line.bout, line.bout.piece
        if bout.at[piece] == NOWHERE or not (aimings := casting.usable(bout)):
            return
        paths, there = casting.walks(bout, bout.at[piece], bout.mp), bout.copy()
        for aiming in aimings:
            tried: set[int] = set()  # a square of ground is tried from the nearest stop alone
            for stop, path in paths.items():
                there.at[piece], there.mp = stop, bout.mp - len(path)
                for square in casting.targets(there, aiming, tried):
                    tried.add(square)
                    yield self._cast(line, there.copy(), path, aiming.spell, square)

    def _cast(self, line: Line, after: Bout, path: casting.Path, spell: Spell, square: int) -> Line:
        casting.cast(after, spell, square, None)
        extra = line.extra - _CAST_COST - _STEP_COST * len(path) + self._noise(square + 100 * sum(map(ord, spell.id)))
        moves = (*line.moves, (path, spell, square))
        if not isinstance(attacking := after.pending, Attacking):
            return Line(self._evaluate(after) + extra, moves, after, extra)
        mean = 0.0
        for count, chance in _blows(spell.damage):
            rolled = after.copy()
            casting.land_blow(rolled, attacking.target, count, None)
            mean += chance * (worth := self._evaluate(rolled))
        return Line(mean + extra, moves, rolled, mean + extra - worth)

    def _stops(self, line: Line) -> Iterator[Line]:
        bout, piece = line.bout, line.bout.piece
        if bout.at[piece] == NOWHERE:
            yield line
            return
        for stop, path in casting.walks(bout, bout.at[piece], bout.mp).items():
            after, extra = bout.copy(), line.extra - _STEP_COST * len(path) + self._noise(stop)
            after.at[piece], after.mp = stop, 0
            yield Line(self._evaluate(after) + extra, (*line.moves, (path, None, stop)), after, extra)


@cache
def _blows(damage: int) -> list[tuple[int, float]]:
    """The injuries that the dice can give, each with its chance, the likeliest last."""
    return sorted(((count, float(chance)) for count, chance in injury_odds(damage).items()), key=lambda it: it[1])


def _paced(lines: Iterator[Line]) -> Yielding[list[Line]]:
    found = []
    for line in lines:
        found.append(line)
        if len(found) % _TRIES_PER_YIELD == 0:
            yield
    return found
