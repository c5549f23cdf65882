"""Where to go in a turn, and what to do there. The plan is made afresh at every step."""

from collections.abc import Iterable
from typing import NamedTuple

from game.bots import Yielding
from game.bots.caverns.planner import combat, shopping
from game.bots.caverns.planner.outlook import Outlook
from game.bots.caverns.prices import add
from game.bots.caverns.reasons import About, AboutSquare, Advice, Reason
from game.bots.caverns.walk import (
    COMPANY,
    DAWDLING,
    STEP,
    Paths,
    is_idle,
    leaves_last_tile,
    pull,
    restlessness,
    to_next_tile,
)
from game.caverns import fights, modifiers, moves, preview, rumours, triggers
from game.caverns.actions import CallShop, Explore, Nap, Step, TakeOn
from game.caverns.dungeon import Dungeon, Fight
from game.caverns.traits.filters import context_of
from game.core import Action
from game.luck import Luck

MOST_PUSH = 4
PUSH = 1.2  # of a step beyond the roll, in a later turn
TIDINESS = 0.22  # for each unexplored neighbour: squares that are left behind cost a walk later
DEPTH = 0.7  # for each point that the zone gives a monster
AHEAD, AWAY = 0.4, 0.3  # of the walk to the next tile, after exploring and after a hunt: it may be due anyway
CHASE = 0.5  # of each step pushed for a hunt: another turn may offer it for free
HURRY = 0.3  # of what a square promises of a rumour: the part that a hunt or a rest now would lose
LAST_SQUARES = 12  # from which on it looks for a good place to meet the boss
LEAST_LEAD = 0.05  # the least advantage that is given as a reason


class Goal(NamedTuple):
    worth: float
    steps: tuple[int, ...]
    action: Action
    reason: Reason
    about: About = None

    @property
    def advice(self) -> Advice:
        return Advice((*map(Step, self.steps), self.action), self.reason, self.about)


class Exploration(NamedTuple):
    path: tuple[int, ...]
    push: int
    parts: dict[Reason, float]

    @property
    def worth(self) -> float:
        return add(self.parts.values()) - STEP * len(self.path)


class Stop(NamedTuple):
    """Where a turn that burns a candle ends."""

    worth: float
    path: tuple[int, ...]
    towards: int
    pests: int


def move(outlook: Outlook, luck: Luck) -> Yielding[Advice]:
    dungeon = outlook.dungeon
    paths = moves.paths(dungeon, dungeon.cat.square, len(dungeon.tiles))
    distances = _distances(dungeon, outlook.unexplored)
    waits = leaves_last_tile(dungeon)
    goals = [] if waits else (yield from _explore(outlook, paths, distances))
    goals += yield from _hunts(outlook, paths, distances)
    stop = yield from _stop(outlook, paths, distances, waits)
    rest = yield from _rest(outlook, stop, waits, luck, goals)
    if not (goals and is_idle(dungeon, rest.steps, rest.action)):
        goals.append(rest._replace(worth=rest.worth - restlessness(dungeon)))
    return max(goals, key=lambda goal: goal.worth).advice


def _distances(dungeon: Dungeon, targets: Iterable[int]) -> dict[int, int]:
    """From each open square to the nearest of the targets."""
    found = dict.fromkeys(targets, 0)
    edge = list(found)
    for square in edge:
        for other in moves.links(dungeon, square):
            if other not in found and dungeon.is_open(other):
                found[other] = found[square] + 1
                edge.append(other)
    return found


def _walk(outlook: Outlook, distance: int) -> float:
    """What it can be expected to cost that the next goal is so many steps away."""
    setup = outlook.setup
    sides, bonus = setup.numbers.speed_die, modifiers.steady(outlook.dungeon, "speed", outlook.dungeon.seat)
    return PUSH * sum(max(0, distance - bonus - roll) for roll in range(1, sides + 1)) / sides


