"""Adventure 9: the pets, the waves and the chief (9a, 9b, 9e, 9f)."""

from game.core import Log
from game.island.actions import Draw
from game.island.adventure import Drawing
from game.island.events import Placed
from game.island.masters import knocks
from game.island.masters.bout import Boat, Raid
from game.island.masters.events import BoatHeldUp, BoatSighted, Landed
from game.island.pieces import NOBODY, NOWHERE, RAIDERS, hero_of


class _WaveDraw(Draw):
    """Drawn apart, like the chief, so that a seed gives the same waves whatever has been played."""

    stream = "waves"


class _ChiefDraw(Draw):
    stream = "chief"


def begin(raid: Raid, log: Log) -> None:
    """There is nothing to roll for or to choose: the first seat starts, and the others follow clockwise."""
    island, seats = raid.stage.island, raid.stage.seats
    places = [*zip(raid.arena.pets, island.marked("bed"), strict=True)]
    places += zip(map(hero_of, range(seats)), island.grid.clockwise(island.starts(seats)), strict=True)
    for piece, square in places:
        raid.at[piece] = square
        if log is not None:
            log.append(Placed(piece, square))
    call_wave(raid)


def call_wave(raid: Raid) -> None:
    """Leaves its boats to chance, one by one."""
    numbers = raid.arena.numbers.raid
    raid.wave += 1
    _await_boats(raid, numbers.waves[min(raid.wave, len(numbers.waves)) - 1] + _chief_is_due(raid))


def lots(raid: Raid) -> list[Draw]:
    """The kinds go round fastest, so that a seed gives the same raiders whichever landings are free.

    A raider with no landing stays away, but is drawn all the same.
    """
    numbers, landings = raid.arena.numbers.raid, _open_landings(raid)
    if _chief_is_due(raid):
        return [_ChiefDraw(square, numbers.chief.id) for square in landings]
    kinds = [it.id for it in numbers.raiders if it.wave <= raid.wave]
    return [_WaveDraw(square, kind) for square in landings or [NOWHERE] for kind in kinds]


def sight(raid: Raid, drawing: Drawing, draw: Draw, log: Log) -> None:
    if draw.square != NOWHERE:
        raid.boats += (Boat(draw.raider, draw.square),)
        if log is not None:
            log.append(BoatSighted(draw.raider, draw.square, raid.wave))
    _await_boats(raid, drawing.count - 1)


def land(raid: Raid, log: Log) -> None:
    before, boats, raid.boats = raid.injuries.copy(), raid.boats, ()
    for boat in boats:
        if (other := raid.piece_at(boat.square)) != NOBODY:
            raid.boats += (boat,)
            if log is not None:
                log.append(BoatHeldUp(boat.square, other))
            knocks.hurt(raid, other, raid.arena.numbers.knocks.bump, "boat", log)
        else:
            piece = next(it for it in RAIDERS if raid.at[it] == NOWHERE and not raid.is_chief(it))
            raid.at[piece], raid.injuries[piece], before[piece] = boat.square, 0, 0
            raid.kinds = raid.kinds | {piece: boat.raider}
            if log is not None:
                log.append(Landed(piece, boat.raider, boat.square))
            knocks.land(raid, piece, log)
    knocks.knock_out_the_beaten(raid, before, NOBODY, log)


def chief_is_beaten(raid: Raid) -> bool:
    return any(raid.at[piece] == NOWHERE and raid.is_chief(piece) for piece in raid.kinds)


def _chief_is_due(raid: Raid) -> bool:
    numbers = raid.arena.numbers.raid
    seen = (*raid.kinds.values(), *(boat.raider for boat in raid.boats))
    return raid.wave >= numbers.chief_wave and numbers.chief.id not in seen and bool(_open_landings(raid))


def _open_landings(raid: Raid) -> list[int]:
    """None if the island is full of raiders, or if a boat would come too late to strike."""
    if len(raid.raiders) + len(raid.boats) >= raid.arena.most_raiders or raid.wave > raid.stage.rules.rounds:
        return []
    taken = {*raid.at, *(boat.square for boat in raid.boats)}
    return [square for square in raid.stage.island.marked("landing") if square not in taken]


def _await_boats(raid: Raid, count: int) -> None:
    raid.pending = Drawing(count) if count else None
