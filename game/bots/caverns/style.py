"""What tells one level of bot from another, and the bad habits with which the balance table is measured."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Style:
    slips: int = 0  # in how many small decisions of a hundred it picks anything
    prepares: bool = True  # for the boss, in its last turns
    pushes: bool = True
    shops: bool = True
    asks_help: Literal["wisely", "never", "always"] = "wisely"
    hunts: bool = True  # takes on wandering monsters


NORMAL = Style()
EASY = Style(slips=30, prepares=False)
