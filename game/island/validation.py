"""Whether the values of a loaded island game make sense. Each check raises ShapeError.

They ask only what the rules, the bots and the table rely on, and not whether a map is a good one: whatever is refused
here is refused in old saves too.
"""

from collections.abc import Container, Hashable, Sequence
from itertools import combinations
from typing import Any

from game.core import OVER, Event
from game.hands import check_hands
from game.island import events
from game.island.adventure import Adventure, Attacking, Dealing, Locking, RollingForFirst
from game.island.goals import RACES
from game.island.masters import validation as masters
from game.island.masters.bout import Bout
from game.island.masters.events import MastersEvent
from game.island.pieces import COLOURS, NOBODY, NOWHERE, PETS, PIECES, hero_of, is_hero, owner, pets_of
from game.island.position import IslandPosition
from game.island.results import RAID_WINS, Result
from game.island.setup import SEAT_COUNTS, Chapter, Setup, Stage
from game.island.spells import check_spell
from game.serialization import check_values, require

LONGEST_SIDE = 32
_MOST_SPELLS = 40
_SQUARES = range(LONGEST_SIDE**2)
_ROUNDS = range(10**6)
_FEW, _SOME = range(21), range(1, 21)

_Allowed = dict[str, Container[Any]]


class _FileName:
    """Allows any file name, since a map is named after its file."""

    def __contains__(self, name: Any) -> bool:
        return len(name) <= 255 and "\0" not in name


def check_setup(setup: Setup) -> None:
    require(0 < len(setup.chapters) <= 20, "the set-up has no adventures, or too many")
    sides = range(1, LONGEST_SIDE + 1)
    allowed: _Allowed = {"seats": SEAT_COUNTS, "width": sides, "height": sides, "marks": _SQUARES, "name": _FileName()}
    allowed |= dict.fromkeys(("ap", "hp", "pet_ap", "pet_prices", "buy_cost"), _FEW)
    allowed |= dict.fromkeys(("pet_hp", "cage_hp", "attack_cost", "pick_up_cost", "damage", "knock_outs"), _SOME)
    allowed |= dict.fromkeys(("mp", "pet_mp"), range(1, 9))  # bots search as far as these reach
    allowed |= {"Gift.mp": range(3), "Gift.ap": _FEW, "Gift.rounds": range(100), "Gift.pet_hp": _FEW}
    check_values(setup, "setup", allowed | {"rounds": range(1, 100), "fireball_range": range(11)})
    require(_distinct([chapter.rules.number for chapter in setup.chapters]), "an adventure is there twice")
    require(len(setup.heroes) in (0, setup.seats), "the heroes do not fit the seats")
    ids = [spell.id for spell in setup.spells]
    require(
        len(ids) <= _MOST_SPELLS and all(ids) and _distinct(ids), "a spell has no id of its own, or they are too many"
    )
    for spell in setup.spells:
        check_spell(spell)
    for chapter in setup.chapters:
        _check_chapter(chapter)
        check_hands(setup.hands, setup.seats, len(chapter.rules.gifts))
    masters.check_setup(setup)


def check_position(position: IslandPosition) -> None:
    setup, adventure, done = position.setup, position.adventure, len(position.results)
    require(done + (adventure is not None) <= len(setup.chapters), "there are more results than adventures")
    for result, stage in zip(position.results, setup.stages, strict=False):
        _check_result(result, stage)
    under_way = adventure is not None and adventure.phase in ("play", "offer")
    for stage in setup.stages[done + (under_way and not isinstance(adventure, Bout)) :]:
        _check_it_can_begin(stage)
    if isinstance(adventure, Bout):
        masters.check_bout(adventure)
    elif adventure is not None:
        _check_pieces(adventure)
        if under_way:
            _check_play(adventure)
        else:
            _check_opening(adventure)
    require(position.to_act == OVER or position.legal_actions() or position.chance_outcomes(), "nobody can move")


def check_events(setup: Setup, history: Sequence[Event], decisions: int) -> None:
    require(decisions or not history, "there are events before the first decision")
    stages = {stage.rules.number: stage for stage in setup.stages}
    starts = [n for n, event in enumerate(history) if n == 0 or isinstance(event, events.AdventureBegan)]
    for start, end in zip(starts, [*starts[1:], len(history)], strict=False):
        first = history[start]
        if isinstance(first, events.AdventureBegan):
            require(first.number in stages, "an adventure began that is not in the set-up")
            stage = stages[first.number]
            allowed = _in_events(setup, stage.island.grid.squares) | (masters.in_events(stage) if stage.arena else {})
            check_values(history[start:end], "events", allowed)
            masters.check_events(history[start:end], stage)
        else:  # nothing says which island it was
            allowed = _in_events(setup, _SQUARES) | (masters.in_any_events(setup) if setup.masters else {})
            ours = any(isinstance(it, MastersEvent) for it in history[start:end])
            require(setup.masters or not ours, "an event is of no adventure")
            check_values(history[start:end], "events", allowed)
    for event in history:
        if isinstance(event, events.AdventureEnded):
            require(event.result.number in stages, "an adventure ended that is not in the set-up")
            _check_result(event.result, stages[event.result.number])
        elif isinstance(event, events.RolledForFirst):
            seats = [seat for seat, _face in event.faces]
            require(seats and _distinct(seats) and set(seats) <= set(range(setup.seats)), "nobody's roll for first")


