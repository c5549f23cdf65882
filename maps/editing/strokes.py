"""What each of the editor's stamps does to a draft, from the press to the release."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, cast

from game.island.board import Mark
from game.island.map_checks import START_GAP, start_problems
from game.island.masters.arena import BEDS
from game.island.pieces import PETS
from game.island.setup import Rules
from maps.editing.drafts import COINS, STARTS, Draft, IslandDraft, MatDraft
from maps.tiled import MAX_SIDE
from maps.tiled.strays import Cell

Stamp = Literal[
    "land", "path", "bush", "totem", "coin", "cage", "shop", "start", "eraser", "pit", "moon", "bed", "landing",
    "garden", "cave", "zone-1", "zone-2", "zone-3",
]  # fmt: skip
Tray = Literal["island", "rumble", "raid", "mat"]  # the stamps that are laid out; "island" is for the box's adventures
Limit = Literal["largest", "smallest"]
Margins = tuple[int, int, int, int]  # left, top, right, bottom

STAMPS: dict[Tray, tuple[Stamp, ...]] = {
    "island": ("land", "path", "bush", "totem", "coin", "cage", "shop", "start", "eraser"),
    "rumble": ("land", "path", "bush", "totem", "pit", "moon", "start", "eraser"),
    "raid": ("land", "path", "bush", "totem", "pit", "landing", "bed", "start", "eraser"),
    "mat": ("garden", "cave", "zone-1", "zone-2", "zone-3", "start", "eraser"),
}
MARKS: dict[Stamp, Mark] = {"bush": "bush", "totem": "totem", "coin": "kama-always", "cage": "cage", "shop": "demon"}
MARKS |= {"pit": "pit", "moon": "moon", "bed": "bed", "landing": "landing"}
MIN_SIDE = 4

_LOOSE: frozenset[Mark] = frozenset((*COINS, "cage"))
_MOST: dict[Stamp, int] = {"cage": len(PETS), "bed": BEDS}


@dataclass(frozen=True)
class Brush:
    stamp: Stamp
    mirror: bool = False
    seats: int = 2  # whose starts it stamps and erases
    tray: Tray = "island"


def tray_for(rules: Rules) -> Tray:
    return cast(Tray, rules.goal) if rules.is_ours else "island"


def unseen_marks(tray: Tray) -> frozenset[Mark]:
    """Those that only other adventures use. The editor hides them, and its eraser spares them."""
    unseen = frozenset(mark for stamp, mark in MARKS.items() if stamp not in STAMPS[tray])
    return unseen if "coin" in STAMPS[tray] else unseen | COINS


def reflections(draft: Draft, brush: Brush, cell: Cell) -> list[Cell]:
    """The cell and its images. An island has two mirrors; a mat has one, since its garden is above its caves."""
    x, y = cell = _on_the_coast(draft, cell) if brush.stamp == "landing" else cell
    if not brush.mirror:
        return [cell]
    if isinstance(draft, MatDraft):
        columns = draft.area[0]
        images = [] if brush.stamp == "start" else [(columns[0] + columns[-1] - x, y)]
    else:
        far_x, far_y = draft.grid.width - 1 - x, draft.grid.height - 1 - y
        images = [(far_x, far_y), (far_x, y), (x, far_y)]
        if brush.stamp == "start":
            images = {2: images[:1], 4: images}.get(brush.seats, [])
    return list(dict.fromkeys([cell, *images]))


def _on_the_coast(draft: Draft, cell: Cell) -> Cell:
    x, y = cell
    edges = (0, y), (draft.grid.width - 1, y), (x, 0), (x, draft.grid.height - 1)
    return min(edges, key=lambda edge: abs(edge[0] - x) + abs(edge[1] - y))


class Stroke:
    """Its cells are counted from the top left of the draft that it began on, and may lie outside that."""

    def __init__(self, draft: Draft, brush: Brush) -> None:
        self.before = self.draft = draft
        self.brush = brush
        self.shift = (0, 0)  # how many columns and rows the island has gained on the left and at the top
        self.limit: Limit | None = None  # that it has run into
        self._last: Cell | None = None

    def reach(self, cell: Cell) -> None:
        """A quick drag skips squares, so those on the way are stamped too."""
        if cell == self._last:
            return
        carries = self.brush.stamp == "start"  # dragging moves the one start
        for step in [cell] if carries or self._last is None else _line(self._last, cell):
            if isinstance(self.draft, MatDraft):
                self.draft = self._on_mat(cast(MatDraft, self.before) if carries else self.draft, step)
            else:
                self.draft = self._on_island(cast(IslandDraft, self.before) if carries else self.draft, step)
        self._last = cell

    def resize(self, margins: Margins) -> None:
        if isinstance(self.draft, IslandDraft):
            self.draft = self._resized(self.draft, margins)

    def _resized(self, draft: IslandDraft, margins: Margins) -> IslandDraft:
        left, top, right, bottom = margins
        if self.brush.mirror:
            left = right = left or right
            top = bottom = top or bottom
        for side, more in ((draft.grid.width, left + right), (draft.grid.height, top + bottom)):
            if (more > 0 and side + more > MAX_SIDE) or (more < 0 and side + more < MIN_SIDE):
                self.limit = "largest" if more > 0 else "smallest"
                return draft
        self.shift = self.shift[0] + left, self.shift[1] + top
        resized = draft.resized(left, top, right, bottom).with_landings_on_the_coast()
        return _with_other_starts(draft, resized, self.brush.seats, (left, top))

    def _on_island(self, draft: IslandDraft, cell: Cell) -> IslandDraft:
        (x, y), grid, brush = (cell[0] + self.shift[0], cell[1] + self.shift[1]), draft.grid, self.brush
        beyond = max(0, -x), max(0, -y), max(0, x + 1 - grid.width), max(0, y + 1 - grid.height)
        if any(beyond):
            return self._resized(draft, beyond) if brush.stamp == "land" else draft
        squares, stamped = [grid.square(*image) for image in reflections(draft, brush, (x, y))], draft
        for square in squares:
            stamped = _stamped(stamped, brush, square)
        if brush.stamp == "start":
            stamped = _at_most(stamped, STARTS[brush.seats], brush.seats, squares, START_GAP)
        elif brush.stamp in _MOST:
            stamped = _at_most(stamped, MARKS[brush.stamp], _MOST[brush.stamp], squares)
        on_a_start = any(not draft.marks[square].isdisjoint(STARTS.values()) for square in squares)
        return _with_other_starts(draft, stamped, brush.seats) if on_a_start else stamped

    def _on_mat(self, draft: MatDraft, cell: Cell) -> MatDraft:
        stamp = self.brush.stamp
        for x, y in reflections(self.before, self.brush, cell):
            if not (0 <= x < draft.grid.width and 0 <= y < draft.grid.height):
                if (x, y) == cell and stamp in ("garden", "cave"):
                    self.limit = "largest"
                continue
            square = draft.grid.square(x, y)
            if stamp == "start":
                draft = draft.started(square)
            elif stamp == "eraser" and draft.squares == (square,):  # a file with nothing in it is no mat
                self.limit = "smallest"
            elif stamp == "eraser":
                draft = draft.take(square)
            elif stamp == "garden":
                draft = draft.put(square, "surface")
            elif stamp == "cave":
                draft = draft.put(square, "cave") if square != draft.start else draft
            elif terrain := draft.terrain[square]:
                draft = draft.put(square, terrain, int(stamp.removeprefix("zone-")))
        return draft


def _line(start: Cell, end: Cell) -> Iterator[Cell]:
    """Edge to edge, without the start, so that what is painted is joined."""
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    while (x, y) != end:
        if y == end[1] or (x != end[0] and abs((x - start[0]) * down) <= abs((y - start[1]) * across)):
            x += 1 if across > 0 else -1
        else:
            y += 1 if down > 0 else -1
        yield x, y


def _stamped(draft: IslandDraft, brush: Brush, square: int) -> IslandDraft:
    match brush.stamp:
        case "land":
            return draft.paved(square, "main")
        case "path":
            return draft.paved(square, "path")
        case "start":
            return draft.put(square, STARTS[brush.seats])
        case "eraser":
            starts = {STARTS[seats] for seats in unseen_starts(draft, brush.seats)}
            erased = draft.marks[square] - starts - unseen_marks(brush.tray)
            return draft.take(square, *erased) if erased else draft
        case stamp if MARKS[stamp] in _LOOSE:  # a coin may lie under a cage, but a child who stamps one wants to see it
            return draft.take(square, *_LOOSE - {MARKS[stamp]}).put(square, MARKS[stamp])
        case stamp:
            return draft.put(square, MARKS[stamp])


def _at_most(draft: IslandDraft, mark: Mark, most: int, new: list[int], gap: int = 0) -> IslandDraft:
    """Older marks that are too near the new ones, or too many, are taken away: they seem to have moved."""
    distances = {old: min(draft.grid.distance(old, it) for it in new) for old in draft.board.marked(mark)}
    nearest_first = sorted(distances.keys() - new, key=lambda old: (distances[old], old))
    for n, old in enumerate(nearest_first):
        if distances[old] < gap or n < len(distances) - most:
            draft = draft.take(old, mark)
    return draft


def unseen_starts(draft: IslandDraft, seats: int) -> list[int]:
    """The other numbers of players whose starts are in order. The editor hides those, and keeps them in order."""
    return [other for other in STARTS if other != seats and not start_problems(draft.board, other)]


def _with_other_starts(before: IslandDraft, after: IslandDraft, seats: int, shift: Cell = (0, 0)) -> IslandDraft:
    """An unseen start that was built over moves aside. With no room for it the whole set goes: half is a mistake."""
    grid = after.grid
    for other in unseen_starts(before, seats):
        kept = list(after.board.starts(other))
        wanted = {(x + shift[0], y + shift[1]) for x, y in map(before.grid.xy, before.board.starts(other))}
        for x, y in sorted(wanted - set(map(grid.xy, kept))):
            near = grid.square(min(max(x, 0), grid.width - 1), min(max(y, 0), grid.height - 1))
            free = [
                (grid.distance(near, square), square)
                for square in grid.within(near, 2 * START_GAP)
                if after.has_room(square, STARTS[other])
                and all(grid.distance(square, start) >= START_GAP for start in kept)
            ]
            if not free:
                for start in kept:
                    after = after.take(start, STARTS[other])
                break
            kept.append(min(free)[1])
            after = after.put(kept[-1], STARTS[other])
    return after
