"""A beam search over the rest of a piece's turn. It knows no spell: it casts each on a copy and looks at the result."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Hashable, Iterator
from functools import cache
from operator import attrgetter
from typing import Generic, NamedTuple, TypeVar

from game.bots import Yielding
from game.core import Action
from game.island.actions import Cast, Done, Step
from game.island.adventure import Adventure
from game.island.aiming import Aiming
from game.island.die import injury_odds
from game.island.pieces import NOWHERE
from game.island.spells import Spell

A = TypeVar("A", bound=Adventure)
Path = tuple[int, ...]

STEP_COST, _CAST_COST = 0.01, 0.03  # so that nothing is done for no reason
_TRIES_PER_YIELD = 5
_by_worth = attrgetter("worth")


class Breadth(NamedTuple):
    per_spell: int  # of each spell's casts, how many are followed up with another spell
    endings: int  # of all the lines, for how many every square to stop on is tried


class Line(NamedTuple, Generic[A]):
    worth: float
    moves: tuple[tuple[Path, Spell | None, int], ...]  # each a walk, and then a cast at a square or nothing
    bout: A  # after them, with the likeliest luck
    extra: float = 0.0  # what the evaluation of `bout` lacks: costs, noise, and the other ways that luck may fall

    @property
    def actions(self) -> Iterator[Action]:
        piece = self.bout.piece
        for path, spell, square in self.moves:
            yield from (Step(piece, to) for to in path)
            yield Cast(piece, spell.id, square) if spell else Done(piece)


class BeamSearch(ABC, Generic[A]):
    """A subclass puts the search's questions to the box's rules, or to the Masters'."""

    def __init__(self, evaluate: Callable[[A], float], breadth: Breadth, noise: Callable[[int], float]) -> None:
        self._evaluate, self._breadth, self._noise = evaluate, breadth, noise

    @abstractmethod
    def _walks(self, bout: A) -> dict[int, Path]:
        """A path to each square in reach, the nearest first."""

    @abstractmethod
    def _usable(self, bout: A) -> list[Aiming]: ...

    @abstractmethod
    def _targets(self, bout: A, aiming: Aiming, tried: Container[int]) -> list[int]:
        """Those that have been `tried` from a nearer stop may be left out."""

    @abstractmethod
    def _outcomes(self, bout: A, spell: Spell, square: int) -> list[tuple[float, A]]:
        """What a cast may lead to, each with its chance, the likeliest last. It may change `bout`."""

    @abstractmethod
    def _key(self, bout: A) -> Hashable:
        """The same for lines that come to the same."""

    def _walk_cost(self, bout: A, path: Path) -> float:
        return STEP_COST * len(path)

    def turns(self, bout: A) -> Yielding[list[Line[A]]]:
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

    def _best_of_each_spell(self, lines: list[Line[A]]) -> list[Line[A]]:
        """Or a spell that only prepares the next one would never be followed up."""
        kept: dict[str, dict[Hashable, Line[A]]] = {}
        for line in sorted(lines, key=_by_worth, reverse=True):
            spell = line.moves[-1][1]
            own = kept.setdefault(spell.id if spell else "", {})
            if len(own) < self._breadth.per_spell:
                own.setdefault(self._key(line.bout), line)
        return [line for own in kept.values() for line in own.values()]

    def _casts(self, line: Line[A]) -> Iterator[Line[A]]:
        bout, piece = line.bout, line.bout.piece
        if bout.at[piece] == NOWHERE or not (aimings := self._usable(bout)):
            return
        paths, there = self._walks(bout), bout.copy()
        for aiming in aimings:
            tried: set[int] = set()
            for stop, path in paths.items():
                there.at[piece], there.mp = stop, bout.mp - len(path)
                for square in self._targets(there, aiming, tried):
                    tried.add(square)
                    yield self._cast(line, there.copy(), path, aiming.spell, square)

    def _cast(self, line: Line[A], there: A, path: Path, spell: Spell, square: int) -> Line[A]:
        noise = self._noise(square + 100 * sum(map(ord, spell.id)))
        extra = line.extra - _CAST_COST - self._walk_cost(line.bout, path) + noise
        mean = 0.0
        for chance, after in self._outcomes(there, spell, square):
            mean += chance * (worth := self._evaluate(after))
        return Line(mean + extra, (*line.moves, (path, spell, square)), after, mean - worth + extra)

    def _stops(self, line: Line[A]) -> Iterator[Line[A]]:
        bout, piece = line.bout, line.bout.piece
        if bout.at[piece] == NOWHERE:
            yield line
            return
        for stop, path in self._walks(bout).items():
            after, extra = bout.copy(), line.extra - self._walk_cost(bout, path) + self._noise(stop)
            after.at[piece], after.mp = stop, 0
            yield Line(self._evaluate(after) + extra, (*line.moves, (path, None, stop)), after, extra)


@cache
def blows(damage: int) -> list[tuple[int, float]]:
    """The injuries that the dice can give, each with its chance, the likeliest last."""
    return sorted(((count, float(chance)) for count, chance in injury_odds(damage).items()), key=lambda it: it[1])


def _paced(lines: Iterator[Line[A]]) -> Yielding[list[Line[A]]]:
    found = []
    for line in lines:
        found.append(line)
        if len(found) % _TRIES_PER_YIELD == 0:
            yield
    return found
