"""`easy` and `normal`: choose the next piece, and search its turn."""

from game.bots import Thinking
from game.bots.island import boxed_search
from game.bots.island.chase import Catch, Flee
from game.bots.island.evaluation import EVALUATIONS
from game.bots.island.gather import Gather
from game.bots.island.planner import Objective, next_action
from game.bots.island.style import Style
from game.bots.island.survive import Survive
from game.core import Action
from game.island.actions import Done, Stop
from game.island.adventure import Adventure
from game.island.pieces import is_hero
from game.island.position import IslandView
from game.island.setup import Goal
from game.luck import Luck

_HEROES: dict[Goal, type[Objective]] = {"catch": Catch, "kamas": Gather, "survive": Survive}
_PETS: dict[Goal, type[Objective]] = {"catch": Flee, "survive": Survive}


def play(style: Style, view: IslandView, luck: Luck) -> Thinking:
    yield
    if obvious := obvious_action(view):
        return obvious
    adventure = view.known.adventure
    if adventure is None or adventure.phase == "place":
        return luck.pick(view.legal_actions())
    piece, goal = next_piece(adventure), adventure.stage.goal
    if goal in EVALUATIONS:
        return (yield from boxed_search.next_action(adventure, piece, style, luck))
    objective = (_HEROES if is_hero(piece) else _PETS)[goal](adventure, piece, style, luck)
    return (yield from next_action(objective))


def obvious_action(view: IslandView) -> Action | None:
    actions, adventure = view.legal_actions(), view.known.adventure
    if Stop() in actions:
        return Stop()
    if adventure and adventure.stage.goal == "hunt" and adventure.seat in adventure.finishers:
        return Done(next_piece(adventure))  # these pets have nothing left to win or lose, and would drag the hunt out
    return actions[0] if len(actions) == 1 else None


def next_piece(adventure: Adventure) -> int:
    """The pet at the front goes first, to make way for those behind it."""
    return min(adventure.movers, key=lambda piece: enemy_distance(adventure, adventure.at[piece]))


def enemy_distance(adventure: Adventure, square: int) -> int:
    """To the nearest enemy of the seat to play, ignoring obstacles."""
    distance = adventure.stage.island.grid.distance
    return min((distance(square, adventure.at[enemy]) for enemy in adventure.enemies_of(adventure.seat)), default=0)
