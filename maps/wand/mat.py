"""The wand on a mat: two squares or more, all joined, with the start in the garden."""

from maps.editing.drafts import MatDraft
from maps.wand.bridges import bridges


def mend_mat(draft: MatDraft) -> MatDraft:
    grid = draft.grid
    if not draft.squares:
        draft = draft.put(grid.square(grid.width // 2, grid.height // 2), "surface")
    new = bridges(grid, set(draft.squares), dict.fromkeys(grid.squares, 1))
    if len(draft.squares) == 1:
        new = [(grid.neighbours[draft.squares[0]][-1], draft.squares[0])]
    for square, beside in new:
        draft = draft.put(square, draft.terrain[beside] or "surface", draft.zones[beside])
    return draft.started(_best_start(draft) if draft.start is None else draft.start)


def _best_start(draft: MatDraft) -> int:
    """In the garden if there is one, in the gentlest zone, at the top and in the middle."""
    columns = draft.area[0]

    def order(square: int) -> tuple[int, ...]:
        x, y = draft.grid.xy(square)
        return draft.terrain[square] != "surface", draft.zones[square], y, abs(2 * x - columns[0] - columns[-1])

    return min(draft.squares, key=order)
