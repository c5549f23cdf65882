"""The tips, from tips.toml."""

from dataclasses import dataclass
from functools import cache

from game.serialization import from_plain
from maps import read_table


@dataclass(frozen=True)
class Tip:
    pictures: tuple[str, ...]
    text: str


@cache
def tips() -> dict[str, Tip]:
    return {rule: from_plain(Tip, tip) for rule, tip in read_table("help/tips").items()}
