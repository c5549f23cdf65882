"""The layouts that islands are generated from: obstacles, starts, coins and shops that bots have found even."""

from functools import cache

from game.grid import Grid
from game.island.board import Island, Mark
from game.luck import draw
from maps import FOLDER

GRID = Grid(8, 8)
FILE = FOLDER / "generator" / "layouts.txt"

# The three boards of `Island.rows`, read back.
_LEGENDS: tuple[dict[Mark, str], ...] = (
    {"bush": "b", "totem": "T"},
    {"start-2": "2569", "start-3": "3579", "start-4": "4679"},
    {"kama-always": "$", "kama-even": "e", "kama-three": "t", "demon": "S"},
)


@cache
def entries() -> tuple[str, ...]:
    lines = [line for line in FILE.read_text(encoding="utf-8").splitlines() if line and not line.startswith("#")]
    return tuple("\n".join(lines[top : top + GRID.height]) for top in range(0, len(lines), GRID.height))


def layout_for(seed: str) -> Island:
    """By rendezvous hashing, so that a change to the table leaves most seeds with the island that they had."""
    return layout_of(max(entries(), key=lambda entry: draw(seed, entry, 0, 2**64)))


def layout_of(entry: str) -> Island:
    """It has no cages and no pictures."""
    boards = ["".join(rows) for rows in zip(*map(str.split, entry.splitlines()), strict=True)]
    marks = {
        mark: tuple(square for square in GRID.squares if board[square] in letters)
        for board, legend in zip(boards, _LEGENDS, strict=True)
        for mark, letters in legend.items()
    }
    return Island("", GRID, marks)
