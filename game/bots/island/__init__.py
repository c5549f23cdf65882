"""The island's bots, by level."""

from functools import partial

from game.bots import Bot, Thinking
from game.bots.island.player import play
from game.bots.island.style import EASY, NORMAL
from game.island.actions import Stop
from game.island.position import IslandView
from game.luck import Luck


def random_bot(view: IslandView, luck: Luck) -> Thinking:
    yield
    actions = view.legal_actions()
    # Playing on after the awards are settled is for people: a bot would only keep them waiting.
    return Stop() if Stop() in actions else luck.pick(actions)


BOTS: dict[str, Bot] = {"random": random_bot, "easy": partial(play, EASY), "normal": partial(play, NORMAL)}
