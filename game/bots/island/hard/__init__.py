"""The `hard` level: it plans the rest of a piece's turn in a world sampled from what its seat knows."""

from collections.abc import Generator

from game.bots import Thinking
from game.bots.island.player import play
from game.bots.island.style import NORMAL
from game.core import CHANCE, Action
from game.island.actions import Step
from game.island.die import Roll
from game.island.position import IslandView
from game.luck import Luck


def hard_bot(view: IslandView, luck: Luck) -> Thinking:
    return (yield from plan(view, luck))[0]


def plan(view: IslandView, luck: Luck) -> Generator[None, None, tuple[Action, ...]]:
    """The steps of a path, up to and including the next deed or the end of the piece's turn."""
    world, seat, actions = view.sample(luck), view.known.to_act, list[Action]()
    while True:
        actions.append((yield from play(NORMAL, world.view(seat), luck)))
        last = actions[-1]
        if not isinstance(last, Step):
            return tuple(actions)
        world.apply(last)
        while world.to_act == CHANCE:
            world.apply(Roll("dodge"))
        if world.adventure is None or world.adventure.at[last.piece] != last.square:
            return tuple(actions)
