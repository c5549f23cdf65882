"""Choosing among a piece's courses: a glance at each, and a look several turns ahead for the most promising."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Sequence
from math import fsum, inf
from typing import Generic, Protocol, TypeVar

from game.bots.island.hard.chart import chart_of
from game.bots.island.hard.courses import Course, Turn, courses
from game.bots.island.terrain import Area
from game.island.adventure import Adventure
from game.island.pieces import hero_of, owner

Pondering = Generator[None, None, float]

_STEP_COST = 1e-4
_WHIM = 5e-5  # less than a step costs: it only picks among equals, so that no two games need be alike
_GLANCE = 0.1  # what the first glance still counts for after a long look


class Judge(ABC):
    """What a turn of one piece is worth to its seat."""

    candidates = 0  # how many turns are worth a long look
    cages: Area = 0  # those worth a punch

    def __init__(self, adventure: Adventure, piece: int) -> None:
        self.adventure, self.piece, self.seat = adventure, piece, owner(piece)
        self.stage = adventure.stage
        self.chart = chart_of(self.stage)
        self.seats = range(self.stage.seats)
        # A `life` (see blows.py) is counted in attacks of the weakest spell.
        self.unit = min((it.spell.damage for own in self.stage.aimings for it in own), default=1)
        # Each hero is taken to keep the points of his next turn, though a helping hand may run out.
        self.mp, self.ap = zip(*(adventure.next_points(hero_of(seat)) for seat in self.seats), strict=True)

    def prepare(self) -> Generator[None, None, None]:
        """Whatever takes too long for `__init__`."""
        yield

    @abstractmethod
    def glance(self, turn: Turn) -> float:
        """A quick estimate."""

    def ponder(self, turn: Turn, floor: float) -> Pondering:
        """A better one. Any figure up to `floor` will do for a turn that is worth no more than that."""
        yield
        return self.glance(turn)

    @abstractmethod
    def opening(self) -> Pondering:
        """The worth of the position before the first player's first turn."""


def best_course(judge: Judge, whim: int) -> Generator[None, None, Course]:
    found = yield from courses(judge.adventure, judge.piece, judge.cages)
    if len(found) == 1:
        return found[0]
    glances: dict[Turn, float] = {}
    for course in found:
        glances[course.turn] = judge.glance(course.turn)
        yield

    def side(course: Course) -> float:
        """All of a course's worth but that of its going through."""
        liking = (whim + course.turn.square) ** 3 % 101 / 101
        return fsum(odds * glances[turn] for odds, turn in course.locked) + _STEP_COST * course.mp + _WHIM * liking

    found.sort(key=lambda course: -side(course) - course.odds * glances[course.turn])
    best, most = found[0], -inf
    for course in found[: judge.candidates]:
        known, weight = side(course) + course.odds * _GLANCE * glances[course.turn], course.odds * (1 - _GLANCE)
        floor = (most - known) / weight
        if (worth := (yield from judge.ponder(course.turn, floor))) > floor:
            best, most = course, known + weight * worth
    return best


class Sketch(Protocol):
    """A position cut down to what one goal's search needs."""

    @property
    def seat(self) -> int:
        """Who moves next."""


S = TypeVar("S", bound=Sketch)
T = TypeVar("T")


class Duellist(Judge, Generic[S]):
    """A judge who looks ahead by alpha-beta, through the few likeliest moves of each side.

    With several rivals, each is taken to make the move that looks best for himself: they do not gang up.
    """

    widths: Sequence[int]  # how many moves it tries at each depth

    @abstractmethod
    def sketch(self, turn: Turn | None) -> S:
        """The position after a turn; for None, as it stands."""

    @abstractmethod
    def worth(self, sketch: S) -> float:
        """To this judge's seat, with no look ahead."""

    @abstractmethod
    def replies(self, sketch: S, width: int) -> list[S]:
        """After the likeliest moves, the best for the mover first. There are none when the race is decided."""

    def glance(self, turn: Turn) -> float:
        return self.worth(self.sketch(turn))

    def ponder(self, turn: Turn, floor: float) -> Pondering:
        return self._look(self.sketch(turn), 0, floor, inf)

    def opening(self) -> Pondering:
        return self._look(self.sketch(None), 0, -inf, inf)

    def _look(self, sketch: S, depth: int, floor: float, ceiling: float) -> Pondering:
        mine = sketch.seat == self.seat
        replies = []
        if depth < len(self.widths):
            replies = self.replies(sketch, self.widths[depth] if mine or self.stage.seats == 2 else 1)
        yield
        if not replies:
            return self.worth(sketch)
        for reply in replies:
            worth = yield from self._look(reply, depth + 1, floor, ceiling)
            floor, ceiling = (max(floor, worth), ceiling) if mine else (floor, min(ceiling, worth))
            if floor >= ceiling:
                break
        return floor if mine else ceiling


def lead(worths: Sequence[float], seat: int) -> float:
    """How far a seat is ahead: half of the best rival, and half of them all."""
    if len(worths) == 2:
        return worths[seat] - worths[1 - seat]
    rivals = [worth for other, worth in enumerate(worths) if other != seat]
    return worths[seat] - (max(rivals) + fsum(rivals) / len(rivals)) / 2


def changed(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])
