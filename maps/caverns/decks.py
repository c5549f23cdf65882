"""Tile decks, from Tiled tilesets whose tiles carry their pile, symbols and count. pytmx cannot read one by itself."""

from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from game.caverns.mat import BLANK, DOOR, SYMBOLS, WALL, Terrain
from game.language import _
from maps import FOLDER, MapError
from maps.tiled import MAX_BYTES

MOST_COPIES = 99
MOST_TILES = 999

Deck = dict[Terrain, tuple[str, ...]]


@cache
def shipped_deck(name: str) -> Deck:
    return read_deck(FOLDER / "caverns" / "decks" / f"{name}.tsx")


def read_deck(path: Path) -> Deck:
    deck: Deck = {"surface": (), "cave": ()}
    problems = []
    for tile in _read_tileset(path).iterfind("tile"):
        try:
            pile, copies = _read_tile(tile)
        except ValueError as error:
            problems.append(_("tile {id}: {problem}").format(id=tile.get("id", "?"), problem=error))
        else:
            deck[pile] += copies
        if len(deck["surface"] + deck["cave"]) > MOST_TILES:
            raise MapError(path, _("a deck has at most {most} tiles").format(most=MOST_TILES))
    if problems:
        raise MapError(path, *problems)
    if not any(deck.values()):
        raise MapError(path, _("it has no tile with a pile and a count"))
    return deck


def _read_tile(tile: ElementTree.Element) -> tuple[Terrain, tuple[str, ...]]:
    properties = {entry.get("name"): entry.get("value", "") for entry in tile.iterfind("properties/property")}
    pile, count = properties.get("pile"), properties.get("count", "1")
    shown = [what for what in (*SYMBOLS, WALL, DOOR) if properties.get(what) == "true"]
    if pile not in ("surface", "cave"):
        raise ValueError(_("set its property pile to surface or cave"))
    if count not in map(str, range(MOST_COPIES + 1)):
        raise ValueError(_("set its property count to a whole number from 0 to {most}").format(most=MOST_COPIES))
    if len(shown) > 1 and shown[-1] not in SYMBOLS:
        raise ValueError(_("a wall or a door cannot show anything else"))
    return "cave" if pile == "cave" else "surface", ("-".join(shown) or BLANK,) * int(count)


def _read_tileset(path: Path) -> ElementTree.Element:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise MapError(path, _("it cannot be opened ({cause})").format(cause=error.strerror)) from error
    if len(data) > MAX_BYTES:
        raise MapError(path, _("it is larger than {size} MB").format(size=MAX_BYTES // 1_000_000))
    if b"<!ENTITY" in data.replace(b"\0", b""):  # in UTF-16 too
        raise MapError(path, _("it defines XML entities, which Tiled never writes"))
    not_a_tileset = _("it is not a Tiled tileset in the TSX format ({cause})")
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise MapError(path, not_a_tileset.format(cause=error)) from error
    if root.tag != "tileset":
        raise MapError(path, not_a_tileset.format(cause=f"<{root.tag}>"))
    return root
