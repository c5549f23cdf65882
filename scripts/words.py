"""Bring the catalogues up to date with the source, compile them, and list what they lack: `python -m scripts.words`."""

import argparse
import io
import json
import re
import sys
import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from maps import read_table
from saves.settings import LANGUAGES
from scenes.shell import languages

ROOT = Path(__file__).resolve().parent.parent

Worksheet = dict[str, dict[str, str]]  # by English text, then by language; a plural's forms are joined by _FORMS

_FORMS = " | "
_FRENCH_SPACE = re.compile(r" (?=[!?:;»]|%$)|(?<=«) ")
_TEXT_KEYS = ("name", "title", "text", "about")  # in data files; in names.toml every value is text


def codes() -> list[str]:
    return [code for code in LANGUAGES if code != "en"]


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


def po_path(code: str) -> Path:
    return languages.LOCALE / code / "LC_MESSAGES" / "messages.po"


def read(code: str) -> Catalog:
    with po_path(code).open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalog: Catalog) -> bytes:
    write_mo(buffer := io.BytesIO(), catalog)
    return buffer.getvalue()


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def _key(message: Message) -> str:
    return _FORMS.join(_forms(message.id))


def missing(catalog: Catalog, source: Catalog) -> list[str]:
    done = {_key(it) for it in catalog if all(_forms(it.string)) and not it.fuzzy}
    return [_key(it) for it in source if it.id and _key(it) not in done]


@cache
def _terms() -> frozenset[str]:
    return frozenset(read_table("names")["terms"])


def _placeholders(text: str) -> set[tuple[str, str | None, str | None]]:
    """Without the games' terms, which a language may use as it likes where the English has one."""
    return {
        ("a term" if name in _terms() else name, spec, conversion)
        for _text, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }


def mistakes(catalog: Catalog) -> Iterator[str]:
    for message in filter(lambda it: it.id, catalog):
        english, forms = _forms(message.id), _forms(message.string)
        for number, text in enumerate(forms):
            # The first of several forms may follow the plural too: in Russian it also serves for 21.
            models = english if number == 0 and len(forms) > 1 else english[-1:]
            try:
                if text and _placeholders(text) not in map(_placeholders, models):
                    yield f"other placeholders than the English: {text}"
            except ValueError as error:
                yield f"{error}: {text}"
            if str(catalog.locale) == "fr" and _FRENCH_SPACE.search(text):
                yield f"a space that could wrap: {text}"


def _new_catalogue(code: str) -> Catalog:
    """Babel knows the language's plural rule."""
    header = f"# Tails & Totems in {LANGUAGES[code]}.\n# docs/developers/languages.md says how to update this file."
    return Catalog(code, header_comment=header, project="tails-and-totems", fuzzy=False)


def _fill_in(catalog: Catalog, code: str, worksheet: Worksheet) -> dict[str, str]:
    """Returns the entries that were not taken, as they have the wrong number of forms."""
    refused = {}
    for message in filter(lambda it: it.id, catalog):
        if text := worksheet.get(_key(message), {}).get(code):
            if not message.pluralizable:
                message.string = text
            elif len(forms := text.split(_FORMS)) == catalog.num_plurals:
                message.string = tuple(forms)
            else:
                refused[_key(message)] = text
                continue
            message.flags.discard("fuzzy")
        if code == "fr":
            forms = [_FRENCH_SPACE.sub("\N{NO-BREAK SPACE}", form) for form in _forms(message.string)]
            message.string = tuple(forms) if message.pluralizable else forms[0]
    return refused


def _write(code: str, catalog: Catalog) -> Catalog:
    """The .po and the .mo. Returns the catalogue as it is read back."""
    po_path(code).parent.mkdir(parents=True, exist_ok=True)
    with po_path(code).open("wb") as file:
        write_po(file, catalog, width=0, include_lineno=False, ignore_obsolete=True)
    catalog = read(code)
    po_path(code).with_suffix(".mo").write_bytes(compiled(catalog))
    return catalog


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("worksheet", nargs="?", type=Path, help="JSON: what is filled in is taken, what is left is put")
    path = parser.parse_args(argv).worksheet
    given: Worksheet = json.loads(path.read_text(encoding="utf-8")) if path and path.exists() else {}
    source, wrong = template(), []
    left: Worksheet = {}
    for code in codes():
        catalog = read(code) if po_path(code).exists() else _new_catalogue(code)
        catalog.update(source, no_fuzzy_matching=True, update_creation_date=False)
        refused = _fill_in(catalog, code, given)
        catalog = _write(code, catalog)
        wrong += [f"{code}: {mistake}" for mistake in mistakes(catalog)]
        to_do = dict.fromkeys(missing(catalog, source), "") | refused
        for key, text in to_do.items():
            left.setdefault(key, {})[code] = text
        if any(message.pluralizable and _key(message) in to_do for message in source):
            wrong.append(
                f"{code}: a plural has {catalog.num_plurals} forms, joined by {_FORMS!r}: {catalog.plural_expr}"
            )
    if path:
        path.write_text(json.dumps(left, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
    print(*(f"{' '.join(texts)} missing: {key}" for key, texts in left.items()), *wrong, sep="\n")
    return 1 if left or wrong else 0


if __name__ == "__main__":
    sys.exit(main())
