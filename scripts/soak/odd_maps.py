"""Maps and decks that no designer would draw but the game accepts, written as Tiled files."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import product
from pathlib import Path
from random import Random
from xml.etree import ElementTree

from game.caverns.mat import DOOR, SYMBOLS, WALL
from game.grid import Grid
from game.island import map_checks
from game.island.board import Island, Mark
from game.island.masters.arena import BEDS
from game.island.pieces import PETS
from maps import FOLDER
from maps.caverns import tables
from maps.caverns.mats import HIGHEST, WIDEST
from maps.island.adventures import chapters
from maps.tiled.values import properties

Tile = tuple[str, str]  # a property of a tile in the game's tilesets, and its value

_TILESETS = ("island-ground", "island-things", "island-marks", "caverns-ground", "caverns-marks")
_IDS_A_TILESET = 1000
_PILES = ("surface", "cave")
_ISLAND_SIZES = ((5, 5), (6, 6), (7, 9), (8, 8), (12, 4), (3, 14), (16, 2), (20, 1), (13, 13), (24, 24))


def write_island(path: Path, random: Random, adventures: Sequence[int], seats: int) -> Path:
    """One that serves these adventures."""
    pages = [chapters()[number].rules for number in adventures]
    while True:
        island = _scattered(random, any(rules.is_ours for rules in pages))
        if not any(map_checks.problems(island, rules, seats) for rules in pages):
            break
    layers = [dict.fromkeys(island.grid.squares, ("scenery", "beach"))]
    layers += [dict.fromkeys(squares, ("mark", mark)) for mark, squares in island.marks.items()]
    return _write_map(path, island.grid, layers)


def _scattered(random: Random, for_masters: bool) -> Island:
    grid = Grid(*random.choice(_ISLAND_SIZES))
    squares = random.sample(grid.squares, len(grid.squares))

    def take(count: int) -> tuple[int, ...]:
        return tuple(squares.pop() for _ in range(min(count, len(squares) - 4)))

    most = len(squares) // 6
    marks: dict[Mark, tuple[int, ...]] = {"bush": take(random.randint(0, most)), "totem": take(random.randint(0, most))}
    coins: tuple[Mark, ...] = ("kama-always", "kama-even", "kama-three", "demon")
    for mark in coins:
        marks[mark] = tuple(random.sample(squares, random.randint(1, min(8, most))))
    marks["cage"] = take(random.choice((0, len(PETS))))
    if for_masters:
        marks |= {"pit": take(random.randint(0, most)), "bed": take(BEDS)}
        coast = [square for square in squares[4:-3] if len(grid.neighbours[square]) < 4]
        marks |= {
            "moon": tuple(squares[4 : 4 + random.randint(2, 9)]),
            "landing": tuple(coast[-random.randint(4, 12) :]),
        }
    marks |= {"start-2": tuple(squares[:2]), "start-3": tuple(squares[-3:]), "start-4": tuple(squares[:4])}
    return Island("odd", grid, marks)


def write_mat(path: Path, random: Random) -> Path:
    """From a winding corridor to a full rectangle, with caves and zones anywhere."""
    grid, winding = Grid(random.randint(2, WIDEST), random.randint(1, HIGHEST)), random.random() < 0.5
    squares = [random.choice(grid.squares)]
    for _ in range(random.randint(1, len(grid.squares))):
        edge = [to for square in squares for to in grid.neighbours[square] if to not in squares]
        if winding:
            edge = [to for to in edge if sum(other in squares for other in grid.neighbours[to]) == 1]
        squares += random.sample(edge, min(1, len(edge)))
    caves, zones = random.random(), random.choice(("1", "3", "13", "123"))
    ground = {square: ("terrain", "cave" if random.random() < caves else "surface") for square in squares}
    ground[squares[0]] = "terrain", "surface"
    marks = {square: ("zone", random.choice(zones)) for square in squares}
    return _write_map(path, grid, [ground, marks, {squares[0]: ("mark", "start")}])


def write_deck(path: Path, random: Random) -> Path:
    """A few kinds of tile only, such as nothing but walls and doors, or thirty lairs."""
    faces = [(), (WALL,), (DOOR,), SYMBOLS, SYMBOLS[:2], *((symbol,) for symbol in SYMBOLS)]
    kinds = [{"pile": pile} | dict.fromkeys(shown, "true") for pile, shown in product(_PILES, faces)]
    kinds = random.sample(kinds, random.randint(1, 8))
    for place in random.sample(list(tables.places().values()), random.choice((0, 1, 4))):
        kinds.append({"pile": "rumour" if place.rumour else random.choice(_PILES), "place": place.id})
    root = ElementTree.Element("tileset", name="odd", tilewidth="240", tileheight="192")
    for number, kind in enumerate(kinds):
        listed = ElementTree.SubElement(ElementTree.SubElement(root, "tile", id=str(number)), "properties")
        values = kind | {"count": str(random.choice((1, 5, 30)))}
        for name, value in values.items():
            ElementTree.SubElement(listed, "property", name=name, value=value)
    ElementTree.ElementTree(root).write(path, encoding="utf-8")
    return path


@cache
def _tile_ids() -> dict[Tile, int]:
    found: dict[Tile, int] = {}
    for place, name in enumerate(_TILESETS):
        for tile in ElementTree.parse(FOLDER / "tilesets" / f"{name}.tsx").iter("tile"):
            for pair in properties(tile).items():
                found.setdefault(pair, 1 + place * _IDS_A_TILESET + int(tile.attrib["id"]))
    return found


def _write_map(path: Path, grid: Grid, layers: Iterable[Mapping[int, Tile]]) -> Path:
    size = {"width": str(grid.width), "height": str(grid.height)}
    root = ElementTree.Element("map", size, orientation="orthogonal", tilewidth="240", tileheight="192")
    for place, name in enumerate(_TILESETS):
        ElementTree.SubElement(root, "tileset", firstgid=str(1 + place * _IDS_A_TILESET), source=f"{name}.tsx")
    for layer in layers:
        data = ElementTree.SubElement(ElementTree.SubElement(root, "layer", size), "data", encoding="csv")
        data.text = ",".join(str(_tile_ids()[layer[square]] if square in layer else 0) for square in grid.squares)
    ElementTree.ElementTree(root).write(path, encoding="utf-8")
    return path
