"""Joining the separate parts of a board, and keeping them joined."""

from collections.abc import Collection, Mapping, Sequence
from heapq import heappop, heappush

from game.grid import Grid


def bridges(grid: Grid, parts: Collection[int], costs: Mapping[int, int]) -> list[tuple[int, int]]:
    """The squares to open so that all of `parts` are joined, each with the neighbour from which it is reached.

    `costs` is for opening each other square. The cheapest part to reach is joined first, as in Prim's algorithm: the
    best for two parts, and near it for more, where the best is a Steiner tree.
    """
    if not parts:
        return []
    first = min(parts)
    spent, came_from, queue, opened = {first: 0}, {first: first}, [(0, first)], []
    while queue:
        cost, here = heappop(queue)
        if cost > spent[here]:
            continue
        if cost and here in parts:
            way = []
            while spent[here]:
                spent[here] = 0
                heappush(queue, (0, here))
                way.append((here, here := came_from[here]))
            opened += [step for step in reversed(way) if step[0] not in parts]
            continue
        for to in grid.neighbours[here]:
            further = cost + (0 if to in parts else costs[to])
            if further < spent.get(to, further + 1):
                spent[to], came_from[to] = further, here
                heappush(queue, (further, to))
    return opened


def bottlenecks(exits: Sequence[Sequence[int]], origin: int, closed: Collection[int]) -> set[int]:
    """The origin, and the squares without which another could not be reached from it (Tarjan's articulation points)."""
    depth, highest = {origin: 0}, {origin: 0}  # the least depth that a square, or any found through it, is beside
    found, way = {origin}, [(origin, iter(exits[origin]))]
    while way:
        here, untried = way[-1]
        if (to := next(untried, None)) is None:
            way.pop()
            before = way[-1][0] if way else origin
            highest[before] = min(highest[before], highest[here])
            if highest[here] >= depth[before]:
                found.add(before)
        elif to in depth:
            highest[here] = min(highest[here], depth[to])
        elif to not in closed:
            depth[to] = highest[to] = len(way)
            way.append((to, iter(exits[to])))
    return found
