"""A family's own islands, mats and decks."""

import shutil
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from game.grid import Grid
from game.island import fitness
from game.island.setup import SEAT_COUNTS
from game.problem import Problem
from maps import MapError
from maps.adventures import chapters
from maps.caverns.decks import read_deck
from maps.caverns.mats import read_mat
from maps.islands import read_island
from maps.tiled import read_painting

__all__ = ["Problem", "Report", "adopt", "inspect", "prepare", "scan"]


@dataclass(frozen=True)
class Report:
    path: Path
    kind: Literal["island", "mat", "deck"] | None
    name: str
    grid: Grid | None = None
    pictures: tuple[tuple[str, ...], ...] = ()
    deck: dict[str, tuple[str, ...]] | None = None
    board: list[str] = field(default_factory=list)
    problems: tuple[Problem, ...] = ()
    notes: tuple[Problem, ...] = ()
    serves: dict[int, tuple[int, ...]] = field(default_factory=dict)


def inspect(path: Path) -> Report:
    try:
        if path.suffix == ".tsx":
            return Report(path, "deck", path.stem, deck={str(pile): tiles for pile, tiles in read_deck(path).items()})
        painting = read_painting(path)
        pictures = tuple(tuple(tile["picture"] for tile in stack if "picture" in tile) for stack in painting.stacks)
        if any("terrain" in tile for stack in painting.stacks for tile in stack):
            return Report(path, "mat", path.stem, painting.grid, pictures, board=read_mat(path).rows())
        island = read_island(path)
    except MapError as error:
        return Report(path, None, path.stem, problems=tuple(map(Problem, error.problems)))
    serves = {
        seats: tuple(n for n, chapter in chapters().items() if not fitness.problems(island, chapter.rules, seats))
        for seats in SEAT_COUNTS
    }
    return Report(path, "island", path.stem, painting.grid, pictures, serves=serves)


def scan(folder: Path) -> list[Report]:
    return [inspect(path) for path in sorted(folder.rglob("*.t[ms]x"))]


def prepare(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)


def adopt(path: Path, folder: Path) -> Path:
    if not (folder / path.name).exists():
        shutil.copyfile(path, folder / path.name)
    return folder / path.name
