"""The paths of a generated island. They are only ground to look at, and follow the layout's symmetry."""

from collections.abc import Callable, Iterable, Sequence

from game.island.board import Island
from game.island.symmetry import Symmetry, images
from game.luck import Luck

_SHARE = (0.22, 0.56)  # of the island; with less or more, paths are specks, or the grass is
_SHORTEST = 5  # squares in one piece of path
_TRIES = 40

Style = Callable[[Luck, Island], Iterable[int]]


def paths(luck: Luck, island: Island, group: Sequence[Symmetry]) -> frozenset[int]:
    """The first drawing that covers enough and is not in scraps. Obstacles stand on grass."""
    obstacles, drawn = set(island.marked("bush", "totem")), frozenset[int]()
    for _try in range(_TRIES):
        drawn = images(luck.pick(_STYLES)(luck, island), group) - obstacles
        grass = set(island.grid.squares) - drawn
        fits = _SHARE[0] <= len(drawn) / len(island.grid.squares) <= _SHARE[1]
        if fits and all(len(island.walks([square], avoiding=grass)) >= _SHORTEST for square in drawn):
            break
    return drawn


def _from_middle(island: Island, square: int) -> tuple[int, int]:
    """The columns and rows between a square and the middle ones."""
    x, y = island.grid.xy(square)
    return abs(2 * x + 1 - island.grid.width) // 2, abs(2 * y + 1 - island.grid.height) // 2


def _road(luck: Luck, island: Island, start: int, goals: Iterable[int]) -> list[int]:
    """A shortest walk that keeps straight on while it can."""
    steps, road = island.walks(goals), [start]
    while steps[here := road[-1]]:
        nearer = [to for to in island.exits[here] if steps[to] < steps[here]]
        ahead = 2 * here - road[-2] if len(road) > 1 else None
        road.append(ahead if ahead is not None and ahead in nearer else luck.pick(nearer))
    return road


def _middle(island: Island) -> list[int]:
    floor = island.walks(island.starts(4))
    nearest = min(sum(_from_middle(island, square)) for square in floor)
    return sorted(square for square in floor if sum(_from_middle(island, square)) == nearest)


def _crossroads(luck: Luck, island: Island) -> list[int]:
    """From the starts, or the shops, to a square in the middle."""
    ends = luck.pick((island.starts(4), island.marked("demon")))
    return [*_middle(island), *_road(luck, island, luck.pick(ends), _middle(island))]


def _round_trip(luck: Luck, island: Island) -> list[int]:
    """From each start, or each shop, to the next."""
    ends = island.grid.clockwise(luck.pick((island.starts(4), island.marked("demon"))))
    return [*_road(luck, island, ends[0], [ends[1]]), *_road(luck, island, ends[1], [ends[2]])]


def _plaza(luck: Luck, island: Island) -> list[int]:
    """A diamond in the middle, with or without the corners."""
    size, corners = luck.pick((1, 2, 2)), luck.pick((5, 7))
    return [square for square in island.grid.squares if not size < sum(_from_middle(island, square)) < corners]


def _shore(luck: Luck, island: Island) -> list[int]:
    """Round a green middle."""
    size = luck.pick((3, 4))
    return [square for square in island.grid.squares if sum(_from_middle(island, square)) >= size]


def _ring_road(luck: Luck, island: Island) -> list[int]:
    """With a lane from each start."""
    size, floor = luck.pick((1, 2)), island.walks(island.starts(4))
    ring = [square for square in sorted(floor) if max(_from_middle(island, square)) == size]
    return [*ring, *_road(luck, island, luck.pick(island.starts(4)), ring)] if ring else []


_STYLES: tuple[Style, ...] = (
    _crossroads,
    _crossroads,
    _crossroads,
    _round_trip,
    _round_trip,
    _ring_road,
    _plaza,
    _shore,
)
