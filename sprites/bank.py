"""The baked sounds: their names, and where they lie."""

from pathlib import Path
from typing import Literal

from sprites import BAKED

SOUNDS = BAKED / "sound"
RATE = 44100

Tune = Literal["menu", "islands", "caverns", "boss"]
Effect = Literal[
    "click", "focus", "refusal", "undo", "hint", "sticker", "turn", "warning",
    "step", "place", "dice", "thud", "coin", "buy", "card", "shuffle", "tile", "door",
    "hit", "miss", "fireball", "lock", "knock-out", "catch", "cage", "peek", "free", "rumble",
    "mew", "sad-mew", "purr", "growl", "fish", "stress", "sparkle", "candle", "gloom", "bell", "boss",
    "begin", "success", "setback", "level-up", "cheer", "whoosh", "fanfare", "victory", "loss",
    "spell-dig", "spell-coin", "spell-heave", "spell-barrel", "spell-leap", "spell-shove", "spell-swap", "spell-borrow",
    "spell-grab", "spell-pea", "spell-coconut", "spell-charge", "spell-spin", "spell-hook", "spell-splash",
    "bump", "fall", "barrel-burst", "star", "moon", "raider-horn", "raider-land", "return",
]  # fmt: skip


def tune_file(tune: str, folder: Path = SOUNDS) -> Path:
    return folder / "tunes" / f"{tune}.ogg"


def effect_file(effect: str, variant: int, folder: Path = SOUNDS) -> Path:
    return folder / "effects" / f"{effect}.{variant}.ogg"


def effect_files(effect: str, folder: Path = SOUNDS) -> list[Path]:
    return sorted((folder / "effects").glob(f"{effect}.*.ogg"))
