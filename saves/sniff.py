"""Telling a save from a map or any other file, before either is read."""

import re
from pathlib import Path

from game import filetypes
from game.language import _
from saves import document

_SNIFF_BYTES = 5_000_000
_TILED_SUFFIXES = (".tmx", ".tsx", ".tmj", ".tsj", ".tx", ".tj", ".xml")
_TILED = re.compile(rb'\A\W*<|"(layers|tilesets|tilecount|tilewidth)"\s*:|"type"\s*:\s*"template"')


def why_not_a_save(path: Path, or_map: bool = False) -> str | None:
    """None for a save, for what may be a damaged one, and for a file that cannot be opened: loading says more."""
    try:
        data = document.read_bytes(path, _SNIFF_BYTES)
    except (OSError, ValueError):
        return None
    cause = filetypes.of_bytes(data) or _why_not(data, path.name.lower())
    message = _("it is neither a map nor a saved game ({cause})") if or_map else _("it is not a saved game ({cause})")
    return cause and message.format(cause=cause)


def is_for_tiled(path: Path) -> bool:
    """Whether the reader of maps has more to say about it than the reader of saves."""
    try:
        return _is_for_tiled(document.read_bytes(path, _SNIFF_BYTES), path.name.lower())
    except (OSError, ValueError):
        return True


def _is_for_tiled(data: bytes, name: str) -> bool:
    text = data.replace(b"\0", b"")  # so that UTF-16 reads like the rest
    return not filetypes.of_bytes(data) and (name.endswith(_TILED_SUFFIXES) or bool(_TILED.search(text)))


def _why_not(data: bytes, name: str) -> str | None:
    try:
        stored = document.parse(data, _SNIFF_BYTES)
    except ValueError:
        stored = None
    if stored is not None and filetypes.is_saved_game(stored):
        return None
    if _is_for_tiled(data, name):
        return _("it is a map or a tileset")
    if stored is not None:  # a later version may have any keys
        return filetypes.of_json(stored) or (None if type(stored.get("version")) is int else _("it is some other JSON"))
    if name.endswith((".json", ".previous")) or re.match(rb"\W*\{", data):
        return None
    return _("it is neither XML nor JSON") if data else _("the file is empty")