def followable(setup: Setup, history: Sequence[Event]) -> int:
    """How many of these checked events can be replayed in order, beginning with an empty board."""
    numbers = (chapter.rules.number for chapter in setup.chapters)
    playing = None
    pieces: set[int] = set()
    cages: set[int] = set()
    for count, event in enumerate(history):
        if isinstance(event, events.AdventureBegan):
            if playing is not None or event.number != next(numbers, None):
                return count
            playing, pieces, cages = event.number, set(), set(event.cages)
        elif isinstance(event, events.AdventureEnded):
            if event.result.number != playing:
                return count
            playing = None
        elif playing is None or not _follow(event, pieces, cages):
            return count
    return len(history)


def _follow(event: Event, pieces: set[int], cages: set[int]) -> bool:
    """Whether the pieces and cages that an event needs are on the board, and keep those up to date."""
    match event:
        case events.Placed(piece) | events.Bought(piece):
            pieces.add(piece)
        case events.Stepped(piece) | events.Activated(piece) | events.Locked(piece) | events.PickedUp(piece):
            return piece in pieces
        case events.LockRolled(one, other) | events.DodgeRolled(one, other) | events.Attacked(one, other):
            return one != other and {one, other} <= pieces
        case events.CagePunched(hero, square):
            return hero in pieces and square in cages
        case events.Looked(square):
            return square in cages
        case events.Freed(hero, square):
            return hero in pieces and _take(cages, square)
        case events.Caught(hero, pet):
            return hero in pieces and _take(pieces, pet)
        case events.KnockedOut(piece) | events.Left(piece):
            return _take(pieces, piece)
        case events.Finished(seat):
            pieces.discard(hero_of(seat))  # pets may finish the hunt after their hero's KO
        case events.Erupted(heroes):
            return set(heroes) <= pieces
        case events.KamasGiven(seat):
            return hero_of(seat) in pieces
    return not isinstance(event, MastersEvent) or masters.follow(event, pieces)


def _take(things: set[int], thing: int) -> bool:
    found = thing in things
    things.discard(thing)
    return found


def _distinct(things: Sequence[Hashable]) -> bool:
    return len(set(things)) == len(things)


def _in_results(seats: int) -> _Allowed:
    return {
        "first": range(seats),
        "ranks": range(1, COLOURS + 1),
        "rounds": _ROUNDS,
        "chests": range(len(_SQUARES) + 1),
    }


def _in_events(setup: Setup, squares: range) -> _Allowed:
    seats = range(setup.seats)
    heroes, pieces = [hero_of(seat) for seat in seats], range(hero_of(setup.seats))
    allowed = _in_results(setup.seats) | {"round": _ROUNDS, "rounds_left": range(-(10**6), 100)}
    allowed |= dict.fromkeys(("seat", "seats", "credit"), seats)
    allowed |= dict.fromkeys(("square", "squares", "origin", "kamas", "cages"), squares)
    allowed |= dict.fromkeys(("hero", "heroes", "locker", "mover"), heroes)
    allowed |= {"piece": pieces, "target": pieces, "pet": [pet for pet in PETS if pet in pieces], "Looked.pet": PETS}
    return allowed | {
        "mp": _FEW,
        "ap": _FEW,
        "price": _FEW,
        "injuries": range(22),
        "spell": [it.id for it in setup.spells],
    }


def _check_chapter(chapter: Chapter) -> None:
    island, rules = chapter.island, chapter.rules
    squares = island.grid.squares
    require(
        all(square in squares for square in (*island.marked(*island.marks), *island.things)), "a mark is off the map"
    )
    require(len(island.ground) in (0, len(squares)), "the ground does not cover the island")
    require(0 < len(rules.skills) <= 20, "an adventure has no rules, or too many")
    fights = "fight" in rules.skills
    require(fights == bool(rules.hp), "heroes fight without HP")
    require(fights or not any(gift.hp for gift in rules.gifts), "heroes have HP without fights")
    require(all(rules.ap + gift.ap in _FEW for gift in rules.gifts), "a hero has too many AP")
    needs_fights = rules.is_ours or rules.goal in ("hunt", "survive")
    require(rules.goal == "kamas" or fights == needs_fights, "the rules do not fit the goal")
    require("shop" not in rules.skills or rules.goal == "survive", "the rules do not fit the goal")


