"""How hard a puzzle is: what a hasty player would do, and how often a blind one would win."""

from game.core import OVER
from game.island import plans
from game.island.actions import Cast, Done, PickUp
from game.island.pieces import NOWHERE, is_hero, owner


def greedy_move(puzzle):
    """Take a prize in reach, or hit the weakest enemy that counts; failing that, walk towards the nearest."""
    adventure = puzzle.adventure
    stage, piece = adventure.stage, adventure.movers[0]
    prey = {
        square: adventure.hearts(other)
        for other, square in enumerate(adventure.at)
        if square != NOWHERE and owner(other) and is_hero(other) == (stage.goal in ("survive", "kamas"))
    }
    prizes = prey if stage.fights or stage.goal == "catch" else {}
    prizes |= dict.fromkeys(adventure.kamas, 0) if stage.goal == "kamas" else {}
    deeds = [
        (prizes[square], len(plan.path), square, plan)
        for square, plan in plans.plans(adventure, piece).items()
        if square in prizes and (stage.goal == "catch" or isinstance(plan.then, Cast | PickUp))
    ]
    if deeds:
        return min(deeds, key=lambda deed: deed[:3])[3].actions
    walks = plans.walks(adventure, piece)
    nearest = min(walks, key=lambda square: min((stage.island.grid.distance(square, to) for to in prizes), default=0))
    return [*walks[nearest].actions, Done(piece)]


def after_the_greedy_move(puzzle):
    for action in greedy_move(puzzle):
        if puzzle.to_act == OVER or action not in puzzle.legal_actions():  # a lock has cut it short
            break
        puzzle = puzzle.after(action)
    return puzzle


def greed_wins(puzzle):
    while puzzle.to_act != OVER:
        puzzle = after_the_greedy_move(puzzle)
    return puzzle.solved


def survey(puzzle):
    """The exact chance that random actions win, the most dice that any way uses, and the number of positions."""
    chances, most = {}, 0

    def chance(position):
        nonlocal most
        most = max(most, position.rolled)
        if position.to_act == OVER:
            return position.solved
        if (key := position.key()) not in chances:
            actions = position.legal_actions()
            chances[key] = sum(chance(position.after(action)) for action in actions) / len(actions)
        return chances[key]

    return chance(puzzle), most, len(chances)
