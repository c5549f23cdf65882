"""Drafts as ordinary Tiled maps, with the layers of the templates."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import zip_longest
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from maps.editing.drafts import OBSTACLES, STARTS, Draft, IslandDraft, MatDraft
from maps.tiled.documents import Parser
from maps.tiled.sources import TILESETS, Stamp, stamp
from maps.tiled.tilesets import picture_in, pictures_meaning, shipped_tiles, tiles_lacking, tiles_of
from maps.tiled.titles import TITLE
from maps.tiled.values import UnreadableError, whole

Layers = dict[str, Sequence[str | None]]  # from the lowest up: each square's picture

TILESETS_OF = {"island": ("island-ground", "island-things", "island-marks"), "mat": ("caverns-ground", "caverns-marks")}
MAP_SETTINGS = {"orientation": "orthogonal", "renderorder": "right-down", "tilewidth": "240", "tileheight": "192"}


def to_tmx(draft: Draft, title: str = "", tilesets: str = TILESETS, folder: Path | None = None) -> str:
    """`title` is a name that the file's own cannot spell. `tilesets` is the way to them from the file's `folder`."""
    grid, layers = draft.grid, layers_of(draft)
    size = {"width": str(grid.width), "height": str(grid.height)}
    counters = {"nextlayerid": str(len(layers) + 1), "nextobjectid": "1"}
    root = Element("map", {"version": "1.8"} | MAP_SETTINGS | size | {"infinite": "0"} | counters)
    if title:
        SubElement(SubElement(root, "properties"), "property", name=TITLE, value=title)
    firsts, gids = _numbering(draft.kind, folder and folder / tilesets)
    for name, first in firsts.items():
        SubElement(root, "tileset", firstgid=str(first), source=f"{tilesets}/{name}.tsx")
    for number, (name, pictures) in enumerate(layers.items(), 1):
        cells = [gids[picture] if picture else "0" for picture in pictures]
        lines = (",".join(cells[left : left + grid.width]) for left in grid.squares[:: grid.width])
        layer = SubElement(root, "layer", {"id": str(number), "name": name} | size)
        SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(lines) + "\n"
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'


def layers_of(draft: Draft) -> Layers:
    return _island_layers(draft) if isinstance(draft, IslandDraft) else _mat_layers(draft)


def _island_layers(draft: IslandDraft) -> Layers:
    """Marks that share a square go on further layers."""
    apart = OBSTACLES.union(STARTS.values())
    stacks = [[_picture("mark", mark) for mark in sorted(marks - apart, reverse=True)] for marks in draft.marks]
    layers: Layers = {"Ground": draft.ground, "Marks": [None] * len(stacks)}
    for level, pictures in enumerate(zip_longest(*stacks), 1):
        layers["Marks" if level == 1 else f"Marks {level}"] = pictures
    for seats, start in STARTS.items():
        layers[f"Starts for {seats}"] = [_picture("mark", start) if start in marks else None for marks in draft.marks]
    return layers | {"Bushes and totems": draft.things}


def _mat_layers(draft: MatDraft) -> Layers:
    return {
        "Ground": draft.ground,
        "Zones": [_picture("zone", str(zone)) if zone else None for zone in draft.zones],
        "Start": [_picture("mark", "start") if square == draft.start else None for square in draft.grid.squares],
    }


def _picture(key: str, value: str) -> str:
    return pictures_meaning(key, value)[0]


def _numbering(kind: str, shelf: Path | None) -> tuple[dict[str, int], dict[str | None, str]]:
    """Each tileset's first number, and each picture's own."""
    gids: dict[str | None, str] = {}
    firsts, first = {}, 1
    for name in TILESETS_OF[kind]:
        copy = shelf and shelf / f"{name}.tsx"
        pictures = _pictures_by_id(name, copy, copy and stamp(copy))
        gids = {picture: str(first + n) for n, picture in reversed(pictures.items())} | gids
        firsts[name], first = first, first + max(pictures) + 1
    return firsts, gids


@lru_cache(maxsize=16)
def _pictures_by_id(name: str, copy: Path | None, changed: Stamp) -> dict[int, str | None]:
    """As the reader will number them: by the family's copy if it can be read, since they may have added tiles."""
    ours = {n: picture_in(tile) for n, tile in shipped_tiles(name).items()}
    with suppress(UnreadableError):
        if copy and changed:
            root = Parser().parse(copy)
            tiles = {whole(tile, "id"): tile for tile in tiles_of(root)} | tiles_lacking(name, root)
            theirs = {n: picture_in(tile) for n, tile in tiles.items()}
            if set(ours.values()) <= set(theirs.values()):
                return theirs
    return ours