def _explore(outlook: Outlook, paths: Paths, distances: dict[int, int]) -> Yielding[list[Goal]]:
    """The best exploration, if any is in reach."""
    dungeon, meltdown = outlook.dungeon, outlook.setup.numbers.meltdown
    costs = (yield from outlook.costs_of_stress(dungeon.seat)).now
    now, found = dungeon.cat.stress, []
    furthest = dungeon.steps + min(MOST_PUSH, meltdown - now)
    places, lairs = {}, _lairs(outlook)
    for square in outlook.unexplored:
        if square in paths and len(paths[square]) <= furthest:
            places[square] = yield from _place(outlook, square, lairs)
    if not places:
        return []
    # Some square has to be next, so against a hunt or a rest only what sets it below the best of them counts.
    usual = max(
        add(parts.values()) - parts["more-beyond"] - HURRY * parts["follow-a-rumour"] for parts in places.values()
    )
    aside = next((other for other in moves.links(dungeon, dungeon.cat.square) if dungeon.is_open(other)), None)
    for square, parts in places.items():
        path = paths[square]
        least = max(0, len(path) - dungeon.steps)
        found.append(Exploration(path, least, {"within-reach": -costs[now + least], **parts}))
        # A step aside and back, as often as it takes, is how a cat comes by stress that it wants.
        while aside is not None and now + len(path) + 2 - dungeon.steps <= meltdown:
            path = (aside, dungeon.cat.square, *path)
            push = len(path) - dungeon.steps
            if push > 0 and _wanted(outlook, now + push) and costs[now + push] < costs[now + least] - LEAST_LEAD:
                found.append(Exploration(path, push, {"within-reach": -costs[now + push], **parts}))
    best = max(found, key=lambda one: one.worth)
    square = best.path[-1]
    reason = _why_there(outlook, best, found, costs)
    about = square
    if reason == "follow-a-rumour":
        lures = yield from _lures(outlook, square)
        about = max(lures, key=lures.__getitem__)
    return [Goal(best.worth - usual, best.path[:-1], Explore(square), reason, AboutSquare(about))]


def _wanted(outlook: Outlook, stress: int) -> Reason | None:
    """Why a cat might come to so much stress on purpose."""
    if stress == outlook.setup.numbers.meltdown:
        return "let-off-steam"
    cat, now = outlook.forecast.cats[outlook.dungeon.seat], outlook.dungeon.cat.stress
    return "get-furious" if cat.stress_bonus(cat.vs_monster, stress) > cat.stress_bonus(cat.vs_monster, now) else None


def _why_there(outlook: Outlook, best: Exploration, found: list[Exploration], costs: tuple[float, ...]) -> Reason:
    """What it has most over the next best square; for a push, over the best that needs none."""
    now = outlook.dungeon.cat.stress
    least = min(one.push for one in found if one.path[-1] == best.path[-1])
    eases = best.push > least or costs[now + best.push] < costs[now]
    if eases and (wanted := _wanted(outlook, now + best.push)):
        return wanted
    if outlook.left == 1:
        return "summon-the-boss"
    if all(one.push for one in found) and best.parts["follow-a-rumour"] <= LEAST_LEAD:
        return "worth-a-push"
    rivals = [one for one in found if one.path[-1] != best.path[-1] and not (best.push and one.push)]
    if not rivals:
        return "explore"
    rival = max(rivals, key=lambda one: one.worth)
    leads = {reason: part - rival.parts[reason] for reason, part in best.parts.items()}
    if best.push or not rival.push:
        del leads["within-reach"]
    if best.parts["follow-a-rumour"] <= 0:  # it only keeps away from a lair
        leads["easier-monsters"] += leads.pop("follow-a-rumour")
    reason = max(leads, key=leads.__getitem__)
    return reason if leads[reason] >= LEAST_LEAD else "explore"


def _lairs(outlook: Outlook) -> dict[int, float]:
    """The worth of meeting the boss on each square that is left."""
    dungeon, forecast, found = outlook.dungeon, outlook.forecast, {}
    seat, fight, point = dungeon.seat, Fight(None, (dungeon.seat,)), None
    now = context_of(dungeon, fight, seat)._replace(places=(), walls=0)
    for square in outlook.unexplored:
        found[square] = forecast.lairs[outlook.setup.mat.zones[square]]
        if outlook.left <= LAST_SQUARES:
            there = context_of(dungeon, fight, seat, square)
            if more := sum(modifiers.bonus(there, None).values()) - sum(modifiers.bonus(now, None).values()):
                point = forecast.point(seat) if point is None else point
                found[square] += point * more / 3
    return found


def _lures(outlook: Outlook, square: int) -> Yielding[dict[int, float]]:
    """What turning up this square now promises of each rumour, by the rumour's square."""
    dungeon, seat, found = outlook.dungeon, outlook.dungeon.seat, {}
    for rumour in dungeon.rumours:
        share, prize = pull(dungeon, rumour, square)
        worth = (yield from outlook.effects_total(seat, prize)) if share else 0.0
        if rumours.place(outlook.setup, rumour).guarded and square == rumour.square:
            worth += outlook.guardian(square)
        found[rumour.square] = share * worth
    return found


def _place(outlook: Outlook, square: int, lairs: dict[int, float]) -> Yielding[dict[Reason, float]]:
    """What speaks for turning up this square before the others."""
    yield
    dungeon, setup, mat = outlook.dungeon, outlook.setup, outlook.setup.mat
    rest = [other for other in outlook.unexplored if other != square]
    beyond = sum(dungeon.tiles[other] is None for other in mat.neighbours[square])
    helped = bool(fights.helpers(dungeon, square))
    distance = len(to_next_tile(dungeon, square)) if rest and not beyond else 1
    keen = min(1.0, outlook.growth(dungeon.seat))  # deep squares can wait only while the cat is still growing
    return {
        "easier-monsters": -DEPTH * keen * setup.zone_at(square).monster_bonus,
        "leave-no-gaps": -TIDINESS * beyond,
        "more-beyond": -AHEAD * _walk(outlook, distance),
        "near-a-friend": COMPANY * helped,
        "plan-the-lair": max(lairs[other] for other in rest or [square]),
        "follow-a-rumour": add((yield from _lures(outlook, square)).values()),
    }


