"""Reading single numbers, names and properties from a Tiled file, without trusting any of them."""

import math
import unicodedata
from xml.etree.ElementTree import Element

from game.language import _

_LARGEST = 2**32  # a tile's number with its flips; no place or size comes near it
_LONGEST = 64  # letters; a tileset's numbers are read again for each of its tiles


class UnreadableError(Exception):
    """Why a file cannot be read, in a parent's words. Whoever knows the file turns it into a MapError."""


class NotTiledError(UnreadableError):
    """Holds only the cause, since the reader knows what kind of file it wanted."""


def shown(text: str, most: int = 60) -> str:
    """Text from a file, made safe to print and short enough to draw. Accents that macOS stores apart are joined."""
    text = unicodedata.normalize("NFC", text[: 4 * most])
    safe = "".join(letter if letter.isprintable() else "?" for letter in text[:most])
    return safe + "…" * (len(text) > most)


def number(element: Element, key: str, default: float = 0) -> float:
    text = element.get(key)
    try:
        value = default if text is None else float(text) if len(text) <= _LONGEST else math.nan
    except ValueError:
        raise _wrong(element, key) from None
    if not abs(value) < _LARGEST:  # so too for NaN
        raise _wrong(element, key)
    return value


def whole(element: Element, key: str, default: int = 0) -> int:
    value = number(element, key, default)
    if value != int(value):
        raise _wrong(element, key)
    return int(value)


def _wrong(element: Element, key: str) -> UnreadableError:
    message = _("it is damaged: the {key} of its {part} cannot be “{value}”")
    return UnreadableError(message.format(key=key, part=element.tag, value=shown(element.get(key, ""))))


def is_on(element: Element, key: str, default: bool) -> bool:
    text = element.get(key)
    return default if text is None else text.strip().lower() not in ("0", "false")


def properties(element: Element) -> dict[str, str]:
    """Custom properties, whatever their letter case, and the class: Tiled 1.9 alone does not call that `type`."""
    found = {"class": name} if (name := element.get("class") or element.get("type")) else {}
    for entry in element.iterfind("properties/property"):
        if entry.get("type") not in ("class", "list"):
            found[entry.get("name", "").strip().lower()] = entry.get("value", entry.text or "")
    return {key: shown(value.strip().lower()) for key, value in found.items()}
