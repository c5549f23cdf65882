"""Reading the game's own tables and maps before they are asked for, so that no screen has to wait for them."""

from collections.abc import Callable, Iterator
from functools import partial

from maps import FOLDER
from maps.caverns import tables
from maps.caverns.decks import shipped_deck
from maps.caverns.mats import MATS, shipped_mat
from maps.collectibles.paints import wares
from maps.collectibles.stickers import stickers
from maps.help.notebook import spreads
from maps.help.tips import tips
from maps.island.adventures import chapters
from maps.island.boards import shipped_island
from maps.island.puzzles import puzzle_entries, puzzle_of
from maps.tiled.sources import game_pictures


def preload() -> Iterator[None]:
    """Yields after each piece, none of which takes much more than a frame."""
    pieces: list[Callable[[], object]] = [game_pictures]
    pieces += [partial(shipped_island, file.stem) for file in (FOLDER / "island").glob("*.tmx")]
    pieces += [chapters, spreads, tips, wares, stickers, partial(shipped_deck, "standard")]
    pieces += [partial(shipped_mat, name) for name in MATS]
    pieces += [partial(tables.table, file.stem) for file in (FOLDER / "caverns").glob("*.toml")]
    pieces += [partial(read, mode) for mode in ("kid", "advanced") for read in (tables.cards, tables.events)]
    pieces += [partial(puzzle_of, entry) for entry in puzzle_entries()]
    for piece in pieces:
        piece()
        yield
