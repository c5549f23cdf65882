"""What is about to happen, read off the events that the rules give when it is played on a copy."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.core import Event
from game.grid import Offset
from game.island.events import KnockedOut, Stepped
from game.island.masters import events, goals, plans, raiders
from game.island.masters.bout import Bout, Raid
from game.island.pieces import PETS
from game.island.plans import Plan
from scenes.island.shown import note


class Slide(NamedTuple):
    piece: int
    origin: int
    square: int
    flies: bool


@dataclass
class Strike:
    raider: int
    origin: int
    intent: Offset
    target: int | None  # None if it strikes at the sea
    squares: tuple[int, ...]


@dataclass
class Outlook:
    after: Bout
    ends: dict[int, int] = field(default_factory=dict)  # the last square of each piece that is moved or hurt
    injuries: dict[int, int] = field(default_factory=dict)
    knocked_out: list[int] = field(default_factory=list)
    slides: list[Slide] = field(default_factory=list)
    bumps: list[tuple[int, Offset]] = field(default_factory=list)  # from which square, and which way
    barrel: tuple[int, int] | None = None  # a new one, and its square
    strikes: list[Strike] = field(default_factory=list)


def of_plan(bout: Bout, plan: Plan) -> Outlook:
    return _read(bout, *plans.foresee(bout, plan))


def of_round_end(raid: Raid) -> Outlook:
    """The strikes and the landings, if no hero did anything more."""
    outlook = _read(raid, *plans.foresee_round_end(raid))
    for strike in outlook.strikes:  # a charge may be stopped short of whoever it is aimed at
        strike.squares = tuple(it for it in strike.squares if it not in raid.at or _is_touched(raid, outlook, it))
    return outlook


def _is_touched(raid: Raid, outlook: Outlook, square: int) -> bool:
    return raid.piece_at(square) in outlook.ends


def _read(before: Bout, after: Bout, happenings: Iterable[Event]) -> Outlook:
    outlook, now = Outlook(after), before.copy()
    for event in happenings:
        _add(outlook, now, event)
        note(now, event)
    return outlook


def _add(outlook: Outlook, now: Bout, event: Event) -> None:
    at, ends = now.at, outlook.ends
    match event:
        case Stepped(piece, _, square):
            ends[piece] = square
        case events.Moved(piece, origin, square, how):
            ends[piece] = square
            outlook.slides.append(Slide(piece, origin, square, how in ("leap", "throw")))
        case events.Swapped(piece, other):
            ends[piece], ends[other] = at[other], at[piece]
            outlook.slides += Slide(piece, at[piece], at[other], True), Slide(other, at[other], at[piece], True)
        case events.Bumped(piece, towards):
            outlook.bumps.append((at[piece], towards))
        case events.Hurt(piece, count):
            ends[piece], outlook.injuries[piece] = at[piece], outlook.injuries.get(piece, 0) + count
        case KnockedOut(piece):
            ends[piece] = at[piece]
            outlook.knocked_out.append(piece)
        case events.BarrelStopped(piece, square):
            outlook.barrel = piece, square
        case events.SpellCast(piece, _, square) if isinstance(now, Raid) and piece in now.intents:
            squares = () if square is None else raiders.hit_squares(now, raiders.aiming_of(now, piece), square)
            outlook.strikes.append(Strike(piece, at[piece], now.intents[piece], square, squares))


class Forecaster:
    """It keeps the last two outlooks, since a frame asks for one with the move that is pointed at, and one without."""

    def __init__(self) -> None:
        self._known: dict[tuple[object, ...], Outlook] = {}

    def round_end(self, bout: Bout) -> Outlook | None:
        if not isinstance(bout, Raid) or bout.phase != "play" or goals.verdict(bout):
            return None
        key = (*bout.at, *bout.injuries, *bout.intents.items(), *bout.kinds.values(), bout.dug, bout.lost, bout.boats)
        if key not in self._known:
            self._known = {**dict([*self._known.items()][-1:]), key: of_round_end(bout)}
        return self._known[key]


def spared_pets(was: Outlook, move: Outlook, will_be: Outlook) -> Sequence[int]:
    """Those that the raiders would have hurt, and that neither they nor the move would hurt after it."""
    return [pet for pet in was.injuries if pet in PETS and pet not in will_be.injuries | move.injuries]
