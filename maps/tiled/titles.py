"""A map's name. It is the file's own, unless no file can be called that: then the map carries it as a property."""

import re
import unicodedata
from pathlib import Path
from xml.etree.ElementTree import Element

from maps.tiled.values import shown

TITLE = "title"

_LONGEST_STEM = 50  # letters of up to 4 bytes, well within every system's 255
_FORBIDDEN = re.compile(r'[<>:"/\\|?*.]')  # dots too: they hide a file, or pass for a suffix
_DEVICES = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³])", re.IGNORECASE)


def stem_for(name: str) -> str:
    """The nearest that Windows, macOS and Linux all allow."""
    stem = _FORBIDDEN.sub("_", shown(name, 255))[:_LONGEST_STEM].strip()
    return stem + "_" if not stem or _DEVICES.fullmatch(stem) else stem


def name_of(path: Path, root: Element | None = None) -> str:
    """A title counts only while the file is named after it, so that Save As and renaming the file still name a map."""
    entry = None if root is None else root.find(f"properties/property[@name='{TITLE}']")
    title = "" if entry is None else entry.get("value", "")
    numbered = re.escape(stem_for(title)) + r"( \d+| \(\d+\))*"
    return shown(title if title and re.fullmatch(numbered, unicodedata.normalize("NFC", path.stem)) else path.stem, 255)
