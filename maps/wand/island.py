"""The wand on an island. It takes away only what is in the way or too many, and grows the island only if it must."""

from game.island.board import Mark
from game.island.map_checks import Requirements, requirements, stays_whole
from game.island.pieces import PETS
from game.island.setup import SEAT_COUNTS, Rules
from game.island.symmetry import symmetries
from maps.editing.drafts import OBSTACLES, STARTS, IslandDraft
from maps.wand.bridges import bridges
from maps.wand.starts import with_starts

_ROOMY = 3  # steps from other cages and starts; more is no better


def mend_island(draft: IslandDraft, rules: Rules, seats: int) -> IslandDraft:
    while (mended := _mended(draft, requirements(rules), seats)) is None:
        wider = draft.grid.width < draft.grid.height
        draft = draft.resized(0, 0, int(wider), int(not wider))
    return mended


def _mended(draft: IslandDraft, needs: Requirements, seats: int) -> IslandDraft | None:
    """None if there is no room."""
    for square in draft.board.clashes:
        draft = draft.take(square, *(draft.marks[square] & OBSTACLES))
        if not draft.marks[square].isdisjoint(STARTS.values()):
            draft = draft.take(square, "cage")
    for count in SEAT_COUNTS:  # flags for another number of players must be right too, or the file is refused
        if count == seats or draft.board.starts(count) or (needs.homes and count == max(SEAT_COUNTS)):
            if (started := with_starts(draft, count)) is None:
                return None
            draft = started
    if needs.cages:
        draft = _without_spare_cages(draft)
    draft = _joined(draft, needs.cages_block)
    if needs.cages:
        if (caged := _with_cages(draft, needs.cages_block)) is None:
            return None
        draft = caged
    if needs.shop and not draft.board.marked("demon"):
        draft = _in_the_middle(draft, "demon", seats)
    if needs.coins and not draft.board.kamas(seats):
        draft = _in_the_middle(draft, "kama-always", seats)
    return draft


def _joined(draft: IslandDraft, cages_block: bool) -> IslandDraft:
    """Opens a way to every part, and to every cage that is walled in."""
    grid, cages = draft.grid, draft.board.marked("cage") if cages_block else ()
    costs = dict.fromkeys(cages, 2) | dict.fromkeys(draft.board.marked(*OBSTACLES), 1)  # moving a cage is two changes
    floor = set(grid.squares) - set(costs)
    opened = {square for square, _beside in bridges(grid, floor, costs)}
    for cage in cages:
        if floor.isdisjoint(grid.neighbours[cage]) and opened.isdisjoint(grid.neighbours[cage]):
            opened.update(square for square, _beside in bridges(grid, floor | opened | {cage}, costs))
    for square in opened:
        draft = draft.take(square, "cage", *OBSTACLES)
    return draft


def _without_spare_cages(draft: IslandDraft) -> IslandDraft:
    """Those with fewest free sides go first."""
    cages, exits = set(draft.board.marked("cage")), draft.board.exits
    free_sides = {cage: len(set(exits[cage]) - cages) for cage in sorted(cages)}
    while len(free_sides) > len(PETS):
        del free_sides[spare := min(free_sides, key=free_sides.__getitem__)]
        for beside in free_sides.keys() & exits[spare]:
            free_sides[beside] += 1
        draft = draft.take(spare, "cage")
    return draft


def _with_cages(draft: IslandDraft, block: bool) -> IslandDraft | None:
    cages, tried = list(draft.board.marked("cage")), set(draft.board.marked(*STARTS.values()))
    while len(cages) < len(PETS):
        for square in _cage_squares(draft, cages, tried):
            tried.add(square)
            # In place of an obstacle it closes no way, and needs only to be reached.
            if draft.things[square]:
                fits = bool(set(draft.board.exits[square]) - set(cages))
            else:
                fits = not block or stays_whole(draft.board, {*cages, square})
            if fits:
                draft = draft.put(square, "cage")
                cages.append(square)
                break
        else:
            return None
    return draft


def _cage_squares(draft: IslandDraft, cages: list[int], tried: set[int]) -> list[int]:
    """Best first: empty, opposite a cage, clear of cages and starts, and near the middle."""
    island, grid = draft.board, draft.grid
    opposite, caged, gaps = symmetries(grid)["half-turn"], set(cages), dict[int, int]()
    for steps in range(_ROOMY - 1, -1, -1):
        gaps |= {it: steps for other in (*cages, *island.marked(*STARTS.values())) for it in grid.within(other, steps)}

    def order(square: int) -> tuple[int, ...]:
        marks, across = draft.marks[square], opposite[square]
        gap = min(gaps.get(square, _ROOMY), grid.distance(square, across) or _ROOMY)
        return bool(draft.things[square]), bool(marks), across not in caged, -gap, grid.distance(square, across)

    return sorted((it for it in grid.squares if it not in caged and it not in tried), key=order)


def _in_the_middle(draft: IslandDraft, mark: Mark, seats: int) -> IslandDraft:
    """On an empty square that is as far from one start as from another, and as near as that allows."""
    walks = [draft.board.walks([start]) for start in draft.board.starts(seats)]

    def order(square: int) -> tuple[int, ...]:
        steps, across = [walk[square] for walk in walks], symmetries(draft.grid)["half-turn"][square]
        return len(draft.marks[square]), max(steps) - min(steps), max(steps), draft.grid.distance(square, across)

    return draft.put(min(walks[0], key=order), mark)
