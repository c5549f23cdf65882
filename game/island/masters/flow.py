"""The course of a rumble or a raid: which moves are legal, which rule applies each, and who plays next."""

from functools import cache

from game.core import Action, Log, Outcome
from game.island import opening, turns
from game.island.actions import Cast, Done, Draw, FinishNow, Place, Step
from game.island.adventure import Attacking, Drawing, RollingForFirst
from game.island.die import Roll
from game.island.events import AdventureBegan
from game.island.masters import casting, goals, knocks, raid, raiders, rumble
from game.island.masters.bout import Bout, Raid, Rumble
from game.island.masters.events import RaidersStrike, Returned
from game.island.pieces import BARRELS, NOWHERE, hero_of
from game.island.setup import Stage

_step, _cast, _done = cache(Step), cache(Cast), cache(Done)  # actions are immutable and slow to build


def bout_type(stage: Stage) -> type[Bout]:
    return Raid if stage.goal == "raid" else Rumble


def begin(stage: Stage, log: Log) -> Bout:
    bout = bout_type(stage)(stage, phase="deal")
    if log is not None:
        log.append(AdventureBegan(stage.rules.number, (), ()))
    if isinstance(bout, Rumble):
        rumble.begin(bout)
    elif isinstance(bout, Raid):
        raid.begin(bout, log)
        _after_boats(bout, log)
    return bout


def hero_actions(bout: Bout) -> list[Action]:
    """Done is always there, and last."""
    piece = bout.piece
    actions: list[Action] = [_step(piece, to) for to in bout.free_neighbours(bout.at[piece]) if bout.mp]
    for aiming in casting.usable(bout):
        actions += [_cast(piece, aiming.spell.id, square) for square in casting.targets(bout, aiming)]
    return [*actions, _done(piece)]


def lots(bout: Bout) -> list[Draw]:
    """What chance may draw, while a `Drawing` is pending."""
    return rumble.lots(bout) if isinstance(bout, Rumble) else raid.lots(bout) if isinstance(bout, Raid) else []


def apply(bout: Bout, move: Action | Outcome, log: Log) -> None:
    match move, bout.pending:
        case Step(square=square), _:
            casting.step(bout, square, log)
        case Cast(spell=spell, square=square), _:
            casting.cast(bout, bout.stage.spells[spell], square, log)
            _after_spell(bout, log)
        case Roll(face), Attacking() as attacking:
            casting.roll(bout, attacking, face, log)
            _after_spell(bout, log)
        case Done(), _:
            _end_turn(bout, log)
        case Draw() as draw, Drawing() as drawing:
            _draw(bout, drawing, draw, log)
        case Roll(face), RollingForFirst() as rolling:
            opening.roll_for_first(bout, rolling, face, log)
        case Place(piece, square), _:
            opening.place(bout, piece, square, log)
            if isinstance(bout, Rumble):
                rumble.give_head_start(bout, log)
        case FinishNow(), _:
            goals.end(bout, "cut-short", log)


def _after_spell(bout: Bout, log: Log) -> None:
    if bout.pending is None and not goals.review(bout, log) and bout.at[bout.piece] == NOWHERE:
        _end_turn(bout, log)


def _end_turn(bout: Bout, log: Log) -> None:
    bout.cast = bout.trail = ()
    last = (bout.seat + 1) % bout.stage.seats == bout.first
    if isinstance(bout, Rumble):
        rumble.end_turn(bout, log)
        if last and (rumble.is_won(bout) or bout.time_is_up):
            goals.end(bout, "goal" if rumble.is_won(bout) else "limit", log)
            return
        rumble.wane(bout, log)
    elif isinstance(bout, Raid) and last:
        _raiders_turn(bout, log)
        return
    if bout.pending is None:
        _next_turn(bout, log)


def _raiders_turn(bout: Raid, log: Log) -> None:
    if log is not None:
        log.append(RaidersStrike())
    raiders.strike(bout, log)
    if goals.review(bout, log):
        return
    if bout.time_is_up:
        goals.end(bout, "held-out", log)
    else:
        _regroup(bout, log)


def _regroup(bout: Raid, log: Log) -> None:
    """The boats land, every raider shows its next strike, and the next boats come in sight."""
    raid.land(bout, log)
    if not goals.review(bout, log):
        raiders.aim(bout, log)
        raid.call_wave(bout)
        _after_boats(bout, log)


def _draw(bout: Bout, drawing: Drawing, draw: Draw, log: Log) -> None:
    if isinstance(bout, Raid):
        raid.sight(bout, drawing, draw, log)
        _after_boats(bout, log)
    elif isinstance(bout, Rumble):
        rumble.move_moon(bout, draw.square, log)
        if bout.phase == "deal":
            bout.phase, bout.pending = "roll", RollingForFirst(tuple(range(bout.stage.seats)))
        else:
            _next_turn(bout, log)


def _after_boats(bout: Raid, log: Log) -> None:
    if bout.pending is not None:
        return
    if bout.wave == 1:  # the first wave lands before anybody has played
        _regroup(bout, log)
    elif bout.phase == "deal":
        turns.start_play(bout, log)
    else:
        _next_turn(bout, log)


def _next_turn(bout: Bout, log: Log) -> None:
    seat = (bout.seat + 1) % bout.stage.seats
    if seat == bout.first:
        turns.begin_round(bout, log)
    if bout.at[hero := hero_of(seat)] == NOWHERE:
        square = way_back(bout)
        if square in bout.at:
            knocks.remove(bout, bout.piece_at(square), log)
        bout.at[hero], bout.injuries[hero] = square, 0
        if log is not None:
            log.append(Returned(hero, square))
    turns.begin_turn(bout, seat, log)


def ways_back(bout: Bout) -> dict[int, int]:
    """The square of each knocked-out hero's return, if nobody moves until then."""
    if all(bout.at[hero_of(seat)] != NOWHERE for seat in range(bout.stage.seats)):
        return {}
    seats, then, found = bout.stage.seats, bout.copy(), {}
    for ahead in range(1, seats + 1):
        if isinstance(then, Rumble) and ahead == then.moon_turns:
            then.moon = then.next_moon
        if bout.at[hero := hero_of((bout.seat + ahead) % seats)] == NOWHERE:
            found[hero] = then.at[hero] = way_back(then)
    return found


def way_back(bout: Bout) -> int:
    """Where a knocked-out hero comes back: on or near a start square, and as near the moonlight as may be (M7).

    On an island with no free square left, it is a pit or the square of a barrel.
    """
    arena, cramped = bout.arena, bout.pits.union(bout.at)
    closed = arena.obstacles.union(square for piece, square in enumerate(bout.at) if piece not in BARRELS)
    from_start = arena.steps_to(frozenset(bout.stage.island.starts(bout.stage.seats)))
    to_light = arena.steps_to(bout.light) if isinstance(bout, Rumble) else from_start
    squares = (it for it in arena.grid.squares if it not in closed)
    return min(squares, key=lambda it: (it in cramped, from_start[it], to_light[it]))