def _check_result(result: Result, stage: Stage) -> None:
    check_values(result, "result", _in_results(stage.seats) | {"number": (stage.rules.number,)})
    require(len(result.ranks) == len(result.awards) == stage.seats, "a result does not fit the seats")
    require(len(result.chests) in (0, stage.seats), "a result does not fit the seats")
    require(stage.goal == "raid" or result.ending not in (*RAID_WINS, "overrun"), "a result does not fit its goal")


def _check_it_can_begin(stage: Stage) -> None:
    island, starts, cages = stage.island, stage.island.starts(stage.seats), stage.island.marked("cage")
    require(len(starts) == stage.seats, "an island does not have a start square for each seat")
    require(all(island.grid.distance(*pair) > 2 for pair in combinations(starts, 2)), "start squares are too close")
    require(all(stage.exits[square] for square in starts), "a start square is walled in")
    used = {*starts, *(cages if stage.goal in ("free", "hunt") else ())}
    used.update(() if stage.goal in RACES else island.kamas(stage.seats))
    require(used.isdisjoint(island.marked("bush", "totem")), "something is inside a bush")
    if stage.goal in ("free", "hunt"):
        require(len(cages) == len(PETS) and set(cages).isdisjoint(starts), "an island does not have its cage squares")
    require(stage.goal != "free" or stage.finish_squares, "an island has nowhere to finish")
    if stage.arena:
        masters.check_island(stage)


def _check_pieces(adventure: Adventure) -> None:
    stage = adventure.stage
    seats, squares = range(stage.seats), stage.island.grid.squares
    pieces = range(hero_of(stage.seats))
    allowed = _in_results(stage.seats) | {"round": _ROUNDS, "last_pick_up": range(adventure.round + 1)}
    allowed |= dict.fromkeys(("seat", "seats", "finishers", "fallen", "offers", "keen", "seen_by", "left_by"), seats)
    allowed |= dict.fromkeys(("pet", "pets", "waiting", "trophies", "bought"), PETS)
    allowed |= {"at": range(NOWHERE, len(squares)), "kamas": squares, "square": squares, "purses": allowed["chests"]}
    allowed |= {"piece": range(NOBODY, len(pieces)), "target": pieces, "lockers": pieces, "mp": _FEW, "ap": _FEW}
    check_values(
        adventure, "adventure", allowed | {"spell": stage.spells, "Cage.injuries": range(stage.numbers.cage_hp + 1)}
    )
    require(len(adventure.at) == len(adventure.injuries) == len(PIECES), "there are pieces too many or too few")
    require(len(adventure.purses) == len(adventure.trophies) == COLOURS, "there are chests too many or too few")
    require(set(adventure.at[len(pieces) :]) <= {NOWHERE}, "a piece is nobody's")
    taken = [*(square for square in adventure.at if square != NOWHERE), *adventure.cages]
    require(_distinct(taken) and all(square in squares for square in taken), "two pieces share a square")
    lists = (adventure.kamas, adventure.waiting, adventure.bought, adventure.finishers, sum(adventure.fallen[:5], ()))
    require(all(map(_distinct, (*lists, adventure.offers + adventure.keen))), "something is listed twice")
    require(all(adventure.fallen) and sum(adventure.purses) + len(adventure.kamas) <= len(_SQUARES), "too many kamas")
    pets = [cage.pet for cage in adventure.cages.values()] + [pet for won in adventure.trophies for pet in won]
    require(_distinct(pets + [pet for pet in PETS if adventure.at[pet] != NOWHERE]), "a pet is in two places")
    require(
        all(owner(cage.pet) not in cage.left_by for cage in adventure.cages.values()), "a pet was left by its owner"
    )
    _check_it_fits_the_goal(adventure)


def _check_it_fits_the_goal(adventure: Adventure) -> None:
    stage = adventure.stage
    standing = [piece for piece in PIECES if adventure.at[piece] != NOWHERE]
    pets = {piece for piece in standing if not is_hero(piece)}
    require(stage.goal == "free" or not adventure.cages, "there are cages in an adventure that has none")
    require(stage.goal not in RACES or not adventure.kamas, "there are coins in an adventure that has none")
    require(stage.goal in ("catch", "hunt") or pets <= set(adventure.bought), "a pet has come from nowhere")
    require(stage.goal == "survive" or not adventure.bought, "a pet was bought where there is no shop")
    if stage.goal == "survive":
        require(all(hero_of(owner(pet)) in standing for pet in pets), "a pet has stayed without its hero")
        require(not any(adventure.injuries[pet] for pet in PETS if pet not in adventure.bought), "a new pet is hurt")
    require(not stage.fights or all(map(adventure.hearts, standing)), "a piece should have been knocked out")
    obstacles = set(stage.island.marked("bush", "totem"))
    require(obstacles.isdisjoint([*adventure.at, *adventure.cages, *adventure.kamas]), "something is inside a bush")


