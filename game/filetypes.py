"""What a file is, by its contents, so that the readers of maps and of saves can name one that is not theirs."""

import re
from collections.abc import Mapping

from game.language import _

HEAD = 1024  # bytes, which is all that `of_bytes` looks at
ARCHIVES = (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz")

_SAVES_OWN = ("seats", "position", "events", "draws")


def of_bytes(data: bytes) -> str | None:
    """None for anything that may be a map or a save."""
    signatures = {
        rb"%PDF|\xd0\xcf\x11\xe0|\{\\rtf|PK\x03\x04.{26}(mimetype|\[Content_Types]|_rels/)": _("it is a document"),
        rb"PK(\x03\x04|\x05\x06)": _("it is a zip file: unpack it first"),
        rb"7z\xbc\xaf|Rar!|\x1f\x8b|\xfd7zXZ|BZh\d|\x28\xb5\x2f\xfd|.{257}ustar": _(
            "it is an archive: unpack it first"
        ),
        rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|BM....\0\0\0\0|II\*\0|MM\0\*|....ftyp(hei|avif)"
        rb"|\s*(<[?!][^>]*>\s*)*<svg": _("it is a picture"),
        rb"(?i:\s*<(!doctype )?html)": _("it is a web page: download the file itself"),
        rb"L\0\0\0\x01\x14\x02\0|book\0\0\0\0mark|\[InternetShortcut]": _("it is a shortcut: use the file itself"),
        rb"\0\x05\x16\x07|\0\0\0\x01Bud1": _("it is a Mac's note about another file"),
        rb"return \{\s+version =|\(function\(name,data\)|((-?\d+,)+-?\d+\r?\n){2}": _(
            "it is an export from Tiled: use Save As there"
        ),
    }
    return next((cause for start, cause in signatures.items() if re.match(start, data[:HEAD], re.DOTALL)), None)


def is_saved_game(data: Mapping[str, object]) -> bool:
    """True even for a save that has lost some of its keys."""
    return "version" in data and any(key in data for key in _SAVES_OWN)


def of_json(data: Mapping[str, object]) -> str | None:
    """What a JSON file is, if it is another of Tiled's or the game's. None for a save, a map and anything unknown."""

    def has(*keys: str) -> bool:
        return any(key in data for key in keys)

    if is_saved_game(data):
        return None
    if data.get("type") == "world" or isinstance(data.get("maps"), list):
        return _("it is a Tiled world, which only lists maps")
    if has("automappingRulesFile", "extensionsPath", "propertyTypes", "openFiles", "recentFiles", "fileStates"):
        return _("it is a Tiled project or session, which only lists files")
    if has("bot_speed", "full_screen", "music_volume", "text_size"):
        return _("it is the game's settings")
    if has("version") and (
        has("picture", "finished", "fur", "numerals") or data.keys() == {"version", "seed", "setup"}
    ):
        return _("it is part of a profile")
    return None
