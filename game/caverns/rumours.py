"""Rumours: tiles that are laid face down ahead of the cats, with a prize for getting there in time (X8)."""

from game.caverns import effects, piles
from game.caverns.cards import Place
from game.caverns.dungeon import Dungeon, Rumour
from game.caverns.events import RumourFaded, RumourFound, RumourHeard
from game.caverns.mat import place_of
from game.caverns.setup import Setup
from game.caverns.traits.shapes import Effect
from game.core import Log

DISTANCES = range(3, 6)  # steps from the nearest cat: out of the way, and yet within reach


def is_rumour(setup: Setup, tile: str) -> bool:
    place = setup.places.get(place_of(tile) or "")
    return place is not None and place.rumour


def place(setup: Setup, rumour: Rumour) -> Place:
    return setup.places[place_of(rumour.tile) or ""]


def turns_left(dungeon: Dungeon, rumour: Rumour) -> int | None:
    """Counting this one. None for a rumour that never fades."""
    return None if rumour.until is None else rumour.until - dungeon.turn


def prize(dungeon: Dungeon, rumour: Rumour, later: int = 0) -> tuple[Effect, ...]:
    """For turning it up now, or so many turns later."""
    found, left = place(dungeon.setup, rumour), turns_left(dungeon, rumour)
    if left is not None and left <= later:
        return ()
    times = left - later if left and found.shrinks else 1
    return tuple(Effect(it.kind, it.amount * times) for it in found.prize)


def is_due(dungeon: Dungeon) -> bool:
    """One at the start, and one more for every few squares filled, until few are left."""
    setup, left = dungeon.setup, len(dungeon.piles.get("rumours", ()))
    if not (left and (gap := setup.numbers.rumour_gap)):
        return False
    heard = len(setup.piles["rumours"]) - left
    return dungeon.filled > heard * gap and dungeon.unfilled > gap and bool(_free(dungeon))


def squares(dungeon: Dungeon) -> list[int]:
    """Where the next may be laid."""
    mat, free = dungeon.setup.mat, _free(dungeon)
    return [it for it in free if min([mat.grid.distance(cat.square, it) for cat in dungeon.cats]) in DISTANCES] or free


def draw(dungeon: Dungeon, tile: str, _log: Log) -> None:
    piles.take(dungeon, "rumours", tile)
    dungeon.rumoured = tile
    dungeon.await_chance("rumour-square")


def lay(dungeon: Dungeon, square: int, log: Log) -> None:
    tile, dungeon.rumoured = dungeon.rumoured, None
    assert tile is not None, "no rumour has been drawn"
    lasts = dungeon.setup.places[place_of(tile) or ""].lasts
    rumour = Rumour(square, tile, dungeon.turn + lasts if lasts else None)
    dungeon.face_down[square] = tile
    dungeon.rumours += (rumour,)
    if log is not None:
        log.append(RumourHeard(square, tile, rumour.until))


def fade(dungeon: Dungeon, log: Log) -> None:
    for rumour in dungeon.rumours:
        if rumour.until is not None and rumour.until <= dungeon.turn:
            _forget(dungeon, rumour)
            if log is not None:
                log.append(RumourFaded(rumour.square, rumour.tile))


def find(dungeon: Dungeon, square: int, log: Log) -> None:
    """Of a tile that has just been turned up."""
    for rumour in dungeon.rumours:
        if rumour.square == square:
            _forget(dungeon, rumour)
            if log is not None:
                log.append(RumourFound(dungeon.seat, square, rumour.tile))
            effects.apply(dungeon, dungeon.seat, prize(dungeon, rumour), "rumour", log)


def _free(dungeon: Dungeon) -> list[int]:
    return [it for it in dungeon.setup.mat.squares if not (dungeon.tiles[it] or it in dungeon.face_down)]


def _forget(dungeon: Dungeon, rumour: Rumour) -> None:
    dungeon.rumours = tuple(other for other in dungeon.rumours if other != rumour)
