"""Moon Island's computer players, by level."""

from functools import partial

from game.bots import Bot, Thinking
from game.bots.island.hard.player import hard_bot
from game.bots.island.masters import player as masters
from game.bots.island.player import play
from game.bots.island.random_bot import random_bot
from game.bots.island.style import EASY, NORMAL
from game.island.masters.bout import Bout
from game.island.position import IslandView
from game.luck import Luck


def _for_any_adventure(level: str, boxed: Bot) -> Bot:
    def bot(view: IslandView, luck: Luck) -> Thinking:
        bout = view.known.adventure
        if not isinstance(bout, Bout):
            return (yield from boxed(view, luck))
        return (yield from masters.plan(masters.LEVELS[level], bout, luck))[0]

    return bot


BOTS: dict[str, Bot] = {
    "random": random_bot,
    "easy": _for_any_adventure("easy", partial(play, EASY)),
    "normal": _for_any_adventure("normal", partial(play, NORMAL)),
    "hard": _for_any_adventure("hard", hard_bot),
}
