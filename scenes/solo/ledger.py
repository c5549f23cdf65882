"""A player's runs, read on a thread, since a thousand of them take several frames."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Generic, TypeVar

from scenes.app import App
from scenes.ui.canvas import Canvas
from sprites.cache import NotReadyError

T = TypeVar("T")

_reader = ThreadPoolExecutor(1, "runs")


class Ledger(Generic[T]):
    """What `read` makes of the runs. A scene waits for it as for its pictures, behind the shut iris."""

    def __init__(self, app: App, read: Callable[[], T]) -> None:
        self._app, self._read = app, read
        self._adopting = app.keeper.runs.adopt_older_games()
        self._adopted = False
        self.read_again()

    def read_again(self) -> None:
        self._job = _reader.submit(self._read)

    def update(self) -> None:
        """Games from before there were runs are taken in one a frame, and then shown together."""
        if next(self._adopting, True) is None:
            self._adopted = True
        elif self._adopted:
            self._adopted = False
            self.read_again()
            self._app.stack.refresh()

    def wait(self, canvas: Canvas) -> T:
        if not wait([self._job], canvas.deadline.seconds_left).done:
            raise NotReadyError
        return self._job.result()
