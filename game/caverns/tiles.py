"""Exploring: tiles, walls and cat doors (X1 to X6)."""

from game.caverns import effects, moves, piles, rumours
from game.caverns.dungeon import UNKNOWN, Dungeon
from game.caverns.events import DoorPlaced, TileHidden, TileTurned, WallRefused
from game.caverns.mat import BLANK, DOOR, WALL, symbols_of
from game.core import Log
from game.luck import Luck


def explore(dungeon: Dungeon, square: int, log: Log) -> None:
    if square in dungeon.face_down:
        _lay(dungeon, square, dungeon.face_down.pop(square), log)
    else:
        dungeon.target, dungeon.no_walls = square, False
        dungeon.await_chance("tile")


def candidates(dungeon: Dungeon) -> list[str]:
    """The tiles from which the next is drawn."""
    return _drawable(dungeon, _target(dungeon), dungeon.no_walls) or [BLANK]


def draw(dungeon: Dungeon, tile: str, log: Log) -> None:
    square = _target(dungeon)
    if tile == WALL and would_split(dungeon, square):
        dungeon.no_walls = True
        if log is not None:
            log.append(WallRefused(square))
        return
    _take(dungeon, square, tile)
    _lay(dungeon, square, tile, log)


def would_split(dungeon: Dungeon, square: int) -> bool:
    walls = [other for other, tile in enumerate(dungeon.tiles) if tile == WALL]
    return not dungeon.setup.mat.is_whole([*walls, square])


def door_squares(dungeon: Dungeon) -> list[int]:
    here = dungeon.cat.square
    return [square for square in dungeon.setup.mat.squares if square != here and dungeon.tiles[square] != WALL]


def place_door(dungeon: Dungeon, square: int, log: Log) -> None:
    dungeon.doors += ((dungeon.cat.square, square),)
    if log is not None:
        log.append(DoorPlaced(dungeon.cat.square, square))
    if dungeon.tiles[square] or square in dungeon.face_down:
        dungeon.phase = "onward"
    else:
        dungeon.target, dungeon.no_walls = square, True
        dungeon.await_chance("under-door")


def draw_under_door(dungeon: Dungeon, tile: str, log: Log) -> None:
    square = _target(dungeon)
    _take(dungeon, square, tile)
    dungeon.face_down[square] = tile
    if log is not None:
        pile = dungeon.setup.mat.pile_of(square)
        log.append(TileHidden(square, pile, len(dungeon.piles[pile])))
    dungeon.phase = "onward"


def hide(dungeon: Dungeon) -> None:
    """For all that anybody knows, a tile under a door could be any of those in its pile."""
    if dungeon.setup.stacked:
        return
    for square, tile in dungeon.face_down.items():
        if tile != UNKNOWN and not rumours.is_rumour(dungeon.setup, tile):
            piles.put_back(dungeon, dungeon.setup.mat.pile_of(square), [tile])
            dungeon.face_down[square] = UNKNOWN


def guess(dungeon: Dungeon, luck: Luck) -> None:
    for square in sorted(dungeon.face_down):
        if dungeon.face_down[square] == UNKNOWN:
            dungeon.face_down[square] = luck.pick(_drawable(dungeon, square, no_walls=True))
            piles.take(dungeon, dungeon.setup.mat.pile_of(square), dungeon.face_down[square])


def _target(dungeon: Dungeon) -> int:
    assert dungeon.target is not None, "no tile is being drawn"
    return dungeon.target


def _drawable(dungeon: Dungeon, square: int, no_walls: bool) -> list[str]:
    pile = dungeon.piles[dungeon.setup.mat.pile_of(square)]
    return [tile for tile in pile if tile != WALL] if no_walls else [*pile]


def _take(dungeon: Dungeon, square: int, tile: str) -> None:
    pile = dungeon.setup.mat.pile_of(square)
    if tile in dungeon.piles[pile]:  # or it is the blank that stands in for nothing
        piles.take(dungeon, pile, tile)
    dungeon.target, dungeon.no_walls = None, False


def _lay(dungeon: Dungeon, square: int, tile: str, log: Log) -> None:
    dungeon.tiles = (*dungeon.tiles[:square], tile, *dungeon.tiles[square + 1 :])
    dungeon.lively = True
    enters = tile != WALL  # turning up a wall is no step (T2)
    if log is not None:
        pile, steps = dungeon.setup.mat.pile_of(square), max(0, dungeon.steps - enters)
        log.append(TileTurned(dungeon.seat, square, tile, pile, len(dungeon.piles[pile]), steps))
    if enters:
        moves.step(dungeon, square, log)
        rumours.find(dungeon, square, log)
    else:
        effects.fire(dungeon, "wall", dungeon.seat, log)
    if tile == DOOR:
        dungeon.ask(dungeon.seat, "door")
    else:
        dungeon.symbols = symbols_of(tile)
        dungeon.phase = "onward"
