"""The wand on an island. It takes away only what is in the way or too many, and grows the island only if it must."""

from game.island.board import Island, Mark
from game.island.map_checks import Requirements, requirements
from game.island.pieces import PETS
from game.island.setup import SEAT_COUNTS, Rules
from game.island.symmetry import symmetries
from maps.editing.drafts import OBSTACLES, STARTS, IslandDraft
from maps.wand.bridges import bottlenecks, bridges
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
    island, cages = draft.board, set(draft.board.marked("cage"))
    while len(cages) < len(PETS):
        closed, needed = (cages, _needed_squares(island, cages)) if block else (set(), set())
        choices = (it for it in _cage_squares(draft, {*cages, *island.marked(*STARTS.values())}) if it not in needed)
        if (square := next((it for it in choices if set(island.exits[it]) - closed), None)) is None:
            return None
        opens, draft = draft.things[square], draft.put(square, "cage")
        island = draft.board if opens else island
        cages.add(square)
    return draft


def _needed_squares(island: Island, cages: set[int]) -> set[int]:
    """Those on which a cage would close a way, or wall another cage in."""
    last_sides = {min(sides) for cage in cages if len(sides := set(island.exits[cage]) - cages) == 1}
    return last_sides | bottlenecks(island.exits, island.marked(*STARTS.values())[0], cages)


def _cage_squares(draft: IslandDraft, taken: set[int]) -> list[int]:
    """Best first: empty, opposite a cage, clear of cages and starts, and near the middle."""
    grid, opposite, gaps = draft.grid, symmetries(draft.grid)["half-turn"], dict[int, int]()
    for steps in range(_ROOMY - 1, -1, -1):
        gaps |= {it: steps for other in taken for it in grid.within(other, steps)}

    def order(square: int) -> tuple[int, ...]:
        across = grid.distance(square, opposite[square])
        gap = min(gaps.get(square, _ROOMY), across or _ROOMY)
        held = bool(draft.things[square]), bool(draft.marks[square])
        return *held, "cage" not in draft.marks[opposite[square]], -gap, across

    return sorted((it for it in grid.squares if it not in taken), key=order)


def _in_the_middle(draft: IslandDraft, mark: Mark, seats: int) -> IslandDraft:
    """On an empty square that is as far from one start as from another, and as near as that allows."""
    walks = [draft.board.walks([start]) for start in draft.board.starts(seats)]

    def order(square: int) -> tuple[int, ...]:
        steps, across = [walk[square] for walk in walks], symmetries(draft.grid)["half-turn"][square]
        return len(draft.marks[square]), max(steps) - min(steps), max(steps), draft.grid.distance(square, across)

    return draft.put(min(walks[0], key=order), mark)
