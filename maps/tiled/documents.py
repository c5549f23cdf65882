"""Parse a Tiled file, XML or JSON whatever its name, into XML elements, at a bounded cost."""

import codecs
import json
from pathlib import Path
from typing import NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game import filetypes
from game.language import _
from maps.tiled.from_json import from_json
from maps.tiled.limits import MAX_BYTES, MAX_DEPTH, MAX_PARTS, MAX_VALUES
from maps.tiled.values import NotTiledError, UnreadableError, shown


def decode(data: bytes) -> str:
    """Tiled writes UTF-8, but a file may have been through Notepad since."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")


class Parser:
    """All the files of one map count towards the same limits, or many small ones could cost more than a large one."""

    def __init__(self) -> None:
        self._bytes = self._parts = self._values = 0

    def read(self, path: Path) -> bytes:
        return self._counted(self._bytes_of(path))

    def _bytes_of(self, path: Path) -> bytes:
        try:
            if path.exists() and not path.is_file():  # opening a pipe would wait for ever
                cause = _("it is a folder: use a file in it") if path.is_dir() else _("it is not a file")
                raise UnreadableError(_("it cannot be opened ({cause})").format(cause=cause))
            with path.open("rb") as file:
                return file.read(max(0, MAX_BYTES - self._bytes) + 1)
        except (OSError, ValueError) as error:
            message = _("it cannot be opened ({cause})")
            raise UnreadableError(message.format(cause=getattr(error, "strerror", error))) from error

    def _counted(self, data: bytes) -> bytes:
        self._bytes += len(data)
        if self._bytes > MAX_BYTES:
            message = _("it is larger than {size} MB, counting its tilesets")
            raise UnreadableError(message.format(size=MAX_BYTES // 1_000_000))
        return data

    def parse(self, path: Path) -> Element:
        data = self._bytes_of(path)
        if cause := filetypes.of_bytes(data):  # first, since a photo is too large as well
            raise NotTiledError(cause)
        text = decode(self._counted(data)).lstrip()
        if not text:
            raise NotTiledError(_("the file is empty"))
        if text[0] not in "<{":
            raise NotTiledError(_("it is neither XML nor JSON"))
        # Counted in the text, since the parsers would have built them all before they could be counted.
        is_xml = text[0] == "<"
        self._parts += text.count("<") - text.count("</") if is_xml else text.count("{") + text.count("[")
        self._values += text.count("=" if is_xml else ":")
        if self._parts > MAX_PARTS or self._values > MAX_VALUES:
            message = _("it has more than {parts} parts or {values} settings")
            raise UnreadableError(message.format(parts=MAX_PARTS, values=MAX_VALUES))
        return _parse_xml(text) if is_xml else _parse_json(text)


def _too_deep() -> UnreadableError:
    return UnreadableError(_("its parts are nested more than {most} deep").format(most=MAX_DEPTH))


def _damaged(line: int) -> NotTiledError:
    return NotTiledError(_("it is damaged or cut short at line {line}").format(line=line))


def _refuse_declaration(*_details: object) -> NoReturn:
    raise UnreadableError(_("it defines XML entities, which Tiled never writes"))


def _parse_xml(text: str) -> Element:
    # Bare expat expands no namespace; like entities and default attributes, those can multiply a small file.
    builder, parser = TreeBuilder(), expat.ParserCreate()
    parser.EntityDeclHandler = parser.AttlistDeclHandler = _refuse_declaration
    parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
    parser.CharacterDataHandler, parser.buffer_text = builder.data, True
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        raise _damaged(error.lineno) from error
    level = [root := builder.close()]
    for _depth in range(MAX_DEPTH):
        level = [child for parent in level for child in parent]
    if level:
        raise _too_deep()
    return root


def _parse_json(text: str) -> Element:
    try:
        data = json.loads(text)
    except RecursionError:
        raise _too_deep() from None
    except ValueError as error:
        raise _damaged(getattr(error, "lineno", 1)) from error
    level = [data]
    for _depth in range(MAX_DEPTH):
        members = (parent.values() if type(parent) is dict else parent for parent in level)
        level = [child for children in members for child in children if type(child) in (dict, list)]
    if level:
        raise _too_deep()
    return from_json(data)


def describe(root: Element) -> str:
    """What a file is instead of what was wanted."""
    known = {
        "map": _("it is a map"),
        "tileset": _("it is a tileset"),
        "template": _("it is an object template"),
    }
    return known.get(root.tag) or f"<{shown(root.tag)}>"
