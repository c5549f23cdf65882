"""The computer players of the caverns, by level."""

from functools import partial

from game.bots import Bot
from game.bots.caverns.advice import hard
from game.bots.caverns.player import play
from game.bots.caverns.random_bot import random_bot
from game.bots.caverns.style import EASY, NORMAL

BOTS: dict[str, Bot] = {
    "random": random_bot,
    "easy": partial(play, EASY),
    "normal": partial(play, NORMAL),
    "hard": hard,
}
