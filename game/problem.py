"""What is wrong with a board, in a parent's words, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.language import _

if TYPE_CHECKING:  # the menu opens sooner without it
    from game.grid import Grid

_MOST_NAMED = 6


@dataclass(frozen=True)
class Problem:
    text: str
    squares: tuple[int, ...] = ()


def on_squares(grid: "Grid", squares: Iterable[int], message: str, **values: object) -> list[Problem]:
    """One problem for all the squares, whose names fill the message's {squares}; none if there are no squares."""
    found = tuple(sorted(set(squares)))
    names = ", ".join(map(grid.name, found[:_MOST_NAMED]))
    if len(found) > _MOST_NAMED:
        names = _("{squares} and {count} more").format(squares=names, count=len(found) - _MOST_NAMED)
    return [Problem(message.format(squares=names, **values), found)] if found else []
