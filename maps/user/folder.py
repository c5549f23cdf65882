"""The players' maps folder: filling it with what Tiled needs, and copying maps into it. No work is overwritten."""

import contextlib
import hashlib
import html
import json
import os
import re
import sys
from collections.abc import Iterator
from functools import cache
from itertools import count
from pathlib import Path

from maps import FOLDER
from maps.tiled.documents import Parser, decode
from maps.tiled.limits import MAX_TILES
from maps.tiled.sources import PICTURES, TILESETS, Sources, game_tilesets, picture_of
from maps.tiled.tilesets import tiles_lacking, tiles_of
from maps.tiled.values import UnreadableError, whole

SUFFIXES = (".tmx", ".tmj", ".tsx", ".tsj", ".json", ".xml")
_PARTS = (*SUFFIXES, ".tx", ".tj")
_IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".svg")
_COPIED_PICTURES = f"{TILESETS}/pictures"
_TEMPLATES = FOLDER / "templates"
# The SHA-256 of each template that an earlier version put in the folder and that has changed since.
_FORMER_TEMPLATES = {"deck-template.tsx": ("7d73007668afd2b43437c93abd75ad60e3c648892db9079113945ac7fc815e65",)}
_DEEPEST = 3  # a map's template's tileset's image

# Changing the text in place keeps all else that a parent or a newer Tiled wrote.
_XML_REFERENCE = re.compile(r"""(\s(?:source|template)\s*=\s*)("[^"<]*"|'[^'<]*')""")
_TILE = re.compile(rb'<tile id="(\d+)">(.*?</tile>\n)', re.DOTALL)
_JSON_REFERENCE = re.compile(r'("(?:source|template|image)"\s*:\s*)("(?:[^"\\\n]|\\.){0,2048}")')


class _Copier:
    """Copies a file with what it refers to, so that Tiled too finds everything from the new place."""

    def __init__(self, sources: Sources, folder: Path) -> None:
        self._sources, self._folder = sources, folder
        self._parser = Parser()
        self._placed: dict[Path, Path | None] = {}
        self._found: dict[tuple[str, Path], Path | None] = {}
        self.pictures: set[str] = set()  # the game's own pictures that the copied files use

    def moved(self, path: Path, to: Path, depth: int = 0) -> bytes:
        """The file's contents for a copy in the folder `to`."""
        data = self._parser.read(path)
        text = decode(data)
        is_xml = text.lstrip().startswith("<")

        def repoint(found: re.Match[str]) -> str:
            try:
                old = html.unescape(found[2][1:-1]) if is_xml else json.loads(found[2])
            except ValueError:
                return found[0]
            if (target := self._target(old, path, depth)) is None:
                return found[0]
            new = Path(os.path.relpath(target, to)).as_posix()
            quoted = '"' + html.escape(new, quote=False).replace('"', "&quot;") + '"' if is_xml else json.dumps(new)
            return found[0] if new == old else found[1] + quoted

        moved = (_XML_REFERENCE if is_xml else _JSON_REFERENCE).sub(repoint, text)
        if moved == text:
            return data
        return re.sub(r"""^(\s*<\?xml[^>]*? encoding=)["'][\w-]*["']""", r'\1"UTF-8"', moved).encode(errors="replace")

    def _target(self, reference: str, referrer: Path, depth: int) -> Path | None:
        if picture := picture_of(reference):
            self.pictures.add(picture)
            return self._folder / _COPIED_PICTURES / f"{picture}.png"
        if (reference, referrer) not in self._found and len(self._found) < MAX_TILES:
            self._found[reference, referrer] = self._sources.find(reference, referrer)
        if (path := self._found.get((reference, referrer))) is None or depth == _DEEPEST:
            return None
        if path not in self._placed:
            self._placed[path] = None  # in case it refers to itself
            self._placed[path] = self._copy_part(path, depth + 1)
        return self._placed[path]

    def _copy_part(self, path: Path, depth: int) -> Path | None:
        shelf = self._folder / TILESETS
        if path == game_tilesets().get(path.stem):
            return shelf / path.name
        try:
            if path.suffix.lower() in _IMAGES:
                return _place(Parser().read(path), shelf / path.name)
            if path.suffix.lower() in _PARTS:
                return _place(_with_new_tiles(path, self.moved(path, shelf, depth)), shelf / path.name)
        except UnreadableError:  # the map has been read already, so the game can do without this file
            pass
        return None