def _hunts(outlook: Outlook, paths: Paths, distances: dict[int, int]) -> Yielding[list[Goal]]:
    dungeon, goals = outlook.dungeon, []
    costs, now = (yield from outlook.costs_of_stress(dungeon.seat)).later, dungeon.cat.stress
    for wanderer in dungeon.wanderers:
        square, path = wanderer.square, paths[wanderer.square]
        push = max(0, len(path) - dungeon.steps)
        if push > MOST_PUSH or now + push >= outlook.setup.numbers.meltdown:
            continue
        found = yield from combat.plans(outlook, Fight(wanderer.monster, (dungeon.seat,), True), square, push)
        plan = combat.best(found)
        if plan.win:
            worth = plan.worth - costs[now + push] - STEP * len(path) - AWAY * _walk(outlook, distances[square])
            worth -= CHASE * push * min(1.0, (outlook.left - 1) / 6)
            reason: Reason = "hunt-for-prize" if plan.prize > plan.burden_gone else "hunt-before-boss"
            goals.append(Goal(worth, path, TakeOn(wanderer.monster), reason, AboutSquare(square)))
    return goals


def _rest(outlook: Outlook, stop: Stop, waits: bool, luck: Luck, others: list[Goal]) -> Yielding[Goal]:
    """The better of a nap and the shop."""
    dungeon, numbers, now = outlook.dungeon, outlook.setup.numbers, outlook.dungeon.cat.stress
    costs = yield from outlook.costs_of_stress(dungeon.seat)
    worth, there = stop.worth - outlook.candle, preview.after_steps(dungeon, stop.path)
    free = (outlook.candle - DAWDLING) * bool(now and triggers.total(there, "nap", "keep-candle"))
    pestered = max(0, stop.pests * triggers.total(dungeon, "pestered", "stress"))
    rested = costs.later[min(max(0, now + triggers.total(there, "nap", "stress")) + pestered, numbers.meltdown)]
    awake = costs.later[min(now + pestered, numbers.meltdown)]
    to_beat = max([worth + free - rested, *(goal.worth for goal in others)]) - worth + awake
    shelves = luck.about(f"shelves {dungeon.round} {dungeon.seat}")  # the same all turn, or a walk could be given up
    gain, reason, about = yield from shopping.visit(outlook, shelves, to_beat)
    gain -= outlook.penalty("shop", dungeon.seat)
    if gain > max(awake - rested + free, 0) + LEAST_LEAD:
        return Goal(worth + gain - awake, stop.path, CallShop(), reason, about)
    relief = costs.now[now] - rested if now else 0.0
    if waits:
        reason, about = "leave-last-tile", AboutSquare(stop.towards)
    elif relief > (outlook.candle - free) / 2 or (relief > 0 and not stop.path):
        reason, about = "rest-for-boss" if outlook.turns[dungeon.seat] <= 2 else "calm-down", None
    else:
        reason, about = "walk-closer", AboutSquare(stop.towards)
    return Goal(worth + free - rested, stop.path, Nap(), reason, about)


def _stop(outlook: Outlook, paths: Paths, distances: dict[int, int], waits: bool) -> Yielding[Stop]:
    """The free steps that bring the cat nearest to a new tile or, before the last one, to a wanderer."""
    dungeon = outlook.dungeon
    pests = [wanderer.square for wanderer in dungeon.wanderers]
    stops = [square for square, path in paths.items() if len(path) <= dungeon.steps and dungeon.is_open(square)]
    stops = [square for square in stops if square not in pests] or stops
    near = min(stops, key=distances.__getitem__)
    best = Stop(-_walk(outlook, distances[near]), paths[near], to_next_tile(dungeon, near)[-1], pests.count(near))
    for wanderer in dungeon.wanderers if outlook.left == 1 and not waits else ():
        if len(paths[wanderer.square]) > dungeon.steps:
            away = _distances(dungeon, [wanderer.square])
            near = min(stops, key=away.__getitem__)
            found = yield from combat.plans(outlook, Fight(wanderer.monster, (dungeon.seat,), True), wanderer.square)
            worth = combat.best(found).worth - _walk(outlook, away[near] + 1)  # it may stroll off a step
            worth -= _walk(outlook, distances[wanderer.square])
            if worth > best.worth:
                best = Stop(worth, paths[near], wanderer.square, pests.count(near))
    return best
