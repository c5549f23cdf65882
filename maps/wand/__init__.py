"""The magic wand: the least that makes a draft playable, whatever state it is in."""

from typing import TypeVar

from game.island.setup import Rules
from maps.editing.drafts import IslandDraft, MatDraft
from maps.wand.island import mend_island
from maps.wand.mat import mend_mat

__all__ = ["mend", "mend_island", "mend_mat"]

D = TypeVar("D", IslandDraft, MatDraft)


def mend(draft: D, rules: Rules, seats: int) -> D:
    """An equal draft if nothing is missing. A mat is the same for any rules and seats."""
    return mend_island(draft, rules, seats) if isinstance(draft, IslandDraft) else mend_mat(draft)
