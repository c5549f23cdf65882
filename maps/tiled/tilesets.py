"""Tilesets: what each tile means, and which tile a map's number stands for."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import count
from pathlib import Path
from typing import get_args
from xml.etree.ElementTree import Element

from game.island.board import Mark
from game.language import _
from maps.tiled.documents import Parser
from maps.tiled.limits import MAX_REFERENCES, MAX_TILES
from maps.tiled.sources import MissingError, Sources, game_tilesets, picture_of
from maps.tiled.values import UnreadableError, number, properties, whole

Tile = dict[str, str]  # the properties that the game reads
Key = tuple[tuple[tuple[str, str], ...], str]  # a tile's properties, and why it is missing

MEANINGS = ("mark", "scenery", "terrain", "zone")
_CLASSES: dict[str, Tile] = (
    {mark: {"mark": mark} for mark in (*get_args(Mark), "start")}
    | {terrain: {"terrain": terrain} for terrain in ("surface", "cave")}
    | {f"zone-{zone}": {"zone": zone} for zone in "123"}
)
FLIPS = 0xF000_0000


@dataclass(frozen=True)
class Stencil:
    """A tile, with what it takes to place it as an object."""

    tile: Tile
    size: tuple[float, float] = (0, 0)  # of its image; 0 where the file does not say
    alignment: str = ""
    missing: str = ""  # why its tileset cannot be read

    @cached_property
    def key(self) -> Key:
        return tuple(sorted(self.tile.items())), self.missing


_UNKNOWN = Stencil({})


def meaning(element: Element) -> Tile:
    """What a tile or an object means to the game, from its class and its properties."""
    found = properties(element)
    return _CLASSES.get(found.get("class", ""), {}) | {k: found[k] for k in (*MEANINGS, "picture") if found.get(k)}


def image_of(tile: Element) -> Element:
    image = tile.find("image")
    return Element("image") if image is None else image


def tiles_of(tileset: Element) -> list[Element]:
    tiles = tileset.findall("tile")
    if len(tiles) > MAX_TILES:
        raise UnreadableError(_("a tileset has at most {most} tiles").format(most=MAX_TILES))
    return tiles


@cache
def game_tiles() -> dict[str, Tile]:
    """The game's own tiles, by picture."""
    return {
        picture: meaning(tile) | {"picture": picture}
        for path in game_tilesets().values()
        for tile in tiles_of(Parser().parse(path))
        if (picture := picture_of(image_of(tile).get("source", "")))
    }


@cache
def pictures_meaning(key: str, value: str) -> tuple[str, ...]:
    return tuple(picture for picture, tile in game_tiles().items() if tile.get(key) == value)


def usual_picture(key: str, tile: Tile, scenery: str = "") -> str:
    """A tile of a parent's own is drawn as one of the game's with the same meaning, from this scenery if possible."""
    alike = pictures_meaning(key, tile[key])
    if tile.get("picture") in alike:
        return tile["picture"]
    return next((picture for picture in alike if scenery in picture), alike[0])


def picture_in(tile: Element) -> str | None:
    return meaning(tile).get("picture") or picture_of(image_of(tile).get("source", ""))


@cache
def shipped_tiles(name: str) -> dict[int, Element]:
    """Of one of the game's tilesets, by id."""
    return {whole(tile, "id"): tile for tile in tiles_of(Parser().parse(game_tilesets()[name]))}


def tiles_lacking(name: str, copy: Element) -> dict[int, Element]:
    """The tiles of the game's tileset that an older copy does not have, by the ids that they get in it.

    Each keeps its own id, unless a parent has given that to a tile of theirs, which their maps may use.
    """
    shipped, present = shipped_tiles(name), {whole(tile, "id"): picture_in(tile) for tile in tiles_of(copy)}
    spare, pictures = count(max(*shipped, *present) + 1), set(present.values())
    lacking = {n: tile for n, tile in shipped.items() if picture_in(tile) not in pictures}
    if len(lacking) == len(shipped):  # it is no copy, and only shares the name
        return {}
    return {next(spare) if n in present else n: tile for n, tile in lacking.items()}


def _stencil(tile: Element, tileset: Element) -> Stencil:
    image, found = image_of(tile), meaning(tile)
    if picture := picture_of(image.get("source", "")):
        found.setdefault("picture", picture)
    if found.keys() == {"picture"}:  # a parent's own tileset of the game's pictures needs no typing
        found = game_tiles().get(found["picture"], found)
    width, height = (number(image, side) or number(tileset, f"tile{side}") for side in ("width", "height"))
    return Stencil(found, (width, height), tileset.get("objectalignment", "")[:20])


def none_of_ours() -> str:
    return _("none of its tiles is the game's: start from a template in the maps folder")


class Palette:
    """The tilesets of a map or a template. Each is read when a tile of it is first seen, so a spare one may be lost."""

    def __init__(self, sources: Sources, path: Path, root: Element) -> None:
        self._sources, self._path = sources, path
        self._tilesets = {whole(tileset, "firstgid", 1): tileset for tileset in root.findall("tileset")}
        if len(self._tilesets) > MAX_REFERENCES:
            raise UnreadableError(_("it uses more than {most} tilesets and templates").format(most=MAX_REFERENCES))
        self._firsts = sorted(self._tilesets)
        self._read: dict[int, tuple[dict[int, Stencil], Stencil]] = {}

    def stencil(self, gid: int) -> Stencil:
        """Flipping or turning a tile changes neither its meaning nor its square."""
        gid &= ~FLIPS
        if not (place := bisect_right(self._firsts, gid)):
            return _UNKNOWN
        first = self._firsts[place - 1]
        stencils, otherwise = self._stencils(first)
        return stencils.get(gid - first, otherwise)

    def why_useless(self) -> str:
        """The cause, if the map is another game's or has lost all its tilesets. Otherwise empty."""
        missing = ""
        for first in self._firsts:
            try:
                stencils, otherwise = self._stencils(first)
            except UnreadableError:
                return ""
            if any(not stencil.tile.keys().isdisjoint(MEANINGS) for stencil in stencils.values()):
                return ""
            missing = missing or otherwise.missing
        return missing or (none_of_ours() if self._firsts else "")

    def _stencils(self, first: int) -> tuple[dict[int, Stencil], Stencil]:
        if first not in self._read:
            self._read[first] = self._read_tileset(self._tilesets[first])
        return self._read[first]

    def _read_tileset(self, tileset: Element) -> tuple[dict[int, Stencil], Stencil]:
        newer: dict[int, Element] = {}
        if (reference := tileset.get("source")) is not None:
            try:
                path, tileset = self._sources.follow(reference, self._path, "tileset")
            except MissingError as error:
                return {}, Stencil({}, missing=str(error))
            if game_tilesets().get(path.stem, path) != path:
                newer = tiles_lacking(path.stem, tileset)
        tiles = {whole(tile, "id"): tile for tile in tiles_of(tileset)} | newer
        return {n: _stencil(tile, tileset) for n, tile in tiles.items()}, _UNKNOWN
