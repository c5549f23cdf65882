"""A whole island game behind the common interface: which actions are legal, and which rule applies each."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from game.core import OVER, Action, Chance, Log, Outcome, Position, View
from game.island import attacks, cages, goals, kamas, moves, opening, results, turns
from game.island.actions import (
    Begin,
    Buy,
    Cast,
    Deal,
    Done,
    FinishNow,
    PickUp,
    PieceAction,
    Place,
    PlayOn,
    Step,
    Stop,
)
from game.island.adventure import Adventure, Attacking, Dealing, Drawing, Locking, RollingForFirst
from game.island.die import ROLLS, Face, Roll
from game.island.masters import flow as masters
from game.island.masters.bout import Bout
from game.island.pieces import NOBODY, PIECES, is_hero
from game.island.results import Result
from game.island.setup import Setup, Stage
from game.luck import Luck
from game.serialization import Plain, ShapeError, from_plain, read, to_plain

STAND_OFF_ROUNDS = 200  # five times the longest of our round limits

# Actions are immutable and slow to build, so each is built once.
_pick_up = cache(PickUp)
_DONE = tuple(map(Done, PIECES))


@dataclass
class IslandPosition(Position):
    setup: Setup
    results: tuple[Result, ...] = ()
    adventure: Adventure | None = None  # None before each adventure and after the last

    @property
    def stage(self) -> Stage:
        """The adventure in progress or about to begin; once the game is over, its last."""
        return self.setup.stages[min(len(self.results), len(self.setup.chapters) - 1)]

    @property
    def to_act(self) -> int:
        adventure = self.adventure
        if adventure is None:
            return OVER if len(self.results) == len(self.setup.chapters) else 0
        return adventure.seat if adventure.pending is None and not adventure.offers else adventure.to_act

    def legal_actions(self) -> Sequence[Action]:
        """`Stop`, where it is one of them, is the first or the last."""
        adventure = self.adventure
        if adventure is None:
            return () if self.to_act == OVER else (Begin(),)
        if adventure.pending is not None:
            return ()
        if adventure.phase == "place":
            return opening.placements(adventure)
        if adventure.phase == "offer":
            return (Stop(), PlayOn())
        if adventure.stage.arena and isinstance(adventure, Bout):
            return masters.hero_actions(adventure)
        if adventure.piece != NOBODY:
            actions = piece_actions(adventure, adventure.piece)
        else:
            actions = []
            for pet in adventure.waiting:
                actions += piece_actions(adventure, pet)
        if adventure.seat in adventure.keen:
            actions.append(Stop())
        return actions

    def table_actions(self) -> Sequence[Action]:
        return (FinishNow(),) if self.adventure and self.adventure.pending is None else ()

    @property
    def stands_off(self) -> bool:
        return self.adventure is not None and self.adventure.round > STAND_OFF_ROUNDS and self.setup.options.by_the_book

    def chance_outcomes(self) -> Sequence[tuple[Outcome, int]]:
        pending = self.adventure.pending if self.adventure else None
        if isinstance(pending, Dealing):
            return [(Deal(pet), 1) for pet in pending.pets]
        if isinstance(pending, Drawing) and isinstance(self.adventure, Bout):
            return [(draw, 1) for draw in masters.lots(self.adventure)]
        return ROLLS if pending else ()

    def apply(self, move: Action | Outcome, log: Log = None) -> None:
        adventure = self.adventure
        if adventure is None:
            self.adventure = (masters.begin if self.stage.arena else opening.begin)(self.stage, log)
            return
        if adventure.stage.arena and isinstance(adventure, Bout):
            masters.apply(adventure, move, log)
        elif isinstance(move, PieceAction):
            if adventure.piece == NOBODY:
                turns.activate(adventure, move.piece, log)
            if type(move) is Step:
                moves.step(adventure, move.square, log)
            elif type(move) is Done:
                turns.end_piece(adventure, log)
            else:
                _spend_ap(adventure, move, log)
        elif isinstance(move, Roll):
            _roll(adventure, move.face, log)
        elif isinstance(move, Deal) and isinstance(adventure.pending, Dealing):
            opening.deal(adventure, adventure.pending, move.pet, log)
        elif isinstance(move, Place):
            opening.place(adventure, move.piece, move.square, log)
        elif isinstance(move, FinishNow):
            goals.end(adventure, "cut-short", log)
        else:
            goals.answer_offer(adventure, isinstance(move, PlayOn), log)
        turns.carry_on(adventure, log)
        if adventure.phase == "over" and adventure.result:
            self.results += (adventure.result,)
            self.adventure = None

    def settle(self, chance: Chance, log: Log = None) -> None:
        while self.adventure is not None and (pending := self.adventure.pending) is not None:
            if isinstance(pending, Dealing):
                self.apply(Deal(pending.pets[chance(Deal.stream, len(pending.pets))]), log)
            elif isinstance(pending, Drawing):
                draws = self.chance_outcomes()
                self.apply(draws[chance(draws[0][0].stream, len(draws))][0], log)
            else:
                self.apply(ROLLS[chance(Roll.stream, len(ROLLS))][0], log)

    def copy(self) -> "IslandPosition":
        return IslandPosition(self.setup, self.results, self.adventure.copy() if self.adventure else None)

    def view(self, seat: int | None) -> "IslandView":
        known = self.copy()
        if known.adventure:
            cages.hide(known.adventure, seat)
        return IslandView(seat, known)

    def scores(self) -> tuple[int, ...]:
        return results.glory(self.results, self.setup.seats)

    def places(self) -> tuple[int, ...]:
        return results.places(self.results, self.setup.seats)

    def snapshot(self) -> Plain:
        return {"results": to_plain(self.results), "adventure": to_plain(self.adventure)}

    @staticmethod
    def restore(setup: Setup, snapshot: Plain) -> "IslandPosition":
        if not isinstance(snapshot, dict):
            raise ShapeError("the position is missing")
        position = IslandPosition(setup, read(tuple[Result, ...], snapshot.get("results"), "results"))
        if snapshot.get("adventure") is not None:
            shape = masters.bout_type(position.stage) if position.stage.arena else Adventure
            position.adventure = from_plain(shape, snapshot["adventure"], stage=position.stage)
        return position


@dataclass(frozen=True)
class IslandView(View):
    seat: int | None
    known: IslandPosition  # a copy in which the cages that the seat has not seen hold NOBODY

    @property
    def setup(self) -> Setup:
        return self.known.setup

    def legal_actions(self) -> Sequence[Action]:
        return self.known.legal_actions()

    def sample(self, luck: Luck) -> IslandPosition:
        world = self.known.copy()
        if world.adventure:
            cages.guess(world.adventure, luck)
        return world


def piece_actions(adventure: Adventure, piece: int) -> list[Action]:
    """What one of the movers may do. Done is always there, and last.

    Most of a playout's time is spent here, so `moves.steps_from` is written out.
    """
    stage, at, caged = adventure.stage, adventure.at, adventure.cages
    square = at[piece]
    actions: list[Action] = []
    if adventure.mp:
        steps, taken, catches = stage.steps[piece], {*at}, []
        for to in stage.exits[square]:
            if to not in taken:
                if to not in caged:
                    actions.append(steps[to])
            elif stage.goal == "catch" and is_hero(piece) and moves.is_prey(at.index(to), piece):
                catches.append(steps[to])
        actions += catches
    if adventure.ap >= stage.least_cost[piece]:
        actions += attacks.casts(adventure, piece, square)
    if square in adventure.kamas and kamas.can_pick_up(adventure, piece, square):
        actions.append(_pick_up(piece))
    if square in stage.demon_squares:
        actions += kamas.purchases(adventure, piece)
    actions.append(_DONE[piece])
    return actions


def _spend_ap(adventure: Adventure, action: PieceAction, log: Log) -> None:
    match action:
        case Cast():
            attacks.cast(adventure, action, log)
        case PickUp():
            kamas.pick_up(adventure, log)
        case Buy():
            kamas.buy(adventure, action.pet, action.square, log)


def _roll(adventure: Adventure, face: Face, log: Log) -> None:
    match pending := adventure.pending:
        case Attacking():
            attacks.roll(adventure, pending, face, log)
        case Locking():
            moves.roll(adventure, pending, face, log)
        case RollingForFirst():
            opening.roll_for_first(adventure, pending, face, log)
