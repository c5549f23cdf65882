"""The random bot."""

from game.bots import Thinking
from game.island.actions import Stop
from game.island.position import IslandView
from game.luck import Luck


def random_bot(view: IslandView, luck: Luck) -> Thinking:
    if False:  # a bot is a generator, but this one needs no time to think
        yield
    actions = view.legal_actions()
    # Playing on after the awards are settled is for people: a bot would only keep them waiting.
    return Stop() if type(actions[0]) is Stop or type(actions[-1]) is Stop else luck.pick(actions)