def _check_opening(adventure: Adventure) -> None:
    """Before the first turn, only the deal, the roll and the places may differ from a new adventure."""
    stage, pending = adventure.stage, adventure.pending
    fresh = Adventure(stage, adventure.phase, pending, adventure.first, seat=adventure.seat, at=adventure.at)
    fresh.cages, fresh.kamas = adventure.cages, adventure.kamas
    require(adventure == fresh, "an adventure that has not begun has been played")
    waits_for = {"deal": Dealing, "roll": RollingForFirst, "place": type(None)}.get(adventure.phase)
    require(type(pending) is waits_for, "the adventure waits for the wrong thing")
    cage_squares = stage.island.marked("cage")
    dealt = {cage.pet: square for square, cage in adventure.cages.items()}
    placed = {piece: square for piece, square in enumerate(adventure.at) if square != NOWHERE}
    if stage.goal == "hunt":
        dealt = {pet: placed.pop(pet) for pet in PETS if pet in placed}
    if isinstance(pending, Dealing):
        require(stage.goal in ("free", "hunt") and _distinct([*pending.pets, *dealt]), "a pet is dealt twice")
        cage_squares = cage_squares[: len(PETS) - len(pending.pets)]
    elif isinstance(pending, RollingForFirst):
        require(len(pending.faces) < len(pending.seats) and _distinct(pending.seats), "the roll for first is over")
    require(set(dealt.values()) <= set(cage_squares), "a pet has been dealt to the wrong square")
    order = adventure.clockwise(adventure.first)
    done = [] if pending else order[: order.index(adventure.seat)]
    due = {hero_of(seat) for seat in done}
    if stage.goal == "catch" and not pending:
        due |= {pets_of(seat)[0] for seat in done} | ({hero_of(adventure.seat)} & placed.keys())
    require(placed.keys() == due, "the figures have not been placed in turn")
    for piece, square in placed.items():
        places = stage.island.starts(stage.seats) if is_hero(piece) else stage.exits[placed[hero_of(owner(piece))]]
        require(square in places, "a figure has been placed on the wrong square")


def _check_play(adventure: Adventure) -> None:
    stage, pending, piece, at = adventure.stage, adventure.pending, adventure.piece, adventure.at
    offering = adventure.phase == "offer"
    require(offering == bool(adventure.offers), "the offer to play on is to nobody")
    require(bool(adventure.result) == bool(adventure.offers or adventure.keen), "the awards are settled too early")
    if adventure.result:
        _check_result(adventure.result, stage)
    require(stage.goal in RACES or not (adventure.finishers or adventure.result), "somebody finished what is no race")
    require(stage.goal in RACES or len(adventure.standing()) > 1, "the last hero is still playing")
    require(all(at[hero_of(seat)] == NOWHERE for seat in adventure.finishers), "a hero who finished is on the board")
    own = adventure.pets_on_board(adventure.seat)
    require(set(adventure.waiting) <= set(own) - {piece}, "a pet is waiting that cannot play")
    require(adventure.movers and all(owner(mover) == adventure.seat for mover in adventure.movers), "nobody's turn")
    require(offering or all(at[mover] != NOWHERE for mover in adventure.movers), "the piece to play is off the board")
    if isinstance(pending, Locking):
        lockers = pending.lockers
        require(lockers and _distinct([piece, *lockers]) and adventure.mp, "a lock has no heroes")
        require(
            all(hero >= 0 and is_hero(hero) and at[hero] != NOWHERE for hero in (piece, *lockers)), "a lock is void"
        )
        prey = adventure.piece_at(pending.square)
        free = prey == NOBODY or (stage.goal == "catch" and not is_hero(prey) and owner(prey) != adventure.seat)
        require(free and pending.square not in adventure.cages, "a step is onto a square that is taken")
        require(pending.square in stage.exits[at[piece]], "a step is too long")
    elif isinstance(pending, Attacking):
        enemy = at[pending.target] != NOWHERE and owner(pending.target) != adventure.seat
        require(stage.fights and piece != NOBODY and enemy, "an attack has no attacker or no target")
    require(pending is None or (isinstance(pending, Locking | Attacking) and not offering), "a roll is out of place")
