"""Before the first turn: the deal, the roll for first player and the placing of figures (G2, G3, 1a, 4a, 5a)."""

from game.core import Log
from game.island import turns
from game.island.actions import Place
from game.island.adventure import Adventure, Cage, Dealing, RollingForFirst
from game.island.die import Face
from game.island.events import AdventureBegan, FirstChosen, Placed, RolledForFirst
from game.island.pieces import NOWHERE, PETS, hero_of, is_hero, owner, pets_of
from game.island.setup import Stage


def begin(stage: Stage, log: Log) -> Adventure:
    adventure = Adventure(stage)
    if stage.goal in ("kamas", "survive"):
        adventure.kamas = stage.island.kamas(stage.seats)
    if log is not None:
        cages = stage.cage_squares if stage.goal == "free" else ()
        log.append(AdventureBegan(stage.rules.number, adventure.kamas, cages))
    _deal_or_roll(adventure, PETS if stage.goal in ("free", "hunt") else ())
    return adventure


def deal(adventure: Adventure, dealing: Dealing, pet: int, log: Log) -> None:
    stage = adventure.stage
    square = stage.cage_squares[len(PETS) - len(dealing.pets)]
    if stage.goal == "free":
        adventure.cages[square] = Cage(pet)
    elif owner(pet) < stage.seats:
        _put(adventure, pet, square, log)
    _deal_or_roll(adventure, tuple(other for other in dealing.pets if other != pet))


def _deal_or_roll(adventure: Adventure, pets: tuple[int, ...]) -> None:
    adventure.phase = "deal" if pets else "roll"
    adventure.pending = Dealing(pets) if pets else RollingForFirst(tuple(range(adventure.stage.seats)))


def roll_for_first(adventure: Adventure, rolling: RollingForFirst, face: Face, log: Log) -> None:
    faces = (*rolling.faces, face)
    if len(faces) < len(rolling.seats):
        adventure.pending = RollingForFirst(rolling.seats, faces)
        return
    throws = tuple(zip(rolling.seats, faces, strict=True))
    if log is not None:
        log.append(RolledForFirst(throws))
    leaders = tuple(seat for seat, shown in throws if shown == "dofus") or rolling.seats
    if len(leaders) > 1:
        adventure.pending = RollingForFirst(leaders)
        return
    adventure.pending = None
    adventure.phase = "place"
    adventure.first = adventure.seat = leaders[0]
    if log is not None:
        log.append(FirstChosen(adventure.first))


def placements(adventure: Adventure) -> list[Place]:
    stage, hero = adventure.stage, hero_of(adventure.seat)
    if adventure.at[hero] != NOWHERE:
        return [Place(pets_of(adventure.seat)[0], square) for square in adventure.free_neighbours(adventure.at[hero])]
    if adventure.seat == adventure.first:
        return [Place(hero, square) for square in stage.island.starts(stage.seats)]
    return [Place(hero, _next_start(adventure))]  # only in old saves, where every player chose a start


def place(adventure: Adventure, piece: int, square: int, log: Log) -> None:
    _put(adventure, piece, square, log)
    if is_hero(piece) and adventure.stage.goal == "catch":
        return  # his pet comes next
    adventure.seat = (adventure.seat + 1) % adventure.stage.seats
    if adventure.seat == adventure.first:
        turns.start_play(adventure, log)
    else:
        place(adventure, hero_of(adventure.seat), _next_start(adventure), log)


def _next_start(adventure: Adventure) -> int:
    """The first free start clockwise from that of the player before (G3)."""
    stage = adventure.stage
    ring = stage.island.start_rings[stage.seats]
    last = ring.index(adventure.at[hero_of((adventure.seat - 1) % stage.seats)])
    return next(square for square in ring[last:] + ring[:last] if square not in adventure.at)


def _put(adventure: Adventure, piece: int, square: int, log: Log) -> None:
    adventure.at[piece] = square
    if log is not None:
        log.append(Placed(piece, square))
