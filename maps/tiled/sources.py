"""Find the files that a map refers to, and read none outside its own folder, the players' maps and the game's."""

import os
import unicodedata
from functools import cache
from pathlib import Path, PurePosixPath
from xml.etree.ElementTree import Element

from game.language import _
from maps import FOLDER
from maps.tiled.documents import Parser, describe
from maps.tiled.limits import MAX_PATH, MAX_REFERENCES
from maps.tiled.values import NotTiledError, UnreadableError, shown

TILESETS = "tilesets"  # the folder's name, in the game's maps and in the players'
PICTURES = FOLDER.parent / "sprites" / "baked"

Stamp = tuple[int, int] | None


def stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size


@cache
def game_tilesets() -> dict[str, Path]:
    return {path.stem: path.resolve() for path in sorted((FOLDER / TILESETS).glob("*.tsx"))}


@cache
def game_pictures() -> frozenset[str]:
    return frozenset(f"{path.parent.name}/{path.stem}" for path in PICTURES.glob("*/*.png"))


def as_path(reference: str) -> PurePosixPath:
    """As written on any system. No real path is as long as the limit, and a longer one would be slow to follow."""
    return PurePosixPath(reference[-MAX_PATH:].replace("\\", "/"))


def picture_of(reference: str) -> str | None:
    """The game's picture that an image is, or is a copy of."""
    folder, _slash, file = reference[-MAX_PATH:].replace("\\", "/").lower().rpartition("/")
    name = f"{folder.rpartition('/')[2]}/{file.removesuffix('.png')}"
    return name if name in game_pictures() else None


class MissingError(UnreadableError):
    """A tileset or template that cannot be found or read. The rest of the map can still be shown."""


class Sources:
    """One map or deck, and what it refers to."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.stamps: dict[Path, Stamp] = {path: stamp(path)}  # every file whose change could change the result
        self._parser = Parser()
        self._references = 0
        folder = Path(os.path.realpath(path.absolute().parent)) if self.stamps[path] else FOLDER
        # The players' folder is known by the tilesets in it, so a file reads the same from a menu or a terminal.
        sign = Path(TILESETS, next(iter(game_tilesets().values())).name)
        home = next((above for above in (folder, *folder.parents) if stamp(above / sign)), folder)
        self._shelves = (folder, folder / TILESETS, home / TILESETS, home)
        self._allowed = (home, FOLDER.resolve())

    def root(self, *wanted: str) -> Element:
        """The file itself, which must be a "map" or a "tileset"."""
        refusals: dict[tuple[str, ...], str] = {
            ("map",): _("it is not a Tiled map ({cause})"),
            ("tileset",): _("it is not a Tiled tileset ({cause})"),
        }
        try:
            return self._parse(self.path, wanted)
        except NotTiledError as error:
            refusal = refusals.get(wanted) or _("it is not a Tiled map or tileset ({cause})")
            raise UnreadableError(refusal.format(cause=error)) from error

    def find(self, reference: str, referrer: Path) -> Path | None:
        """Where the reference points or, for a file that was moved, a file of that name nearby or in the game."""
        target = as_path(reference)
        if target.root == "//":  # a network path: even looking at it would contact another computer
            target = PurePosixPath(target.name)
        # A Mac takes an accent and its letter as one, however they are written. Other systems do not.
        spellings = dict.fromkeys([str(target), *(unicodedata.normalize(form, str(target)) for form in ("NFC", "NFD"))])
        nearby = [shelf / PurePosixPath(spelt).name for shelf in self._shelves for spelt in spellings]
        for candidate in (*(referrer.absolute().parent / spelt for spelt in spellings), *nearby):
            try:
                real = Path(os.path.realpath(candidate))
                if any(map(real.is_relative_to, self._allowed)):
                    self.stamps.setdefault(real, stamp(real))
                    if real.is_file():
                        return real
            except (OSError, ValueError):  # a name that this system cannot spell
                continue
        return game_tilesets().get(target.stem.lower())

    def follow(self, reference: str, referrer: Path, wanted: str) -> tuple[Path, Element]:
        self._references += 1
        if self._references > MAX_REFERENCES:
            raise UnreadableError(_("it uses more than {most} tilesets and templates").format(most=MAX_REFERENCES))
        name = shown(as_path(reference).name)
        if (path := self.find(reference, referrer)) is None:
            raise MissingError(_("the file {name} is missing; put it in the same folder as the map").format(name=name))
        try:
            return path, self._parse(path, (wanted,))
        except UnreadableError as error:
            if wanted == "tileset" and (ours := game_tilesets().get(path.stem)):
                return ours, Parser().parse(ours)  # or one damaged copy would stop every map in the folder
            message = _("it needs the file {name}, which cannot be read: {cause}")
            raise UnreadableError(message.format(name=name, cause=error)) from error

    def _parse(self, path: Path, wanted: tuple[str, ...]) -> Element:
        root = self._parser.parse(path)
        if root.tag not in wanted:
            raise NotTiledError(describe(root))
        return root
