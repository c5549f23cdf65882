"""Telling a save from a map, before either is read."""

import re
from pathlib import Path

from saves import document

_SNIFF_BYTES = 4_000_000


def is_save(path: Path) -> bool:
    """Tiled may write .json too, but then with keys of its own."""
    if path.suffix.lower() in (".tmx", ".tsx", ".tmj", ".tsj", ".xml"):
        return False
    try:
        text = document.read_bytes(path, _SNIFF_BYTES).replace(b"\0", b"")  # so that UTF-16 reads like the rest
    except OSError:
        return False
    return not re.search(rb'\A\W*<|"(layers|tilesets|tilecount|tilewidth)"\s*:', text)
