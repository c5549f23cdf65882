"""A line of text as runs of one font and one direction, in the order in which they are seen."""

import unicodedata
from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from scenes.ui import fonts

JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"


class Run(NamedTuple):
    text: str
    own: bool = True  # in the game's font
    face: fonts.Face | None = None  # otherwise; with none, each letter is a box
    backwards: bool = False


def is_backwards(letter: str) -> bool:
    return unicodedata.bidirectional(letter) in ("R", "AL")


def is_mark(letter: str) -> bool:
    return letter in JOINERS or unicodedata.category(letter).startswith("M")


def runs_of(line: str, is_own: Callable[[str], bool]) -> list[Run]:
    """The line itself runs from left to right, as all our languages do; only names may run the other way."""
    runs: list[Run] = []
    for letter in line:
        if runs and runs[-1].face and (letter in JOINERS or (is_mark(letter) and runs[-1].face.has(letter))):
            run = runs[-1]._replace(text=letter)
        elif letter in JOINERS:
            continue
        elif is_own(letter):
            run = Run(letter)
        else:
            run = Run(letter, False, fonts.system.face_for(letter), is_backwards(letter))
        if runs and runs[-1][1:] == run[1:]:
            run = run._replace(text=runs.pop().text + letter)
        runs.append(run)

    def turned(n: int) -> bool:
        """Also what stands between the words of such a name, and its own numerals."""
        between = 0 < n < len(runs) - 1 and runs[n - 1].backwards and runs[n + 1].backwards
        inner = between and not runs[n].text.strip(" -.’'")
        return runs[n].backwards or inner or unicodedata.bidirectional(runs[n].text[0]) == "AN"

    groups = ((flip, list(numbers)) for flip, numbers in groupby(range(len(runs)), turned))
    return [runs[n] for flip, numbers in groups for n in (numbers[::-1] if flip else numbers)]
