"""Tile decks, from Tiled tilesets whose tiles carry their pile, face and count. pytmx cannot read one by itself."""

from collections import Counter
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element

from game.caverns.mat import BLANK, DOOR, SYMBOLS, WALL, place_of
from game.caverns.setup import Pile
from game.language import _
from maps import FOLDER, MapError
from maps.caverns import tables
from maps.tiled.sources import Sources, picture_of
from maps.tiled.tilesets import image_of, meaning, tiles_of
from maps.tiled.values import UnreadableError, properties, whole

MOST_COPIES = 99
MOST_TILES = 999
_FACES = (*SYMBOLS, WALL, DOOR)
_TICKS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False, "": False}
_MOST_PROBLEMS = 20
_PILES: dict[str | None, Pile] = {"surface": "surface", "cave": "cave", "rumour": "rumours"}  # as Tiled has them
_KINDS = ("pile", "place", *_FACES)  # the properties that say what a tile is

Deck = dict[Pile, tuple[str, ...]]


@cache
def shipped_deck(name: str) -> Deck:
    return read_deck(FOLDER / "caverns" / "decks" / f"{name}.tsx")


def read_deck(path: Path) -> Deck:
    try:
        deck, problems = deck_of(Sources(path).root("tileset"))
    except UnreadableError as error:
        raise MapError(path, str(error)) from error
    if problems:
        raise MapError(path, *problems)
    return deck


def is_deck(tileset: Element) -> bool:
    """Rather than a tileset to paint with, whose tiles may well have a door, a count or the class of a cave."""
    tiles = tiles_of(tileset)
    if any("count" in it and not it.keys().isdisjoint(_KINDS) for it in map(_settings, tiles)):
        return True
    paints = any(meaning(tile).keys() & {"mark", "zone"} for tile in tiles)
    return not paints and any("pile" in _settings(tile) for tile in tiles)


def deck_of(tileset: Element) -> tuple[Deck, list[str]]:
    """The tiles that are in order, and what is wrong with the others."""
    deck: Deck = {"surface": (), "cave": (), "rumours": ()}
    if not is_deck(tileset):
        return deck, [_("it is a tileset to paint with, not a deck: it has no tile with a pile and a count")]
    problems = []
    for tile in sorted(tiles_of(tileset), key=lambda tile: whole(tile, "id")):
        try:
            pile, copies = _read_tile(_settings(tile))
        except ValueError as error:
            problems.append(_("tile {id}: {problem}").format(id=whole(tile, "id"), problem=error))
            continue
        if len(sum(deck.values(), copies)) > MOST_TILES:
            return deck, [_("a deck has at most {most} tiles").format(most=MOST_TILES)]
        deck[pile] += copies
    if not problems and not any(deck.values()):
        problems.append(_("it has no tile with a pile and a count"))
    return deck, problems[:_MOST_PROBLEMS]


def deck_notes(deck: Deck) -> list[str]:
    """An empty pile gives blanks (X6), which can be played but is seldom meant."""
    notes: dict[Pile, str] = {
        "surface": _("the surface pile is empty, so every surface square will be blank"),
        "cave": _("the cave pile is empty, so every cave square will be blank"),
    }
    return [notes[pile] for pile in notes if not deck[pile]]


def deck_rows(deck: Deck) -> list[str]:
    """All that the rules read: a row for each pile and face, with its count."""
    return [
        f"{name} {face} {count}" for name, pile in _PILES.items() for face, count in sorted(Counter(deck[pile]).items())
    ]


def tile_picture(pile: str, tile: str) -> str:
    return f"tiles/{'rumour' if pile == 'rumours' else pile}-{tile}"


def _settings(tile: Element) -> dict[str, str]:
    found = properties(tile)
    picture = picture_of(image_of(tile).get("source", "")) or ""
    if picture.startswith("tiles/") and found.keys().isdisjoint(("pile", *_FACES)):  # it is what its picture shows
        pile, _dash, face = picture.removeprefix("tiles/").partition("-")
        found = {"pile": pile, "place": place_of(face) or ""} | dict.fromkeys(face.split("-"), "true") | found
    if found.get("class") in _PILES:
        found.setdefault("pile", found["class"])
    return found


def _read_tile(settings: dict[str, str]) -> tuple[Pile, tuple[str, ...]]:
    pile, count = settings.get("pile"), settings.get("count", "1").removesuffix(".0")
    if pile not in _PILES:
        raise ValueError(_("set its property pile to surface, cave or rumour"))
    if not count.isdecimal() or int(count) > MOST_COPIES:
        raise ValueError(_("set its property count to a whole number from 0 to {most}").format(most=MOST_COPIES))
    if unclear := [face for face in _FACES if settings.get(face, "") not in _TICKS]:
        raise ValueError(_("set its property {name} to true or false").format(name=unclear[0]))
    shown = [face for face in _FACES if _TICKS[settings.get(face, "")]]
    if len(shown) > 1 and shown[-1] not in SYMBOLS:
        raise ValueError(_("a wall or a door cannot show anything else"))
    if settings.get("place") or _PILES[pile] == "rumours":
        shown = _with_place(settings.get("place", ""), _PILES[pile], shown)
    return _PILES[pile], ("-".join(shown) or BLANK,) * int(count)


def _with_place(name: str, pile: Pile, shown: list[str]) -> list[str]:
    """A place has its tile to itself, as on its picture. A guarded one has its monster, ticked or not."""
    places, rumoured = tables.places(), pile == "rumours"
    if (place := places.get("-".join(name.split()))) is None:
        known = ", ".join(it.id for it in places.values() if it.rumour == rumoured)
        raise ValueError(_("set its property place to one of these: {places}").format(places=known))
    if place.rumour and not rumoured:
        raise ValueError(_("{place} is a rumour: set its property pile to rumour").format(place=place.id))
    if rumoured and not place.rumour:
        raise ValueError(_("{place} is not a rumour: set its property pile to surface or cave").format(place=place.id))
    own = ["monster"] if place.guarded else []
    if other := next((face for face in shown if face not in own), None):
        raise ValueError(_("a place cannot show anything else: set its property {name} to false").format(name=other))
    return [*own, place.id]
