"""JSON from a file that anybody may have written: bounded in size and nesting before it is parsed."""

import codecs
import errno
import json
import stat
from pathlib import Path
from typing import Any

from game.language import _
from game.serialization import read
from saves.errors import TooNewSaveError

MOST_LEVELS = 16
MOST_CONTAINERS = 400_000  # an empty list takes two bytes in a file and forty times that in memory
SMALL_FILE = 100_000  # bytes, for settings and profiles

_BRACKETS = bytes.maketrans(b"{}", b"[]")
_ALL_BUT_MARKS = bytes(set(range(256)) - set(b'[]{}"'))


def read_bytes(path: Path, most: int) -> bytes:
    """One byte more than `most` from a longer file, which `parse` then refuses."""
    if not stat.S_ISREG(path.stat().st_mode):  # opening a pipe would wait for ever
        raise OSError(errno.EINVAL, _("it is not a file"))
    with path.open("rb") as file:
        return file.read(most + 1)


def read_versioned(path: Path, newest: int, most: int = SMALL_FILE) -> dict[str, Any]:
    data = parse(read_bytes(path, most), most)
    if read(int, data.get("version"), "version") > newest:
        raise TooNewSaveError(_("it was saved by a newer version of the game"))
    return data


def parse(data: bytes, most: int) -> dict[str, Any]:
    """A JSON object in UTF-8 or UTF-16, with or without a BOM. Raises ValueError with the cause."""
    if len(data) > most:
        raise ValueError(_("it is larger than {size} kB").format(size=most // 1000))
    text = _as_text(data)
    _check_nesting(text)
    try:
        value = json.loads(text)
    except json.JSONDecodeError as error:
        message = _("line {line}, column {column}: {cause}")
        raise ValueError(message.format(line=error.lineno, column=error.colno, cause=error.msg)) from error
    except ValueError as error:  # Python's own message is meant for programmers
        raise ValueError(_("a number in it is too long")) from error
    except RecursionError as error:
        raise _too_deep() from error
    if not isinstance(value, dict):
        raise ValueError(_("it does not begin with {brace}").format(brace="{"))
    return value


def _as_text(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    else:
        encoding = "utf-16-be" if data[:1] == b"\0" else "utf-16-le" if data[1:2] == b"\0" else "utf-8-sig"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        raise ValueError(_("it is not text in UTF-8 or UTF-16")) from error


def _check_nesting(text: str) -> None:
    marks = text.encode().replace(b"\\\\", b"").replace(b'\\"', b"").translate(_BRACKETS, _ALL_BUT_MARKS)
    brackets = b"".join(marks.replace(b'""', b"").split(b'"', 2 * MOST_CONTAINERS)[::2])  # those outside strings
    if brackets.count(b"[") > MOST_CONTAINERS:
        raise ValueError(_("it holds more than {most} lists and objects").format(most=MOST_CONTAINERS))
    for _level in range(MOST_LEVELS):
        brackets = brackets.replace(b"[]", b"")
    if b"[]" in brackets:
        raise _too_deep()


def _too_deep() -> ValueError:
    return ValueError(_("it is nested more than {most} levels deep").format(most=MOST_LEVELS))
