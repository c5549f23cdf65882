"""The search of the chases, the kama races and adventure 7: the best way to spend the rest of one piece's turn.

It is run afresh for every action. A turn's worth depends only on its deeds (what it spends AP on) and on where it
ends, and each step costs a little. So the rest of the best plan is still the best plan a step later, and the bot needs
no memory.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import NamedTuple

from game.bots import Thinking
from game.bots.island.situation import Situation
from game.bots.island.style import Noise, Style
from game.bots.island.terrain import Area
from game.core import Action
from game.island.actions import Done, Step
from game.island.adventure import Adventure
from game.luck import Luck

WIN = 20.0  # the worth of meeting the goal; an ordinary good move is worth about 1
_STEP_COST = 0.012
_TIE_BREAK = 0.005  # less than a step costs, so that no step is taken for the noise alone
_DELAY_COST = 0.001  # of equal plans, the one that acts first keeps its steps for when the result is known


class Deed(NamedTuple):
    """Something to spend AP on."""

    action: Action
    ap: int
    worth: float
    uses: Area = 0  # what it deals with for the rest of the turn, such as the square of a kama


class Objective(Situation, ABC):
    """One piece's aim, given as the worth of each deed and of each square to stop on."""

    def __init__(self, adventure: Adventure, piece: int, style: Style, luck: Luck) -> None:
        super().__init__(adventure, piece)
        self.style, self.noise = style, Noise(luck, f"{self.stage.rules.number} {adventure.round} {piece}")

    @abstractmethod
    def stop_worth(self, square: int, used: Area) -> float:
        """The worth of ending the turn on a square, after deeds that used these things up."""

    def deeds(self, square: int, ap: int, used: Area) -> Iterator[Deed]:
        return iter(())

    def bias(self, square: int) -> float:
        return self.style.noise * self.noise.at(square)

    def overlooks(self, square: int) -> bool:
        return self.noise.at(square) > 1 - self.style.lapses

    def caution(self, rounds: int) -> float:
        """From 1 at the start down to 0 after some rounds: two bots that stayed wary would never finish."""
        return max(0.0, 1 - self.adventure.round / rounds) if self.style.careful else 0.0

    def lock_risk(self, square: int) -> float:
        return super().lock_risk(square) if self.style.careful else 0.0


class _Search:
    def __init__(self, objective: Objective) -> None:
        self._objective = objective
        self._passable = objective.free | objective.goals
        self._stops: dict[tuple[int, Area], float] = {}
        self._best: dict[tuple[int, int, int, Area], float] = {}

    def stop(self, square: int, used: Area) -> float:
        if (square, used) not in self._stops:
            tie_break = _TIE_BREAK * self._objective.noise.at(square)
            self._stops[square, used] = self._objective.stop_worth(square, used) + tie_break
        return self._stops[square, used]

    def deeds(self, square: int, mp: int, ap: int, used: Area) -> Iterator[tuple[float, Action]]:
        for deed in self._objective.deeds(square, ap, used):
            yield deed.worth + mp * _DELAY_COST + self.best(square, mp, ap - deed.ap, used | deed.uses), deed.action

    def steps(self, square: int, mp: int, ap: int, used: Area) -> Iterator[tuple[float, int]]:
        risk = self._objective.lock_risk(square)
        locked = risk * self.stop(square, used)
        for to in self._objective.stage.exits[square]:
            if self._passable >> to & 1:
                onward = WIN if self._objective.goals >> to & 1 else self.best(to, mp - 1, ap, used)
                yield locked + (1 - risk) * onward - _STEP_COST, to

    def best(self, square: int, mp: int, ap: int, used: Area) -> float:
        key = square, mp, ap, used
        if key not in self._best:
            worths = [self.stop(square, used)]
            if ap:
                worths += [worth for worth, _ in self.deeds(*key)]
            if mp:
                worths += [worth for worth, _ in self.steps(*key)]
            self._best[key] = max(worths)
        return self._best[key]


def next_action(objective: Objective) -> Thinking:
    """The first action of the best plan."""
    adventure, piece, search = objective.adventure, objective.piece, _Search(objective)
    now = adventure.at[piece], adventure.mp, adventure.ap, 0
    options: list[tuple[float, Action]] = [(search.stop(adventure.at[piece], 0), Done(piece))]
    for option in search.deeds(*now):
        options.append(option)
        yield
    if adventure.mp:
        for worth, to in search.steps(*now):
            options.append((worth, Step(piece, to)))
            yield
    return max(options, key=lambda option: option[0])[1]
