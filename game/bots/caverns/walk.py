"""Where to go in a turn, and what to do there. The plan is made afresh at every step."""

from collections.abc import Iterator

from game.bots.caverns import fight, market, worth
from game.bots.caverns.style import Style
from game.caverns import fights, moves, tiles, trade, triggers
from game.caverns.actions import CallShop, Explore, Nap, OpenTrade, PlaceDoor, Step, TakeOn
from game.caverns.dungeon import Dungeon, Fight
from game.core import Action

MOST_PUSH = 3
HUNTING_PUSH = 1
COMPANY = 1.4  # of exploring where another cat can help
DEPTH = 0.6  # for each point that the zone gives a monster
TIDINESS = 0.6  # for each unexplored neighbour: squares that are left behind cost a walk later
CAUTION = 2.5  # a wanderer can wait for better odds
STEP = 0.01  # between equals, the nearer
NEAR_ENOUGH = 5  # steps from the last square, for a person to be left the honour

Paths = dict[int, tuple[int, ...]]
Goal = tuple[float, tuple[int, ...], Action]  # its worth, the steps to it, and the action there


def move(style: Style, dungeon: Dungeon) -> Action:
    for partner in trade.partners(dungeon):
        if partner not in dungeon.offered and market.best_offer(dungeon, partner):
            return OpenTrade(partner)
    costs = worth.stress_costs(dungeon, dungeon.seat, style.prepares)
    push = min(MOST_PUSH, len(costs) - 1 - dungeon.cat.stress) if style.pushes else 0
    paths = moves.paths(dungeon, dungeon.cat.square, dungeon.steps + push)
    goals = [*_explorations(style, dungeon, paths, costs), *_hunts(style, dungeon, paths, costs)]
    best = max(goals, key=_worth, default=None)
    rest = _rest(style, dungeon, costs)
    if best is None or rest[0] > best[0]:
        # A turn that burns a candle can at least end nearer to the work.
        rest = rest[0], _approach(dungeon), rest[2]
        best = best if best and is_idle(dungeon, *rest[1:]) else rest
    return Step(best[1][0]) if best[1] else best[2]


def is_idle(dungeon: Dungeon, steps: tuple[int, ...], action: Action) -> bool:
    """A nap that would change nothing, beside a square that could be explored for free.

    The next turn would look the same as this one, so a bot that chose it once would choose it for ever.
    """
    if action != Nap() or steps or dungeon.cat.stress or not dungeon.steps or leaves_last_tile(dungeon):
        return False
    return any(dungeon.tiles[square] is None for square in moves.links(dungeon, dungeon.cat.square))


def door(dungeon: Dungeon) -> PlaceDoor:
    """Into the middle of what is still unexplored, far from here if that can be."""
    mat = dungeon.setup.mat
    unexplored = [square for square in mat.squares if dungeon.tiles[square] is None]
    here = mat.gaps[dungeon.cat.square]

    def appeal(square: int) -> tuple[int, int, int]:
        around = [other for other in unexplored if mat.gaps[square][other] <= 1]
        return sum(here[other] > 1 for other in around), len(around), -mat.zones[square]

    return PlaceDoor(max(tiles.door_squares(dungeon), key=appeal))


def _worth(goal: Goal) -> float:
    return goal[0]


def _walk(dungeon: Dungeon, steps: int, costs: tuple[float, ...]) -> float:
    now = dungeon.cat.stress
    return costs[now] - costs[now + max(0, steps - dungeon.steps)] - STEP * steps


def _explorations(style: Style, dungeon: Dungeon, paths: Paths, costs: tuple[float, ...]) -> Iterator[Goal]:
    if leaves_last_tile(dungeon):
        return
    setup, laid = dungeon.setup, dungeon.tiles
    others = [seat for seat in range(setup.seats) if seat != dungeon.seat and style.asks_help != "never"]
    friends = [(setup.mat.gaps[dungeon.cats[seat].square], fights.reach(dungeon, seat)) for seat in others]
    shallowest = min([setup.zone_at(square).monster_bonus for square in paths])
    for square, path in paths.items():
        if laid[square] is None:
            beyond = [laid[other] for other in setup.mat.neighbours[square]].count(None)
            total = _walk(dungeon, len(path), costs) - DEPTH * (setup.zone_at(square).monster_bonus - shallowest)
            total += TIDINESS * (3 - beyond) + COMPANY * any(gaps[square] <= reach for gaps, reach in friends)
            yield total, path[:-1], Explore(square)


def _hunts(style: Style, dungeon: Dungeon, paths: Paths, costs: tuple[float, ...]) -> Iterator[Goal]:
    for wanderer in dungeon.wanderers if style.hunts else ():
        path = paths.get(wanderer.square)
        push = len(path) - dungeon.steps if path else 0
        if path is None or push > HUNTING_PUSH or dungeon.cat.stress + push >= len(costs) - 1:
            continue
        plan = fight.best_plan(style, dungeon, Fight(wanderer.monster, (dungeon.seat,), True), wanderer.square)
        total = plan.worth - (1 - plan.win) * worth.candle(dungeon)
        total += _walk(dungeon, len(path), costs) - (CAUTION if worth.turns_left(dungeon) else 0.0)
        yield total, path, TakeOn(wanderer.monster)


def _rest(style: Style, dungeon: Dungeon, costs: tuple[float, ...]) -> Goal:
    """The better of a nap and the shop."""
    now = dungeon.cat.stress
    nap = costs[now] - costs[max(0, now + triggers.total(dungeon.setup, "nap"))]
    visit = market.visit_worth(dungeon) if style.shops else 0.0
    if visit > max(0.0, nap):
        return visit - worth.candle(dungeon), (), CallShop()
    return nap - worth.candle(dungeon), (), Nap()


def _approach(dungeon: Dungeon) -> tuple[int, ...]:
    """The steps towards the nearest unexplored square that are free, stopping short of any monster."""
    paths = moves.paths(dungeon, dungeon.cat.square, len(dungeon.tiles))
    path = next(path for square, path in paths.items() if dungeon.tiles[square] is None)[:-1][: dungeon.steps]
    occupied = [wanderer.square for wanderer in dungeon.wanderers]
    while path and path[-1] in occupied:
        path = path[:-1]
    if not path and dungeon.steps and dungeon.cat.square in occupied:
        return next((path for square, path in paths.items() if _is_refuge(dungeon, square, path, occupied)), ())
    return path


def _is_refuge(dungeon: Dungeon, square: int, path: tuple[int, ...], occupied: list[int]) -> bool:
    return len(path) <= dungeon.steps and dungeon.is_open(square) and square not in occupied


def leaves_last_tile(dungeon: Dungeon) -> bool:
    """To a person nearby, with the choice that it brings, as long as waiting gives the boss no token."""
    people = dungeon.setup.people
    if not people or dungeon.seat in people or dungeon.unfilled > 1:
        return False
    is_free = dungeon.candles > 0 or (dungeon.setup.mode == "kid" and dungeon.tokens == dungeon.boss.limit - 1)
    return is_free and any(
        dungeon.tiles[square] is None
        for person in people
        for square in moves.paths(dungeon, dungeon.cats[person].square, NEAR_ENOUGH)
    )
