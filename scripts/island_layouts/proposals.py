"""Random parts of a layout that look designed and are balanced on paper. Only play tells whether they are even."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from game.island.board import Island, Mark
from game.island.map_checks import START_GAP
from game.island.symmetry import Symmetry, images, symmetries
from game.luck import Luck
from maps.generator.layouts import GRID

Group = Sequence[Symmetry]
Shape = tuple[tuple[int, int], ...]

GROUPS: tuple[Group, ...] = tuple(
    [symmetries(GRID)[name] for name in ("none", "half-turn", *more)]
    for more in (
        ("quarter-turn", "quarter-turn-back"),
        ("left-right", "top-bottom"),
        ("diagonal", "other-diagonal"),
        (),
    )
)
_DOT: Shape = ((0, 0),)
_PAIR: Shape = ((0, 0), (1, 0))
_SLANT: Shape = ((0, 0), (1, 1))
_ROW: Shape = ((0, 0), (1, 0), (2, 0))
_CORNER: Shape = ((0, 0), (1, 0), (0, 1))
_HEDGES = (_DOT, _DOT, _PAIR, _PAIR, _SLANT, _ROW, _CORNER, _CORNER)
_TRAILS = (_DOT, _PAIR, _PAIR, _SLANT, _ROW, _CORNER)
_OBSTACLES = (8, 12, 12, 12, 14, 16)
_TOTEMS = _SHOPS = 4
_COINS = (16, 20, 20)
_COIN_DRAWS = 5
_LEAST_WALK = {2: 6, 3: 7, 4: 6}  # between starts; any nearer, and the last to move is caught before moving
_TRIES = 30


def with_marks(island: Island, marks: dict[Mark, Iterable[int]]) -> Island:
    return replace(island, marks=island.marks | {mark: tuple(sorted(squares)) for mark, squares in marks.items()})


def obstacles(luck: Luck, group: Group) -> Island | None:
    """Hedges. None if they leave a dead end, or a square that alone joins two parts."""
    hedges = _scatter(luck, group, _HEDGES, luck.pick(_OBSTACLES), set(GRID.squares))
    island = with_marks(Island("", GRID, {}), {"bush": hedges})
    floor = set(GRID.squares) - hedges
    whole = (len(island.walks([min(floor - {it})], avoiding=[it])) == len(floor) - 1 for it in floor)
    return island if len(hedges) >= min(_OBSTACLES) and all(whole) else None


def starts(luck: Luck, island: Island, group: Group) -> dict[int, list[frozenset[int]]]:
    """For each number of players, sets of starts that are well apart: first those that are images of each other."""
    floor = sorted(set(GRID.squares) - set(island.marked("bush", "totem")))
    walks = {square: island.walks([square]) for square in floor}

    def lengths(squares: Iterable[int]) -> list[int]:
        return [walks[a][b] * (GRID.distance(a, b) >= START_GAP) for a, b in combinations(squares, 2)]

    pairs = luck.shuffled(dict.fromkeys(images([square], group[:2]) for square in floor))
    orbits = [it for it in dict.fromkeys(images(pair, group) for pair in pairs) if len(it) == 4]
    fours = [a | b for a, b in combinations(pairs, 2) if a | b not in orbits]
    far = {a: {b for b in floor if b > a and walks[a][b] >= _LEAST_WALK[3]} for a in floor}
    threes = [frozenset((a, b, c)) for a in floor for b in sorted(far[a]) for c in sorted(far[a] & far[b])]
    triangles = [it for it in threes if max(sides := lengths(it)) - min(sides) <= 1]
    widest_first = sorted(luck.shuffled(triangles), key=lambda it: -min(lengths(it)))
    found = {2: pairs, 3: widest_first, 4: orbits + luck.shuffled(fours)}
    return {seats: [it for it in found[seats] if min(lengths(it)) >= _LEAST_WALK[seats]] for seats in found}


def coins(luck: Luck, island: Island, group: Group) -> Island | None:
    """Short trails. They keep to the shore, since the first to move reaps the middle."""
    free, count = set(GRID.squares) - set(island.marked(*island.marks)), luck.pick(_COINS)
    drawn = [_scatter(luck, group, _TRAILS, count, free) for _draw in range(_COIN_DRAWS)]
    trails = max(drawn, key=lambda squares: sum(GRID.distance(it, group[1][it]) for it in squares))
    return with_marks(island, {"kama-always": trails}) if len(trails) >= min(_COINS) else None


def shops_and_totems(luck: Luck, island: Island, group: Group) -> list[Island]:
    """Ways of making some coins shops and some bushes totems. That changes nothing in the chase or the coin race."""
    trails, hedges = frozenset(island.marked("kama-always")), frozenset(island.marked("bush"))
    roomy = frozenset(it for it in trails if len(island.exits[it]) > 1)
    drawn = ((_some(luck, group, roomy, _SHOPS), _some(luck, group, hedges, _TOTEMS)) for _try in range(_TRIES))
    return [
        with_marks(island, {"kama-always": trails - shops, "demon": shops, "bush": hedges - totems, "totem": totems})
        for shops, totems in dict.fromkeys(drawn)
        if (len(shops), len(totems)) == (_SHOPS, _TOTEMS) and _are_apart(shops)
    ]


def _are_apart(squares: Iterable[int]) -> bool:
    return all(GRID.distance(a, b) >= START_GAP for a, b in combinations(squares, 2))


def coins_for_three(luck: Luck, island: Island) -> Iterator[Island]:
    """No square has a symmetry for three, so a few more coins go to whichever start is nearest to fewest."""
    walks = [island.walks([start]) for start in island.starts(3)]
    owners = {it: min(range(len(walks)), key=lambda start: walks[start][it]) for it in walks[0]}
    free = luck.shuffled(sorted(set(walks[0]) - set(island.marked(*island.marks))))
    added: list[int] = []
    for _coin in range(3):
        held = [owners[it] for it in (*island.kamas(3), *added)]
        added.append(min((it for it in free if it not in added), key=lambda it: held.count(owners[it])))
        if (len(held) + 1) % len(walks):
            yield with_marks(island, {"kama-three": added})


def _scatter(luck: Luck, group: Group, shapes: Sequence[Shape], count: int, free: set[int]) -> frozenset[int]:
    """Shapes and their images, each clear of those before it, on `count` squares or nearly."""
    found: frozenset[int] = frozenset()
    for _try in range(_TRIES):
        left, top, turn = luck.below(GRID.width), luck.below(GRID.height), luck.pick([*symmetries(GRID).values()])
        cells = [(left + x, top + y) for x, y in luck.pick(shapes)]
        if all(x < GRID.width and y < GRID.height for x, y in cells):
            new = images((turn[GRID.square(*cell)] for cell in cells), group)
            clear = not any(it in found or found.intersection(GRID.neighbours[it]) for it in new)
            if clear and new <= free and len(found | new) <= count:
                found |= new
    return found


def _some(luck: Luck, group: Group, squares: frozenset[int], count: int) -> frozenset[int]:
    found: frozenset[int] = frozenset()
    for square in luck.shuffled(sorted(squares)):
        if len(more := found | images([square], group)) <= count:
            found = more
    return found
