"""Where to go in a turn, and what to do there. The plan is made afresh at every step."""

from collections.abc import Iterator
from operator import itemgetter

from game.bots.caverns import fight, market
from game.bots.caverns.prices import Prices
from game.bots.caverns.style import Style
from game.caverns import effects, fights, moves, rumours, tiles, triggers
from game.caverns.actions import CallShop, Explore, Nap, PlaceDoor, Step, TakeOn
from game.caverns.dungeon import Dungeon, Fight, Rumour
from game.caverns.traits.shapes import Effect
from game.core import Action

MOST_PUSH = 3
HUNTING_PUSH = 1
COMPANY = 1.4  # of exploring where another cat can help
DEPTH = 0.6  # for each point that the zone gives a monster
TIDINESS = 0.6  # for each unexplored neighbour: squares that are left behind cost a walk later
CAUTION = 2.5  # a wanderer can wait for better odds
DAWDLING = 1.5  # a nap that burns no candle still lets the rumours fade
IDLE_TURNS = 8  # and one more for every four squares, before it grows restless
CURIOSITY = 0.15  # of a rumour's prize
FADING = (1.0, 0.65, 0.4, 0.22, 0.1, 0.0)  # the share of it that counts, by the tiles still to turn up on the way
STEP = 0.01  # between equals, the nearer
NEAR_ENOUGH = 5  # steps from the last square, for a person to be left the honour

Paths = dict[int, tuple[int, ...]]
Goal = tuple[float, tuple[int, ...], Action]  # its worth, the steps to it, and the action there


def move(style: Style, prices: Prices) -> Action:
    if trade := market.opening(prices):
        return trade
    dungeon, costs = prices.dungeon, prices.stress_costs(prices.dungeon.seat, style.prepares)
    push = min(MOST_PUSH, len(costs) - 1 - dungeon.cat.stress) if style.pushes else 0
    paths = moves.paths(dungeon, dungeon.cat.square, dungeon.steps + push)
    goals = [*_explorations(style, prices, paths, costs), *_hunts(style, prices, paths, costs)]
    best = max(goals, key=itemgetter(0), default=None)
    rest = _rest(style, prices, costs)
    if best is None or rest[0] - restlessness(dungeon) > best[0]:
        # A turn that burns a candle can at least end nearer to the work.
        rest = rest[0], _approach(dungeon), rest[2]
        best = best if best and is_idle(dungeon, *rest[1:]) else rest
    return Step(best[1][0]) if best[1] else best[2]


def restlessness(dungeon: Dungeon) -> float:
    """What a nap or a visit costs besides its candle. It grows with the idle turns, so that every game ends."""
    return max(0, dungeon.turn - dungeon.filled - IDLE_TURNS - len(dungeon.setup.mat.squares) // 4)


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


def _walk(dungeon: Dungeon, steps: int, costs: tuple[float, ...]) -> float:
    now = dungeon.cat.stress
    return costs[now] - costs[now + max(0, steps - dungeon.steps)] - STEP * steps


def pull(dungeon: Dungeon, rumour: Rumour, square: int) -> tuple[float, tuple[Effect, ...]]:
    """For turning up this square now: how much of a rumour's prize that promises, and the prize by then.

    In a party, a friend is taken to turn up every other tile on the way.
    """
    turns = dungeon.setup.mat.grid.distance(square, rumour.square)
    return FADING[min(turns, len(FADING) - 1)], rumours.prize(dungeon, rumour, turns * (dungeon.setup.seats + 1) // 2)


def _explorations(style: Style, prices: Prices, paths: Paths, costs: tuple[float, ...]) -> Iterator[Goal]:
    dungeon = prices.dungeon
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
            for rumour in dungeon.rumours:
                share, prize = pull(dungeon, rumour, square)
                total += CURIOSITY * share * prices.effects(dungeon.seat, prize)
            yield total, path[:-1], Explore(square)


def _hunts(style: Style, prices: Prices, paths: Paths, costs: tuple[float, ...]) -> Iterator[Goal]:
    dungeon = prices.dungeon
    for wanderer in dungeon.wanderers if style.hunts else ():
        path = paths.get(wanderer.square)
        push = len(path) - dungeon.steps if path else 0
        if path is None or push > HUNTING_PUSH or dungeon.cat.stress + push >= len(costs) - 1:
            continue
        plan = fight.best_plan(style, prices, Fight(wanderer.monster, (dungeon.seat,), True), wanderer.square)
        total = plan.worth - (1 - plan.win) * prices.candle
        total += _walk(dungeon, len(path), costs) - (CAUTION if prices.turns_left else 0.0)
        yield total, path, TakeOn(wanderer.monster)


def _rest(style: Style, prices: Prices, costs: tuple[float, ...]) -> Goal:
    """The better of a nap and the shop."""
    now = prices.dungeon.cat.stress
    nap = costs[now] - costs[max(0, now + triggers.total(prices.dungeon, "nap", "stress"))]
    nap += (prices.candle - DAWDLING) * bool(now and triggers.total(prices.dungeon, "nap", "keep-candle"))
    visit = market.visit_worth(prices) - prices.penalty("shop", prices.dungeon.seat) if style.shops else 0.0
    return (visit - prices.candle, (), CallShop()) if visit > max(0.0, nap) else (nap - prices.candle, (), Nap())


def to_next_tile(dungeon: Dungeon, origin: int) -> tuple[int, ...]:
    paths = moves.paths(dungeon, origin, len(dungeon.tiles))
    return next(path for square, path in paths.items() if path and dungeon.tiles[square] is None)


def _approach(dungeon: Dungeon) -> tuple[int, ...]:
    """The steps towards the nearest unexplored square that are free, stopping short of any monster."""
    path = to_next_tile(dungeon, dungeon.cat.square)[:-1][: dungeon.steps]
    occupied = [wanderer.square for wanderer in dungeon.wanderers]
    while path and path[-1] in occupied:
        path = path[:-1]
    if not path and dungeon.cat.square in occupied:
        paths = moves.paths(dungeon, dungeon.cat.square, dungeon.steps)
        return next((paths[square] for square in paths if dungeon.is_open(square) and square not in occupied), ())
    return path


def leaves_last_tile(dungeon: Dungeon) -> bool:
    """To a person nearby, with the choice that it brings, as long as waiting gives the boss no token."""
    people = dungeon.setup.people
    if not people or dungeon.seat in people or dungeon.unfilled > 1:
        return False
    is_free = dungeon.candles > 0 or not effects.tokens_gained(dungeon.tokens, dungeon.boss.limit, 1, "dark")
    return is_free and any(
        dungeon.tiles[square] is None
        for person in people
        for square in moves.paths(dungeon, dungeon.cats[person].square, NEAR_ENOUGH)
    )
