"""How long a frame may spend on making pictures, and how many it has left to a later one."""

import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class Allowance:
    def __init__(self, seconds: float | None = None, unseen: bool = False) -> None:
        """With no limit, everything is made at once. An `unseen` frame is shown only if it lacks nothing."""
        self.seconds = seconds
        self.unseen = unseen and seconds is not None
        self.missed = 0
        self._spent = 0.0
        self._spent_on_details = 0.0

    @property
    def used_up(self) -> bool:
        """Never before something has been made, so that every frame gets further."""
        return self.seconds is not None and self._spent > self.seconds

    @property
    def used_up_on_details(self) -> bool:
        """Text and the like have as long again, so that they follow even while dice take all of every frame."""
        return self.seconds is not None and self._spent_on_details > self.seconds

    def spend_on_a_detail(self, make: Callable[[], T]) -> T:
        before, on_details = self._spent, self._spent_on_details
        made = self.spend_on(make)
        self._spent_on_details = on_details + self._spent - before
        return made

    def spend_on(self, make: Callable[[], T]) -> T:
        before, started = self._spent, time.perf_counter()
        made = make()
        self._spent = before + time.perf_counter() - started  # what it has spent on its own parts counts once
        return made
