"""The `hard` level: it plans the rest of a piece's turn in a world sampled from what its seat knows."""

from game.bots.island.hard.player import hard_bot, plan

__all__ = ["hard_bot", "plan"]
