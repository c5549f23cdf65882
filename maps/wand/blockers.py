"""Cages and beds, which stand in the way: the right number of them, with every square still in reach."""

from typing import NamedTuple

from game.island.board import Island, Mark, can_share
from game.island.symmetry import symmetries
from maps.editing.drafts import OBSTACLES, STARTS, IslandDraft
from maps.wand.bridges import bottlenecks, bridges


class Blockers(NamedTuple):
    mark: Mark
    needed: int
    gap: int  # the steps that are wished for, from each other and from the starts
    blocks: bool
    pits: bool = False  # whether those block too


def joined(draft: IslandDraft, blocker: Mark | None = None, pits: bool = False) -> IslandDraft:
    """Opens a way to every part, and to every blocker that is walled in."""
    walls: list[Mark] = [*OBSTACLES, "pit"] if pits else [*OBSTACLES]
    grid, blocked = draft.grid, draft.board.marked(blocker) if blocker else ()
    costs = dict.fromkeys(blocked, 2) | dict.fromkeys(draft.board.marked(*walls), 1)  # moving one is two changes
    floor = set(grid.squares) - set(costs)
    opened = {square for square, _beside in bridges(grid, floor, costs)}
    for it in blocked:
        if floor.isdisjoint(grid.neighbours[it]) and opened.isdisjoint(grid.neighbours[it]):
            opened.update(square for square, _beside in bridges(grid, floor | opened | {it}, costs))
    for square in opened:
        draft = draft.take(square, *walls, *[blocker] if blocker else ())
    return draft


def without_spares(draft: IslandDraft, kind: Blockers) -> IslandDraft:
    """Those with fewest free sides go first."""
    placed, exits = set(draft.board.marked(kind.mark)), draft.board.exits
    free_sides = {it: len(set(exits[it]) - placed) for it in sorted(placed)}
    while len(free_sides) > kind.needed:
        del free_sides[spare := min(free_sides, key=free_sides.__getitem__)]
        for beside in free_sides.keys() & exits[spare]:
            free_sides[beside] += 1
        draft = draft.take(spare, kind.mark)
    return draft


def with_enough(draft: IslandDraft, kind: Blockers) -> IslandDraft | None:
    """None if there is no room."""
    island, placed = draft.board, set(draft.board.marked(kind.mark))
    pits = set(island.marked("pit") * kind.pits)
    kept = island.marked(*STARTS.values()) + island.marked("landing") * (not can_share(kind.mark, "landing"))
    while len(placed) < kind.needed:
        closed = placed | pits if kind.blocks else set()
        needed = _needed_squares(island, placed, closed) if kind.blocks else set()
        choices = (it for it in _best_squares(draft, kind, {*placed, *kept}) if it not in needed)
        if (square := next((it for it in choices if set(island.exits[it]) - closed), None)) is None:
            return None
        opens, draft = draft.things[square], draft.put(square, kind.mark)
        island = draft.board if opens else island
        placed.add(square)
    return draft


def _needed_squares(island: Island, placed: set[int], closed: set[int]) -> set[int]:
    """Those on which one more would close a way, or wall another in."""
    last_sides = {min(sides) for it in placed if len(sides := set(island.exits[it]) - closed) == 1}
    return last_sides | bottlenecks(island.exits, island.marked(*STARTS.values())[0], closed)


def _best_squares(draft: IslandDraft, kind: Blockers, taken: set[int]) -> list[int]:
    """Best first: empty, opposite another, clear of what is taken, and near the middle."""
    grid, opposite, gaps = draft.grid, symmetries(draft.grid)["half-turn"], dict[int, int]()
    for steps in range(kind.gap - 1, -1, -1):
        gaps |= {it: steps for other in taken for it in grid.within(other, steps)}

    def order(square: int) -> tuple[int, ...]:
        across = grid.distance(square, opposite[square])
        gap = min(gaps.get(square, kind.gap), across or kind.gap)
        held = not draft.has_room(square, kind.mark), bool(draft.marks[square])
        return *held, kind.mark not in draft.marks[opposite[square]], -gap, across

    return sorted((it for it in grid.squares if it not in taken), key=order)
