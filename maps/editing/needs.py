"""What keeps a draft from being played. The checks are those that the game makes of a file."""

from dataclasses import replace

from game.island import map_checks
from game.problem import Problem
from maps.caverns.mats import layout_problems
from maps.editing.drafts import IslandDraft, MatDraft
from maps.island.adventures import chapters


def island_needs(draft: IslandDraft, seats: int) -> dict[int, list[Problem]]:
    """For each adventure. With no problem, the file is listed as sound and serves it for so many players."""
    island = draft.board
    common = map_checks.start_problems(island, seats) + map_checks.mistakes(island)
    return {
        number: list(dict.fromkeys(common + map_checks.lacks(island, chapter.rules, seats)))
        for number, chapter in chapters().items()
    }


def mat_needs(draft: MatDraft) -> list[Problem]:
    """Their squares are the draft's, while their words name those of the painted area."""
    return [
        replace(problem, squares=tuple(draft.places[square] for square in problem.squares))
        for problem in layout_problems(draft.board)
    ]
