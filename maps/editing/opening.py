"""Reading a Tiled file as a draft, and telling whether writing that draft back would lose anything."""

import re
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from game.language import _
from maps import MapError
from maps.caverns.mats import mat_of
from maps.editing.drafts import MAT_GRID, Draft, IslandDraft, MatDraft
from maps.editing.tmx import MAP_SETTINGS, TILESETS_OF, layers_of
from maps.island.boards import island_of
from maps.tiled.documents import Parser, decode
from maps.tiled.layers import Cells
from maps.tiled.painting import Painting, paint
from maps.tiled.sources import Sources, as_path
from maps.tiled.tilesets import FLIPS, game_tiles
from maps.tiled.titles import TITLE
from maps.tiled.values import UnreadableError, whole

# Each part that the editor writes, with the settings that may have any value.
_FREE = {
    "map": {"version", "tiledversion", "width", "height", "nextlayerid", "nextobjectid", "compressionlevel"},
    "properties": set(),
    "property": {"value"},
    "tileset": {"firstgid", "source"},
    "layer": {"id", "name", "width", "height"},
    "data": {"encoding", "compression"},
    "tile": {"gid"},
}
_FIXED = {"map": MAP_SETTINGS | {"infinite": "0"}, "property": {"name": TITLE}}


@dataclass(frozen=True)
class Opened:
    draft: Draft
    name: str
    lossless: bool  # otherwise the file must not be overwritten


def open_map(path: Path) -> Opened:
    """Raises MapError. A map with mistakes opens, so that they can be mended."""
    sources = Sources(path)
    try:
        root = sources.root("map")
        painting = paint(sources, root)
        if painting.kind is None:
            raise MapError(path, *painting.problems)
        draft = IslandDraft.of(island_of(painting)) if painting.kind == "island" else _mat_draft(painting, root)
        if isinstance(draft, MatDraft) and not draft.squares:
            raise MapError(path, _("it has no surface or cave squares"))
        lossless = _is_plain(path, root, draft) and _holds_all(draft, painting, root)
    except UnreadableError as error:
        raise MapError(path, str(error)) from error
    return Opened(draft, painting.name, lossless)


def _size(root: Element) -> tuple[int, int]:
    return whole(root, "width"), whole(root, "height")


def _mat_draft(painting: Painting, root: Element) -> MatDraft:
    """A mat that the editor saved stays where it was painted."""
    in_place = _size(root) == (MAT_GRID.width, MAT_GRID.height) and root.get("infinite", "0") == "0"
    return MatDraft.of(mat_of(painting), painting.corner if in_place and min(painting.corner) >= 0 else None)


def _is_plain(path: Path, root: Element, draft: Draft) -> bool:
    """Whether it has no part, setting, layer, tileset, comment or turned tile beyond those that the editor writes."""
    text = decode(Parser().read(path)).lstrip()
    if path.suffix.lower() != ".tmx" or not text.startswith("<") or "<!--" in text:
        return False
    for part in root.iter():
        if part.tag not in _FREE or any(
            key not in _FREE[part.tag] and _FIXED.get(part.tag, {}).get(key) != value for key, value in part.items()
        ):
            return False
    tilesets = {as_path(tileset.get("source", "")).stem for tileset in root.iter("tileset")}
    names = {re.sub(r"^Marks \d$", "Marks", layer.get("name", "")) for layer in root.iter("layer")}
    cells = Cells(_size(root))
    return (
        tilesets <= set(TILESETS_OF[draft.kind])
        and names <= layers_of(draft).keys()
        and not any(gid & FLIPS for layer in root.iter("layer") for _x, _y, gid in cells.painted(layer))
    )


def _holds_all(draft: Draft, painting: Painting, root: Element) -> bool:
    """Whether each tile of the file is in the draft, and an island has no room that was left for later."""
    if isinstance(draft, MatDraft):
        places, fits = draft.places, painting.grid == draft.board.grid
    else:
        places, fits = tuple(draft.grid.squares), _size(root) == (draft.grid.width, draft.grid.height)
    if painting.problems or not fits:
        return False
    kept = [[game_tiles()[it] for it in stack if it] for stack in zip(*layers_of(draft).values(), strict=True)]
    return all(tile in kept[place] for place, stack in zip(places, painting.stacks, strict=True) for tile in stack)
