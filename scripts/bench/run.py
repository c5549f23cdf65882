"""What every part is told, how it reports its progress, and the targets that go with the window's size."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

T = TypeVar("T")

FULL_HD = (1920, 1080)


class Targets(NamedTuple):
    usual_frame: float  # seconds, for 99 frames in 100
    worst_frame: float
    wait: float  # for a new screen
    megabytes: int


class Step(NamedTuple):
    name: str
    done: float  # the share of its part that came before it


@dataclass(frozen=True)
class Run:
    size: tuple[int, int]
    quick: bool
    seed: str
    report: Callable[[Step], object] = lambda _step: None

    @property
    def targets(self) -> Targets:
        """Those of 1080p, or for any larger window those of 4K."""
        is_large = self.size[0] * self.size[1] > FULL_HD[0] * FULL_HD[1]
        return Targets(1 / 60, 0.05, 0.3, 320) if is_large else Targets(0.01, 0.033, 0.15, 200)

    def each(self, steps: Collection[T]) -> Iterator[T]:
        """Go through a part's steps, and move the progress bar along."""
        for n, step in enumerate(steps):
            self.report(Step(str(step), n / len(steps)))
            yield step
