"""Collect every player-facing text into a gettext template: `python -m scripts.words > messages.pot`."""

import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

ROOT = Path(__file__).resolve().parent.parent
_TEXT_KEYS = ("name", "title", "text")  # in data files; in names.toml every value is text


def _texts(value: object, wanted: bool, everything: bool) -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _texts(item, everything or key in _TEXT_KEYS, everything)
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item, wanted, everything)
    elif wanted and isinstance(value, str):
        yield value


def template() -> Catalog:
    catalog = Catalog(project="tails-and-totems")
    sources = [path for folder in ("game", "maps", "saves", "scenes") for path in sorted((ROOT / folder).rglob("*.py"))]
    for path in (ROOT / "main.py", *sources):
        for line, message, _comments, _context in extract_from_file("python", path):
            catalog.add(message, locations=[(path.relative_to(ROOT).as_posix(), line)])
    for path in sorted((ROOT / "maps").rglob("*.toml")):
        for text in _texts(tomllib.loads(path.read_text(encoding="utf-8")), False, path.stem == "names"):
            catalog.add(text, locations=[(path.relative_to(ROOT).as_posix(), 1)])
    return catalog


if __name__ == "__main__":
    write_po(sys.stdout.buffer, template())
