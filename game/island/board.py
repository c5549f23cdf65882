"""An island: where everything stands before play (B4-B6)."""

from collections import Counter, deque
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from typing import Literal, cast

from game.grid import Grid

Mark = Literal[
    "bush", "totem", "cage", "start-2", "start-3", "start-4", "kama-always", "kama-even", "kama-three", "demon",
    "pit", "moon", "bed", "landing",
]  # fmt: skip

_OBSTACLES, _STARTS, _FIXTURES = {"bush", "totem"}, {"start-2", "start-3", "start-4"}, {"pit", "bed", "landing"}


def can_share(one: Mark, other: Mark) -> bool:
    """Whether two marks may be on one square. Those that no adventure uses together may."""
    pair = {one, other}
    in_the_way_of_a_start = pair & _STARTS and pair & {"cage", *_FIXTURES}
    return one == other or not (
        pair & _OBSTACLES or in_the_way_of_a_start or pair <= _FIXTURES or pair == {"pit", "moon"}
    )


@dataclass(frozen=True)
class Island:
    name: str
    grid: Grid
    marks: dict[Mark, tuple[int, ...]]
    # How it looks. The rules never read these; a save carries them so that it needs no map file.
    scenery: str = ""
    ground: tuple[str, ...] = ()
    things: dict[int, str] = field(default_factory=dict)
    seed: str = ""  # of one that was generated for this game alone

    def marked(self, *marks: Mark) -> tuple[int, ...]:
        return tuple(sorted({square for mark in marks for square in self.marks.get(mark, ())}))

    def starts(self, seats: int) -> tuple[int, ...]:
        return self.marked(cast(Mark, f"start-{seats}"))

    def kamas(self, seats: int) -> tuple[int, ...]:
        return self.marked("kama-always", "demon", "kama-three" if seats == 3 else "kama-even")

    @cached_property
    def exits(self) -> tuple[tuple[int, ...], ...]:
        """For each square, the neighbours that hold no bush or totem."""
        obstacles = set(self.marked("bush", "totem"))
        return tuple(tuple(to for to in around if to not in obstacles) for around in self.grid.neighbours)

    @cached_property
    def start_rings(self) -> dict[int, list[int]]:
        """For each number of seats that has starts, those in clockwise order."""
        return {seats: self.grid.clockwise(starts) for seats in (2, 3, 4) if (starts := self.starts(seats))}

    @property
    def clashes(self) -> set[int]:
        """The squares with two things that cannot share one."""
        pairs = (pair for pair in combinations(self.marks, 2) if not can_share(*pair))
        return {square for one, other in pairs for square in set(self.marks[one]).intersection(self.marks[other])}

    @cached_property
    def coast(self) -> tuple[int, ...]:
        """The squares that touch the sea."""
        return tuple(square for square, around in enumerate(self.grid.neighbours) if len(around) < 4)

    def rows(self) -> list[str]:
        """All that the rules read, as three boards side by side: things, starts and coins.

        Things are b for a bush, T for a totem, c for a cage and ! for a clash. A start is the sum of the numbers of
        players that use it. Coins are $ for always, e for 2 or 4 players, t for 3, and S for a shop with its coin.
        An island with marks for the Masters has a fourth board: o for a pit, m for a moon square, B for a bed and L
        for a landing, or b and l on a moon square.
        """
        things = dict.fromkeys(self.marked("bush"), "b") | dict.fromkeys(self.marked("totem"), "T")
        things |= dict.fromkeys(self.marked("cage"), "c") | dict.fromkeys(self.clashes, "!")
        sums = Counter(square for seats in (2, 3, 4) for square in self.starts(seats) * seats)
        even, three = set(self.kamas(2)), set(self.kamas(3))
        coins = dict.fromkeys(even, "e") | dict.fromkeys(three, "t") | dict.fromkeys(even & three, "$")
        boards = [
            things,
            {square: str(sums[square]) for square in sums},
            coins | dict.fromkeys(self.marked("demon"), "S"),
        ]
        masters = dict.fromkeys(self.marked("pit"), "o") | dict.fromkeys(self.marked("bed"), "B")
        masters |= dict.fromkeys(self.marked("landing"), "L")
        masters |= {square: masters.get(square, "m").lower() for square in self.marked("moon")}
        boards += [masters] * bool(masters)
        width = self.grid.width
        return [
            " ".join("".join(board.get(square, ".") for square in range(left, left + width)) for board in boards)
            for left in self.grid.squares[::width]
        ]

    def walks(self, origins: Iterable[int], avoiding: Collection[int] = ()) -> dict[int, int]:
        """The number of steps from the nearest origin to every square that can be walked to."""
        steps = dict.fromkeys(origins, 0)
        queue = deque(steps)
        while queue:
            here = queue.popleft()
            for to in self.exits[here]:
                if to not in steps and to not in avoiding:
                    steps[to] = steps[here] + 1
                    queue.append(to)
        return steps
