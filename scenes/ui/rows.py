"""Pictures and words side by side, and how such a row is read aloud."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from game.language import _
from maps.names import term

_NUMBER = re.compile(r"[+−×]?\d[\d/…]*\s?%?")


@dataclass(frozen=True)
class Icon:
    name: str
    grey: bool = False


Row = Sequence[Icon | str]


def _counted() -> dict[str, str]:
    """The pictures that stand before a number, for its unit."""
    return {
        "mp": _("Steps"), "speed": _("Steps"), "ap": _("Action points"), "heart": _("Hearts"), "lock": _("Lock"),
        "kama": term("kamas"), "glory": term("glory"), "dx": _("Quick"), "st": _("Strong"), "mg": _("Magic"),
        "stress": _("Stress"), "fish": _("Fish"), "xp": _("Experience"), "candle": _("Candles"),
        "token": _("Boss tokens"), "loot": _("Loot"), "die": _("Dice"),
    }  # fmt: skip


def spoken(row: Row) -> str:
    parts = []
    for before, item in zip((None, *row), row, strict=False):
        if isinstance(item, str):
            unit = _counted().get(before.name) if isinstance(before, Icon) and _NUMBER.fullmatch(item) else None
            parts.append(f"{unit} {item}," if unit else item)
    return " ".join(parts).strip(", ")
