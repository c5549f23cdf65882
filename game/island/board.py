"""An island: where everything stands before play (B4-B6)."""

from collections import deque
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, cast

from game.grid import Grid

Mark = Literal[
    "bush", "totem", "cage", "start-2", "start-3", "start-4", "kama-always", "kama-even", "kama-three", "demon"
]


@dataclass(frozen=True)
class Island:
    name: str
    grid: Grid
    marks: dict[Mark, tuple[int, ...]]
    # How it looks. The rules never read these; a save carries them so that it needs no map file.
    scenery: str = ""
    ground: tuple[str, ...] = ()
    things: dict[int, str] = field(default_factory=dict)

    def marked(self, *marks: Mark) -> tuple[int, ...]:
        return tuple(sorted({square for mark in marks for square in self.marks.get(mark, ())}))

    def starts(self, seats: int) -> tuple[int, ...]:
        return self.marked(cast(Mark, f"start-{seats}"))

    def kamas(self, seats: int) -> tuple[int, ...]:
        return self.marked("kama-always", "demon", "kama-three" if seats == 3 else "kama-even")

    @cached_property
    def exits(self) -> tuple[tuple[int, ...], ...]:
        """For each square, the neighbours that hold no bush or totem."""
        obstacles = self.marked("bush", "totem")
        return tuple(tuple(to for to in around if to not in obstacles) for around in self.grid.neighbours)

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
