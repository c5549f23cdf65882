"""What the editor shows about a draft: the adventures that it serves, and what the chosen one lacks."""

from dataclasses import dataclass

from game.island.board import Mark
from maps.editing.drafts import Draft, IslandDraft, MatDraft
from maps.editing.needs import island_needs, mat_needs
from maps.island.adventures import chapters
from maps.wand import mend_island, mend_mat


@dataclass(frozen=True)
class Survey:
    draft: Draft
    adventure: int
    seats: int
    served: frozenset[int]  # a playable mat serves whichever adventure was asked about
    mended: Draft  # by the wand
    flawed: frozenset[int]  # squares
    short: dict[Mark, tuple[int, int]]  # how many there are of a mark, and how many there should be

    @property
    def playable(self) -> bool:
        return self.adventure in self.served


def survey(draft: Draft, adventure: int, seats: int) -> Survey:
    """What is missing is whatever the wand would add, so the two cannot disagree."""
    mended: Draft
    if isinstance(draft, MatDraft):
        needs, mended = {adventure: mat_needs(draft)}, mend_mat(draft)
    else:
        needs, mended = island_needs(draft, seats), mend_island(draft, chapters()[adventure].rules, seats)
    problems = needs[adventure]
    short: dict[Mark, tuple[int, int]] = {}
    if isinstance(draft, IslandDraft) and isinstance(mended, IslandDraft):
        counts = {mark: (len(draft.board.marked(mark)), len(squares)) for mark, squares in mended.board.marks.items()}
        short = {mark: (have, need) for mark, (have, need) in counts.items() if have < need}
        too_few = [draft.board.marked(mark) for mark in short]  # nothing is wrong with those that are there
        problems = [problem for problem in problems if problem.squares not in too_few]
    served = frozenset(number for number in needs if not needs[number])
    flawed = frozenset(square for problem in problems for square in problem.squares)
    return Survey(draft, adventure, seats, served, mended, flawed, short)
