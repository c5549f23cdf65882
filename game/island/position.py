"""A whole island game behind the common interface: which actions are legal, and which rule applies each."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.core import OVER, Action, Log, Outcome, Position, View
from game.island import attacks, cages, goals, kamas, moves, opening, results, turns
from game.island.actions import Begin, Buy, Deal, Done, Fireball, PickUp, PieceAction, Place, PlayOn, Punch, Step, Stop
from game.island.adventure import Adventure, Attacking, Dealing, Locking, RollingForFirst
from game.island.die import ROLLS, Roll
from game.island.pieces import NOBODY
from game.island.results import Result
from game.island.setup import Setup, Stage
from game.luck import Luck
from game.plain import Plain, ShapeError, from_plain, read, to_plain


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
        if self.adventure is not None:
            return self.adventure.to_act
        return OVER if len(self.results) == len(self.setup.chapters) else 0

    def legal_actions(self) -> Sequence[Action]:
        adventure = self.adventure
        if adventure is None:
            return () if self.to_act == OVER else (Begin(),)
        if adventure.pending is not None:
            return ()
        if adventure.phase == "place":
            return opening.placements(adventure)
        if adventure.phase == "offer":
            return (Stop(), PlayOn())
        actions = [action for piece in adventure.movers for action in piece_actions(adventure, piece)]
        return [*actions, Stop()] if adventure.seat in adventure.keen else actions

    def chance_outcomes(self) -> Sequence[tuple[Outcome, int]]:
        pending = self.adventure.pending if self.adventure else None
        if isinstance(pending, Dealing):
            return [(Deal(pet), 1) for pet in pending.pets]
        return ROLLS if pending else ()

    def apply(self, move: Action | Outcome, log: Log = None) -> None:
        adventure = self.adventure
        if adventure is None:
            self.adventure = opening.begin(self.stage, log)
            return
        if isinstance(move, PieceAction):
            _apply_piece_action(adventure, move, log)
        elif isinstance(move, Outcome):
            _apply_chance(adventure, move, log)
        elif isinstance(move, Place):
            opening.place(adventure, move.piece, move.square, log)
        else:
            goals.answer_offer(adventure, isinstance(move, PlayOn), log)
        turns.carry_on(adventure, log)
        if adventure.phase == "over" and adventure.result:
            self.results += (adventure.result,)
            self.adventure = None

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
            position.adventure = from_plain(Adventure, snapshot["adventure"], stage=position.stage)
        return position


@dataclass(frozen=True)
class IslandView(View):
    seat: int | None
    known: IslandPosition  # a copy in which the cages that the seat has not seen hold NOBODY

    def legal_actions(self) -> Sequence[Action]:
        return self.known.legal_actions()

    def sample(self, luck: Luck) -> IslandPosition:
        world = self.known.copy()
        if world.adventure:
            cages.guess(world.adventure, luck)
        return world


def piece_actions(adventure: Adventure, piece: int) -> list[Action]:
    """What one of the movers may do. Done is always there, and last."""
    square = adventure.at[piece]
    actions: list[Action] = []
    if adventure.mp:
        actions += [Step(piece, to) for to in moves.steps_from(adventure, piece, square)]
    if adventure.ap >= adventure.stage.numbers.attack_cost:
        actions += [Punch(piece, to) for to in attacks.punches_from(adventure, piece, square)]
        actions += [Fireball(piece, to) for to in attacks.fireballs_from(adventure, piece, square)]
    if kamas.can_pick_up(adventure, piece, square):
        actions.append(PickUp(piece))
    return [*actions, *kamas.purchases(adventure, piece), Done(piece)]


def _apply_piece_action(adventure: Adventure, action: PieceAction, log: Log) -> None:
    if adventure.piece == NOBODY:
        turns.activate(adventure, action.piece, log)
    match action:
        case Step():
            moves.step(adventure, action.square, log)
        case Done():
            turns.end_piece(adventure, log)
        case Punch() if action.square in adventure.cages:
            cages.punch(adventure, action.square, log)
        case Punch() | Fireball():
            attacks.attack(adventure, action.square, isinstance(action, Fireball))
        case PickUp():
            kamas.pick_up(adventure, log)
        case Buy():
            kamas.buy(adventure, action.pet, action.square, log)


def _apply_chance(adventure: Adventure, outcome: Outcome, log: Log) -> None:
    match adventure.pending, outcome:
        case Attacking() as attacking, Roll(face):
            attacks.roll(adventure, attacking, face, log)
        case Locking() as locking, Roll(face):
            moves.roll(adventure, locking, face, log)
        case RollingForFirst() as rolling, Roll(face):
            opening.roll_for_first(adventure, rolling, face, log)
        case Dealing() as dealing, Deal(pet):
            opening.deal(adventure, dealing, pet, log)
