"""Animations that overlap, so that everybody whom one spell moves is seen to move at once."""

from collections.abc import Hashable

from scenes.ui.tween import Animation


class Timeline:
    def __init__(self) -> None:
        self._tasks: list[tuple[frozenset[Hashable], Animation]] = []
        self._tails: dict[object, Animation] = {}

    @property
    def busy(self) -> bool:
        return bool(self._tasks)

    def add(self, task: Animation, *needs: Hashable) -> None:
        """It starts when every earlier task that needs one of the same things has ended."""
        self._tasks.append((frozenset(needs), task))

    def add_tail(self, tail: Animation, key: Hashable = None) -> None:
        """A tail changes nothing in the game, so no task waits for it. One with a key can be cut short."""
        self._tails[tail if key is None else key] = tail

    def cut(self, key: Hashable) -> None:
        self._tails.pop(key, None)

    def alongside(self, animation: Animation) -> Animation:
        """Tasks and tails move only while this is played."""
        for _frame in animation:
            self._step()
            yield

    def wait(self, tails_too: bool = False) -> Animation:
        self._step()  # many tasks take no time
        while self._tasks or (tails_too and self._tails):
            yield

    def _step(self) -> None:
        taken: set[Hashable] = set()
        for entry in self._tasks.copy():
            needs, task = entry
            if needs & taken or next(task, True) is None:
                taken |= needs
            else:
                self._tasks.remove(entry)
        for key, tail in self._tails.copy().items():
            if next(tail, True):
                del self._tails[key]