@cache
def _starter_files() -> dict[str, bytes | Path]:
    """By their place in the players' folder: the contents of each template and tileset, and each picture's source."""
    texts = {path.name: path for path in sorted(_TEMPLATES.glob("*.t[ms]x"))}
    texts |= {f"{TILESETS}/{path.name}": path for path in game_tilesets().values()}
    copier = _Copier(Sources(_TEMPLATES), _TEMPLATES)
    moved: dict[str, bytes | Path] = {
        name: copier.moved(path, (_TEMPLATES / name).parent) for name, path in texts.items()
    }
    return {f"{_COPIED_PICTURES}/{name}.png": PICTURES / f"{name}.png" for name in sorted(copier.pictures)} | moved


def preparing(folder: Path) -> Iterator[None]:
    """Add whichever template, tileset or picture is missing or out of date, yielding after each. May raise OSError."""
    for name, supply in _starter_files().items():
        if _is_former_template(folder / name):
            with contextlib.suppress(OSError):  # in a read-only folder the old one still serves
                (folder / name).unlink()
        if not os.path.lexists(folder / name):
            _create(supply if isinstance(supply, bytes) else supply.read_bytes(), folder / name)
            yield
        elif name.startswith(f"{TILESETS}/") and isinstance(supply, bytes):
            _update_tileset(folder / name)
            yield


def _update_tileset(path: Path) -> None:
    with contextlib.suppress(OSError, UnreadableError):  # the reader makes up for one that stays behind
        data = Parser().read(path)
        if (updated := _with_new_tiles(path, data)) != data and not path.is_symlink():
            _create(updated, path, instead_of=data)


def _with_new_tiles(path: Path, data: bytes) -> bytes:
    """A copy of one of the game's tilesets, with the tiles that have been added since. The rest of its text stays."""
    supply = _starter_files().get(f"{TILESETS}/{path.name}")
    if not isinstance(supply, bytes) or data == supply or b"</tileset>" not in data:
        return data
    if not (lacking := tiles_lacking(path.stem, copy := Parser().parse(path))):
        return data
    texts = {int(found[1]): found[2] for found in _TILE.finditer(supply.replace(b"\r\n", b"\n"))}
    added = b"".join(b' <tile id="%d">%s' % (n, texts[whole(tile, "id")]) for n, tile in lacking.items())
    start, tag, end = data.rpartition(b"</tileset>")
    start = re.sub(rb'tilecount="\d+"', b'tilecount="%d"' % (len(tiles_of(copy)) + len(lacking)), start, count=1)
    return start + (added.replace(b"\n", b"\r\n") if b"\r\n" in data else added) + tag + end


def prepare(folder: Path) -> None:
    for _file in preparing(folder):
        pass


def is_untouched_template(path: Path) -> bool:
    supply = _starter_files().get(path.name)
    return (isinstance(supply, bytes) and _holds(path, supply)) or _is_former_template(path)


def _is_former_template(path: Path) -> bool:
    if path.name not in _FORMER_TEMPLATES:
        return False
    try:
        data = Parser().read(path).replace(b"\r\n", b"\n")
    except UnreadableError:
        return False
    return hashlib.sha256(data).hexdigest() in _FORMER_TEMPLATES[path.name]


def take_in(path: Path, folder: Path) -> Path:
    """Copy a file into the players' folder, unless it is there already. Returns its path there."""
    real, home = Path(os.path.realpath(path)), Path(os.path.realpath(folder))
    if real.is_relative_to(home):
        return folder / real.relative_to(home)
    prepare(folder)
    data = _Copier(Sources(path), folder).moved(path, folder)
    name = path.name.lstrip(".")  # or a scan would pass it by, as it would a name with no known suffix
    if not name.lower().endswith(SUFFIXES):
        name += ".xml" if decode(data).lstrip().startswith("<") else ".json"
    return _place(data, folder / name)


def _place(data: bytes, wish: Path) -> Path:
    """Write it under the first name that is free, or that already holds the same contents."""
    names = (wish if n == 1 else wish.with_stem(f"{wish.stem} {n}") for n in count(1))
    path = next(
        path for path in names if not os.path.lexists(path) or (_holds(path, data) and not is_untouched_template(path))
    )
    if not os.path.lexists(path):
        _create(data, path)
    return path


def _holds(path: Path, data: bytes) -> bool:
    try:
        return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data
    except OSError:
        return False


def _create(data: bytes, path: Path, instead_of: bytes | None = None) -> None:
    """Atomic, since a half-written file would never be replaced: it might be a player's work."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
            if sys.platform == "darwin":  # where fsync stops at the drive's cache
                import fcntl

                with contextlib.suppress(OSError):  # not every file system can do more
                    fcntl.fcntl(file, fcntl.F_FULLFSYNC)
        if not os.path.lexists(path) or (instead_of is not None and _holds(path, instead_of)):
            temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)
